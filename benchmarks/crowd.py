"""A shared server: what a class does at once, and how long a bystander waits meanwhile."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from benchmarks.harness import Server, serving
from benchmarks.report import Row, as_csv, faster, points
from benchmarks.visitor import Visitor, visiting
from pages.pool.lanes import SMALL_FILES

CLASS_SIZE, STEPS, VISITS = 200, 3, 2000
BYSTANDER = "example=ward-five"
IRIS_SETTINGS = [
    f"example=iris&method={method}&metric={metric}&scale={scale}"
    for method, metric, scale in product(
        ("single", "complete", "average", "weighted", "diana"),
        ("euclidean", "manhattan", "chebyshev", "cosine"),
        ("none", "zscore", "minmax"),
    )
]


async def _seconds(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


async def _open(server: Server, query: str) -> float:
    """Seconds until the player has its first frame."""
    start = time.perf_counter()
    async with visiting(server, query) as visitor:
        assert visitor.player
        return visitor.player_time - start


@dataclass
class _Watch:
    idle: float
    waits: list[float] = field(default_factory=list)
    sizes: list[float] = field(default_factory=list)

    def rows(self) -> Iterator[Row]:
        usual = 1000 * statistics.median(self.waits)
        what = f"· a bystander meanwhile, beside an idle server (at worst {1000 * max(self.waits):.0f} ms)"
        yield faster(what, usual, 1000 * self.idle)
        yield Row("· peak memory", f"{max(self.sizes):.0f} MB")


@asynccontextmanager
async def _watched(server: Server) -> AsyncIterator[_Watch]:
    """A bystander opens a cached example again and again, and the server's memory is read."""
    watch = _Watch(statistics.median([await _open(server, BYSTANDER) for _time in range(9)]))

    async def look_on() -> None:
        while True:
            await asyncio.sleep(0.1)
            watch.waits.append(await _open(server, BYSTANDER))

    async def weigh() -> None:
        while True:
            watch.sizes.append(server.megabytes())
            await asyncio.sleep(0.1)

    tasks = [asyncio.create_task(look_on()), asyncio.create_task(weigh())]
    yield watch
    while not watch.waits:
        await asyncio.sleep(0.01)
    for task in tasks:
        task.cancel()


async def _different_settings(server: Server) -> list[Row]:
    async with _watched(server) as watch:
        visits = asyncio.gather(*(_open(server, query) for query in IRIS_SETTINGS))
        whole = await _seconds(visits)
    what = f"{len(IRIS_SETTINGS)} visitors open iris with different settings: first frames; all frames"
    return [Row(what, f"{max(visits.result()):.1f} s; {whole:.1f} s"), *watch.rows()]


async def _same_export(server: Server) -> list[Row]:
    async with AsyncExitStack() as stack:
        visitors = [await stack.enter_async_context(visiting(server, "example=iris")) for _one in range(30)]
        async with _watched(server) as watch:
            wait = await _seconds(asyncio.gather(*(visitor.export() for visitor in visitors)))
    await asyncio.sleep((SMALL_FILES.idle_seconds or 0) + 2)
    return [
        Row("30 visitors export iris as slides: the longest wait", f"{wait:.1f} s"),
        *watch.rows(),
        Row("· memory before; a minute after", f"{watch.sizes[0]:.0f} MB; {server.megabytes():.0f} MB"),
    ]


async def _own_variants(server: Server) -> list[Row]:
    queries = [f"set=7&objects=6&method=average&variant={number}" for number in range(30, 0, -1)]
    async with _watched(server) as watch:
        waits = await asyncio.gather(*(_open(server, query) for query in queries))
    return [
        Row("30 students open their own variants: the longest wait", f"{max(waits):.1f} s"),
        *watch.rows(),
    ]


async def _uploaded(stack: AsyncExitStack, server: Server, count: int, seed: int) -> Visitor:
    visitor = await stack.enter_async_context(visiting(server, "data=own&method=average"))
    await visitor.upload("data.csv", as_csv(points(count, 4, seed)))
    assert visitor.player
    return visitor


async def _results_tabs(server: Server) -> list[Row]:
    async with AsyncExitStack() as stack:
        async with _watched(server) as watch:
            visitors = await asyncio.gather(*(_uploaded(stack, server, 1000, seed) for seed in range(5)))
        tabs = ("Clusters", "Check it yourself")
        clicks = [await _seconds(visitor.open_tab(tab)) for tab in tabs for visitor in visitors]
    what = "five visitors with 1,000 objects each click a results tab"
    return [Row(what, f"{1000 * statistics.median(clicks):.0f} ms"), *watch.rows()]


async def _largest(server: Server) -> list[Row]:
    async with AsyncExitStack() as stack, _watched(server) as watch:
        visitor = await _uploaded(stack, server, 5000, seed=0)
        wait = await _seconds(visitor.export())
    return [Row("a visitor with 5,000 objects exports slides", f"{wait:.1f} s"), *watch.rows()]


SCENES: list[Callable[[Server], Coroutine[None, None, list[Row]]]] = [
    _different_settings,
    _same_export,
    _own_variants,
    _results_tabs,
    _largest,
]


def crowd() -> Iterator[Row]:
    """Each scene has a new server, so nothing is in a cache."""
    for scene in SCENES:
        with serving() as server:
            yield from asyncio.run(scene(server))


async def _lecture(server: Server, query: str, size: int, reruns: int) -> tuple[float, float]:
    """Seconds until everyone has the first frame, and until everyone has stepped through."""
    start, opened = time.perf_counter(), []

    async def student() -> None:
        async with visiting(server, query) as visitor:
            opened.append(time.perf_counter() - start)
            for _step in range(reruns):
                await visitor.press("Next")

    await asyncio.gather(*(student() for _student in range(size)))
    return max(opened), time.perf_counter() - start


def lecture() -> Iterator[Row]:
    """Our steps need no request, which a browser test checks; the usual app's need one each."""
    times = []
    for server_context, query, reruns in (
        (serving(), "example=eight-points&method=average", 0),
        (serving(Path(__file__).with_name("usual_app.py")), "n=8", STEPS),
    ):
        with server_context as server:
            asyncio.run(_lecture(server, query, 1, reruns))
            times.append(asyncio.run(_lecture(server, query, CLASS_SIZE, reruns)))
    (our_open, our_end), (their_open, their_end) = times
    yield faster(f"{CLASS_SIZE} visitors open 8 objects at once", our_open, their_open, "s")
    yield faster(f"the same, and each steps through {STEPS} merges", our_end, their_end, "s")


async def _short_visit(server: Server, count: int, seed: int) -> None:
    async with AsyncExitStack() as stack:
        await _uploaded(stack, server, count, seed)


def memory() -> Iterator[Row]:
    with serving() as server:
        sizes = []
        for visit in range(1, VISITS + 1):
            asyncio.run(_short_visit(server, 300 if visit % 25 == 0 else 5 + visit % 60, visit))
            if visit % (VISITS // 5) == 0:
                sizes.append(f"{server.megabytes():.0f}")
    yield Row(f"memory after each {VISITS // 5} of {VISITS:,} visits with uploads", f"{', '.join(sizes)} MB")
