"""What each kind of change does to the rules, and to the aids that name them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Literal

from aids.load.changes import Patch
from aids.load.ids import with_paths
from aids.model.blocks.text import TextBlock
from aids.model.game import Aid, Change, Game, Label, Rule, walk
from aids.model.shown import shown_rules
from aids.overlay import bodies

_LISTS = ("show", "front", "back", "hide")
_SETTINGS = frozenset(("id", "title", "icon", "color", "numbered"))
"""The keys that `append` sets, as `replace` does."""


def _replace(game: Game, target: Rule | None, patch: Patch, label: Label | None) -> Game:
    assert target
    given: dict[str, Any] = {key: getattr(patch.rule, key) for key in patch.keys & {*_SETTINGS, "tags", "brief"}}
    body = bodies.replaced(target.body, patch)
    if _in_full_only(body) != _in_full_only(target.body) or patch.keys & {
        "text",
        "table",
    }:  # the old brief would keep the old rule on cards
        given.setdefault("brief", ())
    children = _new(patch.rule.rules, patch) if "rules" in patch.keys else target.rules
    return _altered(game, target, target._replace(**given, body=body, rules=children), patch, label)


def _in_full_only(body: bodies.Body) -> bodies.Body:
    """The blocks that a brief stands in for."""
    return tuple(block for block in body if not block.stays_in_brief)


def _append(game: Game, target: Rule | None, patch: Patch, label: Label | None) -> Game:
    assert target
    more = patch.rule
    given: dict[str, Any] = {key: getattr(more, key) for key in patch.keys & _SETTINGS}
    rule = target._replace(
        **given,
        body=bodies.appended(target.body, patch),
        brief=_appended_brief(target, more),
        tags=target.tags + more.tags,
        rules=target.rules + _new(more.rules, patch),
    )
    return _altered(game, target, rule, patch, label)


def _appended_brief(target: Rule, more: Rule) -> bodies.Body:
    # Without a brief of its own a rule shows its whole body on cards; a new brief must hide none of that.
    is_all_text = all(isinstance(block, TextBlock) for block in _in_full_only(target.body))
    if not (target.brief or (more.brief and is_all_text)):
        return ()
    ending = more.brief or tuple(block for block in _in_full_only(more.body) if block.kind != "table")
    return bodies.followed_by(target.brief or _in_full_only(target.body), ending)


def _add(game: Game, target: Rule | None, patch: Patch, label: Label | None) -> Game:
    rule = _added(target.rules if target else game.rules, target.path if target else "", patch, label)
    if target:
        rules = _spliced(game.rules, target.path, (target._replace(rules=(*target.rules, rule)),))
        return _noted(game._replace(rules=rules), "added", rule, patch, label)
    game = game._replace(rules=(*game.rules, rule))
    if not any(shown.path == rule.path for aid in game.aids for shown in shown_rules(game.rules, aid)):
        # Every aid lists its rules by name: the new section goes at the end of the first that isn't a deck.
        first = next((aid for aid in game.aids if aid.each is None), None)
        game = game._replace(aids=tuple(_showing(aid, rule.path) if aid is first else aid for aid in game.aids))
    return _noted(game, "added", rule, patch, label)


def _beside(game: Game, target: Rule | None, patch: Patch, label: Label | None) -> Game:
    assert target
    parent = target.path.rpartition("/")[0]
    rule = _added(walk(game.rules), parent, patch, label)
    pair = (rule, target) if patch.action == "before" else (target, rule)
    # The new rule goes wherever its neighbour is named, and stays off the aids that hide a neighbour named elsewhere.
    is_named = any(target.path in (getattr(aid, key) or ()) for aid in game.aids for key in _LISTS[:3])
    both = [one.path for one in pair]
    aids = (_renamed(aid, lambda path: both if is_named and path == target.path else [path]) for aid in game.aids)
    game = game._replace(rules=_spliced(game.rules, target.path, pair), aids=tuple(aids))
    return _noted(game, "added", rule, patch, label)


def _remove(game: Game, target: Rule | None, patch: Patch, label: Label | None) -> Game:
    assert target
    return _noted(_with_rules(game, _spliced(game.rules, target.path, ())), "removed", target, patch, label)


ACTIONS: dict[str, Callable[[Game, Rule | None, Patch, Label | None], Game]] = {
    "replace": _replace,
    "append": _append,
    "add": _add,
    "before": _beside,
    "after": _beside,
    "remove": _remove,
}


def _new(rules: tuple[Rule, ...], patch: Patch) -> tuple[Rule, ...]:
    return tuple(rule._replace(changed_at=patch.rule.place, rules=_new(rule.rules, patch)) for rule in rules)


def _labelled(rule: Rule, patch: Patch, label: Label | None) -> Rule:
    labels = {one.text.plain: one for one in (*rule.labels, *patch.rule.labels, label) if one}
    return rule._replace(labels=tuple(labels.values()), changed_at=patch.rule.place)


def _added(others: Iterable[Rule], parent: str, patch: Patch, label: Label | None) -> Rule:
    return _labelled(with_paths(_new((patch.rule,), patch), parent, (rule.path for rule in others))[0], patch, label)


def _altered(game: Game, old: Rule, new: Rule, patch: Patch, label: Label | None) -> Game:
    if new.id == old.id:
        new = new._replace(rules=with_paths(new.rules, new.path))
    else:
        (new,) = with_paths((new,), old.path.rpartition("/")[0], (rule.path for rule in walk(game.rules)))

    def follow(path: str) -> list[str]:
        return [new.path + path[len(old.path) :] if f"{path}/".startswith(f"{old.path}/") else path]

    new = _labelled(new, patch, label)
    game = game._replace(aids=tuple(_renamed(aid, follow) for aid in game.aids))
    return _noted(_with_rules(game, _spliced(game.rules, old.path, (new,))), "changed", new, patch, label)


def _spliced(rules: tuple[Rule, ...], path: str, new: tuple[Rule, ...]) -> tuple[Rule, ...]:
    """The tree with `new` where the rule at `path` was."""
    out: list[Rule] = []
    for rule in rules:
        if rule.path == path:
            out += new
        else:
            out.append(
                rule._replace(rules=_spliced(rule.rules, path, new)) if path.startswith(rule.path + "/") else rule
            )
    return tuple(out)


def _with_rules(game: Game, rules: tuple[Rule, ...]) -> Game:
    """The game with these rules, and no mention of those that are gone."""
    alive = {rule.path for rule in walk(rules)}
    aids = (aid for aid in game.aids if aid.each is None or aid.each in alive)
    return game._replace(
        rules=rules,
        aids=tuple(_renamed(aid, lambda path: [path] if path in alive else []) for aid in aids),
        changes=tuple(change for change in game.changes if change.path in alive or change.kind == "removed"),
    )


def _renamed(aid: Aid, rename: Callable[[str], list[str]]) -> Aid:
    lists: dict[str, Any] = {
        key: tuple(new for path in paths for new in rename(path))
        for key in _LISTS
        if (paths := getattr(aid, key)) is not None
    }
    each = aid.each and rename(aid.each)
    return aid._replace(**lists, each=each[0] if each and len(each) == 1 else aid.each)


def _showing(aid: Aid, path: str) -> Aid:
    key = next(key for key in ("back", "front", "show") if getattr(aid, key) is not None)
    longer: dict[str, Any] = {key: (*getattr(aid, key), path)}
    return aid._replace(**longer)


def _noted(
    game: Game, kind: Literal["changed", "added", "removed"], rule: Rule, patch: Patch, label: Label | None
) -> Game:
    """The game with the change on its list, where each rule stands once, under its present title."""
    earlier = [change for change in game.changes if change.path == rule.path and change.kind != "removed"]
    if kind == "changed" and earlier:
        kind = earlier[0].kind
    others = (change for change in game.changes if change not in earlier)
    return game._replace(changes=(*others, Change(kind, rule.path, rule.name, label, patch.rule.place)))
