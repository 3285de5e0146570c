"""Pages as pictures, rendered from the PDF itself so that they show just what would print."""

from __future__ import annotations

import math
import struct
import zlib
from collections.abc import Iterator
from contextlib import closing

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
_BMP_HEADERS = struct.Struct("<2sI4xI IiiHH24x")
_BMP_PICTURE_HEADER_BYTES = 40


def _pixels(length: float, dpi: float) -> int:
    return round(length * dpi / INCH)


def pixel_count(size: Size, dpi: float) -> int:
    return _pixels(size.width, dpi) * _pixels(size.height, dpi)


def in_whole_pixels(size: Size, dpi: float) -> Size:
    return Size(_pixels(size.width, dpi) * INCH / dpi, _pixels(size.height, dpi) * INCH / dpi)


def face_page(face: Face, dpi: float) -> Page:
    """A page that is the face's trim, to the nearest pixel."""
    return Page(in_whole_pixels(face.size, dpi), (Placement(face, Box(0, 0, *face.size), 0, Bleed.of(EDGE_BLEED)),))


def _scale(page: pypdfium2.PdfPage, dpi: float) -> float:
    lengths: tuple[float, float] = page.get_size()
    return min((_pixels(length, dpi) - _PIXEL_SHORTFALL) / length for length in lengths)


def render(pdf: bytes, dpi: float) -> Iterator[Image]:
    """Each page. Not for several threads at once: PDFium isn't."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            picture = page.render(scale=_scale(page, dpi), rev_byteorder=True).to_pil()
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


def render_as_bmp(pdf: bytes, dpi: float, number: int = 0) -> bytes:
    """One page, for a browser on the same computer, where size costs little: as a PNG it would take 60 ms more.

    PDFium writes the rows as BMP has them. Not passing them through Pillow saves 4 ms of 20.
    """
    with (
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[number]) as page,
        closing(page.render(scale=_scale(page, dpi), bitmap_maker=_bitmap_with_padded_rows)) as bitmap,
    ):
        start, from_the_top = _BMP_HEADERS.size, -bitmap.height
        of_file = b"BM", start + len(bitmap.buffer), start
        of_picture = _BMP_PICTURE_HEADER_BYTES, bitmap.width, from_the_top, 1, 8 * bitmap.n_channels
        return _BMP_HEADERS.pack(*of_file, *of_picture) + memoryview(bitmap.buffer)


def _bitmap_with_padded_rows(width: int, height: int, **options: object) -> pypdfium2.PdfBitmap:
    """Three bytes to a pixel, and a multiple of four to a row."""
    return pypdfium2.PdfBitmap.new_native(width, height, stride=4 * math.ceil(3 * width / 4), **options)
