"""Numbers as they are shown, each with the value that a reader would take it for."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from core.dataset import Floats
from core.ties import tied
from language import decimal_mark

MOST_DECIMALS, LARGEST_IN_FULL = 8, 1e10  # beyond these, numbers are written with an exponent
HALF_UP = 1 + 4e-15  # 2.005 is stored a hair too low, yet a calculator rounds it up


class Shown(NamedTuple):
    text: str
    value: float
    unit: float = 0.0  # the place value of the last digit


def whole(count: int) -> Shown:
    return Shown(str(count), count)


def symbol(text: str) -> Shown:
    """A letter in a general rule."""
    return Shown(text, 1.0)


@dataclass(frozen=True)
class Digits:
    decimals: int  # negative where even the units do not matter
    significant: int = 4  # the most that a number with an exponent gets
    trim: bool = False  # write an exact 2.5 without further zeros
    mark: str = field(default_factory=decimal_mark)

    def __call__(self, value: float) -> Shown:
        decimals = max(self.decimals, 0)
        if abs(value) < LARGEST_IN_FULL and (decimals <= MOST_DECIMALS or not value):
            decimals = decimals if decimals <= MOST_DECIMALS else 0
            digits, exponent = f"{value * HALF_UP:z.{decimals}f}", ""
            unit = 10.0**-decimals if value else 0.0
        else:
            digits, _e, power = f"{value * HALF_UP:.{self.significant - 1}e}".partition("e")
            exponent, unit = f"e{int(power)}", 10.0 ** (int(power) - self.significant + 1)
        shown = float(digits + exponent)
        if self.trim and "." in digits and abs(shown - value) <= 1e-12 * abs(value):
            digits = digits.rstrip("0").rstrip(".")
        return Shown((digits + exponent).replace(".", self.mark).replace("-", "−"), shown, unit)

    def finer(self, more: int = 1) -> "Digits":
        return replace(self, decimals=self.decimals + more, significant=self.significant + more)

    def telling_apart(self, pairs: Iterable[tuple[float, float]]) -> "Digits":
        """Enough digits that the two values of each pair look different unless they tie."""
        digits = self
        for a, b in pairs:
            while not tied(a, b) and digits(a).value == digits(b).value and digits.significant < 17:
                digits = digits.finer()
        return digits


def _magnitude(value: float) -> int:
    return math.floor(math.log10(value * HALF_UP)) if value > 0 else 0


def digits_for(typical: Floats, everything: Floats | None = None) -> Digits:
    """Three significant digits for the median of `typical`, or as many as make `everything` exact."""
    positive = typical[typical > 0]
    decimals = 2 - _magnitude(float(np.median(positive))) if len(positive) else 0
    if everything is not None and 0 < decimals <= MOST_DECIMALS:
        for exact in range(min(decimals + 2, MOST_DECIMALS) + 1):
            if np.allclose(np.round(everything, exact), everything, rtol=1e-12, atol=0):
                return Digits(exact, trim=exact > decimals)
    return Digits(decimals)


def digits_for_data(column: Floats) -> Digits:
    """Data as typed, or else to five digits of their range, so that differences can be checked."""
    size = float(np.abs(column).max())
    spread = _magnitude(max(float(np.ptp(column)), size * 1e-10) if np.ptp(column) else size)
    return Digits(4 - spread, 5 + _magnitude(size) - spread, trim=True)


def as_typed(value: float) -> Shown:
    """A setting, such as a weight or β."""
    return Digits(min(5 - _magnitude(abs(value)), MOST_DECIMALS) if abs(value) > 1e-4 else 9, 6, True)(value)


@dataclass(frozen=True)
class Precision:
    """A run's digits. Unless the user fixed them, a frame gets more where its decision needs them."""

    digits: Digits
    fixed: bool

    @staticmethod
    def of(decimals: int | None, typical: Floats, everything: Floats | None = None) -> "Precision":
        automatic = decimals is None
        return Precision(
            digits_for(typical, everything) if decimals is None else Digits(decimals), not automatic
        )

    def for_pairs(self, pairs: Iterable[tuple[float, float]]) -> Digits:
        return self.digits if self.fixed else self.digits.telling_apart(pairs)

    def for_winner(self, winner: float, rivals: Sequence[float] | Floats) -> Digits:
        """The winner has two significant digits at least, and differs visibly from its nearest rival."""
        if self.fixed:
            return self.digits
        digits = self.digits
        if winner and (needed := 1 - _magnitude(winner)) > digits.decimals:
            digits = replace(digits, decimals=needed)
        others = [rival for rival in rivals if not tied(rival, winner)]
        nearest = min(others, key=lambda rival: abs(rival - winner), default=winner)
        return digits.telling_apart([(winner, nearest)])
