"""A click that crosses with an answer brings the old address, and every menu's old value and words."""

import re
from functools import partial
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from core.course.topics.catalogue import FIRST_TOPIC
from tests.browsing import address, choose, open_app, press
from tests.pages.slow_line import Line


@pytest.fixture
def page(new_page):
    return new_page(purpose="a line that can be held")


@pytest.fixture
def to_manhattan(page):
    return partial(choose, page, "Distance", "Manhattan")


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
    line.cross(lambda: choose(page, "Language", "Українська"), lambda: press(page, "Share"))
    assert address(page) == dict(parse_qsl(query)) | {"lang": "uk"}
    expect(page.locator("html")).to_have_attribute("lang", "uk")
    expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)


def test_a_click_just_after_back_does_not_undo_it(page):
    line = Line(page)
    open_app(page, "example=ward-five&method=average")
    choose(page, "Example", "Four points")
    expect(page.locator(".ds h2")).to_contain_text("Four points")
    line.rest()
    line.is_held = True
    line.cross(page.go_back, lambda: press(page, "Share"))
    expect(page).to_have_url("/?example=ward-five&method=average")
    expect(page.locator(".ds h2")).to_contain_text("Average linkage")


@pytest.mark.parametrize("are_together", [True, False])
def test_two_quick_changes_both_hold(page, to_manhattan, are_together):
    line = Line(page)
    line.open("example=chaining&frame=4")
    line.cross(to_manhattan, lambda: choose(page, "Method", "Complete linkage"), are_together=are_together)
    assert address(page).items() >= {"method": "complete", "metric": "manhattan"}.items()
    expect(page.locator(".ds h2")).to_contain_text("Complete linkage · Manhattan")


def test_an_export_has_the_setting_that_was_just_chosen(page, to_manhattan):
    line = Line(page)
    line.open("example=chaining")
    line.cross(to_manhattan, lambda: press(page, "Export"))
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator(".ds h2")).to_contain_text("Manhattan")
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Download").click()
    assert "manhattan" in download.value.suggested_filename


def test_a_link_takes_along_the_setting_that_was_just_chosen(page, to_manhattan):
    line = Line(page)
    line.open("example=chaining")
    line.cross(to_manhattan, page.get_by_role("link", name="Compare", exact=True).click)
    expect(page).to_have_url("/compare?example=chaining&metric=manhattan")
    expect(page.locator(".ds h2")).to_contain_text("Manhattan")


def test_a_link_that_crosses_a_change_keeps_its_destination(page, to_manhattan):
    line = Line(page)
    line.open("")
    line.cross(to_manhattan, page.get_by_role("link", name="First lesson").click)
    expect(page).to_have_url(f"/learn?metric=manhattan&topic={FIRST_TOPIC}")


@pytest.mark.parametrize("path", ["", "practice"])
def test_back_before_the_answer_counts_too(page, to_manhattan, path):
    line = Line(page)
    page.goto(f"/{path}?example=chaining&method=average")
    choose(page, "Method", "Single linkage")
    line.rest()
    line.is_held = True
    line.cross(to_manhattan, page.go_back)
    assert address(page) == {"example": "chaining", "method": "average", "metric": "manhattan"}
    expect(page.get_by_role("combobox", name="Method")).to_have_value(re.compile("^Average linkage"))
    expect(page.get_by_role("combobox", name="Distance")).to_have_value("Manhattan")


def test_the_browser_gives_a_receipt_for_a_write(page, to_manhattan):
    line = Line(page)
    line.open("example=iris&method=average")
    to_manhattan()
    line.answer_one()
    press(page, "Share")
    line.wait_for_requests(1)
    assert line.last_write.hash in BackMsg.FromString(line.requests[-1]).rerun_script.cached_message_hashes
