"""What the results tabs show of a solution."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from core.algorithms.dataset import Dataset, Ints
from core.course.judging import judges
from core.course.judging.agreement import against_classes
from core.course.judging.assessment import Assessment, cluster_column, no_lines
from core.course.score_sentences import agreement_verdict
from core.frames import markup
from core.frames.clusters import assignment_of
from core.frames.columns import MOST_COLUMNS, Column, Listing, page_listing
from core.language import _, listing, paragraph
from core.language.numbers import Digits, digits_for_data
from core.methods.check_code.code import CheckCode
from core.methods.scores import Scores
from core.methods.solution import MatrixSteps, Solution

MOST_MEMBERS = 30
ROWS_A_PAGE = 50  # the browser lays this table out before it gets to the player


def schedule_page(solution: Solution[Any], first: int) -> Listing:
    page = solution.schedule(range(solution.schedule_length)[first : first + ROWS_A_PAGE])
    return page._replace(notes=[*page.notes, *solution.closing_notes()])


def cluster_tables(solution: Solution[Any]) -> list[Listing | str]:
    """Tables, with paragraphs between them."""
    items, shown = solution.items, solution.shown_clusters()
    members = [np.sort(cluster.members) for cluster in shown]
    places = assignment_of(shown, len(items.labels))
    noise = np.flatnonzero(places < 0)
    heads = cluster_column(_("Cluster"), solution, shown, last=_("noise") if len(noise) else "")
    if len(noise):
        members.append(noise)
    sizes = np.array(list(map(len, members)))
    lists = [listing((items.labels[member] for member in some), MOST_MEMBERS) for some in members]
    parts: list[Listing | str] = [
        paragraph(solution.about_clusters()),
        Listing(_("Membership"), [heads, Column(_("Size"), sizes), Column(_("Members"), lists)]),
    ]
    if items.has_points and items.settings.cluster == "objects":
        parts.append(_means(items.dataset, members, heads, items.settings.decimals))
    if items.classes:
        table, counts = against_classes(solution)
        parts += [table, paragraph(agreement_verdict(counts))]
    if sizes.max() > MOST_MEMBERS:
        assert heads.colours
        rows = places.tolist()  # for noise −1, which is the last row
        column = Column(
            heads.title,
            [str(heads.values[row]) for row in rows],
            colours=[heads.colours[row] for row in rows],
        )
        parts.append(Listing(_("Each member's cluster"), [Column(_("Member"), items.labels), column]))
    return parts


def _means(dataset: Dataset, members: Sequence[Ints], heads: Column, decimals: int | None) -> Listing:
    def column(name: str, values: np.ndarray) -> Column:
        means = np.array([*(values[some].mean() for some in members), values.mean()])
        digits = (
            replace(digits_for_data(values).finer(-1), trim=False) if decimals is None else Digits(decimals)
        )
        return Column(name, means, digits)

    rows = Column(heads.title, [*map(str, heads.values), _("All")], colours=[*(heads.colours or ()), None])
    table = page_listing(
        _("Means, in the original units"), rows, map(column, dataset.variables, dataset.values.T)
    )
    reading = _("A mean far from the last row's shows what is special about that cluster.")
    return table._replace(notes=[*table.notes, reading])


def scores_with_digits(solution: Solution[Any]) -> tuple[Scores, Digits]:
    return solution.scores(), solution.precision.digits


def suggested_cut_note(solution: Solution[Any]) -> str:
    """Where the clusters come from, if the tree is not cut."""
    return solution.about_clusters()[0] if solution.k is None else ""


def measure_titles(solution: Solution[Any]) -> dict[str, str]:
    """By a name that is the same in every language."""
    return {judge.__name__: title for title, judge in judges(solution).items()}


def assessed(solution: Solution[Any], title: str, index: int | None = None) -> Assessment:
    """Its lines begin with those of one object, by default the first that has any."""
    found = judges(solution)[title](solution)
    own = found.lines_of(found.objects[0] if index is None else index) if found.objects else []
    return replace(found, lines=[*own, *found.lines], lines_of=no_lines)


def whole_matrix_steps(solution: Solution[Any]) -> MatrixSteps:
    return solution.matrix_steps(most=MOST_COLUMNS - 1)


def whole_matrix(solution: Solution[Any], step: int) -> Listing:
    matrix, names = solution.matrix(step), solution.names
    matrix = replace(matrix, columns=matrix.columns[:MOST_COLUMNS])  # the rest would not be shown
    pairs = zip(matrix.columns, matrix.values().T, strict=True)
    columns = (Column(names.plain[one], values, solution.precision.digits) for one, values in pairs)
    return page_listing(markup.plain(matrix.caption), Column.of_names("", names, matrix.rows), columns)


def check_programs(solution: Solution[Any]) -> dict[str, CheckCode]:
    return {"Python": solution.python_code(), "R": solution.r_code()}
