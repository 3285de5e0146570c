"""Cut a chunk into smaller ones: for a better rag, or because it is wider than its line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable

from aids.typeset.text.chunks import Atom, Chunk
from aids.typeset.text.hyphens import hyphen_points

Cuts = list[tuple[int, bool]]
"""Positions in a word, and whether a break there shows a hyphen."""
_LONG_WORD, _LONGEST_WORD = 10, 80


def word_cuts(word: str, language: str) -> Cuts:
    """The author's soft hyphens if there are any, else after hyphens and slashes, else between syllables."""
    if "\xad" in word:
        return [(found.end(), True) for found in re.finditer("\xad(?=.)", word)]
    if signs := [(found.end(), False) for found in re.finditer(r"(?<=\w\w)[-/_](?=[^\W\d]\w)", word)]:
        return signs
    letters = re.fullmatch(r"\W*([^\W\d_]{6,})\W*", word) if len(word) < _LONGEST_WORD else None
    return [(letters.start(1) + at, True) for at in hyphen_points(letters[1], language)] if letters else []


def _letter_cuts(word: str) -> Cuts:
    return [(at, False) for at in range(1, len(word)) if not unicodedata.combining(word[at])]


def cut(chunk: Chunk, find: Callable[[str], Cuts], between_atoms: bool = False) -> list[Chunk]:
    """The chunk, cut where `find` says within its words."""
    pieces: list[Chunk] = []
    atoms: list[Atom] = []
    space = chunk.space

    def close(hyphen: Atom | None) -> None:
        nonlocal space
        pieces.append(Chunk(sum(atom.width for atom in atoms), tuple(atoms), space, hyphen))
        atoms.clear()
        space = None

    for atom in chunk.atoms:
        if between_atoms and (atom.text or atom.icon) and any(one.text or one.icon for one in atoms):
            close(None)
        start = 0
        for at, shows in find(atom.text) if atom.style is not None and atom.text else ():
            assert atom.style is not None
            atoms += atom.style.atoms(atom.text[start:at])
            close(atom.style.atoms("-")[0] if shows else None)
            start = at
        atoms += atom.style.atoms(atom.text[start:]) if start and atom.style is not None else (atom,)
    close(chunk.hyphen)
    return pieces


def split(chunk: Chunk, room: float, language: str) -> list[Chunk] | None:
    """A long word in two, the first as long as fits `room`. None for one that should stay whole."""
    word = chunk.atoms[0].text
    # Names and game terms stay whole, but German gives every noun a capital.
    if (
        len(chunk.atoms) > 1
        or len(word) < _LONG_WORD
        or not (word[0].islower() or language[:2] == "de" or "\xad" in word)
    ):
        return None
    for place in reversed(word_cuts(word, language)):
        halves = cut(chunk, {word: [place]}.__getitem__)
        if halves[0].width + (halves[0].hyphen.width if halves[0].hyphen else 0) <= room:
            return halves
    return None


def _at_spaces(chunk: Chunk) -> list[Chunk]:
    groups: list[tuple[Atom | None, list[Atom]]] = [(chunk.space, [])]
    for atom in chunk.atoms:
        if atom.text == " " and groups[-1][1]:
            groups.append((atom, []))
        else:
            groups[-1][1].append(atom)
    return [Chunk(sum(atom.width for atom in atoms), tuple(atoms), space) for space, atoms in groups if atoms]


def narrowed(chunk: Chunk, measure: float, language: str) -> list[Chunk]:
    """The chunk in pieces that fit `measure`, cut as gently as will do."""
    ways: tuple[Callable[[Chunk], list[Chunk]], ...] = (
        _at_spaces,
        lambda one: cut(one, lambda word: word_cuts(word, language)),
        lambda one: cut(one, lambda word: word_cuts(word.rstrip("-/_"), language)),
        lambda one: cut(one._replace(hyphen=None), _letter_cuts, between_atoms=True),
    )
    pieces = [chunk]
    for way in ways:
        pieces = [
            piece
            for one in pieces
            for piece in (way(one) if one.width + (one.hyphen.width if one.hyphen else 0) > measure else (one,))
        ]
    return pieces
