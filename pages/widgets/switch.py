"""A switch at the top of the sidebar, between two sides of a page."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

from pages.widgets.choice import show_choice

Side = TypeVar("Side")


def show_switch(
    label: str, key: str, sides: Mapping[Side, str], on_show: Side, on_change: Callable[[Side], None]
) -> None:
    """The address decides which side is on show. `on_change` gets the clicked one."""
    widget = st.sidebar.segmented_control
    show_choice(widget, label, key, sides, on_show, on_change, width="stretch", required=True)
