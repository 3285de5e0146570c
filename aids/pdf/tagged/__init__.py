"""A PDF for screens, to PDF/UA-1: a face to a page, with tags, links and bookmarks.

reportlab paints the pages as marked content. It has no interface for the rest, which pypdf then adds.
"""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Sequence
from xml.sax.saxutils import escape

from pypdf import PdfWriter
from pypdf.generic import Fit, IndirectObject, NameObject, StreamObject

from aids.pdf import About, new_canvas
from aids.pdf.fonts import embedded_fonts
from aids.pdf.ink import Ink
from aids.pdf.objects import dictionary
from aids.pdf.paint import Painter
from aids.pdf.tagged.elements import Bookmark, ScreenPage
from aids.pdf.tagged.structure import structure_of
from aids.pdf.tagged.tree import Marked, add_structure_tree, marked_pages, paint_page

_NOT_IN_XML = "[\x00-\x1f\ufffe\uffff]"
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:description><rdf:Alt><rdf:li xml:lang="x-default">{credit}</rdf:li></rdf:Alt></dc:description>
<dc:language><rdf:Bag><rdf:li>{language}</rdf:li></rdf:Bag></dc:language>
<xmp:CreatorTool>player-aids</xmp:CreatorTool>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


def write_tagged_pdf(
    pages: Sequence[ScreenPage],
    bookmarks: Sequence[Bookmark],
    about: About,
    tick: Callable[[], None] = lambda: None,
    *,
    is_trial: bool = False,
) -> bytes:
    """The same pages always give the same bytes. A trial is as in `write_pdf`."""
    document, contents = structure_of(pages)
    marked = marked_pages(document, contents)
    writer = PdfWriter(clone_from=io.BytesIO(_painted(pages, marked, about, tick, is_trial)), keep_initial_header=True)
    add_structure_tree(writer, document, marked)
    _add_bookmarks(writer, bookmarks)
    add_metadata(writer, about)
    out = io.BytesIO()
    writer.write(out)
    return out.getvalue()


def _painted(
    pages: Sequence[ScreenPage], marked: Sequence[list[Marked]], about: About, tick: Callable[[], None], is_trial: bool
) -> bytes:
    canvas = new_canvas(about)
    marks = [mark for sequences in marked for sequence in sequences for mark in sequence.marks]
    painter = Painter(canvas, Ink(), embedded_fonts(canvas._doc, marks), is_trial)
    for page in pages:
        tick()
        painter.prepare(page.face)
    for page, sequences in zip(pages, marked, strict=True):
        tick()
        paint_page(painter, page.face, sequences)
    return painter.finish(tick)


def _add_bookmarks(writer: PdfWriter, entries: Sequence[Bookmark], parent: IndirectObject | None = None) -> None:
    for entry in entries:
        page = writer.pages[entry.destination.page]
        fit = Fit.xyz(top=round(float(page.mediabox.height) - entry.destination.y, 2))
        added = writer.add_outline_item(title=entry.title or "…", page_number=page, parent=parent, fit=fit)
        _add_bookmarks(writer, entry.entries, added)


def add_metadata(writer: PdfWriter, about: About) -> None:
    stream = StreamObject()
    stream.set_data(_XMP.format(title=_xml(about.title), credit=_xml(about.credit), language=about.language).encode())
    stream.update(dictionary(Type=NameObject("/Metadata"), Subtype=NameObject("/XML")))
    writer.root_object.update(dictionary(Metadata=writer._add_object(stream)))


def _xml(text: str) -> str:
    return escape(re.sub(_NOT_IN_XML, " ", text))
