"""`from` on a rule: each row of a spreadsheet, as the keys of a child rule."""

from __future__ import annotations

import re
from collections.abc import Mapping

from aids.diagnostics import Spreadsheet, column_letters, did_you_mean
from aids.load import keys
from aids.load.fields import fields, word
from aids.load.nodes import Items, Node, Pairs, Scalar, is_blank
from aids.load.reader import Reader
from aids.load.spreadsheets import Grid, read_grid
from aids.load.spreadsheets.headings import heading_name

KEYS_BY_HEADING = {key: key for key in keys.CARD_COLUMNS} | {"name": "title", "qty": "count", "quantity": "count"}
"""Where a spreadsheet has two for one key, the earlier here fills it, and the other is a stat."""
_TITLES_OF_TOTALS = ("", "total", "totals", "sum")
_BETWEEN_TAGS = re.compile("[,;\n]")


def read_cards(reader: Reader, node: Node) -> Items | None:
    """A list of rules, as if it were typed in a game file. None after a fault."""
    given = fields(reader, node, keys.SPREADSHEET, '"from"') if isinstance(node, Pairs) else {"file": node}
    if is_blank(given.get("file")):
        reader.error('"from" needs a "file"', node.place, 'Add "file: cards.csv".')
        return None
    named = {key: word(reader, given[key], "a heading") or "" for key in keys.CARD_COLUMNS if key in given}
    known_headings = {*KEYS_BY_HEADING, *(heading_name(heading) for heading in named.values() if heading)}
    grid = read_grid(reader, given["file"], given.get("sheet"), known_headings)
    if grid is None or not has_sound_headings(reader, grid) or not _has_named_columns(reader, grid, named, given):
        return None
    key_columns = columns_of_keys(grid, named)
    if not key_columns and "sheet" not in given and (sheet := sheet_name(grid)):
        message = f'the first sheet, "{sheet}", has no heading such as Title or Text'
        reader.warn(message, node.place, 'Say which holds the cards: "from: {file: …, sheet: …}".')
    rows = grid.rows[:-1] if _ends_with_total(grid, key_columns) else grid.rows
    stat_columns = [
        column
        for column in range(len(grid.headings))
        if column not in key_columns.values() and any(row[column].value for row in rows)
    ]
    return Items(node.place, [_card(grid.headings, row, key_columns, stat_columns) for row in rows], "")


def sheet_name(grid: Grid) -> str:
    """Empty unless its workbook has others."""
    source = grid.headings[0].place.source
    return source.sheet if isinstance(source, Spreadsheet) else ""


def _ends_with_total(grid: Grid, key_columns: Mapping[str, int]) -> bool:
    """Whether the last row only adds up the counts, and so is no card."""
    *cards, last = grid.rows
    if len(cards) < 2 or not {"title", "count"} <= key_columns.keys():
        return False
    counts = [row[key_columns["count"]].value for row in cards]
    total = sum(int(count) for count in counts if re.fullmatch("[0-9]{1,9}", count))
    has_face = any(last[key_columns[key]].value for key in ("text", "image", "icon") if key in key_columns)
    title = last[key_columns["title"]].value.casefold().rstrip(":")
    return title in _TITLES_OF_TOTALS and not has_face and last[key_columns["count"]].value == str(total)


def columns_of_keys(grid: Grid, named: Mapping[str, str]) -> dict[str, int]:
    """The position of the column that fills each key.

    `named` gives headings by key, in place of the usual ones. An empty one leaves its key unfilled.
    """
    positions = {heading_name(heading.value): column for column, heading in enumerate(grid.headings)}
    columns = {key: positions[heading_name(heading)] for key, heading in named.items() if heading}
    for heading, key in KEYS_BY_HEADING.items():
        if heading in positions and key not in named and positions[heading] not in columns.values():
            columns.setdefault(key, positions[heading])
    return columns


def has_sound_headings(reader: Reader, grid: Grid) -> bool:
    """Reports columns that have no heading, or the heading of another."""
    earlier_faults = len(reader.faults)
    firsts: dict[str, Scalar] = {}
    for column, heading in enumerate(grid.headings):
        if not heading.value:
            cell = next(row[column] for row in grid.rows if row[column].value)
            hint = f"Give it one in row {heading.place.line}. In a CSV file, a cell with a comma in it needs quotes."
            reader.error("this cell's column has no heading", cell.place, hint)
        elif (first := firsts.setdefault(heading_name(heading.value), heading)) is not heading:
            message = f'duplicate heading "{heading.value}": column {column_letters(first.place.column)} has it too'
            reader.error(message, heading.place, "Rename one of them.")
    return len(reader.faults) == earlier_faults


def _has_named_columns(reader: Reader, grid: Grid, named: Mapping[str, str], given: Mapping[str, Node]) -> bool:
    headings = [heading.value for heading in grid.headings]
    names = set(map(heading_name, headings))
    missing = {key: heading for key, heading in named.items() if heading and heading_name(heading) not in names}
    for key, heading in missing.items():
        hint = f"{did_you_mean(heading, headings)} Its headings are: {', '.join(headings)}."
        reader.error(f'the spreadsheet has no column "{heading}"', given[key].place, hint.strip())
    return not missing


def _card(headings: list[Scalar], row: list[Scalar], key_columns: Mapping[str, int], stat_columns: list[int]) -> Pairs:
    """It has every stat, blank or not, so that each stands in the same place on all cards."""
    given: list[tuple[Scalar, Node]] = []
    for key, column in key_columns.items():
        if (cell := row[column]).value:
            given.append((headings[column]._replace(value=key), _tags(cell) if key == "tags" else cell))
    if stat_columns:
        first = row[stat_columns[0]]
        stats = Pairs(first.place, [(headings[column], row[column]) for column in stat_columns], "")
        given.append((first._replace(value="stats"), stats))
    return Pairs(row[key_columns.get("title", 0)].place, given, "")


def _tags(cell: Scalar) -> Items:
    return Items(cell.place, [cell._replace(value=tag) for tag in _BETWEEN_TAGS.split(cell.value)], "")
