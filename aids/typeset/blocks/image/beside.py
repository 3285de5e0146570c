"""Text that runs beside a picture, and takes the full width under it. In too narrow a column, it goes above it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from aids.model.face import Group, Mark
from aids.records import NamedTuple
from aids.typeset.blocks.image.dividing import divided
from aids.typeset.blocks.layout import (
    DISPLAY_SPACE_BELOW_EM,
    LINE_BREAK_COST,
    Layout,
    PlacedSlice,
    Room,
    Slice,
    WidthRange,
    gap_between,
)
from aids.typeset.blocks.pile import Pile

if TYPE_CHECKING:
    from aids.typeset.blocks.image.captioned import CaptionedLayout

_GAP_EM = 0.8
_NARROWEST_TEXT_EM = 8.5
_LIST_INDENT_EM = 1.5
"""What a word may have to leave for a list's bullet."""
_DROP_EM = 0.2
"""The picture's top is level with the capitals of the first line."""
_SPACE_UNDER_PICTURE_EM = 0.15
_TALLEST_SHARE = 0.8
"""Of a column. No break divides a picture and the lines beside it."""
_WIDEST_IN_MEASURE_EM = 22
"""Beside a wider picture, the text is short enough to read without a limit on the width of the two."""


class _Wrap(NamedTuple):
    """The first slice is the picture with the text beside it. The others are those of the text under it."""

    picture: Layout
    picture_room: Room
    beside: Layout
    beside_room: Room
    height: float
    under: Layout | None
    space_between: float
    """Between the last line beside the picture and the first one under it."""


class BesideLayout(Layout):
    def __init__(self, picture: CaptionedLayout, text: Sequence[Layout], is_on_left: bool) -> None:
        self._picture, self._text, self._is_on_left = picture, text, is_on_left
        self._stacked = Pile([*text, picture])
        self._wraps: dict[Room, _Wrap | None] = {}
        self.widths = self._stacked.widths
        self.keeps_to_measure = picture.widths.least_em <= _WIDEST_IN_MEASURE_EM
        self.gap_above = text[0].gap_above
        self.space_below_em = DISPLAY_SPACE_BELOW_EM
        self.running_text = self._stacked.running_text

    def widths_at(self, size: float) -> WidthRange:
        return self._picture.widths_at(size)

    def _wrap(self, room: Room) -> _Wrap | None:
        """None if they must be stacked. Finding where to divide a paragraph sets it several times, so it is kept."""
        if room not in self._wraps:
            self._wraps[room] = self._wrapped(room)
        return self._wraps[room]

    def _wrapped(self, room: Room) -> _Wrap | None:
        picture, width = self._picture.narrowed(room)
        picture_room, narrow = room._replace(width=width), room.narrowed(width + _GAP_EM * room.size)
        longest_word_em = max((text.widest for text in self.running_text), default=0)
        if narrow.width_em < max(_NARROWEST_TEXT_EM, longest_word_em + _LIST_INDENT_EM):
            return None
        picture_height = _DROP_EM * room.size + _height(picture, picture_room)
        if picture_height > _TALLEST_SHARE * room.height:
            return None

        clear_at = picture_height + _SPACE_UNDER_PICTURE_EM * room.size
        beside: list[Layout] = []
        under = list(self._text)
        y = space = 0.0
        while under and y + space < clear_at:
            y += space
            lines = math.ceil((clear_at - y) / under[0].slices(narrow)[0].height)
            head, rest = divided(under.pop(0), lines, narrow)
            beside.append(head)
            y += _height(head, narrow)
            if rest:
                under.insert(0, rest)
                space = 0
                break
            space = gap_between(head, under[0]).height_em * room.size if under else 0
        height = max(y, picture_height)
        if height > room.height:
            return None
        space = max(0, y + space - height)
        return _Wrap(picture, picture_room, Pile(beside), narrow, height, Pile(under) if under else None, space)

    def slices(self, room: Room) -> Sequence[Slice]:
        wrap = self._wrap(room)
        if wrap is None:
            return self._stacked.slices(room)
        if wrap.under is None:
            return [Slice(wrap.height)]
        first, *rest = wrap.under.slices(room)
        first = first._replace(space_above=wrap.space_between)
        if rest:
            first = first._replace(break_cost=LINE_BREAK_COST)
        return [Slice(wrap.height), first, *rest]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        wrap = self._wrap(room)
        if wrap is None:
            return self._stacked.paint(placed, x, room)
        text: list[Mark] = []
        picture: list[Mark] = []
        if placed[0].position == 0:
            y = placed[0].y
            if self._is_on_left:
                picture_x, text_x = x, x + room.width - wrap.beside_room.width
            else:
                picture_x, text_x = x + room.width - wrap.picture_room.width, x
            text += _paint_whole(wrap.beside, text_x, y, wrap.beside_room)
            picture += _paint_whole(wrap.picture, picture_x, y + _DROP_EM * room.size, wrap.picture_room)
        if wrap.under and (under := [one._replace(position=one.position - 1) for one in placed if one.position]):
            text += wrap.under.paint(under, x, room)
        if picture or not text or not isinstance(first := text[0], Group):
            return text + picture
        # The picture was read after the lines in the column before, so these can't be joined to them.
        return [first._replace(continues=False), *text[1:]]


def _height(layout: Layout, room: Room) -> float:
    return sum(one.space_above + one.height for one in layout.slices(room))


def _paint_whole(layout: Layout, x: float, y: float, room: Room) -> list[Mark]:
    placed = []
    for position, one in enumerate(layout.slices(room)):
        placed.append(PlacedSlice(position, y + one.space_above, one.height))
        y += one.space_above + one.height
    return layout.paint(placed, x, room)
