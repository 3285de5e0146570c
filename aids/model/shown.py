"""Which rules an aid shows, and where."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from aids.model.game import Aid, Game, Rule, walk


class Share(NamedTuple):
    """Rules that start on a face of their own."""

    kind: Literal["flow", "front", "back", "card", "card-back"]
    rules: tuple[Rule, ...]
    """With hidden children left out."""


def shares(game: Game, aid: Aid) -> list[Share]:
    by_path = {rule.path: rule for rule in walk(game.rules)}

    def visible(rules: Iterable[Rule], hidden: Iterable[str] = ()) -> tuple[Rule, ...]:
        gone = {*aid.hide, *hidden}
        kept = (rule for rule in rules if rule.path not in gone)
        return tuple(rule._replace(rules=visible(rule.rules, gone)) if gone else rule for rule in kept)

    def named(paths: tuple[str, ...] | None) -> tuple[Rule, ...]:
        return visible(game.rules if paths is None else (by_path[path] for path in paths))

    back = Share("back", named(aid.back or ()))
    if aid.each is not None:
        cards = visible(by_path[aid.each].rules)
        if aid.sides == 1:
            return [Share("card", (card,)) for card in cards]
        return [s for c in cards for s in (Share("card", (c,)), back if back.rules else Share("card-back", (c,)))]
    if aid.front is None and aid.back is None:
        return [Share("flow", named(aid.show))]
    front = Share("front", visible(game.rules, aid.back or ()) if aid.front is None else named(aid.front))
    return [front, back] if back.rules or aid.sides == 2 else [front]


def shown_rules(game: Game, aid: Aid) -> Iterator[Rule]:
    return walk(rule for share in shares(game, aid) for rule in share.rules)
