"""PDF/X-1a: CMYK through an ICC profile, within a limit of ink, and the keys that say so."""

from __future__ import annotations

import io
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageCms, ImageMath
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, StreamObject, TextStringObject

from aids.model.color import BLACK, WHITE, channels, luminance
from aids.pdf.ink import Ink

PROFILE = Path(__file__).parent / "profile" / "FOGRA39L_coated.icc"
CONDITION = "FOGRA39"
VERSION = "PDF/X-1a:2003"

_FULL_INK = 255
"""The value of a pixel of one ink at 100 %."""
_EXCESS_FOR_SOLID_BLACK = 400
"""In pixel values: the excess over the limit that would raise black to full."""
_GREY_CHANNEL_SPREAD = 20
"""A colour whose red, green and blue differ by less, out of 255, is a grey."""
_DARK_LUMINANCE = 0.2
_BLACK_INK, _NO_INK = (0, 0, 0, 1), (0, 0, 0, 0)


# The cache saves 23 ms for each colour and picture.
@cache
def _transform() -> Any:
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    profile = io.BytesIO(PROFILE.read_bytes())
    return ImageCms.buildTransform(ImageCms.createProfile("sRGB"), profile, "RGB", "CMYK", intent, flags=flags)


def separated(picture: Image.Image, limit: int) -> Image.Image:
    """An RGB picture in CMYK. Where it would pass `limit` percent of ink, black takes over from the three colours."""
    inks: Image.Image = _transform().apply(picture)
    most = limit * _FULL_INK // 100 - 1
    cyan, magenta, yellow, black = inks.split()
    # Each formula is worked out for every pixel; `v` holds the pictures named after it, and `min` and `max`.
    evaluate: Any = ImageMath.lambda_eval
    colors = evaluate(lambda v: v["c"] + v["m"] + v["y"], c=cyan, m=magenta, y=yellow)
    excess = evaluate(lambda v: v["max"](v["colors"] + v["k"] - most, 0), colors=colors, k=black)
    if not excess.getbbox():
        return inks
    # Grey from the three colours is swapped for black, more of it the less black there already is.
    black = evaluate(
        lambda v: v["k"] + v["excess"] * (_FULL_INK - v["k"]) / _EXCESS_FOR_SOLID_BLACK, k=black, excess=excess
    ).convert("L")
    room = evaluate(lambda v: v["min"](most - v["k"], v["colors"]), k=black, colors=colors)
    reduced = (
        evaluate(lambda v: v["ink"] * v["room"] / v["max"](v["colors"], 1), ink=ink, room=room, colors=colors)
        for ink in (cyan, magenta, yellow)
    )
    return Image.merge("CMYK", [*(ink.convert("L") for ink in reduced), black])


# The cache saves 2 ms each time that a colour comes again.
@lru_cache(maxsize=1024)
def _inks(color: str, limit: int) -> tuple[float, ...]:
    pixel = separated(Image.new("RGB", (1, 1), color), limit)
    return tuple(ink / _FULL_INK for ink in pixel.tobytes())


class PressInk(Ink):
    """CMYK, with at most `limit` percent of ink."""

    fill_operator, stroke_operator = "k", "K"

    def __init__(self, limit: int, text_colors: tuple[str, ...] = ()) -> None:
        """`text_colors` are the theme's for running text: if dark they print in black, whatever their tinge."""
        super().__init__()
        self.limit, self._text_colors = limit, text_colors

    def components(self, color: str, text: bool) -> tuple[float, ...]:
        if color == BLACK or (text and self._is_black_as_text(color)):
            return _BLACK_INK
        if color == WHITE:
            return _NO_INK
        return _inks(color, self.limit)

    def _is_black_as_text(self, color: str) -> bool:
        """Small type in four inks blurs at the least slip of a plate."""
        is_grey = max(channels(color)) - min(channels(color)) < _GREY_CHANNEL_SPREAD
        return (is_grey or color in self._text_colors) and luminance(color) < _DARK_LUMINANCE

    def picture(self, picture: Image.Image, ground: str) -> Image.Image:
        flat = Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture.convert("RGBA"))
        return separated(flat.convert("RGB"), self.limit)


def as_pdfx(pdf: bytes, ink_limit: int) -> bytes:
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    writer.pdf_header = "%PDF-1.4"
    profile = StreamObject()
    profile.set_data(PROFILE.read_bytes())
    profile[NameObject("/N")] = NumberObject(4)  # inks
    words = {
        "/OutputConditionIdentifier": CONDITION,
        "/OutputCondition": "Offset printing on coated paper",
        "/Info": "FOGRA39L Coated",
        "/RegistryName": "http://www.color.org",
    }
    intent = DictionaryObject({NameObject(key): TextStringObject(value) for key, value in words.items()})
    intent[NameObject("/Type")] = NameObject("/OutputIntent")
    intent[NameObject("/S")] = NameObject("/GTS_PDFX")
    intent[NameObject("/DestOutputProfile")] = writer._add_object(profile.flate_encode())
    writer.root_object[NameObject("/OutputIntents")] = ArrayObject([intent])
    # /InkLimit is this program's own key: `check` holds the file to it.
    writer.add_metadata({"/GTS_PDFXVersion": VERSION, "/GTS_PDFXConformance": VERSION, "/InkLimit": str(ink_limit)})
    assert writer._info is not None
    writer._info[NameObject("/Trapped")] = NameObject("/False")
    out = io.BytesIO()
    writer.write(out)
    return out.getvalue()
