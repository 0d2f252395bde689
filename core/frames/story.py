"""Frames, with all that is needed to draw them."""

from dataclasses import dataclass, field

from .frame import Cut, Frame
from .names import Names
from .pictures import Dendrogram, Scatter
from .ranking import Ranking


@dataclass(slots=True)
class Placing:
    """An offer, on the first frame, to set the start by clicking on the plot."""

    label: str
    cancel: str
    prompts: list[str]  # one for each click
    on_objects: bool  # or anywhere


@dataclass(frozen=True)
class Click:
    """In the units of the plot."""

    x: float
    y: float
    nearest: int  # the object


@dataclass(frozen=True, eq=False)
class Story:
    frames: list[Frame]
    names: Names
    scatter: Scatter
    dendrogram: Dendrogram | None = None
    cuts: list[Cut] = field(default_factory=list)  # for k = 1 to n, so that the player can show any at once
    heat: list[list[int]] = field(default_factory=list)  # only where the matrix is too large to show
    classes: tuple[str, ...] | None = None  # each object's known class
    jumps: list[tuple[str, int]] = field(default_factory=list)  # a button's label, and its frame
    ranking: Ranking | None = None
    placing: Placing | None = None
    sum_title: str = ""  # what the frames' placements add up, such as the SSE
    description: str = ""  # the method in one line
    algorithm: list[str] = field(default_factory=list)  # and as numbered lines
    frames_to_come: int = 0  # in an opening, how many of the whole story's are missing

    @property
    def frame_count(self) -> int:
        return len(self.frames) + self.frames_to_come
