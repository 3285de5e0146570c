"""Ask PDFium how an object paints its letters, and which characters its codes stand for."""

from __future__ import annotations

import ctypes
import io
import math
import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from fontTools import agl
from fontTools.ttLib import TTFont
from fontTools.ttLib.standardGlyphOrder import standardGlyphOrder
from pypdfium2 import raw

from aids.importers.documents.pdf.page import Look
from aids.importers.documents.symbols import from_symbol_font

UNKNOWN = "\ufffd"
"""Stands for a letter that its font gives no meaning."""
_SYMBOL_SPACE = 0xF020
_LINE_END_HYPHEN = 2
"""PDFium's code for it."""
_WEIGHTS = {
    700: r"bold|black|heavy|demi|ultra(?!l)|-medi(ital)?$|-bd|^(cm|sf|ec)\w*bx|^cmb\d|^lin\w+[to]b",
    500: r"medium",
    300: r"light|thin",
}
"""By a font's name. The weight that PDFium gives is a guess from its stems: 695 for a plain Helvetica."""
NAMELESS = re.compile(r"(?:cidfont\+)?(?:[frt]|tt|font)[\d_][\w-]*|tte\w+|")
_ITALIC = re.compile(r"ital|oblique|-\w*it$|^(cm|sf|ec)\w*(ti|sl)\d")
_ITALIC_FLAG = 0x40
_SIGN_FONTS = re.compile(r"wingdings|webdings|dingbat")
_PICTURE_FONTS = re.compile(
    r"\b(?:icon\b|cards?\b|dice|dpoly|chess)|(?:icons|symbols|ornaments)\b|playingcards|cardchar|glyphs"
)
"""They show pictures for ordinary letters."""
_ADOBE_SIGNS = dict(zip((0xF6D9, 0xF6DA, 0xF6DB, 0xF8E8, 0xF8E9, 0xF8EA), "©®™®©™", strict=True))
_CALIBRI_LIGATURES = {"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf", "Ō": "ft"}
"""As Windows' printer to PDF gives them."""
TEX_SIGNS = dict(
    enumerate(["“", "”", "„", "«", "»", "–", "—", "", "0", "ı", "ȷ", "ff", "fi", "fl", "ffi", "ffl"], 0x10)
)
"""What TeX's fonts of bitmaps, which have no names, keep at the codes of control characters."""


class PaintingFont(NamedTuple):
    """How one object paints its letters."""

    name: str
    weight: int
    is_italic: bool
    look: Look
    quarter_turns: float
    is_unseen: bool
    address: int
    mark: int
    """The number by which the page's tags know it."""


def address_of(pointer: Any) -> int:
    return ctypes.addressof(pointer.contents) if pointer else 0


def ask(function: Callable[..., Any], kind: Any, count: int, *arguments: Any) -> list[Any]:
    """Call one of PDFium's functions that answer through their last `count` arguments."""
    answers = [kind() for _ in range(count)]
    function(*arguments, *answers)
    return [answer.value for answer in answers]


def fill_color(thing: Any) -> tuple[int, ...]:
    return tuple(ask(raw.FPDFPageObj_GetFillColor, ctypes.c_uint, 4, thing)[:3])


def is_painted(code: int) -> bool:
    return code != _SYMBOL_SPACE and (code > 0x3000 or code in TEX_SIGNS or not chr(code).isspace())


def decode_glyph_numbers(text: Any, codes: list[int]) -> None:
    """A font that names no letters gives the numbers of its glyphs. If its space is the third, their order is usual."""
    unnamed: dict[int, list[int]] = {}
    for index, code in enumerate(codes):
        if code < len(standardGlyphOrder) and raw.FPDFText_HasUnicodeMapError(text, index) == 1:
            font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(text, index))
            unnamed.setdefault(address_of(font), []).append(index)
    for indexes in unnamed.values():
        names = [standardGlyphOrder[codes[index]] for index in indexes]
        if "space" in names and "e" in names:
            for index, name in zip(indexes, names, strict=True):
                codes[index] = ord(agl.toUnicode(name) or UNKNOWN)


def _embedded_name(font: Any) -> str:
    """Windows' printer to PDF calls its fonts "F1" and "F2", but their files still have their names."""
    size = ctypes.c_size_t()
    raw.FPDFFont_GetFontData(font, None, 0, size)
    data = (ctypes.c_ubyte * size.value)()
    raw.FPDFFont_GetFontData(font, data, size.value, size)
    try:
        return str(TTFont(io.BytesIO(data), lazy=True)["name"].getDebugName(6) or "").lower()
    except Exception:  # fontTools has no one error for a damaged font, or for one of another kind
        return ""


def read_font(text: Any, index: int, embedded_names: dict[int, str]) -> PaintingFont:
    """`embedded_names` keeps those that were looked up, by their fonts' addresses."""
    buffer, flags, matrix = ctypes.create_string_buffer(256), ctypes.c_int(), raw.FS_MATRIX()
    raw.FPDFText_GetFontInfo(text, index, buffer, len(buffer), flags)
    raw.FPDFText_GetMatrix(text, index, matrix)
    name = re.sub(r"^[A-Z]{6}\+", "", buffer.value.decode("latin-1")).lower()
    painter = raw.FPDFText_GetTextObject(text, index)
    font = raw.FPDFTextObj_GetFont(painter)
    if NAMELESS.fullmatch(name) and raw.FPDFFont_GetIsEmbedded(font) == 1:
        if address_of(font) not in embedded_names:
            embedded_names[address_of(font)] = _embedded_name(font)
        name = embedded_names[address_of(font)] or name
    mode = raw.FPDFTextObj_GetTextRenderMode(painter)
    weight = next((weight for weight, pattern in _WEIGHTS.items() if re.search(pattern, name)), 400)
    if mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE:  # how a font with no bold is made bold
        weight = 700
    elif NAMELESS.fullmatch(name):
        weight = raw.FPDFText_GetFontWeight(text, index)
    stretch = math.hypot(matrix.a, matrix.b) or 1
    height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / stretch
    is_slanted = abs(matrix.a * matrix.c + matrix.b * matrix.d) > 0.1 * stretch * height
    size = abs(raw.FPDFText_GetFontSize(text, index)) * height
    if size < 2:  # a font of bitmaps, as older TeX makes, has a scale of its own
        _, bottom, _, top = text.get_charbox(index, loose=True)
        size = top - bottom
    typeface = "" if NAMELESS.fullmatch(name) else name[:2]
    return PaintingFont(
        name,
        weight,
        is_italic=bool(is_slanted or flags.value & _ITALIC_FLAG or _ITALIC.search(name)),
        look=Look(round(size, 1), typeface, fill_color(painter)),
        quarter_turns=round(math.atan2(matrix.b, matrix.a) / (math.pi / 2), 1) % 4,
        is_unseen=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        address=address_of(font),
        mark=raw.FPDFPageObj_GetMarkedContentID(painter),
    )


def read_character(text: Any, index: int, code: int, font: str) -> str:
    if code == ord("\N{SOFT HYPHEN}") or (code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, index)):
        return "-"
    if 0xD800 <= code < 0xE000:  # half of a pair in UTF-16
        second = raw.FPDFText_GetUnicode(text, index + 1)
        pair = (chr(code) + chr(second)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return pair[0] if code < 0xDC00 else ""
    if (signs := _SIGN_FONTS.search(font)) and (code < 0x100 or 0xF020 < code < 0xF100):
        number = re.search(r"dings\W?([23])", font)
        return (
            "•"
            if signs[0] == "dingbat"
            else from_symbol_font(chr(code), f"{signs[0]} {number[1]}" if number else signs[0])
        )
    if "calibri" in font and chr(code) in _CALIBRI_LIGATURES:
        return _CALIBRI_LIGATURES[chr(code)]
    if font == "marvosym" and code == ord("¤"):
        return "€"
    if 0xF020 < code < 0xF100 and "symbol" in font:
        return from_symbol_font(chr(code), "symbol")
    if code in _ADOBE_SIGNS or 0xF721 <= code <= 0xF7FF:  # its small capitals and old-style figures too
        return _ADOBE_SIGNS.get(code, chr(code & 0xFF))
    if 0xFB00 <= code <= 0xFB06:  # ligatures
        return unicodedata.normalize("NFKC", chr(code))
    category = unicodedata.category(chr(code)) if code < 0x110000 else "Cn"
    if category in ("Cc", "Co", "Cn") or (code < 0x100 and _PICTURE_FONTS.search(font)):
        return UNKNOWN
    return "" if chr(code) in "\u200b\ufeff" else chr(code)
