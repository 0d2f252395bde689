"""Ctrl+C. Only while files are being written is there anything to wait for."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130  # the status that shells give after Ctrl+C


def end_at_once() -> None:
    """Not by KeyboardInterrupt, which a library, while it loads, may print or turn into another error."""
    signal.signal(signal.SIGINT, lambda number, frame: os._exit(INTERRUPTED))


@contextmanager
def finishing_first() -> Iterator[None]:
    """A first Ctrl+C waits for the end of the block, so that no file is left half written."""
    is_interrupted = False

    def wait(_number: int, _frame: object) -> None:
        nonlocal is_interrupted
        is_interrupted = True
        end_at_once()

    before = signal.signal(signal.SIGINT, wait)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if is_interrupted:
        signal.raise_signal(signal.SIGINT)
