"""What a font has, and its words as glyphs. Widths are in ems, so a word is shaped once for every size."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from aids.art.harfbuzz import NO_LANGUAGE, OpenFont, script_of
from aids.model.face import KERN_UNITS_PER_EM, Cluster, Glyph
from aids.model.theme import Font

_LARGEST_KERN_UNITS = 90
"""PDF readers take a wider step than this between two letters for a space."""
_USUAL_CAP_HEIGHT_EM = 0.66
"""For a font with no Latin capitals."""
_ALPHABETS = (None, "Latn", "Grek", "Cyrl")
"""Scripts that read right with no ligatures. None is for figures and punctuation alone."""
_FIRST_SYLLABIC, _LAST_SYLLABIC = "\u0900", "\u1cff"
"""The scripts of India and South-East Asia, whose fonts build syllables by moving glyphs far."""
_JOINER = "\u200d"
_FIRST_SKIN_TONE, _LAST_SKIN_TONE = "\U0001f3fb", "\U0001f3ff"
_SELECTORS = (range(0x180B, 0x1810), range(0xFE00, 0xFE10), range(0xE0100, 0xE01F0))
_FLAG_TAGS = range(0xE0020, 0xE0080)
GLYPHLESS = frozenset("\u034f\u200c\u200d\u2060").union(*(map(chr, codes) for codes in (*_SELECTORS, _FLAG_TAGS)))
"""Joiners and selectors. They choose among the glyphs of their neighbours, so a font need not have them."""
_TWO_FIGURES = re.compile(r"\d\d")
_ID, _START, _POSITION, _WIDTH = map(attrgetter, ("codepoint", "cluster", "position", "width"))

_DOTTED_CAPITAL_I = ("tr", "az")
_GREEK_ACCENTED_DIPHTHONG = "([αεο])\u0301([ιυ])(?!\u0308)"
"""The accent shows that the vowels are spoken apart. In capitals a diaeresis has to."""
_GREEK_ACCENTS = "(?<=[Α-Ω])(\u0308?)[\u0300\u0301\u0313\u0314\u0342]+"
_MICRO_SIGN = "\u00b5"
"""Its capital looks like an M, which is another unit."""


class ShapedWord(NamedTuple):
    width: float
    parts: tuple[Cluster, ...]


class _Placed:
    """A cluster where HarfBuzz put it."""

    def __init__(self, text: str, x: float, glyphs: tuple[Glyph, ...], advance: float) -> None:
        self.text, self.x, self.glyphs = text, x, glyphs
        self.advance = advance
        """Of those of its glyphs that take room, unkerned."""


class _Letters(dict[tuple[str, int, tuple[int, ...]], Cluster | None]):
    """Makes the cluster of one ASCII letter once, from that letter, its glyph and its position."""

    def __init__(self, make: Callable[[str, int, tuple[int, ...]], Cluster | None]) -> None:
        self._make = make

    def __missing__(self, key: tuple[str, int, tuple[int, ...]]) -> Cluster | None:
        cluster = self[key] = self._make(*key)
        return cluster


class Metrics:
    def __init__(self, font: Font) -> None:
        self._font, self._language = OpenFont(font), font.language or NO_LANGUAGE
        self._clusters: dict[tuple[str, tuple[Glyph, ...], float, int], Cluster] = {}
        self._letters = _Letters(self._new_letter)
        # Styles of every colour share these two, which saves over 1 % of the instructions in a build of ten sheets.
        self._plain_words: dict[str, ShapedWord | None] = {}
        self._words: dict[str, ShapedWord] = {}
        self._has_ink = cache(self._font.has_ink)  # saves 0.1 % of the instructions in a cold build of one sheet
        self._scripts: dict[str, str | None] = {}
        self.cap_height = self._font.height("H") or _USUAL_CAP_HEIGHT_EM

    def digit_height(self) -> float:
        return self._font.height("1") or self.cap_height

    def has(self, text: str) -> bool:
        """Whether it has every character, as typed or with accents and their letters as one."""
        if self._has_each(text):
            return True
        composed = unicodedata.normalize("NFC", text)
        return composed != text and self._has_each(composed)

    def prints(self, text: str) -> bool:
        """Whether it has every character, and leaves no letter blank, as an icon font does outside its ligatures."""
        if not self.has(text):
            return False
        blank = {character for character in text if self._is_blank_letter(character)}
        return not blank or blank.isdisjoint(cluster.text for cluster in self.shape(text).parts)

    def _is_blank_letter(self, character: str) -> bool:
        return character.isascii() and character.isalnum() and not self._has_ink(character)

    def _has_each(self, text: str) -> bool:
        return all(character in GLYPHLESS or self._font.glyph_id(character) for character in text)

    def shape_plain(self, word: str) -> ShapedWord | None:
        """What `shape` gives for the usual word: of ASCII letters, each with its own glyph. None for any other.

        It takes 40 % of the time that `shape` does.
        """
        if word not in self._plain_words:
            self._plain_words[word] = self._plain(word)
        return self._plain_words[word]

    def _plain(self, word: str) -> ShapedWord | None:
        if not word.isascii() or (not word.isalpha() and _TWO_FIGURES.search(word)):
            return None
        glyphs, positions = self._font.shape(word)
        if len(glyphs) != len(word):
            return None
        keys = zip(word, map(_ID, glyphs), map(_POSITION, positions), strict=True)
        clusters: tuple[Any, ...] = tuple(map(self._letters.__getitem__, keys))
        return ShapedWord(sum(map(_WIDTH, clusters)), clusters) if all(clusters) else None

    def _new_letter(self, letter: str, glyph_id: int, position: tuple[int, ...]) -> Cluster | None:
        x_offset, y_offset, step, _ = position
        if x_offset or y_offset or glyph_id != self._font.glyph_id(letter) or self._is_blank_letter(letter):
            return None
        placed = _Placed(letter, 0, (Glyph(glyph_id),), self._font.advance(glyph_id))
        return self._cluster(placed, step / self._font.units_per_em)

    def shape(self, word: str) -> ShapedWord:
        """A character that the font lacks gets its glyph for that, which is usually a box."""
        if word not in self._words:
            clusters = []
            for script, text in self._by_script(word):
                clusters += self._alphabetic(text) if script in _ALPHABETS else self._shaped(text, self._language)
            self._words[word] = ShapedWord(sum(map(_WIDTH, clusters)), tuple(clusters))
        return self._words[word]

    def _by_script(self, word: str) -> Iterator[tuple[str | None, str]]:
        """HarfBuzz shapes one script at a time. What scripts share goes with the letters before it."""
        start, current = 0, None
        for at, character in enumerate(word):
            if character not in self._scripts:
                self._scripts[character] = script_of(character)
            script = self._scripts[character]
            if script and current and script != current:
                yield current, word[start:at]
                start = at
            current = script or current
        yield current, word[start:]

    def _alphabetic(self, text: str) -> list[Cluster]:
        """Ligatures may not make a word wider, so that an aid which fits without them fits with them."""
        joined = self._shaped(text)
        is_unchanged = all(
            len(cluster.text) == 1 and cluster.glyphs[0].id == self._font.glyph_id(cluster.text) for cluster in joined
        )
        # In an icon font, letters are blank and only their ligatures show.
        if is_unchanged or _JOINER in text or not any(map(self._has_ink, text)):
            return joined
        apart = self._shaped(text, ligatures=False)
        return min(joined, apart, key=lambda clusters: round(sum(map(_WIDTH, clusters)), 6))

    def _shaped(self, text: str, language: str = NO_LANGUAGE, ligatures: bool = True) -> list[Cluster]:
        placed = self._placed(text, *self._font.shape(text, language, ligatures))
        clusters = []
        for this, following in pairwise(placed):
            are_figures = this.text.isdigit() and following.text.isdigit()  # unkerned, so that they line up in tables
            clusters.append(self._cluster(this, this.advance if are_figures else following.x - this.x))
        return clusters

    def _placed(self, text: str, glyphs: list[Any], positions: list[Any]) -> list[_Placed]:
        """The clusters, and after them an empty one where the text ends."""
        em = self._font.units_per_em
        starts = list(dict.fromkeys(map(_START, glyphs)))
        bounds = [0, *starts[1:], len(text)]
        placed: list[_Placed] = []
        pen = 0
        groups = groupby(zip(glyphs, positions, strict=True), lambda pair: pair[0].cluster)
        for at, (_, group) in enumerate(groups):
            origin, advance = pen, 0.0
            members: list[Glyph] = []
            for glyph, position in group:
                if placed and not members and position.x_advance:
                    origin += position.x_offset  # some fonts kern by moving the second letter
                members.append(Glyph(glyph.codepoint, (pen + position.x_offset - origin) / em, position.y_offset / em))
                if position.x_advance:
                    advance += self._font.advance(glyph.codepoint)
                pen += position.x_advance
            placed.append(_Placed(text[bounds[at] : bounds[at + 1]], origin / em, tuple(members), advance))
        return [*placed, _Placed("", pen / em, (), 0)]

    def _cluster(self, placed: _Placed, step: float) -> Cluster:
        """`step` is from its start to that of the next."""
        advance = placed.advance
        kern = round((advance - step) * KERN_UNITS_PER_EM)
        if abs(kern) > _LARGEST_KERN_UNITS:
            if len(placed.glyphs) > 1 or _FIRST_SYLLABIC <= placed.text[0] <= _LAST_SYLLABIC:
                advance, kern = max(step, 0), 0
            else:
                kern = max(-_LARGEST_KERN_UNITS, min(kern, _LARGEST_KERN_UNITS))
        key = placed.text, placed.glyphs, advance, kern
        if key not in self._clusters:
            self._clusters[key] = Cluster(*key)
        return self._clusters[key]


def graphemes(text: str) -> list[str]:
    """The text in the pieces that each need one font: a letter with its accents, or an emoji with its modifiers."""
    pieces: list[str] = []
    for character in text:
        if pieces and (_modifies(character) or pieces[-1].endswith(_JOINER)):
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


def _modifies(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or character in GLYPHLESS or _FIRST_SKIN_TONE <= character <= _LAST_SKIN_TONE


# Without this cache, a cold build of one sheet takes 2 % more instructions.
@lru_cache(maxsize=64)
def metrics(font: Font) -> Metrics:
    return Metrics(font)


# Words in capitals, as a language writes them.


def capitals(text: str, language: str) -> str:
    primary = language.lower().replace("_", "-").partition("-")[0]
    if primary in _DOTTED_CAPITAL_I:
        text = text.replace("i", "İ")
    if text.isascii():
        return text.upper()
    text = re.sub(_GREEK_ACCENTED_DIPHTHONG, "\\1\\2\u0308", unicodedata.normalize("NFD", text))
    text = _MICRO_SIGN.join(stretch.upper() for stretch in text.split(_MICRO_SIGN))
    return unicodedata.normalize("NFC", re.sub(_GREEK_ACCENTS, r"\1", text))
