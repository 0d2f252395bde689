"""A menu or a row of buttons whose value lives in the address."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st


def show_choice(
    widget: Callable[..., Any],
    label: str,
    key: str,
    labels: Mapping[Any, str],
    on_show: Any,
    on_change: Callable[[Any], None],
    **look: Any,
) -> None:
    """`on_change` gets the new value. If `on_show` is none of the choices, nothing is chosen."""
    st.session_state[key] = on_show if on_show in labels else None
    widget(
        label,
        labels,
        format_func=labels.__getitem__,
        key=key,
        on_change=lambda: on_change(st.session_state[key]),
        **{"label_visibility": "collapsed", **look},
    )
