"""A large file is read by a worker, with the same outcome."""

import numpy as np

from core.reading.result import Question
from pages.widgets.own_data.state import MOST_READ_AT_ONCE, Upload

POINTS = np.arange(120)


def as_upload(matrix):
    rows = [",".join([f"o{row}", *map(str, values)]) for row, values in enumerate(matrix)]
    text = "\n".join([",".join(["", *(f"o{point}" for point in POINTS)]), *rows])
    assert len(text) > MOST_READ_AT_ONCE
    return Upload("matrix.csv", text.encode())


def test_the_data_or_the_question_comes_back_whole():
    matrix = np.abs(POINTS[:, None] - POINTS)
    assert (as_upload(matrix).outcome().dataset.values == matrix).all()
    matrix[3, 7] = 99
    question = as_upload(matrix).outcome()
    assert isinstance(question, Question)
    assert "o3" in str(question)
    assert question.option == "kind"
    assert question.choices[0].value == "data"
