"""The largest type in which tables fit a given room, and the arrangement that allows it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from ...frames.frame import Table
from ...frames.markup import plain
from .drawing import Box, Style
from .table import PAD_ACROSS, PAD_DOWN, Entries, TableLayout, entries
from .text_width import width
from .typesetter import Typesetter

ROOMY = 4.6  # a column's width where there is room, in ems
LONGEST_WORD = 12  # ems; a column widens so that a word up to this length stays whole
LONGEST_HEAD = 3.6  # ems; a longer one is worth a letter in its place


def _lettered(table: Table) -> Entries:
    """A matrix whose long column headings are letters, which the row headings explain."""
    if table.columns != table.rows[: len(table.columns)] or len(table.columns) > len(ascii_lowercase):
        return entries(table)
    columns, rows = list(table.columns), list(table.rows)
    letters = iter(ascii_lowercase)
    for at, head in enumerate(table.columns):
        if width(plain(head), Style(1.0)) > LONGEST_HEAD:
            columns[at] = f"({next(letters)})"
            rows[at] = f"{head} {columns[at]}"
    return entries(replace(table, columns=columns, rows=rows))


def _turned(table: Table) -> Entries:
    return [list(column) for column in zip(*entries(table), strict=True)]


class Arrangement(NamedTuple):
    merit: float  # a less direct one must earn its place by larger type
    entries: Callable[[Table], Entries]
    widest_stub: float = math.inf  # ems, beyond which the rows' headings are broken into lines
    widest_column: float = math.inf


ARRANGEMENTS = (
    Arrangement(1.0, entries),
    Arrangement(0.88, entries, widest_stub=16, widest_column=12),
    Arrangement(0.8, _lettered),
    Arrangement(0.79, _lettered, widest_stub=20, widest_column=12),
)
TURNED = Arrangement(0.78, _turned, widest_stub=24, widest_column=8)


def fitted(
    tables: Sequence[Table], across: float, down: float, largest: float, may_turn: bool = False
) -> list[TableLayout]:
    """In one size and one arrangement for all."""
    arrangements = (*ARRANGEMENTS, TURNED) if may_turn else ARRANGEMENTS
    best_score = 0.0
    size = largest
    layouts = []
    for arrangement in arrangements:
        if arrangement.merit * largest <= best_score:
            break
        tried = [_measured(table, arrangement) for table in tables]
        fit = largest
        for layout in tried:
            fit = min(fit, across / layout.width, down / layout.height)
        if arrangement.merit * fit > best_score:
            best_score = arrangement.merit * fit
            size = math.floor(fit * 2) / 2 or fit  # in half points
            layouts = tried
    return _evened(layouts, size, across / size)


def _measured(table: Table, arrangement: Arrangement) -> TableLayout:
    """Everything is measured as bold, so that a mark moves nothing."""
    rows = arrangement.entries(table)
    cells = []
    for stub, *others in rows:
        body = [_extent(entry.text, arrangement.widest_column) for entry in others]
        cells.append([_extent(stub.text, arrangement.widest_stub), *body])
    widths = [max(cell.width for cell in column) + PAD_ACROSS for column in zip(*cells, strict=True)]
    heights = [max(cell.height for cell in row) + PAD_DOWN for row in cells]
    return TableLayout(rows, widths, heights)


@lru_cache(maxsize=4000)  # the next arrangement and the next frame have mostly the same texts
def _extent(text: str, room: float) -> Box:
    is_number = plain(text) == text and " " not in text
    bold = Style(1.0, bold=True)
    longest = max((width(word, bold) for word in plain(text).split()), default=0.0)
    room = math.inf if is_number else max(room, min(longest + 0.01, LONGEST_WORD))
    drawn = Typesetter(stacked=False).paragraph(text, bold, room)
    return Box(0, 0, drawn.width, drawn.height)


def _evened(layouts: list[TableLayout], size: float, room: float) -> list[TableLayout]:
    """Where there is room, columns keep one width from table to table."""
    if not layouts:
        return []
    stub = max(layout.widths[0] for layout in layouts)
    widest = max(max(layout.widths[1:]) for layout in layouts)
    most_columns = max(len(layout.widths) - 1 for layout in layouts)
    even = min(max(widest, ROOMY), (room - stub) / most_columns)
    result = []
    for layout in layouts:
        wanted = [stub, *(max(own, even) for own in layout.widths[1:])]
        extra = sum(wanted) - sum(layout.widths)
        share = min(1.0, (room - sum(layout.widths)) / extra) if extra > 1e-9 else 0.0
        widths = [own + share * (wish - own) for own, wish in zip(layout.widths, wanted, strict=True)]
        result.append(replace(layout, widths=widths, size=size))
    return result
