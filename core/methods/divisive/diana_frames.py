"""DIANA's splinter group, move by move, with the mean distances that decide each move."""

import numpy as np

from ...algorithms.dataset import Ints
from ...algorithms.divisive import Split
from ...frames import markup
from ...frames.formula import formula, mean_equation
from ...frames.frame import MOST_IN_FULL, Cell, Frame, Note, Section, Table
from ...frames.matrices import ObjectCells, tint
from ...frames.measures.measure import of, pair_key
from ...frames.names import MOST_BY_HAND
from ...language import _, listing, ngettext
from ...language.numbers import Digits, Precision, whole

MOST_FOR_EVERY_MOVE = 50  # objects; a larger run shows each split's first move and its outcome


def told_moves(split: Split, size: int, count: int) -> range:
    """Those that have a frame, when a cluster of `size` splits in a run of `count` objects."""
    if size == 2:
        return range(0)
    return range(sum(move.mover is not None for move in split.moves) if count <= MOST_FOR_EVERY_MOVE else 1)


class Splintering:
    def __init__(
        self, split: Split, members: Ints, shown: list[int], cells: ObjectCells, precision: Precision
    ) -> None:
        self.moves, self.members, self.shown, self.precision = split.moves, members, shown, precision
        self.movers = [move.mover for move in split.moves if move.mover is not None]
        self.names, self.distances = cells.working.names, cells.working.items.distances
        self.told = told_moves(split, len(members), self.distances.count)

    def digits(self, index: int) -> Digits:
        """Enough to see which gain is the largest, and its sign."""
        gains, noise = np.sort(self.moves[index].gains), self.moves[index].noise
        pairs = [(gains[-1], rival) for rival in (gains[-2], 0.0) if abs(gains[-1] - rival) > noise]
        return self.precision.for_pairs(pairs)

    def move(self, frame: Frame, index: int) -> Frame:
        mover, group = self.movers[index], self.movers[: index + 1]
        section, column = self._means(index)
        assert section.table
        fields = {"name": self.names[mover], "value": section.table.cells[-1][column].text}
        if index == 0:
            frame.sentence = _(
                "{name} is farthest from the others on average, at {value}, so it starts the splinter group.",
                **fields,
            )
            frame.question = _("Which member starts the splinter group?")
        else:
            frame.sentence = _(
                "On average {name} is nearer to the splinter group than to the rest, by {value}. "
                "No member gains more, so it moves.",
                **fields,
            )
            self._ask_who_follows(frame, group[:-1])
        if index == 0:
            frame.headline = _("{name} starts the splinter group", **fields)
        else:
            frame.headline = _("{name} joins the splinter group", **fields)
        section.table.marks.append((len(section.table.rows) - 1, column, "chosen"))
        working = [line for row in section.table.cells for line in row[column].how]
        frame.sections = [section, Section(_("Where this number comes from"), working)]
        self._note_tie(frame, index)
        tint(frame.table, self.shown, group[:-1], "new")
        if mover in self.shown:
            frame.table.row_roles[self.shown.index(mover)] = "concerned"
        frame.focus = group[-MOST_IN_FULL:]
        return frame

    def _ask_who_follows(self, frame: Frame, group: list[int]) -> None:
        """In the same words whether or not anybody does."""
        names = listing((self.names[member] for member in group), most=4)
        frame.question = _(
            "The splinter group has {names}. Does a member move to it, and which?", names=names
        )
        frame.given = group[-MOST_IN_FULL:]

    def _note_tie(self, frame: Frame, index: int) -> None:
        if len(self.moves[index].best) > 1:
            frame.notes.append(Note("tie", _("Tie: another member has the same value. We take the first.")))

    def finish(self, frame: Frame) -> Frame:
        if len(self.members) == 2:
            return frame
        tint(frame.table, self.shown, self.movers, "new")
        if self.moves[-1].mover is None:
            frame.sentence = f"{_('No remaining member is nearer to the splinter group.')} {frame.sentence}"
            frame.sections = [self._means(len(self.moves) - 1)[0]]
            if len(self.told) == len(self.movers):
                self._ask_who_follows(frame, self.movers)
        else:
            frame.sentence = f"{_('Only one member remains.')} {frame.sentence}"
        if untold := self.movers[len(self.told) :]:
            text = ngettext(
                "{n} further move is not shown one by one: {names}.",
                "{n} further moves are not shown one by one: {names}.",
                len(untold),
                names=listing((self.names[mover] for mover in untold), most=5),
            )
            frame.notes.append(Note("info", text))
        return frame

    def _means(self, index: int) -> tuple[Section, int]:
        """The table behind a move, and the mover's column in it."""
        move, digits, gains = self.moves[index], self.digits(index), self.moves[index].gains
        group = np.array(self.movers[:index], dtype=np.intp)
        staying = self.members[~np.isin(self.members, group)]
        count = self.distances.count
        most = count if count <= MOST_BY_HAND else 8 if count <= MOST_FOR_EVERY_MOVE else 4
        positions = sorted(np.lexsort((-gains, staying != move.mover))[:most].tolist())
        columns = []
        for position in positions:
            member = int(staying[position])
            cells = [self._mean("a", member, np.delete(staying, position), move.to_rest[position], digits)]
            if move.to_splinter is not None:
                cells.append(self._mean("b", member, group, move.to_splinter[position], digits))
                cells.append(
                    _gain(move.to_rest[position], move.to_splinter[position], gains[position], digits)
                )
            columns.append(cells)
        rows = [_("To the rest, a"), _("To the splinter group, b"), "a − b"][: len(columns[0])]
        table = Table(
            "",
            [self.names[staying[at]] for at in positions],
            rows,
            list(map(list, zip(*columns, strict=True))),
        )
        table.column_ids = staying[positions].tolist()
        if len(positions) < len(staying):
            table.footnote = _(
                "Showing the {shown} of {total} with the largest values.",
                shown=len(positions),
                total=len(staying),
            )
        movers = [column for column, at in enumerate(positions) if staying[at] == move.mover]
        return Section(_("Mean distances"), table=table), movers[0] if movers else -1

    def _mean(self, letter: str, member: int, others: Ints, mean: float, digits: Digits) -> Cell:
        subject, result = of(letter, self.names[member]), digits(mean)
        if len(others) >= MOST_IN_FULL:
            line = formula("frac(total, n)").equation(
                subject, [digits(mean * len(others)), whole(len(others))], result
            )
            return Cell(
                result.text, (line, markup.word(_("Above the fraction line: the sum of the distances.")))
            )
        distances = self.distances.between(member, others).tolist()
        inputs = tuple(pair_key(member, other) for other in others.tolist())
        return Cell(result.text, (mean_equation(subject, distances, digits, result),), inputs=inputs)


def _gain(to_rest: float, to_splinter: float, gain: float, digits: Digits) -> Cell:
    result = digits(gain)
    line = formula("a - b").sharpened(
        "a − b", lambda more: list(map(digits.finer(more), (to_rest, to_splinter))), result
    )
    return Cell(result.text, (line,))
