"""What lies under and over a table's words. Each style of table is a kind of `Grounds`.

A style is given the boxes of a row and of its cells, and decides nothing about where they are.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from aids.blocks.table.cells import MeasuredCell, MeasuredRow, Tier
from aids.blocks.table.value import Table
from aids.geometry import Box
from aids.model.color import WHITE, contrast, ink_on, legible, mix
from aids.model.face import Line, Mark, Rect
from aids.typeset.layouts import Context, is_on_panel
from aids.typeset.text.typesetter import Typesetter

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

_OUTLINE_CONTRAST = 4
# Outlines that nearly touch would read as one grid.
_SIDE_INSET_PT = 0.6
_SIDE_INSET_WIDTH_SHARE = 0.03
_TOP_INSET_PT = 0.9

_NESTED_OUTLINE_PT = 1.0
_PLATE_INSET_EM = 0.2
"""Words that no one ink would show on both of their cell's colours stand on a plate."""

_STRIPED_PADDING_EM = 0.26
"""With tiles as with stripes, so that the tables of a piece have rows of one height."""
_HEADER_LINE_PT = 0.7
_LAST_LINE_PT = 0.35
_INNER_LINE_PT = 0.15
_TILE_INSET_EM = 0.06
_BACKDROP_OVERHANG_EM = 0.14
_HEADER_TILE_INK_SHARE = 0.12
_PLAIN_TILE_PANEL_SHARE = 0.4

_RULED_PADDING_EM = 0.4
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

_RADIUS_EM = 0.36
_LINE_PT = 0.4
_GROUP_TILE_SHARE = 0.12
_HEADER_LINE_COLOR_SHARE = 0.55
_INNER_LINE_COLOR_SHARE = 0.22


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

    def paint(self, row: MeasuredRow, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        """Cells to write in are white, whatever the style and the theme."""
        ground = self._paint_row(row, box, cell_boxes, size)
        marks, colors = list(ground.marks), list(ground.colors)
        for at, (cell, area) in enumerate(zip(row.cells, cell_boxes, strict=True)):
            if cell.is_write_in:
                marks.append(Rect(*area, WHITE, stroke=self._write_in_line_color, stroke_width=_WRITE_IN_LINE_PT))
                colors[at] = WHITE
            elif cell.tier is Tier.UPPER and (self._context.typesetter.saves_ink or not self.has_results):
                marks.append(self._line_under_group(area, colors[at], size))
            elif self._result_color(row, cell) and len(own := self._table.colors_of(cell.code)) > 1:
                shares, colors[at] = self._paint_shared(own, self._result_area(cell, area, size), size)
                marks += shares
        return RowGround(marks, colors)

    def _result_area(self, cell: MeasuredCell, box: Box, size: float) -> Box:
        """What a result's colour covers of its cell."""
        return box

    def _paint_shared(self, colors: Sequence[str], area: Box, size: float) -> tuple[list[Mark], str]:
        """Over the first colour of a result such as A1/D1, the others; and the ground that its words must read on."""
        typesetter = self._context.typesetter
        if typesetter.saves_ink:
            inner = [area.grown(-at * _NESTED_OUTLINE_PT) for at in range(len(colors))]
            return [self.swatch(colors[at], inner[at], size) for at in range(1, len(colors))], self._context.ground
        whole = self.swatch(colors[0], area, size)
        marks: list[Mark] = []
        for at in range(1, len(colors)):
            left = area.x + area.width * at / len(colors)
            rest = whole._replace(x=left, width=area.right - left, fill=colors[at], stroke=None)
            marks += rest, rest._replace(width=rest.width / 2, radius=0)  # only its right corners are round
        if whole.stroke:
            marks.append(whole._replace(fill=None))
        inks = {ink_on(color, typesetter.ink, WHITE) for color in colors}
        if len(inks) == 1:
            return marks, min(colors, key=lambda color: contrast(color, *inks))
        plate = Rect(*area.grown(-_PLATE_INSET_EM * size), typesetter.paper, whole.radius / 2)
        return [*marks, plate], typesetter.paper

    def _paint_row(self, row: MeasuredRow, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        if row.is_highlighted and self._is_highlight_filled:
            bar = Rect(*box, fill=self._highlight_color, radius=self._highlight_radius(size))
            return RowGround([bar], [self._highlight_color] * len(row.cells))
        if self.has_results:
            return self._paint_results(row, box, cell_boxes, size)
        if self._table.blank_count and not row.is_header:
            return self._paint_pad(row, box)
        return self._paint_plain(row, box)

    def _paint_pad(self, row: MeasuredRow, box: Box) -> RowGround:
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
    def _paint_plain(self, row: MeasuredRow, box: Box) -> RowGround:
        """A row of a table that has no colours."""

    @abstractmethod
    def _paint_results(self, row: MeasuredRow, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        """A row of one that has."""

    @abstractmethod
    def swatch(self, color: str, box: Box, size: float) -> Rect:
        """How a result's colour is shown, in a cell and in the legend."""

    def frames(self, row: MeasuredRow, box: Box, cell_boxes: Sequence[Box], size: float) -> list[Mark]:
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

    def _result_color(self, row: MeasuredRow, cell: MeasuredCell) -> str | None:
        if row.is_header or (cell.is_label and not self._colors_labels):
            return None
        return next(iter(self._table.colors_of(cell.code)), None)

    def _is_last(self, row: MeasuredRow) -> bool:
        return row.number == len(self._table.rows) - 1


def line_under(box: Box, color: str, weight: float) -> Line:
    """Inside the box, so that the next row's ground doesn't cover it."""
    return Line(box.x, box.bottom - weight / 2, ((box.width, 0),), color, weight)


# How a result's colour is shown, in a table and in its legend.


class _Outline(NamedTuple):
    weight_pt: float
    dash_pt: tuple[float, ...] = ()
    is_round: bool = False


# They differ with no colour at all.
_OUTLINES = (
    _Outline(1.0),
    _Outline(0.5, dash_pt=(2.4, 1.6)),
    _Outline(0.25),
    _Outline(0.6, dash_pt=(0.6, 1.6), is_round=True),
    _Outline(0.6, is_round=True),
    _Outline(0.8, dash_pt=(0.8, 1.6)),
    _Outline(0.5, dash_pt=(4.0, 1.5), is_round=True),
    _Outline(0.25, is_round=True),
)


def swatch(typesetter: Typesetter, table: Table, color: str, box: Rect) -> Rect:
    """`box` filled with the colour, or, to save ink, in an outline that only this colour has."""
    if not typesetter.saves_ink:
        return box._replace(fill=color)
    distinct_colors = list(dict.fromkeys(table.colors.values()))
    outline = _OUTLINES[distinct_colors.index(color) % len(_OUTLINES)]
    side_inset = _SIDE_INSET_PT + _SIDE_INSET_WIDTH_SHARE * box.width
    width, height = box.width - 2 * side_inset, box.height - 2 * _TOP_INSET_PT
    return Rect(
        box.x + side_inset,
        box.y + _TOP_INSET_PT,
        width,
        height,
        fill=None,
        radius=min(width, height) / 2 if outline.is_round else 0,
        stroke=legible(color, WHITE, _OUTLINE_CONTRAST),
        stroke_width=outline.weight_pt,
        dash=outline.dash_pt,
    )


# `tables: striped`: tiles if a table has coloured results, else stripes and ruled lines.


class StripedGrounds(Grounds):
    row_padding_em = _STRIPED_PADDING_EM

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

    def _paint_plain(self, row: MeasuredRow, box: Box) -> RowGround:
        stripe = self._stripe_color(row)
        marks: list[Mark] = [Rect(*box, fill=stripe)] if stripe else []
        return RowGround(marks + self._line_under(row, box), [stripe or self._context.ground] * len(row.cells))

    def _paint_results(self, row: MeasuredRow, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
        tiles = [self._tile(row, cell, area, size) for cell, area in zip(row.cells, cell_boxes, strict=True)]
        visible = [tile for tile in tiles if tile.fill or tile.stroke]
        return RowGround([*self._line_under(row, box), *visible], [tile.fill or self._context.ground for tile in tiles])

    def _stripe_color(self, row: MeasuredRow) -> str | None:
        typesetter = self._context.typesetter
        if typesetter.saves_ink or row.number is None or row.number % 2 == 0:
            return None
        return typesetter.colors["panel"] if self._context.ground == typesetter.paper else typesetter.paper

    def _line_under(self, row: MeasuredRow, box: Box) -> list[Mark]:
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

    def _result_area(self, cell: MeasuredCell, box: Box, size: float) -> Box:
        inset = _TILE_INSET_EM * size
        left = inset if cell.columns.start > 0 else 0
        right = inset if cell.columns.stop < self._table.column_count else 0
        return Box(box.x + left, box.y + inset, box.width - left - right, box.height - 2 * inset)

    def _tile(self, row: MeasuredRow, cell: MeasuredCell, box: Box, size: float) -> Rect:
        area = self._result_area(cell, box, size)
        if color := self._result_color(row, cell):
            return self.swatch(color, area, size)
        if self._context.typesetter.saves_ink:
            return Rect(*area, fill=None)
        return self._neutral_tile(row, cell, area, size)

    def _neutral_tile(self, row: MeasuredRow, cell: MeasuredCell, area: Box, size: float) -> Rect:
        """Any tint of the section's colour could be taken for a result."""
        typesetter = self._context.typesetter
        panel = typesetter.colors["panel"]
        if row.is_header:
            return Rect(*area, mix(panel, typesetter.ink, _HEADER_TILE_INK_SHARE))
        if cell.is_label:
            return Rect(*area, self._highlight_color if row.is_highlighted else panel)
        return Rect(*area, typesetter.tint(panel, _PLAIN_TILE_PANEL_SHARE))


# `tables: ruled`: a dark heading row and hairlines. Coloured results fill the cells of a chart, with no gaps.


class RuledGrounds(Grounds):
    row_padding_em = _RULED_PADDING_EM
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

    def _paint_plain(self, row: MeasuredRow, box: Box) -> RowGround:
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

    def _paint_results(self, row: MeasuredRow, box: Box, cell_boxes: Sequence[Box], size: float) -> RowGround:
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

    def _fill(self, row: MeasuredRow, cell: MeasuredCell) -> str:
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


# `tables: open`: coloured headings, few lines and round corners. Coloured results are on tiles, as with stripes.


class OpenGrounds(StripedGrounds):
    has_one_line_legend = True

    def __init__(self, table: Table, context: Context) -> None:
        super().__init__(table, context)
        self.header_ink = context.color

    def swatch(self, color: str, box: Box, size: float) -> Rect:
        shape = super().swatch(color, box, size)
        if self._context.typesetter.saves_ink:
            return shape  # its corners tell one result from another
        return shape._replace(radius=_RADIUS_EM * size)

    def _paint_plain(self, row: MeasuredRow, box: Box) -> RowGround:
        ground = self._context.ground
        marks: list[Mark] = []
        if row.is_header or self._has_line_under(row):
            share = _HEADER_LINE_COLOR_SHARE if row.is_header else _INNER_LINE_COLOR_SHARE
            marks.append(line_under(box, mix(ground, self._highlight_color, share), _LINE_PT))
        return RowGround(marks, [ground] * len(row.cells))

    def _has_line_under(self, row: MeasuredRow) -> bool:
        is_above_highlight = row.number is not None and row.number + 1 == self._table.highlighted_row
        is_open_end = self._is_last(row) and not all(cell.is_blank for cell in row.cells)
        return not (is_open_end or row.is_highlighted or is_above_highlight)

    def _neutral_tile(self, row: MeasuredRow, cell: MeasuredCell, area: Box, size: float) -> Rect:
        if (row.is_header and cell.tier is not Tier.UPPER) or (cell.is_label and not row.is_highlighted):
            return Rect(*area, fill=None)
        if row.is_header:
            return Rect(*area, mix(self._context.ground, self._highlight_color, _GROUP_TILE_SHARE), _RADIUS_EM * size)
        return super()._neutral_tile(row, cell, area, size)._replace(radius=_RADIUS_EM * size)

    def _highlight_radius(self, size: float) -> float:
        return _RADIUS_EM * size
