"""Export and Present for pictures that have no player."""

import uuid
from collections.abc import Callable
from functools import partial

import streamlit as st

from core.exports.figures import FIGURE_FORMATS, Figures
from core.language import _
from pages.jobs.files import figures_file, slides_to_present
from pages.pool.lanes import lane_for_run
from pages.widgets.exporting import choose_format, choose_template, offer_file, open_export_dialog
from pages.widgets.player import browser_module, use_style
from pages.widgets.waiting import wait_for


def show_figure_buttons(figures: Callable[[], Figures], stem: str, size: float = 0) -> None:
    """Nothing is laid out until one of them is pressed. `size` is that of their run."""
    with st.container(horizontal=True, horizontal_alignment="right", gap="xsmall", width="content"):
        exporting = st.button(_("Export"), key="export-figures")
        presenting = st.button(_("Present"), key="present-figures")
        if presenting:
            _present(figures, size)
    if exporting:
        open_figure_export(figures, stem, stem, size)


def open_figure_export(
    figures: Callable[[], Figures], deck_stem: str, picture_stem: str, size: float
) -> None:
    open_export_dialog(partial(_dialog, figures, deck_stem, picture_stem, size))


def _dialog(figures: Callable[[], Figures], deck_stem: str, picture_stem: str, size: float) -> None:
    wanted = choose_format(FIGURE_FORMATS)
    template = choose_template() if wanted.is_deck else None
    name = f"{deck_stem if wanted.is_deck else picture_stem}.{wanted.ending}"
    make = partial(figures_file, figures, wanted.ending, template)
    offer_file(make, name, wanted.mime, size)


def _present(figures: Callable[[], Figures], size: float) -> None:
    slides = wait_for(partial(slides_to_present, figures), lane_for_run(size), _("Calculating…"), size)
    words = {"back": _("Back"), "next": _("Next"), "leave": _("Leave")}
    use_style("slide-show")
    browser_module("slide-show")(data={"slides": slides, "words": words, "request": uuid.uuid4().hex})
