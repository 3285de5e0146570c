"""Callouts as words round their picture, or else as numbers with a key; and the numbers of steps, on it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from aids.blocks.image.leaders import DISC_EM, Pin, Pinboard, Pins, Position
from aids.blocks.image.value import Image
from aids.geometry import Box, Point, Size, clipped
from aids.model.color import WHITE, ink_on, legible
from aids.model.face import Group, Line, Mark, Rect, Role, grouped, moved
from aids.typeset.layouts import NEVER, ROW_BREAK_COST, Context, Room, Slice
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.typesetter import ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT

_SHORTEST_REACH_EM, _USUAL_REACH_EM = 0.55, 0.9
"""Of a leader, past the edge of the picture."""
_SPACE_TO_WORDS_EM = 0.25
_COMFORTABLE_WIDTH_EM = 7
_WIDEST_EM = 16
_MOST_LINES = 4
_SLACK_EM = 0.13
"""Above and below its letters, what a label of one line may share with its neighbours, and a longer one keeps."""
_SHIFT_EM = 0.3
"""Between the positions that a label may take along a side."""
_STEEPEST = 1.3
"""How far a label may shift, for each unit that its leader goes straight in."""
_MOST_OVERHANG_EM = 2
"""Of a leader's start, past a corner of the picture."""
# Costs, as ems of a leader's length.
_COST_OF_SLANT, _COST_OF_SHIFT = 1.2, 0.8
_COST_OF_LINE = 0.6
_COST_OF_HEIGHT = 1.1
"""For each line of a label above or below the picture, which makes the whole taller."""
_COSTS_OF_SIZES = {1: 0.0, 0.9: 0.7, 0.8: 1.6}
"""By share of the type size: words beside their places, though a little smaller, are read sooner than a key."""
_TIDY = 1.2
"""The untidiness of labels that all stand straight by their places."""
_MOST_UNTIDY = 6.0
"""With more, a key is easier to follow."""

_LEADER_PT = 0.6
_CASING_PT = 0.3
"""A pale edge to each leader and disc, by which they show on a dark picture."""
_DISC_OUTLINE_PT = 0.5
_NUMBER_SHARE = 0.84
"""Of the type size."""
MARGIN_EM = DISC_EM + 0.6
"""What the numbers take on one side of the picture."""
_SPACE_ABOVE_KEY_EM = 0.45
_SPACE_BETWEEN_ROWS_EM = 0.12
_GUTTER_EM = 1.6
"""For the number beside an entry's words."""
_COLUMN_GAP_EM = 0.8
_WIDEST_UNWRAPPED_EM = 14
_TOLERANCE_EM = 1e-6


class Diagram(NamedTuple):
    """`picture` is placed from the top left of the room; the pins, from the top left of the picture."""

    picture: Box
    height: float
    pins: Pins
    label_size: float = 0
    """0 where the callouts are numbers, with a key."""
    untidiness: float = 0
    """The mean cost of its labels, beyond that of a straight line to the nearest edge."""


class Callouts:
    def __init__(self, image: Image, context: Context) -> None:
        self._image, self._context = image, context
        self._texts = [context.typesetter.measure_text(callout.text) for callout in image.callouts]
        self._widest_words_em = self._margins(0, 0)

    def margins_em(self) -> float:
        """The room that the words would like, on both sides together."""
        return sum(self._margins(_COMFORTABLE_WIDTH_EM, _USUAL_REACH_EM))

    def least_margins_em(self) -> float:
        """With less, the words could not stand at the sides even if they wrapped."""
        return sum(self._margins(0, _SHORTEST_REACH_EM))

    def _margins(self, measure_em: float, reach_em: float) -> tuple[float, float]:
        """On the left and on the right, in ems, with each label at the nearer."""
        margins = [0.0, 0.0]
        for callout, text in zip(self._image.callouts, self._texts, strict=True):
            width = max(text.widest, min(text.width, measure_em)) + _SPACE_TO_WORDS_EM + reach_em
            side = int(callout.at[0] >= 0.5)
            margins[side] = max(margins[side], width)
        return margins[0], margins[1]

    def _left_margin_em(self, spare_em: float) -> float:
        """Half, unless one side needs more."""
        for margins in (self._margins(_COMFORTABLE_WIDTH_EM, _USUAL_REACH_EM), self._margins(0, _SHORTEST_REACH_EM)):
            if sum(margins) <= spare_em:
                return max(margins[0] + _TOLERANCE_EM, min(spare_em / 2, spare_em - margins[1] - _TOLERANCE_EM))
        return spare_em * margins[0] / sum(margins)

    def as_words(self, picture: Size, room: Room) -> Diagram | None:
        """None if there is no room for them."""
        board = Pinboard(self._image, picture, room.size)
        spare, best, least = room.width - picture.width, None, _MOST_UNTIDY
        for share, cost in _COSTS_OF_SIZES.items():
            if cost + _TIDY >= least:
                break
            size = self._context.typesetter.scaled(room.size, share)
            left = self._left_margin_em(spare / size) * size
            within = Box(-left, 0, room.width, 0)
            positions = [sorted(self._positions(index, board, within, size)) for index in range(len(self._texts))]
            if labels := board.pin_labels(positions):
                cost += fmean(
                    positions[index][0].cost + pin.detour - board.depth(index) / size for index, pin in labels.items()
                )
                if cost < least:
                    best, least = (labels, left, size), cost
        if best is None:
            return None
        labels, left, size = best
        return _with_discs(board, labels, left, room)._replace(label_size=size, untidiness=least)

    def as_numbers(self, picture: Size, room: Room) -> Diagram:
        return _with_discs(Pinboard(self._image, picture, room.size), {}, (room.width - picture.width) / 2, room)

    def _positions(self, index: int, board: Pinboard, within: Box, size: float) -> Iterator[Position]:
        """On all four sides, between the sides of `within`."""
        text, at, picture = self._texts[index], board.places[index], board.picture
        longest = board.longest_leader(index)
        line, space = self._context.typesetter.leading * size, _SPACE_TO_WORDS_EM * size
        for is_before, margin in ((True, -within.x), (False, within.right - picture.width)):
            spare = margin - space - self._widest_words_em[not is_before] * size
            reach = max(_SHORTEST_REACH_EM * size, min(_USUAL_REACH_EM * size, spare))
            if words := self._wrapped(text, min((margin - reach - space) / size, _WIDEST_EM), size):
                x = -reach if is_before else picture.width + reach
                left = x - space - words.width if is_before else x + space
                slack = _SLACK_EM * size if words.height <= line else -_SLACK_EM * size
                for cost, y in _along(at[1], abs(x - at[0]), picture.height, longest, size):
                    box = Box(left, y - line / 2 + slack, words.width, words.height - 2 * slack)
                    overhang = max(0, -box.y, box.bottom - picture.height)
                    cost += (_COST_OF_LINE * (words.height - line) + _COST_OF_HEIGHT * overhang) / line
                    yield Position(cost, box, (x, y))

            reach = _SHORTEST_REACH_EM * size
            y = -reach if is_before else picture.height + reach
            for measure_em in (_WIDEST_EM, max(text.widest, _COMFORTABLE_WIDTH_EM)):
                if words := self._wrapped(text, min(within.width / size, measure_em), size):
                    top = y - words.height if is_before else y
                    for cost, x in _along(at[0], abs(y - at[1]), picture.width, longest, size):
                        left = max(within.x, min(x - words.width / 2, within.right - words.width))
                        if left <= x <= left + words.width:
                            yield Position(cost + _COST_OF_HEIGHT * words.height / line, Box(left, top, *words), (x, y))
                if text.width <= _COMFORTABLE_WIDTH_EM:
                    break

    def _wrapped(self, text: MeasuredText, measure_em: float, size: float) -> Size | None:
        if measure_em < text.widest or text.count(measure_em) > _MOST_LINES:
            return None
        lines = text.lines(measure_em, balanced=True)
        return Size(max(map(line_width, lines), default=0) * size, len(lines) * self._context.typesetter.leading * size)

    def paint_pins(self, diagram: Diagram, corner: Point, size: float) -> list[Mark]:
        """The leaders and discs; `corner` is the picture's top left. The key, or the steps, say the numbers again."""
        image, context = self._image, self._context
        discs = {}
        if not diagram.label_size:
            discs = {index: (image.key_name(index), context.color) for index in range(len(image.callouts))}
        for index, step in enumerate(image.steps, len(image.callouts)):
            discs[index] = str(step.rule.number), step.rule.color
        casings: list[Mark] = []
        marks: list[Mark] = []
        for index, (box, start, end, _) in sorted(diagram.pins.items()):
            name, color = discs.get(index, ("", context.color))
            if start != end:
                for first, last in clipped([start, end], diagram.picture._replace(x=0, y=0)):
                    casings.append(_line(first, last, context.ground, _LEADER_PT + 2 * _CASING_PT))
                marks.append(_line(start, end, legible(color, context.ground), _LEADER_PT))
            if name:
                casings.append(Rect(*box.grown(_CASING_PT), context.ground, box.width / 2 + _CASING_PT))
                marks += _paint_number(name, color, box, size, context)
        return grouped(Role.DECORATION, moved(casings + marks, *corner))

    def paint_labels(self, diagram: Diagram, corner: Point) -> list[Mark]:
        marks: list[Mark] = []
        for index, text in enumerate(self._texts if diagram.label_size else ()):
            pin = diagram.pins[index]
            lines = text.count(pin.box.width / diagram.label_size + _TOLERANCE_EM)
            top = pin.box.centre[1] - lines * self._context.typesetter.leading * diagram.label_size / 2
            box = pin.box._replace(x=corner[0] + pin.box.x, y=corner[1] + top)
            marks += _paint_words(text, box, _alignment(pin), diagram.label_size, self._context)
        return marks


def _along(level: float, depth: float, length: float, longest: float, size: float) -> Iterator[tuple[float, float]]:
    """The cost and the position of each start along a side, for a place that is `depth` from it."""
    if depth > longest:
        return
    most = int(min(_STEEPEST * depth, math.sqrt(longest**2 - depth**2)) / (_SHIFT_EM * size))
    for step in range(-most, most + 1):
        shift = step * _SHIFT_EM
        if -_MOST_OVERHANG_EM * size <= level + shift * size <= length + _MOST_OVERHANG_EM * size:
            yield depth / size + (_COST_OF_SLANT + _COST_OF_SHIFT * abs(shift) if step else 0), level + shift * size


def _with_discs(board: Pinboard, labels: Pins, left: float, room: Room) -> Diagram:
    """The picture is then as near the middle of the room as its pins let it be."""
    pins = board.pin_discs(labels, -left, room.width - left)
    extent = board.extent(pins)
    left = max(-extent.x, min((room.width - board.picture.width) / 2, room.width - extent.right))
    slack = _SLACK_EM * room.size if labels else 0
    return Diagram(board.picture._replace(x=left, y=slack - extent.y), extent.height + 2 * slack, pins)


def _alignment(label: Pin) -> float:
    """Towards its leader."""
    x = label.start[0]
    return ALIGN_LEFT if x < label.box.x else ALIGN_RIGHT if x > label.box.right else ALIGN_CENTRE


def _line(start: Point, end: Point, color: str, weight: float) -> Line:
    return Line(*start, ((end[0] - start[0], end[1] - start[1]),), color, weight)


def _paint_words(text: MeasuredText, area: Box, align: float, size: float, context: Context) -> list[Mark]:
    """From the top of the area. `align` is the share of each line's spare room that lies to its left."""
    typesetter = context.typesetter
    marks: list[Mark] = []
    for row, line in enumerate(text.lines(area.width / size + _TOLERANCE_EM, balanced=True)):
        left = area.x + align * (area.width - line_width(line) * size)
        baseline = area.y + typesetter.baseline(size) + row * typesetter.leading * size
        marks += typesetter.paint_line(line, left, baseline, size, typesetter.ink, context.ground, context.color)
    return grouped(Role.PARAGRAPH, marks)


def _paint_number(name: str, color: str, area: Box, size: float, context: Context) -> list[Mark]:
    """Its disc, then its figures."""
    typesetter, color = context.typesetter, legible(color, context.ground)
    if typesetter.saves_ink:
        disc, ink = Rect(*area, None, area.width / 2, color, _DISC_OUTLINE_PT), color
    else:
        disc, ink = Rect(*area, color, area.width / 2), ink_on(color, WHITE)
    size = typesetter.scaled(size, _NUMBER_SHARE)
    centre, middle = area.centre
    baseline = middle + typesetter.cap_height * size / 2
    return [disc, *typesetter.paint_label(name, centre, baseline, size, ink, disc.fill or context.ground, ALIGN_CENTRE)]


# The key under a picture, for where the callouts' words have no room round it.


class Key:
    def __init__(self, image: Image, context: Context) -> None:
        self._image, self._context = image, context
        self._texts = [context.typesetter.measure_text(callout.text) for callout in image.callouts]
        self.row_of_numbers_em = math.ceil(len(image.callouts) / 2) * (DISC_EM + _SPACE_BETWEEN_ROWS_EM)
        """The length of a row of half of them."""

    def slices(self, room: Room) -> list[Slice]:
        """One for each row."""
        line = self._context.typesetter.leading * room.size
        slices = []
        for position, row in enumerate(self._rows(room)):
            height = line * max(self._texts[number].count(self._measure_em(room)) for number in row)
            height = max(height, DISC_EM * room.size)
            if position == 0:
                slices.append(Slice(height, break_cost=NEVER, space_above=_SPACE_ABOVE_KEY_EM * room.size))
            else:
                slices.append(Slice(height, break_cost=ROW_BREAK_COST, space_above=_SPACE_BETWEEN_ROWS_EM * room.size))
        return slices

    def paint_row(self, position: int, x: float, y: float, room: Room) -> list[Mark]:
        size, measure_em = room.size, self._measure_em(room)
        pitch = (_GUTTER_EM + measure_em + _COLUMN_GAP_EM) * size
        left = x + (room.width - self._across(room) * pitch + _COLUMN_GAP_EM * size) / 2
        disc_top = y + max(0, self._context.typesetter.leading - DISC_EM) * size / 2
        marks: list[Mark] = []
        for number in self._rows(room)[position]:
            box = Box(left, disc_top, DISC_EM * size, DISC_EM * size)
            disc, *figures = _paint_number(self._image.key_name(number), self._context.color, box, size, self._context)
            area = Box(left + _GUTTER_EM * size, y, measure_em * size, math.inf)
            label = grouped(Role.DECORATION, [disc]) + grouped(Role.LABEL, figures)
            words = _paint_words(self._texts[number], area, ALIGN_LEFT, size, self._context)
            marks.append(Group(Role.ITEM, (*label, *words), series="callouts"))
            left += pitch
        return marks

    def _across(self, room: Room) -> int:
        """As many entries as fit in a row, with the rows as evenly filled as may be."""
        widest = max(max(text.widest, min(text.width, _WIDEST_UNWRAPPED_EM)) for text in self._texts)
        most = max(1, math.floor((room.width_em + _COLUMN_GAP_EM) / (_GUTTER_EM + widest + _COLUMN_GAP_EM)))
        return math.ceil(len(self._texts) / math.ceil(len(self._texts) / most))

    def _rows(self, room: Room) -> list[range]:
        count, across = len(self._texts), self._across(room)
        return [range(start, min(start + across, count)) for start in range(0, count, across)]

    def _measure_em(self, room: Room) -> float:
        most = (room.width_em + _COLUMN_GAP_EM) / self._across(room) - _COLUMN_GAP_EM - _GUTTER_EM
        return min(most, max(text.width for text in self._texts))
