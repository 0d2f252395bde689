"""A solved source, and what can be had from it: the result, the worked text and files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..algorithms.dataset import Floats
from ..course.judging.silhouettes import silhouette_widths
from ..course.lesson import Lesson, build
from ..course.source import Source
from ..exports.formats import DeckOptions, Direction, Exported, FrameChoice, Progress, export, format_of
from ..exports.saving import read_template
from ..exports.text import worked_solution
from ..language import InputError, _, speaking
from ..methods.solution import Solution


@dataclass(frozen=True, eq=False)
class OpenedSource:
    """It speaks `lang`, whatever the language around it."""

    source: Source
    solution: Solution[Any]
    lang: str
    reading_notes: tuple[str, ...] = ()
    file: Path | None = None

    @cached_property
    def lesson(self) -> Lesson:
        """The frames. They are built on first use, since the result needs none."""
        with speaking(self.lang):
            return build(self.solution, self.source.title, self.source.example)

    @cached_property
    def result(self) -> dict[str, Any]:
        """The fields of the JSON, with the numbers as arrays."""
        dataset = self.source.dataset
        with speaking(self.lang):
            return {
                "labels": dataset.labels,
                "variables": dataset.variables,
                "kind": dataset.kind,
                "values": np.array(dataset.rows(), dtype=object) if dataset.categories else dataset.values,
                "notes": [*self.reading_notes, *self.solution.notes()],
                **self.solution.result(),
            }

    @cached_property
    def silhouettes(self) -> Floats | None:
        """Apart from the `result`, since they need every distance, which k-means does not."""
        return None if self.solution.clusters is None else silhouette_widths(self.solution)

    def text(self) -> str:
        with speaking(self.lang):
            return "\n".join([*self.reading_notes, *worked_solution(self.lesson)])

    def exported(
        self,
        path: Path,
        frames: str | Sequence[int] | None,
        tree: Direction | None,
        progress: Progress | None = None,
        questions: bool = False,
        template: Path | None = None,
    ) -> Exported:
        """What is to be saved as `path`, in the format that its ending names."""
        with speaking(self.lang):
            ending = format_of(path.suffix).ending
            if _are_one_file(path, self.file):
                raise InputError(_("“{name}” is the data file itself. Choose another name.", name=path))
            if _are_one_file(path, template):
                raise InputError(_("“{name}” is the template itself. Choose another name.", name=path))
            chosen = self._frames_in(frames) if isinstance(frames, str) else frames
            deck = DeckOptions(questions, read_template(template) if template else None)
            return export(self.lesson, ending, chosen, tree, progress, deck=deck)

    def _frames_in(self, text: str) -> FrameChoice:
        if text == "key":
            return "key"
        if text == "all":
            return range(len(self.lesson.frames))
        ends = re.fullmatch(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?", text.strip())
        if ends and (chosen := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
            return chosen
        raise InputError(_("“{text}” is not a range of frames. Write, for example, 0-4, or all.", text=text))


def _are_one_file(path: Path, other: Path | None) -> bool:
    try:
        return other is not None and path.samefile(other)
    except OSError:  # one of them is not there
        return False
