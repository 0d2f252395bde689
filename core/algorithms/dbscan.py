"""DBSCAN: clusters are dense regions, and what lies in none is noise. Nothing here makes an n × n array.

Source: M. Ester, H.-P. Kriegel, J. Sander and X. Xu, "A density-based algorithm for discovering clusters in
large spatial databases with noise", Proceedings of KDD-96.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Context, Decimal
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from .dataset import Floats, Ints
from .distances import Distances
from .ties import just_above

NOISE = -1
LEAST_CORE_SHARE = 0.75  # of the objects, at a suggested ε
STEADY = 1.5  # clusters are steady if ε can grow by this factor and leave as many
TWO_DIGITS = Context(prec=2)


@dataclass(frozen=True, eq=False)
class DensityRun:
    eps: float
    minpts: int
    counts: Ints  # the size of each object's neighbourhood
    assignment: Ints  # each object's cluster, from 0 in order of first core point, or NOISE
    joins: list[tuple[int, int]]  # in order: a core point and the object that it brings in, or a seed twice
    contested: dict[int, list[int]]  # for a cluster, the border points that it reaches after an earlier one

    @property
    def k(self) -> int:
        return int(self.assignment.max()) + 1

    @property
    def is_core(self) -> NDArray[np.bool_]:
        return self.counts >= self.minpts


def neighbourhood(distances: Distances, index: int, eps: float) -> Ints:
    """The objects at ε or nearer, with the object itself.

    >>> neighbourhood(Distances(3, np.array([1.0, 5.0, 4.0])), 1, eps=1).tolist()
    [0, 1]
    """
    return np.flatnonzero(distances.row(index) <= just_above(eps))


def neighbour_counts(distances: Distances, eps: float) -> Ints:
    """The size of every `neighbourhood`. Each pair is looked at once, and counts for both.

    >>> neighbour_counts(Distances(3, np.array([1.0, 5.0, 4.0])), eps=4).tolist()
    [2, 3, 2]
    """
    counts = np.ones(distances.count, dtype=np.intp)
    for index in range(distances.count):
        is_near = distances.onwards(index) <= just_above(eps)
        counts[index] += np.count_nonzero(is_near)
        counts[index + 1 :] += is_near
    return counts


def dbscan(distances: Distances, eps: float, minpts: int) -> DensityRun:
    """Each core point that has no cluster yet starts one, which spreads through its core points.

    A border point that two clusters reach stays in the first.

    >>> from .distances import measure
    >>> dbscan(measure(np.array([[0.0], [1], [2], [9]]), "euclidean"), eps=1, minpts=3).assignment.tolist()
    [0, 0, 0, -1]
    """
    counts = neighbour_counts(distances, eps)
    is_core = counts >= minpts
    assignment = np.full(distances.count, NOISE)
    joins, contested, cluster = [], {}, 0
    for seed in np.flatnonzero(is_core).tolist():
        if assignment[seed] != NOISE:
            continue
        assignment[seed] = cluster
        joins.append((seed, seed))
        queue, taken = [seed], set()
        for core in queue:
            near = neighbourhood(distances, core, eps)
            new = near[assignment[near] == NOISE]
            assignment[new] = cluster
            joins += [(core, index) for index in new.tolist()]
            queue += new[is_core[new]].tolist()
            taken.update(near[assignment[near] != cluster].tolist())
        if taken:
            contested[cluster] = sorted(taken)
        cluster += 1
    return DensityRun(eps, minpts, counts, assignment, joins, contested)


def k_distances(distances: Distances, minpts: int) -> Floats:
    """For each object, the least ε that makes it a core point: the distance to neighbour number MinPts − 1.

    >>> k_distances(Distances(3, np.array([1.0, 5.0, 4.0])), minpts=2).tolist()
    [1.0, 1.0, 4.0]
    """
    rows = map(distances.row, range(distances.count))
    return np.array([np.partition(row, minpts - 1)[minpts - 1] for row in rows])


def usual_minpts(count: int) -> int:
    """The paper's 4, or less for few objects: on a thin curve, a neighbourhood holds only 3.

    >>> [usual_minpts(count) for count in (2, 5, 6, 50, 51)]
    [2, 2, 3, 3, 4]
    """
    if count <= 5:
        return 2
    return 3 if count <= 50 else 4


def next_round(value: float) -> float:
    """The next number of two significant digits, so that no object stands exactly on the level.

    >>> next_round(1.414), next_round(3.0), next_round(0.0995)
    (1.5, 3.1, 0.1)
    """
    return float(TWO_DIGITS.next_plus(Context(prec=12).create_decimal(value)))


def joining_levels(distances: Distances, core_levels: Floats) -> Floats:
    """Each ε at which two groups of core points become one, in rising order.

    Two objects link once both are core points and neighbours. Prim's algorithm finds the links that join.

    >>> joining_levels(Distances(3, np.array([1.0, 5.0, 4.0])), np.array([2.0, 1.0, 4.0])).tolist()
    [2.0, 4.0]
    """
    outside = np.arange(1, distances.count)
    nearest = np.full(len(outside), np.inf)
    newest, levels = 0, []
    while len(outside):
        both_core = np.maximum(core_levels[newest], core_levels[outside])
        nearest = np.minimum(nearest, np.maximum(distances.between(newest, outside), both_core))
        place = nearest.argmin()
        newest = outside[place]
        levels.append(nearest[place])
        outside, nearest = np.delete(outside, place), np.delete(nearest, place)
    return np.sort(levels)


def suggested_eps(distances: Distances, minpts: int) -> float:
    """A round ε from the first steady range with two clusters or more, or else from the widest such range.

    The knee of the k-distance plot alone would often break a long cluster, or join two thin ones.

    >>> suggested_eps(Distances(3, np.array([1.0, 5.0, 4.0])), minpts=2)
    2.6
    """
    core_levels = k_distances(distances, max(minpts, 2))  # with MinPts = 1 they would all be 0
    if not core_levels.any():
        # Every object has enough copies of itself, and any ε below the least distance keeps those apart.
        apart = distances.condensed[distances.condensed > 0]
        return next_round(apart.min() / 2) if len(apart) else 1.0
    joins = joining_levels(distances, core_levels)
    least = float(np.quantile(core_levels[core_levels > 0], LEAST_CORE_SHARE))

    def cluster_count(eps: float) -> int:
        reach = just_above(eps)
        return int(np.count_nonzero(core_levels <= reach) - np.count_nonzero(joins <= reach))

    candidates = _round_numbers(next_round(least), joins[-1])
    ranges = [list(same) for count, same in groupby(candidates, cluster_count) if count > 1]
    if not ranges:
        return next_round(least)
    best = max(ranges, key=lambda same: min(same[-1] / same[0], STEADY))
    return max(eps for eps in best if eps <= best[0] * STEADY)  # the wider, the less is left as noise


def _round_numbers(first: float, end: float) -> Iterator[float]:
    number = Decimal(str(first))
    while float(number) < end:
        yield float(number)
        number = TWO_DIGITS.next_plus(number)
