"""Taking in a visitor's table: an upload, pasted text or a link."""

import hashlib
import json
from pathlib import Path

import streamlit as st

from core.course.source import Source
from core.language import _, decimal_mark
from core.reading.limits import MOST_MEGABYTES
from core.reading.links import from_link
from core.reading.result import Reading
from pages.widgets import address
from pages.widgets.own_data.earlier import show_earlier
from pages.widgets.own_data.report import show_question, show_reading
from pages.widgets.own_data.state import OwnData, Upload, bring, desk, switch_to
from pages.widgets.player import browser_module

STYLE = (Path(__file__).parent / "style.css").read_text(encoding="utf-8")
SAMPLE = "      x    y\nA     5.5  10\nB     6.5  12\nC     5.5  13"


def own_source() -> Source | None:
    """Draws the ways to bring data, and what was understood. None while there are no data."""
    _uploader()
    # One container whatever it holds, so that the player below keeps its place.
    with st.container(key="own-data", gap="xsmall"):
        _read_pending()
        _take_linked()
        shown = desk().shown
        if pending := desk().pending:
            show_question(pending, has_data=shown is not None)
        if shown:
            show_reading(shown)
        if shown or desk().is_editing:
            with st.sidebar.expander(_("Paste a table"), key="paste-open", on_change="rerun"):
                _paste_box()
        else:
            _invite()
        show_earlier()
    return Source(shown.dataset, shown.title) if shown else None


def _uploader() -> None:
    texts = {
        "upload": _("Upload a table"),
        "formats": _(
            "CSV, text, Excel, ODS, SPSS, Stata, ARFF or FASTA, up to {limit} MB", limit=MOST_MEGABYTES
        ),
        "busy": _("Uploading…"),
        "large": _(
            "The file was not uploaded. The limit is {limit} MB; save a part of a larger file.",
            limit=MOST_MEGABYTES,
        ),
        "proxy": _(
            "The file was not uploaded: this site accepts only smaller files. Paste the table instead."
        ),
        "framed": _(
            "The file was not uploaded: the browser blocks uploads while the app is inside another site. "
            "Paste the table, or open the link from Share in a new tab."
        ),
        "cookies": _(
            "The file was not uploaded. Allow cookies for this site and reload, or paste the table."
        ),
        "lost": _("The file was not uploaded: the connection to the server failed. Try again."),
    }
    words = "".join(f"--own-{name}: {json.dumps(text, ensure_ascii=False)};" for name, text in texts.items())
    st.html(f"<style>.st-key-upload {{ {words} }} {STYLE}</style>")
    st.sidebar.file_uploader(texts["upload"], key="upload", on_change=_uploaded, label_visibility="collapsed")
    with st.sidebar:
        browser_module("upload-refusal")(key="upload-refusal")


def _uploaded() -> None:
    if file := st.session_state.upload:
        bring(Upload(file.name, file.getvalue()))


def _paste_box() -> None:
    with st.form("paste", border=False):
        st.text_area(
            _("Cells from a spreadsheet, or typed numbers"),
            key="pasted",
            placeholder=SAMPLE.replace(".", decimal_mark()),
            height=150,
        )
        st.form_submit_button(_("Use this table"), on_click=_pasted, type="primary")
    browser_module("paste-box")(key="paste-keeper")


def _pasted() -> None:
    bring(Upload("", st.session_state.pasted))


def _invite() -> None:
    if not desk().pending:
        st.info(_("Upload a table in the sidebar, or paste one here."))
    _paste_box()
    st.page_link(
        st.Page(lambda: None, url_path="data"),
        label=_("Or type a table, or place points on a plot"),
        icon=":material/edit:",
        query_params=address.read(),
    )


def _take_linked() -> None:
    if "table" not in address.read():
        return
    dataset, shown = from_link(address.read()["table"]), desk().shown
    if shown is None or shown.dataset.fingerprint != dataset.fingerprint:
        desk().show(OwnData(dataset, lineage="link"))


def _read_pending() -> None:
    """Only a table that reads takes the place of the data on show."""
    state = desk()
    if (upload := state.pending) is None:
        return
    reading = upload.outcome(_("Reading the table…"))
    if isinstance(reading, Reading):
        # Other readings of the same content are versions of one table.
        content = upload.content if isinstance(upload.content, bytes) else ascii(upload.content).encode()
        lineage = hashlib.sha256(content).hexdigest()[:16]
        st.session_state["paste-open"] = False
        if switch_to(OwnData(reading.dataset, upload.name, upload, lineage)):
            st.rerun()  # the links to the pages carry the address
