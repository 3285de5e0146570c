"""What is drawn of a track, apart from its words."""

from __future__ import annotations

from aids.geometry import Box
from aids.model.color import WHITE, legible, luminance, mix
from aids.model.face import Line, Mark, Rect
from aids.records import NamedTuple
from aids.typeset.blocks import Context

_OUTLINE_PT = 0.6
_LIGHT_PAPER_LUMINANCE = 0.5
_WHITE_SHARE = 0.7
"""In a space on light paper, so that it stands out as a place for a marker."""
_INK_SAVER_OUTLINE_PT = 0.35
_INK_SAVER_INSET_PT = 1.1
_INK_SAVER_RIM_PT = 1.1
_INK_SAVER_RIM_CONTRAST = 2.2
_ARROWHEAD_SHARE = 0.4
"""Of the distance between two rows: its length, and its width."""
_TURN_SHARE = 0.35
"""Of that distance: where the arrow runs back."""


class PaintedSpace(NamedTuple):
    marks: list[Mark]
    ground: str
    """What its words stand on."""


def paint_space(box: Box, radius: float, color: str | None, context: Context) -> PaintedSpace:
    """The middle of its outline is the true edge. To save ink, a colour is only a rim inside that."""
    typesetter = context.typesetter
    outline = Rect(*box, None, radius, legible(context.color, context.ground), _OUTLINE_PT)
    if typesetter.saves_ink:
        marks: list[Mark] = [outline._replace(stroke=typesetter.ink, stroke_width=_INK_SAVER_OUTLINE_PT)]
        if color:
            rim = legible(color, WHITE, _INK_SAVER_RIM_CONTRAST)
            inner_radius = max(0, radius - _INK_SAVER_INSET_PT)
            marks.append(Rect(*box.grown(-_INK_SAVER_INSET_PT), None, inner_radius, rim, _INK_SAVER_RIM_PT))
        return PaintedSpace(marks, context.ground)
    blank = typesetter.colors["panel"]
    if luminance(typesetter.paper) > _LIGHT_PAPER_LUMINANCE:
        blank = mix(typesetter.paper, WHITE, _WHITE_SHARE)
    return PaintedSpace([outline._replace(fill=color or blank)], color or blank)


def paint_return(last: Box, first: Box, drop: float, context: Context) -> list[Mark]:
    """An arrow from under the last space of a row to the place of the next row's first, which is `drop` lower."""
    color = legible(context.color, context.ground)
    head, turn, back = _ARROWHEAD_SHARE * drop, _TURN_SHARE * drop, first.x - last.x
    x, y = last.x + last.width / 2, last.y + last.height
    shaft = Line(x, y, ((0, turn), (back, turn), (back, drop - head)), color, _OUTLINE_PT)
    return [shaft, Line(x + back, y + drop, ((-head / 2, -head), (head / 2, -head)), None, fill=color)]
