"""The sidebar's choice of a generated problem. Like every setting, it lives in the address."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from core.algorithms.dataset import Dataset
from core.course.exercises import (
    CALLS,
    COUNTS,
    KINDS,
    ExerciseSet,
    blank_table,
    count_in,
    recipe_in,
)
from core.course.source import Source
from core.language import N_, InputError, _
from pages.jobs.variants import first_variants
from pages.pool.lanes import LARGE_RUNS, VARIANTS
from pages.widgets import address
from pages.widgets.choice import show_choice
from pages.widgets.settings_form import give, show_settings
from pages.widgets.waiting import wait_for

ONE_CLASS = 100  # variants
LABELS = {
    "count": N_("Variants"),
    "set": N_("Seed of the set"),
    "objects": N_("Objects"),
    "variables": N_("Variables"),
}


def show_recipe(*names: str) -> ExerciseSet:
    """Draws the fields of `names`, then the size, the ties and the settings."""
    _menu("kind", _("Each problem gives"), KINDS)
    sizes = ("objects", "variables") if _kind() == "data" else ("objects",)
    for row in filter(None, (names, sizes)):
        for name, column in zip(row, st.sidebar.columns(len(row), gap="xsmall"), strict=True):
            key = f"recipe-{name}"
            st.session_state[key] = _shown(name)
            column.number_input(_(LABELS[name]), *COUNTS[name][1:], key=key, on_change=_changed, args=(name,))
    _menu("calls", _("Ties"), CALLS)
    show_settings(blank_source())
    return _recipe(address.read())


def _kind() -> str:
    return "distances" if address.read().get("kind") == "distances" else "data"


def _menu(name: str, label: str, choices: Mapping[str, str]) -> None:
    chosen = address.read().get(name, getattr(ExerciseSet, name))
    labels = {choice: _(text) for choice, text in choices.items()}
    show_choice(
        st.sidebar.selectbox,
        label,
        f"recipe-{name}",
        labels,
        chosen,
        partial(_set, name),
        label_visibility="visible",
        filter_mode=None,
    )


def _recipe(given: Mapping[str, str]) -> ExerciseSet:
    return recipe_in({**given, "pick": "none"})


def variant_source(given: Mapping[str, str]) -> Source:
    """The generated problem that an address names."""
    recipe, number = _recipe(given), count_in(given, "variant")
    return Source(tables(recipe, number)[-1], recipe.title(number))


def _shown(name: str) -> int:
    """The default in place of a wrong value, so that the form can mend an address that the page refuses."""
    try:
        return count_in(address.read(), name)
    except InputError:
        return COUNTS[name][0]


def blank_source() -> Source:
    return Source(blank_table(_shown("objects"), _shown("variables"), _kind()))


def _changed(name: str) -> None:
    _set(name, str(st.session_state[f"recipe-{name}"]))


def _set(name: str, value: str) -> None:
    address.change(**{name: value})
    give(blank_source(), {})  # weights or a partition may no longer fit


def tables(recipe: ExerciseSet, count: int) -> list[Dataset]:
    lane = VARIANTS if count <= ONE_CLASS else LARGE_RUNS
    return wait_for(partial(first_variants, recipe, count), lane, _("Making the variants…"), count)
