"""Keeping lines and labels apart: a label looks for a clear place, and a line in its way gets a gap."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from ...algorithms.dataset import Floats
from .drawing import SHARE_BEFORE, Box, Item, Point, Shape, Text, corners_of
from .text_width import width

ASCENT, DESCENT = 0.8, 0.2  # the reach of letters from their baseline, in ems
CLEARANCE = 0.1  # around a label, in ems


def box_of(text: Text) -> Box:
    size = text.style.size
    length, margin = width(text.text, text.style), CLEARANCE * size
    before = SHARE_BEFORE[text.anchor] * length
    if text.turned:
        return Box(text.x - ASCENT * size, text.y + before - length, size, length).grown(margin)
    return Box(text.x - before, text.y - ASCENT * size, length, size).grown(margin)


class Strokes:
    """Every straight piece of line that some items draw."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.shapes = [item for item in items if isinstance(item, Shape) and item.stroke]

    @cached_property
    def _pieces(self) -> tuple[Floats, Floats, Floats]:
        """Each one's start, step and half weight. Only on demand: a large plot seldom has a label."""
        paths = [path for shape in self.shapes for path in _open_paths(shape)]
        weights = [shape.weight for shape in self.shapes for _path in shape.paths]
        corners = corners_of(paths)
        owners = np.repeat(np.arange(len(paths)), [len(path) for path in paths])
        firsts = np.flatnonzero(owners[:-1] == owners[1:])  # the corners that have a next one in their path
        steps = corners[firsts + 1] - corners[firsts]
        steps[steps == 0] = 1e-12
        return corners[firsts], steps, np.array(weights)[owners[firsts], None] / 2

    def spans(self, box: Box) -> tuple[Floats, Floats]:
        """The shares of each piece's length at which it enters the box and leaves it (Liang and Barsky).

        A piece that misses the box leaves no later than it enters.
        """
        starts, steps, reach = self._pieces
        near = (np.array([box.left, box.top]) - reach - starts) / steps
        far = (np.array([box.right, box.bottom]) + reach - starts) / steps
        enters, leaves = np.minimum(near, far).max(axis=1), np.maximum(near, far).min(axis=1)
        return enters.clip(0, 1), leaves.clip(0, 1)

    def cross(self, box: Box) -> bool:
        enters, leaves = self.spans(box)
        return bool((enters < leaves).any())


def with_gaps(items: Sequence[Item], texts: Iterable[Text]) -> list[Item]:
    """The items, with their lines broken wherever they would pass through one of the texts."""
    boxes = [box_of(text) for text in texts if text.text.strip()]
    strokes = Strokes(items)
    gaps: dict[int, list[tuple[float, float]]] = {}  # by piece
    for box in boxes:
        enters, leaves = strokes.spans(box)
        for piece in np.flatnonzero(enters < leaves).tolist():
            gaps.setdefault(piece, []).append((enters[piece], leaves[piece]))
    if not gaps:
        return list(items)

    result: list[Item] = []
    first = 0  # the number of a shape's first piece
    for item in items:
        if isinstance(item, Text) or not item.stroke:
            result.append(item)
            continue
        pieces = range(first, first + sum(len(path) - 1 for path in _open_paths(item)))
        first = pieces.stop
        if gaps.keys().isdisjoint(pieces):
            result.append(item)
        else:
            result += _broken(item, (sorted(gaps.get(piece, [])) for piece in pieces))
    return result


def _open_paths(shape: Shape) -> list[list[Point]]:
    return [[*path, path[0]] if shape.closed else path for path in shape.paths]


def _broken(shape: Shape, gaps: Iterator[list[tuple[float, float]]]) -> Iterator[Shape]:
    """`gaps` has those of each piece in turn. A fill stays whole."""
    paths = []
    for path in _open_paths(shape):
        paths.append([path[0]])
        for start, end in pairwise(path):
            drawn_to = 0.0
            for enters, leaves in next(gaps):
                if enters > drawn_to:
                    paths[-1].append(_between(start, end, enters))
                if leaves > drawn_to:
                    paths.append([_between(start, end, leaves)])
                    drawn_to = leaves
            if drawn_to < 1:
                paths[-1].append(end)
    if shape.fill:
        yield shape._replace(stroke=None)
    yield shape._replace(paths=[path for path in paths if len(path) > 1], fill=None, closed=False)


def _between(start: Point, end: Point, share: float) -> Point:
    return float(start[0] + share * (end[0] - start[0])), float(start[1] + share * (end[1] - start[1]))
