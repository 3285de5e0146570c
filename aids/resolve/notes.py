"""`layout: notes`: a table's notes that are rules, so that house rules can change or remove each by its id."""

from __future__ import annotations

from dataclasses import replace

from aids.model.blocks.table import Table
from aids.model.blocks.table.parts import LegendEntry
from aids.model.blocks.text import TextBlock, running_text
from aids.model.game import Game, Rule
from aids.model.text import NO_TEXT


def with_children_as_notes(rule: Rule, game: Game) -> Rule:
    """They go under its last table. A child that a note can't stand for stays a rule, so nothing is lost."""
    tables = [block for block in rule.body if isinstance(block, Table)]
    if not tables or rule.brief or rule.numbered:
        return rule
    named = _named_paths(game)
    as_notes = [child for child in rule.rules if _is_bare_paragraph(child) and child.path not in named]
    notes = tuple(LegendEntry(NO_TEXT, running_text(child.body)) for child in as_notes)
    table = tables[-1]
    return rule._replace(
        body=tuple(replace(table, notes=table.notes + notes) if block is table else block for block in rule.body),
        rules=tuple(child for child in rule.rules if child not in as_notes),
    )


def _is_bare_paragraph(rule: Rule) -> bool:
    if not all(isinstance(block, TextBlock) for block in rule.body):
        return False
    paragraphs = running_text(rule.body).paragraphs
    if len(paragraphs) != 1 or paragraphs[0].marker:
        return False
    return rule == Rule(rule.id, rule.path, rule.place, body=rule.body, changed_at=rule.changed_at)


def _named_paths(game: Game) -> set[str | None]:
    """Of the rules that an aid or a reference names."""
    paths = {target.path for target in game.targets.values()}
    for aid in game.aids:
        paths.update(aid.show or (), aid.front or (), aid.back or (), aid.hide, [aid.each])
    return paths
