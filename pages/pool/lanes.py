"""The lanes. Each has its own workers, so that a small job never waits behind a large one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pages.pool.lane import Lane
from pages.pool.worker import WorkerKind

SMALL, MEDIUM = 200, 1500  # objects; time and memory grow as their square
# A file with no more pages, and no more objects on them all, takes a few seconds at most.
FEW_PAGES, FEW_DRAWN = 60, 30_000

FOR_RUNS = ("pages.jobs.runs", "pages.jobs.uploads", "scipy.spatial.distance")
FOR_FILES = (*FOR_RUNS, "pages.jobs.files", "core.exports.pptx_deck")

SMALL_RUNS = Lane(2, WorkerKind(120, niceness=1, modules=FOR_RUNS), cache_megabytes=40, idle_seconds=None)
MEDIUM_RUNS = Lane(1, WorkerKind(120, niceness=3), cache_megabytes=30, idle_seconds=600)
LARGE_RUNS = Lane(1, WorkerKind(300, niceness=5), cache_megabytes=30, idle_seconds=300)
VARIANTS = Lane(1, WorkerKind(120, niceness=3), cache_megabytes=10, idle_seconds=300)
SMALL_FILES = Lane(1, WorkerKind(120, niceness=3, modules=FOR_FILES), cache_megabytes=30, idle_seconds=60)
LARGE_FILES = Lane(1, WorkerKind(300, niceness=5, modules=FOR_FILES), cache_megabytes=60, idle_seconds=30)
LANES = (SMALL_RUNS, MEDIUM_RUNS, LARGE_RUNS, VARIANTS, SMALL_FILES, LARGE_FILES)


def lane_for_run(size: float) -> Lane:
    if size <= SMALL:
        return SMALL_RUNS
    return MEDIUM_RUNS if size <= MEDIUM else LARGE_RUNS


def lane_for_file(size: float, pages: int) -> Lane:
    """`size` is that of the run on each page, slide or picture."""
    is_small = size <= MEDIUM and pages <= FEW_PAGES and size * pages <= FEW_DRAWN
    return SMALL_FILES if is_small else LARGE_FILES


@asynccontextmanager
async def with_workers(_app: object) -> AsyncIterator[None]:
    """For as long as the server runs."""
    SMALL_RUNS.warm_up()
    yield
    for lane in LANES:
        lane.close()
