"""A run's lesson in the player. A long one is sent in two parts, so that its first frame does not wait."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import streamlit as st

from core.language import _
from core.methods import family_of
from pages.jobs.runs import ChosenRun, packed_lesson, packed_opening
from pages.pool.job import key_of
from pages.pool.lanes import MEDIUM, lane_for_run
from pages.widgets.player import browser_module, show_player
from pages.widgets.waiting import lesson_of, wait_for

MOST_AT_ONCE = 100  # objects; a shorter lesson is made sooner than the browser draws an opening


def show_lesson(
    run: ChosenRun, methods: Sequence[Mapping[str, Any]], on_event: Callable[[dict[str, Any]], None]
) -> None:
    awaited = key_of(run) if _gains_from_opening(run) else None
    if awaited:
        packed = wait_for(
            partial(packed_opening, run), lane_for_run(run.size), _("Clustering…"), run.size / 5
        )
    else:
        packed = lesson_of(run).packed
    show_player(packed, methods, on_event, awaited)
    # The same elements in either case, so that the results below keep their place.
    whole = lesson_of(run).packed
    with st.container(key="whole-lesson"):
        if awaited:
            browser_module("whole-lesson")(key="whole", data={"name": awaited, "packed": whole})


def _gains_from_opening(run: ChosenRun) -> bool:
    """Not the largest runs: clustering takes most of their time, and their worker keeps only one."""
    return (
        family_of(run.settings).has_opening
        and len(run.items.labels) > MOST_AT_ONCE
        and run.size <= MEDIUM
        and st.query_params.get("frame", "0") == "0"
        and not lane_for_run(run.size).has_result(partial(packed_lesson, run))
    )
