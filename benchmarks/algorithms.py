"""`core` beside SciPy's average linkage, which records no steps; and the command, start to end."""

import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import linkage

from benchmarks.harness import ROOT
from benchmarks.report import Row, as_csv, faster, points
from core.agglomerative import agglomerate
from core.dataset import Floats
from core.distances import measure
from core.linkages import LINKAGES


def _best_ms(work: Callable[[], object], repeat: int) -> float:
    return 1000 * min(timeit.repeat(work, number=1, repeat=repeat))


def _recorded_run(values: Floats, method: str) -> None:
    agglomerate(measure(values, "euclidean"), LINKAGES[method], LINKAGES[method].geometric)


def core() -> Iterator[Row]:
    for count, repeat in ((1000, 7), (5000, 2)):
        shapes = {
            "2 variables": points(count),
            "tied": np.round(points(count, 3)),
            "chained": np.arange(count, dtype=float)[:, None] ** 2,
            "50 variables": points(count, 50),
        }
        for shape, values in shapes.items():
            times = {method: _best_ms(partial(_recorded_run, values, method), repeat) for method in LINKAGES}
            slowest = max(times, key=times.__getitem__)
            scipy = _best_ms(partial(linkage, values, "average"), repeat)
            yield faster(
                f"`core`, {count:,} objects, {shape}, slowest linkage ({slowest})", times[slowest], scipy
            )


def command() -> Iterator[Row]:
    script = (
        "import sys, numpy; from scipy.cluster.hierarchy import linkage; "
        "print(linkage(numpy.loadtxt(sys.argv[1], delimiter=',', skiprows=1)).tolist())"
    )
    with tempfile.TemporaryDirectory() as folder:
        for count in (8, 1000, 5000):
            path = Path(folder, "data.csv")
            path.write_bytes(as_csv(points(count, 5)))
            ours, bare = (
                _best_ms(
                    partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True), 3
                )
                for arguments in (
                    [str(ROOT / "cli.py"), "solve", str(path), "--json"],
                    ["-c", script, str(path)],
                )
            )
            yield faster(f"`solve --json`, {count:,} objects, beside a two-line SciPy script", ours, bare)
