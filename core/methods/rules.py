"""Which settings go together, and how given settings combine with an example's own.

The rules themselves are in each setting's record and in each family.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..algorithms.dataset import Dataset
from ..language import InputError, _, bad_value, listing
from ..settings.items import Items
from ..settings.records import DEFAULTS, NAMES, SETTINGS, Settings, term
from . import METHODS, family_of

ASIDE = "later."  # in an address, before the name of a setting that does not fit just now

Given = Mapping[str, str]  # settings as text; other names are passed over
Presets = Mapping[str, Mapping[str, Any]]  # an example's settings by method, its own first


def parse(given: Given) -> dict[str, Any]:
    values = {}
    for name, record in SETTINGS.items():
        if name in given:
            try:
                values[name] = record.parse(given[name])
            except ValueError:
                raise bad_value(name, given[name].strip(), record.values.way_out()) from None
    return values


def applies(name: str, settings: Settings, dataset: Dataset) -> bool:
    """Whether a setting has any effect, given the others."""
    return family_of(settings).applies(name, settings, dataset)


def objection(name: str, settings: Settings, dataset: Dataset) -> str | None:
    """Why a setting's value cannot be used with the data and the settings listed before it."""
    record = SETTINGS[name]
    if getattr(settings, name) == record.default == record.default_for(dataset):
        return None
    if record.needs_variables and dataset.kind != "data":
        return _("These data are a matrix already, so {name} cannot be used. Leave it out.", name=name)
    if name == "method" and (reason := _cannot_take_categories(settings, dataset)):
        return reason
    if reason := family_of(settings).objection(name, settings, dataset):
        return reason
    if record.idle_refusal and not applies(name, settings, dataset):
        return _(record.idle_refusal)
    return record.objection(settings, dataset)


def _cannot_take_categories(settings: Settings, dataset: Dataset) -> str | None:
    """A method that refuses the categories' usual distance is one that needs numbers."""
    usual = replace(settings, metric=SETTINGS["metric"].default_for(dataset))
    if not (dataset.categories and family_of(settings).objection("metric", usual, dataset)):
        return None
    return _(
        "{method} needs numbers, but these variables are categories: {names}. "
        "Choose a method such as average linkage, or leave the categories out.",
        method=term("method", settings.method),
        names=listing(dataset.categories),
    )


def resolve(given: Given, dataset: Dataset, presets: Presets | None = None) -> Settings:
    """Given settings over an example's `presets`, which hold where they fit."""
    settings = _with_presets(given, dataset, presets or {})
    for name in NAMES:
        if reason := objection(name, settings, dataset):
            raise InputError(reason)
    return family_of(settings).completed(settings)


def _with_presets(given: Given, dataset: Dataset, presets: Presets) -> Settings:
    values = {name: SETTINGS[name].values.for_data(value, dataset) for name, value in parse(given).items()}
    own_method = next(iter(presets), DEFAULTS.method)
    method = values.get("method", own_method)
    defaults = {name: record.default_for(dataset) for name, record in SETTINGS.items()}
    settings = Settings(**{**defaults, "method": method, **METHODS[method].defaults, **values})
    preset = presets.get(settings.method, presets.get(own_method, {}))
    # A value without effect replaces nothing, but `none` asks for just that.
    in_force = [name for name, value in values.items() if value is None or applies(name, settings, dataset)]
    overridden = {*values, *replaced_by({name: given[name] for name in in_force})}
    for name in NAMES:
        if name in preset and name not in overridden:
            trial = replace(settings, **{name: preset[name]})
            if applies(name, trial, dataset) and not objection(name, trial, dataset):
                settings = trial
    return settings


def replaced_by(changes: Given) -> set[str]:
    return {other for name, text in changes.items() for other in SETTINGS[name].replaces(text)}


def with_changes(given: Given, changes: Given) -> dict[str, str]:
    """The given settings with some changes, and without those that the changes put out of date."""
    dropped = replaced_by(changes)
    if any(SETTINGS[name].changes_run for name in changes):
        dropped |= {name for name, record in SETTINGS.items() if record.for_one_run}
    return {name: text for name, text in given.items() if name not in dropped} | dict(changes)


def fitting(given: Given, dataset: Dataset, presets: Presets) -> dict[str, str]:
    """The given settings that still fit after a change. Of two that clash, the one listed first stays."""
    kept: dict[str, str] = {}
    for name in ("cluster", *NAMES):  # what is clustered decides how many items a method has to take
        if name not in given:
            continue
        trial = {**kept, name: given[name]}
        try:
            if applies(name, resolve(trial, dataset, presets), dataset):
                kept = trial
        except InputError:
            continue
    return kept


def fits(change: Given, items: Items) -> bool:
    """Whether a run's method and data allow the changed values."""
    changed_settings = replace(items.settings, **parse(change))
    return not any(objection(name, changed_settings, items.dataset) for name in change)


def run_of(settings: Settings) -> Settings:
    """Without what only changes the look: equal for lessons whose frames correspond."""
    family = family_of(settings)
    return Settings(**{name: getattr(settings, name) for name in NAMES if family.changes_run(name)})


def keeps_scale(before: Settings, given: Given, dataset: Dataset, presets: Presets) -> bool:
    """If not, a cut's number would mean another height: 0.6 as a similarity is 0.4 as a distance."""
    return resolve(given, dataset, presets).heights == before.heights


def changed(parameters: Given, changes: Given, dataset: Dataset, presets: Presets) -> dict[str, str]:
    """An address after a change of settings. A wrong new value stays, to be named.

    Settings that no longer fit are set aside, and come back with the first change after which they do.
    """
    before = resolve(fitting(parameters, dataset, presets), dataset, presets)
    changes = family_of(before).consequences(before, changes) | dict(changes)
    others = {name: text for name, text in parameters.items() if name.removeprefix(ASIDE) not in NAMES}
    waiting = set_aside(parameters) | {name: text for name, text in parameters.items() if name in NAMES}
    wanted = with_changes(waiting, changes)
    in_use = {name: text for name, text in wanted.items() if name in parameters or name in changes}
    kept = fitting(in_use, dataset, presets)
    for name in [name for name in NAMES if name in wanted and name not in kept]:
        trial = kept | {name: wanted[name]}
        if fitting(trial, dataset, presets) == trial:
            kept = trial
    if (
        "cut" in kept
        and not {"cut", "heights"} & set(changes)
        and not keeps_scale(before, kept, dataset, presets)
    ):
        del wanted["cut"]
    kept = {name: text for name, text in wanted.items() if name in kept or name in changes}
    aside = {name: text for name, text in wanted.items() if name not in kept and _is_readable(name, text)}
    return others | kept | {ASIDE + name: text for name, text in aside.items()}


def _is_readable(name: str, text: str) -> bool:
    try:
        SETTINGS[name].parse(text)
    except ValueError:
        return False
    return True


def set_aside(parameters: Given) -> dict[str, str]:
    return {name: parameters[ASIDE + name] for name in NAMES if ASIDE + name in parameters}
