"""The player stays alive, and loses nothing, however late the server's answers come."""

import io
import re

import pytest
from browsing import address, choose, expect_frame, open_app, press, switch_method, wait_for_player
from playwright.sync_api import expect
from pptx import Presentation
from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks.report import as_csv, points
from pages.pool.lanes import MEDIUM
from tests.pages.own_work import upload
from tests.pages.slow_line import Line


@pytest.fixture
def page(new_page):
    return new_page(purpose="a line that can be held")


@pytest.fixture
def line(page):
    return Line(page)


def k_box(page):
    return page.locator(".ds-cut-controls input")


def test_late_answers_take_back_no_click_and_keep_the_axes(page, line):
    line.open("example=rock-samples&k=1&frame=13")
    page.get_by_label("Vertical axis").select_option(index=3)
    for clicks in range(1, 4):
        press(page, "More clusters")
        line.wait_for_requests(clicks)
    for k in (5, 6):
        line.answer_one()
        press(page, "More clusters")
        assert k_box(page).input_value() == str(k)
    line.release()
    expect(k_box(page)).to_have_value("6")
    assert address(page) == {"example": "rock-samples", "k": "6", "frame": "13"}
    assert page.get_by_label("Vertical axis").evaluate("menu => menu.selectedIndex") == 3


def test_an_export_has_the_k_that_was_just_typed(page, line):
    line.open("example=chaining&frame=19")
    k_box(page).fill("4")
    press(page, "Export")
    line.release()
    with page.expect_download() as download:
        press(page, "Download chaining-single-k4.pptx")
    last = Presentation(io.BytesIO(download.value.path().read_bytes())).slides[-1]
    assert "4 clusters" in " ".join(shape.text_frame.text for shape in last.shapes if shape.has_text_frame)


def test_an_answer_does_not_interrupt_typing(page, line):
    line.open("example=chaining&frame=19")
    k_box(page).select_text()
    page.keyboard.type("1")
    line.answer_one()
    page.keyboard.type("0")
    line.release()
    assert (k_box(page).input_value(), address(page)["k"]) == ("10", "10")


def test_methods_switch_without_the_server_and_the_sidebar_follows(page, line):
    line.open("example=chaining&metric=manhattan&frame=19")
    press(page, "More clusters")
    switch_method(page, "Ward's method")
    expect(page.locator(".ds[data-frame] h2")).to_contain_text("Ward's method · Euclidean")
    switch_method(page, "Complete linkage")
    expect(page.locator(".ds[data-frame] h2")).to_contain_text("Complete linkage · Manhattan")
    expect(k_box(page)).to_have_value("3")
    line.answer_one()
    expect(page.locator(".ds h2")).to_contain_text("Complete linkage")
    line.release()
    wanted = {"example": "chaining", "method": "complete", "metric": "manhattan", "k": "3", "frame": "19"}
    assert address(page) == wanted
    expect(page.get_by_role("combobox", name="Method")).to_have_value(re.compile("^Complete linkage"))


def test_a_click_that_crosses_an_answer_does_not_bring_the_old_method_back(page, line):
    line.open("example=chaining")
    line.cross(lambda: switch_method(page, "Ward's method"), page.get_by_role("tab", name="Clusters").click)
    assert address(page)["method"] == "ward"


def test_a_large_lesson_switches_when_its_answer_comes(page, line):
    line.open("example=iris&frame=20")
    switch_method(page, "Complete linkage")
    expect(page.locator(".ds")).to_have_attribute("aria-busy", "true")
    press(page, "Next")
    line.release()
    expect(page.locator(".ds[data-frame]:not([aria-busy]) h2")).to_contain_text("Complete linkage")
    expect(page).to_have_url(re.compile("method=complete.*frame=21"))


@pytest.mark.parametrize("are_together", [True, False])
@pytest.mark.parametrize("is_sidebar_first", [True, False])
def test_the_sidebar_and_the_player_do_not_cancel_each_other(page, line, is_sidebar_first, are_together):
    line.open("example=chaining&frame=19")
    actions = [lambda: choose(page, "Distance", "Manhattan"), lambda: press(page, "More clusters")]
    line.cross(*(actions if is_sidebar_first else actions[::-1]), are_together=are_together)
    expect(page.locator(".ds h2")).to_contain_text("Manhattan")
    assert (address(page)["metric"], address(page)["k"]) == ("manhattan", "3")


def test_back_keeps_the_frame_of_a_longer_lesson(page, line):
    open_app(page, "example=eight-points&frame=12")
    choose(page, "Example", "Four points")
    expect(page.locator(".ds[data-frame] h2")).to_contain_text("Four points")
    line.rest()
    line.is_held = True
    page.go_back()
    press(page, "Next")
    page.wait_for_timeout(500)
    line.release()
    expect_frame(page, 12)
    assert address(page) == {"example": "eight-points", "frame": "12"}


def test_ask_the_class_outlives_answers_and_jumps(page, line):
    line.open("example=one-dimension&method=complete&ties=first&names=members&frame=1")
    press(page, "Present")
    page.get_by_label("Ask the class").check()
    page.get_by_role("checkbox", name="Points").uncheck()
    press(page, "5 + 6")
    line.release()
    expect(page.locator(".ds-explanation")).to_contain_text("This choice")
    expect(page.get_by_label("Ask the class")).to_be_checked()
    expect(page.locator(".ds-points")).to_be_hidden()
    page.get_by_label("Frame").fill("5")
    expect(page.locator(".ds-sentence")).to_have_text("Which two clusters merge next?")
    switch_method(page, "Single linkage")
    expect(page.locator(".ds[data-frame] h2")).to_contain_text("Single linkage")
    expect(page.locator(".ds-sentence")).to_have_text("Which two clusters merge next?")


def test_a_click_on_a_large_runs_tab_stops_the_tab_before(page, line):
    page.goto("/?data=own&method=kmeans&k=2")
    upload(page, as_csv(points(MEDIUM + 1, 2, seed=0)))
    wait_for_player(page)
    line.rest()
    line.is_held = True
    page.get_by_role("tab", name="Clusters").click()
    line.wait_for_requests(1)
    assert not BackMsg.FromString(line.requests[0]).rerun_script.fragment_id  # which would wait in line
    line.release()
    expect(page.get_by_text("Membership")).to_be_visible()


def test_back_moves_the_cut_while_the_cursor_is_in_the_box(page, line):
    line.open("example=chaining&frame=19")
    line.release()
    k_box(page).fill("4")
    line.rest()
    page.go_back()
    expect(k_box(page)).to_have_value("2")


@pytest.mark.parametrize("are_together", [True, False])
def test_a_change_in_the_player_between_two_in_the_sidebar(page, line, are_together):
    line.open("example=chaining&frame=19")
    line.cross(
        lambda: choose(page, "Distance", "Manhattan"),
        lambda: k_box(page).fill("4"),
        lambda: choose(page, "Method", "Complete linkage"),
        are_together=are_together,
    )
    assert address(page).items() >= {"metric": "manhattan", "k": "4", "method": "complete"}.items()
    expect(page.locator(".ds h2")).to_contain_text("Complete linkage · Manhattan")
