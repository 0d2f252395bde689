"""The player, the results panel, the JSON and the exports give the same heights, clusters and colours."""

import csv
import io
import json
import re
from html import unescape

import numpy as np
import pytest
from openpyxl import load_workbook
from scipy.spatial.distance import cdist
from scipy.stats import zscore

from cli.main import run
from core.course.examples import EXAMPLES
from core.exports.formats import export
from core.frames.clusters import PALETTE
from core.methods import FAMILIES
from core.player.payload import encode
from tests.results_panel import open_tab, panel
from tests.support import taught

EXAMPLE = "bad-start"  # nine points, on which k-means' own numbers are not in order of first member
RUNS = [
    # With this ε and MinPts, DBSCAN has only core points, whose markers are like any other method's.
    *({"method": next(iter(family.methods)), "eps": "3", "minpts": "2"} for family in FAMILIES),
    {"method": "ward", "heights": "sse"},
    {"method": "centroid", "heights": "squared", "ties": "together", "names": "numbers"},
    {"method": "diana", "k": "5"},
    {"method": "kmeans-macqueen", "start": "kmeans++"},
]


@pytest.fixture(params=RUNS, ids=str)
def given(request):
    return request.param


@pytest.fixture
def lesson(given):
    return taught(EXAMPLE, **given)


@pytest.fixture
def result(given, capsys):
    run(["solve", EXAMPLE, "--json", *(f"--{name}={value}" for name, value in given.items())])
    return json.loads(capsys.readouterr().out)


@pytest.fixture
def player(lesson):
    return json.loads(encode(lesson, ""))


def clusters_in_player(player):
    """The last frame's, as members from 1 to their name and colour."""
    tree, found = player["dendrogram"], {}
    for number in player["frames"][-1]["clusters"]:
        cluster = player["clusters"][number]
        node = cluster["id"]
        members = tree["order"][tree["starts"][node] :][: tree["sizes"][node]] if tree else cluster["members"]
        found[frozenset(member + 1 for member in members)] = player["names"][node], PALETTE[cluster["colour"]]
    return found


def groups(numbers):
    numbers = np.array(numbers, dtype=int)
    return {frozenset((np.flatnonzero(numbers == one) + 1).tolist()) for one in set(numbers) - {0}}


def rows_in_panel(lesson, tab):
    """Of the tab's first table: each row's texts, and the colour of its heading."""
    for row in open_tab(panel(), lesson, tab).get("html")[0].proto.body.split("<tr")[2:]:
        cells = re.findall("<t[hd] .*?</t[hd]>", row)
        colour = re.search("background:(#\\w+)", cells[0])
        yield [unescape(re.sub("<.*?>", "", cell)) for cell in cells], colour and colour[1]


def sheet(lesson, name):
    return list(load_workbook(io.BytesIO(export(lesson, "xlsx").content))[name].values)[1:]


def colours_in_picture(lesson, numbers):
    """Of the marker at each of these objects. Markers are the only shapes with a colour and no edge."""
    picture = export(lesson, "svg").content.decode()
    markers = re.findall(r'<path d="([^"]*)" fill="(#(?!ffffff)\w+)"/>', picture)[: len(numbers)]
    corners = [np.array(re.findall(r"[\d.]+", path), dtype=float).reshape(-1, 2) for path, _fill in markers]
    drawn = zscore([each.mean(axis=0) for each in corners]) * [1, -1]  # a picture's y goes down
    wanted = zscore(EXAMPLES[EXAMPLE].dataset.values[np.array(numbers) - 1])
    return [markers[nearest][1] for nearest in cdist(wanted, drawn).argmin(axis=1)]


def test_clusters_and_their_colours(lesson, player, result):
    shown = clusters_in_player(player)
    assert set(shown) == groups(result["clusters"])

    in_panel = {
        frozenset(map(int, members.split(", "))): (name, colour)
        for (name, _size, members), colour in rows_in_panel(lesson, tab=1)
    }
    assert in_panel == shown

    membership = list(csv.reader(io.StringIO(export(lesson, "csv").content.decode("utf-8-sig"))))[1:]
    assert [int(row[1]) for row in membership] == result["clusters"]
    assert [row[1] for row in sheet(lesson, "Membership")] == result["clusters"]

    medoids = set(map(int, result.get("medoids", ())))  # these are drawn last
    numbers = [number for number in range(1, len(result["labels"]) + 1) if number not in medoids]
    colours = {member: colour for members, (_name, colour) in shown.items() for member in members}
    assert colours_in_picture(lesson, numbers) == [colours[number] for number in numbers]


def test_heights(lesson, player, result):
    if "linkage" not in result:
        assert player["dendrogram"] is None
        return
    heights, count = [link[2] for link in result["linkage"]], len(result["labels"])
    assert player["dendrogram"]["y"][count:] == heights
    assert sorted(row[3] for row in sheet(lesson, "Schedule")) == pytest.approx(sorted(heights))
    in_panel = [float(cells[4]) for cells, _colour in rows_in_panel(lesson, tab=0)]
    assert sorted(in_panel) == pytest.approx(sorted(heights), abs=0.051)
    # Every link has two branches, each as long as the link is higher than that child.
    levels = [0.0] * count + heights
    expected = [
        height - levels[child] for *children, height, _size in result["linkage"] for child in children
    ]
    branches = re.findall(r":([^,)]+)", export(lesson, "nwk").content.decode())
    assert sorted(map(float, branches)) == pytest.approx(sorted(expected), abs=1e-9)


def test_sums_of_squares_and_centroids():
    lesson = taught(EXAMPLE, method="kmeans-batch")
    player, points = json.loads(encode(lesson, "")), lesson.solution.items.points
    members = [player["clusters"][number]["members"] for number in player["frames"][-1]["clusters"]]
    means = [points[some].mean(axis=0) for some in members]
    total = sum(((points[some] - mean) ** 2).sum() for some, mean in zip(members, means, strict=True))
    assert player["frames"][-1]["placement"]["sum_of_squares"] == pytest.approx(total)
    assert float(list(rows_in_panel(lesson, tab=0))[-1][0][2]) == pytest.approx(total, abs=0.051)
    assert np.array([row[1:] for row in sheet(lesson, "Centroids")]) == pytest.approx(np.array(means))
