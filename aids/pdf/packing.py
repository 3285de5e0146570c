"""Pixels as a PDF or a PNG stores them."""

from __future__ import annotations

import io
import threading
import zlib
from typing import NamedTuple

from PIL import Image, ImageChops

from aids.art.pictures import pixels_of
from aids.model.art import Bitmap, is_photo
from aids.pdf.ink import Rendition

_REDUCED_JPEG = {"quality": 88, "subsampling": "4:2:0"}
_WHOLE_JPEG = {"quality": 95, "subsampling": "4:4:4"}
"""A picture that wasn't reduced may have pixels large enough to see."""
_COMPRESSION, _ROWS_COMPRESSION = 4, 2
"""Of 9."""
_UP_FILTER = b"\x02"
"""Starts a row that is stored as its difference from the row above."""
_ROWS_AT_A_TIME = 64
_MOST_KEPT_BYTES = 40_000_000
"""The photos of about 200 cards."""


def packed_rows(picture: Image.Image, is_grainy: bool = False) -> bytes:
    """As in a PNG. Pillow tries every filter on every row, and takes three times as long to save a tenth of the bytes.

    Grain never repeats, so not to look for repeats in it takes a third of the time, and gives fewer bytes.
    """
    from zlib_ng import zlib_ng  # three times as quick as zlib on a card, and six on a sheet

    width, height = picture.size
    row_bytes = width * len(picture.getbands())
    packer = zlib_ng.compressobj(_ROWS_COMPRESSION, strategy=zlib.Z_RLE if is_grainy else zlib.Z_DEFAULT_STRATEGY)
    packed = []
    for top in range(0, height, _ROWS_AT_A_TIME):
        bottom = min(top + _ROWS_AT_A_TIME, height)
        rows, above = (picture.crop((0, top - up, width, bottom - up)) for up in (0, 1))
        data = ImageChops.subtract_modulo(rows, above).tobytes()
        lines = (_UP_FILTER + data[start : start + row_bytes] for start in range(0, len(data), row_bytes))
        packed.append(packer.compress(b"".join(lines)))
    return b"".join((*packed, packer.flush()))


class Packed(NamedTuple):
    width: int
    height: int
    mode: str
    filter: str
    data: bytes
    alpha: Packed | None = None

    @property
    def byte_count(self) -> int:
        return len(self.data) + (self.alpha.byte_count if self.alpha else 0)


_kept: dict[Rendition, Packed] = {}
"""The least lately used first. It saves the kit, and each live rebuild, 25 ms for each photo."""
_keeping = threading.Lock()


def packed_in_rgb(rendition: Rendition) -> Packed:
    """Or in grey. Raises InputError."""
    with _keeping:
        packed = _kept.pop(rendition, None)
    packed = packed or _pack(rendition)
    with _keeping:
        _kept[rendition] = packed
        excess = sum(one.byte_count for one in _kept.values()) - _MOST_KEPT_BYTES
        while excess > 0:
            excess -= _kept.pop(next(iter(_kept))).byte_count
    return packed


def _pack(rendition: Rendition) -> Packed:
    art = rendition.art
    if isinstance(art, Bitmap) and art.is_photo and rendition.longest_edge >= max(art.width, art.height):
        from aids.art.bitmaps import bare_jpeg

        if bare := bare_jpeg(art):
            return Packed(art.width, art.height, bare.mode, "DCTDecode", bare.data)
    picture = pixels_of(art, rendition.longest_edge, rendition.color)
    if is_photo(art):
        file = io.BytesIO()
        picture.save(file, "JPEG", **(_REDUCED_JPEG if picture.width < art.width else _WHOLE_JPEG))
        return Packed(picture.width, picture.height, picture.mode, "DCTDecode", file.getvalue())
    if picture.mode == "RGBA":
        return _deflated(picture.convert("RGB"))._replace(alpha=_deflated(picture.getchannel("A")))
    return _deflated(picture)


def _deflated(picture: Image.Image) -> Packed:
    data = zlib.compress(picture.tobytes(), _COMPRESSION)
    return Packed(picture.width, picture.height, picture.mode, "FlateDecode", data)
