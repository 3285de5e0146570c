"""The strokes of which the cover's diagrams are made. Lengths are in the units of a diagram; y grows downward."""

from __future__ import annotations

import math

from aids.geometry import Point
from aids.model.art import Drawing, Outline
from aids.model.color import WHITE, mix

WIDTH, HEIGHT = 400, 104
PENCIL = "#4a5058"
ACTION = "#b3202c"
"""For what the reader does: a cut, a turn, a fold."""
THIN, BOLD, NO_OUTLINE = 0.9, 1.5, 0

_PALE_SHARE = 0.14
_INK_SAVER_STRONG_SHARE = 0.3

# A face, in shares of its width and height.
_BAND_HEIGHT = 0.17
_TEXT_LEFT, _TEXT_TOP, _TEXT_PITCH = 0.14, 0.33, 0.15
_TEXT_LENGTHS = (0.72, 0.6, 0.72, 0.45)

_TEXT_WEIGHT = 1.2
_DASH_PITCH = 7
_BARB_LENGTH, _BARB_RADIANS = 7, 0.42
_STEP_ARROW_LENGTH = 22
_TRIM_MARK_START, _TRIM_MARK_END = 5, 11
_HALF_TURN_STEPS = 20
HALF_TURN = tuple(math.pi * step / _HALF_TURN_STEPS for step in range(_HALF_TURN_STEPS + 1))
"""The angles through which a curved arrow is drawn."""


class Sketch:
    def __init__(self, color: str, saves_ink: bool) -> None:
        """`color` is that of the faces in it."""
        self.strong = mix(WHITE, color, _INK_SAVER_STRONG_SHARE) if saves_ink else color
        self.pale = WHITE if saves_ink else mix(WHITE, color, _PALE_SHARE)
        self._outlines: list[Outline] = []

    def drawing(self) -> Drawing:
        return Drawing(WIDTH, HEIGHT, tuple(self._outlines))

    def line(self, *points: Point, color: str = PENCIL, weight: float = THIN, fill: str | None = None) -> None:
        """With a `fill` it is closed."""
        first, *others = (f"{x:.2f} {y:.2f}" for x, y in points)
        steps = [f"{first} m", *(f"{point} l" for point in others)]
        if fill:
            steps.append("h")
        stroke = None if weight == NO_OUTLINE else color
        self._outlines.append(Outline(" ".join(steps), fill, stroke=stroke, stroke_width=weight))

    def box(self, x: float, y: float, width: float, height: float, fill: str = WHITE, weight: float = THIN) -> None:
        self.line((x, y), (x + width, y), (x + width, y + height), (x, y + height), fill=fill, weight=weight)

    def face(self, x: float, y: float, width: float, height: float, weight: float = THIN) -> None:
        """A title band over a few lines of text."""
        self.box(x, y, width, height, self.pale, weight)
        self.box(x, y, width, _BAND_HEIGHT * height, self.strong, NO_OUTLINE)
        for row, length in enumerate(_TEXT_LENGTHS):
            baseline = y + (_TEXT_TOP + _TEXT_PITCH * row) * height
            left, right = x + _TEXT_LEFT * width, x + (_TEXT_LEFT + length) * width
            self.line((left, baseline), (right, baseline), color=self.strong, weight=_TEXT_WEIGHT)

    def dashes(self, start: Point, end: Point, color: str = PENCIL) -> None:
        """Dashes and gaps are of one length, and there is a dash at each end."""
        count = max(2, round(math.dist(start, end) / _DASH_PITCH))
        stretches = 2 * count - 1
        for dash in range(0, stretches, 2):
            self.line(_between(start, end, dash / stretches), _between(start, end, (dash + 1) / stretches), color=color)

    def arrow(self, *points: Point, color: str = PENCIL) -> None:
        *_, (before_x, before_y), (x, y) = points
        heading = math.atan2(y - before_y, x - before_x)
        angles = heading - _BARB_RADIANS, heading + _BARB_RADIANS
        barbs = [(x - _BARB_LENGTH * math.cos(angle), y - _BARB_LENGTH * math.sin(angle)) for angle in angles]
        self.line(*points, color=color, weight=BOLD)
        self.line((x, y), *barbs, color=color, fill=color)

    def swing(self, x: float, y: float, across: float, high: float) -> None:
        """An arrow along the top half of an ellipse about x, y, from right to left."""
        self.arrow(*((x + across * math.cos(angle), y - high * math.sin(angle)) for angle in HALF_TURN), color=ACTION)

    def trim_marks(self, x: float, y: float, width: float, height: float) -> None:
        for corner_x, rightward in ((x, -1), (x + width, 1)):
            for corner_y, downward in ((y, -1), (y + height, 1)):
                distances = _TRIM_MARK_START, _TRIM_MARK_END
                self.line(*((corner_x, corner_y + distance * downward) for distance in distances))
                self.line(*((corner_x + distance * rightward, corner_y) for distance in distances))

    def next_step(self, x: float) -> None:
        """The arrow from one step to the next."""
        self.arrow((x - _STEP_ARROW_LENGTH / 2, HEIGHT / 2), (x + _STEP_ARROW_LENGTH / 2, HEIGHT / 2))


def _between(start: Point, end: Point, share: float) -> Point:
    (start_x, start_y), (end_x, end_y) = start, end
    return start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share
