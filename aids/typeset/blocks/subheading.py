"""The paragraph that opens a rule with titled children. It outweighs them by a ground that takes no room."""

from __future__ import annotations

from collections.abc import Sequence

from aids.model.color import legible, mix
from aids.model.composed import Prose
from aids.model.face import Mark, Rect, Role, grouped
from aids.typeset.blocks import Context
from aids.typeset.blocks.layout import PlacedSlice, Room
from aids.typeset.blocks.text import ParagraphLayout
from aids.typeset.columns.markers import Marker

_TINT_SHARE, _NESTED_TINT_SHARE = 0.17, 0.08
_LINE_EM, _NESTED_LINE_EM = 0.045, 0.022
"""The ink-saver has a line under it in place of the tint."""
_OVERHANG_EM = 0.2
"""At each side."""
_REACH_EM = 0.13
"""Into the gaps above and below."""
_LARGEST_RADIUS_EM = 0.4


class SubheadingLayout(ParagraphLayout):
    """It paints its entry's marker too, which would otherwise lie under the ground."""

    def __init__(self, prose: Prose, context: Context, marker: Marker | None, is_nested: bool) -> None:
        self._marker = marker
        self._line_em = _NESTED_LINE_EM if is_nested else _LINE_EM
        if not context.typesetter.saves_ink:
            context = context.on(mix(context.ground, context.color, _NESTED_TINT_SHARE if is_nested else _TINT_SHARE))
        super().__init__(prose, context, marker_width_em=0)

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        marks = grouped(Role.DECORATION, [self._ground(placed, x, room)])
        if placed[0].position == 0 and self._marker:
            marks += self._marker.paint(self._context.typesetter, x, placed[0].y, room.size, self._context.ground)
        return marks + super().paint(placed, x, room)

    def _ground(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> Rect:
        context, typesetter, size = self._context, self._context.typesetter, room.size
        gutter = self._marker.gutter_em * size if self._marker else 0
        top, bottom = placed[0].y - _REACH_EM * size, placed[-1].y + (typesetter.leading + _REACH_EM) * size
        if typesetter.saves_ink:
            weight = self._line_em * size
            return Rect(x, bottom - weight, room.width, weight, legible(context.color, context.ground))
        overhang = _OVERHANG_EM * size
        radius = min(typesetter.theme.spacing["corners"], _LARGEST_RADIUS_EM) * size
        width = gutter + room.width + 2 * overhang
        return Rect(x - gutter - overhang, top, width, bottom - top, context.ground, radius)
