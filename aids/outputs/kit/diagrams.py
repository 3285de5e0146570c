"""The drawings on a kit's cover, of how to cut, fold and glue. Lengths are a diagram's own; y grows downward."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import pairwise

from aids.geometry import Point
from aids.model.art import Drawing, Icon, Outline
from aids.model.color import WHITE, color_name, mix

WIDTH, HEIGHT = 400, 104
_PENCIL = "#4a5058"
_ACTION = "#b3202c"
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
_HALF_TURN = tuple(math.pi * step / _HALF_TURN_STEPS for step in range(_HALF_TURN_STEPS + 1))
"""The angles through which a curved arrow is drawn."""

_FILM = "#eef5fa"
_STAPLE_WEIGHT = 2.6
_STEPS_ROUND_CORNER = 5

_OPEN_X, _HALF_FOLDED_X, _CLOSED_X = 72, 238, 368
"""The middle of each step."""
_LONGEST_EDGE = 62
_SHORT_EDGE_SHARE = 0.7
_WIDEST_SPREAD, _TALLEST_SPREAD = 136, 96
_FOLD_MARK_REACH = 7
# A panel that is half folded, in shares of its short edge.
_FORESHORTENING = 0.74
_DEPTH = 0.3
_DIGIT_HEIGHT_SHARE = 0.42
"""Of the panel's short edge."""
# fmt: off
_DIGITS: dict[int, tuple[Point, ...]] = {
    1: ((-2, -3), (0.5, -5), (0.5, 5)),
    2: ((-3, -2.8), (-2.2, -4.4), (0, -5), (2.2, -4.4), (3, -2.5), (2.2, -0.4), (-3, 5), (3.2, 5)),
    3: ((-2.8, -3.8), (-1.4, -4.9), (1, -4.9), (2.5, -3.8), (2.5, -1.7), (0, -0.3), (2.2, 0.4), (3, 2.2), (2.4, 4.1),
        (0.6, 5), (-1.5, 4.9), (-3, 3.7)),
    4: ((1.6, 5), (1.6, -5), (-3.4, 2.2), (3.6, 2.2)),
    5: ((2.6, -5), (-2.1, -5), (-2.5, -0.7), (0.3, -1.3), (2.3, -0.3), (3, 1.9), (2.3, 4), (0.4, 5), (-1.6, 4.8),
        (-3, 3.7)),
    6: ((2.2, -4.8), (0, -4.9), (-2, -3.4), (-3, 0), (-2.7, 3.2), (-1.3, 4.8), (1, 4.9), (2.6, 3.6), (2.9, 1.4),
        (1.7, -0.6), (-0.6, -0.9), (-2.9, 0.9)),
}
"""As strokes about their middles, since a drawing has no type."""
# fmt: on
_DIGIT_HEIGHT = 10


class Sketch:
    def __init__(self, color: str, saves_ink: bool) -> None:
        """`color` is that of the faces in it."""
        self.strong = mix(WHITE, color, _INK_SAVER_STRONG_SHARE) if saves_ink else color
        self.pale = WHITE if saves_ink else mix(WHITE, color, _PALE_SHARE)
        self._outlines: list[Outline] = []

    def drawing(self) -> Drawing:
        return Drawing(WIDTH, HEIGHT, tuple(self._outlines))

    def line(self, *points: Point, color: str = _PENCIL, weight: float = THIN, fill: str | None = None) -> None:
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

    def dashes(self, start: Point, end: Point, color: str = _PENCIL) -> None:
        """Dashes and gaps are of one length, and there is a dash at each end."""
        count = max(2, round(math.dist(start, end) / _DASH_PITCH))
        stretches = 2 * count - 1
        for dash in range(0, stretches, 2):
            self.line(_between(start, end, dash / stretches), _between(start, end, (dash + 1) / stretches), color=color)

    def arrow(self, *points: Point, color: str = _PENCIL) -> None:
        *_, (before_x, before_y), (x, y) = points
        heading = math.atan2(y - before_y, x - before_x)
        angles = heading - _BARB_RADIANS, heading + _BARB_RADIANS
        barbs = [(x - _BARB_LENGTH * math.cos(angle), y - _BARB_LENGTH * math.sin(angle)) for angle in angles]
        self.line(*points, color=color, weight=BOLD)
        self.line((x, y), *barbs, color=color, fill=color)

    def swing(self, x: float, y: float, across: float, high: float) -> None:
        """An arrow along the top half of an ellipse about x, y, from right to left."""
        self.arrow(*((x + across * math.cos(angle), y - high * math.sin(angle)) for angle in _HALF_TURN), color=_ACTION)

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


# The drawings on a kit's cover. Each is a strip of three steps, read from left to right.
#
# The numbers are the drawings themselves: places and sizes on a sketch of 400 by 104.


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
    sketch.dashes((199, 1), (199, 103), _ACTION)
    sketch.swing(199, 60, across=24, high=20)
    sketch.face(343, 14, 24, 34)


def _flip_on_short_edge(sketch: Sketch) -> None:
    _three_sheets(sketch)
    sketch.dashes((156, 52), (242, 52), _ACTION)
    sketch.arrow(*((190 + 22 * math.sin(angle), 52 + 30 * math.cos(angle)) for angle in _HALF_TURN), color=_ACTION)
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
    sketch.arrow((33, 15), (33, 89), color=_ACTION)
    for x in (179, 221):
        sketch.line((x, 15), (x, 89), color=_ACTION, weight=BOLD)
    for y in (20, 84):
        sketch.line((174, y), (226, y), color=_ACTION, weight=BOLD)
    sketch.next_step(127)
    sketch.next_step(277)
    sketch.face(320, 14, 50, 76)


def _fold(sketch: Sketch) -> None:
    # Two faces, cut out as one.
    sketch.face(10, 20, 44, 64, NO_OUTLINE)
    sketch.face(54, 20, 44, 64, NO_OUTLINE)
    sketch.line((10, 20), (98, 20), (98, 84), (10, 84), (10, 20), color=_ACTION, weight=BOLD)
    sketch.dashes((54, 6), (54, 98))
    sketch.next_step(127)
    # Half folded, with zigzags of glue inside.
    sketch.line((206, 30), (244, 19), (244, 83), (206, 94), fill=WHITE)
    for y in (38, 52, 66):
        zigzag = [(213 + 4 * step, y - 1.2 * step + dip) for step, dip in enumerate((0, 3, 0, 3, 0, 3, 0))]
        sketch.line(*zigzag, color=_ACTION)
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
        sketch.line((204, y), (204, y + 12), color=_ACTION, weight=_STAPLE_WEIGHT)
    sketch.next_step(281)
    # The booklet, a little open.
    sketch.line((320, 16), (374, 10), (374, 84), (320, 90), fill=WHITE)
    sketch.face(320, 16, 51, 74)


def _laminate(sketch: Sketch) -> None:
    for x in (14, 160):
        sketch.box(x, 3, 80, 98, WHITE if sketch.pale == WHITE else _FILM)
        sketch.face(x + 18, 19, 44, 66)
    for start, end in pairwise(((171, 12), (229, 12), (229, 92), (171, 92), (171, 12))):
        sketch.dashes(start, end, _ACTION)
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


def swatch(color: str) -> Icon:
    """Stands for the colour's name, in any language."""
    square = Outline("1 1 m 11 1 l 11 11 l 1 11 l h", color, stroke=_PENCIL, stroke_width=THIN)
    return Icon(color_name(color), Drawing(12, 12, (square,)))


# How to fold a piece of several panels: a drawing of that very piece.
#
# The drawing has the inside lying open, the piece half folded, and the piece closed. Its numbers are places and sizes
# on the sketch.


def folding_diagram(panels: int, is_landscape: bool, color: str, saves_ink: bool) -> Drawing:
    sketch = Sketch(color, saves_ink)
    strip = _Strip(sketch, panels, is_landscape)
    strip.draw_open()
    sketch.next_step(160)
    strip.draw_half_folded()
    sketch.next_step(314)
    strip.draw_closed()
    return sketch.drawing()


class _Strip:
    """Its places are measured along the panels and across them, from the middle of a step."""

    def __init__(self, sketch: Sketch, panels: int, is_landscape: bool) -> None:
        self._sketch, self._panels, self._is_landscape = sketch, panels, is_landscape
        room = _TALLEST_SPREAD if is_landscape else _WIDEST_SPREAD
        self._short_edge = min(_SHORT_EDGE_SHARE * _LONGEST_EDGE, room / panels)
        self._long_edge = min(_LONGEST_EDGE, 2 * self._short_edge)

    def draw_open(self) -> None:
        edges = self._edges(self._short_edge)
        for panel in range(self._panels):
            self._panel(_OPEN_X, (edges[panel], 0), (edges[panel + 1], 0), self._sketch.pale, NO_OUTLINE)
            self._digit(panel + 2, self._at(_OPEN_X, edges[panel] + self._short_edge / 2, 0), self._short_edge)
        corners = self._corners(_OPEN_X, (edges[0], 0), (edges[-1], 0))
        self._sketch.line(*corners, corners[0])
        reach = self._long_edge / 2 + _FOLD_MARK_REACH
        for fold in edges[1:-1]:
            self._sketch.dashes(self._at(_OPEN_X, fold, -reach), self._at(_OPEN_X, fold, reach), _ACTION)

    def draw_half_folded(self) -> None:
        """The first fold lies away from the reader, so it is drawn higher, or further left."""
        pitch = _FORESHORTENING * self._short_edge
        half_depth = _DEPTH * self._short_edge / 2
        edges = [(along, -half_depth if edge % 2 else half_depth) for edge, along in enumerate(self._edges(pitch))]
        for panel in range(self._panels):
            fill = WHITE if panel % 2 else self._sketch.pale
            self._panel(_HALF_FOLDED_X, edges[panel], edges[panel + 1], fill, THIN)
            along, _ = edges[panel]
            self._digit(panel + 2, self._at(_HALF_FOLDED_X, along + pitch / 2, 0), self._short_edge)

    def draw_closed(self) -> None:
        short_edge = _SHORT_EDGE_SHARE * _LONGEST_EDGE
        width, height = (_LONGEST_EDGE, short_edge) if self._is_landscape else (short_edge, _LONGEST_EDGE)
        x, y = _CLOSED_X - width / 2 - 6, (HEIGHT - height) / 2
        for leaf in reversed(range(self._panels)):
            self._sketch.box(x + 1.5 * leaf, y + 1.5 * leaf, width, height, WHITE if leaf else self._sketch.pale)
        self._digit(1, (x + width / 2, y + height / 2), short_edge)

    def _edges(self, pitch: float) -> list[float]:
        return [(edge - self._panels / 2) * pitch for edge in range(self._panels + 1)]

    def _at(self, middle_x: float, along: float, across: float) -> Point:
        if self._is_landscape:
            return middle_x + across, HEIGHT / 2 + along
        return middle_x + along, HEIGHT / 2 + across

    def _corners(self, middle_x: float, start: Point, end: Point) -> list[Point]:
        """Of what lies between two long edges, which are given by their middles."""
        half = self._long_edge / 2
        ends = ((start, -half), (end, -half), (end, half), (start, half))
        return [self._at(middle_x, along, across + reach) for (along, across), reach in ends]

    def _panel(self, middle_x: float, start: Point, end: Point, fill: str, weight: float) -> None:
        self._sketch.line(*self._corners(middle_x, start, end), fill=fill, weight=weight)

    def _digit(self, digit: int, middle: Point, short_edge: float) -> None:
        x, y = middle
        scale = _DIGIT_HEIGHT_SHARE * short_edge / _DIGIT_HEIGHT
        points = [(x + right * scale, y + down * scale) for right, down in _DIGITS[digit]]
        self._sketch.line(*points, color=_PENCIL, weight=BOLD)
