"""A picture alone, as one slice."""

from __future__ import annotations

from collections.abc import Sequence

from aids.geometry import Box, Size
from aids.model.blocks.image import Image
from aids.model.color import legible
from aids.model.face import Figure, Group, Mark, Role
from aids.typeset.blocks import Context
from aids.typeset.blocks.layout import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    Gap,
    Layout,
    PlacedSlice,
    Room,
    Slice,
    WidthRange,
)

# A picture without a width shrinks with the type, so that a crowded aid can still fit.
_COLUMN_HEIGHT_SHARE_PER_PT = 0.05
_MOST_COLUMN_HEIGHT_SHARE = 0.6
# It is no taller than the greater of these.
_TALLEST_EM = 19
_TALLEST_WIDTH_SHARE = 0.6

_TALLEST_SHARE_WITH_PERCENTAGE = 0.75
"""Of the column's height. It leaves room for a heading and a caption."""
_TOLERANCE_PT = 1e-6


class PictureLayout(Layout):
    gap_above = Gap(height_em=0.45, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST

    def __init__(self, image: Image, context: Context) -> None:
        self._image, self._art, self._context = image, image.art, context
        self._true_width = image.width.points if image.width else 0
        self.may_give_up_indent = bool(self._true_width)
        self.widths = self.widths_at(context.typesetter.theme.type["min"])

    def widths_at(self, size: float) -> WidthRange:
        return WidthRange(least_em=self._true_width / size, natural_em=self._true_width / size)

    def picture_size(self, room: Room) -> Size:
        art, width = self._art, self._image.width
        if self._true_width:
            return self._size_at(self._true_width)
        if width:
            tallest = _TALLEST_SHARE_WITH_PERCENTAGE * room.height
            return self._size_at(min(width.within(room.width), tallest * art.width / art.height))
        at_full_width = room.width * art.height / art.width
        column_share = min(_COLUMN_HEIGHT_SHARE_PER_PT * room.size, _MOST_COLUMN_HEIGHT_SHARE)
        tallest = max(_TALLEST_EM * room.size, _TALLEST_WIDTH_SHARE * room.width)
        height = min(at_full_width, room.height * column_share, tallest)
        return Size(height * art.width / art.height, height)

    def _size_at(self, width: float) -> Size:
        return Size(width, width * self._art.height / self._art.width)

    def slices(self, room: Room) -> list[Slice]:
        if self._true_width > room.width + _TOLERANCE_PT:
            # `widths` tells columns of this only down to the theme's least type size. Below that, no column holds it.
            return [Slice(room.height + self._true_width - room.width)]
        return self._slices(room)

    def _slices(self, room: Room) -> list[Slice]:
        return [Slice(self.picture_size(room).height)]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        (place,) = placed
        width, height = self.picture_size(room)
        return [paint_figure(self._image, Box(x + (room.width - width) / 2, place.y, width, height), self._context)]


def paint_figure(image: Image, box: Box, context: Context) -> Group:
    figure = Figure(*box, image.art, legible(context.color, context.ground), context.ground)
    return Group(Role.FIGURE, (figure,), alt=image.spoken(context.rule_name))
