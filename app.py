"""Dendrostep's entry point: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from core.language import speaking
from pages import exercises
from pages.compare import page as compare
from pages.crossing import CrossingClicks
from pages.data import page as data
from pages.first_visit import FirstVisitFiles
from pages.learn import page as learn
from pages.no_lookup import forbid_address_lookups
from pages.pool.lanes import with_workers
from pages.practice import page as practice
from pages.steps import page as steps
from pages.widgets import address
from pages.widgets.shell import Destination, run_pages

PAGES = (
    Destination("", steps.TITLE, steps.show),
    Destination("learn", learn.TITLE, learn.show),
    Destination("practice", practice.TITLE, practice.show),
    Destination("data", data.TITLE, data.show),
    Destination("compare", compare.TITLE, compare.show),
    Destination("exercises", exercises.TITLE, exercises.show),
)


def main() -> None:
    with speaking(address.language()):
        run_pages(PAGES)


forbid_address_lookups()
# A callable, because with a script's path the `pages` folder would break links on a cold server.
app = st.App(
    main,
    lifespan=with_workers,
    middleware=[Middleware(FirstVisitFiles, [page.path for page in PAGES]), Middleware(CrossingClicks)],
)
