"""Two settings on the same data. Only the open view is computed."""

from functools import partial
from pathlib import Path

import streamlit as st

from core.exports.file_names import data_name, run_name
from core.language import N_, InputError, _
from pages.compare.form import show_sides
from pages.compare.overview import show_overview
from pages.compare.pair import show_pair
from pages.compare.tanglegram import show_tanglegram
from pages.jobs.linkages import overview_figures
from pages.jobs.runs import ChosenRun
from pages.jobs.tanglegram import tanglegram_figures
from pages.steps import page as steps
from pages.widgets import address
from pages.widgets.choice import show_choice
from pages.widgets.data_picker import choose_source
from pages.widgets.figures import show_figure_buttons
from pages.widgets.player import use_style

TITLE = N_("Compare")
VIEWS = {"steps": N_("Side by side"), "tanglegram": N_("Tanglegram"), "linkages": N_("All linkages")}
PICTURE_STYLE = (Path(__file__).parent / "pictures.css").read_text(encoding="utf-8")


def show() -> None:
    use_style("pair")
    st.html(f"<style>{PICTURE_STYLE}</style>")
    source = choose_source(with_tries=False)
    if source is None:
        return
    sides = show_sides(source)
    a, b = ChosenRun(source, sides.a), ChosenRun(source, sides.b)
    address.check_frame()
    with st.container(key="compare", gap="xsmall"):
        bar = st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center")
        with bar:
            view = _choose_view()
        stem = f"{data_name(source)}-{run_name(sides.a)}-vs-{run_name(sides.b)}"
        if view == "steps":
            show_pair(a, b, stem)
        elif view == "linkages":
            show_overview(a, st.Page(steps.show, default=True))
            figures = partial(overview_figures, a, address.given_settings())
            with bar:
                show_figure_buttons(
                    figures, f"{data_name(source)}-{run_name(sides.a, 'all-linkages')}", a.size
                )
        elif show_tanglegram(a, b):
            with bar:
                show_figure_buttons(partial(tanglegram_figures, a, b), f"{stem}-tanglegram", a.size)


def _choose_view() -> str:
    view = address.read().get("view", "steps")
    labels = {name: _(label) for name, label in VIEWS.items()}
    show_choice(
        st.segmented_control,
        _("View"),
        "view",
        labels,
        view,
        lambda new: address.change(view=new),
        required=True,
    )
    if view not in VIEWS:
        raise InputError(
            _(
                "There is no view “{name}”. Choose one of: {choices}.",
                name=view[:60],
                choices=", ".join(VIEWS),
            )
        )
    return view
