"""Rules that no aid shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from aids.diagnostics import Fault, warning
from aids.model.game import Game, Rule, walk
from aids.model.shown import shown_rules


def unshown_rules(game: Game) -> Iterator[Fault]:
    shown_paths = {rule.path for aid in game.aids for rule in shown_rules(game.rules, aid)}
    return _unshown(game.rules, shown_paths)


def _unshown(rules: Iterable[Rule], shown_paths: set[str]) -> Iterator[Fault]:
    """A rule of which nothing is shown gets one warning, and its children none."""
    for rule in rules:
        is_partly_shown = any(part.path in shown_paths for part in walk((rule,)))
        # A bare heading over rules that are shown loses nothing.
        is_bare_heading = is_partly_shown and not rule.body
        if rule.path not in shown_paths and not is_bare_heading:
            hint = f'Add "{rule.id}" to an aid\'s show, front or back, or remove the rule.'
            yield warning(f'no aid shows the rule "{rule.name.plain}"', rule.last_written_at, hint)
        if is_partly_shown:
            yield from _unshown(rule.rules, shown_paths)
