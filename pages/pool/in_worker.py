"""What runs inside a worker process, around a job."""

import ctypes
import gc
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Iterable
from importlib import import_module

from core.language import speaking
from pages.pool.job import Work

_share_done = ctypes.c_double()


def settle_in(share_done: ctypes.c_double, niceness: int, modules: Iterable[str]) -> None:
    global _share_done
    _share_done = share_done
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends its workers
    threading.Thread(target=_end_with_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    for module in modules:
        import_module(module)
    gc.freeze()
    gc.set_threshold(20_000, 5, 5)  # a lesson is very many small objects, and none of them is garbage


def _end_with_server() -> None:
    """Even if that is killed."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)


def carry_out(work: Work, lang: str) -> bytes:
    with speaking(lang):
        return pickle.dumps(work())


def report_progress(share: float) -> None:
    _share_done.value = share
