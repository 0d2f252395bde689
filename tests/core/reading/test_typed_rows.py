"""Points typed on one line, with or without brackets."""

import pytest

from core.reading.options import ReadOptions
from core.reading.reader import read
from core.reading.result import Question

POINTS = [[0, 0], [10, 10], [20, 5]]
ONE_VARIABLE = [[0], [10.1], [20.5]]


def values(text, **options):
    return read(text, ReadOptions(**options)).dataset.values.tolist()


@pytest.mark.parametrize(
    "text",
    [
        "0,0;10,10;20,5",
        "0,0; 10,10; 20,5;\r\n",
        "0,0 10,10 20,5",
        "0，0；10，10；20，5",
        "(0,0; 10,10; 20,5)",
    ],
)
def test_pairs_that_could_be_decimals_are_asked_about(text):
    with pytest.raises(Question, match="0,0 could be two numbers") as asked:
        read(text)
    assert [values(text, decimal=choice.value) for choice in asked.value.choices] == [POINTS, ONE_VARIABLE]


def test_a_stated_separator_or_objects_in_columns_make_the_line_one_row():
    assert values("0,0;10,10;20,5", transpose=True) == ONE_VARIABLE
    assert values("[0, 10, 20; 0, 10, 5]", transpose=True) == POINTS
    assert values("0,0;10,10;20,5", separator="semicolon") == ONE_VARIABLE
    assert values("sep=;\n0,0;10,10;20,5") == ONE_VARIABLE


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("0, 0; 10, 10; 20, 5", POINTS),
        ("0 0; 10 10; 20 5", POINTS),
        ("X <- [0, 0; 10, 10; 20, 5]", POINTS),
        ("[0 0\n10 10\n20 5]", POINTS),
        ("4,0,1;1,2,3", [[4, 0, 1], [1, 2, 3]]),
        ("1.5,2;3,4", [[1.5, 2], [3, 4]]),
        ("1,-2 3,4", [[1, -2], [3, 4]]),
        ("[1,5 2,5; −3 4]", [[1.5, 2.5], [-3, 4]]),
        ("0;10,1;20,5", ONE_VARIABLE),
        ("0,0\t10,1\t20,5", ONE_VARIABLE),
        ("x: 0,0; 10,1; 20,5", ONE_VARIABLE),
        ("1 234,5; 2 345,5", [[1234.5], [2345.5]]),
        ("[1, 2,\n3, 4]", [[1], [2], [3], [4]]),
    ],
)
def test_a_line_with_one_reading_is_read(text, rows):
    assert values(text) == rows
