"""A student who works rightly but drops digits, in any usual way, is never told of a slip."""

import math
import re
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from itertools import product

import numpy as np
import pytest

from core.course.exercises import recipe_in, variants
from core.course.practice.answers import judge
from core.frames.markup import plain
from core.methods import METHODS
from core.methods.questions import Fill
from tests.student import advance, answer, begin
from tests.support import table

MANNERS = (ROUND_HALF_UP, ROUND_HALF_EVEN, ROUND_DOWN)
NUMBER = re.compile(r"(?<![\w.])\d+\.\d+")


def written(value, decimals, manner=ROUND_HALF_UP):
    return str(Decimal(f"{value:.12g}").quantize(Decimal(10) ** -decimals, manner))


def worked_out(line, shorten):
    """The working that Practice would show, done again on a calculator from shortened numbers."""
    working = re.split(" [=≈] ", plain(line).split("; ")[-1])[1]
    working = NUMBER.sub(lambda number: shorten(float(number[0])), working)
    source = working.translate(str.maketrans({"·": "*", "−": "-", "²": "**2", "√": "sqrt"}))
    return eval(source, {"sqrt": lambda value: math.sqrt(max(value, 0))})


def careless_answers(blank):
    exact, asked = blank.right[0], blank.digits.decimals
    results = [exact]
    for manner in (ROUND_HALF_UP, ROUND_DOWN):
        # A decimal fewer in each number of the table, as long as two figures are left of it.
        def shorten(value, manner=manner):
            return written(value, asked - 1, manner) if value >= 10 ** (2 - asked) else repr(value)

        results.append(worked_out(blank.worked, shorten))
    for result, decimals, manner in product(results, range(asked + 1), MANNERS):
        yield written(result, decimals, manner)
    for decimals, manner in product((asked + 1, asked + 2), MANNERS):
        yield written(exact, decimals, manner)


def blanks_of(session):
    while question := session.question:
        if isinstance(question, Fill):
            yield from question.blanks
        answer(session)


RUNS = [
    *({"method": method} for method in METHODS if method != "farthest-pair"),  # which asks for no number
    {"method": "ward", "heights": "sse"},
    {"method": "centroid", "heights": "squared"},
    {"method": "average", "squared": "yes"},
    {"method": "average", "scale": "zscore"},
]


@pytest.mark.parametrize("given", RUNS, ids=str)
def test_dropped_digits_are_never_a_mistake(given):
    blamed, tried = [], 0
    for seed in range(4):
        data = table(np.random.default_rng(seed).integers(1, 10 + 30 * seed, (6, 2)))
        for blank in blanks_of(begin(data, **given)):
            texts = set(careless_answers(blank))
            tried += len(texts)
            blamed += [(plain(blank.worked), text) for text in texts if judge(blank, text).outcome == "wrong"]
    assert tried > 50
    assert blamed == []


def test_a_decimal_too_few_is_not_the_formula_on_the_squares():
    *_earlier, variant = variants(recipe_in({"set": "1", "objects": "6", "method": "average"}), 6)
    blanks = advance(begin(variant.items.dataset, method="average"), 1).question.blanks
    assert {judge(blank, "3.6").outcome for blank in blanks if written(blank.right[0], 2) == "3.56"} == {
        "close"
    }


def test_macqueens_centre_with_a_decimal_too_few():
    pulled = advance(begin(table([1, 9, 2.5]), method="kmeans-macqueen"), 1).question.blanks[0]
    assert (pulled.right[0], judge(pulled, "1.8").outcome) == (1.75, "close")


@pytest.mark.parametrize("decimals", [1, 2, 3])
@pytest.mark.parametrize(
    ("method", "centroids", "from_square"),
    [
        ("ward", [[64 / 3, 2 / 3], [14, 0.65]], lambda square: square * 3 * 2 / 5),  # {1,2,5} and {3,4}
        ("centroid", [[16.75, 0.6], [25, 0.9]], math.sqrt),  # {1,2,3,4} and 5
    ],
)
def test_values_from_rounded_centroids_are_nearly_right(method, centroids, from_square, decimals):
    value = from_square(np.square(np.subtract(*np.round(centroids, decimals))).sum())
    (blank,) = advance(begin("ward-five", method=method), 5).question.blanks
    assert judge(blank, f"{value:.3f}").outcome in ("close", "right")


def test_real_slips_are_still_named():
    """Leaving out the sizes, wherever that changes a value by more than a twentieth."""
    named = []
    for seed in range(12):
        for blank in blanks_of(
            begin(table(np.random.default_rng(seed).integers(1, 20, (7, 2))), method="average")
        ):
            plain_mean = np.mean([float(number) for number in re.findall(r"·([\d.]+)", plain(blank.worked))])
            if abs(plain_mean / blank.right[0] - 1) > 0.05:
                named.append("sizes" in [slip.kind for slip in judge(blank, f"{plain_mean:.2f}").slips])
    assert len(named) > 10
    assert all(named)
