"""A template's emblem: a large icon that grows into spare room, over a caption."""

from __future__ import annotations

from collections.abc import Sequence

from aids.model.composed import Emblem
from aids.model.face import Group, Mark, Role
from aids.typeset.blocks import Context
from aids.typeset.blocks.layout import DISPLAY_SPACE_BELOW_EM, Layout, PlacedSlice, Room, Slice
from aids.typeset.text.lines import line_width

_ICON_STRETCH_EM = 1.6
_ICON_HEIGHT_SHARE_PER_PT = 0.027
"""Of the column: the icon shrinks with the type, so that a crowded card can still fit."""
# The icon's edge as a share of the width, before it is stretched and at most.
_CAPTIONED_ICON_SHARE, _CAPTIONED_ICON_MOST_SHARE = 0.5, 0.6
_LONE_ICON_SHARE, _LONE_ICON_MOST_SHARE = 0.34, 0.5

# In ems of the caption, which is as large as leaves the room this wide and this high.
_ROOM_WIDTH_EM, _ROOM_HEIGHT_EM = 8, 7
_CAPTION_LEADING_EM = 1.15
_CAPTION_SPACE_EM = 0.7
_FIRST_BASELINE_EM = 1.5
"""Below the icon."""


class EmblemLayout(Layout):
    space_below_em = DISPLAY_SPACE_BELOW_EM

    def __init__(self, emblem: Emblem, context: Context) -> None:
        self._icon, self._context = emblem.icon, context
        self._color = emblem.color or context.color
        self._caption = context.typesetter.measure(emblem.caption, title=True)
        self._has_caption = bool(self._caption.chunks)

    def _caption_size(self, room: Room) -> float:
        for_longest_word = room.width / max(self._caption.widest, 1)
        return max(room.size, min(room.width / _ROOM_WIDTH_EM, room.height / _ROOM_HEIGHT_EM, for_longest_word))

    def _caption_height(self, room: Room) -> float:
        if not self._has_caption:
            return 0
        size = self._caption_size(room)
        return (self._caption.count(room.width / size) * _CAPTION_LEADING_EM + _CAPTION_SPACE_EM) * size

    def slices(self, room: Room) -> list[Slice]:
        if not self._icon:
            return [Slice(self._caption_height(room))]
        share = _CAPTIONED_ICON_SHARE if self._has_caption else _LONE_ICON_SHARE
        edge = min(share * room.width, _ICON_HEIGHT_SHARE_PER_PT * room.size * room.height)
        return [Slice(edge + self._caption_height(room), stretch=_ICON_STRETCH_EM * room.size)]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        (place,) = placed
        typesetter, ground = self._context.typesetter, self._context.ground
        above_caption = place.height - self._caption_height(room)
        most_share = _CAPTIONED_ICON_MOST_SHARE if self._has_caption else _LONE_ICON_MOST_SHARE
        edge = min(above_caption, most_share * room.width) if self._icon else 0
        top = place.y + (above_caption - edge) / 2
        marks: list[Mark] = []
        if self._has_caption:
            caption = self._paint_caption(x, top + edge, room)
            marks.append(Group(Role.HEADING, tuple(caption), level=self._context.title_level or 1))
        if self._icon:
            # An icon's own colour was chosen for the paper.
            icon = self._icon if ground == typesetter.paper else self._icon._replace(color=None)
            marks.append(typesetter.paint_icon(icon, x + (room.width - edge) / 2, top, edge, self._color, ground))
        return marks

    def _paint_caption(self, x: float, top: float, room: Room) -> list[Mark]:
        size = self._caption_size(room)
        marks: list[Mark] = []
        for number, line in enumerate(self._caption.lines(room.width / size, balanced=True)):
            left = x + (room.width - line_width(line) * size) / 2
            baseline = top + (_FIRST_BASELINE_EM + _CAPTION_LEADING_EM * number) * size
            marks += self._context.typesetter.paint_line(line, left, baseline, size, self._color, self._context.ground)
        return marks
