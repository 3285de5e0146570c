"""Faint line work on a title band or a card's back."""

from __future__ import annotations

import math
from itertools import groupby, pairwise

from aids.geometry import Box
from aids.model.color import mix
from aids.model.face import Line, Mark
from aids.typeset.look import Look

_Point = tuple[float, float]
_PAST_TRIM = 12.0


def ornament(look: Look, box: Box, ground: str, centered: bool) -> list[Mark]:
    """Kept inside `box` at the bottom; elsewhere it runs off the edge, so that no cut can look crooked."""
    kind, color = look.theme.style["ornament"], mix(ground, look.colors["accent"], 0.2)
    unit = min(box.width, box.height)
    x, y = (
        (box.x + box.width / 2, box.y + 0.43 * box.height) if centered else (box.right - 1.1 * unit, box.y + 0.5 * unit)
    )
    floor = box.bottom + _PAST_TRIM * centered
    paths: list[list[_Point]] = []
    if kind == "rings":
        radii = (0.44, 0.47, 0.7, 0.73) if centered else (0.95, 1.05, 1.6, 1.7, 2.3)
        paths = [_polygon(x, y, radius * unit, 96) for radius in radii]
        inner, outer = radii[1] * unit, radii[2] * unit
        # A seven-pointed star's tips, between two of the rings.
        paths.append([_polygon(x, y, outer if step % 2 else inner, 28)[step] for step in range(29)])
    elif kind == "grid":
        radii = (0.47, 0.62, 0.8, 1.0) if centered else (1.0, 1.4, 1.8, 2.2, 2.6)
        paths = [_polygon(x, y, radius * unit, 6) for radius in radii]
    marks: list[Mark] = []
    for path in paths:
        for is_inside, group in groupby(_crossing(path, floor), lambda point: point[1] <= floor):
            (left, top), *rest = group
            if is_inside and rest:
                marks.append(Line(left, top, tuple((a - left, b - top) for a, b in rest), color, 0.5))
    return marks


def _polygon(x: float, y: float, radius: float, corners: int) -> list[_Point]:
    angles = (2 * math.pi * corner / corners for corner in range(corners + 1))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def _crossing(path: list[_Point], floor: float) -> list[_Point]:
    """The path with a point wherever it crosses the floor."""
    points = path[:1]
    for (x0, y0), (x1, y1) in pairwise(path):
        if (y0 - floor) * (y1 - floor) < 0:
            points.append((x0 + (x1 - x0) * (floor - y0) / (y1 - y0), floor))
        points.append((x1, y1))
    return points
