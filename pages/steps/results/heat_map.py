"""The data as a clustered heat map, with its trees."""

from functools import partial

import streamlit as st

from core.course.heat_map import has_own_units
from core.exports.file_names import data_name, run_name
from core.language import _
from pages.jobs.heat_map import heat_map_figures, heat_map_picture
from pages.jobs.result_tabs import suggested_cut_note
from pages.jobs.runs import ChosenRun
from pages.widgets.figures import open_figure_export
from pages.widgets.svg import show_svg
from pages.widgets.tables import hint, say
from pages.widgets.waiting import from_solution


def show_heat_map(run: ChosenRun) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        z_scores = has_own_units(run.items) and st.toggle(
            _("Colour by z-scores"), value=True, key="heat-map-z-scores"
        )
        exporting = st.button(_("Export the heat map"))
    notes, figure = from_solution(run, heat_map_picture, z_scores)
    say([notes])
    if note := from_solution(run, suggested_cut_note):
        hint(note)
    show_svg(figure)
    if exporting:
        stem = f"{data_name(run.source)}-{run_name(run.settings)}-heat-map"
        open_figure_export(partial(heat_map_figures, run, z_scores), stem, stem, run.size)
