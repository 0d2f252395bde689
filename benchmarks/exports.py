"""Making files: each format of each example, the largest files, and sets of exercises."""

from collections.abc import Iterator
from functools import partial

from benchmarks.report import Row, best_ms, faster, points
from core.algorithms.dataset import Dataset
from core.course.examples import EXAMPLES
from core.course.exercises import ExerciseSet, SharedTables, recipe_in, variants
from core.course.homework.assignment import SheetOptions, generated
from core.course.lesson import Lesson, build
from core.exports.exercise_set import exercise_files
from core.exports.formats import FORMATS, export, formats_for
from core.methods import METHODS, solve
from core.methods.rules import resolve

STUDENTS = 30


def _lesson(count: int, width: int) -> Lesson:
    labels, variables = tuple(map(str, range(1, count + 1))), tuple(f"v{one}" for one in range(width))
    data = Dataset(labels, variables, points(count, width))
    return build(solve(data, resolve({"method": "average"}, data)))


def slowest() -> Iterator[Row]:
    """For each format, the example that takes longest."""
    lessons = {
        name: build(solve(example.dataset, resolve({}, example.dataset, example.presets)), example=example)
        for name, example in EXAMPLES.items()
    }
    large = _lesson(1000, 4)
    for ending, wanted in FORMATS.items():
        elapsed, name = max(
            (best_ms(partial(export, lesson, ending), 2), name)
            for name, lesson in lessons.items()
            if wanted in formats_for(lesson.dendrogram is not None)
        )
        what = f"export as `.{ending}`: the slowest example ({name}); 1,000 objects"
        yield Row(what, f"{elapsed:.0f} ms; {best_ms(partial(export, large, ending), 1):.0f} ms")
    yield from _largest()


def _largest() -> Iterator[Row]:
    cases = {
        "a deck of 5,000 objects, key frames": (5000, 4, "pptx", None),
        "a deck of 500 objects, all 1,000 frames": (500, 4, "pptx", range(1000)),
        "a GIF of 5,000 objects, 300 frames": (5000, 4, "gif", range(300)),
        "a workbook of 5,000 × 1,000": (5000, 1000, "xlsx", None),
    }
    for what, (count, width, ending, frames) in cases.items():
        elapsed = best_ms(partial(export, _lesson(count, width), ending, frames), 1)
        yield Row(what, f"{elapsed / 1000:.1f} s")


def _set_of_files(recipe: ExerciseSet) -> None:
    exercise_files(generated(recipe, STUDENTS, SheetOptions()))


def _class_opens(recipe: ExerciseSet) -> None:
    """One worker of the app serves them all in turn."""
    shared = SharedTables(recipe)
    for variant in range(1, STUDENTS + 1):
        shared.first(variant)


def exercises() -> Iterator[Row]:
    for objects in ("6", "12"):
        recipes = {
            method: recipe_in({"set": "7", "objects": objects, "method": method}) for method in METHODS
        }
        times = {method: best_ms(partial(_set_of_files, recipe), 1) for method, recipe in recipes.items()}
        method = max(times, key=times.__getitem__)
        what = f"{STUDENTS} variants of {objects} objects with their files, the slowest method ({method})"
        yield Row(what, f"{times[method] / 1000:.1f} s")
    hardest = recipe_in({"set": "7", "objects": "12", "method": "diana"})  # most of its draws have a near-tie
    yield faster(
        f"{STUDENTS} students open their own variants, beside finding the set once",
        best_ms(partial(_class_opens, hardest), 2),
        best_ms(lambda: list(variants(hardest, STUDENTS)), 2),
    )
