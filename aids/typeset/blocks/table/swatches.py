"""How a result's colour is shown, in a table and in its legend."""

from __future__ import annotations

from aids.model.blocks.table import Table
from aids.model.color import WHITE, legible
from aids.model.face import Rect
from aids.records import NamedTuple
from aids.typeset.text.typesetter import Typesetter


class _Outline(NamedTuple):
    weight_pt: float
    dash_pt: tuple[float, ...] = ()
    is_round: bool = False


# They differ with no colour at all.
_OUTLINES = (
    _Outline(1.0),
    _Outline(0.5, dash_pt=(2.4, 1.6)),
    _Outline(0.25),
    _Outline(0.6, dash_pt=(0.6, 1.6), is_round=True),
    _Outline(0.6, is_round=True),
    _Outline(0.8, dash_pt=(0.8, 1.6)),
    _Outline(0.5, dash_pt=(4.0, 1.5), is_round=True),
    _Outline(0.25, is_round=True),
)
_OUTLINE_CONTRAST = 4
# Outlines that nearly touch would read as one grid.
_SIDE_INSET_PT = 0.6
_SIDE_INSET_WIDTH_SHARE = 0.03
_TOP_INSET_PT = 0.9


def swatch(typesetter: Typesetter, table: Table, color: str, box: Rect) -> Rect:
    """`box` filled with the colour, or, to save ink, in an outline that only this colour has."""
    if not typesetter.saves_ink:
        return box._replace(fill=color)
    distinct_colors = list(dict.fromkeys(table.colors.values()))
    outline = _OUTLINES[distinct_colors.index(color) % len(_OUTLINES)]
    side_inset = _SIDE_INSET_PT + _SIDE_INSET_WIDTH_SHARE * box.width
    width, height = box.width - 2 * side_inset, box.height - 2 * _TOP_INSET_PT
    return Rect(
        box.x + side_inset,
        box.y + _TOP_INSET_PT,
        width,
        height,
        fill=None,
        radius=min(width, height) / 2 if outline.is_round else 0,
        stroke=legible(color, WHITE, _OUTLINE_CONTRAST),
        stroke_width=outline.weight_pt,
        dash=outline.dash_pt,
    )
