"""Divide a paragraph after some of its lines, so that the rest can be set to another width."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import islice

from aids.model.composed import WIDE_SPACE, Phrase, Words
from aids.records import NamedTuple
from aids.typeset.blocks.layout import Layout, Room
from aids.typeset.blocks.text import ParagraphLayout

_BETWEEN_WORDS = re.compile(r"[ \n]+(?![:;!?»%])|(?<=[、。，])(?![」』）])")
_MOST_WORDS_PER_EM = 1
"""No line holds more, so the words beyond need not be tried."""


class _Cut(NamedTuple):
    phrase: int
    start: int
    end: int
    """Of the space in that phrase's text."""


class _Portion(ParagraphLayout):
    """Some of a paragraph's words, with its indent. Only the first portion has its bullet or number."""

    def __init__(self, whole: ParagraphLayout, phrases: Sequence[Phrase], is_first: bool) -> None:
        vars(self).update(vars(whole))
        self._prose = self._prose._replace(phrases=tuple(phrases), marker=self._prose.marker if is_first else "")
        self._starts_paragraph = is_first
        self._text = self._context.typesetter.measure(phrases, prose=not self._prose.centered)


def divided(paragraph: Layout, lines: int, room: Room) -> tuple[Layout, Layout | None]:
    """The words that fill that many lines, and the rest. It stays whole if it is no longer, or can't be cut there."""
    if not isinstance(paragraph, ParagraphLayout) or len(paragraph.slices(room)) <= lines:
        return paragraph, None
    phrases = paragraph._prose.phrases
    every_cut = (
        _Cut(position, *space.span())
        for position, phrase in enumerate(phrases)
        if isinstance(phrase, Words) and phrase is not WIDE_SPACE
        for space in _BETWEEN_WORDS.finditer(phrase.text)
    )
    cuts = list(islice(every_cut, int(lines * room.width_em * _MOST_WORDS_PER_EM)))

    def head(cut: _Cut) -> Layout:
        return _Portion(paragraph, _before(cut, phrases), is_first=True)

    def line_count(cut: _Cut) -> int:
        return len(head(cut).slices(room))

    last = bisect_right(cuts, lines, key=line_count) - 1
    # The rest must start clear of the picture, so a head that is a line short won't do.
    cut = next((cut for cut in cuts[max(last, 0) :] if line_count(cut) >= lines), None)
    if cut is None or not (rest := _after(cut, phrases)):
        return paragraph, None
    return head(cut), _Portion(paragraph, rest, is_first=False)


def _before(cut: _Cut, phrases: Sequence[Phrase]) -> list[Phrase]:
    return [*phrases[: cut.phrase], *_part_of(phrases[cut.phrase], slice(cut.start))]


def _after(cut: _Cut, phrases: Sequence[Phrase]) -> list[Phrase]:
    return [*_part_of(phrases[cut.phrase], slice(cut.end, None)), *phrases[cut.phrase + 1 :]]


def _part_of(words: Phrase, characters: slice) -> list[Phrase]:
    assert isinstance(words, Words)
    return [words._replace(text=words.text[characters])] if words.text[characters] else []
