"""The handout as LaTeX source, with tables, formulas and TikZ figures."""

import math
import re
from collections.abc import Iterator
from itertools import zip_longest

from ..frames.frame import Frame, Table
from ..language import _
from .formats import ExportJob, reporting, stage
from .handout import Block, FormulaLine, Heading, Paragraph, worked_solution
from .layout.drawing import Drawing
from .layout.fonts import EMOJI, is_chinese
from .layout.table import StyledText, TableLayout, entries
from .layout.table_fitting import fitted
from .tex_figures import is_too_heavy, tikz_picture
from .tex_text import formula, prose

ROWS_A_PAGE = 40
HEADINGS = {0: r"{\LARGE\bfseries %s\par}", 1: r"\subsection*{%s}", 2: r"\lead{%s}"}
_BEYOND_PDFLATEX = re.compile("[^\x00-\xff‘’“”—ĀāĂăĄąĆćČčĎďĒēĘęĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŤťŮůŰűŹźŻżŽž]")

PREAMBLE = r"""\documentclass[a4paper,11pt]{article}
\usepackage[margin=2cm]{geometry}
\usepackage[table]{xcolor}
\usepackage{amsmath,adjustbox,iftex,tikz}
\tracinglostchars=3 % a character that the font lacks is an error, not a gap
\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\setlength{\fboxsep}{2pt}
\renewcommand{\arraystretch}{1.25}
\newcommand{\lead}[1]{\par\smallskip{\small\bfseries #1}\par\nopagebreak}
\newcommand{\working}[1]{{\raggedright\leftskip=1.5em\lineskip=4pt #1\par}}
\frenchspacing\sloppy"""
LATIN = r"\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\fi"
TEXT_FONTS = ("CMU Serif", "DejaVu Serif", "Times New Roman")
CHINESE_FONTS = ("Noto Serif CJK SC", "FandolSong-Regular.otf", "SimSun", "Songti SC")


def write(job: ExportJob) -> bytes:
    kept, is_whole = [], True
    for block in worked_solution(job.lesson, job.frames, stage(job.progress, 0, 2)):
        if isinstance(block, Drawing) and is_too_heavy(block):
            is_whole = False
        else:
            kept.append(block)
    if not is_whole:
        job.notes.append(_("The plot of the points is left out: it is too large for TeX. Export it as .png."))
    dataset = job.lesson.solution.items.dataset
    if EMOJI.search(" ".join([job.lesson.title, *dataset.labels, *dataset.variables])):
        job.notes.append(_("Emoji are written as their names, since TeX's fonts have none."))
    pairs = reporting(zip_longest(kept, kept[1:]), len(kept), stage(job.progress, 1, 2))
    body = "".join(_block(block) + _joint(block, following) for block, following in pairs)
    if unusual := set(_BEYOND_PDFLATEX.findall(body)):
        job.notes.append(_("Compile this file with XeLaTeX: pdfLaTeX does not have some of its letters."))
    engine = "xelatex" if unusual else "pdflatex"
    preamble = [f"% !TeX program = {engine}", PREAMBLE, *_fonts(unusual)]
    return "\n".join([*preamble, r"\begin{document}", body, r"\end{document}", ""]).encode()


def matrix_latex(frame: Frame) -> str:
    """A frame's table, to paste into any document: it needs no package."""
    rows = [row for row in entries(frame.table) if not row[0].look.faded]
    return _tabular(TableLayout(rows, [], []), coloured=False)


def _joint(block: Block, following: Block | None) -> str:
    """Words stay on the page of the table that they speak of."""
    if isinstance(block, Paragraph) and isinstance(following, Paragraph | Table):
        return "\\par\\nopagebreak\n"
    return "\\par\\smallskip\n\n" if isinstance(block, Table) else "\n\n"


def _fonts(unusual: set[str]) -> Iterator[str]:
    if not unusual:
        yield LATIN
        return
    chinese = any(map(is_chinese, unusual))
    yield r"\RequireXeTeX\usepackage{xeCJK}" if chinese else r"\RequireTUTeX\usepackage{fontspec}"
    if not all(map(is_chinese, unusual)):
        yield _first_installed("setmainfont", TEXT_FONTS)
    if chinese:
        yield _first_installed("setCJKmainfont", CHINESE_FONTS)


def _first_installed(command: str, fonts: tuple[str, ...]) -> str:
    tries = "".join(f"\\IfFontExistsTF{{{font}}}{{\\{command}{{{font}}}}}{{%\n" for font in fonts)
    return f"{tries}\\PackageError{{dendrostep}}{{Install the font {fonts[0]}}}{{}}" + "}" * len(fonts)


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return HEADINGS[level] % prose(text)
        case Paragraph(text, aside):
            return f"\\emph{{{prose(text)}}}" if aside else prose(text)
        case FormulaLine(text):
            return f"\\working{{{formula(text)}}}"
        case Table():
            return "\n".join(_table(block))
    return tikz_picture(block)


def _table(table: Table) -> Iterator[str]:
    (layout,) = fitted([table], 560, math.inf, 10, may_turn=True)
    yield f"\\lead{{{prose(table.caption)}}}"
    for start in range(0, len(layout.rows) - 1, ROWS_A_PAGE):
        yield r"\begin{adjustbox}{max width=\linewidth,valign=t}"
        yield _tabular(layout.part(start, start + ROWS_A_PAGE), coloured=True)
        yield r"\end{adjustbox}\hskip 1em plus 1fil"
    if table.footnote:
        yield f"\\par\\nopagebreak{{\\footnotesize {prose(table.footnote)}}}"


def _tabular(layout: TableLayout, coloured: bool) -> str:
    alignment = "r|" + "c" * (len(layout.rows[0]) - 1)
    lines = [f"\\begin{{tabular}}{{{alignment}}}"]
    ruled = layout.ruled
    for at, row in enumerate(layout.rows):
        if at in ruled:
            lines.append(r"\hline")
        lines.append(" & ".join(_cell(entry, coloured) for entry in row) + r" \\")
    return "\n".join([*lines, r"\end{tabular}"])


def _cell(entry: StyledText, coloured: bool) -> str:
    text, look = prose(entry.text), entry.look
    if look.bold:
        text = f"\\textbf{{{text}}}"
    if look.faded:
        text = f"\\textit{{{text}}}"
    if look.outline == "solid":
        text = f"\\fbox{{{text}}}"
    elif look.outline == "dashed":
        text = f"\\underline{{{text}}}"
    if coloured and look.fill:
        text = f"\\cellcolor[HTML]{{{look.fill[1:].upper()}}}{text}"
    return text
