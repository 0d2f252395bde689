"""The handout as a PDF on A4: vector, with selectable text in embedded fonts.

`Pages` takes any blocks, so several lessons or a sheet of exercises can share one file.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..frames.frame import Table
from ..language.shortening import shortened
from .formats import ExportJob, Progress, stage
from .handout import TEXT_WIDTH, Block, FormulaLine, Heading, Paragraph, worked_solution
from .layout.drawing import MUTED, Box, Drawing, Item, Style, Text, moved
from .layout.table_fitting import fitted
from .layout.typesetter import Typesetter
from .pdf_canvas import PAGE_HEIGHT, PAGE_WIDTH, PageLink, pdf_file

LEFT = (PAGE_WIDTH - TEXT_WIDTH) / 2
TOP = 54
BOTTOM = PAGE_HEIGHT - 60
BODY = 9.5  # the type size
INDENT = 14
HEADINGS = {0: Style(18, bold=True), 1: Style(12.5, bold=True), 2: Style(9, MUTED, bold=True)}
SPACE_BEFORE = {0: 0.0, 1: 16.0, 2: 8.0}
MOST_UNBROKEN = 16  # rows of a table
TALLEST_STRIP = 560  # of a table that is broken
MOST_KEPT_TOGETHER = 4  # headings and paragraphs that stay on the page of what follows


class Clickable(NamedTuple):
    drawing: Drawing
    url: str


class _Part(NamedTuple):
    """A page breaks only between two of these."""

    space_before: float
    drawing: Drawing
    url: str = ""


def write(job: ExportJob) -> bytes:
    pages = Pages(job.lesson.title)
    blocks = worked_solution(job.lesson, job.frames, stage(job.progress, 0, 2))
    pages.add(blocks, Typesetter(job.lesson.names.colours))
    return pages.pdf(stage(job.progress, 1, 2))


class Pages:
    def __init__(self, title: str) -> None:
        self.title = title
        self._pages: list[list[Item]] = [[]]
        self._down: float = TOP
        self._waiting: list[_Part] = []
        self._links: list[PageLink] = []

    def new_page(self) -> None:
        self._place()
        if self._pages[-1]:
            self._pages.append([])
            self._down = TOP

    def add(self, blocks: Iterable[Block | Clickable], setter: Typesetter | None = None) -> None:
        """`setter` gives clusters' names their colours."""
        setter = setter or Typesetter()
        for block in blocks:
            for part in _parts(block, setter):
                self._waiting.append(part)
                follows_a_heading = 1 < len(self._waiting) <= MOST_KEPT_TOGETHER
                waits = isinstance(block, Heading) or (
                    isinstance(block, Paragraph | Clickable) and follows_a_heading
                )
                if not waits:
                    self._place()

    def _place(self) -> None:
        parts = self._waiting
        self._waiting = []
        if self._down + sum(part.space_before + part.drawing.height for part in parts) > BOTTOM:
            self.new_page()
        for gap, drawing, url in parts:
            if self._down + drawing.height > BOTTOM:
                self.new_page()
            if self._pages[-1]:
                self._down += gap
            self._pages[-1] += moved(drawing.items, LEFT, self._down)
            if url:
                box = Box(LEFT, self._down, drawing.width, drawing.height)
                self._links.append(PageLink(len(self._pages), box, url))
            self._down += drawing.height

    def pdf(self, progress: Progress | None = None) -> bytes:
        self._place()
        pages = [page for page in self._pages if page]
        numbered = []
        for number, items in enumerate(pages, 1):
            words = f"{shortened(self.title, 70)} · {number}/{len(pages)}"
            footer = Text(PAGE_WIDTH / 2, PAGE_HEIGHT - 32, words, Style(8, MUTED), "middle")
            numbered.append([*items, footer])
        return pdf_file(numbered, self.title, progress, self._links)


def _parts(block: Block | Clickable, setter: Typesetter) -> Iterator[_Part]:
    match block:
        case Heading(text, level):
            yield _Part(SPACE_BEFORE[level], setter.paragraph(text, HEADINGS[level], TEXT_WIDTH))
        case Paragraph(text, aside=True):
            yield _Part(4, setter.paragraph(text, Style(BODY - 0.5, MUTED, italic=True), TEXT_WIDTH))
        case Paragraph(text):
            yield _Part(7, setter.paragraph(text, Style(BODY), TEXT_WIDTH))
        case FormulaLine(text):
            yield _Part(4, _stacked([setter.paragraph(text, Style(BODY), TEXT_WIDTH - INDENT)], INDENT))
        case Clickable(drawing, url):
            yield _Part(8, drawing, url)
        case Table():
            yield from _table(block, setter)
        case Drawing():
            yield _Part(8, _stacked([block], (TEXT_WIDTH - block.width) / 2))


def _stacked(drawings: list[Drawing], indent: float = 0.0) -> Drawing:
    items, down = [], 0.0
    for drawing in drawings:
        items += moved(drawing.items, indent, down)
        down += drawing.height + 2
    return Drawing(TEXT_WIDTH, down - 2, items)


def _side_by_side(drawings: list[Drawing]) -> Drawing:
    items, along = [], 0.0
    for drawing in drawings:
        items += moved(drawing.items, along, 0)
        along += drawing.width + INDENT
    return Drawing(TEXT_WIDTH, max(drawing.height for drawing in drawings), items)


def _table(table: Table, setter: Typesetter) -> Iterator[_Part]:
    """A long, narrow table is set in several strips side by side."""
    (layout,) = fitted([table], TEXT_WIDTH, math.inf, BODY - 0.5, may_turn=True)
    rows = len(layout.rows) - 1
    abreast = max(int((TEXT_WIDTH + INDENT) / (layout.width + INDENT)), 1)
    most_rows = max(int(TALLEST_STRIP / layout.size / max(layout.heights)), 1)
    wanted_rows = rows if rows <= MOST_UNBROKEN else math.ceil(rows / abreast)
    each = min(wanted_rows, most_rows)
    strips = [layout.part(start, start + each).drawn(setter) for start in range(0, rows, each)]
    for first in range(0, len(strips), abreast):
        drawings = [_side_by_side(strips[first : first + abreast])]
        if first == 0:
            drawings.insert(0, setter.paragraph(table.caption, HEADINGS[2], TEXT_WIDTH))
        if first + abreast >= len(strips):
            drawings.append(setter.paragraph(table.footnote, Style(8, MUTED), TEXT_WIDTH))
        yield _Part(8, _stacked(drawings))
