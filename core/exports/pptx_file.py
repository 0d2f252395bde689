"""A deck's file, written slide by slide."""

import io
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.oxml.slide import CT_NotesSlide
from pptx.parts.slide import NotesSlidePart

END_OF_SHAPES = b"</p:spTree>"
COMPRESSION = 3  # the usual level takes twice as long, and saves a tenth


class DeckFile:
    """python-pptx gets only empty slides. It would hold each as a tree: 10 MB for a plot of 500 points."""

    def __init__(self, deck: Any) -> None:
        self._deck = deck
        self._file = io.BytesIO()
        self._archive = ZipFile(self._file, "w", ZIP_DEFLATED, compresslevel=COMPRESSION)

    def add(self, layout: Any, shapes: str, notes: str | None = None) -> None:
        """A slide with this XML for its shapes."""
        slide = self._deck.slides.add_slide(layout)
        for empty in list(slide.placeholders):
            slide.shapes.element.remove(empty.element)
        before, after = slide.part.blob.split(END_OF_SHAPES)
        self._archive.writestr(
            slide.part.partname.membername, before + shapes.encode() + END_OF_SHAPES + after
        )
        # A template's notes page may have no place for text.
        if notes is not None and (frame := self._notes_page(slide).notes_text_frame):
            frame.text = notes

    def _notes_page(self, slide: Any) -> Any:
        """As `slide.notes_slide` makes it, but without a search of the whole deck for a free name."""
        name = PackURI(f"/ppt/notesSlides/notesSlide{slide.part.partname.idx}.xml")
        part = NotesSlidePart(name, CONTENT_TYPE.PML_NOTES_SLIDE, slide.part.package, CT_NotesSlide.new())
        part.relate_to(self._deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
        part.relate_to(slide.part, RELATIONSHIP_TYPE.SLIDE)
        slide.part.relate_to(part, RELATIONSHIP_TYPE.NOTES_SLIDE)
        part.notes_slide.clone_master_placeholders(self._deck.notes_master)
        return part.notes_slide

    def content(self) -> bytes:
        outline = io.BytesIO()
        self._deck.save(outline)
        written = set(self._archive.namelist())
        with ZipFile(outline) as source, self._archive as target:
            for name in source.namelist():
                if name not in written:
                    target.writestr(name, source.read(name))
        return self._file.getvalue()
