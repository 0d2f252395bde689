"""Two lessons on one transport, under the verdict on them."""

from contextlib import suppress
from functools import partial
from html import escape
from typing import Any

import msgspec
import streamlit as st

from core.exports.screen_view import ScreenView
from core.language import _, paragraph
from core.methods.verdict import Verdict
from pages.jobs.pair import figures_of_pair, packed_pair
from pages.jobs.runs import ChosenRun
from pages.pool.lanes import lane_for_run
from pages.widgets.figures import open_figure_export
from pages.widgets.player import show_player
from pages.widgets.waiting import wait_for


def show_pair(a: ChosenRun, b: ChosenRun, stem: str) -> None:
    """`stem` begins the name of an exported file."""
    size = max(a.size, b.size)
    found, packed = wait_for(partial(packed_pair, a, b), lane_for_run(size), _("Clustering…"), 2 * size)
    st.html(_verdict_html(found))
    show_player(packed, on_event=_on_event)
    if (position := st.session_state.pop("exporting-pair", None)) is not None:
        figures = partial(figures_of_pair, a, b, found.sentences, position)
        open_figure_export(figures, stem, f"{stem}-frame-{position}", size)


def _on_event(event: dict[str, Any]) -> None:
    with suppress(msgspec.ValidationError):
        st.session_state["exporting-pair"] = msgspec.convert(event.get("export"), ScreenView).frame


def _verdict_html(found: Verdict) -> str:
    words = escape(paragraph(found.sentences))
    heads = "".join(
        f'<th scope="col">{escape(head)}</th>' for head in (found.heading, _("Side A"), _("Side B"))
    )
    rows = ""
    for taker, (name, *values) in enumerate(found.rows):
        marked = (f"<mark>{value}</mark>" if side == taker else value for side, value in enumerate(values))
        rows += (
            f'<tr><th scope="row">{escape(name)}</th>{"".join(f"<td>{cell}</td>" for cell in marked)}</tr>'
        )
    table = f"<table><tr>{heads}</tr>{rows}</table>" if rows else ""
    return f'<div class="cmp-verdict"><p>{words}</p>{table}</div>'
