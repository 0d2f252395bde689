"""Uploading, pasting and editing in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import address, choose, open_app, press, wait_for_player
from tests.pages.own_work import cell, expect_matrix, expect_summary, open_earlier, open_editor, upload


def dots(page):
    """Where the points are in the window. Each marker's path starts with a move to its middle."""
    corner = page.locator(".ds-placing .ds-plot").bounding_box()
    paths = page.locator(".ds-placing .ds-dots").evaluate_all(
        "(all) => all.map((one) => one.getAttribute('d'))"
    )
    places = re.findall(r"M([\d.]+),([\d.]+)", "".join(paths))
    return [(corner["x"] + float(x), corner["y"] + float(y)) for x, y in places]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_an_upload_is_ready_to_step_and_is_shown_to_nobody_else(page, new_page):
    page.goto("/?data=own")
    upload(page, "Дані\r\nмісто;x;y\r\nКиїв;5,5;10\r\nЛьвів;6,5;12\r\nОдеса;5,5;13\r\n".encode("cp1251"))
    player = wait_for_player(page)
    expect_summary(page, "3 objects × 2 variables, labelled by місто")
    expect(page.locator(".own-notes")).to_contain_text("Дані")
    expect_matrix(page, "1.41")
    box = player.bounding_box()
    assert box["y"] + box["height"] <= 768
    assert address(page) == {"data": "own"}

    choose(page, "Distance", "Manhattan")
    expect(player).to_contain_text("Manhattan")
    page.get_by_role("link", name="Data", exact=True).click()
    expect(cell(page, "x, row 2")).to_have_value("6.5")
    page.get_by_role("radio", name="Example").click()
    expect(cell(page, "x1, row 2")).to_have_value("6")
    page.get_by_role("radio", name="Your data").click()
    expect(cell(page, "x, row 2")).to_have_value("6.5")
    choose(page, "Language", "Українська")
    expect(page).to_have_url(re.compile("lang=uk"))
    expect(page.locator('[data-place="1,1"]')).to_have_value("6,5")

    page.goto("/?data=own")
    expect_summary(page, "3 objects × 2 variables, labelled by місто")
    for other in (new_page(), page.context.new_page()):
        other.goto("/?data=own")
        expect(other.get_by_text("Upload a table in the sidebar")).to_be_visible()


def test_an_edited_example_keeps_its_settings_and_can_go_into_a_link(page, new_page):
    open_editor(page, "example=ward-five")
    first, second = (page.locator(f'[data-place="{row},1"]') for row in (0, 1))
    first.fill("l2")
    expect(page.locator(".ds-status")).to_contain_text("“l2” in row")
    expect(first).to_have_attribute("aria-invalid", "true")
    second.fill("-40")
    first.fill("3,5")
    expect(page).to_have_url(re.compile("data=own"))
    assert address(page)["method"] == "ward"
    assert "table" not in address(page)

    with page.expect_download() as download:
        press(page, "Download CSV")
    rows = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert [row.split(",")[1] for row in rows[1:3]] == ["3.5", "-40"]

    press(page, "Put these data in the link")
    expect(page).to_have_url(re.compile("table="))
    link, friend = page.url, new_page()
    friend.goto(link)
    expect(friend.locator('[data-place="0,1"]')).to_have_value("3.5")
    friend.goto(link.replace(address(page)["table"], address(page)["table"][:-6]))
    expect(friend.get_by_text("cut short")).to_be_visible()

    press(friend, "Start again")
    expect(friend.locator('[data-place="0,1"]')).to_have_value("5")  # the first example

    first.fill("4")
    expect(page).not_to_have_url(link)
    page.reload()
    expect(first).to_have_value("4")
    friend.goto(page.url)
    expect(friend.locator('[data-place="0,1"]')).to_have_value("4")


def test_points_are_added_moved_and_removed_while_the_axes_stay_still(page):
    open_editor(page)
    grid = page.locator(".ds-placing .ds-grid")
    expect(page.locator(".ds-graph")).to_have_attribute("data-leaves", "4")
    axes = grid.get_attribute("d")
    places = dots(page)
    left, right = min(x for x, _y in places), max(x for x, _y in places)  # x is 5 and 10
    high, _twelve, low, _nine = sorted(y for _x, y in places)  # y is 13 and 10

    page.mouse.click(right, high)
    expect(page.locator(".ds-graph")).to_have_attribute("data-leaves", "5")
    assert [cell(page, f"{name}, row 5").input_value() for name in ("x1", "x2")] == ["10", "13"]
    page.mouse.down()
    page.mouse.move((left + right) / 2, low, steps=4)
    page.mouse.up()
    page.keyboard.press("ArrowUp")
    assert [cell(page, f"{name}, row 5").input_value() for name in ("x1", "x2")] == ["7.5", "10.1"]
    page.keyboard.press("Delete")
    assert len(dots(page)) == 4
    for _step in range(3):
        page.keyboard.press("Control+z")
    expect(cell(page, "x1, row 5")).to_have_value("10")
    assert grid.get_attribute("d") == axes

    cell(page, "x2, row 5").fill("22")
    press(page, "Step through it")
    expect_matrix(page, "13")  # from (5, 10) to (10, 22)
    expect_summary(page, "5 objects × 2 variables")


def test_a_finger_fills_an_empty_plot(new_page):
    page = new_page(has_touch=True, viewport={"width": 390, "height": 800})
    open_editor(page, "data=own")
    x, y = centre(page.locator(".ds-placing .ds-grid"))
    for shift in (0, 60):
        page.touchscreen.tap(x + shift, y)
    expect(page.locator(".ds-graph")).to_have_attribute("data-leaves", "2")
    x, y = min(dots(page))
    touch = page.context.new_cdp_session(page)
    for kind, places in (("Start", [y]), ("Move", [y - 30]), ("Move", [y - 60]), ("End", [])):
        points = [{"x": x, "y": place} for place in places]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(cell(page, "y, row 1")).not_to_have_value("5")
    # As far up as the second point lies to the right.
    moved, across = (float(cell(page, name).input_value()) for name in ("y, row 1", "x, row 2"))
    assert moved == pytest.approx(across, abs=0.11)


def test_a_matrix_is_edited_by_pairs_and_the_upload_can_be_had_back(page):
    open_app(page)
    page.get_by_role("radio", name="Your data").click()
    upload(page, "P\nQ 2\nR 7 6\nS 9 8 3\n", "roads.txt")
    expect_summary(page, "Distances between 4 objects")
    page.get_by_role("link", name="Data", exact=True).click()
    press(page, "Remove row 2")
    expect_summary(page, "Distances between 3 objects")
    assert [cell(page, name).input_value() for name in ("P, row 2", "P, row 3", "R, row 3")] == [
        "7",
        "9",
        "3",
    ]
    open_earlier(page, "roads.txt · 4 objects")
    expect(cell(page, "Q, row 3")).to_have_value("6")


def test_a_point_lies_where_python_reads_its_cells(page):
    open_editor(page, "example=four-points&k=2")
    expect(page.locator(".ds-graph")).to_have_attribute("data-leaves", "4")
    counts = page.locator(".ds-placing .ds-dots").evaluate_all("(all) => all.map((one) => one.dataset.count)")
    assert sorted(counts) == ["0", "1", "3"]  # none without a cluster; the far point; the others
    before = sorted(dots(page))
    cell(page, "x1, row 4").fill("10 kg")
    cell(page, "x2, row 1").fill("ten")
    expect(cell(page, "x2, row 1")).to_have_attribute("aria-invalid", "true")
    expect(cell(page, "x1, row 4")).to_have_attribute("aria-invalid", "false")
    after = sorted(dots(page))
    assert (len(after), after[-1]) == (3, pytest.approx(before[-1], abs=1))
