"""Browser tabs that pass from test to test, each time emptied of all but their caches.

A new tab fetches and compiles Streamlit's scripts, which takes several times as long as most tests.
"""

from collections import defaultdict
from contextlib import contextmanager, suppress
from unittest.mock import Mock

from playwright.sync_api import Error

LAPTOP = {"width": 1366, "height": 768}
# What these do to a page or its context would reach the next test.
LASTING = (
    "add_init_script",
    "expose_binding",
    "expose_function",
    "route_web_socket",
    "set_extra_http_headers",
)
LASTING_IN_CONTEXT = ("grant_permissions", "new_cdp_session", "on", "route", "set_offline")


class Tab:
    def __init__(self, browser, is_drawn_whole=False, **options):
        self.context = browser.new_context(viewport=LAPTOP, **options)
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        # A tab's storage can be cleared only from a page of the same origin.
        self.home = f"{options['base_url']}/_stcore/health" if "base_url" in options else "about:blank"
        # A finger hits only what is drawn. So does the mouse, in a frame from another site.
        if not (is_drawn_whole or options.get("has_touch")):
            self.set_window = self.page.set_viewport_size
            self.page.set_viewport_size = self.resize
        self.listening = _spy(self.page, "on")
        self.lasting = [_spy(self.page, name) for name in LASTING]
        self.lasting += [_spy(self.context, name) for name in LASTING + LASTING_IN_CONTEXT]

    def resize(self, size):
        """The page is laid out and painted whole, but only a corner becomes pixels, which no test reads."""
        self.set_window(size)
        corner = {"x": 0, "y": 0, "width": 16, "height": 16, "scale": 1}
        device = {"deviceScaleFactor": 1, "mobile": False, "viewport": corner}
        self.devtools.send("Emulation.setDeviceMetricsOverride", size | device)

    def is_changed_for_good(self):
        return any(spy.called for spy in self.lasting)

    def empty(self):
        for call in self.listening.call_args_list:
            with suppress(KeyError):  # the test has removed it
                self.page.remove_listener(*call.args)
        self.listening.reset_mock()
        for other in self.context.pages:
            if other is not self.page:
                other.close()
        self.page.unroute_all()
        self.page.goto(self.home)
        if self.home != "about:blank":
            self.page.evaluate("sessionStorage.clear(); localStorage.clear()")
        self.page.mouse.move(0, 0)
        self.context.clear_cookies()
        self.devtools.send("Page.resetNavigationHistory")


def _spy(owner, name):
    spy = Mock(wraps=getattr(owner, name))
    setattr(owner, name, spy)
    return spy


class Tabs:
    def __init__(self, browser):
        self.browser = browser
        self.idle = defaultdict(list)

    @contextmanager
    def lend(
        self, purpose=None, viewport=LAPTOP, color_scheme="light", reduced_motion="no-preference", **options
    ):
        """Gives a page. Takes Playwright's context options, and `is_drawn_whole`.

        Tests that name one `purpose` make the same lasting change to a tab, and so can still share it.
        The first of them gets a new tab, with empty caches.
        """
        options.setdefault("locale", "en-GB")
        idle = self.idle[purpose, repr(sorted(options.items()))]
        tab = idle.pop() if idle else Tab(self.browser, **options)
        tab.page.set_viewport_size(viewport)
        tab.page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        yield tab.page
        if purpose or not tab.is_changed_for_good():
            with suppress(Error):  # the test has closed the page, or stopped its server
                tab.empty()
                idle.append(tab)
                return
        tab.context.close()
