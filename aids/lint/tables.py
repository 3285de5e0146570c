"""Signs without notes and the reverse, and widths and alignments that find no column."""

from __future__ import annotations

import re
from collections.abc import Iterator

from aids.diagnostics import Fault, did_you_mean, warning
from aids.model.blocks.table import Table
from aids.model.blocks.table.parts import HEADINGS

_USUAL_SIGN = re.compile(r"(?:\*+|†+|‡+|§+|¶+)(?![\w*])")
"""Before a word or a number it means something else, as in "2*3" and "§4"."""
_RAISED_NUMBER = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
"""Taken for a sign only in a table that has such a note: elsewhere it is a power."""


def note_signs(table: Table) -> Iterator[Fault]:
    signs = table.signs()
    if not signs:
        return
    known = {*signs, *(entry.code.plain for entry in table.legend)}
    patterns = [_USUAL_SIGN, _RAISED_NUMBER] if any(map(_RAISED_NUMBER.fullmatch, signs)) else [_USUAL_SIGN]
    for cell in table.headings_and_cells():
        for sign in (found for pattern in patterns for found in pattern.findall(cell.plain)):
            if sign not in known and cell.plain not in known:
                known.add(sign)
                hint = 'Add it to "notes", or mend the cell.'
                yield warning(f'the sign "{sign}" is in the table, but has no note', cell.place, hint)
    used = table.used_signs()
    for note in table.notes:
        if note.code.plain not in used:
            hint = 'Put it after the words of a cell. For a note on the whole table, give "" as its sign.'
            yield warning(f'the sign "{note.code.plain}" has a note, but is not in the table', note.code.place, hint)


def column_settings(table: Table) -> Iterator[Fault]:
    """Not checked on reading, since the rows of a house rule get their headings only from the table that they join."""
    for setting in table.settings:
        if not setting.columns:
            message = f'the table has no column "{setting.name.plain}"'
            yield Fault(message, setting.name.place, _columns_hint(table, setting.name.plain))
    if not table.has_sound_shares():
        percent = 100 * sum(width.share for width in table.widths().values())
        last = [setting for setting in table.settings if setting.width][-1]
        hint = "Make them narrower. A column without a width in % needs some room too."
        yield Fault(f"these widths add up to {percent:g}%", last.name.place, hint)


def _columns_hint(table: Table, typed: str) -> str:
    headings = [table.columns[cell.start].plain for cell in table.cells_in(HEADINGS)]
    names = [name for name in dict.fromkeys((*headings, *(group.text.plain for group in table.groups))) if name]
    listed = f"The headings are: {', '.join(names)}." if names else ""
    by_number = f"A column may be named by its number, from 1 to {table.column_count}."
    nearest = did_you_mean(typed, map(str.lower, names))
    for name in names:  # in its own case again
        nearest = nearest.replace(f'"{name.lower()}"', f'"{name}"')
    return " ".join(filter(None, (nearest, listed, by_number)))
