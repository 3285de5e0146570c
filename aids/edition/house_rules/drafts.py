"""A game's rules as a tree that can be changed in place, so that no change costs time for the rules it leaves alone.

Each rule keeps its history, from which references are followed and the list of changes is made.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from aids.blocks.table.value import Table
from aids.diagnostics import Fault, InputError, Place, Source
from aids.edition.house_rules.bodies import full_body
from aids.edition.house_rules.cells import TableIndex
from aids.edition.house_rules.claims import Claims
from aids.edition.house_rules.words import passages_of
from aids.format.changes import Destination, Patch
from aids.format.ids import Index, slug
from aids.model.blocks import Block
from aids.model.game import Change, Label, Rule, Target, walk
from aids.model.text import NO_TEXT, Inline, Reference, Text


class Draft:
    """A rule while house rules are applied."""

    def __init__(self, rule: Rule, parent: Draft | None) -> None:
        self.rule = rule._replace(rules=())
        self.parent = parent
        self.children: list[Draft] = []
        self.struck_children: list[Draft] = []
        """Those that it had until it was struck through."""
        self.original = self.rule
        """As it stood in the game, or at the end of the file that added it."""
        self.claims = Claims()
        self.rewordings: list[Rewording] = []
        self.added_by: Origin | None = None
        self.added_as: object = None
        """The `wording` of the change that added it."""
        self.changed_by: Origin | None = None
        self.removed_by: Origin | None = None
        self.moved_by: Origin | None = None
        self.expanded: dict[Origin, tuple[Rule, Rule]] = {}
        """For each expansion that reworded it: the rule before and after."""
        self.moved_to = NO_TEXT
        """In words, for the list of changes."""
        self.table_indexes: dict[Table, TableIndex] = {}
        """Kept from one edit of a cell to the next."""

    def frozen(self) -> Rule:
        return self.rule._replace(rules=tuple(child.frozen() for child in self.children))

    def carry_on(self, namesake: Draft) -> None:
        """Takes over the history of a rule that new `rules` have written again."""
        self.original, self.claims = namesake.original, namesake.claims
        self.added_by, self.changed_by = namesake.added_by, namesake.changed_by
        self.expanded = namesake.expanded

    def record_change(self, origin: Origin, before: Rule) -> None:
        """Each expansion's changes are listed apart, and house rules are told from the game with its expansions."""
        if not origin.is_expansion:
            self.changed_by = origin
            return
        first = next((earlier for earlier in self.expanded if earlier.labels == origin.labels), origin)
        self.expanded[first] = self.expanded.get(first, (before,))[0], self.rule
        if not self.changed_by:
            self.original = self.rule

    def with_descendants(self) -> Iterator[Draft]:
        yield self
        for child in self.children:
            yield from child.with_descendants()


class Rewording(NamedTuple):
    """What an `edit`, a `replace` or an `append` did to a rule."""

    patch: Patch
    before: Rule
    after: Rule


class Origin(NamedTuple):
    """Which change did something."""

    place: Place
    labels: tuple[Label, ...]
    """Of every file that makes that same change."""
    twins: tuple[Place, ...] = ()
    """Where the other files make it."""

    @property
    def is_expansion(self) -> bool:
        return bool(self.labels) and all(label.icon for label in self.labels)

    def listed(self, change: Change) -> list[Change]:
        """Once under each label."""
        return [change._replace(label=label) for label in {one.text.plain: one for one in self.labels}.values()] or [
            change
        ]


class Drafts:
    def __init__(self, sections: tuple[Rule, ...]) -> None:
        self.index = Index(())
        self.by_path: dict[str, Draft] = {}
        self.sections: list[Draft] = []
        self.removed_by_id: dict[str, Draft] = {}
        self.removed_by_path: dict[str, Draft] = {}
        self._last_suffixes: dict[str, int] = {}
        """For each path that was taken when a rule wanted it: all suffixes up to this one are taken too."""
        for section in sections:
            self.insert(section, None)

    def frozen(self) -> tuple[Rule, ...]:
        return tuple(section.frozen() for section in self.sections)

    def children_of(self, parent: Draft | None) -> list[Draft]:
        return parent.children if parent else self.sections

    def insert(self, rule: Rule, parent: Draft | None, position: int | None = None) -> Draft:
        """With its children; last among its siblings unless `position` is given."""
        draft = Draft(rule, parent)
        siblings = self.children_of(parent)
        siblings.insert(len(siblings) if position is None else position, draft)
        self._register(draft)
        for child in rule.rules:
            self.insert(child, draft)
        return draft

    def remove(self, draft: Draft, origin: Origin) -> list[Draft]:
        """Returns it with all its descendants."""
        self.children_of(draft.parent).remove(draft)
        removed = list(draft.with_descendants())
        for gone in removed:
            self._unregister(gone)
            gone.removed_by = origin
            self.removed_by_id[gone.rule.id] = self.removed_by_path[gone.rule.path] = gone
        return removed

    def remove_children(self, parent: Draft, origin: Origin) -> list[Draft]:
        return [gone for child in list(parent.children) for gone in self.remove(child, origin)]

    def update(self, draft: Draft, rule: Rule) -> dict[str, str]:
        """Returns each new path by the old one: a new id moves the rule's descendants too."""
        if rule.id == draft.rule.id:
            draft.rule = rule
            self.index.add(rule)
            return {}
        moved = list(draft.with_descendants())
        old_paths = [each.rule.path for each in moved]
        for each in moved:
            self._unregister(each)
        draft.rule = rule
        for each in moved:
            self._register(each)
        return {old: each.rule.path for old, each in zip(old_paths, moved, strict=True)}

    def move(self, draft: Draft, parent: Draft | None, follower: Draft | None) -> dict[str, str]:
        """Puts it before `follower`, or else last. Returns each new path by the old one."""
        self.children_of(draft.parent).remove(draft)
        siblings = self.children_of(parent)
        siblings.insert(siblings.index(follower) if follower else len(siblings), draft)
        if parent is draft.parent:
            return {}
        draft.parent = parent
        moved = {each.rule.path: each for each in draft.with_descendants()}
        for each in moved.values():
            self._unregister(each)
        for old_path, each in moved.items():
            each.rule = each.rule._replace(former_paths=(*each.rule.former_paths, old_path))
            self._register(each)
        return {old_path: each.rule.path for old_path, each in moved.items()}

    def follower(self, moved: Draft, relation: str, anchor: Draft | None) -> Draft | None:
        """The rule that `moved` will stand before, once it is before, after or in `anchor`."""
        if anchor is None or relation == "into":
            return None
        if relation == "before":
            return anchor
        siblings = self.children_of(anchor.parent)
        return next((later for later in siblings[siblings.index(anchor) + 1 :] if later is not moved), None)

    def _register(self, draft: Draft) -> None:
        """Gives it a path of its own: a second "Move" is `move-2`."""
        wanted = f"{draft.parent.rule.path}/{draft.rule.id}" if draft.parent else draft.rule.id
        path = wanted
        while path in self.by_path:
            self._last_suffixes[wanted] = self._last_suffixes.get(wanted, 1) + 1
            path = f"{wanted}-{self._last_suffixes[wanted]}"
        draft.rule = draft.rule._replace(path=path)
        self.by_path[path] = draft
        self.index.add(draft.rule)

    def _unregister(self, draft: Draft) -> None:
        del self.by_path[draft.rule.path]
        self.index.discard(draft.rule)
        self._last_suffixes.pop(draft.rule.path.rpartition("-")[0], None)


# Find the rule that a change or a reference means, while rules come, go and are renamed.


class Lookup:
    def __init__(self, drafts: Drafts, targets: Mapping[Reference, Target]) -> None:
        self._drafts = drafts
        self._referents = {
            reference: drafts.by_path[target.path] for reference, target in targets.items() if target.path
        }
        """The rule that each reference means; it may have been removed since."""
        self.known_files: Collection[Source] = ()
        """The file that is being applied, and those that it builds on."""

    def target_of(self, patch: Patch) -> Draft | None:
        """None for `add: top`. Raises InputError unless the change names one rule that it can apply to."""
        if patch.action == "add" and slug(patch.target) == "top":
            return None
        found = self._matches(patch.target)
        if len(found) != 1:
            raise InputError(self._miss(patch, is_ambiguous=bool(found)))
        target = self._drafts.by_path[found[0].path]
        if target.rule.is_struck and patch.action not in ("remove", "move", "before", "after"):
            message = f'the rule "{patch.target}" is struck out, so there is nothing to change'
            raise InputError(Fault(message, patch.target_at, f"It was removed at {target.rule.changed_at}."))
        return target

    def anchor_of(self, patch: Patch, destination: Destination) -> Draft | None:
        """None for `into: top`. A move names its place just as a new rule does."""
        if destination.relation == "into" and slug(destination.anchor) == "top":
            return None
        return self.target_of(
            patch._replace(action=destination.relation, target=destination.anchor, target_at=destination.anchor_at)
        )

    def link(self, references: Iterable[Reference]) -> list[Fault]:
        """Ties each to the rule that it means now, and returns a fault for each that means none."""
        faults = []
        for reference in references:
            if referent := self._referent(reference):
                self._referents[reference] = referent
            else:
                message, hint = self._drafts.index.explain_miss(reference.rule_id)
                faults.append(Fault(message, reference.place, hint))
        return faults

    def targets(self) -> dict[Reference, Target]:
        targets = {}
        for reference, referent in self._referents.items():
            draft = self._in_place_of(referent)
            if draft.removed_by:
                targets[reference] = Target(None, draft.original.name, draft.removed_by.place)
            else:
                targets[reference] = Target(draft.rule.path, draft.rule.name)
        return targets

    def title_of(self, reference: Reference) -> Text:
        referent = self._referents.get(reference) or self._referent(reference)
        return referent.rule.name if referent else NO_TEXT

    def body_of(self, reference: Reference) -> tuple[Block, ...]:
        """Empty if its rule is removed."""
        referent = self._referents.get(reference)
        draft = self._in_place_of(referent) if referent else None
        return draft.rule.body if draft and not draft.removed_by else ()

    def _in_place_of(self, draft: Draft) -> Draft:
        """New `rules` may have brought back one that was removed, under its old path."""
        return self._drafts.by_path.get(draft.rule.path, draft) if draft.removed_by else draft

    def _referent(self, reference: Reference) -> Draft | None:
        found = self._matches(reference.rule_id)
        if not found:
            return self._removed(reference.rule_id)
        return self._drafts.by_path[found[0].path] if len(found) == 1 else None

    def _matches(self, typed: str) -> Sequence[Rule]:
        """A rule that an unrelated file adds makes no name ambiguous."""
        found = self._drafts.index.matches(typed)
        return [rule for rule in found if not self._is_unrelated(rule)] or found

    def index_for_aids(self, rules: tuple[Rule, ...]) -> Index:
        """Without those rules of unrelated files that would make a name ambiguous."""
        index = Index(rules)
        for rule in walk(rules):
            if self._is_unrelated(rule) and not all(map(self._is_unrelated, index.matches(rule.id))):
                index.discard(rule)
        return index

    def _is_unrelated(self, rule: Rule) -> bool:
        """Whether it was added by files that the one being applied knows nothing of."""
        origin = self._drafts.by_path[rule.path].added_by
        return bool(origin and all(place.source not in self.known_files for place in (origin.place, *origin.twins)))

    def _removed(self, typed: str) -> Draft | None:
        return self._drafts.removed_by_id.get(slug(typed.rpartition("/")[2]))

    def _miss(self, patch: Patch, is_ambiguous: bool) -> Fault:
        message, hint = self._drafts.index.explain_miss(patch.target)
        removed = self._removed(patch.target)
        if removed and removed.removed_by and not is_ambiguous:
            hint = f"It was removed at {removed.removed_by.place}."
        elif patch.action == "add":
            hint += '\n"add" names the rule that gets the new one, or top; its own name goes under "title".'
        return Fault(message, patch.target_at, hint)


# The list of changes: for each rule that differs from the game's, what it was and what it is now.


def changes_to(drafts: Collection[Draft]) -> Iterator[Change]:
    """A rule that one file adds and a later one changes or removes is listed for both."""
    for draft in drafts:
        rule, original = draft.rule, draft.original
        if removed_by := draft.removed_by:
            if not (draft.added_by and draft.added_by.place.source is removed_by.place.source):
                path = rule.path if rule.is_struck else None
                name = original.title or rule.name
                was, within = _as_one_text(_wording(original)), tuple(_removed_within(draft, listed=drafts))
                yield from removed_by.listed(
                    Change("removed", path, name, None, removed_by.place, was, removed_within=within)
                )
            continue
        if added_by := draft.added_by:
            count = [] if rule.copies == 1 else [_count(rule)]
            now = _as_one_text([*count, *_wording(rule), *_titles_within(draft)])
            yield from added_by.listed(Change("added", rule.path, rule.name, None, added_by.place, now=now))
        moved_by = draft.moved_by
        if moved_by and not (added_by and added_by.place.source is moved_by.place.source):
            yield from moved_by.listed(Change("moved", rule.path, rule.name, None, moved_by.place, now=draft.moved_to))
        rewordings = draft.expanded | ({draft.changed_by: (original, rule)} if draft.changed_by else {})
        for changed_by, (old, new) in rewordings.items():
            if not (added_by and added_by.place.source is changed_by.place.source):
                was, now = _differences(_passages(old), _passages(new))
                if new.brief and not (was or now):
                    was, now = _differences(passages_of(old.brief), passages_of(new.brief))
                yield from changed_by.listed(Change("changed", rule.path, rule.name, None, changed_by.place, was, now))


def reads_the_same(old: Rule, new: Rule) -> bool:
    return not any(_differences(_passages(old) + passages_of(old.brief), _passages(new) + passages_of(new.brief)))


def _differences(old: list[Text], new: list[Text]) -> tuple[Text, Text]:
    """The passages that only the old wording has, and those that only the new one has."""
    return _as_one_text(_not_among(old, new)), _as_one_text(_not_among(new, old))


def _not_among(passages: list[Text], others: list[Text]) -> Iterator[Text]:
    unmatched = Counter(other.plain for other in others)
    for passage in passages:
        unmatched[passage.plain] -= 1
        if unmatched[passage.plain] < 0:
            yield passage


def _passages(rule: Rule) -> list[Text]:
    """All that a change can alter and words can show."""
    icon: list[Inline] = [rule.icon] if rule.icon else []
    players = Text.of(str(rule.players or ""))
    return [rule.title, Text.line(icon), *rule.tags, players, _count(rule), *_wording(rule)]


def _wording(rule: Rule) -> list[Text]:
    """A cost is quoted as its card shows it, beside the title: alone, it would be a bare figure."""
    cost = [Text.line((*rule.title.inlines, " (", *rule.cost.inlines, ")"))] if rule.cost else []
    return [*cost, *passages_of(full_body(rule)), *passages_of(rule.back)]


def _count(rule: Rule) -> Text:
    return Text.of(f"× {rule.copies}")


def _titles_within(draft: Draft) -> Iterator[Text]:
    """Of the children that came with it."""
    titles: list[Inline] = []
    for child in draft.children:
        if child.added_by == draft.added_by and child.rule.title:
            titles += ["; ", *child.rule.title.inlines]
    yield Text.line(titles[1:])


def _removed_within(draft: Draft, listed: Collection[Draft]) -> Iterator[tuple[Text, Text]]:
    """But for those that the list has in their own right."""
    for child in (*draft.struck_children, *draft.children):
        if child not in listed:
            yield child.original.title, _as_one_text(_wording(child.original))
            yield from _removed_within(child, listed)


def _as_one_text(passages: Iterable[Text]) -> Text:
    return Text(tuple(paragraph for passage in passages for paragraph in passage.paragraphs))
