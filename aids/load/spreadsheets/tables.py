"""`from` on a table: a spreadsheet, as the table's `columns` and `rows`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import dropwhile

from aids.load import keys
from aids.load.fields import fields, items
from aids.load.nodes import Items, Node, Pairs, Scalar, is_blank
from aids.load.reader import Reader
from aids.load.spreadsheets import read_rows
from aids.load.spreadsheets.headings import heading_name

_Row = list[Scalar]


def read_columns_and_rows(reader: Reader, table: Mapping[str, Node]) -> dict[str, Node] | None:
    """As if they were typed in a game file, where `table` has its other keys. None after a fault."""
    node = table["from"]
    given = fields(reader, node, keys.GRID_FILE, '"from"') if isinstance(node, Pairs) else {"file": node}
    if is_blank(given.get("file")):
        reader.error('"from" needs a "file"', node.place, 'Add "file: table.csv".')
        return None
    if not is_blank(table.get("rows")):
        reader.error('a table takes "rows" or "from", not both', node.place, "Move the rows into the spreadsheet.")
        return None
    rows = read_rows(reader, given["file"], given.get("sheet"))
    if rows is None:
        return None
    top = rows[0][0].place
    header, body = _header_and_body(rows)
    if is_blank(table.get("columns")):
        found: dict[str, Node] = {"columns": header}
    else:
        found = {}
        if not _are_said_again(header, table["columns"]):
            body = rows
    if not body:
        hint = 'Put the headings in one row, and fill the rows below it. Or give the table its "columns".'
        reader.error("this spreadsheet has no rows below its headings", top, hint)
        return None
    return found | {"rows": Items(node.place, [_as_items(row) for row in body], "")}


def _header_and_body(rows: list[_Row]) -> tuple[Items, list[_Row]]:
    """Without a title above them: rows that fill only their first cell, where the next fills all the others."""
    below_title = list(dropwhile(lambda row: not any(cell.value for cell in row[1:]), rows))
    if len(below_title) > 1 and (_is_full(below_title[0]) or _are_two_tiers(*below_title[:2])):
        rows = below_title
    upper, *body = rows
    if len(body) > 1 and _are_two_tiers(upper, body[0]):
        return Items(upper[0].place, _grouped(upper, body[0]), ""), body[1:]
    return _as_items(upper), body


def _is_full(row: _Row) -> bool:
    return all(cell.value for cell in row[1:])


def _are_two_tiers(upper: _Row, lower: _Row) -> bool:
    """Merged cells leave gaps after a group's heading, and above or below the heading of the first column."""
    gaps = [column for column in range(2, len(upper)) if not upper[column].value]
    has_one_corner = bool(upper[0].value) != bool(lower[0].value)
    return bool(gaps) and has_one_corner and all(lower[column].value for column in gaps)


def _grouped(upper: _Row, lower: _Row) -> list[Node]:
    """A group goes on until the next heading in its row."""
    headings: list[Node] = []
    group: Items | None = None
    for above, below in zip(upper, lower, strict=True):
        if above.value and below.value:
            group = Items(below.place, [below], "")
            headings.append(Pairs(above.place, [(above, group)], ""))
        elif below.value and group:
            group.items.append(below)
        else:
            group = None
            headings.append(above if above.value else below)
    return headings


def _are_said_again(header: Items, columns: Node) -> bool:
    """Whether the spreadsheet has headings of its own: more than half of them are among those of the table."""
    typed = set(_heading_names(columns))
    own = list(_heading_names(header))
    return 2 * sum(name in typed for name in own) > len(own)


def _heading_names(node: Node) -> Iterator[str]:
    """Those under groups too."""
    for item in items(node):
        if isinstance(item, Pairs):
            yield from (name for _, value in item.pairs for name in _heading_names(value))
        elif isinstance(item, Scalar) and item.value:
            yield heading_name(item.value)


def _as_items(row: _Row) -> Items:
    return Items(row[0].place, list(row), "")
