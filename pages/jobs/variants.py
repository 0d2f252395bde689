"""The data of a set's variants."""

from functools import lru_cache

from core.algorithms.dataset import Dataset
from core.course.exercises import ExerciseSet, SharedTables

# A variant depends on those before it, so the worker keeps its latest sets. The largest takes 2 MB.
_shared = lru_cache(maxsize=16)(SharedTables)


def first_variants(recipe: ExerciseSet, count: int) -> list[Dataset]:
    return _shared(recipe).first(count)
