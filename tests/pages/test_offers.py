"""The first frame's offers, when one variable makes up nearly all of the distances."""

import re

import pytest
from browsing import open_app, press
from playwright.sync_api import expect

from core.course.examples import EXAMPLES
from core.reading.links import to_link
from core.reading.reader import read
from tests.pages.own_work import expect_matrix, expect_summary, open_earlier, upload

# Without the first number, Ann and Bob are 3 and 4 apart, which makes 5.
MARKS = "name,залікова,test,exam\nAnn,20417,1,1\nBob,31988,4,5\nCat,10250,9,2\nDan,27731,7,8\n"


def test_an_uploads_id_is_left_out_and_shown_as_ignored(page):
    page.goto("/?data=own&method=average")
    upload(page, MARKS)
    press(page, "Leave out “залікова”")
    expect_matrix(page, "5.00")
    expect(page.get_by_role("radiogroup", name="залікова").get_by_label("ignored")).to_be_checked()
    expect(page.locator(".ds h2")).to_contain_text("Average linkage")


def test_a_linked_id_is_left_out_of_the_link_and_can_be_had_back(page):
    open_app(page, f"table={to_link(read(MARKS).dataset)}")
    press(page, "Leave out “залікова”")
    expect_matrix(page, "5.00")
    page.reload()
    expect_summary(page, "2 variables")
    open_earlier(page, "Typed table · 4 objects")
    expect_summary(page, "3 variables")


def test_an_example_is_scaled_or_loses_the_variable_and_back_undoes_either(page):
    open_app(page, "example=scaling&method=complete")
    press(page, "Scale the variables")
    expect(page.locator(".ds h2")).to_contain_text("z-score")
    page.go_back()
    page.get_by_role("button", name=re.compile("^Leave out")).click()
    expect_summary(page, "1 variable")
    expect(page.locator(".ds h2")).to_contain_text("Complete linkage")
    page.go_back()
    expect(page.get_by_role("button", name="Scale the variables")).to_be_visible()


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_fits_in_a_link(name):
    assert to_link(EXAMPLES[name].dataset)
