"""Pages of shapes and texts as a PDF file, through ReportLab."""

import io
from collections.abc import Sequence
from threading import Lock
from typing import NamedTuple

from reportlab.lib.pagesizes import A4
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from .formats import Progress
from .layout.drawing import SHARE_BEFORE, Box, Item, Shape, Text, channels, corners_of
from .layout.fonts import by_font, printable
from .layout.text_width import width

PAGE_WIDTH, PAGE_HEIGHT = A4
ROUND_JOIN = 1
# By outline and fill. These fill by the non-zero rule, under which overlapping markers do not cancel.
PAINT = {(True, True): "B", (True, False): "S", (False, True): "f", (False, False): "n"}

# ReportLab keeps its fonts in one registry, and reads each through one shared cursor.
_FONTS_IN_USE = Lock()


class PageLink(NamedTuple):
    page: int  # from 1
    box: Box
    url: str


def pdf_file(
    pages: list[list[Item]], title: str, progress: Progress | None, links: Sequence[PageLink] = ()
) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, A4, pageCompression=True)
    canvas.setTitle(printable(title))
    canvas.setCreator("Dendrostep")
    canvas.setAuthor("")
    canvas.setSubject("")
    for number, items in enumerate(pages, 1):
        with _FONTS_IN_USE:
            for item in items:
                if isinstance(item, Text):
                    _text(canvas, item)
                else:
                    _shape(canvas, item)
            for page, box, url in links:
                if page == number:
                    canvas.linkURL(
                        url, (box.left, PAGE_HEIGHT - box.bottom, box.right, PAGE_HEIGHT - box.top)
                    )
            canvas.showPage()
        if progress:
            progress(number / len(pages))
    with _FONTS_IN_USE:
        canvas.save()
    return file.getvalue()


def _shape(canvas: Canvas, shape: Shape) -> None:
    canvas.saveState()
    if shape.stroke:
        canvas.setStrokeColorRGB(*channels(shape.stroke))
        canvas.setLineWidth(shape.weight)
        canvas.setLineJoin(ROUND_JOIN)
        canvas.setDash(list(shape.dash))
    if shape.fill:
        canvas.setFillColorRGB(*channels(shape.fill), alpha=shape.opacity)
    if shape.paths:
        canvas.addLiteral(_paths(shape) + PAINT[bool(shape.stroke), bool(shape.fill)])
    canvas.restoreState()


def _paths(shape: Shape) -> str:
    """In PDF's own operators. ReportLab's calls take ten times as long, which shows in a large plot."""
    ending = "h\n" if shape.closed else "\n"
    blanks = ["%.2f %.2f m " + "%.2f %.2f l " * (len(path) - 1) + ending for path in shape.paths]
    corners = corners_of(shape.paths)
    corners[:, 1] = PAGE_HEIGHT - corners[:, 1]
    return "".join(blanks) % tuple(corners.ravel().tolist())


def _text(canvas: Canvas, text: Text) -> None:
    before = SHARE_BEFORE[text.anchor] * width(text.text, text.style)
    line = canvas.beginText()
    if text.turned:
        line.setTextTransform(0, 1, -1, 0, text.x, PAGE_HEIGHT - text.y - before)
    else:
        line.setTextOrigin(text.x - before, PAGE_HEIGHT - text.y)
    line.setFillColorRGB(*channels(text.style.colour))
    for path, stretch in by_font(text.text, text.style):
        if path not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(path, path))
        line.setFont(path, text.style.size)
        line.textOut(stretch)
    canvas.drawText(line)
