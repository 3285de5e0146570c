"""Add, remove and move a rule, and take all changes to one back."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from aids.diagnostics import Fault, InputError
from aids.edition.house_rules.drafts import Draft
from aids.edition.house_rules.revision import ADDING
from aids.editor.house_rules.items import address_of, key_address, with_item, with_key_renamed, with_keys
from aids.editor.house_rules.trial import TOP, WORDING, Key, Placement, Step, Tree, Trial, cannot_be_written
from aids.editor.operations import AddRule, MoveRule, Position, RemoveRule
from aids.format.changes import Destination, Patch
from aids.format.ids import free_name, slug
from aids.yamltext.text import Value, YamlText

_UNTITLED = "New rule"
_PLACEHOLDER_ID = re.compile(r"new-(rule|section)(-\d+)*")


class Outcome(NamedTuple):
    text: YamlText
    path: str
    """Of the rule from now on; "" if it is gone."""


def with_rule_added(trial: Trial, operation: AddRule) -> Outcome:
    """Its id is written out, so that it may get another title."""
    placement = _placement(trial, operation.anchor, operation.position)
    title = operation.title if operation.title.strip() else _UNTITLED
    anchor = trial.name_of(trial.draft_of(placement.anchor))
    item = {_adding_action(placement): anchor, "id": _free_id(trial, slug(title) or "rule"), "title": title}
    added = trial.bench.tried(with_item(trial.text, item))
    _check_applied(trial, added)
    return Outcome(added.text, _path_in(added, added.steps[-1].rule))


def with_id_from_title(before: Trial, retitled: Outcome) -> Outcome:
    """A new rule's first real title gives it its id, wherever the file names it."""
    old = before.drafts.by_path.get(retitled.path)
    if not old or not _PLACEHOLDER_ID.fullmatch(old.rule.id) or not before.has_place(old.rule.place):
        return retitled
    trial = before.bench.tried(retitled.text)
    wanted = slug(trial.at(retitled.path).rule.title.plain)
    if not wanted or _PLACEHOLDER_ID.fullmatch(wanted):
        return retitled
    new_id = _free_id(trial, wanted)
    renamed = re.sub(rf"(?<![\w-]){old.rule.id}(?![\w-])", new_id, trial.text.text)
    return Outcome(trial.text.with_text(renamed), retitled.path.removesuffix(old.rule.id) + new_id)


def _free_id(trial: Trial, wanted: str) -> str:
    """No reference or change that names another rule may become ambiguous, not even if that rule is brought back."""
    drafts = trial.drafts
    return free_name(wanted, lambda name: name == "top" or drafts.index.matches(name) or name in drafts.removed_by_id)


def is_all_own(trial: Trial, draft: Draft) -> bool:
    """Whether this file adds it, and all that is under it."""
    return all(trial.has_place(each.rule.place) for each in draft.with_descendants())


def with_rule_removed(trial: Trial, operation: RemoveRule) -> Outcome:
    """Its changes stay in the file, for when it is brought back."""
    draft = trial.at(operation.rule)
    key = trial.key_of(draft)
    if strikes := [step for step in trial.steps_on(draft) if step.patch.is_struck]:
        trial = trial.bench.tried(_text_for_plan(trial, _Plan(trial.tree(), strikes)))
    item: dict[str, Value] = {"remove": trial.name_of(trial.draft_of(key))}
    if operation.struck:
        item["struck"] = True
    return Outcome(with_item(trial.text, item), operation.rule if operation.struck else "")


def with_rule_deleted(trial: Trial, draft: Draft) -> Outcome:
    gone = {trial.key_of(each) for each in draft.with_descendants()}
    wanted = {
        parent: [key for key in children if key not in gone]
        for parent, children in trial.tree().items()
        if parent not in gone
    }
    return Outcome(_first_giving(wanted, trial, draft, _deletions(trial, draft, gone, wanted)).text, "")


def _deletions(trial: Trial, draft: Draft, gone: Collection[Key], wanted: Tree) -> Iterator[YamlText]:
    key = trial.key_of(draft)
    dropped = [step for step in trial.steps if step.rule == key or (step.rule in gone and step.patch.action != "move")]
    for checks_every_placement in (False, True):
        plan = _Plan(wanted, dropped, checks_every_placement=checks_every_placement)
        lighter = trial.bench.tried(_text_for_plan(trial, plan))
        if left := lighter.draft_of(key):  # one of the `rules` of a change
            yield lighter.text.without(lighter.text.address_at(left.rule.place.line, left.rule.place.column))
        else:
            yield lighter.text
    yield with_item(trial.text, {"remove": trial.name_of(draft)})


def with_rule_moved(trial: Trial, operation: MoveRule) -> Outcome:
    draft = trial.at(operation.rule)
    key, placement = trial.key_of(draft), _placement(trial, operation.anchor, operation.position)
    on_top = trial.bench.tried(_with_move(trial, key, placement))
    _check_applied(trial, on_top)
    wanted = on_top.tree()
    candidates = chain(_shorter_moves(trial, draft, placement, wanted), [on_top.text])
    moved = _first_giving(wanted, trial, draft, candidates)
    return Outcome(moved.text, _path_in(moved, key))


def _shorter_moves(trial: Trial, draft: Draft, placement: Placement, wanted: Tree) -> Iterator[YamlText]:
    key = trial.key_of(draft)
    own = [step for step in trial.steps_on(draft) if step.placement]
    moves = [step for step in own if step.patch.action == "move"]
    if wanted == trial.tree():
        yield trial.text
    if moves:
        yield _text_for_plan(trial, _Plan(wanted, moves))
    # To move a rule past one that was moved past it is to move that one back.
    if passed := [step for step in trial.steps if step.patch.action == "move" and step.rule == placement.anchor]:
        yield _text_for_plan(trial, _Plan(wanted, [*moves, *passed]))
    if not own:
        return
    for checks_every_placement in (False, True):
        yield _text_for_plan(trial, _Plan(wanted, own[1:], {own[0].item: placement}, checks_every_placement))
    for checks_every_placement in (False, True) if moves else ():
        lighter = trial.bench.tried(
            _text_for_plan(trial, _Plan(wanted, moves, checks_every_placement=checks_every_placement))
        )
        yield lighter.text
        if lighter.draft_of(key):
            yield _with_move(lighter, key, placement)


def _with_move(trial: Trial, key: Key, placement: Placement) -> YamlText:
    rule, anchor = (trial.name_of(trial.draft_of(each)) for each in (key, placement.anchor))
    return with_item(trial.text, {"move": rule, placement.relation: anchor})


def with_rule_reverted(trial: Trial, path: str) -> Outcome:
    """A rule that this file removes comes back with its changes. One that it adds has no original, and goes."""
    removed = {draft.rule.path: step.rule for step, draft in trial.removals()}
    key = removed[path] if path in removed and path not in trial.drafts.by_path else trial.key_of(trial.at(path))
    steps = [step for step in trial.steps if step.rule == key]
    removals = [step for step in steps if step.patch.action == "remove"]
    if not removals and any(step.patch.action in ADDING for step in steps):
        return with_rule_deleted(trial, trial.at(path))
    dropped = removals or steps
    leaving = key if any(step.placement for step in dropped) else None
    reverted = trial.bench.tried(_text_for_plan(trial, _Plan(trial.tree(), dropped, leaving=leaving)))
    _check_applied(trial, reverted)
    return Outcome(reverted.text, _path_in(reverted, key))


def _placement(trial: Trial, anchor: str, position: Position) -> Placement:
    if position == "inside":
        return Placement("into", trial.key_of(trial.at(anchor)) if anchor else TOP)
    return Placement(position, trial.key_of(trial.at(anchor)))


def _path_in(trial: Trial, key: Key) -> str:
    draft = trial.draft_of(key)
    return draft.rule.path if draft else ""


def _check_applied(old: Trial, new: Trial) -> None:
    """The fault has no place, since its line is in no file."""
    if len(new.failures) > len(old.failures):
        raise InputError(Fault(new.failures[-1].message))


def _first_giving(wanted: Tree, trial: Trial, draft: Draft, candidates: Iterable[YamlText]) -> Trial:
    """The first with that order of rules, in which they all get the same changes of wording as before."""

    def reworded(one: Trial) -> list[Key]:
        return [step.rule for step in one.steps if step.patch.action in WORDING and step.rule in wanted]

    for text in candidates:
        new = trial.bench.tried(text)
        if len(new.failures) <= len(trial.failures) and new.tree() == wanted and reworded(new) == reworded(trial):
            return new
    raise InputError(cannot_be_written(draft))


# Take changes out or send them elsewhere, and keep the others working: their names, and the places of their rules.


class _Plan(NamedTuple):
    wanted: Tree
    dropped: Collection[Step] = ()
    placements: Mapping[int, Placement] = {}
    """New ones, by the positions of their items."""
    checks_every_placement: bool = False
    """If not, a change gets another anchor only if its own is gone."""
    leaving: Key | None = None
    """A rule that goes back to its old place. Those that were put beside it don't go with it."""


def _text_for_plan(old: Trial, plan: _Plan) -> YamlText:
    """A change whose rule is gone goes too."""
    replay = Trial(old.bench, old.text)
    kept = [step for step in old.steps if step not in plan.dropped]
    outcomes: dict[int, list[tuple[Patch, Patch | None]]] = {}
    for step in old.steps:
        patch = _mended_patch(step, replay, plan, later=kept[kept.index(step) + 1 :]) if step in kept else None
        if patch:
            replay.apply(patch)
        outcomes.setdefault(step.item, []).append((step.patch, patch))
    text = old.text
    for item in sorted(outcomes, reverse=True):
        for before, after in reversed(outcomes[item]):
            if before is not after:
                text = _with_patch_rewritten(text, item, before, after)
    return text


def _mended_patch(step: Step, replay: Trial, plan: _Plan, later: Sequence[Step]) -> Patch | None:
    """The very same patch, if it needs no change."""
    patch = step.patch
    if patch.action not in ADDING:
        if not replay.draft_of(step.rule):
            return None
        patch = patch._replace(target=_name(replay, step.rule, patch.target))
    if step.placement:
        placement = _placement_at_anchor(step.rule, plan.placements.get(step.item, step.placement), replay, plan, later)
        if placement is None:
            return None
        if patch.destination:
            anchor = _name(replay, placement.anchor, patch.destination.anchor)
            patch = patch._replace(destination=Destination(placement.relation, anchor, patch.destination.anchor_at))
        else:
            patch = patch._replace(
                action=_adding_action(placement), target=_name(replay, placement.anchor, patch.target)
            )
    return step.patch if patch == step.patch else patch


def _adding_action(placement: Placement) -> str:
    return "add" if placement.relation == "into" else placement.relation


def _name(replay: Trial, key: Key, typed: str) -> str:
    """As it is typed, if that means the rule."""
    draft = replay.draft_of(key)
    if draft and replay.drafts.index.path_named(typed) == draft.rule.path:
        return typed
    return replay.name_of(draft)


def _placement_at_anchor(
    rule: Key, preferred: Placement, replay: Trial, plan: _Plan, later: Sequence[Step]
) -> Placement | None:
    """Beside one of its wanted siblings that is there already and will stay; or else in its parent."""
    is_usable = preferred.anchor == TOP or replay.draft_of(preferred.anchor) is not None
    if preferred.anchor == plan.leaving and preferred.relation != "into":
        is_usable = False
    parent = next((key for key, children in plan.wanted.items() if rule in children), None)
    is_last_word = not any(step.placement and step.rule == rule for step in later)
    if is_usable and not (plan.checks_every_placement and parent is not None and is_last_word):
        return preferred
    if parent is None:
        return None
    unsettled = {step.rule for step in later if step.placement} | {plan.leaving}
    siblings = [key for key in plan.wanted[parent] if key == rule or (replay.draft_of(key) and key not in unsettled)]
    position = siblings.index(rule)
    placements = [Placement("after", key) for key in siblings[:position][-1:]]
    placements += [Placement("before", key) for key in siblings[position + 1 :][:1]]
    if siblings[-1] == rule and (parent == TOP or replay.draft_of(parent)):
        placements.append(Placement("into", parent))
    return preferred if preferred in placements else next(iter(placements), None)


def _with_patch_rewritten(text: YamlText, item: int, before: Patch, after: Patch | None) -> YamlText:
    address = address_of(text, item)
    if before.action == "remove":
        return _with_removed_id(text, item, before.target, after.target if after else None)
    if after is None:
        return text.without(address)
    text = with_key_renamed(text, address, before.action, after.action)
    values = {after.action: after.target}
    if before.destination and after.destination:
        text = with_key_renamed(text, address, before.destination.relation, after.destination.relation)
        values[after.destination.relation] = after.destination.anchor
    return with_keys(text, address, values)


def _with_removed_id(text: YamlText, item: int, old: str, new: str | None) -> YamlText:
    """One of its ids, which may be a list or stand between commas. Without any, the change goes."""
    address = key_address(text, address_of(text, item), "remove")
    written = text.value(address)
    entries = written if isinstance(written, list) else [written]
    for position, entry in enumerate(entries):
        names = [name.strip() for name in str(entry).split(",") if name.strip()]
        if old not in names:
            continue
        entry_address = (*address, position) if isinstance(written, list) else address
        if left := [each for name in names if (each := new if name == old else name)]:
            return text.with_value(entry_address, ", ".join(left))
        return text.without(entry_address if len(entries) > 1 else address_of(text, item))
    return text
