"""A Word file as a package of parts: opening it within limits, and its pictures as they are shown."""

from __future__ import annotations

import io
import zipfile
import zlib
from typing import NamedTuple

from docx.opc.part import Part
from docx.oxml.parser import parse_xml
from docx.package import Package
from docx.parts.styles import StylesPart
from lxml.etree import XMLSyntaxError
from lxml.etree import _Element as Xml
from PIL import Image, ImageOps

from aids.diagnostics import InputError
from aids.files.reader import MEGABYTE
from aids.importers.documents.content import LARGEST_FILE, MOST_PAGES, Document

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
"""How a locked file starts, and one of Word 97."""
_LARGEST_MARKUP = 20 * MEGABYTE
_LETTERS_ON_A_PAGE = 4000
_DAMAGE = (zipfile.BadZipFile, zlib.error, XMLSyntaxError, EOFError, LookupError, ValueError, RuntimeError, OSError)
_WHOLE = 100_000
"""A picture's width or height, in the unit of its cropping."""
_ANGLE_PER_DEGREE = 60_000


class WordFile(NamedTuple):
    part: Part
    body: Xml
    styles: Xml

    def related(self, kind: str) -> list[Part]:
        """Such as its "numbering", or each "header"."""
        links = (link for link in self.part.rels.values() if not link.is_external)
        return [link.target_part for link in links if link.reltype.endswith(f"/{kind}")]


def open_word_file(document: Document) -> WordFile:
    if document.data.startswith(_COMPOUND_FILE):
        hint = 'Open it in Word, remove any password (File, Info, Protect), and save it as a "Word Document (.docx)".'
        raise document.refusal("this file is locked with a password, or in Word's old format", hint)
    try:
        _check_size(document)
        part = Package.open(io.BytesIO(document.data)).main_document_part
        (body,) = xml_of(part).iterfind("{*}body")
        word_file = WordFile(part, body, xml_of(StylesPart.default(part.package)))
        for styles in word_file.related("styles"):
            word_file = word_file._replace(styles=xml_of(styles))
        for notes in (*word_file.related("footnotes"), *word_file.related("endnotes")):
            xml_of(notes)
    except (*_DAMAGE, AttributeError):
        hint = 'Open it in your word processor, and save it again as a "Word Document (.docx)".'
        raise document.refusal("this file is damaged, or is no ordinary Word document", hint) from None
    if sum(len(text.text or "") for text in body.iter("{*}t")) > MOST_PAGES * _LETTERS_ON_A_PAGE:
        raise _too_long(document)
    return word_file


def _check_size(document: Document) -> None:
    """By what the archive states, which is also the most that is ever unpacked."""
    members = zipfile.ZipFile(io.BytesIO(document.data)).infolist()
    if sum(member.file_size for member in members) > LARGEST_FILE:
        message = f"this file is too large when unpacked: the limit is {LARGEST_FILE // MEGABYTE} MB"
        raise document.refusal(message, "Save a copy with fewer pictures, or compress them in Word.")
    if sum(member.file_size for member in members if member.filename.endswith(".xml")) > _LARGEST_MARKUP:
        raise _too_long(document)


def _too_long(document: Document) -> InputError:
    message = f"this document is too long: the limit is about {MOST_PAGES} pages"
    return document.refusal(message, "Save a copy with only the pages that you need.")


def xml_of(part: Part) -> Xml:
    """python-docx has parsed the parts that it knows."""
    return part.element if hasattr(part, "element") else parse_xml(part.blob)


def as_shown(image: Part, picture: Xml) -> tuple[bytes, str]:
    """Its data and its suffix. Word keeps all of a picture that it shows cropped, flipped or turned."""
    crop, frame = (dict(next(picture.iter(tag), picture).attrib) for tag in ("{*}srcRect", "{*}xfrm"))
    left, top, right, bottom = (max(whole_number(crop.get(side)), 0) / _WHOLE for side in "ltrb")
    degrees = whole_number(frame.get("rot")) / _ANGLE_PER_DEGREE
    is_mirrored = frame.get("flipH") in ("1", "true")
    unchanged = image.blob, f".{image.partname.ext}"
    if not (left or top or right or bottom or degrees or is_mirrored):
        return unchanged
    saved = io.BytesIO()
    try:
        with Image.open(io.BytesIO(image.blob), formats=["PNG", "JPEG", "GIF", "BMP", "TIFF"]) as whole:
            width, height = whole.size
            shown = whole.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
            is_photo = whole.format == "JPEG" and degrees % 90 == 0
        shown = shown.convert("RGB" if is_photo else "RGBA")
        shown = (ImageOps.mirror(shown) if is_mirrored else shown).rotate(-degrees, Image.Resampling.BICUBIC, True)
        shown.save(saved, "JPEG" if is_photo else "PNG", quality=92)
    except (OSError, ValueError, Image.DecompressionBombError):
        return unchanged  # whoever keeps it will say what is wrong with it
    return saved.getvalue(), ".jpg" if is_photo else ".png"


def whole_number(typed: str | None) -> int:
    return int(typed) if typed and typed.removeprefix("-").isdecimal() else 0
