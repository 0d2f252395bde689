"""What a teacher sets: generated variants or one problem of their own, and how it is to be printed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode, urlsplit

from ...algorithms.dataset import Dataset
from ...frames import markup
from ...frames.frame import MOST_IN_FULL
from ...language import InputError, _, paragraph
from ...methods import solve
from ...methods.solution import Solution
from ...reading.links import to_link
from ...settings.records import Settings
from ..exercises import ExerciseSet, settings_in_address, variants
from .quiz import Quiz, quiz_of

LONGEST_TITLE, LONGEST_TASK, LONGEST_BASE = 120, 1000, 200
MOST_WORKED = 100  # variants in a key with every calculation, which takes about four pages for each
FROM_DATA = {"from": "data"}  # in an address: Practice asks all that the sheet does


@dataclass(frozen=True)
class SheetOptions:
    title: str = ""
    task: str = ""  # in place of the method's own
    base: str = ""  # the app's address
    for_marks: bool = False  # no seed and no link, since either leads to the answers
    worksheet: bool = False
    worked_key: bool = False

    def check(self, count: int) -> None:
        if self.base and not _is_address(self.base):
            message = _(
                "“{value}” is not the app's address. Give one such as https://example.org.",
                value=self.base[:60],
            )
        elif len(self.title) > LONGEST_TITLE or len(self.task) > LONGEST_TASK:
            message = _(
                "The title takes at most {title} characters, and the task {task}. Shorten the text.",
                title=LONGEST_TITLE,
                task=LONGEST_TASK,
            )
        elif self.worked_key and count > MOST_WORKED:
            message = _(
                "A key with every calculation takes at most {most} variants. Use the short key.",
                most=MOST_WORKED,
            )
        else:
            return
        raise InputError(message)


def _is_address(base: str) -> bool:
    try:
        parts = urlsplit(base)
    except ValueError:
        return False
    is_plain = base.isprintable() and not set(base) & set("?# ") and len(base) <= LONGEST_BASE
    return parts.scheme in ("http", "https") and bool(parts.netloc) and is_plain


@dataclass(frozen=True)
class Assignment:
    quizzes: Sequence[Quiz]
    options: SheetOptions
    recipe: ExerciseSet | None = None  # None for the teacher's own problem

    @property
    def title(self) -> str:
        """For students."""
        return self.options.title or _("Exercises")

    @property
    def method(self) -> str:
        return self.quizzes[0].solution.heading()

    def with_seed(self, title: str) -> str:
        return _("{title}, set {seed}", title=title, seed=self.recipe.seed) if self.recipe else title

    def problem_title(self, number: int) -> str:
        return _("Variant {number}", number=number) if self.recipe else self.title

    def task(self) -> list[str]:
        """As paragraphs of markup."""
        solution = self.quizzes[0].solution
        lines = [markup.word(line) for line in self.options.task.splitlines() if line.strip()]
        if not lines:
            lines = [paragraph(solution.task())]
        asks_for_ties = self.recipe is not None and self.recipe.calls == "ties"
        if asks_for_ties or any(quiz.has_ties for quiz in self.quizzes):
            lines.append(solution.tie_rule())
        return lines

    def link(self, number: int) -> str:
        """To the problem in Practice, or nothing."""
        if self.options.for_marks or not self.options.base:
            return ""
        if self.recipe:
            return f"{self.recipe.link(number, self.options.base)}&{urlencode(FROM_DATA)}"
        solution = self.quizzes[0].solution
        table = to_link(solution.items.dataset)
        if table is None:
            return ""
        address = (
            settings_in_address(solution.settings, solution.items.dataset) | FROM_DATA | {"table": table}
        )
        return f"{self.options.base.rstrip('/')}/practice?{urlencode(address, safe=',')}"


def generated(
    recipe: ExerciseSet, count: int, options: SheetOptions, progress: Callable[[float], object] | None = None
) -> Assignment:
    options.check(count)
    quizzes = []
    for solution in variants(recipe, count):
        quizzes.append(quiz_of(solution))
        if progress:
            progress(len(quizzes) / count)
    return Assignment(quizzes, options, recipe)


def own_solution(dataset: Dataset, settings: Settings) -> Solution[Any]:
    """Ties go by the rule that the sheet states, not by any that were chosen in a lesson."""
    if max(dataset.values.shape) > MOST_IN_FULL:
        raise InputError(
            _(
                "A worksheet takes at most {most} objects and {most} variables. Choose smaller data.",
                most=MOST_IN_FULL,
            )
        )
    return solve(dataset, replace(settings, pick=None))


def own_problem(dataset: Dataset, settings: Settings, options: SheetOptions) -> Assignment:
    options.check(1)
    quiz = quiz_of(own_solution(dataset, settings))
    return Assignment([quiz], replace(options, worksheet=True, worked_key=True))
