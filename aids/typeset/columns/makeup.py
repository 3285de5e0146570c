"""Make up one side from a galley: how much it can hold, and in what columns.

A side is a pile of column sets, one for each segment of the galley that it holds.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from aids.typeset.columns.galley import Galley, Portion, goes_on_under_band
from aids.typeset.columns.slices import TOLERANCE_PT
from aids.typeset.layouts import NEVER, SECTION_BREAK_COST

_LEAST_SPACE_BETWEEN_SETS_EM = 0.7
_HEIGHT_PRECISION_PT = 0.01

# Only breaks near the ideal one are weighed. On each side of it:
_SLICES_SEARCHED = 30
_NEAREST_BREAKS = 3
_BREAKS_SEARCHED_FOR_A_SECTION = 9
# A column may be off level by part of a line, and a little more the taller it is, before that looks like a slip.
_UNNOTICED_EM = 0.75
_UNNOTICED_HEIGHT_SHARE = 0.035
_UNNOTICED_HEIGHT_SHARE_ON_PANELS = 0.027
"""Their edges show it more."""
_HIDDEN_UNEVENNESS_COST = 5
"""For being off by all of that allowance. It falls with the square."""
_VISIBLE_UNEVENNESS_COST = 70
"""For each further allowance."""
LEVEL_EM = 3.5
"""Columns whose feet are no further apart than this, which is just under three lines, are level."""
_EMPTY_COLUMN_COST = 500
REMINDER_COST = 90
"""For a column that has to say that its section goes on, having no band to share."""


class ColumnSet:
    """Columns side by side, or a single one that spans."""

    def __init__(self, columns: list[Portion], space_above: float, space_stretch: float) -> None:
        self.columns, self.space_above, self.space_stretch = columns, space_above, space_stretch


class Reach:
    def __init__(self, end: int, fullness: float) -> None:
        self.end = end
        """The furthest place at which the side can end; its start, if nothing fits."""
        self.fullness = fullness
        """The share of its room that it then takes."""


class MadeUpSide:
    def __init__(self, cost: float, column_sets: list[ColumnSet]) -> None:
        self.cost, self.column_sets = cost, column_sets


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


def make_up(galley: Galley, start: int, end: int, cuts: Sequence[int] = (), step_cost: float = 0) -> MadeUpSide:
    """The cheapest column sets for slices that are within reach.

    A further set starts at each of `cuts`. The cost is NEVER if there is no room for that.
    `step_cost` is the least that is added for a set whose columns are not level.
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
            balanced = balance(galley, portion, least_height + spare, step_cost)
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


# Share some slices among columns side by side, so that they break at good places and end about level.


class Balance:
    def __init__(self, cost: float, columns: list[Portion]) -> None:
        self.cost, self.columns = cost, columns


class _Way:
    """A way to fill the first few columns."""

    def __init__(self, cost: float, breaks: tuple[int, ...], next_top: float, heights: tuple[float, ...]) -> None:
        self.cost, self.heights = cost, heights
        self.breaks = breaks
        """Where each of them starts, then where the next does."""
        self.next_top = next_top
        """Of the next column, in the galley."""


def balance(galley: Galley, portion: Portion, height: float, step_cost: float = 0) -> Balance:
    """The cheapest columns no taller than `height`. The cost is NEVER if the slices don't fit."""
    across = galley.columns.across
    if across == 1:
        return Balance(0, [portion])
    fullest = galley.fill(portion, across, height)
    if fullest[-1].end < portion.end:
        return Balance(NEVER, [*fullest[:-1], fullest[-1]._replace(end=portion.end)])
    top = galley.top(portion.start, portion.after_break)
    repeated = _depth_repeated(galley, portion)
    level = (galley.height(portion) + (across - 1) * repeated) / across
    ways = [_Way(0.0, (portion.start,), top, heights=())]
    for number, full_column in enumerate(fullest[:-1], 1):
        ideal = bisect_left(galley.bottoms, top + number * (level - repeated) + repeated, portion.start, portion.end)
        # With the fullest among them, one way always gets through.
        ends = {full_column.end, *_breaks_near(galley, portion, ideal)}
        ends.update(place for place in galley.asked_breaks.columns if portion.start < place < portion.end)
        ways = _with_another_column(galley, portion, ways, sorted(ends), level, height, step_cost)
    (best,) = _with_another_column(galley, portion, ways, [portion.end], level, height, step_cost)
    return Balance(best.cost, [portion.part(start, end) for start, end in pairwise(best.breaks)])


def _depth_repeated(galley: Galley, portion: Portion) -> float:
    """What each further column takes for its band and panel, if all are sure to go on with one section."""
    last = portion.end - 1
    if galley.passage_at(portion.start).heading is not galley.passage_at(last).heading:
        return 0
    reminder = galley.reminder(last)
    return reminder.height + reminder.space_below + 2 * galley.padding_at(last) if reminder else 0


def _breaks_near(galley: Galley, portion: Portion, ideal: int) -> list[int]:
    """Before and after `ideal`: the nearest allowed breaks, and the nearest between sections."""
    before = range(min(ideal, portion.end - 1), max(portion.start, ideal - _SLICES_SEARCHED), -1)
    after = range(ideal + 1, min(portion.end, ideal + _SLICES_SEARCHED))
    slices = galley.slices
    breaks = []
    for places in (before, after):
        allowed = [place for place in places if slices[place].column_break_cost < NEVER]
        breaks += allowed[:_NEAREST_BREAKS]
        for place in allowed[_NEAREST_BREAKS:_BREAKS_SEARCHED_FOR_A_SECTION]:
            if slices[place].column_break_cost == SECTION_BREAK_COST:
                breaks.append(place)
                break
    return breaks


def _with_another_column(
    galley: Galley,
    portion: Portion,
    ways: list[_Way],
    ends: list[int],
    level: float,
    most_height: float,
    step_cost: float,
) -> list[_Way]:
    """For each of `ends` that one more column can reach, the cheapest way there."""
    share = _UNNOTICED_HEIGHT_SHARE_ON_PANELS if galley.columns.panel_padding else _UNNOTICED_HEIGHT_SHARE
    allowance = min(_UNNOTICED_EM * galley.size + share * level, LEVEL_EM * galley.size / 2)
    longer = []
    for end in ends:
        text_remains = end < portion.end
        break_cost = galley.slices[end].column_break_cost if text_remains and end > portion.start else 0
        best, least_cost, best_height = None, NEVER, 0.0
        for way in ways:
            start = way.breaks[-1]
            if start > end or way.cost + break_cost >= least_cost:
                continue
            if galley.asked_breaks.columns and end > galley.latest_column_end(start):
                continue
            height = galley.bottoms[end - 1] - way.next_top if start < end else 0
            if height > most_height + TOLERANCE_PT:
                continue
            column_cost = break_cost + _unevenness_cost(abs(height - level) / allowance)
            if way.cost + column_cost >= least_cost:
                continue  # the costs below take longer to find
            if step_cost and way.heights:
                steps = _steps((*way.heights, height), galley.size) - _steps(way.heights, galley.size)
                column_cost += step_cost * steps
            if len(way.breaks) > 1 and start < end and _needs_reminder(galley, way.breaks[-2], start, end):
                column_cost += REMINDER_COST
            if start == end and text_remains:
                column_cost += _EMPTY_COLUMN_COST
            if way.cost + column_cost < least_cost:
                best, least_cost, best_height = way, way.cost + column_cost, height
        if best:
            next_top = galley.top(end, portion.after_break or end > portion.start) if text_remains else 0
            longer.append(_Way(least_cost, (*best.breaks, end), next_top, (*best.heights, best_height)))
    return longer


def _steps(heights: Sequence[float], size: float) -> float:
    """0 if columns of these heights are level, and otherwise how many times further apart than that their feet are."""
    steps = (max(heights) - min(heights)) / (LEVEL_EM * size)
    return steps if steps > 1 else 0


def _needs_reminder(galley: Galley, previous_start: int, start: int, end: int) -> bool:
    heading = galley.passage_at(start).heading
    if not heading or heading is not galley.passage_at(start - 1).heading:
        return False
    return not goes_on_under_band(galley, previous_start, start, end)


def _unevenness_cost(off_level: float) -> float:
    """Little for as much as goes unnoticed, which is an `off_level` of 1; past that it shows, and costs far more."""
    if off_level < 1:
        return _HIDDEN_UNEVENNESS_COST * off_level * off_level
    return _HIDDEN_UNEVENNESS_COST + _VISIBLE_UNEVENNESS_COST * (off_level - 1)
