"""The ruler and the line of instructions in the margin of a printed sheet."""

from __future__ import annotations

from aids.geometry import INCH, MM, PAPERS, Size
from aids.model.color import BLACK, WHITE
from aids.model.composed import Words
from aids.model.face import Face, Mark, Rect
from aids.model.theme import Theme
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import Typesetter

_SIZE = 6.0


def margin_strip(theme: Theme, size: Size, words: str, paper: Size) -> Face:
    """The ruler is made of filled bars, so that nothing on it can be taken for a trim mark."""
    typesetter = Typesetter(theme)
    in_inches = paper in (PAPERS["letter"], PAPERS["legal"], PAPERS["tabloid"])
    step, steps, name = (INCH / 2, 4, "2 in") if in_inches else (10 * MM, 5, "50 mm")
    line = typesetter.set((Words(f"{name}  ·  {words}"),)).chunks
    if step * steps + 6 + line_width(line) * 4.5 > size.width:
        step, steps, name = 10 * MM, 2, "20 mm"
        line = typesetter.set((Words(f"{name}  ·  {words}"),)).chunks
    length = step * steps
    type_size = min(_SIZE, (size.width - length - 6) / line_width(line))
    x, baseline = (size.width - length - 4 - line_width(line) * type_size) / 2, size.height - 1.8
    marks: list[Mark] = [Rect(x, baseline - 0.5, length, 0.5, BLACK)]
    marks += (Rect(x + min(at * step, length - 0.4), baseline - 4, 0.4, 4, BLACK) for at in range(steps + 1))
    return Face(size, (*marks, *typesetter.line(line, x + length + 4, baseline, type_size, BLACK, WHITE)))
