"""`image`: a picture, centred, as one slice."""

from __future__ import annotations

from collections.abc import Sequence

from aids.model.blocks.image import Image
from aids.model.color import legible
from aids.model.face import Figure, Mark, Role, grouped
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
)

# A picture shrinks with the type, so that a crowded aid can still fit.
_COLUMN_HEIGHT_SHARE_PER_PT = 0.05
_MOST_COLUMN_HEIGHT_SHARE = 0.6
# It is no taller than the greater of these.
_TALLEST_EM = 19
_TALLEST_WIDTH_SHARE = 0.6


def image_layouts(image: Image, context: Context) -> list[Layout]:
    return [ImageLayout(image, context)]


class ImageLayout(Layout):
    gap_above = Gap(height_em=0.45, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST

    def __init__(self, image: Image, context: Context) -> None:
        self._art, self._context = image.art, context

    def slices(self, room: Room) -> list[Slice]:
        at_full_width = room.width * self._art.height / self._art.width
        column_share = min(_COLUMN_HEIGHT_SHARE_PER_PT * room.size, _MOST_COLUMN_HEIGHT_SHARE)
        tallest = max(_TALLEST_EM * room.size, _TALLEST_WIDTH_SHARE * room.width)
        return [Slice(min(at_full_width, room.height * column_share, tallest))]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        (place,) = placed
        width = place.height * self._art.width / self._art.height
        left = x + (room.width - width) / 2
        ground = self._context.ground
        figure = Figure(left, place.y, width, place.height, self._art, legible(self._context.color, ground), ground)
        return grouped(Role.FIGURE, [figure])
