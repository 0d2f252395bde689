"""One worker process. It is a pool of its own, since ending one process of a pool breaks the whole pool."""

import ctypes
import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import NamedTuple

import psutil

from core.language import InputError, _
from pages.pool.in_worker import carry_out, settle_in
from pages.pool.job import Job

GLANCE_SECONDS = 0.05
CLOSING_SECONDS = 2
SYSTEM_FAULTS = (BrokenProcessPool, MemoryError, OSError, psutil.Error)
_SPAWNING = multiprocessing.get_context("spawn")  # a fork would copy the locks of the server's threads


class WorkerKind(NamedTuple):
    most_seconds: float  # for one job
    most_megabytes: int = 2000
    niceness: int = 0  # the higher, the sooner it gives way to the server and to other workers
    modules: tuple[str, ...] = ()  # imported ahead of the first job


class WorkerProcess:
    def __init__(self, kind: WorkerKind) -> None:
        self.kind = kind
        self._share_done = _SPAWNING.RawValue(ctypes.c_double)
        self._pool = ProcessPoolExecutor(
            1, _SPAWNING, settle_in, (self._share_done, kind.niceness, kind.modules)
        )
        # The process inherits both: one core for NumPy, and no Ctrl+C while it starts.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        if hasattr(signal, "pthread_sigmask"):
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        self._process = psutil.Process(self._pool.submit(os.getpid).result())
        self._is_killed = False

    @property
    def is_alive(self) -> bool:
        return not self._is_killed and self._process.is_running()

    def do(self, job: Job) -> bytes:
        """The process is ended if the job passes a cap, or if nobody waits for it any more."""
        self._share_done.value = 0.0
        try:
            running = self._pool.submit(carry_out, job.work, job.lang)
            self._watch(running, job)
            return running.result()
        except SYSTEM_FAULTS:
            self.end()
            raise

    def _watch(self, running: Future[bytes], job: Job) -> None:
        deadline = time.monotonic() + self.kind.most_seconds
        while wait([running], GLANCE_SECONDS).not_done:
            job.share_done = self._share_done.value
            if reason := self._reason_to_stop(job, deadline):
                self.end()
                raise reason

    def _reason_to_stop(self, job: Job, deadline: float) -> Exception | None:
        if job.is_abandoned:
            return CancelledError()
        if time.monotonic() > deadline:
            return InputError(
                _(
                    "This takes more than {seconds} seconds, which is the app's limit. Ask for less, or use "
                    "the dendrostep command, which has no such limit.",
                    seconds=self.kind.most_seconds,
                )
            )
        if self._process.memory_info().rss > self.kind.most_megabytes * 1e6:
            return InputError(
                _(
                    "This needs more than {megabytes} MB of memory, which is the app's limit. Ask for less, "
                    "or use the dendrostep command, which has no such limit.",
                    megabytes=self.kind.most_megabytes,
                )
            )
        return None

    def kill(self) -> None:
        self._is_killed = True
        with suppress(psutil.NoSuchProcess):
            self._process.kill()

    def end(self) -> None:
        """Also gives the pool's locks back to the system."""
        self.kill()
        # In a thread, since a pool waits for ever if its process was killed in the middle of an answer.
        closing = threading.Thread(target=self._pool.shutdown, daemon=True)
        closing.start()
        closing.join(CLOSING_SECONDS)
