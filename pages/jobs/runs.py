"""A run that a visitor has chosen, and its lesson for the player."""

import gc
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from core.course.lesson import Lesson, build
from core.course.source import Source
from core.course.topics.topic import Scene
from core.frames.columns import Listing
from core.methods import solve
from core.methods.solution import Solution
from core.player.packing import pack, pack_opening
from core.settings.items import Items
from core.settings.records import Settings
from pages.jobs.result_tabs import schedule_page
from pages.pool.in_worker import report_progress
from pages.pool.job import key_of

Made = TypeVar("Made")
NUMBERS_AN_OBJECT = 50  # so many numbers of a wide table cost about as much as one more object
KEPT_BYTES = 100_000_000


class ChosenRun(NamedTuple):
    source: Source
    settings: Settings

    @property
    def items(self) -> Items:
        return Items(self.source.dataset, self.settings)

    @property
    def size(self) -> float:
        """In objects. It decides the lane, and the order in its queue."""
        return max(len(self.items.labels), self.source.dataset.values.size / NUMBERS_AN_OBJECT)

    def solution(self) -> Solution[Any]:
        """Only in a worker, which keeps its latest ones for the results tabs."""
        key = key_of((self.source.dataset, self.settings))
        if key not in _solutions:
            _make_room(_bytes_of(self.items))
            _solutions[key] = solve(self.source.dataset, self.settings)
        return _solutions[key]

    def lesson(self) -> Lesson:
        return build(self.solution(), self.source.title, self.source.example)


def _bytes_of(items: Items) -> int:
    """An upper estimate: the distances, a row for each merge, and the data with their scaled copies.

    A run that is larger than the cache counts as filling it, and so is kept alone. A small one counts as
    more than it is, since it is soon made again and not worth keeping by the thousand.
    """
    count = len(items.labels)
    estimate = 12 * count**2 + 2000 * count + 3 * items.dataset.values.nbytes
    return min(max(estimate, KEPT_BYTES // 40), KEPT_BYTES)


_solutions: LRUCache[str, Solution[Any]] = LRUCache(KEPT_BYTES, lambda solution: _bytes_of(solution.items))


def _make_room(needed: int) -> None:
    """Before the new run is made, so that two large ones are never in memory at once."""
    while _solutions.currsize + needed > KEPT_BYTES:
        _solutions.popitem()
    if needed > KEPT_BYTES / 10:
        gc.collect()


def on_solution(run: ChosenRun, function: Callable[..., Made], *arguments: object) -> Made:
    return function(run.solution(), *arguments)


class PackedLesson(NamedTuple):
    packed: str
    frame_count: int
    has_tree: bool
    schedule: Listing  # its first page, which is shown with every lesson
    schedule_length: int


def packed_lesson(run: ChosenRun) -> PackedLesson:
    solution = run.solution()
    report_progress(1 / 3)
    lesson = run.lesson()
    report_progress(2 / 3)
    has_tree = lesson.dendrogram is not None
    return PackedLesson(
        pack(lesson), lesson.frame_count, has_tree, schedule_page(solution, 0), solution.schedule_length
    )


def packed_opening(run: ChosenRun) -> str:
    return pack_opening(build(run.solution(), run.source.title, run.source.example, only_opening=True))


def frame_of_scene(run: ChosenRun, scene: Scene) -> int:
    return scene.frame_in(run.lesson().frames)
