"""Dendrostep's entry point: `streamlit run app.py`."""

import streamlit as st

from language import speaking
from pages import compare, data, exercises, learn, practice, steps
from player.assets import ROUTE
from ui import address
from ui.shell import Destination, run_pages

PAGES = (
    Destination("", steps.TITLE, steps.show),
    Destination("compare", compare.TITLE, compare.show),
    Destination("practice", practice.TITLE, practice.show),
    Destination("exercises", exercises.TITLE, exercises.show),
    Destination("learn", learn.TITLE, learn.show),
    Destination("data", data.TITLE, data.show),
)


def main() -> None:
    with speaking(address.language()):
        run_pages(PAGES)


# A callable, because with a script's path the `pages` folder would break links on a cold server.
app = st.App(main, routes=[ROUTE])
