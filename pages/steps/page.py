"""The main page: step through one run."""

from contextlib import suppress
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any

import msgspec
import streamlit as st

from core.course.method_choices import method_choices
from core.course.source import Source
from core.course.topics.catalogue import FIRST_TOPIC
from core.exports.screen_view import ScreenView
from core.frames.story import Click
from core.language import N_, _
from pages.jobs.runs import ChosenRun, on_solution
from pages.pool.lanes import lane_for_run
from pages.steps.export_dialog import open_export
from pages.steps.lesson import show_lesson
from pages.steps.offers import take_offer
from pages.steps.other_methods import method_menu, offer_lessons
from pages.steps.results.panel import show_results
from pages.widgets import address
from pages.widgets.data_picker import choose_source
from pages.widgets.settings_form import give, show_settings
from pages.widgets.waiting import wait_for

TITLE = N_("Steps")
STYLE = Path(__file__).with_name("welcome.css").read_text(encoding="utf-8")


def show() -> None:
    # One container whatever it holds, so that the player below keeps its place.
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="welcome"):
        _welcome()
    source = choose_source()
    if source is None:
        return
    run = ChosenRun(source, show_settings(source))
    address.check_frame()
    choices = method_choices(source, address.read())
    show_lesson(run, method_menu(source, choices), partial(_on_event, source))
    show_results(run)
    offer_lessons(source, choices)
    if view := st.session_state.pop("exporting", None):
        open_export(run, view)


def _welcome() -> None:
    """For a visitor who has not chosen any data yet."""
    st.html(f"<style>{STYLE}</style>")
    if address.read().keys() & address.NAMING_DATA:
        return
    st.markdown(_("Clustering puts similar objects into groups. Press Next to see it done on four points."))
    st.page_link(
        st.Page(lambda: None, url_path="learn"),
        label=_("First lesson: why do we cluster?"),
        icon=":material/arrow_forward:",
        icon_position="right",
        query_params=address.read() | {"topic": FIRST_TOPIC},
    )


@address.translated
def _on_event(source: Source, event: dict[str, Any]) -> None:
    with suppress(msgspec.ValidationError):
        if "export" in event:
            st.session_state.exporting = msgspec.convert(event["export"], ScreenView)
        elif "offer" in event:
            take_offer(source, msgspec.convert(event["offer"], dict[str, str]))
        elif "clicks" in event:
            clicks = msgspec.convert(event["clicks"], list[Click])
            run = ChosenRun(source, source.settings(source.fitting(address.given_settings())))
            start = partial(on_solution, run, methodcaller("clicked_start", clicks))
            give(source, wait_for(start, lane_for_run(run.size), doing=None))
