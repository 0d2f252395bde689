"""A menu or a row of buttons whose value lives in the address."""

from collections.abc import Callable, Mapping
from secrets import token_hex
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
    value = on_show if on_show in labels else None
    own_key = key_showing(key, value, tuple(labels.values()))

    def changed() -> None:
        if is_current(own_key):
            on_change(st.session_state[own_key])

    st.session_state[own_key] = value
    widget(
        label,
        labels,
        format_func=labels.__getitem__,
        key=own_key,
        on_change=changed,
        **{"label_visibility": "collapsed", **look},
    )


def key_showing(name: str, value: Any, wording: object) -> str:
    """The key of a widget that has this value. A value that came from elsewhere gets a new widget.

    A click that crosses with an answer brings every widget's old value, which would pass for a new choice.
    So would a menu's words in the language before, since the browser keeps a choice as its words.
    """
    key, last_wording = _widgets().get(name, ("", None))
    if wording != last_wording or st.session_state.get(key, ...) != value:
        key = f"{token_hex(4)}-{name}"
        _widgets()[name] = key, wording
    return key


def is_current(key: str) -> bool:
    """Streamlit also calls back for a widget that has been replaced."""
    return any(key == current for current, _wording in _widgets().values())


def _widgets() -> dict[str, tuple[str, object]]:
    return st.session_state.setdefault("widget-keys", {})
