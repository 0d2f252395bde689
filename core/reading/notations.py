"""Ways of writing data that are not tables: PHYLIP, points in brackets, a list of pairs."""

import re
from collections.abc import Sequence

from .grid import Row, is_staircase
from .numerals import is_number
from .options import ReadOptions

PHYLIP_NAME_WIDTH = 10
_POINT = re.compile(r"(?:(?<!\w)(\w+) ?[=:]? ?)?[(\[{]([^()\[\]{}]+)[)\]}]")
_NAMED_LIST = re.compile(r"([^\W\d]\w*)(?: ?[:=] ?| +)([-−+.\d]+(?:, [-−+.\d]+)+|(?<=[:=] )[^;]+;.+)")
_IN_BRACKETS = re.compile(r"\s*(?:\w+ ?(?:=|<-) ?)?[(\[{]([-−+.,;\deE\s]+)[)\]}][\s.;]*")
_BARE = re.compile(r"[-−+.,;\deE ]+")
_TWO_OR_ONE = re.compile(r"[-−+]?\d+,[-−+]?\d+").fullmatch
LONGEST_POINT_LIST = 500_000


def phylip_rows(lines: Sequence[str]) -> list[Row] | None:
    """The number of objects, then a name and its distances for each, over several lines if need be."""
    if len(lines) < 3 or not re.fullmatch(r"\s*[0-9]{1,4}\s*", lines[0]) or is_number(lines[1].split()[0]):
        return None
    count = int(lines[0])
    objects = re.split(r"\n(?![ \t]*[-.\d]+(?:[eE][-+]?\d+)?(?!\S))", "\n".join(lines[1:]))
    by_spaces = [text.split() for text in objects]
    by_width = [[text[:PHYLIP_NAME_WIDTH].strip(), *text[PHYLIP_NAME_WIDTH:].split()] for text in objects]
    for rows in (by_spaces, by_width):
        lengths = [len(row) - 1 for row in rows]
        is_matrix = set(lengths) == {count} or (is_staircase(lengths) and min(lengths) < 2)
        if len(rows) == count and is_matrix and all(is_number(cell) for row in rows for cell in row[1:3]):
            return [["", *(row[0] for row in rows)], *rows]
    return None


def typed_rows(lines: list[str], options: ReadOptions) -> list[str] | None:
    """The rows of `X = [1,2; 3,4]` or `1,2; 3,4` as lines, whose commas are then weighed like any others."""
    text = "\n".join(lines).replace("，", ",").replace("；", ";")
    if matrix := _IN_BRACKETS.fullmatch(text):
        rows = _pieces(matrix[1], r"[;\n]")
        return rows if ";" in matrix[1] or _are_points(rows) else None
    # With no brackets, the options or an empty cell can show that the line is one row of a table.
    is_row = options.separator == "semicolon" or options.transpose or re.search("; *;", text)
    if is_row or len(text) > LONGEST_POINT_LIST or not _BARE.fullmatch(text):
        return None
    rows = _pieces(text, ";" if ";" in text else " ")
    # Of rows that could each be one number, such as 1 234,5, only the likes of 1,5 are in doubt.
    could_be_points = all(map(_TWO_OR_ONE, rows)) or not all(map(is_number, rows))
    return rows if could_be_points and _are_points(rows) else None


def _pieces(text: str, between: str) -> list[str]:
    return [piece.strip() for piece in re.split(between, text) if piece.strip()]


def _are_points(rows: list[str]) -> bool:
    """Several rows, all with the same number of coordinates. A row that ends in a comma goes on."""
    widths = {len(_coordinates(row)) for row in rows}
    return len(rows) > 1 and len(widths) == 1 and widths != {1} and not rows[0].endswith(",")


def point_rows(lines: Sequence[str]) -> list[Row] | None:
    """`A(1; 2), B(3; 4)` as in a problem book, or `[[1, 2], [3, 4]]` as in a program."""
    text = "\n".join(lines)
    if len(text) > LONGEST_POINT_LIST or not re.search(r"[)\]}][\s.,;]*$", text[-20:]):
        return None
    if not re.fullmatch(r"\s*(\w+ ?(=|<-) ?)?([\w.]*array)?[\s,;.()\[\]{}]*", _POINT.sub("", text)):
        return None
    rows = [[name, *_coordinates(inside)] for name, inside in _POINT.findall(text)]
    if not all(len(row) > 1 and all(map(is_number, row[1:])) for row in rows):
        return None
    is_named = len({row[0] for row in rows}) > 1 and all(row[0] for row in rows)
    return rows if is_named else [row[1:] for row in rows]


def named_lists(lines: Sequence[str]) -> list[Row] | None:
    """`A: 1, 2` on each line. Cut at commas alone, the 1 would end up in the label."""
    rows = []
    for line in lines:
        if not (match := _NAMED_LIST.fullmatch(line.strip())):
            return None
        rows.append([match[1], *_coordinates(match[2])])
    return rows if len({row[0] for row in rows}) == len(rows) else None


def _coordinates(inside: str) -> Row:
    """The first of these that occurs parts them, so (1,5; 2) and (1,5, 2) keep their decimal commas."""
    separator = next((sign for sign in (";", r",\s", r"\s", "[,，]") if re.search(sign, inside.strip())), ";")
    return _pieces(inside, separator)
