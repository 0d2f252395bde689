"""Judging the result: one measure at a time, with its tables and its arithmetic."""

from html import escape

import streamlit as st

from core.course.judging.assessment import Assessment
from core.frames import markup
from core.language import _
from pages.jobs.result_tabs import assessed, measure_titles, suggested_cut_note
from pages.jobs.runs import ChosenRun
from pages.steps.results.figures import show_figure
from pages.steps.results.silhouette_plot import silhouette_figure
from pages.widgets.tables import hint, say, show_listing
from pages.widgets.waiting import from_solution

WIDGET, CHOSEN = "results-measure", "results-chosen-measure"
LINE_STYLE = "margin: 0 0 .3rem; font-variant-numeric: tabular-nums; overflow-wrap: anywhere"


def show_judging(run: ChosenRun) -> None:
    found = from_solution(run, measure_titles)
    titles, names = list(found.values()), list(found)

    # The titles change with the language, and their places with the method.
    def remember() -> None:
        st.session_state[CHOSEN] = names[titles.index(st.session_state[WIDGET])]

    chosen = st.session_state.get(CHOSEN)
    title = st.session_state[WIDGET] = titles[names.index(chosen) if chosen in names else 0]
    st.segmented_control(
        _("Measure"), titles, key=WIDGET, on_change=remember, required=True, label_visibility="collapsed"
    )
    assessment = from_solution(run, assessed, title)
    say(assessment.verdict)
    if assessment.of_clusters and (note := from_solution(run, suggested_cut_note)):
        hint(note)
    left, right = st.columns([3, 2], gap="medium")
    with left:
        for table in assessment.tables:
            show_listing(table)
    with right:
        if assessment.bars:
            show_figure(silhouette_figure(assessment.bars), "results-silhouettes")
        _arithmetic(run, title, assessment)


def _arithmetic(run: ChosenRun, title: str, assessment: Assessment) -> None:
    lines = assessment.lines
    if assessment.objects:
        index = st.selectbox(
            _("Calculation for"), assessment.objects, format_func=run.items.labels.__getitem__, width=240
        )
        if index != assessment.objects[0]:
            lines = from_solution(run, assessed, title, index).lines
    if lines:
        shown = "".join(f'<p style="{LINE_STYLE}">{escape(markup.plain(line))}</p>' for line in lines)
        st.html(f'<div class="results-lines">{shown}</div>')
    if any("≈" in line for line in lines):
        hint(_("≈ means “about”: the numbers here are rounded, but the method uses all their digits."))
