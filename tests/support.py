"""Short ways to a dataset, a solution or a lesson. Settings are given as on the command line."""

import numpy as np

from core.dataset import Dataset
from lesson.build import build
from lesson.examples import EXAMPLES
from lesson.rules import resolve
from lesson.solution import solve


def table(rows, labels=None):
    values = np.array(rows, dtype=float).reshape(len(rows), -1)
    labels = tuple(labels or (str(number + 1) for number in range(len(values))))
    return Dataset(labels, tuple(f"x{number + 1}" for number in range(values.shape[1])), values)


def solved(source, **given):
    """`source` is an example's id or a Dataset."""
    example = EXAMPLES[source] if isinstance(source, str) else None
    dataset, presets = (example.dataset, example.presets) if example else (source, {})
    return solve(dataset, resolve({name: str(value) for name, value in given.items()}, dataset, presets))


def taught(source, **given):
    return build(solved(source, **given), example=EXAMPLES[source] if isinstance(source, str) else None)
