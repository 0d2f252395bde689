"""Slides, the handout and LaTeX, read back. The numbers are those of Ward's five objects in the book."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER
from pypdf import PdfReader
from scipy.spatial.distance import pdist

from core.exports.formats import export
from core.exports.handout import FormulaLine, Heading, Paragraph, worked_solution
from core.exports.pdf import Pages
from core.exports.tex import matrix_latex
from core.exports.tex_text import escaped, formula
from core.frames import markup
from core.frames.frame import Cell, Table
from core.frames.markup import plain
from tests.support import table, taught

POINTS = [[5.5, 10], [6.5, 12], [5.5, 13], [10.5, 9]]
AWKWARD = ["<b>A</b> & $x_1$", "=1+1", r"\input{x}%", "Київ"]
WARD_HEIGHTS = ["2.005", "4.625", "20.248", "64.534"]


def slides_of(lesson, frames=None):
    return list(Presentation(io.BytesIO(export(lesson, "pptx", frames).content)).slides)


def tables_on(slide):
    return [shape for shape in slide.shapes if shape.has_table]


def cells_of(shape):
    return [[cell.text for cell in row.cells] for row in shape.table.rows]


def text_of(pdf):
    return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


def test_a_deck_is_wide_with_a_titled_slide_for_each_frame():
    lesson = taught("ward-five")
    deck = Presentation(io.BytesIO(export(lesson, "pptx").content))
    assert deck.slide_width * 9 == deck.slide_height * 16
    _cover, _rule, _data, *steps, _tree, result = deck.slides
    for slide, frame in zip([*steps, result], lesson.frames, strict=True):
        assert slide.shapes.title.placeholder_format.type == PP_PLACEHOLDER.TITLE
        assert markup.plain(frame.sentence) in slide.notes_slide.notes_text_frame.text
        ids = slide.element.xpath("//p:cNvPr/@id")
        assert len(ids) == len(set(ids))


def test_a_slide_has_the_matrix_as_a_table_and_no_pictures():
    find, merge = slides_of(taught("ward-five"), [1, 2])
    matrix = tables_on(find)[0]
    assert cells_of(matrix)[3] == ["3", "18.045", "4.520", "0", "2.005", "50.045"]
    assert str(matrix.table.cell(3, 4).fill.fore_color.rgb) == "FFD166"
    assert ["{3,4}", "32.748", "10.682", "0", "80.708"] in cells_of(tables_on(merge)[0])
    words = " ".join(shape.text for shape in merge.shapes if shape.has_text_frame)
    assert "(2·18.045 + 2·32.080 − 1·2.005)/3 = 32.748" in words
    tree = next(shape for shape in merge.shapes if shape.name == "Dendrogram")
    assert {shape.shape_type for shape in tree.shapes} == {MSO_SHAPE_TYPE.FREEFORM, MSO_SHAPE_TYPE.TEXT_BOX}


@pytest.mark.parametrize("example", ["ward-five", "eight-points", "kmeans-abcd"])
def test_nothing_jumps_or_leaves_the_slide(example):
    slides = slides_of(taught(example))
    matrices = [tables_on(slide)[0] for slide in slides[3:-2]]
    assert len({(one.left, one.top, one.table.rows[1].height) for one in matrices}) == 1
    for shape in (shape for slide in slides for shape in slide.shapes):
        assert 0 <= shape.left <= shape.left + shape.width <= 12_192_000
        assert 0 <= shape.top <= shape.top + shape.height <= 6_858_000


def test_labels_stay_text_on_slides_and_need_no_font():
    labels = [*AWKWARD[:3], "北京\x07市"]
    (slide,) = slides_of(taught(table(POINTS, labels)), [0])
    heads = [row[0] for row in cells_of(tables_on(slide)[0])[1:]]
    assert [re.sub(r" \([a-d]\)$", "", head) for head in heads] == [*AWKWARD[:3], "北京 市"]


def test_the_handout_has_the_books_numbers_as_text_and_no_images():
    pdf = export(taught("ward-five"), "pdf").content
    text = text_of(pdf)
    assert all(number in text for number in [*WARD_HEIGHTS, "32.748", "91.412"])
    assert text.count("Matrix of increases") == 4  # each matrix once
    assert not any(page.images for page in PdfReader(io.BytesIO(pdf)).pages)


def test_labels_stay_text_in_the_handout():
    text = text_of(export(taught(table(POINTS, AWKWARD)), "pdf").content)
    assert all(label in text for label in AWKWARD)


def test_threads_keep_their_own_language_and_letters():
    lessons = [taught(table(POINTS, AWKWARD), lang="uk"), taught("four-points")] * 3
    with ThreadPoolExecutor(6) as pool:
        texts = list(pool.map(lambda lesson: text_of(export(lesson, "pdf").content), lessons))
    assert all("1,41" in text and "Київ" in text and "1.41" not in text for text in texts[::2])
    assert all("1.41" in text and "1,41" not in text for text in texts[1::2])


def test_pages_take_plain_blocks_and_several_lessons():
    rows = [f"row{number}" for number in range(400)]
    pages = Pages("Sheet")
    pages.add(
        [Heading("Variant 1"), Paragraph("Cluster these."), Table("", ["x"], rows, [[Cell("7")]] * 400)]
    )
    for name in ("four-points", "kmeans-six"):
        pages.new_page()
        pages.add(worked_solution(taught(name), [0]))
    text = text_of(pages.pdf())
    assert re.findall(r"row\d+", text) == rows
    assert text.index("Variant 1") < text.index("Four points") < text.index("k-means on six points")


def test_latex_has_tables_formulas_and_a_tree():
    exported = export(taught("ward-five"), "tex")
    source = exported.content.decode()
    assert all(rf"\fbox{{\textbf{{{height}}}}}" in source for height in WARD_HEIGHTS)
    assert r"\frac{2\cdot 18.045 + 2\cdot 32.080 - 1\cdot 2.005}{3} = 32.748" in source
    assert r"\begin{tikzpicture}" in source
    assert source.startswith("% !TeX program = pdflatex") and not exported.notes


def test_no_label_becomes_a_latex_command():
    exported = export(taught(table(POINTS, AWKWARD)), "tex")
    source = exported.content.decode()
    assert r"\input" not in source and "$x_1$" not in source
    assert r"\textbackslash{}input\{x\}\%" in source
    bare = re.sub(r"\\.", "", source)
    assert bare.count("{") == bare.count("}")
    assert source.startswith("% !TeX program = xelatex") and "XeLaTeX" in exported.notes[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("a--b", "a-{}-b"), ("[1]", "{[}1]"), ("^^5c", r"\textasciicircum{}" * 2 + "5c"), ("a\n\nb", "a  b")],
)
def test_latex_escapes(text, expected):
    assert escaped(text) == expected


def test_a_decimal_comma_is_not_punctuation():
    assert formula("min(2,24; 3)") == r"$\displaystyle \min (2{,}24;\allowbreak 3)$"


def test_one_matrix_as_latex_needs_no_package():
    source = matrix_latex(taught("four-points").frames[1])
    assert r"\textbf{2} & 2.24 & 0 & \fbox{\textbf{1.41}} & 5.00 \\" in source
    assert set(re.findall(r"\\([a-z]+)", source)) == {"begin", "end", "hline", "textbf", "fbox"}


@pytest.mark.parametrize("metric", ["euclidean", "cosine", "mahalanobis"])
def test_the_handouts_first_distances_are_worked_out_to_the_distance(metric):
    lesson = taught("rock-samples", metric=metric, scale="none")
    lines = [plain(block.text) for block in worked_solution(lesson, [0]) if isinstance(block, FormulaLine)]
    results = [float(line.split()[-1]) for line in lines if line.startswith("d(")]
    assert len(results) >= 2
    assert results == pytest.approx(pdist(lesson.solution.items.points, metric)[: len(results)], abs=5e-5)
