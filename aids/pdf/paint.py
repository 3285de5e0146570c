"""Paint marks on a reportlab canvas. Operators are written directly, at a fraction of its own methods' cost."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from aids.geometry import Box, clipped
from aids.model.art import Bitmap, Drawing
from aids.model.face import Figure, Line, Mark, Rect, Run, leaves
from aids.pdf.fonts import Encoder
from aids.pdf.ink import Ink

_CIRCLE = 0.4477
"""How far from a rounded corner its control points lie, as a share of the radius."""


class Painter:
    """Knows what one document already holds, so that each icon and picture is stored once."""

    def __init__(self, canvas: Any, ink: Ink, fonts: Mapping[str, Any]) -> None:
        self.canvas, self.ink, self._fonts = canvas, ink, fonts
        self._encoders: dict[tuple[str, float], Encoder] = {}
        self._forms: dict[object, str] = {}

    def prepare(self, marks: Iterable[Mark]) -> None:
        """Store the art of these marks. Forms can't be begun inside one another, so this comes before `paint`."""
        for mark in leaves(marks):
            if type(mark) is Figure and (key := _art_key(mark)) not in self._forms:
                name = self._forms[key] = f"art{len(self._forms)}"
                self.canvas.beginForm(name, 0, 0, mark.art.width, mark.art.height)
                if isinstance(mark.art, Bitmap):
                    from reportlab.lib.utils import ImageReader

                    picture = ImageReader(self.ink.picture(mark.art, mark.ground))
                    self.canvas.drawImage(picture, 0, 0, mark.art.width, mark.art.height, mask="auto")
                else:
                    self.canvas.addLiteral(self._drawing(mark.art))
                self.canvas.endForm()

    def _drawing(self, drawing: Drawing) -> str:
        """What is drawn in "ink" sets no colour, and so takes that of the place where it is used."""
        code = [f"1 0 0 -1 0 {drawing.height:.2f} cm 1 j 1 J"]
        for path, fill, even_odd, stroke, width in drawing.outlines:
            colors = (
                self.ink.operator(color, stroke=bool(at))
                for at, color in enumerate((fill, stroke))
                if color and color != "ink"
            )
            operator = ("B" if stroke else "f") + "*" * even_odd if fill else "S"
            code.append(f"q {' '.join(colors)} {width:.2f} w {path} {operator} Q")
        return "\n".join(code)

    def paint(self, marks: Iterable[Mark], height: float, visible: Box) -> None:
        """`height` turns y upward. Lines and plain rectangles are cut back to `visible`."""
        code: list[str] = []
        add, ink, encoders = code.append, self.ink, self._encoders
        color, encoder = "", None
        for mark in leaves(marks):
            if type(mark) is Run:
                x, y, _, parts, font, size, shade = mark
                if shade != color:
                    add(ink.operator(color := shade, text=True))
                encoder = encoders.get((font.key, size))
                if encoder is None:
                    encoder = encoders[font.key, size] = Encoder(self._fonts[font.key], size, self.canvas._doc)
                words = "".join(map(encoder.__getitem__, parts))
                add(f"BT {encoder.select} {x:.2f} {height - y:.2f} Td[({words})]TJ ET")
            elif isinstance(mark, Figure):
                scale = mark.width / mark.art.width
                colors = f"{ink.operator(mark.color)} {ink.operator(mark.color, stroke=True)}"
                add(f"q {colors} {scale:.6f} 0 0 {scale:.6f} {mark.x:.2f} {height - mark.y - mark.height:.2f} cm")
                self.canvas.addLiteral("\n".join(code))
                self.canvas.doForm(self._forms[_art_key(mark)])
                code[:] = ["Q"]
            elif isinstance(mark, Rect):
                add(self._shape(_rectangle(mark, height, visible), mark))
            elif isinstance(mark, Line):
                points = [(mark.x + right, mark.y + down) for right, down in ((0.0, 0.0), *mark.steps)]
                for stretch in [points] if mark.fill else clipped(points, visible):
                    first, *others = (f"{across:.3f} {height - down:.3f}" for across, down in stretch)
                    add(self._shape(f"{first} m {' l '.join(others)} l{' h' * bool(mark.fill)}", mark))
        self.canvas.addLiteral("\n".join(code))

    def _shape(self, path: str, mark: Rect | Line) -> str:
        state = [self.ink.operator(mark.fill)] if mark.fill else []
        if mark.stroke:
            state += self.ink.operator(mark.stroke, stroke=True), f"{mark.stroke_width:.2f} w"
        if mark.dash:
            state.append(f"[{' '.join(map(str, mark.dash))}] 0 d")
        operator = ("B" if mark.stroke else "f") if mark.fill else "S" if mark.stroke else "n"
        return f"q {' '.join(state)} {path} {operator} Q"


def _art_key(figure: Figure) -> object:
    return (figure.art, figure.ground) if isinstance(figure.art, Bitmap) else figure.art


def _rectangle(rect: Rect, height: float, visible: Box) -> str:
    left, right = max(rect.x, visible.x), min(rect.x + rect.width, visible.right)
    top, bottom = height - max(rect.y, visible.y), height - min(rect.y + rect.height, visible.bottom)
    radius = min(rect.radius, rect.width / 2, rect.height / 2)
    if radius <= 0:
        return f"{left:.3f} {bottom:.3f} {right - left:.3f} {top - bottom:.3f} re"
    # From each edge inward: the edge, the corner's control point, the corner's end.
    l0, l1, l2, r0, r1, r2, b0, b1, b2, t0, t1, t2 = (
        f"{edge + inward * radius * share:.2f}"
        for edge, inward in ((left, 1), (right, -1), (bottom, 1), (top, -1))
        for share in (0, _CIRCLE, 1)
    )
    return (
        f"{l2} {b0} m {r2} {b0} l {r1} {b0} {r0} {b1} {r0} {b2} c {r0} {t2} l {r0} {t1} {r1} {t0} {r2} {t0} c "
        f"{l2} {t0} l {l1} {t0} {l0} {t1} {l0} {t2} c {l0} {b2} l {l0} {b1} {l1} {b0} {l2} {b0} c h"
    )
