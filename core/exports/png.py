"""A frame or the dendrogram as pixels, drawn by matplotlib's Agg renderer without any figure."""

import io
from functools import lru_cache

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D
from PIL import Image

from .formats import ExportJob
from .layout.drawing import PAPER, SHARE_BEFORE, Box, Drawing, Point, Shape, Style, Text, channels, corners_of
from .layout.fonts import by_font
from .layout.slide import picture
from .layout.text_width import width

FRAME_SCALE = 2.0  # pixels a point: 1920 × 1080
TREE_SCALE = 300 / 72
LONGEST_SIDE = 8400  # pixels
PATHS_AT_ONCE = 64  # Agg fits level and upright lines to the pixels only in a path of up to 1,024 corners


def write(job: ExportJob) -> bytes:
    drawing = picture(job.lesson, job.frames[0], job.tree, job.window)
    scale = min(TREE_SCALE, LONGEST_SIDE / max(drawing.width, drawing.height)) if job.tree else FRAME_SCALE
    return png_file(drawing, scale)


def png_file(drawing: Drawing, scale: float) -> bytes:
    file = io.BytesIO()
    pixels(drawing, scale).save(file, "PNG", dpi=(72 * scale, 72 * scale))
    return file.getvalue()


def pixels(drawing: Drawing, scale: float) -> Image.Image:
    across, down = round(drawing.width * scale), round(drawing.height * scale)
    renderer = RendererAgg(across, down, 72 * scale)
    page = Affine2D().scale(scale, -scale).translate(0, down)
    paper = Shape([Box(-1, -1, drawing.width + 2, drawing.height + 2).corners], None, fill=PAPER, closed=True)
    for item in (paper, *drawing.items):
        if isinstance(item, Shape):
            _shape(renderer, item, page)
        elif item.text.strip():
            _text(renderer, item, page)
    return Image.fromarray(np.asarray(renderer.buffer_rgba())).convert("RGB")


def _shape(renderer: RendererAgg, shape: Shape, page: Affine2D) -> None:
    pen = renderer.new_gc()
    pen.set_linewidth(shape.weight if shape.stroke else 0)
    pen.set_foreground(shape.stroke or PAPER)
    pen.set_dashes(0, shape.dash or None)
    pen.set_joinstyle("round")
    fill = (*channels(shape.fill), shape.opacity) if shape.fill else None
    # Drawn together, no fill would cover an earlier outline or darken an earlier fill.
    is_layered = shape.fill and (shape.stroke or shape.opacity < 1)
    batch = 1 if is_layered else PATHS_AT_ONCE
    for start in range(0, len(shape.paths), batch):
        renderer.draw_path(pen, _compound(shape.paths[start : start + batch], shape.closed), page, fill)


def _compound(paths: list[list[Point]], closed: bool) -> Path:
    if closed:
        paths = [[*path, path[0]] for path in paths]
    corners = corners_of(paths)
    ends = np.cumsum([len(path) for path in paths])
    codes = np.full(len(corners), Path.LINETO)
    codes[0] = codes[ends[:-1]] = Path.MOVETO
    if closed:
        codes[ends - 1] = Path.CLOSEPOLY
    compound = Path(corners, codes)
    compound.should_simplify = False
    return compound


def _text(renderer: RendererAgg, text: Text, page: Affine2D) -> None:
    """As outlines, glyph by glyph, so that the widths are those of the layout at every scale."""
    style = text.style
    pen = renderer.new_gc()
    pen.set_linewidth(0)
    pen.set_snap(False)
    before = SHARE_BEFORE[text.anchor] * width(text.text, style)
    place = Affine2D().scale(style.size, -style.size).translate(-before, 0)
    if text.turned:
        place.rotate_deg(-90)
    place.translate(text.x, text.y)
    outlines = _outlines(text.text, style.bold, style.italic)
    renderer.draw_path(pen, outlines, place + page, channels(style.colour))


@lru_cache(maxsize=1000)
def _outlines(text: str, bold: bool, italic: bool) -> Path:
    style = Style(1.0, bold=bold, italic=italic)
    along = 0.0
    vertices, codes = [], []
    for font, stretch in by_font(text, style):
        for char in stretch:
            its_vertices, its_codes = _glyph(font, char)
            vertices.append(its_vertices + np.array([along, 0]))
            codes.append(its_codes)
            along += width(char, style)
    return Path(np.concatenate(vertices), np.concatenate(codes))


@lru_cache(maxsize=4000)
def _glyph(font: str, char: str) -> tuple[np.ndarray, np.ndarray]:
    vertices, codes = text_to_path.get_text_path(FontProperties(fname=font), char)
    return np.reshape(vertices, (-1, 2)) / text_to_path.FONT_SCALE, np.array(codes, dtype=Path.code_type)
