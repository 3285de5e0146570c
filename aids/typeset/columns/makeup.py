"""Make up one side from a galley: how much it can hold, and in what columns.

A side is a pile of column sets, one for each segment of the galley that it holds.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from aids.records import NamedTuple
from aids.typeset.blocks.layout import NEVER
from aids.typeset.columns.balancing import balance
from aids.typeset.columns.galley import Galley, Portion

_LEAST_SPACE_BETWEEN_SETS_EM = 0.7
_HEIGHT_PRECISION_PT = 0.01


class ColumnSet(NamedTuple):
    """Columns side by side, or a single one that spans."""

    columns: list[Portion]
    space_above: float
    space_stretch: float


class Reach(NamedTuple):
    end: int
    """The furthest place at which the side can end; its start, if nothing fits."""
    fullness: float
    """The share of its room that it then takes."""


class MadeUpSide(NamedTuple):
    cost: float
    column_sets: list[ColumnSet]


def reach(galley: Galley, start: int) -> Reach:
    """How far a side that starts here can go."""
    height = galley.columns.height
    end = start
    used = taken = 0.0
    latest_end = galley.latest_side_end(start)
    while end < latest_end:
        segment = galley.segment_at(end)
        portion = Portion(end, min(segment.end, latest_end), after_break=end == start)
        across = 1 if segment.is_spanning else galley.columns.across
        used += _space_above(galley, portion)
        end = galley.fill(portion, across, height - used)[-1].end
        taken = used + galley.height(portion.part(portion.start, end)) / across
        if end < segment.end or end == latest_end:
            break
        used += _least_height(galley, portion)
    while end > start and galley.side_break_cost(end) == NEVER:
        end -= 1
    return Reach(end, fullness=taken / height if height > 0 else math.inf)


def make_up(galley: Galley, start: int, end: int, cuts: Sequence[int] = ()) -> MadeUpSide:
    """The cheapest column sets for slices that are within reach.

    A further set starts at each of `cuts`. The cost is NEVER if there is no room for that.
    """
    portions = _portions(galley, start, end, cuts)
    # Each set may take its own least height and all that the others leave. A lone set needs no measuring for that.
    is_lone = len(portions) == 1
    least_heights = {portion: 0 if is_lone else _least_height(galley, portion) for portion in portions}
    needed = sum([least_heights[portion] + _space_above(galley, portion) for portion in portions])
    spare = galley.columns.height - needed
    if cuts and spare < 0:
        return MadeUpSide(NEVER, [])
    cost = 0.0
    column_sets = []
    for portion, least_height in least_heights.items():
        first = galley.slices[portion.start]
        columns = [portion]
        if not first.owner.is_spanning:
            balanced = balance(galley, portion, least_height + spare)
            columns = balanced.columns
            cost += balanced.cost
            spare -= max(map(galley.height, columns)) - least_height
        space_stretch = 0 if portion.after_break or galley.columns.panel_padding else first.space_stretch
        column_sets.append(ColumnSet(columns, _space_above(galley, portion), space_stretch))
    return MadeUpSide(cost, column_sets)


def _portions(galley: Galley, start: int, end: int, cuts: Sequence[int]) -> list[Portion]:
    """What a side has of each segment, parted at `cuts`."""
    portions = []
    place = start
    while place < end:
        later_cuts = [cut for cut in cuts if cut > place]
        portion = Portion(place, min(galley.segment_at(place).end, end, *later_cuts), after_break=place == start)
        portions.append(portion)
        place = portion.end
    return portions


def _space_above(galley: Galley, portion: Portion) -> float:
    if portion.after_break:
        return 0
    if galley.columns.panel_padding:
        return galley.columns.gap
    return max(galley.slices[portion.start].space_above, _LEAST_SPACE_BETWEEN_SETS_EM * galley.size)


def _least_height(galley: Galley, portion: Portion) -> float:
    """Of a column set that holds it."""
    if galley.slices[portion.start].owner.is_spanning:
        return galley.height(portion)
    too_low, enough = 0.0, galley.height(portion)
    if galley.asked_breaks.columns:
        enough = max(map(galley.height, galley.fill(portion, galley.columns.across, math.inf)))
    while enough - too_low > _HEIGHT_PRECISION_PT:
        height = (too_low + enough) / 2
        columns = galley.fill(portion, galley.columns.across, height)
        if columns[-1].end == portion.end:
            enough = min(height, max(map(galley.height, columns)))
        else:
            too_low = height
    return enough
