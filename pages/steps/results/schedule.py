"""The first tab: every merge, split or pass. It is drawn on each change of a setting, so it stays light."""

import streamlit as st

from core.language import _
from pages.jobs.result_tabs import ROWS_A_PAGE, schedule_page
from pages.jobs.runs import ChosenRun
from pages.widgets.tables import show_listing
from pages.widgets.waiting import from_solution, lesson_of


def show_schedule(run: ChosenRun) -> None:
    lesson = lesson_of(run)
    first, total = 0, lesson.schedule_length
    if total > ROWS_A_PAGE:
        first = st.selectbox(
            _("Rows"),
            range(0, total, ROWS_A_PAGE),
            format_func=lambda first: f"{first + 1}–{min(first + ROWS_A_PAGE, total)}",
            width=200,
        )
    show_listing(from_solution(run, schedule_page, first) if first else lesson.schedule)
