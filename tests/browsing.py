"""What a user does with the app in a browser, and what they see."""

import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

PATIENCE_MS = 30_000


def open_app(page, query="", path=""):
    page.goto(f"/{path}?{query}")
    return wait_for_player(page)


def wait_for_player(page):
    page.wait_for_selector(".ds[data-frame]:not(.ds-opening)")
    return page.locator(".ds").first


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, label, option):
    menu = page.get_by_role("combobox", name=label)
    menu.scroll_into_view_if_needed()  # not with the click, since scrolling closes an open menu
    menu.click()
    # A method's other names follow its own.
    page.get_by_role("option", name=re.compile(f"^{re.escape(option)}( · .*)?$")).click()


def expect_frame(page, index):
    expect(page.locator(".ds").first).to_have_attribute("data-frame", str(index))


def switch_method(page, label):
    """In the player's own menu."""
    page.locator(".ds-method").click()
    page.get_by_role("menuitemradio", name=label, exact=True).click()
