"""What a browser with an empty cache is sent."""

import gzip
import re
import urllib.error
import urllib.request

import pytest

from core.player.assets import WEB
from pages.first_visit import STREAMLIT, script_url
from tests.browsing import expect_frame, open_app, press, wait_for_player

EXPORTS = """async ([url, names]) => {
  const { use } = await import(url);
  return names.map((name) => Object.keys(use(name)));
}"""
FETCHED = "performance.getEntriesByType('resource').map((entry) => [entry.name, entry.transferSize])"


def test_the_first_page_names_all_its_scripts_and_takes_under_two_megabytes(new_page):
    page = new_page(purpose="an empty cache")
    text = page.goto("/").text()
    wait_for_player(page)
    fetched = dict(page.evaluate(FETCHED))
    scripts = [url.rpartition("/")[2] for url in fetched if re.match(r"http.*\.js$", url)]
    assert len(scripts) > 2
    assert [name for name in scripts if name not in text] == []
    assert 1e6 < sum(fetched.values()) < 2e6


def test_every_module_is_in_the_script_with_its_exports(page):
    open_app(page)
    modules = sorted(WEB.glob("*.js"))
    exports = page.evaluate(EXPORTS, [f"/{script_url()}", [path.stem for path in modules]])
    counts = [path.read_text(encoding="utf-8").count("\nexport ") for path in modules]
    assert [len(names) for names in exports] == counts


def test_a_script_that_is_cut_off_is_fetched_again(browser, server):
    attempts = []

    def cut_off_at_first(route):
        attempts.append(route.request.url)
        return route.abort() if len(attempts) < 3 else route.continue_()

    with browser.new_context(base_url=server.url) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.message))
        page.route("**/player/*", cut_off_at_first)
        open_app(page)
        press(page, "Next")
        expect_frame(page, 1)
    assert (len(attempts), errors) == (3, [])


def test_streamlit_s_files_come_whole_with_or_without_gzip(server):
    path = next(STREAMLIT.glob("static/css/index.*.css"))
    url = f"{server.url}/static/css/{path.name}"
    with urllib.request.urlopen(url) as plain:
        assert plain.read() == path.read_bytes()
    with urllib.request.urlopen(urllib.request.Request(url, headers={"Accept-Encoding": "gzip"})) as packed:
        assert gzip.decompress(packed.read()) == path.read_bytes()
        assert "immutable" in packed.headers["Cache-Control"]
    with pytest.raises(urllib.error.HTTPError, match="404"):
        urllib.request.urlopen(f"{server.url}/static/js/older.js")
