"""The controls that correct a reading: each column's role, the import options, and the first rows as read."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from core.language import _, ngettext
from core.reading.names import quoted
from core.reading.options import NO_COLUMN, ReadOptions
from core.reading.result import Preview
from pages.widgets.choice import show_choice
from pages.widgets.own_data.state import Upload, desk
from pages.widgets.player import browser_module

MOST_COLUMNS_SHOWN = 40
MOST_ROLES_SHOWN = 1_100
ROLES_AT_EACH_END = 30
# After a change of one of these, the columns are other columns.
RESHAPING = ("transpose", "header", "kind", "separator", "encoding")
ENCODINGS = ("UTF-8", "UTF-16", "Windows-1250", "Windows-1251", "Windows-1252", "KOI8-U", "GB18030", "Big5")
ROLE_SIGNS = {"variable": "#", "label": "Aa", "class": "◑", "ignored": "✕"}


def correct(upload: Upload, option: str, value: Any) -> None:
    """Read the same content again. The data on show stay until that succeeds."""
    options = upload.options
    if option == "sheet":
        options = ReadOptions()
    elif option in RESHAPING:
        options = replace(options, label=None, class_column=None, columns=None)
    desk().pending = Upload(upload.name, upload.content, replace(options, **{option: value}))


def leave_out(upload: Upload, name: str) -> None:
    """Read the same content again without one variable."""
    _give_roles(upload, [(name, "ignored")])


def _roles(preview: Preview) -> dict[str, str]:
    roles = dict.fromkeys(preview.left_out, "ignored") | dict.fromkeys(preview.variables, "variable")
    roles |= {preview.class_column or NO_COLUMN: "class", preview.label or NO_COLUMN: "label"}
    return {name: roles[name] for name in preview.columns if name in roles}


def _shown_roles(preview: Preview) -> dict[str, str]:
    """Of a very wide table, the columns at each end, with the label and the class wherever they are."""
    roles = _roles(preview)
    if len(roles) <= MOST_ROLES_SHOWN:
        return roles
    names = list(roles)
    shown = {*names[:ROLES_AT_EACH_END], *names[-ROLES_AT_EACH_END:], preview.label, preview.class_column}
    return {name: role for name, role in roles.items() if name in shown}


def _give_roles(upload: Upload, changes: Iterable[tuple[str, str]]) -> None:
    """Every role is then set, so that no other column changes and none is asked about."""
    roles = _roles(upload.preview)
    for name, role in changes:
        if name not in roles:
            continue
        if role in ("label", "class"):
            roles = {other: "ignored" if old == role else old for other, old in roles.items()}
        roles[name] = role
    holders = {role: name for name, role in roles.items()}
    options = replace(
        upload.options,
        # The columns go by name, and in another language the names could be decoded differently.
        encoding=upload.preview.encoding or upload.options.encoding,
        label=holders.get("label", NO_COLUMN),
        class_column=holders.get("class", NO_COLUMN),
        columns=tuple(name for name, role in roles.items() if role == "variable"),
    )
    desk().pending = Upload(upload.name, upload.content, options)


def show_roles(upload: Upload) -> None:
    roles = _shown_roles(upload.preview)
    if not roles:
        return
    words = {"variable": _("variable"), "label": _("label"), "class": _("class"), "ignored": _("ignored")}
    data = {
        "title": _("Roles of the columns"),
        "roles": [{"role": role, "sign": ROLE_SIGNS[role], "word": word} for role, word in words.items()],
        "columns": [{"name": name, "role": role} for name, role in roles.items()],
    }

    def clicked() -> None:
        _give_roles(upload, st.session_state["roles"].clicks or ())

    # In a list, or Streamlit would import pandas to see whether the inner dicts are data frames.
    browser_module("column-roles")(key="roles", data=[data], on_clicks_change=clicked)


def _transpose_box(upload: Upload) -> None:
    key = "reading-transpose"
    st.session_state[key] = upload.options.transpose
    st.checkbox(
        _("Objects are in columns"),
        key=key,
        on_change=lambda: correct(upload, "transpose", st.session_state[key]),
    )


def _menu(upload: Upload, option: str, label: str, choices: Mapping[str, str], found: str = "") -> None:
    """`found` is what the reader worked out, which is on show until the user chooses."""
    chosen = getattr(upload.options, option)
    shown = next((value for value in (chosen, found) if value in choices), None)
    look = {"placeholder": _("Automatic"), "label_visibility": "visible", "width": 152}
    on_change = partial(correct, upload, option)
    show_choice(st.selectbox, label, f"reading-{option}", choices, shown, on_change, **look)


def show_options(upload: Upload) -> None:
    options, preview = upload.options, upload.preview
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if len(preview.sheets) > 1:
            _menu(upload, "sheet", _("Sheet"), {name: name for name in preview.sheets}, preview.sheet or "")
        _text_options(upload)
        marks = {"point": _("Point: 1.5"), "comma": _("Comma: 1,5")}
        _menu(upload, "decimal", _("Decimal mark"), marks, preview.decimal)
        headers = {"yes": _("Column names"), "no": _("Data")}
        _menu(upload, "header", _("The first row holds"), headers, preview.header)
        kinds = {"data": _("Measurements"), "distances": _("Distances"), "similarities": _("Similarities")}
        _menu(upload, "kind", _("The table holds"), kinds, preview.kind or "")
        if options.totals != "auto":
            _menu(upload, "totals", _("Totals"), {"skip": _("Skip them"), "keep": _("They are objects")})
        if options.missing != "ask":
            ways = {
                "drop-rows": _("Drop those objects"),
                "drop-columns": _("Drop those variables"),
                "mean": _("Fill in each variable's mean"),
            }
            _menu(upload, "missing", _("Missing values"), ways)
        if preview.kind in (None, "data"):
            _transpose_box(upload)
        if options != ReadOptions():
            st.button(_("Undo my choices"), on_click=correct, args=(upload, "sheet", None))
    if preview.rows:
        st.html(_table(preview))


def _text_options(upload: Upload) -> None:
    preview = upload.preview
    if preview.encoding:
        names = {name.lower(): name for name in (preview.encoding.upper(), *ENCODINGS)}
        _menu(upload, "encoding", _("Encoding"), names, preview.encoding.lower())
    if preview.separator:
        separators = {
            "comma": _("Comma"),
            "semicolon": _("Semicolon"),
            "tab": _("Tab"),
            "space": _("Spaces"),
            "bar": _("Vertical bar"),
            "none": _("One column"),
        }
        _menu(upload, "separator", _("Separator"), separators, preview.separator)


def _table(preview: Preview) -> str:
    """Plain HTML, since Streamlit's grid is slow to load."""
    names = preview.columns[:MOST_COLUMNS_SHOWN]
    looks = ['class="own-unused"' if name in preview.left_out else "" for name in names]
    head = "".join(f"<th>{escape(quoted(name))}</th>" for name in names)
    body = "".join(
        "<tr>"
        + "".join(f"<td {look}>{escape(quoted(cell))}</td>" for cell, look in zip(row, looks, strict=False))
        + "</tr>"
        for row in preview.rows
    )
    rest = []
    if (rows := preview.row_count - len(preview.rows)) > 0:
        rest.append(ngettext("{n} more row is not shown.", "{n} more rows are not shown.", rows))
    if columns := len(preview.columns) - len(names):
        rest.append(ngettext("{n} more column is not shown.", "{n} more columns are not shown.", columns))
    return (
        f'<div class="own-preview" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody>'
        f"</table></div><small>{escape(' '.join(rest))}</small>"
    )
