"""What the editor shows of a game: the form of one rule, and the outline of all."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from aids.edition import Edition
from aids.edition.aid_lists import is_shown
from aids.editor import spreadsheets
from aids.editor.controls import Control, Controls, name_of
from aids.editor.data import GAME, HOUSE_RULES, RULE
from aids.editor.history import Texts
from aids.editor.house_rules import changed_rules, dropped_brief, is_own_brief_stale, subject_data
from aids.editor.operations import DIRECTIONS, Move, moves_of
from aids.editor.own_game.fields import game_data, is_brief_stale
from aids.editor.own_game.game_file import TOP, Originals, WrittenGame, parent_of, read_original
from aids.model.game import Aid, Game, Rule, is_within, walk


class Form(NamedTuple):
    path: str
    id: str
    is_changed: bool
    line: int | None
    """In the edited file."""
    read_only: str | None
    """Why nothing in it can be changed."""
    inherited_color: str
    """What it has if it names none."""
    moves: Mapping[str, Move]
    aids: list[tuple[Aid, bool]]
    """Each with whether it shows the rule."""
    is_brief_stale: bool
    root: Control
    offers: Sequence[dict[str, Any]] = ()
    """Commands that would end something's being read-only, with their labels."""
    dropped_brief: str = ""
    """The game's short form, which house rules have left behind."""


class OutlineEntry(NamedTuple):
    path: str
    title: str
    depth: int
    """0 for a section."""
    is_changed: bool
    is_removed: bool


def form_of(edition: Edition, file: Path, data: bytes, original: bytes, path: str, texts: Texts | None = None) -> Form:
    """`edition` was read with `data` as the text of `file`. Raises LookupError if it has no such rule.

    `texts` has the spreadsheets as it read them.
    """
    game = edition.game
    differences = _differences_of(edition, file, data, original)
    if path == TOP:
        return _form_of_game(edition, file, data, differences.is_own_game)
    rule = {rule.path: rule for rule in walk(game.rules)}[path]
    if differences.is_own_game:
        root, read_only, offers, moves = spreadsheets.form_of(WrittenGame(game), file, texts or {}, path)
        is_stale = bool(rule.brief) and is_brief_stale(
            Originals(WrittenGame(game), read_original(file, original)), path
        )
    else:
        read_only = "This rule is struck out. Bring it back to change it." if rule.is_struck else None
        root = Controls(game, lambda _: read_only).of(RULE, subject_data(edition.files, file, data, path))
        bring_back = {"label": "Bring it back", "command": {"op": "revert-rule", "rule": path}}
        offers, moves = [bring_back] if rule.is_struck else [], None
        is_stale = is_own_brief_stale(edition.files, file, data, original, path)
    return Form(
        path=path,
        id=rule.id,
        is_changed=path in differences.changed,
        line=differences.lines.get(path),
        read_only=read_only,
        inherited_color=_inherited_color(game, rule),
        moves=moves_of(game, rule, among_rows=not differences.is_own_game) if moves is None else moves,
        aids=[(aid, is_shown(path, [aid], game.rules)) for aid in game.aids],
        is_brief_stale=is_stale,
        root=root,
        offers=offers,
        dropped_brief="" if differences.is_own_game else dropped_brief(edition.files, file, data, path),
    )


def _form_of_game(edition: Edition, file: Path, data: bytes, is_own_game: bool) -> Form:
    game = edition.game
    values = game_data(WrittenGame(game)) if is_own_game else subject_data(edition.files, file, data, TOP)
    root = Controls(game, lambda _: None).of(GAME if is_own_game else HOUSE_RULES, values)
    return Form(TOP, "", False, None, None, game.theme.colors["header"], {}, [], False, root)


def outline(edition: Edition, file: Path, data: bytes, original: bytes) -> list[OutlineEntry]:
    """Every rule in reading order, with those that the edited file removed."""
    differences = _differences_of(edition, file, data, original)
    return list(_entries(edition.game.rules, TOP, 0, differences))


def form_json(form: Form) -> dict[str, Any]:
    return {
        "path": form.path,
        "id": form.id,
        "isChanged": form.is_changed,
        "line": form.line,
        "readOnly": form.read_only,
        "inheritedColor": form.inherited_color,
        "aids": [{"id": aid.id, "title": aid.name.plain, "isShown": shows} for aid, shows in form.aids],
        "isBriefStale": form.is_brief_stale,
        "droppedBrief": form.dropped_brief,
        "root": form.root,
        "offers": form.offers,
        "moves": {way: form.moves[way]._asdict() if way in form.moves else None for way in DIRECTIONS},
    }


def outline_json(entries: Iterable[OutlineEntry]) -> list[dict[str, Any]]:
    return [
        {
            "path": entry.path,
            "title": entry.title,
            "depth": entry.depth,
            "isChanged": entry.is_changed,
            "isRemoved": entry.is_removed,
        }
        for entry in entries
    ]


def _inherited_color(game: Game, rule: Rule) -> str:
    """That of its nearest ancestor that has one. Sections that have none take the palette's in turn."""
    parent = parent_of(rule.path)
    ancestors = [other for other in walk(game.rules) if is_within(parent, other.path)]
    if color := next((ancestor.color for ancestor in reversed(ancestors) if ancestor.color), None):
        return color
    turn = 0
    for section in game.rules:
        if is_within(rule.path, section.path):
            break
        if not section.color:
            turn += 1
    return game.theme.palette[turn % len(game.theme.palette)]


def _entries(rules: tuple[Rule, ...], parent: str, depth: int, differences: _Differences) -> Iterator[OutlineEntry]:
    def removed_below(above: str | None) -> Iterator[OutlineEntry]:
        for gone in differences.removed:
            if (gone.parent, gone.above) == (parent, above):
                yield OutlineEntry(gone.path, gone.title, depth, is_changed=True, is_removed=True)

    yield from removed_below(None)
    for rule in rules:
        yield OutlineEntry(rule.path, name_of(rule), depth, rule.path in differences.changed, is_removed=False)
        yield from _entries(rule.rules, rule.path, depth + 1, differences)
        yield from removed_below(rule.path)


# What the edited file has done to the game's rules: since the editor opened it, or as house rules.


class _RemovedRule(NamedTuple):
    path: str
    """What `RevertRule` knows it by."""
    title: str
    parent: str
    above: str | None
    """The sibling that it followed, if that is known and still there."""


class _Differences(NamedTuple):
    is_own_game: bool
    changed: frozenset[str]
    lines: Mapping[str, int]
    """By path: where the edited file has each rule, or first changes it."""
    removed: tuple[_RemovedRule, ...]


def _differences_of(edition: Edition, file: Path, data: bytes, original: bytes) -> _Differences:
    if edition.revisions:
        return _differences_of_house_rules(edition, file, data)
    if os.path.realpath(edition.files.path) != os.path.realpath(file):  # its house rules are yet to be written
        return _Differences(is_own_game=False, changed=frozenset(), lines={}, removed=())
    now = WrittenGame(edition.game)
    originals = Originals(now, read_original(file, original))
    removed = (
        _RemovedRule(
            path,
            name_of(originals.then.rules[old_path]),
            parent=originals.path_now[parent_of(old_path)],
            above=originals.former_neighbour(old_path),
        )
        for path, old_path in originals.removed().items()
    )
    lines = {path: spot.node.place.line for path, spot in now.spots.items() if path != TOP}
    return _Differences(True, frozenset(filter(originals.is_changed, lines)), lines, tuple(removed))


def _differences_of_house_rules(edition: Edition, file: Path, data: bytes) -> _Differences:
    changes = changed_rules(edition.files, file, data)
    removed = (_RemovedRule(rule.path, rule.title, rule.parent_path, rule.above) for rule in changes.removed)
    return _Differences(False, frozenset(changes.lines), changes.lines, tuple(removed))
