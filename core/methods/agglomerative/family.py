"""The linkages as a family."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from functools import cached_property
from itertools import combinations
from typing import ClassVar, Self

import numpy as np

from ...algorithms.agglomerative import Agglomeration, agglomerate
from ...algorithms.dataset import Dataset, Floats, Ints
from ...algorithms.linkages import LINKAGES
from ...algorithms.tree import Tree
from ...frames.columns import StepMatrix
from ...frames.frame import MOST_IN_FULL, Frame
from ...frames.story import Story
from ...language import N_, _
from ...language.numbers import Precision
from ...settings.heights import HEIGHT_SCALES
from ...settings.measures import MEASURES
from ...settings.records import Settings, item_count
from ..check_code.code import CheckCode
from ..hierarchy.comparison import TwoTrees
from ..hierarchy.frames import count_beside_steps
from ..hierarchy.schedule import Direction
from ..hierarchy.solution import Hierarchy
from ..questions import Script
from ..solution import MatrixSteps, euclidean_only, margin
from ..verdict import Verdict
from .check_code import linkage_in_python, linkage_in_r
from .frames import MergeFrames
from .linkages import LINKAGE_METHODS, is_geometric, linkage_method, on_squares
from .practice import Merging
from .spanning_tree import add_spanning_tree
from .steps import formed_by, steps_of

NEAR_THE_ROOT = 10  # steps that the jump in a long run leaves to go


def _scale_objection(settings: Settings, dataset: Dataset) -> str | None:
    scale = HEIGHT_SCALES[settings.heights]
    if settings.heights == "sse" and settings.method != "ward":
        return _("Only Ward's heights are increases in SSE. Choose Ward, or heights=distance.")
    if scale.power == 2 and not on_squares(settings):
        return _(
            "This run is on plain distances, so its heights are not squares. "
            "Choose heights=distance, or a linkage with squared=yes."
        )
    if scale.falls and not (dataset.kind == "similarities" or MEASURES[settings.metric].has_similarity):
        return _(
            "These distances do not come from similarities. "
            "Choose heights=distance, or a measure such as cosine or Jaccard."
        )
    if scale.falls and (on_squares(settings) or is_geometric(settings)):
        return _(
            "Ward, centroid, median and runs on d² need distances, so they use 1 − s. "
            "Choose heights=distance, or a method such as average linkage."
        )
    return None


class Agglomerative(Hierarchy[Agglomeration]):
    methods: ClassVar = LINKAGE_METHODS
    direction = Direction(
        downwards=False,
        step=N_("Merge"),
        schedule=N_("Merge schedule"),
        heights=N_("Merge heights"),
        whole=N_("New cluster"),
    )

    @classmethod
    def takes(cls, settings: Settings) -> set[str]:
        names = {"squared", "ties", "pick", "names", "k", "cut", "heights"}
        if LINKAGES[settings.method].takes_beta:
            names.add("beta")
        return names

    @classmethod
    def objection(cls, name: str, settings: Settings, dataset: Dataset) -> str | None:
        count = item_count(settings, dataset)
        match name:
            case "metric" if is_geometric(settings):
                return euclidean_only(settings)
            case "beta" if settings.method == "median" and not -0.25 <= settings.beta <= 0:
                return _("Median linkage needs a β from −0.25 to 0. Choose one in that range.")
            case "beta" if LINKAGES[settings.method].takes_beta and not -100 <= settings.beta < 1:
                return _(
                    "The flexible linkages need a β below 1, and not below −100. The usual choice is −0.25."
                )
            case "heights":
                return _scale_objection(settings, dataset)
            case "pick" if any(merge >= count or b > count for merge, _a, b in settings.pick or ()):
                return _(
                    "The pick setting names a merge or an object that this run does not have. Leave it out."
                )
        return None

    @classmethod
    def consequences(cls, before: Settings, changes: Mapping[str, str]) -> dict[str, str]:
        """A cut keeps its place in the tree when the height scale changes."""
        if before.cut is None or set(changes) != {"heights"} or changes["heights"] not in HEIGHT_SCALES:
            return {}
        old, new = HEIGHT_SCALES[before.heights], HEIGHT_SCALES[changes["heights"]]
        cut = new.written(new.from_distances(old.as_distances(old.written(before.cut))))
        # Rounded towards the root, so that a merge at exactly the cut is still kept.
        rounding = Context(prec=6, rounding=ROUND_FLOOR if new.falls else ROUND_CEILING)
        return {"cut": f"{rounding.create_decimal(f'{cut:.12g}').normalize():f}"}

    def compute(self) -> Agglomeration:
        settings = self.settings
        choices = {merge - 1: (a - 1, b - 1) for merge, a, b in settings.pick or ()}
        return agglomerate(
            self.items.distances, LINKAGES[settings.method], on_squares(settings), settings.beta, choices
        )

    @cached_property
    def tree(self) -> Tree:
        heights = self.scale.rising(self.run.tree.heights, self.run.squared) * self.scale.share
        return replace(self.run.tree, heights=heights)

    @property
    def height_title(self) -> str:
        return _(self.scale.title)

    @cached_property
    def steps(self) -> list[range]:
        return steps_of(self.tree, together=self.settings.ties == "together")

    def formed(self) -> list[int]:
        return [node for step in self.steps for node in formed_by(self.tree, step)]

    def between(self, a: Ints, b: Ints) -> Floats:
        rising = self.scale.rising(self.run.between(a, b), self.run.squared)
        return self.scale.written(np.where(a == b, 0.0, rising))

    @cached_property
    def precision(self) -> Precision:
        every_cell = None
        if self.tree.count <= MOST_IN_FULL:
            every_cell = np.concatenate(
                [self.matrix(level).values().ravel() for level in range(self.schedule_length)]
            )
        precision = Precision.of(self.settings.decimals, self.tree.heights / self.scale.share, every_cell)
        if precision.fixed or not (self.scale.has_branch_lengths or self.items.measure.is_count):
            return precision
        return replace(precision, digits=replace(precision.digits, trim=True))  # counts stay whole numbers

    def frames(self, wanted: Container[range]) -> Iterator[Frame]:
        return MergeFrames(self).frames(wanted)

    def frame_count(self) -> int:
        return count_beside_steps(self) + 2 * self.single_steps  # find, and merge

    def story_of(self, frames: list[Frame]) -> Story:
        method = linkage_method(self.settings)
        algorithm = [_(line.text) for line in method.algorithm]
        story = replace(super().story_of(frames), description=_(method.description), algorithm=algorithm)
        if self.settings.method == "single":
            add_spanning_tree(story, self)
        if story.frame_count > 6 * NEAR_THE_ROOT:
            story.jumps.append((_("Jump to the last merges"), story.frame_count - 2 * NEAR_THE_ROOT - 1))
        return story

    def matrix_steps(self, most: int) -> MatrixSteps:
        first, note = max(self.tree.count - most, 0), ""
        if first:
            note = _(
                "A matrix is shown whole up to {most} clusters, so here from merge {first} on.",
                most=most,
                first=first,
            )
        return MatrixSteps(_("Merges made"), range(first, self.schedule_length), note)

    def matrix(self, step: int) -> StepMatrix:
        nodes = self.tree.clusters_at(step)
        return StepMatrix(_(self.scale.caption), nodes, nodes, self.between, key=step)

    def matrix_at(self, frame: Frame) -> StepMatrix:
        assert frame.growth
        return self.matrix(frame.growth.level)

    def first_difference(self, other: Self) -> Verdict:
        sides = TwoTrees(self, other)
        link = next(
            (link for link, pair in enumerate(self.tree.children) if pair != other.tree.children[link]), None
        )
        if link is None:
            return sides.same_steps(
                _("Both sides make the same merges in the same order."),
                N_("The heights differ, first at merge {number}: {a} on side A, {b} on side B."),
            )
        # Up to the first difference the nodes have the same numbers, so either side can measure both pairs.
        lefts, rights = np.transpose([self.tree.children[link], other.tree.children[link]])
        p, q = (self.names.plain[node] for node in self.tree.children[link])
        r, s = (other.names.plain[node] for node in other.tree.children[link])
        parting = _(
            "The sides first differ at merge {number}: side A joins {p} and {q}, side B joins {r} and {s}.",
            number=link + 1,
            p=p,
            q=q,
            r=r,
            s=s,
        )
        names = [_("{p} and {q}", p=p, q=q), _("{p} and {q}", p=r, q=s)]
        values = [self.between(lefts, rights), other.between(lefts, rights)]
        return sides.other_choice(
            link, parting, _("Each takes the pair that it finds closer."), _("Pair"), names, values
        )

    def telling_settings(self) -> list[str]:
        names = super().telling_settings()
        if "beta" in self.takes(self.settings):
            names.insert(1, "beta")
        if on_squares(self.settings) != is_geometric(self.settings):
            names.append("squared")
        return names

    def opening_notes(self) -> list[str]:
        notes = super().opening_notes()
        if is_geometric(self.settings) and not on_squares(self.settings):
            notes.append(
                _("On plain distances d, this formula no longer measures the distance between centroids.")
            )
        elif is_geometric(self.settings) and not self.items.has_points:
            notes.append(
                _("This method works with centroids, so it assumes that the given distances are Euclidean.")
            )
        return notes

    def script(self) -> Script:
        return Merging(self).script()

    def python_code(self) -> CheckCode:
        return linkage_in_python(self)

    def r_code(self) -> CheckCode:
        return linkage_in_r(self)

    def margins(self) -> Iterator[float]:
        yield from super().margins()
        for level in range(self.tree.count - 2):
            left, right = np.transpose(list(combinations(self.tree.clusters_at(level), 2)))
            yield margin(*np.sort(self.run.between(left, right))[:2] ** (0.5 if self.run.squared else 1))

    def task(self) -> list[str]:
        if self.items.has_variables:
            steps = _(
                "Compute the distances, merge step by step with each new matrix, and draw the dendrogram."
            )
        else:
            steps = _("Merge step by step with each new matrix, and draw the dendrogram.")
        task = [steps]
        if self.scale.has_branch_lengths:
            task.append(_("Put each node at half the distance, and give the length of each branch."))
        elif not self.scale.holds_distances:
            task.append(_("Give matrices and heights on this scale: {scale}.", scale=self.height_title))
        return task + super().task()
