"""An agglomerative run as frames: for each step, find the minimum, then merge."""

from collections.abc import Container, Iterator
from itertools import islice

import numpy as np

from ...algorithms.agglomerative import Agglomeration
from ...algorithms.dataset import Ints
from ...algorithms.ties import just_above
from ...frames.data_sections import opening_sections
from ...frames.distance_arithmetic import DistanceArithmetic
from ...frames.frame import MOST_IN_FULL, Frame, Growth, Section
from ...frames.matrices import mark_pair, tint
from ...frames.names import MOST_BY_HAND
from ...language import N_, _, listing, ngettext
from ..hierarchy.frames import last_frame, many_steps
from ..hierarchy.solution import Hierarchy
from . import notes
from .branch_lengths import length_section
from .cells import Entry, MergeCells
from .steps import absorbed_by, clusters_after, deciding_objects, formed_by, parts_of, within_one
from .ward import SumsOfSquares
from .window import Window

MOST_LINES = 24
LINES_IN_LONG_RUN = 3
MOST_PARTS = 6


class MergeFrames:
    def __init__(self, solution: Hierarchy[Agglomeration]) -> None:
        self.solution, self.run, self.settings = solution, solution.run, solution.settings
        self.tree, self.steps, self.scale = solution.tree, solution.steps, solution.scale
        self.names, self.precision = solution.names, solution.precision
        self.working = DistanceArithmetic(solution.items, self.names)
        self.cells = MergeCells(solution, self.working)
        on_sums = self.settings.method == "ward" and self.run.squared
        self.sums = SumsOfSquares(solution, self.working) if on_sums else None
        self.line = None if self.settings.cut is None else solution.cut()

    def frames(self, wanted: Container[range]) -> Iterator[Frame]:
        yield self._start()
        yield from many_steps(self.solution)
        done = len(self.steps) - self.solution.single_steps
        clusters = np.array(self.tree.clusters_at(self.steps[done].start))
        for number, merges in enumerate(self.steps[done:], done + 1):
            before, clusters = clusters, clusters_after(self.tree, clusters, merges)
            if merges in wanted:
                step = _Merge(self, number, before)
                yield step.find()
                yield step.merge(clusters)
        yield last_frame(self.solution, self._summary())

    def _start(self) -> Frame:
        window = Window.around(self.cells, np.arange(self.tree.count), self.tree.children[0])
        digits = self.scale.deciding(
            self.precision, self.scale.cell_at(self.tree.heights[0]), window.values()
        )
        if self.settings.cluster == "variables":
            opening = _("Each variable starts as a cluster of its own.")
        else:
            opening = _("Each object starts as a cluster of its own.")
        if self.sums:
            rule = _("Each step will make the merge that adds least to V, the sum of squared errors (SSE).")
        else:
            rule = _(self.scale.words.each_step)
        frame = Frame("start", 0, _("Start"), f"{opening} {rule}", window.table(digits))
        frame.headline = _("The first matrix")
        frame.sections = opening_sections(self.working, window.nodes, digits)
        frame.growth = Growth(0, (0, 0), cut=self.line)
        return frame

    def _summary(self) -> str:
        summary = ngettext(
            "After {n} merge, everything is in one cluster.",
            "After {n} merges, everything is in one cluster.",
            self.tree.count - 1,
        )
        if self.sums:
            total = self.sums.digits(self.precision.digits)(self.sums.within[-1]).text
            summary += " " + _("The increases add up to the total SSE, V = {total}.", total=total)
        return summary


class _Merge:
    def __init__(self, lesson: MergeFrames, number: int, clusters: Ints) -> None:
        self.lesson, self.number, self.merges = lesson, number, lesson.steps[number - 1]
        self.tree, self.names, self.cells = lesson.tree, lesson.names, lesson.cells
        first = self.merges.start
        self.scale, self.pair = lesson.scale, self.tree.children[first]
        self.height = float(self.tree.heights[first])
        self.best = float(self.scale.cell_at(self.height))  # the entry that wins
        self.absorbed, self.formed = absorbed_by(self.tree, self.merges), formed_by(self.tree, self.merges)
        self.concerned = [node for node in self.absorbed if node < self.tree.count + first]
        ties = (pair for pair in lesson.run.tied_pairs(first, clusters) if pair != self.pair)
        self.ties = list(islice(ties, notes.MOST_CHOICES))
        first_tie = self.ties[0] if self.ties else ()
        self.window = Window.around(self.cells, clusters, [*self.concerned, *first_tie])
        self.digits = self.scale.deciding(lesson.precision, self.best, self.window.values())
        if len(lesson.steps) == self.tree.count - 1:
            self.title = _("Merge {number} of {total}", number=number, total=len(lesson.steps))
        else:
            self.title = _("Step {number} of {total}", number=number, total=len(lesson.steps))

    def find(self) -> Frame:
        lesson, merges, window = self.lesson, self.merges, self.window
        frame = Frame("find", self.number, self.title, self._minimum_in_words(), window.table(self.digits))
        frame.headline = self._headline(N_("{p} and {q} merge at {height}"), N_("Several merges at {height}"))
        frame.question = _("Which two clusters merge next?")
        frame.sections = self._minimum_sections()
        tint(frame.table, window.nodes, self.concerned, "concerned")
        rising = self.scale.written
        limit = just_above(rising(self.best))
        for pair in [pair for pair, entry in window.entries.items() if rising(entry.value) <= limit]:
            taken = within_one(self.tree, pair, self.formed)
            mark_pair(frame.table, window.nodes, pair, "chosen" if taken else "tie")
        frame.focus = self.concerned[:MOST_IN_FULL]
        frame.segment = deciding_objects(
            self.tree, lesson.run.distances, lesson.settings.method, merges.start
        )
        frame.growth = Growth(
            merges.start, (0, merges.start), pending=(merges.start, merges.stop), cut=lesson.line
        )
        notes.add_ties(frame, lesson.solution, self.names, merges, self.ties, self.digits)
        notes.add_stop(frame, lesson.solution, merges, self.digits)
        return frame

    def _fields(self) -> dict[str, str]:
        p, q, r = (self.names[node] for node in (*self.pair, self.formed[0]))
        return {"p": p, "q": q, "r": r, "height": self.digits(self.best).text}

    def _merged_fields(self) -> dict[str, str]:
        return self._fields() | {"height": self.lesson.solution.height_in_words(self.height, self.digits)}

    def _headline(self, of_one: str, of_several: str) -> str:
        return _(of_one if len(self.merges) == 1 else of_several, **self._fields())

    def _minimum_in_words(self) -> str:
        fields = self._fields()
        if len(self.merges) > 1:
            return _(self.scale.words.several_closest, **fields)
        if self.window.total == 2:
            return _("Only {p} and {q} are left. They merge at {height}.", **fields)
        if self.lesson.sums:
            return _(
                "The smallest entry is {height}: merging {p} and {q} adds least to V, the sum of "
                "squared errors (SSE).",
                **fields,
            )
        return _(self.scale.words.closest, **fields)

    def _minimum_sections(self) -> list[Section]:
        best, total = self.window.entries[self.pair], self.window.total
        sections = [Section(_("Where this number comes from"), list(self.cells.cell(best, self.digits).how))]
        if best.r >= self.tree.count:
            smaller, larger = sorted(self.pair, key=self.tree.sizes.__getitem__)
            sections += self._definition_sections([best], smaller, [larger])
        if sums := self.lesson.sums:
            ranked = sorted(self.window.entries.values(), key=lambda entry: (entry is not best, entry.value))
            cells = [self.cells.cell(entry, self.digits) for entry in ranked[: sums.most_candidates]]
            sections.insert(0, sums.candidates(ranked, cells, self.digits, total * (total - 1) // 2))
        return sections

    def _definition_sections(self, entries: list[Entry], cluster: int, others: list[int]) -> list[Section]:
        """`entries` are the cells between `cluster` and the `others`."""
        definition = self.cells.definition
        if definition is None:
            return []
        lines = [definition.line(one.r, one.k, self.digits, self.digits(one.value)) for one in entries]
        table = definition.table(cluster, others, self.digits)
        return [Section(_("From the definition"), lines, table, definition.rule)]

    def merge(self, clusters: Ints) -> Frame:
        """`clusters` are those that the step leaves."""
        lesson, merges, formed = self.lesson, self.merges, self.formed
        window = self.window.then(clusters, set(self.absorbed), formed)
        frame = Frame("merge", self.number, self.title, self._merge_in_words(), window.table(self.digits))
        if len(clusters) == 1:
            frame.headline = _("Everything is in one cluster")
        else:
            frame.headline = self._headline(
                N_("The matrix with {r}"), N_("The matrix after the merges at {height}")
            )
        tint(frame.table, window.nodes, formed, "new")
        if len(formed) == 1 and len(clusters) > 1:
            frame.sentence += " " + self.cells.updates.in_words
        if len(merges) > 1:
            frame.sections = self._update_sections(self._in_between())
        elif len(clusters) > 1:
            window.add_old_rows(frame.table, formed[0], self.digits)
            row = self._new_row(window, clusters)
            frame.sections = self._update_sections(row)
            frame.sections += self._definition_sections(row, formed[0], [entry.k for entry in row])
        if self.scale.has_branch_lengths:
            frame.sections.insert(1, length_section(lesson.solution, merges, self.digits))
        frame.focus = formed[:MOST_IN_FULL]
        frame.growth = Growth(merges.stop, (0, merges.stop), (merges.start, merges.stop), cut=lesson.line)
        notes.add_inversion(frame, lesson.solution, merges, lesson.precision)
        return frame

    def _new_row(self, window: Window, clusters: Ints) -> list[Entry]:
        """All of it in a run that can be done by hand. In a longer one, the first few cells on show."""
        new = self.formed[0]
        if self.tree.count <= MOST_BY_HAND:
            return self.cells.entries([(new, node) for node in clusters.tolist() if node != new])
        return [entry for entry in window.entries.values() if entry.r == new][:LINES_IN_LONG_RUN]

    def _merge_in_words(self) -> str:
        if len(self.merges) == 1:
            return _(self.scale.merged, **self._merged_fields())
        clusters = listing(map(self._named_union, self.formed), most=4)
        return _(
            "At height {height}, this step forms {clusters}.", clusters=clusters, **self._merged_fields()
        )

    def _named_union(self, node: int) -> str:
        if self.lesson.settings.names != "numbers":
            return self.names[node]
        parts = [self.names[part] for part in parts_of(self.tree, node, self.merges)]
        if len(parts) > MOST_PARTS:
            parts[MOST_PARTS:] = ["…"]
        return f"{self.names[node]} = {' ∪ '.join(parts)}"

    def _in_between(self) -> list[Entry]:
        """Each merge's new cells against the clusters on show, in the order that the loop made them."""
        tree, shown = self.tree, self.window.nodes
        pairs: list[tuple[int, int]] = []
        for merge in self.merges:
            shown = [node for node in shown if node not in tree.children[merge]]
            pairs += [(tree.count + merge, node) for node in shown]
            shown = sorted([*shown, tree.count + merge], key=tree.lowest.__getitem__)
            if len(pairs) >= MOST_LINES and tree.count > MOST_IN_FULL:
                break
        return self.cells.entries(pairs)

    def _update_sections(self, updated: list[Entry]) -> list[Section]:
        natural = [self.cells.cell(entry, self.digits).how[0] for entry in updated]
        general = [self.cells.general_line(entry, self.digits) for entry in updated]
        return [
            Section(_(self.scale.words.new_cells), natural, rule=self.cells.updates.natural_rule),
            Section(_("As Lance–Williams"), general, rule=self.cells.updates.general_rule),
        ]
