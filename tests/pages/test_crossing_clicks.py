"""A click that crosses with an answer brings every menu's old value, in the old language."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browsing import choose, open_app, press
from tests.pages.slow_line import Line


@pytest.fixture
def page(new_page):
    return new_page(purpose="a line that can be held")


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("", "example=ward-five&metric=manhattan&method=average"),
        ("compare", "example=ward-five&view=tanglegram"),
        ("learn", "topic=linkages"),
        ("exercises", "method=average&count=2"),
    ],
)
def test_old_words_are_not_taken_for_a_choice(page, path, query):
    line = Line(page)
    page.goto(f"/{path}?{query}")
    expect(page.get_by_role("combobox", name="Language")).to_be_visible()
    line.rest()
    line.is_held = True
    choose(page, "Language", "Українська")
    press(page, "Share")
    line.wait_for_requests(2)
    line.answer_one()
    line.release()
    kept = dict(parse_qsl(urlsplit(page.url).query))
    kept.pop("lang", None)  # the click went with the old address, which may have won
    assert kept == dict(parse_qsl(query))
    expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)


def test_a_click_just_after_back_does_not_undo_it(page):
    line = Line(page)
    open_app(page, "example=ward-five&method=average")
    choose(page, "Example", "Four points")
    expect(page.locator(".ds h2")).to_contain_text("Four points")
    line.rest()
    line.is_held = True
    page.go_back()
    line.wait_for_requests(1)
    press(page, "Share")
    line.wait_for_requests(2)
    line.answer_one()
    line.release()
    expect(page).to_have_url("/?example=ward-five&method=average")
    expect(page.locator(".ds h2")).to_contain_text("Average linkage")
