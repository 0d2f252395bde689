"""The data, each matrix, the schedule, the membership and the scores as a workbook, in unrounded numbers."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from xlsxwriter import Workbook

from ..course.judging import judges
from ..course.judging.assessment import Assessment
from ..course.lesson import Lesson
from ..course.score_sentences import SCORE_DECIMALS
from ..frames import markup
from ..frames.columns import StepMatrix
from ..frames.frame import Frame, Role
from ..frames.names import MOST_BY_HAND
from ..language import _
from ..language.numbers import MOST_DECIMALS
from ..language.shortening import columns as text_columns
from .formats import ExportJob, reporting, stage
from .layout.table import LOOKS, Look
from .membership import membership
from .workbook_values import Values, with_values

MOST_IN_MATRIX = 30  # clusters; of more, a step's matrix has only those that its frame shows
MOST_IN_FIRST = 300  # objects, for the first matrix to be written in full
MOST_FORMATTED = 100_000  # values in a table of data; more take a quicker way
MOST_COLUMNS = 16_383  # beside the headings, in any sheet of Excel
HEAD = Look(bold=True)
BORDERS = {"": 0, "solid": 2, "dashed": 3}  # XlsxWriter's numbers for them
NARROWEST, WIDEST = 13, 45  # a column, in letters


class Sheet:
    def __init__(self, book: Workbook, name: str, decimals: int) -> None:
        self.book = book
        self.row = 0
        self.sheet = book.add_worksheet(re.sub(r"[\[\]:*?/\\']", " ", name)[:31])
        self.sheet.fit_to_pages(1, 0)  # a printed matrix is not cut in two
        self.rounded = "0." + "0" * decimals if 0 < decimals <= MOST_DECIMALS else "General"
        self._formats: dict[tuple[Look, str], Any] = {}
        self._widths: dict[int, int] = {}

    def _format(self, look: Look, number: str) -> Any:
        if (look, number) not in self._formats:
            settings = {
                "bold": look.bold,
                "num_format": number,
                "border": BORDERS[look.outline],
                "align": "right",
            }
            if look.fill:
                settings["bg_color"] = look.fill
            self._formats[look, number] = self.book.add_format(settings)
        return self._formats[look, number]

    def title(self, text: str) -> None:
        if self.row > 0:
            self.row += 1
        self.sheet.write_string(self.row, 0, text, self.book.add_format({"bold": True, "font_size": 12}))
        self.row += 1

    def lines(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.sheet.write_string(self.row, 0, text)
            self.row += 1

    def rows(
        self,
        rows: Iterable[Sequence[Any]],
        roles: dict[tuple[int, int], Role] | None = None,
        exact: bool = False,
    ) -> None:
        """The first row and column are headings. No string becomes a formula, link or number."""
        roles = roles or {}
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                is_heading = row == 0 or column == 0
                look = HEAD if is_heading else LOOKS[roles.get((row - 1, column - 1))]
                if isinstance(value, str):
                    self.sheet.write_string(self.row, column, value, self._format(look, "General"))
                    self._widen(column, text_columns(value) + 2)
                else:
                    number = self.rounded if isinstance(value, float) and not exact else "General"
                    self.sheet.write_number(self.row, column, value, self._format(look, number))
                    self._widen(column, NARROWEST)
            self.row += 1

    def _widen(self, column: int, wanted: int) -> None:
        width = min(max(wanted, NARROWEST), WIDEST)
        if width > self._widths.get(column, 0):
            self._widths[column] = width
            self.sheet.set_column(column, column, width)


def write(job: ExportJob) -> bytes:
    lesson = job.lesson
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": lesson.title, "subject": lesson.subtitle})

        def sheet(name: str) -> Sheet:
            return Sheet(book, name, lesson.digits.decimals)

        to_add = _data_sheets(job, sheet)
        first_stage = stage(job.progress, 0, len(to_add) + 1)
        _matrices(replace(job, progress=first_stage), sheet(_("Matrices")))
        for listed in (lesson.solution.summary(), membership(lesson.solution)):
            is_rounded = any(column.digits for column in listed.columns)
            sheet(listed.title).rows(listed.rows(), exact=not is_rounded)
        for title, judge in judges(lesson.solution).items():
            _assessment(lesson, judge(lesson.solution), Sheet(book, title, SCORE_DECIMALS))
    return with_values(file.getvalue(), to_add) if to_add else file.getvalue()


def _assessment(lesson: Lesson, assessment: Assessment, sheet: Sheet) -> None:
    sheet.lines(assessment.verdict)
    if lesson.solution.k is None and assessment.of_clusters:
        sheet.lines(lesson.solution.about_clusters()[:1])
    for listed in assessment.tables:
        sheet.title(listed.title)
        sheet.rows(listed.rows())
        sheet.lines(listed.notes)
    objects = assessment.objects[:MOST_BY_HAND]
    if lines := [*(line for index in objects for line in assessment.lines_of(index)), *assessment.lines]:
        sheet.title(_("Calculation"))
        sheet.lines(map(markup.plain, lines))


def _labelled(
    columns: Sequence[str], rows: Sequence[str], values: Iterable[Iterable[Any]]
) -> Iterator[list[Any]]:
    yield ["", *columns]
    yield from ([label, *row] for label, row in zip(rows, values, strict=True))


def _data(lesson: Lesson) -> dict[str, Iterable[Values]]:
    items = lesson.solution.items
    tables: dict[str, Iterable[Values]] = {_("Data"): items.dataset.each_row()}
    if items.has_points and items.settings.scale != "none":
        tables[_("Scaled data")] = (row.tolist() for row in items.scaled.values)
    return tables


def _data_sheets(job: ExportJob, sheet: Callable[[str], Sheet]) -> dict[int, Iterable[Values]]:
    """Of large tables only the headings are written. Gives their values, for `with_values`."""
    dataset, tables = job.lesson.solution.items.dataset, _data(job.lesson)
    if len(dataset.variables) > MOST_COLUMNS:
        job.notes.append(_("A sheet has room for only the first {most} variables.", most=MOST_COLUMNS))
    to_add: dict[int, Iterable[Values]] = {}
    for place, (name, rows) in enumerate(tables.items()):
        if dataset.values.size > MOST_FORMATTED:
            progress = stage(job.progress, place + 1, len(tables) + 1)
            to_add[place] = reporting((row[:MOST_COLUMNS] for row in rows), len(dataset.labels), progress)
            rows = [[] for _label in dataset.labels]
        sheet(name).rows(_labelled(dataset.variables or dataset.labels, dataset.labels, rows), exact=True)
    return to_add


def _matrices(job: ExportJob, sheet: Sheet) -> None:
    lesson = job.lesson
    names = lesson.names.plain
    any_in_part = False
    sheet.title(f"{lesson.title} · {lesson.subtitle}")
    for frame, matrix in _steps(job):
        table = frame.table
        title = f"{frame.title} · {markup.plain(table.caption)}"
        if not _fits(matrix, lesson.names.count):
            matrix = replace(matrix, rows=table.row_ids, columns=table.column_ids)
            title += f" · {markup.plain(table.footnote)}"
            any_in_part = True
        roles = {
            (matrix.rows.index(table.row_ids[row]), matrix.columns.index(table.column_ids[column])): role
            for row, column, role in table.marks
        }
        sheet.title(title)
        columns = [names[one] for one in matrix.columns]
        rows = [names[one] for one in matrix.rows]
        sheet.rows(_labelled(columns, rows, matrix.values().tolist()), roles)
    if any_in_part:
        job.notes.append(_("The largest matrices are written in part, as on the screen."))


def _steps(job: ExportJob) -> Iterator[tuple[Frame, StepMatrix]]:
    """Of the frames that show one matrix, those with its first kind of decision marked, or else the first."""
    frames = (job.lesson.frames[index] for index in job.each_frame())
    steps = (
        (frame, job.lesson.solution.matrix_at(frame)) for frame in frames if len(frame.table.row_ids) > 1
    )
    for _key, group in groupby(steps, key=lambda step: step[1].key):
        alike = list(group)
        marked = [(frame, matrix) for frame, matrix in alike if frame.table.marks]
        if marked:
            first_frame, _matrix = marked[0]
            yield from ((frame, matrix) for frame, matrix in marked if frame.kind == first_frame.kind)
        else:
            yield alike[0]


def _fits(matrix: StepMatrix, objects: int) -> bool:
    rows, columns = len(matrix.rows), len(matrix.columns)
    if rows != columns:
        return rows * columns <= MOST_IN_FIRST * MOST_IN_MATRIX
    return rows <= (MOST_IN_FIRST if rows == objects else MOST_IN_MATRIX)
