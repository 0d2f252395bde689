"""Text boxes, tables and plots as PowerPoint's own shapes, which an instructor can edit."""

from itertools import count
from xml.sax.saxutils import quoteattr

import numpy as np

from ..algorithms.dataset import Floats
from .layout.drawing import DASHED, SHARE_BEFORE, Box, Item, Shape, Text, corners_of, scaled
from .layout.fonts import printable
from .layout.panels import LEADING, TablePanel, TextPanel
from .layout.slide_page import shrunk
from .layout.text_width import width
from .layout.typesetter import Span, Typesetter
from .pptx_tables import table_xml
from .pptx_template import Placeholder
from .pptx_xml import EMU, NO_INSETS, emu, fill_xml, line_xml, paragraph_xml, place_xml, run_xml

ALIGNMENTS = {"start": "l", "middle": "ctr", "end": "r"}
POINT = '<a:pt x="%d" y="%d"/>'


class ShapeWriter:
    """Makes the shapes of one slide, each with an id of its own."""

    def __init__(self, setter: Typesetter, unit: float) -> None:
        """Panels and plots are scaled by `unit`. Placeholders are in the slide's own points."""
        self.setter = setter
        self.unit = unit
        self._ids = count(100)

    def _named(self, name: str) -> str:
        name = quoteattr(printable(name))
        return f'<p:cNvPr id="{next(self._ids)}" name={name} descr={name}/>'

    def placeholder(
        self, place: Placeholder, name: str, text: str, box: Box | None = None, coloured: bool = True
    ) -> str:
        """In the layout's own style, but smaller if the text needs it."""
        setter = self.setter if coloured else Typesetter(stacked=False)
        ((_text, style),) = shrunk(place.box, text, place.style, setter).paragraphs
        return self.filled(
            place, name, "".join(run_xml(span, place.style) for span in setter.line(text, style)), box
        )

    def filled(self, place: Placeholder, name: str, runs: str, box: Box | None = None) -> str:
        own_place = f"<a:xfrm>{place_xml(box)}</a:xfrm>" if box else ""
        return (
            f'<p:sp><p:nvSpPr><p:cNvPr id="{next(self._ids)}" name="{name}"/>'
            '<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>'
            f'<p:nvPr><p:ph type="{place.kind}" idx="{place.idx}"/></p:nvPr></p:nvSpPr>'
            f"<p:spPr>{own_place}</p:spPr><p:txBody><a:bodyPr/><a:p>{runs}</a:p></p:txBody></p:sp>"
        )

    def _box(self, box: Box, paragraphs: str, settings: str) -> str:
        return (
            f'<p:sp><p:nvSpPr><p:cNvPr id="{next(self._ids)}" name="Text"/>'
            '<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>'
            f'<p:spPr><a:xfrm>{place_xml(box)}</a:xfrm><a:prstGeom prst="rect"/></p:spPr>'
            f"<p:txBody><a:bodyPr {NO_INSETS} {settings}>"
            f"<a:noAutofit/></a:bodyPr>{paragraphs}</p:txBody></p:sp>"
        )

    def text_box(self, panel: TextPanel) -> str:
        panel = panel.scaled(self.unit)
        paragraphs = [
            paragraph_xml(self.setter.line(text, style), style.size, "l", LEADING * style.size)
            for text, style in panel.paragraphs
        ]
        return self._box(panel.box, "".join(paragraphs), 'wrap="square"')

    def table(self, panel: TablePanel) -> str:
        panel = panel.scaled(self.unit)
        return (
            f"<p:graphicFrame><p:nvGraphicFramePr>{self._named(panel.name)}<p:cNvGraphicFramePr/><p:nvPr/>"
            f"</p:nvGraphicFramePr><p:xfrm>{place_xml(panel.box)}</p:xfrm>"
            '<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table">'
            f"{table_xml(panel.layout, self.setter)}</a:graphicData></a:graphic></p:graphicFrame>"
        )

    def group(self, name: str, items: list[Item]) -> str:
        if self.unit != 1:  # copying thousands of points takes time
            items = scaled(items, self.unit)
        corners = [
            corners_of([_label_box(item).corners] if isinstance(item, Text) else item.paths) for item in items
        ]
        box = _bounds(np.concatenate(corners))
        inner = place_xml(box).replace("a:off", "a:chOff").replace("a:ext", "a:chExt")
        shapes = (
            self._label(item) if isinstance(item, Text) else self._shape(item, its_corners)
            for item, its_corners in zip(items, corners, strict=True)
        )
        return (
            f"<p:grpSp><p:nvGrpSpPr>{self._named(name)}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>"
            f"<p:grpSpPr><a:xfrm>{place_xml(box)}{inner}</a:xfrm></p:grpSpPr>{''.join(shapes)}</p:grpSp>"
        )

    def _label(self, text: Text) -> str:
        if not text.text:
            return ""
        body = paragraph_xml([Span(text.text, text.style)], text.style.size, ALIGNMENTS[text.anchor])
        settings = 'wrap="square" anchor="ctr"'
        if text.turned:
            settings += ' vert="vert270"'
        return self._box(_label_box(text), body, settings)

    def _shape(self, shape: Shape, corners: Floats) -> str:
        if not shape.paths:
            return ""
        box = _bounds(corners)
        dash = "solid"
        if shape.dash:
            dash = "dash" if shape.dash == DASHED else "sysDot"
        return (
            f'<p:sp><p:nvSpPr><p:cNvPr id="{next(self._ids)}" name="Shape"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>'
            f"<p:spPr><a:xfrm>{place_xml(box)}</a:xfrm><a:custGeom><a:pathLst>"
            f"{_paths(shape, corners, box)}</a:pathLst></a:custGeom>"
            f"{fill_xml(shape.fill, shape.opacity)}{line_xml('ln', shape.stroke, shape.weight, dash)}"
            "</p:spPr></p:sp>"
        )


def _paths(shape: Shape, corners: Floats, box: Box) -> str:
    """Each is a path of its own: in one, overlapping markers would cancel.

    All the numbers are filled in at once, since a plot may have 50,000 corners.
    """
    opening = f'<a:path w="{emu(box.width)}" h="{emu(box.height)}"><a:moveTo>{POINT}</a:moveTo>'
    step = f"<a:lnTo>{POINT}</a:lnTo>"
    ending = "<a:close/></a:path>" if shape.closed else "</a:path>"
    lengths = [len(path) for path in shape.paths]
    blanks = {length: opening + step * (length - 1) + ending for length in set(lengths)}
    numbers = np.rint((corners - (box.left, box.top)) * EMU).astype(int)
    return "".join([blanks[length] for length in lengths]) % tuple(numbers.ravel().tolist())


def _label_box(text: Text) -> Box:
    size = text.style.size
    length = width(text.text, text.style) + size / 4
    share = SHARE_BEFORE[text.anchor]
    if text.turned:
        return Box(text.x - size, text.y - (1 - share) * length, 1.3 * size, length)
    return Box(text.x - share * length, text.y - size, length, 1.3 * size)


def _bounds(corners: Floats) -> Box:
    xs, ys = corners.T
    left, top = float(xs.min()), float(ys.min())
    return Box(left, top, max(float(xs.max()) - left, 0.01), max(float(ys.max()) - top, 0.01))
