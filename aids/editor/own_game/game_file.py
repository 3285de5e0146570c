"""A game's own file: where each rule stands in it, and which rule that was when the editor opened it."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from aids.blocks import KINDS
from aids.diagnostics import Fault, InputError, Place, Spreadsheet
from aids.editor.data import Spot
from aids.files.reader import Reader
from aids.format.game import load
from aids.format.reading import key_name
from aids.format.spreadsheet_keys import SPREADSHEET_SUFFIXES
from aids.importers.starters import starter_ids
from aids.model.game import Game, Rule, walk
from aids.yamltext.nodes import Items, Node, Pairs
from aids.yamltext.tree import tree_of

TOP = ""
"""The path that stands for the game itself, as the parent of its sections."""
_MOST_TEXTS_KEPT = 4
_IDS_OF_NEW_RULES = ("new-rule", "new-section")

_REMOVED_SUFFIX = "~removed"
"""Tells a removed rule from the namesake that now has its path."""
_OwnKeys = frozenset[tuple[str, Hashable]]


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
    game, house_rules = load(reader, file, kinds=KINDS) or (None, [])
    has_spreadsheets = any(path.suffix.lower() in SPREADSHEET_SUFFIXES for _, path in reader.named.values())
    return _Read(WrittenGame(game) if game and not house_rules else None, tuple(reader.faults), has_spreadsheets)


# Each keystroke of a spell starts from the same text, and asks for the same original. For a bundled game, not reading
# them again halves the time of an operation.
_read_once = lru_cache(maxsize=_MOST_TEXTS_KEPT)(_read)


def parent_of(path: str) -> str:
    return path.rpartition("/")[0]


def is_stand_in(rule: Rule) -> bool:
    """Whether it has the id of a starter's rule or of a new one, which are there to be typed over."""
    return re.sub(r"-\d+$", "", rule.id) in {*_IDS_OF_NEW_RULES, *starter_ids()}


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


# Which rule is which, between a game's file now and when the editor opened it.


class Originals:
    def __init__(self, now: WrittenGame, then: WrittenGame | None) -> None:
        """Without `then`, nothing counts as changed."""
        self.now, self.then = now, then or now
        self._keys_now, self._keys_then = _own_keys_by_path(self.now), _own_keys_by_path(self.then)
        self.path_then = {TOP: TOP}
        """By its path now, for each rule that was there."""
        self.path_now = {TOP: TOP}
        """The reverse."""
        self._pair_by(lambda path, rule_id, keys: (path, keys))
        self._pair_by(lambda path, rule_id, keys: (rule_id, keys))
        self._pair_by(lambda path, rule_id, keys: path)
        self._pair_by(lambda path, rule_id, keys: rule_id)
        self._pair_renamed(self._share_content)
        self._pair_renamed(self._has_overwritten)

    def is_new(self, path: str) -> bool:
        return path in self._keys_now and path not in self.path_then

    def is_changed(self, path: str) -> bool:
        """In its own keys: its children and its place don't count."""
        if path not in self.path_then:
            return self.is_new(path)
        return self._keys_now[path] != self._keys_then[self.path_then[path]]

    def removed(self) -> dict[str, str]:
        """Their old paths, by the paths that name them now. A rule that went with its parent is left out."""
        gone = (path for path in self._keys_then if path not in self.path_now and parent_of(path) in self.path_now)
        return {path + _REMOVED_SUFFIX if path in self.now.rules else path: path for path in gone}

    def former_neighbour(self, old_path: str) -> str | None:
        """The path now of the nearest rule that stood above a removed one, and still stands under that parent."""
        old_parent = parent_of(old_path)
        siblings = [sibling.path for sibling in self.then.children(old_parent)]
        for sibling in reversed(siblings[: siblings.index(old_path)]):
            if sibling in self.path_now and parent_of(self.path_now[sibling]) == self.path_now[old_parent]:
                return self.path_now[sibling]
        return None

    def _pair_by(self, likeness: Callable[[str, str, _OwnKeys], Hashable]) -> None:
        waiting: dict[Hashable, deque[str]] = defaultdict(deque)
        for path, keys in self._keys_then.items():
            if path not in self.path_now:
                waiting[likeness(path, self.then.rules[path].id, keys)].append(path)
        for path, keys in self._keys_now.items():
            if path not in self.path_then and (alike := waiting.get(likeness(path, self.now.rules[path].id, keys))):
                self._pair(path, alike.popleft())

    def _pair_renamed(self, is_same: Callable[[str, str], bool]) -> None:
        """Rules with new ids, under the same parent."""
        for path in self._keys_now:
            if path in self.path_then or parent_of(path) not in self.path_then:
                continue
            for old in self.then.children(self.path_then[parent_of(path)]):
                if old.path not in self.path_now and is_same(path, old.path):
                    self._pair(path, old.path)
                    break

    def _share_content(self, path: str, old_path: str) -> bool:
        shared_keys = {key for key, _ in self._keys_now[path] & self._keys_then[old_path]}
        old_children = (self.path_then.get(child.path) for child in self.now.children(path))
        has_old_child = any(child and parent_of(child) == old_path for child in old_children)
        return has_old_child or bool(shared_keys & {"title", "text", "brief", "body", "table"})

    def _has_overwritten(self, path: str, old_path: str) -> bool:
        """A stand-in may have nothing left but its place."""
        siblings = [sibling.path for sibling in self.now.children(parent_of(path))]
        above = [None, *siblings][siblings.index(path)]
        return is_stand_in(self.then.rules[old_path]) and above == self.former_neighbour(old_path)

    def _pair(self, path: str, old_path: str) -> None:
        self.path_then[path] = old_path
        self.path_now[old_path] = path


def _own_keys_by_path(written: WrittenGame) -> dict[str, _OwnKeys]:
    return {path: _own_keys(spot.node) for path, spot in written.spots.items() if path != TOP}


def _own_keys(rule: Node) -> _OwnKeys:
    if not isinstance(rule, Pairs):
        return frozenset({("text", _plain(rule))})
    by_name = {key_name(key.value): value for key, value in rule.pairs}
    return frozenset((name, _plain(value)) for name, value in by_name.items() if name != "rules")


def _plain(node: Node) -> Hashable:
    """Without its place or its quotes."""
    if isinstance(node, Pairs):
        return tuple((key.value, _plain(value)) for key, value in node.pairs)
    if isinstance(node, Items):
        return tuple(map(_plain, node.items))
    return node.value
