"""When two values count as equal. In floating point 0.3 − 0.2 is not 0.2 − 0.1, but in a book it is."""

from typing import TypeVar

import numpy as np

from core.dataset import Floats, Ints

TOLERANCE = 1e-9

Amount = TypeVar("Amount", float, Floats)


def just_above(value: Amount) -> Amount:
    """The largest number that ties with a non-negative `value`."""
    return value * (1 + TOLERANCE)


def just_below(value: Amount) -> Amount:
    return value * (1 - TOLERANCE)


def tied(a: float, b: float) -> bool:
    return max(a, b) <= just_above(min(a, b))


def first_least(values: Floats) -> Ints:
    """Along the last axis, the first position that ties with the minimum."""
    return np.argmax(values <= just_above(values.min(axis=-1, keepdims=True)), axis=-1)
