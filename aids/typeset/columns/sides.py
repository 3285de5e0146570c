"""Divide a galley among sides: evenly, and between sections where that can be had."""

from __future__ import annotations

import math
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from aids.typeset.blocks.items import NEVER
from aids.typeset.columns.breaks import Filler, Tier

_UNEVEN = 1500.0
"""The cost of a side that is a whole side fuller or emptier than the mean; it falls with the square."""
_WAYS, _NEAREST = 3, 3


class Count(NamedTuple):
    sides: int
    """How many it takes at least, counting only as far as `stuck`."""
    load: float
    """The same with the last side as a fraction."""
    stuck: int | None
    """A strip that starts something too tall for any side."""


def count_sides(filler: Filler) -> Count:
    at, sides, last = 0, 0, 0.0
    while at < filler.galley.count:
        end, last = filler.reach(at)
        if end == at:
            return Count(sides, math.inf, at)
        at, sides = end, sides + 1
    return Count(sides, max(sides - 1, 0) + last, None)


def divide(filler: Filler, sides: int) -> tuple[float, list[list[Tier]]]:
    """The cost, and each side's tiers, for a galley that fits. With too little text the last sides stay empty."""
    galley = filler.galley
    allowed = [strip for strip, cost in enumerate(galley.side_costs) if cost < NEVER and strip]
    used = min(sides, len(allowed))
    across = galley.columns.across
    spans = (
        (galley.gaps[at] + galley.heights[at]) * (1 if wide else 1 / across)
        for (start, _), (end, wide) in zip([(0, False), *galley.runs], galley.runs, strict=False)
        for at in range(start, end)
    )
    loads = [load / galley.columns.height for load in accumulate(spans, initial=0.0)]
    earliest = _earliest(filler, allowed, used)
    mean = loads[-1] / max(used, 1)
    # Each way of filling the sides so far: its cost, the strip that it has reached, its last side, the way before.
    ways: list[_Way] = [_Way(0.0, 0, [], None)]
    fullest = 0
    for side in range(1, used + 1):
        left = used - side
        fullest = min(filler.reach(fullest)[0], allowed[-1 - left])
        grown: dict[int, _Way] = {}
        for way in ways:
            low, high = max(earliest[side], way.end + 1), min(filler.reach(way.end)[0], allowed[-1 - left])
            ideal = bisect_left(loads, loads[way.end] + (loads[-1] - loads[way.end]) / (left + 1))
            for end in _candidates(filler, allowed, low, high, ideal):
                cost = way.cost + galley.side_costs[end] + _UNEVEN * (loads[end] - loads[way.end] - mean) ** 2
                if end not in grown or cost < grown[end].cost:
                    inner, tiers = filler.arrange(way.end, end)
                    if end not in grown or cost + inner < grown[end].cost:
                        grown[end] = _Way(cost + inner, end, tiers, way)

        def outlook(way: _Way, left: int = left) -> float:
            return way.cost + (_UNEVEN * left * ((loads[-1] - loads[way.end]) / left - mean) ** 2 if left else 0)

        ways = sorted(grown.values(), key=outlook)[:_WAYS]
        # The way that fills every side to the brim always gets through, so it is never dropped.
        if fullest in grown and all(way.end != fullest for way in ways):
            ways.append(grown[fullest])
    best: _Way | None = ways[0]
    plan: list[list[Tier]] = []
    while best and best.before:
        plan.append(best.tiers)
        best = best.before
    return ways[0].cost, plan[::-1] + [[] for _ in range(sides - used)]


class _Way(NamedTuple):
    cost: float
    end: int
    tiers: list[Tier]
    before: _Way | None


def _earliest(filler: Filler, allowed: list[int], sides: int) -> list[int]:
    """For each side, the first strip at which it can end and leave the rest room."""
    fullest = [0]
    for _ in range(sides):
        fullest.append(filler.reach(fullest[-1])[0] if fullest[-1] < filler.galley.count else fullest[-1])
    earliest = [filler.galley.count] * (sides + 1)
    for side in range(sides - 1, 0, -1):
        target = earliest[side + 1]
        at = bisect_left(allowed, True, 0, bisect_left(allowed, target), key=lambda one: filler.reach(one)[0] >= target)
        earliest[side] = min(allowed[max(at - (allowed[at] == target), 0)], fullest[side])
    return earliest


def _candidates(filler: Filler, allowed: list[int], low: int, high: int, ideal: int) -> list[int]:
    first, last = bisect_left(allowed, low), bisect_left(allowed, high + 1)
    if first >= last:
        return []
    middle = max(first, min(bisect_left(allowed, ideal), last))
    costs, found = filler.galley.side_costs, [allowed[last - 1]]
    for strips in (allowed[max(first, middle - 25) : middle][::-1], allowed[middle : min(last, middle + 25)]):
        found += strips[:_NEAREST] + [strip for strip in strips[_NEAREST:] if costs[strip] == 0][:1]
    return sorted(set(found))
