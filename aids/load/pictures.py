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
_JPEG_QUALITY = 95
"""Of 100."""
_PNG_COMPRESSION = 3
"""Of 9."""
_OPAQUE = 255
_DEEP_LEVELS_PER_LEVEL = 257
"""A grey of 16 bits, 0 to 65,535, to one of 8 bits, 0 to 255."""


def read_art(reader: Reader, name: str, place: Place) -> Art | None:
    path = reader.path(name, place)
    if path is None:
        return None
    is_svg = name.lower().endswith(".svg")
    data = reader.read_bytes(path, place, LARGEST_TEXT if is_svg else _LARGEST_FILE)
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


# The cache saves each live rebuild 88 ms of CPU for a JPEG of 3 megapixels.
@lru_cache(maxsize=32)
def _bitmap(data: bytes) -> Bitmap:
    """Raises ValueError with the reason."""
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
    return _encoded(picture, as_jpeg=opened.format in ("JPEG", "MPO"))


def _encoded(picture: Image, as_jpeg: bool) -> Bitmap:
    picture.info.clear()
    file = io.BytesIO()
    if as_jpeg:
        picture.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling="4:4:4")
    else:
        picture.save(file, "PNG", compress_level=_PNG_COMPRESSION)
    return Bitmap(picture.width, picture.height, file.getvalue())


def _in_srgb(picture: Image) -> Image:
    """In RGB, with an alpha channel only if some of it is see-through."""
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / _DEEP_LEVELS_PER_LEVEL).convert("L")
    alpha = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
    if picture.mode != "CMYK":
        picture = picture.convert("RGBA" if alpha else "RGB").convert("RGB")
    if profile:
        picture = _from_profile(picture, profile)
    picture = picture.convert("RGB")
    if alpha and alpha.getextrema() != (_OPAQUE, _OPAQUE):
        picture.putalpha(alpha)
    return picture


def _from_profile(picture: Image, profile: bytes) -> Image:
    from PIL import ImageCms

    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB") or picture
    except ImageCms.PyCMSError:  # a profile that doesn't suit the pixels is ignored, as viewers do
        return picture
