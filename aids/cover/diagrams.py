"""The drawings on a kit's cover. Each is a strip of steps, read from left to right."""

from __future__ import annotations

import math
from collections.abc import Callable

from aids.geometry import Point
from aids.model.art import Drawing, Outline
from aids.model.color import WHITE, mix

_WIDTH, _HEIGHT = 400, 104
_PENCIL, _ACTION = "#4a5058", "#b3202c"


class _Sketch:
    def __init__(self, color: str, saves_ink: bool) -> None:
        self.outlines: list[Outline] = []
        self.strong, self.pale = mix(WHITE, color, 0.3 if saves_ink else 1), mix(WHITE, color, 0 if saves_ink else 0.14)

    def line(self, *points: Point, color: str = _PENCIL, weight: float = 0.9, fill: str | None = None) -> None:
        path = " ".join(f"{x:.2f} {y:.2f} {'l' if at else 'm'}" for at, (x, y) in enumerate(points))
        self.outlines.append(Outline(path + " h" * bool(fill), fill, False, color if weight else None, weight))

    def box(self, x: float, y: float, width: float, height: float, fill: str = WHITE, weight: float = 0.9) -> None:
        self.line((x, y), (x + width, y), (x + width, y + height), (x, y + height), fill=fill, weight=weight)

    def face(self, x: float, y: float, width: float, height: float, weight: float = 0.9) -> None:
        self.box(x, y, width, height, self.pale, weight)
        self.box(x, y, width, 0.17 * height, self.strong, 0)
        for row, length in enumerate((0.72, 0.6, 0.72, 0.45)):
            top = y + (0.33 + 0.15 * row) * height
            self.line((x + 0.14 * width, top), (x + (0.14 + length) * width, top), color=self.strong, weight=1.2)

    def dashes(self, start: Point, end: Point, color: str = _PENCIL) -> None:
        count = max(2, round(math.dist(start, end) / 7))
        for step in range(count):
            shares = (step / (count - 0.5), (step + 0.5) / (count - 0.5))
            self.line(
                *((start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s) for s in shares), color=color
            )

    def arrow(self, *points: Point, color: str = _PENCIL) -> None:
        (x0, y0), (x, y) = points[-2:]
        angle = math.atan2(y - y0, x - x0)
        self.line(*points, color=color, weight=1.5)
        barbs = ((x - 7 * math.cos(angle + side), y - 7 * math.sin(angle + side)) for side in (-0.42, 0.42))
        self.line((x, y), *barbs, color=color, fill=color)

    def swing(self, x: float, y: float, across: float, high: float) -> None:
        """An arrow along half an ellipse, from right to left."""
        angles = (math.pi * step / 20 for step in range(21))
        self.arrow(*((x + across * math.cos(a), y - high * math.sin(a)) for a in angles), color=_ACTION)

    def marks(self, x: float, y: float, width: float, height: float) -> None:
        for across, outward in ((x, -1), (x + width, 1)):
            for down, onward in ((y, -1), (y + height, 1)):
                self.line((across, down + 5 * onward), (across, down + 11 * onward))
                self.line((across + 5 * outward, down), (across + 11 * outward, down))

    def next_step(self, x: float) -> None:
        self.arrow((x - 11, 52), (x + 11, 52))


def _flip(sketch: _Sketch, short: bool) -> None:
    """Three sheets: the front, the turn, and the back as it comes out."""
    for x in (24, 166, 308):
        sketch.box(x, 6, 66, 92)
    sketch.face(31, 14, 24, 34)
    sketch.next_step(128)
    sketch.next_step(270)
    if short:
        sketch.dashes((156, 52), (242, 52), _ACTION)
        angles = (math.pi * step / 20 for step in range(21))
        sketch.arrow(*((190 + 22 * math.sin(a), 52 + 30 * math.cos(a)) for a in angles), color=_ACTION)
        sketch.box(315, 56, 24, 34, sketch.pale)
        sketch.box(315, 84, 24, 6, sketch.strong, 0)
    else:
        sketch.dashes((199, 1), (199, 103), _ACTION)
        sketch.swing(199, 60, 24, 20)
        sketch.face(343, 14, 24, 34)


def _cut(sketch: _Sketch) -> None:
    for x in (14, 160):
        sketch.box(x, 3, 80, 98)
        sketch.box(x + 16, 17, 48, 70, sketch.pale, 0)
        sketch.face(x + 19, 20, 42, 64, 0)
        sketch.marks(x + 19, 20, 42, 64)
    sketch.arrow((33, 15), (33, 89), color=_ACTION)
    for x in (179, 221):
        sketch.line((x, 15), (x, 89), color=_ACTION, weight=1.5)
    for y in (20, 84):
        sketch.line((174, y), (226, y), color=_ACTION, weight=1.5)
    sketch.next_step(127)
    sketch.next_step(277)
    sketch.face(320, 14, 50, 76)


def _fold(sketch: _Sketch) -> None:
    sketch.face(10, 20, 44, 64, 0)
    sketch.face(54, 20, 44, 64, 0)
    sketch.line((10, 20), (98, 20), (98, 84), (10, 84), (10, 20), color=_ACTION, weight=1.5)
    sketch.dashes((54, 6), (54, 98))
    sketch.next_step(127)
    sketch.line((206, 30), (244, 19), (244, 83), (206, 94), fill=WHITE)
    for y in (38, 52, 66):
        sketch.line(*((213 + 4 * step, y - 1.2 * step + 3 * (step % 2)) for step in range(7)), color=_ACTION)
    sketch.face(162, 30, 44, 64)
    sketch.swing(212, 16, 30, 11)
    sketch.next_step(277)
    sketch.box(323, 12, 50, 76)
    sketch.face(320, 14, 50, 76)


def _staple(sketch: _Sketch) -> None:
    for step in (6, 3, 0):
        sketch.box(8 + step, 20 - step, 92, 66)
    sketch.dashes((54, 8), (54, 98))
    sketch.next_step(131)
    sketch.face(158, 20, 46, 66)
    sketch.face(204, 20, 46, 66)
    for y in (30, 64):
        sketch.line((204, y), (204, y + 12), color=_ACTION, weight=2.6)
    sketch.next_step(281)
    sketch.line((320, 16), (374, 10), (374, 84), (320, 90), fill=WHITE)
    sketch.face(320, 16, 51, 74)


def _laminate(sketch: _Sketch) -> None:
    for x in (14, 160):
        sketch.box(x, 3, 80, 98, WHITE if sketch.pale == WHITE else "#eef5fa")
        sketch.face(x + 18, 19, 44, 66)
    corners = ((171, 12), (229, 12), (229, 92), (171, 92))
    for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
        sketch.dashes(start, end, _ACTION)
    sketch.next_step(127)
    sketch.next_step(277)
    rounded = (
        (x + 7 * math.cos(angle), y + 7 * math.sin(angle))
        for quarter, (x, y) in enumerate(((367, 85), (323, 85), (323, 19), (367, 19)))
        for angle in (math.pi / 2 * (quarter + step / 5) for step in range(6))
    )
    sketch.line(*rounded, fill=WHITE)
    sketch.face(323, 19, 44, 66)


_DIAGRAMS: dict[str, Callable[[_Sketch], None]] = {
    "long": lambda sketch: _flip(sketch, False),
    "short": lambda sketch: _flip(sketch, True),
    "cut": _cut,
    "fold": _fold,
    "staple": _staple,
    "laminate": _laminate,
}


def diagram(name: str, color: str, saves_ink: bool) -> Drawing:
    sketch = _Sketch(color, saves_ink)
    _DIAGRAMS[name](sketch)
    return Drawing(_WIDTH, _HEIGHT, tuple(sketch.outlines))
