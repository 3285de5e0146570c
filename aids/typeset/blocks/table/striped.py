"""`tables: striped`: tiles if a table has coloured results, else stripes and ruled lines."""

from __future__ import annotations

from collections.abc import Sequence

from aids.geometry import Box
from aids.model.blocks.table import Table
from aids.model.color import legible, mix
from aids.model.face import Mark, Rect
from aids.typeset.blocks import Context
from aids.typeset.blocks.on_panel import is_on_panel
from aids.typeset.blocks.table.cells import Cell, Row
from aids.typeset.blocks.table.grounds import Grounds, RowGround, line_under
from aids.typeset.blocks.table.swatches import swatch

_ROW_PADDING_EM = 0.26
"""With tiles as with stripes, so that the tables of a piece have rows of one height."""
_HEADER_LINE_PT = 0.7
_LAST_LINE_PT = 0.35
_INNER_LINE_PT = 0.15
_TILE_INSET_EM = 0.06
_BACKDROP_OVERHANG_EM = 0.14
_HEADER_TILE_INK_SHARE = 0.12
_PLAIN_TILE_PANEL_SHARE = 0.4


class StripedGrounds(Grounds):
    row_padding_em = _ROW_PADDING_EM

    def __init__(self, table: Table, context: Context) -> None:
        self._has_backdrop = bool(table.colors) and is_on_panel(context)
        super().__init__(table, context.on(context.typesetter.paper) if self._has_backdrop else context)
        self.header_ink = context.typesetter.ink if self.has_results else context.color

    def backdrop(self, box: Box, size: float) -> list[Mark]:
        """A pale result would be lost on a panel's tint, so tiles lie on the colour of the paper."""
        if not self._has_backdrop:
            return []
        overhang = _BACKDROP_OVERHANG_EM * size
        return [Rect(*box.grown(overhang), self._context.ground, self._highlight_radius(size) + overhang)]

    def swatch(self, color: str, box: Box, size: float) -> Rect:
        return swatch(self._context.typesetter, self._table, color, Rect(*box, fill=None))

    def _paint_plain(self, row: Row, box: Box) -> RowGround:
        stripe = self._stripe_color(row)
        marks: list[Mark] = [Rect(*box, fill=stripe)] if stripe else []
        return RowGround(marks + self._line_under(row, box), [stripe or self._context.ground] * len(row.cells))

    def _paint_results(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        tiles = [self._tile(row, cell, area, size) for cell, area in zip(row.cells, cell_boxes, strict=True)]
        visible = [tile for tile in tiles if tile.fill or tile.stroke]
        return RowGround([*self._line_under(row, box), *visible], [tile.fill or self._context.ground for tile in tiles])

    def _stripe_color(self, row: Row) -> str | None:
        typesetter = self._context.typesetter
        if typesetter.saves_ink or row.number is None or row.number % 2 == 0:
            return None
        return typesetter.colors["panel"] if self._context.ground == typesetter.paper else typesetter.paper

    def _line_under(self, row: Row, box: Box) -> list[Mark]:
        """To save ink, lines do the work of the stripes and of the header's tiles."""
        saves_ink = self._context.typesetter.saves_ink
        if self.has_results and not (saves_ink and row.is_header):
            return []
        if row.is_header:
            weight = _HEADER_LINE_PT
        elif self._is_last(row):
            weight = _LAST_LINE_PT
        elif saves_ink:
            weight = _INNER_LINE_PT
        else:
            return []
        return [line_under(box, legible(self._context.color, self._context.ground), weight)]

    def _tile(self, row: Row, cell: Cell, box: Box, size: float) -> Rect:
        inset = _TILE_INSET_EM * size
        left = inset if cell.columns.start > 0 else 0
        right = inset if cell.columns.stop < self._table.column_count else 0
        area = Box(box.x + left, box.y + inset, box.width - left - right, box.height - 2 * inset)
        if color := self._result_color(row, cell):
            return self.swatch(color, area, size)
        if self._context.typesetter.saves_ink:
            return Rect(*area, fill=None)
        return self._neutral_tile(row, cell, area, size)

    def _neutral_tile(self, row: Row, cell: Cell, area: Box, size: float) -> Rect:
        """Any tint of the section's colour could be taken for a result."""
        typesetter = self._context.typesetter
        panel = typesetter.colors["panel"]
        if row.is_header:
            return Rect(*area, mix(panel, typesetter.ink, _HEADER_TILE_INK_SHARE))
        if cell.is_label:
            return Rect(*area, self._highlight_color if row.is_highlighted else panel)
        return Rect(*area, typesetter.tint(panel, _PLAIN_TILE_PANEL_SHARE))
