"""How tall a side's column sets are under their bands, and how far they can all be stretched."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import isclose

from aids.records import NamedTuple
from aids.typeset.columns.bands import ColumnGroup, column_groups
from aids.typeset.columns.galley import Galley, Portion
from aids.typeset.columns.makeup import ColumnSet
from aids.typeset.columns.sides import Division

# How far a side is stretched at most, times what its slices offer.
_MOST_STRETCH_RATIO = 1.5
_MOST_STRETCH_RATIO_IN_DECK = 2.0
_STRETCH_SEARCH_STEPS = 10


class _MeasuredColumn(NamedTuple):
    height: float
    stretch: float

    def stretched(self, ratio: float) -> float:
        return self.height + ratio * self.stretch


class MeasuredSet(NamedTuple):
    groups: list[ColumnGroup]
    columns: dict[Portion, _MeasuredColumn]
    space_above: float
    space_stretch: float
    joins_panel_above: bool

    def height(self, stretch_ratio: float) -> float:
        return max(column.stretched(stretch_ratio) for column in self.columns.values())

    def height_of(self, group: ColumnGroup, stretch_ratio: float) -> float:
        return max(self.columns[portion].stretched(stretch_ratio) for portion in group.columns)


def most_stretch(galley: Galley, column_sets: Sequence[ColumnSet], in_deck: bool) -> float:
    """The ratio at which the side is full, or as loose as looks right."""
    measured_sets = measure_sets(galley, column_sets)
    enough, too_much = 0.0, _MOST_STRETCH_RATIO_IN_DECK if in_deck else _MOST_STRETCH_RATIO
    if height_of_side(measured_sets, too_much) <= galley.columns.height:
        return too_much
    for _ in range(_STRETCH_SEARCH_STEPS):
        ratio = (enough + too_much) / 2
        if height_of_side(measured_sets, ratio) <= galley.columns.height:
            enough = ratio
        else:
            too_much = ratio
    return enough


def common_stretch(divisions: Iterable[Division]) -> float:
    """That of the fullest side, so that gaps of one kind are the same on all of them."""
    ratios = (most_stretch(one.galley, column_sets, in_deck=False) for one in divisions for column_sets in one.sides)
    return min(ratios, default=0)


def measure_sets(galley: Galley, column_sets: Sequence[ColumnSet]) -> list[MeasuredSet]:
    measured_sets: list[MeasuredSet] = []
    for column_set in column_sets:
        groups = column_groups(galley, column_set.columns)
        columns = {
            portion: _MeasuredColumn(height, galley.stretch(portion.start, portion.end))
            for group in groups
            for portion, height in zip(group.columns, group.heights(galley), strict=True)
        }
        start = column_set.columns[0].start
        space_above, space_stretch = column_set.space_above, column_set.space_stretch
        joins_panel_above = bool(measured_sets) and _share_a_panel(galley, measured_sets[-1].groups, groups, start)
        if joins_panel_above:
            # Each was measured with its own padding, which the one panel doesn't need.
            first = galley.slices[start]
            space_above = min(space_above, first.space_above - 2 * galley.padding_at(start))
            space_stretch = first.space_stretch
        measured_sets.append(MeasuredSet(groups, columns, space_above, space_stretch, joins_panel_above))
    return measured_sets


def _share_a_panel(galley: Galley, upper: Sequence[ColumnGroup], lower: Sequence[ColumnGroup], place: int) -> bool:
    """Whether one panel lies right across both of the column sets that meet at `place`."""
    panel = galley.passage_at(place).panel
    if not panel or panel is not galley.passage_at(place - 1).panel:
        return False
    return all(isclose(groups[0].width, galley.columns.full_width) for groups in (upper, lower))


def height_of_side(measured_sets: Sequence[MeasuredSet], stretch_ratio: float) -> float:
    return sum(one.space_above + stretch_ratio * one.space_stretch + one.height(stretch_ratio) for one in measured_sets)
