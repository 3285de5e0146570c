"""Settle, once, what print and the phone page both need: numbers, inherited colours, labels and short forms."""

from __future__ import annotations

from aids.model.blocks import Block
from aids.model.blocks.text import TextBlock
from aids.model.game import Game, Label, Rule
from aids.model.resolved import ResolvedGame, ResolvedLabel, ResolvedRule
from aids.model.text import Text


def resolve(game: Game) -> ResolvedGame:
    sections = zip(game.rules, _section_colors(game), strict=True)
    return ResolvedGame(
        title=game.title,
        place=game.place,
        theme=game.theme,
        rules=tuple(_rule(game, section, color, None) for section, color in sections),
        aids=game.aids,
        words=game.words,
        publisher=game.publisher,
        notice=game.notice,
        version=_version(game),
        language=game.language,
        changes=game.changes,
    )


def _section_colors(game: Game) -> list[str]:
    """Sections that name no colour take the palette's in turn."""
    palette, taken = game.theme.palette, 0
    colors = []
    for section in game.rules:
        colors.append(section.color or palette[taken % len(palette)])
        if not section.color:
            taken += 1
    return colors


def _rule(game: Game, rule: Rule, inherited_color: str, number: int | None) -> ResolvedRule:
    color = rule.color or inherited_color
    children = tuple(
        _rule(game, child, color, position if rule.numbered else None) for position, child in enumerate(rule.rules, 1)
    )
    return ResolvedRule(
        id=rule.id,
        path=rule.path,
        place=rule.place,
        changed_at=rule.changed_at,
        title=rule.title,
        name=rule.name,
        icon=rule.icon,
        color=color,
        tags=rule.tags,
        labels=tuple(_label(game, label) for label in rule.labels),
        number=number,
        numbered=rule.numbered,
        body=_body(rule),
        brief=_brief(rule),
        rules=children,
    )


def _body(rule: Rule) -> tuple[Block, ...]:
    """A rule with no text of its own says what its brief does."""
    if any(isinstance(block, TextBlock) for block in rule.body):
        return rule.body
    return rule.brief + rule.body


def _brief(rule: Rule) -> tuple[Block, ...]:
    staying = tuple(block for block in rule.body if block.stays_in_brief)
    if not rule.brief or staying == rule.body:
        return ()
    return rule.brief + staying


def _label(game: Game, label: Label) -> ResolvedLabel:
    return ResolvedLabel(label.text or Text.of(game.words["house"]), label.color or game.theme.colors["house"])


def _version(game: Game) -> Text:
    """A bare number gets a word before it; "2nd edition" or "v2" is left alone."""
    if not game.version.plain.replace(".", "").isdigit():
        return game.version
    return Text.line((game.words["version"] + " ", *game.version.inlines), game.version.place)
