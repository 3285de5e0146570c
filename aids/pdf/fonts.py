"""Fonts in a PDF: reportlab embeds and subsets them, and this encodes kerned words for them."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from aids.diagnostics import Fault, InputError, Place, Source
from aids.model.face import Mark, Run, leaves
from aids.model.theme import Font
from aids.resources.fonts import SANS
from aids.resources.harfbuzz import cut_down

_USUAL = frozenset([*map(chr, range(32, 127)), *"·•–—‘’“”×"])
"""Always kept, so that one cut-down font serves most documents."""
_ESCAPED = [chr(code) if 32 <= code < 127 and chr(code) not in "()\\" else f"\\{code:03o}" for code in range(256)]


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
    fonts: dict[str, tuple[Font, set[str | int]]] = {}
    for mark in leaves(marks):
        if type(mark) is Run:
            if mark.font.key not in fonts:
                fonts[mark.font.key] = mark.font, set()
            fonts[mark.font.key][1].update(mark.parts)
    return {
        key: _embedded(font, _USUAL.union("".join([part for part in parts if type(part) is str])))
        for key, (font, parts) in fonts.items()
    }


@cache
def initial_font() -> str:
    """The name of a font for a canvas to start with. Any standard one would get into the file unembedded."""
    font = _embedded(SANS.regular, _USUAL)
    pdfmetrics.registerFont(font)
    return str(font.fontName)


@lru_cache(maxsize=32)
def _embedded(font: Font, characters: frozenset[str]) -> Any:
    """reportlab reads every glyph's metrics in Python, so HarfBuzz first cuts the font down."""
    try:
        small = cut_down(font, characters, without_tables=(b"GSUB", b"GPOS", b"GDEF", b"MATH"))
        return _Embedded(font.key, io.BytesIO(small), asciiReadable=False)
    except Exception as error:  # the parser raises all sorts on a damaged file
        raise InputError(Fault(f"this font can't be embedded: {error}", Place(Source(str(font.path))))) from None


class _Letters(dict[int, str]):
    """A table for `str.translate`, from characters to their codes in one font and size in one document."""

    def __init__(self, font: Any, size: float, document: Any) -> None:
        self._font, self._size, self._document = font, size, document
        self.select = self._selection(0)

    def _selection(self, subset: int) -> str:
        return f"{self._font.getSubsetInternalName(subset, self._document)} {self._size:.3f} Tf"

    def __missing__(self, character: int) -> str:
        ((subset, (letter,)),) = self._font.splitString(chr(character), self._document)
        code = _ESCAPED[letter]
        # A PDF font holds 256 characters; any more are in further subsets.
        self[character] = f")]TJ {self._selection(subset)}[({code})]TJ {self.select}[(" if subset else code
        return self[character]


class Encoder(dict[str | int, str]):
    """Turns the parts of a run into what stands between `[(` and `)]TJ`."""

    def __init__(self, font: Any, size: float, document: Any) -> None:
        self._letters = _Letters(font, size, document)
        self.select = self._letters.select

    def __missing__(self, part: str | int) -> str:
        code = self[part] = f"){part}(" if isinstance(part, int) else part.translate(self._letters)
        return code
