"""The first screen, the menu, and the way from one lesson to the next."""

import pytest
from browsing import expect_frame, open_app, press
from playwright.sync_api import expect

from tests.pages.own_work import settle


@pytest.mark.parametrize("lang", ["en", "uk", "zh"])
def test_the_first_screen_has_one_line_and_a_whole_menu_and_fits(page, lang):
    player = open_app(page, f"lang={lang}")
    assert page.locator(".st-key-welcome").bounding_box()["height"] < 40
    box = player.bounding_box()
    assert box["y"] + box["height"] <= 768
    links = page.locator(".st-key-pages a")
    paths = links.evaluate_all("links => links.map(link => link.pathname)")
    assert paths == ["/", "/learn", "/practice", "/data", "/compare", "/exercises"]
    is_clipped = "all => all.some(part => part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0)"
    assert not links.locator("*").evaluate_all(is_clipped)


def test_the_first_line_leads_to_lessons_that_open_at_their_top(new_page):
    page = new_page(viewport={"width": 375, "height": 740})
    open_app(page)
    page.get_by_role("link", name="First lesson").click()
    expect(page.get_by_role("heading", name="Why do we cluster?")).to_be_in_viewport()
    for _lesson in range(2):
        settle(page)
        button = page.get_by_role("button", name="Next: ")
        title = button.inner_text().removeprefix("Next: ")
        button.click()
        expect(page.get_by_role("heading", name=title, exact=True)).to_be_in_viewport()


def test_chosen_data_need_no_first_line(page):
    open_app(page, "example=four-points")
    expect(page.locator(".st-key-welcome")).to_be_hidden()


def test_the_menus_link_to_this_page_keeps_the_frame(page):
    open_app(page, "example=ward-five")
    for _step in range(3):
        press(page, "Next")
    expect(page).to_have_url("/?example=ward-five&frame=3")
    page.get_by_role("link", name="Steps").click()
    expect(page).to_have_url("/?example=ward-five&frame=3")
    expect_frame(page, 3)


def test_the_button_of_a_collapsed_sidebar_leaves_the_title_clear(page):
    open_app(page, "example=ward-five")
    page.get_by_test_id("stSidebar").hover()
    page.get_by_test_id("stSidebarCollapseButton").locator("button").click()
    expect(page.get_by_test_id("stSidebar")).not_to_be_in_viewport()
    button = page.get_by_test_id("stExpandSidebarButton").bounding_box()
    assert button["x"] + button["width"] <= page.locator(".ds-title").bounding_box()["x"]
