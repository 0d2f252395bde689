"""The frames that merges and splits share: the last one, and those that stand for many steps."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from ...algorithms.quality import largest_gap
from ...frames.frame import MOST_IN_FULL, Frame, Growth, Note
from ...language import _, ngettext, paragraph
from ...language.numbers import Digits, as_typed
from .cuts import gap_verdict
from .solution import MOST_STEPS, STEPS_NEAR_ROOT, Hierarchy

GROUPS = 10
ROWS_SHOWN = 8  # of a schedule that does not fit


def stop_note(solution: Hierarchy[Any], digits: Digits, midway: bool = False) -> Note:
    """For the first step that the cut leaves out, or for a frame of several that it stops `midway` in."""
    assert solution.k
    threshold = solution.settings.cut
    if threshold is None and midway:
        return Note("stop", _("For k = {k}, the run would stop part of the way through.", k=solution.k))
    if threshold is None:
        return Note("stop", _("For k = {k}, the run would stop before this step.", k=solution.k))
    height = solution.links.height_in(solution.links.rows_made(solution.k))
    shown = solution.height_digits(digits).telling_apart([(height, threshold)])(height).text
    fields = {"height": shown, "threshold": as_typed(threshold).text}
    if solution.direction.downwards:
        reason = _("The largest diameter, {height}, is not above the threshold {threshold}.", **fields)
    else:
        reason = _(solution.scale.words.past_threshold, **fields)
    stop = ngettext(
        "The run would stop here, with {n} cluster.",
        "The run would stop here, with {n} clusters.",
        solution.k,
    )
    return Note("stop", paragraph([reason, stop]))


def last_frame(solution: Hierarchy[Any], summary: str) -> Frame:
    """The result: the cut that the settings ask for or, without one, the cut in the largest gap."""
    total, threshold = solution.schedule_length, solution.settings.cut
    cut = solution.cut() or solution.suggested_cut()
    rows = range(total)
    if total >= MOST_IN_FULL:  # those nearest the root
        rows = rows[:ROWS_SHOWN] if solution.direction.downwards else rows[-ROWS_SHOWN:]
    frame = Frame("end", 0, _("Result"), summary, solution.links.table(rows, solution.height_precision))
    frame.growth = Growth(solution.tree.count - cut.k if cut else total, (0, total), cut=cut)
    if gap := largest_gap(solution.tree):
        frame.growth.gap = (gap.low, gap.high)
        verdict = gap_verdict(solution.tree, gap, solution.height_precision.digits, solution.scale)
        frame.notes.append(Note("gap", paragraph(verdict)))
    if cut and threshold is not None and solution.links.rows_made(cut.k) == total:
        value = as_typed(threshold).text
        if solution.direction.downwards:
            text = _("Every split is above the threshold {value}, so the run goes to the end.", value=value)
        else:
            text = _(solution.scale.words.within_threshold, value=value)
        frame.notes.append(Note("stop", text))
    return frame


def count_beside_steps(solution: Hierarchy[Any]) -> int:
    """The first frame, the last, and those of `many_steps`."""
    return 2 if len(solution.steps) <= MOST_STEPS else 2 + GROUPS


def many_steps(solution: Hierarchy[Any]) -> Iterator[Frame]:
    """A few frames for a long run's steps far from the root."""
    steps, total, downwards = solution.steps, solution.schedule_length, solution.direction.downwards
    if len(steps) <= MOST_STEPS:
        return
    first, last = (STEPS_NEAR_ROOT, len(steps)) if downwards else (0, len(steps) - STEPS_NEAR_ROOT)
    rows_before = np.cumsum([0, *map(len, steps)]).tolist()
    for start, stop in pairwise(np.linspace(first, last, GROUPS + 1).astype(int).tolist()):
        rows = range(rows_before[start], rows_before[stop])
        title = _("Steps {first}–{last} of {total}", first=start + 1, last=stop, total=len(steps))
        sentence = _(
            "These steps reach height {height}. In a run this long, only the {count} steps nearest the "
            "root are shown one by one.",
            height=solution.height_precision.digits(solution.links.height_in(rows[-1])).text,
            count=STEPS_NEAR_ROOT,
        )
        frame = Frame(
            "many", stop, title, sentence, solution.links.table(rows[-ROWS_SHOWN:], solution.height_precision)
        )
        if downwards:
            frame.growth = Growth(total - rows.stop, (total - rows.stop, total))
        else:
            frame.growth = Growth(rows.stop, (0, rows.stop))
        if solution.k and solution.links.rows_made(solution.k) in rows:
            frame.notes.append(stop_note(solution, solution.precision.digits, midway=True))
        yield frame
