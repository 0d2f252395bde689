"""Cases that break other tools, and sentences that must suit the settings at hand."""

import numpy as np
import pytest
from proofreading import marked
from support import solved, table, taught

from core.algorithms.dataset import Dataset
from core.frames.markup import plain
from core.language import InputError
from core.methods import METHODS

DUPLICATES = table([4, 4, 4, 9, 9])
LINE = table([1, 2, 5, 7, 9, 10])
COLLINEAR = table([(1.5, 0.3, 1.8), (2, 0.1, 2.1), (4, 0.7, 4.7), (7, 0.2, 7.2), (3, 0.9, 3.9)])
WITH_YEAR = table([(5.5, 10, 2020), (6.5, 12, 2020), (5.5, 13, 2020), (10.5, 9, 2020)])


def notes(lesson, kind):
    return [plain(note.text) for frame in lesson.frames for note in frame.notes if note.kind == kind]


def words(lesson):
    return " ".join(plain(frame.sentence) for frame in lesson.frames)


def test_an_inversion_is_drawn_true_and_explained():
    lesson = taught(table([(0, 0), (2, 0), (1, 1.8)]), method="centroid", k=2)
    assert lesson.dendrogram.y[3:] == pytest.approx([2, 1.8])
    assert lesson.solution.clusters.tolist() == [0, 0, 1]
    assert "1.80 is lower than the last merge, at 2.00" in notes(lesson, "inversion")[0]
    assert lesson.frames[-1].growth.cut.height is None


@pytest.mark.parametrize("method", ["single", "ward", "farthest-pair", "diana"])
def test_duplicates_give_exactly_k_clusters_with_a_note(method):
    lesson = taught(DUPLICATES, method=method, k=3)
    assert (len(lesson.dendrogram.order), len(set(lesson.solution.clusters))) == (5, 3)
    assert "arbitrary" in lesson.frames[-1].growth.cut.sentence


@pytest.mark.parametrize(
    ("dataset", "given", "cause"),
    [
        (DUPLICATES, {"method": "kmeans-batch", "k": 3}, "only 2 distinct"),
        (DUPLICATES, {"method": "kmeans-macqueen", "k": 3, "start": "random"}, "only 2 distinct"),
        (DUPLICATES, {"method": "kmeans-transfer", "start": "1,2,3,3,3"}, "only 2 distinct"),
        (table([(2, 2, 2), (1, 2, 4), (3, 1, 5)], "ABC"), {"metric": "correlation"}, "correlation for A"),
        (table([(1, 2), (0.3, 0.1 + 0.2)], "AB"), {"metric": "abs-correlation"}, "correlation for B"),
        (table([(1, 2), (0, 0)], "AB"), {"metric": "cosine"}, "cosine for B"),
        (table([(1, 2), (3, 5), (2, 9)], "ABC"), {"metric": "cosine", "scale": "minmax"}, "A. This is after"),
        (table([(0.1, 1), (0.2, 2), (0.3, 3)], "ABC"), {"metric": "cosine", "scale": "zscore"}, "for B"),
        (WITH_YEAR, {"metric": "correlation", "cluster": "variables"}, "correlation for x3"),
        (COLLINEAR, {"metric": "mahalanobis"}, "x1, x2, x3 are linearly dependent"),
        (COLLINEAR, {"metric": "mahalanobis", "cluster": "variables"}, "Between variables"),
        (WITH_YEAR, {"metric": "mahalanobis"}, "none in x3"),
        (table([(1, 2), (3, 5)]), {"metric": "mahalanobis"}, "more objects than variables"),
        (table([1]), {}, "at least two objects"),
        (table([1e200, 1]), {}, "too large or too small"),
        (table([1e-200, 0]), {"method": "kmeans-batch"}, "too large or too small"),
        (table([1e150, 1]), {"metric": "manhattan", "weights": "1e300"}, "too large or too small"),
        (table([(1, 0), (2, 1e-200), (4, 0)]), {"metric": "mahalanobis"}, "too large or too small"),
        (LINE, {"pick": "1:3-4"}, "not tied"),
    ],
)
def test_data_without_an_answer_get_a_message(dataset, given, cause):
    with pytest.raises(InputError, match=cause):
        solved(dataset, **given)


@pytest.mark.parametrize(
    "given", [{"scale": "zscore"}, {"scale": "minmax"}, {"scale": "zscore", "metric": "cosine"}]
)
def test_a_constant_is_named_and_has_no_effect(given):
    lesson = taught(WITH_YEAR, **given)
    assert lesson.solution.tree.heights == pytest.approx(
        solved(table(WITH_YEAR.values[:, :2]), **given).tree.heights
    )
    assert notes(lesson, "info") == [
        "These variables are constant, so they have no effect on the distances: x3."
    ]


def test_a_constant_does_affect_a_correlation():
    assert "still affect every similarity" in notes(taught(WITH_YEAR, metric="correlation"), "info")[0]


def test_a_variable_in_two_units_is_one_after_scaling():
    lengths = np.array([1.3, 2.9, 7.7, 4.1])
    dataset = table(np.column_stack([lengths, lengths * 2.54, lengths * 0.3 + 1]))
    assert not solved(dataset, cluster="variables", scale="zscore").tree.heights.any()


@pytest.mark.parametrize("method", ["single", "diana"])
def test_a_deep_chain(method):
    lesson = taught(table(np.arange(1100) ** 2), method=method)
    assert sorted(lesson.dendrogram.order) == list(range(1100))
    assert method == "diana" or lesson.solution.tree.heights.tolist() == list(range(1, 2198, 2))


@pytest.mark.parametrize(("dataset", "cut"), [(LINE, 2), (table(LINE.values / 10), 0.2)])
def test_a_merge_at_exactly_the_cut_is_kept(dataset, cut):
    lesson = taught(dataset, cut=cut)
    assert lesson.solution.clusters.tolist() == [0, 0, 1, 1, 1, 1]
    assert f"above the threshold {cut}. The run would stop here, with 2 clusters" in notes(lesson, "stop")[0]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"cut": 9}, "No merge is above the threshold 9"),
        ({"cut": 0.5, "method": "diana"}, "Every split is above the threshold 0.5"),
        ({"cut": 2.5, "method": "farthest-pair"}, "diameter, 1, is not above the threshold 2.5"),
        ({"k": 4, "ties": "together"}, "stop before this step"),
        ({"k": 5, "ties": "together"}, "stop part of the way through"),
    ],
)
def test_the_run_says_once_where_it_would_stop(given, said):
    (note,) = notes(taught(LINE, **given), "stop")
    assert said in note


def test_similarities_are_clustered_as_one_minus_s():
    values = np.array([[1, 0.8, 0.1], [0.8, 1, 0.7], [0.1, 0.7, 1]])
    assert solved(Dataset(tuple("PQR"), (), values, "similarities")).tree.heights == pytest.approx([0.2, 0.3])


def test_every_tie_on_show_is_marked():
    find = taught(table(np.eye(7))).frames[1]
    assert (len(marked(find.table)), len(marked(find.table, "tie"))) == (2, 40)


def test_taking_another_tied_pair():
    dataset = table([0, 1, 2])
    (choice,) = taught(dataset, method="complete").frames[1].choices
    lesson = taught(dataset, method="complete", pick=choice.pick)
    assert lesson.solution.tree.children[0] == (1, 2)
    assert "changes the tree: 1 and 2 join at 2, not at 1" in notes(lesson, "tie")[0]
    assert "leaves the tree as it was" in notes(taught(dataset, pick=choice.pick), "tie")[0]


@pytest.mark.parametrize(
    ("given", "phrase", "is_true"),
    [
        ({"method": "centroid"}, "from its centroid", True),
        ({"method": "centroid", "squared": "no"}, "from its centroid", False),
        ({"method": "median"}, "the midpoint", True),
        ({"method": "median", "beta": -0.1}, "the midpoint", False),
        ({"method": "average", "squared": "yes"}, "on the squares", True),
        ({"method": "average", "squared": "yes", "heights": "squared"}, "on the squares", False),
        ({"method": "ward"}, "SSE", True),
        ({"method": "ward", "squared": "no"}, "SSE", False),
    ],
)
def test_sentences_suit_the_conventions(given, phrase, is_true):
    assert (phrase in words(taught("four-points", **given))) == is_true


def test_geometric_methods_say_what_they_assume():
    assert "no longer measures" in notes(taught("four-points", method="ward", squared="no"), "info")[0]
    assert "are Euclidean" in notes(taught("eight-points-printed", method="median"), "info")[0]


def test_macqueens_first_pass_lists_only_the_centres():
    frame = taught("kmeans-six", method="kmeans-macqueen").frames[1]
    assert list(map(plain, frame.table.columns)) == ["C1", "C2"]


def test_macqueens_centres_are_called_inexact_only_when_they_are():
    assert "not exactly" in notes(taught("kmeans-six", method="kmeans-macqueen"), "info")[0]
    assert not notes(taught(table([0, 10, 1, 11]), method="kmeans-macqueen"), "info")


def test_an_emptied_cluster_is_explained_and_is_no_tie():
    lesson = taught(table([0, 1, 10, 12]), method="kmeans-batch", start="1,2,2,3")
    assert "C2 was left empty, so it takes 3" in notes(lesson, "info")[0]
    assert not marked(lesson.frames[1].table, "tie")


def test_a_transfer_tie_names_the_rule_that_decided():
    stays = taught(table([0, 2, 3]), method="kmeans-transfer", start="2,2,1")
    moves = taught(table([0, 20, -1, 1]), method="kmeans-transfer", start="1,1,2,3")
    assert "nearer than its own" in notes(stays, "tie")[0]
    assert "first of them wins" in notes(moves, "tie")[0]


def test_labels_cannot_become_markup():
    labels = ["\ufdd0f{x}\ufdd1", "{height}", "<b>", "G6"]
    assert "{height} and <b> are closest" in words(taught(table([0, 5, 6, 20], labels), names="numbers"))


PEOPLE = table([(22, 2100), (25, 3400), (58, 2200), (61, 3550)])


@pytest.mark.parametrize("method", ["single", "diana", "kmeans-batch"])
def test_a_variable_that_makes_up_nearly_all_of_the_distances_is_named(method):
    lesson = taught(PEOPLE, method=method)
    (note,) = lesson.frames[0].notes
    assert plain(note.text).startswith("“x2” makes up nearly all")
    assert [offer.change for offer in lesson.frames[0].offers] == [{"scale": "zscore"}, {"without": "x2"}]
    assert lesson.solution.notes() == [plain(note.text)]


@pytest.mark.parametrize(
    ("data", "given"),
    [
        (PEOPLE, {"scale": "zscore"}),
        (PEOPLE, {"weights": "1,0.001"}),
        (PEOPLE, {"metric": "mahalanobis"}),
        (table([(1, 5), (2, 5), (9, 5)]), {}),  # there is nothing else to count
        ("four-points", {}),
        ("iris", {}),
    ],
)
def test_no_variable_is_named_where_none_decides_alone(data, given):
    assert not taught(data, **given).frames[0].offers


@pytest.mark.parametrize("method", METHODS)
def test_every_frame_carries_out_a_line_of_the_algorithm_and_every_line_has_a_frame(method):
    given = {"kmeans-transfer": {"start": "1,2,3,1,2,3,1,2,3"}, "dbscan": {"eps": 6.5}}
    lesson = taught("bad-start", method=method, **given.get(method, {}))
    assert {frame.line for frame in lesson.frames} == set(range(len(lesson.algorithm)))
