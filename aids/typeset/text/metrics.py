"""What a font has, and how wide its words are. Widths are in ems, so a word is measured once for every size."""

from __future__ import annotations

from functools import lru_cache

from aids.model.theme import Font
from aids.records import NamedTuple
from aids.resources.harfbuzz import Shaper

Parts = tuple[str | int, ...]
"""Letters, and between them kerns: by how many kern units what follows moves left."""
KERN_UNITS_PER_EM = 1000
_LARGEST_KERN_UNITS = 90
"""PDF readers take a wider step than this between two letters for a space."""
_USUAL_CAP_HEIGHT_EM = 0.66
"""For a font with no Latin capitals."""


class KernedWord(NamedTuple):
    width: float
    parts: Parts


class Metrics:
    def __init__(self, font: Font) -> None:
        self._shaper = Shaper(font)
        # Without this cache, a cold build of one sheet takes 1.4 % more instructions.
        self._advances: dict[str, float | None] = {}
        # Without this cache, a cold build of one sheet takes 9 % more instructions.
        self._kerns: dict[str, int] = {}
        self.cap_height = self._shaper.height("H") or _USUAL_CAP_HEIGHT_EM

    def advance(self, character: str) -> float | None:
        """None if the font lacks the character."""
        if character not in self._advances:
            self._advances[character] = self._shaper.advance(character)
        return self._advances[character]

    def measure(self, word: str) -> KernedWord | None:
        """None if the font lacks a letter."""
        # Reading the caches here, not through calls, saves 0.4 % of the instructions of a cold build of one sheet.
        advances, kerns = self._advances, self._kerns
        width = 0.0
        parts: list[str | int] = []
        previous = letters = ""  # the last letter, and all those since the last kern
        for character in word:
            advance = advances.get(character) or self.advance(character)
            if advance is None:
                return None
            width += advance
            if previous:
                pair = previous + character
                if pair not in kerns:
                    kerns[pair] = self._kern(pair)
                if kern := kerns[pair]:
                    width -= kern / KERN_UNITS_PER_EM
                    parts += letters, kern
                    letters = ""
            letters += character
            previous = character
        parts.append(letters)
        return KernedWord(width, tuple(parts))

    def _kern(self, pair: str) -> int:
        if pair.isdigit():
            return 0  # so that figures line up in tables
        step = self._shaper.step(pair)
        if step is None:
            return 0
        unkerned_step = self.advance(pair[0]) or 0
        kern = round((unkerned_step - step) * KERN_UNITS_PER_EM)
        return max(-_LARGEST_KERN_UNITS, min(kern, _LARGEST_KERN_UNITS))


# Without this cache, a cold build of one sheet takes 2 % more instructions.
@lru_cache(maxsize=64)
def metrics(font: Font) -> Metrics:
    return Metrics(font)
