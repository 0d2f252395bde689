"""The complete matrix at any step, of which the player shows only a window when it is large."""

import streamlit as st

from pages.jobs.result_tabs import whole_matrix, whole_matrix_steps
from pages.jobs.runs import ChosenRun
from pages.widgets.tables import hint, show_listing
from pages.widgets.waiting import from_solution


def show_matrix(run: ChosenRun) -> None:
    steps = from_solution(run, whole_matrix_steps)
    if steps.note:
        hint(steps.note)
    # Streamlit's slider needs two values or more.
    step = (
        st.select_slider(steps.label, steps.numbers, width=480)
        if len(steps.numbers) > 1
        else steps.numbers[0]
    )
    show_listing(from_solution(run, whole_matrix, step))
