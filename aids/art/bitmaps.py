"""PNGs, JPEGs and their like: measured when they are read, and decoded to sRGB at the size that is wanted."""

from __future__ import annotations

import io
import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.resources import files
from itertools import chain, product
from pathlib import Path
from typing import IO, NamedTuple

from PIL import ExifTags, Image, ImageChops, ImageFile, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from aids.art.formats import BITMAP_FORMATS, UnknownFormatError
from aids.diagnostics import InputError
from aids.memory import raise_if_out_of_memory
from aids.model.art import Bitmap, PictureFile, UnusablePictureError

MOST_PIXELS = 100_000_000
_JPEG_FORMATS = ("JPEG", "MPO")
_PHOTO_FORMATS = (*_JPEG_FORMATS, "HEIF", "AVIF")
_DAMAGED = "it is damaged, or not what its name says"
_DECODING_BYTES_PER_PIXEL = 8
_END_OF_JPEG = b"\xff\xd9"
_START_OF_JPEG = b"\xff\xd8"
_NEXT_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
"""Among a scan's data, where 0xFF is otherwise followed by 0, or by the number of a restart."""
_CODE_TABLE, _SCAN = 0xC4, 0xDA
_PIXEL_SEGMENTS = (0xC0, 0xC1, 0xC2, _CODE_TABLE, 0xDB, 0xDD, _SCAN)
"""The kinds of frame that every PDF reader takes; the two kinds of table; the interval of restarts; a scan."""
_METADATA_SEGMENTS = (*range(0xE0, 0xF0), 0xFE)
_MOST_BARE_BYTES_PER_PIXEL = 0.75
"""A JPEG of more is finer than print can show, and would swell a PDF."""
_USUAL_COMPONENTS = [1, 2, 3]
"""With no other word on it, those of these numbers are YCbCr."""
_ADOBE_YCBCR = 1
_LEAST_DRAFT_SHARE = 0.75
"""Of the edge that is wanted. A JPEG decodes at a half, a quarter or an eighth of its size with no resampling."""
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation."""
_ON_ITS_SIDE = (5, 6, 7, 8)

_UNTAGGED_CMYK = files("aids") / "pdf" / "profile" / "FOGRA39L_coated.icc"
"""CMYK with no profile is taken to be for the same press as our own files are."""
_PROBE_LEVELS = range(0, 256, 15)
_SAME_COLOR_LEVELS = 1
"""Of 255. The many profiles of sRGB differ in their rounding."""
_OPAQUE = 255
_DEEP_LEVELS_PER_LEVEL = 257
"""A grey of 16 bits, 0 to 65,535, to one of 8 bits, 0 to 255."""


def _heif_picture(file: IO[bytes], name: str | bytes) -> ImageFile.ImageFile:
    from pillow_heif import HeifImageFile

    return HeifImageFile(file, name)  # type: ignore[no-untyped-call]


# The library's own way to register would load its codecs for every picture.
Image.register_open("HEIF", _heif_picture, lambda start: start[4:8] == b"ftyp")


@contextmanager
def opened(source: Path | IO[bytes]) -> Iterator[Image.Image]:
    """Whatever goes wrong with the picture, now or in the block, raises UnusablePictureError."""
    pixels = 0
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=tuple(BITMAP_FORMATS)) as picture:
            pixels = picture.width * picture.height
            if pixels > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield picture
    except Image.DecompressionBombError:
        raise UnusablePictureError(f"it is too large: the limit is {MOST_PIXELS // 10**6} megapixels") from None
    except FileNotFoundError:
        raise UnusablePictureError("it is no longer there") from None
    except UnidentifiedImageError:
        raise UnknownFormatError(_DAMAGED) from None
    except Exception as error:  # decoders raise all sorts on a damaged file
        raise_if_out_of_memory(error, _DECODING_BYTES_PER_PIXEL * pixels)
        raise UnusablePictureError(_DAMAGED) from None


def read_bitmap(data: bytes, file: PictureFile) -> Bitmap:
    """Raises UnusablePictureError for such damage as shows cheaply, which a file that is cut short does."""
    with opened(io.BytesIO(data)) as picture:
        width, height = picture.size
        if _orientation(picture) in _ON_ITS_SIDE:
            width, height = height, width
        is_photo = picture.format in _PHOTO_FORMATS and not picture.has_transparency_data
        if picture.format not in _JPEG_FORMATS:
            picture.verify()
        elif not data.endswith(_END_OF_JPEG):
            # It is cut short, or a camera has added data of its own. Only decoding tells which.
            picture.draft(None, (1, 1))
            picture.load()
    return Bitmap(width, height, file, is_photo)


def decoded(bitmap: Bitmap, longest_edge: int, may_fall_short: bool = True) -> Image.Image:
    """Upright, in sRGB and no larger than `longest_edge` pixels. Raises InputError."""
    with _reopened(bitmap) as picture:
        return _reduced(picture, longest_edge, _LEAST_DRAFT_SHARE if may_fall_short else 1)


@contextmanager
def _reopened(bitmap: Bitmap) -> Iterator[Image.Image]:
    try:
        with opened(bitmap.file.path) as picture:
            yield picture
    except UnusablePictureError as error:
        raise InputError(bitmap.file.unusable(str(error))) from None


class BareJpeg(NamedTuple):
    mode: str
    data: bytes


def bare_jpeg(bitmap: Bitmap) -> BareJpeg | None:
    """Its own file without the metadata, which may say where it was taken. None unless it looks the same so.

    That loses nothing, and takes a fifth of the time of decoding and encoding it. Raises InputError.
    """
    with _reopened(bitmap) as picture:
        if not isinstance(picture, JpegImageFile) or not _needs_no_metadata(picture):
            return None
        data = _without_metadata(bitmap.file.path.read_bytes())
        if data is None or len(data) > _MOST_BARE_BYTES_PER_PIXEL * bitmap.width * bitmap.height:
            return None
        # Any damage is met here, and not by the printer.
        with Image.open(io.BytesIO(data), formats=["JPEG"]) as bare:
            if bare.size != (bitmap.width, bitmap.height):
                return None
            bare.draft(None, (1, 1))
            bare.load()
        return BareJpeg(picture.mode, data)


def _needs_no_metadata(jpeg: JpegImageFile) -> bool:
    components = [number for number, *_ in jpeg.layer]
    is_ycbcr = components == _USUAL_COMPONENTS and jpeg.info.get("adobe_transform", _ADOBE_YCBCR) == _ADOBE_YCBCR
    profile = jpeg.info.get("icc_profile")
    has_plain_colors = (jpeg.mode == "L" and not profile) or (is_ycbcr and (not profile or _is_srgb(profile)))
    return has_plain_colors and _orientation(jpeg) not in _TO_UPRIGHT


def _without_metadata(jpeg: bytes) -> bytes | None:
    """Nor with what a camera adds after its end. None if it is so unusual that some PDF reader may refuse it."""
    kept = [_START_OF_JPEG]
    start = len(_START_OF_JPEG)
    while marker := _NEXT_MARKER.match(jpeg, start):
        if marker[0] == _END_OF_JPEG:
            has_codes = any(segment[1] == _CODE_TABLE for segment in kept)
            return b"".join([*kept, _END_OF_JPEG]) if has_codes else None
        kind = marker[0][1]
        end = marker.end() + int.from_bytes(jpeg[marker.end() : marker.end() + 2])
        if kind == _SCAN and (following := _NEXT_MARKER.search(jpeg, end)):
            end = following.start()
        if kind in _PIXEL_SEGMENTS:
            kept.append(jpeg[start:end])
        elif kind not in _METADATA_SEGMENTS:
            break
        start = end
    return None


def _reduced(original: Image.Image, longest_edge: int, least_share: float) -> Image.Image:
    turn = _TO_UPRIGHT.get(_orientation(original))
    share = least_share * longest_edge / max(original.size)
    original.draft(None, (math.ceil(original.width * share), math.ceil(original.height * share)))
    original.load()
    picture = with_plain_channels(original)
    picture.thumbnail((longest_edge, longest_edge))
    picture = in_srgb(picture, original.info.get("icc_profile"))
    picture.info.clear()
    return picture if turn is None else picture.transpose(turn)


def _orientation(picture: Image.Image) -> int:
    """As EXIF numbers it. A TIFF or a HEIC comes upright. Pillow would decode a whole PNG to look for a late tag."""
    exif = Image.Exif()
    exif.load(picture.info.get("exif", b""))
    return int(exif.get(ExifTags.Base.Orientation, 1))


def with_plain_channels(picture: Image.Image) -> Image.Image:
    """In L, LA, RGB, RGBA or CMYK, which can all be resampled, and still in the colours of its own profile."""
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda level: level / _DEEP_LEVELS_PER_LEVEL).convert("L")
    if picture.mode == "CMYK":
        return picture
    mode = "L" if picture.mode in ("1", "L", "LA", "F") else "RGB"
    if picture.has_transparency_data:
        mode += "A"
    return picture if picture.mode == mode else picture.convert(mode)


def in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """From plain channels to RGB, with an alpha channel only if some of it is see-through."""
    alpha = picture.getchannel("A") if picture.mode.endswith("A") else None
    colors = picture.convert(picture.mode.removesuffix("A")) if alpha else picture
    if profile and colors.mode == "RGB" and _is_srgb(profile):
        profile = None
    converted = _from_profile(colors, profile) if profile else None
    if converted is None and colors.mode == "CMYK":
        converted = _from_profile(colors, _UNTAGGED_CMYK.read_bytes())
    if converted is None:
        converted = colors if colors.mode == "RGB" else colors.convert("RGB")
    if alpha and alpha.getextrema() != (_OPAQUE, _OPAQUE):
        converted.putalpha(alpha)
    return converted


# Most cameras attach one. To leave their pixels alone saves 13 ms for each million.
@lru_cache(maxsize=8)
def _is_srgb(profile: bytes) -> bool:
    """Judged by what it does to colours, since its name may be anything. One that would be ignored counts too."""
    levels = bytes(chain.from_iterable(product(_PROBE_LEVELS, repeat=3)))
    probe = Image.frombytes("RGB", (len(levels) // 3, 1), levels)
    converted = _from_profile(probe, profile)
    return converted is None or max(ImageChops.difference(probe, converted).tobytes()) <= _SAME_COLOR_LEVELS


def _from_profile(picture: Image.Image, profile: bytes) -> Image.Image | None:
    """None if the profile doesn't suit the pixels: it is then ignored, as in viewers."""
    from PIL import ImageCms

    try:
        return ImageCms.profileToProfile(
            picture,
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            renderingIntent=ImageCms.Intent.RELATIVE_COLORIMETRIC,
            outputMode="RGB",
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        return None
