"""A Streamlit app on a loopback port and a real browser, for the benchmarks and the browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Browsers trust 127.0.0.1 as they do https. Under such a name it is like a class server, or another site.
TEST_NAMES = "--host-resolver-rules=MAP *.test 127.0.0.1"


class Server(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]

    def total(self, measure: Callable[[psutil.Process], float]) -> float:
        """Of the server and its workers together."""
        server, total = psutil.Process(self.process.pid), 0.0
        for process in (server, *server.children()):
            with suppress(psutil.NoSuchProcess):
                total += measure(process)
        return total

    def megabytes(self) -> float:
        return self.total(lambda process: process.memory_info().rss / 1e6)

    def is_busy(self) -> bool:
        """During the next tenth of a second."""
        before = self.total(_processor_seconds)
        time.sleep(0.1)
        return self.total(_processor_seconds) - before > 0.015


def _processor_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


class NoBrowser(Exception):
    pass


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(script: Path = ROOT / "app.py") -> Iterator[Server]:
    port = free_port()
    options = f"--server.port={port} --server.address=127.0.0.1 --server.headless=true".split()
    if script.parent != ROOT:  # our own config must see to it
        options.append("--browser.gatherUsageStats=false")
    command = [sys.executable, "-m", "streamlit", "run", str(script), *options]
    with running(command, port, script.parent) as server:
        yield server


@contextmanager
def running(command: list[str], port: int, folder: Path, path: str = "") -> Iterator[Server]:
    server = Server(
        f"http://127.0.0.1:{port}{path}", subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    )
    try:
        _wait_for(server)
        yield server
    finally:
        server.process.terminate()
        server.process.wait()


def _wait_for(server: Server) -> None:
    deadline = time.monotonic() + 90
    while True:
        try:
            urllib.request.urlopen(f"{server.url}/_stcore/health", timeout=5).close()
            return
        except OSError:
            if server.process.poll() is not None or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@contextmanager
def chromium(names: Sequence[str] = BROWSERS, flags: Sequence[str] = ()) -> Iterator[Browser]:
    """The first of `names` on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not os.path.exists(path):
            raise NoBrowser(
                "No browser found. Install Chromium, or run: python -m playwright install chromium"
            )
        browser = playwright.chromium.launch(executable_path=path, args=[*QUIET, TEST_NAMES, *flags])
        try:
            yield browser
        finally:
            browser.close()
