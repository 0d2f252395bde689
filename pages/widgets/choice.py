"""A menu or a row of buttons whose value lives in the address."""

from collections.abc import Callable, Mapping
from typing import Any
from zlib import crc32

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
    # The browser keeps a choice as its words, and a click that crosses with an answer sends every widget's
    # old value. So other words get another widget, and only the newest one is heard.
    worded_key = f"{key}-{crc32(repr(list(labels.values())).encode())}"
    newest = st.session_state.setdefault("choice-keys", {})
    newest[key] = worded_key

    def changed() -> None:
        if newest[key] == worded_key:
            on_change(st.session_state[worded_key])

    st.session_state[worded_key] = on_show if on_show in labels else None
    widget(
        label,
        labels,
        format_func=labels.__getitem__,
        key=worded_key,
        on_change=changed,
        **{"label_visibility": "collapsed", **look},
    )
