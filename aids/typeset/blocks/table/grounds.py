"""What lies under a table's words: tiles if it has coloured results, else stripes and ruled lines."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from aids.geometry import Box
from aids.model.blocks.table import Table
from aids.model.color import legible, mix
from aids.model.face import Line, Mark, Rect
from aids.records import NamedTuple
from aids.typeset.blocks import Context
from aids.typeset.blocks.table.cells import Cell, Row
from aids.typeset.blocks.table.swatches import swatch

_HEADER_LINE_PT = 0.7
_LAST_LINE_PT = 0.35
_INNER_LINE_PT = 0.15
_TILE_INSET_EM = 0.07
_HEADER_TILE_INK_SHARE = 0.12
_PLAIN_TILE_PANEL_SHARE = 0.4
_HIGHLIGHT_RADIUS_EM = 0.15
"""The theme's `corners` is added to it."""
_HIGHLIGHT_FRAME_EM = 0.14
_CHANGED_FRAME_EM = 0.1
_CHANGED_FRAME_INSET_EM = 0.11


class RowGround(NamedTuple):
    marks: list[Mark]
    colors: list[str]
    """Under the words of each cell."""


class Grounds:
    def __init__(self, table: Table, context: Context) -> None:
        self._table, self._context = table, context
        self.is_tiled = bool(table.colors)
        self._colors_labels = self.is_tiled and table.colors_first_column
        self._highlight_color = legible(context.color, context.ground)
        self._is_highlight_filled = not self.is_tiled and not context.typesetter.saves_ink

    def paint(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        ground = self._context.ground
        if row.is_highlighted and self._is_highlight_filled:
            bar = Rect(*box, fill=self._highlight_color, radius=self._highlight_radius(size))
            return RowGround([bar], [self._highlight_color] * len(row.cells))
        if self.is_tiled:
            tiles = [self._tile(row, column, cell_box, size) for column, cell_box in enumerate(cell_boxes)]
            visible = [tile for tile in tiles if tile.fill or tile.stroke]
            return RowGround([*self._line_under(row, box), *visible], [tile.fill or ground for tile in tiles])
        stripe = self._stripe_color(row)
        marks: list[Mark] = [Rect(*box, fill=stripe)] if stripe else []
        return RowGround(marks + self._line_under(row, box), [stripe or ground] * len(row.cells))

    def frames(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> list[Mark]:
        """Round the players' row, and round cells that a house rule changed. A frame hides no result's colour."""
        if row.is_highlighted and self._is_highlight_filled:
            return []
        frames: list[Mark] = []
        if row.is_highlighted:
            radius = 0 if self.is_tiled else self._highlight_radius(size)
            frames.append(Rect(*box, None, radius, self._highlight_color, _HIGHLIGHT_FRAME_EM * size))
        if self.is_tiled and self._context.typesetter.saves_ink:
            return frames  # a frame round a cell would be taken for the outline of a result
        weight = _CHANGED_FRAME_EM * size
        for color, columns in groupby(range(len(row.cells)), lambda column: row.cells[column].mark):
            if color:
                boxes = [cell_boxes[column] for column in columns]
                area = boxes[0]._replace(width=boxes[-1].right - boxes[0].x).grown(-_CHANGED_FRAME_INSET_EM * size)
                frames.append(Rect(*area, None, stroke=legible(color, self._context.ground), stroke_width=weight))
        return frames

    def _highlight_radius(self, size: float) -> float:
        return (_HIGHLIGHT_RADIUS_EM + self._context.typesetter.theme.spacing["corners"]) * size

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
            return self._highlight_color if row.is_highlighted else panel
        return typesetter.tint(panel, _PLAIN_TILE_PANEL_SHARE)
