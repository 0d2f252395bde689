"""The address is the app's state: widgets write to it, and every run reads it.

So a copied link, a reload and the browser's Back all do what they should. The player adds `frame` itself.
"""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import ParamSpec, TypeVar

import streamlit as st

from core.course.examples import FIRST_EXAMPLE
from core.language import LANGUAGES, InputError, _, speaking
from core.settings.records import NAMES

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
# `practice` holds the address of the problem that the visitor left on the Practice page.
NAMING_DATA = (
    "example",
    "data",
    "table",
    "set",
    "variant",
    "objects",
    "variables",
    "calls",
    "kind",
    "practice",
)


def read() -> dict[str, str]:
    return without_frame(st.query_params.to_dict())


def without_frame(parameters: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in parameters.items() if name != "frame"}


def changes_between(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str | None]:
    """None takes a parameter out."""
    return {name: after.get(name) for name in {**before, **after} if after.get(name) != before.get(name)}


def with_changes(parameters: Mapping[str, str], changes: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value for name, value in {**parameters, **changes}.items() if value is not None}


def write(parameters: Mapping[str, str]) -> None:
    st.query_params.from_dict(dict(parameters))


def change(**changes: str | None) -> None:
    """None takes a parameter out."""
    write(with_changes(read(), changes))


def start_over(**parameters: str) -> None:
    """Keep only the language and the view."""
    write(parameters | {name: value for name, value in read().items() if name in ("lang", "view")})


def data_name() -> str:
    """Which data are on show: "own", "variant", or an example's id."""
    if "data" in st.query_params or "table" in st.query_params:
        return "own"
    return "variant" if "variant" in st.query_params else st.query_params.get("example", FIRST_EXAMPLE)


def language() -> str:
    """The link's choice, or else the browser's."""
    browser = (st.context.locale or "").partition("-")[0].lower()
    return next(
        (lang for lang in (st.query_params.get("lang", "").strip().lower(), browser) if lang in LANGUAGES),
        "en",
    )


def given_settings() -> dict[str, str]:
    return {name: value for name, value in read().items() if name in NAMES}


def check_frame() -> None:
    frame = st.query_params.get("frame", "0")
    if not (frame.isascii() and frame.isdigit()):
        raise InputError(_("“{value}” is not a frame. Give a whole number, 0 or more.", value=frame[:60]))


def translated(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For callbacks, fragments and dialogs, which Streamlit runs outside the page's language."""

    @wraps(function)
    def in_language(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        with speaking(language()):
            return function(*arguments, **named)

    return in_language
