"""Who a question is about, read from the names in its table."""

from ...frames import markup
from ...frames.frame import Table
from ...language import _
from ...methods.questions import Option


def ids_in(text: str) -> list[int]:
    """Of the objects and clusters that a heading or a label names."""
    elements = (piece for piece in markup.parse(text) if isinstance(piece, markup.Element))
    return [int(markup.flatten(one.parts[0])) for one in elements if one.tag == markup.NAME]


def option_words(option: Option, table: Table) -> str:
    """A button's label, or the row and the column of a cell."""
    if not option.cells:
        return option.label
    row, column = option.cells[0]
    return _("{first} and {second}", first=table.rows[row], second=table.columns[column])
