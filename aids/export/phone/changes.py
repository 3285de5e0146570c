"""House rules as the phone page names and lists them. The list is to be enough to play by."""

from __future__ import annotations

from collections.abc import Container

from aids.export.phone.blocks import BlockView, BlockViews
from aids.model.game import Change, walk
from aids.model.listing import ListedChange, changes_by_kind
from aids.model.resolved import ResolvedGame, ResolvedRule
from aids.model.text import Text
from aids.records import NamedTuple


class WholeRule(NamedTuple):
    """With views of its own, since a flow's steps may not have the anchors that they have in the rule's section."""

    rule: ResolvedRule
    body: list[BlockView]
    back: list[BlockView]
    rules: list[WholeRule]


class ChangeEntry(NamedTuple):
    change: Change
    qualifier: Text
    whole: WholeRule | None
    """A rule that is all new, to show in place of the sentences that the change quotes."""


def edition_name(game: ResolvedGame) -> str:
    """Such as "Deep Sea, House rules": what the game has been changed by. Empty if it is the plain game."""
    if not game.changes:
        return ""
    labels = [change.label.text.plain or game.words["house-rules"] for change in game.changes if change.label]
    return ", ".join(dict.fromkeys(labels)) or game.words["changes"]


def change_entries(game: ResolvedGame, views: BlockViews) -> dict[str, list[ChangeEntry]]:
    """By kind, for the kinds that occur."""
    rules = {rule.path: rule for rule in walk(game.rules)}
    added = {change.path for change in game.changes if change.kind == "added"}

    def entry(listed: ListedChange) -> ChangeEntry:
        change, whole = listed.change, None
        rule = rules.get(change.path or "")
        if rule and change.kind == "added":
            whole = _whole(rule, views, listed_apart=added)
        elif rule and change.kind == "changed" and rule.is_all_new and change.path not in added:
            # A rule that was written anew keeps its children, which are then no news.
            whole = _whole(rule._replace(rules=()) if rule.changed_at else rule, views, listed_apart=added)
        return ChangeEntry(change, listed.qualifier, whole)

    return {kind: [entry(one) for one in listed] for kind, listed in changes_by_kind(game).items()}


def _whole(rule: ResolvedRule, views: BlockViews, listed_apart: Container[str | None]) -> WholeRule:
    return WholeRule(
        rule=rule,
        body=[views.view(block) for block in rule.body],
        back=[views.view(block) for block in rule.back],
        rules=[_whole(child, views, listed_apart) for child in rule.rules if child.path not in listed_apart],
    )
