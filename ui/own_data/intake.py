"""Taking in a visitor's table."""

import streamlit as st

from language import _
from reading.reader import read
from ui.lessons import Source
from ui.text import literal


def own_source() -> Source | None:
    upload = st.sidebar.file_uploader(_("Upload a table"))
    if upload is None:
        st.info(_("Upload a table in the sidebar, with one row an object."))
        return None
    reading = read(upload.getvalue())
    st.caption(literal(reading.summary))
    return Source(reading.dataset, upload.name)
