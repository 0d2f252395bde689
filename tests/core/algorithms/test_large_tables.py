"""The shortcuts for large tables give what the definitions give."""

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from core.algorithms.distances import measure
from core.algorithms.divisive import by_splinter, divide


@pytest.mark.parametrize("p", [1.5, 2.3, 2.5, 3, 4, 7.5, 9])
@pytest.mark.parametrize("is_weighted", [False, True])
def test_minkowski_agrees_with_scipy(p, is_weighted):
    random = np.random.default_rng(1)
    points = random.normal(size=(90, 700))  # several blocks
    points[40] = points[3]
    weights = random.random(700) if is_weighted else None
    expected = pdist(points, "minkowski", p=p, w=weights)
    np.testing.assert_allclose(measure(points, "minkowski", p, weights).condensed, expected, rtol=1e-13)


@pytest.mark.parametrize("unit", [1e-140, 1e-104, 1e140])
@pytest.mark.parametrize("p", [3, 2.5, 50])
def test_no_power_overflows_or_vanishes(unit, p):
    points = np.random.default_rng(2).normal(size=(60, 40))
    found = measure(unit * points, "minkowski", p).condensed
    np.testing.assert_allclose(found, unit * pdist(points, "minkowski", p=p), rtol=1e-12)


@pytest.mark.parametrize("growth", [1.0, 1.3, 3.0])
def test_sums_that_diana_carries_over_equal_fresh_ones(growth):
    """Where objects leave from the far end, each takes most of the others' sums with it."""
    points = np.random.default_rng(3).normal(size=(120, 2)) * growth ** np.arange(120)[:, None]
    distances = measure(points, "euclidean")
    run, cells = divide(distances, by_splinter), distances.square()
    for number, split in enumerate(run.splits):
        staying = np.sort(run.tree.members(2 * len(points) - 2 - number))
        for move in split.moves:
            means = cells[np.ix_(staying, staying)].sum(axis=1) / (len(staying) - 1)
            np.testing.assert_allclose(move.to_rest, means, rtol=1e-11)
            staying = staying[staying != move.mover]
