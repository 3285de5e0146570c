"""A picture with its leaders and their labels, placed; and the paint of those."""

from __future__ import annotations

from collections.abc import Sequence

from aids.geometry import Box, Point
from aids.model.color import WHITE, legible
from aids.model.face import Line, Mark, Rect, Role, grouped, moved
from aids.records import NamedTuple
from aids.typeset.blocks import Context
from aids.typeset.blocks.image.leaders import Leader
from aids.typeset.text.lines import MeasuredText, line_width

_LEADER_PT = 0.5
_CASING_PT = 0.3
"""A pale edge to each leader and dot, by which they show on a dark picture."""
_DOT_EM = 0.38


class Diagram(NamedTuple):
    """`picture` is placed from the top left of the room; the leaders, from the top left of the picture."""

    picture: Box
    height: float
    leaders: Sequence[Leader] = ()
    """In the order of the callouts."""
    label_widths: Sequence[float] = ()
    """Of each callout's words. There are none if the leaders have numbers in their place."""
    label_size: float = 0
    discs: Sequence[Box] = ()
    """Of those numbers, placed as the leaders are."""


def paint_leaders(diagram: Diagram, corner: Point, size: float, context: Context) -> list[Mark]:
    """`corner` is the picture's top left."""
    typesetter, picture = context.typesetter, diagram.picture
    dot_color = legible(typesetter.colors["accent"], WHITE)
    ink = legible(typesetter.ink, context.ground)
    radius = _DOT_EM * size / 2
    casings: list[Mark] = []
    lines: list[Mark] = []
    dots: list[Mark] = []
    for _, start, end in diagram.leaders:
        casings.append(_line(_entry(start, end, picture), end, context.ground, _LEADER_PT + 2 * _CASING_PT))
        lines.append(_line(start, end, ink, _LEADER_PT))
        dot = Box(*end, 0, 0).grown(radius)
        dots.append(Rect(*dot, dot_color, radius, WHITE, _CASING_PT))
    return grouped(Role.DECORATION, moved(casings + lines + dots, *corner))


def _line(start: Point, end: Point, color: str, weight: float) -> Line:
    return Line(*start, ((end[0] - start[0], end[1] - start[1]),), color, weight)


def _entry(start: Point, end: Point, picture: Box) -> Point:
    """Where a leader passes the edge of the picture."""
    outside = 0.0
    for origin, target, extent in zip(start, end, (picture.width, picture.height), strict=True):
        edge = max(0, min(origin, extent))
        if edge != origin:
            outside = max(outside, (edge - origin) / (target - origin))
    return start[0] + outside * (end[0] - start[0]), start[1] + outside * (end[1] - start[1])


def paint_words(text: MeasuredText, area: Box, align: float, size: float, context: Context) -> list[Mark]:
    """From the top of the area. `align` is the share of each line's spare room that lies to its left."""
    typesetter = context.typesetter
    marks: list[Mark] = []
    for row, line in enumerate(text.lines(area.width / size, balanced=True)):
        left = area.x + align * (area.width - line_width(line) * size)
        baseline = area.y + typesetter.baseline(size) + row * typesetter.leading * size
        marks += typesetter.paint_line(line, left, baseline, size, typesetter.ink, context.ground, context.color)
    return grouped(Role.PARAGRAPH, marks)
