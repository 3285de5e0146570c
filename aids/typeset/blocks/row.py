"""`row`: blocks side by side, as one slice; or each under the last, where the room is too narrow or too low."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from aids.model.blocks import Block
from aids.model.blocks.row import Row
from aids.model.blocks.text import TextBlock
from aids.model.composed import Element, prose_of
from aids.model.face import Mark
from aids.records import NamedTuple
from aids.typeset.beside import set_beside_text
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
from aids.typeset.blocks.pile import Pile
from aids.typeset.blocks.text import BlankLine

_GUTTER_EM = 1.1
_STACKED_GAP = Gap(height_em=0.55)
_HEADING_HEIGHT_EM = 4
"""Of a column, what a row leaves for the heading above it."""

# The widths of a cell that could take any, as text can.
_NARROWEST_EM = 8
_COMFORTABLE_EM = 11
_WIDEST_EM = 32
_UNMEASURED = WidthRange(least_em=4, comfortable_em=6, natural_em=12)
"""For a cell that names no width at all, as a picture may not."""
_LEAST_SHARE_OF_COMFORT = 0.5
"""A cell with less than this of its comfortable width reads better under its neighbour."""


class _SetCell(NamedTuple):
    layout: Pile
    left: float
    """From the row's own edge."""
    room: Room
    placed: list[PlacedSlice]
    """From the row's top."""

    @property
    def height(self) -> float:
        return self.placed[-1].y + self.placed[-1].height


def row_layouts(row: Row, context: Context) -> list[Layout]:
    return [RowLayout([Pile(_layouts(cell, context), _STACKED_GAP) for cell in row.cells], context)]


def _layouts(cell: Sequence[Block], context: Context) -> list[Layout]:
    """A picture with a side stands beside the text of its own cell, as it does beside that of a rule."""
    siblings: list[Element] = []
    layouts: list[list[Layout]] = []
    for block in cell:
        if isinstance(block, TextBlock):
            siblings += prose_of(block.text)
            layouts += [[paragraph] for paragraph in context.layouts([block])]
        else:
            siblings.append(block)
            layouts.append(context.layouts([block]))
    return [layout for own in set_beside_text(siblings, layouts) for layout in own] or [BlankLine(context)]


class RowLayout(Layout):
    gap_above = Gap(height_em=0.45, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST

    def __init__(self, cells: Sequence[Pile], context: Context) -> None:
        self._cells, self._stacked = cells, Pile(cells)
        self._gutters_em = (len(cells) - 1) * _GUTTER_EM
        self.widths = self.widths_at(context.typesetter.theme.type["min"])
        self.length_em = self._stacked.length_em
        self.may_give_up_indent = any(cell.may_give_up_indent for cell in cells)
        # Every depth of nesting asks for its cells' slices again, to place them and to paint them.
        self._by_room: dict[Room, list[_SetCell] | None] = {}

    def widths_at(self, size: float) -> WidthRange:
        """Its least is that of its blocks when they are stacked."""
        needs = [_needs(cell, size) for cell in self._cells]
        return WidthRange(
            least_em=self._stacked.widths_at(size).least_em,
            comfortable_em=sum(need.comfortable_em for need in needs) + self._gutters_em,
            natural_em=sum(need.natural_em for need in needs) + self._gutters_em,
        )

    def _side_by_side(self, room: Room) -> list[_SetCell] | None:
        """None where the cells must be stacked."""
        if room not in self._by_room:
            self._by_room[room] = self._set_cells(room)
        return self._by_room[room]

    def _set_cells(self, room: Room) -> list[_SetCell] | None:
        widths_em = _shared([_needs(cell, room.size) for cell in self._cells], room.width_em - self._gutters_em)
        if widths_em is None or len(self._cells) == 1:
            return None
        cells = []
        left = 0.0
        for cell, width_em in zip(self._cells, widths_em, strict=True):
            own_room = room._replace(width=width_em * room.size)
            cells.append(_SetCell(cell, left, own_room, _placed(cell.slices(own_room))))
            left += (width_em + _GUTTER_EM) * room.size
        if max(cell.height for cell in cells) > room.height - _HEADING_HEIGHT_EM * room.size:
            return None
        return cells

    def slices(self, room: Room) -> list[Slice]:
        if cells := self._side_by_side(room):
            return [Slice(max(cell.height for cell in cells))]
        return [one._replace(stretch=0, space_stretch=0) for one in self._stacked.slices(room)]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        cells = self._side_by_side(room)
        if not cells:
            return self._stacked.paint(placed, x, room)
        (place,) = placed
        marks: list[Mark] = []
        for cell in cells:
            lowered = [one._replace(y=place.y + one.y) for one in cell.placed]
            marks += cell.layout.paint(lowered, x + cell.left, cell.room)
        return marks


def _needs(cell: Pile, size: float) -> WidthRange:
    """A cell's widths beside others. None of the three is 0, nor less than the one before it."""
    own = cell.widths_at(size)
    if not own.natural_em:
        own = _UNMEASURED._replace(least_em=max(own.least_em, _UNMEASURED.least_em))
    least = max(own.least_em, _LEAST_SHARE_OF_COMFORT * own.comfortable_em)
    comfortable, natural = own.comfortable_em, own.natural_em
    if cell.running_text:
        widest_word_em = max(text.widest for text in cell.running_text)
        least = max(least, min(natural, max(_NARROWEST_EM, widest_word_em)))
    comfortable = max(least, comfortable, min(natural, _COMFORTABLE_EM))
    return WidthRange(least, comfortable, max(comfortable, min(natural, _WIDEST_EM)))


def _shared(needs: Sequence[WidthRange], width_em: float) -> list[float] | None:
    """All the cells go the same part of the way from one of their widths to the next. None if they can't all fit."""
    least = [need.least_em for need in needs]
    comfortable = [need.comfortable_em for need in needs]
    natural = [need.natural_em for need in needs]
    if width_em < sum(least):
        return None
    for narrow, wide in pairwise((least, comfortable, natural)):
        if width_em < sum(wide):
            share = (width_em - sum(narrow)) / (sum(wide) - sum(narrow))
            return [start + share * (end - start) for start, end in zip(narrow, wide, strict=True)]
    return _levelled(natural, width_em)


def _levelled(widths_em: Sequence[float], total_em: float) -> list[float]:
    """What is to spare goes to the narrowest, so that cells are equal where they can be."""
    sharing = sorted(widths_em)
    while len(sharing) > 1 and sharing[-1] > total_em / len(sharing):
        total_em -= sharing.pop()
    return [max(width_em, total_em / len(sharing)) for width_em in widths_em]


def _placed(slices: Sequence[Slice]) -> list[PlacedSlice]:
    placed = []
    y = 0.0
    for position, one in enumerate(slices):
        if position:
            y += one.space_above
        placed.append(PlacedSlice(position, y, one.height))
        y += one.height
    return placed
