"""Paint marks on a reportlab canvas, as PDF operators: its own methods can't write kerned text.

A mark's y grows downward and a PDF's upward, so `height`, that of the page or face, turns one into the other.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from aids.geometry import Box
from aids.model.art import Art, Bitmap, Drawing
from aids.model.face import Figure, Line, Mark, Rect, Run, leaves
from aids.pdf.fonts import Encoder
from aids.pdf.ink import Ink
from aids.pdf.paths import line_paths, paint_operator, rectangle_path

_ArtKey = Art | tuple[Bitmap, str]


class Painter:
    """Knows what one document already holds, so that each icon and picture is stored once, as a form."""

    def __init__(self, canvas: Any, ink: Ink, fonts: Mapping[str, Any]) -> None:
        self.canvas, self._ink, self._fonts = canvas, ink, fonts
        self._encoders: dict[tuple[str, float], Encoder] = {}
        self._forms: dict[_ArtKey, str] = {}

    def prepare(self, marks: Iterable[Mark]) -> None:
        """Store the art of these marks. Forms can't be begun inside one another, so this comes before `paint`."""
        for mark in leaves(marks):
            if isinstance(mark, Figure) and _art_key(mark) not in self._forms:
                self._store_art(mark)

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
                self.canvas.addLiteral("\n".join([*code, f"q {self._figure_state(mark, height)}"]))
                self.canvas.doForm(self._forms[_art_key(mark)])
                code = ["Q"]
            elif isinstance(mark, Rect):
                code.append(self._shape(rectangle_path(mark, height, visible), mark))
            else:
                code += [self._shape(path, mark) for path in line_paths(mark, height, visible)]
        self.canvas.addLiteral("\n".join(code))

    def _store_art(self, figure: Figure) -> None:
        art, name = figure.art, f"art{len(self._forms)}"
        self.canvas.beginForm(name, 0, 0, art.width, art.height)
        if isinstance(art, Bitmap):
            from reportlab.lib.utils import ImageReader

            picture = ImageReader(self._ink.picture(art, figure.ground))
            self.canvas.drawImage(picture, 0, 0, art.width, art.height, mask="auto")
        else:
            self.canvas.addLiteral(self._drawing(art))
        self.canvas.endForm()
        self._forms[_art_key(figure)] = name

    def _drawing(self, drawing: Drawing) -> str:
        """What is drawn in "ink" sets no colour, and so takes that of the place where it is used."""
        # With y downward, round joins and round ends.
        code = [f"1 0 0 -1 0 {drawing.height:.2f} cm 1 j 1 J"]
        for outline in drawing.outlines:
            colors = []
            if outline.fill and outline.fill != "ink":
                colors.append(self._ink.operator(outline.fill))
            if outline.stroke and outline.stroke != "ink":
                colors.append(self._ink.operator(outline.stroke, stroke=True))
            operator = paint_operator(outline.fill, outline.stroke, outline.even_odd) if outline.fill else "S"
            code.append(f"q {' '.join(colors)} {outline.stroke_width:.2f} w {outline.path} {operator} Q")
        return "\n".join(code)

    def _text(self, run: Run, height: float) -> str:
        key = run.font.key, run.size
        if key not in self._encoders:
            self._encoders[key] = Encoder(self._fonts[run.font.key], run.size, self.canvas._doc)
        encoder = self._encoders[key]
        return f"BT {encoder.select_font} {run.x:.2f} {height - run.y:.2f} Td{encoder.show(run.parts)} ET"

    def _figure_state(self, figure: Figure, height: float) -> str:
        """Sets the colour of its "ink", its scale and its place."""
        colors = f"{self._ink.operator(figure.color)} {self._ink.operator(figure.color, stroke=True)}"
        scale = figure.width / figure.art.width
        bottom = height - figure.y - figure.height
        return f"{colors} {scale:.6f} 0 0 {scale:.6f} {figure.x:.2f} {bottom:.2f} cm"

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


def _art_key(figure: Figure) -> _ArtKey:
    """A picture is stored once for each ground, since a press file flattens it onto that."""
    if isinstance(figure.art, Bitmap):
        return figure.art, figure.ground
    return figure.art
