"""Two trees face to face, for the page and for a file."""

from collections.abc import Iterator
from functools import partial

from core.course.comparison.trees import crossings
from core.exports.figures import Figures, first_slide
from core.exports.layout.drawing import moved
from core.exports.layout.slide_page import Slide, SlidePage
from core.exports.layout.tanglegram import Tanglegram
from core.exports.svg_widths import widest_that_fits
from core.frames import markup
from core.language import _, paragraph
from core.methods.hierarchy.shared_clusters import shared_in_words
from pages.jobs.pair import solution_of_b
from pages.jobs.runs import ChosenRun

WIDTHS = (360, 660, 1040, 1560)  # in pixels, from a phone to a large screen
UNLABELLED_WIDTHS = WIDTHS[:2]  # only labels gain from more room


def tanglegram_picture(a: ChosenRun, b: ChosenRun) -> tuple[list[str], str] | None:
    """What there is to say of it, and the picture as HTML. None unless both sides have a tree."""
    first, second = a.solution(), solution_of_b(b)
    if not (first.tree and second.tree):
        return None
    tanglegram = Tanglegram(first, second)
    widths = WIDTHS if tanglegram.labels else UNLABELLED_WIDTHS
    return _in_words(tanglegram), widest_that_fits([tanglegram.drawing(width) for width in widths])


def tanglegram_figures(a: ChosenRun, b: ChosenRun) -> Figures:
    tanglegram, title = Tanglegram(a.solution(), b.solution()), a.source.shown_title
    footer = f"{title} · {_('Dashed branches form clusters that the other tree does not have.')}"

    def slides(page: SlidePage) -> Iterator[Slide]:
        body = page.body
        items = moved(tanglegram.drawing(body.width, body.height).items, body.left, body.top)
        sentence = paragraph(_in_words(tanglegram))
        yield Slide(_("Tanglegram"), sentence, markup.word(footer), plots={_("Tanglegram"): items})

    natural = tanglegram.drawing(SlidePage().body.width).height
    return Figures(title, slides, partial(first_slide, slides, natural))


def _in_words(tanglegram: Tanglegram) -> list[str]:
    first, second = tanglegram.left.tree, tanglegram.right.tree
    crossed = _("Crossings left after rotating branches: {count}.", count=crossings(first, second))
    return [shared_in_words(first, second), crossed]
