"""The player and a lesson in one file that works from disk, with no network."""

import base64
import json
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import Any

from ..course.lesson import Lesson
from ..course.method_choices import given_in, is_small, lesson_for, method_choices, source_of
from ..frames.frame import Note
from ..language import InputError, _, speaking
from ..player.assets import compressed_script, style
from ..player.packing import menu_entry, pack
from .formats import ExportJob, gap_in_words, left_out
from .screen_view import ScreenView

PAGE = """<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
html {{ color-scheme: light dark; font-family: system-ui, sans-serif; }}
body {{ margin: 0.8rem; }}
/* Scripts that run remove it before it appears. */
#no-scripts {{ animation: 1.5s step-end unseen; }}
@keyframes unseen {{ from {{ visibility: hidden; }} }}
{style}
</style>
<p id="no-scripts">{no_scripts}</p>
<main></main>
<script type="module">
document.querySelector("#no-scripts").remove();
const packed = new Blob([Uint8Array.from(atob("{script}"), (letter) => letter.charCodeAt(0))]);
const source = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
const {{ use }} = await import(URL.createObjectURL(new Blob([source], {{ type: "text/javascript" }})));
use("offline").openOffline(document.querySelector("main"), {lessons});
</script>
{extra}</html>
"""


def write(job: ExportJob) -> bytes:
    return page(job.lesson, job.frames, view=job.view).encode()


def page(lesson: Lesson, frames: Sequence[int], extra: str = "", view: ScreenView | None = None) -> str:
    """`extra` is markup for the end of the page."""
    lessons = {
        "packed": pack(_with_gaps_noted(lesson, frames), frames),
        "methods": _methods(lesson) if len(frames) == len(lesson.frames) else [],
        "view": view and {"axes": view.axes, "tabs": view.tabs, "closeUp": view.close_up},
    }
    return PAGE.format(
        lang=lesson.lang,
        title=escape(f"{lesson.title} · {lesson.subtitle}"),
        no_scripts=escape(_no_scripts(lesson)),
        style=style("player") + style("header"),
        lessons=json.dumps(lessons).replace("<", r"\u003c"),
        script=base64.b64encode(compressed_script()).decode(),
        extra=extra,
    )


def _no_scripts(lesson: Lesson) -> str:
    with speaking(lesson.lang):
        return _(
            "This lesson needs JavaScript, which is blocked here. Previews in mail and in course systems "
            "often block it. Download the file and open it in a browser."
        )


def _with_gaps_noted(lesson: Lesson, shown: Sequence[int]) -> Lesson:
    frames = list(lesson.frames)
    for index, skipped in left_out(shown).items():
        note = Note("info", gap_in_words(skipped))
        frames[index] = replace(frames[index], notes=[note, *frames[index].notes])
    return replace(lesson, frames=frames)


def _methods(lesson: Lesson) -> list[dict[str, Any]]:
    """For the menu, each with its lesson. The lesson's own method has none, since that is in the page."""
    source = source_of(lesson)
    if not is_small(source):
        return []
    methods = []
    with speaking(lesson.lang):
        for _parameters, settings in method_choices(source, given_in(lesson)):
            entry = menu_entry(settings)
            if settings.method != lesson.solution.settings.method:
                try:
                    entry["packed"] = pack(lesson_for(source, settings))
                except InputError:
                    continue
            methods.append(entry)
    return methods
