"""The outlines of rectangles and lines, as PDF paths. `height` turns y upward."""

from __future__ import annotations

from aids.geometry import Box, Point, clipped
from aids.model.face import Line, Rect

_CONTROL_POINT_SHARE = 0.4477
"""How far from a rounded corner its control points lie, as a share of the radius."""


def paint_operator(fill: str | None, stroke: str | None, even_odd: bool = False) -> str:
    """What ends a path that has these colours."""
    if not fill:
        return "S" if stroke else "n"
    operator = "B" if stroke else "f"
    return f"{operator}*" if even_odd else operator


def line_paths(line: Line, height: float, visible: Box) -> list[str]:
    """A filled line is one closed path; any other has a path for each stretch that is visible."""
    points = [(line.x + right, line.y + down) for right, down in ((0.0, 0.0), *line.steps)]
    if line.fill:
        return [f"{_straight_path(points, height)} h"]
    return [_straight_path(stretch, height) for stretch in clipped(points, visible)]


def _straight_path(points: list[Point], height: float) -> str:
    first, *others = (f"{x:.3f} {height - y:.3f}" for x, y in points)
    return f"{first} m {' l '.join(others)} l"


def rectangle_path(rect: Rect, height: float, visible: Box) -> str:
    """Of the part that is visible."""
    left, right = max(rect.x, visible.x), min(rect.x + rect.width, visible.right)
    top, bottom = height - max(rect.y, visible.y), height - min(rect.y + rect.height, visible.bottom)
    radius = min(rect.radius, rect.width / 2, rect.height / 2)
    if radius <= 0:
        return f"{left:.3f} {bottom:.3f} {right - left:.3f} {top - bottom:.3f} re"
    control = radius * _CONTROL_POINT_SHARE
    # Anticlockwise from the bottom left: each edge, then the curve round the corner that ends it.
    return " ".join(
        [
            _step("m", (left + radius, bottom)),
            _step("l", (right - radius, bottom)),
            _step("c", (right - control, bottom), (right, bottom + control), (right, bottom + radius)),
            _step("l", (right, top - radius)),
            _step("c", (right, top - control), (right - control, top), (right - radius, top)),
            _step("l", (left + radius, top)),
            _step("c", (left + control, top), (left, top - control), (left, top - radius)),
            _step("l", (left, bottom + radius)),
            _step("c", (left, bottom + control), (left + control, bottom), (left + radius, bottom)),
            "h",
        ]
    )


def _step(operator: str, *points: Point) -> str:
    return " ".join([*(f"{x:.2f} {y:.2f}" for x, y in points), operator])
