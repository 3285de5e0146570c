"""The pictures inside an SVG."""

from __future__ import annotations

import base64
import io
from urllib.parse import unquote_to_bytes

from aids.load.pictures import UnusablePictureError
from aids.load.pictures.bitmaps import opened
from aids.load.pictures.colors import in_srgb, with_plain_channels

MOST_PIXELS = 25_000_000


def plain_address(address: str) -> str | None:
    """A `data:` address of a whole picture in sRGB, or None if it holds no bitmap. Raises UnusablePictureError."""
    from PIL import ImageOps

    kind, _, text = address.partition(",")
    try:
        data = base64.b64decode(unquote_to_bytes(text) + b"==") if kind.endswith("base64") else unquote_to_bytes(text)
        with opened(io.BytesIO(data)) as picture:
            is_too_large = picture.width * picture.height > MOST_PIXELS
            format_name = picture.format
            if not is_too_large:
                picture.load()
                profile = picture.info.get("icc_profile")
                # resvg obeys neither a profile nor an EXIF tag.
                if profile or picture.getexif() or picture.mode == "CMYK" or format_name not in ("PNG", "JPEG"):
                    file, format_name = io.BytesIO(), "PNG"
                    plain = in_srgb(with_plain_channels(ImageOps.exif_transpose(picture)), profile)
                    plain.save(file, format_name, compress_level=1)
                    data = file.getvalue()
    except (ValueError, UnusablePictureError):
        return None
    if is_too_large:
        raise UnusablePictureError(f"a picture in it is too large: the limit is {MOST_PIXELS // 10**6} megapixels")
    return f"data:image/{str(format_name).lower()};base64,{base64.b64encode(data).decode()}"
