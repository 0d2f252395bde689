"""Drawings of the export layout, shown in a page."""

import streamlit as st


def show_svg(html: str) -> None:
    """`st.html` strips SVG. Markdown leaves a block alone as long as it has no blank line."""
    block = " ".join(html.splitlines())
    block = block.replace(":material/", "&#58;material/")  # Streamlit rewrites this even inside HTML
    st.markdown(f"<div>{block}</div>", unsafe_allow_html=True)
