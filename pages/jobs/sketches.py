"""The sketches of Learn, as slides."""

from collections.abc import Callable
from functools import partial

from core.course.topics.sketches import Sketch
from core.exports.figures import Figures, Tile, tiled
from core.exports.layout.drawing import Box, Item, centred_in
from core.exports.layout.sketch import sketch_drawing
from core.exports.layout.slide_page import Slide
from core.language import _


def sketch_figures(sketches: Callable[[], dict[str, Sketch]], title: str) -> Figures:
    tiles = [Tile(one.title, one.caption, partial(_drawn, one)) for one in sketches().values()]
    return tiled(Slide(_(title), "", ""), tiles, columns=4 if len(tiles) > 4 else 2, row_height=190)


def _drawn(sketch: Sketch, box: Box) -> list[Item]:
    return centred_in(box, sketch_drawing(sketch))
