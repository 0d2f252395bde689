"""The one way in for files and pasted text."""

import csv

import numpy as np

from core.dataset import Dataset
from language import _
from reading.options import ReadOptions
from reading.result import Preview, Question, Reading

AUTOMATIC = ReadOptions()


def read(content: bytes | str, options: ReadOptions = AUTOMATIC) -> Reading:
    """Read a file's bytes or pasted text. So far: comma-separated, with a header and a column of labels."""
    try:
        text = content if isinstance(content, str) else content.decode("utf-8-sig")
        header, *rows = csv.reader(text.splitlines())
        values = np.array([row[1:] for row in rows], dtype=float)
    except ValueError as error:
        raise Question(_("No table of numbers was found.")) from error
    dataset = Dataset(tuple(row[0] for row in rows), tuple(header[1:]), values)
    preview = Preview(columns=tuple(header), label=header[0], variables=dataset.variables)
    return Reading(dataset, f"{len(rows)} × {len(header) - 1}", (), preview)
