"""Boxes, questions and arrows as marks. Lengths are in points."""

from __future__ import annotations

import math
from collections.abc import Sequence

from aids.geometry import Box, Point
from aids.model.color import mix
from aids.model.face import Line, Mark, Rect
from aids.typeset.blocks.flow.chart import POINT_EM
from aids.typeset.blocks.flow.look import Look

_OUTLINE_EM, _BOLD_LINE_EM = 0.06, 0.085
_HAIRLINE_PT = 0.3
_HAIRLINE_INSET_EM = 0.16
_HAIRLINE_FADE_SHARE = 0.45
_HEAD_LENGTH_EM, _HEAD_HALF_WIDTH_EM = 0.5, 0.25
_SHAFT_IN_HEAD_EM = 0.1
_ROUNDEST_BEND_EM, _CUT_BEND_EM = 0.4, 0.22
_ROUNDEST_TAG_EM = 0.7
_BRIDGE_RADIUS_EM = 0.27
_STROKES_IN_CURVE = 8


class Shapes:
    def __init__(self, look: Look, size: float) -> None:
        self._look, self._em = look, size
        self._bend = size * (_CUT_BEND_EM if look.is_cut else min(look.corner_em, _ROUNDEST_BEND_EM))

    def step(self, box: Box) -> list[Mark]:
        look, em = self._look, self._em
        corner, weight = look.corner_em * em, _OUTLINE_EM * em
        if look.is_cut:
            left, top, right, bottom = box.x, box.y, box.right, box.bottom
            points = [(left + corner, top), (right, top), (right, bottom - corner)]
            points += [(right - corner, bottom), (left, bottom), (left, top + corner)]
            return [_polygon(points, look.step_fill, look.outline, weight)]
        marks: list[Mark] = [Rect(*box, look.step_fill, corner, look.outline, weight)]
        if look.is_double and look.step_fill:
            inset = _HAIRLINE_INSET_EM * em
            faint = mix(look.outline, look.step_fill, _HAIRLINE_FADE_SHARE)
            marks.append(Rect(*box.grown(-inset), None, max(corner - inset, 0), faint, _HAIRLINE_PT))
        return marks

    def question(self, box: Box) -> list[Mark]:
        """A hexagon: a diamond would waste most of a narrow column."""
        look, point = self._look, POINT_EM * self._em
        radius = 0 if look.is_cut else self._bend
        # Rounding blunts the points, which must still meet their arrows.
        overshoot = radius * point / math.hypot(point, box.height / 2) / 2
        middle_x, middle_y = box.centre
        points = [(middle_x, box.y), (box.right - point, box.y), (box.right + overshoot, middle_y)]
        points += [(box.right - point, box.bottom), (box.x + point, box.bottom), (box.x - overshoot, middle_y)]
        points += [(box.x + point, box.y), (middle_x, box.y)]
        outline = _softened(points, radius, _STROKES_IN_CURVE)[:-1]
        return [_polygon(outline, look.question_fill, look.question_outline, _BOLD_LINE_EM * self._em)]

    def tag(self, box: Box) -> list[Mark]:
        """Round in every theme, as the ends of a flowchart are."""
        radius = min(_ROUNDEST_TAG_EM * self._em, box.height / 2)
        outline = None if self._look.tag_fill else self._look.outline
        return [Rect(*box, self._look.tag_fill, radius, outline, _OUTLINE_EM * self._em)]

    def arrow(self, path: Sequence[Point], crossings: Sequence[Point] = ()) -> list[Mark]:
        """Its shaft and its head. A level stretch goes over each of the `crossings` on it by a little bridge."""
        look, em = self._look, self._em
        tip, before = path[-1], path[-2]
        base = _towards(tip, before, _HEAD_LENGTH_EM * em)
        share = _HEAD_HALF_WIDTH_EM / _HEAD_LENGTH_EM
        across, down = share * (tip[1] - base[1]), share * (base[0] - tip[0])
        head = [tip, (base[0] + across, base[1] + down), (base[0] - across, base[1] - down)]

        shaft = [*path[:-1], _towards(base, tip, _SHAFT_IN_HEAD_EM * em)]
        shaft = _softened(shaft, self._bend, 1 if look.is_cut else _STROKES_IN_CURVE)
        (x, y), *rest = _bridged(shaft, crossings, _BRIDGE_RADIUS_EM * em)
        line = Line(x, y, tuple((to_x - x, to_y - y) for to_x, to_y in rest), look.arrow, _BOLD_LINE_EM * em)
        return [line, _polygon(head, look.arrow, None, 0)]


def _polygon(points: Sequence[Point], fill: str | None, stroke: str | None, weight: float) -> Line:
    """With no fill, a line is not closed for us."""
    x, y = points[0]
    rest = points[1:] if fill else [*points[1:], points[0]]
    return Line(x, y, tuple((to_x - x, to_y - y) for to_x, to_y in rest), stroke, weight, fill=fill)


def _towards(start: Point, end: Point, distance: float) -> Point:
    return _between(start, end, distance / math.dist(start, end))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _softened(path: Sequence[Point], radius: float, strokes: int) -> list[Point]:
    """With each bend as a curve of that many strokes. One stroke cuts it off."""
    if not radius:
        return list(path)
    points = [path[0]]
    for before, corner, after in zip(path, path[1:], path[2:], strict=False):
        start, end = _towards(corner, before, radius), _towards(corner, after, radius)
        for stroke in range(strokes + 1):
            share = stroke / strokes
            points.append(_between(_between(start, corner, share), _between(corner, end, share), share))
    return [*points, path[-1]]


def _bridged(path: Sequence[Point], crossings: Sequence[Point], radius: float) -> list[Point]:
    points = [path[0]]
    for end_x, end_y in path[1:]:
        start_x, start_y = points[-1]
        on_it = [x for x, y in crossings if math.isclose(y, start_y) and math.isclose(y, end_y)]
        direction = math.copysign(1, end_x - start_x)
        for x in sorted(on_it, reverse=end_x < start_x):
            if min(start_x, end_x) < x < max(start_x, end_x):
                angles = (math.pi * stroke / _STROKES_IN_CURVE for stroke in range(_STROKES_IN_CURVE + 1))
                points += [(x - direction * radius * math.cos(at), end_y - radius * math.sin(at)) for at in angles]
        points.append((end_x, end_y))
    return points
