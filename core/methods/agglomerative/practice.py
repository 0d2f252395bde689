"""An agglomerative run as questions: pick the pair, then fill in its row."""

from itertools import combinations

import numpy as np

from ...algorithms.agglomerative import Agglomeration
from ...algorithms.ties import tied
from ...frames.clusters import TreeClusters
from ...frames.frame import Cell, Frame, Growth, Table
from ...frames.matrices import diagonal_of, symmetric, tint
from ...frames.measures.measure import of
from ...language import _, paragraph
from ...language.numbers import Digits, Precision
from ..hierarchy.practice_tree import (
    closing,
    colours_upwards,
    digits_from,
    stand_ins,
    tree_board,
    tree_of,
)
from ..hierarchy.solution import Hierarchy
from ..questions import Blank, Board, Fill, Pick, Script, Slip, pair_options
from .by_hand import ByHand
from .slips import Rules
from .update_arithmetic import Updates


class Merging:
    def __init__(self, solution: Hierarchy[Agglomeration]) -> None:
        self.solution, self.settings = solution, solution.settings
        self.count, self.updates = solution.tree.count, Updates(solution.settings)
        self.scale, self.words = solution.scale, solution.scale.words
        self.first = solution.matrix(0).values()
        self.usual = self.digits = digits_from(self.scale.written(self.first), self.settings.decimals)
        self.typed: dict[frozenset[int], float] = {}  # a student on paper goes on from these
        self.within = [0.0] * self.count  # Ward's V of each node
        self._reach(0)

    @property
    def run(self) -> Agglomeration:
        return self.solution.run

    def script(self) -> Script:
        while len(self.nodes) > 1:
            pairs = list(combinations(self.nodes, 2))
            question = self._closest(pairs)
            self._merge(*pairs[(yield question)])
            if len(self.nodes) > 1:
                others = [node for node in self.nodes if node != self.newest]
                values = yield self._new_row(others)
                self.typed |= {frozenset((self.newest, k)): v for k, v in zip(others, values, strict=True)}
        table, cut = closing(self.solution, self.clusters, self.usual)
        return self._board(_("Result"), table, paragraph([self._merged(), cut]))

    def value(self, a: int, b: int) -> float:
        return float(self.solution.between(np.array(a), np.array(b)))

    def _merge(self, p: int, q: int) -> None:
        tree = self.solution.tree
        if (p, q) != tree.children[self.done]:
            picks = (
                *(self.solution.settings.pick or ()),
                (self.done + 1, tree.lowest[p] + 1, tree.lowest[q] + 1),
            )
            self.solution = self.solution.again(pick=picks)
        self.within.append(self._sum_of_squares(p, q))
        self._reach(self.done + 1)

    def _sum_of_squares(self, a: int, b: int) -> float:
        return self.within[a] + self.within[b] + float(self.run.between(a, b)) / 2

    def _reach(self, done: int) -> None:
        full = self.solution.tree
        self.done, self.newest, self.nodes = done, self.count + done - 1, full.clusters_at(done)
        made = zip(full.children[:done], full.heights.tolist(), strict=False)
        links = [(full.lowest[p], full.lowest[q], height) for (p, q), height in made]
        self.tree = tree_of(links + stand_ins([full.lowest[node] for node in self.nodes]))
        labels = self.solution.items.labels
        by_number = self.settings.names == "numbers"
        self.clusters = TreeClusters(
            self.tree, labels, self._numbered(), by_number, colours_upwards(self.tree)
        )
        self.names = self.clusters.names

    def _numbered(self) -> list[int]:
        """Where tied merges count as one step, a cluster that grows at its own height hands its number on."""
        heights = [0.0] * self.count + self.tree.heights.tolist()
        numbered: list[int] = []
        for node, pair in enumerate(self.tree.children[: self.done], self.count):
            passing = [part for part in pair if tied(heights[part], heights[node])]
            numbered = [old for old in numbered if self.settings.ties != "together" or old not in passing]
            numbered.append(node)
        return numbered

    def _board(self, title: str, table: Table, told: str = "") -> Board:
        """With `told`, the newest branch is stressed."""
        frame = Frame("practice", 0, title, told, table, growth=Growth(self.done, (0, self.done)))
        if told:
            frame.growth = Growth(self.done, (0, self.done), stressed=(self.done - 1, self.done))
            frame.focus = [self.newest]
        return tree_board(frame, self.clusters, self.solution, self.first)

    def _title(self, number: int) -> str:
        return _("Merge {number} of {total}", number=number, total=self.count - 1)

    def _matrix(self, hidden: int | None = None) -> Table:
        def cell(row: int, column: int) -> Cell:
            pair = self.nodes[row], self.nodes[column]
            return Cell("" if hidden in pair else self.digits(self.value(*pair)).text)

        return symmetric(_(self.scale.caption), self.nodes, self.names, cell, diagonal_of(self.scale))

    def _subject(self, a: int, b: int) -> str:
        return of(self.scale.symbol, self.names[a], self.names[b])

    def _closest(self, pairs: list[tuple[int, int]]) -> Pick:
        values = [self.value(*pair) for pair in pairs]
        best = min(values, key=self.scale.written)
        self.digits = self.scale.deciding(Precision(self.usual, fixed=False), best, values)
        ties = set(self.run.tied_pairs(self.done, np.array(self.nodes)))
        right = [index for index, pair in enumerate(pairs) if pair in ties]
        has_sums = self.settings.method == "ward" and self.run.squared
        sums = [self._sum_of_squares(*pair) for pair in pairs] if has_sums else []
        return Pick(
            self._board(self._title(self.done + 1), self._matrix()),
            _("Which two clusters merge next? Choose their cell."),
            "minimum",
            pair_options(list(combinations(range(len(self.nodes)), 2))),
            right,
            lambda index: self._wrong_pair(pairs, values, sums, index),
            _(self.words.search_hint),
            _(
                self.words.best_entry,
                cell=self._subject(*pairs[right[0]]),
                value=self.digits(values[right[0]]).text,
            ),
        )

    def _wrong_pair(
        self, pairs: list[tuple[int, int]], values: list[float], sums: list[float], index: int
    ) -> Slip:
        value = self.digits(values[index]).text
        if sums and tied(sums[index], min(sums)):
            return Slip("rise", _("That pair has the smallest V. Ward takes the smallest increase in V."))
        rising = [self.scale.written(entry) for entry in values]
        if tied(rising[index], max(rising)):
            is_complete = self.settings.method == "complete"
            return Slip(
                "largest", _(self.words.complete_is_still_closest if is_complete else self.words.worst_entry)
            )
        in_row = [entry for pair, entry in zip(pairs, rising, strict=True) if self.newest in pair]
        if self.done and self.newest in pairs[index] and tied(rising[index], min(in_row)):
            return Slip("minimum", _(self.words.best_in_new_row, value=value))
        return Slip("minimum", _(self.words.better_entry, value=value))

    def _merged(self) -> str:
        p, q = self.tree.children[self.done - 1]
        fields = {"p": self.names[p], "q": self.names[q], "r": self.names[self.newest]}
        height = self.solution.height_in_words(float(self.tree.heights[self.done - 1]), self.digits)
        return _(self.scale.merged, height=height, **fields)

    def _new_row(self, others: list[int]) -> Fill:
        table, parts = self._matrix(hidden=self.newest), self.tree.children[self.done - 1]
        tint(table, self.nodes, [self.newest], "new")
        for part in parts:
            table.row_roles[len(table.rows)] = "old"
            table.rows.append(self.names[part])
            shown = ["" if k == self.newest else self.digits(self.value(part, k)).text for k in self.nodes]
            table.cells.append(list(map(Cell, shown)))
        table.footnote = self._sizes_note(parts, others)
        return Fill(
            self._board(self._title(self.done), table, self._merged()),
            _("Fill in the row of {cluster}.", cluster=self.names[self.newest]),
            "ward" if self.settings.method == "ward" else "update",
            [self._blank(other, self.digits) for other in others],
            self.updates.in_words,
        )

    def _sizes_note(self, parts: tuple[int, int], others: list[int]) -> str:
        """A name such as G7 does not show how many members its cluster has."""
        named = [(self.names.plain[node], self.tree.sizes[node]) for node in (*parts, *others)]
        sizes = [f"n({name}) = {size}" for name, size in named if size > 1]
        return " · ".join(sizes) if self.settings.names == "numbers" else ""

    def _blank(self, k: int, digits: Digits) -> Blank:
        r, (p, q), size = self.newest, self.tree.children[self.done - 1], self.tree.sizes
        sources = (p, k), (q, k), (p, q)
        exact = [self.value(*pair) for pair in sources]
        a, b, c = map(digits, exact)
        shown = [a.value, b.value, c.value]
        own = [self.typed.get(frozenset(pair), value) for pair, value in zip(sources, shown, strict=True)]
        sizes, result, subject = (size[p], size[q], size[k]), self.value(r, k), self._subject(r, k)
        rules = Rules(self.settings, sizes, self.within[r] + self.within[k])
        row, column = self.nodes.index(r), self.nodes.index(k)
        return Blank(
            subject,
            ((row, column), (column, row)),
            [result, rules.right(shown), rules.right(own)],
            [(slip, [rule(exact), rule(shown)]) for slip, rule in rules.slips()],
            digits,
            self.updates.natural(subject, sizes, (a, b, c), digits(result)),
            ByHand(self.solution, r, k, [exact, shown, own]),
            self.updates.named_rule(subject, sizes, [self._subject(*pair) for pair in sources]),
        )
