"""A stack at one type size and column width, as one long column of slices.

A place in it is the index of the slice that follows, so `start` and `end` are as in a `range`.
"""

from bisect import bisect_right
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from aids.typeset.columns.slices import (
    TOLERANCE_PT,
    AskedBreaks,
    Columns,
    GalleySlice,
    SizedLayout,
    allow_asked_breaks,
    allow_last_resorts,
    asked_breaks,
    charge_for_scraps,
    galley_slices,
    part_panels,
    price_passages,
    sized,
)
from aids.typeset.columns.stack import Passage, spanning_layouts
from aids.typeset.layouts import GAP_UNDER_HEADING, NEVER, Layout, Room


class Segment:
    """Consecutive slices that all span the columns, or none of which do."""

    def __init__(self, start: int, end: int, is_spanning: bool) -> None:
        self.start, self.end, self.is_spanning = start, end, is_spanning


class Portion(NamedTuple):
    """Consecutive slices, for one column or for several side by side."""

    start: int
    end: int
    after_break: bool
    """Whether a column or side has just ended, so that it opens with what its first slice repeats."""

    def part(self, start: int, end: int) -> "Portion":
        """One of the columns that it is shared among."""
        return Portion(start, end, self.after_break or start > self.start)


class Repeat:
    """A slice that is painted again at the top of a column."""

    def __init__(
        self, layout: Layout, position: int, room: Room, indent: float, height: float, space_below: float = 0
    ) -> None:
        self.layout, self.position, self.room, self.indent = layout, position, room, indent
        self.height, self.space_below = height, space_below


class Galley:
    def __init__(self, passages: Sequence[Passage], size: float, columns: Columns, relaxed: bool = False) -> None:
        """`relaxed` allows, at a high cost, the breaks that good setting forbids. Raises TooWideError."""
        self.size, self.columns = size, columns
        text_width_em = (columns.width - 2 * columns.panel_padding) / size
        spanning = spanning_layouts(passages, text_width_em, size) if columns.across > 1 else set()
        owners: list[SizedLayout] = []
        by_passage: list[list[GalleySlice]] = []
        for passage in passages:
            slices: list[GalleySlice] = []
            for stacked in passage.members:
                owner = sized(stacked, passage, size, columns, is_spanning=stacked.layout in spanning)
                owners.append(owner)
                slices += galley_slices(owner)
            by_passage.append(slices)
        self.slices = [one for slices in by_passage for one in slices]
        self.end = len(self.slices)
        self.segments = _segments(owners)
        if columns.panel_padding:
            part_panels(self.slices, columns)

        self._reminders: dict[tuple[Layout, bool], Repeat] = {}
        self._add_up()
        price_passages(by_passage, size, columns)
        if relaxed:
            allow_last_resorts(self.slices)
        charge_for_scraps(self.slices, self.bottoms, size)
        self.asked_breaks = AskedBreaks(columns=[], sides=[])
        if any(passage.break_before for passage in passages):
            self.asked_breaks = asked_breaks(by_passage, columns)
            allow_asked_breaks(self.slices, self.asked_breaks)

    def _add_up(self) -> None:
        # Running totals, so that a column is measured by a subtraction and filled by bisecting. Adding up a
        # column's stretch each time instead takes a cold build of ten sheets 10 % more instructions.
        self.bottoms = list(accumulate([one.space_above + one.height for one in self.slices]))
        if self.columns.panel_padding:
            # Wherever a column ends, its last panel has padding below.
            self.bottoms = [bottom + self.padding_at(place) for place, bottom in enumerate(self.bottoms)]
        self._stretch_totals = list(accumulate([one.space_stretch + one.stretch for one in self.slices], initial=0.0))
        # Without this cache, that build takes 7 % more.
        self._tops_with_repeats: dict[int, float] = {}

    def grown(self, starts: Sequence[int], growth: float) -> "Galley | None":
        """The same, with the layouts that start at these places grown. None if none of them takes the offer."""
        slices = None
        for start in starts:
            owner = self.slices[start].owner
            room = owner.room._replace(growth=growth)
            larger = replace(owner, room=room, slices=owner.stacked.layout.slices(room))
            if len(larger.slices) != len(owner.slices) or larger.slices == owner.slices:
                continue
            slices = slices or list(self.slices)
            for place, one in enumerate(galley_slices(larger), start):
                slices[place] = replace(slices[place], owner=larger, height=one.height, stretch=one.stretch)
                if place > start:
                    slices[place].space_above = one.space_above
        if slices is None:
            return None
        galley = copy(self)
        galley.slices = slices
        galley._add_up()
        return galley

    def stretched(self, ratio: float) -> "Galley":
        """The same, but that columns are measured as they will be once stretched. It is only for choosing breaks."""
        galley = copy(self)
        totals = self._stretch_totals[1:]
        galley.bottoms = [bottom + ratio * total for bottom, total in zip(self.bottoms, totals, strict=True)]
        galley._tops_with_repeats = {}
        return galley

    def latest_column_end(self, start: int) -> int:
        """The next place where a rule asks for a new column, or else the end."""
        return _first_after(start, self.asked_breaks.columns, self.end)

    def latest_side_end(self, start: int) -> int:
        """The next place where a rule asks for a new side, or else the end."""
        return _first_after(start, self.asked_breaks.sides, self.end)

    def side_break_cost(self, place: int) -> float:
        return self.slices[place].side_break_cost if place < self.end else 0

    def padding_at(self, place: int) -> float:
        """That of the panel which this slice lies on, if any."""
        return self.columns.padding_of(self.slices[place].owner.passage)

    def segment_at(self, place: int) -> Segment:
        return self.segments[bisect_right(self.segments, place, key=lambda segment: segment.end)]

    def passage_at(self, place: int) -> Passage:
        return self.slices[place].owner.passage

    def reminder(self, place: int) -> Repeat | None:
        """The name of its section, for a column that starts here; None if the section itself does."""
        owner = self.slices[place].owner
        heading = owner.passage.heading
        if not heading or heading.layout is owner.stacked.layout:
            return None
        key = heading.reminder, owner.is_spanning
        if key not in self._reminders:
            padding = self.padding_at(place)
            room = Room(self.size, self.columns.width_for(owner.is_spanning) - 2 * padding, self.columns.height)
            (only_slice,) = heading.reminder.slices(room)
            space_below = GAP_UNDER_HEADING.height_em * self.size
            self._reminders[key] = Repeat(heading.reminder, 0, room, padding, only_slice.height, space_below)
        return self._reminders[key]

    def repeats(self, place: int, with_reminder: bool = True) -> list[Repeat]:
        """What a column that starts here says again first: its section's name, then what its layout asks for."""
        first = self.slices[place]
        owner = first.owner
        reminder = self.reminder(place) if with_reminder else None
        repeats = [reminder] if reminder else []
        for position in first.source.repeats:
            height = self.slices[place - first.position + position].height
            if position == 0:
                height -= owner.top_padding
            repeats.append(Repeat(owner.stacked.layout, position, owner.room, owner.indent, height))
        return repeats

    def top(self, start: int, after_break: bool) -> float:
        """Where a column that starts here has its top, on the scale of `bottoms`."""
        if after_break and start in self._tops_with_repeats:
            return self._tops_with_repeats[start]
        top = self.bottoms[start] - self.slices[start].height
        if self.columns.panel_padding:
            top -= 2 * self.padding_at(start)  # its own, and that which `bottoms` holds
        if after_break:
            top -= sum([repeat.height + repeat.space_below for repeat in self.repeats(start)])
            self._tops_with_repeats[start] = top
        return top

    def height(self, portion: Portion) -> float:
        """As one column, unstretched."""
        if portion.end <= portion.start:
            return 0
        return self.bottoms[portion.end - 1] - self.top(portion.start, portion.after_break)

    def stretch(self, start: int, end: int) -> float:
        """How much taller a column of these slices may be made."""
        if end <= start:
            return 0
        return self._stretch_totals[end] - self._stretch_totals[start] - self.slices[start].space_stretch

    def fill(self, portion: Portion, across: int, height: float) -> list[Portion]:
        """That many columns, each with all that it can take. The last may end where no break is allowed."""
        columns: list[Portion] = []
        start = portion.start
        for number in range(1, across + 1):
            after_break = portion.after_break or start > portion.start
            end = start
            if start < portion.end:
                lowest = self.top(start, after_break) + height + TOLERANCE_PT
                end = bisect_right(self.bottoms, lowest, start, portion.end)
                if self.asked_breaks.columns:
                    end = min(end, self.latest_column_end(start))
            if number < across:
                while start < end < portion.end and self.slices[end].column_break_cost == NEVER:
                    end -= 1
            columns.append(Portion(start, end, after_break))
            start = end
        return columns


def _first_after(start: int, places: Sequence[int], otherwise: int) -> int:
    index = bisect_right(places, start)
    return places[index] if index < len(places) else otherwise


def _segments(owners: Sequence[SizedLayout]) -> list[Segment]:
    segments = []
    start = 0
    for is_spanning, neighbours in groupby(owners, lambda owner: owner.is_spanning):
        end = start + sum([len(owner.slices) for owner in neighbours])
        segments.append(Segment(start, end, is_spanning))
        start = end
    return segments


# A section that fills columns side by side has one band across them, and needs no reminders there.
#
# Columns are measured with their reminders, and a band is never taller than one, so what fitted still fits.


class Band:
    """A section's heading or its reminder, across several columns."""

    def __init__(self, layout: Layout, room: Room, height: float, is_reminder: bool) -> None:
        self.layout, self.room, self.height, self.is_reminder = layout, room, height, is_reminder


class ColumnGroup:
    """A column, with those to its right that go on under the same band."""

    def __init__(self, columns: list[Portion], width: float, band: Band | None = None) -> None:
        self.columns, self.width = columns, width
        self.band = band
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

    Not if it also holds the next section, which the band would then stand over.
    """
    section = galley.passage_at(start)
    return _is_one_section(section, galley.passage_at(place)) and _is_one_section(section, galley.passage_at(end - 1))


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
