"""Euclidean, Manhattan, Chebyshev and Minkowski distances."""

import numpy as np

from ...algorithms.dataset import Floats
from ...algorithms.distances import POWERS
from ...algorithms.norms import norms
from ...language.numbers import Digits, Shown, as_typed
from ...settings.heights import HEIGHT_SCALES
from ...settings.items import Items
from ..formula import Formula, formula, series
from ..names import Names
from .measure import Lines, MeasureArithmetic


class Minkowski(MeasureArithmetic):
    def __init__(self, items: Items, names: Names) -> None:
        super().__init__(items, names)
        self.p = items.power or 2.0
        self._is_p_written = self.p not in POWERS.values()
        self._other_weights = None if items.weights is None else items.weights[self.written :]
        self._formulas: dict[str, Formula] = {}

    def distance_lines(self, a: int, b: int, result: Shown, digits: Digits) -> Lines:
        return self.to_point(self.subject("d", a, b), a, b, result, "distance")

    def to_point(self, subject: str, a: int, point: Floats | int, result: Shown, heights: str) -> Lines:
        """From an object to another, or to any point."""
        points = self.items.points

        def terms(more: int) -> list[Shown]:
            other = self.shown(point, more) if isinstance(point, np.ndarray) else self.row(point, more)
            found = [*self.row(a, more), *other, *self.weights]
            if self.is_cut:
                gaps = points[a] - (point if isinstance(point, np.ndarray) else points[point])
                found.append(as_typed(self._rest(gaps[self.written :]), more))
            return [*found, as_typed(self.p)] if self._is_p_written else found

        if heights not in self._formulas:
            self._formulas[heights] = self._formula(heights)
        return (self._formulas[heights].sharpened(subject, terms, result), *self.rest_notes)

    def _formula(self, heights: str) -> Formula:
        """It takes one point's coordinates, the other's, any weights, any rest, and p if that is written."""
        p = self.p
        term = {1: "abs(a# - b#)", 2: "(a# - b#)**2", np.inf: "abs(a# - b#)"}.get(p, "abs(a# - b#)**p")
        joint = ", " if p == np.inf else " + "
        body = series(f"w# * {term}" if self.weights else term, self.written, joint)
        letters = "abw" if self.weights else "ab"
        order = [f"{letter}{index}" for letter in letters for index in range(self.written)]
        if self.is_cut:
            body += joint + ("rest**p" if self._is_p_written else "rest")
            order.append("rest")
        if self._is_p_written:
            order.append("p")
        if p == 2:
            source = HEIGHT_SCALES[heights].of_squares("{}")
        else:
            source = {1: "{}", np.inf: "max({})" if self.width > 1 else "{}"}.get(p, "({})**(1/p)")
        return formula(source.format(body), tuple(order))

    def _rest(self, gaps: Floats) -> float:
        """One term for the variables that are not written out."""
        weights = self._other_weights
        if self.p == 2:
            return float(gaps @ (gaps if weights is None else gaps * weights))
        return float(np.abs(gaps).max() if self.p == np.inf else norms(gaps[None], self.p, weights)[0])
