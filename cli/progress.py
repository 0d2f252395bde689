"""The share of a long job that is done."""

import sys

from core.exports.formats import Progress


def on_terminal() -> Progress | None:
    """None where the messages go to a file or a pipe."""
    return _show if sys.stderr.isatty() else None


def _show(done: float) -> None:
    print(f"{done:4.0%}" if done < 1 else "    ", end="\r", file=sys.stderr, flush=True)
