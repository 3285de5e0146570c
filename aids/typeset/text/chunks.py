"""Measured words. An atom is what is painted; a chunk is atoms that no line break parts. Widths are in ems."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from aids.model.art import Icon
from aids.model.glyphs import KERN_UNITS_PER_EM, Parts
from aids.model.text import LINE_BREAK
from aids.model.theme import Font
from aids.records import NamedTuple
from aids.typeset.text.metrics import ShapedWord, graphemes, metrics

SOFT_HYPHEN, ZERO_WIDTH_SPACE, NO_BREAK_SPACE = "\xad", "\u200b", "\xa0"
INVISIBLE = SOFT_HYPHEN + ZERO_WIDTH_SPACE + LINE_BREAK
"""Places to break, with nothing to draw."""
ICON_SIZE_EM = 1.04
ICON_BEARING_EM = 0.07
"""Blank room on each side of an icon."""
_AS_DRAWN = str.maketrans(NO_BREAK_SPACE, " ", INVISIBLE)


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


class Atom(NamedTuple):
    """Letters in one font, an icon, or blank room."""

    width: float
    text: str = ""
    parts: Parts = ()
    font: Font | None = None
    style: Style | None = None
    icon: Icon | None = None
    finish: Finish = NO_FINISH
    """Only the atoms of a broken line have one."""


class Chunk(NamedTuple):
    width: float
    atoms: tuple[Atom, ...]
    space: Atom | None
    """Before it, unless it starts a line."""
    hyphen: Atom | None = None
    """After it, if it ends a line."""

    @classmethod
    def of(cls, atoms: Sequence[Atom], space: Atom | None, hyphen: Atom | None = None) -> Chunk:
        return cls(total_width(atoms), tuple(atoms), space, hyphen)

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
            return Chunk(width, (Atom(width, word, shaped.parts, self.fonts[0], self),), self.space)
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
                self._spaces[font] = self.space._replace(parts=(*own.parts, kern), font=font)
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
