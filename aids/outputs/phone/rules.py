"""Rules, links to them and the list of house rules, as the phone page's templates take them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from aids.blocks.html import BlockView, BlockViews
from aids.edition.tables import tables_in
from aids.model.blocks import Block
from aids.model.game import Change, marks_in, walk
from aids.model.resolved import ResolvedGame, ResolvedLabel, ResolvedRule
from aids.model.text import NO_TEXT, Text
from aids.outputs.changes import ListedChange

_SECTION_LEVEL, _DEEPEST_LEVEL = 2, 6
"""Of HTML's headings."""
_LONGEST_TEXT_OF_THREE, _LONGEST_WORD_OF_THREE = 30, 10
"""In characters: what a cell holds well, with three of them across a phone."""

_LONGEST_OPENING = 40
"""In characters: as much of its text as stands for a rule that has no title."""


class Stretch(NamedTuple):
    """Blocks that the Brief switch hides, then those that stay whichever way it is set."""

    switched: list[BlockView]
    staying: list[BlockView]


class PhoneRule(NamedTuple):
    rule: ResolvedRule
    anchor: str
    level: int
    color: str
    """Like the colour of each label: the name of a CSS class."""
    labels: list[tuple[Text, str]]
    body: list[Stretch]
    brief: list[BlockView]
    """What the switch shows in place of the blocks that it hides."""
    back: list[BlockView]
    rules: list[PhoneRule]
    number_depth: int
    """How many of the rules that it is in have a number in their gutter."""

    @property
    def number_form(self) -> str:
        """A CSS class, never that of the number above it."""
        if self.number_depth == 0:
            return "fill"
        return "ring" if self.number_depth % 2 else "plain"

    @property
    def has_markers(self) -> bool:
        """Whether any child has an icon or a number. A style sheet that asks this slows a long list's every change."""
        return any(view.rule.icon or view.rule.number for view in self.rules)

    @property
    def cells_across(self) -> int:
        """If it is a grid: as many as a phone has room for."""
        cells = [view.rule for view in self.rules if view.rule.is_caption(in_brief=False)]
        texts = [text.plain for cell in cells for text in cell.texts()]
        longest_text = max(map(len, texts), default=0)
        longest_word = max((len(word) for text in texts for word in text.split()), default=0)
        if longest_text > _LONGEST_TEXT_OF_THREE or longest_word > _LONGEST_WORD_OF_THREE:
            return 2
        return 3


class PhoneRules:
    def __init__(self, game: ResolvedGame, blocks: BlockViews, shown_paths: set[str]) -> None:
        self._blocks, self._shown_paths = blocks, shown_paths
        self._labels_of_marks = _labels_of_marks(game)

    def sections(self, rules: Iterable[ResolvedRule]) -> list[PhoneRule]:
        return self._rules(rules, _SECTION_LEVEL, number_depth=0)

    def _rules(self, rules: Iterable[ResolvedRule], level: int, number_depth: int) -> list[PhoneRule]:
        """A rule that isn't shown stays, as a bare heading, if any below it is."""
        views = []
        for rule in rules:
            if rule.path in self._shown_paths:
                views.append(self._rule(rule, level, number_depth))
            elif any(descendant.path in self._shown_paths for descendant in walk(rule.rules)):
                bare = rule._replace(icon=None, tags=(), labels=(), body=(), brief=(), cost=NO_TEXT, back=(), copies=1)
                views.append(self._rule(bare._replace(keywords=()), level, number_depth))
        return views

    def _rule(self, rule: ResolvedRule, level: int, number_depth: int) -> PhoneRule:
        palette = self._blocks.palette
        inner_depth = number_depth + 1 if rule.number and not rule.icon else number_depth
        always_shown = [block for block in rule.body if block.stays_in_brief]
        return PhoneRule(
            rule=rule,
            anchor=anchor(rule.path),
            level=min(level, _DEEPEST_LEVEL),
            color=palette.name(rule.color),
            labels=[(label.text, palette.name(label.color)) for label in self._labels(rule)],
            body=self._stretches(rule.body),
            brief=[self._blocks.view(block) for block in rule.brief if block not in always_shown],
            back=[self._blocks.view(block) for block in rule.back],
            rules=self._rules(rule.rules, level + 1 if rule.title else level, inner_depth),
            number_depth=number_depth,
        )

    def _labels(self, rule: ResolvedRule) -> list[ResolvedLabel]:
        """They follow the marks on its words: those of a changed value, but not those in rows for other players."""
        if rule.is_all_new or rule.is_struck or not self._labels_of_marks:
            return list(rule.labels)
        marks = _count_marks(rule.texts())
        at_this_table = marks - _count_marks(_cells_for_other_players(rule))
        kept = [label for label in rule.labels if label.color in at_this_table or label.color not in marks]
        unlabelled = at_this_table.keys() - {label.color for label in kept}
        return kept + [label for color, label in self._labels_of_marks.items() if color in unlabelled]

    def _stretches(self, body: Iterable[Block]) -> list[Stretch]:
        stretches = [Stretch([], [])]
        for block in body:
            view = self._blocks.view(block)
            if block.stays_in_brief:
                stretches[-1].staying.append(view)
            elif stretches[-1].staying:
                stretches.append(Stretch([view], []))
            else:
                stretches[-1].switched.append(view)
        return stretches


def _labels_of_marks(game: ResolvedGame) -> dict[str, ResolvedLabel]:
    """By colour, which is all that a mark says. One that several labels share gets the usual words."""
    usual = Text.of(game.words["house"])
    labels: dict[str, ResolvedLabel] = {}
    for label in (change.label for change in game.changes if change.label and not change.label.icon):
        color, text = label.color or game.theme.colors["house"], label.text or usual
        is_shared = color in labels and labels[color].text.plain != text.plain
        labels[color] = ResolvedLabel(usual if is_shared else text, color)
    return labels


def _count_marks(texts: Iterable[Text]) -> Counter[str]:
    return Counter(mark for text in texts for span in text.spans for mark in marks_in(span.style.mark))


def _cells_for_other_players(rule: ResolvedRule) -> Iterator[Text]:
    for table in tables_in(dict.fromkeys(rule.body + rule.brief + rule.back)):
        if table.highlighted_row is not None:
            for number, (row, counts) in enumerate(zip(table.rows, table.row_counts(), strict=True)):
                if counts and number != table.highlighted_row:
                    yield from row


def anchor(path: str) -> str:
    """No two paths give the same, since an id neither starts nor ends with a hyphen, nor has two together."""
    return "rule-" + path.replace("/", "--")


def anchors_on_page(rules: Iterable[ResolvedRule], shown_paths: set[str]) -> dict[str, str]:
    """By path, for the rules that are shown and for those that stay as headings above them."""
    return {
        rule.path: anchor(rule.path)
        for rule in walk(rules)
        if any(within.path in shown_paths for within in walk((rule,)))
    }


def short_name(rule: ResolvedRule) -> str:
    """Its title, or else the first words in it or under it."""
    if title := _spoken(rule.title):
        return title
    texts = (text for within in walk((rule,)) for text in within.texts())
    words = next(filter(None, map(_spoken, texts)), rule.name.plain)
    if len(words) <= _LONGEST_OPENING:
        return words
    return words[:_LONGEST_OPENING].rsplit(" ", 1)[0] + "…"


def _spoken(text: Text) -> str:
    """Its first paragraph on one line, with icons by name."""
    spans = [span for paragraph in text.paragraphs[:1] for span in paragraph.spans if span.plain]
    words = "".join(f" {span.icon.spoken} " if span.icon else span.text for span in spans)
    return " ".join(words.split())


# House rules as the phone page names and lists them. The list is to be enough to play by.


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
    if not (game.changes or game.expansions):
        return ""
    labels = [label.text.plain for label in game.expansions]
    labels += [change.label.text.plain or game.words["house-rules"] for change in game.changes if change.label]
    return ", ".join(dict.fromkeys(labels)) or game.words["changes"]


def change_entries(
    game: ResolvedGame, by_kind: dict[str, list[ListedChange]], views: BlockViews
) -> dict[str, list[ChangeEntry]]:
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

    return {kind: [entry(one) for one in listed] for kind, listed in by_kind.items()}


def _whole(rule: ResolvedRule, views: BlockViews, listed_apart: Container[str | None]) -> WholeRule:
    return WholeRule(
        rule=rule,
        body=[views.view(block) for block in rule.body],
        back=[views.view(block) for block in rule.back],
        rules=[_whole(child, views, listed_apart) for child in rule.rules if child.path not in listed_apart],
    )
