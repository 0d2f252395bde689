"""Squared Euclidean distances in a table of many variables, from |x − y|² = |x|² + |y|² − 2 x·y.

Matrix products are several times quicker than gaps. But the subtraction loses digits where x and y are
close, so those pairs are measured again by their gaps. Every result is then good to about 12 digits.
"""

import numpy as np
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist

from .dataset import Floats, Ints

LEAST_VARIABLES, LEAST_NUMBERS = 50, 300_000
CLOSE = 1e-3  # of |x|² + |y|²
BLOCK = 256  # rows of the distance matrix in memory at once


def is_wide(points: Floats) -> bool:
    return points.shape[1] >= LEAST_VARIABLES and points.size >= LEAST_NUMBERS


class WideTable:
    """Objects × variables, with a weight for each variable.

    >>> table = WideTable(np.array([[0.0, 0.0], [3.0, 4.0], [3.0, 2.0]]))
    >>> table.squares_to(np.array([[3.0, 0.0]])).tolist(), table.all_squares().tolist()
    ([[9.0], [16.0], [4.0]], [25.0, 13.0, 4.0])
    """

    def __init__(self, points: Floats, weights: Floats | None = None) -> None:
        self._points, self._weights = points, weights
        # In the middle, few pairs are close. As one of the values, it keeps whole numbers whole.
        self._origin = np.quantile(points[:: max(len(points) // 100, 1)], 0.5, axis=0, method="lower")
        self._vectors = points - self._origin
        self._lengths = self._squared_lengths(self._vectors)

    def _weighted(self, vectors: Floats) -> Floats:
        return vectors if self._weights is None else vectors * self._weights

    @np.errstate(over="ignore")
    def _squared_lengths(self, vectors: Floats) -> Floats:
        return np.vecdot(self._weighted(vectors), vectors)

    @np.errstate(over="ignore", invalid="ignore")  # what overflows is measured again too
    def squares_to(self, places: Floats, first: int = 0) -> Floats:
        """Objects × places, for the objects from `first` on."""
        vectors = places - self._origin
        lengths = self._squared_lengths(vectors)[:, None] + self._lengths[first:]
        squares = lengths - 2 * self._weighted(vectors) @ self._vectors[first:].T
        is_close = ~(squares > CLOSE * lengths)
        for place in np.flatnonzero(is_close.any(axis=1)):
            close = self._points[first:][is_close[place]]
            squares[place, is_close[place]] = cdist(places[[place]], close, "sqeuclidean", w=self._weights)[0]
        return squares.T

    def all_squares(self) -> Floats:
        """Between every two objects, in SciPy's condensed order."""
        count = len(self._points)
        condensed, filled = np.empty(count * (count - 1) // 2), 0
        for start in range(0, count, BLOCK):
            for row, squares in enumerate(self.squares_to(self._points[start : start + BLOCK], start).T):
                to_later = squares[row + 1 :]
                condensed[filled : filled + len(to_later)] = to_later
                filled += len(to_later)
        return condensed

    def mean_of(self, members: Ints) -> Floats | None:
        """Without a copy of their rows. None if it is close to the first, since they may all be equal."""
        chosen = csr_array((np.ones(len(members)), members, [0, len(members)]), (1, len(self._points)))
        mean = (chosen @ self._vectors)[0] / len(members)
        is_apart = self._squared_lengths(mean - self._vectors[members[0]]) > CLOSE * self._lengths[members[0]]
        return self._origin + mean if is_apart else None
