"""Where a partitioning method starts: a rule, chosen objects, given coordinates or a partition."""

import csv
import io
import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..algorithms.dataset import Dataset
from ..language import LANGUAGES, _, speaking
from .values import Menu, count_in, listed, numbers_in

# Among the choices of a start, these stand for any value of their kind.
OBJECTS, CENTRES, PARTITION = "objects", "centres", "partition"


@dataclass(frozen=True)
class Chosen:
    """Objects, by their labels."""

    labels: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.labels)

    def __str__(self) -> str:
        line = io.StringIO()
        csv.writer(line).writerow(self.labels)
        return f"{OBJECTS}:{line.getvalue().rstrip()}"


@dataclass(frozen=True)
class Positions:
    """Centroids in the data's own units. Each stays text, since 0,5 is one number or two, by the data."""

    texts: tuple[str, ...]

    @staticmethod
    def at(rows: Any) -> "Positions":
        return Positions(tuple(map(listed, rows)))

    def coordinates(self, width: int) -> list[tuple[float, ...]]:
        """For data with `width` variables. Rows of another length are left for the caller to refuse."""
        return [
            numbers_in(text.replace(",", ".") if width == 1 and _is_decimal(text) else text)
            for text in self.texts
        ]

    def __len__(self) -> int:
        return len(self.texts)

    def __str__(self) -> str:
        return f"{CENTRES}:{';'.join(self.texts)}"


StartValue = str | Chosen | Positions | tuple[int, ...]  # a tuple has each object's cluster, from 1


def kind_of(start: StartValue) -> str:
    """Its choice in the menu."""
    if isinstance(start, str):
        return start
    return {Chosen: OBJECTS, Positions: CENTRES, tuple: PARTITION}[type(start)]


def own_kind(text: str) -> str | None:
    """The kind that a start is meant as, even a wrongly typed one. None for a rule, which sets no k."""
    if text.strip()[:1].isdigit():
        return PARTITION
    word, colon, _rest = text.partition(":")
    if not colon:
        return None
    return {OBJECTS: OBJECTS, CENTRES: CENTRES, "centers": CENTRES}.get(word.strip().lower())


def k_of(start: StartValue) -> int | None:
    """The number of clusters, if the start sets it."""
    if isinstance(start, str):
        return None
    return max(start) if isinstance(start, tuple) else len(start)


@dataclass(frozen=True)
class Start(Menu):
    def normalised(self, text: str) -> str:
        return text.strip() if own_kind(text) == OBJECTS else super().normalised(text)

    def parse(self, text: str) -> StartValue:
        kind, listing = own_kind(text), text.partition(":")[2]
        if kind == OBJECTS:
            return _chosen(listing)
        if kind == CENTRES:
            return _positions(listing)
        if kind == PARTITION:
            return _partition(text)
        if text == "kmeans":  # a typed address turns the pluses into spaces
            return "kmeans++"
        if text in (OBJECTS, CENTRES, PARTITION):
            raise ValueError
        return super().parse(text)

    def for_data(self, value: Any, dataset: Dataset) -> Any:
        if isinstance(value, Chosen):
            return Chosen(tuple(_in_this_language(label, dataset) for label in value.labels))
        return value

    def way_out(self) -> str:
        return _(
            "Choose first, farthest, random or kmeans++. Or name objects (objects:A1,A4), give "
            "coordinates (centres:3,9;7,3), or number each object's cluster from 1 (1,1,2,2)."
        )

    def unparse(self, value: Any) -> str:
        """A program gives labels as strings, centroids as rows, and a partition as whole numbers."""
        items = np.asarray(value, dtype=object) if np.iterable(value) else np.empty(())
        if items.ndim == 0:
            return str(value)
        if all(isinstance(item, str) for item in items):
            return str(Chosen(tuple(items)))
        if all(map(np.iterable, items)) or any(isinstance(item, float) and item % 1 for item in items):
            return str(Positions.at(items))
        return listed(items)

    def in_words(self, value: Any) -> str:
        return super().in_words(kind_of(value))


def _chosen(text: str) -> Chosen:
    """As a line of CSV, so a label with a comma stands in double quotes."""
    try:
        labels = next(csv.reader([text], skipinitialspace=True))
    except csv.Error:
        raise ValueError from None
    return Chosen(tuple(label.strip() for label in labels if label.strip()))


def _in_this_language(name: str, dataset: Dataset) -> str:
    """An example may translate its names, and a link that has them must open in any language."""
    if name in dataset.labels or name in dataset.variables:
        return name
    for lang in LANGUAGES:
        with speaking(lang):
            messages = {_(message): message for message in dataset.messages}
        if name in messages:
            return _(messages[name])
    return name


def _positions(text: str) -> Positions:
    """3,9;7,3 or, as on paper, (3, 9), (7, 3). Decimal commas need (3,5; 9) or 3,5 9."""
    bracketed = r"\(([^()]*)\)"
    text = text.translate(str.maketrans("（），；", "(),;"))
    if "(" not in text:
        places = text.strip("; ").split(";")
    elif re.sub(bracketed, "", text).strip(",; "):
        raise ValueError
    else:
        places = re.findall(bracketed, text)
    texts = tuple(" ".join(place.replace(";", " ").split()) for place in places)
    for place in texts:
        numbers_in(place)
    return Positions(texts)


def _is_decimal(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+,\d+(e[+-]?\d+)?", text))


def _partition(text: str) -> tuple[int, ...]:
    partition = tuple(count_in(item, 1, 10**6) for item in re.split(r"[,;\s]+", text))
    if len(set(partition)) != max(partition):
        raise ValueError
    return partition
