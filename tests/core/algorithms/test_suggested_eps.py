"""The suggested ε and MinPts on small data, and the count of clusters that the suggestion relies on."""

import numpy as np
import pytest
from sklearn.cluster import DBSCAN
from sklearn.datasets import make_circles, make_moons
from sklearn.metrics import adjusted_rand_score

from core.algorithms.dbscan import dbscan, joining_levels, k_distances, suggested_eps, usual_minpts
from core.algorithms.distances import measure


@pytest.mark.parametrize("count", [30, 36, 44])
@pytest.mark.parametrize("seed", range(20, 24))
def test_a_few_points_on_two_curves_give_those_curves(count, seed):
    for points, classes in (
        make_moons(count, noise=0.02, random_state=seed),
        make_circles(count, noise=0.02, factor=0.3, random_state=seed),
    ):
        distances, minpts = measure(points, "euclidean"), usual_minpts(count)
        run = dbscan(distances, suggested_eps(distances, minpts), minpts)
        assert adjusted_rand_score(classes, run.assignment) == 1


@pytest.mark.parametrize("minpts", [2, 3, 5])
def test_core_points_less_joins_are_scikit_learns_clusters(minpts):
    points = np.random.default_rng(minpts).normal(size=(40, 2))
    distances = measure(points, "euclidean")
    cores = k_distances(distances, minpts)
    joins = joining_levels(distances, cores)
    for eps in np.linspace(0.1, 1.5, 15):
        peer = DBSCAN(eps, min_samples=minpts).fit(points)
        assert (cores <= eps).sum() - (joins <= eps).sum() == peer.labels_.max() + 1
