"""What a font has, and how wide its words are. Widths are in ems, so a word is measured once for every size."""

from __future__ import annotations

from functools import lru_cache

import uharfbuzz

from aids.model.theme import Font
from aids.resources.harfbuzz import open_face

Parts = tuple[str | int, ...]
# PDF readers take a wider step than this between two letters for a space.
_WIDEST_KERN = 90
_NO_SUBSTITUTES = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp", "locl", "rvrn"), False)


class Metrics:
    def __init__(self, font: Font) -> None:
        self.font = font
        face = open_face(font)
        self._shaper = uharfbuzz.Font(face)
        self._per_em = float(face.upem)
        self._advances: dict[str, float | None] = {}
        self._kerns: dict[str, int] = {}
        self.cap_height = self._height("H") or 0.66

    def _height(self, character: str) -> float:
        glyph = self._shaper.get_nominal_glyph(ord(character))
        return float(self._shaper.get_glyph_extents(glyph).y_bearing) / self._per_em if glyph else 0

    def advance(self, character: str) -> float | None:
        """None if the font lacks the character."""
        try:
            return self._advances[character]
        except KeyError:
            glyph = self._shaper.get_nominal_glyph(ord(character))
            self._advances[character] = self._shaper.get_glyph_h_advance(glyph) / self._per_em if glyph else None
            return self._advances[character]

    def _kern(self, pair: str) -> int:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(pair)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, _NO_SUBSTITUTES)
        placed = buffer.glyph_positions
        kern = 0
        # Figures stay unkerned, so that they line up in tables.
        if len(placed) == 2 and placed[1].x_advance and not pair.isdigit():
            step = (placed[0].x_advance + placed[1].x_offset) / self._per_em
            kern = max(-_WIDEST_KERN, min(round(((self.advance(pair[0]) or 0) - step) * 1000), _WIDEST_KERN))
        self._kerns[pair] = kern
        return kern

    def measure(self, word: str) -> tuple[float, Parts] | None:
        """The kerned width, and the letters with their kerns between them. None if the font lacks a letter."""
        advances, kerns = self._advances, self._kerns
        width, start = 0.0, 0
        parts: list[str | int] = []
        for at, character in enumerate(word):
            advance = advances.get(character) or self.advance(character)
            if advance is None:
                return None
            width += advance
            if at:
                pair = word[at - 1 : at + 1]
                if kern := kerns[pair] if pair in kerns else self._kern(pair):
                    parts += word[start:at], kern
                    width -= kern / 1000
                    start = at
        return width, (*parts, word[start:])


@lru_cache(maxsize=64)
def metrics(font: Font) -> Metrics:
    return Metrics(font)
