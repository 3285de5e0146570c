"""An operation on an extended game, as the smallest change to a file of house rules.

Each kind of operation offers texts of the file, from the smallest change to the largest. They are tried in memory, and
the first that does what was asked, and nothing else, is taken.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import InputError
from aids.edition.house_rules.bodies import in_full_only
from aids.edition.house_rules.briefs import has_own_figure
from aids.edition.house_rules.drafts import Draft
from aids.edition.selection import GameFiles
from aids.editor.data import Data
from aids.editor.house_rules.game import game_data, with_aids_following, with_game_changed, with_shown_rule
from aids.editor.house_rules.items import changes_in, with_condition, with_items_listed
from aids.editor.house_rules.replay import rule_data, stages_of
from aids.editor.house_rules.rewrites import with_rule_changed
from aids.editor.house_rules.rules import (
    Outcome,
    is_all_own,
    with_id_from_title,
    with_rule_added,
    with_rule_deleted,
    with_rule_moved,
    with_rule_removed,
    with_rule_reverted,
)
from aids.editor.house_rules.trial import Trial, bench_for
from aids.editor.operations import AddRule, Edited, MoveRule, Operation, RemoveRule, RevertRule, ShowRule
from aids.editor.own_game.briefs import followed
from aids.format.reading import ACTIONS
from aids.model.game import walk
from aids.yamltext.text import YamlText


class RemovedRule(NamedTuple):
    path: str
    """The one that it had, by which `RevertRule` brings it back."""
    title: str
    parent_path: str
    above: str | None
    """The path of the nearest rule that it followed, of those still under that parent."""


class ChangedRules(NamedTuple):
    lines: Mapping[str, int]
    """For each rule that the file changes, adds or moves, by its path: the line of the first such change."""
    removed: tuple[RemovedRule, ...]


def subject_data(files: GameFiles, file: Path, data: bytes, path: str) -> Data:
    """That of a rule, or of the game for "", after all house rules. Raises InputError if the game can't be read."""
    trial = _trial_of(files, file, data)
    return rule_data(trial, trial.at(path)) if path else game_data(trial)


def is_own_brief_stale(files: GameFiles, file: Path, data: bytes, original: bytes, path: str) -> bool:
    """Whether a short form that the file gives may miss what was done to its rule since the text was `original`."""
    trial = _trial_of(files, file, data)
    draft = trial.at(path)
    if not (trial.gives_brief(draft) and draft.rule.brief and in_full_only(draft.rule.body)):
        return False
    try:
        then = trial.bench.tried(YamlText.of(original, file, ACTIONS))
    except InputError:
        then = trial
    old_draft, new = then.drafts.by_path.get(path), rule_data(trial, draft)
    if old_draft:
        old = rule_data(then, old_draft)
        if old["body"] == new["body"]:
            return False
        brief, is_whole = followed(trial.bench.game, old_draft.rule, old, new)
        if new["brief"] == brief and not is_whole:
            return True
    return has_own_figure(draft.rule)


def dropped_brief(files: GameFiles, file: Path, data: bytes, path: str) -> str:
    """The game's short form of the rule, if it went because it couldn't follow the file's changes."""
    trial = _trial_of(files, file, data)
    draft = trial.at(path)
    if draft.rule.brief or trial.gives_brief(draft) or not in_full_only(draft.rule.body):
        return ""
    return str(stages_of(trial, draft)[0].get("brief", ""))


def applied(files: GameFiles, file: Path, data: bytes, operation: Operation) -> Edited:
    """`file` is the last of the game's house rules, and `data` its text. Raises InputError if it can't be done."""
    text = with_items_listed(YamlText.of(data, file, ACTIONS))
    trial = bench_for(files, file, data).tried(text)
    outcome = _outcome_of(trial, operation)
    return Edited(file, _with_conditions(trial, outcome.text).data, outcome.path)


def _with_conditions(old: Trial, text: YamlText) -> YamlText:
    """A new change that names an expansion's own rule gets `only-with`, so that the file builds without it too."""
    expansions = old.bench.expansions
    if not expansions:
        return text
    old_changes, changes = changes_in(old.text), changes_in(text)
    for step in old.bench.tried(text).steps:
        if step.patch.only_with or changes[step.item] in old_changes:
            continue
        keys = (step.rule, step.placement.anchor) if step.placement else (step.rule,)
        named = filter(None, map(old.bench.drafts.by_path.get, keys))
        needs = [draft.rule.brought_by for draft in named if draft.rule.brought_by]
        files = [file for mark, file in expansions.items() if all(mark in marks for marks in needs)]
        if needs and files:
            text = with_condition(text, step.item, files)
    return text


def _outcome_of(trial: Trial, operation: Operation) -> Outcome:
    match operation:
        case AddRule():
            text, path = with_rule_added(trial, operation)
            return Outcome(with_aids_following(trial, text, path, operation.anchor), path)
        case MoveRule():
            text, path = with_rule_moved(trial, operation)
            return Outcome(with_aids_following(trial, text, path, operation.rule), path)
        case RemoveRule() if not is_all_own(trial, trial.at(operation.rule)):
            return with_rule_removed(trial, operation)
        case RemoveRule():
            return Outcome(with_aids_following(trial, with_rule_deleted(trial, trial.at(operation.rule)).text), "")
        case RevertRule():
            text, path = with_rule_reverted(trial, operation.rule)
            return Outcome(with_aids_following(trial, text), path)
        case ShowRule():
            return Outcome(with_shown_rule(trial, operation), operation.rule)
        case _ if not operation.rule:
            return Outcome(with_game_changed(trial, operation), "")
        case _:
            outcome = Outcome(*with_rule_changed(trial, operation))
            return with_id_from_title(trial, outcome) if operation.address == ("title",) else outcome


def _trial_of(files: GameFiles, file: Path, data: bytes) -> Trial:
    return bench_for(files, file, data).tried(YamlText.of(data, file, ACTIONS))


def changed_rules(files: GameFiles, file: Path, data: bytes) -> ChangedRules:
    """Raises InputError if the game can't be read."""
    trial = _trial_of(files, file, data)
    lines: dict[str, int] = {}
    for step in trial.steps:
        if draft := trial.draft_of(step.rule):
            lines.setdefault(draft.rule.path, step.patch.place.line)
    for path, draft in trial.drafts.by_path.items():
        if trial.has_place(draft.rule.place):
            lines.setdefault(path, draft.rule.place.line)
    return ChangedRules(lines, tuple(_removed(trial, draft) for _, draft in trial.removals()))


def _removed(trial: Trial, draft: Draft) -> RemovedRule:
    keys_in_game = [rule.path for rule in walk(trial.bench.game.rules)]
    key = trial.key_of(draft)
    earlier_keys = keys_in_game[: keys_in_game.index(key)] if key in keys_in_game else []
    siblings = {trial.key_of(sibling): sibling.rule.path for sibling in trial.drafts.children_of(draft.parent)}
    above = next((siblings[earlier] for earlier in reversed(earlier_keys) if earlier in siblings), None)
    return RemovedRule(draft.rule.path, draft.rule.name.plain, draft.parent.rule.path if draft.parent else "", above)
