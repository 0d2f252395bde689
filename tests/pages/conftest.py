"""One server and one browser for all the tests. A console error or an outside request fails a test."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from benchmarks.harness import BROWSERS, NoBrowser, Server, chromium, serving
from tests.browsing import PATIENCE_MS
from tests.pages.stale import wait_out_doubles
from tests.pages.tabs import Tabs

expect.set_options(timeout=PATIENCE_MS)
wait_out_doubles()
FLAGS = (
    "--js-flags=--no-opt --no-maglev",  # no page lives long enough to repay the optimising compilers
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
)


def pytest_collection_modifyitems(items):
    """The long tests first, so that the workers end together."""
    items.sort(key=lambda item: "browser" not in item.fixturenames)


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            found = stack.enter_context(chromium(("chromium-headless-shell", *BROWSERS), FLAGS))
        except NoBrowser as reason:
            if os.environ.get("CI"):
                raise
            pytest.skip(str(reason))
        yield found


@pytest.fixture(scope="session")
def server(browser, pytestconfig):
    """Other tests use it at the same time. A test that needs the process starts its own, with `serving`."""
    if hasattr(pytestconfig, "workerinput"):
        yield Server(pytestconfig.workerinput["server_url"], process=None)
    else:
        with serving() as running:
            yield running


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def watch(tabs):
    """Lends tabs for a test. Takes the addresses that a tab may ask for, and its options."""
    pages, faults = [], []

    def lend(own, **options):
        page = stack.enter_context(tabs.lend(**options))
        pages.append(page)
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda message: message.type == "error" and _note(message, faults))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        return page

    with ExitStack() as stack:
        yield lend
        tracebacks = [
            text
            for page in pages
            for each in page.context.pages
            for text in each.get_by_test_id("stException").all_inner_texts()
        ]
    assert faults + tracebacks == []


def _note(message, faults):
    # On a page other than the first, Streamlit looks for its server under that page's path too.
    if "/_stcore/" not in message.location["url"]:
        faults.append(f"{message.text} {message.location['url']}")


@pytest.fixture
def new_page(server, watch):
    """Makes a fresh visitor. Takes Playwright's context options; `page.goto("/?…")` reaches the app."""
    return lambda **options: watch(
        (server.url, "data:", "blob:", "file:"), **{"base_url": server.url} | options
    )


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def offline_page(watch):
    """A visitor with no network, who opens files."""
    return watch(("data:", "blob:", "file:"), offline=True)
