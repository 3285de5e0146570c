"""The spreadsheet behind a deck or a table of the user's own game: changed if it is text, and copied if it is not."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from aids.blocks.table.spreadsheet import read_grid_and_headings
from aids.diagnostics import InputError
from aids.editor.choices import is_in_working_folder
from aids.editor.data import Spot
from aids.editor.drafts import free_path
from aids.editor.history import Texts
from aids.editor.own_game.game_file import refusal
from aids.files.reader import Reader, path_from
from aids.files.writing import create_files
from aids.format.reading import key_name
from aids.format.spreadsheet_keys import DeckFileKeys, GridFileKeys
from aids.format.spreadsheets import read_request
from aids.format.spreadsheets.cards import UNPRINTED_KEYS, read_deck
from aids.format.spreadsheets.cells import MOST_ROWS, Cell
from aids.format.spreadsheets.grid import Grid, Row
from aids.format.spreadsheets.rewriting import DelimitedFile, NewRow
from aids.yamltext.nodes import Node, is_blank
from aids.yamltext.text import YamlText
from aids.yamltext.tree import read_tree

_WORKBOOKS = (".xlsx", ".ods")


class Source(NamedTuple):
    """A spreadsheet as one `from` reads it."""

    game_file: Path
    holder: Spot
    """The rule or table that has `from`."""
    path: Path
    grid: Grid
    """Its rows are the cards, or the table's body."""
    headings: list[Row]
    key_columns: dict[str, int] | None
    """None for a table."""

    @property
    def columns(self) -> list[int]:
        return self.grid.columns([*self.headings, *self.grid.rows])

    @property
    def numbers(self) -> list[int]:
        return [row.number for row in self.grid.rows]

    @property
    def is_workbook(self) -> bool:
        return self.path.suffix.lower() in _WORKBOOKS

    @property
    def can_be_copied(self) -> bool:
        return self.is_workbook and is_in_working_folder(self.path)

    @property
    def why_read_only(self) -> str | None:
        if not is_in_working_folder(self.path):
            return f"This comes from {self.path.name}, which lies outside the editor’s folder. Change it there."
        if self.is_workbook:
            return f"This comes from {self.path.name}, and a workbook is never written. Change it there, or in a copy."
        return None


def read_source(file: Path, texts: Texts, holder: Spot, *, is_deck: bool) -> Source:
    """Raises InputError if it can't be read."""
    reader = Reader(texts)
    reader.sources[holder.node.place.source] = file
    named = _node_under(holder, "from")
    request = read_request(reader, named, DeckFileKeys if is_deck else GridFileKeys) if named else None
    if request is None:
        raise InputError(*reader.faults)
    try:
        if is_deck:
            grid, headings, key_columns = read_deck(reader, request)
            return Source(file, holder, request.path, grid, [headings], key_columns)
        grid, tiers = read_grid_and_headings(reader, request, _node_under(holder, "columns"))
        return Source(file, holder, request.path, grid, tiers, None)
    except InputError as error:
        raise InputError(*reader.faults, *error.faults) from None


def sources_of(file: Path, texts: Texts, rule: Spot) -> Iterator[Source]:
    """Those of a rule's cards and of its own tables, if they can be read."""
    for holder in (rule, *_tables_in(rule)):
        if _node_under(holder, "from"):
            with suppress(InputError):
                yield read_source(file, texts, holder, is_deck=holder is rule)


def _tables_in(spot: Spot) -> Iterator[Spot]:
    for member in spot.members():
        key = key_name(str(member.address[-1]))
        if key == "table":
            yield member
        elif key != "rules":
            yield from _tables_in(member)


def _node_under(spot: Spot, key: str) -> Node | None:
    value = spot.under(key)
    return value.node if value and not is_blank(value.node) else None


def with_rows(source: Source, texts: Texts, rows: Sequence[NewRow], headings: NewRow | None = None) -> bytes:
    """The file with these as its cards or its body. Raises InputError unless just those are then read from it."""
    name = source.path.name
    if source.why_read_only or source.path.resolve() not in texts:
        raise refusal(source.why_read_only or f"{name} is not a file that the editor may change.")
    if not rows:
        raise refusal(f"This is the last row of {name}, which can't be left with none.")
    listed = source.grid.listed
    is_counted = any(numbers.stop <= MOST_ROWS and numbers.stop > source.numbers[0] for numbers in listed)
    if is_counted and any(row.origin is None for row in rows):
        raise refusal(f"The rows to read from {name} are given by number, so add this one in a spreadsheet program.")
    delimited = DelimitedFile(str(source.path), texts[source.path.resolve()], source.grid.known_headings)
    numbers = [headings.origin, *source.numbers] if headings and headings.origin else source.numbers
    data = delimited.with_rows(numbers, [headings, *rows] if headings else rows, keeps_numbers=is_counted)
    is_deck = source.key_columns is not None
    changed = read_source(source.game_file, {**texts, source.path.resolve(): data}, source.holder, is_deck=is_deck)
    if len(changed.grid.rows) != len(rows):
        raise refusal(f"With this change, a row of {name} would be empty, or be taken for a heading or a sum.")
    return data


# A workbook's copy.


def with_csv_copy(source: Source, texts: Texts) -> bytes:
    """Writes what is printed of a workbook to a new file beside it, and gives the game's file, which now reads that."""
    lines = _printed_lines(source)
    stem = f"{source.path.stem}-{source.grid.source.sheet}" if source.grid.source.sheet else source.path.stem
    copy = free_path(str(source.path.with_name("".join(sign if sign.isalnum() else "-" for sign in stem))), ".csv")
    written = io.StringIO()
    csv.writer(written).writerows(lines)
    data = written.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 only by its mark

    file, address = source.game_file, source.holder.address_for("from")
    text = YamlText.of(texts[file.resolve()], file)
    old = text.value(address)
    keys = {"file": path_from(file.parent, copy)}
    if isinstance(old, dict):
        keys |= {key: value for key, value in old.items() if key_name(key) not in GridFileKeys.declared}
    for named in (keys if len(keys) > 1 else keys["file"], {**keys, "rows": "1-"}):
        changed = text.with_value(address, named).data
        if _is_read_alike(source, {file.resolve(): changed, copy.resolve(): data}):
            create_files({copy: data})
            return changed
    raise refusal(f"A copy of {source.path.name} would not print the same, since CSV has no merged cells.")


def _printed_lines(source: Source) -> list[list[str]]:
    """A merged cell fills all its columns only where it stands for several stats."""
    key_columns = source.key_columns or {}
    unprinted = {key_columns.get(key) for key in UNPRINTED_KEYS}
    stats = set(source.columns) - set(key_columns.values()) if source.key_columns is not None else set()

    def words(row: Row, column: int) -> str:
        cell = row.cells.get(column)
        if cell is None or (column not in row.starts and not {cell.column, column} <= stats):
            return ""
        return cell.text if column in unprinted else _with_markup(cell)

    lines = [[row.text(column) if column in row.starts else "" for column in source.columns] for row in source.headings]
    return lines + [[words(row, column) for column in source.columns] for row in source.grid.rows]


def _with_markup(cell: Cell) -> str:
    """What is bold, italic or struck in the workbook."""
    typed = ""
    for style, parts in groupby(cell.emphasis, lambda part: part.style):
        text = "".join(part.text for part in parts)
        signs = "~~" * style.struck + "**" * style.bold + "*" * style.italic
        typed += text.replace(text.strip(), signs + text.strip() + signs[::-1], 1) if text.strip() else text
    return typed.strip() or cell.text


def _is_read_alike(source: Source, texts: Texts) -> bool:
    file, is_deck = source.game_file, source.key_columns is not None
    if not is_deck and any(len(row.cells) > len(row.starts) for row in source.grid.rows):
        return False
    tree = read_tree(Reader(texts), file)
    assert tree is not None
    holder = Spot((), tree)
    for step in source.holder.address:
        holder = next(member for member in holder.members() if member.address[-1] == step)
    with suppress(InputError):
        copied = read_source(file, texts, holder, is_deck=is_deck)
        return (len(copied.headings), len(copied.numbers)) == (len(source.headings), len(source.numbers))
    return False
