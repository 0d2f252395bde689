"""The values of a very large table, put straight into its sheet's XML.

XlsxWriter keeps an object for each cell: 5 million take it half a minute and over 1 GB. So it writes only the
headings of such a table, and the cells are added here, one row at a time.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from .layout.fonts import printable

Values = Sequence[float | str]  # of one row

END_OF_ROW = "</row>"
_SPANS = re.compile(r' spans="[\d:]+"')  # a hint at a row's width, which would be wrong
_LIKE_A_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # Excel reads _x0041_ as A


def with_values(workbook: bytes, tables: Mapping[int, Iterable[Values]]) -> bytes:
    """`tables` are by the sheet's place, from 0. Each has a row for every heading below the first row."""
    by_name = {f"xl/worksheets/sheet{place + 1}.xml": rows for place, rows in tables.items()}
    file = io.BytesIO()
    with ZipFile(io.BytesIO(workbook)) as source, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as target:
        for name in source.namelist():
            with target.open(name, "w") as part:
                content = source.read(name)
                part.writelines(_filled(content.decode(), by_name[name]) if name in by_name else [content])
    return file.getvalue()


def _filled(sheet: str, rows: Iterable[Values]) -> Iterator[bytes]:
    """A cell without an address follows the one before it."""
    top, *headings, rest = _SPANS.sub("", sheet).split(END_OF_ROW)
    yield (top + END_OF_ROW).encode()
    for heading, values in zip(headings, rows, strict=True):
        yield heading.encode() + _cells(values) + END_OF_ROW.encode()
    yield rest.encode()


def _cells(values: Values) -> bytes:
    if str in set(map(type, values)):
        return b"".join(map(_cell, values))
    numbers = msgspec.json.encode(values)[1:-1]  # ten times quicker than `repr`
    return b"<c><v>" + numbers.replace(b",", b"</v></c><c><v>") + b"</v></c>"


@lru_cache(maxsize=10_000)  # categories repeat
def _cell(value: float | str) -> bytes:
    if not isinstance(value, str):
        return f"<c><v>{value}</v></c>".encode()
    text = _LIKE_A_CODE.sub("_x005F_", escape(printable(value)))
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>'.encode()
