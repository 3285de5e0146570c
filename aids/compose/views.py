"""What templates see. Users' words reach them only as handles, so no word is ever parsed as markup."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from aids.model.art import Icon, Image
from aids.model.composed import Tag, Words
from aids.model.game import Game, Rule, Table, shown_labels, walk_colored
from aids.model.text import Text

Held = Text | Table | Image | Icon | Rule | tuple[Tag, ...]


class RuleView(NamedTuple):
    """Anything that a rule lacks is "", which a template may test or print."""

    id: str
    path: str
    ref: str
    title: str
    text: str
    is_short: bool
    """Whether the text is a sentence or so."""
    tags: str
    labels: str
    table: str
    image: str
    icon: str
    color: str
    mark: str
    number: str
    among_icons: bool
    """Whether it or a sibling has an icon."""
    bullet: str
    rules: tuple[RuleView, ...]


class Handles:
    """Gives out handles, and keeps what they stand for."""

    def __init__(self, game: Game, brief: bool) -> None:
        self.held: list[Held] = []
        self.authors: set[str] = set()
        self._game, self._brief = game, brief
        self._colors = {rule.path: color for rule, color in walk_colored(game)}
        self._numbers = {
            child.path: str(number)
            for rule, _ in walk_colored(game)
            if rule.numbered
            for number, child in enumerate(rule.rules, 1)
        }

    def _reference(self, thing: Held | None) -> str:
        if not thing:
            return ""
        self.held.append(thing)
        return str(len(self.held) - 1)

    def element(self, thing: Held | None) -> str:
        if isinstance(thing, Text):
            self._credit((thing,))
        return Markup(f'<held n="{self._reference(thing)}"/>') if thing else ""

    def _credit(self, texts: Iterable[Text]) -> None:
        for text in texts:
            for paragraph in text.paragraphs:
                for span in paragraph.spans:
                    if span.icon:
                        self.authors.update(span.icon.authors)

    def rules(self, rules: tuple[Rule, ...], depth: int = 0) -> tuple[RuleView, ...]:
        # Siblings share one gutter; below a section's own children, bullets show the nesting.
        icons = any(rule.icon for rule in rules)
        return tuple(self._rule(r, depth, icons, icons or depth > 1 or not (r.title or len(rules) == 1)) for r in rules)

    def _rule(self, rule: Rule, depth: int, among_icons: bool, bullet: bool) -> RuleView:
        is_brief = self._brief and bool(rule.brief)
        text, table = (rule.brief, None) if is_brief else (rule.text or rule.brief, rule.table)
        if table:
            self._credit(table.texts)
        if rule.icon:
            self.authors.update(rule.icon.authors)
        labels = shown_labels(self._game, rule)
        return RuleView(
            id=rule.id,
            path=rule.path,
            ref=self._reference(rule),
            title=self.element(rule.title),
            text=self.element(text),
            is_short=len(text.paragraphs) == 1 and not text.paragraphs[0].marker and len(text.plain) < 130,
            tags=self._tags([(tag, None) for tag in rule.tags]),
            labels=self._tags(labels),
            table=self.element(table),
            image=self.element(rule.image),
            icon=self._reference(rule.icon),
            color=self._colors[rule.path],
            mark=labels[-1][1] if labels else "",
            number=self._numbers.get(rule.path, ""),
            among_icons=among_icons,
            bullet="yes" if bullet else "",
            rules=self.rules(rule.rules, depth + 1),
        )

    def _tags(self, tags: Iterable[tuple[Text, str | None]]) -> str:
        pills = []
        for text, color in tags:
            if text:
                self._credit((text,))
                pills.append(Tag(tuple(Words(*span) for span in text.spans), color))
        return self.element(tuple(pills))
