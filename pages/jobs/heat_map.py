"""The heat map of a run, for the page and for a file."""

from collections.abc import Iterator
from functools import partial
from html import escape
from typing import Any

from core.course.heat_map import heat_map_of
from core.exports.figures import Figures, first_slide
from core.exports.layout.drawing import centred_in
from core.exports.layout.heat_map_plot import HeatMapPlot
from core.exports.layout.slide_page import Slide, SlidePage
from core.exports.svg_widths import widest_that_fits
from core.frames import markup
from core.language import _, paragraph
from core.methods.solution import Solution
from pages.jobs.runs import ChosenRun

WIDTHS = (340, 660, 1040)  # in pixels, from a phone to a laptop


def heat_map_picture(solution: Solution[Any], z_scores: bool) -> tuple[str, str]:
    """What there is to say of it, and the picture as HTML."""
    heat_map = heat_map_of(solution, z_scores)
    plots = {round(plot.width): plot for plot in (HeatMapPlot(heat_map, width) for width in WIDTHS)}
    picture = widest_that_fits([plot.drawing() for plot in plots.values()])
    label, style = escape(_("Heat map")), f"margin: 0 0 1rem; max-width: {max(plots)}px"
    figure = f'<figure class="results-heat-map" aria-label="{label}" style="{style}">{picture}</figure>'
    return paragraph(heat_map.notes), figure


def heat_map_figures(run: ChosenRun, z_scores: bool) -> Figures:
    solution = run.solution()
    heat_map, title = heat_map_of(solution, z_scores), f"{run.source.shown_title} · {solution.heading()}"

    def slides(page: SlidePage) -> Iterator[Slide]:
        body = page.body
        items = centred_in(body, HeatMapPlot(heat_map, body.width, body.height).drawing())
        sentence = markup.word(paragraph(heat_map.notes))
        yield Slide(_("Heat map"), sentence, markup.word(title), plots={_("Heat map"): items})

    natural = HeatMapPlot(heat_map, SlidePage().body.width).height
    return Figures(title, slides, partial(first_slide, slides, natural))
