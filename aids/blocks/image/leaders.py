"""Where labels and numbers stand, so that they and their lines, the *leaders*, cover nothing.

Each in turn takes the cheapest position that is clear of those before it, and whose leader passes over no other place.
Those that fare worst go first in the next round. Lengths are in any one unit, from the picture's top left corner.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, islice, product
from typing import NamedTuple

from aids.blocks.image.things import Scene, area, holds, overlap, scene_of, union
from aids.blocks.image.value import Image
from aids.geometry import Box, Point, Size, clipped

DISC_EM = 1.24
_SHORT_OF_PLACE_EM, _SHORT_OF_THING_EM = 0.3, 0.14
_CLEARANCE_EM = 0.3
"""Between a leader and another's place."""
_CLEARANCE_SHARE = 0.7
"""Of the distance between two places, where that is less."""
_SPACE_EM = 0.1
"""Round a label or a disc."""
_SPACE_BETWEEN_LABELS_EM = 1
"""Side by side, with less they would read as one."""
_SHORTEST_TAIL_EM = 0.3
"""Of a disc's leader."""
_LONGEST_DEPTHS, _LONGEST_EM = 1.5, 3
"""A label is no further from its place than these together."""
_RING_STEP_EM = 0.35
_DIRECTIONS = 32
_MOST_ROUNDS = 5
_SLIGHT_DETOUR = 2.5
"""If no pin has more, there is no further round."""
_ROOMY_DISCS = 12
"""A step's number may lie on a plain part of a thing whose area is that of so many, if it is two wide."""
_MOST_TRIED, _RETREATS = 200, 20
"""For a place that is hemmed in: positions, and lengths of the leader from each."""

# Costs, as ems of a leader's length.
_COST_OF_CROSSED_SHAPE = 3
_COST_OF_COVERED_SHAPE = 8
_COST_OF_DETAIL = 25
"""If all that is under a disc were edges."""
_COST_OF_LEAVING_PICTURE = 2.5
"""For a step's number."""
_COST_OF_ENTERING_PICTURE = 4
"""For the number of a key."""
_COST_OF_OTHER_GROUND = 3
"""For a disc that an edge parts from its thing: it would seem to belong to what it lies on."""
_COST_OF_SLANT = 0.3


class Position(NamedTuple):
    """Where a label or a disc might stand."""

    cost: float
    box: Box
    start: Point
    """Of its leader."""


class Pin(NamedTuple):
    """A label or a disc, placed. If it lies on its place, its leader has no length."""

    box: Box
    start: Point
    end: Point
    detour: float = 0
    """How much more it costs than the best position that it could have had alone."""


Pins = dict[int, Pin]
"""By the index of their place: a picture's callouts, then its steps."""


@lru_cache(maxsize=256)
def _things(scene: Scene, places: tuple[Point, ...]) -> list[Box | None]:
    return [scene.thing_at(place, places) for place in places]


class Pinboard:
    """A picture at one size, among type of size `em`."""

    def __init__(self, image: Image, size: Size, em: float) -> None:
        self.picture, self._em = Box(0, 0, *size), em
        shares = (*(callout.at for callout in image.callouts), *(step.at for step in image.steps))
        self._first_step = len(image.callouts)
        self._scene = scene_of(image.art)
        self.places = [(across * size.width, down * size.height) for across, down in shares]
        self._things = [thing and self._scaled(thing) for thing in _things(self._scene, shares)]
        self._shapes = [self._scaled(shape) for shape in self._scene.shapes]
        self._things_of_others = [
            [thing.grown(_SPACE_EM * em) for thing in self._things if thing and not holds(thing, place)]
            for place in self.places
        ]
        self._costs_of_crossing: dict[tuple[int, Point], float] = {}
        """Each round tries the same leaders again."""

    def _scaled(self, box: Box) -> Box:
        _, _, width, height = self.picture
        return Box(box.x * width, box.y * height, box.width * width, box.height * height)

    def pin_labels(self, ranked: Sequence[Sequence[Position]]) -> Pins | None:
        """`ranked` has the positions that each callout may take, the cheapest first. None unless all find one."""

        def choose(index: int, pins: Pins) -> Pin | None:
            space = _SPACE_BETWEEN_LABELS_EM * self._em
            taken = [pin.box._replace(x=pin.box.x - space, width=pin.box.width + 2 * space) for pin in pins.values()]

            def cost_of_crowding(box: Box) -> float:
                return math.inf if any(overlap(box, other) for other in taken) else 0

            return self._cheapest(index, ranked[index], pins, cost_of_crowding)

        if not all(ranked):
            return None
        pins, left_out = _in_rounds(sorted(range(len(ranked)), key=self.depth), choose, {}, _SLIGHT_DETOUR)
        return None if left_out else pins

    def pin_discs(self, labels: Pins, left: float, right: float) -> Pins:
        """The labels, and a disc between `left` and `right` for each place that has none."""
        farthest = max(self.picture.width, self.picture.height) / 2 + (3 + len(self.places) / 2) * self._em

        def choose(index: int, pins: Pins) -> Pin | None:
            positions = self._rings(index, left, right, farthest)
            return self._cheapest(index, positions, pins, lambda box: self._cost_of_covering(index, box))

        waiting = [index for index in range(len(self.places)) if index not in labels]
        pins, left_out = _in_rounds(sorted(waiting, key=self.depth, reverse=True), choose, labels, math.inf)
        for index in left_out:
            pins[index] = self._hemmed_in(index, self._rings(index, left, right, math.inf), pins)
        return pins

    def extent(self, pins: Pins) -> Box:
        return union([self.picture, *(pin.box for pin in pins.values())])

    def depth(self, index: int) -> float:
        """From the place to the nearest edge."""
        x, y = self.places[index]
        return min(x, y, self.picture.width - x, self.picture.height - y)

    def longest_leader(self, index: int) -> float:
        """Of a label. A longer one is hard to follow."""
        return _LONGEST_DEPTHS * self.depth(index) + _LONGEST_EM * self._em

    def _cheapest(
        self, index: int, positions: Iterable[Position], pins: Pins, cost_of_box: Callable[[Box], float]
    ) -> Pin | None:
        """The positions come from the cheapest up, before what they cover is counted."""
        best, least, ideal = None, math.inf, math.inf
        for cost, box, start in positions:
            ideal = min(ideal, cost)
            if cost >= least:
                break
            # The tests that rule out most for least come first.
            crossing = self._cost_of_crossing(index, start)
            if cost + crossing >= least or not self._is_free(index, box, pins):
                continue
            cost = cost + cost_of_box(box) + crossing
            if cost < least and self._is_clear(index, pin := Pin(box, start, self._end(index, start)), pins):
                best, least = pin._replace(detour=cost - ideal), cost
        return best

    def _cost_of_crossing(self, index: int, start: Point) -> float:
        """Of the shapes that a leader from there enters. Infinite if it meets a thing that another points at."""
        if (index, start) not in self._costs_of_crossing:
            end = self._end(index, start)
            cost = math.inf
            if not any(_enters(start, end, thing) for thing in self._things_of_others[index]):
                cost = _COST_OF_CROSSED_SHAPE * sum([_enters(start, end, shape) for shape in self._shapes])
            self._costs_of_crossing[index, start] = cost
        return self._costs_of_crossing[index, start]

    def _hemmed_in(self, index: int, positions: Iterable[Position], pins: Pins) -> Pin:
        """For a place that no clear line reaches. Its leader may cross others, and goes as near as it can."""
        free = (one for one in positions if not overlap(one.box, self.picture) and self._is_free(index, one.box, pins))
        tried = [Pin(box, start, self._end(index, start)) for _, box, start in islice(free, _MOST_TRIED)]
        for retreat in range(_RETREATS):
            for whole in tried:
                pin = whole._replace(end=_between(whole.end, whole.start, retreat / _RETREATS))
                if not self._enters_pin(pin, pins) and not self._passes_place(index, pin.start, pin.end):
                    return pin
        return tried[0]._replace(end=tried[0].start)

    def _is_free(self, index: int, box: Box, pins: Pins) -> bool:
        box = box.grown(_SPACE_EM * self._em)
        if any(overlap(box, pin.box) or _enters(pin.start, pin.end, box) for pin in pins.values()):
            return False
        box = box.grown(_SPACE_EM * self._em)
        return not any(holds(box, place) for other, place in enumerate(self.places) if other != index)

    def _is_clear(self, index: int, pin: Pin, pins: Pins) -> bool:
        """Whether its leader keeps off the other pins and places."""
        if self._enters_pin(pin, pins) or any(_cross(pin, other) for other in pins.values()):
            return False
        return not self._passes_place(index, pin.start, self.places[index])

    def _enters_pin(self, pin: Pin, pins: Pins) -> bool:
        return any(_enters(pin.start, pin.end, other.box.grown(_SPACE_EM * self._em)) for other in pins.values())

    def _passes_place(self, index: int, start: Point, end: Point) -> bool:
        own = self.places[index]
        return any(
            _distance(place, start, end) < min(_CLEARANCE_EM * self._em, _CLEARANCE_SHARE * math.dist(place, own))
            for place in self.places
        )

    def _kept_clear(self, index: int, start: Point) -> Box:
        """What its own leader from `start` stops short of."""
        bare = Box(*self.places[index], 0, 0).grown(_SHORT_OF_PLACE_EM * self._em)
        thing = self._things[index]
        if thing is None or (self._may_lie_on(index) and holds(thing, start)):
            return bare
        return union([bare, thing.grown(_SHORT_OF_THING_EM * self._em)])

    def _may_lie_on(self, index: int) -> bool:
        thing = self._things[index]
        return index >= self._first_step and (thing is None or self._is_roomy(thing))

    def _is_roomy(self, box: Box) -> bool:
        disc = DISC_EM * self._em
        return area(box) >= _ROOMY_DISCS * disc**2 and min(box.width, box.height) >= 2 * disc

    def _end(self, index: int, start: Point) -> Point:
        inside = clipped([start, self.places[index]], self._kept_clear(index, start))
        return inside[0][0] if inside else start

    def _rings(self, index: int, left: float, right: float, farthest: float) -> Iterator[Position]:
        """For a disc, from its place outwards."""
        place, radius = self.places[index], DISC_EM * self._em / 2
        on_place = Box(*place, 0, 0).grown(radius)
        if self._may_lie_on(index):
            shifts = [radius * third / 3 for third in range(-3, 4)]
            for across, down in sorted(product(shifts, repeat=2), key=lambda by: math.hypot(*by)):
                box = on_place._replace(x=on_place.x + across, y=on_place.y + down)
                if left <= box.x and box.right <= right and not self._detail_in(box):
                    yield Position(math.hypot(across, down) / self._em, box, place)
        kept_clear = self._kept_clear(index, place).grown(_SHORTEST_TAIL_EM * self._em)
        for ring in count(1):
            distance = radius + ring * _RING_STEP_EM * self._em
            if distance > farthest:
                return
            for turn in range(_DIRECTIONS):
                angle = math.tau * turn / _DIRECTIONS
                centre = place[0] + distance * math.cos(angle), place[1] + distance * math.sin(angle)
                box = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
                if left <= box.x and box.right <= right and not overlap(box, kept_clear):
                    yield Position(distance / self._em, box, _between(centre, place, radius / distance))
            # Above and below the picture there is always room, however narrow the column.
            if math.isinf(farthest):
                x = max(left, min(on_place.x, right - 2 * radius))
                box = on_place._replace(x=x, y=self.picture.height + distance)
                yield Position(distance / self._em, box, (box.centre[0], box.y))

    def _detail_in(self, box: Box) -> float:
        _, _, width, height = self.picture
        return self._scene.detail_in(Box(box.x / width, box.y / height, box.width / width, box.height / height))

    def _cost_of_covering(self, index: int, box: Box) -> float:
        across, down = (abs(centre - at) for centre, at in zip(box.centre, self.places[index], strict=True))
        cost = _COST_OF_SLANT * min(across, down) / self._em
        is_within = holds(self.picture, (box.x, box.y)) and holds(self.picture, (box.right, box.bottom))
        if index >= self._first_step and not is_within:
            cost += _COST_OF_LEAVING_PICTURE
        if not overlap(box, self.picture):
            return cost
        if index < self._first_step:
            cost += _COST_OF_ENTERING_PICTURE
        around = box.grown(_SHORTEST_TAIL_EM * self._em)
        thing = self._things[index]
        is_on_own_thing = thing and self._may_lie_on(index) and holds(thing, box.centre)
        if not is_on_own_thing and any(overlap(around, shape) and not self._is_roomy(shape) for shape in self._shapes):
            cost += _COST_OF_COVERED_SHAPE
        if self._detail_in(union([Box(*box.centre, 0, 0), Box(*self._end(index, box.centre), 0, 0)])):
            cost += _COST_OF_OTHER_GROUND
        return cost + _COST_OF_DETAIL * self._detail_in(box)


def _in_rounds(
    order: list[int], choose: Callable[[int, Pins], Pin | None], fixed: Pins, slight_detour: float
) -> tuple[Pins, list[int]]:
    """The pins of the best round, and the indexes that found no position in it."""
    rounds = []
    for _ in range(_MOST_ROUNDS):
        pins, left_out = dict(fixed), []
        for index in order:
            if pin := choose(index, pins):
                pins[index] = pin
            else:
                left_out.append(index)
        rounds.append((pins, left_out))
        worst = left_out or [index for index in order if pins[index].detour > slight_detour]
        next_order = worst + [index for index in order if index not in worst]
        if next_order == order or len(left_out) > _MOST_ROUNDS:
            break
        order = next_order
    return min(rounds, key=lambda outcome: (len(outcome[1]), sum(pin.detour for pin in outcome[0].values())))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _distance(point: Point, start: Point, end: Point) -> float:
    """From the point to the nearest part of the line."""
    across, down = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * across + (point[1] - start[1]) * down) / (across**2 + down**2 or 1)
    return math.dist(point, _between(start, end, max(0, min(along, 1))))


def _enters(start: Point, end: Point, box: Box) -> bool:
    (x1, y1), (x2, y2), (left, top, width, height) = start, end, box
    if (x1 < left > x2) or (y1 < top > y2) or (x1 > left + width < x2) or (y1 > top + height < y2):
        return False  # as for most, at a tenth of the cost
    return bool(clipped([start, end], box))


def _cross(one: Pin, other: Pin) -> bool:
    def parts(line: Pin, ends: Pin) -> bool:
        (x, y), across, down = line.start, line.end[0] - line.start[0], line.end[1] - line.start[1]
        first, second = (across * (end[1] - y) - down * (end[0] - x) for end in (ends.start, ends.end))
        return first * second < 0

    return parts(one, other) and parts(other, one)
