"""Ward's method told through V, a cluster's sum of squares about its centre."""

from collections.abc import Sequence

from core.agglomerative import Agglomeration
from language import _
from lesson.formula import formula, series
from lesson.frames import Cell, Section, Table
from lesson.merge_cells import Entry
from lesson.numbers import Digits, Shown, digits_for
from lesson.solution import Solution
from lesson.working import Working, of

MOST_CANDIDATES = 10
MOST_SQUARES = 8  # written out in the definition of V


class SumsOfSquares:
    def __init__(self, solution: Solution, run: Agglomeration, working: Working) -> None:
        self.working, self.names, self.tree = working, working.names, run.tree
        self.heights = solution.settings.heights
        rises = run.tree.heights / 2
        self.within = [0.0] * run.tree.count
        for (left, right), rise in zip(run.tree.children, rises.tolist(), strict=True):
            self.within.append(self.within[left] + self.within[right] + rise)
        self._own_digits = digits_for(rises)

    def digits(self, matrix_digits: Digits) -> Digits:
        """V is on another scale than the matrix, unless that shows rises."""
        return matrix_digits if self.heights == "sse" else self._own_digits

    def _rise(self, value: float) -> float:
        return (
            {"distance": value**2 / 2, "squared": value / 2}[self.heights] if self.heights != "sse" else value
        )

    def candidates(
        self, entries: Sequence[Entry], cells: Sequence[Cell], digits: Digits, total: int
    ) -> Section:
        """The cheapest merges on offer; `entries` come best first, and `total` counts all pairs."""
        most = MOST_CANDIDATES if self.tree.count <= 30 else 4
        rises = [self._rise(entry.value) for entry in entries[:most]]
        own = self.digits(digits).telling_apart([(rises[0], rise) for rise in rises[1:2]])
        heads, sums, gains = [], [], []
        for entry, cell, rise in zip(entries, cells, rises, strict=False):
            a, b = sorted((entry.r, entry.k), key=self.tree.lowest.__getitem__)
            heads.append(f"{self.names[a]}+{self.names[b]}")
            sums.append(self._sum_cell(a, b, rise, own))
            gains.append(self._rise_cell(a, b, cell, digits(entry.value), own(rise)))
        table = Table("", heads, ["V", _("Rise in V")], [sums, gains], marks=[(1, 0, "chosen")])
        if len(heads) < total:
            table.footnote = _("Showing {shown} of {total} candidate merges.", shown=len(heads), total=total)
        return Section(_("Candidates"), table=table)

    def _rise_cell(self, a: int, b: int, cell: Cell, shown: Shown, rise: Shown) -> Cell:
        if self.heights == "sse":
            return cell if shown == rise else Cell(rise.text, cell.how, cell.key, cell.inputs)
        halving = formula("frac(d**2, 2)" if self.heights == "distance" else "frac(d, 2)")
        line = halving.equation(of("ΔV", self.names[a], self.names[b]), [shown], rise)
        return Cell(rise.text, (line,), inputs=(cell.key,))

    def _sum_cell(self, a: int, b: int, rise: float, digits: Digits) -> Cell:
        subject = f"V({self.names[a]}+{self.names[b]})"
        parts = [self.within[a], self.within[b], rise]
        result = digits(sum(parts))
        named_parts = f"{subject} = {of('V', self.names[a])} + {of('V', self.names[b])} + ΔV"
        lines = [formula("a + b + c").equation(named_parts, [digits(part) for part in parts], result)]
        items, size = self.working.items, self.tree.sizes[a] + self.tree.sizes[b]
        if items.has_points and size * self.working.width <= MOST_SQUARES and self.tree.count <= 30:
            lines.insert(
                0, self._by_definition(subject, [*self.tree.members(a), *self.tree.members(b)], result)
            )
        return Cell(result.text, tuple(lines))

    def _by_definition(self, subject: str, members: list[int], result: Shown) -> str:
        working = self.working
        centre = working.shown(working.items.points[members].mean(axis=0))
        terms = []
        for column in range(working.width):
            for member in members:
                terms += [*working.weights[column : column + 1], working.row(member)[column], centre[column]]
        term = "w# * " * bool(working.weights) + "(x# - c#)**2"
        return formula(series(term, working.width * len(members))).equation(subject, terms, result)
