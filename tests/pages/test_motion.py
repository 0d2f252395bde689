"""A step moves from its first refresh, yields to the next key, and leaves what a jump would."""

from itertools import pairwise

import pytest

from tests.pages.bare_player import open_player

# Presses keys, then runs the refreshes by hand, 16 ms apart, and reads `look` after each.
FILM = """([keys, look]) => {
  const read = new Function(`return ${look}`);
  const real = [window.requestAnimationFrame, window.cancelAnimationFrame];
  const waiting = new Map();
  let requests = 0;
  window.requestAnimationFrame = callback => waiting.set(++requests, callback) && requests;
  window.cancelAnimationFrame = request => waiting.delete(request);
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent('keydown', {key}));
  const frame = Number(document.querySelector('.ds').dataset.frame);
  const looks = [];
  for (let now = 0; document.querySelector('.ds-moving') && now < 2000; now += 16) {
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
    looks.push(read());
  }
  [window.requestAnimationFrame, window.cancelAnimationFrame] = real;
  return {frame, looks};
}"""
BRANCH = "document.querySelector('.ds-growing')?.getBBox().height"
OUTLINE = "document.querySelector('.ds-hull-edge').getBBox().width"
FOLDING_ROWS = """(tops => Math.max(...tops) - Math.min(...tops))(
  [...document.querySelectorAll('.ds-ghosts :is([data-text="2"], [data-text="3"])')]
    .filter(cell => cell.offsetLeft < cell.closest(".ds-fit").offsetWidth / 4)
    .map(cell => cell.getBoundingClientRect().top))"""
CENTROID = "document.querySelector('.ds-centre').getBBox().x"


def film(page, look="0", keys=("ArrowRight",)):
    return page.evaluate(FILM, [keys, look])


def steadily_grows(values):
    return all(later > earlier for earlier, later in pairwise(values))


@pytest.mark.parametrize(
    ("query", "look", "sign"),
    [
        ("frame=1", BRANCH, 1),
        ("frame=1", OUTLINE, 1),
        ("frame=1", FOLDING_ROWS, -1),
        ("example=kmeans-six&frame=1", CENTROID, -1),
    ],
    ids=["the branch rises", "the outlines join", "two rows fold", "a centroid glides"],
)
def test_a_step_moves_at_every_refresh_for_about_300_ms(page, query, look, sign):
    open_player(page, query)
    seen = film(page, look)
    assert seen["frame"] == 2
    assert 250 < 16 * len(seen["looks"]) < 400
    assert steadily_grows([sign * value for value in seen["looks"][:10]])


def test_the_branch_has_begun_to_rise_at_the_first_refresh(page):
    open_player(page, "frame=1")
    assert film(page, BRANCH)["looks"][0] > 0


def test_a_jump_and_reduced_motion_have_none(page, new_page):
    open_player(page, "frame=1")
    assert film(page, keys=["End"]) == {"frame": 7, "looks": []}
    calm = new_page(reduced_motion="reduce")
    open_player(calm, "frame=1")
    assert film(calm) == {"frame": 2, "looks": []}


def test_motion_yields_to_the_next_key_and_leaves_no_trace(page):
    drawn = """() => [...document.querySelectorAll('.ds-over, .ds-points .ds-plot, .ds-matrix .ds-fit')]
      .map(node => node.innerHTML.replaceAll(' style=""', ''))"""
    open_player(page, "frame=1")
    assert film(page, keys=["ArrowRight"] * 3)["frame"] == 4
    stepped = page.evaluate(drawn)
    open_player(page, "frame=4")
    assert stepped == page.evaluate(drawn)
