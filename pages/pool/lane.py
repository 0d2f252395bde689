"""A queue of jobs of like size, with its own workers and its own cache of results."""

import itertools
import threading
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress

from cachetools import TTLCache

from core.language import InputError, _, speaking
from pages.pool.job import Job, Work, key_of
from pages.pool.worker import SYSTEM_FAULTS, WorkerKind, WorkerProcess

KEPT_SECONDS = 3600


class Lane:
    def __init__(
        self, workers: int, kind: WorkerKind, cache_megabytes: float, idle_seconds: float | None
    ) -> None:
        """A worker starts when it is needed. After `idle_seconds` it ends, which gives its memory back."""
        self.kind, self.idle_seconds = kind, idle_seconds
        self._results: TTLCache[str, bytes] = TTLCache(cache_megabytes * 1e6, KEPT_SECONDS, getsizeof=len)
        self._jobs: dict[str, Job] = {}  # those in the queue, and those under way
        self._tickets = itertools.count()
        self._change = threading.Condition()
        self._size = workers
        self._drivers: dict[threading.Thread, WorkerProcess | None] = {}  # a thread drives each process
        self._is_closed = False

    @contextmanager
    def asking(self, work: Work, effort: float = 0) -> Iterator[Job]:
        """Jobs go in order of `effort`, and then of arrival. A job goes on only while somebody asks."""
        key, turn = key_of(work), (effort, next(self._tickets))
        with self._change:
            job = self._jobs.get(key) or self._new_job(work, key, turn)
            job.turn = min(job.turn, turn)
            job.waiters += 1
        try:
            yield job
        finally:
            with self._change:
                job.waiters -= 1
                job.left_at = time.monotonic()

    def has_result(self, work: Work) -> bool:
        key = key_of(work)
        with self._change:
            return key in self._results

    def place_of(self, job: Job) -> int:
        """From 1 in the queue, and 0 once it is under way."""
        with self._change:
            queue = self._queue()
        return queue.index(job) + 1 if job in queue else 0

    def warm_up(self) -> None:
        """Start the workers ahead of the first job."""
        with self._change:
            while len(self._drivers) < self._size:
                self._add_driver()

    def close(self) -> None:
        """Returns when the workers have ended."""
        with self._change:
            self._is_closed = True
            self._change.notify_all()
            drivers = dict(self._drivers)
        for thread, process in drivers.items():
            if process:
                process.kill()
            thread.join()

    def _new_job(self, work: Work, key: str, turn: tuple[float, int]) -> Job:
        job = Job(work, key, turn)
        if (result := self._results.get(key)) is not None:
            job.outcome.set_result(result)
            return job
        self._jobs[key] = job
        if len(self._drivers) < min(self._size, len(self._jobs)):
            self._add_driver()
        self._change.notify()
        return job

    def _queue(self) -> list[Job]:
        waiting = (job for job in self._jobs.values() if not job.outcome.running())
        return sorted(waiting, key=lambda job: job.turn)

    def _add_driver(self) -> None:
        thread = threading.Thread(target=self._drive, daemon=True)
        self._drivers[thread] = None
        thread.start()

    def _drive(self) -> None:
        with suppress(*SYSTEM_FAULTS):  # the first job will meet the fault again, and report it
            self._own_process()
        while True:
            with self._change:
                job = self._take_job()
                if job is None:
                    process = self._drivers.pop(threading.current_thread())
                    break
            self._do(job)
        if process:
            process.end()

    def _own_process(self) -> WorkerProcess:
        process = self._drivers[threading.current_thread()]
        if not (process and process.is_alive):
            process = self._drivers[threading.current_thread()] = WorkerProcess(self.kind)
        return process

    def _take_job(self) -> Job | None:
        """None when the lane closes, or has been idle for too long."""
        while self._change.wait_for(lambda: self._is_closed or self._queue(), self.idle_seconds):
            if self._is_closed:
                break
            job = self._queue()[0]
            if not job.is_abandoned:
                job.outcome.set_running_or_notify_cancel()
                return job
            del self._jobs[job.key]
        return None

    def _do(self, job: Job) -> None:
        try:
            result = self._result_of(job)
        except CancelledError:
            with self._change:  # back into the queue, in case somebody has asked again meanwhile
                job.outcome = Future()
        except Exception as error:
            with self._change:
                del self._jobs[job.key]
            job.outcome.set_exception(error)
        else:
            with self._change:
                del self._jobs[job.key]
                if len(result) <= self._results.maxsize:
                    self._results[job.key] = result
            job.outcome.set_result(result)

    def _result_of(self, job: Job) -> bytes:
        with speaking(job.lang):
            try:
                return self._own_process().do(job)
            except SYSTEM_FAULTS:
                raise InputError(
                    _("The server could not finish this. It may be short of memory or disk space. Try again.")
                ) from None
