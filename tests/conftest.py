"""Shares the whole suite among the cores, and puts tests/support.py on the path for every test folder."""

import gc
import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from benchmarks.harness import serving

MOST_WORKERS = 6  # each has a browser
SERVER_URL = pytest.StashKey[str]()

sys.path.insert(0, str(Path(__file__).parent))
# The workers fill the cores, so NumPy's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")
# The tests start Python dozens of times, and each would compile the whole app again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# At the usual 700, a fifth of the time goes on looking for garbage.
gc.set_threshold(100_000)


def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since a browser test often waits. Chosen files run in this process."""
    if config.args_source is pytest.Config.ArgsSource.ARGS:
        return 0
    return min((os.cpu_count() or 1) + 1, MOST_WORKERS)


def pytest_configure_node(node):
    """All workers visit one server, whose caches and processes then warm up only once."""
    config = node.config
    if SERVER_URL not in config.stash:
        stack = ExitStack()
        config.add_cleanup(stack.close)
        config.stash[SERVER_URL] = stack.enter_context(serving()).url
    node.workerinput["server_url"] = config.stash[SERVER_URL]
