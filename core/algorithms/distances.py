"""Distances and similarities between the rows of a table."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial.distance import pdist, squareform

from .dataset import Floats, Ints
from .norms import distances_to
from .problems import Cause, Unanswerable
from .ties import without_offsets
from .wide_table import WideTable, is_wide

POWERS = {"euclidean": 2.0, "manhattan": 1.0, "chebyshev": np.inf}

# Distances get squared, so they must stay within the root of floating point's range.
SMALLEST, LARGEST = 1e-152, 1e152
NOISE = 1e-14


def measure(points: Floats, metric: str, p: float = 2.0, weights: Floats | None = None) -> Distances:
    """The Minkowski family: (Σ w·|Δ|^p)^(1/p) between every two rows.

    Args:
        points: Objects × variables.
        metric: One of `POWERS`, or "minkowski".
        p: The power, for "minkowski".
        weights: One a variable, unless p is ∞.

    >>> measure(np.array([[0.0, 0.0], [3.0, 4.0], [3.0, 0.0]]), "euclidean").square().tolist()
    [[0.0, 5.0, 3.0], [5.0, 0.0, 4.0], [3.0, 4.0, 0.0]]
    """
    check_range(points)
    power = p if metric == "minkowski" else POWERS[metric]
    return _checked(len(points), _minkowski(without_offsets(points), power, weights))


@dataclass(frozen=True, eq=False)
class Distances:
    """The upper triangle, row after row, as SciPy keeps it: half the memory of the square."""

    count: int
    condensed: Floats

    @cached_property
    def _row_offsets(self) -> Ints:
        rows = np.arange(self.count)
        return rows * (2 * self.count - rows - 3) // 2 - 1

    def between(self, a: Ints | int, b: Ints | int) -> Floats:
        """d(a, b), for single objects or arrays of them that broadcast."""
        position = self._row_offsets[np.minimum(a, b)] + np.maximum(a, b)
        return np.where(a == b, 0.0, self.condensed[position])

    def onwards(self, a: int) -> Floats:
        """From one object to those after it. It is a view, not a copy."""
        start = self._row_offsets[a]
        return self.condensed[start + a + 1 : start + self.count]

    def row(self, a: int) -> Floats:
        """From one object to all. It is much quicker than `between`."""
        return np.concatenate([self.condensed[self._row_offsets[:a] + a], [0.0], self.onwards(a)])

    def rows(self, objects: Ints) -> Floats:
        return np.array([self.row(a) for a in objects.tolist()])

    def square(self) -> Floats:
        """A new n × n matrix."""
        return squareform(self.condensed, checks=False)


def from_square(matrix: Floats) -> Distances:
    """The distances in a symmetric matrix.

    >>> from_square(np.array([[0.0, 1, 5], [1, 0, 4], [5, 4, 0]])).condensed.tolist()
    [1.0, 5.0, 4.0]
    """
    return _checked(len(matrix), squareform(matrix, checks=False))


def check_range(points: Floats) -> None:
    """Refuse points whose squared gaps would overflow or vanish.

    >>> check_range(np.array([[0.0], [1e200]]))  # doctest: +IGNORE_EXCEPTION_DETAIL
    Traceback (most recent call last):
    Unanswerable: OUT_OF_RANGE
    """
    if np.abs(points).max() > LARGEST or 0 < np.ptp(points, axis=0).max() < SMALLEST:
        raise Unanswerable(Cause.OUT_OF_RANGE)


def _checked(count: int, condensed: Floats) -> Distances:
    largest = condensed.max()
    if not (largest == 0 or SMALLEST <= largest <= LARGEST):
        raise Unanswerable(Cause.OUT_OF_RANGE)
    return Distances(count, condensed)


def weighted(points: Floats, weights: Floats | None, p: float = 2.0) -> Floats:
    """Points whose plain distances are the weighted ones: w·|Δ|^p = |w^(1/p)·Δ|^p.

    >>> weighted(np.array([[0.0, 0.0], [1.0, 1.0]]), np.array([4.0, 9.0])).tolist()
    [[0.0, 0.0], [2.0, 3.0]]
    """
    with np.errstate(over="ignore"):  # `check_range` refuses what overflows
        return points if weights is None else (points - points[0]) * weights ** (1 / p)


def _minkowski(points: Floats, p: float, weights: Floats | None) -> Floats:
    check_range(weighted(points, weights, p))
    if p == 2 and is_wide(points):
        squares = WideTable(points, weights).all_squares()
        return np.sqrt(squares, out=squares)
    if p in POWERS.values():
        return pdist(points, {1: "cityblock", 2: "euclidean", np.inf: "chebyshev"}[p], w=weights)
    count = len(points)
    condensed = np.empty(count * (count - 1) // 2)
    start = 0
    for row in range(count - 1):
        to_later = distances_to(points[row], points[row + 1 :], p, weights)
        condensed[start : start + len(to_later)] = to_later
        start += len(to_later)
    return condensed


def mahalanobis(points: Floats) -> Distances:
    """√(Δᵀ S⁻¹ Δ) between every two rows."""
    check_range(points)
    return _checked(len(points), _minkowski(whitened(without_offsets(points)), 2, None))


def covariance(points: Floats) -> Floats:
    """The variables' covariance matrix S, with n − 1.

    >>> covariance(np.array([[1.0], [3.0], [5.0]])).tolist()
    [[4.0]]
    """
    return np.atleast_2d(np.cov(points, rowvar=False))


def whitened(points: Floats) -> Floats:
    """Points whose Euclidean distances are the Mahalanobis ones, √(Δᵀ S⁻¹ Δ).

    >>> np.abs(whitened(np.array([[1.0], [3.0], [5.0]]))).round(6).tolist()
    [[1.0], [0.0], [1.0]]
    """
    count, width = points.shape
    extent = np.ptp(points, axis=0)
    if (extent == 0).any():
        raise Unanswerable(Cause.CONSTANT_VARIABLE, *np.flatnonzero(extent == 0).tolist())
    if count <= width:
        raise Unanswerable(Cause.TOO_FEW_FOR_COVARIANCE, count, width)
    if extent.min() < SMALLEST:
        raise Unanswerable(Cause.OUT_OF_RANGE)
    centred = (points - points.mean(axis=0)) / extent
    _scores, spreads, axes = np.linalg.svd(centred, full_matrices=False)
    if spreads[-1] < 1e-7 * spreads[0]:
        raise Unanswerable(Cause.DEPENDENT_VARIABLES, *np.flatnonzero(np.abs(axes[-1]) > 1e-6).tolist())
    # Unlike a matrix product, einsum rounds every row alike, so equal objects stay exactly equal.
    return np.einsum("ij,kj->ik", centred, axes / spreads[:, None]) * np.sqrt(count - 1)


def cosine(points: Floats) -> Distances:
    """1 − s, where s is the cosine of the angle between two rows.

    >>> cosine(np.array([[3.0, 0.0], [0.0, 4.0]])).condensed.tolist()
    [1.0]
    """
    check_range(points)
    return _checked(len(points), _one_minus_cosines(directions(points, "cosine")))


def correlation(points: Floats) -> Distances:
    """1 − r. Pearson's r is the cosine once each row's own mean is subtracted."""
    check_range(points)
    return _checked(len(points), _one_minus_cosines(directions(points, "correlation")))


def absolute_correlation(points: Floats) -> Distances:
    """1 − |r|."""
    gaps = correlation(points).condensed
    gaps[gaps > 2 - NOISE] = 0.0
    np.subtract(2, gaps, out=gaps, where=gaps > 1)
    return Distances(len(points), gaps)


def directions(points: Floats, metric: str) -> Floats:
    """Rows of length 1, whose dot products are the cosines or, for "correlation", Pearson's r.

    >>> directions(np.array([[3.0, 4.0]]), "cosine").tolist()
    [[0.6, 0.8]]
    """
    if metric == "correlation":
        if len(flat := np.flatnonzero(np.ptp(points, axis=1) <= NOISE * np.abs(points).max(axis=1))):
            raise Unanswerable(Cause.FLAT_ROW, *flat.tolist())
        points = points - points.mean(axis=1, keepdims=True)
    if len(blank := np.flatnonzero(~points.any(axis=1))):
        raise Unanswerable(Cause.ZERO_ROW, *blank.tolist())
    points = points / np.abs(points).max(axis=1, keepdims=True)
    return points / np.linalg.norm(points, axis=1, keepdims=True)


def _one_minus_cosines(rows: Floats) -> Floats:
    """Between rows of length 1, 1 − s = d²/2, which keeps its digits when s is near 1."""
    gaps = WideTable(rows).all_squares() if is_wide(rows) else pdist(rows, "sqeuclidean")
    gaps /= 2
    # Rows in proportion are tied at 0, whatever the rounding.
    gaps[gaps < 1e-19] = 0.0
    return gaps
