"""A dendrogram in a box: its axis, links, leaves and known classes. Every picture of a tree uses it."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from ...frames.clusters import PALETTE
from ...frames.pictures import Dendrogram
from ...language.shortening import shortened
from ..screen_view import TreeWindow
from . import axes
from .axes import Scale
from .drawing import MIDDLE, MUTED, Box, Item, Point, Shape, Style, Text
from .markers import text_colour
from .text_width import shortened_to, width

Root = Literal["top", "left", "right"]  # the side of the box that the tree grows towards

MOST_CLASSES = 6  # each gets a row of marks under the leaves; any more are written after the labels
CLASS_ROW = 0.95  # ems
LONGEST_CLASS = 12  # letters
LEVEL_GAP = 3  # between labels that stand side by side


class Lettering(NamedTuple):
    size: float
    smallest: float  # labels that would have to be smaller are left out, unless they are in focus
    longest: float  # a label's room, in ems
    bold: bool = True  # whether labels need the room to be bold


class DendrogramPlot:
    def __init__(
        self,
        tree: Dendrogram,
        labels: Sequence[str],
        box: Box,
        lettering: Lettering,
        root: Root = "top",
        known: Sequence[str] = (),
        window: TreeWindow | None = None,
    ) -> None:
        """`labels` may be empty, for a tree without them. `known` has each object's class.

        With a `window`, the caller clips the links to `area`.
        """
        self.tree = tree
        self.count = len(tree.order)
        self.window = window or TreeWindow((-0.5, self.count - 0.5), (0, tree.top))
        first, last = self.window.x
        self.box = box
        self.size = lettering.size
        self.root = root
        self.names = labels
        self.labels = [
            shortened_to(lettering.longest, label, Style(1.0, bold=lettering.bold)) for label in labels
        ]
        self.known = known
        self.classes = list(dict.fromkeys(known))
        if len(self.classes) > MOST_CLASSES:
            pairs = zip(self.labels, known, strict=True)
            self.labels = [f"{label} ({shortened(its_class, 10)})" for label, its_class in pairs]
            self.classes = []
        self._class_rows = CLASS_ROW * self.size * len(self.classes)

        margin = self._axis_margin()
        self.spacing = ((box.width if root == "top" else box.height) - margin) / (last - first)
        self._fit_labels(lettering)
        self._place_area(margin, foot=self._class_rows + self.size / 2 + self.label_room)

    def _axis_margin(self) -> float:
        """The classes are named in this margin too."""
        if self.root == "top":
            low, high = sorted(map(self.tree.written, self.window.y))
            margin = axes.left_margin(low, high, self.box.height, self.size)
        else:
            margin = axes.LEVEL_MARGIN * self.size
        for name in self.classes:
            margin = max(margin, width(shortened(name, LONGEST_CLASS), self._class_style) + self.size / 2)
        return margin

    def _fit_labels(self, lettering: Lettering) -> None:
        """Under an upright tree they stand side by side if they can, and otherwise on end."""
        style = Style(1.0, bold=lettering.bold)
        longest = max((width(label, style) for label in self.labels), default=0.0)
        level_size = (self.spacing - LEVEL_GAP) / longest if longest else 0.0
        self.side_by_side = self.root == "top" and level_size >= max(0.8 * self.size, lettering.smallest)
        self.label_size = min(self.size, level_size if self.side_by_side else 0.95 * self.spacing)
        self.all_labelled = self.label_size >= lettering.smallest
        if not self.all_labelled:
            self.label_size = 0.75 * self.size
        self.label_room = self.label_size * (1.2 if self.side_by_side else longest)

    def _place_area(self, margin: float, foot: float) -> None:
        box, size = self.box, self.size
        if self.root == "top":
            area = Box(
                box.left + margin, box.top + size / 2, box.width - margin, box.height - foot - size / 2
            )
            ground, crown = area.bottom, area.top
        elif self.root == "right":
            area = Box(box.left + foot, box.top, box.width - foot - size, box.height - margin)
            ground, crown = area.left, area.right
        else:
            area = Box(box.left + size, box.top, box.width - foot - size, box.height - margin)
            ground, crown = area.right, area.left
        self.area = area
        self.height = Scale(*self.window.y, ground, crown)

    @property
    def _class_style(self) -> Style:
        return Style(0.8 * self.size, MUTED)

    def at(self, place: float, height: float, beyond: float = 0.0) -> Point:
        """`place` counts leaves from 0. `beyond` is a length on the paper, away from the root."""
        along = (place - self.window.x[0]) * self.spacing
        if self.root == "top":
            return self.area.left + along, self.height(height) + beyond
        if self.root == "right":
            return self.height(height) - beyond, self.area.top + along
        return self.height(height) + beyond, self.area.top + along

    def below(self, place: float, depth: float) -> Point:
        """A point on the leaves' side of the plot, `depth` away from it."""
        return self.at(place, self.window.y[0], depth)

    def _leaves_in_view(self) -> Iterator[tuple[int, int]]:
        """Each with its place."""
        first, last = self.window.x
        return ((place, leaf) for place, leaf in enumerate(self.tree.order) if first <= place <= last)

    def node(self, node: int) -> Point:
        return self.at(self.tree.x[node], self.tree.y[node])

    def axis(self) -> list[Item]:
        scale = self.height
        if self.tree.from_one:
            scale = Scale(1 - scale.high, 1 - scale.low, scale.stop, scale.start)
        if self.root == "top":
            return axes.upright_axis(scale, self.area, self.tree.title, self.size, self.box.left)
        return axes.level_axis(scale, self.area, self.tree.title, self.size)

    def link(self, link: int) -> list[Point]:
        """The bracket that joins the children of node n + `link`."""
        first, second = self.tree.children[link]
        x, height = self.tree.x, self.tree.y[self.count + link]
        return [self.node(first), self.at(x[first], height), self.at(x[second], height), self.node(second)]

    def link_colour(self, link: int, colours: dict[int, int]) -> str:
        """Of a link inside a cluster. `colours` has each object's place in the palette."""
        first_leaf = self.tree.order[self.tree.starts[self.count + link]]
        return PALETTE[colours[first_leaf]]

    def leaves(self, colours: dict[int, int], focus: Collection[int] = ()) -> Iterator[Text]:
        last_place = -math.inf
        for place, leaf in self._leaves_in_view() if self.labels else ():
            has_room = (place - last_place) * self.spacing >= self.label_size
            if self.all_labelled or (leaf in focus and has_room):
                last_place = place
                style = Style(self.label_size, text_colour(colours.get(leaf)), bold=leaf in focus)
                yield self._label(place, leaf, style)

    def _label(self, place: int, leaf: int, style: Style) -> Text:
        x, y = self.below(place, self._class_rows + self.size / 2)
        label = self.labels[leaf]
        in_full = "" if label.startswith(self.names[leaf]) else self.names[leaf]
        if self.side_by_side:
            return Text(x, y + 0.85 * style.size, label, style, "middle", in_full=in_full)
        if self.root == "top":
            return Text(x + MIDDLE * style.size, y, label, style, "end", turned=True, in_full=in_full)
        y += MIDDLE * style.size
        return Text(x, y, label, style, "end" if self.root == "right" else "start", in_full=in_full)

    def known_classes(self) -> Iterator[Item]:
        """A row of marks for each class, between the leaves and their labels."""
        size, style = self.size, self._class_style
        weight = min(max(0.7 * self.spacing, 0.3), 0.6 * size)
        for row, name in enumerate(self.classes):
            middle = (0.85 + CLASS_ROW * row) * size
            marks = [
                [self.below(place, middle - 0.3 * size), self.below(place, middle + 0.3 * size)]
                for place, leaf in self._leaves_in_view()
                if self.known[leaf] == name
            ]
            yield Shape(marks, MUTED, weight)
            heading = shortened(name, LONGEST_CLASS)
            if self.root == "top":
                x, y = self.below(self.window.x[0], middle)
                yield Text(x - 3, y + MIDDLE * style.size, heading, style, "end")
            else:
                x, y = self.below(self.window.x[1], middle)
                yield Text(x + MIDDLE * style.size, y + 3, heading, style, "end", turned=True)
