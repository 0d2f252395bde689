"""A lesson's dendrogram at a frame. Its axes and leaves stay where they are from frame to frame."""

from collections.abc import Iterator
from itertools import chain

from ...course.lesson import Lesson
from ...frames.clusters import PALETTE
from ...frames.frame import MOST_IN_FULL, Frame, Growth
from ...language import _
from ...language.numbers import Shown, as_typed
from ..screen_view import TreeWindow
from .clipping import clipped
from .dendrogram_plot import DendrogramPlot, Lettering, Root
from .drawing import (
    DASHED,
    DOTTED,
    INK,
    MOST_APART,
    NEUTRAL,
    Box,
    Drawing,
    Item,
    Shape,
    Style,
    Text,
    gathered,
    moved,
)
from .height_labels import HeightLabeller
from .lines import with_gaps
from .markers import colour_by_object, ring
from .text_width import width

LEAST_LEGIBLE = 0.45  # of the type size
LONGEST_LABEL = 26  # ems, or less where that would be over half of the picture
BORDER = 2  # around the tree alone


class FrameDendrogram:
    def __init__(
        self, lesson: Lesson, box: Box, size: float, sideways: bool = False, window: TreeWindow | None = None
    ) -> None:
        assert lesson.dendrogram
        self.tree = lesson.dendrogram
        self.digits = lesson.digits
        self.is_cut_by_height = lesson.solution.settings.cut is not None
        depth = box.width if sideways else box.height
        lettering = Lettering(size, LEAST_LEGIBLE * size, min(LONGEST_LABEL, depth / 2 / size))
        root: Root = "right" if sideways else "top"
        self.plot = DendrogramPlot(
            self.tree, _labels(lesson), box, lettering, root, lesson.classes or (), window
        )
        self.is_whole = window is None
        self.brackets = [self.plot.link(link) for link in range(len(self.tree.children))]

    def at(self, frame: Frame) -> list[Item]:
        assert frame.growth
        plot, growth = self.plot, frame.growth
        colours = colour_by_object(frame.clusters)
        shapes = chain(self._undivided(frame, growth), self._links(growth, colours))
        lines = [*(shapes if plot.count <= MOST_APART else gathered(shapes)), *self._cut(growth)]
        if not self.is_whole:
            lines = list(clipped(lines, plot.area))
        lines += [ring(plot.node(node), 0.36 * plot.size) for node in frame.focus if self._is_in_view(node)]
        numbers = self._numbers(frame, growth, lines)
        return [
            *with_gaps([*plot.axis(), *lines], numbers),
            *plot.leaves(colours, frame.focus),
            *plot.known_classes(),
            *numbers,
        ]

    def _is_in_view(self, node: int) -> bool:
        across, up = self.plot.window.x, self.plot.window.y
        return across[0] <= self.tree.x[node] <= across[1] and up[0] <= self.tree.y[node] <= up[1]

    def _links(self, growth: Growth, colours: dict[int, int]) -> Iterator[Shape]:
        plot = self.plot
        weight = min(max(plot.spacing / 4, 0.7), plot.size / 6.5)
        new = range(*growth.stressed)
        for link in range(*growth.links):
            colour = plot.link_colour(link, colours) if link < growth.level else NEUTRAL
            yield Shape([self.brackets[link]], colour, weight + plot.size / 6 if link in new else weight)
        for link in range(*growth.pending):
            yield Shape([self.brackets[link]], INK, max(0.8 * weight, 1.0), DOTTED)

    def _undivided(self, frame: Frame, growth: Growth) -> Iterator[Shape]:
        """A cluster that has yet to be split hangs over its leaves as a tinted wedge."""
        plot = self.plot
        for cluster in frame.clusters:
            link = cluster.id - plot.count
            if link >= 0 and link not in range(*growth.links):
                first = self.tree.starts[cluster.id]
                last = first + len(cluster.members) - 1
                wedge = [plot.node(cluster.id), plot.at(first, 0), plot.at(last, 0)]
                yield Shape([wedge], None, fill=PALETTE[cluster.colour], opacity=0.22, closed=True)

    def _cut_height(self, growth: Growth) -> float | None:
        height = growth.cut.height if growth.cut else None
        low, high = self.plot.window.y
        return height if height is not None and low <= height <= high else None

    def _cut(self, growth: Growth) -> Iterator[Shape]:
        if (height := self._cut_height(growth)) is not None:
            line = [self.plot.at(-0.5, height), self.plot.at(self.plot.count - 0.5, height)]
            yield Shape([line], INK, 1.1, DASHED)

    def _numbers(self, frame: Frame, growth: Growth, lines: list[Shape]) -> list[Text]:
        """The cut's height and, in a small tree, those of the links that leave room."""
        links = range(*(growth.links if frame.kind == "end" else growth.stressed))
        labeller = HeightLabeller(self.plot, lines)
        if (height := self._cut_height(growth)) is not None:
            shown = (
                as_typed(self.tree.written(height)) if self.is_cut_by_height else self._among_merges(height)
            )
            labeller.label_cut(height, _("cut at {height}", height=shown.text))
        for link in range(*growth.links) if self.tree.lengths else ():
            for child in filter(self.tree.lengths.__contains__, self.tree.children[link]):
                labeller.label_branch(link, child, self.tree.lengths[child])
        if self.tree.lengths:  # beside the lengths, more than the newest height would be too many numbers
            links = range(*growth.stressed)
        if self.plot.count <= MOST_IN_FULL:
            for link in reversed(links):
                labeller.label_link(link, self.tree.labels[link])
        return labeller.labels

    def _among_merges(self, height: float) -> Shown:
        """With enough digits to differ from the heights above and below it."""
        nearest = min(self.tree.y, key=lambda other: abs(other - height))
        height, nearest = self.tree.written(height), self.tree.written(nearest)
        return self.digits.telling_apart([(height, nearest)])(height)

    def spare(self, frame: Frame) -> float:
        """How much of the room for labels this frame leaves unused: there is enough for any in bold."""
        if self.plot.side_by_side:
            return 0.0
        shown = self.plot.leaves({}, frame.focus)
        return self.plot.label_room - max((width(label.text, label.style) for label in shown), default=0.0)


def _labels(lesson: Lesson) -> list[str]:
    return lesson.names.plain[: lesson.names.count]


def reads_better_sideways(lesson: Lesson, most_leaves: int) -> bool:
    """Whether long labels would have to be turned on end under an upright tree."""
    labels = _labels(lesson)
    longest = max(width(label, Style(1.0, bold=True)) for label in labels)
    return len(labels) <= most_leaves and longest > max(28 / len(labels), 2.5)


def tree_alone(
    lesson: Lesson,
    frame: Frame,
    sideways: bool,
    widest: float = 4200,
    tallest: float = 4200,
    size: float = 12,
) -> Drawing:
    """As large as its leaves and labels need, within limits."""
    labels = _labels(lesson)
    count = len(labels)
    longest = min(max(width(label, Style(1.0, bold=True)) for label in labels), LONGEST_LABEL)

    def laid_out(across: float, down: float) -> FrameDendrogram:
        """From lengths in ems."""
        box = Box(
            BORDER, BORDER, min(across * size, widest) - 2 * BORDER, min(down * size, tallest) - 2 * BORDER
        )
        return FrameDendrogram(lesson, box, size, sideways)

    # A few leaves stand far apart, and many a line apart.
    if sideways:
        branches = 32 if count <= 50 else 50
        dendrogram = laid_out(branches + longest, max(1.35 * count, min(2.6 * count, 24)) + 4)
    else:
        across = min(max(1.25 * count, min(5.5 * count, 40)) + 5, widest / size)
        dendrogram = laid_out(across, max(24 + longest, 0.3 * across))
        if dendrogram.plot.side_by_side:
            dendrogram = laid_out(across, max(24, 0.3 * across))
    box = dendrogram.plot.box
    items, spare = dendrogram.at(frame), dendrogram.spare(frame)
    if sideways:
        return Drawing(box.right + BORDER - spare, box.bottom + BORDER, moved(items, -spare, 0))
    return Drawing(box.right + BORDER, box.bottom + BORDER - spare, items)
