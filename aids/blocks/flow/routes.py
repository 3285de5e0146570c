"""Which branches can stand side by side, and a side and lane for each jump, so that few cross. It needs no lengths."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from itertools import combinations, groupby, product
from typing import NamedTuple

from aids.blocks.flow.value import Arrow, Flow

_MOST_STEPS_IN_BRANCH = 3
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


class Fork(NamedTuple):
    """The positions of a question, and of the steps that its answers lead to, which stand side by side under it."""

    question: int
    left: range
    right: range

    @property
    def steps(self) -> range:
        """Those of both branches. They join again at the step that follows."""
        return range(self.left.start, self.right.stop)

    def draws(self, arrow: Arrow) -> bool:
        """Whether it leads into a branch from the question, or out of one to the join, and so needs no lane."""
        if arrow.source == self.question:
            return True
        return arrow.source in self.steps and arrow.target == self.right.stop


def find_forks(flow: Flow, jumps: Sequence[Arrow]) -> tuple[Fork, ...]:
    """Those that leave every other jump a way round, with no more crossings."""
    forks: tuple[Fork, ...] = ()
    for fork in _short_branches(flow):
        tried = (*forks, fork)
        can_go_round = all(_side_choices(own, tried) for own in _by_step(jumps, tried).values())
        if can_go_round and _crossing_count(routed(jumps, tried)) <= _crossing_count(routed(jumps, forks)):
            forks = tried
    return forks


def _short_branches(flow: Flow) -> Iterator[Fork]:
    for question in range(len(flow.steps)):
        targets = sorted(arrow.target for arrow in flow.arrows_from(question) if arrow.target is not None)
        if len(targets) < 2 or targets[0] != question + 1:
            continue
        left, right = _straight_steps(flow, targets[0]), _straight_steps(flow, targets[1])
        if not right or left.stop != right.start or len(left) > _MOST_STEPS_IN_BRANCH:
            continue
        (way_out,) = flow.arrows_from(left[-1])
        if way_out.goes_on:
            continue
        if way_out.target is not None and way_out.target in right:
            right = range(right.start, way_out.target)
        elif len(right) > _MOST_STEPS_IN_BRANCH:  # it is the main line, of which the start fills the room
            right = right[: len(left)]
        if len(right) <= _MOST_STEPS_IN_BRANCH:
            yield Fork(question, left, right)


def _straight_steps(flow: Flow, start: int) -> range:
    """Those that follow each other from there, up to a question."""
    for position in range(start, len(flow.steps)):
        if flow.steps[position].is_question:
            return range(start, position)
        if not any(arrow.goes_on for arrow in flow.arrows_from(position)):
            break
    return range(start, position + 1)


def _crossing_count(routes: Sequence[Route]) -> int:
    pairs = combinations(routes, 2)
    return sum(one.side is other.side and reach(one.jump).crosses(reach(other.jump)) for one, other in pairs)


def _by_step(jumps: Sequence[Arrow], forks: Sequence[Fork]) -> dict[int, list[Arrow]]:
    """Those that need a lane."""
    in_lanes = (jump for jump in jumps if not any(fork.draws(jump) for fork in forks))
    return {source: list(own) for source, own in groupby(in_lanes, lambda jump: jump.source)}


def _side_choices(own: Sequence[Arrow], forks: Sequence[Fork]) -> list[dict[Arrow, Side]]:
    """For the jumps of one step. None may meet a branch from its far side."""

    def is_clear(jump: Arrow, side: Side) -> bool:
        far_branches = (fork.left if side is Side.RIGHT else fork.right for fork in forks)
        return not any(end in branch for end, branch in product(reach(jump), far_branches))

    orders = ((Side.RIGHT, Side.LEFT), (Side.LEFT, Side.RIGHT))
    choices = (dict(zip(own, order, strict=False)) for order in orders)
    return [choice for choice in choices if all(is_clear(jump, side) for jump, side in choice.items())]


def routed(jumps: Sequence[Arrow], forks: Sequence[Fork]) -> list[Route]:
    """`jumps` are in the order of their steps. A jump lies outside every one that it holds."""
    by_step = _by_step(jumps, forks)
    jumps = [jump for own in by_step.values() for jump in own]
    sides = _sides(by_step, forks)
    routes: list[Route] = []
    for jump in sorted(jumps, key=lambda jump: reach(jump).length):
        own = reach(jump)
        beside = [route for route in routes if route.side is sides[jump] and own.overlaps(reach(route.jump))]
        lane = max((route.lane + 1 for route in beside if own.holds(reach(route.jump))), default=0)
        while any(route.lane == lane for route in beside):
            lane += 1
        routes.append(Route(jump, sides[jump], lane))
    return routes


def _sides(by_step: Mapping[int, Sequence[Arrow]], forks: Sequence[Fork]) -> dict[Arrow, Side]:
    """A question's two jumps leave by opposite points, so the jumps of a step are turned about together.

    Steps are taken from neighbour to neighbour along the possible crossings, which finds a way with none
    wherever there is one. Then each is turned about for as long as that helps.
    """
    reaches = {jump: reach(jump) for own in by_step.values() for jump in own}
    clashes = {jump: _clashes(jump, reaches) for jump in reaches}
    choices = {source: _side_choices(own, forks) for source, own in by_step.items()}
    sides: dict[Arrow, Side] = {}

    def cost(choice: Mapping[Arrow, Side]) -> int:
        return sum(price for jump in choice for other, price in clashes[jump] if sides.get(other) is choice[jump])

    for start in sorted(by_step, key=lambda source: len(choices[source])):
        waiting = [start]
        while waiting:
            source = waiting.pop()
            if by_step[source][0] not in sides:
                sides.update(min(choices[source], key=cost))
                for jump in by_step[source]:
                    waiting += [other.source for other, price in clashes[jump] if price == _CROSSING_COST]

    has_improved = True
    while has_improved:
        has_improved = False
        for source, own in by_step.items():
            best = min(choices[source], key=cost)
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
