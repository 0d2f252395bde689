"""Stepping through the examples, with what is drawn checked against the textbooks."""

import pytest
from browsing import choose, expect_frame, open_app, press, wait_for_player
from playwright.sync_api import expect

from tests.pages.bare_player import open_player

# Each step's height, and the two clusters or poles whose cell is marked.
BOOK = {
    "example=four-points": [(1.4142, "2", "3"), (2.2361, "1", "{2,3}"), (5, "{1,2,3}", "4")],
    "example=eight-points": [
        (2.5397, "3", "5"), (1.5263, "2", "3"), (1.1972, "4", "5"), (0.9657, "2", "8"),
        (0.4768, "1", "8"), (0.3923, "6", "7"), (0.1291, "3", "7"),
    ],
    "example=eight-points-printed": [
        (2.54, "3", "5"), (1.57, "7", "8"), (1.49, "2", "6"), (1.20, "4", "5"),
        (0.97, "2", "8"), (0.48, "1", "8"), (0.13, "3", "7"),
    ],
    "example=ward-five": [
        (2.005, "3", "4"), (4.625, "1", "2"), (20.2483, "{1,2}", "5"), (64.5337, "{1,2,5}", "{3,4}"),
    ],
    "example=rock-samples": [
        (0.1626, "4", "5"), (0.2785, "1", "3"), (0.3562, "{1,3}", "2"), (0.3763, "6", "7"),
        (0.4778, "{1,2,3}", "{4,5}"), (1.0160, "{1–5}", "{6,7}"),
    ],
    "example=one-dimension": [(1, "G1", "G2"), (2, "G3", "G4"), (3, "G7", "G9")],
    "example=one-dimension&method=centroid": [
        (1, "G1", "G2"), (4, "G3", "G4"), (12.25, "G9", "G8"), (39.0625, "G7", "G10"),
    ],
}  # fmt: skip

MARKED = """() => [...document.querySelectorAll('.ds-matrix td[data-role=chosen]')].map(cell => [
  cell.textContent, cell.parentElement.cells[0].textContent,
  cell.closest('table').rows[0].cells[cell.cellIndex].textContent])"""
# Read off the SVG itself: the top of the newest branch, on the scale of the axis' own grid.
NEWEST_HEIGHT = """() => {
  const graph = document.querySelector('.ds-tree .ds-graph');
  const trace = graph.querySelector(
    '.trace' + graph._fullData.find(({name}) => name === 'newest').uid);
  const axis = graph._fullLayout.yaxis;
  return [axis.p2l(trace.querySelector('.js-line').getBBox().y), axis.range[1]];
}"""
BRANCHES = """[...document.querySelectorAll('.ds-tree .js-line')].map(
  path => path.style.stroke + path.getAttribute('d')).sort()"""


@pytest.mark.parametrize(
    ("opened", "query"), [(open_app, "example=ward-five"), *((open_player, query) for query in BOOK)]
)
def test_marked_cells_and_drawn_branches_are_the_books(page, opened, query):
    player = opened(page, query)
    expect(player).to_have_attribute("data-frames", str(2 * len(BOOK[query]) + 2))
    for height, row, column in BOOK[query]:
        press(page, "Next")
        text, *names = page.evaluate(MARKED)[0]
        assert (float(text), names) == (pytest.approx(height, abs=0.005), [row, column])
        press(page, "Next")
        drawn, top = page.evaluate(NEWEST_HEIGHT)
        assert drawn == pytest.approx(height, abs=top / 1000)


def test_kmeans_marks_the_nearest_centres(page):
    open_app(page, "example=kmeans-six&frame=1")
    nearest = [(text, centre) for text, _object, centre in page.evaluate(MARKED)]
    assert nearest == [("1.803", "C1"), ("1.118", "C1"), ("2.500", "C1")] + [("1.118", "C2")] * 3
    open_app(page, "example=kmeans-abcd&frame=2")
    assert page.evaluate(MARKED) == [["9", "B", "C2"]]
    press(page, "Last")
    expect(page.locator(".ds-squares b")).to_have_text("14")


def test_a_step_makes_no_request(page):
    traffic = []
    page.on("websocket", lambda socket: socket.on("framesent", traffic.append))
    open_app(page)
    expect(page.get_by_role("tab", name="Schedule")).to_be_visible()
    page.wait_for_load_state("networkidle")
    traffic.clear()
    page.on("request", lambda request: request.resource_type == "font" or traffic.append(request.url))
    for _ in range(7):
        press(page, "Next")
    expect(page).to_have_url("/?frame=7")
    assert traffic == []


def test_keys_and_clicker(page):
    open_app(page)
    press(page, "Next")  # Space on the focused button must step once, not twice
    keys = [
        ("Space", 2),
        ("PageDown", 3),
        ("ArrowLeft", 2),
        ("PageUp", 1),
        ("End", 7),
        ("ArrowRight", 7),
        ("Home", 0),
    ]
    for key, frame in keys:
        page.keyboard.press(key)
        expect_frame(page, frame)
    choose(page, "Method", "Complete linkage")
    expect(page.locator(".ds[data-frame] h2")).to_contain_text("Complete")
    page.keyboard.press("PageDown")
    expect_frame(page, 1)


def test_a_held_key_drops_no_step(page):
    open_app(page, "example=iris")
    for _ in range(120):
        page.keyboard.down("ArrowRight")
    page.keyboard.up("ArrowRight")
    expect_frame(page, 120)
    expect(page).to_have_url("/?example=iris&frame=120")
    held = page.evaluate(BRANCHES)
    page.reload()
    wait_for_player(page)
    assert page.evaluate(BRANCHES) == held
    assert len(held) > 20


@pytest.mark.parametrize("query", ["example=rock-samples", "example=eight-points&k=3", "example=kmeans-abcd"])
def test_a_step_leaves_what_a_full_redraw_would(page, query):
    shapes = """() => [...document.querySelectorAll('.ds-graph .scatterlayer :is(path, text)')]
      .filter(node => node.getBBox().width + node.getBBox().height && node.textContent !== ' ')
      .map(node => [node.getAttribute('d'), node.getAttribute('transform'),
        node.style.fill, node.style.stroke, node.textContent].join()).sort()"""
    steps = int(open_player(page, query).get_attribute("data-frames")) - 1
    # Several keys within one screen refresh, and then that refresh.
    burst = """async keys => {
      for (const key of keys) document.body.dispatchEvent(new KeyboardEvent('keydown', {key}));
      await new Promise(requestAnimationFrame);
    }"""
    right, left, seen = ["ArrowRight"], ["ArrowLeft"], {}
    for keys in [right] * steps + [left] * steps + [["End"], ["Home"], right * 3, right * 4, left * 3]:
        page.evaluate(burst, keys)
        stepped = page.evaluate(shapes)
        assert stepped == seen.setdefault(page.locator(".ds").get_attribute("data-frame"), stepped)
        page.evaluate("Plotly.redraw(document.querySelector('.ds-graph')).then(() => null)")
        assert stepped == page.evaluate(shapes)


def test_play_runs_to_the_end_and_stops(page):
    open_player(page)
    page.get_by_label("Speed").select_option("16")
    press(page, "Play")
    expect_frame(page, 7)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_cell_explains_itself_and_marks_its_inputs(page):
    open_player(page, "frame=2")
    page.locator(".ds-matrix td", has_text="2.24").first.hover()
    expect(page.locator(".ds-how")).to_have_text("d({2,3}, 1) = min(2.24, 3.00) = 2.24")
    expect(page.locator(".ds-input")).to_have_text(["2.24", "3.00"])
    page.keyboard.press("Home")
    page.locator(".ds-matrix td[tabindex='0']").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".ds-how")).to_contain_text("(5 − 6)² + (10 − 12)²")
    expect_frame(page, 0)


def coloured_points(page):
    return sorted(page.locator(".ds-dots").evaluate_all("all => all.map(dots => Number(dots.dataset.count))"))


def test_cutting_by_k_and_by_the_line(page):
    open_app(page, "example=rock-samples&frame=13")
    assert coloured_points(page) == [2, 5]
    press(page, "More clusters")
    assert coloured_points(page) == [2, 2, 3]
    expect(page).to_have_url("/?example=rock-samples&k=3&frame=13")

    open_app(page, "frame=7")
    handle, plot = (
        page.locator(".ds-cut-handle").bounding_box(),
        page.locator(".ds-tree .ds-plot").bounding_box(),
    )
    page.mouse.move(handle["x"] + 5, handle["y"] + 5)
    page.mouse.down()
    page.mouse.move(handle["x"], plot["y"] + 0.35 * plot["height"], steps=3)  # between 2.24 and 5
    page.mouse.up()
    page.wait_for_url("**/?cut=*")
    expect(page.locator(".ds-explanation")).to_contain_text("2 clusters: {1,2,3}, 4")
    assert coloured_points(page) == [1, 3]


@pytest.mark.parametrize(("cut", "handle", "share"), [(2, "2", 2 / 5.6), (8, "8", 1 / 1.05), (50, "↑ 50", 1)])
def test_the_cut_line_is_at_its_height_or_points_to_it(page, cut, handle, share):
    open_player(page, f"cut={cut}")
    expect(page.locator(".ds-cut-handle")).to_have_text(handle)
    line, grid = (
        page.locator(".ds-cut").bounding_box(),
        page.locator(".ds-tree .ylines-above").last.bounding_box(),
    )
    assert 1 - (line["y"] + line["height"] / 2 - grid["y"]) / grid["height"] == pytest.approx(share, abs=0.02)


def test_another_tied_pair_is_kept_in_the_link(page):
    open_app(page, "example=one-dimension&method=complete&ties=first&names=members&frame=1")
    press(page, "5 + 6")
    page.wait_for_url("**pick=1*frame=1")
    page.reload()
    wait_for_player(page)
    assert page.evaluate(MARKED)[0] == ["1", "5", "6"]


def test_presenting_asks_the_class_first(page):
    open_app(page)
    press(page, "Present")
    page.get_by_label("Ask the class").check()
    page.get_by_role("checkbox", name="Points").uncheck()
    expect(page.locator(".ds-points")).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(page.locator(".ds-sentence")).to_have_text("Which two clusters merge next?")
    expect(page.locator(".ds-details")).to_be_empty()
    assert page.evaluate(MARKED) == []
    page.keyboard.press("PageDown")
    assert page.evaluate(MARKED)[0] == ["1.41", "2", "3"]
    assert page.locator(".ds").bounding_box()["width"] == 1366
