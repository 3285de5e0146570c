"""Pictures in pixels, made one at a time for their printed size. A document holds them only compressed."""

from __future__ import annotations

import io
import math
import zlib
from functools import lru_cache
from typing import Any

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream

from aids.geometry import INCH
from aids.load.pictures.pixels import pixels_of
from aids.model.art import Bitmap, Drawing, Illustration
from aids.model.color import BLACK, WHITE
from aids.model.face import Figure
from aids.pdf.ink import Ink
from aids.records import NamedTuple

MOST_DPI = 600
_LONGEST_EDGE = 4400
"""In pixels: 375 dpi along a sheet of A4. More would only swell the PDF."""
_LEAST_ILLUSTRATION_DPI = 300
_LARGE_ILLUSTRATION_EDGE = 2048
"""In pixels. An illustration has more only as far as it needs them to keep the least dpi."""
_TRIAL_EDGE = 16
"""In pixels. A decoder reads the whole file for any size, and so meets any damage."""
_SIZES_PER_DOUBLING = 4
"""A picture is stored in one of a few sizes, so that figures of nearly one size share it."""
_REDUCED_JPEG = {"quality": 88, "subsampling": "4:2:0"}
_WHOLE_JPEG = {"quality": 95, "subsampling": "4:4:4"}
"""A picture that wasn't reduced may have pixels large enough to see."""
_COMPRESSION = 4
"""Of 9."""
_COLOR_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}


class Rendition(NamedTuple):
    """All that decides the pixels of a figure."""

    art: Bitmap | Illustration
    longest_edge: int
    """In pixels."""
    color: str
    ground: str


class _Encoded(NamedTuple):
    width: int
    height: int
    mode: str
    filter: str
    data: bytes
    alpha: _Encoded | None = None


def rendition_of(figure: Figure, ink: Ink) -> Rendition:
    art = figure.art
    assert not isinstance(art, Drawing)
    inches = max(figure.width, figure.height) / INCH
    most = min(inches * MOST_DPI, _LONGEST_EDGE)
    ground = WHITE if _keeps_pixels(ink) or _is_photo(art) else figure.ground
    if isinstance(art, Illustration):
        enough = max(_LARGE_ILLUSTRATION_EDGE, math.ceil(inches * _LEAST_ILLUSTRATION_DPI))
        return Rendition(art, min(_size_below(most), enough), figure.color if art.has_ink else BLACK, ground)
    whole = max(art.width, art.height)
    return Rendition(art, whole if whole <= most else _size_below(most), BLACK, ground)


def for_trial(rendition: Rendition) -> Rendition:
    """The cheapest that has the same faults. A costly illustration may break a limit only at its printed size."""
    if isinstance(rendition.art, Illustration) and rendition.art.is_costly:
        return rendition
    return Rendition(rendition.art, _TRIAL_EDGE, BLACK, WHITE)


def store_image(canvas: Any, name: str, rendition: Rendition, ink: Ink) -> None:
    """As an object that `doForm` paints in the unit square. `drawImage` would decode it again. Raises InputError."""
    image = _encoded_in_rgb(rendition) if _keeps_pixels(ink) else _encoded(rendition, ink)
    stream = _stream(image)
    if image.alpha:
        stream.dictionary["SMask"] = canvas._doc.Reference(_stream(image.alpha))
    canvas._doc.addForm(name, stream)


def _keeps_pixels(ink: Ink) -> bool:
    """Whether it is the plain ink, which neither converts a picture nor flattens it onto its ground."""
    return type(ink) is Ink


def _is_photo(art: Bitmap | Illustration) -> bool:
    return isinstance(art, Bitmap) and art.is_jpeg


def _size_below(pixels: float) -> int:
    steps = math.floor(math.log2(max(pixels, 1)) * _SIZES_PER_DOUBLING)
    return int(2 ** (steps / _SIZES_PER_DOUBLING))


# The cache saves the kit, and each live rebuild, a decoding of each picture.
@lru_cache(maxsize=32)
def _encoded_in_rgb(rendition: Rendition) -> _Encoded:
    return _encoded(rendition, Ink())


def _encoded(rendition: Rendition, ink: Ink) -> _Encoded:
    art = rendition.art
    picture = ink.picture(pixels_of(art, rendition.longest_edge, rendition.color), rendition.ground)
    # In CMYK, a JPEG's errors would take dark places over the limit of ink.
    if _is_photo(art) and picture.mode == "RGB":
        return _as_jpeg(picture, is_reduced=picture.width < art.width)
    if picture.mode == "RGBA":
        return _deflated(picture.convert("RGB"))._replace(alpha=_deflated(picture.getchannel("A")))
    return _deflated(picture)


def _as_jpeg(picture: Image.Image, is_reduced: bool) -> _Encoded:
    file = io.BytesIO()
    picture.save(file, "JPEG", **(_REDUCED_JPEG if is_reduced else _WHOLE_JPEG))
    return _Encoded(picture.width, picture.height, picture.mode, "DCTDecode", file.getvalue())


def _deflated(picture: Image.Image) -> _Encoded:
    data = zlib.compress(picture.tobytes(), _COMPRESSION)
    return _Encoded(picture.width, picture.height, picture.mode, "FlateDecode", data)


def _stream(image: _Encoded) -> Any:
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": PDFName(_COLOR_SPACES[image.mode]),
        "Filter": PDFName(image.filter),
    }
    return PDFStream(PDFDictionary(entries), image.data)
