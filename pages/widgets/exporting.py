"""The parts that every Export dialog has."""

import json
from collections.abc import Callable, Sequence

import streamlit as st

from core.exports.formats import LARGEST_TEMPLATE, MEGABYTE, Exported, Format
from core.language import InputError, _
from pages.pool.lanes import lane_for_file
from pages.widgets.address import translated
from pages.widgets.download import start_download
from pages.widgets.text import literal
from pages.widgets.waiting import wait_for

# Streamlit's uploader speaks only English.
UPLOADER_STYLE = """
.st-key-template [data-testid="stFileUploaderDropzoneInstructions"] { display: none; }
.st-key-template [data-testid="stBaseButton-secondary"] > * { display: none; }
.st-key-template [data-testid="stBaseButton-secondary"]::after { content: %s; }
"""


def open_export_dialog(show: Callable[[], None]) -> None:
    """Closing it runs the page again, which stops a file that is still being made."""
    st.dialog(_("Export"), width="medium", on_dismiss="rerun")(translated(show))()


def choose_format(offered: Sequence[Format]) -> Format:
    formats = {one.ending: one for one in offered}
    labels = {ending: f"{one.title} (.{ending})" for ending, one in formats.items()}
    ending = st.pills(_("Format"), labels, format_func=labels.__getitem__, default="pptx", required=True)
    return formats[ending or "pptx"]


def choose_template() -> bytes | None:
    most = LARGEST_TEMPLATE // MEGABYTE
    label = _("Your own PowerPoint template, if you have one (.pptx or .potx, up to {most} MB)", most=most)
    st.html(f"<style>{UPLOADER_STYLE % json.dumps(_('Choose a file'), ensure_ascii=False)}</style>")
    file = st.file_uploader(label, ["pptx", "potx"], max_upload_size=most, key="template")
    return file.getvalue() if file else None


def offer_file(
    make: Callable[[], Exported], name: str, mime: str, size: float = 0, pages: int = 1, label: str = ""
) -> None:
    """It is made only once it is asked for. `size` and `pages` are as for `lane_for_file`."""
    lane = lane_for_file(size, pages)
    lane.warm_up()
    if not st.button(label or literal(_("Download {name}", name=name)), type="primary"):
        return
    try:
        made = wait_for(make, lane, _("Making the file…"), pages)
    except InputError as error:
        st.error(literal(str(error)))
        return
    start_download(made.content, name, mime)
    for note in made.notes:
        st.caption(literal(note))
