"""What a viewer shows beside the pages: the bookmarks, and what the file says of itself."""

from __future__ import annotations

import re
from collections.abc import Sequence
from xml.sax.saxutils import escape

from pypdf import PdfWriter
from pypdf.generic import Fit, IndirectObject, NameObject, StreamObject

from aids.pdf import About
from aids.pdf.objects import dictionary
from aids.pdf.tagged.navigation import Entry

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


def add_bookmarks(writer: PdfWriter, entries: Sequence[Entry], parent: IndirectObject | None = None) -> None:
    for entry in entries:
        page = writer.pages[entry.destination.page]
        fit = Fit.xyz(top=round(float(page.mediabox.height) - entry.destination.y, 2))
        added = writer.add_outline_item(title=entry.title or "…", page_number=page, parent=parent, fit=fit)
        add_bookmarks(writer, entry.entries, added)


def add_metadata(writer: PdfWriter, about: About) -> None:
    stream = StreamObject()
    stream.set_data(_XMP.format(title=_xml(about.title), credit=_xml(about.credit), language=about.language).encode())
    stream.update(dictionary(Type=NameObject("/Metadata"), Subtype=NameObject("/XML")))
    writer.root_object.update(dictionary(Metadata=writer._add_object(stream)))


def _xml(text: str) -> str:
    return escape(re.sub(_NOT_IN_XML, " ", text))
