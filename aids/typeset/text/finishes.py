"""A house rule's mark, a stroke through words, a link: finishes, which take no room.

A paragraph is measured and broken without them, so that they change no kern and no hyphen. They are then laid over its
lines, letter by letter.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from aids.model.composed import WIDE_SPACE, Phrase, Tag, Words
from aids.model.face import KERN_UNITS_PER_EM, Cluster
from aids.typeset.text.chunks import INVISIBLE, NO_BREAK_SPACE, NO_FINISH, Atom, Chunk, Finish, line_atoms
from aids.typeset.text.metrics import GLYPHLESS

_BLANKS = " " + NO_BREAK_SPACE + INVISIBLE
_WITHOUT_BLANKS = dict.fromkeys(map(ord, (*_BLANKS, *GLYPHLESS)))


def finishes_of(phrases: Sequence[Phrase]) -> list[Finish]:
    """One for each letter and icon, in reading order. Empty if none of them has a finish."""
    all_words = [words for phrase in phrases for words in (phrase.words if isinstance(phrase, Tag) else (phrase,))]
    if not any(words.mark or words.struck or words.link for words in all_words):
        return []
    finishes = []
    for words in all_words:
        count = 1 if words.icon else letter_count(words.text)
        finishes += [Finish(words.mark, words.struck, words.link)] * count
    return finishes


def letter_count(text: str) -> int:
    return len(text.translate(_WITHOUT_BLANKS))


def rejoined(phrases: Iterable[Phrase]) -> list[Phrase]:
    """With words that only a mark divides as one string again."""
    joined: list[Phrase] = []
    for phrase in phrases:
        last = joined[-1] if joined else None
        if isinstance(phrase, Tag):
            joined.append(phrase._replace(words=tuple(one for one in rejoined(phrase.words) if isinstance(one, Words))))
        elif isinstance(last, Words) and _only_mark_divides(last, phrase):
            joined[-1] = phrase._replace(text=last.text + phrase.text)
        else:
            joined.append(phrase)
    return joined


def _only_mark_divides(first: Words, second: Words) -> bool:
    if first is WIDE_SPACE or second is WIDE_SPACE or first.icon or first.mark == second.mark:
        return False
    return first._replace(text=second.text, mark=second.mark) == second


def finished(lines: Iterable[list[Chunk]], finishes: Sequence[Finish]) -> list[list[Chunk]]:
    """All the lines of a paragraph. One that has any finish becomes one chunk, whose atoms have theirs."""
    result = []
    start = 0
    for line in lines:
        atoms = line_atoms([*line[:-1], line[-1].without_hyphen()]) if line else []
        count = letter_count("".join(["*" if atom.icon else atom.text for atom in atoms]))
        own = finishes[start : start + count]
        start += count
        result.append(line if own.count(NO_FINISH) == len(own) else [_finished_line(line, atoms, own)])
    return result


def _finished_line(line: list[Chunk], bare_atoms: list[Atom], finishes: Sequence[Finish]) -> Chunk:
    atoms: list[Atom] = []
    blanks: list[Atom] = []
    before = NO_FINISH
    for atom, finish in _with_finishes(bare_atoms, finishes):
        if finish is None:
            blanks.append(atom)
            continue
        if finish == before == NO_FINISH:
            atoms += *blanks, atom
        else:
            atoms += *_finished_blanks(blanks, _shared(before, finish)), atom.with_finish(finish)
        blanks, before = [], finish
    hyphen = line[-1].hyphen
    return Chunk.of(atoms + blanks, line[0].space, hyphen and hyphen.with_finish(before))


def _with_finishes(atoms: Iterable[Atom], finishes: Sequence[Finish]) -> Iterator[tuple[Atom, Finish | None]]:
    """Each atom with its finish, or None if it is blank. Only one whose letters differ is taken apart."""
    start = 0
    for atom in atoms:
        count = 1 if atom.icon else letter_count(atom.text)
        own = finishes[start : start + count]
        start += count
        if not own:
            yield atom, None
        elif own.count(own[0]) == count and atom.text == atom.text.strip(_BLANKS):
            yield atom, own[0]
        elif len(letters := _letters(atom)) > 1:
            yield from _with_finishes(letters, own)
        else:  # a ligature has a finish if any of its letters has
            yield atom, next((one for one in own if one != NO_FINISH), NO_FINISH)


def _finished_blanks(blanks: list[Atom], finish: Finish) -> list[Atom]:
    """Room with no space in it is the end of a tag, which no finish crosses."""
    if all(blank.text for blank in blanks):
        return [blank.with_finish(finish) for blank in blanks]
    return blanks


def _shared(before: Finish, after: Finish) -> Finish:
    """What a space between two letters has, so that a phrase has one unbroken mark."""
    return Finish(
        mark=before.mark if before.mark == after.mark and before.struck == after.struck else None,
        struck=before.struck and after.struck,
        link=before.link if before.link == after.link else None,
    )


def _letters(atom: Atom) -> list[Atom]:
    """An atom for each of its clusters, which keeps the kern that follows it."""
    if not atom.font or not atom.style:
        return [atom]
    scale = atom.style.scale
    letters: list[Atom] = []
    for part in atom.parts:
        if isinstance(part, Cluster):
            letters.append(Atom(part.width * scale, part.text, (part,), atom.font, atom.style))
        else:
            last = letters[-1]
            letters[-1] = replace(last, width=last.width - part / KERN_UNITS_PER_EM * scale, parts=(*last.parts, part))
    return letters
