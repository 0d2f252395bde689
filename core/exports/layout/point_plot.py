"""Points in a box, both axes to one scale. Every picture of points uses it."""

from collections import defaultdict
from collections.abc import Container, Iterator

import numpy as np
from scipy.spatial import ConvexHull

from ...algorithms.dataset import Floats, Ints
from ...frames.clusters import PALETTE, Cluster
from ...frames.pictures import Scatter
from . import axes
from .axes import Scale
from .drawing import MOST_APART, MUTED, NEUTRAL, Box, Item, Point, Shape, Style, Text
from .markers import colour_by_object, outline
from .text_width import width

MOST_NAMED = 16  # objects; more have smaller markers, and only those in focus are named


class PointPlot:
    def __init__(self, scatter: Scatter, box: Box, size: float, window: Box | None = None) -> None:
        """A `window` is a fixed part of the plane, in the data's units, that leaves no room for axes."""
        self.caption = scatter.caption
        self.axes = scatter.axes[:2]
        self.box = box
        self.size = size
        self.count = len(self.axes[0].values)
        self.radius = _radius(self.count) * size

        values = np.zeros((self.count + len(self.axes[0].trail), 2))
        for column, axis in enumerate(self.axes):
            values[:, column] = axis.values + axis.trail
        if window:
            self._fit(np.array(window.corners), box, pad=0)
        else:
            self._fit_inside_axes(values)
        places = [self.at(x, y) for x, y in values.tolist()]
        self.points = places[: self.count]
        self.trail = places[self.count :]
        self._places = np.array(self.points)
        # Most markers and hulls are the same in the next frame.
        self._markers: dict[tuple[int, int], list[Point]] = {}  # by object and colour
        self._hulls: dict[bytes, list[Point]] = {}  # by members

    def _fit_inside_axes(self, values: Floats) -> None:
        box, size = self.box, self.size

        def inside(margin: float) -> Box:
            down = box.height - (1.5 + axes.LEVEL_MARGIN) * size
            return Box(box.left + margin, box.top + 1.5 * size, box.width - margin - size, down)

        self._fit(values, inside(size), pad=1.7 * size)
        if len(self.axes) == 2:  # the margin depends on the numbers, which depend on the margin
            margin = axes.left_margin(self.y.low, self.y.high, self.area.height, size)
            self._fit(values, inside(margin), pad=1.7 * size)

    def _fit(self, values: Floats, area: Box, pad: float) -> None:
        low, high = values.min(axis=0), values.max(axis=0)
        middle = (low + high) / 2
        lengths = np.array([area.width, area.height])
        unit = ((high - low) / (lengths - 2 * pad)).max() or 1 / area.height
        unit = max(unit, np.abs(middle).max() * 1e-14)  # floating point tells nothing closer apart
        left, bottom = (middle - unit * lengths / 2).tolist()
        right, top = (middle + unit * lengths / 2).tolist()
        self.area = area
        self.x = Scale(left, right, area.left, area.right)
        self.y = Scale(bottom, top, area.bottom, area.top)

    def at(self, x: float, y: float) -> Point:
        return self.x(x), self.y(y)

    def caption_and_axes(self) -> Iterator[Item]:
        fitting = self.box.width / width(self.caption, Style(1.0, bold=True))
        style = Style(min(self.size, fitting), MUTED, bold=True)
        yield Text(self.box.left, self.box.top + self.size, self.caption, style)
        yield from axes.level_axis(self.x, self.area, self.axes[0].title, self.size)
        if len(self.axes) == 2:
            yield from axes.upright_axis(self.y, self.area, self.axes[1].title, self.size, self.box.left)

    def markers(self, clusters: list[Cluster], without: Container[int] = ()) -> list[Shape]:
        colours = colour_by_object(clusters)
        by_colour: dict[int | None, list[list[Point]]] = defaultdict(list)
        for index in range(self.count):
            if index not in without:
                by_colour[colours.get(index)].append(self._marker(index, colours.get(index, 0)))
        shapes = [
            Shape(paths, None, fill=NEUTRAL if colour is None else PALETTE[colour], closed=True)
            for colour, paths in by_colour.items()
        ]
        if self.count > MOST_APART:
            return shapes
        return [shape._replace(paths=[path]) for shape in shapes for path in shape.paths]

    def _marker(self, index: int, colour: int) -> list[Point]:
        if (index, colour) not in self._markers:
            self._markers[index, colour] = outline(self.points[index], self.radius, colour)
        return self._markers[index, colour]

    def surrounds_others(self, cluster: Cluster) -> bool:
        """Whether an object that is no member lies within the members' convex hull."""
        if len(cluster.members) < 3:
            return False
        shaken = ConvexHull(self._places[cluster.members], qhull_options="QJ")  # they may lie on a line
        others = np.delete(self._places, cluster.members, axis=0)
        return bool((others @ shaken.equations[:, :2].T + shaken.equations[:, 2] < -0.01).all(axis=1).any())

    def hull(self, cluster: Cluster, weight: float) -> Shape:
        key, colour = cluster.members.tobytes(), PALETTE[cluster.colour]
        if key not in self._hulls:
            self._hulls[key] = self._around(cluster.members)
        return Shape([self._hulls[key]], colour, weight, fill=colour, opacity=0.13, closed=True)

    def _around(self, members: Ints) -> list[Point]:
        """Around a small circle at each point, so that one or two points have a hull too."""
        circle = np.array(outline((0, 0), 1.3 * self.radius + 3))
        padded = (self._places[members, None] + circle).reshape(-1, 2)
        return [(x, y) for x, y in padded[ConvexHull(padded).vertices].tolist()]


def _radius(count: int) -> float:
    """Of a marker, in ems."""
    if count <= MOST_NAMED:
        return 0.34
    return 0.22 if count <= 400 else 0.12
