"""The results panel without a browser. Its tabs are made by real workers."""

from streamlit.testing.v1 import AppTest

from core.course.method_choices import source_of
from pages.jobs.runs import ChosenRun
from pages.steps.results.panel import CHOSEN

# A new worker runs the main script too, under another name.
PAGE = """
if __name__ == "__main__":
    import streamlit as st

    from pages.steps.results.panel import show_results

    show_results(st.session_state["run"])
"""


def panel():
    return AppTest.from_string(PAGE, default_timeout=60)


def open_tab(app, lesson, tab):
    app.session_state["run"] = ChosenRun(source_of(lesson), lesson.solution.settings)
    app.session_state[CHOSEN] = tab
    app.query_params["lang"] = lesson.lang
    assert not app.run().exception
    return app
