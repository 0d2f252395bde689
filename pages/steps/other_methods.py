"""The player's menu of methods. For small data, the browser asks for their lessons after its first paint."""

from collections.abc import Mapping, Sequence
from concurrent.futures import wait
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from math import inf
from secrets import token_hex
from typing import Any

import streamlit as st

from core.course.method_choices import MethodChoice, is_small
from core.course.source import Source
from core.methods.rules import run_of
from core.player.packing import cutting_of, digest, menu_entry
from core.settings.records import Settings
from pages.jobs.runs import ChosenRun, packed_lesson
from pages.pool.lanes import SMALL_RUNS
from pages.widgets import address
from pages.widgets.player import browser_module

PATIENCE_SECONDS = 0.5  # Streamlit holds back a click on a results tab until this fragment has run


def method_menu(source: Source, choices: Sequence[MethodChoice]) -> list[dict[str, Any]]:
    """With each method, the `changes` to the address that choose it. None takes a parameter out."""
    now = address.read()
    entries = []
    for after, settings in choices:
        changes = address.changes_between(now, after)
        entry = menu_entry(settings) | {"changes": changes, "cutting": cutting_of(settings)}
        if is_small(source):
            entry["stamp"] = stamp(source, settings)
        entries.append(entry)
    return entries


def stamp(source: Source, settings: Settings) -> str:
    """Names a lesson apart from its cut, which the player can move by itself."""
    return digest(source.key, replace(settings, k=run_of(settings).k, cut=None))


def offer_lessons(source: Source, choices: Sequence[MethodChoice]) -> None:
    if is_small(source):
        with st.container(key="other-methods"):
            _send_wanted(source, choices)


@st.fragment
@address.translated
def _send_wanted(source: Source, choices: Sequence[MethodChoice]) -> None:
    wanted = st.session_state.pop("wanted-lessons", ())
    stamped = {stamp(source, choice.settings): choice.settings for choice in choices}
    runs = {name: ChosenRun(source, settings) for name, settings in stamped.items() if name in wanted}
    lessons = _made_in_time(runs)
    # A new value each time, since the browser is not told of data that stay the same.
    data = {"lessons": list(lessons.items()), "askAgain": len(lessons) < len(runs) and token_hex(4)}
    browser_module("other-methods")(key="lessons", data=data, on_wanted_change=_note_wanted)


def _note_wanted() -> None:
    if isinstance(wanted := st.session_state.lessons.wanted, list):
        st.session_state["wanted-lessons"] = wanted


def _made_in_time(runs: Mapping[str, ChosenRun]) -> dict[str, str | None]:
    """None stands for a method that has no answer. Nobody is looking yet, so every other job goes first."""
    with ExitStack() as stack:
        jobs = {
            name: stack.enter_context(SMALL_RUNS.asking(partial(packed_lesson, run), effort=inf))
            for name, run in runs.items()
        }
        wait([job.outcome for job in jobs.values()], PATIENCE_SECONDS)
    done = {name: job for name, job in jobs.items() if job.outcome.done()}
    return {name: None if job.outcome.exception() else job.result().packed for name, job in done.items()}
