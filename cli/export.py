"""`dendrostep export`: the lesson as a file, in the format that its ending names."""

import argparse
from pathlib import Path
from typing import Any, get_args

from cli.interrupt import finishing_first
from cli.progress import on_terminal
from cli.source import add_source, opened_source
from core.exports.formats import FORMATS, Direction, format_of
from core.exports.saving import save
from core.language import _


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("export", help="save slides, a handout or a picture", allow_abbrev=False)
    add_source(parser)
    frames = parser.add_mutually_exclusive_group()
    frames.add_argument("--frame", metavar="N", type=int, help="one frame, counted from 0")
    frames.add_argument(
        "--frames", metavar="A-B|all|key", help="a range with both its ends, or a long run's ends"
    )
    parser.add_argument("--tree", choices=get_args(Direction), help="the dendrogram alone, for .svg and .png")
    parser.add_argument("--questions", action="store_true", help="in slides, ask before each answer")
    parser.add_argument("--template", metavar="FILE", type=Path, help="your own .pptx or .potx, for slides")
    endings = " ".join(f".{ending}" for ending in FORMATS)
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=True, help=f"ends in {endings}")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    path: Path = arguments.output
    format_of(path.suffix)  # a wrong ending is refused before a long run, not after it
    source = opened_source(arguments)
    frames = arguments.frames if arguments.frame is None else [arguments.frame]
    exported = source.exported(
        path, frames, arguments.tree, on_terminal(), arguments.questions, arguments.template
    )
    with finishing_first():
        save(path, exported.content)
    print("\n".join([*source.reading_notes, *exported.notes, _("Saved “{name}”.", name=path)]))
