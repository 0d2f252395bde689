"""A shared server: a class that joins at once, a day of uploads, and one large job among small ones."""

import asyncio
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmarks.harness import Server, serving
from benchmarks.report import Row, as_csv, faster, points
from benchmarks.visitor import visiting

CLASS_SIZE, STEPS, VISITS = 200, 3, 1000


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


async def _upload(server: Server, content: bytes, settings: str = "") -> None:
    async with visiting(server, f"data=own&{settings}") as visitor:
        await visitor.upload("data.csv", content)
        if not visitor.has_player:
            raise RuntimeError(f"no player: {visitor.drawn('alert')}")


def _megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def memory() -> Iterator[Row]:
    with serving() as server:
        sizes = []
        for visit in range(1, VISITS + 1):
            asyncio.run(_upload(server, as_csv(points(300 if visit % 25 == 0 else 5 + visit % 60, 3, visit))))
            if visit % (VISITS // 5) == 0:
                sizes.append(f"{_megabytes(server):.0f}")
        yield Row(
            f"server memory after each {VISITS // 5} of {VISITS:,} visits with uploads",
            f"{', '.join(sizes)} MB",
        )
    with serving() as server:
        peak, slowest = asyncio.run(_large_among_small(server))
        yield Row("peak server memory over three runs of 5,000 objects × 10", f"{peak:.0f} MB")
        yield Row("slowest page of another visitor meanwhile", f"{1000 * slowest:.0f} ms")


async def _large_among_small(server: Server) -> tuple[float, float]:
    sizes, waits = [0.0], [0.0]

    async def watch() -> None:
        while True:
            sizes.append(_megabytes(server))
            await asyncio.sleep(0.01)

    async def others() -> None:
        while True:
            waits.append((await _lecture(server, "example=ward-five", 1, 0))[1])
            await asyncio.sleep(0.2)

    await _lecture(server, "example=ward-five", 1, 0)
    async with asyncio.TaskGroup() as group:
        background = [group.create_task(watch()), group.create_task(others())]
        for seed, method in enumerate(("ward", "farthest-pair", "single")):
            await _upload(server, as_csv(points(5000, 10, seed)), f"method={method}")
        for task in background:
            task.cancel()
    return max(sizes), max(waits)
