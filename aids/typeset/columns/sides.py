"""Divide a galley among sides: evenly, and between sections where that can be had.

A load is an amount of text, counted in sides.
"""

import math
from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

from aids.typeset.columns.galley import Galley
from aids.typeset.columns.makeup import ColumnSet, make_up, reach
from aids.typeset.layouts import NEVER, SECTION_BREAK_COST

_UNEVEN_SIDE_COST_PER_EM = 130.0
"""For a side that is a whole side fuller or emptier than the mean. It falls with the square.

It goes by the length of the side's columns: a third of a card is too few lines to part a section for.
"""
_EMPTY_SIDE_FACTOR = 4
"""A side that is nearly empty looks far worse than one that is as much too full."""
_LOAD_THAT_GAPS_FILL = 0.88
_WAYS_KEPT = 3
# Only breaks near the ideal one are weighed. On each side of it:
_NEAREST_BREAKS = 3
_BREAKS_SEARCHED_FOR_A_SECTION = 25


class SideCount:
    def __init__(self, sides: int, load: float, stuck_at: int | None = None) -> None:
        self.sides = sides
        """How many it takes at least, counting only as far as `stuck_at`."""
        self.load = load
        """The same with the last side as a fraction."""
        self.stuck_at = stuck_at
        """The start of something too tall for any side."""


class Division(NamedTuple):
    """A galley, divided."""

    galley: Galley
    sides: list[list[ColumnSet]]
    cost: float
    mean_load: float


class _Way:
    """A way to fill the first few sides."""

    def __init__(self, cost: float, end: int, sides: list[list[ColumnSet]]) -> None:
        self.cost, self.end, self.sides = cost, end, sides


class _Step:
    """One more side after a way, before it is made up."""

    def __init__(self, way: _Way, cost: float) -> None:
        self.way = way
        self.cost = cost
        """Of the way and the side together. The side's columns can only add to it."""


def count_sides(galley: Galley) -> SideCount:
    start = sides = 0
    load = 0.0
    while start < galley.end:
        side = reach(galley, start)
        if side.end == start:
            return SideCount(sides, math.inf, stuck_at=start)
        load = sides + side.fullness
        sides += 1
        start = side.end
    return SideCount(sides, load)


def divide(galley: Galley, sides: int) -> Division:
    """For a galley that fits on that many. With too little text the last sides stay empty."""
    divider = _Divider(galley, sides)
    best = divider.best_way()
    empty_sides: list[list[ColumnSet]] = [[] for _ in range(sides - len(best.sides))]
    return Division(galley, best.sides + empty_sides, best.cost, divider.mean_load)


def blank_cost(division: Division, size: float) -> float:
    """For the room that this smaller type would leave blank. Without it, emptier sides would pass for evener."""
    galley, sides = division.galley, len(division.sides)
    blank = max(0, _LOAD_THAT_GAPS_FILL - division.mean_load)
    later_blank = max(0, _LOAD_THAT_GAPS_FILL - division.mean_load * (size / galley.size) ** 2)
    return _uneven_side_cost(galley) * sides * (later_blank**2 - blank**2)


def _uneven_side_cost(galley: Galley) -> float:
    return _UNEVEN_SIDE_COST_PER_EM * galley.columns.across * galley.columns.height / galley.size


class _Divider:
    """Adds a side at a time, keeping only the few most promising ways."""

    def __init__(self, galley: Galley, sides: int) -> None:
        self._galley = galley
        self._breaks = [
            place for place in range(1, self._galley.end + 1) if self._galley.side_break_cost(place) < NEVER
        ]
        self._side_count = min(sides, len(self._breaks))
        self._load_before = _loads_before(self._galley)
        self.mean_load = self._load_before[-1] / max(self._side_count, 1)
        self._uneven_cost = _uneven_side_cost(galley)

    def best_way(self) -> _Way:
        ways = [_Way(cost=0.0, end=0, sides=[])]
        fullest_end = 0
        for number, earliest_end in enumerate(self._earliest_ends(), 1):
            sides_left = self._side_count - number
            fullest_end = self._latest_end(fullest_end, sides_left)
            steps_by_end = self._steps(ways, earliest_end, sides_left)
            ways = self._most_promising(steps_by_end, sides_left)
            # The way that fills every side to the brim always gets through, so it is never dropped.
            if fullest_end in steps_by_end and all(way.end != fullest_end for way in ways):
                ways.append(self._cheapest_way(steps_by_end[fullest_end], fullest_end))
        return ways[0]

    def _steps(self, ways: list[_Way], earliest_end: int, sides_left: int) -> dict[int, list[_Step]]:
        """By the place at which one more side might end."""
        steps_by_end: dict[int, list[_Step]] = {}
        for way in ways:
            for end in self._ends_worth_trying(way.end, earliest_end, sides_left):
                load = self._load_before[end] - self._load_before[way.end]
                lacking = self.mean_load - load
                unevenness = lacking**2 * (1 + _EMPTY_SIDE_FACTOR * max(0, lacking))
                cost = way.cost + self._galley.side_break_cost(end) + self._uneven_cost * unevenness
                steps_by_end.setdefault(end, []).append(_Step(way, cost))
        return steps_by_end

    def _most_promising(self, steps_by_end: dict[int, list[_Step]], sides_left: int) -> list[_Way]:
        """The few ways with the least expected cost, the best first."""
        least_costs = {
            end: min(step.cost for step in steps) + self._cost_of_rest(end, sides_left)
            for end, steps in steps_by_end.items()
        }
        ways: dict[int, _Way] = {}
        expected_costs: dict[int, float] = {}
        for end in sorted(least_costs, key=least_costs.__getitem__):
            # Not making up sides that can't win saves 5 % of the instructions in a cold build of ten sheets.
            if sum(cost < least_costs[end] for cost in expected_costs.values()) >= _WAYS_KEPT:
                break
            ways[end] = self._cheapest_way(steps_by_end[end], end)
            expected_costs[end] = ways[end].cost + self._cost_of_rest(end, sides_left)
        # Of equals, the end that was proposed first wins.
        ends = sorted((end for end in steps_by_end if end in ways), key=expected_costs.__getitem__)
        return [ways[end] for end in ends[:_WAYS_KEPT]]

    def _cheapest_way(self, steps: list[_Step], end: int) -> _Way:
        best: _Way | None = None
        for step in steps:
            if best and step.cost >= best.cost:
                continue
            side = make_up(self._galley, step.way.end, end)
            if best is None or step.cost + side.cost < best.cost:
                best = _Way(step.cost + side.cost, end, [*step.way.sides, side.column_sets])
        assert best
        return best

    def _cost_of_rest(self, start: int, sides_left: int) -> float:
        """Of sharing all from `start` on evenly among the sides that are left."""
        if not sides_left:
            return 0
        load_of_each = (self._load_before[-1] - self._load_before[start]) / sides_left
        return self._uneven_cost * sides_left * (load_of_each - self.mean_load) ** 2

    def _latest_end(self, start: int, sides_left: int) -> int:
        """Of a side that leaves something for each of those after it."""
        return min(reach(self._galley, start).end, self._breaks[-1 - sides_left])

    def _earliest_ends(self) -> list[int]:
        """For each side, the first place at which it can end and leave the rest room."""
        if not self._side_count:
            return []
        fullest_ends = []
        end = 0
        for _ in range(self._side_count - 1):
            end = reach(self._galley, end).end
            fullest_ends.append(end)
        from_last = [self._galley.end]
        for fullest_end in reversed(fullest_ends):
            from_last.append(min(self._earliest_start(from_last[-1]), fullest_end))
        return from_last[::-1]

    def _earliest_start(self, end: int) -> int:
        """The first break from which a side reaches `end`; failing that, the last before `end`, or else `end`."""

        def reaches_end(start: int) -> bool:
            return reach(self._galley, start).end >= end

        breaks_before_end = bisect_left(self._breaks, end)
        # A side that starts later reaches further, so the breaks that fall short all come first.
        breaks_falling_short = bisect_left(self._breaks, True, hi=breaks_before_end, key=reaches_end)
        if breaks_falling_short < breaks_before_end:
            return self._breaks[breaks_falling_short]
        if breaks_before_end:
            return self._breaks[breaks_before_end - 1]
        return end

    def _ends_worth_trying(self, start: int, earliest_end: int, sides_left: int) -> list[int]:
        """The latest; and before and after the ideal end, the nearest breaks and the nearest between sections."""
        first = bisect_left(self._breaks, max(earliest_end, start + 1))
        possible = self._breaks[first : bisect_right(self._breaks, self._latest_end(start, sides_left))]
        if not possible:
            return []
        load_so_far = self._load_before[start]
        even_share = (self._load_before[-1] - load_so_far) / (sides_left + 1)
        ideal = bisect_left(self._load_before, load_so_far + even_share)
        middle = bisect_left(possible, ideal)
        before, after = possible[:middle][::-1], possible[middle:]
        ends = {possible[-1]}
        for places in (before, after):
            ends.update(places[:_NEAREST_BREAKS])
            for place in places[_NEAREST_BREAKS:_BREAKS_SEARCHED_FOR_A_SECTION]:
                if self._galley.side_break_cost(place) == SECTION_BREAK_COST:
                    ends.add(place)
                    break
        # A rule that asks for a new column gets a new side only if no column is left.
        asked = self._galley.asked_breaks.columns
        return sorted(end for end in ends if end == possible[-1] or end not in asked)


def _loads_before(galley: Galley) -> list[float]:
    """For each place, its end included."""
    heights = []
    for segment in galley.segments:
        width_share = 1 if segment.is_spanning else 1 / galley.columns.across
        heights += [(one.space_above + one.height) * width_share for one in galley.slices[segment.start : segment.end]]
    return [height / galley.columns.height for height in accumulate(heights, initial=0.0)]
