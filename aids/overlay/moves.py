"""`move`: a rule goes to another place, and stays on the aids that showed it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from aids.diagnostics import Fault, InputError, warning
from aids.load.changes import Destination
from aids.model.game import Aid, Game, Rule
from aids.model.shown import shown_rules
from aids.model.text import Text
from aids.overlay.aid_lists import SHOWING, with_new_section, with_paths_swapped
from aids.overlay.drafts import Draft, Drafts


def check_outside(target: Draft, anchor: Draft | None, destination: Destination) -> None:
    name = target.rule.name.plain
    if anchor is target:
        message = f'the rule "{name}" can\'t be moved {destination.relation} itself'
        raise InputError(Fault(message, destination.anchor_at))
    if anchor and anchor in target.with_descendants():
        message = f'the rule "{name}" can\'t be moved into itself: "{anchor.rule.name.plain}" is a part of it'
        raise InputError(Fault(message, destination.anchor_at, "Move that part out first."))


def in_words(relation: str, anchor: Draft | None, game: Game) -> Text:
    """Such as "After Travel", in the game's language."""
    start, _, end = game.words[f"moved-{relation}"].partition("{}")
    name = anchor.rule.name if anchor else game.title
    return Text.line(filter(None, (start, *name.inlines, end)))


def moved(
    drafts: Drafts, aids: list[Aid], target: Draft, anchor: Draft | None, destination: Destination
) -> tuple[list[Aid], list[Fault]]:
    """Moves it among `drafts`. Returns the aids as they must then be, and a warning if none shows it any longer."""
    relation, sections = destination.relation, drafts.frozen()
    showed_it = [_shows(aid, sections, target.rule.path) for aid in aids]
    former_line = [target, *_ancestors(target)]
    parent = anchor.parent if anchor and relation != "into" else anchor
    new_paths = drafts.move(target, parent, drafts.follower(target, relation, anchor))
    sections, path = drafts.frozen(), target.rule.path

    kept = []
    swapped = with_paths_swapped(aids, {old: (new,) for old, new in new_paths.items()})
    for aid, was_shown in zip(swapped, showed_it, strict=True):
        if was_shown:
            aid = _still_showing(aid, sections, former_line, anchor if relation != "into" else None, relation)
        kept.append(aid)
    if any(showed_it) and not any(_shows(aid, sections, path) for aid in kept):
        kept = with_new_section(kept, path)
        if not any(_shows(aid, sections, path) for aid in kept):
            message = f'no aid shows the rule "{target.rule.name.plain}" in its new place'
            return kept, [warning(message, destination.anchor_at, 'Name it in the "show" of an aid, under "aids".')]
    return kept, []


def _still_showing(
    aid: Aid, sections: tuple[Rule, ...], former_line: list[Draft], neighbour: Draft | None, relation: str
) -> Aid:
    """Once: with its new parent, or else by name. `former_line` is the rule, then those that it stood under."""
    path = former_line[0].rule.path
    unnamed = _without_name(aid, path)
    if neighbour and _names(aid, neighbour.rule.path):
        return _named_beside(unnamed, path, neighbour.rule.path, relation)
    is_on_back_alone = aid.front is None and path in (aid.back or ())
    if _shows(unnamed, sections, path) and not (is_on_back_alone and former_line[0].parent is None):
        return unnamed
    if _names(aid, path) or aid.is_deck:
        return aid
    holder = next((each.rule.path for each in former_line if _names(aid, each.rule.path)), None)
    return _named_beside(aid, path, holder, "after") if holder else aid


def _ancestors(draft: Draft) -> Iterator[Draft]:
    while draft.parent:
        draft = draft.parent
        yield draft


def _shows(aid: Aid, sections: tuple[Rule, ...], path: str) -> bool:
    return any(rule.path == path for rule in shown_rules(sections, aid))


def _names(aid: Aid, path: str) -> bool:
    return any(path in (getattr(aid, key) or ()) for key in SHOWING)


def _without_name(aid: Aid, path: str) -> Aid:
    lists: dict[str, Any] = {
        key: tuple(named for named in paths if named != path) for key in SHOWING if (paths := getattr(aid, key))
    }
    return aid._replace(**lists)


def _named_beside(aid: Aid, path: str, neighbour: str, relation: str) -> Aid:
    both = (path, neighbour) if relation == "before" else (neighbour, path)
    lists: dict[str, Any] = {
        key: tuple(new for named in paths for new in (both if named == neighbour else (named,)))
        for key in SHOWING
        if (paths := getattr(aid, key))
    }
    return aid._replace(**lists)
