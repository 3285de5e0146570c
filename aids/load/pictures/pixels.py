"""The pixels of any art that is not outlines."""

from __future__ import annotations

from PIL.Image import Image

from aids.load.pictures.bitmaps import decoded
from aids.model.art import Bitmap, Illustration


def pixels_of(art: Bitmap | Illustration, longest_edge: int, color: str) -> Image:
    """In RGB or RGBA, no larger than `longest_edge` pixels, with `color` for any ink. Raises InputError."""
    if isinstance(art, Bitmap):
        return decoded(art, longest_edge)
    from aids.load.svg.raster import painted

    return painted(art, longest_edge, color)
