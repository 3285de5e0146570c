"""Faint line work on a title band or a card's back."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache

from aids.geometry import Box, Point, clipped
from aids.model.color import mix
from aids.model.face import OVERSHOOT, Line, Mark
from aids.typeset.text.typesetter import Typesetter

_Paths = Iterator[tuple[list[Point], float]]
"""Each with its share of the accent colour."""


def ornament(typesetter: Typesetter, box: Box, ground: str, centered: bool) -> tuple[Mark, ...]:
    """A band's stops at its foot; elsewhere it runs off the edge, so that no cut can look crooked."""
    return _drawn(typesetter.theme.style["ornament"], typesetter.colors["accent"], box, ground, centered)


@lru_cache(maxsize=32)
def _drawn(name: str, accent: str, box: Box, ground: str, centered: bool) -> tuple[Mark, ...]:
    draw = {"rings": _rings, "grid": _hexagons}.get(name)
    room = box.grown(OVERSHOOT)
    room = room if centered else room._replace(height=box.bottom - room.y)
    return tuple(
        Line(x, y, tuple((a - x, b - y) for a, b in rest), mix(ground, accent, share), 0.5)
        for path, share in (draw(box, min(box.width, box.height), centered) if draw else ())
        for (x, y), *rest in clipped(path, room)
    )


def _rings(box: Box, unit: float, centered: bool) -> _Paths:
    x, y = (box.x + box.width / 2, box.y + box.height / 2) if centered else (box.right - 1.1 * unit, box.y + unit / 2)
    radii = (0.4, 0.42, 0.6, 0.62) if centered else (0.95, 1.05, 1.6, 1.7, 2.3)
    for radius in radii:
        yield _polygon(x, y, radius * unit, 72), 0.2
    inner, outer = (_polygon(x, y, radius * unit, 28) for radius in radii[1:3])
    yield [(outer if step % 2 else inner)[step] for step in range(29)], 0.2


def _hexagons(box: Box, unit: float, centered: bool) -> _Paths:
    if centered:
        for radius in (0.45, 0.475, 0.68, 0.9):
            yield _polygon(box.x + box.width / 2, box.y + box.height / 2, radius * unit, 6), 0.25
        return
    # A honeycomb that fades out toward the title.
    radius = 0.25 * unit
    for row in range(-1, 4):
        for column in range(-1, 9):
            across = column + row % 2 / 2
            x, y = box.right - across * math.sqrt(3) * radius, box.y + (0.4 + 1.5 * row) * radius
            if across + row * 0.6 < 8.5 and (column * 7 + row * 3) % 5:
                yield _polygon(x, y, 0.88 * radius, 6), 0.26 - 0.022 * max(across, 0)


def _polygon(x: float, y: float, radius: float, corners: int) -> list[Point]:
    angles = (2 * math.pi * corner / corners for corner in range(corners + 1))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]
