"""Text files and pasted text to a grid."""

import csv
import re
from collections.abc import Iterator

from ..language import _, current
from .declared import arff_grid, is_arff
from .grid import Grid, Row, collect
from .names import quoted
from .notations import named_lists, phylip_rows, point_rows, typed_rows
from .result import Question, ReadJob
from .separators import SEPARATORS, find_separator, split
from .sequences import fasta_grid
from .spacing import rejoin
from .writing import OWN_LABEL

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
# A short table has too few letters to tell many encodings apart, so the visitor's language narrows them:
# Zürich also fits Big5, and a lone Б also fits Windows-1252.
LEGACY_ENCODINGS = {
    "en": ["cp1252", "latin-1", "cp1251", "gb18030"],
    "uk": ["cp1251", "gb18030", "big5"],
    "zh": ["gb18030", "big5", "cp1252", "latin-1", "cp1251"],
}
# Code fences, and the ruled lines of Markdown and of printed tables.
_DECORATION = re.compile(r"```\w*\s*|[ |+:]*+[-=_]{3}[-=_ |+:]*|\|( ?:?-+:? ?\|)+")
_DECLARED = re.compile(r"\"?sep=(.)\"?[,;\t]*", re.IGNORECASE)
_OWN_CORNER = re.compile(rf'"?(?:{OWN_LABEL}|distances|similarities)"?([,;])(?! )')
_NOT_A_TABLE = re.compile(
    r"(?:[\x00-\x08][^\x00-\x08]*+){4}|\A\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|\[?\s*\{\s*\")",
    re.IGNORECASE,
)


def decode(content: bytes, job: ReadJob) -> str:
    import chardet

    encoding: str | None = job.options.encoding
    if encoding == "auto":
        candidates = UNICODE + LEGACY_ENCODINGS.get(current(), LEGACY_ENCODINGS["en"])
        found = chardet.detect(
            content,
            max_bytes=len(content) + 1,
            include_encodings=candidates,
            no_match_encoding="utf-8",
            prefer_superset=True,
        )
        encoding = found["encoding"]
    if encoding is None:
        raise unreadable()
    job.preview.encoding = encoding
    try:
        text = content.decode(encoding)
    except (ValueError, LookupError) as error:
        message = _(
            "The text cannot be read as {encoding}. Choose another encoding.", encoding=quoted(encoding)
        )
        raise Question(message, "encoding") from error
    if job.options.encoding == "auto" and not encoding.lower().startswith("utf") and not text.isascii():
        note = _(
            "The text is read as {encoding}. If its letters look wrong, choose another encoding.",
            encoding=encoding,
        )
        job.notes.append(note)
    return text


def unreadable() -> Question:
    return Question(
        _(
            "This file is neither a table in plain text nor a workbook that can be read. "
            "Save it as CSV (UTF-8) or xlsx, or copy the table and paste it."
        )
    )


def text_grid(text: str, job: ReadJob) -> Grid:
    if _NOT_A_TABLE.search(text[:2000]):
        raise unreadable()
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if is_arff(text):
        return arff_grid(text, job)
    if re.match(r"\s*>.*\n+[A-Za-z*?-]+ *(\n|$)", text):  # R's prompt starts with > too
        return fasta_grid(text, job)
    lines = [line for line in text.split("\n") if line.strip() and not _DECORATION.fullmatch(line)]
    lines = typed_rows(lines, job.options) or lines
    if not lines:
        return Grid([])
    stated = _DECLARED.fullmatch(lines[0]) or _OWN_CORNER.match(lines[0])
    if _DECLARED.fullmatch(lines[0]):
        lines = lines[1:]
    is_open = job.options.separator == "auto"
    if is_open and not stated and (rows := phylip_rows(lines) or point_rows(lines) or named_lists(lines)):
        return collect(rows, "", job)
    job.preview.separator = "auto"
    try:
        separator = stated[1] if stated and is_open else find_separator(lines, job)
        job.preview.separator = next((name for name, sign in SEPARATORS.items() if sign == separator), "auto")
        grid = collect(_closed_rows(lines, separator), separator, job)
    except (csv.Error, ValueError) as error:
        raise Question(
            _("The text cannot be split into cells. Look for a quotation mark that is never closed.")
        ) from error
    return Grid(rejoin(grid.rows, lines), separator) if grid.rows and grid.spaced else grid


def _closed_rows(lines: list[str], separator: str) -> Iterator[Row]:
    """An open quotation swallows the rest of the file, and so the empty line added here."""
    row: Row = []
    for row in split([*lines, ""], separator):
        yield row
    if row:
        raise csv.Error
