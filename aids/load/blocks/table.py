"""Read `table`."""

from __future__ import annotations

import re

from aids.diagnostics import Place, counted
from aids.load import keys
from aids.load.fields import choice, color, fields, items, pairs, word
from aids.load.markup import read_cell, read_words
from aids.load.nodes import Items, Node, Pairs, Scalar, is_blank
from aids.load.reader import Reader
from aids.model.blocks.table import LegendEntry, Table
from aids.model.text import NO_TEXT, Text

Row = tuple[Text, ...]
_DECIMAL_COMMA = re.compile(r", \d+,\d+[,\]]")


def read_table(reader: Reader, node: Node) -> Table | None:
    if is_blank(node):
        return None
    if not isinstance(node, Pairs):
        hint = "Leave it empty for no table, or write:\ntable:\n  columns: [d6, Result]\n  rows:\n    - [1, Miss]"
        reader.error('a table should have "rows" on the lines below it', node.place, hint)
        return None
    given = fields(reader, node, keys.TABLE, "a table")
    columns = () if is_blank(given.get("columns")) else _row(reader, given["columns"])
    rows = _rows(reader, given.get("rows"), columns)
    if not rows:
        reader.error("this table has no rows", node.place, 'List them under "rows:", each like "- [1, Miss]".')
        return None
    legend = _legend(reader, given.get("legend"))
    codes = {cell.plain for row in rows for cell in row} | {entry.code.plain for entry in legend}
    return Table(
        node.place,
        columns,
        rows,
        legend,
        _colors(reader, given.get("colors"), codes),
        _by_players(reader, given.get("by")),
    )


def _by_players(reader: Reader, node: Node | None) -> Place | None:
    typed = word(reader, node, "by")
    return (
        node.place if node and typed and choice(reader, typed, node.place, "kind of rows", keys.CHOICES["by"]) else None
    )


def _rows(reader: Reader, node: Node | None, columns: Row) -> tuple[Row, ...]:
    """A row of the wrong length is reported, and then cut or padded, so that the rest can be checked."""
    rows: list[Row] = []
    for item in items(node):
        cells = _row(reader, item)
        if not cells:
            continue
        width = len(columns or (rows[0] if rows else cells))
        counts = f"it has {counted(len(cells), 'cell')}, and the table has {width} columns"
        if len(cells) > width:
            reader.error(f"this row is too long: {counts}", item.place, "A cell with a comma in it needs quotes.")
        elif len(cells) < width:
            reader.error(f"this row is too short: {counts}", item.place, 'Write "" for an empty cell.')
        elif not columns and isinstance(item, Items) and _DECIMAL_COMMA.search(item.typed):
            reader.warn("a comma between digits starts a new cell", item.place, 'For one cell, write "3,25" in quotes.')
        rows.append((cells + (NO_TEXT,) * width)[:width])
    return tuple(rows)


def _legend(reader: Reader, node: Node | None) -> tuple[LegendEntry, ...]:
    legend = []
    for code, meaning in pairs(reader, node, "a legend"):
        entry = LegendEntry(_cell(reader, code), read_words(reader, meaning, "a code's meaning"))
        if not entry.meaning:
            hint = "Between { and }, text with a comma in it needs quotes."
            reader.error(f'the code "{code.value}" has no meaning', code.place, hint)
        legend.append(entry)
    return tuple(legend)


def _colors(reader: Reader, node: Node | None, codes: set[str]) -> dict[str, str]:
    colors = {}
    for key, value in pairs(reader, node, "a table's colors"):
        code = _cell(reader, key).plain
        if shade := color(reader, value):
            colors[code] = shade
        if code not in codes:
            reader.warn(f'"{code}" has a colour, but no cell holds it', key.place)
    return colors


def _row(reader: Reader, node: Node) -> Row:
    if not isinstance(node, Items) or not node.items:
        example = node.value if isinstance(node, Scalar) and node.value else "1, Miss"
        reader.error("a row should be a list of cells", node.place, f"Put brackets round it: [{example}].")
        return ()
    return tuple(_cell(reader, cell) for cell in node.items)


def _cell(reader: Reader, node: Node) -> Text:
    return read_cell(reader, node)
