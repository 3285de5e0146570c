"""A table's cells. Each row is a slice, and the header is repeated after a break."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from aids.geometry import Box
from aids.model.blocks.table import Table
from aids.model.color import WHITE, ink_on
from aids.model.face import Group, Mark, Role, grouped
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
from aids.typeset.blocks.table.alignment import align
from aids.typeset.blocks.table.cells import Row, measured_rows
from aids.typeset.blocks.table.grounds import Grounds
from aids.typeset.blocks.table.widths import ColumnWidths, Needs, least_width, natural_width, share, with_fewer_lines
from aids.typeset.text.lines import line_width

_ROW_STRETCH_EM = 0.34
_NARROW_CELL_EM = 14.0
"""In a cell narrower than this, each line takes all that fits: an even rag would only waste room."""

_CRAMPED_RATIO = 2.4
"""A table is cramped in a column that its natural width would fill this many times..."""
_FEWEST_COLUMNS_TO_CRAMP = 3
"""...unless it is a list of terms and meanings, which wraps well."""
_MOST_COMPACT_ROWS = 13

# As shares of a column's height.
_LONG_TABLE_SHARE = 0.45
_TALL_ROW_SHARE = 0.2
_FEWEST_ROWS_BESIDE_BREAK = 2


class TableLayout(Layout):
    gap_above = Gap(height_em=0.36, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST
    may_give_up_indent = True

    def __init__(self, table: Table, grounds: Grounds, context: Context) -> None:
        self._grounds, self._context = grounds, context
        self._rows = measured_rows(table, context.typesetter)
        self._header = tuple(index for index, row in enumerate(self._rows) if row.is_header)
        columns = range(table.column_count)
        self._needs = [Needs.of([row.cells[column].text for row in self._rows]) for column in columns]
        body = [row for row in self._rows if not row.is_header]
        self._alignments = [
            align(table, [row.cells[column] for row in body], needs.least, context.typesetter)
            for column, needs in enumerate(self._needs)
        ]

        natural_em = natural_width(self._needs)
        comfortable_em = natural_em / _CRAMPED_RATIO if table.column_count >= _FEWEST_COLUMNS_TO_CRAMP else 0
        self.widths = WidthRange(least_width(self._needs), comfortable_em, natural_em)
        self.is_compact = len(body) <= _MOST_COMPACT_ROWS

    def _column_widths(self, room: Room) -> ColumnWidths:
        alike = all(alignment.is_centred for alignment in self._alignments)
        return with_fewer_lines(share(self._needs, room.width_em, alike), self._needs)

    def slices(self, room: Room) -> list[Slice]:
        measures = self._column_widths(room).measures()
        leading = self._context.typesetter.leading
        padding_em = self._grounds.row_padding_em
        heights = [(_line_count(row, measures) * leading + padding_em) * room.size for row in self._rows]
        may_start_column = self._rows_that_may_start_column(heights, room)
        return [
            Slice(
                height,
                stretch=_ROW_STRETCH_EM * room.size,
                break_cost=ROW_BREAK_COST if index in may_start_column else NEVER,
                repeats=() if index in self._header else self._header,
            )
            for index, height in enumerate(heights)
        ]

    def _rows_that_may_start_column(self, heights: list[float], room: Room) -> range:
        """Only a long table is divided, and it leaves no row alone unless its rows are tall."""
        if sum(heights) <= _LONG_TABLE_SHARE * room.height:
            return range(0)
        fewest = 1 if max(heights) > _TALL_ROW_SHARE * room.height else _FEWEST_ROWS_BESIDE_BREAK
        return range(len(self._header) + fewest, len(heights) - fewest + 1)

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        widths, size = self._column_widths(room), room.size
        lefts = [x + left * size for left in accumulate(widths.outer[:-1], initial=0.0)]
        top, bottom = placed[0].y, placed[-1].y + placed[-1].height
        grounds = self._grounds.backdrop(Box(x, top, room.width, bottom - top), size)
        frames: list[Mark] = []
        rows: list[Mark] = []
        for place in placed:
            row = self._rows[place.position]
            boxes = [
                Box(left, place.y, width * size, place.height) for left, width in zip(lefts, widths.outer, strict=True)
            ]
            row_box = Box(x, place.y, room.width, place.height)
            ground = self._grounds.paint(row, row_box, boxes, size)
            frames += self._grounds.frames(row, row_box, boxes, size)
            grounds += ground.marks
            rows.append(self._paint_words(row, boxes, ground.colors, widths, size))
        return grouped(Role.TABLE, grouped(Role.DECORATION, grounds + frames) + rows)

    def _paint_words(self, row: Row, boxes: list[Box], grounds: list[str], widths: ColumnWidths, size: float) -> Group:
        typesetter, color = self._context.typesetter, self._context.color
        ink = self._grounds.header_ink if row.is_header else typesetter.ink
        measures = widths.measures()
        most_lines = _line_count(row, measures)
        cells = []
        for column, cell in enumerate(row.cells):
            box, measure = boxes[column], measures[column]
            is_filled = not row.is_header and measure < _NARROW_CELL_EM
            lines = cell.text.lines(measure, balanced=row.is_header, filled=is_filled)
            spare = box.height - len(lines) * typesetter.leading * size
            rim = (box.height - most_lines * typesetter.leading * size) / 2
            baseline = box.y + self._space_above_words(row, spare, rim) + typesetter.baseline(size)
            accent = ink_on(grounds[column], color, WHITE) if row.is_highlighted else color
            marks: list[Mark] = []
            for line in lines:
                shift = self._alignments[column].shift(row, measure, line_width(line))
                left = box.x + (widths.padding + shift) * size
                marks += typesetter.paint_line(line, left, baseline, size, ink, grounds[column], accent)
                baseline += typesetter.leading * size
            cells.append(Group(Role.CELL, tuple(marks)))
        return Group(Role.ROW, tuple(cells))

    def _space_above_words(self, row: Row, spare: float, rim: float) -> float:
        """Words are centred among results. Otherwise headings stand on the row's foot, and cells hang from its top.

        `spare` is the height that this cell's words leave; `rim` is the space above those of the row's fullest cell.
        """
        if self._grounds.has_results:
            return spare / 2
        return spare - rim if row.is_header else rim


def _line_count(row: Row, measures: list[float]) -> int:
    return max([cell.text.count(measure) for cell, measure in zip(row.cells, measures, strict=True)])
