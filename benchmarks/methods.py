"""Every method and distance, by the path that the command and `dendrostep.lesson` share."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.metrics import silhouette_samples

from benchmarks import peers
from benchmarks.harness import ROOT
from benchmarks.peers import typical_ms
from benchmarks.report import Row, as_csv, best_ms, faster, points
from core.algorithms.dataset import Floats
from core.api.opened import OpenedSource
from core.api.opening import open_source
from core.course.lesson import build
from core.methods import METHODS
from core.methods.divisive.family import MOST_FOR_DIANA
from core.methods.partitioning.medoids.family import MOST_OBJECTS as MOST_FOR_MEDOIDS
from core.methods.partitioning.scores import LARGE, STARTS, STARTS_WHEN_LARGE
from core.player.packing import pack
from core.reading.limits import MOST_NUMBERS, MOST_OBJECTS
from core.settings.measures import MEASURES

LIMITS = {"diana": MOST_FOR_DIANA, "kmedoids": MOST_FOR_MEDOIDS, "pam": MOST_FOR_MEDOIDS}


def methods() -> Iterator[Row]:
    yield from _command()
    for method in METHODS:
        for count in (10, 1000, LIMITS.get(method, MOST_OBJECTS)):
            yield from _method(method, points(count, 5))
    yield from _method("kmeans-batch", points(MOST_OBJECTS, MOST_NUMBERS // MOST_OBJECTS))
    for count in (10, 1000, MOST_OBJECTS):
        yield from _distances(count)
    yield from _hard_cases()


def _solved(values: Floats, **settings: object) -> OpenedSource:
    return open_source(values, {name: str(value) for name, value in settings.items()}, {})


def _beside(what: str, ours: float, peer: peers.Timing | None) -> Row:
    if peer is None:
        return Row(what, f"{ours:.1f} ms")
    name, theirs = peer
    ratio = faster(what, ours, theirs).ratio
    return Row(f"{what}, beside {name}", f"{ours:.1f} ms", f"{theirs:.1f} ms", ratio)


def _shape(values: Floats) -> str:
    return "{:,} × {:,}".format(*values.shape)


def _method(method: str, values: Floats) -> Iterator[Row]:
    """The result, and then what is made from it, each as a multiple of the result's time."""
    settings: dict[str, object] = {"method": method}
    if method != "dbscan":
        settings["k"] = 3 if len(values) < 100 else 8
    solution = _solved(values, **settings).solution
    name = f"`{method}`, {_shape(values)}"
    result = typical_ms(partial(_solved, values, **settings))
    yield _beside(name, result, peers.clustering(solution))

    frames, scores = typical_ms(lambda: pack(build(solution))), typical_ms(solution.scores)
    yield Row(
        f"{name}: all frames; choosing k, beside the result",
        f"{frames:.0f} ms; {scores:.0f} ms",
        f"{result:.1f} ms",
        f"{frames / result:.1f}×; {scores / result:.1f}× as long",
    )
    if method == "kmeans-batch":
        starts = STARTS if len(values) <= LARGE else STARTS_WHEN_LARGE
        yield _beside(f"{name}: choosing k", scores, peers.choosing_k(values, starts))
        ours = typical_ms(lambda: _solved(values, **settings).silhouettes) - result
        theirs = typical_ms(partial(silhouette_samples, values, solution.clusters))
        yield _beside(f"{name}: silhouettes", ours, ("scikit-learn", theirs))


def _distances(count: int) -> Iterator[Row]:
    """With single linkage, which adds least to their time."""
    amounts = np.abs(points(count, 8))
    for metric, measure in MEASURES.items():
        values = (amounts > 0.7).astype(float) if measure.compares_values else amounts
        power = {"p": 3.0} if metric == "minkowski" else {}
        ours = typical_ms(partial(_solved, values, method="single", metric=metric, **power))
        yield _beside(f"`{metric}`, {_shape(values)}", ours, peers.single_linkage(values, metric, **power))


def _hard_cases() -> Iterator[Row]:
    wide = points(2500, 100)
    manhattan = best_ms(partial(_solved, wide, metric="manhattan"), 3)
    for p in (3, 2.5):
        ours = best_ms(partial(_solved, wide, metric="minkowski", p=p), 3)
        yield _beside(f"`minkowski`, p = {p}, {_shape(wide)}", ours, ("Manhattan", manhattan))
    for method in ("average", "centroid", "diana"):
        count = LIMITS.get(method, MOST_OBJECTS)
        usual = typical_ms(partial(_solved, points(count, 3), method=method))
        shapes = {
            "equal": np.ones((count, 3)),
            "tied": np.round(points(count, 3)),
            "chained": np.arange(count, dtype=float)[:, None] ** 2,
        }
        for shape, values in shapes.items():
            ours = typical_ms(partial(_solved, values, method=method))
            yield _beside(f"`{method}`, {count:,} {shape} objects", ours, ("random ones", usual))


def _command() -> Iterator[Row]:
    """From start to end. Both sides have their bytecode, as they do once installed."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}

        def python(*arguments: object) -> float:
            command = [sys.executable, *map(str, arguments)]
            return best_ms(
                partial(subprocess.run, command, env=environment, check=True, capture_output=True), 4
            )

        for count in (10, 1000, MOST_OBJECTS):
            path = Path(folder, "data.csv")
            path.write_bytes(as_csv(points(count, 5)))
            ours, bare = python(ROOT / "cli", "solve", path, "--json"), python("-c", peers.SCIPY_SCRIPT, path)
            yield faster(f"`solve --json`, {count:,} objects, beside a two-line SciPy script", ours, bare)
