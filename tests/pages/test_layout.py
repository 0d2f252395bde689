"""What the screen promises: readable type, everything in sight, and any panel larger at a click."""

import pytest
from browsing import expect_frame, open_app, press, wait_for_player
from named_data import REGIONS, STATES, as_upload, scattered, two_moons
from playwright.sync_api import expect

from core.course.examples import EXAMPLES
from tests.pages.bare_player import open_player

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}
PROJECTOR = {"viewport": {"width": 1024, "height": 768}}

# Goes through all the frames. Gives the least type anywhere and in the matrix, and the frames with a fault.
SURVEY = """() => {
  const player = document.querySelector('.ds');
  const size = node => parseFloat(getComputedStyle(node).fontSize);
  const places = () => JSON.stringify(
    [...player.querySelectorAll('.ds-panel, .ds-move')].map(node => node.getBoundingClientRect()));
  const overflows = box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const found = {least: Infinity, matrix: Infinity, overflowing: [], shifted: []};
  const first = places();
  for (let frame = 0; frame < player.dataset.frames; frame++) {
    const texts = document.createTreeWalker(player, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode.parentElement;
      if (node.checkVisibility()) found.least = Math.min(found.least, size(node));
    }
    found.matrix = Math.min(found.matrix, size(player.querySelector('.ds-matrix td')));
    if ([...player.querySelectorAll('.ds-fit, .ds-aside')].some(overflows)) found.overflowing.push(frame);
    if (places() !== first) found.shifted.push(frame);
    document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight'}));
  }
  return found;
}"""
LEAF_NAMES = """() => {
  const plot = document.querySelector('.ds-tree .ds-plot').getBoundingClientRect();
  return [...document.querySelectorAll('.ds-tree .xtick text')]
    .filter(name => name.getBoundingClientRect().bottom <= plot.bottom + 1).map(name => name.textContent);
}"""
HEIGHT_AXIS = "document.querySelector('.ds-tree .ds-graph').layout.yaxis.range"


def upload(page, dataset, query=""):
    page.goto(f"/?data=own&{query}")
    page.locator("input[type=file]").set_input_files(as_upload(dataset))
    return wait_for_player(page)


def present(page):
    press(page, "Present")
    expect(page.locator(".ds-board")).to_have_js_property("clientWidth", 1003)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_frame_fits_a_laptop_and_nothing_shifts(new_page, example):
    page = new_page(reduced_motion="reduce")
    box = open_app(page, f"example={example}").bounding_box()
    assert box["y"] + box["height"] <= 768
    found = page.evaluate(SURVEY)
    assert found["least"] >= 11
    assert found["overflowing"] == found["shifted"] == []


def test_ten_named_regions_are_large_and_whole_at_a_projector(new_page):
    page = new_page(reduced_motion="reduce", **PROJECTOR)
    upload(page, scattered(REGIONS), "method=average")
    present(page)
    expect(page.locator(".ds-matrix thead th")).to_have_text([str(key) for key in range(1, 11)])
    found = page.evaluate(SURVEY)
    assert found["matrix"] >= 18
    assert found["least"] >= 11
    assert found["overflowing"] == []


def test_on_a_phone_type_is_readable_and_next_and_the_tree_stay_in_sight(new_page):
    page = new_page(reduced_motion="reduce", **PHONE)
    open_app(page, "example=eight-points&method=centroid")
    found = page.evaluate(SURVEY)
    assert found["least"] >= 11
    assert found["overflowing"] == []
    for panel in (".ds-lead", ".ds-explanation"):
        page.locator(panel).scroll_into_view_if_needed()
        expect(page.get_by_role("button", name="Next", exact=True)).to_be_in_viewport(ratio=1)
        expect(page.locator(".ds-tree .ds-plot")).to_be_in_viewport(ratio=1)


def test_the_eye_goes_from_the_sentence_to_the_points_the_matrix_and_the_tree(page):
    open_app(page)
    sentence, points, matrix, tree = (
        page.locator(part).bounding_box() for part in (".ds-sentence", ".ds-points", ".ds-matrix", ".ds-tree")
    )
    assert sentence["y"] < points["y"] == matrix["y"] == tree["y"]
    assert points["x"] < matrix["x"] < tree["x"]


def test_any_panel_can_be_enlarged_and_keeps_up_with_the_steps(page):
    open_app(page)
    board = page.locator(".ds-board").bounding_box()
    for frame, name in enumerate(["points", "matrix", "tree", "explanation"], 1):
        panel = page.locator(f".ds-{name}")
        panel.get_by_role("button", name="Enlarge this panel").click()
        assert panel.bounding_box() == pytest.approx(board, abs=1)
        page.keyboard.press("Space")
        expect_frame(page, frame)
        press(page, "Show all panels")
        expect(page.locator(".ds-panel:visible")).to_have_count(4)
    expect(page.locator(".ds-height")).to_have_text(["1.41", "2.24"])


def test_all_fifty_states_can_be_read_in_the_tree_and_in_the_result(page):
    upload(page, scattered(STATES), "method=ward")
    press(page, "Last")
    assert sorted(page.evaluate(LEAF_NAMES)) == STATES
    listed = ", ".join(page.locator(".ds-member-names").all_inner_texts())
    assert sorted(listed.split(", ")) == STATES

    page.set_viewport_size(PHONE["viewport"])
    page.locator(".ds-tree").get_by_role("button", name="Enlarge this panel").click()
    expect(page.locator(".ds-tree .xtick text")).to_have_count(50)


def test_the_last_frame_is_a_result(page):
    open_player(page, "frame=7")
    expect(page.locator(".ds-height")).to_have_text(["5.00", "2.24", "1.41"])
    expect(page.locator(".ds-member-names")).to_have_text(["1, 2, 3", "4"])
    expect(page.locator(".ds-explanation")).to_contain_text("from 2.24 to 5.00, suggests k = 2")


def test_a_long_run_follows_the_action_until_the_user_zooms(page):
    open_player(page, "example=iris&frame=150")
    new = float(page.locator(".ds-sentence").inner_text().split("at height ")[1].split(". ")[0])
    assert 0.4 < new / page.evaluate(HEIGHT_AXIS)[1] < 0.9
    page.get_by_label("Close-up").uncheck()
    whole = page.evaluate(HEIGHT_AXIS)[1]
    assert whole > 32  # the root

    press(page, "Last")
    press(page, "Zoom in")  # which the cut's handle must not cover
    press(page, "Back")
    assert page.evaluate(HEIGHT_AXIS)[1] == pytest.approx(whole / 2)
    page.locator(".ds-tree .ds-plot").dblclick(delay=30)
    page.wait_for_function(f"{HEIGHT_AXIS}[1] === {whole}")
    plot = page.locator(".ds-tree .ds-plot").bounding_box()
    page.mouse.move(plot["x"] + 150, plot["y"] + 100)
    page.mouse.down()
    page.mouse.move(plot["x"] + 220, plot["y"] + 170, steps=4)
    page.mouse.up()
    expect(page.locator(".ds-tree .xtick text").first).to_be_visible()


def test_a_numbered_cluster_shows_its_members_and_classes_have_no_cluster_colour(page):
    open_player(page, "example=iris&frame=297")
    page.locator(".ds-matrix tbody .ds-name").first.hover()
    expect(page.locator(".ds-how")).to_contain_text(", ".join(map(str, range(1, 51))))  # all of setosa
    expect(page.locator(".ds-classes text")).to_have_text(["setosa", "versicolor", "virginica"])
    fills = page.locator(".ds-classes path").evaluate_all("all => all.map(one => getComputedStyle(one).fill)")
    assert set(fills) == {page.locator(".ds").evaluate("player => getComputedStyle(player).color")}


def test_the_outlines_of_two_moons_hold_their_own_points_and_no_others(page):
    upload(page, two_moons(), "method=single&k=2")
    press(page, "Last")
    held = page.evaluate("""() => [...document.querySelectorAll('.ds-hull-edge')].map(outline =>
      [...document.querySelectorAll('.ds-dots')].map(dots =>
        [...dots.getAttribute('d').matchAll(/M([\\d.]+),([\\d.]+)/g)]
          .map(([, x, y]) => new DOMPoint(x, y))
          .filter(point => outline.isPointInFill(point) || outline.isPointInStroke(point)).length))""")
    assert held == [[100, 0], [0, 100]]


def test_a_misprint_waits_behind_its_marker_and_the_algorithm_marks_its_line(page):
    open_player(page, "frame=2")
    expect(page.locator(".ds-algorithm [aria-current]")).to_contain_text("Merge them")
    expect(page.locator(".ds-note-book")).to_have_count(0)
    press(page, "In the book")
    expect(page.locator(".ds-note-book")).to_be_visible()


def test_the_sign_for_about_is_explained_only_where_it_is_used(page):
    open_player(page, "example=eight-points&method=centroid&frame=2")
    expect(page.locator(".ds-lines")).to_contain_text("≈")
    expect(page.locator(".ds-rounded")).to_be_visible()
    open_player(page, "frame=2")
    expect(page.locator(".ds-rounded")).to_have_count(0)
