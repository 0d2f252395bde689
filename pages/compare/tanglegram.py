"""The two finished trees face to face, with a line from each object to itself."""

from functools import partial
from html import escape

import streamlit as st

from core.exports.layout.tanglegram import MOST_LABELLED
from core.language import _
from pages.jobs.runs import ChosenRun
from pages.jobs.tanglegram import tanglegram_picture
from pages.pool.lanes import lane_for_run
from pages.widgets.svg import show_svg
from pages.widgets.tables import hint, say
from pages.widgets.waiting import wait_for


def show_tanglegram(a: ChosenRun, b: ChosenRun) -> bool:
    """False if there is none to show."""
    size = max(a.size, b.size)
    made = wait_for(partial(tanglegram_picture, a, b), lane_for_run(size), _("Clustering…"), size)
    if made is None:
        st.info(_("A tanglegram needs two trees. Choose a hierarchical method on both sides."))
        return False
    sentences, picture = made
    say(sentences)
    hint(
        _(
            "A line joins each object to itself. Dashed orange branches form clusters that the other tree "
            "does not have: look at those, because different trees can still be drawn without crossings."
        )
    )
    show_svg(f'<figure class="cmp-tangle" aria-label="{escape(_("Tanglegram"))}">{picture}</figure>')
    if len(a.items.labels) > MOST_LABELLED:
        hint(_("Names are shown for at most {most} objects.", most=MOST_LABELLED))
    return True
