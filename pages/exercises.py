"""The Exercises page: generated variants or a teacher's own problem, as a sheet, a key and quiz files."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

import streamlit as st

from core.algorithms.dataset import Dataset
from core.course.examples import FIRST_EXAMPLE
from core.course.exercises import ExerciseSet, count_in, secret_seed
from core.course.homework.assignment import (
    LONGEST_TASK,
    LONGEST_TITLE,
    MOST_WORKED,
    Assignment,
    SheetOptions,
    own_problem,
    own_solution,
)
from core.course.practice.given_data import data_table
from core.frames import markup
from core.language import N_, InputError, _, paragraph, separator
from core.methods.solution import Solution
from pages.jobs.files import assignment_file, generated_set
from pages.widgets import address
from pages.widgets.data_picker import choose_source
from pages.widgets.exercise_form import show_recipe, tables
from pages.widgets.exporting import offer_file
from pages.widgets.settings_form import show_settings
from pages.widgets.switch import show_switch
from pages.widgets.text import literal
from pages.widgets.way_back import SHEET_OPTIONS, left_for_exercises

TITLE = N_("Exercises, for teachers")
MOST_LISTED = 100  # variants on the page
WORKED_PAGES = 4  # about so many for each problem, in a key with every calculation
PATH = "/exercises"


def show() -> None:
    is_own = not {"example", "data", "table"}.isdisjoint(address.read())
    sides = {False: _("Variants"), True: _("One problem")}
    show_switch(_("Exercises"), "one-problem", sides, is_own, _switch)
    if is_own:
        _one_problem()
    else:
        _variants()


def _switch(wants_own: bool) -> None:
    """Each side comes back as it was left. At first, the problem is the one from the last page."""
    here = address.read()
    kept = {name: value for name, value in here.items() if name in (*SHEET_OPTIONS, "back")}
    sides = st.session_state.setdefault("exercise-sides", {})
    sides[not wants_own] = {name: value for name, value in here.items() if name not in SHEET_OPTIONS}
    first = {}
    if wants_own:
        left = left_for_exercises()
        has_data = "data" in left or "example" in left
        first = {name: value for name, value in left.items() if name != "practice"} if has_data else {}
        first = first or {"example": FIRST_EXAMPLE}
    address.start_over(**sides.get(wants_own, first) | kept)


def _variants() -> None:
    recipe = show_recipe("count", "set")
    count = count_in(address.read(), "count")
    st.subheader(_("Exercises, set {seed}", seed=recipe.seed), anchor=False)
    st.write(
        _(
            "Each student gets different numbers. The download has a problem sheet, a key with one row for "
            "each variant, and questions that Moodle or Canvas can mark. The same seed and settings give the "
            "same variants."
        )
    )
    datasets = tables(recipe, min(count, MOST_LISTED))
    options = _sheet_options(own_solution(datasets[0], recipe.settings), count)
    with st.container():
        pages = WORKED_PAGES * count if options.worked_key else count
        _download(partial(generated_set, recipe, count, options), f"exercises-{recipe.seed}.zip", pages)
    _list_variants(recipe, datasets, count)


def _list_variants(recipe: ExerciseSet, datasets: list[Dataset], count: int) -> None:
    heads = datasets[0].variables or (_("Distances below the diagonal, row by row"),)
    rows = [[_("Open in Practice"), *heads]]
    for number, dataset in enumerate(datasets, 1):
        if dataset.kind == "data":
            numbers = [_whole(column) for column in dataset.values.T.tolist()]
        else:
            numbers = [" / ".join(_whole(row[:at]) for at, row in enumerate(dataset.values.tolist()) if at)]
        rows.append(
            [f"[{literal(_('Variant {number}', number=number))}]({recipe.link(number, '.')})", *numbers]
        )
    _markdown_table(rows)
    if count > MOST_LISTED:
        st.caption(
            _("These are the first {shown}. The download has all {count}.", shown=MOST_LISTED, count=count)
        )


def _whole(values: list[float]) -> str:
    return separator().join(f"{value:.0f}" for value in values)


def _markdown_table(rows: list[list[str]]) -> None:
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    st.markdown("\n".join([head, "|---" * len(rows[0]) + "|", *body]))


def _one_problem() -> None:
    source = choose_source(with_tries=False)
    if source is None:
        return
    settings = show_settings(source)
    st.subheader(_("One problem"), anchor=False)
    try:
        solution = own_solution(source.dataset, settings)
    except InputError as refusal:
        st.info(literal(str(refusal)))
        return
    st.write(
        _(
            "Every student gets these data. The download has a worksheet to fill in, its worked key, and a "
            "question that Moodle or Canvas can mark."
        )
    )
    options = _sheet_options(solution)
    with st.container():
        _download(partial(own_problem, source.dataset, settings, options), "worksheet.zip", WORKED_PAGES)
    table = data_table(source.dataset)
    rows = [
        [head, *(cell.text for cell in cells)] for head, cells in zip(table.rows, table.cells, strict=True)
    ]
    st.caption(literal(solution.heading()))
    _markdown_table([[literal(markup.plain(text)) for text in row] for row in [["", *table.columns], *rows]])


def _sheet_options(solution: Solution, count: int | None = None) -> SheetOptions:
    """`count` is None for one problem, which always has a worksheet and a worked key."""
    left, right = st.columns(2)
    title = left.text_input(
        _("Title"), key=_key("heading"), placeholder=_("Exercises"), max_chars=LONGEST_TITLE
    )
    usual_task = markup.plain(paragraph(solution.task()))
    task = left.text_area(_("Task"), key=_key("task"), placeholder=usual_task, max_chars=LONGEST_TASK)
    for_marks = right.checkbox(
        _("For marks: no seed and no link on the sheet"),
        key=_key("marks", is_flag=True),
        help=_("The seed and the links lead to Practice, which can show every answer."),
        on_change=_hide_seed,
        args=(count is not None,),
    )
    worksheet = worked_key = False
    if count is not None:
        worksheet = right.checkbox(_("A worksheet for each variant"), key=_key("worksheet", is_flag=True))
        worked_key = right.checkbox(
            _("Every calculation in the key (up to {most} variants)", most=MOST_WORKED),
            key=_key("worked", is_flag=True),
        )
    base = "" if for_marks else _base(right)
    _keep_in_address()
    return SheetOptions(title.strip(), task.strip(), base, for_marks, worksheet, worked_key)


def _key(name: str, is_flag: bool = False) -> str:
    """A field starts from the address, and then outlasts a change of data, which clears the address."""
    key = f"sheet-{name}"
    if key not in st.session_state:
        text = address.read().get(name, "")
        st.session_state[key] = text == "yes" if is_flag else text[:LONGEST_TASK]
    return key


def _keep_in_address() -> None:
    for name in SHEET_OPTIONS:
        value = st.session_state.get(f"sheet-{name}")
        text = "yes" if value is True else value
        if not text:
            st.query_params.pop(name, None)
        elif text != st.query_params.get(name):
            st.query_params[name] = text


def _hide_seed(is_generated: bool) -> None:
    if is_generated and st.session_state["sheet-marks"] and "set" not in address.read():
        address.change(set=secret_seed())


def _base(place: st.delta_generator.DeltaGenerator) -> str:
    own = (st.context.url or "").rstrip("/").removesuffix(PATH)
    base = place.text_input(_("The app's address, for the sheet's links"), own, key="base").strip()
    if base == own and urlsplit(own).hostname in ("localhost", "127.0.0.1", "::1"):
        place.caption(
            _("Only this computer can open that address. Give the class's address, or clear the field.")
        )
    return base


def _download(make: Callable[[], Assignment], name: str, pages: int) -> None:
    """Two buttons, because one that makes its own file loses a click that comes straight after typing."""
    work = partial(assignment_file, make)
    offer_file(work, name, "application/zip", pages=pages, label=_("Download the set"))
