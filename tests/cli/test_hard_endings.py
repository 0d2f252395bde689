"""A full disk, a closed pipe and Ctrl+C end every command without a traceback, and leave no half file."""

import os
import subprocess
import sys

import pytest

from benchmarks.harness import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and file size limits")

SMALL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))"
# Some libraries turn whatever interrupts their import into an ImportError.
CTRL_C_IN_A_LATE_IMPORT = """
import signal, sys
class Finder:
    def find_spec(self, name, *_):
        if name == "pptx":
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt as error:
                raise ImportError from error
sys.meta_path.insert(0, Finder())
"""
CTRL_C_WHILE_SAVING = """
import signal, sys
def hook(event, details):
    if event == "open" and str(details[0]).endswith("moodle.xml"):
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(hook)
"""


def command(*arguments, before="", **streams):
    program = f"{before}\nfrom cli.__main__ import main; main()"
    # Buffered, as a user's output is, so that a failure can come as late as the exit.
    environment = os.environ | {"PYTHONUNBUFFERED": "", "PYTHONDONTWRITEBYTECODE": "1"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    words = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(words, cwd=ROOT, env=environment, encoding="utf-8", timeout=120, **pipes)


@pytest.mark.parametrize("example", ["four-points", "iris"])  # less than a buffer, and more
def test_output_to_a_full_disk_is_one_message(example):
    with open("/dev/full", "w") as full:
        done = command("solve", example, stdout=full)
    assert done.returncode == 1
    assert done.stderr == "dendrostep: The command could not finish: No space left on device.\n"


def test_a_message_that_cannot_be_written_still_gives_the_status():
    with open("/dev/full", "w") as full:
        assert command("solve", "no-such-file", stderr=full).returncode == 1


@pytest.mark.parametrize("arguments", [["--help"], ["solve", "four-points", "--json"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = command(*arguments, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_full_disk_keeps_the_old_workbook(tmp_path):
    old = tmp_path / "ward.xlsx"
    old.write_text("last week's")
    done = command("export", "ward-five", "-o", old, before=SMALL_DISK)
    assert done.returncode == 1 and done.stderr.startswith("dendrostep: Cannot write")
    assert list(tmp_path.iterdir()) == [old] and old.read_text() == "last week's"


def test_a_full_disk_leaves_no_half_set(tmp_path):
    done = command("exercises", "--count", 2, "-o", tmp_path / "new" / "set", before=SMALL_DISK)
    assert done.returncode == 1 and "Nothing was saved" in done.stderr and "Traceback" not in done.stderr
    assert not list(tmp_path.iterdir())


def test_ctrl_c_while_a_format_loads_ends_quietly(tmp_path):
    done = command("export", "four-points", "-o", tmp_path / "a.pptx", before=CTRL_C_IN_A_LATE_IMPORT)
    assert (done.returncode, done.stderr) == (130, "")
    assert not list(tmp_path.iterdir())


def test_ctrl_c_while_a_set_is_saved_waits_for_the_whole_set(tmp_path):
    done = command("exercises", "--count", 2, "-o", tmp_path, before=CTRL_C_WHILE_SAVING)
    assert (done.returncode, done.stderr) == (130, "")
    assert len(list(tmp_path.iterdir())) == 7  # five files, and the data of two variants
