"""What a partitioning method needs to know: how far an object is from a centre, and where a centre goes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from .dataset import Floats, Ints
from .norms import distances_to
from .ties import first_least
from .wide_table import WideTable, is_wide

UNASSIGNED = -1
EVERY_OBJECT = slice(None)

Centres = NDArray[Any]  # one a cluster: a row of coordinates or, for a medoid, an object's index


@dataclass(frozen=True, eq=False)
class State:
    assignment: Ints
    centres: Centres
    masses: Ints  # how many objects each centre averages; MacQueen's form counts every visit

    @property
    def is_partition(self) -> bool:
        """Whether every object has a cluster."""
        return bool((self.assignment != UNASSIGNED).all())

    @property
    def empty_clusters(self) -> list[int]:
        return np.setdiff1d(np.arange(len(self.centres)), self.assignment).tolist()

    def equals(self, other: State) -> bool:
        return (
            np.array_equal(self.centres, other.centres)
            and np.array_equal(self.assignment, other.assignment)
            and np.array_equal(self.masses, other.masses)
        )

    def copy(self) -> State:
        return State(self.assignment.copy(), self.centres.copy(), self.masses.copy())


class Space(ABC):
    """The objects, with a distance and a kind of centre."""

    @property
    @abstractmethod
    def count(self) -> int:
        """Of the objects."""

    @abstractmethod
    def at(self, objects: Ints) -> Centres:
        """Centres that stand on these objects."""

    @abstractmethod
    def squares(self, centres: Centres, objects: Ints | slice = EVERY_OBJECT) -> Floats:
        """Squared distances, objects × centres."""

    @abstractmethod
    def centre_of(self, members: Ints, old: Any = None) -> Any:
        """Where a cluster's centre goes from its `old` place, if it had one."""

    def nearest(self, centres: Centres, squares: Floats) -> Ints:
        """Each object's cluster, given its `squares` to the `centres`."""
        return first_least(squares)

    def to_own_centre(self, state: State) -> Floats:
        """Each object's distance, in a partition."""
        return np.sqrt(self.squares(state.centres)[np.arange(self.count), state.assignment])

    def cost(self, state: State) -> float:
        """What the method tries to make small: the distances to the centres, added up."""
        return float(self.to_own_centre(state).sum())

    def state_of(self, assignment: Ints, k: int, old: Centres | None = None) -> State:
        """A partition, with each cluster's centre. A cluster without members keeps its `old` one."""
        centres = []
        for cluster in range(k):
            members, place = np.flatnonzero(assignment == cluster), None if old is None else old[cluster]
            centres.append(self.centre_of(members, place) if len(members) else place)
        return State(assignment, np.array(centres), np.bincount(assignment, minlength=k))

    def placed_at(self, centres: Centres) -> State:
        """Centres of weight 1, before any object has a cluster."""
        return State(np.full(self.count, UNASSIGNED), centres, np.ones(len(centres), dtype=np.intp))

    def seeded_at(self, seeds: Ints) -> State:
        """Centres at these objects. The other objects have no cluster yet."""
        state = self.placed_at(self.at(seeds))
        state.assignment[seeds] = np.arange(len(seeds))
        return state


@dataclass(frozen=True, eq=False)
class PointSpace(Space):
    """The objects are the rows of `points`, and a distance is (Σ w·|Δ|^p)^(1/p)."""

    points: Floats
    weights: Floats | None = None
    p: float = 2.0

    @property
    def count(self) -> int:
        return len(self.points)

    def at(self, objects: Ints) -> Centres:
        return self.points[objects]

    def squares(self, centres: Centres, objects: Ints | slice = EVERY_OBJECT) -> Floats:
        return self.squares_between(self.points[objects], centres)

    def squares_between(self, places: Floats, centres: Floats) -> Floats:
        """Squared distances from any places, places × centres."""
        if self.p == 2:
            return cdist(places, centres, "sqeuclidean", w=self.weights)
        if self.p in (1, np.inf):
            return cdist(places, centres, "cityblock" if self.p == 1 else "chebyshev", w=self.weights) ** 2
        return (
            np.column_stack([distances_to(centre, places, self.p, self.weights) for centre in centres]) ** 2
        )


class MeanSpace(PointSpace):
    """For k-means: a centre is its cluster's mean."""

    @cached_property
    def wide(self) -> WideTable | None:
        """A quicker way to the same numbers, where there is one."""
        return WideTable(self.points, self.weights) if self.p == 2 and is_wide(self.points) else None

    def squares(self, centres: Centres, objects: Ints | slice = EVERY_OBJECT) -> Floats:
        if self.wide and objects is EVERY_OBJECT:
            return self.wide.squares_to(centres)
        return super().squares(centres, objects)

    def centre_of(self, members: Ints, old: Any = None) -> Floats:
        mean = self.wide.mean_of(members) if self.wide else None
        return mean_of(self.points[members]) if mean is None else mean

    def cost(self, state: State) -> float:
        """The SSE. It is Euclidean, whichever distance assigns the objects."""
        if self.wide:
            return float((self.to_own_centre(state) ** 2).sum())
        gaps = self.points - state.centres[state.assignment]
        return float((gaps**2 * (1 if self.weights is None else self.weights)).sum())


def mean_of(points: Floats) -> Floats:
    """The rows' mean. It is taken about the first, so that the mean of equal values is exactly that value.

    >>> mean_of(np.array([[0.1], [0.1], [0.1]])).tolist()
    [0.1]
    """
    return points[0] + (points - points[0]).mean(axis=0)
