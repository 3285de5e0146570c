"""What the edited file has done to the game's rules: since the editor opened it, or as house rules."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from aids.editing.house_rules import changed_rules
from aids.editing.own_game.originals import Originals
from aids.editing.own_game.written import TOP, WrittenGame, parent_of, read_original
from aids.model.blocks.text import running_text
from aids.model.game import Rule
from aids.pipeline.reading import Edition
from aids.records import NamedTuple

_LONGEST_NAME = 40
"""In characters, of the opening words that stand for a title."""


class RemovedRule(NamedTuple):
    path: str
    """What `RevertRule` knows it by."""
    title: str
    parent: str
    above: str | None
    """The sibling that it followed, if that is known and still there."""


class History(NamedTuple):
    is_own_game: bool
    changed: frozenset[str]
    lines: Mapping[str, int]
    """By path: where the edited file has each rule, or first changes it."""
    removed: tuple[RemovedRule, ...]


def history_of(edition: Edition, file: Path, data: bytes, original: bytes) -> History:
    if edition.revisions:
        return _of_house_rules(edition, file, data)
    if os.path.realpath(edition.files.path) != os.path.realpath(file):  # its house rules are yet to be written
        return History(is_own_game=False, changed=frozenset(), lines={}, removed=())
    now = WrittenGame(edition.game)
    originals = Originals(now, read_original(file, original))
    removed = (
        RemovedRule(
            path,
            name_of(originals.then.rules[old_path]),
            parent=originals.path_now[parent_of(old_path)],
            above=originals.former_neighbour(old_path),
        )
        for path, old_path in originals.removed().items()
    )
    lines = {path: spot.node.place.line for path, spot in now.spots.items() if path != TOP}
    return History(True, frozenset(filter(originals.is_changed, lines)), lines, tuple(removed))


def name_of(rule: Rule) -> str:
    """Its title, or else its opening words."""
    words = (running_text(rule.body) or running_text(rule.brief) or rule.name).plain
    if rule.title or len(words) <= _LONGEST_NAME:
        return rule.title.plain or words
    return words[:_LONGEST_NAME].rstrip() + "…"


def _of_house_rules(edition: Edition, file: Path, data: bytes) -> History:
    changes = changed_rules(edition.files, file, data)
    removed = (RemovedRule(rule.path, rule.title, rule.parent_path, rule.above) for rule in changes.removed)
    return History(False, frozenset(changes.lines), changes.lines, tuple(removed))
