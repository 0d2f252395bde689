"""The example notebook, run in a kernel, and its players stepped on one page with no network."""

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect
from pptx import Presentation

from benchmarks.harness import ROOT
from core import lesson
from tests.browsing import expect_frame, press, switch_method


@pytest.fixture
def show(offline_page):
    """Puts outputs on one page, below a cell's editor, and gives the page and its players."""
    page = offline_page
    page.set_viewport_size({"width": 1000, "height": 768})

    def shown(outputs):
        page.set_content("<textarea></textarea><main></main>")
        page.locator("main").evaluate("(main, html) => { main.innerHTML = html }", "".join(outputs))
        players = [frame.content_frame for frame in page.locator("iframe").all()]
        for player in players:
            expect_frame(player, 0)
        return page, players

    return shown


def test_the_example_runs_and_its_two_players_keep_to_themselves(show, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.read(ROOT / "docs" / "example.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": str(tmp_path)}}).execute()
    assert len(Presentation(tmp_path / "marks.pptx").slides) == 16  # 12 frames, and four slides around them

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    page, (first, second) = show(output.data.get("text/html", "") for output in outputs)
    press(second, "Next")
    page.keyboard.press("ArrowRight")
    expect_frame(second, 2)
    page.locator("textarea").press_sequentially("a b")
    page.keyboard.press("ArrowRight")
    expect(page.locator("textarea")).to_have_value("a b")
    expect_frame(first, 0)
    expect_frame(second, 2)
    switch_method(second, "Median linkage")
    expect(second.locator(".ds[data-frame='2'] h2")).to_contain_text("Median linkage")


@pytest.mark.parametrize("width", [400, 1000, 1800])
def test_the_frame_is_as_tall_as_the_player(show, width):
    page, _players = show([lesson("four-points")._repr_html_()])
    page.set_viewport_size({"width": width, "height": 768})
    page.wait_for_function("""() => {
        const inner = document.querySelector("iframe").contentWindow;
        const { bottom } = inner.document.querySelector("[data-frame]").getBoundingClientRect();
        return bottom <= inner.innerHeight && inner.innerHeight < bottom + 10;
    }""")


def test_a_title_and_a_column_stay_text(show):
    markup = '"></iframe><img src=x onerror=alert(1)>'
    rows = {markup: list("abc"), "x": [1, 2, 4]}
    page, (player,) = show([lesson(pd.DataFrame(rows), title=markup)._repr_html_()])
    expect(page.locator("main")).to_contain_text(f"labelled by {markup}")
    expect(player.get_by_text(markup).first).to_be_visible()
    assert page.locator("img").count() == player.locator("img").count() == 0
