"""A table of unrounded values, by columns: for the results panel, the workbook and the schedule."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from ..algorithms.dataset import Floats, Ints
from ..language import _, decimal_mark
from ..language.numbers import Digits
from .names import Names

MOST_COLUMNS, MOST_CELLS = 301, 500_000  # of a table on a page


@dataclass(frozen=True, eq=False)
class Column:
    title: str
    values: Sequence[str] | Floats | Ints
    digits: Digits | None = None  # without them, numbers are shown in full
    colours: Sequence[int | None] | None = None  # places in the palette
    ids: Sequence[int] = ()  # where the values are names

    @staticmethod
    def of_names(title: str, names: Names, ids: Sequence[int]) -> "Column":
        texts, colours = [names.plain[one] for one in ids], [names.colours[one] for one in ids]
        return Column(title, texts, colours=colours, ids=ids)

    @property
    def numeric(self) -> bool:
        return isinstance(self.values, np.ndarray)

    def text(self, row: int) -> str:
        value = self.values[row]
        if isinstance(value, str):
            return value
        if self.digits:
            return self.digits(float(value)).text
        return f"{value:z.15g}".replace(".", decimal_mark()).replace("-", "−")


class Listing(NamedTuple):
    """The first column heads the rows."""

    title: str
    columns: list[Column]
    stressed: int | None = None  # a row
    notes: Sequence[str] = ()

    def rows(self) -> list[list[str | float]]:
        """With the columns' titles first."""
        values = (np.asarray(column.values, dtype=object).tolist() for column in self.columns)
        return [[column.title for column in self.columns], *map(list, zip(*values, strict=True))]


def page_listing(title: str, heads: Column, body: Iterable[Column]) -> Listing:
    """`body` may be lazy: columns past a page's limit are not made."""
    rest = iter(body)
    columns = list(islice(chain([heads], rest), min(MOST_COLUMNS, MOST_CELLS // len(heads.values) + 1)))
    if not next(rest, None):
        return Listing(title, columns)
    note = _(
        "The table is too large to show whole: these are its first {count} columns.", count=len(columns) - 1
    )
    return Listing(title, columns, notes=[note])


@dataclass(frozen=True, eq=False)
class StepMatrix:
    """The whole table at a step, of which a frame may show only a window. Headings are ids in `Names`."""

    caption: str  # may hold markup
    rows: Sequence[int]
    columns: Sequence[int]
    between: Callable[[Ints, Ints], Floats]  # takes a column of rows' ids, and a row of columns' ids
    key: Hashable  # equal for a run's steps that have the same numbers

    def values(self) -> Floats:
        return self.between(np.array(self.rows)[:, None], np.array(self.columns))
