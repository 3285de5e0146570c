"""Large icons with captions: a template's grid of them, in which each row is a slice, and its emblem."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aids.geometry import MM, Box
from aids.model.color import legible
from aids.model.composed import Emblem, Grid, GridCell, Words
from aids.model.face import Group, Mark, Rect, Region, Role, grouped
from aids.typeset.layouts import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    ROW_BREAK_COST,
    Context,
    Gap,
    Layout,
    PlacedSlice,
    Room,
    Slice,
    WidthRange,
)
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.typesetter import ALIGN_CENTRE

_ICON_EM = 2.7
_NARROWEST_CELL_EM = 3.4
_CELL_GAP_EM = 0.55
_ROW_GAP_EM = 0.7
_LEAST_WIDTH_FOR_ICON_BESIDE_EM = 10
_SMALLEST_CAPTION_SHARE, _SMALLEST_SHRUNK_CAPTION_PT = 0.88, 8.5
"""Captions are set a little smaller than the text where that saves a row, unless the text is small already."""
# For a grid that has a face to itself.
_LARGEST_ICON_PT = 30 * MM
_LARGEST_ICON_SHARE = 0.72
"""Of a cell's width."""
_AIR_EM = 1.95
"""What it leaves of the face's height, for the padding of a panel and a highlight."""
_SHORTEST_MEASURE_EM = 20
"""Prose keeps to a readable length of line, which is never less than this."""
_WIDEST_ROW_GAP_EM = 1.6

_UNDER_ICON_EM = 0.25
_BESIDE_ICON_EM = 0.6
_LONGEST_UNWRAPPED_EM = 5.5
"""A longer caption may wrap, to a width that grows with the square root of its length."""
_WIDEST_WRAPPED_EM = 9.5
_BOX_TINT_SHARE = 0.11
_BOX_OVERHANG_EM = 0.2
_BOX_OUTLINE_PT = 0.5
# Shares of an icon's edge, for what stands in for a missing one.
_DISC_SHARE = 0.8
_DOT_SHARE = 0.22
_DISC_OUTLINE_SHARE = 0.04
_NUMBER_SHARE, _WIDEST_NUMBER_SHARE = 0.5, 0.56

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


class _Plan(NamedTuple):
    """A grid in one room."""

    rows: list[Sequence[_CellLayout]]
    shape: _CellShape
    row_gap: float

    def row_heights(self) -> list[float]:
        return [max(cell.height(self.shape) for cell in row) for row in self.rows]

    def height(self) -> float:
        return sum(self.row_heights()) + (len(self.rows) - 1) * self.row_gap


class GridLayout(Layout):
    gap_above = Gap(height_em=0.5, stretch_em=0, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST

    def __init__(self, grid: Grid, context: Context, alone_under: Sequence[Layout] | None = None) -> None:
        """`alone_under` is its heading and introduction, if the face has no more. Then it grows to fill it."""
        self._cells = [_CellLayout(cell, context) for cell in grid.cells]
        self._icon_em = _ICON_EM if any(cell.icon or cell.number for cell in grid.cells) else 0
        self._cell_em = max(_NARROWEST_CELL_EM, *(cell.comfortable_em for cell in self._cells))
        self._alone_under = alone_under
        self._unshrunk_size = max(_SMALLEST_SHRUNK_CAPTION_PT, context.typesetter.least_size)
        if alone_under is not None:
            self.widths = WidthRange(comfortable_em=math.inf)

    def slices(self, room: Room) -> list[Slice]:
        plan = self._plan(room)
        return [Slice(height, break_cost=ROW_BREAK_COST, space_above=plan.row_gap) for height in plan.row_heights()]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        plan = self._plan(room)
        items = [Group(Role.ITEM, tuple(cell.paint(box, plan.shape))) for cell, box in _boxes(plan, placed, x, room)]
        return grouped(Role.LIST, items, continues=placed[0].position > 0)

    def regions(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Region]:
        """Those of the cells' rules."""
        boxes = _boxes(self._plan(room), placed, x, room)
        return [Region(box, cell.rule.path) for cell, box in boxes if cell.rule]

    def _plan(self, room: Room) -> _Plan:
        least_size = max(_SMALLEST_CAPTION_SHARE * room.size, min(room.size, self._unshrunk_size))
        most_across = max(1, int((room.width / least_size + _CELL_GAP_EM) / (self._cell_em + _CELL_GAP_EM)))
        fewest_rows = math.ceil(len(self._cells) / most_across)
        compact = self._in_rows(fewest_rows, room)
        if self._alone_under is None or not self._icon_em:
            return compact
        height = room.height - _AIR_EM * room.size - _most_height(self._alone_under, room)
        if compact.height() >= height:
            return compact
        row_counts = sorted({math.ceil(len(self._cells) / across) for across in range(1, most_across + 1)})
        plans = [self._in_rows(count, room) for count in row_counts]
        grown = [_grown(plan, height) for plan in plans if plan.height() <= height and not plan.shape.is_icon_beside]
        return max(grown, key=lambda plan: plan.shape.edge, default=compact)

    def _in_rows(self, count: int, room: Room) -> _Plan:
        """No row has two cells more than another, and the longer come first."""
        shorter_length, longer_count = divmod(len(self._cells), count)
        rows: list[Sequence[_CellLayout]] = []
        start = 0
        for number in range(count):
            end = start + (shorter_length + 1 if number < longer_count else shorter_length)
            rows.append(self._cells[start:end])
            start = end
        across, size = len(rows[0]), room.size
        if across > 1:
            size = min(size, room.width / (across * (self._cell_em + _CELL_GAP_EM) - _CELL_GAP_EM))
        gap = _CELL_GAP_EM * size
        is_list = across == 1 and count > 1
        shape = _CellShape(
            size=size,
            width=(room.width + gap) / across - gap,
            edge=self._icon_em * size,
            is_icon_beside=is_list and self._icon_em > 0 and room.width_em >= _LEAST_WIDTH_FOR_ICON_BESIDE_EM,
        )
        return _Plan(rows, shape, _ROW_GAP_EM * room.size)


def _most_height(layouts: Sequence[Layout], room: Room) -> float:
    """With the gap under each."""
    prose_room = room._replace(width=min(room.width, _SHORTEST_MEASURE_EM * room.size))
    height = 0.0
    for layout in layouts:
        slices = layout.slices(prose_room if layout.keeps_to_measure else room)
        height += sum(one.space_above + one.height for one in slices) + DISPLAY_SPACE_BELOW_EM * room.size
    return height


def _grown(plan: _Plan, height: float) -> _Plan:
    """Towards that height: first its icons, then the gaps between its rows."""
    shape, count = plan.shape, len(plan.rows)
    largest = max(shape.edge, min(_LARGEST_ICON_PT, _LARGEST_ICON_SHARE * shape.width))
    plan = plan._replace(shape=shape._replace(edge=min(shape.edge + (height - plan.height()) / count, largest)))
    return plan._replace(row_gap=min(plan.row_gap + (height - plan.height()) / count, _WIDEST_ROW_GAP_EM * shape.size))


def _boxes(plan: _Plan, placed: Sequence[PlacedSlice], x: float, room: Room) -> Iterator[tuple[_CellLayout, Box]]:
    """Each cell of those rows, with its place. A shorter row is centred."""
    gap = _CELL_GAP_EM * plan.shape.size
    pitch = plan.shape.width + gap
    for one in placed:
        row = plan.rows[one.position]
        left = x + (room.width + gap - len(row) * pitch) / 2
        for number, cell in enumerate(row):
            yield cell, Box(left + number * pitch, one.y, plan.shape.width, one.height)


# One cell of a grid: a large icon over its caption, or beside it where the cell has the row to itself.


class _CellShape(NamedTuple):
    """What all the cells of a grid have in common, in points."""

    size: float
    """Of the type."""
    width: float
    edge: float
    """Of the icon; 0 if no cell has an icon or a number."""
    is_icon_beside: bool = False

    @property
    def indent(self) -> float:
        return self.edge + _BESIDE_ICON_EM * self.size if self.is_icon_beside else 0

    @property
    def above_caption(self) -> float:
        return self.edge + _UNDER_ICON_EM * self.size if self.edge and not self.is_icon_beside else 0

    @property
    def measure_em(self) -> float:
        return (self.width - self.indent) / self.size


class _CellLayout:
    def __init__(self, cell: GridCell, context: Context) -> None:
        self.rule, self._cell = cell.rule, cell
        typesetter = self._typesetter = context.typesetter
        self._color = cell.color or context.color
        self._ground = context.ground
        if cell.box and not typesetter.saves_ink:
            self._ground = typesetter.tint(cell.box, _BOX_TINT_SHARE)
        self._texts = [
            typesetter.measure((Words(f"{prose.marker} "), *prose.phrases) if prose.marker else prose.phrases)
            for prose in cell.caption
        ]
        self.comfortable_em = max(map(_comfortable_em, self._texts), default=0)

    def height(self, shape: _CellShape) -> float:
        return max(shape.edge, shape.above_caption + self._caption_height(shape))

    def _caption_height(self, shape: _CellShape) -> float:
        return sum(text.count(shape.measure_em) for text in self._texts) * self._typesetter.leading * shape.size

    def paint(self, box: Box, shape: _CellShape) -> list[Mark]:
        marks = self._paint_box(box, shape.size)
        icon_left, top = box.x + (box.width - shape.edge) / 2, box.y + shape.above_caption
        if shape.is_icon_beside:
            icon_left, top = box.x, box.y + (box.height - self._caption_height(shape)) / 2
        if shape.edge:
            marks += self._paint_icon(icon_left, box.y, shape.edge)
        return marks + self._paint_caption(box.x + shape.indent, top, shape)

    def _paint_box(self, box: Box, size: float) -> list[Mark]:
        """It has an outline, since a black-and-white printer may lose its tint."""
        if not self._cell.box:
            return []
        fill = None if self._typesetter.saves_ink else self._ground
        radius = self._typesetter.theme.spacing["corners"] * size
        outline = legible(self._cell.box, self._ground)
        shape = Rect(*box.grown(_BOX_OVERHANG_EM * size), fill, radius, outline, _BOX_OUTLINE_PT)
        return grouped(Role.DECORATION, [shape])

    def _paint_icon(self, x: float, y: float, edge: float) -> list[Mark]:
        """Or else the number in a ring, or else a dot, so that the row has no hole."""
        typesetter, cell = self._typesetter, self._cell
        if cell.icon:
            icon = typesetter.paint_icon(cell.icon, x, y, edge, self._color, self._ground)
            return grouped(Role.LABEL if cell.caption else Role.PARAGRAPH, [icon])
        color = legible(self._color, self._ground)
        centre, middle = x + edge / 2, y + edge / 2
        radius = (_DISC_SHARE if cell.number else _DOT_SHARE) * edge / 2
        disc = Rect(centre - radius, middle - radius, 2 * radius, 2 * radius, color, radius)
        if not cell.number:
            return grouped(Role.DECORATION, [disc])
        ring = disc._replace(fill=None, stroke=color, stroke_width=_DISC_OUTLINE_SHARE * edge)
        width_em = typesetter.measure((Words(cell.number),), bold=True).width
        size = typesetter.scaled(edge, min(_NUMBER_SHARE, _WIDEST_NUMBER_SHARE / max(width_em, 1)))
        baseline = middle + typesetter.cap_height * size / 2
        number = typesetter.paint_label(cell.number, centre, baseline, size, color, self._ground, ALIGN_CENTRE)
        return grouped(Role.DECORATION, [ring]) + grouped(Role.LABEL, number)

    def _paint_caption(self, x: float, top: float, shape: _CellShape) -> list[Mark]:
        typesetter, size, is_centered = self._typesetter, shape.size, not shape.is_icon_beside
        baseline = top + typesetter.baseline(size)
        marks: list[Mark] = []
        for text in self._texts:
            words: list[Mark] = []
            for line in text.lines(shape.measure_em, balanced=is_centered):
                left = x + (shape.measure_em - line_width(line)) * size / 2 if is_centered else x
                words += typesetter.paint_line(line, left, baseline, size, typesetter.ink, self._ground, self._color)
                baseline += typesetter.leading * size
            marks += grouped(Role.PARAGRAPH, words)
        return marks


def _comfortable_em(text: MeasuredText) -> float:
    wrapped_em = min(math.sqrt(_LONGEST_UNWRAPPED_EM * text.width), _WIDEST_WRAPPED_EM)
    return max(text.widest, min(text.width, wrapped_em))


# A template's emblem: a large icon that grows into spare room, over a caption.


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
