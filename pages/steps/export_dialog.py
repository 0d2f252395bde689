"""The Export dialog. A file is made only once it is asked for."""

from functools import partial

import streamlit as st
from msgspec.structs import replace

from core.exports.file_names import data_name, file_name, run_name
from core.exports.formats import (
    FROM_END,
    FROM_START,
    MOST_BY_DEFAULT,
    DeckOptions,
    Direction,
    FrameChoice,
    formats_for,
)
from core.exports.screen_view import ScreenView
from core.language import _
from pages.jobs.files import lesson_file, table_as_latex
from pages.jobs.runs import ChosenRun
from pages.pool.lanes import lane_for_run
from pages.widgets.exporting import choose_format, choose_template, offer_file, open_export_dialog
from pages.widgets.waiting import lesson_of, wait_for


def open_export(run: ChosenRun, view: ScreenView) -> None:
    open_export_dialog(partial(_dialog, run, view))


def _dialog(run: ChosenRun, view: ScreenView) -> None:
    lesson = lesson_of(run)
    frame = max(0, min(view.frame, lesson.frame_count - 1))
    wanted = choose_format(formats_for(lesson.has_tree))
    frames = _choose_frames(lesson.frame_count, frame) if wanted.takes == "many" else None
    tree = _choose_picture() if wanted.tree and lesson.has_tree else None
    if wanted.takes == "one" and not tree:
        frames = [frame]
    deck = _choose_deck() if wanted.is_deck else DeckOptions()
    stem = f"{data_name(run.source)}-{run_name(run.settings)}"
    name = file_name(stem, wanted, frames, lesson.frame_count, tree, deck.questions)
    if frames and (frames == "key" or len(frames) > 1):
        view = replace(view, frame=0, window=None)  # these shape only one frame, so more can share the file
    make = partial(lesson_file, run, wanted.ending, frames=frames, tree=tree, view=view, deck=deck)
    pages = FROM_START + FROM_END if frames == "key" else len(frames or [frame])
    offer_file(make, name, wanted.mime, run.size, pages)
    latex = st.expander(_("Copy this frame's table as LaTeX"), on_change="rerun")
    if latex.open:
        with latex:
            work = partial(table_as_latex, run, frame)
            st.code(wait_for(work, lane_for_run(run.size), _("Calculating…"), run.size), language="latex")


def _choose_frames(total: int, current: int) -> FrameChoice:
    labels = {"usual": _("Key frames"), "all": _("All"), "range": _("A range"), "current": _("This one")}
    if total <= MOST_BY_DEFAULT:
        del labels["usual"]
    choice = st.radio(_("Frames"), labels, format_func=labels.__getitem__, horizontal=True)
    if choice == "range":
        first, last = st.slider(
            _("Frames, counted from 0"), 0, total - 1, (current, min(current + 20, total - 1))
        )
        return range(first, last + 1)
    if choice == "usual":
        return "key"
    return range(total) if choice == "all" else [current]


def _choose_deck() -> DeckOptions:
    questions = st.checkbox(_("Put each question on a slide before its answer"))
    return DeckOptions(questions, choose_template())


def _choose_picture() -> Direction | None:
    labels = {
        "": _("This frame"),
        "upright": _("The dendrogram, upright"),
        "sideways": _("The dendrogram, sideways"),
    }
    choice = st.radio(_("Picture"), labels, format_func=labels.__getitem__, horizontal=True)
    return "upright" if choice == "upright" else "sideways" if choice else None
