"""The results panel. Only the open tab is computed."""

import streamlit as st

from core.language import _
from core.methods import family_of
from pages.jobs.runs import ChosenRun
from pages.pool.lanes import MEDIUM
from pages.steps.results.check import show_check
from pages.steps.results.choosing import show_choosing
from pages.steps.results.clusters import show_clusters
from pages.steps.results.data import show_data
from pages.steps.results.heat_map import show_heat_map
from pages.steps.results.judging import show_judging
from pages.steps.results.matrix import show_matrix
from pages.steps.results.schedule import show_schedule
from pages.widgets.address import translated

WIDGET, CHOSEN = "results-tabs", "results-chosen-tab"


def show_results(run: ChosenRun) -> None:
    """A click in a fragment reruns nothing else, but it cannot stop a slow tab, as a large run may have."""
    if run.size > MEDIUM:
        _show_tabs(run)
    else:
        st.fragment(translated(_show_tabs))(run)


def _show_tabs(run: ChosenRun) -> None:
    tabs = {
        _("Schedule"): show_schedule,
        _("Clusters"): show_clusters,
        _(family_of(run.settings).choice): show_choosing,
        _("Quality"): show_judging,
        _("Data"): show_data,
        _("Full matrix"): show_matrix,
        _("Heat map"): show_heat_map,
        _("Check it yourself"): show_check,
    }
    labels = list(tabs)

    # Streamlit remembers a tab by its label, which changes with the language: keep its position.
    def remember() -> None:
        st.session_state[CHOSEN] = labels.index(st.session_state[WIDGET])

    st.session_state[WIDGET] = labels[st.session_state.get(CHOSEN, 0)]
    for tab, show in zip(st.tabs(labels, key=WIDGET, on_change=remember), tabs.values(), strict=True):
        if tab.open:
            with tab:
                show(run)
