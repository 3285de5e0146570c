"""The drawings on a kit's cover. Each is a strip of three steps, read from left to right.

The numbers are the drawings themselves: places and sizes on a sketch of 400 by 104.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import pairwise

from aids.cover.sketch import ACTION, BOLD, HALF_TURN, NO_OUTLINE, Sketch
from aids.model.art import Drawing
from aids.model.color import WHITE

_FILM = "#eef5fa"
_STAPLE_WEIGHT = 2.6
_STEPS_ROUND_CORNER = 5


def diagram(name: str, color: str, saves_ink: bool) -> Drawing:
    sketch = Sketch(color, saves_ink)
    _DIAGRAMS[name](sketch)
    return sketch.drawing()


def _three_sheets(sketch: Sketch) -> None:
    """The front, and blank sheets for the turn and for the back as it comes out."""
    for x in (24, 166, 308):
        sketch.box(x, 6, 66, 92)
    sketch.face(31, 14, 24, 34)
    sketch.next_step(128)
    sketch.next_step(270)


def _flip_on_long_edge(sketch: Sketch) -> None:
    _three_sheets(sketch)
    sketch.dashes((199, 1), (199, 103), ACTION)
    sketch.swing(199, 60, across=24, high=20)
    sketch.face(343, 14, 24, 34)


def _flip_on_short_edge(sketch: Sketch) -> None:
    _three_sheets(sketch)
    sketch.dashes((156, 52), (242, 52), ACTION)
    sketch.arrow(*((190 + 22 * math.sin(angle), 52 + 30 * math.cos(angle)) for angle in HALF_TURN), color=ACTION)
    # The back, upside down.
    sketch.box(315, 56, 24, 34, sketch.pale)
    sketch.box(315, 84, 24, 6, sketch.strong, NO_OUTLINE)


def _cut(sketch: Sketch) -> None:
    # Two sheets, each with a face in its bleed.
    for x in (14, 160):
        sketch.box(x, 3, 80, 98)
        sketch.box(x + 16, 17, 48, 70, sketch.pale, NO_OUTLINE)
        sketch.face(x + 19, 20, 42, 64, NO_OUTLINE)
        sketch.trim_marks(x + 19, 20, 42, 64)
    # One cut on the first, and all four on the second.
    sketch.arrow((33, 15), (33, 89), color=ACTION)
    for x in (179, 221):
        sketch.line((x, 15), (x, 89), color=ACTION, weight=BOLD)
    for y in (20, 84):
        sketch.line((174, y), (226, y), color=ACTION, weight=BOLD)
    sketch.next_step(127)
    sketch.next_step(277)
    sketch.face(320, 14, 50, 76)


def _fold(sketch: Sketch) -> None:
    # Two faces, cut out as one.
    sketch.face(10, 20, 44, 64, NO_OUTLINE)
    sketch.face(54, 20, 44, 64, NO_OUTLINE)
    sketch.line((10, 20), (98, 20), (98, 84), (10, 84), (10, 20), color=ACTION, weight=BOLD)
    sketch.dashes((54, 6), (54, 98))
    sketch.next_step(127)
    # Half folded, with zigzags of glue inside.
    sketch.line((206, 30), (244, 19), (244, 83), (206, 94), fill=WHITE)
    for y in (38, 52, 66):
        zigzag = [(213 + 4 * step, y - 1.2 * step + dip) for step, dip in enumerate((0, 3, 0, 3, 0, 3, 0))]
        sketch.line(*zigzag, color=ACTION)
    sketch.face(162, 30, 44, 64)
    sketch.swing(212, 16, across=30, high=11)
    sketch.next_step(277)
    sketch.box(323, 12, 50, 76)
    sketch.face(320, 14, 50, 76)


def _staple(sketch: Sketch) -> None:
    # A pile of sheets, and its fold.
    for shift in (6, 3, 0):
        sketch.box(8 + shift, 20 - shift, 92, 66)
    sketch.dashes((54, 8), (54, 98))
    sketch.next_step(131)
    sketch.face(158, 20, 46, 66)
    sketch.face(204, 20, 46, 66)
    for y in (30, 64):
        sketch.line((204, y), (204, y + 12), color=ACTION, weight=_STAPLE_WEIGHT)
    sketch.next_step(281)
    # The booklet, a little open.
    sketch.line((320, 16), (374, 10), (374, 84), (320, 90), fill=WHITE)
    sketch.face(320, 16, 51, 74)


def _laminate(sketch: Sketch) -> None:
    for x in (14, 160):
        sketch.box(x, 3, 80, 98, WHITE if sketch.pale == WHITE else _FILM)
        sketch.face(x + 18, 19, 44, 66)
    for start, end in pairwise(((171, 12), (229, 12), (229, 92), (171, 92), (171, 12))):
        sketch.dashes(start, end, ACTION)
    sketch.next_step(127)
    sketch.next_step(277)
    # The rim of film, rounded about each corner of the face.
    rim = []
    for quarter, (x, y) in enumerate(((367, 85), (323, 85), (323, 19), (367, 19))):
        for step in range(_STEPS_ROUND_CORNER + 1):
            angle = math.pi / 2 * (quarter + step / _STEPS_ROUND_CORNER)
            rim.append((x + 7 * math.cos(angle), y + 7 * math.sin(angle)))
    sketch.line(*rim, fill=WHITE)
    sketch.face(323, 19, 44, 66)


_DIAGRAMS: dict[str, Callable[[Sketch], None]] = {
    "long": _flip_on_long_edge,
    "short": _flip_on_short_edge,
    "cut": _cut,
    "fold": _fold,
    "staple": _staple,
    "laminate": _laminate,
}
