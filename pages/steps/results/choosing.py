"""Choosing k or ε: each score with what it says here, and how to read it."""

import streamlit as st

from core.course import score_sentences
from core.language import _, ngettext
from core.language.numbers import Digits
from core.methods.hierarchy.cuts import gap_verdict
from core.methods.scores import Curve, Scores, TreeScores
from pages.jobs.result_tabs import scores_with_digits
from pages.jobs.runs import ChosenRun
from pages.steps.results.figures import curve_figure, height_figure, ranking_figure, show_figure
from pages.widgets.tables import hint, say, show_listing
from pages.widgets.text import literal
from pages.widgets.waiting import from_solution


def show_choosing(run: ChosenRun) -> None:
    found, digits = from_solution(run, scores_with_digits)
    left, right = st.columns(2, gap="medium")
    with left:
        if found.sum_of_squares:
            _sum_of_squares(found)
        if found.cost:
            _cost(found.cost, found.cost_search)
        if found.of_tree:
            _heights(found.of_tree, digits)
        if found.ranking:
            _heading(found.ranking.title)
            show_figure(ranking_figure(found.ranking), "results-ranking")
    with right:
        if found.silhouette:
            _silhouette(found.silhouette, len(run.items.labels))
        if found.trials:
            show_listing(found.trials)
    if found.sum_of_squares:
        hint(
            ngettext(
                "Each k shows the smallest SSE that Lloyd's k-means found, from {n} k-means++ start and "
                "from the best result for k − 1. A lower one may exist.",
                "Each k shows the smallest SSE that Lloyd's k-means found, from {n} k-means++ starts "
                "and from the best result for k − 1. A lower one may exist.",
                found.starts,
            )
        )
    if found.of_tree:
        _cophenetic(found.of_tree)


def _heading(title: str) -> None:
    st.markdown(f"**{literal(title)}**")


def _heights(found: TreeScores, digits: Digits) -> None:
    _heading(found.title)
    show_figure(height_figure(found, digits), "results-heights")
    say(gap_verdict(found.tree, found.gap, digits, found.scale))
    hint(_("A large jump in height means that the clusters are far apart, so cut inside the jump."))


def _sum_of_squares(found: Scores) -> None:
    assert found.sum_of_squares
    _heading(_("SSE (sum of squared errors) by k"))
    show_figure(curve_figure(found.sum_of_squares, _("SSE")), "results-sums")
    say(score_sentences.sum_of_squares_verdict(found.sum_of_squares))
    hint(_("The SSE always falls as k grows. Look for the elbow: the k after which it falls only slowly."))


def _cost(curve: Curve, search: str) -> None:
    _heading(_("Cost (sum of distances) by k"))
    show_figure(curve_figure(curve, _("Cost")), "results-costs")
    say(score_sentences.cost_verdict(curve))
    hint(_("The cost falls as k grows. Look for the elbow: the k after which it falls only slowly."))
    hint(search)


def _silhouette(curve: Curve, count: int) -> None:
    _heading(_("Mean silhouette by k"))
    if curve.by_k:
        show_figure(curve_figure(curve, _("Mean silhouette")), "results-silhouette")
    say(score_sentences.silhouette_verdict(curve, count))
    hint(
        _("Near 1, objects are much closer to their own cluster than to the next; near 0, clusters overlap.")
    )


def _cophenetic(found: TreeScores) -> None:
    _heading(_("How well the tree keeps the distances"))
    say(score_sentences.cophenetic_verdict(found.cophenetic))
    hint(_("The nearer to 1, the better the heights at which pairs first join follow their distances."))
    if found.scale.power == 2:
        hint(_("It compares d with heights on the distance scale, whichever scale the tree is drawn on."))
