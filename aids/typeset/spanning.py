"""Which items go across all the columns."""

from __future__ import annotations

from itertools import groupby

from aids.typeset.headings import Heading
from aids.typeset.items import Paragraph
from aids.typeset.stack import Group, Stacked
from aids.typeset.tables import TableItem

_BRIEF = 130.0
"""In ems: this much text beside a wide table goes across the page with it."""


def wide_items(groups: list[Group], measure: float) -> set[int]:
    """The ids of the items that span the columns: wide tables, and the few words that lead into and out of them."""
    wide: set[int] = set()
    for _, section in groupby(groups, lambda group: id(group.heading)):
        members = [(stacked, group) for group in section for stacked in group.members]
        for at, (stacked, group) in enumerate(members):
            if not _needs_span(stacked, measure):
                continue
            end = at + 1 + bool(isinstance(stacked.item, TableItem) and stacked.item.table.legend)
            starts = (0, next(first for first, (_, other) in enumerate(members) if other is group), at)
            start = next(start for start in starts if _is_brief(members[start:at], wide))
            end = len(members) if _is_brief(members[end:], wide) else end
            wide.update(id(one.item) for one, _ in members[start:end])
    return wide


def _needs_span(stacked: Stacked, measure: float) -> bool:
    table = stacked.item
    if not isinstance(table, TableItem):
        return False
    is_cramped = table.natural_width > 2.4 * measure and len(table.table.rows[0]) > 2
    return is_cramped or table.least_width > measure - (stacked.indent if stacked.marker or stacked.box else 0)


def _is_brief(members: list[tuple[Stacked, Group]], wide: set[int]) -> bool:
    length = 0.0
    for stacked, _ in members:
        if id(stacked.item) not in wide and not isinstance(stacked.item, Heading):
            length += max(stacked.item.setting.width, 25) if isinstance(stacked.item, Paragraph) else _BRIEF
            if length >= _BRIEF:
                return False
    return True
