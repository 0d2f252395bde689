"""Making files: each export of each example with libraries loaded, and a set of exercises."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import ROOT
from benchmarks.report import Row, best_ms, points
from core.algorithms.dataset import Dataset
from core.course.examples import EXAMPLES
from core.course.lesson import build
from core.exports.formats import FORMATS, export, formats_for
from core.methods import solve
from core.methods.rules import resolve


def slowest() -> Iterator[Row]:
    """For each format, the example that takes longest."""
    lessons = {
        name: build(solve(example.dataset, resolve({}, example.dataset, example.presets)), example=example)
        for name, example in EXAMPLES.items()
    }
    data = Dataset(tuple(map(str, range(1, 1001))), ("a", "b", "c", "d"), points(1000, 4))
    large = build(solve(data, resolve({"method": "average"}, data)))
    for ending, wanted in FORMATS.items():
        elapsed, name = max(
            (best_ms(partial(export, lesson, ending), 2), name)
            for name, lesson in lessons.items()
            if wanted in formats_for(lesson.dendrogram is not None)
        )
        what = f"export as `.{ending}`: the slowest example ({name}); 1,000 objects"
        yield Row(what, f"{elapsed:.0f} ms; {best_ms(partial(export, large, ending), 1):.0f} ms")


def exercises() -> Iterator[Row]:
    for objects, method in ((6, "average"), (12, "ward"), (12, "kmeans-macqueen")):
        with tempfile.TemporaryDirectory() as folder:
            options = f"exercises --count 30 --objects {objects} --method {method} --seed 7".split()
            command = [sys.executable, str(ROOT / "cli"), *options, "-o", folder]
            elapsed = best_ms(partial(subprocess.run, command, check=True, capture_output=True), 1)
        yield Row(f"`exercises`, 30 variants of {objects} objects, {method}", f"{elapsed / 1000:.1f} s")
