"""Faint line work on a title band or a card's back.

An ornament's lengths are in units: shares of the shorter side of its box. A tint is a share of the accent colour.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from aids.geometry import Box, Point, clipped
from aids.model.color import mix
from aids.model.face import OVERSHOOT, Line, Mark
from aids.model.theme import Theme
from aids.records import NamedTuple

_WEIGHT_PT = 0.5

_RING_TINT = 0.2
_BACK_RING_RADII = (0.4, 0.42, 0.6, 0.62)
_BAND_RING_RADII = (0.95, 1.05, 1.6, 1.7, 2.3)
_BAND_RINGS_FROM_RIGHT = 1.1
_CIRCLE_CORNERS = 72
_STAR_CORNERS = 28

_HEXAGON_CORNERS = 6
_BACK_HEXAGON_TINT = 0.25
_BACK_HEXAGON_RADII = (0.45, 0.475, 0.68, 0.9)

# A honeycomb's rows count down from the top of the band, and its columns leftward from the right edge.
_CELL_RADIUS = 0.25
_ROWS, _COLUMNS = range(-1, 4), range(-1, 9)
_FIRST_ROW_IN_RADII, _ROW_PITCH_IN_RADII = 0.4, 1.5
_DRAWN_SHARE_OF_CELL = 0.88
_REACH_IN_COLUMNS, _REACH_LOST_PER_ROW = 8.5, 0.6
_CELL_TINT, _TINT_LOST_PER_COLUMN = 0.26, 0.022


class _Stroke(NamedTuple):
    points: list[Point]
    tint: float


_Pattern = Callable[[Box, float], Iterator[_Stroke]]
"""Takes the box, and the length of a unit."""


def band_ornament(theme: Theme, band: Box, ground: str) -> tuple[Mark, ...]:
    """It stops at the band's foot, and runs off the other edges so that no cut can look crooked."""
    pattern = _BAND_PATTERNS.get(theme.style["ornament"])
    if pattern is None:
        return ()
    around = band.grown(OVERSHOOT)
    return _drawn(pattern, band, around._replace(height=band.bottom - around.y), ground, theme.colors["accent"])


def back_ornament(theme: Theme, face: Box, ground: str) -> tuple[Mark, ...]:
    """It is centred, and runs off every edge."""
    pattern = _BACK_PATTERNS.get(theme.style["ornament"])
    if pattern is None:
        return ()
    return _drawn(pattern, face, face.grown(OVERSHOOT), ground, theme.colors["accent"])


# Without this cache, a live rebuild of a game with rings takes 4 % more instructions.
@lru_cache(maxsize=32)
def _drawn(pattern: _Pattern, box: Box, visible: Box, ground: str, accent: str) -> tuple[Mark, ...]:
    lines = []
    for stroke in pattern(box, min(box.width, box.height)):
        color = mix(ground, accent, stroke.tint)
        for (start_x, start_y), *rest in clipped(stroke.points, visible):
            steps = tuple((x - start_x, y - start_y) for x, y in rest)
            lines.append(Line(start_x, start_y, steps, color, _WEIGHT_PT))
    return tuple(lines)


def _band_rings(box: Box, unit: float) -> Iterator[_Stroke]:
    centre = box.right - _BAND_RINGS_FROM_RIGHT * unit, box.y + unit / 2
    return _rings(centre, [radius * unit for radius in _BAND_RING_RADII])


def _back_rings(box: Box, unit: float) -> Iterator[_Stroke]:
    return _rings(box.centre, [radius * unit for radius in _BACK_RING_RADII])


def _rings(centre: Point, radii: Sequence[float]) -> Iterator[_Stroke]:
    """Circles, and a star that zigzags between the second and the third."""
    for radius in radii:
        yield _Stroke(_polygon(centre, radius, _CIRCLE_CORNERS), _RING_TINT)
    _, inner_radius, outer_radius, *_ = radii
    star = _polygon(centre, inner_radius, _STAR_CORNERS)
    star[1::2] = _polygon(centre, outer_radius, _STAR_CORNERS)[1::2]
    yield _Stroke(star, _RING_TINT)


def _back_hexagons(box: Box, unit: float) -> Iterator[_Stroke]:
    for radius in _BACK_HEXAGON_RADII:
        yield _Stroke(_polygon(box.centre, radius * unit, _HEXAGON_CORNERS), _BACK_HEXAGON_TINT)


def _honeycomb(box: Box, unit: float) -> Iterator[_Stroke]:
    """It fades out toward the title."""
    radius = _CELL_RADIUS * unit
    for row in _ROWS:
        y = box.y + (_FIRST_ROW_IN_RADII + _ROW_PITCH_IN_RADII * row) * radius
        for column in _COLUMNS:
            across = column + 1 / 2 if row % 2 else column
            if across + row * _REACH_LOST_PER_ROW >= _REACH_IN_COLUMNS or _is_left_out(row, column):
                continue
            x = box.right - across * math.sqrt(3) * radius
            cell = _polygon((x, y), _DRAWN_SHARE_OF_CELL * radius, _HEXAGON_CORNERS)
            yield _Stroke(cell, _CELL_TINT - _TINT_LOST_PER_COLUMN * max(across, 0))


def _is_left_out(row: int, column: int) -> bool:
    """One cell in five is, along diagonals."""
    return (column - row) % 5 == 0


def _polygon(centre: Point, radius: float, corners: int) -> list[Point]:
    """Clockwise from the top, and back to it."""
    x, y = centre
    angles = (2 * math.pi * corner / corners for corner in range(corners + 1))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


_BAND_PATTERNS: dict[str, _Pattern] = {"rings": _band_rings, "grid": _honeycomb}
_BACK_PATTERNS: dict[str, _Pattern] = {"rings": _back_rings, "grid": _back_hexagons}
