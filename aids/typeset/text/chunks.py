"""Measured words. An atom is what is painted; a chunk is atoms that no line break parts. Widths are in ems."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from aids.model.art import Icon
from aids.model.text import LINE_BREAK
from aids.model.theme import Font
from aids.records import NamedTuple
from aids.typeset.text.metrics import KernedWord, Parts, metrics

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


class Style:
    """A way of setting words: each letter in the first of `fonts` that has it, at `scale` times the type size."""

    def __init__(self, fonts: tuple[Font, ...], color: str | None, scale: float = 1, pill: Pill | None = None) -> None:
        self.fonts, self.color, self.scale, self.pill = fonts, color, scale, pill
        self._first_metrics = metrics(fonts[0])
        # Without this cache, a cold build of one sheet takes 3 % more instructions.
        self._words: dict[str, Chunk] = {}
        self.space = self.atoms(" ")[0]

    def __getitem__(self, word: str) -> Chunk:
        """The word, measured."""
        chunk = self._words.get(word)
        if chunk is None:
            chunk = self._words[word] = Chunk.of(self.atoms(word), self.space)
        return chunk

    def icon(self, icon: Icon) -> Chunk:
        width = (ICON_SIZE_EM + 2 * ICON_BEARING_EM) * self.scale
        return Chunk.of([Atom(width, style=self, icon=icon)], self.space)

    def font_for(self, character: str) -> Font | None:
        return next((font for font in self.fonts if metrics(font).advance(character) is not None), None)

    def atoms(self, word: str) -> tuple[Atom, ...]:
        """One for each stretch of letters that share a font."""
        # Not translating ASCII saves 0.3 % of the instructions of a cold build of one sheet.
        drawn = word if word.isascii() else word.translate(_AS_DRAWN)
        if kerned := self._first_metrics.measure(drawn):
            return (self._atom(word, kerned, self.fonts[0]),)
        atoms = []
        for font, group in groupby(drawn, self.font_for):
            letters = "".join(group)
            # A letter that no font has takes no room: `missing_characters` has reported it.
            if font and (kerned := metrics(font).measure(letters)):
                atoms.append(self._atom(letters, kerned, font))
        return tuple(atoms)

    def _atom(self, text: str, kerned: KernedWord, font: Font) -> Atom:
        return Atom(kerned.width * self.scale, text, kerned.parts, font, self)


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
