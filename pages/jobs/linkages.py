"""Each linkage's tree under side A's other settings. `given` are those settings, as in the address."""

from collections.abc import Mapping
from functools import partial
from html import escape
from typing import Any, NamedTuple

from core.algorithms.linkages import LINKAGES
from core.course.comparison.sides import inherit
from core.exports.figures import Figures, Tile, tiled
from core.exports.layout.slide_page import Slide
from core.exports.layout.thumbnail import MOST_LABELLED, thumbnail, tree_in
from core.exports.svg_widths import widest_that_fits
from core.frames import markup
from core.language import InputError, _
from core.language.numbers import Digits
from core.methods.hierarchy.shared_clusters import shared_clusters
from core.methods.solution import Solution
from core.settings.records import term
from pages.jobs.runs import ChosenRun

WIDTHS = (210, 330, 500)  # of a tree, in pixels
UNLABELLED_WIDTHS = (260,)  # bare links can stretch to any


class LinkageTile(NamedTuple):
    html: str  # the tree, or why the linkage cannot run
    scores: str = ""
    has_tree: bool = False


def linkage_tile(a: ChosenRun, given: Mapping[str, str], method: str) -> LinkageTile:
    side_a = a.solution()  # a fault here is the whole page's
    try:
        solution = _solution_for(a, given, method)
    except InputError as error:
        return LinkageTile(f"<p>{escape(str(error))}</p>")
    widths = WIDTHS if len(solution.items.labels) <= MOST_LABELLED else UNLABELLED_WIDTHS
    picture = widest_that_fits([thumbnail(solution, width) for width in widths])
    return LinkageTile(picture, _scores(solution, side_a), has_tree=True)


def overview_figures(a: ChosenRun, given: Mapping[str, str]) -> Figures:
    tiles, side_a = [], a.solution()
    for method in LINKAGES:
        try:
            solution = _solution_for(a, given, method)
        except InputError as error:
            tiles.append(Tile(term("method", method), str(error), lambda _box: []))
        else:
            tiles.append(Tile(term("method", method), _scores(solution, side_a), partial(tree_in, solution)))
    settings = _("Side A: {settings}", settings=side_a.heading())
    footer = " · ".join([a.source.shown_title, settings, _("r is the cophenetic correlation")])
    return tiled(Slide(_("All linkages"), "", markup.word(footer)), tiles, columns=3, row_height=240)


def _solution_for(a: ChosenRun, given: Mapping[str, str], method: str) -> Solution[Any]:
    source = a.source
    settings = source.settings(inherit(given, {"method": method}, source.dataset, source.presets))
    if settings.metric != a.settings.metric:
        raise InputError(_("This linkage works with cluster centroids, so it needs Euclidean distances."))
    return ChosenRun(source, settings).solution()


def _scores(solution: Solution[Any], side_a: Solution[Any]) -> str:
    fit = solution.cophenetic_correlation()
    scores = [] if fit is None else [f"r = {Digits(2)(fit).text}"]
    if solution.tree and side_a.tree and shared_clusters(solution.tree, side_a.tree) == side_a.tree.count - 2:
        scores.insert(0, _("same clusters as A"))
    return " · ".join(scores)
