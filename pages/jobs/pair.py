"""Two lessons for one player, with the verdict on them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from core.course.comparison.alignment import align, position_of
from core.course.comparison.sides import distinction, on_side_b
from core.course.comparison.verdict import verdict
from core.course.lesson import Lesson
from core.exports.figures import Figures
from core.exports.pair_slides import pair_figures
from core.language import InputError, _
from core.methods.solution import Solution
from core.methods.verdict import Verdict
from core.player.packing import pack_show
from pages.jobs.runs import ChosenRun


def solution_of_b(run: ChosenRun) -> Solution[Any]:
    try:
        return run.solution()
    except InputError as error:
        raise on_side_b(error) from None


def packed_pair(a: ChosenRun, b: ChosenRun) -> tuple[Verdict, str]:
    found = verdict(a.solution(), solution_of_b(b))
    return found, _packed(a.lesson(), b.lesson(), found.link)


def figures_of_pair(a: ChosenRun, b: ChosenRun, sentences: Sequence[str], position: int) -> Figures:
    first, second = _headed(a.lesson(), b.lesson())
    return pair_figures(first, second, sentences, position)


def _headed(a: Lesson, b: Lesson) -> list[Lesson]:
    return [
        replace(a, subtitle=_("Side A: {settings}", settings=distinction(a.solution, b.solution))),
        replace(b, subtitle=_("Side B: {settings}", settings=distinction(b.solution, a.solution))),
    ]


def _packed(a: Lesson, b: Lesson, link: int | None) -> str:
    positions = align(a.frames, b.frames)
    jumps = []
    if link is not None:
        jumps.append((_("Jump to the first difference"), position_of(positions, a.frames, b.frames, link)))
    shared = [part for part in a.solution.heading_parts()[1:] if part in b.solution.heading_parts()]
    titles = [" | ".join(dict.fromkeys([a.frames[i].title, b.frames[j].title])) for i, j in positions]
    return pack_show(
        _headed(a, b),
        title=a.title,
        subtitle=" · ".join(shared),
        positions=positions,
        titles=titles,
        jumps=jumps,
    )
