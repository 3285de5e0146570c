"""Which rule is which, between a game's file now and when the editor opened it."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable

from aids.editing.own_game.written import TOP, WrittenGame, parent_of
from aids.load.fields import key_name
from aids.load.nodes import Items, Node, Pairs

_REMOVED_SUFFIX = "~removed"
"""Tells a removed rule from the namesake that now has its path."""
_OwnKeys = frozenset[tuple[str, Hashable]]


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
        self._pair_renamed()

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

    def _pair_renamed(self) -> None:
        """A rule with a new id is known by its parent, and by a text or a child that it still has."""
        for path in self._keys_now:
            if path in self.path_then or parent_of(path) not in self.path_then:
                continue
            for old in self.then.children(self.path_then[parent_of(path)]):
                if old.path not in self.path_now and self._share_content(path, old.path):
                    self._pair(path, old.path)
                    break

    def _share_content(self, path: str, old_path: str) -> bool:
        shared_keys = {key for key, _ in self._keys_now[path] & self._keys_then[old_path]}
        old_children = (self.path_then.get(child.path) for child in self.now.children(path))
        has_old_child = any(child and parent_of(child) == old_path for child in old_children)
        return has_old_child or bool(shared_keys & {"title", "text", "brief", "body", "table"})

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
