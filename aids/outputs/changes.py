"""The changes as the kit's cover and the phone page list them: by kind, each with a name that no other rule has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from aids.model.game import Change, Label
from aids.model.resolved import ResolvedGame, ResolvedRule
from aids.model.text import NO_TEXT, Text

_KINDS = ("changed", "added", "moved", "removed")


class ListedChange(NamedTuple):
    change: Change
    qualifier: Text
    """What tells its rule from others of the same title; empty if there are none."""


class _Home(NamedTuple):
    rule: ResolvedRule
    parent_title: Text
    """Of the nearest rule above it that has one."""


def changes_by_kind(game: ResolvedGame) -> dict[str, list[ListedChange]]:
    """Those of house rules. Only the kinds that occur."""
    return _by_kind(game, expansion="")


def changes_by_expansion(game: ResolvedGame) -> list[tuple[Label, dict[str, list[ListedChange]]]]:
    return [(label, _by_kind(game, label.name)) for label in game.expansions]


def _by_kind(game: ResolvedGame, expansion: str) -> dict[str, list[ListedChange]]:
    own = [change for change in game.changes if (change.label.name if change.label else "") == expansion]
    if not own:
        return {}
    homes = {home.rule.path: home for home in _homes(game.rules, NO_TEXT)}
    titles = Counter(home.rule.name.plain for home in homes.values())
    titles.update(change.title.plain for change in own if change.path is None)
    titles_in_parent = Counter((home.parent_title.plain, home.rule.name.plain) for home in homes.values())

    def qualifier(change: Change) -> Text:
        if titles[change.title.plain] < 2:
            return NO_TEXT
        if change.path is None:  # it is gone, so only the change itself can be pointed to
            return Text.of(f"{PurePath(change.place.source.name).name}:{change.place.line}")
        home = homes[change.path]
        if home.parent_title and titles_in_parent[home.parent_title.plain, home.rule.name.plain] == 1:
            return home.parent_title
        return Text.of(change.path)

    listed = {
        kind: [ListedChange(change, qualifier(change)) for change in own if change.kind == kind] for kind in _KINDS
    }
    return {kind: changes for kind, changes in listed.items() if changes}


def _homes(rules: Iterable[ResolvedRule], parent_title: Text) -> Iterator[_Home]:
    for rule in rules:
        yield _Home(rule, parent_title)
        yield from _homes(rule.rules, rule.title or parent_title)
