"""How long each export of each example takes, warm: `python -m benchmarks.exports`."""

from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.report import Row
from exports.formats import FORMATS, export, formats_for
from lesson.build import Lesson, build
from lesson.examples import EXAMPLES
from lesson.rules import resolve
from lesson.solution import solve


class Timing(NamedTuple):
    example: str
    frames: int
    seconds: dict[str, float]  # by ending, with the default frames


def rows(repeats: int = 3) -> list[Timing]:
    found = []
    for name, example in EXAMPLES.items():
        lesson = build(solve(example.dataset, resolve({}, example.dataset, example.presets)), example=example)
        seconds = {one.ending: _seconds(lesson, one.ending, repeats) for one in formats_for(lesson)}
        found.append(Timing(name, len(lesson.frames), seconds))
    return found


def slowest() -> list[Row]:
    """For each format, the example that takes longest."""
    timings, found = rows(), []
    for ending in FORMATS:
        seconds, example = max((one.seconds.get(ending, 0.0), one.example) for one in timings)
        found.append(Row(f"export as `.{ending}`, slowest example ({example})", f"{1000 * seconds:.0f} ms"))
    return found


def _seconds(lesson: Lesson, ending: str, repeats: int) -> float:
    times = []
    for _run in range(repeats + 1):
        start = perf_counter()
        export(lesson, ending)
        times.append(perf_counter() - start)
    return median(times[1:])  # the first run loads libraries and fonts


def main() -> None:
    print("| example | frames | " + " | ".join(FORMATS) + " |")
    print("|---|" + "--:|" * (len(FORMATS) + 1))
    for row in rows():
        cells = (f"{row.seconds[ending]:.2f}" if ending in row.seconds else "–" for ending in FORMATS)
        print(f"| {row.example} | {row.frames} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
