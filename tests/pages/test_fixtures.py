"""The browser tests' own tools, on which the other tests' results depend."""

import pytest
from playwright.sync_api import expect

from tests.pages import stale

LEFT_BEHIND = "[sessionStorage.length, localStorage.length, history.length, innerWidth]"


def test_a_tab_keeps_nothing_of_its_last_test(tabs, server):
    heard = []
    with tabs.lend(base_url=server.url, viewport={"width": 400, "height": 400}) as first:
        first.goto("/_stcore/health?first")
        first.evaluate("sessionStorage.work = localStorage.theme = document.cookie = 'mine=1'")
        first.on("request", lambda request: heard.append(request.url))
        first.route("**/health?second", lambda route: route.abort())
    with tabs.lend(base_url=server.url) as second:
        assert second is first
        assert second.evaluate(LEFT_BEHIND) == [0, 0, 1, 1366]
        assert "mine" not in second.evaluate("document.cookie")
        assert second.goto("/_stcore/health?second").ok
    assert heard == []


def test_a_tab_with_a_script_of_its_own_is_not_lent_again(tabs):
    with tabs.lend() as page:
        page.add_init_script("window.isChanged = true")
    assert page.is_closed()


def test_a_doubled_element_fails_a_test_only_if_it_stays(offline_page, monkeypatch):
    offline_page.set_content("<p>old</p><p>new</p><b>one</b><b>two</b>")
    offline_page.evaluate("setTimeout(() => document.querySelector('p').remove(), 300)")
    expect(offline_page.locator("p")).to_have_text("new")
    monkeypatch.setattr(stale, "PATIENCE_MS", 0)
    with pytest.raises(AssertionError, match="strict mode violation"):
        expect(offline_page.locator("b")).to_have_text("one")
