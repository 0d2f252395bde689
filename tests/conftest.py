"""Shares the whole suite among the cores, and puts tests/support.py on the path for every test folder."""

import os
import sys
from pathlib import Path

import pytest

MOST_WORKERS = 6  # each may have a server and a browser

sys.path.insert(0, str(Path(__file__).parent))
# The workers fill the cores, so NumPy's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since a browser test often waits. Chosen files run in this process."""
    if config.args_source is pytest.Config.ArgsSource.ARGS:
        return 0
    return min(os.cpu_count() + 1, MOST_WORKERS)
