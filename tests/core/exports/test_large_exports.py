"""Exports of large runs: their shortcuts, their limits and their progress."""

import io

import numpy as np
import openpyxl
import pytest
from python_calamine import CalamineWorkbook

from core.algorithms.dataset import Dataset
from core.course.lesson import build
from core.exports import formats, workbook
from core.exports.formats import export
from core.language import InputError
from core.methods import solve
from core.methods.rules import resolve


def lesson_of(values, categories=None, **given):
    labels = ("=1+1", "</row>", *(f"n{row}" for row in range(2, len(values))))
    variables = tuple(f"v{column}" for column in range(values.shape[1]))
    data = Dataset(labels, variables, values, categories=categories or {})
    return build(solve(data, resolve(given, data)))


def sheets_of(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names
    }


def test_a_large_workbook_holds_every_digit_of_both_tables():
    values = np.random.default_rng(1).normal(size=(30, 3400)) * np.logspace(-20, 20, 3400)
    assert values.size > workbook.MOST_FORMATTED
    sheets = sheets_of(export(lesson_of(values, scale="minmax"), "xlsx").content)
    header, *rows = sheets["Data"]
    assert header[-1] == "v3399" and [row[0] for row in rows[:3]] == ["=1+1", "</row>", "n2"]
    assert [row[1:] for row in rows] == values.tolist()
    scaled = (values - values.min(axis=0)) / np.ptp(values, axis=0)
    np.testing.assert_allclose([row[1:] for row in sheets["Scaled data"][1:]], scaled, atol=1e-12)


def test_variables_beyond_the_last_column_are_left_out_with_a_note():
    values = np.random.default_rng(2).integers(0, 9, size=(7, 16_400)).astype(float)
    exported = export(lesson_of(values), "xlsx")
    assert [row[1:] for row in sheets_of(exported.content)["Data"][1:]] == values[:, :16_383].tolist()
    assert exported.notes == ["A sheet has room for only the first 16383 variables."]


def test_categories_stay_text_in_a_large_workbook(monkeypatch):
    monkeypatch.setattr(workbook, "MOST_FORMATTED", 0)
    words = ("=A1", "a,b <&>", "12", "_x0041_")
    values = np.array([[0.5, 0], [1.0, 1], [2.0, 2], [1e-7, 3]])
    content = export(lesson_of(values, {"v1": words}), "xlsx").content
    assert [tuple(row[1:]) for row in sheets_of(content)["Data"][1:]] == list(
        zip(values[:, 0], words, strict=True)
    )
    assert openpyxl.load_workbook(io.BytesIO(content))["Data"]["C2"].data_type == "s"


@pytest.mark.parametrize("ending", ["pptx", "pdf", "tex", "gif", "xlsx"])
def test_progress_rises_step_by_step(ending, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_FORMATTED", 0)
    shares = []
    export(lesson_of(np.array([[1.0], [2], [4], [8]]), scale="minmax"), ending, progress=shares.append)
    assert shares == sorted(shares) and shares[0] == 0 and shares[-1] == 1
    assert max(np.diff(shares)) <= 0.6 and len(set(shares)) > 4


def test_a_deck_past_its_limit_is_refused_before_any_slide(monkeypatch):
    monkeypatch.setattr(formats, "MOST_IN_DECK", 12)
    lesson, shares = lesson_of(np.array([[1.0], [2], [4], [8]])), []
    with pytest.raises(InputError, match="at most 3 frames"):
        export(lesson, "pptx", range(4), progress=shares.append)
    assert not shares and export(lesson, "pptx", range(3)).content
