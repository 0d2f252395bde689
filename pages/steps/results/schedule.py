"""The first tab: every merge, split or pass. It is drawn on each change of a setting, so it stays light."""

import streamlit as st

from core.language import _
from pages.jobs.result_tabs import schedule_page
from pages.jobs.runs import ChosenRun
from pages.widgets.tables import show_listing
from pages.widgets.waiting import from_solution

ROWS_A_PAGE = 50  # the browser lays this table out before it gets to the player


def show_schedule(run: ChosenRun) -> None:
    page, total = from_solution(run, schedule_page, 0, ROWS_A_PAGE)
    if total > ROWS_A_PAGE:
        first = st.selectbox(
            _("Rows"),
            range(0, total, ROWS_A_PAGE),
            format_func=lambda first: f"{first + 1}–{min(first + ROWS_A_PAGE, total)}",
            width=200,
        )
        page, total = from_solution(run, schedule_page, first, ROWS_A_PAGE)
    show_listing(page)
