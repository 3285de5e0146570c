"""Pages as pictures, rendered from the PDF itself so that they show just what would print."""

from __future__ import annotations

import io
from collections.abc import Iterator

import pypdfium2
from PIL.Image import Image

from aids.geometry import INCH, Box, Size
from aids.model.face import Face
from aids.model.page import Bleed, Page, Placement


def face_page(face: Face, dpi: float) -> Page:
    """A page that is the face's trim, to the nearest pixel."""
    size = Size(*(round(length * dpi / INCH) * INCH / dpi for length in face.size))
    return Page(size, (Placement(face, Box(0, 0, *face.size), 0, Bleed.of(1)),))


def render(pdf: bytes, dpi: float, only: int | None = None) -> Iterator[Image]:
    """Each page, or `only` that one. Not for several threads at once: PDFium isn't."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        for number in range(len(document)) if only is None else (only,):
            page = document[number]
            width, height = (round(length * dpi / INCH) for length in page.get_size())
            # PDFium rounds sizes up, so the scale is set a hair short of a whole number of pixels.
            scale = min((width - 0.01) / page.get_width(), (height - 0.01) / page.get_height())
            yield page.render(scale=scale, rev_byteorder=True).to_pil()
    finally:
        document.close()


def as_png(picture: Image, dpi: float) -> bytes:
    out = io.BytesIO()
    picture.save(out, "PNG", dpi=(dpi, dpi), compress_level=4)
    return out.getvalue()


def as_bmp(picture: Image) -> bytes:
    """For a browser on the same computer, where packing the pixels would take longer than drawing them."""
    out = io.BytesIO()
    picture.save(out, "BMP")
    return out.getvalue()
