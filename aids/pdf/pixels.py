"""Pages as pictures, rendered from the PDF itself so that they show just what would print."""

from __future__ import annotations

import io
import struct
import zlib
from collections.abc import Iterator

import pypdfium2
from PIL.Image import Image

from aids.geometry import INCH, MM, Box, Size
from aids.model.face import Bleed, Face, Page, Placement
from aids.pdf.packing import packed_rows

EDGE_BLEED = 1
"""In points: covers the sliver by which a page of whole pixels may be larger than its face."""
_PIXEL_SHORTFALL = 0.01
"""PDFium rounds sizes up, so it is asked for this much less than a whole number of pixels."""
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes((8, 2, 0, 0, 0))
_PER_METRE = 1


def _pixels(length: float, dpi: float) -> int:
    return round(length * dpi / INCH)


def pixel_count(size: Size, dpi: float) -> int:
    return _pixels(size.width, dpi) * _pixels(size.height, dpi)


def in_whole_pixels(size: Size, dpi: float) -> Size:
    return Size(_pixels(size.width, dpi) * INCH / dpi, _pixels(size.height, dpi) * INCH / dpi)


def face_page(face: Face, dpi: float) -> Page:
    """A page that is the face's trim, to the nearest pixel."""
    return Page(in_whole_pixels(face.size, dpi), (Placement(face, Box(0, 0, *face.size), 0, Bleed.of(EDGE_BLEED)),))


def render(pdf: bytes, dpi: float, only: int | None = None) -> Iterator[Image]:
    """Each page, or `only` that one. Not for several threads at once: PDFium isn't."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        numbers = range(len(document)) if only is None else [only]
        for number in numbers:
            page = document[number]
            scale = min((_pixels(length, dpi) - _PIXEL_SHORTFALL) / length for length in page.get_size())
            picture = page.render(scale=scale, rev_byteorder=True).to_pil()
            page.close()  # here, and not by whichever thread next collects garbage
            yield picture
    finally:
        document.close()


def as_png(picture: Image, dpi: float, credit: str = "") -> bytes:
    density = round(dpi / INCH * 1000 * MM)
    chunks = [
        b"IHDR" + struct.pack(">II", *picture.size) + _EIGHT_BIT_RGB,
        b"pHYs" + struct.pack(">IIB", density, density, _PER_METRE),
        *([b"iTXtCopyright\0\0\0\0\0" + credit.encode()] if credit else []),
        b"IDAT" + packed_rows(picture),
        b"IEND",
    ]
    return _PNG_SIGNATURE + b"".join(map(_framed, chunks))


def _framed(chunk: bytes) -> bytes:
    """With its length, which doesn't count the four letters of its name, and its checksum."""
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))


def as_bmp(picture: Image) -> bytes:
    """For a browser on the same computer, where size costs little: a page takes 4 ms, and as a PNG 61."""
    out = io.BytesIO()
    picture.save(out, "BMP")
    return out.getvalue()
