"""A click that crosses with the answer to a change of language brings every menu's words in the old one."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browsing import choose, press
from tests.pages.slow_line import Line


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("", "example=ward-five&metric=manhattan&method=average"),
        ("compare", "example=ward-five&view=tanglegram"),
        ("learn", "topic=linkages"),
        ("exercises", "method=average&count=2"),
    ],
)
def test_old_words_are_not_taken_for_a_choice(new_page, path, query):
    page = new_page(purpose="a line that can be held")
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
