"""`edit` with `row` and `column`: one cell of a rule's table."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from aids.diagnostics import Fault, InputError
from aids.load.changes import CellEdit
from aids.model.blocks.table import Table
from aids.model.game import Rule
from aids.model.text import Text
from aids.overlay.marking import marked_text
from aids.overlay.wording import words_of
from aids.records import NamedTuple

_MOST_NAMED = 20


class Cell(NamedTuple):
    table: Table
    row: int
    column: int

    def table_with(self, new: Text, mark: str | None) -> Table:
        """A code that only the old cell used leaves the legend, as it does when new rows replace the old."""
        rows = [list(row) for row in self.table.rows]
        rows[self.row][self.column] = marked_text(rows[self.row][self.column], new, mark)
        table = replace(self.table, rows=tuple(map(tuple, rows)))
        if not table.legend:
            return table
        outdated = self.table.used_codes() - table.used_codes()
        return replace(table, legend=tuple(entry for entry in table.legend if entry.code.plain not in outdated))


def find_cell(rule: Rule, edit: CellEdit) -> Cell:
    """Raises InputError unless just one cell of the rule's tables has that row and column."""
    tables = [block for block in rule.body if isinstance(block, Table)]
    name = f'the rule "{rule.name.plain}"'
    if not tables:
        raise InputError(Fault(f"{name} has no table", edit.row.place, 'To change a phrase, give "find" and "to".'))
    rows = [(table, row) for table in tables for row in _named(edit.row, (row[0] for row in table.rows))]
    if not rows:
        hint = f"A row is named by its first cell: {_listed(row[0] for table in tables for row in table.rows)}."
        raise InputError(Fault(f'{name} has no row "{edit.row.plain}"', edit.row.place, hint))
    cells = [Cell(table, row, column) for table, row in rows for column in _columns(table, edit.column)]
    if not cells:
        table = rows[0][0]
        hint = f"The columns are: {_listed(table.columns)}." if any(table.columns) else ""
        hint += f" A column may be named by its number, from 1 to {table.column_count}."
        what = f'{name} has no column "{edit.column.plain}"' if edit.column else 'this "edit" needs a "column"'
        raise InputError(Fault(what, edit.column.place or edit.row.place, hint.strip()))
    if len(cells) > 1:
        hint = 'Use "replace", and give the whole table.'
        raise InputError(Fault(f"{name} has {len(cells)} cells with that row and column", edit.row.place, hint))
    return cells[0]


def _columns(table: Table, heading: Text) -> list[int]:
    if not heading:
        return [1] if table.column_count == 2 else []
    numbers = (Text.of(str(number + 1)) for number in range(table.column_count))
    return _named(heading, table.columns) or _named(heading, numbers)


def _named(name: Text, candidates: Iterable[Text]) -> list[int]:
    """Case and icons count only where they tell two apart."""
    keys = [[word.key for word in words_of(text)] for text in candidates]
    wanted = [word.key for word in words_of(name)]
    exact = [at for at, own in enumerate(keys) if own == wanted]
    return exact or [at for at, own in enumerate(keys) if _bare(own) and _bare(own) == _bare(wanted)]


def _bare(keys: list[str]) -> list[str]:
    return [key.casefold() for key in keys if not key.startswith("{")]


def _listed(names: Iterable[Text]) -> str:
    plain = [name.plain for name in names]
    return ", ".join(plain[:_MOST_NAMED]) + (", …" if len(plain) > _MOST_NAMED else "")
