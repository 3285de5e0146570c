"""Take changes out or send them elsewhere, and keep the others working: their names, and the places of their rules."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from aids.editing.house_rules import items
from aids.editing.house_rules.trial import ADDING, TOP, Key, Spot, Step, Tree, Trial
from aids.editing.yaml_text import YamlText
from aids.load.changes import Destination, Patch
from aids.records import NamedTuple


class Plan(NamedTuple):
    wanted: Tree
    dropped: Collection[Step] = ()
    spots: Mapping[int, Spot] = {}
    """New ones, by the positions of their items."""
    checks_every_spot: bool = False
    """If not, a change gets another anchor only if its own is gone."""
    leaving: Key | None = None
    """A rule that goes back to its old place. Those that were put beside it don't go with it."""


def rearranged(old: Trial, plan: Plan) -> YamlText:
    """A change whose rule is gone goes too."""
    replay = Trial(old.bench, old.text)
    kept = [step for step in old.steps if step not in plan.dropped]
    outcomes: dict[int, list[tuple[Patch, Patch | None]]] = {}
    for step in old.steps:
        patch = _mended(step, replay, plan, later=kept[kept.index(step) + 1 :]) if step in kept else None
        if patch:
            replay.apply(patch)
        outcomes.setdefault(step.item, []).append((step.patch, patch))
    text = old.text
    for item in sorted(outcomes, reverse=True):
        for before, after in reversed(outcomes[item]):
            if before is not after:
                text = _rewritten(text, item, before, after)
    return text


def _mended(step: Step, replay: Trial, plan: Plan, later: Sequence[Step]) -> Patch | None:
    """The very same patch, if it needs no change."""
    patch = step.patch
    if patch.action not in ADDING:
        if not replay.draft_of(step.rule):
            return None
        patch = patch._replace(target=_name(replay, step.rule, patch.target))
    if step.spot:
        spot = _spot(step.rule, plan.spots.get(step.item, step.spot), replay, plan, later)
        if spot is None:
            return None
        if patch.destination:
            anchor = _name(replay, spot.anchor, patch.destination.anchor)
            patch = patch._replace(destination=Destination(spot.relation, anchor, patch.destination.anchor_at))
        else:
            patch = patch._replace(action=adding_action(spot), target=_name(replay, spot.anchor, patch.target))
    return step.patch if patch == step.patch else patch


def adding_action(spot: Spot) -> str:
    return "add" if spot.relation == "into" else spot.relation


def _name(replay: Trial, key: Key, typed: str) -> str:
    """As it is typed, if that means the rule."""
    draft = replay.draft_of(key)
    if draft and [rule.path for rule in replay.drafts.index.matches(typed)] == [draft.rule.path]:
        return typed
    return replay.name_of(draft)


def _spot(rule: Key, preferred: Spot, replay: Trial, plan: Plan, later: Sequence[Step]) -> Spot | None:
    """Beside one of its wanted siblings that is there already and will stay; or else in its parent."""
    is_usable = preferred.anchor == TOP or replay.draft_of(preferred.anchor) is not None
    if preferred.anchor == plan.leaving and preferred.relation != "into":
        is_usable = False
    parent = next((key for key, children in plan.wanted.items() if rule in children), None)
    is_last_word = not any(step.spot and step.rule == rule for step in later)
    if is_usable and not (plan.checks_every_spot and parent is not None and is_last_word):
        return preferred
    if parent is None:
        return None
    unsettled = {step.rule for step in later if step.spot} | {plan.leaving}
    siblings = [key for key in plan.wanted[parent] if key == rule or (replay.draft_of(key) and key not in unsettled)]
    position = siblings.index(rule)
    spots = [Spot("after", key) for key in siblings[:position][-1:]]
    spots += [Spot("before", key) for key in siblings[position + 1 :][:1]]
    if siblings[-1] == rule and (parent == TOP or replay.draft_of(parent)):
        spots.append(Spot("into", parent))
    return preferred if preferred in spots else next(iter(spots), None)


def _rewritten(text: YamlText, item: int, before: Patch, after: Patch | None) -> YamlText:
    address = items.address_of(text, item)
    if before.action == "remove":
        return _with_removed_id(text, item, before.target, after.target if after else None)
    if after is None:
        return text.without(address)
    text = items.with_key_renamed(text, address, before.action, after.action)
    values = {after.action: after.target}
    if before.destination and after.destination:
        text = items.with_key_renamed(text, address, before.destination.relation, after.destination.relation)
        values[after.destination.relation] = after.destination.anchor
    return items.with_keys(text, address, values)


def _with_removed_id(text: YamlText, item: int, old: str, new: str | None) -> YamlText:
    """One of its ids, which may be a list or stand between commas. Without any, the change goes."""
    address = items.key_address(text, items.address_of(text, item), "remove")
    written = text.value(address)
    entries = written if isinstance(written, list) else [written]
    for position, entry in enumerate(entries):
        names = [name.strip() for name in str(entry).split(",") if name.strip()]
        if old not in names:
            continue
        entry_address = (*address, position) if isinstance(written, list) else address
        if left := [each for name in names if (each := new if name == old else name)]:
            return text.with_value(entry_address, ", ".join(left))
        return text.without(entry_address if len(entries) > 1 else items.address_of(text, item))
    return text
