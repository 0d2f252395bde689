"""What a student hands in."""

import io
from dataclasses import replace

from pypdf import PdfReader

from core.course.practice.session import Session
from core.exports.homework.practice_record import record_pdf
from core.frames.markup import plain
from core.methods.rules import resolve
from tests.support import table


def test_answers_are_listed_as_they_were_asked():
    dataset = table([1, 2, 5, 9])
    session = Session(dataset, resolve({}, dataset))
    session.play(session.question.right[0])
    session.play(("4", "7"))
    session.play(("3", "7"))
    pair, *row = session.record
    assert plain(pair.tries[0]) == "1 and 2"  # 1–2 would read as a range
    assert [(plain(answer.question), list(map(plain, answer.tries))) for answer in row] == [
        ("d({1,2}, 3)", ["4", "3"]),
        ("d({1,2}, 4)", ["7"]),
    ]


def test_a_long_word_in_a_heading_stays_whole():
    regions = [f"Ivano-Frankivsk Oblast {number}" for number in range(6)]
    names = ("Average monthly salary, UAH", "Unemployment rate, %", "Hospital beds per 10,000 people")
    dataset = replace(table([(n * n, n, 1) for n in range(6)], regions), variables=names)
    pdf = record_pdf(Session(dataset, resolve({}, dataset)), "Regions")
    assert "Unemployment" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
