"""`from` on a rule: each row of a spreadsheet, as the keys of a child rule."""

from __future__ import annotations

from aids.load import keys
from aids.load.fields import key_name, word
from aids.load.nodes import Items, Node, Pairs, Scalar
from aids.load.reader import Reader
from aids.load.spreadsheets import read_grid

_OTHER_HEADINGS = {"name": "title", "qty": "count", "quantity": "count"}


def read_cards(reader: Reader, node: Node) -> Items | None:
    name = word(reader, node, "a spreadsheet")
    grid = read_grid(reader, name, node.place) if name else None
    if not grid:
        return None
    headings, *rows = grid
    return Items(node.place, [_card(headings, row) for row in rows], "")


def _card(headings: list[Scalar], row: list[Scalar]) -> Pairs:
    given: list[tuple[Scalar, Node]] = []
    stats: list[tuple[Scalar, Node]] = []
    for heading, cell in zip(headings, row, strict=True):
        key = _OTHER_HEADINGS.get(key_name(heading.value), key_name(heading.value))
        if key not in keys.CARD_COLUMNS:
            stats.append((heading, cell))
        elif cell.value:
            given.append((heading._replace(value=key), cell))
    given.append((row[0]._replace(value="stats"), Pairs(row[0].place, stats, "")))
    return Pairs(row[0].place, given, "")
