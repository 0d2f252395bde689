"""How long SciPy, scikit-learn and R take for the same work, in milliseconds."""

import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist
from sklearn.cluster import DBSCAN, KMeans
from sklearn.metrics import silhouette_score

from benchmarks.report import as_csv, best_ms
from core.algorithms.dataset import Floats
from core.methods.scores import MOST_K
from core.methods.solution import Solution

Timing = tuple[str, float]  # whose, and how long

SCIPY_LINKAGES = {"single", "complete", "average", "weighted", "centroid", "median", "ward"}
# pamonce = 3 finds the same swaps as R's default, in the faster way that ours does.
R_CALLS = {"diana": "cluster::diana(x)", "pam": "cluster::pam(x, {k}, pamonce = 3)"}
R_SCRIPT = """
x <- as.matrix(read.csv("data.csv"))
library(cluster)
cat(1000 * system.time(for (run in 1:{runs}) {call})[["elapsed"]] / {runs})
"""
SCIPY_SCRIPT = (
    "import sys, numpy; from scipy.cluster.hierarchy import linkage; "
    "print(linkage(numpy.loadtxt(sys.argv[1], delimiter=',', skiprows=1)).tolist())"
)
SCIPY_METRICS = {"manhattan": "cityblock", "matching": "hamming", "abs-correlation": "correlation"}


def typical_ms(work: Callable[[], object]) -> float:
    """Quick work is timed again, since its first run is mostly noise."""
    first = best_ms(work, 1)
    return first if first > 100 else min(first, best_ms(work, 3))


def clustering(solution: Solution[Any]) -> Timing | None:
    """The same method on the same data, if a peer has it."""
    values, method = solution.items.points, solution.settings.method
    if method in SCIPY_LINKAGES:
        return "SciPy", typical_ms(partial(linkage, values, method))
    if method == "kmeans-batch":
        start = solution.run.start.centres
        return "scikit-learn", typical_ms(partial(KMeans(len(start), init=start, tol=0).fit, values))
    if method == "dbscan":
        model = DBSCAN(solution.run.eps, min_samples=solution.run.minpts)
        return "scikit-learn", typical_ms(partial(model.fit, values))
    if method == "diana" and len(values) > 1000:  # R's time is cubic
        return None
    if method in R_CALLS and shutil.which("Rscript"):
        return "R", _in_r(R_CALLS[method].format(k=solution.k), values)
    return None


def _in_r(call: str, values: Floats) -> float:
    """Without R's start."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "data.csv").write_bytes(as_csv(values))
        Path(folder, "time.R").write_text(R_SCRIPT.format(call=call, runs=200 if len(values) < 100 else 1))
        return float(subprocess.check_output(["Rscript", "time.R"], cwd=folder))


def single_linkage(values: Floats, metric: str, **power: float) -> Timing | None:
    if metric == "gower":
        return None
    rows = values.astype(bool) if metric == "jaccard" else values
    return "SciPy", typical_ms(lambda: linkage(pdist(rows, SCIPY_METRICS.get(metric, metric), **power)))


def choosing_k(values: Floats, starts: int) -> Timing:
    def work() -> None:
        for k in range(2, min(MOST_K, len(values) - 1) + 1):
            silhouette_score(values, KMeans(k, n_init=starts, random_state=0).fit_predict(values))

    return "scikit-learn", typical_ms(work)
