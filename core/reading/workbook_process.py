"""Run as a program: a binary file on standard input, one table's cells as JSON on standard output.

Calamine lays a sheet out in full, so a stray cell in the far corner of a tiny file asks for
gigabytes, and a failure to get them aborts the process. That process must not be the server.
"""

import contextlib
import datetime
import io
import json
import re
import sys
import zipfile
from typing import Any

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MOST_MEMORY = 2**30
_NUMERAL = re.compile(r"[-−\d\s.,%]+")


def _cell(value: Any) -> str | float:
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value)
    return value


def _holds_table(rows: list[list[Any]]) -> bool:
    """As against a cover sheet, which is mostly words."""
    cells = [cell for row in [row for row in rows if any(row)][:200] for cell in row if cell != ""]
    numbers = sum(
        bool(_NUMERAL.fullmatch(cell)) if isinstance(cell, str) else type(cell) in (int, float)
        for cell in cells
    )
    return numbers >= max(3, len(cells) / 4)


def _choose(book: CalamineWorkbook, wanted: str | None) -> tuple[list[str], list[str]]:
    """All the sheets that can hold cells, and those to try."""
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted is None:
        return names, [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    named = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
    return names, (named or [name for number, name in enumerate(names, 1) if str(number) == wanted])[:1]


def _report(**facts: Any) -> None:
    """One line at a time, so that what was learnt survives an abort."""
    print(json.dumps(facts), flush=True)


def _merged_down(sheet: CalamineSheet, rows: list[list[Any]]) -> None:
    """A cell merged over several rows shows its value beside each of them."""
    with contextlib.suppress(MergedCellsNotSupported):
        for (top, left), (bottom, _right) in sheet.merged_cell_ranges:
            for row in rows[top + 1 : bottom + 1]:
                if left < len(row) and row.count("") < len(row):
                    row[left] = rows[top][left]


def _hidden(content: bytes, sheet: str) -> tuple[list[int], dict[int, str]]:
    """The hidden rows, and the hidden columns with their letters, counted from 1. Calamine does not tell."""
    if not content.startswith(b"PK"):
        return [], {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [name for name in archive.namelist() if name.startswith("xl/worksheets/")]
        # A second, slower reading is seldom needed.
        if not any(re.search(b'hidden="(1|true)"', archive.read(name)) for name in parts):
            return [], {}
    from openpyxl import load_workbook
    from openpyxl.utils import get_column_letter

    layout = load_workbook(io.BytesIO(content))[sheet]
    spans = [range(span.min, span.max + 1) for span in layout.column_dimensions.values() if span.hidden]
    columns = {
        place: get_column_letter(place) for span in spans for place in span if place <= layout.max_column
    }
    rows = [place for place, row in layout.row_dimensions.items() if row.hidden and place <= layout.max_row]
    return rows, columns


def read_statistics(content: bytes, extension: str, most_cells: int) -> None:
    import pyreadstat

    read = pyreadstat.read_sav if extension == "sav" else pyreadstat.read_dta
    columns, facts = read(io.BytesIO(content), output_format="dict")
    if sum(map(len, columns.values())) > most_cells:
        raise MemoryError
    scales = list(facts.variable_value_labels.values())
    for name, labels in facts.variable_value_labels.items():
        # Labels that several variables share are a rating scale, whose numbers are wanted.
        is_scale = scales.count(labels) > 1 or facts.variable_measure.get(name) in ("scale", "ordinal")
        if not is_scale and all(value is None or value in labels for value in columns[name]):
            columns[name] = [labels.get(value) for value in columns[name]]
    _report(rows=[list(columns), *(list(map(_cell, row)) for row in zip(*columns.values(), strict=True))])


def read_workbook(content: bytes, wanted: str | None, most_cells: int, most_bytes: int) -> None:
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > most_bytes:
                _report(fault="unpacked")
                return
            # A part that understates its size fails its checksum.
            if archive.testzip() is not None:
                return
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    names, candidates = _choose(book, wanted)
    _report(sheets=names)
    best: tuple[str | None, list[list[Any]]] = (None, [])
    for name in candidates:
        sheet = book.get_sheet_by_name(name)
        if (sheet.total_height + 1) * (sheet.total_width + 1) > most_cells:
            raise MemoryError
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        _merged_down(sheet, rows)
        if (is_table := _holds_table(rows)) or not best[1]:
            best = (name, rows)
        if is_table:
            break
    chosen, table = best
    hidden_rows, hidden_columns = _hidden(content, chosen) if chosen else ([], {})
    shown = [
        row for place, row in enumerate(table, 1) if row.count("") < len(row) and place not in hidden_rows
    ]
    for row in shown:
        for column in sorted(hidden_columns, reverse=True):
            del row[column - 1 : column]
        if not set(map(type, row)) <= {str, float, int}:
            row[:] = map(_cell, row)
    _report(sheet=chosen, rows=shown, hidden=[*hidden_columns.values(), *map(str, hidden_rows)])


if __name__ == "__main__":
    # Windows has no such limit, and macOS may refuse it.
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        extension, wanted, most_cells, most_bytes = json.loads(sys.argv[1])
        if extension == "workbook":
            read_workbook(sys.stdin.buffer.read(), wanted, most_cells, most_bytes)
        else:
            read_statistics(sys.stdin.buffer.read(), extension, most_cells)
    except PasswordError:
        _report(fault="password")
    except MemoryError:
        _report(fault="extent")
