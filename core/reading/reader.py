"""The one way in for files and pasted text: content → grid of cells → matrix or table → Dataset."""

from dataclasses import replace
from typing import cast

from ..algorithms.dataset import Dataset, Kind
from ..language import _, listing, ngettext
from . import limits
from .declared import with_declared_roles
from .grid import Grid
from .layouts import own_layout
from .margins import check_one_table, quoted_lines, without_footer, without_totals
from .matrix import find_matrix, read_matrix
from .measurements import read_measurements
from .options import ReadOptions
from .result import Choice, Preview, Question, Reading, ReadJob
from .table import find_table
from .text import decode, text_grid
from .workbook import binary_format, binary_grid

AUTOMATIC = ReadOptions()
# An answer to these may only lead to another fault, so each is tried before it is offered.
TRIED_OPTIONS = ("kind", "header", "transpose", "columns")
MOST_CELLS_TRIED = 50_000


def read(content: bytes | str, options: ReadOptions = AUTOMATIC) -> Reading:
    """Read a file's bytes or pasted text. Whatever stops it is a Question, with the preview so far."""
    job = ReadJob(options)
    grid = None
    try:
        grid = _grid(content, job)
        dataset = _dataset(grid, job)
    except Question as question:
        question.preview = job.preview
        if grid and question.option in TRIED_OPTIONS and sum(map(len, grid.rows)) <= MOST_CELLS_TRIED:
            question.choices = tuple(c for c in question.choices if _leads_on(grid, options, question, c))
        raise
    if job.skipped:
        places = {id(row): place for place, row in enumerate(grid.rows)}
        lines = quoted_lines(sorted(job.skipped, key=lambda row: places.get(id(row), 0)))
        job.notes.insert(0, _("These lines are not objects, and were skipped: {lines}.", lines=lines))
    return Reading(dataset, summary(dataset, job.preview), tuple(job.notes), job.preview)


def _grid(content: bytes | str, job: ReadJob) -> Grid:
    if len(content) > limits.MOST_MEGABYTES * limits.MEGABYTE:
        raise limits.too_large()
    if isinstance(content, str):
        grid = text_grid(content, job)
    else:
        grid = binary_grid(content, job) if binary_format(content) else text_grid(decode(content, job), job)
    if not grid.rows:
        raise Question(_("The table is empty. It needs a row of numbers for each object."))
    return with_declared_roles(grid)


def _dataset(grid: Grid, job: ReadJob) -> Dataset:
    kind = job.options.kind
    if kind != "data" and (layout := own_layout(grid.rows)):
        if kind == "auto":
            job.options = replace(job.options, kind=cast(Kind, grid.rows[0][0]))
        return read_matrix(layout, grid.separator, job)
    if grid.declared is None:
        check_one_table(grid.rows)
        grid = replace(grid, rows=without_totals(without_footer(grid.rows, job), job))
    may_be_matrix = kind != "data" and (kind != "auto" or not grid.declared)
    if may_be_matrix and (layout := find_matrix(grid, job)):
        return read_matrix(layout, grid.separator, job)
    return read_measurements(find_table(grid, job), grid.separator, job)


def _leads_on(grid: Grid, options: ReadOptions, asked: Question, choice: Choice) -> bool:
    """To data, to cells that can be corrected, or to a new question that has answers."""
    try:
        _dataset(grid, ReadJob(replace(options, **{str(asked.option): choice.value})))
    except Question as question:
        is_new = question.option != asked.option or asked.option == "columns"
        return (
            bool(question.cells or question.choices) if is_new else bool(question.cells and not asked.cells)
        )
    return True


def summary(dataset: Dataset, preview: Preview) -> str:
    count = len(dataset.labels)
    if dataset.kind == "distances":
        return ngettext("Distances between {n} object", "Distances between {n} objects", count)
    if dataset.kind == "similarities":
        return ngettext("Similarities between {n} object", "Similarities between {n} objects", count)
    size = "{} × {}".format(
        ngettext("{n} object", "{n} objects", count),
        ngettext("{n} variable", "{n} variables", len(dataset.variables)),
    )
    parts = [_("{size}, labelled by {label}", size=size, label=preview.label) if preview.label else size]
    if dataset.categories and not dataset.holds_sequences:
        parts.append(_("categories: {names}", names=listing(dataset.categories)))
    if preview.class_column:
        parts.append(_("known class: {name}", name=preview.class_column))
    if preview.left_out:
        parts.append(_("left out: {names}", names=listing(preview.left_out)))
    return "; ".join(parts)
