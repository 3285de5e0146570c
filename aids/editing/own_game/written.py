"""A game's own file, with where each rule stands in it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from aids.diagnostics import Fault, InputError, Place, Spreadsheet
from aids.editing.typed import pair_of, tree_of
from aids.load import load
from aids.load.keys import SPREADSHEET_SUFFIXES
from aids.load.nodes import Items, Node, Pairs
from aids.load.reader import Reader
from aids.model.game import Game, Rule, walk
from aids.records import NamedTuple

if TYPE_CHECKING:
    from aids.editing.yaml_text import Address

TOP = ""
"""The path that stands for the game itself, as the parent of its sections."""
_MOST_TEXTS_KEPT = 4


class Spot(NamedTuple):
    """A value of the file, and the way to it."""

    address: Address
    node: Node

    def under(self, key: str) -> Spot | None:
        """The value of that key, however the file spells it."""
        pair = pair_of(self.node, key)
        return Spot((*self.address, pair[0].value), pair[1]) if pair else None

    def address_for(self, key: str) -> Address:
        """Where that key is, or would go."""
        value = self.under(key)
        return value.address if value else (*self.address, key)

    def members(self) -> list[Spot]:
        """The items of a list, or the values of a mapping."""
        if isinstance(self.node, Items):
            return [Spot((*self.address, index), item) for index, item in enumerate(self.node.items)]
        if isinstance(self.node, Pairs):
            return [Spot((*self.address, key.value), value) for key, value in self.node.pairs]
        return []

    def way_to(self, place: Place) -> list[Spot]:
        """From itself down to the outermost value in it that starts at `place`; empty if there is none."""
        for member in self.members():
            if _is_at(member.node, place):
                return [self, member]
            if way := member.way_to(place):
                return [self, *way]
        return []


class WrittenGame:
    def __init__(self, game: Game) -> None:
        tree = tree_of(game.place.source)
        assert tree is not None, "the game was read from it"
        self.game = game
        self.root = Spot((), tree)
        self.rules = {rule.path: rule for rule in walk(game.rules)}
        self.spots = {TOP: self.root, **dict(_spots(self.root, game.rules))}
        """By path. Rules from a spreadsheet have none."""

    def rule(self, path: str) -> Rule:
        """Raises InputError unless the file itself has that rule."""
        if path not in self.rules:
            raise refusal(f'The game has no rule "{path}" any more.')
        if path not in self.spots:
            raise refusal(spreadsheet_reason("This rule", self.rules[path].place))
        return self.rules[path]

    def children(self, path: str) -> list[Rule]:
        """Without those from a spreadsheet."""
        children = self.game.rules if path == TOP else self.rules[path].rules
        return [child for child in children if child.path in self.spots]


class _Read(NamedTuple):
    written: WrittenGame | None
    """None for house rules, and if faults leave no game to speak of."""
    faults: tuple[Fault, ...]
    has_spreadsheets: bool


def read_written(file: Path, data: bytes) -> WrittenGame:
    """Raises InputError if it can't be read."""
    read = _read_once(file, data)
    if read.has_spreadsheets:  # they may have changed since
        read = _read(file, data)
    if read.written is None:
        raise InputError(*read.faults)
    return read.written


def read_original(file: Path, data: bytes) -> WrittenGame | None:
    """None if it wasn't a game that could be read. Its spreadsheets don't matter: their rules are never edited."""
    return _read_once(file, data).written


def _read(file: Path, data: bytes) -> _Read:
    reader = Reader({file: data})
    game, house_rules = load(reader, file) or (None, [])
    has_spreadsheets = any(path.suffix.lower() in SPREADSHEET_SUFFIXES for _, path in reader.named.values())
    return _Read(WrittenGame(game) if game and not house_rules else None, tuple(reader.faults), has_spreadsheets)


# Each keystroke of a spell starts from the same text, and asks for the same original. For a bundled game, not reading
# them again halves the time of an operation.
_read_once = lru_cache(maxsize=_MOST_TEXTS_KEPT)(_read)


def parent_of(path: str) -> str:
    return path.rpartition("/")[0]


def refusal(message: str) -> InputError:
    return InputError(Fault(message))


def spreadsheet_reason(subject: str, place: Place) -> str:
    source = place.source
    sheet = f' (sheet "{source.sheet}")' if isinstance(source, Spreadsheet) and source.sheet else ""
    where = f"row {place.line} of the spreadsheet" if isinstance(source, Spreadsheet) else "the file"
    return f"{subject} comes from {where} {Path(source.name).name}{sheet}. Change it there."


def _spots(parent: Spot, rules: tuple[Rule, ...]) -> Iterator[tuple[str, Spot]]:
    """An item with a fault may have given no rule."""
    listed = parent.under("rules")
    items = iter(listed.members() if listed else [])
    for rule in rules:
        if isinstance(rule.place.source, Spreadsheet):
            return
        if spot := next((item for item in items if _is_at(item.node, rule.place)), None):
            yield rule.path, spot
            yield from _spots(spot, rule.rules)


def _is_at(node: Node, place: Place) -> bool:
    return (node.place.line, node.place.column) == (place.line, place.column)
