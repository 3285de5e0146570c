"""A rule as parts that can be compared, to tell what a change touches and that it touches nothing else."""

from __future__ import annotations

from collections.abc import Collection

from aids.editing.house_rules.trial import Step, Trial
from aids.editing.markup import markup_of
from aids.editing.wording import tables_of
from aids.model.blocks import walk_blocks
from aids.model.blocks.table import Table
from aids.model.blocks.text import TextBlock, running_text
from aids.model.game import Rule
from aids.overlay.bodies import full_body
from aids.overlay.claims import PLAIN_SETTINGS
from aids.overlay.drafts import Draft

LEGENDS = "legends"
"""A table drops the meaning of a code when the last cell with that code changes."""
_OTHER_BLOCKS = "other blocks"
_OUTSIDE_BLOCKS = frozenset(("title", "tags", "color", "icon", "settings"))


def cell_part(table: int, row: int, column: int) -> str:
    return f"cell {table} {row} {column}"


def parts_of(rule: Rule) -> dict[str, object]:
    """A field of the form is a part of the same name. The marks of house rules don't count."""
    tables = tables_of(rule)
    others = list(walk_blocks(block for block in rule.body if not isinstance(block, TextBlock)))
    settings = [str(getattr(rule, field)) for field in PLAIN_SETTINGS.values() if field != "color"]
    parts: dict[str, object] = {
        "title": markup_of(rule.title),
        "text": markup_of(running_text(full_body(rule))),
        "brief": markup_of(running_text(rule.brief)),
        "tags": list(map(markup_of, rule.tags)),
        "color": rule.color,
        "icon": rule.icon.name if rule.icon else None,
        "settings": [*settings, markup_of(rule.cost), markup_of(running_text(rule.back)), rule.is_struck],
        LEGENDS: [markup_of(text) for table in tables for entry in (*table.legend, *table.notes) for text in entry],
        "pictures": sum(1 for block in others if not isinstance(block, Table) for _ in block.pictures()),
        _OTHER_BLOCKS: [
            (block.kind, list(map(markup_of, block.columns if isinstance(block, Table) else block.texts())))
            for block in others
        ],
    }
    for number, table in enumerate(tables):
        for row, cells in enumerate(table.rows):
            parts |= {cell_part(number, row, column): markup_of(cell) for column, cell in enumerate(cells)}
    return parts


def differing(old: Rule, new: Rule) -> set[str]:
    if old == new:
        return set()
    before, after = parts_of(old), parts_of(new)
    return {part for part in before.keys() | after.keys() if before.get(part) != after.get(part)}


def touched_by(step: Step) -> set[str]:
    """Without the brief if there is more, since a brief follows the rule."""
    parts = differing(step.before or step.after, step.after)
    return parts - {"brief"} or parts


def is_within_blocks(step: Step) -> bool:
    return _OUTSIDE_BLOCKS.isdisjoint(touched_by(step))


def differs_only_in(parts: Collection[str], draft: Draft, old: Trial, new: Trial) -> bool:
    """Whether `new` has all else as `old` has it: the other parts of this rule, and all other rules."""
    if len(new.failures) > len(old.failures) or new.drafts.by_path.keys() != old.drafts.by_path.keys():
        return False
    return all(
        differing(each.rule, new.at(path).rule).issubset(parts if each is draft else ())
        for path, each in old.drafts.by_path.items()
    )
