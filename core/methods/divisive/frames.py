"""A divisive run as frames: for each step, find the poles, then part the cluster."""

from collections.abc import Container, Iterator
from itertools import combinations

import numpy as np

from ...algorithms.divisive import Division, Split, divisive_coefficient
from ...algorithms.ties import tied
from ...frames.data_sections import opening_sections
from ...frames.distance_arithmetic import DistanceArithmetic
from ...frames.frame import MOST_IN_FULL, Cell, Frame, FrameKind, Growth, Note, Section, Table
from ...frames.matrices import ObjectCells, fits, mark_pair, tint, window_size
from ...frames.measures.measure import of
from ...frames.names import MOST_BY_HAND
from ...language import _, listing, ngettext
from ...language.numbers import Digits, Precision
from ..hierarchy.frames import last_frame, many_steps, stop_note
from ..hierarchy.solution import Hierarchy
from .diana_frames import Splintering

MOST_DIAMETERS = 6


class SplitFrames:
    def __init__(self, solution: Hierarchy[Division]) -> None:
        self.solution, self.run, self.settings = solution, solution.run, solution.settings
        self.tree, self.names, self.precision = solution.tree, solution.names, solution.precision
        self.cells = ObjectCells(DistanceArithmetic(solution.items, self.names))
        self.line = None if self.settings.cut is None else solution.cut()

    def frames(self, wanted: Container[range]) -> Iterator[Frame]:
        yield self._start()
        waiting = {2 * self.tree.count - 2}
        for links in self.solution.steps[: self.solution.single_steps]:
            if links in wanted:
                step = _Split(self, links.start)
                yield step.poles(sorted(waiting, reverse=True)[:MOST_DIAMETERS])
                yield from step.by_poles() if self.settings.method == "farthest-pair" else step.by_splinter()
            waiting.remove(self.tree.count + links.start)
            waiting.update(child for child in self.tree.children[links.start] if child >= self.tree.count)
        yield from many_steps(self.solution)
        yield last_frame(self.solution, self._summary())

    def _start(self) -> Frame:
        first = _Split(self, self.tree.count - 2)
        frame = first.frame("start", first.digits)
        frame.step, frame.title = 0, _("Start")
        frame.headline = _("The first matrix")
        frame.table.caption = _("Distance matrix, d")
        frame.sentence = _(
            "Everything starts in one cluster. Each step will split the cluster with the largest diameter: "
            "the distance between its two farthest members."
        )
        frame.sections = opening_sections(self.cells.working, first.shown, first.digits)
        frame.growth = Growth(first.link + 1, (0, 0), cut=self.line)
        return frame

    def _summary(self) -> str:
        summary = ngettext(
            "After {n} split, every cluster has one member.",
            "After {n} splits, every cluster has one member.",
            self.tree.count - 1,
        )
        if self.settings.method == "diana":
            value = Digits(4)(divisive_coefficient(self.tree)).text
            summary += " " + _(
                "The divisive coefficient is {value}; near 1 means clear clusters.", value=value
            )
        return summary


class _Split:
    def __init__(self, lesson: SplitFrames, link: int) -> None:
        self.lesson, self.link, self.tree, self.names = lesson, link, lesson.tree, lesson.names
        self.node, self.number = self.tree.count + link, self.tree.count - 1 - link
        self.split: Split = lesson.run.splits[self.number - 1]
        self.members = self.tree.members(self.node)
        self.shown = self._window()
        self.block = lesson.cells.block(self.shown)
        self.height = float(self.tree.heights[link])
        rivals = [self.block[at] for at in combinations(range(len(self.shown)), 2)]
        self.digits = lesson.precision.for_winner(self.height, rivals)

    def _window(self) -> list[int]:
        """The whole cluster if it fits, or else its poles, its first movers and its first members."""
        if fits(len(self.members), self.tree.count):
            return self.members.tolist()
        movers = [move.mover for move in self.split.moves[:3] if move.mover is not None]
        wanted = dict.fromkeys([*self.split.poles, *movers, *self.members[:MOST_IN_FULL].tolist()])
        return sorted(list(wanted)[: window_size(self.tree.count)])

    def frame(self, kind: FrameKind, digits: Digits) -> Frame:
        """A frame before the branch is drawn, with the matrix narrowed to this cluster."""
        caption = _("Distances within {cluster}", cluster=self.names[self.node])
        table = self.lesson.cells.table(caption, self.shown, digits)
        if len(self.shown) < len(self.members):
            table.footnote = _(
                "Showing {shown} of {total} members.", shown=len(self.shown), total=len(self.members)
            )
        title = _("Split {number} of {total}", number=self.number, total=self.tree.count - 1)
        drawn, pending = (self.link + 1, self.tree.count - 1), (self.link, self.link + 1)
        growth = Growth(self.link + 1, drawn, pending=pending, cut=self.lesson.line)
        return Frame(kind, self.number, title, "", table, growth=growth)

    def poles(self, widest: list[int]) -> Frame:
        frame, (a, b) = self.frame("poles", self.digits), self.split.poles
        cell = frame.table.cells[self.shown.index(a)][self.shown.index(b)]
        fields = {
            "cluster": self.names[self.node],
            "a": self.names[a],
            "b": self.names[b],
            "height": cell.text,
        }
        frame.sentence = _(
            "{cluster} has the largest diameter: its farthest members, {a} and {b}, are {height} apart.",
            **fields,
        )
        if self.lesson.settings.method == "farthest-pair":
            frame.sentence += " " + _("They become the poles: each starts a new cluster.")
        frame.headline = _("{a} and {b} are farthest apart, at {height}", **fields)
        frame.question = _("Which two members of {cluster} are farthest apart?", **fields)
        mark_pair(frame.table, self.shown, (a, b), "chosen")
        tint(frame.table, self.shown, (a, b), "concerned")
        frame.focus, frame.segment = [a, b], (a, b)
        frame.sections = [Section(_("Where this number comes from"), list(cell.how))]
        if len(widest) > 1:
            frame.sections.insert(0, self._diameters(widest))
        self._note_ties(frame, widest)
        solution = self.lesson.solution
        if solution.k == self.number:
            frame.notes.append(stop_note(solution, self.digits))
        return frame

    def _diameters(self, widest: list[int]) -> Section:
        heights = [float(self.tree.heights[node - self.tree.count]) for node in widest]
        digits = self.lesson.precision.for_winner(heights[0], heights)
        cells = [[Cell(digits(height).text) for height in heights]]
        table = Table("", [self.names[node] for node in widest], [_("Diameter")], cells, [(0, 0, "chosen")])
        return Section(_("Largest diameters"), table=table)

    def _note_ties(self, frame: Frame, widest: list[int]) -> None:
        pairs = [
            (self.shown[row], self.shown[column])
            for row, column in combinations(range(len(self.shown)), 2)
            if tied(self.block[row, column], self.height)
            and (self.shown[row], self.shown[column]) != self.split.poles
        ]
        for pair in pairs:
            mark_pair(frame.table, self.shown, pair, "tie")
        if pairs and self.lesson.settings.method == "farthest-pair":
            frame.notes.append(
                Note("tie", _("Tie: another pair is equally far apart. We take the first pair."))
            )
        if len(widest) > 1 and tied(self.tree.heights[widest[1] - self.tree.count], self.height):
            text = _(
                "Tie: {cluster} has the same diameter. The cluster with the lowest member goes first.",
                cluster=self.names[widest[1]],
            )
            frame.notes.append(Note("tie", text))

    def parted(self, digits: Digits) -> Frame:
        frame, (left, right) = self.frame("split", digits), self.tree.children[self.link]
        fields = {
            "cluster": self.names[self.node],
            "left": self.names[left],
            "right": self.names[right],
            "height": digits(self.height).text,
        }
        frame.sentence = _("{cluster} splits into {left} and {right}, at height {height}.", **fields)
        frame.headline = _("{left} and {right} separate at {height}", **fields)
        frame.focus = [left, right]
        drawn, stressed = (self.link, self.tree.count - 1), (self.link, self.link + 1)
        frame.growth = Growth(self.link, drawn, stressed, cut=self.lesson.line)
        return frame

    def _finer(self) -> Precision:
        """Later frames of a split have no fewer digits than its first."""
        return Precision(self.digits, self.lesson.precision.fixed)

    def by_poles(self) -> Iterator[Frame]:
        first, second = self.split.poles
        compared = self.members.tolist() if self.tree.count <= MOST_BY_HAND else self.shown
        others = [member for member in compared if member not in self.split.poles]
        distances = self.lesson.solution.items.distances
        gaps = [tuple(distances.between(member, np.array([first, second])).tolist()) for member in others]
        digits = self._finer().for_pairs(gaps)
        frame = self.parted(digits)
        frame.table.row_roles = {self.shown.index(pole): "concerned" for pole in self.split.poles}
        part = set(self.tree.members(frame.focus[0]).tolist())
        lines, undecided = [], []
        for member, gap in zip(others, gaps, strict=True):
            to_pole = dict(zip(self.split.poles, gap, strict=True))
            near, far = (first, second) if (member in part) == (first in part) else (second, first)
            if member in self.shown:
                frame.table.marks.append((self.shown.index(near), self.shown.index(member), "chosen"))
            lines.append(self._comparison(member, near, far, to_pole, digits))
            if tied(*gap):
                undecided.append(self.names[member])
        if lines:
            frame.sentence = f"{_('Each remaining member joins the nearer pole.')} {frame.sentence}"
            frame.question = _(
                "The poles are {a} and {b}. Which of them does each other member join?",
                a=self.names[first],
                b=self.names[second],
            )
            frame.given = [first, second]
            frame.sections = [Section(_("Comparisons"), lines)]
        if undecided:
            text = _(
                "Tie: equally near to both poles: {names}. The first pole wins.",
                names=listing(undecided),
            )
            frame.notes.append(Note("tie", text))
        yield frame

    def _comparison(
        self, joining: int, near: int, far: int, to_pole: dict[int, float], digits: Digits
    ) -> str:
        member, won, lost = self.names[joining], self.names[near], self.names[far]
        to_near, to_far = digits(to_pole[near]).text, digits(to_pole[far]).text
        sign = "≈" if to_near == to_far else "<"
        if tied(to_pole[near], to_pole[far]):
            sign = "="
        return (
            f"{of('d', member, won)} = {to_near} {sign} {to_far} = {of('d', member, lost)} ⇒ {member} → {won}"
        )

    def by_splinter(self) -> Iterator[Frame]:
        story = Splintering(self.split, self.members, self.shown, self.lesson.cells, self._finer())
        for index in story.told:
            yield story.move(self.frame("move", story.digits(index)), index)
        yield story.finish(self.parted(story.digits(len(self.split.moves) - 1)))
