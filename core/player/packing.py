"""What one player shows, compressed for the way to the browser."""

import base64
import gzip
import hashlib
import json
from collections.abc import Sequence
from typing import Any

from ..course.lesson import Lesson
from ..language import _, speaking
from ..methods import FAMILIES, METHODS, family_of
from ..methods.rules import run_of
from ..settings.records import Settings
from .payload import encode


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def pack_show(lessons: Sequence[Lesson], **show: Any) -> str:
    """`show` has a title and subtitle, `positions` (each one's frame in every lesson), and `jumps`."""
    data = lessons[0].solution.items.dataset.fingerprint
    show["data"] = digest(data)
    # The same for lessons whose frames correspond, so that the player stays put.
    show["run"] = digest(data, [run_of(lesson.solution.settings) for lesson in lessons])
    with speaking(lessons[0].lang):
        encoded = ",".join(encode(lesson, lesson.subtitle) for lesson in lessons)
    text = f'{json.dumps(show)[:-1]},"lessons":[{encoded}]}}'
    effort = 6 if len(text) < 500_000 else 3  # for a long lesson, the time costs more than the bytes
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=effort, mtime=0)).decode()


def pack(lesson: Lesson, frames: Sequence[int] | None = None) -> str:
    positions = range(len(lesson.frames)) if frames is None else frames
    jumps = [(label, positions.index(frame)) for label, frame in lesson.jumps if frame in positions]
    return _pack_one(lesson, positions, jumps)


def pack_opening(lesson: Lesson) -> str:
    """The first frame stands at every position. The others only tell the player how much room to keep."""
    return _pack_one(lesson, [0] * lesson.frame_count, lesson.jumps, isOpening=True)


def _pack_one(lesson: Lesson, positions: Sequence[int], jumps: list[tuple[str, int]], **more: Any) -> str:
    settings = lesson.solution.settings
    with speaking(lesson.lang):
        label, *details = lesson.solution.heading_parts()
    return pack_show(
        [lesson],
        title=lesson.title,
        subtitle=lesson.subtitle,
        method={"name": settings.method, "label": label},
        details=details,
        cutting=cutting_of(settings),
        positions=[[index] for index in positions],
        jumps=jumps,
        **more,
    )


def cutting_of(settings: Settings) -> dict[str, float] | None:
    if settings.k:
        return {"k": settings.k}
    return None if settings.cut is None else {"cut": settings.cut}


def menu_entry(settings: Settings) -> dict[str, Any]:
    """A line of the player's menu of methods."""
    method = METHODS[settings.method]
    return {
        "name": settings.method,
        "label": _(method.label),
        "aliases": method.aliases,
        "description": _(method.description),
        "family": FAMILIES.index(family_of(settings)),
    }
