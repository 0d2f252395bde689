"""The display list: shapes and texts, which every format can draw.

Lengths are in points, and y grows downwards.
"""

from collections.abc import Iterable
from itertools import chain
from typing import Literal, NamedTuple

import numpy as np

from ...algorithms.dataset import Floats

INK = "#1c2128"
MUTED = "#59636e"  # captions and the numbers on axes
NEUTRAL = "#7d8590"  # what is in no cluster
FAINT = "#e1e4e8"  # grid lines
PAPER = "#ffffff"
DASHED = (5.0, 3.0)
DOTTED = (1.5, 2.5)
MIDDLE = 0.35  # from the middle of a digit down to its baseline, in ems
MOST_APART = 40  # objects whose shapes can be edited one by one; more are gathered by style

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
SHARE_BEFORE = {"start": 0.0, "middle": 0.5, "end": 1.0}  # of a text's width, before its anchor


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def corners(self) -> list[Point]:
        return [
            (self.left, self.top),
            (self.right, self.top),
            (self.right, self.bottom),
            (self.left, self.bottom),
        ]

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    def scaled(self, factor: float) -> "Box":
        return Box(*(factor * length for length in self))

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Shape(NamedTuple):
    """Lines through points or, if `closed`, polygons, all in one style."""

    paths: list[list[Point]]
    stroke: str | None = INK
    weight: float = 1.0
    dash: tuple[float, ...] = ()
    fill: str | None = None
    opacity: float = 1.0  # of the fill
    closed: bool = False


class Style(NamedTuple):
    size: float
    colour: str = INK
    bold: bool = False
    italic: bool = False

    def scaled(self, factor: float) -> "Style":
        return self._replace(size=factor * self.size)


class Text(NamedTuple):
    """One line of plain text on the baseline through (x, y). `turned` text reads upwards."""

    x: float
    y: float
    text: str
    style: Style
    anchor: Anchor = "start"
    turned: bool = False
    in_full: str = ""  # a name before it was shortened, for formats that have tooltips


Item = Shape | Text


class Drawing(NamedTuple):
    width: float
    height: float
    items: list[Item]


def corners_of(paths: Iterable[list[Point]]) -> Floats:
    """A row for each point, path after path."""
    return np.fromiter(chain.from_iterable(chain.from_iterable(paths)), float).reshape(-1, 2)


def moved(items: Iterable[Item], right: float, down: float) -> list[Item]:
    result: list[Item] = []
    for item in items:
        if isinstance(item, Text):
            result.append(item._replace(x=item.x + right, y=item.y + down))
        else:
            paths = [[(x + right, y + down) for x, y in path] for path in item.paths]
            result.append(item._replace(paths=paths))
    return result


def scaled(items: Iterable[Item], factor: float) -> list[Item]:
    result: list[Item] = []
    for item in items:
        if isinstance(item, Text):
            result.append(
                item._replace(x=factor * item.x, y=factor * item.y, style=item.style.scaled(factor))
            )
        else:
            paths = [[(factor * x, factor * y) for x, y in path] for path in item.paths]
            result.append(item._replace(paths=paths, weight=factor * item.weight))
    return result


def centred_in(box: Box, drawing: Drawing) -> list[Item]:
    """As large as fits."""
    factor = min(box.width / drawing.width, box.height / drawing.height)
    right = box.left + (box.width - factor * drawing.width) / 2
    return moved(scaled(drawing.items, factor), right, box.top + (box.height - factor * drawing.height) / 2)


def gathered(shapes: Iterable[Shape]) -> list[Shape]:
    """One shape for each style, which keeps a file with thousands of points light."""
    by_style: dict[tuple, Shape] = {}
    for shape in shapes:
        style = shape[1:]  # all but the paths
        if style not in by_style:
            by_style[style] = shape._replace(paths=[])
        by_style[style].paths.extend(shape.paths)
    return list(by_style.values())


def channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = (value / 255 for value in bytes.fromhex(colour[1:]))
    return red, green, blue


def darkened(colour: str) -> str:
    """A cluster's colour, dark enough for text on white."""
    return "#" + bytes(round(value * 0.72) for value in bytes.fromhex(colour[1:])).hex()


def lightened(colour: str) -> str:
    """A cluster's colour, light enough for text on a dark slide."""
    return "#" + bytes((value + 255) // 2 for value in bytes.fromhex(colour[1:])).hex()
