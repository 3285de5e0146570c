"""A section that fills columns side by side has one band across them, and needs no reminders there.

Columns are measured with their reminders, and a band is never taller than one, so what fitted still fits.
"""

from __future__ import annotations

from collections.abc import Sequence

from aids.records import NamedTuple
from aids.typeset.blocks.layout import GAP_UNDER_HEADING, Layout, Room
from aids.typeset.columns.galley import Galley, Portion
from aids.typeset.columns.stack import Passage


class Band(NamedTuple):
    """A section's heading or its reminder, across several columns."""

    layout: Layout
    room: Room
    height: float
    is_reminder: bool


class ColumnGroup(NamedTuple):
    """A column, with those to its right that go on under the same band."""

    columns: list[Portion]
    width: float
    band: Band | None = None
    """None for a lone column, and where the section's heading is further up the side."""

    @property
    def is_shared(self) -> bool:
        return len(self.columns) > 1

    def band_depth(self, galley: Galley) -> float:
        """With the gap under it."""
        return self.band.height + GAP_UNDER_HEADING.height_em * galley.size if self.band else 0

    def heights(self, galley: Galley) -> list[float]:
        """Of each column from the group's top, unstretched."""
        if not self.is_shared:
            return [galley.height(self.columns[0])]
        depth = self.band_depth(galley)
        heights = [depth + galley.height(column) - _reminder_depth(galley, column) for column in self.columns]
        if self.band and not self.band.is_reminder:
            first = self.columns[0]
            heights[0] = galley.height(first) - galley.slices[first.start].height + self.band.height
        return heights


def goes_on_under_band(galley: Galley, start: int, place: int, end: int) -> bool:
    """Whether the column from `place` to `end` shares the band of the one from `start` to `place`.

    A panel is a plain box, so it can't be shared by a column that also holds the next section.
    """
    left, right = galley.passage_at(start), galley.passage_at(place)
    if not _is_one_section(left, right):
        return False
    return right.panel is None or _is_one_section(right, galley.passage_at(end - 1))


def column_groups(galley: Galley, columns: Sequence[Portion]) -> list[ColumnGroup]:
    """Of those that hold anything, from the left."""
    neighbours: list[list[Portion]] = []
    for column in columns:
        if column.start == column.end:
            continue
        if neighbours and goes_on_under_band(galley, neighbours[-1][0].start, column.start, column.end):
            neighbours[-1].append(column)
        else:
            neighbours.append([column])
    return [_group(galley, portions) for portions in neighbours]


def _is_one_section(one: Passage, other: Passage) -> bool:
    return one.heading is other.heading and one.panel is other.panel


def _group(galley: Galley, portions: list[Portion]) -> ColumnGroup:
    first, columns = portions[0], galley.columns
    owner = galley.slices[first.start].owner
    width = len(portions) * (columns.width_for(owner.is_spanning) + columns.gap) - columns.gap
    heading = owner.passage.heading
    if len(portions) == 1 or not heading:
        return ColumnGroup(portions, width)
    starts_here = owner.stacked.layout is heading.layout
    if not starts_here and not first.after_break:
        return ColumnGroup(portions, width)
    layout = heading.layout if starts_here else heading.reminder
    padding = galley.padding_at(first.start)
    indent = owner.indent if starts_here else padding
    room = Room(galley.size, width - indent - padding, columns.height)
    (only_slice,) = layout.slices(room)
    return ColumnGroup(portions, width, Band(layout, room, only_slice.height, is_reminder=not starts_here))


def _reminder_depth(galley: Galley, column: Portion) -> float:
    reminder = galley.reminder(column.start) if column.after_break else None
    return reminder.height + reminder.space_below if reminder else 0
