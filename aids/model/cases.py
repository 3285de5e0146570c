"""The figures of a value, each with the numbers of players that it is for."""

from __future__ import annotations

from aids.model.blocks import walk_blocks
from aids.model.game import Game, walk
from aids.model.text import Text
from aids.model.values import Case, Value


def cases_of(value: Value, game: Game) -> tuple[Case, ...]:
    """Of a value from a table, none if house rules have taken its rule, table or column away."""
    if not value.column:
        return value.cases
    from aids.model.blocks.table import Table  # only a game that has tables needs them

    target = game.targets.get(value.column.rule)
    body = next((rule.body for rule in walk(game.rules) if target and rule.path == target.path), ())
    wanted = _name(value.column.heading)
    for table in (block for block in walk_blocks(body) if isinstance(block, Table)):
        headings = [_name(heading) for heading in table.columns]
        if wanted in headings:
            cells = (row[headings.index(wanted)] for row in table.rows)
            rows = zip(table.row_counts(), cells, strict=True)
            return tuple(Case(counts, cell) for counts, cell in rows if counts and cell)
    return ()


def _name(heading: Text) -> str:
    """A heading is known by its words, in any case; by its icons only if it has none."""
    return (" ".join("".join(span.text for span in heading.spans).split()) or heading.plain).casefold()
