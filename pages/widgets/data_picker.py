"""The sidebar's choice of data: an example, a generated problem, or the visitor's own."""

from dataclasses import replace

import streamlit as st

from core.course.examples import EXAMPLES, FIRST_EXAMPLE, find_example
from core.course.source import Source
from core.language import _
from core.methods.rules import parse
from core.settings.records import NAMES, SETTINGS
from pages.widgets import address
from pages.widgets.choice import show_choice
from pages.widgets.exercise_form import variant_source
from pages.widgets.own_data.upload import own_source
from pages.widgets.settings_form import give
from pages.widgets.switch import show_switch
from pages.widgets.text import literal
from pages.widgets.way_back import left_problem, written

KEPT = {*address.NAMING_DATA, *NAMES, "title"} - {"data", "table"}


def choose_source(with_tries: bool = True) -> Source | None:
    """None while the visitor's own data are still to come."""
    name = address.data_name()
    is_own = name == "own"
    sides = {"example": _("Example"), "own": _("Your data")}
    show_switch(_("Data"), "origin", sides, "own" if is_own else "example", _switch)
    if is_own:
        source = own_source()
    else:
        source = _variant() if "variant" in address.read() else _example(name, with_tries)
    title = address.read().get("title", "").strip()
    return replace(source, title=title) if source and title else source


def _switch(origin: str) -> None:
    """Each side comes back with the settings that it was left with."""
    blank = {"data": "own"} if origin == "own" else {"example": FIRST_EXAMPLE}
    left = st.session_state.setdefault("left", {})
    left["example" if "data" in blank else "own"] = address.read()
    kept = {name: value for name, value in left.get(origin, {}).items() if name in KEPT}
    address.start_over(**blank | kept)


def _example_menu(identity: str | None, placeholder: str | None = None) -> None:
    titles = {name: _(example.title) for name, example in EXAMPLES.items()}
    show_choice(
        st.sidebar.selectbox,
        _("Example"),
        "example",
        titles,
        identity,
        lambda new: address.start_over(example=new or FIRST_EXAMPLE),
        placeholder=placeholder,
        filter_mode="contains",
    )


def _variant() -> Source:
    """Other settings would draw other numbers, so the address keeps those that the problem was set with."""
    if not left_problem():
        st.query_params["practice"] = written(address.read())
    source = variant_source(left_problem())
    _example_menu(None, source.title)
    return source


def _example(identity: str, with_tries: bool) -> Source:
    _example_menu(identity)
    example = find_example(identity)
    source = Source(example.dataset, example=example)
    st.sidebar.caption(literal(f"{_(example.teaches)} {_(example.source)}"))
    for label, changes in example.tries if with_tries else ():
        wanted = {name: SETTINGS[name].unparse(value) for name, value in parse(changes).items()}
        if not wanted.items() <= address.read().items():
            st.sidebar.button(_(label), on_click=give, args=(source, wanted), width="stretch")
    return source
