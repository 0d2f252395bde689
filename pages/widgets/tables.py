"""Tables: plain HTML while they are small, since Streamlit's grid is slow to load."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

import streamlit as st

from core.frames.clusters import PALETTE
from core.frames.columns import Column, Listing, page_listing
from core.language import paragraph
from core.language.numbers import MOST_DECIMALS
from pages.widgets.text import literal

MOST_HTML_ROWS, MOST_HTML_CELLS = 200, 2_500

STYLE = """<style>
.results-title { font-weight: 600; margin: 0 0 .3rem }
.results-table { max-height: 29rem; width: fit-content; max-width: 100%; overflow: auto }
.results-table table { border-collapse: separate; border-spacing: 0; font-variant-numeric: tabular-nums }
.results-table :is(th, td) {
  padding: .25rem .8rem; text-align: left; white-space: nowrap; border-bottom: 1px solid #80808038 }
.results-table th { font-weight: 600 }
.results-table thead th { position: sticky; top: 0; background: #80808024; backdrop-filter: blur(16px) }
.results-table .number { text-align: right }
.results-table .long { white-space: normal; min-width: 10rem }
.results-table .stressed { background: #c9900030; font-weight: 600 }
.results-table i { display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50% }
@media (width < 640px) {
  .results-table :is(th, td) { padding-inline: .4rem; font-size: .875rem }
  .results-table :is(th, td):not(td.number) { white-space: normal; word-break: keep-all; min-width: 0 }
}
/* The grid's own CSV would hand a spreadsheet a label such as =1+1 as a formula. */
.st-key-results-tabs [data-testid="stElementToolbarButton"]:has([aria-label="Download as CSV"]) {
  display: none }
</style>"""
LONG = 40  # characters beyond which a cell wraps


def say(sentences: Iterable[str]) -> None:
    st.markdown(literal(paragraph(sentences)))


def hint(sentence: str) -> None:
    st.caption(literal(sentence))


def show_listing(listed: Listing) -> None:
    shown = page_listing(listed.title, listed.columns[0], listed.columns[1:])
    height, columns = len(shown.columns[0].values), shown.columns
    heading = f'{STYLE}<p class="results-title">{escape(listed.title)}</p>'
    if height <= MOST_HTML_ROWS and height * len(columns) <= MOST_HTML_CELLS:
        st.html(heading + _html(listed.title, columns, listed.stressed))
    else:
        st.html(heading)
        _grid(columns)
    for note in (*shown.notes, *listed.notes):
        hint(note)


def _html(title: str, columns: Sequence[Column], stressed: int | None) -> str:
    head = "".join(
        f'<th scope="col" class="{"number" if column.numeric else ""}">{escape(column.title)}</th>'
        for column in columns
    )
    rows = "".join(
        f'<tr class="{"stressed" if row == stressed else ""}">'
        + "".join(_cell(column, row, is_head=column is columns[0]) for column in columns)
        + "</tr>"
        for row in range(len(columns[0].values))
    )
    return (
        f'<div class="results-table" role="region" tabindex="0" aria-label="{escape(title)}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div>"
    )


def _cell(column: Column, row: int, is_head: bool) -> str:
    text, colour = column.text(row), column.colours[row] if column.colours else None
    dot = "" if colour is None else f'<i style="background:{PALETTE[colour]}"></i>'
    kind = "long" if len(text) > LONG else ""
    if column.numeric:
        kind = "number"
    tag, scope = ("th", ' scope="row"') if is_head else ("td", "")
    return f'<{tag}{scope} class="{kind}">{dot}{escape(text)}</{tag}>'


def _grid(columns: Sequence[Column]) -> None:
    # Keyed by position, because a variable may be called what another column is.
    settings: dict[Any, Any] = {}
    for position, column in enumerate(columns):
        if column.numeric:
            digits = column.digits
            fixed = digits and not digits.trim and digits.decimals <= MOST_DECIMALS
            form = (
                f"%.{max(digits.decimals, 0)}f"
                if digits and fixed
                else f"%.{digits.significant if digits else 15}g"
            )
            settings[str(position)] = st.column_config.NumberColumn(column.title, format=form)
        else:
            settings[str(position)] = st.column_config.TextColumn(column.title or " ", pinned=position == 0)
    values = {str(position): column.values for position, column in enumerate(columns)}
    st.dataframe(values, column_config=settings, hide_index=True)
