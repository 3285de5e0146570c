"""Fonts in a PDF: reportlab embeds and subsets them, and this encodes kerned words for them."""

from __future__ import annotations

import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from aids.diagnostics import Fault, InputError, Place, Source
from aids.model.face import Mark, Run, leaves
from aids.model.theme import Font
from aids.resources.fonts import SANS
from aids.resources.harfbuzz import cut_down

_PRINTABLE_ASCII = frozenset(map(chr, range(32, 127)))
_USUAL = _PRINTABLE_ASCII.union("·•–—‘’“”×")
"""Always kept, so that one cut-down font serves most documents."""
_UNESCAPED = _PRINTABLE_ASCII.difference("()\\")
"""What may stand for itself in a PDF string."""
_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"MATH")


class _Embedded(TTFont):
    def addObjects(self, doc: Any) -> None:
        super().addObjects(doc)
        # reportlab maps characters past U+FFFF to their code points, where PDF wants UTF-16.
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:") and name.endswith(self.face.name.decode("latin-1")):
                stream.content = re.sub(r"(?<=> <)([0-9A-F]{5,6})(?=>)", _utf16, stream.content)


def _utf16(code: re.Match[str]) -> str:
    return chr(int(code[1], 16)).encode("utf-16-be").hex().upper()


def embedded_fonts(marks: Iterable[Mark]) -> dict[str, Any]:
    """A reportlab font for each that these marks use, by its key."""
    parts_by_font: defaultdict[Font, set[str | int]] = defaultdict(set)
    for mark in leaves(marks):
        if isinstance(mark, Run):
            parts_by_font[mark.font].update(mark.parts)
    fonts = {}
    for font, parts in parts_by_font.items():
        letters = "".join(part for part in parts if isinstance(part, str))
        fonts[font.key] = _embedded(font, _USUAL.union(letters))
    return fonts


@cache  # reportlab keeps a registered font for the life of the process, so one is registered once
def initial_font() -> str:
    """The name of a font for a canvas to start with. Any standard one would get into the file unembedded."""
    font = _embedded(SANS.regular, _USUAL)
    pdfmetrics.registerFont(font)
    return str(font.fontName)


# Without this cache, a live rebuild of one sheet takes 4 % more instructions.
@lru_cache(maxsize=32)
def _embedded(font: Font, characters: frozenset[str]) -> Any:
    """reportlab reads every glyph's metrics in Python, so HarfBuzz first cuts the font down.

    With whole fonts, a cold build of one sheet takes 11 % more instructions.
    """
    try:
        small = cut_down(font, characters, without_tables=_SHAPING_TABLES)
        return _Embedded(font.key, io.BytesIO(small), asciiReadable=False)
    except Exception as error:  # the parser raises all sorts on a damaged file
        raise InputError(Fault(f"this font can't be embedded: {error}", Place(Source(str(font.path))))) from None


class Encoder:
    """Writes runs in one font and size, in one document."""

    def __init__(self, font: Any, size: float, document: Any) -> None:
        self._font, self._size, self._document = font, size, document
        self._codes = _Codes(self._encode)
        self.select_font = self._select(subset=0)
        """The operator that must come before what `show` gives."""

    def show(self, parts: Iterable[str | int]) -> str:
        """The operator that paints these letters and kerns."""
        return f"[({''.join(map(self._codes.__getitem__, parts))})]TJ"

    def _select(self, subset: int) -> str:
        return f"{self._font.getSubsetInternalName(subset, self._document)} {self._size:.3f} Tf"

    def _encode(self, part: str | int) -> str:
        """As it stands in an open string: a kern closes that, and opens the next."""
        if isinstance(part, int):
            return f"){part}("
        if len(part) == 1:
            return self._encode_character(part)
        return "".join(map(self._codes.__getitem__, part))

    def _encode_character(self, character: str) -> str:
        ((subset, (code,)),) = self._font.splitString(character, self._document)
        escaped = chr(code) if chr(code) in _UNESCAPED else f"\\{code:03o}"
        if subset == 0:
            return escaped
        # A PDF font holds 256 characters; any more are in further subsets.
        return f")]TJ {self._select(subset)}[({escaped})]TJ {self.select_font}[("


class _Codes(dict[str | int, str]):
    """Encodes each part once. Without this cache, a cold build of one sheet takes 31 % more instructions."""

    def __init__(self, encode: Callable[[str | int], str]) -> None:
        self._encode = encode

    def __missing__(self, part: str | int) -> str:
        code = self[part] = self._encode(part)
        return code
