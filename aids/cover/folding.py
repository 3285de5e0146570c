"""How to fold a piece of several panels, for the kit's cover: the steps, and a drawing of that very piece.

The drawing has the inside lying open, the piece half folded, and the piece closed. Its numbers are places and sizes on
the sketch.
"""

from __future__ import annotations

from aids.cover.sketch import ACTION, BOLD, HEIGHT, NO_OUTLINE, PENCIL, THIN, Sketch
from aids.geometry import Point
from aids.model.art import Drawing
from aids.model.color import WHITE
from aids.model.game import FOLDER_PANELS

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


def folding_steps(panels: int, is_landscape: bool) -> list[str]:
    last_inside = panels + 1
    if panels == FOLDER_PANELS:
        return [
            "Lay the piece with sides *2 and 3* up.",
            "Fold 2 onto 3, so that *side\xa01* is on top.",
        ]
    turn = "turn it over from the foot" if is_landscape else "turn it over"
    return [
        f"Lay the piece with sides *2 to {last_inside}* up, and fold 2 onto 3.",
        "Fold the next crease the other way, and so on, in a *zigzag* with *side\xa01* on top.",
        f"To read it, open it out; after side {last_inside}, {turn}.",
    ]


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
            self._sketch.dashes(self._at(_OPEN_X, fold, -reach), self._at(_OPEN_X, fold, reach), ACTION)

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
        self._sketch.line(*points, color=PENCIL, weight=BOLD)
