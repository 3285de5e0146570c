"""Slips that leave a game buildable, but its aids wrong. A new lint is a function and a line in `LINTS`."""

from __future__ import annotations

from aids.diagnostics import Fault
from aids.lint.legends import legend_codes
from aids.lint.ranges import number_ranges
from aids.lint.unshown import unshown_rules
from aids.model.game import Game

LINTS = (legend_codes, number_ranges, unshown_rules)


def lint(game: Game) -> list[Fault]:
    return [fault for find in LINTS for fault in find(game)]
