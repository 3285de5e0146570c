"""What each cell to write in is for, on the phone page: a name, a score, a total or any words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from aids.blocks.table.value import Table
from aids.model.text import NO_TEXT, Text

Purpose = Literal["name", "score", "subtotal", "total", "words"]

_WORDS_OF_PURPOSES: Mapping[str, Purpose] = {
    "name": "name",
    "player": "name",
    "subtotal": "subtotal",
    "total": "total",
}
"""By their keys in `words.yaml`, which are English, and so are known in a game of any language."""
_LONGEST_INITIALS = 2


class PadLine(NamedTuple):
    """A row or a column."""

    key: str
    """What its entries are stored under: its name, so that they stay with it when others are added or moved."""
    purpose: Purpose | None
    """Of its cells, if it decides that. A row that is struck out has no key either."""


class Pad(NamedTuple):
    rows: list[PadLine]
    columns: list[PadLine]
    players: Literal["columns", "rows", ""]
    """Empty if it has no sides to compare, as when its columns are rounds."""
    adds: Literal["columns", "rows", ""]

    @property
    def has_row_of_names(self) -> bool:
        return any(row.purpose == "name" for row in self.rows)


def pad_of(table: Table, words: Mapping[str, str]) -> Pad | None:
    """None if it has nowhere to write."""
    write_in = sorted(table.write_in_columns())
    if not write_in:
        return None
    width = table.column_count + table.blank_count
    headings = [table.full_heading(column) if column < len(table.columns) else NO_TEXT for column in range(width)]
    names = [table.row_name(row) for row in range(len(table.rows))]
    of_rows, of_columns = ([_purpose(text, words) for text in texts] for texts in (names, headings))
    if table.has_total:
        of_rows[-1] = "total"
    if write_in[0] == 0 and len(write_in) > 1:  # its rows have no names until they are given some
        of_columns[0] = "name"
    has_column_for_each = isinstance(table.blank, Text)
    players: Literal["columns", "rows", ""] = ""
    adds: Literal["columns", "rows", ""] = ""
    if of_columns[write_in[-1]] == "total" and len(write_in) > 1 and not has_column_for_each:
        adds = "rows"
        # With a total both ways, the players may be either.
        players = "" if "total" in of_rows or _are_rounds(names, words) else "rows"
    elif "total" in of_rows:
        adds = "columns"
    sides = [headings[column] for column in write_in if not of_columns[column]]
    if has_column_for_each or (adds == "columns" and len(sides) > 1 and not _are_rounds(sides, words)):
        players = "columns"
    rows = [
        PadLine("" if _is_struck(name) else key, purpose)
        for name, key, purpose in zip(names, _keys(names), of_rows, strict=True)
    ]
    return Pad(rows, list(map(PadLine, _keys(headings), of_columns)), players, adds)


def _letters(words: str) -> str:
    return "".join(re.findall(r"[^\W\d_]", words.casefold()))


def _purpose(name: Text, words: Mapping[str, str]) -> Purpose | None:
    if any(map(str.isdigit, name.plain)):  # "Player 1" is a player, and no place for names
        return None
    letters = _letters(name.plain).removesuffix("s")
    found = (purpose for key, purpose in _WORDS_OF_PURPOSES.items() if letters in (key, _letters(words[key])))
    return next(found, None)


def _are_rounds(names: Iterable[Text], words: Mapping[str, str]) -> bool:
    """Whether they are one word with numbers, as "Round 1" and "Round 2" are, other than "Player 1" or "P1"."""
    stem, *others = {_letters(name.plain) for name in names}
    return not others and len(stem) > _LONGEST_INITIALS and stem not in ("player", _letters(words["player"]))


def _is_struck(name: Text) -> bool:
    spans = [span for span in name.spans if span.icon or span.text.strip()]
    return bool(spans) and all(span.style.struck for span in spans)


def _keys(names: Iterable[Text]) -> list[str]:
    """Those of one name are counted."""
    seen: Counter[str] = Counter()
    keys = []
    for name in names:
        seen[name.plain] += 1
        keys.append(f"{name.plain}#{seen[name.plain]}")
    return keys
