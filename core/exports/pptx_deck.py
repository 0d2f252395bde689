"""Slides in PowerPoint's own tables, shapes and text."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from typing import Any
from xml.sax.saxutils import escape

from lxml import etree
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from ..frames import markup
from ..frames.clusters import PALETTE
from .formats import ExportJob
from .layout.arithmetic_panel import NOTE_COLOUR
from .layout.drawing import FAINT, MUTED, PAPER, darkened, lightened
from .layout.fonts import printable
from .layout.panels import TextPanel
from .layout.slide_page import FOOTER_STYLE, SENTENCE_STYLE, Slide, Slides, shrunk
from .layout.typesetter import Typesetter
from .pptx_file import DeckFile
from .pptx_shapes import ShapeWriter
from .pptx_template import Placeholder, Template, placeholders, template_from, title_in
from .slide_order import has_opening, lecture

SLIDE_NUMBER = '<a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:t>%d</a:t></a:fld>'
ON_DARK = {
    MUTED: "#c3cad3",
    FAINT: "#5a616b",
    PAPER: "#22262c",
    NOTE_COLOUR: "#ffc46b",
    **{darkened(colour): lightened(colour) for colour in PALETTE},
}


def write(job: ExportJob) -> bytes:
    lesson = job.lesson
    subtitle = lesson.subtitle if has_opening(job) else None
    return deck_of(partial(lecture, job), lesson.title, subtitle, job.deck.template)


def deck_of(slides: Slides, title: str, subtitle: str | None, own_template: bytes | None) -> bytes:
    """With a `subtitle`, it opens with a title slide."""
    template = template_from(own_template)
    deck, file = template.deck, DeckFile(template.deck)
    if subtitle is not None:
        cover = _cover(template, markup.word(title), markup.word(subtitle))
        file.add(template.cover, _joined(cover, template))
    found = placeholders(template.content)
    for slide in slides(template.page):
        shapes = _shapes(slide, template, found, len(deck.slides) + 1)
        notes = "\n".join(printable(markup.plain(line)) for line in slide.speaker_notes)
        file.add(template.content, _joined(shapes, template), notes)
    _list_notes_master(deck)
    _describe(deck, title)
    return file.content()


def _joined(shapes: Iterable[str], template: Template) -> str:
    return "".join(map(_lightened, shapes) if template.is_dark else shapes)


def _lightened(xml: str) -> str:
    """A marked cell keeps its light fill, and so its dark text."""
    shape = parse_xml(xml.replace(">", f" {nsdecls('a', 'p')}>", 1))
    for colour in shape.xpath(".//a:srgbClr[not(ancestor::a:tc/a:tcPr/a:solidFill)]"):
        written = f"#{colour.get('val').lower()}"
        colour.set("val", ON_DARK.get(written, written)[1:].upper())
    return etree.tostring(shape, encoding="unicode")


def _cover(template: Template, title: str, subtitle: str) -> Iterator[str]:
    found, writer = placeholders(template.cover), ShapeWriter(Typesetter(stacked=False), template.unit)
    heading = title_in(found)
    assert heading
    yield writer.placeholder(heading, "Title", title)
    if place := found.get("subTitle") or found.get("body"):
        yield writer.placeholder(place, "Subtitle", subtitle)
    else:
        yield writer.text_box(
            shrunk(template.page.footer._replace(height=40), subtitle, SENTENCE_STYLE, writer.setter)
        )


def _shapes(slide: Slide, template: Template, found: dict[str, Placeholder], number: int) -> Iterator[str]:
    page, writer = template.page, ShapeWriter(slide.setter, template.unit)
    # Without the clusters' colours, since a template may put its titles on a coloured band.
    yield writer.placeholder(found["title"], "Title", slide.title, coloured=False)
    if slide.sentence and template.is_ours:
        yield writer.placeholder(found["obj"], "Sentence", slide.sentence)
    elif slide.sentence:
        yield writer.text_box(shrunk(page.sentence, slide.sentence, SENTENCE_STYLE, slide.setter))
    for panel in slide.panels:
        yield writer.text_box(panel) if isinstance(panel, TextPanel) else writer.table(panel)
    for name, items in slide.plots.items():
        yield writer.group(name, items)
    if template.is_ours:
        # LibreOffice ignores the layout's style for a footer that has no place of its own.
        yield writer.placeholder(found["ftr"], "Footer", slide.footer, page.footer)
    else:
        yield writer.text_box(shrunk(page.footer, slide.footer, FOOTER_STYLE, slide.setter))
        if (own := found.get("ftr")) and own.text:
            yield writer.filled(own, "Footer", f"<a:r><a:t>{escape(printable(own.text))}</a:t></a:r>")
    if "sldNum" in found:
        yield writer.filled(found["sldNum"], "Number", SLIDE_NUMBER % number)


def _list_notes_master(deck: Any) -> None:
    """python-pptx adds the master of the notes without listing it, and Keynote is said to refuse that."""
    if deck.element.xpath("p:notesMasterIdLst"):
        return
    key = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listing = f'<p:notesMasterIdLst {nsdecls("p", "r")}><p:notesMasterId r:id="{key}"/></p:notesMasterIdLst>'
    deck.element.sldMasterIdLst.addnext(parse_xml(listing))


def _describe(deck: Any, title: str) -> None:
    about = deck.core_properties
    about.title = printable(title)[:255]
    about.last_modified_by = "Dendrostep"
    about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    for key, link in list(deck.part.package._rels.items()):
        if link.reltype.endswith(("/thumbnail", "/extended-properties")):  # they are of the template's slides
            deck.part.package.drop_rel(key)
