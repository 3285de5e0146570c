"""One side: how much of a galley it can hold, and the best way to share that among its columns."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from aids.typeset.blocks.items import NEVER
from aids.typeset.columns.galley import Galley

_SLIVER = 1e-6
_NEAREST = 3
"""How many breaks on each side of the ideal one are weighed."""


class Tier(NamedTuple):
    """Columns side by side, or one wide run. A side is a pile of tiers."""

    breaks: tuple[int, ...]
    """The strip at which each column starts, then the end of the last."""
    wide: bool
    fresh: bool
    """Whether it is at the top of the side."""


class Filler:
    def __init__(self, galley: Galley) -> None:
        self.galley = galley
        self._reached: dict[int, tuple[int, float]] = {}
        self._lowest: dict[tuple[int, int, bool], float] = {}
        self._balanced: dict[tuple[int, int, bool, float], tuple[float, tuple[int, ...]]] = {}

    def _fill(self, start: int, end: int, height: float, across: int, fresh: bool) -> list[int]:
        """Where each column ends if it takes all that it can. The last may stop anywhere."""
        galley, ends = self.galley, []
        for column in range(across):
            stop = start
            if start < end:
                stop = bisect_right(galley.bottoms, galley.origin(start, fresh) + height + _SLIVER, start, end)
            while column < across - 1 and start < stop < end and galley.column_costs[stop] == NEVER:
                stop -= 1
            fresh = fresh or stop > start
            ends.append(start := stop)
        return ends

    def _least_height(self, start: int, end: int, fresh: bool) -> float:
        key = start, end, fresh
        if key not in self._lowest:
            across, high = self.galley.columns.across, self.galley.height(start, end, fresh)
            low = 0.0
            while high - low > 0.01:
                middle = (low + high) / 2
                breaks = self._fill(start, end, middle, across, fresh)
                if breaks[-1] == end:
                    high = min(middle, max(self.heights(Tier((start, *breaks), False, fresh))))
                else:
                    low = middle
            self._lowest[key] = high
        return self._lowest[key]

    def tier_gap(self, strip: int) -> float:
        return max(self.galley.gaps[strip], 0.7 * self.galley.size)

    def reach(self, start: int) -> tuple[int, float]:
        """The furthest that a side from `start` can end, and the share of its room that takes."""
        if start not in self._reached:
            galley, at, used, taken = self.galley, start, 0.0, 0.0
            room = galley.columns.height
            while at < galley.count:
                end, wide = galley.run_at(at)
                fresh, across = at == start, 1 if wide else galley.columns.across
                used += 0 if fresh else self.tier_gap(at)
                stop = self._fill(at, end, room - used, across, fresh)[-1]
                taken = used + galley.height(at, stop, fresh) / across
                if stop < end or stop == galley.count:
                    at = stop
                    break
                used += galley.height(at, end, fresh) if wide else self._least_height(at, end, fresh)
                at = end
            while at > start and galley.side_costs[at] == NEVER:
                at -= 1
            self._reached[start] = at, taken / room if room > 0 else math.inf
        return self._reached[start]

    def arrange(self, start: int, end: int) -> tuple[float, list[Tier]]:
        """The cheapest tiers for strips that `reach` says fit."""
        galley, at = self.galley, start
        runs: list[tuple[int, int, bool, float]] = []
        while at < end:
            stop, wide = galley.run_at(at)
            stop = min(stop, end)
            is_whole = at == start and stop == end
            least = (
                galley.height(at, stop, at == start)
                if wide
                else 0
                if is_whole
                else self._least_height(at, stop, at == start)
            )
            runs.append((at, stop, wide, least))
            at = stop
        spare = galley.columns.height - sum(least + (at > start) * self.tier_gap(at) for at, _, _, least in runs)
        total, tiers = 0.0, []
        for at, stop, wide, least in runs:
            breaks: tuple[int, ...] = at, stop
            if not wide:
                cost, breaks = self._balance(at, stop, at == start, least + spare)
                total += cost
                spare -= max(self.heights(Tier(breaks, wide, at == start))) - least
            tiers.append(Tier(breaks, wide, at == start))
        return total, tiers

    def heights(self, tier: Tier) -> list[float]:
        breaks = tier.breaks
        return [
            self.galley.height(breaks[at], breaks[at + 1], tier.fresh or breaks[at] > breaks[0])
            for at in range(len(breaks) - 1)
        ]

    def _balance(self, start: int, end: int, fresh: bool, room: float) -> tuple[float, tuple[int, ...]]:
        galley, across = self.galley, self.galley.columns.across
        if across == 1:
            return 0, (start, end)
        key = start, end, fresh, room
        if key in self._balanced:
            return self._balanced[key]
        costs, line = galley.column_costs, 1.25 * galley.size
        mean = galley.height(start, end, fresh) / across
        fullest = self._fill(start, end, room, across, fresh)
        if fullest[-1] < end:
            return NEVER, (start, *fullest[:-1], end)
        # By the strip that the columns so far have reached: their cost, and their breaks.
        ways: dict[int, tuple[float, tuple[int, ...]]] = {start: (0.0, (start,))}
        for column in range(1, across + 1):
            ideal = bisect_left(galley.bottoms, galley.origin(start, fresh) + column * mean, start, end)
            stops = {end} if column == across else {fullest[column - 1], *self._near(ideal, start, end)}
            grown: dict[int, tuple[float, tuple[int, ...]]] = {}
            tops = [
                (first, *way, galley.origin(first, fresh or first > start) if first < end else 0)
                for first, way in ways.items()
            ]
            for stop in sorted(stops):
                joint = costs[stop] if start < stop < end else 0
                for first, cost, breaks, top in tops:
                    height = galley.bottoms[stop - 1] - top if stop > first else 0
                    if first > stop or height > room + _SLIVER:
                        continue
                    # Out of level, in units of what stretching can hide; past that it shows, and costs far more.
                    off = abs(height - mean) / (
                        galley.stretch(first, stop) * (0.5 if height < mean else 0.4) + 0.6 * line
                    )
                    cost += joint + (5 * off * off if off < 1 else 5 + 70 * (off - 1)) + 500 * (first == stop < end)
                    if stop not in grown or cost < grown[stop][0]:
                        grown[stop] = cost, (*breaks, stop)
            ways = grown
        self._balanced[key] = ways[end]
        return ways[end]

    def _near(self, ideal: int, start: int, end: int) -> list[int]:
        """The allowed breaks nearest to `ideal`, and the nearest between sections."""
        costs, found = self.galley.column_costs, []
        for strips in (range(min(ideal, end - 1), max(start, ideal - 30), -1), range(ideal + 1, min(end, ideal + 30))):
            allowed = [strip for strip in strips if costs[strip] < NEVER]
            found += allowed[:_NEAREST] + [strip for strip in allowed[_NEAREST : 3 * _NEAREST] if costs[strip] == 0][:1]
        return found
