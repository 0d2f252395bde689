"""The browser player as a Streamlit component."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from core.player.assets import style
from pages.first_visit import script_url
from pages.widgets import address

LOADER = Path(__file__).with_name("loader.js").read_text(encoding="utf-8")


def browser_module(name: str) -> Callable[..., Any]:
    """A component drawn by the `mount` function of a module in core/player/web."""
    loader = LOADER.replace("$script", script_url()).replace("$module", name)
    # Plotly does not work inside a shadow DOM.
    return st.components.v2.component(f"dendrostep_{name}", js=loader, isolate_styles=False)


def use_style(name: str) -> None:
    """A stylesheet in core/player/web. Inline, because Firefox ignores an @import that Streamlit inserts."""
    st.html(f"<style>{style(name)}</style>")


def show_player(
    packed: str,
    methods: Sequence[Mapping[str, Any]] = (),
    on_event: Callable[[dict[str, Any]], None] | None = None,
    awaited: str | None = None,
) -> None:
    """A page's main player. It writes its frame, and a chosen cut, tie or method, into the address.

    An event is {"offer": change}, {"clicks": on the plot} or {"export": what is on the screen}.
    If `packed` is only an opening, `awaited` names the whole lesson, which whole-lesson.js brings.
    """

    def relay() -> None:
        event = st.session_state.player.event
        if on_event and isinstance(event, dict):
            on_event(event)

    use_style("header")
    data = {
        "packed": packed,
        "address": urlencode(address.read()),
        "naming": address.NAMING_DATA,
        "methods": methods,
        "awaited": awaited,
    }
    browser_module("embed")(key="player", data=data, on_event_change=relay)


def show_inset(packed: str, frame: int, key: str) -> None:
    """A player that illustrates a text: it opens at `frame` and leaves the address alone."""
    use_style("header")
    browser_module("inset")(key=key, data={"packed": packed, "frame": frame})
