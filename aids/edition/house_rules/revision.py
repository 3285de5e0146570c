"""Apply changes to a game's rules, one at a time, and keep a record of what each did."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from aids.diagnostics import Fault, InputError, Place, warning
from aids.edition.aid_lists import Move, with_neighbour, with_new_section, with_paths_changed
from aids.edition.house_rules import bodies, edits
from aids.edition.house_rules.briefs import changed_values, only_adds_under, takes_values, without_brief
from aids.edition.house_rules.claims import Claim, parts_of, wipe_warnings, wording_in
from aids.edition.house_rules.drafts import Draft, Drafts, Lookup, Origin, Rewording, reads_the_same
from aids.edition.house_rules.replacements import Reworded, append_to_rule, as_new_child, replace_in_rule, struck_rule
from aids.format.changes import CellEdit, Destination, HouseRules, Patch
from aids.format.rules import DEEPEST_RULE
from aids.model.game import Game, Label, Rule, mark_of, walk
from aids.model.text import NO_TEXT, Text

ADDING = ("add", "before", "after")
"""The actions that make a new rule."""

_EXISTENCE = "existence"
"""The part of a rule that is claimed by the change that adds it, or strikes it out."""
_THERE, _STRUCK = ("there",), ("struck",)
"""What those two write in it."""


class Revision:
    def __init__(self, game: Game, layers: Sequence[HouseRules] = ()) -> None:
        self.drafts = Drafts(game.rules)
        self.aids = list(game.aids)
        self._game = game
        self.faults: list[Fault] = []
        self.touched: dict[Draft, None] = {}
        """Every rule that was added, changed, moved or removed, in the order in which that first happened."""
        for draft in self.drafts.by_path.values():
            if draft.rule.labels:  # "house: true", in the game's own file
                draft.changed_by = Origin(draft.rule.place, draft.rule.labels[:1])
                draft.original = draft.rule._replace(body=(), brief=())
                self.touched[draft] = None
        self.lookup = Lookup(self.drafts, game.targets)
        self._told_pairs: set[tuple[Place, Place]] = set()
        """Of each warning so far: the change that was wiped out, and the one that did it."""
        self._layers = layers
        self._done_by: dict[tuple[Place, str], Place] = {}
        """By a change's place and target: the one that did its work, which is itself or a twin in another file."""
        self._wiped: set[Place] = set()
        self._origin = Origin(game.place, ())
        """Of the change that is being applied."""

    def apply(self, patch: Patch, layer: HouseRules) -> None:
        done_by = self._done_by.setdefault((patch.place, patch.target), patch.place)
        if done_by != patch.place and done_by not in self._wiped:
            return
        self.lookup.known_files = {layer.place.source, *layer.extended, *patch.only_with}
        try:
            target = self.lookup.target_of(patch)
            twins = self._share_with_twins(patch, target, layer)
            labels = {file.label.text.plain: file.label for file in (layer, *twins.values()) if file.label}
            self._origin = Origin(patch.place, tuple(labels.values()), tuple(twins))
            if target is None or patch.action in ADDING:
                self._add(target, patch)
            elif patch.destination:
                self._move(target, patch, patch.destination)
            elif patch.is_struck:
                self._strike(target, patch, layer)
            elif patch.action == "remove":
                self._remove(target, patch, layer)
            else:
                self._reword(target, patch, layer)
        except InputError as error:
            self.faults += error.faults

    def _share_with_twins(self, patch: Patch, target: Draft | None, layer: HouseRules) -> dict[Place, HouseRules]:
        """Returns where other files have yet to make the same change, which they then need not.

        It is made for all at once, since its words are marked as they are written. A new rule is credited later.
        """
        twins = {}
        for other in self._layers if patch.action not in (*ADDING, "move") else ():
            are_rivals = layer.is_expansion and other.is_expansion and layer.place.source not in other.extended
            if other is layer or not (patch.action == "append" or are_rivals):
                continue
            if twin := next((twin for twin in other.patches if self._is_twin(twin, patch, target)), None):
                self._done_by[twin.place, twin.target] = patch.place
                twins[twin.place] = other
        return twins

    def _is_twin(self, other: Patch, patch: Patch, target: Draft | None) -> bool:
        if (other.action, other.wording) != (patch.action, patch.wording) or (
            other.place,
            other.target,
        ) in self._done_by:
            return False
        try:
            return self.lookup.target_of(other) is target
        except InputError:  # it is reported in its turn
            return False

    def finish_file(self, layer: HouseRules) -> None:
        """A file's references are looked up once all its changes are made: it may refer to rules that it adds."""
        self.lookup.known_files = {layer.place.source, *layer.extended}
        self.faults += self.lookup.link(layer.references)
        for draft in self.drafts.by_path.values():
            if draft.added_by and draft.added_by.place.source is layer.place.source and not draft.removed_by:
                draft.original = draft.rule

    def drop_outdated_briefs(self, layer: HouseRules, before: Game, after: Game) -> list[str]:
        """Those that may miss a changed value or rule under them, unless the file wrote them. Returns a note each."""
        changed = changed_values(before, after)
        earlier = {rule.place: rule for rule in walk(before.rules) if rule.brief}
        notes = []
        for rule in walk(after.rules):
            is_older = any(block.place.source is not layer.place.source for block in rule.brief)
            if not (is_older and bodies.in_full_only(rule.body)):
                continue
            if changed and not takes_values(rule, changed, after.values):
                cause = "a value that changed"
            elif not only_adds_under(earlier.get(rule.place, rule), rule):
                cause = "the changed rules under it"
            else:
                continue
            draft = self.drafts.by_path[rule.path]
            self.drafts.update(draft, without_brief(draft.rule))
            notes.append(
                f'{layer.place.source.name}: cards show all of the rule "{rule.name.plain}", since its brief '
                f'may not agree with {cause}. To keep them short, give it a new "brief".'
            )
        return notes

    def _add(self, target: Draft | None, patch: Patch) -> None:
        parent, position = target, None
        if target and patch.action != "add":
            parent = target.parent
            position = self.drafts.children_of(parent).index(target)
            if patch.action == "after":
                position += 1
        if twin := self._added_by_another_file(parent, patch):
            self._credit(twin, patch)
            return
        _check_depth(parent, (patch.rule,), patch)
        draft = self._insert(patch.rule, parent, position, patch)
        draft.added_as = patch.wording
        self._credit(draft, patch)
        self.touched[draft] = None
        if target is None:
            self.aids = with_new_section(self.aids, draft.rule.path)
        elif patch.action != "add":
            self.aids = with_neighbour(self.aids, draft.rule.path, patch.action, target.rule.path)

    def _added_by_another_file(self, parent: Draft | None, patch: Patch) -> Draft | None:
        """A new rule is the same wherever it stands among its siblings."""
        for draft in self.drafts.children_of(parent):
            is_by_another = draft.added_by and draft.added_by.place.source is not patch.place.source
            if is_by_another and draft.added_as == patch.wording and not draft.removed_by:
                return draft
        return None

    def _credit(self, draft: Draft, patch: Patch) -> None:
        """For adding the rule, with those under it. Only a house rule's is boxed."""
        first, origin = draft.added_by, self._origin
        assert first
        if first.place != origin.place:
            origin = Origin(first.place, (*first.labels, *origin.labels), (*first.twins, origin.place))
        marks = {label.mark for label in self._origin.labels if label.icon}
        for new in draft.with_descendants():
            if new.added_by == first:
                new.added_by = origin
                new.rule = new.rule._replace(brought_by=new.rule.brought_by | marks)
                new.claims.add(_EXISTENCE, Claim(patch.place, _THERE))
        is_all_new = draft.rule.is_all_new or not self._origin.is_expansion
        draft.rule = _with_labels(draft.rule, patch, self._origin.labels)._replace(is_all_new=is_all_new)

    def _insert(self, rule: Rule, parent: Draft | None, position: int | None, patch: Patch) -> Draft:
        self._check_id_is_free(rule, parent, patch)
        draft = self.drafts.insert(rule, parent, position)
        for new in draft.with_descendants():
            new.rule = new.rule._replace(changed_at=patch.place)
            new.added_by = self._origin
            new.claims.add(_EXISTENCE, Claim(patch.place, _THERE))
            _claim_words(new, patch)
        return draft

    def _check_id_is_free(self, rule: Rule, parent: Draft | None, patch: Patch) -> None:
        namesake = self.drafts.by_path.get(f"{parent.rule.path}/{rule.id}" if parent else rule.id)
        earlier = namesake.added_by if namesake and rule.title and not namesake.removed_by else None
        if earlier and earlier.place.source not in self.lookup.known_files:
            message = f'the rule "{rule.id}" is also added at {earlier.place}, with other words'
            hint = 'Word the two alike, and it prints once. If they are two rules, give one another title or "id".'
            self.faults.append(Fault(message, patch.place, hint))

    def _move(self, target: Draft, patch: Patch, destination: Destination) -> None:
        anchor = self.lookup.anchor_of(patch, destination)
        _check_outside(target, anchor, destination)
        parent = anchor.parent if anchor and destination.relation != "into" else anchor
        _check_depth(parent, (target.frozen(),), patch)
        # Among numbered steps the order is itself a rule. Elsewhere a move changes nothing that needs a label.
        is_step = any(holder and holder.rule.numbered for holder in (target.parent, parent))
        old_path, old_sections = target.rule.path, self.drafts.frozen()
        new_paths = self.drafts.move(target, parent, self.drafts.follower(target, destination.relation, anchor))
        neighbour = anchor.rule.path if anchor and anchor is not parent else None
        move = Move(old_path, new_paths, destination.relation, neighbour, old_sections, self.drafts.frozen())
        self.aids, is_lost = move.follow(self.aids)
        if is_lost:
            message = f'no aid shows the rule "{target.rule.name.plain}" in its new place'
            hint = 'Name it in the "show" of an aid, under "aids".'
            self.faults.append(warning(message, destination.anchor_at, hint))
        self.drafts.update(target, _with_labels(target.rule, patch, self._origin.labels if is_step else ()))
        target.moved_by = self._origin
        target.moved_to = _destination_in_words(destination.relation, anchor, self._game)
        self.touched[target] = None

    def _remove(self, target: Draft, patch: Patch, layer: HouseRules) -> None:
        self.touched[target] = None
        self._forget(self.drafts.remove(target, self._origin), patch, layer)

    def _strike(self, target: Draft, patch: Patch, layer: HouseRules) -> None:
        self.touched[target] = None
        target.removed_by = self._origin
        target.struck_children += target.children
        self._forget(self.drafts.remove_children(target, target.removed_by), patch, layer)
        self._warn(target.claims.wipe_all(), target, patch, layer)
        target.claims.add(_EXISTENCE, Claim(patch.place, _STRUCK))
        self.drafts.update(
            target, _with_labels(struck_rule(target.rule), patch, self._origin.labels or [Label(NO_TEXT)])
        )

    def _forget(self, gone: Collection[Draft], patch: Patch, layer: HouseRules) -> None:
        """Warns of the changes that are lost with these rules, and takes them off the aids."""
        for draft in gone:
            self._warn(draft.claims.wipe_all(), draft, patch, layer)
        self.aids = with_paths_changed(self.aids, {draft.rule.path: None for draft in gone})

    def _reword(self, target: Draft, patch: Patch, layer: HouseRules) -> None:
        _check_depth(target, patch.rule.rules, patch)
        origin = self._origin if self._origin.labels else Origin(patch.place, patch.rule.labels[:1])
        before, mark = target.rule, mark_of(origin.labels)
        reworded = self._reworded(target, patch, mark)
        self.faults += reworded.warnings
        wiped = target.claims.wipe(reworded.overwritten, lambda part: reworded.written.get(part, ()))
        self._warn(wiped, target, patch, layer)
        for part, wording in reworded.written.items():
            target.claims.add(part, Claim(patch.place, wording))
        target.rewordings.append(Rewording(patch, target.rule, reworded.rule))
        if patch.keys == {"keywords"}:  # the rule is played and printed as before
            self.drafts.update(target, reworded.rule)
            return
        self.touched[target] = None
        renamed = self.drafts.update(target, _with_labels(reworded.rule, patch, self._origin.labels))
        target.record_change(origin, before)
        self.aids = with_paths_changed(self.aids, renamed)
        if "rules" in patch.keys:
            self._give_children(target, patch, layer, mark)

    def _reworded(self, target: Draft, patch: Patch, mark: str | None) -> Reworded:
        if isinstance(patch.edit, CellEdit):
            return edits.with_cell_edited(target, patch, patch.edit, mark)
        if patch.edit:
            return edits.with_phrase_edited(target, patch, patch.edit, mark, self.lookup.title_of)
        if patch.action == "append":
            return append_to_rule(target.rule, patch, mark)
        # A box would take in the rule's children too.
        may_box = not (target.children or self._origin.is_expansion)
        return replace_in_rule(target.rule, patch, mark, may_box)

    def _give_children(self, parent: Draft, patch: Patch, layer: HouseRules, mark: str | None) -> None:
        """They have no label of their own, so their words are marked: all, or those that a namesake didn't have."""
        gone: dict[str, Draft] = {}
        if patch.action == "replace":
            removed = self.drafts.remove_children(parent, self._origin)
            gone = {draft.rule.path: draft for draft in removed}
        for rule in patch.rule.rules:
            for draft in self._insert(rule, parent, None, patch).with_descendants():
                namesake = gone.pop(draft.rule.path, None)
                if namesake:
                    self._write_again(namesake, draft, patch, layer)
                elif patch.action == "replace":
                    self._warn_if_removed_before(draft, patch, layer)
                self.touched[draft] = None
                self.drafts.update(draft, as_new_child(draft.rule, namesake.rule if namesake else None, mark))
        self.touched |= dict.fromkeys(gone.values())
        self._forget(gone.values(), patch, layer)

    def _write_again(self, namesake: Draft, draft: Draft, patch: Patch, layer: HouseRules) -> None:
        """To its reader, a new child with the path of an old one is the same rule, changed or not."""
        self.touched.pop(namesake, None)
        draft.carry_on(namesake)
        wiped = draft.claims.wipe_all(lambda part: _THERE if part == _EXISTENCE else wording_in(draft.rule, part))
        self._warn(wiped, draft, patch, layer)
        if not reads_the_same(namesake.rule, draft.rule):
            draft.record_change(self._origin, namesake.rule)
            _claim_words(draft, patch)

    def _warn_if_removed_before(self, draft: Draft, patch: Patch, layer: HouseRules) -> None:
        earlier = self.drafts.removed_by_path.get(draft.rule.path)
        if earlier and earlier.removed_by:
            self._warn([Claim(earlier.removed_by.place)], earlier, patch, layer)

    def _warn(self, wiped: list[Claim], draft: Draft, patch: Patch, layer: HouseRules) -> None:
        """Once for each pair of changes, however many rules they share.

        A file may remove a rule that it has changed: that is how the changes are put by until the rule comes back.
        """
        self._wiped.update(claim.place for claim in wiped)
        if patch.action == "remove":
            wiped = [claim for claim in wiped if claim.place.source is not patch.place.source]
        untold = [claim for claim in wiped if (claim.place, patch.place) not in self._told_pairs]
        self._told_pairs.update((claim.place, patch.place) for claim in untold)
        self.faults += wipe_warnings(untold, f'the rule "{draft.rule.name.plain}"', patch.place, layer.extended)


def _check_depth(parent: Draft | None, new_rules: tuple[Rule, ...], patch: Patch) -> None:
    depth = parent.rule.path.count("/") + 1 if parent else 0
    while new_rules:
        depth += 1
        new_rules = tuple(child for rule in new_rules for child in rule.rules)
    if depth > DEEPEST_RULE:
        raise InputError(Fault(f"rules are nested too deeply: the limit is {DEEPEST_RULE} levels", patch.place))


def _with_labels(rule: Rule, patch: Patch, more: Iterable[Label]) -> Rule:
    labels = {each.text.plain: each for each in (*rule.labels, *patch.rule.labels, *more)}
    return rule._replace(labels=tuple(labels.values()), changed_at=patch.place)


def _claim_words(draft: Draft, patch: Patch) -> None:
    """For the change that wrote the whole rule."""
    rule = draft.rule
    parts = parts_of(bodies.full_body(rule)) | {key for key in ("title", "tags", "cost", "back") if getattr(rule, key)}
    if rule.copies != 1:
        parts.add("count")
    for part in parts:
        draft.claims.add(part, Claim(patch.place, wording_in(rule, part)))


def _check_outside(target: Draft, anchor: Draft | None, destination: Destination) -> None:
    name = target.rule.name.plain
    if anchor is target:
        message = f'the rule "{name}" can\'t be moved {destination.relation} itself'
        raise InputError(Fault(message, destination.anchor_at))
    if anchor and anchor in target.with_descendants():
        message = f'the rule "{name}" can\'t be moved into itself: "{anchor.rule.name.plain}" is a part of it'
        raise InputError(Fault(message, destination.anchor_at, "Move that part out first."))


def _destination_in_words(relation: str, anchor: Draft | None, game: Game) -> Text:
    """Such as "After Travel", in the game's language."""
    start, _, end = game.words[f"moved-{relation}"].partition("{}")
    name = anchor.rule.name if anchor else game.title
    return Text.line(filter(None, (start, *name.inlines, end)))
