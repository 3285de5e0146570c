"""Slips that leave a game buildable, but its aids wrong."""

from __future__ import annotations

from pkgutil import resolve_name

from aids.diagnostics import Fault
from aids.lint.unshown import unshown_rules
from aids.model.blocks import walk_blocks
from aids.model.game import Game, walk

GAME_LINTS = (unshown_rules,)
BLOCK_LINTS = {"table": ("aids.lint.legends:legend_codes", "aids.lint.ranges:number_ranges")}
"""By the kind of block that they take, if it has any. They are imported only for a game that has that kind."""


def lint(game: Game) -> list[Fault]:
    faults: list[Fault] = []
    for rule in walk(game.rules):
        for block in walk_blocks(rule.body):
            for address in BLOCK_LINTS.get(block.kind, ()):
                faults += resolve_name(address)(block)
    for find_faults in GAME_LINTS:
        faults += find_faults(game)
    return faults
