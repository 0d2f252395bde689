"""Generated exercises, and the command that saves them."""

import hashlib
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from pypdf import PdfReader
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist

from cli.main import run
from core.course.exercises import SharedTables, recipe_in, variants
from core.course.practice.session import Session
from core.language import InputError, speaking
from core.methods import METHODS
from core.methods.questions import Pick
from core.reading.reader import read
from tests.student import answer


def tables(count, **given):
    recipe = recipe_in({name: str(value) for name, value in given.items()})
    return [solution.items.dataset.values.tolist() for solution in variants(recipe, count)]


def text_of(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def test_the_numbers_come_from_a_standard_hash():
    stream = hashlib.shake_256(b"6 1 0").digest(24)
    numbers = [1 + int.from_bytes(stream[at : at + 4]) % 9 for at in range(0, 24, 4)]
    assert tables(1, set=6, objects=3) == [[numbers[:2], numbers[2:4], numbers[4:]]]


def test_a_variant_depends_on_the_seed_but_not_on_the_count_or_the_looks():
    assert tables(3, set=7) == tables(12, set=7, decimals=1, names="numbers")[:3]
    assert tables(3, set=7) != tables(3, set=8)


def test_variants_differ_even_where_there_are_few_to_choose_from():
    shapes = {tuple(np.sort(np.ravel(rows)) - np.min(rows)) for rows in tables(40, objects=3, variables=1)}
    assert len(shapes) == 40


@pytest.mark.parametrize("calls", ["clear", "ties"])
@pytest.mark.parametrize("method", [name for name in METHODS if name != "dbscan"])  # its ties leave no choice
def test_ties_come_only_when_asked_for(method, calls):
    recipe = recipe_in({"method": method, "calls": calls})
    for solution in variants(recipe, 3):
        session, ties = Session(solution.items.dataset, recipe.settings), 0
        while question := session.question:
            ties += isinstance(question, Pick) and len(question.right) > 1
            answer(session)
        assert bool(ties) == (calls == "ties")


@pytest.mark.parametrize("calls", ["clear", "near-ties"])
def test_near_ties_come_only_when_asked_for(calls):
    for rows in tables(10, method="centroid", calls=calls):
        members, ratios = {index: [row] for index, row in enumerate(rows)}, []
        for node, (a, b, *_rest) in enumerate(linkage(rows, "centroid")[:-1], len(rows)):
            least, second = np.sort(pdist([np.mean(own, axis=0) for own in members.values()]))[:2]
            ratios.append(least / second)
            members[node] = members.pop(a) + members.pop(b)
        assert max(ratios) < 1 - 1e-9
        assert (max(ratios) > 0.9799) == (calls == "near-ties")


@pytest.mark.parametrize(
    "given",
    [
        {},
        {"method": "flexible", "beta": "-0.5", "weights": "1,2,0.5", "variables": "3", "calls": "ties"},
        {"method": "kmeans-batch", "start": "kmeans++", "seed": "4", "k": "3"},
    ],
)
def test_a_link_holds_the_whole_recipe(given):
    recipe = recipe_in(given | {"set": "9"})
    assert recipe_in(dict(parse_qsl(urlsplit(recipe.link(2, "https://example.org/")).query))) == recipe


def test_a_class_shares_one_search_in_whatever_order_it_asks():
    shared, counts = SharedTables(recipe_in({"set": "7"})), [9, 2, 12, 5, 12, 1]
    answers = [shared.first(count) for count in counts]
    alone = tables(12, set=7)
    assert [[table.values.tolist() for table in answer] for answer in answers] == [alone[:n] for n in counts]
    assert all(answer[0] is answers[0][0] for answer in answers)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"objects": 13}, "from 3 to 12"),
        ({"set": "x"}, "whole number"),
        ({"calls": "some"}, "near-ties"),
        ({"metric": "mahalanobis", "objects": 3, "variables": 4}, "more objects than variables"),
        ({"metric": "cosine", "variables": 1}, "No data were found for variant 1"),
        ({"method": "kmeans-batch", "k": 1, "calls": "ties"}, "No data were found"),
    ],
)
def test_impossible_requests_name_the_cause(given, cause):
    with pytest.raises(InputError, match=cause):
        tables(5, **given)


def test_the_command_writes_data_a_sheet_without_answers_and_a_key(tmp_path):
    folder = tmp_path / "new" / "week 3"
    options = "--count 2 --objects 5 --seed 7 --method average --base https://example.org/"
    assert run(["exercises", *options.split(), "-o", str(folder)]) == 0
    rows = read((folder / "variant-02.csv").read_bytes()).dataset.values.tolist()
    assert rows == tables(2, set=7, objects=5, method="average")[1]
    sheet, key = text_of(folder / "problems.pdf"), text_of(folder / "answer-key.pdf")
    assert "https://example.org/practice?set=7&variant=2&objects=5&method=average&from=data" in sheet.replace(
        "\n", ""
    )
    for height in linkage(rows, "average")[:, 2]:
        assert f"{height:.2f}" in key
        assert f"{height:.2f}" not in sheet
    assert "{" not in sheet


def test_the_command_keeps_existing_files_unless_told_otherwise(tmp_path, capsys):
    (tmp_path / "variant-02.csv").write_text("mine")
    command = ["exercises", "--count", "2", "--method", "kmeans-macqueen", "-o", str(tmp_path)]
    assert run(command) == 1
    assert "--overwrite" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert run([*command, "--overwrite"]) == 0
    assert "starting centroids are at 1, 2" in text_of(tmp_path / "problems.pdf")


@pytest.mark.parametrize("options", ["--count 0", "--base example.org", "--seed -1", "--pick 1:1-2"])
def test_a_refused_command_leaves_nothing_behind(options, tmp_path, capsys):
    assert run(["exercises", *options.split(), "-o", str(tmp_path / "set")]) == 1
    assert capsys.readouterr().err.startswith("dendrostep: ")
    assert not list(tmp_path.iterdir())


def test_a_link_keeps_the_sheets_language():
    with speaking("zh"):
        assert recipe_in({"set": "9"}).link(2) == "/practice?set=9&variant=2&objects=6&lang=zh"
