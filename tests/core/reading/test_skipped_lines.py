"""The note on lines that are not objects."""

from core.reading.reader import read


def test_skipped_lines_are_named_in_the_order_of_the_file():
    text = "Table 3. Regions\nname,x,y\nA,1,5\nB,2,7\nC,4,1\nGrand total,7,13\nSource: my notes\n"
    (note,) = read(text).notes
    assert note.index("Table 3") < note.index("Grand total") < note.index("Source")
