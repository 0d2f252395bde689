"""The app around the player: links, settings, faults, exports and a shared server."""

import asyncio
import io
import re
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from browsing import choose, expect_frame, open_app, press, switch_method, wait_for_player
from playwright.sync_api import expect
from pptx import Presentation
from support import table, taught

from benchmarks.harness import serving
from benchmarks.visitor import visiting
from core.exports.formats import export

WATCH_FOR_A_DIALOG = """() => new MutationObserver(changes => {
  const added = changes.flatMap(change => [...change.addedNodes]);
  window.hasSeenDialog ||= added.some(node => node.querySelector?.('[role=dialog]'));
}).observe(document.body, {childList: true, subtree: true})"""


def test_a_cold_link_opens_its_frame_and_the_lesson_outlives_the_server(browser):
    with serving() as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/?example=ward-five&method=average&frame=3")
        expect_frame(page, 3)
        listening = [
            link.laddr.ip
            for link in psutil.Process(server.process.pid).net_connections()
            if link.status == "LISTEN"
        ]
        assert listening == ["127.0.0.1"]
        page.evaluate(WATCH_FOR_A_DIALOG)
        server.process.kill()
        expect(page.get_by_text("There is no connection")).to_be_visible()
        page.wait_for_function("window.hasSeenDialog")  # Streamlit's own, after a few retries
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.keyboard.press("ArrowRight")
        press(page, "Next")
        expect_frame(page, 5)


def test_back_and_reload_return_to_the_same_frame(page):
    open_app(page, "example=rock-samples&frame=9")
    press(page, "Try complete linkage")
    expect(page.locator(".ds h2")).to_contain_text("Complete linkage")
    expect_frame(page, 0)
    page.go_back()
    expect(page.locator(".ds h2")).to_contain_text("Single linkage")
    expect_frame(page, 9)
    page.reload()
    expect_frame(page, 9)


def test_a_frame_past_the_end_is_clamped(page):
    open_app(page, "frame=99")
    expect_frame(page, 7)


def test_ward_is_offered_no_other_distance(page):
    open_app(page, "metric=manhattan")
    choose(page, "Method", "Ward's method")
    expect(page.locator(".ds h2")).to_contain_text("Ward's method · Euclidean")
    expect(page.get_by_role("combobox", name="Distance")).to_be_disabled()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("example=**nothing**", "no example “**nothing**”"),
        ("method=wart", "“wart” is not a value of method"),
        ("method=ward&metric=manhattan", "need Euclidean distances"),
        ("k=9", "more clusters than objects"),
        ("frame=x", "“x” is not a frame"),
        ("lang=xx", "“xx” is not a value of lang"),
    ],
)
def test_a_bad_address_gets_a_message_and_a_way_out(page, query, cause):
    page.goto(f"/?{query}")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    press(page, "Start again")
    wait_for_player(page)


def test_a_deck_is_one_click_away(page):
    open_app(page)
    press(page, "Export")
    with page.expect_download() as download:
        press(page, "Download four-points-single.pptx")
    assert len(Presentation(io.BytesIO(download.value.path().read_bytes())).slides) >= 8


def test_the_offline_lesson_works_from_disk_and_keeps_labels_as_text(offline_page, tmp_path):
    page = offline_page
    labels = ["<b>A</b> & $x_1$", "</script>", "=1+1", "&lt;"]
    content = export(taught(table([[5, 10], [6, 12], [5, 13], [10, 9]], labels)), "html").content
    assert len(content) < 2_500_000
    (tmp_path / "lesson.html").write_bytes(content)
    page.goto((tmp_path / "lesson.html").as_uri())
    wait_for_player(page)
    expect(page.locator(".ds-matrix thead th")).to_have_text(labels)
    expect(page.locator(".ds-tree .xtick text")).to_have_text(labels)
    press(page, "Last")
    press(page, "More clusters")
    expect(page.locator(".ds-explanation")).to_contain_text("3 clusters")  # one more than suggested


def test_the_offline_lesson_switches_method_and_keeps_the_cut(offline_page, tmp_path):
    page = offline_page
    (tmp_path / "lesson.html").write_bytes(export(taught("four-points"), "html").content)
    page.goto(f"{(tmp_path / 'lesson.html').as_uri()}?frame=3")
    switch_method(page, "Complete linkage")
    expect(page.locator(".ds-sentence")).to_contain_text("3.00")  # max(2.24, 3.00), in the same step
    press(page, "Last")
    press(page, "More clusters")
    switch_method(page, "k-means (Lloyd)")
    expect(page.locator(".ds[data-frame] .ds-squares")).to_be_visible()
    switch_method(page, "Single linkage")
    expect(page.locator(".ds-explanation")).to_contain_text("3 clusters")


def test_this_frame_is_exported_as_it_is_on_the_screen(page):
    open_app(page, "example=iris&frame=40")
    page.get_by_label("Vertical axis").select_option(index=5)
    axis = page.get_by_label("Vertical axis").input_value()
    heights = page.locator(".ds-tree .ytick text").all_text_contents()
    press(page, "Export")
    page.get_by_role("dialog").get_by_text("SVG drawing").click()
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile("^Download .*svg")).click()
    texts = re.findall(r">([^<>]+)</", download.value.path().read_text(encoding="utf-8"))
    assert axis in texts
    assert not any(text.startswith("PC2") for text in texts)
    assert heights[-1] in texts  # a tick of the close-up, far finer than the whole tree's


def test_one_cluster_in_the_player_is_one_in_the_results(page):
    open_app(page, "frame=7")
    press(page, "Fewer clusters")
    page.get_by_role("tab", name="Clusters").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("1, 2, 3, 4")


def test_on_a_phone_the_panels_stack(new_page):
    page = new_page(viewport={"width": 375, "height": 740}, has_touch=True)
    open_app(page, "example=rock-samples&frame=2")
    boxes = [panel.bounding_box() for panel in page.locator(".ds-panel, .ds-transport button").all()]
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 375 for box in boxes)
    page.get_by_role("button", name="Next").tap()
    expect_frame(page, 3)


def test_a_visitors_data_never_reach_another(server):
    """Both upload a file of one name and size at one time."""

    async def visit(label):
        async with visiting(server, "data=own") as visitor:
            with pytest.raises(RuntimeError, match="no player"):
                _player = visitor.player
            await visitor.upload("data.csv", f"name,x\n{label},1\nB,2\nC,4\n".encode())
            return str(visitor.deltas)

    async def both():
        return await asyncio.gather(visit("Anna"), visit("Oleh"))

    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        first, second = pool.submit(asyncio.run, both()).result()
    assert ("Anna" in first, "Anna" in second, "Oleh" in first, "Oleh" in second) == (
        True,
        False,
        False,
        True,
    )
