"""What lies under a table's words: tiles if it has coloured results, else stripes and ruled lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from aids.geometry import Box
from aids.model.blocks.table import Table
from aids.model.color import legible, mix
from aids.model.face import Line, Mark, Rect
from aids.typeset.blocks import Context
from aids.typeset.blocks.table.cells import Cell, Row
from aids.typeset.blocks.table.swatches import swatch

_HEADER_LINE_PT = 0.7
_LAST_LINE_PT = 0.35
_INNER_LINE_PT = 0.15
_TILE_INSET_EM = 0.07
_HEADER_TILE_INK_SHARE = 0.12
_PLAIN_TILE_PANEL_SHARE = 0.4


class RowGround(NamedTuple):
    marks: list[Mark]
    colors: list[str]
    """Under the words of each cell."""


class Grounds:
    def __init__(self, table: Table, context: Context) -> None:
        self._table, self._context = table, context
        self.is_tiled = bool(table.colors)
        self._colors_labels = self.is_tiled and table.colors_first_column

    def paint(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        ground = self._context.ground
        if self.is_tiled:
            tiles = [self._tile(row, column, cell_box, size) for column, cell_box in enumerate(cell_boxes)]
            visible = [tile for tile in tiles if tile.fill or tile.stroke]
            return RowGround([*self._line_under(row, box), *visible], [tile.fill or ground for tile in tiles])
        stripe = self._stripe_color(row)
        marks: list[Mark] = [Rect(*box, fill=stripe)] if stripe else []
        return RowGround(marks + self._line_under(row, box), [stripe or ground] * len(row.cells))

    def _stripe_color(self, row: Row) -> str | None:
        typesetter = self._context.typesetter
        if typesetter.saves_ink or row.number is None or row.number % 2 == 0:
            return None
        return typesetter.colors["panel"] if self._context.ground == typesetter.paper else typesetter.paper

    def _line_under(self, row: Row, box: Box) -> list[Mark]:
        """To save ink, lines do the work of the stripes and of the header's tiles."""
        saves_ink = self._context.typesetter.saves_ink
        if self.is_tiled and not (saves_ink and row.is_header):
            return []
        if row.is_header:
            weight = _HEADER_LINE_PT
        elif row.number == len(self._table.rows) - 1:
            weight = _LAST_LINE_PT
        elif saves_ink:
            weight = _INNER_LINE_PT
        else:
            return []
        color = legible(self._context.color, self._context.ground)
        return [Line(box.x, box.bottom - weight / 2, ((box.width, 0),), color, weight)]

    def _tile(self, row: Row, column: int, box: Box, size: float) -> Rect:
        typesetter, cell = self._context.typesetter, row.cells[column]
        inset = _TILE_INSET_EM * size
        left = inset if column > 0 else 0
        right = inset if column < len(row.cells) - 1 else 0
        tile = Rect(box.x + left, box.y + inset, box.width - left - right, box.height - 2 * inset, fill=None)
        color = self._table.colors.get(cell.plain)
        if color and not row.is_header and (self._colors_labels or not cell.is_label):
            return swatch(typesetter, self._table, color, tile)
        if typesetter.saves_ink:
            return tile
        return tile._replace(fill=self._neutral_color(row, cell))

    def _neutral_color(self, row: Row, cell: Cell) -> str:
        """Any tint of the section's colour could be taken for a result."""
        typesetter = self._context.typesetter
        panel = typesetter.colors["panel"]
        if row.is_header:
            return mix(panel, typesetter.ink, _HEADER_TILE_INK_SHARE)
        if cell.is_label:
            return panel
        return typesetter.tint(panel, _PLAIN_TILE_PANEL_SHARE)
