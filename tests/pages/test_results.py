"""The tabs, as Streamlit sends them."""

import re
from functools import partial
from html import unescape

import numpy as np
import pytest
from support import table, taught

from pages.widgets.text import literal
from tests.results_panel import open_tab, panel

SCHEDULE, CLUSTERS, CHOOSING, QUALITY, DATA, MATRIX, HEAT_MAP, CHECK = range(8)


@pytest.fixture(scope="module")
def opened():
    return partial(open_tab, panel())


def tables(app):
    """Each HTML table's rows, as the text of their cells."""
    return [
        [
            [unescape(re.sub("<.*?>", "", cell)) for cell in re.findall("<t[hd] .*?</t[hd]>", row)]
            for row in element.proto.body.split("<tr")[2:]
        ]
        for element in app.get("html")
    ]


def said(app):
    return " ".join(element.value for element in [*app.markdown, *app.caption]).replace("\\", "")


def test_the_schedule_of_merges(opened):
    app = opened(taught("four-points"), SCHEDULE)
    assert tables(app) == [
        [
            ["1", "2", "3", "{2,3}", "1.41", "2", "3"],
            ["2", "1", "{2,3}", "{1,2,3}", "2.24", "3", "2"],
            ["3", "{1,2,3}", "4", "{1–4}", "5.00", "4", "1"],
        ]
    ]


def test_the_schedule_of_splits_and_of_passes(opened):
    (splits,) = tables(opened(taught("eight-points", decimals=4), SCHEDULE))
    assert splits[1] == ["2", "{1,2,3,6,7,8}", "{1,2,8}", "{3,6,7}", "1.5263", "6", "3"]
    (passes,) = tables(opened(taught("kmeans-abcd"), SCHEDULE))
    assert passes[:2] == [["Start", "0", "28", "{A, B}", "{C, D}"], ["1", "1", "14", "{A}", "{B, C, D}"]]


def test_a_long_schedule_is_paged_and_needs_no_grid(opened):
    app = opened(taught(table(np.arange(205) ** 2)), SCHEDULE)
    assert not app.dataframe
    assert app.selectbox[0].options == ["1–50", "51–100", "101–150", "151–200", "201–204"]


def test_without_a_cut_the_largest_gap_is_used_and_named(opened):
    app = opened(taught("four-points", scale="minmax", decimals=2), CLUSTERS)
    assert "k = 2, which the largest gap suggests" in said(app)
    members, means = tables(app)
    assert members == [["{1,2,3}", "3", "1, 2, 3"], ["4", "1", "4"]]
    assert means == [["{1,2,3}", "5.33", "11.67"], ["4", "10.00", "9.00"], ["All", "6.50", "11.00"]]


def test_iris_against_its_species(opened):
    app = opened(taught("iris"), CLUSTERS)
    # As SciPy's Ward tree gives it.
    assert [row[1:] for row in tables(app)[2]] == [["50", "0", "0"], ["0", "49", "15"], ["0", "1", "35"]]
    assert "134 of 150" in said(app)


def test_the_rocks_scores(opened):
    text = said(opened(taught("rock-samples"), CHOOSING))
    assert all(part in text for part in ("from 0.4778 to 1.0160", "0.5893", "0.9025"))


def test_the_silhouettes_calculation_follows_the_chosen_object_and_keeps_labels_as_text(opened):
    app = opened(taught(table([0, 1, 5], ["a", "<img src=x>", "c"]), k=2), QUALITY)
    lines = app.selectbox[0].set_value(1).run().get("html")[-1].proto.body
    assert "s(&lt;img src=x&gt;) = (4.0 − 1.0)/(max(1.0, 4.0)) = 0.7500" in lines
    assert "<img" not in app.get("plotly_chart")[0].proto.spec.replace("\\u003c", "<")


def test_the_whole_matrix_after_two_merges(opened):
    app = opened(taught("one-dimension", method="centroid", decimals=2), MATRIX)
    (matrix,) = tables(app.select_slider[0].set_value(2).run())
    assert matrix[0] == ["G7", "0.00", "12.25", "30.25", "64.00"]
    assert matrix[3] == ["G8", "64.00", "20.25", "6.25", "0.00"]


def test_labels_stay_text_in_tables(opened):
    labels = ["<img src=x>", "a&amp;b", '"q"']
    app = opened(taught(table([1.000000123, -2, 4], labels), lang="uk"), DATA)
    assert tables(app) == [[[labels[0], "1,000000123"], [labels[1], "−2"], [labels[2], "4"]]]
    assert "<img" not in app.get("html")[0].proto.body


@pytest.mark.parametrize(
    ("source", "given"),
    [
        ("eight-points-printed", {"method": "diana", "k": 8}),
        ("rock-samples", {"cluster": "variables", "metric": "correlation"}),
        ("inversion", {}),
        ("eight-points-printed", {"method": "dbscan"}),
        ("four-points", {"method": "dbscan", "eps": 0.1}),
        ("kmeans-six", {"method": "kmeans-macqueen"}),
        (table([1, 4]), {}),
        (table([7] * 4), {"method": "ward"}),
        (table([7] * 4), {"method": "kmeans-batch", "k": 1}),
        (table(np.sin(np.arange(3000)).reshape(3, -1)), {"scale": "zscore"}),
    ],
)
def test_every_tab_shows_something_and_only_the_open_one(opened, source, given):
    lesson = taught(source, **given)
    for tab in range(8):
        filled = [bool(one.children) for one in opened(lesson, tab).tabs]
        assert filled == [position == tab for position in range(8)]


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("*a* $b$ [c](d)", r"\*a\* \$b\$ \[c\]\(d\)"),
        (":smile:", r"\::gray[]smile\:"),
        ("a -> www.b", r"a \-:gray[]\> www:gray[]\.b"),
        ("a\n\nb", "a\\\n\\\nb"),
        ("🔥 a", "&#128293; a"),
    ],
)
def test_literal(text, markdown):
    assert literal(text) == markdown
