"""Jobs for the tests. They wait on files, so that no test depends on how long anything takes."""

import os
import time

from core.language import InputError, _
from pages.pool.in_worker import report_progress


def until(condition):
    for _glance in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    raise TimeoutError


def held(folder):
    """Writes its process id, and runs until the test makes the file `go`."""
    report_progress(0.25)
    (folder / f"started-{os.getpid()}").touch()
    until((folder / "go").exists)
    return "let go"


def logged(log, word, size=0):
    with log.open("a") as file:
        print(word, file=file)
    return word + " " * size


def hungry(folder):
    meal = b"x" * 300_000_000
    held(folder)
    return len(meal)


def refusing():
    raise InputError(_("Your data"))
