"""From an upload to the whole lesson on the screen, for each family and each measure of categories."""

from collections.abc import Iterator

import numpy as np
from playwright.sync_api import Browser

from benchmarks.harness import Server, chromium, serving
from benchmarks.methods import LIMITS
from benchmarks.painting import upload_ms, visit
from benchmarks.report import Row, as_csv, faster, points
from core.reading.limits import MOST_OBJECTS
from core.settings.measures import MEASURES

WHOLE = "document.querySelector('.ds[data-frame]:not(.ds-opening)')"
CASES = [
    *((method, "euclidean") for method in ("diana", "kmeans-batch", "kmedoids", "pam", "dbscan")),
    ("kmedians", "manhattan"),
    *(("average", metric) for metric in ("hamming", "matching", "jaccard", "gower", "braycurtis")),
]


def _lesson_ms(
    browser: Browser, server: Server, method: str, metric: str, count: int, seed: int = 0
) -> float:
    values = np.abs(points(count, 12, seed))
    if MEASURES[metric].compares_values:
        values = (values > 0.5).astype(float)
    with visit(browser, f"{server.url}/?data=own&method={method}&metric={metric}") as page:
        elapsed = upload_ms(page, as_csv(values), WHOLE)
        if f"metric={metric}" not in page.url:
            raise RuntimeError(f"{metric} does not suit the data")
        return elapsed


def methods_in_browser() -> Iterator[Row]:
    with chromium() as browser, serving() as server:
        for most in (10, 1000, MOST_OBJECTS):
            _lesson_ms(browser, server, "average", "euclidean", most, seed=1)  # starts this size's worker
            usual = _lesson_ms(browser, server, "average", "euclidean", most)
            for seed, (method, metric) in enumerate(CASES, 2):
                count = min(most, LIMITS.get(method, MOST_OBJECTS))
                what = f"`{method}`, `{metric}`, {count:,} × 12, beside average linkage of {most:,}"
                yield faster(what, _lesson_ms(browser, server, method, metric, count, seed), usual)
