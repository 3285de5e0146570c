"""Slips that leave a game buildable, but its aids wrong."""

from __future__ import annotations

from collections.abc import Sequence
from pkgutil import resolve_name

from aids.diagnostics import Fault
from aids.lint.unshown import unshown_rules
from aids.lint.values import (
    counts_of_tables,
    counts_of_values,
    unused_values,
    values_under_groups,
    values_without_tables,
)
from aids.model.blocks import walk_blocks
from aids.model.game import Game, walk

GAME_LINTS = (unshown_rules, counts_of_values, counts_of_tables, values_under_groups)
EDITION_LINTS = (unused_values, values_without_tables)
"""These take the game as it stands before and after each file of house rules."""
BLOCK_LINTS = {
    "flow": ("aids.lint.flows:dead_ends",),
    "table": (
        "aids.lint.legends:legend_codes",
        "aids.lint.ranges:number_ranges",
        "aids.lint.tables:note_signs",
        "aids.lint.tables:column_settings",
    ),
}
"""By the kind of block that they take, if it has any. They are imported only for a game that has that kind."""


def lint(game: Game, earlier: Sequence[Game] = ()) -> list[Fault]:
    """`earlier` is the game before each file of house rules."""
    faults: list[Fault] = []
    for rule in walk(game.rules):
        for block in walk_blocks(rule.body):
            for address in BLOCK_LINTS.get(block.kind, ()):
                faults += resolve_name(address)(block)
    for find_faults in GAME_LINTS:
        faults += find_faults(game)
    for find_in_editions in EDITION_LINTS:
        faults += find_in_editions((*earlier, game))
    return faults
