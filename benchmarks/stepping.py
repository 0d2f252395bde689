"""A step from the click to its first paint, and how smoothly it then moves."""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser, Page

from benchmarks.harness import Server
from benchmarks.painting import SHOWS_FRAME, USUAL_SHOWS, click_ms, contest, settle, upload_ms, visit
from benchmarks.report import Row, as_csv, faster, points

STEPS = 16
SLOWDOWNS = (1, 2)
FAMILIES = {
    "merges": "method=average",
    "DIANA": "method=diana",
    "k-means": "method=kmeans-batch&k=3",
    "PAM": "method=pam&k=3",
    "DBSCAN": "method=dbscan",
}
FLOOR = """<button onclick="word.dataset.frame = word.textContent = ++word.dataset.frame">Next</button>
<p id=word class=ds data-frame=0>0</p>"""


def _to_and_fro(first: int, last: int, steps: int) -> Iterator[tuple[str, int]]:
    """The button to press, and the frame that it leads to."""
    frame, by = first, 1
    for _step in range(steps):
        by = by if first <= frame + by <= last else -by
        frame += by
        yield "Next" if by > 0 else "Back", frame


def _stepping_ms(page: Page, first: int, last: int, done: str, server: Server | None = None) -> float:
    """The median. `done` takes the frame."""
    return statistics.median(
        click_ms(
            page, page.get_by_role("button", name=name, exact=True), done.replace("{}", str(frame)), server
        )
        for name, frame in _to_and_fro(first, last, STEPS)
    )


def _slow_down(page: Page, times: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def _floor_ms(browser: Browser, slowdown: int) -> float:
    with visit(browser) as page:
        page.set_content(FLOOR)
        _slow_down(page, slowdown)
        return _stepping_ms(page, 0, STEPS, SHOWS_FRAME)


def _last_frame(page: Page) -> int:
    return int(page.locator(".ds").get_attribute("data-frames") or 0) - 1


def our_step_ms(browser: Browser, ours: Server, count: int, settings: str) -> dict[int, float]:
    """By slowdown. From the middle of the run, where most is drawn."""
    times = {}
    with visit(browser, f"{ours.url}/?data=own&{settings}") as page:
        upload_ms(page, as_csv(points(count)))
        last = _last_frame(page)
        first = max(0, last // 2 - STEPS // 2)
        for slowdown in SLOWDOWNS:
            page.locator(".ds input[type=range]").fill(str(first))
            settle(page, ours)
            _slow_down(page, slowdown)
            times[slowdown] = _stepping_ms(page, first, last, SHOWS_FRAME)
    return times


def _usual_step_ms(browser: Browser, usual: Server, count: int) -> float:
    with visit(browser, f"{usual.url}/?n={count}") as page:
        page.wait_for_function(USUAL_SHOWS.format("average 0", 3))
        return _stepping_ms(page, 0, count - 2, USUAL_SHOWS.format("average {}", 3), usual)


def refreshes(browser: Browser, ours: Server) -> Row:
    """Of the motion after six steps in each family."""
    shown = dropped = 0
    for settings in FAMILIES.values():
        with visit(browser, f"{ours.url}/?data=own&{settings}") as page:
            upload_ms(page, as_csv(points(8)))
            settle(page, ours)
            for name, _frame in _to_and_fro(0, _last_frame(page), 6):
                page.evaluate("countRefreshes()")
                page.get_by_role("button", name=name, exact=True).click()
                counted = page.evaluate("refreshes")
                shown += counted["shown"]
                dropped += counted["dropped"]
    return Row("refreshes dropped in motion, 8 objects", f"{dropped} of {shown + dropped}")


def steps() -> Iterator[Row]:
    with contest() as (browser, ours, usual):
        floors = {slowdown: _floor_ms(browser, slowdown) for slowdown in SLOWDOWNS}
        for count in (8, 150, 1000):
            mine = {name: our_step_ms(browser, ours, count, settings) for name, settings in FAMILIES.items()}
            for slowdown, floor in floors.items():
                processor = f", CPU slowed {slowdown}×" if slowdown > 1 else ""
                each = ", ".join(f"{name} {times[slowdown]:.0f}" for name, times in mine.items())
                what = f"the slowest step, {count:,} objects{processor}, beside a one-word page ({each})"
                yield faster(what, max(times[slowdown] for times in mine.values()), floor)
            if count < 1000:
                what = f"a step, merges, {count} objects, beside the usual stepper"
                yield faster(what, mine["merges"][1], _usual_step_ms(browser, usual, count))
        yield refreshes(browser, ours)
