"""Sets of exercises: small tables of whole numbers, the same for one seed on every machine."""

import hashlib
import re
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import numpy as np

from ..algorithms.dataset import Dataset, Floats
from ..algorithms.ties import TOLERANCE
from ..frames.frame import MOST_IN_FULL
from ..language import N_, InputError, _, bad_value, current, one_of
from ..methods import solve
from ..methods.rules import applies, resolve
from ..methods.solution import Solution
from ..settings.measures import MEASURES
from ..settings.records import Settings, unusual

NEAR = 0.020001  # a closer decision is a near-tie; just off 2%, on which whole numbers could land
# A count of draws, not a time, limits the search, so that it fails or succeeds alike on every machine.
SPARE_DRAWS, DRAWS_A_VARIANT, DRAWS_AT_ONE_RANGE = 2000, 350, 60
LARGEST = (9, 15, 20, 30, 50, 99)  # the numbers grow only where small ones keep failing
LARGEST_FOR_TIES = (9, 6, 4, 15, 30)  # in turn; among large numbers a tie is rare
HIDDEN_AXES = 3  # of the points whose distances make a matrix

CALLS = {"clear": N_("No ties or near-ties"), "ties": N_("With a tie"), "near-ties": N_("With a near-tie")}
KINDS = {"data": N_("A table of data"), "distances": N_("A distance matrix")}
# By the names that they have in an address: the default, the least and the most.
COUNTS = {
    "set": (1, 0, 2**32 - 1),
    "count": (10, 1, 500),
    "variant": (1, 1, 500),
    "objects": (6, 3, MOST_IN_FULL),
    "variables": (2, 1, 6),
}


def count_in(given: Mapping[str, str], name: str) -> int:
    default, least, most = COUNTS[name]
    text = given.get(name, str(default)).strip()
    if not (re.fullmatch(r"[0-9]{1,10}", text) and least <= int(text) <= most):
        raise bad_value(name, text, _("Give a whole number from {least} to {most}.", least=least, most=most))
    return int(text)


def secret_seed() -> str:
    """For a sheet for marks: a student could guess a small one, and open their variant in Practice."""
    return str(secrets.randbelow(COUNTS["set"][2] + 1))


def settings_in_address(settings: Settings, dataset: Dataset) -> dict[str, str]:
    """Those that have an effect, and the language."""
    parameters = {name: text for name, text in unusual(settings).items() if applies(name, settings, dataset)}
    return parameters if current() == "en" else parameters | {"lang": current()}


@dataclass(frozen=True)
class ExerciseSet:
    """All that decides a set, but for how many of its variants are taken."""

    seed: int = 1
    objects: int = 6
    variables: int = 2
    calls: str = "clear"
    settings: Settings = field(default_factory=Settings)
    kind: str = "data"

    def title(self, variant: int) -> str:
        return _("Set {seed}, variant {number}", seed=self.seed, number=variant)

    def address(self, variant: int) -> dict[str, str]:
        """What `recipe_in` reads back."""
        parameters = {"set": str(self.seed), "variant": str(variant), "objects": str(self.objects)}
        if self.variables != ExerciseSet.variables:
            parameters["variables"] = str(self.variables)
        if self.calls != ExerciseSet.calls:
            parameters["calls"] = self.calls
        if self.kind != ExerciseSet.kind:
            parameters["kind"] = self.kind
        blank = blank_table(self.objects, self.variables, self.kind)
        return parameters | settings_in_address(self.settings, blank)

    def link(self, variant: int, base: str = "") -> str:
        return f"{base.rstrip('/')}/practice?{urlencode(self.address(variant), safe=',')}"


def blank_table(objects: int, variables: int, kind: str = "data") -> Dataset:
    """Enough to tell which settings fit."""
    return _table(np.zeros((objects, variables)), kind)


def _table(values: Floats, kind: str) -> Dataset:
    if kind == "distances":
        # Rounded up, which keeps the triangle inequality.
        squares = np.square(values[:, None] - values).sum(axis=2)
        return Dataset(_table(values, "data").labels, (), np.ceil(np.sqrt(squares)), "distances")
    objects, variables = (range(1, size + 1) for size in values.shape)
    return Dataset(tuple(map(str, objects)), tuple(f"x{number}" for number in variables), values)


def recipe_in(given: Mapping[str, str]) -> ExerciseSet:
    seed, objects, variables = (count_in(given, name) for name in ("set", "objects", "variables"))
    calls = given.get("calls", ExerciseSet.calls)
    if calls not in CALLS:
        raise bad_value("calls", calls, one_of(CALLS))
    kind = given.get("kind", ExerciseSet.kind)
    if kind not in KINDS:
        raise bad_value("kind", kind, one_of(KINDS))
    settings = resolve(given, blank_table(objects, variables, kind))
    if settings.pick:
        raise InputError(_("Each variant has its own ties, so none can be chosen for all. Leave pick out."))
    return ExerciseSet(seed, objects, variables, calls, settings, kind)


def variants(recipe: ExerciseSet, count: int) -> Iterator[Solution]:
    """The first `count` of a set, solved."""
    search = _Search(recipe)
    for _number in range(count):
        yield search.next_variant()


class SharedTables:
    """A set's data for a whole class. A variant depends on those before it, so each is found only once."""

    def __init__(self, recipe: ExerciseSet) -> None:
        self._search = _Search(recipe)
        self._tables: list[Dataset] = []

    def first(self, count: int) -> list[Dataset]:
        while len(self._tables) < count:
            self._tables.append(self._search.next_variant().items.dataset)
        return self._tables[:count]


@dataclass
class _Search:
    recipe: ExerciseSet
    seen: set[bytes] = field(default_factory=set)  # the shape of each variant so far
    draws_left: int = SPARE_DRAWS

    def next_variant(self) -> Solution:
        """It is no earlier one shifted or renumbered. A refusal leaves the search as it was."""
        draws = self.draws_left + DRAWS_A_VARIANT
        solution, used = _variant(self.recipe, len(self.seen) + 1, self.seen, min(draws, SPARE_DRAWS))
        self.draws_left = draws - used
        return solution


def _variant(recipe: ExerciseSet, number: int, seen: set[bytes], draws: int) -> tuple[Solution, int]:
    """The first draw that will do, and how many were used."""
    refusals = []
    for draw in range(draws):
        values = _drawn(recipe, number, draw)
        shape = np.unique(values - values.min(axis=0), axis=0)
        if len(shape) < recipe.objects or not shape.any(axis=0).all():
            continue
        dataset = _table(values, recipe.kind)
        if recipe.kind == "distances":
            shape = np.sort(dataset.values, axis=None)
        if shape.tobytes() in seen:
            continue
        try:
            solution = solve(dataset, recipe.settings)
        except InputError as refusal:
            refusals.append(refusal)
            if len(refusals) > DRAWS_AT_ONE_RANGE:  # so it is the settings, not bad luck
                raise
            continue
        refusals.clear()
        if _suits(solution, recipe.calls):
            seen.add(shape.tobytes())
            return solution, draw + 1
    raise InputError(
        _(
            "No data were found for variant {number} that meet the choice “{calls}” and differ from the "
            "others. Change the number of objects or variables, the distance, or the choice of ties.",
            number=number,
            calls=_(CALLS[recipe.calls]),
        )
    )


def _drawn(recipe: ExerciseSet, number: int, draw: int) -> Floats:
    """From SHAKE-256, which a standard fixes. No library promises as much of its random numbers."""
    stream = hashlib.shake_256(f"{recipe.seed} {number} {draw}".encode())
    is_matrix = recipe.kind == "distances"
    axes = HIDDEN_AXES if is_matrix else recipe.variables
    words = np.frombuffer(stream.digest(4 * recipe.objects * axes), ">u4")
    if MEASURES[recipe.settings.metric].compares_values:
        return (words % 2.0).reshape(recipe.objects, axes)
    if recipe.calls == "ties":
        largest = LARGEST_FOR_TIES[draw // DRAWS_AT_ONE_RANGE % len(LARGEST_FOR_TIES)]
    else:
        first = 1 if recipe.objects > 7 else 0
        if is_matrix:  # whole distances tie more often than roots do
            first += 2
        largest = LARGEST[min(first + draw // DRAWS_AT_ONE_RANGE, len(LARGEST) - 1)]
    return (1.0 + words % largest).reshape(recipe.objects, axes)


def _suits(solution: Solution[Any], calls: str) -> bool:
    if not solution.suits_an_exercise():
        return False
    found = set()
    for margin in solution.margins():
        if margin <= NEAR:
            found.add("ties" if margin <= TOLERANCE else "near-ties")
            if found != {calls}:
                return False
    return bool(found) or calls == "clear"
