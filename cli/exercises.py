"""`dendrostep exercises`: homework as a sheet, a key, and questions for a course system."""

import argparse
import os
from pathlib import Path
from typing import Any

from cli.interrupt import finishing_first
from cli.progress import on_terminal
from cli.reading_flags import flag, given_options
from cli.source import add_source, given_settings, opened_source
from core.course.exercises import CALLS, COUNTS, ExerciseSet, count_in, recipe_in, secret_seed
from core.exports.formats import stage
from core.exports.saving_folder import save_all
from core.language import InputError, _, listing, ngettext
from core.methods.rules import parse

SIZES = {"count": "variants", "objects": "objects in each", "variables": "variables in each"}
GENERATING = (*SIZES, "calls")


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "exercises",
        help="make a problem sheet, a key, and questions for Moodle and Canvas",
        description="With a SOURCE, that is the problem. Without one, variants are generated: --seed chooses "
        "the set (default 1), and --kind distances makes them distance matrices.",
        allow_abbrev=False,
    )
    for name, meaning in SIZES.items():
        default, least, most = COUNTS[name]
        parser.add_argument(
            f"--{name}", metavar="N", help=f"{meaning}: {least} to {most} (default {default})"
        )
    parser.add_argument("--calls", choices=CALLS, help="ask for a tie or a near-tie in each variant")
    parser.add_argument("--task", metavar="TEXT", default="", help="your own words for what is to be done")
    parser.add_argument("--base", metavar="URL", default="", help="the app's address, for the sheet's links")
    parser.add_argument("--for-marks", action="store_true", help="print no seed and no link on the sheet")
    parser.add_argument("--worksheet", action="store_true", help="give each variant pages to work on")
    parser.add_argument("--worked-key", action="store_true", help="add every calculation to the key")
    parser.add_argument("--overwrite", action="store_true", help="replace files of the same names")
    parser.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True, help="made if missing")
    add_source(parser, is_optional=True)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    # Here, so that the other commands start without them.
    from core.course.homework.assignment import SheetOptions, generated, own_problem
    from core.exports.exercise_set import exercise_files

    options = SheetOptions(
        title=arguments.title or "",
        task=arguments.task,
        base=arguments.base,
        for_marks=arguments.for_marks,
        worksheet=arguments.worksheet,
        worked_key=arguments.worked_key,
    )
    sizes = {name: value for name in GENERATING if (value := getattr(arguments, name)) is not None}
    if arguments.source is None:
        recipe, count = _recipe(arguments, sizes), count_in(sizes, "count")
        _check_free(arguments, count)
        assignment = generated(recipe, count, options, stage(on_terminal(), 0, 2))
    else:
        if sizes:
            raise InputError(_("{flag} is only for generated variants. Leave it out.", flag=flag(min(sizes))))
        opened = opened_source(arguments)
        _check_free(arguments, 1, opened.file)
        assignment = own_problem(opened.source.dataset, opened.solution.settings, options)
        print(*opened.reading_notes, sep="\n")
    files = exercise_files(assignment, stage(on_terminal(), 1, 2))
    with finishing_first():
        save_all(arguments.output, files)
    print(
        ngettext(
            "Saved {n} variant in “{folder}”. Give students only problems.pdf and their data file.",
            "Saved {n} variants in “{folder}”. Give students only problems.pdf and their data files.",
            len(assignment.quizzes),
            folder=arguments.output,
        )
    )


def _recipe(arguments: argparse.Namespace, sizes: dict[str, str]) -> ExerciseSet:
    reading = given_options(arguments)
    if idle := reading.keys() - {"kind"}:
        raise InputError(_("{flag} is only for files. Leave it out.", flag=flag(min(idle))))
    given = given_settings(arguments) | sizes | reading
    given.pop("title", None)
    if "seed" in given:
        given["set"] = str(parse({"seed": given.pop("seed")})["seed"])
    elif arguments.for_marks:
        given["set"] = secret_seed()
    return recipe_in(given)


def _check_free(arguments: argparse.Namespace, count: int, data_file: Path | None = None) -> None:
    from core.exports.exercise_set import WRITERS, data_names

    folder = arguments.output
    taken = [name for name in (*WRITERS, *data_names(count)) if os.path.lexists(folder / name)]
    if data_file and data_file.resolve() in [(folder / name).resolve() for name in taken]:
        raise InputError(_("“{name}” is the data file itself. Choose another name.", name=data_file))
    if taken and not arguments.overwrite:
        raise InputError(
            _(
                "“{folder}” already has {names}. Choose another folder, or add --overwrite.",
                folder=folder,
                names=listing(taken, most=3),
            )
        )
