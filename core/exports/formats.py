"""The formats that a lesson can be saved in, and the one way to ask for any of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from itertools import pairwise
from typing import Literal, NamedTuple, TypeVar

from ..course.lesson import Lesson
from ..language import N_, InputError, _, speaking
from .screen_view import ScreenView, TreeWindow, as_viewed

Direction = Literal["upright", "sideways"]
FrameChoice = Sequence[int] | Literal["key"] | None  # "key" is the two ends of a long run
Progress = Callable[[float], object]  # gets the share that is done, from 0 to 1
Thing = TypeVar("Thing")

MOST_BY_DEFAULT = 60  # frames; a longer run is cut down to its two ends
FROM_START = 10
FROM_END = 16
MOST_IN_DECK = 1_000_000  # objects × frames; each slide draws every object, so this is about 100 MB
MEGABYTE = 1024**2
LARGEST_TEMPLATE = 20 * MEGABYTE


@dataclass(frozen=True)
class Format:
    ending: str
    label: str
    mime: str
    module: str  # in this package, with `write(job) -> bytes`
    takes: Literal["many", "one", "none"]  # how many frames
    needs_tree: bool = False
    tree: bool = False  # whether it can hold the dendrogram alone
    is_deck: bool = False  # whether it takes `DeckOptions`
    most: int = 1000  # frames in one file
    is_player: bool = False  # then it holds all frames by default, and its reader can change the view

    @property
    def title(self) -> str:
        return _(self.label)


_PPTX = "application/vnd.openxmlformats-officedocument.presentationml.presentation"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMATS = {
    one.ending: one
    for one in (
        Format("pptx", N_("PowerPoint slides"), _PPTX, "pptx_deck", "many", is_deck=True),
        Format("pdf", N_("PDF handout"), "application/pdf", "pdf", "many"),
        Format("html", N_("Offline lesson"), "text/html", "html", "many", most=100_000, is_player=True),
        Format("tex", N_("LaTeX solution"), "application/x-tex", "tex", "many"),
        Format("png", N_("PNG picture"), "image/png", "png", "one", tree=True),
        Format("svg", N_("SVG drawing"), "image/svg+xml", "svg", "one", tree=True),
        Format("gif", N_("GIF animation"), "image/gif", "gif", "many", most=300),
        Format("xlsx", N_("Excel workbook"), _XLSX, "workbook", "many"),
        Format("csv", N_("Cluster membership"), "text/csv", "membership", "none"),
        Format("nwk", N_("Newick tree"), "text/plain", "newick", "none", needs_tree=True),
    )
}


@dataclass(frozen=True)
class DeckOptions:
    questions: bool = False  # each on a slide of its own, before its answer
    template: bytes | None = None  # a .pptx or .potx file


class Exported(NamedTuple):
    content: bytes
    notes: list[str]  # plain sentences for whoever asked


@dataclass
class ExportJob:
    """What a format's `write` gets. It may add to `notes`."""

    lesson: Lesson
    frames: list[int]
    tree: Direction | None = None
    progress: Progress | None = None
    view: ScreenView = field(default_factory=ScreenView)
    deck: DeckOptions = field(default_factory=DeckOptions)
    notes: list[str] = field(default_factory=list)

    @property
    def window(self) -> TreeWindow | None:
        """Only for the frame that was on the screen, alone. Over several frames the tree stays whole."""
        return self.view.window if self.frames == [self.view.frame] else None

    def each_frame(self) -> Iterator[int]:
        return reporting(self.frames, len(self.frames), self.progress)


def reporting(things: Iterable[Thing], count: int, progress: Progress | None) -> Iterator[Thing]:
    """Each in turn, with the share of the `count` that is done."""
    for done, thing in enumerate(things):
        if progress:
            progress(done / count)
        yield thing


def stage(progress: Progress | None, number: int, stages: int) -> Progress | None:
    """For one of several equal stages, counted from 0."""
    if progress is None:
        return None
    return lambda share: progress((number + share) / stages)


def formats_for(has_tree: bool) -> list[Format]:
    return [one for one in FORMATS.values() if has_tree or not one.needs_tree]


def format_of(ending: str) -> Format:
    if found := FORMATS.get(ending.lower().removeprefix(".")):
        return found
    endings = ", ".join(f".{known}" for known in FORMATS)
    raise InputError(_("The file's name must end in one of these: {endings}.", endings=endings))


def export(
    lesson: Lesson,
    ending: str,
    frames: FrameChoice = None,
    tree: Direction | None = None,
    progress: Progress | None = None,
    view: ScreenView | None = None,
    deck: DeckOptions | None = None,
) -> Exported:
    """`frames` count from 0. Without them, a picture shows the result, and a long run its two ends."""
    with speaking(lesson.lang):
        wanted = format_of(ending)
        _check_tree(lesson, wanted, tree)
        _check_deck(wanted, deck)
        chosen = _chosen_frames(lesson, wanted, frames)
        if view and not wanted.is_player:
            lesson = as_viewed(lesson, view)
        job = ExportJob(lesson, chosen, tree, progress, view or ScreenView(), deck or DeckOptions())
        if frames in (None, "key") and wanted.takes == "many" and len(job.frames) < len(lesson.frames):
            job.notes.append(
                _(
                    "The run is long, so this file has its first and last steps: {shown} of {total} frames. "
                    "Choose a range or all frames for the others.",
                    shown=len(job.frames),
                    total=len(lesson.frames),
                )
            )
        content = import_module(f".{wanted.module}", __package__).write(job)
    if progress:
        progress(1.0)
    return Exported(content, job.notes)


def _chosen_frames(lesson: Lesson, wanted: Format, frames: FrameChoice) -> list[int]:
    if frames is None:
        return default_frames(lesson, wanted)
    numbers = key_frames(lesson) if frames == "key" else frames
    _check_frames(lesson, wanted, numbers)
    return list(numbers)


def default_frames(lesson: Lesson, wanted: Format) -> list[int]:
    total = len(lesson.frames)
    if wanted.takes != "many":
        return [total - 1]
    return list(range(total)) if wanted.is_player else key_frames(lesson)


def key_frames(lesson: Lesson) -> list[int]:
    frames, total = lesson.frames, len(lesson.frames)
    if total <= MOST_BY_DEFAULT:
        return list(range(total))
    # Whole steps where they are short enough, so that no question is left without its answer.
    openings = [index for index in range(1, total) if frames[index].step != frames[index - 1].step]
    heads = [index for index in openings if FROM_START <= index <= 2 * FROM_START]
    tails = [index for index in openings if total - FROM_END <= index < total - 2]
    head = min(heads, default=FROM_START)
    tail = min(tails, default=total - FROM_END)
    return [*range(head), *range(tail, total)]


def left_out(frames: Sequence[int]) -> dict[int, range]:
    """The frames that are skipped, by the one that follows them."""
    return {after: range(before + 1, after) for before, after in pairwise(frames) if after > before + 1}


def gap_in_words(skipped: range) -> str:
    if len(skipped) == 1:
        return _("Frame {number} is left out", number=skipped[0])
    return _("Frames {first}–{last} are left out", first=skipped[0], last=skipped[-1])


def check_template_size(size: int) -> None:
    if size > LARGEST_TEMPLATE:
        raise InputError(
            _(
                "The template is larger than {most} MB. Delete its slides, and save it again.",
                most=LARGEST_TEMPLATE // MEGABYTE,
            )
        )


def _check_deck(wanted: Format, deck: DeckOptions | None) -> None:
    if deck and deck != DeckOptions() and not wanted.is_deck:
        raise InputError(_("Questions and a template are for slides. Save as .pptx, or leave them out."))


def _check_tree(lesson: Lesson, wanted: Format, tree: Direction | None) -> None:
    if tree and not wanted.tree:
        raise InputError(_("The dendrogram alone is a picture. Save it as .svg or .png."))
    if (tree or wanted.needs_tree) and not lesson.dendrogram:
        raise InputError(
            _("This method makes no tree. Choose a hierarchical method, or export something else.")
        )


def _check_frames(lesson: Lesson, wanted: Format, frames: Sequence[int]) -> None:
    fields = {"ending": wanted.ending, "last": len(lesson.frames) - 1, "most": wanted.most}
    if wanted.takes == "none":
        raise InputError(_("A .{ending} file holds the result, not frames. Leave the frames out.", **fields))
    if not frames or not all(0 <= index < len(lesson.frames) for index in frames):
        raise InputError(_("This run has frames 0 to {last}. Choose among them.", **fields))
    if wanted.takes == "one" and len(frames) > 1:
        raise InputError(
            _("A .{ending} file holds one frame. Choose one, or save as .gif or .pptx.", **fields)
        )
    most_slides = MOST_IN_DECK // lesson.names.count
    if wanted.is_deck and most_slides < min(len(frames), wanted.most):
        raise InputError(
            _(
                "With this many objects, slides hold at most {most} frames. Choose a shorter range, or "
                "save as .html, which holds all frames.",
                most=most_slides,
            )
        )
    if len(frames) > wanted.most:
        raise InputError(_("A .{ending} file holds at most {most} frames. Choose a shorter range.", **fields))
