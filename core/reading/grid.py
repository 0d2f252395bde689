"""Cells as they lie in the file, before anything is known about them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from . import limits
from .names import tidy
from .numerals import Stored, has_number, is_text, written
from .result import PREVIEW_ROWS, ReadJob

Row = list[str]
SPACES = " "


@dataclass(frozen=True)
class Grid:
    """`rows` may differ in length, and none is empty. `separator` is "" where no sign parted the cells.

    Where the format has a header, and nothing but objects below it, `declared` is not None. It holds what the
    file says of columns, by their places: "variable", "label", "class", "ignored", "text", or a "name" or id.
    """

    rows: list[Row]
    separator: str = ""
    declared: dict[int, str] | None = None

    @property
    def spaced(self) -> bool:
        """Spaces cannot mark an empty cell, so a cell's place does not tell its column."""
        return self.separator == SPACES


def collect(source: Iterable[Row], separator: str, job: ReadJob) -> Grid:
    """Gather the rows that hold something, stopping as soon as a limit is passed."""
    rows: list[Row] = []
    width = 0
    has_object_rows = not job.options.transpose and job.options.sample is None
    for row in source:
        if not any(map(tidy, row)):
            continue
        rows.append(row)
        width = max(width, len(row))
        if len(rows) == limits.MOST_OBJECTS + limits.MARGIN and has_object_rows and not _may_list_pairs(rows):
            show(rows, job)
            raise limits.too_many_objects()
        if job.options.transpose and len(rows) > limits.MOST_VARIABLES + limits.MARGIN:
            break
        if width * len(rows) > limits.MOST_CELLS:
            raise limits.too_many_cells()
    variables = len(rows) if job.options.transpose or len(rows) == 1 else width
    limits.check_size(1, variables - limits.MARGIN)
    if rows and all(len(row) > 1 and not row[0] for row in rows):
        margin = min(next(place for place, cell in enumerate(row) if cell) for row in rows)
        rows = [row[margin:] for row in rows]
    show(rows, job)
    return Grid(rows, separator)


def _may_list_pairs(rows: list[Row]) -> bool:
    """A list of pairs has far more lines than objects."""
    given = {(row[0], row[1]): row[2] for row in rows if len(row) == 3}
    names = set().union(*given)
    return len(given) >= limits.MOST_OBJECTS and len(names) < limits.MOST_OBJECTS / 2 and pairs_agree(given)


def pairs_agree(given: dict[tuple[str, str], str]) -> bool:
    """Points on a grid also pair each number with every other, but both ways and with unrelated values."""
    return all(given.get((b, a), cell) == cell or is_text(a) for (a, b), cell in given.items())


def stored_rows(rows: Iterable[Sequence[str | float | None]]) -> Iterator[Row]:
    """Cells from a format that keeps numbers as numbers."""
    stored = lru_cache(maxsize=100_000)(_stored)  # in a large table most values repeat, and can share a text
    for row in rows:
        yield list(map(stored, row))


def _stored(cell: str | float | None) -> str:
    if cell is None:
        return "?"
    return cell.strip() if isinstance(cell, str) else Stored(written(cell))


def show(rows: Sequence[Row], job: ReadJob, columns: Sequence[str] = ()) -> None:
    """Put the first rows into the preview. Without `columns`, they are shown as they lie."""
    first = [row[: limits.MOST_VARIABLES + limits.MARGIN] for row in rows[:PREVIEW_ROWS]]
    width = max(map(len, first), default=0)
    job.preview.columns = tuple(columns) or tuple(f"V{place + 1}" for place in range(width))
    job.preview.rows = tuple(tuple(map(tidy, padded(row, width))) for row in first)
    job.preview.row_count = len(rows)


def padded(row: Row, width: int) -> Row:
    return row if len(row) == width else row[:width] + [""] * (width - len(row))


def trimmed(row: Row) -> Row:
    end = len(row)
    while end and not row[end - 1]:
        end -= 1
    return row[:end]


def filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def numbered_run(rows: Sequence[Row]) -> range:
    """The longest unbroken run of rows with numbers. A title or a task beside a table may hold one too."""
    runs = [list(run) for has, run in groupby(range(len(rows)), lambda place: has_number(rows[place])) if has]
    longest = max(reversed(runs), key=len, default=[0])
    return range(longest[0], longest[-1] + 1)


def is_staircase(lengths: Sequence[int]) -> bool:
    """Rows that grow or shrink by one cell each, as a triangle's do."""
    steps = {after - before for before, after in pairwise(lengths)}
    return len(lengths) > 2 and steps in ({1}, {-1})
