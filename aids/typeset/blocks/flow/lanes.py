"""Give each jump a side of the chart and a lane there, so that as few as may be cross. No lengths are needed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from itertools import groupby

from aids.model.blocks.flow import Arrow
from aids.records import NamedTuple

_CROSSING_COST = 1000
_SHARED_EDGE_COST = 1
"""Of two jumps that meet the same edge of a box."""


class Side(Enum):
    """Each value is the direction of x that leads away from the boxes."""

    LEFT = -1
    RIGHT = 1


class Route(NamedTuple):
    jump: Arrow
    side: Side
    lane: int
    """From 0, next to the boxes."""


class Port(NamedTuple):
    """Where a route meets a box."""

    route: Route
    is_exit: bool


class Reach(NamedTuple):
    """The positions of a jump's upper and lower steps."""

    first: int
    last: int

    @property
    def length(self) -> int:
        return self.last - self.first

    def passes_above(self, position: int) -> bool:
        """Whether it runs beside the gap above that step."""
        return self.first < position <= self.last

    def overlaps(self, other: Reach) -> bool:
        return self.first < other.last and other.first < self.last

    def holds(self, other: Reach) -> bool:
        return self.first <= other.first and other.last <= self.last

    def crosses(self, other: Reach) -> bool:
        """Whether they must, if they are on one side."""
        return self.overlaps(other) and not self.holds(other) and not other.holds(self)


def reach(jump: Arrow) -> Reach:
    assert jump.target is not None
    return Reach(min(jump.source, jump.target), max(jump.source, jump.target))


def routed(jumps: Sequence[Arrow]) -> list[Route]:
    """`jumps` are in the order of their steps. A jump lies outside every one that it holds."""
    sides = _sides(jumps)
    routes: list[Route] = []
    for jump in sorted(jumps, key=lambda jump: reach(jump).length):
        own = reach(jump)
        beside = [route for route in routes if route.side is sides[jump] and own.overlaps(reach(route.jump))]
        lane = max((route.lane + 1 for route in beside if own.holds(reach(route.jump))), default=0)
        while any(route.lane == lane for route in beside):
            lane += 1
        routes.append(Route(jump, sides[jump], lane))
    return routes


def _sides(jumps: Sequence[Arrow]) -> dict[Arrow, Side]:
    """A question's two jumps leave by opposite points, so the jumps of a step are turned about together.

    Steps are taken from neighbour to neighbour along the possible crossings, which finds a way with none
    wherever there is one. Then each is turned about for as long as that helps.
    """
    by_step = {source: list(own) for source, own in groupby(jumps, lambda jump: jump.source)}
    reaches = {jump: reach(jump) for jump in jumps}
    clashes = {jump: _clashes(jump, reaches) for jump in jumps}
    sides: dict[Arrow, Side] = {}

    def cost(choice: Mapping[Arrow, Side]) -> int:
        return sum(price for jump in choice for other, price in clashes[jump] if sides.get(other) is choice[jump])

    def choices(source: int) -> list[dict[Arrow, Side]]:
        orders = ((Side.RIGHT, Side.LEFT), (Side.LEFT, Side.RIGHT))
        return [dict(zip(by_step[source], order, strict=False)) for order in orders]

    for start in by_step:
        waiting = [start]
        while waiting:
            source = waiting.pop()
            if by_step[source][0] not in sides:
                sides.update(min(choices(source), key=cost))
                for jump in by_step[source]:
                    waiting += [other.source for other, price in clashes[jump] if price == _CROSSING_COST]

    has_improved = True
    while has_improved:
        has_improved = False
        for source, own in by_step.items():
            best = min(choices(source), key=cost)
            if cost(best) < cost({jump: sides[jump] for jump in own}):
                sides.update(best)
                has_improved = True
    return sides


def _clashes(jump: Arrow, reaches: Mapping[Arrow, Reach]) -> list[tuple[Arrow, int]]:
    """Those jumps of other steps that had better be on the other side, each with the cost of sharing one."""
    own = reaches[jump]
    clashes = []
    for other, theirs in reaches.items():
        if other.source == jump.source:
            continue
        if own.crosses(theirs):
            clashes.append((other, _CROSSING_COST))
        elif own.first in theirs or own.last in theirs:
            clashes.append((other, _SHARED_EDGE_COST))
    return clashes


def ports_of(position: int, side: Side, routes: Iterable[Route]) -> list[Port]:
    """Those on one edge of a step's box, from the top down, in the order in which their arrows don't cross."""
    upward, loop, downward = [], [], []
    for route in sorted((route for route in routes if route.side is side), key=lambda route: route.lane):
        own = reach(route.jump)
        if own.first == own.last == position:
            loop = [Port(route, is_exit=False), Port(route, is_exit=True)]
        elif own.last == position:
            upward.append(Port(route, is_exit=route.jump.source == position))
        elif own.first == position:
            downward.append(Port(route, is_exit=route.jump.source == position))
    return [*upward, *loop, *reversed(downward)]
