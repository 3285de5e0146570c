"""The figures of a value, each with the numbers of players that it is for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from aids.model.blocks import walk_blocks
from aids.model.game import Game, walk
from aids.model.values import Case, Value

if TYPE_CHECKING:
    from aids.model.blocks.table import Table


def cases_of(value: Value, game: Game) -> tuple[Case, ...]:
    """Of a value from a table, none if house rules have taken its rule, table or column away."""
    if not value.column:
        return value.cases
    for table, columns in tables_of(value, game):
        cells = (row[table.cell_covering(number, columns[0])] for number, row in enumerate(table.rows))
        rows = zip(table.row_counts(), cells, strict=True)
        return tuple(Case(counts, table.without_signs(cell)) for counts, cell in rows if counts and cell)
    return ()


def tables_of(value: Value, game: Game) -> Iterator[tuple[Table, list[int]]]:
    """Those of its rule's tables that have its heading, each with the columns under it. The first of each counts."""
    if not value.column:
        return
    from aids.model.blocks.table import Table  # only a game that has tables needs them

    target = game.targets.get(value.column.rule)
    body = next((rule.body for rule in walk(game.rules) if target and rule.path == target.path), ())
    for table in (block for block in walk_blocks(body) if isinstance(block, Table)):
        if columns := [column for column in table.columns_named(value.column.heading) if column < table.column_count]:
            yield table, columns
