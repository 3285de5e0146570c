"""Users' pictures. Reading one finds its size and its faults; its pixels and its shades are made when asked for."""

from __future__ import annotations

import io
import math
import re
import zlib
from functools import lru_cache

from PIL import Image

from aids.art.formats import UnknownFormatError, unknown_format, unread_format
from aids.diagnostics import Fault, Place
from aids.files.reader import LARGEST_TEXT, MEGABYTE, Reader
from aids.geometry import Box
from aids.model.art import Art, Bitmap, Drawing, Outline, PictureFile, UnusablePictureError
from aids.model.color import luminance
from aids.model.theme import Shades

_LARGEST_BITMAP = 100 * MEGABYTE

_SAMPLE_EDGE = 256
"""In pixels. Across a sheet, each is about as wide as a stroke of its title."""
_LUMINANCE_WEIGHTS = (0.2126, 0.7152, 0.0722, 0)


def read_art(reader: Reader, name: str, place: Place) -> Art | None:
    path = reader.path(name, place)
    if path is None:
        return None
    is_svg = name.lower().endswith(".svg")
    data = reader.read_bytes(path, place, LARGEST_TEXT if is_svg else _LARGEST_BITMAP)
    if data is None:
        return None
    file = PictureFile(path.absolute(), zlib.crc32(data), name, place)
    if other_format := unread_format(name, data):
        reader.faults.append(_in_other_format(file, other_format))
        return None
    try:
        art = _read_svg(reader, data, file) if is_svg else _read_bitmap(data, file)
        return art._replace(origin=str(file.checksum)) if isinstance(art, Drawing) else art
    except UnusablePictureError as error:
        other_format = unknown_format(name) if isinstance(error, UnknownFormatError) else None
        reader.faults.append(_in_other_format(file, other_format) if other_format else file.unusable(str(error)))
        return None


def _in_other_format(file: PictureFile, other_format: str) -> Fault:
    message = f'the picture "{file.name}" is {other_format}, which can\'t be printed'
    return Fault(message, file.place, "Save it as PNG or JPEG.")


def _read_bitmap(data: bytes, file: PictureFile) -> Art:
    from aids.art.bitmaps import read_bitmap

    return read_bitmap(data, file)


def _read_svg(reader: Reader, data: bytes, file: PictureFile) -> Art:
    from aids.art.svg import read_svg

    art, differences = read_svg(data, file)
    if differences:
        features = " and ".join(differences)
        hint = "If it looks wrong, save it as a PNG."
        reader.warn(f'"{file.name}" may not print as a browser shows it, because of its {features}', file.place, hint)
    return art


def pixels_of(art: Art, longest_edge: int, color: str, may_fall_short: bool = True) -> Image.Image:
    """In RGB or RGBA, no larger than `longest_edge` pixels, with `color` for any ink. Raises InputError.

    If it may fall short, a JPEG may have up to a quarter fewer, which saves resampling it.
    """
    if isinstance(art, Drawing):
        return _drawn(art, longest_edge, color)
    if isinstance(art, Bitmap):
        from aids.art.bitmaps import decoded

        return decoded(art, longest_edge, may_fall_short)
    from aids.art.svg.raster import painted

    return painted(art, longest_edge, color)


# Without this cache, each card of a deck would measure the same paper again: 2 ms a card.
@lru_cache(maxsize=256)
def shades_in(art: Art, part: Box, ground: str, ink: str) -> Shades:
    """`part` is in shares of the picture's width and height. The picture lies on `ground`. Raises InputError."""
    sample = sample_of(art, ground, ink)
    left = min(max(math.floor(part.x * sample.width), 0), sample.width - 1)
    top = min(max(math.floor(part.y * sample.height), 0), sample.height - 1)
    right = min(max(math.ceil(part.right * sample.width), left + 1), sample.width)
    bottom = min(max(math.ceil(part.bottom * sample.height), top + 1), sample.height)
    cut = sample.crop((left, top, right, bottom))
    luminances = cut.point(_linear_levels()).convert("L", _LUMINANCE_WEIGHTS).tobytes()
    pixels = cut.tobytes()

    def color_with(level: int) -> str:
        start = 3 * luminances.index(level)
        return "#" + pixels[start : start + 3].hex()

    levels = set(luminances)
    return Shades(darkest=color_with(min(levels)), lightest=color_with(max(levels)))


def _linear_levels() -> list[int]:
    """For each level of each channel, its share of full light, out of 255."""
    return 3 * [round(255 * luminance("#" + 3 * f"{level:02x}")) for level in range(256)]


# Without this cache, each measurement would draw or decode the picture again: 29 ms for `parchment`.
@lru_cache(maxsize=8)
def sample_of(art: Art, ground: str, ink: str) -> Image.Image:
    picture = pixels_of(art, _SAMPLE_EDGE, ink)
    return Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture.convert("RGBA")).convert("RGB")


def _drawn(drawing: Drawing, longest_edge: int, ink: str) -> Image.Image:
    import resvg_py

    scale = longest_edge / max(drawing.width, drawing.height)
    width, height = max(round(drawing.width * scale), 1), max(round(drawing.height * scale), 1)
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" preserveAspectRatio="none" '
        f'viewBox="0 0 {drawing.width} {drawing.height}">{"".join(_path(one, ink) for one in drawing.outlines)}</svg>'
    )
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=source, skip_system_fonts=True)), formats=["PNG"])


def _path(outline: Outline, ink: str) -> str:
    # An outline has each operator after its points, and SVG before them.
    data = re.sub(r"([^mlch]*)([mlch])", r"\2\1", outline.path).upper().replace("H", "Z")
    fill, stroke = (ink if paint == "ink" else paint or "none" for paint in (outline.fill, outline.stroke))
    rule = "evenodd" if outline.even_odd else "nonzero"
    return (
        f'<path d="{data}" fill="{fill}" fill-rule="{rule}" stroke="{stroke}" stroke-width="{outline.stroke_width}"/>'
    )
