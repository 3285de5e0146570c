"""Measured words. An atom is what is painted; a chunk is atoms that no line break parts. Widths are in ems."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from aids.model.art import Icon
from aids.model.face import KERN_UNITS_PER_EM, Parts
from aids.model.text import LINE_BREAK, clusters
from aids.model.theme import Font
from aids.typeset.text.metrics import ShapedWord, graphemes, metrics

SOFT_HYPHEN, ZERO_WIDTH_SPACE, NO_BREAK_SPACE = "\xad", "\u200b", "\xa0"
INVISIBLE = SOFT_HYPHEN + ZERO_WIDTH_SPACE + LINE_BREAK
"""Places to break, with nothing to draw."""
ICON_SIZE_EM = 1.04
ICON_BEARING_EM = 0.07
"""Blank room on each side of an icon."""
_AS_DRAWN = str.maketrans(NO_BREAK_SPACE, " ", INVISIBLE)

_NEVER_FIRST = "…,.:;!?)]}”’%"
_CLAUSE_ENDS = tuple("….,:;!?)”")
_EM_DASH, _OPENING_GUILLEMET = "—", "«"
_LONE_SIGNS = frozenset("–—:;?!»%·−×→")
"""Set off by a space, they still stay with the word before."""
_WIDE_SIGNS = "＋－"
_FIRST_TIBETAN = "\u0f00"
"""No script before it has a sign other than the space at which to break."""
_BROKEN_AT_SPACES = (
    ("\u1100", "\u11ff"),  # Korean
    ("\u1d00", "\u25ff"),  # more Latin and Greek, punctuation, arrows and shapes
    ("\u3130", "\u318f"),  # Korean
    ("\uac00", "\ud7ff"),  # Korean
    ("\ufb00", "\ufb06"),  # Latin ligatures
)


class Pill:
    """One tag's background. Atoms of the same tag hold the same object."""

    def __init__(self, color: str | None) -> None:
        self.color = color


class Finish(NamedTuple):
    """What is done to words without changing their measure. `Words` explains the fields."""

    mark: str | None = None
    struck: bool = False
    link: str | None = None


NO_FINISH = Finish()


# Atoms and chunks are shared, and never changed. They have slots, since those are read faster than a named tuple's
# fields: a cold build of ten sheets takes about 3 % fewer instructions.
@dataclass(slots=True, eq=False, repr=False)
class Atom:
    """Letters in one font, an icon, or blank room."""

    width: float
    text: str = ""
    parts: Parts = ()
    font: Font | None = None
    style: Style | None = None
    icon: Icon | None = None
    finish: Finish = NO_FINISH
    """Only the atoms of a broken line have one."""

    def with_finish(self, finish: Finish) -> Atom:
        return Atom(self.width, self.text, self.parts, self.font, self.style, self.icon, finish)


@dataclass(slots=True, eq=False, repr=False)
class Chunk:
    """Atoms that no line break parts."""

    width: float
    atoms: tuple[Atom, ...]
    space: Atom | None
    """Before it, unless it starts a line."""
    hyphen: Atom | None = None
    """After it, if it ends a line."""
    is_letters: bool = False
    """Whether it is known to be nothing else. A break between two such parts no number from its noun."""

    @classmethod
    def of(cls, atoms: Sequence[Atom], space: Atom | None, hyphen: Atom | None = None) -> Chunk:
        return cls(total_width(atoms), tuple(atoms), space, hyphen)

    def with_space(self, space: Atom | None) -> Chunk:
        return Chunk(self.width, self.atoms, space, self.hyphen)

    def without_hyphen(self) -> Chunk:
        return Chunk(self.width, self.atoms, self.space)

    @property
    def width_at_line_end(self) -> float:
        return self.width + self.hyphen.width if self.hyphen else self.width


class _Words(dict[str, Chunk]):
    """Measures each word once. Without this cache, a cold build of one sheet takes over 3 % more instructions."""

    def __init__(self, measure: Callable[[str], Chunk]) -> None:
        self._measure = measure

    def __missing__(self, word: str) -> Chunk:
        chunk = self[word] = self._measure(word)
        return chunk


class Style:
    """A way of setting words: each letter in the first of `fonts` that has it, at `scale` times the type size."""

    def __init__(self, fonts: tuple[Font, ...], color: str | None, scale: float = 1, pill: Pill | None = None) -> None:
        self.fonts, self.color, self.scale, self.pill = fonts, color, scale, pill
        self._first_metrics = metrics(fonts[0])
        self.words = _Words(self._measured)
        """Each word, measured."""
        self._spaces: dict[Font, Atom] = {}
        self.space = self._shaped(" ")[0]

    def __getitem__(self, word: str) -> Chunk:
        return self.words[word]

    def _measured(self, word: str) -> Chunk:
        if shaped := self._first_metrics.shape_plain(word):
            width = shaped.width * self.scale
            atom = Atom(width, word, shaped.parts, self.fonts[0], self)
            return Chunk(width, (atom,), self.space, None, word.isalpha())
        atoms = self._shaped(word)
        font = atoms[0].font or self.fonts[0]
        return Chunk.of(atoms, self.space if font is self.space.font else self._space_in(font))

    def _space_in(self, font: Font) -> Atom:
        """As wide as any other, but painted with the word after it: PDFium overlooks a space that is on its own."""
        if font not in self._spaces:
            self._spaces[font] = self.space
            if metrics(font).has(" "):
                own = metrics(font).shape(" ")
                kern = round((own.width - self.space.width / self.scale) * KERN_UNITS_PER_EM)
                self._spaces[font] = replace(self.space, parts=(*own.parts, kern), font=font)
        return self._spaces[font]

    def icon(self, icon: Icon, width: float) -> Chunk:
        return Chunk.of([Atom(width * self.scale, style=self, icon=icon)], self.space)

    def font_for(self, text: str) -> Font | None:
        """The first that has all of it."""
        return next((font for font in self.fonts if metrics(font).prints(text)), None)

    def atoms(self, word: str) -> tuple[Atom, ...]:
        """One for each stretch of letters that share a font, and never none."""
        return self.words[word].atoms

    def _shaped(self, word: str) -> tuple[Atom, ...]:
        drawn = word.translate(_AS_DRAWN)
        if self._first_metrics.prints(drawn):
            return (self._atom(word, self._first_metrics.shape(drawn), self.fonts[0]),)
        atoms = []
        for font, group in groupby(self._with_fonts(drawn), itemgetter(1)):
            letters = "".join(text for text, _ in group)
            atoms.append(self._atom(letters, metrics(font).shape(letters), font))
        return tuple(atoms)

    def _with_fonts(self, word: str) -> Iterator[tuple[str, Font]]:
        """A letter and its accents come from one font, if any has them all."""
        for grapheme in graphemes(word):
            if font := self.font_for(grapheme):
                yield grapheme, font
            else:
                # If no font has a character, `missing_characters` has reported it.
                yield from ((character, self.font_for(character) or self.fonts[0]) for character in grapheme)

    def _atom(self, text: str, shaped: ShapedWord, font: Font) -> Atom:
        return Atom(shaped.width * self.scale, text, shaped.parts, font, self)


def total_width(atoms: Iterable[Atom]) -> float:
    return sum([atom.width for atom in atoms])


def line_atoms(line: Sequence[Chunk]) -> list[Atom]:
    """What is painted of these chunks as one line: with the spaces between them, and any hyphen at the end."""
    atoms: list[Atom] = []
    for chunk in line:
        if chunk.space and atoms:
            atoms.append(chunk.space)
        atoms += chunk.atoms
    if line and line[-1].hyphen:
        atoms.append(line[-1].hyphen)
    return atoms


# Where a line may break though there is no space, and where it may not though there is one.


def breaks_at_spaces(text: str) -> bool:
    """Whether a line may break at every space in it and nowhere else, as it may in any ASCII text."""
    if text.isascii():
        return True
    if ZERO_WIDTH_SPACE in text or _EM_DASH in text or f"{_OPENING_GUILLEMET} " in text:
        return False
    _, *after_spaces = text.split(" ")
    return _LONE_SIGNS.isdisjoint(after_spaces) and not any(map(_breaks_by_class, set(text)))


def may_break_between(before: str, after: str) -> bool:
    """Between two characters with no space."""
    return len(unspaced_pieces(before + after)) > 1


def unspaced_pieces(word: str) -> list[str]:
    """The word, cut wherever a line may break within it without a hyphen."""
    if word.isascii():
        return [word]
    by_class = _class_breaks(word) if any(map(_breaks_by_class, word)) else set()
    cuts = [at for at in range(1, len(word)) if _may_break(word[at - 1], word[at], at in by_class)]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


def _may_break(before: str, after: str, classes_allow: bool) -> bool:
    if _breaks_by_class(before) or _breaks_by_class(after):
        counts_emoji = before.isdigit() and unicodedata.category(after) == "So"
        is_in_number = (before.isdecimal() or before in _WIDE_SIGNS) and after.isdecimal()
        return classes_allow and not (counts_emoji or is_in_number)
    if before == ZERO_WIDTH_SPACE:
        return after not in _NEVER_FIRST and not unicodedata.category(after).startswith("M")
    return before == _EM_DASH and after.isalpha()


def _breaks_by_class(character: str) -> bool:
    """Whether Unicode's line-break classes (UAX #14) decide beside it.

    They don't in the alphabets that have spaces, nor among the punctuation, arrows and shapes used with those, where
    they would part "2–5" and "and/or".
    """
    return character >= _FIRST_TIBETAN and not any(first <= character <= last for first, last in _BROKEN_AT_SPACES)


def _class_breaks(word: str) -> set[int]:
    """How many characters come before each break that Unicode allows."""
    from uniseg.linebreak import LineBreak, line_break

    # Two ideographs may always part.
    # Asking uniseg only about the rest takes 0.09 s, not 0.67 s, for 2,000 of them.
    is_ideograph = [line_break(character) is LineBreak.ID for character in word]
    sure = [at for at in range(1, len(word)) if is_ideograph[at - 1] and is_ideograph[at]]
    breaks = set(sure)
    for start, end in pairwise([0, *sure, len(word)]):
        if end - start > 1:
            breaks.update(start + at for at in _breaks_in(word[start:end]))
    return breaks


def _breaks_in(letters: str) -> set[int]:
    from uniseg.linebreak import line_break_boundaries

    return set(line_break_boundaries(letters)) & set(accumulate(map(len, clusters(letters))))


def stay_together(before: Chunk, after: Chunk) -> bool:
    """Whether two chunks belong on one line, though there is a space between them."""
    left, right = before.atoms[-1], after.atoms[0]
    if right.text in _LONE_SIGNS or left.text == _OPENING_GUILLEMET:
        return True
    # A number stays with the icon that it counts, and any other icon with the word that it stands before.
    # A shape is a noun itself, and one with a figure in it is counted already.
    if right.icon:
        return _ends_in_digit(left.text) and not (right.icon.figure or right.icon.label)
    return left.icon is not None and not left.icon.shape and not _ends_in_counted_icon(before)


def parts_a_number(before: Chunk, after: Chunk, ends_paragraph: bool) -> bool:
    """Whether a break between these parts a number from its noun, as in "7 stalls" and in "after round 7."."""
    if not before.atoms or not after.atoms:
        return False
    last, first = before.atoms[-1].text[-1:], after.atoms[0].text[:1]
    if first.isalpha():
        return last.isnumeric() and not last.isalpha()  # the numerals of Chinese are letters
    if not (first.isnumeric() and last.isalpha()) or after.atoms[-1].icon:
        return False
    return ends_paragraph or after.atoms[-1].text.endswith(_CLAUSE_ENDS)


def _ends_in_counted_icon(chunk: Chunk) -> bool:
    """The number is the atom before the icon, or the one before the space between them."""
    return any(_ends_in_digit(atom.text) for atom in chunk.atoms[-3:-1])


def _ends_in_digit(text: str) -> bool:
    return text[-1:].isdigit()
