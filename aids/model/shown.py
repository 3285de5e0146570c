"""Which rules an aid shows, and where."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Generic, Literal, NamedTuple, TypeVar

from aids.model.game import Aid, Rule, walk
from aids.model.resolved import ResolvedRule

AnyRule = TypeVar("AnyRule", Rule, ResolvedRule)


class Share(NamedTuple, Generic[AnyRule]):
    """Rules that start on a face of their own."""

    kind: Literal["flow", "front", "back", "card", "card-back", "plain-back"]
    rules: tuple[AnyRule, ...]
    """With hidden children left out."""
    color: str | None = None
    """Of the cards whose back it is, if it takes their colour."""


def shares(sections: tuple[AnyRule, ...], aid: Aid) -> list[Share[AnyRule]]:
    """In the order of the aid's faces. A back that several cards of a deck have is one object."""
    by_path = {rule.path: rule for rule in walk(sections)}

    def named(paths: tuple[str, ...]) -> tuple[AnyRule, ...]:
        return _without((by_path[path] for path in paths), aid.hide)

    if not aid.is_placed_by_hand:
        return [Share("flow", _without(sections, aid.hide) if aid.show is None else named(aid.show))]
    back = Share("back", named(aid.back or ()))
    if aid.each is not None:
        return _deck(by_path[aid.each], back, aid)
    if aid.front is None:
        front = Share("front", _without(sections, {*aid.hide, *(aid.back or ())}))
    else:
        front = Share("front", named(aid.front))
    return [front, back] if back.rules or aid.sides == 2 else [front]


def shown_rules(sections: tuple[AnyRule, ...], aid: Aid) -> Iterator[AnyRule]:
    for share in shares(sections, aid):
        yield from walk(share.rules)


def _deck(deck: AnyRule, common_back: Share[AnyRule], aid: Aid) -> list[Share[AnyRule]]:
    cards = _without(deck.rules, aid.hide)
    if aid.sides == 1:
        return [Share("card", (card,)) for card in cards]
    shared_backs = _shared_backs({card.color or deck.color for card in cards}, deck.color, common_back, aid)
    faces: list[Share[AnyRule]] = []
    for card in cards:
        faces.append(Share("card", (card,)))
        if shared_backs and not card.back:
            faces.append(shared_backs[card.color or deck.color])
        else:
            faces.append(Share("card-back", (card,)))
    return faces


def _shared_backs(
    colors: set[str | None], deck_color: str | None, common_back: Share[AnyRule], aid: Aid
) -> dict[str | None, Share[AnyRule]]:
    """By the colour of the card. There are none if each back has its card's title."""
    if aid.backs != "title":
        return dict.fromkeys(colors, common_back if common_back.rules else Share("plain-back", ()))
    if not common_back.rules:
        return {}
    if colors == {deck_color}:
        return {deck_color: common_back}
    return {color: common_back._replace(color=color) for color in colors}


def _without(rules: Iterable[AnyRule], hidden: Collection[str]) -> tuple[AnyRule, ...]:
    if not hidden:
        return tuple(rules)
    return tuple(rule._replace(rules=_without(rule.rules, hidden)) for rule in rules if rule.path not in hidden)
