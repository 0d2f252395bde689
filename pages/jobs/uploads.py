"""Reading a visitor's file."""

from core.reading.options import ReadOptions
from core.reading.reader import read
from core.reading.result import Question, Reading


def reading_of(content: bytes | str, options: ReadOptions) -> Reading | Question:
    try:
        return read(content, options)
    except Question as question:
        # A plain copy: the original's traceback holds every cell, and its subclasses cannot be pickled.
        plain = Question(str(question), question.option, *question.choices)
        plain.preview, plain.cells = question.preview, question.cells
        return plain
