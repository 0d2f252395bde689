"""Ask the class, on splits. The numbers are those of the eight points' book."""

from browsing import press
from playwright.sync_api import expect

from tests.pages.bare_player import open_player


def start_asking(page, query):
    open_player(page, query)
    press(page, "Present")
    page.get_by_label("Ask the class").check()
    page.get_by_role("checkbox", name="Explanation").uncheck()


def lit_rows(page):
    return page.locator(".ds-matrix tbody .ds-lit")


def test_the_poles_are_shown_and_the_answer_is_not(page):
    start_asking(page, "example=eight-points&frame=1")
    press(page, "Next")
    expect(page.locator(".ds-question")).to_contain_text("The poles are 3 and 5.")
    expect(lit_rows(page)).to_have_text(["3", "5"])
    expect(page.locator(".ds-matrix [data-role]")).to_have_count(0)
    press(page, "Next")
    expect(lit_rows(page)).to_have_count(0)


def test_diana_also_asks_when_nobody_moves(page):
    start_asking(page, "example=eight-points&method=diana&frame=2")
    answer = ""
    while "splits into" not in answer:
        press(page, "Next")
        expect(page.locator(".ds-question")).to_contain_text("Does a member move to it, and which?")
        assert "5" in lit_rows(page).all_inner_texts()
        press(page, "Next")
        answer = page.locator(".ds-sentence").inner_text()
    assert answer.startswith("No remaining member")
