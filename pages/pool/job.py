"""One piece of work, shared by all who wait for it."""

import hashlib
import io
import pickle
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from core.algorithms.dataset import Dataset
from core.language import current

Work = Callable[[], object]  # a `partial` of a function in pages/jobs
GRACE_SECONDS = 1.0  # a page that is run again lets go of its job for a moment


class _Naming(pickle.Pickler):
    def persistent_id(self, part: object) -> str | None:
        return part.fingerprint if isinstance(part, Dataset) else None


def key_of(work: object) -> str:
    """Equal only for the same work in the same language, so that visitors can share a result."""
    written = io.BytesIO()
    naming = _Naming(written)
    naming.fast = True  # or equal parts would be written differently when they are one object
    naming.dump((work, current()))
    return hashlib.sha256(written.getvalue()).hexdigest()


@dataclass(eq=False)
class Job:
    work: Work
    key: str
    turn: tuple[float, int]  # its effort and its ticket: the lowest goes first
    lang: str = field(default_factory=current)
    outcome: Future[bytes] = field(default_factory=Future)  # pickled
    share_done: float = 0.0
    waiters: int = 0
    left_at: float = 0.0

    def result(self) -> Any:
        """A copy for each who asks, so that no visitor can change another's."""
        return pickle.loads(self.outcome.result())

    @property
    def is_abandoned(self) -> bool:
        return not self.waiters and time.monotonic() - self.left_at > GRACE_SECONDS
