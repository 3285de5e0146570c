"""`tables: open`: coloured headings, few lines and round corners. Coloured results are on tiles, as with stripes."""

from __future__ import annotations

from aids.geometry import Box
from aids.model.blocks.table import Table
from aids.model.color import mix
from aids.model.face import Mark, Rect
from aids.typeset.blocks import Context
from aids.typeset.blocks.table.cells import Cell, Row, Tier
from aids.typeset.blocks.table.grounds import RowGround, line_under
from aids.typeset.blocks.table.striped import StripedGrounds

_RADIUS_EM = 0.36
_LINE_PT = 0.4
_GROUP_TILE_SHARE = 0.12
_HEADER_LINE_COLOR_SHARE = 0.55
_INNER_LINE_COLOR_SHARE = 0.22
# The eye follows the rows of a small table of short cells without lines between them.
_MOST_UNLINED_ROWS = 4
_LONGEST_UNLINED_CELL_CHARACTERS = 14


class OpenGrounds(StripedGrounds):
    has_one_line_legend = True

    def __init__(self, table: Table, context: Context) -> None:
        super().__init__(table, context)
        self.header_ink = context.color
        lengths = [[len(text.plain) for text in row] for row in table.rows]
        has_long_cell = max(map(max, lengths)) > _LONGEST_UNLINED_CELL_CHARACTERS
        has_blank_row = not all(map(any, lengths))
        self._has_inner_lines = len(table.rows) > _MOST_UNLINED_ROWS or has_long_cell or has_blank_row

    def swatch(self, color: str, box: Box, size: float) -> Rect:
        shape = super().swatch(color, box, size)
        if self._context.typesetter.saves_ink:
            return shape  # its corners tell one result from another
        return shape._replace(radius=_RADIUS_EM * size)

    def _paint_plain(self, row: Row, box: Box) -> RowGround:
        ground = self._context.ground
        marks: list[Mark] = []
        if row.is_header or self._has_line_under(row):
            share = _HEADER_LINE_COLOR_SHARE if row.is_header else _INNER_LINE_COLOR_SHARE
            marks.append(line_under(box, mix(ground, self._highlight_color, share), _LINE_PT))
        return RowGround(marks, [ground] * len(row.cells))

    def _has_line_under(self, row: Row) -> bool:
        is_above_highlight = row.number is not None and row.number + 1 == self._table.highlighted_row
        is_open_end = self._is_last(row) and not all(cell.is_blank for cell in row.cells)
        return self._has_inner_lines and not (is_open_end or row.is_highlighted or is_above_highlight)

    def _neutral_tile(self, row: Row, cell: Cell, area: Box, size: float) -> Rect:
        if (row.is_header and cell.tier is not Tier.UPPER) or (cell.is_label and not row.is_highlighted):
            return Rect(*area, fill=None)
        if row.is_header:
            return Rect(*area, mix(self._context.ground, self._highlight_color, _GROUP_TILE_SHARE), _RADIUS_EM * size)
        return super()._neutral_tile(row, cell, area, size)._replace(radius=_RADIUS_EM * size)

    def _highlight_radius(self, size: float) -> float:
        return _RADIUS_EM * size
