"""The sidebar's settings. Only those that apply to the method are shown."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import streamlit as st

from core.course.source import Source
from core.language import _, paragraph, separator
from core.language.numbers import as_typed
from core.methods import METHODS, family_of
from core.methods.rules import applies, changed, objection, set_aside
from core.settings.items import Items
from core.settings.records import NAMES, SETTINGS, Settings, item_count, term
from core.settings.start import CENTRES, OBJECTS, PARTITION, Chosen, Positions, Start, kind_of, own_kind
from core.settings.values import Count, Menu
from pages.widgets import address
from pages.widgets.choice import is_current, key_showing
from pages.widgets.text import literal


def give(source: Source, changes: Mapping[str, str]) -> None:
    address.write(changed(address.read(), changes, source.dataset, source.presets))


class SettingsForm:
    """A form for a second set of settings has its own `prefix`, `_asked` and `_give`."""

    prefix = ""  # of the widgets' keys

    def __init__(self, source: Source) -> None:
        self.source = source
        self.given = self._asked()
        # From what fits, so that the form can mend an address that the page refuses.
        self.settings = source.settings(source.fitting(self.given))

    def _asked(self) -> dict[str, str]:
        return address.given_settings()

    def _give(self, changes: Mapping[str, str]) -> None:
        give(self.source, changes)

    def show(self) -> None:
        main = self._main_fields()
        self._fields(main)
        more = st.expander(_("More settings"), key="more-settings", on_change="rerun")
        if more.open:
            with more:
                self._fields(name for name in NAMES if name not in main)

    def _main_fields(self) -> tuple[str, ...]:
        return ("method", *family_of(self.settings).main_settings, "scale")

    def _fields(self, names: Iterable[str]) -> None:
        for name in names:
            if not (SETTINGS[name].in_form and applies(name, self.settings, self.source.dataset)):
                continue
            match SETTINGS[name].values:
                case Start():
                    self._start(name)
                case Menu():
                    self._menu(name, getattr(self.settings, name))
                case Count() as count:
                    self._count(name, count)
                case _:
                    self._text(name)

    def _value(self, name: str, choice: str) -> Any:
        """What a menu's choice stands for. A start of one's own begins from the objects in their order."""
        if name != "start":
            return choice
        count, k = len(self._labels), self.settings.k or 2
        if choice == OBJECTS:
            return Chosen(self._labels[:k])
        if choice == CENTRES:
            return Positions.at(self.source.dataset.values[:k].tolist())
        return tuple(1 + index * k // count for index in range(count)) if choice == PARTITION else choice

    @property
    def _labels(self) -> tuple[str, ...]:
        return Items(self.source.dataset, self.settings).labels

    def _allowed(self, name: str, menu: Menu) -> list[str]:
        def fits(choice: str) -> bool:
            trial = replace(self.settings, **{name: self._value(name, choice)})
            return not objection(name, trial, self.source.dataset)

        return list(filter(fits, menu.labels))

    def _common(self, name: str, value: Any, key: str = "") -> dict[str, Any]:
        key = key_showing(self.prefix + (key or f"setting-{name}"), value, address.language())
        hint = _(SETTINGS[name].help) if SETTINGS[name].help else None
        return {"key": key, "help": hint, "on_change": self._changed, "args": (name, key)}

    def _changed(self, name: str, key: str) -> None:
        if not is_current(key):
            return
        value = st.session_state[key]
        box = key.rpartition("-")[2]
        if box == OBJECTS:
            value = Chosen(tuple(value))
        elif box in (PARTITION, CENTRES) and not value.strip():  # an emptied box starts again, and stays
            value = box
        elif box == CENTRES:
            value = f"{CENTRES}:{value}"
        value = self._value(name, value)
        self._give(
            {name: SETTINGS[name].unparse(None if isinstance(value, str) and not value.strip() else value)}
        )

    def _menu(self, name: str, value: str, label: str = "") -> None:
        menu = SETTINGS[name].values
        assert isinstance(menu, Menu)
        allowed, asked = self._allowed(name, menu), self.given.get(name, "").strip().lower()
        if asked in menu.labels and asked not in allowed:
            # The page refuses this value, so the menu must show it and let it be changed.
            allowed, value = [asked, *allowed], asked
        labels = {
            choice: _with_aliases(choice) if name == "method" else menu.in_words(choice) for choice in allowed
        }
        shown = value if value in labels else allowed[0]
        st.selectbox(
            label or _(SETTINGS[name].label),
            labels,
            allowed.index(shown),
            format_func=labels.__getitem__,
            disabled=len(labels) == 1,
            filter_mode="contains" if name == "method" else None,
            **self._common(name, shown),
        )
        if reason := self._why_set_aside(name, menu):
            st.caption(literal(reason))

    def _why_set_aside(self, name: str, menu: Menu) -> str | None:
        """Says why a menu no longer shows what the visitor chose."""
        waiting = set_aside(address.read()).get(name, "") if not self.prefix else ""
        if waiting not in menu.labels or waiting in self._allowed(name, menu):
            return None
        reason = (
            objection(name, replace(self.settings, **{name: self._value(name, waiting)}), self.source.dataset)
            or ""
        )
        return paragraph([reason, _("Your choice is kept, and comes back when it fits.")])

    def _start(self, name: str) -> None:
        """A menu and, for a start of one's own, a box. What is wrongly typed stays in its box."""
        start = getattr(self.settings, name)
        text = self.given.get(name) or SETTINGS[name].unparse(start)
        kind = own_kind(text)
        self._menu(name, kind or kind_of(start))
        if kind == PARTITION:
            st.text_input(_("Each object's cluster"), text, **self._common(name, text, "setting-partition"))
        elif kind == OBJECTS:
            chosen = list(start.labels) if isinstance(start, Chosen) else []
            st.multiselect(
                _("One object for each cluster"),
                self._labels,
                chosen,
                placeholder=_("Choose objects"),
                select_all=False,
                **self._common(name, chosen, "setting-objects"),
            )
        elif kind == CENTRES:
            typed = self._as_on_paper(start) if isinstance(start, Positions) else text.partition(":")[2]
            hint = _("One pair of brackets for each centroid, in the units of the data before any scaling.")
            common = self._common(name, typed, "setting-centres")
            common["help"] = hint
            st.text_input(_("Starting centroids"), typed, **common)

    def _as_on_paper(self, start: Positions) -> str:
        rows = start.coordinates(len(self.source.dataset.variables))
        return " ".join(f"({separator().join(as_typed(x, 8).text for x in row)})" for row in rows)

    def _count(self, name: str, count: Count) -> None:
        record, most = SETTINGS[name], count.most or item_count(self.settings, self.source.dataset)
        common = self._common(name, getattr(self.settings, name))
        st.session_state[common["key"]] = getattr(self.settings, name)  # `value` lets it be emptied
        emptied = family_of(self.settings).completed(replace(self.settings, **{name: record.default}))
        if record.empty and getattr(emptied, name) is None:
            common |= {"value": None, "placeholder": _(record.empty[1])}
        st.number_input(_(record.label), count.least, most, **common)

    def _text(self, name: str) -> None:
        """Not a number box, which would read 0,5 as 5 in some browsers."""
        text = self.given.get(name, "none")  # as the visitor typed it, even if wrongly
        if text == "none":
            value = getattr(self.settings, name)
            numbers = [] if value is None else np.atleast_1d(value).tolist()
            text = "; ".join(as_typed(number).text for number in numbers)
        record = SETTINGS[name]
        when_empty = _(record.empty[1]) if record.empty and record.empty[1] else None
        st.text_input(_(record.label), text, placeholder=when_empty, **self._common(name, text))


def _with_aliases(method: str) -> str:
    """The menu searches only what it shows, and books have many names for one method."""
    return " · ".join(filter(None, (term("method", method), METHODS[method].aliases)))


def show_settings(source: Source) -> Settings:
    """Draws the form in the sidebar, then raises InputError if the address holds a wrong setting."""
    with st.sidebar:
        SettingsForm(source).show()
    return source.settings(address.given_settings())
