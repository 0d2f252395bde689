"""An agglomerative run as frames: for each step, find the minimum, then merge."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

import numpy as np

from core.agglomerative import Agglomeration
from core.dataset import Ints
from core.ties import tied
from core.tree import Tree
from language import _, listing, ngettext
from lesson import merge_notes
from lesson.ending import cut_at, ending, many_steps
from lesson.frames import MOST_IN_FULL, Cell, Frame, Growth, Section, Table
from lesson.matrices import mark_pair, part_of, symmetric, tint, window_size
from lesson.merge_cells import Entry, MergeCells
from lesson.naming import Names, tree_names
from lesson.numbers import Digits, Precision
from lesson.opening import opening_sections
from lesson.solution import Solution
from lesson.ward import SumsOfSquares
from lesson.working import Working

MOST_TIES = 6
MOST_LINES = 24


def steps_of(tree: Tree, together: bool) -> list[range]:
    """The merges that each step shows."""
    heights = tree.heights.tolist()
    firsts = [m for m in range(len(heights)) if not (together and m and tied(heights[m], heights[m - 1]))]
    return list(map(range, firsts, [*firsts[1:], len(heights)]))


def formed_by(tree: Tree, step: range) -> list[int]:
    """The clusters that a step leaves behind, without those in between."""
    absorbed = {child for merge in step for child in tree.children[merge]}
    return [tree.count + merge for merge in step if tree.count + merge not in absorbed]


class MergeLesson:
    def __init__(self, solution: Solution, run: Agglomeration) -> None:
        self.solution, self.run, self.tree, self.settings = solution, run, solution.tree, solution.settings
        self.steps = steps_of(self.tree, self.settings.ties == "together")
        numbered = [node for step in self.steps for node in formed_by(self.tree, step)]
        self.names: Names = tree_names(
            self.tree, solution.items.labels, numbered if self.settings.names == "numbers" else None
        )
        self.working = Working(solution.items, self.names)
        self.cells = MergeCells(solution, run, self.working)
        on_sums = self.settings.method == "ward" and run.squared
        self.sums = SumsOfSquares(solution, run, self.working) if on_sums else None
        self.precision = Precision.of(self.settings.decimals, self.tree.heights, self._all_values())
        self.line = cut_at(solution, self.names) if self.settings.cut is not None else None
        self.caption = {
            "distance": _("Distance matrix, d"),
            "squared": _("Matrix of squared distances, d²"),
            "sse": _("Matrix of rises in the sum of squares, ΔV"),
        }[self.settings.heights]

    def _all_values(self) -> np.ndarray | None:
        if self.tree.count > MOST_IN_FULL:
            return None
        pairs = {
            pair
            for level in range(self.tree.count - 1)
            for pair in combinations(self.tree.clusters_at(level), 2)
        }
        return np.array([entry.value for entry in self.cells.entries(list(pairs))])

    def frames(self) -> Iterator[Frame]:
        clusters = np.arange(self.tree.count)
        yield self._start(clusters)
        grouped = list(many_steps(self.solution, self.names, self.precision.digits, self.steps))
        yield from grouped
        first = grouped[-1].step if grouped else 0
        clusters = np.array(self.tree.clusters_at(self.steps[first].start))
        for number, step in enumerate(self.steps[first:], first + 1):
            after = self._after(clusters, step)
            yield from self._step(number, step, clusters, after)
            clusters = after
        yield ending(self.solution, self.names, self.precision.digits, self._summary())

    def _after(self, clusters: Ints, step: range) -> Ints:
        for merge in step:
            left, right = self.tree.children[merge]
            clusters = clusters[clusters != right]
            clusters[clusters == left] = self.tree.count + merge
        return clusters

    def _window(self, clusters: Ints, concerned: Sequence[int]) -> list[int]:
        """All clusters if they fit, or else the concerned ones and the first pair's nearest neighbours."""
        if len(clusters) <= MOST_IN_FULL:
            return clusters.tolist()
        size = window_size(self.tree.count)
        nearness = self.run.between(np.array(concerned[:2])[:, None], clusters).min(axis=0)
        nearest = np.argpartition(nearness, size)[: size + 1]
        neighbours = clusters[nearest[np.argsort(nearness[nearest])]].tolist()
        return sorted(list(dict.fromkeys([*concerned, *neighbours]))[:size], key=self.tree.lowest.__getitem__)

    def _entries(self, nodes: Sequence[int]) -> dict[tuple[int, int], Entry]:
        positions = list(combinations(range(len(nodes)), 2))
        return dict(zip(positions, self.cells.entries(list(combinations(nodes, 2))), strict=True))

    def _table(
        self, nodes: list[int], entries: dict[tuple[int, int], Entry], total: int, digits: Digits
    ) -> Table:
        table = symmetric(self.caption, nodes, self.names, lambda *at: self.cells.cell(entries[at], digits))
        table.footnote = part_of(len(nodes), total)
        return table

    def _start(self, clusters: Ints) -> Frame:
        nodes = self._window(clusters, self.tree.children[0])
        entries = self._entries(nodes)
        digits = self.precision.for_winner(self.tree.heights[0], [entry.value for entry in entries.values()])
        opening = (
            _("Each variable starts as a cluster of its own.")
            if self.settings.cluster == "variables"
            else _("Each object starts as a cluster of its own.")
        )
        return Frame(
            "start",
            0,
            _("Start"),
            f"{opening} {_('Each step will merge the two closest clusters.')}",
            self._table(nodes, entries, len(clusters), digits),
            opening_sections(self.working, nodes, digits),
            growth=Growth(0, (0, 0), cut=self.line),
        )

    def _step(self, number: int, step: range, clusters: Ints, after: Ints) -> Iterator[Frame]:
        tree = self.tree
        born = tree.count + step.start
        concerned = [child for merge in step for child in tree.children[merge] if child < born]
        ties = list(islice(self.run.tied_pairs(step.start, clusters), MOST_TIES + 2))
        others = [pair for pair in ties if pair != tree.children[step.start]]
        nodes = self._window(clusters, [*concerned, *(node for pair in others[:1] for node in pair)])
        entries = self._entries(nodes)
        digits = self.precision.for_winner(
            tree.heights[step.start], [entry.value for entry in entries.values()]
        )
        title = (
            _("Merge {number} of {total}", number=number, total=len(self.steps))
            if len(self.steps) == tree.count - 1
            else _("Step {number} of {total}", number=number, total=len(self.steps))
        )
        find = Frame("find", number, title, "", self._table(nodes, entries, len(clusters), digits))
        self._explain_minimum(find, step, nodes, entries, len(clusters), digits)
        tint(find.table, nodes, concerned, "concerned")
        for pair in ties:
            mark_pair(find.table, nodes, pair, "chosen" if _joined_within(tree, pair, step) else "tie")
        find.focus, find.segment = concerned[:MOST_IN_FULL], self._deciding_objects(step.start)
        find.growth = Growth(step.start, (0, step.start), pending=(step.start, step.stop), cut=self.line)
        merge_notes.add_ties(find, self.solution, self.names, step, others, digits)
        merge_notes.add_stop(find, self.solution, step, digits)
        yield find
        yield self._merge(number, title, step, nodes, after, digits)

    def _explain_minimum(
        self,
        frame: Frame,
        step: range,
        nodes: list[int],
        entries: dict[tuple[int, int], Entry],
        total: int,
        digits: Digits,
    ) -> None:
        p, q = self.tree.children[step.start]
        best = entries[nodes.index(p), nodes.index(q)]
        cell = self.cells.cell(best, digits)
        fields = {"p": self.names[p], "q": self.names[q], "height": cell.text}
        frame.question = _("Which two clusters merge next?")
        if len(step) > 1:
            frame.sentence = _(
                "The smallest entry is {height}, and more than one merge happens there.", **fields
            )
        elif total == 2:
            frame.sentence = _("Only {p} and {q} are left. They merge at {height}.", **fields)
        elif self.sums:
            frame.sentence = _(
                "The smallest entry is {height}: merging {p} and {q} adds least to the sum of squares V.",
                **fields,
            )
        else:
            frame.sentence = _("{p} and {q} are closest, at {height}, so they merge.", **fields)
        if self.sums:
            ranked = sorted(entries.values(), key=lambda entry: (entry is not best, entry.value))
            cells = [self.cells.cell(entry, digits) for entry in ranked]
            frame.sections.append(self.sums.candidates(ranked, cells, digits, total * (total - 1) // 2))
        frame.sections.append(Section(_("Where this number comes from"), list(cell.how)))

    def _deciding_objects(self, merge: int) -> tuple[int, int] | None:
        """The two objects whose distance is the height, where the linkage has such a pair."""
        p, q = self.tree.children[merge]
        if max(p, q) < self.tree.count:
            return p, q
        if (
            self.settings.method not in ("single", "complete")
            or self.tree.sizes[p] * self.tree.sizes[q] > 10_000
        ):
            return None
        left, right = self.tree.members(p), self.tree.members(q)
        block = self.run.distances.between(left[:, None], right)
        row, column = divmod(
            int(block.argmin() if self.settings.method == "single" else block.argmax()), len(right)
        )
        return int(left[row]), int(right[column])

    def _merge(
        self, number: int, title: str, step: range, before: list[int], after: Ints, digits: Digits
    ) -> Frame:
        tree, formed = self.tree, formed_by(self.tree, step)
        if len(after) <= MOST_IN_FULL:
            nodes = after.tolist()
        else:
            absorbed = {child for merge in step for child in tree.children[merge]}
            kept = [*formed, *(node for node in before if node not in absorbed)][: len(before)]
            nodes = sorted(kept, key=tree.lowest.__getitem__)
        entries = self._entries(nodes)
        frame = Frame("merge", number, title, "", self._table(nodes, entries, len(after), digits))
        tint(frame.table, nodes, formed, "new")
        height = digits(tree.heights[step.start]).text
        if len(step) == 1:
            p, q = tree.children[step.start]
            fields = {"p": self.names[p], "q": self.names[q], "r": self.names[formed[0]], "height": height}
            frame.sentence = _("{p} and {q} become {r}, at height {height}.", **fields)
            updated = [entry for entry in entries.values() if entry.r == formed[0]]
            if updated:
                self._add_old_rows(frame.table, nodes, formed[0], digits)
        else:
            clusters = listing((self._named_union(node, step) for node in formed), most=4)
            frame.sentence = _(
                "At height {height}, this step forms {clusters}.", height=height, clusters=clusters
            )
            updated = self._in_between(step, before)
        if updated:
            frame.sentence += " " + self.cells.updates.in_words if len(formed) == 1 else ""
            frame.sections = self._update_sections(updated, digits)
        frame.focus = formed[:MOST_IN_FULL]
        frame.growth = Growth(step.stop, (0, step.stop), stressed=(step.start, step.stop), cut=self.line)
        merge_notes.add_inversion(frame, self.solution, step, self.precision)
        return frame

    def _named_union(self, node: int, step: range) -> str:
        if self.settings.names != "numbers":
            return self.names[node]
        parts, waiting = [], [node]
        while waiting:
            part = waiting.pop()
            if part >= self.tree.count + step.start:
                waiting += reversed(self.tree.children[part - self.tree.count])
            else:
                parts.append(self.names[part])
        return f"{self.names[node]} = " + " ∪ ".join(parts[:6] + ["…"] * (len(parts) > 6))

    def _in_between(self, step: range, shown: list[int]) -> list[Entry]:
        """Each merge's new cells against the clusters on show, in the order that the loop made them."""
        pairs: list[tuple[int, int]] = []
        for merge in step:
            left, right = self.tree.children[merge]
            shown = [node for node in shown if node not in (left, right)]
            pairs += [(self.tree.count + merge, node) for node in shown]
            shown = sorted([*shown, self.tree.count + merge], key=self.tree.lowest.__getitem__)
            if len(pairs) >= MOST_LINES and self.tree.count > MOST_IN_FULL:
                break
        return self.cells.entries(pairs)

    def _add_old_rows(self, table: Table, nodes: list[int], new: int, digits: Digits) -> None:
        parts = self.tree.children[new - self.tree.count]
        entries = iter(self.cells.entries([(part, node) for part in parts for node in nodes if node != new]))
        for part in parts:
            table.row_roles[len(table.rows)] = "old"
            table.rows.append(self.names[part])
            table.cells.append(
                [Cell("") if node == new else self.cells.cell(next(entries), digits) for node in nodes]
            )

    def _update_sections(self, updated: list[Entry], digits: Digits) -> list[Section]:
        updates = self.cells.updates
        natural = [self.cells.cell(entry, digits).how[0] for entry in updated]
        general = [self.cells.general_line(entry, digits) for entry in updated]
        return [
            Section(_("New distances"), natural, rule=updates.natural_rule),
            Section(_("As Lance–Williams"), general, rule=updates.general_rule),
        ]

    def _summary(self) -> str:
        summary = ngettext(
            "After {n} merge, everything is in one cluster.",
            "After {n} merges, everything is in one cluster.",
            self.tree.count - 1,
        )
        if self.sums:
            total = self.sums.digits(self.precision.digits)(self.sums.within[-1]).text
            summary += " " + _("The rises add up to the total sum of squares, V = {total}.", total=total)
        return summary


def _joined_within(tree: Tree, pair: tuple[int, int], step: range) -> bool:
    """Whether two clusters end a step as parts of one."""
    low, high = sorted(tree.starts[node] for node in pair)
    return any(
        tree.starts[node] <= low and high < tree.starts[node] + tree.sizes[node]
        for node in range(tree.count + step.start, tree.count + step.stop)
    )
