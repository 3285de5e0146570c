"""What good setting adds to the layouts' own costs of breaks, and what it costs to end a side rather than a column.

Each function here changes the costs of the slices that it is given, while their galley is being made.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from aids.typeset.blocks.layout import NEVER, RULE_BREAK_COST, SECTION_BREAK_COST
from aids.typeset.columns.slicing import AskedBreaks, Columns, GalleySlice

_SIDE_BREAK_FACTOR = 7.0
"""How many times worse it is to end a side at a place than to end a column there."""
_TORN_RULE_COST = 700.0
_LAST_RESORT_COST = 3000.0

_MOST_INTRODUCTION_SLICES = 2
_FEWEST_SLICES_TO_TEAR = 5
_LONG_RULE_SHARE = 0.8
"""Of all the columns of a side."""
_HEADROOM_EM = 5.5
"""A heading and a short introduction."""

_SCRAP_COST = 30.0
_SCRAP_EM = 7 * 1.22
"""Seven lines. Less of a section than this, on one side of a break, is a scrap."""
_HEADING_EM = 2


def price_passages(passages: Sequence[Sequence[GalleySlice]], size: float, columns: Columns) -> None:
    """`passages` has the slices of each."""
    _keep_introductions_with_their_rules(passages)
    for slices in passages:
        _forbid_lone_slices(_body(slices))
    # The breaks between columns are priced by now, and those between sides follow from them.
    _price_side_breaks_between(passages)
    for slices in passages:
        if _is_too_long_for_a_side(slices, size, columns):
            _allow_tearing(slices)


def _body(slices: Sequence[GalleySlice]) -> Sequence[GalleySlice]:
    """A passage without its heading."""
    opening = slices[0].owner
    return slices[len(opening.slices) :] if opening.stacked.layout.keeps_with_next else slices


def _keep_introductions_with_their_rules(passages: Sequence[Sequence[GalleySlice]]) -> None:
    """A heading or a short introduction stays with the first rule under it."""
    for above, below in pairwise(passages):
        is_under_it = below[0].owner.passage.depth > above[0].owner.passage.depth
        if is_under_it and len(_body(above)) <= _MOST_INTRODUCTION_SLICES:
            below[0].column_break_cost = NEVER


def _price_side_breaks_between(passages: Sequence[Sequence[GalleySlice]]) -> None:
    for slices in passages:
        first = slices[0]
        first.side_break_cost = _SIDE_BREAK_FACTOR * first.column_break_cost


def _forbid_lone_slices(body: Sequence[GalleySlice]) -> None:
    if len(body) < 2:
        return
    if not body[0].source.may_stand_alone:
        body[1].column_break_cost = NEVER
    if not body[-1].source.may_stand_alone:
        body[-1].column_break_cost = NEVER


def _is_too_long_for_a_side(slices: Sequence[GalleySlice], size: float, columns: Columns) -> bool:
    if len(slices) < _FEWEST_SLICES_TO_TEAR:
        return False
    height = sum([one.height for one in slices]) + sum([one.space_above for one in slices])
    side = columns.height if slices[-1].owner.is_spanning else columns.height * columns.across
    return height > max(_LONG_RULE_SHARE * side, columns.height - _HEADROOM_EM * size)


def _allow_tearing(slices: Sequence[GalleySlice]) -> None:
    """Let a side end inside this passage; rather before a layout than through it, once past the introduction."""
    for one in slices[_MOST_INTRODUCTION_SLICES + 1 :]:
        if one.position == 0:
            one.column_break_cost = min(one.column_break_cost, one.owner.stacked.layout.break_cost_in_long_rule)
    for one in slices[1:]:
        one.side_break_cost = one.column_break_cost + _TORN_RULE_COST


def allow_last_resorts(slices: Sequence[GalleySlice]) -> None:
    """Allow, at a high cost, every break that good setting forbids, except under a heading."""
    for above, one in pairwise(slices):
        if not above.owner.stacked.layout.keeps_with_next:
            one.column_break_cost = min(one.column_break_cost, _LAST_RESORT_COST)
            one.side_break_cost = min(one.side_break_cost, one.column_break_cost + _LAST_RESORT_COST)


def allow_asked_breaks(slices: Sequence[GalleySlice], breaks: AskedBreaks) -> None:
    """What the user asks for is free, whatever good setting says."""
    for place in breaks.columns:
        one = slices[place]
        one.column_break_cost = SECTION_BREAK_COST
        one.side_break_cost = min(one.side_break_cost, _SIDE_BREAK_FACTOR * RULE_BREAK_COST)
    for place in breaks.sides:
        slices[place].side_break_cost = SECTION_BREAK_COST


def charge_for_scraps(slices: Sequence[GalleySlice], bottoms: Sequence[float], size: float) -> None:
    """Add to the cost of each break near the start or end of a section. `bottoms` are those of the slices."""
    tops = [bottom - one.height for bottom, one in zip(bottoms, slices, strict=True)]
    scrap = _SCRAP_EM * size
    section_starts = [index for index, one in enumerate(slices) if one.column_break_cost == SECTION_BREAK_COST]
    for start, end in pairwise([*section_starts, len(slices)]):
        head_end = bisect_right(tops, tops[start] + scrap + _HEADING_EM * size, start, end)
        tail_start = bisect_right(tops, bottoms[end - 1] - scrap, head_end, end)
        for one in (*slices[start + 1 : head_end], *slices[tail_start:end]):
            one.column_break_cost += _SCRAP_COST
            one.side_break_cost += _SIDE_BREAK_FACTOR * _SCRAP_COST
