"""Each object's a, b and silhouette. Noise has none, and counts in no other object's."""

from typing import Any

import numpy as np

from ...algorithms.dataset import Floats
from ...algorithms.problems import Unanswerable
from ...algorithms.silhouettes import silhouettes
from ...frames import markup
from ...frames.clusters import assignment_of
from ...frames.columns import Column, Listing
from ...frames.formula import MOST_ADDED, formula, mean_equation, series
from ...frames.measures.measure import of
from ...language import _, listing
from ...language.numbers import Precision, Shown, whole
from ...methods.solution import Solution
from .assessment import Assessment, Bars, cluster_column, score_digits

MOST_RIVALS = 8  # other clusters whose mean distances are written out


def silhouette_widths(solution: Solution[Any]) -> Floats:
    """One an object. NaN for noise, and for all where there is nothing to compare."""
    widths = np.full(len(solution.items.labels), np.nan)
    if not _obstacle(solution):
        found = _SilhouetteWork(solution)
        widths[found.objects] = found.values.widths
    return widths


def judge_silhouettes(solution: Solution[Any]) -> Assessment:
    if obstacle := _obstacle(solution):
        return Assessment([obstacle])
    return _SilhouetteWork(solution).assessment()


def _obstacle(solution: Solution[Any]) -> str:
    if len(solution.shown_clusters()) < 2:
        return _("A silhouette needs at least two clusters.")
    try:
        solution.items.distances  # noqa: B018 - a family that works with centroids has not needed them yet
    except Unanswerable:
        return _("The distances between the objects are too large or too small to calculate.")
    return ""


class _SilhouetteWork:
    """Its arrays run over the `objects` that have a cluster."""

    def __init__(self, solution: Solution[Any]) -> None:
        self.solution, self.clusters = solution, solution.shown_clusters()
        self.distances = solution.items.distances
        assignment = assignment_of(self.clusters, self.distances.count)
        self.objects = np.flatnonzero(assignment >= 0)
        self.own = assignment[self.objects]
        self.values = silhouettes(
            lambda block: self.distances.rows(self.objects[block])[:, self.objects], self.own
        )
        means = np.concatenate([self.values.a, self.values.b])
        self.digits = Precision.of(solution.settings.decimals, means, means).digits

    def assessment(self) -> Assessment:
        widths, labels, score = self.values.widths, self.solution.items.labels, score_digits()
        verdict = [_("The mean silhouette is {value}.", value=score(widths.mean()).text)]
        if misplaced := [labels[index] for index in self.objects[widths < -1e-12]]:
            verdict.append(
                _("Nearer to another cluster than to their own: {names}.", names=listing(misplaced))
            )
        if len(self.objects) < len(labels):
            verdict.append(_("Noise is left out."))
        bars = []
        for number, cluster in enumerate(self.clusters):
            rows = np.flatnonzero(self.own == number)
            rows = rows[np.argsort(-widths[rows], kind="stable")]
            names = [labels[index] for index in self.objects[rows]]
            bars.append(Bars(self.solution.names.plain[cluster.id], cluster.colour, names, widths[rows]))
        lines = [self._mean(markup.word(_("Mean silhouette")), widths)] if len(widths) <= MOST_ADDED else []
        tables = [self._by_object(), self._by_cluster(bars)]
        return Assessment(verdict, tables, lines, self.objects.tolist(), self._lines_of, bars)

    def _mean(self, subject: str, widths: Floats) -> str:
        return mean_equation(subject, widths.tolist(), score_digits(), score_digits()(widths.mean()))

    def _by_object(self) -> Listing:
        values, solution = self.values, self.solution
        columns = [
            Column(_("Object"), [solution.items.labels[index] for index in self.objects]),
            cluster_column(_("Cluster"), solution, [self.clusters[number] for number in self.own]),
            Column("a", values.a, self.digits),
            Column("b", values.b, self.digits),
            Column("s", values.widths, score_digits()),
            cluster_column(
                _("Nearest other"), solution, [self.clusters[number] for number in values.nearest]
            ),
        ]
        rule = _(
            "s = (b − a) / max(a, b), where a is an object's mean distance to the rest of its cluster, and b "
            "its mean distance to the nearest other cluster. An object alone has s = 0."
        )
        caution = _("Silhouettes favour round clusters: a curved one can be right and still score low.")
        return Listing(_("Each object's silhouette"), columns, notes=[rule, caution])

    def _by_cluster(self, bars: list[Bars]) -> Listing:
        groups = [*(one.widths for one in bars), self.values.widths]
        columns = [
            cluster_column(_("Cluster"), self.solution, self.clusters, last=_("All")),
            Column(_("Size"), np.array(list(map(len, groups)))),
            Column(_("Mean silhouette"), np.array(list(map(np.mean, groups))), score_digits()),
        ]
        return Listing(_("By cluster"), columns)

    def _lines_of(self, index: int) -> list[str]:
        row, names, digits = int(np.searchsorted(self.objects, index)), self.solution.names, self.digits
        name, home = names[index], self.clusters[self.own[row]]
        if len(home.members) == 1:
            return [f"{of('s', name)} = 0", markup.word(_("The object is alone in its cluster."))]
        a, b = float(self.values.a[row]), float(self.values.b[row])
        others = [cluster for cluster in self.clusters if cluster is not home]
        if len(others) > MOST_RIVALS:
            others = [self.clusters[self.values.nearest[row]]]
        to_others = [self.distances.between(index, np.sort(cluster.members)) for cluster in others]
        lines = [
            self._mean_distance(
                of("a", name), self.distances.between(index, np.setdiff1d(home.members, index))
            )
        ]
        if len(others) == 1:
            lines.append(self._mean_distance(of("b", name), to_others[0]))
        else:
            subjects = [of("d", name, names[cluster.id]) for cluster in others]
            lines += map(self._mean_distance, subjects, to_others)
            least = formula(f"min({series('x#', len(others), ', ')})")
            lines.append(
                least.equation(of("b", name), [digits(some.mean()) for some in to_others], digits(b))
            )
        if not max(a, b):
            return [*lines, f"{of('s', name)} = 0"]
        width = formula("frac(b - a, max(a, b))").sharpened(
            of("s", name),
            lambda more: [digits.sharper(b, more), digits.sharper(a, more)],
            score_digits()(self.values.widths[row]),
        )
        return [*lines, width]

    def _mean_distance(self, subject: str, distances: Floats) -> str:
        result = self.digits(distances.mean())
        if len(distances) <= MOST_ADDED:
            return mean_equation(subject, distances.tolist(), self.digits, result)

        def terms(more: int) -> list[Shown]:
            return [self.digits.sharper(distances.sum(), more), whole(len(distances))]

        return formula("frac(total, count)").sharpened(subject, terms, result)
