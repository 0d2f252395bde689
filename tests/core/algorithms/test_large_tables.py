"""The shortcuts for large tables give what the definitions give."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import KMeans

from core.algorithms.distances import cosine, measure
from core.algorithms.divisive import by_splinter, divide
from core.algorithms.kmeans import batch_pass, kmeans
from core.algorithms.space import MeanSpace
from core.algorithms.wide_table import is_wide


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


def wide_points():
    """Three tight groups far from 0, with a copy, a near copy and an outlier."""
    random = np.random.default_rng(4)
    points = random.normal(size=(300, 1000)) + 1e4 * random.normal(size=(3, 1000))[np.arange(300) % 3]
    points[10], points[11], points[299] = points[1], points[2] + 1e-7, 1e9
    assert is_wide(points)
    return points


@pytest.mark.parametrize("unit", [1e-140, 1.0, 1e140])
@pytest.mark.parametrize("is_weighted", [False, True])
def test_a_wide_table_keeps_the_digits_of_close_pairs(unit, is_weighted):
    points = unit * wide_points()
    weights = np.linspace(0, 2, 1000) if is_weighted else None
    expected = pdist(points, w=weights)
    np.testing.assert_allclose(measure(points, "euclidean", 2, weights).condensed, expected, rtol=1e-11)
    squares = MeanSpace(points, weights).squares(points[:3])
    np.testing.assert_allclose(squares, cdist(points, points[:3], "sqeuclidean", w=weights), rtol=1e-11)


def test_whole_numbers_in_a_wide_table_tie_exactly():
    points = np.random.default_rng(5).integers(1, 6, size=(300, 1000)).astype(float)
    np.testing.assert_array_equal(measure(points, "euclidean").condensed, pdist(points))
    np.testing.assert_allclose(cosine(points).condensed, pdist(points, "cosine"), rtol=1e-11)


def test_kmeans_on_a_wide_table_agrees_with_scikit_learn():
    points = np.random.default_rng(6).normal(size=(300, 1000))
    space = MeanSpace(points)
    end = kmeans(space, space.seeded_at(np.arange(4)), batch_pass).end
    peer = KMeans(4, init=points[:4], tol=0).fit(points)
    assert end.assignment.tolist() == peer.labels_.tolist()
    np.testing.assert_allclose(end.centres, peer.cluster_centers_, atol=1e-12)
    assert space.cost(end) == pytest.approx(peer.inertia_, rel=1e-11)


def test_equal_objects_in_a_wide_table_have_no_sse():
    clusters = np.arange(300) % 3
    space = MeanSpace(np.random.default_rng(7).normal(size=(3, 1000))[clusters])
    assert space.cost(space.state_of(clusters, 3)) == 0
