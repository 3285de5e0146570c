"""Share some slices among columns side by side, so that they break at good places and end about level."""

from __future__ import annotations

from bisect import bisect_left
from itertools import pairwise

from aids.records import NamedTuple
from aids.typeset.blocks.layout import NEVER, SECTION_BREAK_COST
from aids.typeset.columns.bands import goes_on_under_band
from aids.typeset.columns.galley import Galley, Portion
from aids.typeset.columns.slicing import TOLERANCE_PT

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
_EMPTY_COLUMN_COST = 500
REMINDER_COST = 90
"""For a column that has to say that its section goes on, having no band to share."""


class Balance(NamedTuple):
    cost: float
    columns: list[Portion]


class _Way(NamedTuple):
    """A way to fill the first few columns."""

    cost: float
    breaks: tuple[int, ...]
    """Where each of them starts, then where the next does."""
    next_top: float
    """Of the next column, in the galley."""


def balance(galley: Galley, portion: Portion, height: float) -> Balance:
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
    ways = [_Way(0.0, (portion.start,), top)]
    for number, full_column in enumerate(fullest[:-1], 1):
        ideal = bisect_left(galley.bottoms, top + number * (level - repeated) + repeated, portion.start, portion.end)
        # With the fullest among them, one way always gets through.
        ends = {full_column.end, *_breaks_near(galley, portion, ideal)}
        ends.update(place for place in galley.asked_breaks.columns if portion.start < place < portion.end)
        ways = _with_another_column(galley, portion, ways, sorted(ends), level, height)
    (best,) = _with_another_column(galley, portion, ways, [portion.end], level, height)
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
    galley: Galley, portion: Portion, ways: list[_Way], ends: list[int], level: float, most_height: float
) -> list[_Way]:
    """For each of `ends` that one more column can reach, the cheapest way there."""
    share = _UNNOTICED_HEIGHT_SHARE_ON_PANELS if galley.columns.panel_padding else _UNNOTICED_HEIGHT_SHARE
    allowance = _UNNOTICED_EM * galley.size + share * level
    longer = []
    for end in ends:
        text_remains = end < portion.end
        break_cost = galley.slices[end].column_break_cost if text_remains and end > portion.start else 0
        best, least_cost = None, NEVER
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
            if len(way.breaks) > 1 and start < end and _needs_reminder(galley, way.breaks[-2], start, end):
                column_cost += REMINDER_COST
            if start == end and text_remains:
                column_cost += _EMPTY_COLUMN_COST
            if way.cost + column_cost < least_cost:
                best, least_cost = way, way.cost + column_cost
        if best:
            next_top = galley.top(end, portion.after_break or end > portion.start) if text_remains else 0
            longer.append(_Way(least_cost, (*best.breaks, end), next_top))
    return longer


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
