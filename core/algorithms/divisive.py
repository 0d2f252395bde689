"""Divisive clustering: split the cluster with the largest diameter, repeat.

The two methods differ only in how they part a cluster. No distance is ever recomputed.

Source of DIANA and the divisive coefficient: L. Kaufman and P. J. Rousseeuw, "Finding Groups in Data"
(1990), chapter 6. Its splinter group is that of P. Macnaughton-Smith and others, Nature 202 (1964).
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .dataset import Floats, Ints
from .diameters import Diameters
from .distances import Distances
from .group_sums import GroupSums
from .ties import TOLERANCE, just_above
from .tree import Tree


def divide(distances: Distances, parting: Parting) -> Division:
    """Split the widest cluster in two, until every object is alone. A split's height is that diameter.

    Args:
        distances: Between the objects.
        parting: `by_poles`, or `by_splinter` for DIANA.

    >>> from .distances import measure
    >>> run = divide(measure(np.array([[1.0], [2.0], [5.0], [7.0]]), "euclidean"), by_poles)
    >>> run.splits[0].poles, run.tree.partition(2).tolist(), run.tree.heights.tolist()
    ((0, 3), [0, 0, 1, 1], [1.0, 2.0, 6.0])
    """
    cells = distances.square()
    clusters, sums = Diameters(cells), GroupSums(cells)
    clusters.add(np.arange(distances.count))
    splits, parts = [], []
    for _split in range(distances.count - 1):
        members, poles = clusters.pop_widest()
        leaves, moves = parting(cells, members, poles, sums)
        stayers, leavers = members[~leaves], members[leaves]
        clusters.add(stayers)
        clusters.add(leavers)
        splits.append(Split(poles, moves))
        parts.append((int(stayers[0]), int(leavers[0])))
    heights = np.array([cells[split.poles] for split in reversed(splits)])
    return Division(Tree.from_members(parts[::-1], heights), splits)


def by_poles(cells: Floats, members: Ints, poles: tuple[int, int], sums: GroupSums | None = None) -> Parted:
    """Part a cluster: each member joins the nearer pole, the first on a tie.

    Args:
        cells: The square matrix of all objects.
        members: The cluster's objects.
        poles: Its two farthest members.
        sums: Only for DIANA.

    >>> cells = np.array([[0.0, 1, 5], [1, 0, 4], [5, 4, 0]])
    >>> leaves, _moves = by_poles(cells, np.arange(3), (0, 2))
    >>> leaves.tolist()
    [False, False, True]
    """
    first, second = poles
    leaves = just_above(cells[second, members]) < cells[first, members]
    leaves[members == second] = True
    return leaves, []


def by_splinter(
    cells: Floats, members: Ints, poles: tuple[int, int], sums: GroupSums | None = None
) -> Parted:
    """Part a cluster as DIANA does: the most remote member leaves, then whoever is nearer the leavers.

    It takes the arguments of `by_poles`, but has no use for the poles.

    >>> cells = np.array([[0.0, 1, 5], [1, 0, 4], [5, 4, 0]])
    >>> leaves, moves = by_splinter(cells, np.arange(3), (0, 2))
    >>> leaves.tolist(), [move.mover for move in moves]
    ([False, False, True], [2, None])
    """
    splinter = Splinter(cells, members, sums)
    moves = []
    while len(splinter.staying) > 1:
        move = splinter.look()
        moves.append(move)
        if move.mover is None:
            break
        splinter.take(move.mover)
    return splinter.leaves, moves


class Splinter:
    """One of DIANA's splits under way. The caller chooses who moves, so a student can settle a tie.

    Args:
        cells: The square matrix of all objects.
        members: The cluster's objects, in rising order.
        sums: As earlier splits left them, which saves adding them up again.

    >>> splinter = Splinter(np.array([[0.0, 1, 2], [1, 0, 1], [2, 1, 0]]), np.arange(3))
    >>> splinter.look().best.tolist()  # the two ends tie
    [0, 2]
    >>> splinter.take(2)
    >>> splinter.staying.tolist(), splinter.look().gains.tolist(), splinter.look().mover
    ([0, 1], [-1.0, 0.0], None)
    """

    def __init__(self, cells: Floats, members: Ints, sums: GroupSums | None = None) -> None:
        self.staying = members  # the objects still in the main group
        self.leaves = np.zeros(len(members), dtype=bool)  # for each member, whether it has left
        self._cells = cells
        self._members = members
        self._to_stayers = sums or GroupSums(cells)
        self._to_leavers = np.zeros(len(members))  # of those who stay

    def look(self) -> Move:
        """The mean distances of those who stay, at least two, and who moves by the book."""
        leavers = len(self._members) - len(self.staying)
        to_rest = self._to_stayers.of(self.staying) / (len(self.staying) - 1)
        to_splinter = self._to_leavers / leavers if leavers else None
        best = _best_placed(to_rest, to_splinter)
        return Move(to_rest, to_splinter, self.staying.item(best[0]) if len(best) else None)

    def take(self, member: int) -> None:
        """Move an object from the main group to the splinter group."""
        self.leaves[self._members.searchsorted(member)] = True
        stays = self.staying != member
        self.staying = self.staying[stays]
        self._to_leavers = self._to_leavers[stays] + self._cells[member].take(self.staying)
        self._to_stayers.remove(member, self.staying)


def _best_placed(to_rest: Floats, to_splinter: Floats | None) -> Ints:
    gains = to_rest if to_splinter is None else to_rest - to_splinter
    largest, noise = gains.max(), TOLERANCE * to_rest.max()
    if to_splinter is not None and largest <= noise:
        return np.empty(0, dtype=np.intp)
    return (gains >= largest - noise).nonzero()[0]


def divisive_coefficient(tree: Tree) -> float:
    """The mean over the objects of 1 − (diameter of its last cluster) / (diameter of all).

    >>> divisive_coefficient(Tree([(0, 1), (2, 3), (4, 5)], np.array([1.0, 2.0, 6.0])))
    0.75
    """
    whole = tree.heights[-1]
    if whole == 0:
        return 0.0
    is_object = np.ravel(tree.children) < tree.count
    last_diameters = np.repeat(tree.heights, 2)[is_object]
    return float(1 - last_diameters.mean() / whole)


@dataclass(frozen=True, eq=False)
class Move:
    """One look at the objects still in DIANA's main group, in order."""

    to_rest: Floats  # a: each one's mean distance to the others of the main group
    to_splinter: Floats | None  # b: and to the splinter group, once there is one
    mover: int | None  # the first of the best placed; None ends the split

    @property
    def noise(self) -> float:
        """Gains that differ by no more than this are tied."""
        return float(TOLERANCE * self.to_rest.max())

    @property
    def gains(self) -> Floats:
        """a − b, with rounding noise set to 0. Before there is a splinter group, just a."""
        if self.to_splinter is None:
            return self.to_rest
        gains = self.to_rest - self.to_splinter
        return np.where(np.abs(gains) <= self.noise, 0.0, gains)

    @property
    def best(self) -> Ints:
        """The positions, among those who stay, that tie for the move. Empty when nobody moves."""
        return _best_placed(self.to_rest, self.to_splinter)


@dataclass(frozen=True, eq=False)
class Split:
    poles: tuple[int, int]  # the two farthest objects; their distance is the diameter
    moves: list[Move]  # DIANA only


@dataclass(frozen=True, eq=False)
class Division:
    tree: Tree
    splits: list[Split]  # from the root down: split s parts node 2n − 2 − s


Parted = tuple[NDArray[np.bool_], list[Move]]  # which members leave, and the moves that decided it
Parting = Callable[[Floats, Ints, tuple[int, int], GroupSums], Parted]

PARTINGS: dict[str, Parting] = {"farthest-pair": by_poles, "diana": by_splinter}
