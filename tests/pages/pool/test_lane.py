"""Lanes, with real worker processes."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import psutil
import pytest

from benchmarks.harness import ROOT
from core.course.examples import EXAMPLES
from core.course.source import Source
from core.language import InputError, speaking
from pages.jobs.runs import ChosenRun, packed_lesson
from pages.pool import job as job_module
from pages.pool.job import key_of
from pages.pool.lane import Lane
from pages.pool.lanes import LARGE_RUNS, MEDIUM_RUNS, SMALL_RUNS, lane_for_run
from pages.pool.worker import WorkerKind
from tests.pages.pool.chores import held, hungry, logged, refusing, until
from tests.support import table


@pytest.fixture(scope="module")
def lane():
    made = Lane(1, WorkerKind(60, most_megabytes=250), cache_megabytes=0.1, idle_seconds=None)
    yield made
    made.close()


def result(lane, work):
    with lane.asking(work) as job:
        return job.result()


def worker_in(folder):
    started = until(lambda: next(folder.glob("started-*"), None))
    return psutil.Process(int(started.name.partition("-")[2]))


def test_a_queue_by_effort_with_places_and_progress_and_each_job_done_once(lane, tmp_path):
    log = tmp_path / "log"
    with ExitStack() as stack:
        first = stack.enter_context(lane.asking(partial(held, tmp_path)))
        until(lambda: first.share_done == 0.25)
        asked = [("large", 9), ("small", 1), ("later", 1), ("large", 9), ("spare", 99), ("spare", 5)]
        jobs = [
            stack.enter_context(lane.asking(partial(logged, log, word), effort)) for word, effort in asked
        ]
        assert [lane.place_of(job) for job in (first, *jobs)] == [0, 4, 1, 2, 4, 3, 3]
        (tmp_path / "go").touch()
        assert [job.result() for job in jobs] == [word for word, _effort in asked]
    assert result(lane, partial(logged, log, "small")) == "small"
    assert log.read_text().split() == ["small", "later", "spare", "large"]


def test_the_cache_is_bounded_in_bytes(lane, tmp_path):
    works = [partial(logged, tmp_path / "log", word, 40_000) for word in "abc"]
    works.append(partial(logged, tmp_path / "log", "larger than the cache", 200_000))
    assert [len(result(lane, work)) for work in works] == [40_001, 40_001, 40_001, 200_021]
    assert [lane.has_result(work) for work in works] == [False, True, True, False]


def test_work_that_nobody_waits_for_is_stopped_or_never_begun(lane, tmp_path, monkeypatch):
    monkeypatch.setattr(job_module, "GRACE_SECONDS", 0)
    log = tmp_path / "log"
    with lane.asking(partial(held, tmp_path)):
        worker = worker_in(tmp_path)
        with lane.asking(partial(logged, log, "unwanted")):
            pass
    assert result(lane, partial(logged, log, "wanted")) == "wanted"
    until(lambda: not worker.is_running())
    assert log.read_text().split() == ["wanted"]


def test_a_job_goes_on_while_one_of_two_still_waits(lane, tmp_path, monkeypatch):
    monkeypatch.setattr(job_module, "GRACE_SECONDS", 0)
    with lane.asking(partial(held, tmp_path)) as staying:
        with lane.asking(partial(held, tmp_path)):
            worker_in(tmp_path)
        assert not staying.is_abandoned
        (tmp_path / "go").touch()
        assert staying.result() == "let go"


def test_a_refusal_comes_in_the_askers_language(lane):
    with speaking("uk"), pytest.raises(InputError, match="Ваші дані"):
        result(lane, refusing)


def test_too_much_memory_and_a_crash_are_told_and_the_lane_goes_on(lane, tmp_path):
    with pytest.raises(InputError, match="more than 250 MB"):
        result(lane, partial(hungry, tmp_path))
    with pytest.raises(InputError, match="could not finish"):
        result(lane, partial(os._exit, 1))
    assert result(lane, partial(abs, -3)) == 3


def test_too_much_time_is_told_and_an_idle_worker_ends(tmp_path):
    impatient = Lane(1, WorkerKind(0.1), cache_megabytes=1, idle_seconds=0.1)
    with pytest.raises(InputError, match=r"more than 0\.1 seconds"):
        result(impatient, partial(held, tmp_path))
    impatient.kind = WorkerKind(60)
    worker = result(impatient, os.getpid)
    assert until(lambda: not psutil.pid_exists(worker))


def test_a_worker_ends_when_its_server_is_killed(tmp_path):
    program = f"""
import functools, pathlib
from pages.pool.lanes import VARIANTS
from tests.pages.pool.chores import held
with VARIANTS.asking(functools.partial(held, pathlib.Path({str(tmp_path)!r}))) as job:
    job.result()
"""
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, stderr=subprocess.DEVNULL) as server:
        worker = worker_in(tmp_path)
        server.send_signal(signal.SIGTERM)
    assert until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    assert not (tmp_path / "go").exists()


def run_of(dataset, title="", example=None, **given):
    source = Source(dataset, title, example)
    return ChosenRun(source, source.settings(given))


def test_only_the_same_work_shares_a_key():
    points, example = [[0, 1], [2, 5], [9, 9]], EXAMPLES["four-points"]
    runs = [
        run_of(table(points)),
        run_of(table(points, "abc")),
        run_of(table([[0, 1], [2, 5], [9, 9.000001]])),
        run_of(table(points), title="Mine"),
        run_of(table(points), decimals="1"),
        run_of(example.dataset),
        run_of(example.dataset, example=example),
    ]
    keys = [key_of(partial(packed_lesson, run)) for run in runs]
    with speaking("zh"):
        keys.append(key_of(partial(packed_lesson, runs[0])))
    assert len(set(keys)) == len(keys)
    assert key_of(partial(packed_lesson, run_of(replace(table(points))))) == keys[0]


@pytest.mark.parametrize(
    ("objects", "variables", "given", "expected"),
    [
        (150, 4, {}, SMALL_RUNS),
        (1000, 10, {}, MEDIUM_RUNS),
        (150, 400, {}, MEDIUM_RUNS),
        (3, 900, {"cluster": "variables"}, MEDIUM_RUNS),
        (2000, 1, {}, LARGE_RUNS),
    ],
)
def test_a_run_takes_the_lane_of_its_size(objects, variables, given, expected):
    values = [[row * (column + 1) for column in range(variables)] for row in range(objects)]
    assert lane_for_run(run_of(table(values), **given).size) is expected
