"""The built-in datasets, each with its book's settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.distance import squareform

from ..algorithms.categories import coded
from ..algorithms.dataset import Dataset
from ..language import N_, InputError, _, current
from ..settings.start import Chosen
from .shapes import moons, rings


@dataclass(frozen=True, eq=False)
class Example:
    """The texts are untranslated; pass them through `_`."""

    title: str
    teaches: str
    source: str
    load: Callable[[], Dataset]
    presets: Mapping[str, Mapping[str, Any]]  # by method, the example's own first
    tries: Sequence[tuple[str, Mapping[str, str]]] = field(default=())  # a label, and settings to give

    _loaded: dict[str, Dataset] = field(default_factory=dict, init=False)

    @property
    def dataset(self) -> Dataset:
        """Once a language, since some examples name everyday things."""
        if current() not in self._loaded:
            self._loaded[current()] = self.load()
        return self._loaded[current()]

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process is sent only its id."""
        return find_example, (next(name for name, example in EXAMPLES.items() if example is self),)


def _numbered(count: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(1, count + 1))


def _columns(labels: Sequence[str] | None = None, /, **columns: Sequence[float]) -> Callable[[], Dataset]:
    values = np.array(list(columns.values()), dtype=float).T
    return lambda: Dataset(tuple(labels or _numbered(len(values))), tuple(columns), values)


def _everyday(variables: Sequence[str], rows: Mapping[str, Sequence[float]]) -> Dataset:
    """A table whose names are translated."""
    values = np.array(list(rows.values()), float)
    return Dataset(tuple(map(_, rows)), tuple(map(_, variables)), values, messages=(*rows, *variables))


def _foods() -> Dataset:
    foods = {
        N_("Apple"): (10, 0),
        N_("Grapes"): (16, 0),
        N_("Cheddar"): (1, 33),
        N_("Brie"): (0, 28),
        N_("Chocolate"): (52, 30),
        N_("Cookies"): (38, 24),
    }
    return _everyday((N_("sugar"), N_("fat")), foods)


def _printed_matrix() -> Dataset:
    rows = (
        [0.49, 1.20, 0.99, 2.08, 1.28, 1.07, 0.48],
        [1.53, 0.74, 1.66, 1.49, 1.40, 0.97],
        [1.39, 2.54, 0.39, 0.13, 0.98],
        [1.20, 1.17, 1.29, 1.35],
        [2.25, 2.45, 2.50],
        [1.50, 1.49],
        [1.57],
    )
    return Dataset(_numbered(8), (), squareform(np.concatenate(rows)), "distances")


def _animals() -> Dataset:
    traits = (N_("flies"), N_("swims"), N_("lays eggs"), N_("feathers"), N_("fur"), N_("gives milk"))
    animals = {
        N_("Duck"): (1, 1, 1, 1, 0, 0),
        N_("Penguin"): (0, 1, 1, 1, 0, 0),
        N_("Bat"): (1, 0, 0, 0, 1, 1),
        N_("Otter"): (0, 1, 0, 0, 1, 1),
        N_("Trout"): (0, 1, 1, 0, 0, 0),
    }
    return _everyday(traits, animals)


def _taxa() -> Dataset:
    sequences = ("ACGTTAGCATCG", "ACGTTAGCGTCA", "ACATTGGCATTG", "TTGCCAACATCT", "TTGCCAATACCC")
    sites = {str(site): coded(letters) for site, letters in enumerate(zip(*sequences, strict=True), 1)}
    values = np.column_stack([places for places, _letters in sites.values()])
    categories = {site: letters for site, (_places, letters) in sites.items()}
    return Dataset(tuple("ABCDE"), tuple(sites), values, categories=categories)


@cache
def _iris() -> Dataset:
    """Anderson's measurements as Fisher (1936) printed them. Many copies have slips in rows 35 and 38."""
    table = np.loadtxt(Path(__file__).with_name("iris.csv"), dtype=str, delimiter=",")
    header, rows = table[0].tolist(), table[1:]
    values = rows[:, :-1].astype(float)
    return Dataset(_numbered(len(rows)), tuple(header[:-1]), values, classes=tuple(rows[:, -1].tolist()))


UKRAINIAN = N_("From a Ukrainian textbook chapter on cluster analysis.")
TUTORIAL = N_("From a Chinese tutorial on mathematical modelling.")
SLIDES = N_("From Chinese lecture slides on multivariate statistics.")
CLASSIC = N_("Numbers that many data mining courses use.")
OURS = N_("Made for this app.")
_ROCKS = {"scale": "minmax", "cut": 0.5, "decimals": 4}
_LINE = {"ties": "together", "names": "numbers"}

EXAMPLES = {
    "four-points": Example(
        N_("Four points"),
        N_("The whole idea in three merges: join the nearest neighbours."),
        UKRAINIAN,
        _columns(x1=[5, 6, 5, 10], x2=[10, 12, 13, 9]),
        {"single": {}},
    ),
    "foods": Example(
        N_("Six foods"),
        N_("Grams of sugar and fat in 100 g. Can the numbers alone find fruit, cheese and sweets?"),
        N_("Typical values, rounded for this app."),
        _foods,
        {"single": {"k": 3}},
    ),
    "eight-points": Example(
        N_("Eight points"),
        N_("Splitting from the top down, with weighted variables."),
        UKRAINIAN,
        _columns(
            x1=[0.98, 1.24, -1.12, 0.12, 0.39, -1.35, -0.91, 0.66],
            x2=[-0.35, 0.21, -0.76, 0.69, 2.11, -0.32, -0.69, -0.88],
        ),
        {"farthest-pair": {"weights": (0.3, 0.7)}},
        [(N_("Try without the weights"), {"weights": "none"})],
    ),
    "eight-points-printed": Example(
        N_("Eight points, as printed"),
        N_("A distance matrix as input, and how three misprints change the tree."),
        UKRAINIAN,
        _printed_matrix,
        {"farthest-pair": {}},
    ),
    "ward-five": Example(
        N_("Ward's five objects"),
        N_("Always make the merge that adds least to the sum of squared errors (SSE)."),
        UKRAINIAN,
        _columns(x1=[21, 18, 15, 13, 25], x2=[0.3, 0.8, 0.6, 0.7, 0.9]),
        {"ward": {"heights": "sse", "decimals": 3}},
    ),
    "rock-samples": Example(
        N_("Rock samples"),
        N_("Scale the variables first, and stop at a threshold."),
        TUTORIAL,
        _columns(
            Cu=[2.9909, 3.2044, 2.8392, 2.5315, 2.5897, 2.9600, 3.1184],
            W=[0.3111, 0.5348, 0.5696, 0.4528, 0.3010, 3.0480, 2.8395],
            Mo=[0.5324, 0.7718, 0.7614, 0.4893, 0.2735, 1.4997, 1.9850],
        ),
        {"single": _ROCKS},
        [
            (N_("Try complete linkage"), {"method": "complete"}),
            (N_("Cluster the variables"), {"cluster": "variables", "metric": "correlation", "cut": "none"}),
        ],
    ),
    "one-dimension": Example(
        N_("Six numbers on a line"),
        N_("Tied merges taken together, and clusters named G7, G8, …"),
        SLIDES,
        _columns(x=[1, 2, 5, 7, 9, 10]),
        {"single": _LINE, "centroid": {**_LINE, "heights": "squared"}},
        [(N_("Try centroid linkage"), {"method": "centroid"})],
    ),
    "kmeans-six": Example(
        N_("k-means on six points"),
        N_("Assign the objects, move the centroids, and repeat."),
        UKRAINIAN,
        _columns(X=[5, 6, 5, 10, 11, 10], Y=[10, 12, 13, 9, 9, 7]),
        {"kmeans-batch": {"k": 2, "start": (1, 1, 1, 1, 2, 2), "decimals": 3}},
        [(N_("Try MacQueen's form"), {"method": "kmeans-macqueen"})],
    ),
    "kmeans-abcd": Example(
        N_("k-means on A, B, C, D"),
        N_("Move one object at a time, and recompute at once."),
        N_(
            "From Chinese lecture slides whose table is lost; reconstructed from Johnson and "
            "Wichern's example."
        ),
        _columns("ABCD", x1=[5, -1, 1, -3], x2=[3, 1, -2, -2]),
        {"kmeans-transfer": {"k": 2, "start": (1, 1, 2, 2)}},
    ),
    "chaining": Example(
        N_("Chaining"),
        N_("Single linkage follows a bridge of points from one group into the other."),
        OURS,
        _columns(
            x=[0, 0.6, 1.2, 3, 5, 7.1, 9, 9.6, 10.3, 10], y=[1, 2.4, 1.3, 1.5, 1.7, 1.4, 1.6, 2.5, 1.2, 5.2]
        ),
        {"single": {"k": 2}},
        [(N_("Try complete linkage"), {"method": "complete"})],
    ),
    "inversion": Example(
        N_("An inversion"),
        N_("With centroids, a later merge can be lower than an earlier one."),
        OURS,
        _columns(x=[0, 2, 1], y=[0, 0, 1.8]),
        {"centroid": {}},
        [(N_("Try average linkage"), {"method": "average"})],
    ),
    "scaling": Example(
        N_("Scaling changes the answer"),
        N_("Without scaling, only income counts. With z-scores, young and old people form two clusters."),
        OURS,
        _columns("ABCDEF", age=[22, 25, 27, 58, 61, 65], income=[2100, 3400, 2700, 2200, 3550, 2950]),
        {"average": {"k": 2}},
        [(N_("Try z-scores"), {"scale": "zscore"})],
    ),
    "bad-start": Example(
        N_("A bad start for k-means"),
        N_("Two starting centroids in one group: k-means stops at a poor answer."),
        OURS,
        _columns(x=[1, 2, 8, 1, 9, 9, 13, 14, 14], y=[1, 3, 7, 2, 6, 8, 1, 3, 1]),
        {"kmeans-batch": {"k": 3}},
        [(N_("Try a k-means++ start"), {"start": "kmeans++"})],
    ),
    "kmeans-eight": Example(
        N_("k-means from chosen objects"),
        N_("The usual homework: start from A1, A4 and A7, and follow the centroids."),
        CLASSIC,
        _columns(
            [f"A{number}" for number in range(1, 9)], x=[2, 2, 8, 5, 7, 6, 1, 4], y=[10, 5, 4, 8, 5, 4, 2, 9]
        ),
        {"kmeans-batch": {"k": 3, "start": Chosen(("A1", "A4", "A7"))}},
        [(N_("Try k-medians"), {"method": "kmedians"})],
    ),
    "medoids-ten": Example(
        N_("Medoids of ten points"),
        N_("Represent each cluster by one of its objects, and swap them to lower the cost."),
        CLASSIC,
        _columns(x=[2, 3, 3, 4, 6, 6, 7, 7, 8, 7], y=[6, 4, 8, 7, 2, 4, 3, 4, 5, 6]),
        {"pam": {"metric": "manhattan", "k": 2}},
        [(N_("Start from 2 and 8"), {"start": "objects:2,8"})],
    ),
    "animals": Example(
        N_("Five animals"),
        N_("A table of 0 and 1. Does a trait that two animals both lack make them alike?"),
        OURS,
        _animals,
        {"average": {"metric": "jaccard"}},
        [
            (N_("Try simple matching"), {"metric": "matching"}),
            (N_("Show similarities"), {"heights": "similarity"}),
        ],
    ),
    "taxa": Example(
        N_("Five taxa"),
        N_("UPGMA on aligned DNA: count the sites that differ, and put each node at half the distance."),
        N_("The sequences were invented for this app."),
        _taxa,
        {"average": {"heights": "half"}},
        [(N_("Try WPGMA"), {"method": "weighted"})],
    ),
    "moons": Example(
        N_("Two moons"),
        N_("DBSCAN follows curved clusters, and leaves outliers as noise."),
        OURS,
        moons,
        {"dbscan": {"eps": 2.5, "minpts": 4, "k": 2}},
        [(N_("Try k-means"), {"method": "kmeans-batch"})],
    ),
    "rings": Example(
        N_("Two rings"),
        N_("One cluster inside another: both have the same centroid, but DBSCAN separates them."),
        OURS,
        rings,
        {"dbscan": {"eps": 2.5, "minpts": 4, "k": 2}},
        [(N_("Try k-means"), {"method": "kmeans-batch"})],
    ),
    "iris": Example(
        N_("Fisher's iris"),
        N_("150 flowers of three known species: do the clusters find them?"),
        N_("Measured by Edgar Anderson (1935) and published by R. A. Fisher (1936)."),
        _iris,
        {"ward": {"k": 3}},
        [(N_("Try k-means"), {"method": "kmeans-batch", "start": "kmeans++"})],
    ),
}
FIRST_EXAMPLE = "four-points"


def find_example(identity: str) -> Example:
    if identity not in EXAMPLES:
        raise InputError(
            _(
                "There is no example “{name}”. Choose one of: {choices}.",
                name=identity[:60],
                choices=", ".join(EXAMPLES),
            )
        )
    return EXAMPLES[identity]
