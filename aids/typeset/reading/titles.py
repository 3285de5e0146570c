"""Part a rule's run-in title from its paragraph, as a heading."""

from __future__ import annotations

from collections.abc import Iterable

from aids.model.composed import WIDE_SPACE, Phrase, Tag
from aids.model.face import Group, Mark, Role, Run
from aids.typeset.text.finishes import letter_count


def with_title_apart(group: Group) -> list[Group]:
    """Its heading, if it has a run-in title; then the rest, if there is any."""
    remaining = _title_length(group.phrases)
    if not remaining:
        return [group]
    end = 0
    while remaining > 0 and end < len(group.marks):
        remaining -= _painted_length(group.marks[end])
        end += 1
    rest = group.marks[end:]
    if not any(map(_painted_length, rest)):
        return [Group(Role.HEADING, group.marks, level=group.level)]
    return [Group(Role.HEADING, group.marks[:end], level=group.level), Group(Role.PARAGRAPH, rest)]


def _title_length(phrases: Iterable[Phrase]) -> int:
    """In letters and icons; 0 if there is no title."""
    length = 0
    for phrase in phrases:
        if phrase is WIDE_SPACE:
            return length
        for words in phrase.words if isinstance(phrase, Tag) else (phrase,):
            length += 1 if words.icon else letter_count(words.text)
    return 0


def _painted_length(mark: Mark) -> int:
    if isinstance(mark, Run):
        return letter_count(mark.typed_text)
    if not isinstance(mark, Group) or mark.role is Role.DECORATION:
        return 0
    return 1 if mark.role is Role.FIGURE else sum(map(_painted_length, mark.marks))
