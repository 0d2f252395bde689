"""The practice board as a Streamlit component. It sends back all its moves, as a `Progress`."""

import json

import msgspec
import streamlit as st

from core.course.practice.session import Session
from core.course.source import Source
from core.language import _, current
from core.settings.records import Settings
from pages.practice.handing_in import show_saving
from pages.practice.progress import (
    Attempt,
    Progress,
    messages_heard,
    practice_runs,
    replay,
    run_name,
    style_of,
)
from pages.practice.view import view
from pages.widgets.player import browser_module, use_style


def show_board(source: Source, settings: Settings, from_data: bool) -> None:
    run = run_name(source.dataset, settings, from_data)
    progress = practice_runs().get(run, Progress(run))
    session = _session(source, settings, progress, from_data)
    progress = Progress(run, Attempt(session.moves, style_of(settings)), progress.abandoned)
    title = source.shown_title
    screen = view(session, title) | {
        "progress": msgspec.to_builtins(progress),
        "heard": messages_heard(),  # so that even a move which changes nothing gets a reply
        "undo": _("Undo “Start again”"),
        "offline": _("No connection. Your answer is kept, and is checked when the connection is back."),
    }
    use_style("practice")
    board = browser_module("practice")(key="practice", data=json.dumps(screen), on_save_change=lambda: None)
    if board.save and session.question is None:
        show_saving(session, title, is_repeat=progress.abandoned is not None)


def _session(source: Source, settings: Settings, progress: Progress, from_data: bool) -> Session:
    """Mostly the last run's session, with one more move. It is put back only once it is whole."""
    attempt, key = progress.attempt, (progress.run, settings, current())
    last_key, session = st.session_state.pop("practice-session", (None, None))
    is_same_run = last_key == key and attempt.style == style_of(settings)
    if is_same_run and attempt.moves[: len(session.moves)] == session.moves:
        for move in attempt.moves[len(session.moves) :]:
            session.play(move)
    else:
        session = replay(source.dataset, settings, attempt, from_data)
    st.session_state["practice-session"] = (key, session)
    return session
