"""Flipping a node's branches, and the heat map's tab, in a browser."""

from browsing import open_app, press, switch_method
from playwright.sync_api import expect
from support import taught

from core.exports import html
from tests.pages.bare_player import open_player


def expect_leaves(page, order):
    expect(page.locator(".ds-tree .xtick text")).to_have_text(list(order))


def flip_button(page):
    return page.get_by_role("button", name="Flip a node's branches")


def root_of_tree(page):
    flip_button(page).hover()
    box = page.locator(".ds-flip-handle").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_flip_outlives_steps_and_cuts_but_not_the_run(page):
    open_app(page, "example=four-points")
    press(page, "Last")
    expect_leaves(page, "1234")
    page.mouse.click(*root_of_tree(page))
    expect_leaves(page, "4123")
    press(page, "Back")
    press(page, "Last")
    press(page, "More clusters")
    page.wait_for_url("**k=3**")
    expect_leaves(page, "4123")
    press(page, "Undo all flips")
    expect_leaves(page, "1234")
    flip_button(page).click()
    expect_leaves(page, "4123")
    switch_method(page, "Complete linkage")
    expect_leaves(page, "1234")


def test_the_keyboard_flips_any_node_offline(offline_page, tmp_path):
    page = offline_page
    lesson, file = taught("four-points"), tmp_path / "lesson.html"
    file.write_text(html.page(lesson, range(len(lesson.frames))), encoding="utf-8")
    page.goto(f"{file.as_uri()}?frame=99")
    expect_leaves(page, "1234")
    flip_button(page).focus()
    for key, order in [("ArrowDown", "1234"), ("Enter", "2314"), ("ArrowDown", "2314"), ("Enter", "3214")]:
        page.keyboard.press(key)
        expect_leaves(page, order)


def test_in_a_large_tree_only_a_single_click_flips(page):
    open_player(page, "example=iris&method=ward")
    press(page, "Last")
    undo = page.get_by_role("button", name="Undo all flips")
    x, y = root_of_tree(page)
    page.mouse.dblclick(x, y)
    page.wait_for_timeout(600)  # longer than a click waits for a second one
    expect(undo).to_be_hidden()
    page.mouse.click(x, y)
    expect(undo).to_be_visible()


def test_the_heat_map_is_drawn_and_downloads(page):
    open_app(page, "example=foods")
    page.get_by_role("tab", name="Heat map").click()
    expect(page.locator(".results-heat-map [data-width]:visible")).to_have_count(1)
    press(page, "Export the heat map")
    page.get_by_role("dialog").get_by_text("(.png)").click()
    with page.expect_download() as started:
        page.get_by_role("button", name="heat-map.png").click()
    assert started.value.path().read_bytes().startswith(b"\x89PNG")
