"""Rules that no aid shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from aids.diagnostics import Fault, warning
from aids.model.game import Game, Rule, walk
from aids.model.shown import shown_rules


def unshown_rules(game: Game) -> Iterator[Fault]:
    shown = {rule.path for aid in game.aids for rule in shown_rules(game.rules, aid)}

    def find(rules: Iterable[Rule]) -> Iterator[Fault]:
        for rule in rules:
            in_part = any(one.path in shown for one in walk((rule,)))
            # A bare heading over rules that are shown loses nothing.
            if rule.path not in shown and (not in_part or rule.body):
                hint = f'Add "{rule.id}" to an aid\'s show, front or back, or remove the rule.'
                yield warning(f'no aid shows the rule "{rule.name.plain}"', rule.last_written_at, hint)
            if in_part:
                yield from find(rule.rules)

    return find(game.rules)
