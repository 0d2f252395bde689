"""How the distance between two objects was computed, with its numbers."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from core.dataset import Floats
from core.distances import POWERS, SIMILARITIES, covariance
from language import _, ngettext, separator
from lesson import markup
from lesson.formula import formula, series
from lesson.naming import Names
from lesson.numbers import Digits, Shown, as_typed, digits_for, digits_for_data, whole
from lesson.solution import Items

MOST_TERMS = 6  # of a sum written out; beyond it, the last term stands for all the rest
SYMBOLS = {"distance": "d", "squared": "d²", "sse": "ΔV"}
Lines = tuple[str, ...]


def of(symbol: str, *names: str) -> str:
    return f"{symbol}({separator().join(names)})"


def pair_key(a: int, b: int) -> str:
    return f"{a}-{b}" if a < b else f"{b}-{a}"


def rest_note(count: int) -> str:
    return markup.word(
        ngettext("The last term covers {n} more variable.", "The last term covers {n} more variables.", count)
    )


class Working:
    def __init__(self, items: Items, names: Names) -> None:
        self.items, self.names, self.metric = items, names, items.settings.metric
        self.width = items.points.shape[1] if items.has_points else 0
        self.written = self.width if self.width <= MOST_TERMS else MOST_TERMS - 2
        self._rows: dict[int, list[Shown]] = {}
        self.weights = [as_typed(weight) for weight in (items.settings.weights or ())[: self.written]]

    @cached_property
    def column_digits(self) -> list[Digits]:
        return [digits_for_data(column) for column in self.items.points.T[: 2 * MOST_TERMS]]

    def shown(self, point: Floats) -> list[Shown]:
        return [
            digits(value)
            for digits, value in zip(self.column_digits, point[: self.written].tolist(), strict=False)
        ]

    def row(self, index: int) -> list[Shown]:
        if index not in self._rows:
            self._rows[index] = self.shown(self.items.points[index])
        return self._rows[index]

    def between(self, a: int, b: int, result: Shown, heights: str, digits: Digits) -> Lines:
        """`result` is on the `heights` scale."""
        pair = self.names[a], self.names[b]
        subject = of(SYMBOLS[heights], *pair)
        if self.items.has_points and self.metric == "euclidean":
            return self.to_point(subject, a, self.items.points[b], result, heights, self.row(b))
        if heights == "distance":
            return self._plain(subject, a, b, result, digits)
        distance = float(self.items.distances.between(a, b))
        digits = digits_for(np.array([distance])).finer()
        source = "d**2" if heights == "squared" else "frac(d**2, 2)"
        squaring = formula(source).equation(subject, [digits(distance)], result)
        return (*self._plain(of("d", *pair), a, b, digits(distance), digits), squaring)

    def _plain(self, subject: str, a: int, b: int, result: Shown, digits: Digits) -> Lines:
        dataset = self.items.dataset
        if dataset.kind == "distances":
            return (f"{subject} = {result.text}", markup.word(_("As given in the matrix.")))
        if dataset.kind == "similarities":
            return (formula("1 - s").equation(subject, [as_typed(dataset.values[a, b])], result),)
        if self.metric in SIMILARITIES:
            similarity = digits(self.similarity(a, b))
            source = "1 - abs(s)" if self.metric == "abs-correlation" else "1 - s"
            return (
                *self.similarity_lines(a, b, similarity),
                formula(source).equation(subject, [similarity], result),
            )
        if self.metric == "mahalanobis":
            return self._mahalanobis(subject, a, b, result)
        return self.to_point(subject, a, self.items.points[b], result, "distance", self.row(b))

    def to_point(
        self,
        subject: str,
        a: int,
        point: Floats,
        result: Shown,
        heights: str,
        shown: list[Shown] | None = None,
    ) -> Lines:
        """The Minkowski family, from an object to any point."""
        p = POWERS.get(self.metric, self.items.settings.p)
        term = {1: "abs(a# - b#)", 2: "(a# - b#)**2", np.inf: "abs(a# - b#)"}.get(p, "abs(a# - b#)**p")
        body = series("w# * " * bool(self.weights) + term, self.written, ", " if p == np.inf else " + ")
        named = {"p": as_typed(p)} if self.metric == "minkowski" else {}
        named |= (
            _slots("w", self.weights) | _slots("a", self.row(a)) | _slots("b", shown or self.shown(point))
        )
        notes: Lines = ()
        if self.written < self.width:
            body += ", rest" if p == np.inf else " + rest"
            named["rest"] = _term(self._rest(self.items.points[a] - point, p))
            notes = (rest_note(self.width - self.written),)
        if p == 2:
            source = {"distance": "sqrt({})", "squared": "{}", "sse": "frac({}, 2)"}[heights]
        else:
            source = {1: "{}", np.inf: "max({})" if self.width > 1 else "{}"}.get(p, "({})**(1/p)")
        working = formula(source.format(body))
        return (working.equation(subject, working.terms(named), result), *notes)

    def _rest(self, gaps: Floats, p: float) -> float:
        gaps = np.abs(gaps[self.written :])
        if p == np.inf:
            return float(gaps.max())
        weights = self.items.settings.weights
        with np.errstate(over="ignore"):
            return float((gaps**p * (weights[self.written :] if weights else 1)).sum())

    def _deviations(self, index: int) -> Floats:
        point = self.items.points[index]
        return point if self.metric == "cosine" else point - point.mean()

    def similarity(self, a: int, b: int) -> float:
        """Read back from the distance that the run used; only 1 − |r| has lost the sign."""
        value = 1 - float(self.items.distances.between(a, b))
        if self.metric == "abs-correlation" and self._deviations(a) @ self._deviations(b) < 0:
            return -value
        return value

    def similarity_lines(self, a: int, b: int, result: Shown) -> Lines:
        u, v = self._deviations(a), self._deviations(b)
        named = _slots("a", self.row(a)) | _slots("b", self.row(b)) | {"u": _term(u @ u), "v": _term(v @ v)}
        if self.metric == "cosine":
            symbol, term, lines = (
                "s",
                "a# * b#",
                [markup.word(_("Under the root: each row's sum of squares."))],
            )
        else:
            named |= {"m": _term(self.items.points[a].mean()), "n": _term(self.items.points[b].mean())}
            symbol, term = "r", "(a# - m) * (b# - n)"
            lines = [
                markup.word(
                    _(
                        "Each row's own mean is taken off. Under the root: the rows' sums of squared "
                        "deviations."
                    )
                )
            ]
        body = series(term, self.written)
        if self.written < self.width:
            body, named["rest"] = body + " + rest", _term(u[self.written :] @ v[self.written :])
            lines.append(rest_note(self.width - self.written))
        working = formula(f"frac({body}, sqrt(u * v))")
        return (
            working.equation(of(symbol, self.names[a], self.names[b]), working.terms(named), result),
            *lines,
        )

    @cached_property
    def inverse_covariance(self) -> Floats:
        extent = np.ptp(self.items.points, axis=0)
        return np.linalg.inv(covariance(self.items.points / extent)) / extent / extent[:, None]

    def _mahalanobis(self, subject: str, a: int, b: int, result: Shown) -> Lines:
        gaps = self.items.points[a] - self.items.points[b]
        solved = self.inverse_covariance @ gaps
        named = _slots("g", self.shown(gaps)) | _slots("z", [_term(z) for z in solved[: self.written]])
        inverse, more = f"S{markup.sup('−1')}", self.written < self.width
        lines = [
            f"Δ = {self.names[a]} − {self.names[b]} = {vector(self.shown(gaps), more)}",
            f"{inverse}Δ = {vector([named[f'z{index}'] for index in range(self.written)], more)}",
        ]
        body = series("g# * z#", self.written)
        if more:
            body, named["rest"] = body + " + rest", _term(gaps[self.written :] @ solved[self.written :])
        working = formula(f"sqrt({body})")
        subject += " = " + markup.root(f"Δ·{inverse}Δ")
        lines.append(working.equation(subject, working.terms(named), result))
        return (*lines, rest_note(self.width - self.written)) if more else tuple(lines)

    def covariance_lines(self, first: int, second: int, result: Shown) -> Lines:
        points, count = self.items.points, len(self.items.points)
        u, v = points[:, first], points[:, second]
        subject = of("S", *(markup.word(self.items.coordinates[column]) for column in (first, second)))
        if count > MOST_TERMS:
            total = _term((u - u.mean()) @ (v - v.mean()))
            note = markup.word(_("Above the bar: the sum of the products of the deviations from the means."))
            return formula("frac(total, n - 1)").equation(subject, [total, whole(count)], result), note
        working = formula(f"frac({series('(a# - m) * (b# - n)', count)}, {count} - 1)")
        named = {"m": self.column_digits[first](u.mean()), "n": self.column_digits[second](v.mean())}
        named |= _slots("a", list(map(self.column_digits[first], u))) | _slots(
            "b", list(map(self.column_digits[second], v))
        )
        return (working.equation(subject, working.terms(named), result),)


def vector(coordinates: Sequence[Shown], more: bool = False) -> str:
    return "(" + separator().join([shown.text for shown in coordinates] + ["…"] * more) + ")"


def _slots(letter: str, terms: Sequence[Shown]) -> dict[str, Shown]:
    return {f"{letter}{index}": term for index, term in enumerate(terms)}


def _term(value: float | Floats) -> Shown:
    """A sum or mean on the way to a result."""
    return as_typed(min(float(value), 1e308))
