"""A step draws only what has changed, and must leave the picture that drawing it all would."""

import pytest
from playwright.sync_api import expect

from tests.browsing import expect_frame, open_app, wait_for_player

RUNS = [
    "example=iris&frame=200",
    "example=eight-points&method=diana&k=3",
    "example=moons&frame=4",
    "example=kmeans-six",
]
PICTURES = """() => [...document.querySelectorAll('.ds-points .ds-plot, .ds-explanation')]
  .map(node => node.innerHTML.replaceAll(' style=""', ''))"""
TRACES = """() => [...document.querySelectorAll('.ds-graph .scatterlayer path')]
  .filter(node => node.getBBox().width + node.getBBox().height)
  .map(node => [node.getAttribute('d'), node.getAttribute('transform'), node.style.fill, node.style.stroke]
    .join()).sort()"""
# Each row's top by its name, with the refreshes held back so that the motion stands at its start.
ROWS_BEFORE_AND_AFTER = """() => {
  const rows = () => [...document.querySelectorAll('.ds-matrix tbody tr:not([data-role=old])')];
  const tops = () => Object.fromEntries(
    rows().map(row => [row.cells[0].textContent, row.getBoundingClientRect().top]));
  const press = key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key}));
  const real = window.requestAnimationFrame;
  const before = tops();
  window.requestAnimationFrame = () => 0;
  press('ArrowRight');
  window.requestAnimationFrame = real;
  return [before, tops(), document.querySelector('.ds-matrix tbody tr').offsetHeight];
}"""


@pytest.mark.parametrize("query", RUNS)
def test_steps_leave_what_a_fresh_page_and_a_full_redraw_show(page, query):
    player = open_app(page, query)
    first = int(player.get_attribute("data-frame"))
    for key in ["ArrowRight"] * 4 + ["ArrowLeft"]:
        page.keyboard.press(key)
    expect_frame(page, first + 3)
    expect(page.locator(".ds-moving")).to_have_count(0)
    page.wait_for_url(f"**frame={first + 3}*")
    stepped = page.evaluate(PICTURES), page.evaluate(TRACES)
    page.evaluate("Plotly.redraw(document.querySelector('.ds-graph')).then(() => null)")
    assert page.evaluate(TRACES) == stepped[1] != []
    page.reload()
    wait_for_player(page)
    assert (page.evaluate(PICTURES), page.evaluate(TRACES)) == stepped


def test_in_a_long_run_each_row_starts_from_where_it_was(page):
    open_app(page, "example=iris&frame=199")
    before, after, height = page.evaluate(ROWS_BEFORE_AND_AFTER)
    kept = before.keys() & after.keys()
    assert len(kept) > 3
    for name in kept:
        assert after[name] == pytest.approx(before[name], abs=height / 5)
