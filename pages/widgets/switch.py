"""A switch at the top of the sidebar, between two sides of a page."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

Side = TypeVar("Side")


def show_switch(
    label: str, key: str, sides: Mapping[Side, str], on_show: Side, on_change: Callable[[], None]
) -> None:
    """The address decides which side is on show. `on_change` finds the clicked one in the state, at `key`."""
    st.session_state[key] = on_show
    st.sidebar.segmented_control(
        label,
        sides,
        format_func=sides.__getitem__,
        key=key,
        on_change=on_change,
        label_visibility="collapsed",
        width="stretch",
        required=True,
    )
