"""An operation on an extended game, as the smallest change to a file of house rules.

Each kind of operation offers texts of the file, from the smallest change to the largest. They are tried in memory, and
the first that does what was asked, and nothing else, is taken.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, InputError
from aids.edition.house_rules.drafts import Draft
from aids.edition.selection import GameFiles
from aids.editor.house_rules.cells import with_blocks_copied, with_cell_set
from aids.editor.house_rules.fields import with_field_set
from aids.editor.house_rules.items import with_changes_listed
from aids.editor.house_rules.rules import (
    Outcome,
    with_id_from_title,
    with_rule_added,
    with_rule_moved,
    with_rule_removed,
    with_rule_reverted,
)
from aids.editor.house_rules.trial import Trial, bench_for
from aids.editor.operations import (
    AddRule,
    CopyBlocks,
    Edited,
    MoveRule,
    Operation,
    RemoveRule,
    RevertRule,
    SetCell,
    SetField,
)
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


def applied(files: GameFiles, file: Path, data: bytes, operation: Operation) -> Edited:
    """`file` is the last of the game's house rules, and `data` its text. Raises InputError if it can't be done."""
    text = with_changes_listed(YamlText.of(data, file, ACTIONS))
    outcome = _outcome_of(bench_for(files, file, data).tried(text), operation)
    return Edited(file, outcome.text.data, outcome.path)


def _outcome_of(trial: Trial, operation: Operation | SetField | SetCell | CopyBlocks) -> Outcome:
    match operation:
        case SetField():
            outcome = Outcome(with_field_set(trial, operation), operation.rule)
            return with_id_from_title(trial, outcome) if operation.field == "title" else outcome
        case SetCell():
            return Outcome(with_cell_set(trial, operation), operation.rule)
        case CopyBlocks():
            return Outcome(with_blocks_copied(trial, trial.at(operation.rule)), operation.rule)
        case AddRule():
            return with_rule_added(trial, operation)
        case RemoveRule():
            return with_rule_removed(trial, operation.rule)
        case MoveRule():
            return with_rule_moved(trial, operation)
        case RevertRule():
            return with_rule_reverted(trial, operation.rule)
    raise InputError(Fault("house rules can't do that"))


def changed_rules(files: GameFiles, file: Path, data: bytes) -> ChangedRules:
    """Raises InputError if the game can't be read."""
    trial = bench_for(files, file, data).tried(YamlText.of(data, file, ACTIONS))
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
