"""Files to download, and slides to present."""

from collections.abc import Callable
from typing import Any

from core.course.exercises import ExerciseSet
from core.course.homework.assignment import Assignment, SheetOptions, generated
from core.exports.figures import Figures, export_figures
from core.exports.formats import Exported, export
from core.exports.layout.slide_page import SlidePage
from core.exports.svg import svg_file
from core.exports.tex import matrix_latex
from core.frames.markup import plain
from core.language import _
from pages.jobs.runs import ChosenRun
from pages.pool.in_worker import report_progress


def lesson_file(run: ChosenRun, ending: str, **choices: Any) -> Exported:
    return export(run.lesson(), ending, progress=report_progress, **choices)


def figures_file(figures: Callable[[], Figures], ending: str, template: bytes | None) -> Exported:
    return export_figures(figures(), ending, template)


def slides_to_present(figures: Callable[[], Figures]) -> list[dict[str, str]]:
    page = SlidePage()
    return [
        {"title": plain(slide.title), "svg": svg_file(page.drawing(slide), plain(slide.title))}
        for slide in figures().slides(page)
    ]


def generated_set(recipe: ExerciseSet, count: int, options: SheetOptions) -> Assignment:
    """This is about half of the work, and the files are the other half."""
    return generated(recipe, count, options, lambda share: report_progress(share / 2))


def assignment_file(assignment: Callable[[], Assignment]) -> Exported:
    # Imported here, so that the server runs without ReportLab.
    from core.exports.exercise_set import exercise_files
    from core.exports.homework.archive import zipped

    warning = _("Give students only problems.pdf and their data files. The other files hold the answers.")
    files = exercise_files(assignment(), lambda share: report_progress((1 + share) / 2))
    return Exported(zipped(files), [warning])


def table_as_latex(run: ChosenRun, frame: int) -> str:
    return matrix_latex(run.lesson().frames[frame])
