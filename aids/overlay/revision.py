"""Apply changes to a game's rules, one at a time, and keep a record of what each did."""

from __future__ import annotations

from aids.diagnostics import Fault, InputError, Place
from aids.load.changes import CellEdit, HouseRules, Patch
from aids.load.ids import slug
from aids.load.keys import DEEPEST_RULE
from aids.model.game import Game, Label, Rule, Target
from aids.model.text import NO_TEXT, Reference, Text
from aids.overlay import aid_lists, bodies, rewording
from aids.overlay.claims import Claim, wipe_warnings, wording_in
from aids.overlay.drafts import Draft, Drafts, Stamp
from aids.overlay.marking import marked_blocks, marked_text

_EXISTENCE = "existence"
"""The part of a rule that is claimed by the change that adds it, or strikes it out."""


class Revision:
    def __init__(self, game: Game) -> None:
        self.drafts = Drafts(game.rules)
        self.aids = list(game.aids)
        self.faults: list[Fault] = []
        self.touched: dict[Draft, None] = {}
        """Every rule that was added, changed or removed, in the order in which that first happened."""
        for draft in self.drafts.by_path.values():
            if draft.rule.labels:  # "house: true", in the game's own file
                draft.changed_by = Stamp(draft.rule.place, draft.rule.labels[0])
                draft.original = draft.rule._replace(body=(), brief=())
                self.touched[draft] = None
        self._referents = {
            reference: self.drafts.by_path[target.path] for reference, target in game.targets.items() if target.path
        }
        """The rule that each reference means; it may have been removed since."""
        self._told_pairs: set[tuple[Place, Place]] = set()
        self._removed_by_id: dict[str, Draft] = {}
        self._removed_by_path: dict[str, Draft] = {}

    def apply(self, patch: Patch, layer: HouseRules) -> None:
        try:
            target = None if patch.action == "add" and slug(patch.target) == "top" else self._target(patch)
            if target is None or patch.action in ("add", "before", "after"):
                self._add(target, patch, layer)
            elif patch.action == "remove":
                self._remove(target, patch, layer)
            else:
                self._reword(target, patch, layer)
        except InputError as error:
            self.faults += error.faults

    def finish_file(self, layer: HouseRules) -> None:
        """A file's references are looked up once all its changes are made: it may refer to rules that it adds."""
        for reference in layer.references:
            if referent := self._referent(reference):
                self._referents[reference] = referent
            else:
                message, hint = self.drafts.index.explain_miss(reference.rule_id)
                self.faults.append(Fault(message, reference.place, hint))
        for draft in self.drafts.by_path.values():
            if draft.added_by and draft.added_by.place.source is layer.place.source and not draft.removed_by:
                draft.original = draft.rule

    def targets(self) -> dict[Reference, Target]:
        targets = {}
        for reference, draft in self._referents.items():
            if draft.removed_by:  # new `rules` may have brought it back, under its old path
                draft = self.drafts.by_path.get(draft.rule.path, draft)
            if draft.removed_by:
                targets[reference] = Target(None, draft.original.name, draft.removed_by.place)
            else:
                targets[reference] = Target(draft.rule.path, draft.rule.name)
        return targets

    def _referent(self, reference: Reference) -> Draft | None:
        found = self.drafts.index.matches(reference.rule_id)
        if not found:
            return self._removed_by_id.get(_last_id(reference.rule_id))
        return self.drafts.by_path[found[0].path] if len(found) == 1 else None

    def _title_of(self, reference: Reference) -> Text:
        referent = self._referents.get(reference) or self._referent(reference)
        return referent.rule.name if referent else NO_TEXT

    def _target(self, patch: Patch) -> Draft:
        found = self.drafts.index.matches(patch.target)
        if len(found) == 1:
            target = self.drafts.by_path[found[0].path]
            if target.rule.is_struck and patch.action not in ("remove", "before", "after"):
                message = f'the rule "{patch.target}" is struck out, so there is nothing to change'
                raise InputError(Fault(message, patch.target_at, f"It was removed at {target.rule.changed_at}."))
            return target
        message, hint = self.drafts.index.explain_miss(patch.target)
        removed = self._removed_by_id.get(_last_id(patch.target))
        if removed and removed.removed_by and not found:
            hint = f"It was removed at {removed.removed_by.place}."
        elif patch.action == "add":
            hint += '\n"add" names the rule that gets the new one, or top; its own name goes under "title".'
        raise InputError(Fault(message, patch.target_at, hint))

    def _add(self, target: Draft | None, patch: Patch, layer: HouseRules) -> None:
        parent, position = target, None
        if target and patch.action != "add":
            parent = target.parent
            position = self.drafts.children_of(parent).index(target)
            if patch.action == "after":
                position += 1
        _check_depth(parent, (patch.rule,), patch)
        rule = _labelled(patch.rule, patch, layer.label)._replace(is_all_new=True)
        draft = self._insert(rule, parent, position, patch, layer)
        self.touched[draft] = None
        if target is None:
            self.aids = aid_lists.with_new_section(self.aids, draft.rule.path)
        elif patch.action != "add":
            old, new = target.rule.path, draft.rule.path
            self.aids = aid_lists.with_neighbour(self.aids, old, (new, old) if patch.action == "before" else (old, new))

    def _insert(self, rule: Rule, parent: Draft | None, position: int | None, patch: Patch, layer: HouseRules) -> Draft:
        draft = self.drafts.insert(rule, parent, position)
        for new in draft.with_descendants():
            new.rule = new.rule._replace(changed_at=patch.place)
            new.added_by = Stamp(patch.place, layer.label)
            for part in (_EXISTENCE, *_filled_parts(new.rule)):
                new.claims.add(part, Claim(patch.place, wording_in(new.rule, part)))
        return draft

    def _remove(self, target: Draft, patch: Patch, layer: HouseRules) -> None:
        stamp = Stamp(patch.place, layer.label)
        self.touched[target] = None
        if not patch.is_struck:
            self._forget(self._take_out([target], patch, layer))
            return
        self._forget(self._take_out(target.children, patch, layer))
        self._warn(target.claims.wipe_all(), target, patch, layer)
        target.claims.add(_EXISTENCE, Claim(patch.place))
        target.removed_by = stamp
        self.drafts.update(target, _labelled(rewording.struck(target.rule), patch, layer.label or Label(NO_TEXT)))

    def _take_out(self, drafts: list[Draft], patch: Patch, layer: HouseRules) -> list[Draft]:
        """Returns them with all their descendants."""
        gone = [each for draft in drafts for each in draft.with_descendants()]
        for draft in list(drafts):
            self.drafts.remove(draft)
        for draft in gone:
            self._warn(draft.claims.wipe_all(), draft, patch, layer)
            draft.removed_by = Stamp(patch.place, layer.label)
            self._removed_by_id[draft.rule.id] = self._removed_by_path[draft.rule.path] = draft
        return gone

    def _forget(self, gone: list[Draft]) -> None:
        paths = {draft.rule.path: () for draft in gone if draft.rule.path not in self.drafts.by_path}
        self.aids = aid_lists.with_paths_swapped(self.aids, paths)

    def _reword(self, target: Draft, patch: Patch, layer: HouseRules) -> None:
        _check_depth(target, patch.rule.rules, patch)
        label = layer.label or next(iter(patch.rule.labels), None)
        mark = label.mark if label else None
        reworded = self._reworded(target, patch, mark)
        self.faults += reworded.warnings
        wiped = target.claims.wipe(reworded.overwritten, lambda part: wording_in(patch.rule, part))
        self._warn(wiped, target, patch, layer)
        for part in reworded.parts:
            target.claims.add(part, Claim(patch.place, wording_in(patch.rule, part)))
        target.changed_by = Stamp(patch.place, label)
        self.touched[target] = None
        moves = self.drafts.update(target, _labelled(reworded.rule, patch, layer.label))
        self.aids = aid_lists.with_paths_swapped(self.aids, {old: (new,) for old, new in moves.items()})
        if "rules" in patch.keys:
            self._give_children(target, patch, layer, mark)

    def _reworded(self, target: Draft, patch: Patch, mark: str | None) -> rewording.Reworded:
        if isinstance(patch.edit, CellEdit):
            return rewording.with_cell_edited(target.rule, patch, patch.edit, mark)
        if patch.edit:
            return rewording.with_phrase_edited(target.rule, patch, patch.edit, mark, self._title_of)
        if patch.action == "append":
            return rewording.appended(target.rule, patch, mark)
        return rewording.replaced(target.rule, patch, mark, has_children=bool(target.children))

    def _give_children(self, parent: Draft, patch: Patch, layer: HouseRules, mark: str | None) -> None:
        """They have no label of their own, so their words are marked: all, or those that a namesake didn't have."""
        old_children = list(parent.children) if patch.action == "replace" else []
        gone = self._take_out(old_children, patch, layer)
        namesakes = {draft.rule.path: draft for draft in gone}
        for rule in patch.rule.rules:
            for draft in self._insert(rule, parent, None, patch, layer).with_descendants():
                namesake = namesakes.pop(draft.rule.path, None)
                if namesake:
                    draft.original, draft.added_by, draft.changed_by = (
                        namesake.original,
                        namesake.added_by,
                        draft.added_by,
                    )
                    self.touched.pop(namesake, None)
                elif patch.action == "replace":
                    self._warn_if_removed_before(draft, patch, layer)
                self.touched[draft] = None
                self.drafts.update(draft, _marked_against(namesake.rule if namesake else None, draft.rule, mark))
        self.touched |= dict.fromkeys(namesakes.values())
        self._forget(gone)

    def _warn_if_removed_before(self, draft: Draft, patch: Patch, layer: HouseRules) -> None:
        earlier = self._removed_by_path.get(draft.rule.path)
        if earlier and earlier.removed_by:
            self._warn([Claim(earlier.removed_by.place)], earlier, patch, layer)

    def _warn(self, wiped: list[Claim], draft: Draft, patch: Patch, layer: HouseRules) -> None:
        """Once for each pair of changes, however many rules they share."""
        untold = [claim for claim in wiped if (claim.place, patch.place) not in self._told_pairs]
        self._told_pairs.update((claim.place, patch.place) for claim in untold)
        self.faults += wipe_warnings(untold, f'the rule "{draft.rule.name.plain}"', patch.place, layer.extended)


def _last_id(typed: str) -> str:
    return slug(typed.rpartition("/")[2])


def _check_depth(parent: Draft | None, new_rules: tuple[Rule, ...], patch: Patch) -> None:
    depth = parent.rule.path.count("/") + 1 if parent else 0
    while new_rules:
        depth += 1
        new_rules = tuple(child for rule in new_rules for child in rule.rules)
    if depth > DEEPEST_RULE:
        raise InputError(Fault(f"rules are nested too deeply: the limit is {DEEPEST_RULE} levels", patch.place))


def _labelled(rule: Rule, patch: Patch, label: Label | None) -> Rule:
    labels = {each.text.plain: each for each in (*rule.labels, *patch.rule.labels, label) if each}
    return rule._replace(labels=tuple(labels.values()), changed_at=patch.place)


def _filled_parts(rule: Rule) -> list[str]:
    """Of a new rule: the parts that hold words."""
    kinds = [block.kind for block in bodies.full_body(rule)]
    return [*kinds, *(key for key in ("title", "tags") if getattr(rule, key))]


def _marked_against(old: Rule | None, new: Rule, mark: str | None) -> Rule:
    old_body = bodies.full_body(old) if old else ()
    old_brief = old.brief if old else ()
    return new._replace(
        title=marked_text(old.title if old else NO_TEXT, new.title, mark),
        body=marked_blocks(old_body, new.body, mark),
        brief=marked_blocks(old_brief or old_body, new.brief, mark),
    )
