"""The one protocol of a family of methods.

A family is a subclass of `Solution`. The class says which methods and settings it has, and an instance is a
finished run. Code outside this package asks the solution, and never which family it has.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from ..algorithms.dataset import Dataset, Ints
from ..algorithms.tree import Tree
from ..frames.clusters import Cluster, assignment_of
from ..frames.columns import Column, Listing, StepMatrix
from ..frames.frame import Frame, Table
from ..frames.names import Names
from ..frames.pictures import Dendrogram
from ..frames.story import Click, Story
from ..language import N_, _, listing
from ..language.numbers import Precision
from ..settings.items import Items
from ..settings.records import SETTINGS, Settings, term, unusual
from .check_code.code import CheckCode
from .data_notes import constant_variable_notes, dominance_note, dominant_variable
from .method import Method
from .questions import Script
from .scores import Scores
from .verdict import Verdict

Run = TypeVar("Run")  # what the algorithm returns


class MatrixSteps(NamedTuple):
    """The steps whose whole table can be shown."""

    label: str
    numbers: Sequence[int]
    note: str = ""  # says so if some are left out


class Solution(ABC, Generic[Run]):
    # The family: its methods and settings.

    methods: ClassVar[Mapping[str, Method]]
    main_settings: ClassVar[tuple[str, ...]] = ("metric", "p")  # in the form, between method and scaling
    choice: ClassVar[str] = N_("Choosing k")  # what its `scores` help with
    has_opening: ClassVar[bool] = False  # whether `opening` is much quicker than `story`

    @classmethod
    @abstractmethod
    def takes(cls, settings: Settings) -> set[str]:
        """Beside the general settings, those that have an effect on a run with these."""

    @classmethod
    def applies(cls, name: str, settings: Settings, dataset: Dataset) -> bool:
        record = SETTINGS[name]
        if record.needs_variables and dataset.kind != "data":
            return False
        return (record.general or name in cls.takes(settings)) and record.applies(settings)

    @classmethod
    def objection(cls, name: str, settings: Settings, dataset: Dataset) -> str | None:
        """Why this family cannot use a setting's value with the data and the settings before it."""
        return None

    @classmethod
    def practice_objection(cls, settings: Settings, dataset: Dataset) -> str | None:
        """Why a run is too much to do by hand, apart from its number of objects."""
        return None

    @classmethod
    def completed(cls, settings: Settings) -> Settings:
        """With a value for each setting that the family cannot leave empty."""
        return settings

    @classmethod
    def changes_run(cls, name: str) -> bool:
        return SETTINGS[name].changes_run

    @classmethod
    def consequences(cls, before: Settings, changes: Mapping[str, str]) -> dict[str, str]:
        """Further changes that keep the result as it was, where `changes` are only about its look."""
        return {}

    # A run, and its result.

    def __init__(self, items: Items, run: Run | None = None) -> None:
        """Runs the method, unless a student has made the `run`."""
        self.items, self.settings = items, items.settings
        self.run: Run = self.compute() if run is None else run

    @abstractmethod
    def compute(self) -> Run:
        """Calls the algorithm."""

    def again(self, **changes: Any) -> Self:
        """The same data, with other settings."""
        return type(self)(Items(self.items.dataset, replace(self.settings, **changes)))

    @property
    def tree(self) -> Tree | None:
        """With heights on the chosen scale, if the family builds one."""
        return None

    def dendrogram(self) -> Dendrogram | None:
        return None

    @property
    @abstractmethod
    def names(self) -> Names:
        """Of the objects and clusters, with their colours."""

    @property
    @abstractmethod
    def precision(self) -> Precision:
        """Of the run's tables."""

    @property
    @abstractmethod
    def k(self) -> int | None:
        """How many clusters the run ends with. None for a tree that is not cut."""

    @abstractmethod
    def shown_clusters(self) -> list[Cluster]:
        """The clusters of the result, none empty. Noise is in none. An uncut tree suggests some."""

    @abstractmethod
    def about_clusters(self) -> list[str]:
        """Sentences on where the `shown_clusters` come from."""

    @cached_property
    def clusters(self) -> Ints | None:
        """Each item's cluster, from 0 in order of first member, or −1 for noise. None for an uncut tree."""
        if self.k is None:
            return None
        by_first_member = sorted(self.shown_clusters(), key=lambda cluster: cluster.members.min())
        return assignment_of(by_first_member, len(self.items.labels))

    def result(self) -> dict[str, Any]:
        """The fields of the JSON that depend on the run, as arrays."""
        return {} if self.clusters is None else {"clusters": self.clusters + 1}

    # What is shown of it.

    @abstractmethod
    def story(self) -> Story:
        """Every frame. Each call makes them anew."""

    def opening(self) -> Story:
        """For the player to show while the story is made: the first frame, and a few that need much room."""
        return self.story()

    @abstractmethod
    def matrix_steps(self, most: int) -> MatrixSteps:
        """The steps whose `matrix` has at most `most` columns."""

    @abstractmethod
    def matrix(self, step: int) -> StepMatrix: ...

    @abstractmethod
    def matrix_at(self, frame: Frame) -> StepMatrix:
        """For a frame whose table has ids."""

    @property
    @abstractmethod
    def schedule_length(self) -> int: ...

    @abstractmethod
    def schedule(self, rows: range) -> Listing:
        """Some rows of the list of all steps."""

    @abstractmethod
    def summary(self) -> Listing:
        """The table that sums the run up, whole, for a workbook."""

    def summary_table(self, most_rows: int) -> Table | None:
        """For a page, which has room for more rows than the last frame shows."""
        return None

    @abstractmethod
    def membership(self) -> list[Column]:
        """What a spreadsheet says of each item's cluster."""

    @abstractmethod
    def scores(self) -> Scores:
        """What helps to choose the number of clusters."""

    def cophenetic_correlation(self) -> float | None:
        return None

    def first_difference(self, other: Self) -> Verdict | None:
        """From another run of this family, if their steps correspond."""
        return None

    def telling_settings(self) -> list[str]:
        """The names of the settings that shape the result, for a heading."""
        named = [
            "method",
            "metric",
            "p",
            *(name for name in ("weights", "scale", "cluster") if name in unusual(self.settings)),
        ]
        return [name for name in named if self.applies(name, self.settings, self.items.dataset)]

    def heading_parts(self) -> list[str]:
        return [SETTINGS[name].in_words(getattr(self.settings, name)) for name in self.telling_settings()]

    def heading(self) -> str:
        return " · ".join(self.heading_parts())

    def opening_notes(self) -> list[str]:
        """What a reader should know of the data and the settings."""
        notes = constant_variable_notes(self.items)
        idle = [
            name
            for name in unusual(self.settings)
            if not self.applies(name, self.settings, self.items.dataset)
        ]
        if idle:
            notes.append(_("These settings have no effect on this run: {names}.", names=listing(idle)))
        return notes

    @abstractmethod
    def closing_notes(self) -> list[str]:
        """And of the result."""

    def notes(self) -> list[str]:
        dominant = dominant_variable(self.items)
        warnings = [dominance_note(dominant)] if dominant else []
        return [*warnings, *self.opening_notes(), *self.closing_notes()]

    def clicked_start(self, clicks: Sequence[Click]) -> dict[str, str]:
        """The settings that answer the story's `placing`."""
        return {}

    # Homework.

    @abstractmethod
    def script(self) -> Script:
        """The run as practice questions."""

    @abstractmethod
    def python_code(self) -> CheckCode: ...

    @abstractmethod
    def r_code(self) -> CheckCode: ...

    @abstractmethod
    def margins(self) -> Iterator[float]:
        """For each decision of a small run, the relative gap between the winner and the runner-up."""

    def suits_an_exercise(self) -> bool:
        return True

    @abstractmethod
    def task(self) -> list[str]:
        """What a problem sheet asks of every variant."""

    def tie_rule(self) -> str:
        return _("On a tie, take the lowest numbers first.")

    def starting_point(self) -> str:
        """What a problem sheet says of this variant, beside its data."""
        return ""


def margin(a: float, b: float) -> float:
    return abs(a - b) / (max(abs(a), abs(b)) or 1.0)


def euclidean_only(settings: Settings) -> str | None:
    """The objection of a method that is about cluster centres."""
    if settings.metric == "euclidean":
        return None
    return _(
        "Ward, centroid and median linkage work with cluster centroids, so they need Euclidean "
        "distances. To use “{metric}”, choose a method such as average linkage.",
        metric=term("metric", settings.metric),
    )
