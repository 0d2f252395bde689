"""Text files and pasted text to a grid."""

import csv
import re

from language import _
from reading.grid import SPACES, Grid, collect
from reading.notations import phylip_rows, point_rows
from reading.result import Job, Question
from reading.separators import find_separator, split
from reading.spacing import rejoin

ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251", "gb18030", "big5"]
# Code fences, and the ruled lines of Markdown and of printed tables.
_DECORATION = re.compile(r"```\w*\s*|[ |+:]*+[-=_]{3}[-=_ |+:]*")
_DECLARED = re.compile(r"\"?sep=(.)\"?[,;\t]*", re.IGNORECASE)
_NOT_A_TABLE = re.compile(
    r"[\x00-\x08]|\A\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|\[?\s*\{\s*\")", re.IGNORECASE
)


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(content, cp_isolation=ENCODINGS).best()
    if best is None:
        raise unreadable()
    return str(best)


def unreadable() -> Question:
    return Question(
        _(
            "This file is neither a table in plain text nor a workbook that can be read. "
            "Save it as CSV (UTF-8) or xlsx, or copy the table and paste it."
        )
    )


def text_grid(text: str, job: Job) -> Grid:
    if _NOT_A_TABLE.search(text[:2000]):
        raise unreadable()
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    lines = [line for line in text.split("\n") if line.strip() and not _DECORATION.fullmatch(line)]
    if rows := phylip_rows(lines) or point_rows(lines):
        return collect(rows, "", job)
    try:
        if lines and (declared := _DECLARED.fullmatch(lines[0])):
            separator, lines = declared[1], lines[1:]
        else:
            separator = find_separator(lines, job)
        grid = collect(split(lines, separator), separator, job)
    except (csv.Error, ValueError) as error:
        raise Question(
            _("The text cannot be split into cells. Look for a quotation mark that is never closed.")
        ) from error
    return rejoin(grid, lines) if separator in (SPACES, "\t") else grid
