"""The pictures of the topics that have no live player."""

from collections.abc import Callable
from functools import partial
from html import escape

import streamlit as st

from core.course.topics.coefficients import FORMULA, coefficient_table
from core.course.topics.sketches import Sketch, distance_sketches, linkage_sketches
from core.exports.layout.sketch import sketch_drawing
from core.exports.svg import scaling_svg
from core.language import N_, _
from core.settings.records import term
from pages.jobs.sketches import sketch_figures
from pages.widgets.figures import show_figure_buttons
from pages.widgets.svg import show_svg
from pages.widgets.text import literal


def _show_sketches(sketches: Callable[[], dict[str, Sketch]], title: str, stem: str) -> None:
    show_svg(f'<div class="learn-sketches">{"".join(map(_figure, sketches().values()))}</div>')

    show_figure_buttons(partial(sketch_figures, sketches, title), stem)


def _figure(sketch: Sketch) -> str:
    drawing = f'<div aria-hidden="true">{scaling_svg(sketch_drawing(sketch))}</div>'
    title, caption = escape(sketch.title), escape(sketch.caption)
    return f"<figure><b>{title}</b>{drawing}<figcaption>{caption}</figcaption></figure>"


def _show_coefficients() -> None:
    # In pieces, so that a narrow screen can break the line.
    st.markdown(" ".join(f"${piece}$" for piece in FORMULA))
    heads = [
        literal(_("Method")),
        r"$\alpha_p$",
        r"$\alpha_q$",
        r"$\beta$",
        r"$\gamma$",
        literal(_("Runs on")),
    ]
    alignments = [":--"] + [":-:"] * (len(heads) - 1)
    rows = [
        [literal(term("method", method)), *(f"${cell}$" for cell in cells)]
        for method, cells in coefficient_table().items()
    ]
    with st.container(key="coefficients"):
        st.markdown("\n".join("|".join(row) for row in [heads, alignments, *rows]))


PICTURES: dict[str, Callable[[], None]] = {
    "distances": partial(
        _show_sketches, distance_sketches, N_("What each distance measures"), "distance-diagrams"
    ),
    "linkages": partial(
        _show_sketches, linkage_sketches, N_("What each linkage measures"), "linkage-diagrams"
    ),
    "lance-williams": _show_coefficients,
}
