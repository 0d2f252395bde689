"""Short lessons, one on show at a time."""

from functools import partial
from importlib import resources

import streamlit as st

from core.course.examples import EXAMPLES
from core.course.source import Source
from core.course.topics.catalogue import FIRST_TOPIC, TOPICS, find_topic
from core.course.topics.topic import Scene
from core.language import N_, _
from pages.jobs.runs import ChosenRun, frame_of_scene
from pages.learn.pictures import PICTURES
from pages.pool.lanes import SMALL_RUNS
from pages.steps import page as steps
from pages.widgets import address
from pages.widgets.choice import show_choice
from pages.widgets.player import show_inset
from pages.widgets.text import literal
from pages.widgets.waiting import lesson_of, wait_for

TITLE = N_("Learn")
STYLE = (resources.files("pages.learn") / "learn.css").read_text(encoding="utf-8")


def show() -> None:
    st.html(f"<style>{STYLE}</style>")
    identity = address.read().get("topic", FIRST_TOPIC)
    _topic_menu(identity)
    topic = find_topic(identity)
    with st.container(key="learn"):
        st.header(literal(_(topic.title)), anchor=False)
        paragraphs = topic.paragraphs()
        for column, paragraph in zip(st.columns(len(paragraphs), gap="medium"), paragraphs, strict=True):
            column.markdown(literal(paragraph))
        with st.container(horizontal=True, vertical_alignment="center", key="scenes"):
            for scene in topic.scenes:
                _link(scene)
        if identity in PICTURES:
            PICTURES[identity]()
        else:
            _show_live(topic.scenes[0], key=f"inset-{identity}")
        _neighbours(identity)
    _open_at_top(identity)


def _open_at_top(identity: str) -> None:
    """The page stays scrolled to the button that led here. A script runs anew when its text changes."""
    script = f"<script>document.querySelector('.stMain').scrollTo(0, 0) // {identity}</script>"
    st.container(key="learn-scroll").html(script, unsafe_allow_javascript=True)


def _topic_menu(identity: str) -> None:
    titles = {name: literal(_(topic.title)) for name, topic in TOPICS.items()}
    show_choice(
        st.sidebar.radio, _("Topic"), "topic", titles, identity, lambda new: address.change(topic=new)
    )


def _run_of(scene: Scene) -> ChosenRun:
    example = EXAMPLES[scene.example]
    source = Source(example.dataset, example=example)
    return ChosenRun(source, source.settings(scene.given))


def _frame_of(scene: Scene) -> int:
    return wait_for(partial(frame_of_scene, _run_of(scene), scene), SMALL_RUNS, doing=None)


def _show_live(scene: Scene, key: str) -> None:
    show_inset(lesson_of(_run_of(scene)).packed, _frame_of(scene), key)


def _link(scene: Scene) -> None:
    carried = {name: value for name, value in address.read().items() if name in ("lang", "practice")}
    parameters = {"example": scene.example, **scene.given, **carried, "frame": str(_frame_of(scene))}
    st.page_link(
        st.Page(steps.show, default=True),
        label=literal(_(scene.label)),
        icon=":material/play_circle:",
        query_params=parameters,
    )


def _neighbours(identity: str) -> None:
    """On a phone the sidebar is hidden, so the lessons also lead to one another."""
    names = list(TOPICS)
    at = names.index(identity)
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        for place, label in ((at - 1, N_("Previous: {title}")), (at + 1, N_("Next: {title}"))):
            if 0 <= place < len(names):
                title = literal(_(label, title=_(TOPICS[names[place]].title)))
                st.button(title, on_click=address.change, kwargs={"topic": names[place]})
