"""Give a rule new data by writing its changes anew, so that they never pile up.

The changes that wrote the part in question are taken out, and those that make the new data of what is left are put in
their places. If none of these do just that, more of the rule's changes are taken out.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from aids.blocks import KINDS
from aids.diagnostics import Fault, InputError
from aids.edition.house_rules.drafts import Draft
from aids.editor.consequences import with_operation
from aids.editor.data import RULE, data_of
from aids.editor.house_rules.items import (
    address_of,
    spelt_keys,
    with_data,
    with_item,
    with_key_renamed,
    with_keys,
    without_item,
    without_keys,
)
from aids.editor.house_rules.proposals import Proposal, proposals
from aids.editor.house_rules.replay import Group, differences, rule_data, stages_of
from aids.editor.house_rules.trial import Step, Trial, cannot_be_written
from aids.editor.operations import ValueOperation
from aids.editor.own_game.briefs import followed
from aids.editor.rewriting import rewritten
from aids.format.change_keys import EditKeys
from aids.format.changes import CellEdit, PhraseEdit
from aids.format.rules import RuleKeys
from aids.yamltext.text import Address, YamlText
from aids.yamltext.tree import node_at

_BLOCK_KEYS = frozenset(("body", *KINDS))
_DEPTHS = (None, 2, 1)
"""How far two addresses must agree to be of one part: all the way, as far as the block, or as far as the key."""


def with_rule_changed(trial: Trial, operation: ValueOperation) -> tuple[YamlText, str]:
    """With the rule's path from now on."""
    draft = trial.at(operation.rule)
    if draft.rule.is_struck:
        raise InputError(Fault(f'the rule "{draft.rule.name.plain}" is removed', None, "Bring it back first."))
    stages = stages_of(trial, draft)
    wanted = with_operation(trial.bench.game, RULE, stages[-1], operation)
    if wanted == stages[-1]:
        return trial.text, operation.rule
    if trial.gives_brief(draft) and "brief" in wanted and wanted["brief"] == stages[-1].get("brief"):
        wanted["brief"] = followed(trial.bench.game, draft.rule, stages[-1], wanted).brief
    search = _Search(trial, draft, stages, wanted)
    best = search.best()
    return best.text, search.subject_in(best).rule.path


class _Search:
    def __init__(self, trial: Trial, draft: Draft, stages: list[Group], wanted: Group) -> None:
        self._trial, self._draft, self._old, self._wanted = trial, draft, stages[-1], wanted
        self._position = trial.in_order().index(draft)
        self._steps = trial.wordings_of(draft)
        self._touched = [list(differences(*pair)) for pair in pairwise(stages)]
        """By each step."""
        self._changed = list(differences(self._old, wanted))
        self._keys = [key for key in wanted | self._old if wanted.get(key) != self._old.get(key)]
        self._needs_brief = "brief" in self._keys or trial.gives_brief(draft) or _as_printed(wanted) != wanted
        """If not, it is the game's, which goes or stays as the changes have it."""

    def subject_in(self, trial: Trial) -> Draft:
        return trial.in_order()[self._position]

    def best(self) -> Trial:
        """The smallest that does what the largest does, and if it can be, without a new warning."""
        trial = self._trial
        values = {key: self._wanted.get(key, "") for key in self._keys}
        if self._needs_brief and "brief" in self._wanted:
            values["brief"] = self._wanted["brief"]
        action = "append" if self._keys == ["from"] and "from" not in self._old else "replace"
        item = {action: trial.name_of(self._draft), **spelt_keys(RuleKeys, values)}
        largest = trial.bench.tried(with_item(trial.text, item))
        if not self._is_harmless(largest):
            raise InputError(cannot_be_written(self._draft))
        meant = rule_data(largest, self.subject_in(largest))  # as it reads back, which may be spelt otherwise
        sound = []
        for new in self._candidates():
            if len(new.reader.faults) <= len(largest.reader.faults) and self._gives(meant, new):
                if len(new.warnings) <= len(trial.warnings):
                    return new
                sound.append(new)
        return [*sound, largest][0]

    def _is_harmless(self, new: Trial) -> bool:
        """Whether all changes still apply, and all other rules are where they were."""

        def others(trial: Trial) -> list[str]:
            subject = self.subject_in(trial)
            family = set(subject.with_descendants()) if {"id", "from"} & set(self._keys) else set()
            return [draft.rule.path for draft in trial.in_order() if draft not in family]

        is_whole = len(new.failures) <= len(self._trial.failures) and len(new.in_order()) > self._position
        return is_whole and others(new) == others(self._trial)

    def _gives(self, meant: Group, new: Trial) -> bool:
        draft = self.subject_in(new)
        data = rule_data(new, draft)
        has_followed = "brief" not in self._keys and new.gives_brief(draft) and "brief" in data
        is_text = _as_printed(meant) != meant and "brief" not in data  # a brief that was all its wording
        may_differ = {("brief",)} if has_followed or is_text or not self._needs_brief else set()
        if "id" not in self._keys:  # it may have been written out, to stay as it was
            may_differ.add(("id",))
        return may_differ.issuperset(differences(_as_printed(meant), _as_printed(data)))

    def _candidates(self) -> Iterator[Trial]:
        """Those that are harmless."""
        seen = set()
        for text in self._texts():
            if text.text in seen:
                continue
            seen.add(text.text)
            new = self._trial.bench.tried(text)
            if self._is_harmless(new):
                yield from self._with_briefs(new) if self._needs_brief else [new]

    def _texts(self) -> Iterator[YamlText]:
        trial = self._trial
        for depth in _DEPTHS:
            rewriter = self._rewriter(depth)
            cleared = trial.bench.tried(rewriter.written([])) if rewriter.slots else trial
            if not self._is_harmless(cleared):
                continue
            draft = self.subject_in(cleared)
            if trial.has_place(draft.rule.place) and node_at(draft.rule.place):
                yield self._in_own_rule(cleared, draft)
            # What a player has written out whole stays whole.
            may_edit = not any(
                step.patch.action == "replace" and step.patch.keys & rewriter.keys & _BLOCK_KEYS
                for step in rewriter.slots
            )
            for some in proposals(cleared, draft.rule, rule_data(cleared, draft), self._wanted, may_edit=may_edit):
                if not self._buries_others(some, rewriter.slots):
                    yield rewriter.written(some)

    def _buries_others(self, some: Sequence[Proposal], slots: Sequence[Step]) -> bool:
        """Whether it replaces a block in which another change has written, which would then be there for nothing."""
        replaced = {key for action, values in some if action == "replace" for key in values}
        others = (touched for step, touched in zip(self._steps, self._touched, strict=True) if step not in slots)
        in_blocks = [address for touched in others for address in touched if address[0] == "body"]
        return any(replaced & {"body", *address[2:3]} for address in in_blocks)

    def _rewriter(self, depth: int | None) -> _Rewriter:
        changed = [address[:depth] for address in self._changed if address != ("brief",)]
        if depth == 1 and "brief" in self._keys:  # a short form belongs with the change that it sums up
            changed.append(("body",))
        keys = {key for address in changed for key in _keys_that_write(address)}

        def is_slot(step: Step, touched: list[Address]) -> bool:
            if step.patch.edit:
                return any(one[: len(other)] == other[: len(one)] for one in touched for other in changed)
            return bool(step.patch.keys & keys) or (step.patch.keys == {"brief"} and "body" in keys)

        slots = [step for step, touched in zip(self._steps, self._touched, strict=True) if is_slot(step, touched)]
        return _Rewriter(self._trial, self._draft, slots, keys)

    def _in_own_rule(self, trial: Trial, draft: Draft) -> YamlText:
        """One that this file adds. It keeps the id that its first title gave it."""
        place = draft.rule.place
        data = data_of(RULE, node_at(place)) | {key: self._wanted.get(key, "") for key in self._keys}
        if "title" in self._keys:
            data.setdefault("id", draft.rule.id)
        filled = {key: value for key, value in data.items() if value}
        return rewritten(trial.text, trial.text.address_at(place.line, place.column), RULE, filled)

    def _with_briefs(self, trial: Trial) -> Iterator[Trial]:
        """As it is, or with the brief on the rule's last change."""
        draft, brief = self.subject_in(trial), self._wanted.get("brief", "")
        steps = trial.wordings_of(draft)

        def without_briefs(text: YamlText, some: Sequence[Step]) -> YamlText:
            for step in reversed([step for step in some if "brief" in step.patch.keys]):
                address = address_of(text, step.item)
                is_all = step.patch.keys == {"brief"} and not step.patch.edit
                text = text.without(address) if is_all else without_keys(text, address, ["brief"])
            return text

        if "brief" in self._keys:
            yield trial.bench.tried(without_briefs(trial.text, steps))
        yield trial
        hosts = [step for step in steps if step.patch.edit or step.patch.keys & {"brief", *_BLOCK_KEYS}] or steps
        if hosts:
            host, others = hosts[-1], hosts[:-1]
            start = stages_of(trial, draft)[steps.index(host)].get("brief", "")
            given = brief.removeprefix(start).strip() if host.patch.action == "append" else brief
            text = with_data(trial.text, address_of(trial.text, host.item), RuleKeys, {"brief": given})
            yield trial.bench.tried(text if host.patch.action == "append" else without_briefs(text, others))
        yield trial.bench.tried(_Rewriter(trial, draft, [], []).written([Proposal("replace", {"brief": brief})]))


def _as_printed(data: Group) -> Group:
    """A brief is the text of a rule that has no other."""
    if "brief" not in data or any(block.get("text") for block in data["body"]):
        return data
    return data | {"body": [{"text": data["brief"]} if "text" in block else block for block in data["body"]]}


def _keys_that_write(address: Address) -> Collection[str]:
    if address[0] != "body":
        return [str(address[0])]
    return ["body", str(address[2])] if address[2:] else _BLOCK_KEYS


class _Rewriter:
    """`slots` are the changes to write in, and `keys` those of their keys that make the part."""

    def __init__(self, trial: Trial, draft: Draft, slots: Sequence[Step], keys: Collection[str]) -> None:
        self._trial, self._draft, self.slots, self.keys = trial, draft, slots, frozenset(keys)
        self._steps = trial.wordings_of(draft)

    def written(self, some: Sequence[Proposal]) -> YamlText:
        """A proposal that no change can take goes above the next that has one, or else below the rule's last."""
        text, hosts = self._trial.text, self._hosts(some)
        waiting: dict[int | None, list[Proposal]] = {}
        follower = None
        for position in reversed(range(len(some))):
            if position in hosts:
                follower = hosts[position].item
            else:
                waiting.setdefault(follower, []).insert(0, some[position])
        last = self._steps[-1] if self._steps and "id" not in self._steps[-1].patch.keys else None
        name = last.patch.target if last else self._trial.name_of(self._draft)
        text = _with_new(text, waiting.get(None, []), name, last.item + 1 if last else None)
        guests = {step.item: some[position] for position, step in hosts.items()}
        for step in reversed(self._steps):  # so that the positions of those above hold
            if step.item in guests:
                text = self._filled(text, step, guests[step.item])
            elif step in self.slots:
                text = self._emptied(text, step, keeps_comments=bool(some))
            text = _with_new(text, waiting.get(step.item, []), step.patch.target, step.item)
        return text

    def _hosts(self, some: Sequence[Proposal]) -> dict[int, Step]:
        """The change that takes each proposal, by the proposal's position. The best matches are made first."""
        ranked = [
            (fitness, index, position)
            for index, step in enumerate(self._steps)
            for position, proposal in enumerate(some)
            if (fitness := self._fitness(step, proposal)) is not None
        ]
        hosts: dict[int, Step] = {}
        for _, index, position in sorted(ranked, reverse=True):
            if position not in hosts and self._steps[index] not in hosts.values():
                hosts[position] = self._steps[index]
        return hosts

    def _fitness(self, step: Step, proposal: Proposal) -> tuple[bool, ...] | None:
        """Greater for a better match; None if the change can't take the proposal."""
        is_slot, is_same_action, edit = step in self.slots, step.patch.action == proposal.action, step.patch.edit
        is_free = is_slot and step.patch.keys - self.keys <= {"brief"}
        if not (is_free or (is_same_action and (is_slot or proposal.action == "replace"))):
            return None
        if step.patch.only_with and not is_slot:  # it would come and go with that file
            return None
        if isinstance(edit, PhraseEdit):
            find = proposal.values.get("find", "")
            is_same_spot = bool(find) and (find in edit.find.plain or edit.find.plain in find)
        else:
            is_same_spot = edit is not None and edit.to.plain == proposal.values.get("to")
        return is_same_spot, is_slot and is_same_action, "brief" in step.patch.keys, is_same_action, is_slot

    def _filled(self, text: YamlText, step: Step, proposal: Proposal) -> YamlText:
        address, values = address_of(text, step.item), proposal.values
        old_keys = self._own_keys(step) if step in self.slots else []
        if step.patch.action != proposal.action and "append" in (step.patch.action, proposal.action):
            old_keys.append("brief")  # that of an `append` is only an ending
        text = with_key_renamed(text, address, step.patch.action, proposal.action)
        if proposal.action != "edit":
            text = with_data(text, address, RuleKeys, values)
        elif isinstance(step.patch.edit, CellEdit) and "row" in values and self.slots == [step]:
            return with_keys(text, address, {"to": values["to"]})  # it keeps its own names for the cell
        else:
            text = with_keys(text, address, values)
        return without_keys(text, address, (key for key in old_keys if key not in values))

    def _emptied(self, text: YamlText, step: Step, keeps_comments: bool) -> YamlText:
        address, keys = address_of(text, step.item), self._own_keys(step)
        if step.patch.action == "append" and (step.patch.keys - self.keys).isdisjoint(_BLOCK_KEYS):
            keys.append("brief")  # the short form of the ending that goes
        if step.patch.keys.difference(keys):
            action = "replace" if step.patch.edit else step.patch.action  # of an edit, only the brief is left
            return without_keys(with_key_renamed(text, address, step.patch.action, action), address, keys)
        return without_item(text, address) if keeps_comments else text.without(address)

    def _own_keys(self, step: Step) -> list[str]:
        """Those with which it writes the part."""
        return EditKeys.names() if step.patch.edit else sorted(step.patch.keys & self.keys)


def _with_new(text: YamlText, some: Sequence[Proposal], name: str, position: int | None) -> YamlText:
    for offset, (action, values) in enumerate(some):
        item = {action: name, **(values if action == "edit" else spelt_keys(RuleKeys, values))}
        text = with_item(text, item, None if position is None else position + offset)
    return text
