"""What lies under and over a table's words. Each style of table is a kind of `Grounds`.

A style is given the boxes of a row and of its cells, and decides nothing about where they are.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby

from aids.geometry import Box
from aids.model.blocks.table import Table
from aids.model.color import WHITE, legible, mix
from aids.model.face import Line, Mark, Rect
from aids.records import NamedTuple
from aids.typeset.blocks import Context
from aids.typeset.blocks.table.cells import Cell, Row, Tier

_HIGHLIGHT_RADIUS_EM = 0.15
"""The theme's `corners` is added to it."""
_HIGHLIGHT_FRAME_EM = 0.14
_CHANGED_FRAME_EM = 0.1
_CHANGED_FRAME_INSET_EM = 0.11
_GROUP_LINE_PT = 0.4
_GROUP_LINE_INSET_EM = 0.3
_GROUP_LINE_INK_SHARE = 0.6
_WRITE_IN_LINE_PT = 0.5
_WRITE_IN_LINE_COLOR_SHARE = 0.6
_TOTAL_LINE_PT = 1.4


class RowGround(NamedTuple):
    marks: list[Mark]
    colors: list[str]
    """Under the words of each cell."""


class Grounds(ABC):
    row_padding_em: float
    """Above and below a row's words together."""
    header_ink: str
    has_one_line_legend: bool = False
    """Whether its legend's entries close up, if that puts them all on one line."""
    has_bold_labels: bool = False
    """Whether the names of rows are bold, even in a table without results."""

    def __init__(self, table: Table, context: Context) -> None:
        self._table, self._context = table, context
        self.has_results = bool(table.colors)
        """Whether some cells have colours of their own."""
        self._colors_labels = self.has_results and table.colors_first_column
        self._highlight_color = legible(context.color, context.ground)
        self._write_in_line_color = mix(WHITE, legible(context.color, WHITE), _WRITE_IN_LINE_COLOR_SHARE)
        self._is_highlight_filled = not self.has_results and not context.typesetter.saves_ink

    def backdrop(self, box: Box, size: float) -> list[Mark]:
        """What lies under all the rows that one column holds."""
        return []

    def paint(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        """Cells to write in are white, whatever the style and the theme."""
        ground = self._paint_row(row, box, cell_boxes, size)
        marks, colors = list(ground.marks), list(ground.colors)
        for at, (cell, area) in enumerate(zip(row.cells, cell_boxes, strict=True)):
            if cell.is_write_in:
                marks.append(Rect(*area, WHITE, stroke=self._write_in_line_color, stroke_width=_WRITE_IN_LINE_PT))
                colors[at] = WHITE
            elif cell.tier is Tier.UPPER and (self._context.typesetter.saves_ink or not self.has_results):
                marks.append(self._line_under_group(area, colors[at], size))
        return RowGround(marks, colors)

    def _paint_row(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        if row.is_highlighted and self._is_highlight_filled:
            bar = Rect(*box, fill=self._highlight_color, radius=self._highlight_radius(size))
            return RowGround([bar], [self._highlight_color] * len(row.cells))
        if self.has_results:
            return self._paint_results(row, box, cell_boxes, size)
        if self._table.blank_count and not row.is_header:
            return self._paint_pad(row, box)
        return self._paint_plain(row, box)

    def _paint_pad(self, row: Row, box: Box) -> RowGround:
        """The lines of the cells to write in go on under the names of their rows."""
        edges = (box.y, box.bottom)
        lines = [Line(box.x, y, ((box.width, 0),), self._write_in_line_color, _WRITE_IN_LINE_PT) for y in edges]
        return RowGround([*lines], [self._context.ground] * len(row.cells))

    def _line_under_group(self, box: Box, ground: str, size: float) -> Line:
        """It shows which columns the heading is for."""
        inset = _GROUP_LINE_INSET_EM * size
        color = mix(ground, legible(self.header_ink, ground), _GROUP_LINE_INK_SHARE)
        return line_under(box._replace(x=box.x + inset, width=box.width - 2 * inset), color, _GROUP_LINE_PT)

    @abstractmethod
    def _paint_plain(self, row: Row, box: Box) -> RowGround:
        """A row of a table that has no colours."""

    @abstractmethod
    def _paint_results(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        """A row of one that has."""

    @abstractmethod
    def swatch(self, color: str, box: Box, size: float) -> Rect:
        """How a result's colour is shown, in a cell and in the legend."""

    def frames(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> list[Mark]:
        """Over a total; round the players' row and cells that a house rule changed. None hides a result's colour."""
        frames: list[Mark] = []
        if row.is_total:
            frames.append(Line(box.x, box.y, ((box.width, 0),), self._highlight_color, _TOTAL_LINE_PT))
        if row.is_highlighted and self._is_highlight_filled:
            return frames
        if row.is_highlighted:
            frames.append(
                Rect(*box, None, self._highlight_radius(size), self._highlight_color, _HIGHLIGHT_FRAME_EM * size)
            )
        if self.has_results and self._context.typesetter.saves_ink:
            return frames  # a frame round a cell would be taken for the outline of a result
        if self._table.blank_count or (row.is_header and self._table.groups):
            return frames  # among so many lines, the words' own mark is clearer
        weight = _CHANGED_FRAME_EM * size
        cells = zip(row.cells, cell_boxes, strict=True)
        for color, neighbours in groupby(cells, lambda pair: pair[0].mark):
            if color:
                boxes = [area for _, area in neighbours]
                area = boxes[0]._replace(width=boxes[-1].right - boxes[0].x).grown(-_CHANGED_FRAME_INSET_EM * size)
                frames.append(Rect(*area, None, stroke=legible(color, self._context.ground), stroke_width=weight))
        return frames

    def _highlight_radius(self, size: float) -> float:
        if self.has_results:
            return 0
        return (_HIGHLIGHT_RADIUS_EM + self._context.typesetter.theme.spacing["corners"]) * size

    def _result_color(self, row: Row, cell: Cell) -> str | None:
        if row.is_header or (cell.is_label and not self._colors_labels):
            return None
        return self._table.colors.get(cell.code)

    def _is_last(self, row: Row) -> bool:
        return row.number == len(self._table.rows) - 1


def line_under(box: Box, color: str, weight: float) -> Line:
    """Inside the box, so that the next row's ground doesn't cover it."""
    return Line(box.x, box.bottom - weight / 2, ((box.width, 0),), color, weight)
