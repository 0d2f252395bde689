"""Starting and stopping the app. The browser and Streamlit's look-ups are stand-ins."""

import contextlib
import errno
import os
import signal
import socket
import subprocess
import sys
import urllib.request

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from benchmarks.harness import ROOT, free_port
from cli import serve
from cli.main import run
from core.language import InputError
from tests.pages.pool.chores import until

WITH_STAND_INS = """
import os, urllib.request, webbrowser
from streamlit import net_util
from cli.__main__ import main

net_util.get_external_ip = net_util.get_internal_ip = lambda: print("looked up", flush=True)
webbrowser.open = lambda url: print("opened", url, urllib.request.urlopen(url).status, flush=True)
os.environ["BROWSER"] = "any"
main()
"""
INTERRUPTED_AT_IMPORT = """
import signal, sys
from cli.__main__ import main

wanted = ("import", sys.argv.pop())
sys.addaudithook(lambda event, about: (event, *about[:1]) == wanted and signal.raise_signal(signal.SIGINT))
main()
"""


def test_the_browser_opens_once_the_app_answers_and_a_stranger_causes_no_lookup():
    port = free_port()
    url = f"http://127.0.0.1:{port}/a/b"
    command = [sys.executable, "-c", WITH_STAND_INS, "--port", str(port), "--base-path", "a/b/"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as server:
        try:
            assert url in server.stdout.readline()
            assert server.stdout.readline() == f"opened {url} 200\n"
            with pytest.raises(InvalidStatus, match="403"):
                connect(f"ws://127.0.0.1:{port}/a/b/_stcore/stream", origin="http://other.test", proxy=None)
            with urllib.request.urlopen(f"{url}/player/older.js") as answer:
                assert answer.headers["Cache-Control"] == "no-store"
        finally:
            server.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        output, errors = server.communicate()
    assert "looked up" not in output
    assert "Traceback" not in errors


@pytest.mark.parametrize("module", ["numpy", "streamlit", "uvicorn"])
def test_ctrl_c_during_start_up_ends_quietly(module):
    command = [sys.executable, "-c", INTERRUPTED_AT_IMPORT, "--no-browser", f"--port={free_port()}", module]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=120)
    assert (ended.returncode, ended.stderr) == (130, b"")


def test_reserved_and_busy_ports_are_skipped_unless_asked_for(monkeypatch):
    def create_server(address, family):
        if address[1] < 8650:
            raise OSError(errno.EACCES if address[1] > 8501 else errno.EADDRINUSE, "forbidden")
        return contextlib.ExitStack()

    monkeypatch.setattr(socket, "create_server", create_server)
    assert serve._free_port("127.0.0.1", None) == 8650
    with pytest.raises(InputError, match="port 8502: forbidden"):
        serve._free_port("127.0.0.1", 8502)


@pytest.mark.parametrize("path", ["https://example.org/x", "a b", "../x", "{x}"])
def test_a_base_path_must_be_a_path(path, capsys):
    assert run(["--base-path", path]) == 1
    assert "is not a path" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
def test_ctrl_c_ends_the_server_and_its_starting_workers_quietly():
    command = [sys.executable, "-m", "cli", "--no-browser", f"--port={free_port()}"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as server:
        # Python's own tracker of locks, and two workers.
        until(lambda: len(psutil.Process(server.pid).children()) >= 3)
        os.killpg(server.pid, signal.SIGINT)  # as a terminal does
        errors = server.stderr.read()  # which ends only when every one of them has
    assert "Traceback" not in errors
    assert "Warning" not in errors
