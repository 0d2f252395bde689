"""Check it yourself: the same run as Python and as R code."""

from functools import partial

import streamlit as st

from core.language import _
from core.methods.check_code.code import DATA_FILE, data_file, is_inline
from pages.jobs.result_tabs import check_programs
from pages.jobs.runs import ChosenRun
from pages.widgets.tables import hint, say
from pages.widgets.waiting import from_solution


def show_check(run: ChosenRun) -> None:
    dataset = run.source.dataset
    if not is_inline(dataset):
        say(
            [
                _(
                    "The code reads the numbers from {file}: save it in the folder where you run it.",
                    file=DATA_FILE,
                )
            ]
        )
        st.download_button(
            _("Download the data"), partial(data_file, dataset), DATA_FILE, "text/csv", on_click="ignore"
        )
    programs = from_solution(run, check_programs)
    for column, (program, code) in zip(st.columns(2, gap="medium"), programs.items(), strict=True):
        with column:
            st.markdown(f"**{program}**")
            notes = iter(code.notes)
            if not code.complete:
                say([next(notes)])
            st.code(code.text, program.lower(), wrap_lines=True)
            for note in notes:
                hint(note)
