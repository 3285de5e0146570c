"""Which items go across all the columns."""

from __future__ import annotations

from itertools import groupby

from aids.typeset.blocks.headings import Heading
from aids.typeset.blocks.items import Paragraph
from aids.typeset.blocks.legends import Legend
from aids.typeset.blocks.tables import TableItem
from aids.typeset.columns.stack import Group, Stacked

_BRIEF = 130.0
"""In ems: this much text beside a wide table goes across the page with it."""


def wide_items(groups: list[Group], measure: float) -> set[int]:
    """The ids of the items that span the columns: wide tables, and the few words that lead into and out of them."""
    wide: set[int] = set()
    if not any(type(stacked.item) is TableItem for group in groups for stacked in group.members):
        return wide
    for _, section in groupby(groups, lambda group: id(group.heading)):
        members = [(stacked, group) for group in section for stacked in group.members]
        for at, (stacked, group) in enumerate(members):
            if not _needs_span(stacked, measure):
                continue
            end = at + 1 + bool(isinstance(stacked.item, TableItem) and stacked.item.table.legend)
            starts = (0, next(first for first, (_, other) in enumerate(members) if other is group), at)
            start = next(start for start in starts if _is_brief([one for one, _ in members[start:at]], wide))
            end = len(members) if _is_brief([one for one, _ in members[end:]], wide) else end
            wide.update(id(one.item) for one, _ in members[start:end])
    # What lies between wide parts and couldn't fill its columns goes wide too, rather than leave a hole beside it.
    everything = [stacked for group in groups for stacked in group.members] if wide else []
    runs = [list(run) for is_wide, run in groupby(everything, lambda one: id(one.item) in wide) if not is_wide]
    return wide.union(id(stacked.item) for run in runs if _is_lopsided(run) for stacked in run)


def _is_lopsided(run: list[Stacked]) -> bool:
    """Whether it is a few lines, with one short table at most."""
    tables = [stacked.item for stacked in run if isinstance(stacked.item, TableItem)]
    others = [stacked for stacked in run if not isinstance(stacked.item, TableItem | Legend)]
    return len(tables) <= 1 and all(len(one.table.rows) < 14 for one in tables) and _is_brief(others, set())


def _needs_span(stacked: Stacked, measure: float) -> bool:
    table = stacked.item
    if not isinstance(table, TableItem):
        return False
    is_cramped = table.natural_width > 2.4 * measure and len(table.table.rows[0]) > 2
    return is_cramped or table.least_width > measure - (stacked.indent if stacked.marker or stacked.box else 0)


def _is_brief(members: list[Stacked], wide: set[int]) -> bool:
    length = 0.0
    for stacked in members:
        if id(stacked.item) not in wide and not isinstance(stacked.item, Heading):
            length += max(stacked.item.setting.width, 25) if isinstance(stacked.item, Paragraph) else _BRIEF
            if length >= _BRIEF:
                return False
    return True
