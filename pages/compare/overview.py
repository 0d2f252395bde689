"""All nine linkages' trees at once, each under side A's other settings."""

from collections.abc import Mapping
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from core.algorithms.linkages import LINKAGES
from core.course.comparison.sides import inherit
from core.language import _
from core.settings.records import NAMES, term
from pages.compare.form import write_overrides
from pages.jobs.linkages import linkage_tile
from pages.jobs.runs import ChosenRun
from pages.pool.lanes import lane_for_run
from pages.widgets import address
from pages.widgets.svg import show_svg
from pages.widgets.tables import hint
from pages.widgets.waiting import wait_for


def show_overview(a: ChosenRun, steps_page: Any) -> None:
    hint(
        _(
            "Each linkage with side A's other settings, on its own height scale. r is the cophenetic "
            "correlation: the nearer 1, the better the tree keeps the distances."
        )
    )
    with st.container(key="tiles", gap="xsmall"):
        for method in LINKAGES:
            with st.container(border=True, gap=None, height="stretch", key=f"tile-{method}"):
                _show_tile(a, method, steps_page)


def _show_tile(a: ChosenRun, method: str, steps_page: Any) -> None:
    given = inherit(address.given_settings(), {"method": method}, a.source.dataset, a.source.presets)
    work = partial(linkage_tile, a, address.given_settings(), method)
    tile = wait_for(work, lane_for_run(a.size), _("Clustering…"), a.size / 10)
    heading = f"<b>{escape(term('method', method))}</b><span>{escape(tile.scores)}</span>"
    show_svg(f'<figure class="cmp-tile"><figcaption>{heading}</figcaption>{tile.html}</figure>')
    if tile.has_tree:
        with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
            st.page_link(steps_page, label=_("Open in Steps"), query_params=_link(given))
            label, key = _("Compare with side A"), f"open-{method}"
            st.button(label, key, on_click=_compare_with, args=(method,), type="tertiary")


def _compare_with(method: str) -> None:
    write_overrides({"method": method}, view="steps")


def _link(given: Mapping[str, str]) -> dict[str, str]:
    current = address.read()
    others = {name: value for name, value in current.items() if name not in NAMES}
    return others | {name: value for name, value in given.items() if name in current or name == "method"}
