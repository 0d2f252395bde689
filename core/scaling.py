"""Putting variables on a common scale: every choice is (x − shift) / spread, column by column."""

from dataclasses import dataclass

import numpy as np

from core.dataset import Floats, Ints
from core.problems import Cause, Unanswerable

SCALES = ("none", "minmax", "zscore", "zscore-population")
ROUNDING = 8 * np.finfo(float).eps


@dataclass(frozen=True, eq=False)
class Scaled:
    values: Floats
    shift: Floats
    spread: Floats
    constant: Ints  # columns with one value; scaling turns them into zeros


def scale(values: Floats, how: str) -> Scaled:
    if np.abs(values).max() > 1e300:
        raise Unanswerable(Cause.OUT_OF_RANGE)
    extent = np.ptp(values, axis=0)
    # 0.1 + 0.2 beside 0.3 is a constant too: scaling must not blow the difference up to 1.
    constant = extent <= ROUNDING * np.abs(values).max(axis=0)
    if how == "none":
        return Scaled(values, np.zeros_like(extent), np.ones_like(extent), np.flatnonzero(constant))

    extent = np.where(constant, 1.0, extent)
    if how == "minmax":
        shift, spread = values.min(axis=0), extent
    else:
        shift = values.mean(axis=0)
        # In units of the range, the squares neither overflow nor vanish.
        spread = extent * np.std((values - shift) / extent, axis=0, ddof=1 if how == "zscore" else 0)
    spread = np.where(constant, 1.0, spread)
    centred = values - shift
    centred[(np.abs(centred) <= ROUNDING * np.abs(shift)) | constant] = 0.0
    return Scaled(centred / spread, shift, spread, np.flatnonzero(constant))
