"""An aid's own theme and colours. Later stages are given a game that has them, and know nothing of them."""

from __future__ import annotations

from aids.diagnostics import Fault
from aids.model.game import Aid, Game, walk
from aids.model.resolved import ResolvedGame
from aids.model.shown import shares, shown_rules
from aids.model.theme import Theme
from aids.resolve import resolve
from aids.typeset.text.characters import missing_bold, missing_characters


def in_each_color(aid: Aid) -> list[Aid]:
    """The aid itself, if it has no `colors`."""
    return [aid._replace(color=color, colors=()) for color in aid.colors] or [aid]


def with_look_of(aid: Aid, game: Game, resolved: ResolvedGame, players: int | None) -> ResolvedGame:
    """`resolved` is `game` in its own look. Rules and references take colours from the theme, so it is done anew."""
    if aid.theme is None and aid.color is None:
        return resolved
    return resolve(game._replace(theme=_theme_of(aid, game)), players).game


def _theme_of(aid: Aid, game: Game) -> Theme:
    theme = (aid.theme or game.theme)._replace(ink_saver=game.theme.ink_saver)
    if aid.color is None:
        return theme
    return theme._replace(colors={**theme.colors, "header": aid.color}, palette=(aid.color,))


def font_faults(game: ResolvedGame) -> list[Fault]:
    """Each text is checked against the fonts of the themes that it is set in."""
    faults = []
    for part in _by_theme(game):
        faults += missing_characters(part, part.texts())
        faults += missing_bold(part)
    return faults


def _by_theme(game: ResolvedGame) -> list[ResolvedGame]:
    """For each theme, the game cut down to the rules that are set in it."""
    parts = []
    for aid in game.aids:
        if aid.theme:
            rules = {rule.path: rule for share in shares(game.rules, aid) for rule in share.rules}
            parts.append(game._replace(theme=aid.theme, rules=tuple(rules.values()), aids=(aid,), changes=()))
    if not parts:
        return [game]
    elsewhere = {rule.path for part in parts for rule in walk(part.rules)}
    elsewhere -= {rule.path for aid in game.aids if not aid.theme for rule in shown_rules(game.rules, aid)}
    remaining = [rule._replace(rules=()) for rule in walk(game.rules) if rule.path not in elsewhere]
    return [game._replace(rules=tuple(remaining)), *parts]
