"""The kinds of value that a setting can take, and how each is read from text and written back."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..algorithms.dataset import Dataset
from ..language import _, one_of, separator
from ..language.numbers import as_typed

MOST_WEIGHTS_SHOWN = 4


class Values(ABC):
    def normalised(self, text: str) -> str:
        """Without the differences in spelling that do not matter."""
        return text.strip().replace("−", "-").lower()

    @abstractmethod
    def parse(self, text: str) -> Any:
        """From `normalised` text. Raises ValueError."""

    @abstractmethod
    def way_out(self) -> str:
        """What to give in place of a wrong value."""

    def for_data(self, value: Any, dataset: Dataset) -> Any:
        """A parsed value, with any names in it as the data have them."""
        return value

    def unparse(self, value: Any) -> str:
        """The text that `parse` reads back as `value`. It also takes what a program would pass."""
        return str(value)

    def in_words(self, value: Any) -> str:
        return self.unparse(value)


@dataclass(frozen=True)
class Menu(Values):
    labels: Mapping[str, str]  # untranslated, by value

    def parse(self, text: str) -> Any:
        if text not in self.labels:
            raise ValueError
        return text

    def way_out(self) -> str:
        return one_of(self.labels)

    def unparse(self, value: Any) -> str:
        if isinstance(value, bool | np.bool_):
            return "yes" if value else "no"
        return str(value)

    def in_words(self, value: Any) -> str:
        return _(self.labels[value])


@dataclass(frozen=True)
class Number(Values):
    advice: str  # untranslated
    least: float = -math.inf

    def parse(self, text: str) -> float:
        return _number(text, self.least)

    def way_out(self) -> str:
        return _(self.advice)

    def unparse(self, value: Any) -> str:
        return str(value).removesuffix(".0")

    def in_words(self, value: Any) -> str:
        return as_typed(value).text


@dataclass(frozen=True)
class Count(Values):
    advice: str  # untranslated
    least: int
    most: int | None = None  # None: as many as there are objects

    def parse(self, text: str) -> int:
        return count_in(text, self.least, self.most or 10**9)

    def way_out(self) -> str:
        return _(self.advice, most=self.most)


class Weights(Values):
    def parse(self, text: str) -> tuple[float, ...]:
        weights = numbers_in(text, least=0)
        if not any(weights):
            raise ValueError
        return weights

    def way_out(self) -> str:
        return _("Give one weight for each variable, none negative and not all zero: 0.3,0.7.")

    def unparse(self, value: Any) -> str:
        return listed(value)

    def in_words(self, value: Any) -> str:
        shown = [as_typed(weight).text for weight in value[:MOST_WEIGHTS_SHOWN]]
        if len(value) > MOST_WEIGHTS_SHOWN:
            shown.append("…")
        return separator().join(shown)


class Picks(Values):
    """For each merge at which a tie is settled by hand: (merge, object, object), all from 1."""

    def parse(self, text: str) -> tuple[tuple[int, int, int], ...]:
        picks = []
        for item in text.split(","):
            merge, a, b = (count_in(part, 1, 10**6) for part in re.split("[:-]", item))
            picks.append((merge, min(a, b), max(a, b)))
        if len({merge for merge, _a, _b in picks}) < len(picks):
            raise ValueError
        return tuple(sorted(picks))

    def way_out(self) -> str:
        return _("Give a merge's number and one object from each cluster of a tied pair: 1:5-6.")

    def unparse(self, value: Any) -> str:
        if isinstance(value, str) or np.asarray(value, dtype=object).shape[1:] != (3,):
            return str(value)
        return ",".join(f"{merge}:{a}-{b}" for merge, a, b in value)


def _number(text: str, least: float) -> float:
    value = float(text.replace(",", "."))
    if not (math.isfinite(value) and value >= least):
        raise ValueError
    return value


def numbers_in(text: str, least: float = -math.inf) -> tuple[float, ...]:
    """Semicolons or spaces separate the items wherever they appear, which frees the comma for decimals."""
    between = r"\s*;\s*|,?\s+" if re.search(r"[;\s]", text) else ","
    return tuple(_number(item, least) for item in re.split(between, text))


def count_in(text: str, least: int, most: int) -> int:
    if not least <= int(text) <= most:
        raise ValueError
    return int(text)


def listed(value: Any) -> str:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    return ",".join(str(item).removesuffix(".0") for item in value)
