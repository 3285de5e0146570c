"""Users' picture files, made upright and plain sRGB."""

from __future__ import annotations

import io
import warnings
from functools import lru_cache
from typing import TYPE_CHECKING

from aids.diagnostics import Place
from aids.load.reader import LARGEST_TEXT, MEGABYTE, Reader
from aids.model.art import Art, Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 100_000_000
_LARGEST_FILE = 100 * MEGABYTE
_LONGEST_EDGE = 4400
"""600 dpi across a sheet: more would only swell the PDF."""
# Pillow would hand some other formats, such as EPS, to an outside program.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_TOO_LARGE = f"it is too large: the limit is {MOST_PIXELS // 10**6} megapixels"


def read_art(reader: Reader, name: str, place: Place) -> Art | None:
    path = reader.path(name, place)
    is_svg = name.lower().endswith(".svg")
    data = path and reader.read_bytes(path, place, LARGEST_TEXT if is_svg else _LARGEST_FILE)
    if data is None:
        return None
    try:
        if not is_svg:
            return _bitmap(data)
        from aids.load.svg import read_svg

        drawing, simplified = read_svg(data)
    except ValueError as error:
        reader.error(f'the picture "{name}" can\'t be used: {error}', place, "Save it again as a PNG of ordinary size.")
        return None
    if simplified:
        hint = "If it looks wrong, save it as a PNG."
        reader.warn(f'"{name}" is drawn without its {" and ".join(simplified)}', place, hint)
    return drawing


@lru_cache(maxsize=32)
def _bitmap(data: bytes) -> Bitmap:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=_FORMATS)
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            opened.draft(None, (_LONGEST_EDGE, _LONGEST_EDGE))
            picture = _in_srgb(ImageOps.exif_transpose(opened))
            picture.thumbnail((_LONGEST_EDGE, _LONGEST_EDGE))
    except Image.DecompressionBombError:
        raise ValueError(_TOO_LARGE) from None
    except Exception:  # decoders raise all sorts on a damaged file
        raise ValueError("it is damaged, or not a PNG, JPEG or SVG") from None
    picture.info.clear()
    out = io.BytesIO()
    if opened.format in ("JPEG", "MPO"):
        picture.save(out, "JPEG", quality=95, subsampling=0)
    else:
        picture.save(out, "PNG", compress_level=3)
    return Bitmap(picture.width, picture.height, out.getvalue())


def _in_srgb(picture: Image) -> Image:
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    alpha = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
    if picture.mode != "CMYK":
        picture = picture.convert("RGBA" if alpha else "RGB").convert("RGB")
    if profile:
        from contextlib import suppress

        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a profile that doesn't suit the pixels is ignored, as viewers do
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB") or picture
    picture = picture.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        picture.putalpha(alpha)
    return picture
