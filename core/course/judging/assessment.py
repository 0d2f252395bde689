"""What one measure says of a result. The results panel and the workbook both show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...algorithms.dataset import Floats
from ...frames.clusters import Cluster
from ...frames.columns import Column, Listing
from ...language.numbers import Digits
from ...methods.solution import Solution
from ..score_sentences import SCORE_DECIMALS


class Bars(NamedTuple):
    """One cluster's part of a silhouette plot, widest first."""

    name: str
    colour: int
    labels: list[str]
    widths: Floats


def no_lines(index: int) -> list[str]:
    return []


@dataclass(frozen=True)
class Assessment:
    verdict: list[str]
    tables: list[Listing] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)  # of arithmetic, as markup
    objects: Sequence[int] = ()  # those that have arithmetic of their own
    lines_of: Callable[[int], list[str]] = no_lines
    bars: list[Bars] = field(default_factory=list)
    of_clusters: bool = True  # or of a whole tree, whatever its cut


def score_digits() -> Digits:
    return Digits(SCORE_DECIMALS)


def cluster_column(
    title: str, solution: Solution[Any], clusters: Sequence[Cluster], last: str = ""
) -> Column:
    """With their colours, which at a cut even single objects have. `last` heads one more row."""
    names = [solution.names.plain[cluster.id] for cluster in clusters]
    colours: list[int | None] = [cluster.colour for cluster in clusters]
    if last:
        return Column(title, [*names, last], colours=[*colours, None])
    return Column(title, names, colours=colours)
