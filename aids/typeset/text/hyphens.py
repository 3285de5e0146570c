"""Cut a chunk into smaller ones: for a better rag, or because it is wider than its line."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from functools import lru_cache
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path

from aids.model.text import clusters, needs_dictionary
from aids.typeset.text.chunks import SOFT_HYPHEN, Atom, Chunk

_LEAST_LETTERS_FOR_RAG = 10
"""A shorter word is cut only if it is wider than its line."""
_MOST_LETTERS = 79
"""Anything longer is no word, and has no syllables."""
_JOINING_SIGNS = "-/_"
_SIGN_BETWEEN_WORDS = rf"(?<=\w\w)[{_JOINING_SIGNS}](?=[^\W\d]\w)"
_WORD_IN_PUNCTUATION = r"\W*(?P<letters>[^\W\d_]{6,})\W*"

_LEAST_LETTERS_BESIDE_HYPHEN = 3
_MOST_LETTERS_IN_PATTERN = 30
_SCRIPT_LETTERS = 4
"""In a language code, as in sr-Latn. A region has fewer."""
_FILED_UNDER = {"no": "nb", "in": "id", "mo": "ro", "sh": "sr-Latn", "cnr": "sr-Latn"}
"""Codes whose dictionary has another name: the language that Unicode's CLDR takes each of them to mean."""


class _Cut:
    def __init__(self, at: int, shows_hyphen: bool) -> None:
        self.at = at
        """How many characters of the word come before it."""
        self.shows_hyphen = shows_hyphen


def split(chunk: Chunk, room: float, language: str) -> tuple[Chunk, Chunk] | None:
    """A long word in two, the first as long as fits `room`. None for one that should stay whole."""
    if len(chunk.atoms) != 1:
        return None
    word = chunk.atoms[0].text
    if not _may_cut_for_rag(word, language):
        return None
    for cut in reversed(_word_cuts(word, language)):
        head, tail = _halves(chunk, cut)
        if head.width_at_line_end <= room:
            return head, tail
    return None


def narrowed(chunk: Chunk, measure: float, language: str) -> list[Chunk]:
    """The chunk in pieces that fit `measure`, cut as gently as will do."""

    def at_joints(piece: Chunk) -> list[Chunk]:
        return _cut_words(piece, lambda word: _word_cuts(word, language))

    def at_syllables(piece: Chunk) -> list[Chunk]:
        """For what `at_joints` left of a compound, which may end in its sign."""
        return _cut_words(piece, lambda word: _word_cuts(word.rstrip(_JOINING_SIGNS), language))

    pieces = [chunk]
    for cut_up in (_at_spaces, at_joints, at_syllables, _at_letters):
        narrower = []
        for piece in pieces:
            narrower += cut_up(piece) if piece.width_at_line_end > measure else [piece]
        pieces = narrower
    return pieces


def _may_cut_for_rag(word: str, language: str) -> bool:
    if len(word) < _LEAST_LETTERS_FOR_RAG:
        return False
    # Names and game terms stay whole, but German gives every noun a capital.
    return word[0].islower() or language.startswith("de") or SOFT_HYPHEN in word


def _word_cuts(word: str, language: str) -> list[_Cut]:
    cuts = _joints(word, language)
    if not cuts or word.isascii():
        return cuts
    between_clusters = {cut.at for cut in _letter_cuts(word)}
    return [cut for cut in cuts if cut.at in between_clusters]


def _joints(word: str, language: str) -> list[_Cut]:
    """The author's soft hyphens if there are any, else after hyphens and slashes, else between syllables."""
    if SOFT_HYPHEN in word:
        return [_Cut(found.end(), shows_hyphen=True) for found in re.finditer(f"{SOFT_HYPHEN}(?=.)", word)]
    if signs := list(re.finditer(_SIGN_BETWEEN_WORDS, word)):
        return [_Cut(sign.end(), shows_hyphen=False) for sign in signs]
    if len(word) > _MOST_LETTERS or (not word.isascii() and any(map(needs_dictionary, word))):
        return []
    if found := re.fullmatch(_WORD_IN_PUNCTUATION, word):
        start = found.start("letters")
        return [_Cut(start + at, shows_hyphen=True) for at in hyphen_points(found["letters"], language)]
    return []


def _letter_cuts(word: str) -> list[_Cut]:
    """An accent stays on its letter, and an emoji stays whole."""
    return [_Cut(at, shows_hyphen=False) for at in accumulate(map(len, clusters(word)[:-1]))]


def _halves(chunk: Chunk, cut: _Cut) -> list[Chunk]:
    return _cut_words(chunk, lambda _: [cut])


def _at_letters(chunk: Chunk) -> list[Chunk]:
    return _cut_words(chunk.without_hyphen(), _letter_cuts, between_atoms=True)


def _at_spaces(chunk: Chunk) -> list[Chunk]:
    pieces = []
    space = chunk.space
    atoms: list[Atom] = []
    for atom in chunk.atoms:
        if atom.text == " " and atoms:
            pieces.append(Chunk.of(atoms, space))
            space, atoms = atom, []
        else:
            atoms.append(atom)
    if atoms:
        pieces.append(Chunk.of(atoms, space))
    return pieces


def _cut_words(chunk: Chunk, find_cuts: Callable[[str], list[_Cut]], between_atoms: bool = False) -> list[Chunk]:
    """The chunk, cut where `find_cuts` says within each of its words."""
    pieces = []
    atoms: list[Atom] = []  # of the piece that is not yet finished
    for atom in chunk.atoms:
        if between_atoms and _is_drawn(atom) and any(map(_is_drawn, atoms)) and _may_part(atoms[-1], atom):
            pieces.append(Chunk.of(atoms, None))
            atoms = []
        style = atom.style
        if style is None or not atom.text:
            atoms.append(atom)
            continue
        start = 0
        for cut in find_cuts(atom.text):
            atoms += style.atoms(atom.text[start : cut.at])
            hyphen = style.atoms("-")[0] if cut.shows_hyphen else None
            pieces.append(Chunk.of(atoms, None, hyphen))
            atoms, start = [], cut.at
        atoms += style.atoms(atom.text[start:]) if start else [atom]
    pieces.append(Chunk.of(atoms, None, chunk.hyphen))
    first, *others = pieces
    return [first.with_space(chunk.space), *others]


def _may_part(first: Atom, second: Atom) -> bool:
    """Not where an accent comes from another font than its letter."""
    if not first.text or not second.text:
        return True
    return any(cut.at == len(first.text) for cut in _letter_cuts(first.text + second.text))


def _is_drawn(atom: Atom) -> bool:
    return bool(atom.text or atom.icon)


# Where words may be hyphenated, by Liang's method on the dictionaries that pyphen ships.
#
# A pattern such as `hy3ph` scores the gaps between its letters. A gap in a word takes the highest score that any
# pattern gives it, and may have a hyphen if that is odd.
#
# pyphen parses every pattern when it loads a dictionary; here only those that a word meets are parsed. With pyphen's
# own code, a cold build of one sheet takes 49 % more instructions. A test holds the results to pyphen's.


def dictionary(language: str) -> Path | None:
    """The one for the script or region that is named; else the language's own, its home country's, or any other."""
    spec = find_spec("pyphen")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "dictionaries"
    typed, dash, rest = language.partition("-")
    code, *subtags = (_FILED_UNDER.get(typed, typed) + dash + rest).split("-")
    named = [f"{code}_{tag.title() if len(tag) == _SCRIPT_LETTERS else tag.upper()}" for tag in subtags]
    files = os.listdir(folder)
    of_any_region = sorted(file for file in files if file.startswith(f"hyph_{code}_") and file.endswith(".dic"))
    wanted = [f"hyph_{name}.dic" for name in (*named, code, f"{code}_{code.upper()}")] + of_any_region
    return next((folder / file for file in wanted if file in files), None)


# Without this cache, a cold build of one sheet takes 5 % more instructions.
@lru_cache(maxsize=4)
def _patterns(language: str) -> tuple[dict[bytes, bytes], str]:
    """Each pattern by its letters, and their encoding. Decoding them all would cost a cold build 0.4 % more."""
    path = dictionary(language)
    if path is None:
        return {}, "utf-8"
    first_line, _, data = path.read_bytes().replace(b"\r", b"").partition(b"\n")
    encoding = first_line.decode().strip().lower().removeprefix("microsoft-")
    # Comments and patterns that change the spelling keep signs such as % and =, so no word meets them.
    letters = data.translate(None, delete=b"0123456789")
    return dict(zip(letters.split(b"\n"), data.split(b"\n"), strict=True)), encoding


# Without this cache, a cold build of one sheet takes 0.7 % more instructions.
@lru_cache(maxsize=4096)
def hyphen_points(word: str, language: str) -> list[int]:
    """The lengths of the heads that may be cut from a word of letters."""
    lower = word.lower()
    if len(lower) != len(word):
        return []  # a letter such as İ became two, so places in one are not places in the other
    # Patterns mark the ends of a word with dots.
    _, *scores = _gap_scores(f".{lower}.", language)
    places = range(_LEAST_LETTERS_BESIDE_HYPHEN, len(word) - _LEAST_LETTERS_BESIDE_HYPHEN + 1)
    return [at for at in places if scores[at] % 2 == 1]


def _gap_scores(text: str, language: str) -> list[int]:
    """For the gap before each character, and the one after the last."""
    patterns, encoding = _patterns(language)
    # A letter that the encoding lacks becomes a line end, which no pattern holds.
    letters = [letter.encode(encoding, "ignore") or b"\n" for letter in text]
    scores = [0] * (len(text) + 1)
    for start in range(len(text)):
        for stretch in accumulate(letters[start : start + _MOST_LETTERS_IN_PATTERN]):
            if pattern := patterns.get(stretch):
                for gap, digits in enumerate(re.split(r"\D", pattern.decode(encoding)), start):
                    if digits:
                        scores[gap] = max(scores[gap], int(digits[-1]))
    return scores
