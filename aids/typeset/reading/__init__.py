"""A face as it is read aloud. Layouts leave only hints of this in their groups, as a file for print has no use for it.

    lists   items gathered into their lists
    joins   what a column's end divided, as one again
    titles  a rule's run-in title as a heading
    struck  what is said for struck-out words

Nothing here changes the ink, or the order in which it is painted.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from aids.model.face import Face, Group, Mark, Role
from aids.typeset.reading.joins import joined
from aids.typeset.reading.lists import in_lists
from aids.typeset.reading.struck import with_struck_said
from aids.typeset.reading.titles import with_title_apart

_HOLD_BLOCKS = (Role.LIST, Role.ITEM, Role.TABLE, Role.ROW)
_HOLD_LINES = (Role.HEADING, Role.PARAGRAPH, Role.LABEL, Role.COLUMN_HEADING, Role.ROW_HEADING, Role.CELL)


def as_read(face: Face, words: Mapping[str, str]) -> Face:
    """`words` are the program's own, in the game's language."""
    return face._replace(marks=_nested(face.marks, words["removed"]))


def _nested(marks: Sequence[Mark], removed: str) -> tuple[Mark, ...]:
    result: list[Mark] = []
    for mark in joined(in_lists(marks)):
        if isinstance(mark, Group) and mark.role in _HOLD_BLOCKS:
            result.append(mark._replace(marks=_nested(mark.marks, removed)))
        elif isinstance(mark, Group) and mark.role in _HOLD_LINES:
            for part in with_title_apart(mark):
                result.append(part._replace(marks=with_struck_said(part.marks, removed)))
        else:
            result.append(mark)
    return tuple(result)
