"""House rules applied to a game, giving a game like any other."""

from __future__ import annotations

from aids.diagnostics import Fault, InputError, Place
from aids.load.aids import read_aids
from aids.load.changes import HouseRules, Patch
from aids.load.ids import Index, slug
from aids.load.keys import DEEPEST_RULE
from aids.load.reader import Reader
from aids.model.game import Game, Rule, walk
from aids.model.shown import shown_rules
from aids.overlay.actions import ACTIONS


def overlay(reader: Reader, game: Game, layers: list[HouseRules]) -> list[Game]:
    """The game as it stands before the first file and after each: the last is the one to print."""
    stages = [game]
    replaced: dict[str, Place] = {}
    for layer in layers:
        game = stages[-1]
        for patch in layer.patches:
            target = _target(game, patch)
            if isinstance(target, Fault):
                reader.faults.append(target)
                continue
            if target and patch.action == "replace":
                _warn_of_second_replace(reader, replaced, target, patch)
                if layer.label and target.text and patch.keys & {"brief", "text", "table"} == {"brief"}:
                    message = "only the brief is replaced, so the sheet keeps the old rule"
                    reader.warn(message, patch.target_at, 'Give "text" too.')
            try:
                game = ACTIONS[patch.action](game, target, patch, layer.label)
            except InputError as error:
                reader.faults += error.faults
            if any(rule.path.count("/") >= DEEPEST_RULE for rule in walk(game.rules)):
                reader.error(f"rules are nested too deeply: the limit is {DEEPEST_RULE} levels", patch.rule.place)
                return stages
        stages.append(_with_settings(reader, stages[-1], game, layer))
    return stages


def _target(game: Game, patch: Patch) -> Rule | Fault | None:
    if patch.action == "add" and slug(patch.target) == "top":
        return None
    found = Index(game.rules).find(patch.target, patch.target_at)
    if isinstance(found, Fault):
        for change in game.changes:
            if change.kind == "removed" and change.path.rpartition("/")[2] == slug(patch.target):
                return found._replace(hint=f"It was removed at {change.place}.")
        if patch.action == "add":
            usage = '"add" names the rule that gets the new one, or top; its own name goes under "title".'
            return found._replace(hint=f"{found.hint}\n{usage}")
    return found


def _warn_of_second_replace(reader: Reader, replaced: dict[str, Place], target: Rule, patch: Patch) -> None:
    earlier = replaced.get(target.path)
    if earlier and earlier.source is not patch.target_at.source:
        message = f'two files replace the rule "{patch.target}": this one and {earlier}'
        reader.warn(message, patch.target_at, 'Where both set a key, this later one wins. "append" would keep both.')
    replaced[target.path] = patch.target_at


def _with_settings(reader: Reader, before: Game, game: Game, layer: HouseRules) -> Game:
    had_rules = {aid.id for aid in before.aids if any(shown_rules(before, aid))}
    aids = {aid.id: aid for aid in game.aids if any(shown_rules(game, aid)) or aid.id not in had_rules}
    own = {aid.id: aid for aid in read_aids(reader, layer.aids, game.rules)}
    for aid in before.aids:
        if aid.id not in aids and aid.id not in own:
            reader.warn(f'the aid "{aid.id}" is left out: all of its rules are removed', layer.place)
    if not (aids or own):
        reader.error("these house rules remove everything that the aids show", layer.place)
    return game._replace(
        aids=tuple((aids | own).values()),
        theme=layer.theme,
        notice=layer.notice or game.notice,
        version=layer.version or game.version,
    )
