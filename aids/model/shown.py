"""Which rules an aid shows, and where."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Generic, Literal, NamedTuple, TypeVar

from aids.model.game import Aid, Rule, walk
from aids.model.resolved import ResolvedRule

AnyRule = TypeVar("AnyRule", Rule, ResolvedRule)


class Share(NamedTuple, Generic[AnyRule]):
    """Rules that start on a face of their own."""

    kind: Literal["flow", "front", "back", "card", "card-back"]
    rules: tuple[AnyRule, ...]
    """With hidden children left out."""


def shares(sections: tuple[AnyRule, ...], aid: Aid) -> list[Share[AnyRule]]:
    """In the order of the aid's faces. A back that all the cards of a deck have is one object."""
    by_path = {rule.path: rule for rule in walk(sections)}

    def named(paths: tuple[str, ...]) -> tuple[AnyRule, ...]:
        return _without((by_path[path] for path in paths), aid.hide)

    if not aid.is_placed_by_hand:
        return [Share("flow", _without(sections, aid.hide) if aid.show is None else named(aid.show))]
    back = Share("back", named(aid.back or ()))
    if aid.each is not None:
        return _deck(_without(by_path[aid.each].rules, aid.hide), back, is_two_sided=aid.sides != 1)
    if aid.front is None:
        front = Share("front", _without(sections, {*aid.hide, *(aid.back or ())}))
    else:
        front = Share("front", named(aid.front))
    return [front, back] if back.rules or aid.sides == 2 else [front]


def shown_rules(sections: tuple[AnyRule, ...], aid: Aid) -> Iterator[AnyRule]:
    for share in shares(sections, aid):
        yield from walk(share.rules)


def _deck(cards: tuple[AnyRule, ...], common_back: Share[AnyRule], is_two_sided: bool) -> list[Share[AnyRule]]:
    faces: list[Share[AnyRule]] = []
    for card in cards:
        faces.append(Share("card", (card,)))
        if is_two_sided:
            faces.append(common_back if common_back.rules else Share("card-back", (card,)))
    return faces


def _without(rules: Iterable[AnyRule], hidden: Collection[str]) -> tuple[AnyRule, ...]:
    if not hidden:
        return tuple(rules)
    return tuple(rule._replace(rules=_without(rule.rules, hidden)) for rule in rules if rule.path not in hidden)
