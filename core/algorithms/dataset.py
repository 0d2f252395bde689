"""What is clustered: a table of measurements, or a ready matrix."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from .categories import Words, yes_or_no

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Kind = Literal["data", "distances", "similarities"]


@dataclass(frozen=True, eq=False)
class Dataset:
    """Finite `values`: objects × variables for data, square and symmetric (with no variables) otherwise.

    Labels are distinct. `classes` holds each object's known class, where there is one. `categories` has the
    words of each variable that is a category, by its name; its values are places among them.
    """

    labels: tuple[str, ...]
    variables: tuple[str, ...]
    values: Floats
    kind: Kind = "data"
    classes: tuple[str, ...] | None = None
    categories: Mapping[str, Words] = field(default_factory=dict)
    messages: tuple[str, ...] = ()  # in English, those labels and variables that an example translates

    @cached_property
    def fingerprint(self) -> str:
        """Equal only for equal contents, so it can key a cache that visitors share."""
        texts = (self.labels, self.variables, self.kind, self.classes, *self.categories.items())
        digest = hashlib.sha256(repr(texts).encode())
        digest.update(np.ascontiguousarray(self.values).data)
        return digest.hexdigest()

    @cached_property
    def categorical(self) -> list[int]:
        """The columns that are categories."""
        return [column for column, name in enumerate(self.variables) if name in self.categories]

    def column(self, index: int) -> Floats | list[str]:
        """As it was read: numbers, or a category's words. While it is being read, a gap is an empty word."""
        words = self.categories.get(self.variables[index]) if self.variables else None
        if words is None:
            return self.values[:, index]
        return ["" if np.isnan(place) else words[int(place)] for place in self.values[:, index].tolist()]

    def rows(self) -> list[list[float | str]]:
        """As they were read."""
        return list(self.each_row())

    def each_row(self) -> Iterator[list[float | str]]:
        """One at a time, since Python's own numbers take four times the memory."""
        words = {index: self.column(index) for index in self.categorical}
        for place, values in enumerate(self.values):
            row = values.tolist()
            for index, column in words.items():
                row[index] = column[place]
            yield row

    @cached_property
    def binary(self) -> Floats | None:
        """The table as 0 and 1, if it holds only those, or only words for no and yes."""
        if self.kind != "data" or not ((self.values == 0) | (self.values == 1)).all():
            return None
        table = self.values.copy()
        for index in self.categorical:
            meanings = yes_or_no(self.categories[self.variables[index]])
            if meanings is None:
                return None
            table[:, index] = np.array(meanings)[table[:, index].astype(int)]
        return table

    @property
    def holds_sequences(self) -> bool:
        """Whether every value is a single letter, as at the sites of aligned sequences."""
        if not self.categories or len(self.categories) < len(self.variables) or self.binary is not None:
            return False
        return all(len(word) == 1 and word.isascii() for words in self.categories.values() for word in words)
