"""The least that a changed setting can cost in Streamlit: a menu, and one word that follows it."""

import streamlit as st

if __name__ == "__main__":
    st.caption(st.sidebar.selectbox("Method", ["average", "single", "complete"]))
