"""What every page has around it: the links between pages, the language, and a place for errors."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import streamlit as st

from core.course.examples import EXAMPLES
from core.language import LANGUAGES, InputError, _, find_language
from core.reading.links import from_link
from pages.tab.work import kept_in_tab
from pages.widgets import address
from pages.widgets.choice import show_choice
from pages.widgets.own_data.state import TABLES_BROUGHT
from pages.widgets.player import use_style
from pages.widgets.share import share_button
from pages.widgets.text import literal
from pages.widgets.way_back import menu_address

HERE = Path(__file__).parent
STYLE = (HERE / "shell.css").read_text(encoding="utf-8")
SCRIPTS = "".join((HERE / name).read_text(encoding="utf-8") for name in ("clipboard.js", "phone_menu.js"))
ICON = (HERE / "icon.svg").read_text(encoding="utf-8")


class Destination(NamedTuple):
    path: str
    title: str  # untranslated
    show: Callable[[], None]


def run_pages(destinations: Sequence[Destination]) -> None:
    st.set_page_config(page_title="Dendrostep", page_icon=ICON, layout="wide", initial_sidebar_state=280)
    pages = [
        st.Page(show, title=_(title), url_path=path or None, default=not path)
        for path, title, show in destinations
    ]
    current = st.navigation(pages, position="hidden")
    use_style("player")
    use_style("tab")
    st.html(f"<style>:root {{ --menu-word: '{_('Menu')}'; }} {STYLE}</style>")
    with kept_in_tab(is_needed=current.url_path in ("practice", "data") or address.data_name() == "own"):
        with st.sidebar.container(key="share-place"):
            share_button()
        with st.sidebar.container(horizontal=True, gap=None, key="pages"):
            for page in pages:
                st.page_link(page, query_params=menu_address(current.url_path, page.url_path))
        try:
            find_language(address.read().get("lang", "en"))  # refuses an unknown one
            current.run()
        except InputError as error:
            st.error(literal(str(error)))
            st.button(_("Start again"), on_click=_start_again, type="primary")
        _language_menu()
        _page_script(current.url_path)


def _start_again() -> None:
    """Drop the settings, and the data too if they are what is wrong."""
    kept = {name: value for name, value in address.read().items() if name in ("example", "data", "table")}
    if kept.get("example") not in EXAMPLES:
        kept.pop("example", None)
    if "table" in kept:
        try:
            from_link(kept["table"])
        except InputError:
            del kept["table"]
    address.write(kept | ({"lang": address.language()} if "lang" in address.read() else {}))


def _page_script(path: str) -> None:
    # Browsers choose fonts, and screen readers voices, by the page's language.
    language = f"document.documentElement.lang = '{address.language()}';"
    showing = f"{path} {st.session_state.get(TABLES_BROUGHT, 0)}"
    script = f"<script>{language}\n{SCRIPTS}closeMenuFor('{showing}');</script>"
    st.sidebar.container(key="page-script").html(script, unsafe_allow_javascript=True)


def _language_menu() -> None:
    names = {lang: language.name for lang, language in LANGUAGES.items()}
    show_choice(
        st.sidebar.selectbox,
        _("Language"),
        "language",
        names,
        address.language(),
        lambda new: address.change(lang=new),
        icon=":material/language:",
        filter_mode=None,
    )
