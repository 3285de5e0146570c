"""The ruler and the line of instructions in the margin of a printed sheet."""

from __future__ import annotations

from aids.geometry import INCH, MM, PAPERS, Size
from aids.model.color import BLACK, WHITE
from aids.model.composed import Words
from aids.model.face import Face, Mark, Rect
from aids.model.theme import Theme
from aids.records import NamedTuple
from aids.resources.icons import full_icon_credit, icon_credit
from aids.typeset.text.chunks import Chunk
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import Typesetter

_SIZE_PT = 6.0
_LEAST_SIZE_PT = 4.5
"""Rather than go below this, the credit gives way, and then the long ruler."""
_GAP_PT = 4
"""Between the ruler and the words."""
_BLANK_PT = _GAP_PT + 2
"""The gap, and a little at each end of the strip."""
_BASELINE_RISE_PT = 1.8
_BAR_WEIGHT_PT = 0.5
_TICK_WEIGHT_PT, _TICK_HEIGHT_PT = 0.4, 4


class _Ruler(NamedTuple):
    name: str
    step: float
    steps: int

    @property
    def length(self) -> float:
        return self.step * self.steps


_INCH_RULER = _Ruler("2 in", INCH / 2, 4)
_METRIC_RULER = _Ruler("50 mm", 10 * MM, 5)
_SHORT_RULER = _Ruler("20 mm", 10 * MM, 2)
_INCH_PAPERS = (PAPERS["letter"], PAPERS["legal"], PAPERS["tabloid"])


def margin_strip(theme: Theme, size: Size, words: str, paper: Size, icon_authors: tuple[str, ...] = ()) -> Face:
    """A ruler and the words, centred together, with as much of the icons' credit as there is room for."""
    typesetter = Typesetter(theme)

    def caption(ruler: _Ruler, *credit: str) -> list[Chunk]:
        return typesetter.measure((Words("  ·  ".join((ruler.name, words, *credit))),)).chunks

    def fits(ruler: _Ruler, line: list[Chunk]) -> bool:
        return ruler.length + _BLANK_PT + line_width(line) * _LEAST_SIZE_PT <= size.width

    ruler = _INCH_RULER if paper in _INCH_PAPERS else _METRIC_RULER
    if not fits(ruler, caption(ruler)):
        ruler = _SHORT_RULER
    credits = (full_icon_credit(icon_authors), icon_credit(icon_authors)) if icon_authors else ()
    credited = (caption(ruler, credit) for credit in credits)
    line = next((line for line in credited if fits(ruler, line)), None) or caption(ruler)
    type_size = min(_SIZE_PT, (size.width - ruler.length - _BLANK_PT) / line_width(line))
    x = (size.width - ruler.length - _GAP_PT - line_width(line) * type_size) / 2
    baseline = size.height - _BASELINE_RISE_PT
    lettering = typesetter.paint_line(line, x + ruler.length + _GAP_PT, baseline, type_size, BLACK, WHITE)
    return Face(size, (*_paint_ruler(ruler, x, baseline), *lettering))


def _paint_ruler(ruler: _Ruler, x: float, baseline: float) -> list[Mark]:
    """It is made of filled bars, so that nothing on it can be taken for a trim mark."""
    marks: list[Mark] = [Rect(x, baseline - _BAR_WEIGHT_PT, ruler.length, _BAR_WEIGHT_PT, BLACK)]
    for tick in range(ruler.steps + 1):
        along = min(tick * ruler.step, ruler.length - _TICK_WEIGHT_PT)
        marks.append(Rect(x + along, baseline - _TICK_HEIGHT_PT, _TICK_WEIGHT_PT, _TICK_HEIGHT_PT, BLACK))
    return marks
