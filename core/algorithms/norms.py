"""The length of a vector of gaps, for any power p. SciPy's own powers overflow or vanish for a large p."""

import math

import numpy as np

from .dataset import Floats

FEW = 1000  # gaps; up to here the plain way is as quick
BLOCK = 30_000  # gaps at a time, which stay in the processor's cache
MOST_MULTIPLIED = 8  # a higher power is quicker by logarithms
LEAST_SUM = 1e-280  # below this, some powers may have vanished


def norms(gaps: Floats, p: float, weights: Floats | None = None) -> Floats:
    """(Σ w·|Δ|^p)^(1/p) of each row. In units of its largest gap, no power overflows or vanishes.

    >>> norms(np.array([[3.0, -4.0]]), p=2).tolist()
    [5.0]
    """
    gaps = np.abs(gaps if weights is None else gaps * weights ** (1 / p))
    unit = np.maximum(gaps.max(axis=1), np.finfo(float).tiny)
    gaps /= unit[:, None]
    gaps **= p
    return unit * gaps.sum(axis=1) ** (1 / p)


def distances_to(place: Floats, points: Floats, p: float, weights: Floats | None = None) -> Floats:
    """The `norms` of `points − place`. A large table does without units, except in rows that need them.

    >>> distances_to(np.array([1.0, 1.0]), np.array([[4.0, 5.0], [1.0, 3.0]]), p=2).tolist()
    [5.0, 2.0]
    """
    if points.size <= FEW:
        return norms(points - place, p, weights)
    sums = np.empty(len(points))
    rows = min(max(BLOCK // points.shape[1], 1), len(points))
    places = np.tile(place, (rows, 1))  # arrays of one shape subtract sooner
    with np.errstate(over="ignore"):
        for start in range(0, len(points), rows):
            block = points[start : start + rows]
            gaps = block - places[: len(block)]
            if weights is not None:
                gaps *= weights ** (1 / p)
            sums[start : start + rows] = _sums_of_powers(np.abs(gaps, out=gaps), p)
    distances = sums ** (1 / p)
    if len(doubtful := np.flatnonzero((sums < LEAST_SUM) | np.isinf(sums))):
        distances[doubtful] = norms(points[doubtful] - place, p, weights)
    return distances


def _sums_of_powers(gaps: Floats, p: float) -> Floats:
    """Whole and half powers come from multiplying."""
    if p % 0.5 or not 1 < p <= MOST_MULTIPLIED:
        return np.vecdot(gaps ** (p - 1), gaps)
    product = np.sqrt(gaps) if p % 1 else gaps
    for _factor in range(math.ceil(p) - 2):
        product = product * gaps
    return np.vecdot(product, gaps)
