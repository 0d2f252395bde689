"""What the families that build a tree share. Link i joins the children of node n + i."""

from abc import abstractmethod
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import cached_property
from heapq import nlargest
from typing import Any, ClassVar

import numpy as np

from ...algorithms import quality
from ...algorithms.dataset import Floats, Ints
from ...algorithms.silhouettes import mean_silhouettes
from ...algorithms.tree import Tree
from ...frames.clusters import Cluster, TreeClusters
from ...frames.columns import Column, Listing
from ...frames.formula import formula
from ...frames.frame import MOST_IN_FULL, Cut, Frame, Table
from ...frames.matrices import fits
from ...frames.names import Names
from ...frames.pictures import Dendrogram, dendrogram, heat_map, height_labels, length_labels, scatter
from ...frames.story import Story
from ...language import _, ngettext
from ...language.numbers import MOST_SIGNIFICANT, Digits, Precision, as_typed
from ...settings.heights import HEIGHT_SCALES, HeightScale
from ..scores import MOST_K, Curve, Scores, TreeScores
from ..solution import Run, Solution, margin
from .cuts import Cuts, cut_note
from .legend import add_legend
from .schedule import Direction, LinkSchedule

MOST_CUTS_LISTED = 10
MOST_STEPS = 1000  # a longer run is stepped only near the root
STEPS_NEAR_ROOT = 300


class Hierarchy(Solution[Run]):
    direction: ClassVar[Direction]
    has_opening = True

    @property
    @abstractmethod
    def tree(self) -> Tree: ...

    @property
    def scale(self) -> HeightScale:
        return HEIGHT_SCALES[self.settings.heights]

    def as_distances(self, heights: Floats) -> Floats:
        """From the tree's heights to plain distances d, on which any two runs can be compared."""
        return self.scale.as_distances(heights)

    @property
    def threshold(self) -> float | None:
        """The setting `cut`, as a height of the tree."""
        return None if self.settings.cut is None else float(self.scale.written(self.settings.cut))

    def height_digits(self, digits: Digits) -> Digits:
        """From those of the cells. Where the cells are exact, their halves are too, with one more place."""
        if not self.scale.has_branch_lengths:
            return digits
        cells = 2 * self.tree.heights
        are_exact = np.allclose(cells.round(min(digits.decimals, MOST_SIGNIFICANT)), cells, 1e-12, 0)
        return replace(digits.finer() if are_exact else digits, trim=True)

    def height_in_words(self, height: float, digits: Digits) -> str:
        """With its halving, if it is half of its cell. `digits` are those of the cells."""
        shown = self.height_digits(digits)(self.scale.written(height))
        if not self.scale.has_branch_lengths:
            return shown.text
        return formula("d / 2").equation("h", [digits(2 * height)], shown)

    @property
    def height_precision(self) -> Precision:
        return replace(self.precision, digits=self.height_digits(self.precision.digits))

    @property
    @abstractmethod
    def height_title(self) -> str: ...

    @property
    @abstractmethod
    def steps(self) -> list[range]:
        """The links that each step makes, in the order of the run."""

    @property
    def single_steps(self) -> int:
        """How many steps, those nearest the root, have frames of their own."""
        return len(self.steps) if len(self.steps) <= MOST_STEPS else STEPS_NEAR_ROOT

    @abstractmethod
    def formed(self) -> list[int]:
        """The clusters that the steps form, in order: those that are named G7, G8, …"""

    @abstractmethod
    def frames(self, wanted: Container[range]) -> Iterator[Frame]:
        """The first and the last, and those of the `wanted` among the `steps`."""

    @abstractmethod
    def frame_count(self) -> int:
        """Of the whole story, without making it."""

    @abstractmethod
    def between(self, a: Ints, b: Ints) -> Floats:
        """The cells, on the tree's scale, for nodes that are in one step's matrix. The arrays broadcast."""

    @cached_property
    def named(self) -> TreeClusters:
        return TreeClusters(self.tree, self.items.labels, self.formed(), self.settings.names == "numbers")

    @property
    def names(self) -> Names:
        return self.named.names

    def dendrogram(self) -> Dendrogram:
        return dendrogram(self.named, self.height_title, self.threshold, self.scale.falls)

    @cached_property
    def k(self) -> int | None:
        return self.settings.k if self.threshold is None else self.tree.count_at(self.threshold)

    @cached_property
    def shown_k(self) -> int:
        """The cut or, without one, what the largest gap suggests. With no gap either, the top split."""
        if self.k:
            return self.k
        if gap := quality.largest_gap(self.tree):
            return gap.k
        return 2 if self.tree.heights.any() else 1

    def cut(self) -> Cut | None:
        """The one that the settings ask for."""
        if not self.k:
            return None
        cut = Cuts(self.named).into(self.k)
        return cut if self.threshold is None else replace(cut, height=self.threshold)

    def suggested_cut(self) -> Cut | None:
        gap = quality.largest_gap(self.tree)
        return Cuts(self.named).into(gap.k) if gap else None

    def shown_clusters(self) -> list[Cluster]:
        return self.named.at(self.shown_k)

    def about_clusters(self) -> list[str]:
        if self.k:
            found = ngettext("The cut leaves {n} cluster.", "The cut leaves {n} clusters.", self.k)
            return [found, *self.closing_notes()]
        if quality.largest_gap(self.tree):
            found = _("No cut is set, so this is k = {k}, which the largest gap suggests.", k=self.shown_k)
        else:
            found = _("No cut is set and no gap suggests one, so this is simply k = {k}.", k=self.shown_k)
        return [found, _("To set a cut, give k or a height in the settings, or use the player's last frame.")]

    def closing_notes(self) -> list[str]:
        note = cut_note(self.tree, self.k) if self.k else ""
        return [note] if note else []

    def result(self) -> dict[str, Any]:
        written = replace(self.tree, heights=self.scale.written(self.tree.heights))
        return {"linkage": written.linkage_matrix(), **super().result()}

    def story(self) -> Story:
        return self.story_of(list(self.frames(set(self.steps))))

    def opening(self) -> Story:
        return self.story_of(list(self.frames(self._fullest_steps())))

    def _fullest_steps(self) -> set[range]:
        """Those that are likely to need the most room on the screen."""
        tree, names = self.tree, self.names.plain
        from_root = sorted(self.steps, key=lambda step: -step.start)[: self.single_steps]
        nodes = {step: tree.count + step[-1] for step in from_root}
        small = [step for step in from_root if fits(tree.sizes[nodes[step]], tree.count)]
        largest_whole = nlargest(3, small, key=lambda step: tree.sizes[nodes[step]])
        longest_names = nlargest(3, from_root, key=lambda step: len(names[nodes[step]]))
        return {*from_root[:10], *largest_whole, *longest_names, from_root[-1]}

    def story_of(self, frames: list[Frame]) -> Story:
        tree = self.tree
        for frame in frames:
            assert frame.growth
            is_cut = frame.kind == "end" and frame.growth.cut is not None
            frame.clusters = self.named.at(tree.count - frame.growth.level, singles=is_cut)
            add_legend(frame, self.named)
        drawn = self.dendrogram()
        drawn.labels = height_labels(tree, self.height_precision, self.scale)
        if self.scale.has_branch_lengths:
            drawn.lengths = length_labels(tree, self.height_precision.digits)
        return Story(
            frames,
            self.names,
            scatter(self.items),
            drawn,
            Cuts(self.named).all(),
            heat_map(self.items.distances, tree) if tree.count > MOST_IN_FULL else [],
            self.items.classes,
            frames_to_come=self.frame_count() - len(frames),
        )

    @cached_property
    def links(self) -> LinkSchedule:
        return LinkSchedule(self.named, self.steps, self.direction, self.height_title, self.scale)

    @property
    def schedule_length(self) -> int:
        return self.tree.count - 1

    def schedule(self, rows: range) -> Listing:
        return self.links.in_full(rows, self.height_precision.digits, self.k)

    def summary(self) -> Listing:
        return Listing(
            _("Schedule"), self.links.in_brief(range(self.schedule_length), self.height_precision.digits)
        )

    def summary_table(self, most_rows: int) -> Table | None:
        if self.schedule_length > most_rows:
            return None
        return self.links.table(range(self.schedule_length), self.height_precision)

    def membership(self) -> list[Column]:
        if self.clusters is not None:
            return [Column(_("Cluster"), self.clusters + 1)]
        ks = range(2, min(self.tree.count, MOST_CUTS_LISTED) + 1)
        return [Column(f"k = {k}", self.tree.partition(k) + 1) for k in ks]

    def cophenetic_correlation(self) -> float | None:
        # On the scale of d whatever the tree is drawn on: a choice of axis must not change the verdict.
        plain = replace(self.tree, heights=self.as_distances(self.tree.heights))
        return quality.cophenetic_correlation(plain, self.items.distances)

    def scores(self) -> Scores:
        tree, distances = self.tree, self.items.distances
        tried = {*range(2, MOST_K + 1), self.shown_k} if distances.condensed.any() else set()
        ks = sorted(k for k in tried if 1 < k < tree.count)
        means = mean_silhouettes(distances.rows, [tree.partition(k) for k in ks])
        by_k = dict(zip(ks, means, strict=True))
        own = (self.k, by_k[self.k]) if self.k and self.k in by_k else None
        of_tree = TreeScores(
            tree,
            _(self.direction.heights),
            _(self.direction.step),
            self.height_title,
            (np.argsort(self.links.order) + 1).tolist(),
            quality.largest_gap(tree),
            self.cophenetic_correlation(),
            scale=self.scale,
        )
        return Scores(Curve(by_k, own), of_tree)

    def margins(self) -> Iterator[float]:
        if self.threshold is not None:
            yield from (margin(height, self.threshold) for height in self.tree.heights.tolist())

    def task(self) -> list[str]:
        """What is asked at the end. A family puts its own steps before it."""
        if self.settings.cut is not None:
            return [
                _("Name the clusters of a cut at height {height}.", height=as_typed(self.settings.cut).text)
            ]
        return [_("Name the clusters for k = {k}.", k=self.k)] if self.k else []
