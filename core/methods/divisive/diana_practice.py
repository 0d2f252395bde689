"""DIANA's splinter group as questions: work out each member's mean distances, then say who moves."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...algorithms.dataset import Floats
from ...algorithms.divisive import Move, Splinter
from ...frames.formula import formula, mean_equation
from ...frames.frame import Cell
from ...frames.matrices import tint
from ...frames.measures.measure import of
from ...language import _, listing
from ...language.numbers import Digits
from ..questions import Blank, Board, Fill, Option, Pick, Question, Shortening, Slip


def splinter_group(
    members: list[int], cells: Floats, digits: Digits, board: Board
) -> Generator[Question, Any, list[int]]:
    """`board` shows the distances within the cluster."""
    splinter = Splinter(cells, np.array(members))
    # A student works from the table, so the same looks are taken at its rounded cells.
    within, shown = np.ix_(members, members), np.zeros_like(cells)
    shown[within] = np.vectorize(lambda value: digits(value).value)(cells[within])
    rounded = Splinter(shown, np.array(members))
    group: list[int] = []
    while len(splinter.staying) > 1:
        look = _Look(splinter, rounded.look(), members, group, cells, digits, board)
        yield look.means()
        choice = yield look.mover()
        if choice == len(look.staying):
            break
        splinter.take(look.staying[choice])
        rounded.take(look.staying[choice])
        group = [*group, look.staying[choice]]
    return group


class _Look:
    """One look at the members still in the main group. A gain is a − b, or just a for the first mover."""

    def __init__(
        self,
        splinter: Splinter,
        rounded_move: Move,
        members: list[int],
        group: list[int],
        cells: Floats,
        digits: Digits,
        board: Board,
    ) -> None:
        self.members, self.group, self.cells = members, group, cells
        self.board, self.names, self.digits = board, board.names, digits
        self.staying: list[int] = splinter.staying.tolist()
        self.move, self.rounded_move = splinter.look(), rounded_move
        self.gains, self.noise = self.move.gains.tolist(), self.move.noise
        self.row = len(members)

    def _rest(self, member: int) -> list[int]:
        return [other for other in self.staying if other != member]

    def _means(self, member: int, move: Move) -> tuple[float, float]:
        place = self.staying.index(member)
        return move.to_rest.item(place), 0.0 if move.to_splinter is None else move.to_splinter.item(place)

    def _subject(self, member: int) -> str:
        name = self.names[member]
        return f"{of('a', name)} − {of('b', name)}" if self.group else of("a", name)

    def _board(self, texts: dict[int, str]) -> Board:
        given = self.board.frame.table
        table = replace(
            given,
            rows=[*given.rows, "a − b" if self.group else "a"],
            cells=[*given.cells, [Cell(texts.get(member, "")) for member in self.members]],
            marks=list(given.marks),
            row_roles=given.row_roles | {self.row: "new"},
            column_roles=dict(given.column_roles),
        )
        tint(table, self.members, self.group, "concerned")
        told = _("The splinter group: {names}.", names=listing(map(self.names.__getitem__, self.group), 12))
        frame = replace(self.board.frame, table=table, focus=self.group, sentence=told if self.group else "")
        return replace(self.board, frames=[frame])

    def means(self) -> Fill:
        if self.group:
            prompt = _(
                "Fill in a − b: the mean distance to the rest, minus the mean distance to the splinter group."
            )
            hint = _(
                "For a, average a member's column over the others that stay; for b, over the coloured rows."
            )
        else:
            prompt = _("Fill in a, each member's mean distance to the others.")
            hint = _("Add up a member's column, and divide by the number of other members.")
        blanks = [self._blank(member, gain) for member, gain in zip(self.staying, self.gains, strict=True)]
        return Fill(self._board({}), prompt, "splinter", blanks, hint)

    def _blank(self, member: int, gain: float) -> Blank:
        digits, rest = self.digits, self._rest(member)
        means = [self._means(member, move) for move in (self.move, self.rounded_move)]
        right = [gain, *(a - b for a, b in means), *(digits(a).value - digits(b).value for a, b in means)]
        count, leavers = len(rest), len(self.group)
        itself = _("That counts the member itself. Divide by the number of the others.")
        slips = [
            (itself, [a * count / (count + 1) - b for a, b in means]),
            (
                _("That uses sums. Divide each by its number of distances."),
                [a * count - b * leavers for a, b in means],
            ),
        ]
        if self.group:
            everyone = [(a * count + b * leavers) / (count + leavers) - b for a, b in means]
            slips += [
                (_("That is b − a. The sign is the other way round."), [b - a for a, b in means]),
                (_("That is only a. Subtract b from it."), [a for a, _b in means]),
                (_("Those who have left no longer count in a."), everyone),
            ]
        place = self.row, self.members.index(member)
        wrong = [(Slip("splinter", text), values) for text, values in slips]

        def by_hand(shorten: Shortening) -> Iterator[float]:
            def mean_of(others: list[int]) -> float:
                cells = (digits(cell).value for cell in self.cells[member, others])
                return sum(map(shorten, cells)) / (len(others) or 1)

            shown = [(digits(a).value, digits(b).value) for a, b in means]
            for a, b in (*means, *shown, (mean_of(rest), mean_of(self.group))):
                yield from (a - b, shorten(a) - shorten(b))

        worked = self._worked(member, gain)
        return Blank(self._subject(member), (place,), right, list(wrong), digits, worked, by_hand)

    def _worked(self, member: int, gain: float) -> str:
        digits, means, lines = self.digits, self._means(member, self.move), []
        for letter, others, mean in zip("ab", (self._rest(member), self.group), means, strict=True):
            if others:
                distances = self.cells[member, others].tolist()
                lines.append(mean_equation(of(letter, self.names[member]), distances, digits, digits(mean)))
        if self.group:
            lines.append(formula("a - b").equation("a − b", list(map(digits, means)), digits(gain)))
        return "; ".join(lines)

    def mover(self) -> Pick:
        best, stop = max(self.gains), len(self.staying)
        rivals = [gain for gain in (*self.gains, 0.0) if abs(best - gain) > self.noise]
        digits = self.digits.telling_apart((best, rival) for rival in rivals)
        texts = {member: digits(gain).text for member, gain in zip(self.staying, self.gains, strict=True)}
        options = [Option(((self.row, self.members.index(member)),)) for member in self.staying]
        right = self.move.best.tolist()
        first = self.staying[right[0] if right else 0]
        worked = _("The largest entry is {cell} = {value}.", cell=self._subject(first), value=texts[first])
        if not self.group:
            prompt = _("Which member starts the splinter group? Choose its cell in the last row.")
            hint = _("The member that is farthest from the others on average leaves first.")
        else:
            prompt = _("Does a member move to the splinter group? Choose its cell in the last row.")
            hint = _("The member with the largest a − b moves, but only if that is above 0.")
            options.append(Option(label=_("Nobody moves")))
            if not right:
                right, worked = [stop], _("No a − b is above 0, so nobody moves.")
        return Pick(self._board(texts), prompt, "splinter", options, right, self._wrong_mover, hint, worked)

    def _wrong_mover(self, index: int) -> Slip:
        if index == len(self.staying):
            return Slip("splinter", _("A member is still nearer to the splinter group than to the rest."))
        if self.group and self.gains[index] <= 0:
            return Slip("splinter", _("That member is no nearer to the splinter group than to the rest."))
        if self.gains[index] <= min(self.gains) + self.noise:
            return Slip("smallest", _("That is the smallest value. The member with the largest one leaves."))
        return Slip("splinter", _("Another member has a larger value."))
