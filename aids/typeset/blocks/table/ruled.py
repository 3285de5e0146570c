"""`tables: ruled`: a dark heading row and hairlines. Coloured results fill the cells of a chart, with no gaps."""

from __future__ import annotations

from collections.abc import Sequence

from aids.geometry import Box
from aids.model.blocks.table import Table
from aids.model.color import WHITE, contrast, ink_on, legible, mix
from aids.model.face import Mark, Rect
from aids.typeset.blocks import Context
from aids.typeset.blocks.table.cells import Cell, Row
from aids.typeset.blocks.table.grounds import Grounds, RowGround, line_under
from aids.typeset.blocks.table.swatches import swatch

_ROW_PADDING_EM = 0.4
_HEADER_CONTRAST = 3.0
"""With the ground. If the title band's colour has less, the heading row takes the section's."""
_HAIRLINE_PT = 0.35
_HAIRLINE_INK_SHARE = 0.38
_CHART_LINE_PT = 0.4
_CHART_LINE_INK_SHARE = 0.78
_INK_SAVER_HEADER_LINE_PT = 0.8
_HEADER_LINE_INK_SHARE = 0.4
_LABEL_INK_SHARE = 0.09
_HIGHLIGHT_TINT_SHARE = 0.18


class RuledGrounds(Grounds):
    row_padding_em = _ROW_PADDING_EM
    has_one_line_legend = True

    def __init__(self, table: Table, context: Context) -> None:
        super().__init__(table, context)
        typesetter = context.typesetter
        self.has_bold_labels = not table.blank_count
        self._is_highlight_filled = False  # a dark row would be taken for another heading
        self._chart_line_color = mix(context.ground, typesetter.ink, _CHART_LINE_INK_SHARE)
        self._header_fill = typesetter.colors["header"]
        if contrast(self._header_fill, context.ground) < _HEADER_CONTRAST:
            self._header_fill = legible(context.color, context.ground)
        self.header_ink = typesetter.ink
        if not typesetter.saves_ink:
            self.header_ink = ink_on(self._header_fill, typesetter.colors["header-ink"], WHITE)

    def swatch(self, color: str, box: Box, size: float) -> Rect:
        return swatch(self._context.typesetter, self._table, color, self._framed(box, fill=None))

    def _paint_plain(self, row: Row, box: Box) -> RowGround:
        typesetter, ground = self._context.typesetter, self._context.ground
        mark: Mark
        if row.is_highlighted and not typesetter.saves_ink:
            ground = mix(ground, self._highlight_color, _HIGHLIGHT_TINT_SHARE)
            mark = Rect(*box, fill=ground)
        elif not row.is_header:
            mark = line_under(box, mix(ground, typesetter.ink, _HAIRLINE_INK_SHARE), _HAIRLINE_PT)
        elif typesetter.saves_ink:
            mark = line_under(box, typesetter.ink, _INK_SAVER_HEADER_LINE_PT)
        else:
            ground = self._header_fill
            mark = Rect(*box, fill=ground)
        return RowGround([mark], [ground] * len(row.cells))

    def _paint_results(self, row: Row, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        cells = list(zip(row.cells, cell_boxes, strict=True))
        if not self._context.typesetter.saves_ink:
            fills = [self._fill(row, cell) for cell in row.cells]
            boxes = [self._framed(area, fill) for area, fill in zip(cell_boxes, fills, strict=True)]
            if row.is_header and self._table.groups:  # the chart's dark lines would not show what a group covers
                line_color = mix(self._header_fill, self.header_ink, _HEADER_LINE_INK_SHARE)
                boxes = [shape._replace(stroke=line_color) for shape in boxes] + [self._framed(box, fill=None)]
            return RowGround([*boxes], fills)
        # The results' outlines stand for their colours, and would be lost among the lines of a chart.
        plain = self._paint_plain(row, box)
        marks = plain.marks if row.is_header or self._is_last(row) else []
        outlines = [self.swatch(color, area, size) for cell, area in cells if (color := self._result_color(row, cell))]
        return RowGround([*marks, *outlines], plain.colors)

    def _fill(self, row: Row, cell: Cell) -> str:
        typesetter = self._context.typesetter
        if row.is_header:
            return self._header_fill
        if color := self._result_color(row, cell):
            return color
        if cell.is_label:
            return self._highlight_color if row.is_highlighted else typesetter.tint(typesetter.ink, _LABEL_INK_SHARE)
        return typesetter.paper

    def _framed(self, box: Box, fill: str | None) -> Rect:
        return Rect(*box, fill, stroke=self._chart_line_color, stroke_width=_CHART_LINE_PT)

    def _highlight_radius(self, size: float) -> float:
        return 0
