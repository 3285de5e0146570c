"""`edit` with `row` and `column`: one cell of a rule's table."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from aids.diagnostics import Fault, InputError
from aids.load.changes import CellEdit
from aids.model.blocks import Block, walk_blocks
from aids.model.blocks.row import Row
from aids.model.blocks.table import Table
from aids.model.blocks.table.parts import HEADINGS, Position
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
        """A code or sign that only the old cell used leaves the legend or the notes, as when new rows replace the old.

        New words take the place of a picture that had none.
        """
        old = self.table
        rows = [list(row) for row in old.rows]
        rows[self.row][self.column] = marked_text(rows[self.row][self.column], new, mark)
        table = replace(old, rows=tuple(map(tuple, rows)))
        if old.is_symbol(self.row, self.column):
            edited = Position(self.row, self.column)
            table = replace(table, images={at: image for at, image in old.images.items() if at != edited})
        if table.legend:
            outdated = old.used_codes() - table.used_codes()
            table = replace(table, legend=tuple(entry for entry in table.legend if entry.code.plain not in outdated))
        outdated = old.used_signs() - table.used_signs()
        return replace(table, notes=tuple(note for note in table.notes if note.code.plain not in outdated))


def with_table(block: Block, old: Table, new: Table) -> Block:
    """`new` in the place of `old`, which may be the block itself or stand in a row of blocks."""
    if block is old:
        return new
    if isinstance(block, Row) and old in walk_blocks(block.children()):
        return block.with_children(lambda child: with_table(child, old, new))
    return block


def find_cell(rule: Rule, edit: CellEdit) -> Cell:
    """Raises InputError unless just one cell of the rule's tables has that row and column."""
    tables = [block for block in walk_blocks(rule.body) if isinstance(block, Table)]
    name = f'the rule "{rule.name.plain}"'
    if not tables:
        raise InputError(Fault(f"{name} has no table", edit.row.place, 'To change a phrase, give "find" and "to".'))
    rows = [(table, row) for table in tables for row in _rows(table, edit.row)]
    if not rows:
        names = (table.row_name(row) for table in tables for row in range(len(table.rows)))
        hint = f"A row is named by its first cell: {_listed(names)}."
        raise InputError(Fault(f'{name} has no row "{edit.row.plain}"', edit.row.place, hint))
    cells = [Cell(table, row, column) for table, row in rows for column in _columns(table, row, edit.column)]
    if not cells:
        table = rows[0][0]
        starts = (cell.start for cell in table.cells_in(HEADINGS) if cell.start < table.column_count)
        hint = f"The columns are: {_listed(map(table.full_heading, starts))}." if any(table.columns) else ""
        hint += f" A column may be named by its number, from 1 to {table.column_count}."
        what = f'{name} has no column "{edit.column.plain}"' if edit.column else 'this "edit" needs a "column"'
        raise InputError(Fault(what, edit.column.place or edit.row.place, hint.strip()))
    if len(cells) > 1:
        raise InputError(
            Fault(f"{name} has {len(cells)} cells with that row and column", edit.row.place, _which(cells))
        )
    return cells[0]


def _which(cells: list[Cell]) -> str:
    """How to tell them apart."""
    if len({(cell.table, cell.row) for cell in cells}) > 1:
        return 'Use "replace", and give the whole table.'
    names = [cell.table.full_heading(cell.column).plain for cell in cells]
    if len(set(names)) < len(names):
        names = [str(cell.column + 1) for cell in cells]
    return "Say which: " + " or ".join(f'"column: {name}"' for name in names[:_MOST_NAMED]) + "."


def _rows(table: Table, name: Text) -> list[int]:
    """By their first cells, or by the words after a symbol; with or without the signs of notes."""
    firsts = [row[0] for row in table.rows]
    names = [table.row_name(row) for row in range(len(table.rows))]
    return _named(name, firsts) or _named(name, names) or _named(name, map(table.without_signs, names))


def _columns(table: Table, row: int, heading: Text) -> list[int]:
    """Those in which the cells under that heading start. A symbol counts only if the heading has no other cell."""
    if not heading:
        others = [cell.start for cell in table.cells_in(row) if cell.start > table.naming_column(row)]
        return others if len(others) == 1 else []
    names = table.column_names()
    found = _named(heading, (name.text for name in names))
    found = found or _named(heading, (table.without_signs(name.text) for name in names))
    columns = [column for at in found for column in names[at].columns if column < table.column_count]
    columns = columns or _named(heading, (Text.of(str(number + 1)) for number in range(table.column_count)))
    starts = sorted({table.cell_covering(row, column) for column in columns})
    is_one_heading = len(found) == 1 and not table.group_over(names[found[0]].columns.start)
    with_words = [column for column in starts if not table.is_symbol(row, column)]
    return with_words if is_one_heading and with_words else starts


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
