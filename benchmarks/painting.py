"""From a real click or upload to the paint, in Chromium, beside the usual Streamlit app."""

import re
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page

from benchmarks.harness import Server, chromium, serving
from benchmarks.report import Row, as_csv, faster, points

HERE = Path(__file__).parent
AIMING_MS = 200  # a hand rests on a menu's line before it clicks
SWITCHED = ("single", "complete", "average") * 3
SHOWS_FRAME = "document.querySelector('.ds')?.dataset.frame === '{}'"
SHOWS_METHOD = "document.querySelector('.ds[data-frame]:not([aria-busy]) h2')?.textContent.includes('{}')"
USUAL_SHOWS = """[...document.querySelectorAll('.gtitle, [data-testid=stCaptionContainer]')]
    .filter(node => node.textContent.trim() === '{}').length === {}"""


@contextmanager
def visit(browser: Browser, url: str = "about:blank") -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1366, "height": 768}, locale="en-GB") as context:
        context.add_init_script(path=HERE / "stopwatch.js")
        page = context.new_page()
        page.set_default_timeout(180_000)
        page.goto(url)
        yield page


def settle(page: Page, server: Server | None) -> None:
    """Wait until the server is idle, so that one measurement does not pay for the last."""
    page.wait_for_timeout(100)
    while server and server.is_busy():
        pass


def click_ms(page: Page, target: Locator, done: str, server: Server | None) -> float:
    target.hover()
    settle(page, server)
    page.evaluate(f"startStopwatch('pointerup', () => {done})")
    target.click()
    return page.evaluate("stopwatch")


def upload_ms(page: Page, content: bytes, done: str = SHOWS_FRAME.format(0)) -> float:
    page.wait_for_selector("input[type=file]", state="attached")
    page.wait_for_timeout(1500)
    page.evaluate(f"startStopwatch('change', () => {done})")
    page.locator("input[type=file]").set_input_files(
        {"name": "data.csv", "mimeType": "text/csv", "buffer": content}
    )
    return page.evaluate("stopwatch")


@contextmanager
def contest() -> Iterator[tuple[Browser, Server, Server]]:
    with chromium() as browser, serving() as ours, serving(HERE / "usual_app.py") as usual:
        yield browser, ours, usual


def _change_ms(page: Page, server: Server, option: str, done: str) -> float:
    page.get_by_role("combobox", name="Method").click()
    return click_ms(page, page.get_by_role("option", name=re.compile(f"^{option}")), done, server)


def settings() -> Iterator[Row]:
    """Each size has fresh data for each round, so that our run is never in a cache; theirs mostly is."""
    with contest() as (browser, ours, usual):
        for count in (8, 150):
            mine, theirs = [], []
            for seed in range(4):
                with visit(browser, f"{ours.url}/?data=own&method=average") as page:
                    upload_ms(page, as_csv(points(count, seed=seed)))
                    for option in ("Single linkage", "Complete linkage"):
                        done = SHOWS_METHOD.format(option)
                        mine.append(_change_ms(page, ours, option, done))
                with visit(browser, f"{usual.url}/?n={count}") as page:
                    page.wait_for_function(USUAL_SHOWS.format("average 0", 3))
                    for option in ("single", "complete"):
                        theirs.append(_change_ms(page, usual, option, USUAL_SHOWS.format(f"{option} 0", 3)))
            yield faster(
                f"a changed setting, {count} objects", statistics.median(mine), statistics.median(theirs)
            )
        with serving(HERE / "one_menu_app.py") as least, visit(browser, least.url) as page:
            times = [_change_ms(page, least, name, USUAL_SHOWS.format(name, 1)) for name in SWITCHED]
        yield Row("a Streamlit page of one menu and one word", f"{statistics.median(times):.0f} ms")


def _switch_ms(page: Page, server: Server, method: str) -> float:
    page.locator(".ds-method").click()
    item = page.get_by_role("menuitemradio", name=method, exact=True)
    item.hover()
    page.wait_for_timeout(AIMING_MS)
    return click_ms(page, item, SHOWS_METHOD.format(method), server)


def switches() -> Iterator[Row]:
    """The player's own menu of methods. At 150 objects it has no lessons at hand, and asks the server."""
    with contest() as (browser, ours, usual):
        for count in (8, 20, 150):
            with visit(browser, f"{ours.url}/?data=own&method=average") as page:
                upload_ms(page, as_csv(points(count)))
                page.wait_for_timeout(5000)
                mine = [_switch_ms(page, ours, f"{name.title()} linkage") for name in SWITCHED]
            with visit(browser, f"{usual.url}/?n={count}") as page:
                page.wait_for_function(USUAL_SHOWS.format("average 0", 3))
                theirs = [
                    _change_ms(page, usual, name, USUAL_SHOWS.format(f"{name} 0", 3)) for name in SWITCHED
                ]
            what = f"a switch of method in the player, {count} objects"
            yield faster(what, statistics.median(mine), statistics.median(theirs))


def uploads() -> Iterator[Row]:
    with contest() as (browser, ours, usual):
        mine, theirs = [], []
        for seed in range(2):
            content = as_csv(points(1000, 4, seed))
            with visit(browser, f"{ours.url}/?data=own") as page:
                mine.append(upload_ms(page, content))
            with visit(browser, f"{usual.url}/?upload=1") as page:
                theirs.append(upload_ms(page, content, USUAL_SHOWS.format("tree", 1)))
        what = "upload to a painted tree, 1,000 objects, beside `create_dendrogram`"
        yield faster(what, statistics.median(mine), statistics.median(theirs))
        for count in (150, 1000, 5000):
            yield from _weight(browser, ours, count)


def _weight(browser: Browser, ours: Server, count: int) -> Iterator[Row]:
    received: list[int] = []
    with visit(browser) as page:
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda data: received.append(len(data)))
        )
        page.goto(f"{ours.url}/?data=own&method=ward")
        elapsed = upload_ms(page, as_csv(points(count, 4, seed=99)))
        settle(page, ours)
    yield Row(f"sent to the browser, Ward, {count:,} objects × 4", f"{sum(received) / 1e6:.2f} MB")
    if count == 5000:
        yield Row("upload to a painted tree, Ward, 5,000 objects × 4", f"{elapsed:.0f} ms")
