"""House rules applied to a game, giving a game like any other."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, Place, warning
from aids.load.changes import HouseRules, Patch
from aids.load.ids import Index, slug
from aids.load.keys import BLOCKS, DEEPEST_RULE
from aids.load.linking import link_aids
from aids.model.blocks.text import running_text
from aids.model.game import Game, Rule, walk
from aids.model.shown import shown_rules
from aids.overlay.actions import ACTIONS


class Overlaid(NamedTuple):
    games: list[Game]
    """The game as it stands before the first file and after each: the last is the one to print."""
    faults: list[Fault]


def overlay(game: Game, layers: list[HouseRules]) -> Overlaid:
    games, faults = [game], list[Fault]()
    replaced_at: dict[str, Place] = {}
    for layer in layers:
        game = games[-1]
        for patch in layer.patches:
            target = _target(game, patch)
            if isinstance(target, Fault):
                faults.append(target)
                continue
            if target and patch.action == "replace":
                faults += _doubts_of_replace(target, patch, layer, replaced_at.get(target.path))
                replaced_at[target.path] = patch.target_at
            try:
                game = ACTIONS[patch.action](game, target, patch, layer.label)
            except InputError as error:
                faults += error.faults
            if any(rule.path.count("/") >= DEEPEST_RULE for rule in walk(game.rules)):
                faults.append(
                    Fault(f"rules are nested too deeply: the limit is {DEEPEST_RULE} levels", patch.rule.place)
                )
                return Overlaid(games, faults)
        game, more_faults = _with_settings(games[-1], game, layer)
        games.append(game)
        faults += more_faults
    return Overlaid(games, faults)


def _target(game: Game, patch: Patch) -> Rule | Fault | None:
    if patch.action == "add" and slug(patch.target) == "top":
        return None
    index = Index(game.rules)
    matches = index.matches(patch.target)
    if len(matches) == 1:
        return matches[0]
    message, hint = index.explain_miss(patch.target)
    removals = (change for change in game.changes if change.kind == "removed")
    if removal := next((one for one in removals if one.path.rpartition("/")[2] == slug(patch.target)), None):
        hint = f"It was removed at {removal.place}."
    elif patch.action == "add":
        hint += '\n"add" names the rule that gets the new one, or top; its own name goes under "title".'
    return Fault(message, patch.target_at, hint)


def _doubts_of_replace(target: Rule, patch: Patch, layer: HouseRules, earlier: Place | None) -> Iterator[Fault]:
    if earlier and earlier.source is not patch.target_at.source:
        message = f'two files replace the rule "{patch.target}": this one and {earlier}'
        yield warning(message, patch.target_at, 'Where both set a key, this later one wins. "append" would keep both.')
    gives_only_brief = "brief" in patch.keys and not patch.keys & ({"body", *BLOCKS} - {"image"})
    if layer.label and running_text(target.body) and gives_only_brief:
        yield warning(
            "only the brief is replaced, so the sheet keeps the old rule", patch.target_at, 'Give "text" too.'
        )


def _with_settings(before: Game, game: Game, layer: HouseRules) -> tuple[Game, list[Fault]]:
    had_rules = {aid.id for aid in before.aids if any(shown_rules(before.rules, aid))}
    kept = [aid for aid in game.aids if any(shown_rules(game.rules, aid)) or aid.id not in had_rules]
    own, faults = link_aids(layer.aids, game.rules)
    aids = {aid.id: aid for aid in (*kept, *own)}
    for aid in before.aids:
        if aid.id not in aids:
            faults.append(warning(f'the aid "{aid.id}" is left out: all of its rules are removed', layer.place))
    if not aids:
        faults.append(Fault("these house rules remove everything that the aids show", layer.place))
    game = game._replace(
        aids=tuple(aids.values()),
        theme=layer.theme,
        notice=layer.notice or game.notice,
        version=layer.version or game.version,
    )
    return game, faults
