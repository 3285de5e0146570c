"""A table's cells. Each row is a slice, and the header is repeated after a break."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from aids.geometry import Box
from aids.model.blocks.table import Table
from aids.model.face import Group, Mark, PaintedCell, Role, grouped
from aids.model.text import NO_TEXT
from aids.typeset.blocks import Context
from aids.typeset.blocks.layout import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    ROW_BREAK_COST,
    Gap,
    Layout,
    PlacedSlice,
    Room,
    Slice,
    WidthRange,
)
from aids.typeset.blocks.table.alignment import column_alignments
from aids.typeset.blocks.table.cells import Row, Tier, measured_rows
from aids.typeset.blocks.table.contents import ContentPainter
from aids.typeset.blocks.table.grounds import Grounds
from aids.typeset.blocks.table.heights import RowHeights
from aids.typeset.blocks.table.needs import column_needs
from aids.typeset.blocks.table.width_range import width_range
from aids.typeset.blocks.table.widths import column_widths
from aids.typeset.text.typesetter import ALIGN_CENTRE

_MOST_COMPACT_ROWS = 13

# As shares of a column's height.
_LONG_TABLE_SHARE = 0.45
_LONG_PAD_SHARE = 0.88
"""A score pad is added up from top to bottom, so it stays whole if it can."""
_TALL_ROW_SHARE = 0.2
_FEWEST_ROWS_BESIDE_BREAK = 2


class TableLayout(Layout):
    gap_above = Gap(height_em=0.36, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST
    may_give_up_indent = True

    def __init__(self, table: Table, grounds: Grounds, context: Context) -> None:
        self._table, self._grounds, self._context = table, grounds, context
        typesetter = context.typesetter
        self._rows = measured_rows(table, typesetter, grounds.has_bold_labels)
        self._header = tuple(index for index, row in enumerate(self._rows) if row.is_header)
        self._needs = column_needs(table, self._rows, nothing=typesetter.measure_text(NO_TEXT))
        self._alignments = column_alignments(table, self._rows, self._needs, typesetter)
        self.widths = self.widths_at(typesetter.theme.type["max"])
        self.is_compact = len(table.rows) <= _MOST_COMPACT_ROWS

    def widths_at(self, size: float) -> WidthRange:
        return width_range(self._needs, size, is_least_size=size <= self._context.typesetter.theme.type["min"])

    def _heights(self, room: Room) -> RowHeights:
        alike = all(alignment.side == ALIGN_CENTRE for alignment in self._alignments)
        widths = column_widths(self._needs, room, alike)
        padding_em, typesetter = self._grounds.row_padding_em, self._context.typesetter
        return RowHeights(self._table, self._rows, self._needs, widths, room, padding_em, typesetter)

    def slices(self, room: Room) -> list[Slice]:
        row_heights = self._heights(room)
        heights = [row_heights.of(row) * room.size for row in self._rows]
        may_start_column = self._rows_that_may_start_column(heights, room)
        return [
            Slice(
                height,
                break_cost=ROW_BREAK_COST if index in may_start_column else NEVER,
                repeats=() if index in self._header else self._header,
            )
            for index, height in enumerate(heights)
        ]

    def _rows_that_may_start_column(self, heights: list[float], room: Room) -> range:
        """Only a long table is divided, and it leaves no row alone unless its rows are tall."""
        long_share = _LONG_PAD_SHARE if self._table.blank_count else _LONG_TABLE_SHARE
        if sum(heights) <= long_share * room.height:
            return range(0)
        fewest = 1 if max(heights) > _TALL_ROW_SHARE * room.height else _FEWEST_ROWS_BESIDE_BREAK
        return range(len(self._header) + fewest, len(heights) - fewest + 1)

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        heights, size = self._heights(room), room.size
        edges = [x + edge * size for edge in accumulate(heights.widths.outer, initial=0.0)]
        width = edges[-1] - x if all(column.given for column in self._needs) else room.width
        top, bottom = placed[0].y, placed[-1].y + placed[-1].height
        contents = ContentPainter(self._table, self._context, self._grounds, self._alignments, heights, size)
        grounds = self._grounds.backdrop(Box(x, top, width, bottom - top), size)
        frames: list[Mark] = []
        rows: list[Mark] = []
        cells: list[PaintedCell] = []
        for place in placed:
            row, row_box = self._rows[place.position], Box(x, place.y, width, place.height)
            boxes = _cell_boxes(row, row_box, edges, upper_tier=heights.upper_tier(row) * size)
            ground = self._grounds.paint(row, row_box, boxes, size)
            frames += self._grounds.frames(row, row_box, boxes, size)
            grounds += ground.marks
            rows += contents.paint(row, boxes, ground.colors)
            cells += self._painted_cells(row, boxes)
        marks = (*grouped(Role.DECORATION, grounds + frames), *rows)
        return [Group(Role.TABLE, marks, cells=tuple(cells), continues=placed[0].position > 0)]

    def _painted_cells(self, row: Row, boxes: list[Box]) -> list[PaintedCell]:
        """Without headings, and without the columns to write in."""
        if row.number is None:
            return []
        place, column_count = self._table.place, self._table.column_count
        return [
            PaintedCell(box, place, row.number, cell.columns.start)
            for cell, box in zip(row.cells, boxes, strict=True)
            if cell.columns.start < column_count
        ]


def _cell_boxes(row: Row, box: Box, edges: list[float], upper_tier: float) -> list[Box]:
    tiers = {
        Tier.BOTH: box,
        Tier.UPPER: box._replace(height=upper_tier),
        Tier.LOWER: box._replace(y=box.y + upper_tier, height=box.height - upper_tier),
    }
    boxes = []
    for cell in row.cells:
        left, right = edges[cell.columns.start], edges[cell.columns.stop]
        boxes.append(tiers[cell.tier]._replace(x=left, width=right - left))
    return boxes
