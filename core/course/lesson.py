"""A solution as a lesson: its story, under a title, with what the example's book has to say."""

from dataclasses import dataclass, replace
from typing import Any

from ..frames.frame import Note
from ..frames.story import Story
from ..language import _, current
from ..language.numbers import Digits
from ..methods import METHODS
from ..methods.data_notes import advice
from ..methods.rules import fits
from ..methods.solution import Solution
from .examples import Example
from .misprints import add_misprints


@dataclass(frozen=True, eq=False, kw_only=True)
class Lesson(Story):
    solution: Solution[Any]
    title: str
    subtitle: str
    lang: str  # that it is written in; whatever is made from it later speaks this
    example: Example | None = None

    @property
    def digits(self) -> Digits:
        """Of the tables, where a frame needs no more."""
        return self.solution.precision.digits


def build(
    solution: Solution[Any], title: str = "", example: Example | None = None, only_opening: bool = False
) -> Lesson:
    """In the current language."""
    method = METHODS[solution.settings.method]
    story = solution.opening() if only_opening else solution.story()
    if not story.algorithm:  # unless the run tells the method in its own way
        algorithm = [_(line.text) for line in method.algorithm]
        story = replace(story, description=_(method.description), algorithm=algorithm)
    for frame in story.frames:
        frame.line = method.line_of(frame.kind)
    first = story.frames[0]
    note, first.offers = advice(solution.items, lambda change: fits(change, solution.items))
    if note:
        first.notes.append(Note("offer", note))
    first.notes += [Note("info", note) for note in solution.opening_notes()]
    if example and not story.frames_to_come:
        add_misprints(story.frames, example, solution.settings)
    title = title or (_(example.title) if example else _("Your data"))
    return Lesson(
        **vars(story),
        solution=solution,
        title=title,
        subtitle=solution.heading(),
        lang=current(),
        example=example,
    )
