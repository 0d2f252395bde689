"""The divisive methods as a family."""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from ...algorithms.dataset import Dataset, Floats, Ints
from ...algorithms.divisive import PARTINGS, Division, divide
from ...algorithms.tree import Tree
from ...frames.columns import StepMatrix
from ...frames.frame import MOST_IN_FULL, Frame
from ...language import N_, _
from ...language.numbers import Precision
from ...settings.records import Settings, item_count
from ..check_code.code import CheckCode
from ..check_code.python import distances_in_python
from ..check_code.r import distances_in_r
from ..hierarchy.comparison import TwoTrees
from ..hierarchy.frames import count_beside_steps
from ..hierarchy.schedule import Direction
from ..hierarchy.shared_clusters import shared_in_words, twins
from ..hierarchy.solution import Hierarchy
from ..questions import Script
from ..solution import MatrixSteps, margin
from ..verdict import Verdict
from .check_code import diana_in_r
from .diana_frames import told_moves
from .frames import SplitFrames
from .margins import move_margins
from .methods import DIVISIVE_METHODS
from .practice import Splitting

MOST_FOR_DIANA = 2000


class Divisive(Hierarchy[Division]):
    methods: ClassVar = DIVISIVE_METHODS
    direction = Direction(
        downwards=True,
        step=N_("Split"),
        schedule=N_("Split schedule"),
        heights=N_("Split heights"),
        whole=N_("Cluster"),
    )

    @classmethod
    def takes(cls, settings: Settings) -> set[str]:
        return {"names", "k", "cut"}

    @classmethod
    def objection(cls, name: str, settings: Settings, dataset: Dataset) -> str | None:
        if name == "method" and settings.method == "diana" and item_count(settings, dataset) > MOST_FOR_DIANA:
            return _(
                "DIANA takes at most {most} objects. Use a sample, or the farthest-pair method.",
                most=MOST_FOR_DIANA,
            )
        return None

    def compute(self) -> Division:
        return divide(self.items.distances, PARTINGS[self.settings.method])

    @property
    def tree(self) -> Tree:
        return self.run.tree

    @property
    def height_title(self) -> str:
        return _("Diameter")

    @cached_property
    def steps(self) -> list[range]:
        return [range(link, link + 1) for link in reversed(range(self.tree.count - 1))]

    def formed(self) -> list[int]:
        parts = [node for pair in reversed(self.tree.children) for node in pair if node >= self.tree.count]
        return [self._parted_by(1), *parts]

    def _parted_by(self, split: int) -> int:
        return 2 * self.tree.count - 1 - split

    def between(self, a: Ints, b: Ints) -> Floats:
        return self.items.distances.between(a, b)

    @cached_property
    def precision(self) -> Precision:
        # DIANA's means need more digits than its distances.
        is_exact = self.tree.count <= MOST_IN_FULL and self.settings.method == "farthest-pair"
        every_cell = self.items.distances.condensed if is_exact else None
        return Precision.of(self.settings.decimals, self.tree.heights, every_cell)

    def frames(self, wanted: Container[range]) -> Iterator[Frame]:
        return SplitFrames(self).frames(wanted)

    def frame_count(self) -> int:
        count = count_beside_steps(self) + 2 * self.single_steps  # the poles, and the split
        if self.settings.method == "diana":
            splits = zip(self.run.splits[: self.single_steps], reversed(self.tree.sizes), strict=False)
            count += sum(len(told_moves(split, size, self.tree.count)) for split, size in splits)
        return count

    def matrix_steps(self, most: int) -> MatrixSteps:
        splits = [
            split for split in range(1, self.tree.count) if self.tree.sizes[self._parted_by(split)] <= most
        ]
        note = _("A matrix is shown whole up to {most} members, so larger clusters are left out.", most=most)
        return MatrixSteps(_("Split"), splits, note if self.tree.count > most else "")

    def matrix(self, step: int) -> StepMatrix:
        """Splitting never recomputes a distance: a step's matrix is that of the cluster which it parts."""
        node = self._parted_by(step)
        members = self.tree.members(node).tolist()
        return StepMatrix(
            _("Distances within {cluster}", cluster=self.names[node]),
            members,
            members,
            self.between,
            key=step,
        )

    def matrix_at(self, frame: Frame) -> StepMatrix:
        return self.matrix(max(frame.step, 1))

    def first_difference(self, other: Self) -> Verdict:
        in_other, count = twins(self.tree, other.tree), self.tree.count
        for link in reversed(range(count - 1)):
            if in_other[count + link] != count + link:
                return self._other_cluster(other, link)
            if tuple(in_other[part] for part in self.tree.children[link]) != other.tree.children[link]:
                return self._other_parts(other, link)
        return TwoTrees(self, other).same_steps(
            _("Both sides make the same splits in the same order."),
            N_("The heights differ, first at split {number}: {a} on side A, {b} on side B."),
        )

    def _other_parts(self, other: Self, link: int) -> Verdict:
        p, q = (self.names.plain[part] for part in self.tree.children[link])
        r, s = (other.names.plain[part] for part in other.tree.children[link])
        parting = _(
            "The sides first differ at split {number}: side A separates {p} from {q}, side B separates {r} "
            "from {s}.",
            number=self.tree.count - 1 - link,
            p=p,
            q=q,
            r=r,
            s=s,
        )
        return Verdict([parting, shared_in_words(self.tree, other.tree)], link)

    def _other_cluster(self, other: Self, link: int) -> Verdict:
        """The sides still have the same clusters, but take different ones for the widest."""
        a, b = self.tree, other.tree
        node = a.count + link
        in_a, in_b = twins(b, a)[node], twins(a, b)[node]
        assert in_a is not None and in_b is not None
        values = [a.heights[[link, in_a - a.count]], b.heights[[in_b - a.count, link]]]
        p, q = self.names.plain[node], other.names.plain[node]
        parting = _(
            "The sides first differ at split {number}: side A splits {p}, side B splits {q}.",
            number=a.count - 1 - link,
            p=p,
            q=q,
        )
        reason = _("Each takes the cluster that it finds wider.")
        return TwoTrees(self, other).other_choice(link, parting, reason, _("Diameter"), [p, q], values)

    def script(self) -> Script:
        return Splitting(self).script()

    def python_code(self) -> CheckCode:
        return distances_in_python(self.items)

    def r_code(self) -> CheckCode:
        return diana_in_r(self) if self.settings.method == "diana" else distances_in_r(self.items)

    def margins(self) -> Iterator[float]:
        yield from super().margins()
        cells = self.items.distances.square()
        for number, split in enumerate(self.run.splits, 1):
            clusters = self.tree.partition(number)
            inside = np.sort(cells[np.triu(clusters[:, None] == clusters, 1)])
            if len(inside) > 1:
                yield margin(*inside[-2:])
            if self.settings.method == "farthest-pair":
                members = self.tree.members(self._parted_by(number))
                yield from (margin(*cells[member, split.poles]) for member in members)
            yield from move_margins(split)

    def task(self) -> list[str]:
        if self.items.has_variables:
            steps = _(
                "Compute the distances, split the widest cluster at each step, and draw the dendrogram."
            )
        else:
            steps = _("Split the widest cluster at each step, and draw the dendrogram.")
        return [steps, *super().task()]
