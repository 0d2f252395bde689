"""The Exercises page: variants of one problem, with a sheet to print and a worked key."""

import streamlit as st

from language import N_, _, separator, speaking
from lesson.exercises import Recipe, count_in, variants
from ui import address
from ui.practice.recipe_form import show_recipe, tables
from ui.text import literal

TITLE = N_("Exercises")


def show() -> None:
    from exports.exercise_set import check_base

    recipe = show_recipe("count", "set")
    count = count_in(address.read(), "count")
    st.subheader(_("Exercises, set {seed}", seed=recipe.seed), anchor=False)
    st.write(
        _(
            "Each student gets different numbers. The download has every variant as a CSV file, one problem "
            "sheet, and a separate worked answer key. The same seed and settings give the same variants."
        )
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        label = _("The app's address, for the links on the sheet (optional)")
        base = st.text_input(label, key="exercise-base", placeholder="https://example.org", width=420).strip()
        place = st.container(width="content")
    check_base(base)
    with st.spinner(_("Drawing the variants…")):
        datasets = tables(recipe, count)
    place.download_button(
        _("Download the set"),
        lambda: _archive(recipe, count, base),
        f"exercises-{recipe.seed}.zip",
        "application/zip",
        on_click="ignore",
        type="primary",
    )
    lines = [
        f"| {_('Open in Practice')} | {' | '.join(datasets[0].variables)} |",
        "|---" * (recipe.variables + 1) + "|",
    ]
    for number, dataset in enumerate(datasets, 1):
        columns = (separator().join(f"{value:.0f}" for value in column) for column in dataset.values.T)
        link = f"[{literal(_('Variant {number}', number=number))}]({recipe.link(number)})"
        lines.append(f"| {link} | {' | '.join(columns)} |")
    st.markdown("\n".join(lines))


def _archive(recipe: Recipe, count: int, base: str) -> bytes:
    from exports.exercise_set import exercise_files, zipped

    with speaking(recipe.settings.lang):
        return zipped(exercise_files(recipe, variants(recipe, count), base))
