"""Where a rule can go in one step."""

from __future__ import annotations

from aids.diagnostics import Spreadsheet
from aids.editing.operations import Position
from aids.load.keys import DEEPEST_RULE
from aids.model.game import Game, Rule, walk
from aids.records import NamedTuple

DIRECTIONS = ("up", "down", "in", "out")


class Move(NamedTuple):
    anchor: str
    position: Position


def moves_of(game: Game, rule: Rule, *, among_rows: bool) -> dict[str, Move]:
    """By direction. `among_rows` says whether rules from a spreadsheet may move, and be passed."""
    parent = next((other for other in walk(game.rules) if any(child is rule for child in other.rules)), None)
    siblings = [
        sibling.path
        for sibling in (parent.rules if parent else game.rules)
        if among_rows or not isinstance(sibling.place.source, Spreadsheet)
    ]
    if rule.path not in siblings:
        return {}
    index = siblings.index(rule.path)
    deepest = max(member.path.count("/") + 1 for member in walk([rule]))
    moves = {}
    if index > 0:
        moves["up"] = Move(siblings[index - 1], "before")
    if index + 1 < len(siblings):
        moves["down"] = Move(siblings[index + 1], "after")
    if index > 0 and deepest < DEEPEST_RULE:
        moves["in"] = Move(siblings[index - 1], "inside")
    if parent:
        moves["out"] = Move(parent.path, "after")
    return moves
