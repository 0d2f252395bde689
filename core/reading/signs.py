"""The evidence that a column of numbers holds ids or class codes, and not measurements.

A heading is one sign, and the pattern of the numbers is another. One sign is a reason to ask; two are plain.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from . import words
from .categories import MARK
from .names import tidy
from .numerals import Numbers, parse

DOUBTFUL = 1
PLAIN = 2
MOST_CLASSES = 20
LONG_RUN = 8  # measurements seldom rise for so many rows by chance


@dataclass(eq=False)
class RawColumn:
    """`heading` is as typed, or None in a file with no header; `name` is never empty.

    `places` are the cells' places among the file's objects, which differ from their own in a sample.
    """

    name: str
    heading: str | None
    cells: Sequence[str]
    places: Sequence[int]
    declared: str = ""

    @cached_property
    def numbers(self) -> Numbers:
        return parse(self.cells)

    @cached_property
    def different(self) -> int:
        return len({tidy(cell) for cell in set(self.cells)} - {""})

    @property
    def is_numeric(self) -> bool:
        """Enough numbers that its texts are likelier to be typos than the other way round."""
        return 2 * len(self.numbers.known) >= max(len(self.numbers.texts), 1)

    @cached_property
    def is_category(self) -> bool:
        """If it is used as a variable."""
        if self.declared == "site":
            return not set(self.cells) <= {"0", "1"}
        return self.name.endswith(MARK) or (any(self.cells) and not self.is_numeric)

    @property
    def is_whole(self) -> bool:
        return not np.any(self.numbers.known % 1) and not np.any(self.numbers.known < 0)

    def is_headed(self, *patterns: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(self.heading or "") for pattern in patterns)


def id_signs(column: RawColumn, numeric: list[RawColumn]) -> int:
    known = column.numbers.known
    is_first = column is numeric[0]
    if not column.is_whole or column.numbers.doubtful or re.fullmatch(r"[xyzXYZ]\d*", column.heading or ""):
        return 0
    if column.different < len(known):
        return DOUBTFUL if column.is_headed(words.ID) and not column.is_headed(words.CLASS) else 0
    # R and pandas leave their row numbers unnamed; 007 and 3a are no amounts.
    is_written_as_id = any(re.match(r"0\d", cell) for cell in column.cells) or len(
        column.numbers.texts
    ) >= len(known)
    if column.is_headed(words.ID) or (is_first and (column.heading == "" or is_written_as_id)):
        return PLAIN
    offsets = column.numbers.values - column.places
    counts_up = len(known) > 2 and bool(np.all(offsets == offsets[0]))
    digits = {len(str(int(number))) for number in known}
    if column.is_headed(words.NAMING):
        return PLAIN if counts_up or (len(digits) == 1 and min(digits) > 3) else DOUBTFUL
    if not is_first or (column.heading and len(known) < 4 and min(digits) < 5):
        return 0
    if counts_up and offsets[0] <= 1:
        stands_out = len(known) >= LONG_RUN and sum(not other.is_whole for other in numeric) > 1
        return PLAIN if column.heading is None and stands_out else DOUBTFUL
    rises = bool(np.all(np.diff(known) > 0)) and len(known) >= (4 if min(digits) > 2 else LONG_RUN)
    is_long = (
        min(digits) > 4
        and bool(np.any(known % 10))
        and (known.max() < 1.2 * known.min() or column.heading is None)
    )
    return DOUBTFUL if rises or is_long else 0


def class_signs(column: RawColumn, measured: list[RawColumn]) -> int:
    """`measured` are the columns of numbers, less the plain ids."""
    codes = np.unique(column.numbers.known)
    if np.any(codes % 1) or not 1 < len(codes) <= min(MOST_CLASSES, len(column.numbers.known) / 2):
        return 0
    is_at_edge = column in (measured[0], measured[-1])
    is_coded = codes[0] <= 1 and codes[-1] - codes[0] < len(codes) + 1
    if column.is_headed(words.CLASS, words.ID):
        return int(is_at_edge) + int(is_coded)
    if not is_at_edge or not is_coded or len(measured) < 3:
        return 0
    # Among ratings or counts, one more column of small numbers is nothing special.
    is_alone = all(
        other is column or not other.is_whole or other.different > len(codes) + 2 for other in measured
    )
    is_in_runs = np.count_nonzero(np.diff(column.numbers.known)) < len(codes)
    if not is_alone and not (is_in_runs and len(column.cells) >= LONG_RUN):
        return 0
    # Objects not yet placed may have a word in place of a code.
    texts = [column.cells[place] for place in column.numbers.texts]
    return (
        PLAIN
        if is_in_runs and texts and all(len(text) > 1 and text.isalpha() for text in texts)
        else DOUBTFUL
    )
