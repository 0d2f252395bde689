"""Parse the command line, run a subcommand, and turn bad input into one message."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import TextIO

from cli import exercises, export, serve, solve
from core.language import InputError, _, find_language, speaking

# Each has `add_parser(subparsers)`, which sets `run` to a function of the parsed arguments.
SUBCOMMANDS = (solve, export, exercises)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="dendrostep",
        description="Cluster analysis one step at a time. Without a subcommand, start the app.",
        allow_abbrev=False,
    )
    serve.add_arguments(top)
    subparsers = top.add_subparsers(metavar="SUBCOMMAND")
    for subcommand in SUBCOMMANDS:
        subcommand.add_parser(subparsers)
    return top


def _joined(argv: Sequence[str]) -> list[str]:
    """argparse would take the value in `--beta -0,1` or `--beta -1e-1` for another option."""
    words: list[str] = []
    for word in argv:
        if words and re.fullmatch(r"--\w+", words[-1]) and re.match(r"-[\d.,]", word):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def run(argv: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # a redirected Windows stream has no √ or Cyrillic
    with ExitStack() as until_the_end:
        until_the_end.callback(_drop_what_is_stuck, sys.stdout)
        until_the_end.callback(_drop_what_is_stuck, sys.stderr)
        arguments = parser().parse_args(_joined(argv))
        try:
            until_the_end.enter_context(speaking(find_language(getattr(arguments, "lang", None) or "en")))
            arguments.run(arguments)
            print(end="", flush=True)
        except BrokenPipeError:  # such as `| head`
            return 0
        except InputError as error:
            return _failed(str(error))
        except OSError as error:  # such as a full disk
            return _failed(_("The command could not finish: {reason}.", reason=error.strerror or error))
        except MemoryError:
            return _failed(_("There is not enough memory. Close other programs, or use fewer objects."))
    return 0


def _failed(message: str) -> int:
    with suppress(OSError):
        print(f"dendrostep: {message}", file=sys.stderr)
    return 1


def _drop_what_is_stuck(stream: TextIO) -> None:
    """Or else Python would try again as it exits, and print an error of its own."""
    try:
        print(end="", file=stream, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
