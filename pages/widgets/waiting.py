"""Waiting for a worker, with the visitor's place in the queue and the job's progress."""

import time
from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from typing import TypeVar

import streamlit as st

from core.language import _
from pages.jobs.runs import ChosenRun, PackedLesson, on_solution, packed_lesson
from pages.pool.lane import Lane
from pages.pool.lanes import lane_for_run

Made = TypeVar("Made")
GLANCE_SECONDS = 0.2
UNNOTICED_SECONDS = 0.5  # a shorter wait shows nothing


def wait_for(work: Callable[[], Made], lane: Lane, doing: str | None, effort: float = 0) -> Made:
    """`doing` is shown meanwhile. With None nothing is, as a callback has no place on the page."""
    place = st.empty() if doing else None
    start, is_shown = time.monotonic(), False
    with lane.asking(work, effort) as job:
        while wait([job.outcome], GLANCE_SECONDS).not_done:
            st.session_state.get("waiting")  # where Streamlit stops a run that nobody wants any more
            waited = time.monotonic() - start
            if place and doing and waited > UNNOTICED_SECONDS:
                place.progress(job.share_done, _in_words(doing, lane.place_of(job), waited))
                is_shown = True
    if place and is_shown:
        place.empty()
    return job.result()


def _in_words(doing: str, place_in_queue: int, waited: float) -> str:
    if place_in_queue:
        return _("Waiting for the server: you are number {place} in the queue.", place=place_in_queue)
    return _("{doing} {seconds} s", doing=doing, seconds=round(waited))


def lesson_of(run: ChosenRun) -> PackedLesson:
    return wait_for(partial(packed_lesson, run), lane_for_run(run.size), _("Clustering…"), run.size)


def from_solution(run: ChosenRun, function: Callable[..., Made], *arguments: object) -> Made:
    """`function(solution, *arguments)`. It goes before the lessons in the queue, which take longer."""
    work = partial(on_solution, run, function, *arguments)
    return wait_for(work, lane_for_run(run.size), _("Calculating…"), run.size / 10)
