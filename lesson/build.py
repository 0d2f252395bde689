"""A solution as a lesson: all its frames, and what their plots are drawn from."""

from dataclasses import dataclass, field

import numpy as np

from core.agglomerative import Agglomeration
from core.dataset import Floats
from core.kmeans import KMeans
from language import _, speaking
from lesson.ending import all_cuts
from lesson.examples import Example
from lesson.frames import MOST_IN_FULL, Cut, Frame, Note
from lesson.kmeans_frames import KMeansLesson
from lesson.merges import MergeLesson
from lesson.misprints import add_misprints
from lesson.naming import Names, height_title
from lesson.numbers import Digits
from lesson.pictures import Dendrogram, Scatter, dendrogram, heat_map, scatter
from lesson.remarks import describe, opening_notes
from lesson.solution import Solution
from lesson.splits import SplitLesson


@dataclass(frozen=True, eq=False)
class Lesson:
    """In the language of `solution.settings.lang`. k-means has no dendrogram, cuts or heat map."""

    solution: Solution
    title: str
    subtitle: str
    frames: list[Frame]
    names: Names
    digits: Digits  # of the tables, where a frame needs no more
    scatter: Scatter
    dendrogram: Dendrogram | None = None
    cuts: list[Cut] = field(default_factory=list)
    heat: list[list[int]] = field(default_factory=list)  # only where the matrix is too large to show
    places: Floats | None = None  # every place of a k-means centre, in all the variables


def build(solution: Solution, title: str = "", example: Example | None = None) -> Lesson:
    with speaking(solution.settings.lang):
        title = title or (_(example.title) if example else _("Your data"))
        lesson = _lesson(solution, title)
        lesson.frames[0].notes += [Note("info", note) for note in opening_notes(solution)]
        if example:
            add_misprints(lesson.frames, example, solution.settings)
    return lesson


def _lesson(solution: Solution, title: str) -> Lesson:
    run, items, subtitle = solution.run, solution.items, describe(solution)
    if isinstance(run, KMeans):
        moves = KMeansLesson(solution, run)
        frames = list(moves.frames())
        places, digits = np.array(moves.places), moves.tables.precision.digits
        points = scatter(items, places, moves.trail)
        return Lesson(solution, title, subtitle, frames, moves.names, digits, points, places=places)
    steps = MergeLesson(solution, run) if isinstance(run, Agglomeration) else SplitLesson(solution, run)
    tree = solution.tree
    return Lesson(
        solution,
        title,
        subtitle,
        list(steps.frames()),
        steps.names,
        steps.precision.digits,
        scatter(items),
        dendrogram(tree, height_title(solution.settings), solution.settings.cut),
        all_cuts(solution, steps.names),
        heat_map(items.distances, tree) if tree.count > MOST_IN_FULL else [],
    )
