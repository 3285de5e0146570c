"""The list of changes: for each rule that differs from the game's, what it was and what it is now."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from aids.model.game import Change, Rule
from aids.model.text import Inline, Text
from aids.overlay.bodies import full_body
from aids.overlay.drafts import Draft
from aids.overlay.wording import passages_of


def changes_to(drafts: Collection[Draft]) -> Iterator[Change]:
    """A rule that one file adds and a later one changes or removes is listed for both."""
    for draft in drafts:
        rule, original = draft.rule, draft.original
        if removed_by := draft.removed_by:
            if not (draft.added_by and draft.added_by.place.source is removed_by.place.source):
                path = rule.path if rule.is_struck else None
                name = original.title or rule.name
                was, within = _joined(_wording(original)), tuple(_removed_within(draft, listed=drafts))
                yield Change("removed", path, name, removed_by.label, removed_by.place, was, removed_within=within)
            continue
        if added_by := draft.added_by:
            count = [] if rule.copies == 1 else [_count(rule)]
            now = _joined([*count, *_wording(rule), *_titles_within(draft)])
            yield Change("added", rule.path, rule.name, added_by.label, added_by.place, now=now)
        moved_by = draft.moved_by
        if moved_by and not (added_by and added_by.place.source is moved_by.place.source):
            yield Change("moved", rule.path, rule.name, moved_by.label, moved_by.place, now=draft.moved_to)
        changed_by = draft.changed_by
        if changed_by and not (added_by and added_by.place.source is changed_by.place.source):
            was, now = differences(_passages(original), _passages(rule))
            if rule.brief and not (was or now):
                was, now = differences(passages_of(original.brief), passages_of(rule.brief))
            yield Change("changed", rule.path, rule.name, changed_by.label, changed_by.place, was, now)


def reads_the_same(old: Rule, new: Rule) -> bool:
    return not any(differences(_passages(old) + passages_of(old.brief), _passages(new) + passages_of(new.brief)))


def differences(old: list[Text], new: list[Text]) -> tuple[Text, Text]:
    """The passages that only the old wording has, and those that only the new one has."""
    return _joined(_not_among(old, new)), _joined(_not_among(new, old))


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
            yield child.original.title, _joined(_wording(child.original))
            yield from _removed_within(child, listed)


def _joined(passages: Iterable[Text]) -> Text:
    return Text(tuple(paragraph for passage in passages for paragraph in passage.paragraphs))
