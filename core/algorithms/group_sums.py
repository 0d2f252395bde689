"""Each object's total distance to its own group, without adding up every row after every move."""

import numpy as np

from .dataset import Floats, Ints

LEAST_LEFT = 0.01  # of a sum; subtraction down to less has cost its last digits


class GroupSums:
    """For groups that only lose members, apart from new ones that are made of those who left.

    Args:
        cells: The square matrix of all objects.

    >>> sums = GroupSums(np.array([[0.0, 1, 5], [1, 0, 4], [5, 4, 0]]))
    >>> sums.of(np.array([0, 1, 2])).tolist()
    [6.0, 5.0, 9.0]
    >>> sums.remove(2, staying=np.array([0, 1]))
    >>> sums.of(np.array([0, 1])).tolist()
    [1.0, 1.0]
    """

    def __init__(self, cells: Floats) -> None:
        self._cells = cells
        self._sums = np.zeros(len(cells))
        self._floors = np.full(len(cells), np.inf)  # a sum below its floor is added up again

    def of(self, group: Ints) -> Floats:
        if len(stale := group[self._sums[group] < self._floors[group]]):
            self._sums[stale] = self._cells[stale[:, None], group].sum(axis=1)
            self._floors[stale] = LEAST_LEFT * self._sums[stale]
        return self._sums[group]

    def remove(self, member: int, staying: Ints) -> None:
        self._sums[staying] -= self._cells[member].take(staying)
        self._floors[member] = np.inf
