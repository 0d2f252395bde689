"""A worked solution in a textbook's order, as blocks that the PDF and the LaTeX source both set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..course.lesson import Lesson
from ..frames import markup
from ..frames.frame import Frame, Section, Table
from ..language import _
from .formats import Progress, reporting
from .layout.drawing import Box, Drawing
from .layout.frame_dendrogram import reads_better_sideways, tree_alone
from .layout.frame_points import FramePoints
from .layout.ranking import ranking_plot
from .layout.slide import sentence_of
from .members import with_legend
from .opening import first_distances, with_all_data

TEXT_WIDTH = 480
TALLEST_FIGURE = 690
MOST_UPRIGHT = 50  # leaves
FIRST_LINES = 6  # of the arithmetic behind the first matrix
MOST_ROWS = 60  # of the data and the schedule, to be printed in full


class Heading(NamedTuple):
    """Like every block's text, it may hold `frames.markup`."""

    text: str
    level: int = 1  # 0 is a document's title, and 2 a caption


class Paragraph(NamedTuple):
    text: str
    aside: bool = False  # a note or a subtitle


class FormulaLine(NamedTuple):
    text: str


Block = Heading | Paragraph | FormulaLine | Table | Drawing


def worked_solution(
    lesson: Lesson, indices: Sequence[int], progress: Progress | None = None
) -> Iterator[Block]:
    yield Heading(markup.word(lesson.title), 0)
    yield Paragraph(lesson.subtitle, aside=True)
    frames = [lesson.frames[index] for index in indices]
    first_step = max(frames[0].step, 1)
    printed = marked = None
    for at, frame in enumerate(reporting(frames, len(frames), progress)):
        following = frames[at + 1] if at + 1 < len(frames) else None
        if at > 0 and indices[at] > indices[at - 1] + 1:
            yield Paragraph(_("Some steps are left out here."), aside=True)
        if at == 0 or frame.title != frames[at - 1].title:
            yield Heading(frame.title)
        table = _table(lesson, frame)
        is_new = not (_is_repeat(table, printed, following) or _is_detail(table, marked))
        if is_new:
            printed = table
            marked = table if table.marks else marked
        yield from _frame(lesson, frame, table if is_new else None, is_first=frame.step <= first_step)
        yield from _figures(lesson, frame, following)


def _contents(table: Table) -> list[list[str]]:
    rows = [table.columns]
    for at, (head, cells) in enumerate(zip(table.rows, table.cells, strict=True)):
        if table.row_roles.get(at) != "old":
            rows.append([head, *(cell.text for cell in cells)])
    return rows


def _is_repeat(table: Table, printed: Table | None, following: Frame | None) -> bool:
    """A book prints each matrix once, with its minimum marked."""
    if table.marks:
        return False
    if following and following.table.marks and _contents(following.table) == _contents(table):
        return True
    if printed is None:
        return False
    has_one_cluster = len(table.columns) == 1 and table.columns == table.rows
    return has_one_cluster or _contents(printed) == _contents(table)


def _is_detail(table: Table, marked: Table | None) -> bool:
    """Whether it only picks out some of the marks of a table that is printed already."""
    if marked is None or not table.marks:
        return False
    return set(table.marks) < set(marked.marks) and _contents(table) == _contents(marked)


def _table(lesson: Lesson, frame: Frame) -> Table:
    whole = lesson.solution.summary_table(MOST_ROWS) if frame.kind == "end" else None
    return with_legend(lesson, frame, whole or frame.table)


def _frame(lesson: Lesson, frame: Frame, table: Table | None, is_first: bool) -> Iterator[Block]:
    sections = frame.sections
    if frame.kind == "start":
        for section in sections:
            if section.table:
                yield from _section(with_all_data(lesson, section, MOST_ROWS))
        sections = [
            *(section for section in sections if not section.table),
            first_distances(frame.table, FIRST_LINES),
        ]
    elif not is_first:  # the general form of the same arithmetic is given once
        sections = sections[:1] + [section for section in sections[1:] if not section.rule]
    yield Paragraph(sentence_of(frame))
    yield from (Paragraph(note.text, aside=True) for note in frame.notes)
    if table:
        yield table
    for section in sections:
        if not (frame.kind == "assign" and section.table):  # the centres have just been printed
            yield from _section(section)


def _section(section: Section) -> Iterator[Block]:
    if section.table:
        yield replace(section.table, caption=section.title)
    elif section.lines:
        yield Heading(section.title, 2)
    if section.lines:
        yield from (FormulaLine(line) for line in (section.rule, *section.lines) if line)


def _figures(lesson: Lesson, frame: Frame, following: Frame | None) -> Iterator[Block]:
    is_last = following is None
    if lesson.dendrogram and is_last and frame.kind != "start":
        sideways = len(lesson.dendrogram.order) > MOST_UPRIGHT or reads_better_sideways(lesson, MOST_UPRIGHT)
        yield Heading(_("Dendrogram"), 2)
        yield tree_alone(lesson, frame, sideways, TEXT_WIDTH, TALLEST_FIGURE, size=9)
    ends_pass = frame.placement and following and following.step != frame.step and following.kind != "end"
    if is_last or ends_pass:
        box = Box(0, 0, 330, 200 if len(lesson.scatter.axes) > 1 else 100)
        yield Drawing(box.width, box.height, FramePoints(lesson, box, 9).at(frame))
    if is_last and lesson.ranking:
        box = Box(0, 0, 330, 130)
        yield Drawing(box.width, box.height, ranking_plot(lesson.ranking, [], box, 9))
