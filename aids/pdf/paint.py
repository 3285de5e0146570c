"""Paint marks on a reportlab canvas, as PDF operators: its own methods can't write shaped text.

A mark's y grows downward and a PDF's upward, so `height`, that of the page or face, turns one into the other.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from aids.geometry import Box, Point, clipped
from aids.model.face import Face, Figure, Line, Mark, Rect, Run, leaves
from aids.pdf.fonts import EmbeddedFont
from aids.pdf.ink import Ink, paint_operator

if TYPE_CHECKING:
    from aids.pdf.images import ArtStore

_CONTROL_POINT_SHARE = 0.4477
"""How far from a rounded corner its control points lie, as a share of the radius."""


class Painter:
    def __init__(self, canvas: Any, ink: Ink, fonts: Mapping[str, EmbeddedFont], is_trial: bool = False) -> None:
        self.canvas, self._ink, self._fonts = canvas, ink, fonts
        self._is_trial = is_trial
        self._art: ArtStore | None = None

    def prepare(self, face: Face) -> None:
        """Store its art. Forms can't be begun inside one another, so this comes before `paint`."""
        for mark in leaves(face.marks):
            if isinstance(mark, Figure):
                if self._art is None:
                    from aids.pdf.images import ArtStore  # only for an aid that has an icon or a picture

                    self._art = ArtStore(self.canvas, self._ink, self._is_trial)
                self._art.prepare(mark, face)

    def finish(self, tick: Callable[[], None]) -> bytes:
        """The whole file, once its pages are painted. Raises InputError."""
        pdf: bytes = self._art.finish(tick) if self._art else self.canvas.getpdfdata()
        return pdf

    def paint(self, marks: Iterable[Mark], height: float, visible: Box) -> None:
        """Unfilled lines and rectangles are cut back to `visible`."""
        code: list[str] = []
        text_color = None  # only text leaves its colour set
        for mark in leaves(marks):
            if isinstance(mark, Run):
                if mark.color != text_color:
                    text_color = mark.color
                    code.append(self._ink.operator(text_color, text=True))
                code.append(self._text(mark, height))
            elif isinstance(mark, Figure):
                if code:
                    self.canvas.addLiteral("\n".join(code))
                assert self._art
                self._art.paint(mark, height)
                code = []
            elif isinstance(mark, Rect):
                code.append(self._shape(_rectangle_path(mark, height, visible), mark))
            else:
                code += [self._shape(path, mark) for path in _line_paths(mark, height, visible)]
        self.canvas.addLiteral("\n".join(code))

    def _text(self, run: Run, height: float) -> str:
        shown = self._fonts[run.font.key].show(run.parts, run.size)
        return f"BT {run.x:.2f} {height - run.y:.2f} Td{shown} ET"

    def _shape(self, path: str, mark: Rect | Line) -> str:
        state = []
        if mark.fill:
            state.append(self._ink.operator(mark.fill))
        if mark.stroke:
            state.append(self._ink.operator(mark.stroke, stroke=True))
            state.append(f"{mark.stroke_width:.2f} w")
        if mark.dash:
            state.append(f"[{' '.join(map(str, mark.dash))}] 0 d")
        return f"q {' '.join(state)} {path} {paint_operator(mark.fill, mark.stroke)} Q"


# The outlines of rectangles and lines, as PDF paths. `height` turns y upward.


def _line_paths(line: Line, height: float, visible: Box) -> list[str]:
    """A filled line is one closed path; any other has a path for each stretch that is visible."""
    points = [(line.x + right, line.y + down) for right, down in ((0.0, 0.0), *line.steps)]
    if line.fill:
        return [f"{_straight_path(points, height)} h"]
    return [_straight_path(stretch, height) for stretch in clipped(points, visible)]


def _straight_path(points: list[Point], height: float) -> str:
    first, *others = (f"{x:.3f} {height - y:.3f}" for x, y in points)
    return f"{first} m {' l '.join(others)} l"


def _rectangle_path(rect: Rect, height: float, visible: Box) -> str:
    """Of the part that is visible."""
    left, right = max(rect.x, visible.x), min(rect.x + rect.width, visible.right)
    top, bottom = height - max(rect.y, visible.y), height - min(rect.y + rect.height, visible.bottom)
    radius = min(rect.radius, rect.width / 2, rect.height / 2)
    if radius <= 0:
        return f"{left:.3f} {bottom:.3f} {right - left:.3f} {top - bottom:.3f} re"
    control = radius * _CONTROL_POINT_SHARE
    x0, x1, x2, x3, x4, x5 = _stops(left, right, control, radius)
    y0, y1, y2, y3, y4, y5 = _stops(bottom, top, control, radius)
    # Anticlockwise from the bottom left: each edge, then the curve round the corner that ends it.
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def _stops(low: float, high: float, control: float, radius: float) -> list[str]:
    """Along one axis: an edge, a control point, the end of a curve, and the same three in reverse."""
    return [f"{at:.2f}" for at in (low, low + control, low + radius, high - radius, high - control, high)]
