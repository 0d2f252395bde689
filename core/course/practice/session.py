"""One student's way through a run: the question at hand, the help given so far, and the score."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from ...algorithms.dataset import Dataset
from ...frames import markup
from ...frames.frame import MOST_IN_FULL
from ...language import InputError, _, current, paragraph, speaking
from ...methods import family_of, solve
from ...methods.questions import Blank, Board, Fill, Pick, Question, Slip, rounding_rule
from ...settings.records import Settings, item_count
from .answers import diagnosis, judge, nearly_right
from .headings import option_words
from .raw_data import script_from_data
from .typed_numbers import LONGEST

MOST_OBJECTS = MOST_IN_FULL
DIAGNOSIS, HINT, WORKED = 1, 2, 3  # how far the help has gone

# An option's index, the texts of all the blanks, or None to ask for help. No move depends on the language.
Move = int | tuple[str, ...] | None


class Message(NamedTuple):
    kind: Literal["right", "wrong", "close", "hint", "worked"]
    text: str
    subjects: tuple[str, ...] = ()  # the blanks that it is about
    formula: str = ""


class Answered(NamedTuple):
    """One answer that has come out right, for the record. The texts may hold markup."""

    step: str
    question: str
    tries: list[str]  # the last is the right one
    level: int


@dataclass
class Part:
    """The state of one answer: a pick, or one blank."""

    level: int = 0
    value: float | None = None  # once it is right
    text: str = ""  # as last typed
    remark: Message | None = None
    tries: list[str] = field(default_factory=list)
    troubles: set[str] = field(default_factory=set)

    def miss(self, slip: Slip) -> None:
        self.level, self.remark = min(self.level + 1, WORKED), Message("wrong", slip.text)
        self.troubles.add(slip.kind)


def check_size(dataset: Dataset, settings: Settings) -> None:
    count = item_count(settings, dataset)
    if count > MOST_OBJECTS:
        raise InputError(
            _(
                "Practice takes at most {most} objects, and here there are {count}. "
                "Choose a smaller example, keep fewer rows of your data, or take a fresh problem.",
                most=MOST_OBJECTS,
                count=count,
            )
        )
    if reason := family_of(settings).practice_objection(settings, dataset):
        raise InputError(reason)


class Session:
    """`moves` are all that is needed to get back to the same place, in any language.

    `from_data` adds the first distances and the naming of the final clusters.
    """

    def __init__(
        self, dataset: Dataset, settings: Settings, moves: Iterable[Move] = (), from_data: bool = False
    ) -> None:
        self.settings = replace(settings, pick=None)  # the student decides the ties
        self.moves: list[Move] = []
        self.number = 0
        self.record: list[Answered] = []
        self.troubles: Counter[str] = Counter()
        self.question: Question | None = None
        self._praise: list[Message] = []
        self.lang = current()  # of its questions, and so of all that follows
        check_size(dataset, settings)
        self.solution = solve(dataset, self.settings)
        self._script = script_from_data(self.solution) if from_data else self.solution.script()
        self._advance(None)
        for move in moves:
            self.play(move)

    def play(self, move: Move) -> None:
        """A move that does not fit the question, such as a late second click, changes nothing."""
        question = self.question
        with speaking(self.lang):
            if question and move is None:
                self._help(question)
            elif isinstance(question, Pick) and isinstance(move, int) and 0 <= move < len(question.options):
                self._pick(question, move)
            elif isinstance(question, Fill) and isinstance(move, tuple) and len(move) == len(self.parts):
                self._fill(question, move)
            else:
                return
        self.moves.append(move)

    def _advance(self, reply: Any) -> None:
        self.number += 1
        self.tried: list[int] = []
        try:
            question = self.question = self._script.send(reply)
        except StopIteration as end:
            self.question, self.parts = None, []
            self.board: Board = end.value
            return
        self.board = question.board
        self.parts = [Part() for _part in (question.blanks if isinstance(question, Fill) else [question])]

    @property
    def answers(self) -> int:
        return len(self.record)

    @property
    def unaided(self) -> int:
        return sum(not answer.level for answer in self.record)

    def score(self) -> str:
        return _(
            "Done. Right at the first try, without help: {right} of {total}.",
            right=self.unaided,
            total=self.answers,
        )

    @property
    def open_parts(self) -> list[Part]:
        return [part for part in self.parts if part.value is None]

    @property
    def level(self) -> int:
        return max((part.level for part in self.open_parts), default=0)

    def _help(self, question: Question) -> None:
        """The hint is for all that is open, and a worked line for one answer at a time."""
        self._praise = []
        if self.level < HINT:
            helped, level = self.open_parts, HINT
        else:
            helped, level = [part for part in self.open_parts if part.level < WORKED][:1], WORKED
        for part in helped:
            part.level, part.troubles = level, part.troubles or {question.skill}

    def _solved(self, part: Part, value: float) -> None:
        part.value, part.remark = value, None
        self.troubles.update(sorted(part.troubles))

    def _note_down(self, asked: Sequence[str]) -> None:
        """A finished question's answers, in the order in which they were asked."""
        for text, part in zip(asked, self.parts, strict=True):
            self.record.append(Answered(self.board.frame.title, text, part.tries, part.level))

    def _pick(self, question: Pick, option: int) -> None:
        self.parts[0].tries.append(option_words(question.options[option], self.board.frame.table))
        if option in question.right:
            self._solved(self.parts[0], option)
            self._note_down([question.prompt])
            tie = _("Right. That was a tie, and the run follows your choice.")
            is_tie = len(question.right) > 1 and not question.any_order
            self._praise = [Message("right", tie if is_tie else _("Right."))]
            self._advance(option)
        else:
            self._praise = []
            self.tried.append(option)
            self.parts[0].miss(question.diagnose(option))

    def _fill(self, question: Fill, texts: Sequence[str]) -> None:
        self._praise, praise = [], []
        for blank, part, text in zip(question.blanks, self.parts, map(str.strip, texts), strict=True):
            if part.value is None and text != part.text:
                part.text, part.remark = text, None
                praise += self._check(question, blank, part) if text else []
        if not self.open_parts:
            self._note_down([blank.label for blank in question.blanks])
            self._praise = praise or [Message("right", _("Right."))]
            self._advance([part.value for part in self.parts])
        else:
            self._praise = praise

    def _check(self, question: Fill, blank: Blank, part: Part) -> list[Message]:
        part.tries.append(markup.word(part.text[:LONGEST]))
        verdict, exact = judge(blank, part.text), blank.digits(blank.right[0])
        if verdict.outcome == "unreadable":
            part.remark = Message("close", _("Type a number, such as 2.5, 2,5, 7/3 or 2√2."))
        elif verdict.outcome == "close":
            part.remark = Message("close", paragraph([nearly_right(), rounding_rule(blank.digits)]))
        elif verdict.outcome == "wrong":
            part.miss(diagnosis(verdict.slips, question.skill))
        else:
            self._solved(part, verdict.value)
            if blank.digits(verdict.value).value != exact.value:
                text = _("Right. With no rounding on the way it is {value}.", value=exact.text)
                return [Message("right", text, (blank.label,))]
        return []

    def messages(self) -> list[Message]:
        """The diagnoses, then the hint, then the worked lines, as far as the help has gone."""
        question = self.question
        if question is None:
            return self._praise
        sources: Sequence[Blank | Pick] = question.blanks if isinstance(question, Fill) else [question]
        pending = [(one, part) for one, part in zip(sources, self.parts, strict=True) if part.value is None]
        remarks: dict[Message, tuple[str, ...]] = {}
        for source, part in pending:
            if part.remark:
                label = (source.label,) if isinstance(source, Blank) else ()
                remarks[part.remark] = remarks.get(part.remark, ()) + label
        found = [*self._praise, *(remark._replace(subjects=labels) for remark, labels in remarks.items())]
        if self.level >= HINT:
            first = pending[0][0]
            found.append(
                Message("hint", question.hint, formula=first.rule if isinstance(first, Blank) else "")
            )
        return found + [
            Message("worked", "", formula=one.worked) for one, part in pending if part.level == WORKED
        ]
