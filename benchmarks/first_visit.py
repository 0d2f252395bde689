"""From the start of a visit with an empty cache to the painted page, beside a one-line Streamlit page."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.harness import Server, chromium, serving
from benchmarks.report import Row, faster

VISITS = 3
CLASS_WIFI = {"offline": False, "latency": 20, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
PAINTED_AT = """(selector) => new Promise((resolve) => {
  const check = () => document.querySelector(selector)
    ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check);
  requestAnimationFrame(check);
})"""
FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


class FirstVisit(NamedTuple):
    ms: float
    megabytes: float


def _visit(browser: Browser, server: Server, shown: str, is_slowed: bool) -> FirstVisit:
    with browser.new_context(viewport={"width": 1366, "height": 768}, locale="en-GB") as context:
        page = context.new_page()
        if is_slowed:
            tools = context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", CLASS_WIFI)
        received: list[int] = []
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda data: received.append(len(data)))
        )
        page.wait_for_timeout(200)  # the new tab's own start
        page.goto(server.url, wait_until="commit")
        elapsed = page.evaluate(PAINTED_AT, shown)
        page.wait_for_timeout(600)  # for what follows the paint
        return FirstVisit(elapsed, (page.evaluate(FETCHED) + sum(received)) / 1e6)


def first_visit() -> Iterator[Row]:
    with (
        chromium() as browser,
        serving() as ours,
        serving(Path(__file__).with_name("one_line_app.py")) as plain,
    ):

        def both(is_slowed: bool) -> tuple[FirstVisit, FirstVisit]:
            mine = _visit(browser, ours, ".ds[data-frame]", is_slowed)
            return mine, _visit(browser, plain, "[data-testid=stMarkdown] p", is_slowed)

        both(is_slowed=False)  # the servers have had a visitor before
        for is_slowed, what in ((False, "a first visit"), (True, "a first visit at 10 Mbit/s")):
            mine, theirs = zip(*(both(is_slowed) for _visit_number in range(VISITS)), strict=True)
            medians = [statistics.median(visit.ms for visit in side) for side in (mine, theirs)]
            yield faster(f"{what}, beside a one-line Streamlit page", medians[0], medians[1])
        yield Row("sent in a first visit", f"{mine[-1].megabytes:.2f} MB", f"{theirs[-1].megabytes:.2f} MB")
