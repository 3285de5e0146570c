"""`table`: a grid of cells, and under it the legend of its codes, and its notes."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import accumulate

from aids.blocks.table.cells import (
    FORMULA_OVERHANG_EM,
    Alignment,
    MeasuredCell,
    MeasuredRow,
    Needs,
    Tier,
    cell_alignment,
    column_alignments,
    column_needs,
    measured_rows,
)
from aids.blocks.table.legend import LegendLayout, NotesLayout
from aids.blocks.table.measures import (
    RowHeights,
    column_widths,
    has_many_formulas,
    has_room_for_formulas,
    pen_row_em,
    width_range,
)
from aids.blocks.table.styles import Grounds, OpenGrounds, RuledGrounds, StripedGrounds
from aids.blocks.table.value import Table
from aids.geometry import Box
from aids.model.color import WHITE, ink_on, legible, mix
from aids.model.face import Figure, Group, Line, Mark, PaintedCell, Role, grouped
from aids.model.text import NO_TEXT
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
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import ALIGN_CENTRE, FORMULA_HEIGHT_EM

_STYLES: dict[str, Callable[[Table, Context], Grounds]] = {
    "striped": StripedGrounds,
    "ruled": RuledGrounds,
    "open": OpenGrounds,
}

_MOST_COMPACT_ROWS = 13
# As shares of a column's height.
_LONG_TABLE_SHARE = 0.45
_LONG_PAD_SHARE = 0.88
"""A score pad is added up from top to bottom, so it stays whole if it can."""
_TALL_ROW_SHARE = 0.2
_FEWEST_ROWS_BESIDE_BREAK = 2
_MOST_AIR_EM = 0.8
"""What spare room may add to each row of a table that has no formulas to enlarge."""

_NARROW_CELL_EM = 14.0
"""In a cell narrower than this, each line takes all that fits: an even rag would only waste room."""
_REACH_GAP_EM, _REACH_TICK_EM, _SHORTEST_REACH_EM = 0.5, 0.22, 0.6
_REACH_INK_SHARE = 0.55


def table_layouts(table: Table, context: Context) -> list[Layout]:
    grounds = _STYLES[context.typesetter.theme.style["tables"]](table, context)
    layouts: list[Layout] = [_TableLayout(table, grounds, context)]
    if table.legend:
        layouts.append(LegendLayout(table, grounds, context))
    if table.notes:
        layouts.append(NotesLayout(table, context))
    return layouts


# A table's cells. Each row is a slice, and the header is repeated after a break.


class _TableLayout(Layout):
    gap_above = Gap(height_em=0.36, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST
    may_give_up_indent = True

    def __init__(self, table: Table, grounds: Grounds, context: Context) -> None:
        self._table, self._grounds, self._context = table, grounds, context
        typesetter = context.typesetter
        self._rows = measured_rows(table, typesetter, grounds.has_bold_labels)
        self._header = tuple(index for index, row in enumerate(self._rows) if row.is_header)
        self._formulas = [cell.formula for row in self._rows[len(self._header) :] for cell in row.cells if cell.formula]
        self.grows = not all(formula.is_lone_icon for formula in self._formulas)
        self.grows_last = not self.grows
        self._needs_by_scale: dict[float, list[Needs]] = {}
        self._needs = self._needs_at(1)
        self._alignments = column_alignments(table, self._rows, self._needs, typesetter)
        self.widths = self.widths_at(typesetter.theme.type["max"])
        self.is_compact = len(table.rows) <= _MOST_COMPACT_ROWS

    def widths_at(self, size: float) -> WidthRange:
        at_ease = self._needs_at(self._scales(Room(size, math.inf, math.inf))[0])
        ease = self._context.typesetter.ease(size)
        widths = width_range(self._needs, size, ease, at_ease)
        if self.grows or not self._formulas:
            return widths
        # It doesn't span the columns only to have its lone icons large.
        return widths._replace(comfortable_em=width_range(self._needs, size, ease, self._needs).comfortable_em)

    def _needs_at(self, scale: float) -> list[Needs]:
        if scale not in self._needs_by_scale:
            nothing = self._context.typesetter.measure_text(NO_TEXT)
            self._needs_by_scale[scale] = column_needs(self._table, self._rows, nothing, scale)
        return self._needs_by_scale[scale]

    def _scales(self, room: Room) -> list[float]:
        """Those that its formulas may have, from the largest down."""
        if not self._formulas:
            return [1]
        from aids.typeset.formulas import LARGE_SCALE, scales  # only for a game that has formulas

        typesetter = self._context.typesetter
        row_height = max(typesetter.leading + self._grounds.row_padding_em, pen_row_em(self._table, self._rows, room))
        filling_row = min(row_height / FORMULA_HEIGHT_EM, LARGE_SCALE)
        tried = scales(room.size, typesetter, room.growth, filling_row)
        if self.grows or has_many_formulas(self._rows):
            return tried
        return [scale for scale in tried if scale <= max(filling_row, 1)]

    def _heights(self, room: Room) -> RowHeights:
        *large, least = self._scales(room)
        scale = next((scale for scale in large if has_room_for_formulas(self._needs_at(scale), room)), least)
        needs = self._needs_at(scale)
        alike = all(alignment.side == ALIGN_CENTRE for alignment in self._alignments)
        widths = column_widths(needs, room, alike)
        padding_em, typesetter = self._grounds.row_padding_em, self._context.typesetter
        return RowHeights(self._table, self._rows, needs, widths, room, padding_em, typesetter, scale)

    def slices(self, room: Room) -> list[Slice]:
        row_heights = self._heights(room)
        heights = [row_heights.of(row) * room.size for row in self._rows]
        may_start_column = self._rows_that_may_start_column(heights, room)
        air = 0 if self.grows else (room.growth - 1) * _MOST_AIR_EM * room.size
        return [
            Slice(
                height if index in self._header else height + air,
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
        width = edges[-1] - x
        top, bottom = placed[0].y, placed[-1].y + placed[-1].height
        contents = _ContentPainter(self._table, self._context, self._grounds, self._alignments, heights, size)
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

    def _painted_cells(self, row: MeasuredRow, boxes: list[Box]) -> list[PaintedCell]:
        """Without headings, and without the columns to write in."""
        if row.number is None:
            return []
        place, column_count = self._table.place, self._table.column_count
        return [
            PaintedCell(box, place, row.number, cell.columns.start)
            for cell, box in zip(row.cells, boxes, strict=True)
            if cell.columns.start < column_count
        ]


def _cell_boxes(row: MeasuredRow, box: Box, edges: list[float], upper_tier: float) -> list[Box]:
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


# Paint what a row's cells hold: words, a formula, or a picture over its words.


class _ContentPainter:
    def __init__(
        self,
        table: Table,
        context: Context,
        style: Grounds,
        alignments: list[Alignment],
        heights: RowHeights,
        size: float,
    ) -> None:
        self._context, self._style, self._alignments = context, style, alignments
        self._table, self._heights, self._size = table, heights, size

    def paint(self, row: MeasuredRow, boxes: list[Box], grounds: list[str]) -> list[Mark]:
        """To a reader, a header with groups is two rows."""
        upper: list[Mark] = []
        lower: list[Mark] = []
        has_tiers = row.is_header and any(cell.tier is Tier.LOWER for cell in row.cells)
        fullest = max(map(self._heights.content, row.cells))
        for cell, box, ground in zip(row.cells, boxes, grounds, strict=True):
            if cell.formula:
                marks = self._paint_formula(row, cell, box, ground)
            else:
                top = box.y + self._space_above(row, cell, box, fullest)
                marks = self._paint_picture(row, cell, box.x, top, ground)
                marks += self._paint_words(row, cell, box.x, top, ground)
                marks += self._paint_reach(row, cell, box, top, ground)
            row_span = 2 if has_tiers and cell.tier is Tier.BOTH else 1
            painted = Group(_role(row, cell), tuple(marks), column_span=len(cell.columns), row_span=row_span)
            (lower if cell.tier is Tier.LOWER else upper).append(painted)
        return grouped(Role.ROW, upper) + grouped(Role.ROW, lower)

    def _space_above(self, row: MeasuredRow, cell: MeasuredCell, box: Box, fullest_em: float) -> float:
        """Among results and symbols, words are centred. Else headings stand on the foot, and cells hang."""
        spare = box.height - self._heights.content(cell) * self._size
        has_symbols = any(other.formula or other.image for other in row.cells)
        if self._style.has_results or has_symbols:
            return spare / 2
        if any(other.tier is Tier.UPPER for other in row.cells):
            return spare - self._style.row_padding_em * self._size / 2
        rim = (box.height - fullest_em * self._size) / 2
        return spare - rim if row.is_header else rim

    def _left(self, row: MeasuredRow, cell: MeasuredCell, x: float, width_em: float) -> float:
        """Of something so wide, in the cell that starts at x."""
        widths = self._heights.widths
        shift = cell_alignment(cell, self._alignments).shift(row, widths.measure_of(cell.columns), width_em)
        return x + (widths.padding + shift) * self._size

    def _inks(self, row: MeasuredRow, ground: str) -> tuple[str, str]:
        """For words, and for icons."""
        color = self._context.color
        ink = self._style.header_ink if row.is_header else self._context.typesetter.ink
        return ink, ink_on(ground, color, WHITE) if row.is_highlighted else color

    def _paint_words(self, row: MeasuredRow, cell: MeasuredCell, x: float, top: float, ground: str) -> list[Mark]:
        typesetter, size = self._context.typesetter, self._size
        ink, accent = self._inks(row, ground)
        measure = self._heights.widths.measure_of(cell.columns)
        is_filled = not row.is_header and measure < _NARROW_CELL_EM
        baseline = top + self._heights.picture_room(cell) * size + typesetter.baseline(size)
        marks: list[Mark] = []
        for line in cell.text.lines(measure, balanced=row.is_header, filled=is_filled):
            left = self._left(row, cell, x, line_width(line))
            marks += typesetter.paint_line(line, left, baseline, size, ink, ground, accent)
            baseline += typesetter.leading * size
        return marks

    def _paint_reach(self, row: MeasuredRow, cell: MeasuredCell, box: Box, top: float, ground: str) -> list[Mark]:
        """Lines from a result that spans to its ends. Without them or a colour, it seems to be of one column alone."""
        if row.is_header or len(cell.columns) == 1 or cell.is_blank or cell.image or self._table.colors_of(cell.code):
            return []
        size = self._size
        y = top + self._heights.content(cell) * size / 2
        gap, tick = _REACH_GAP_EM * size, _REACH_TICK_EM * size
        words_start = self._left(row, cell, box.x, cell.text.width)
        words_end = words_start + cell.text.width * size
        reaches = [(box.x + gap, words_start - gap), (box.right - gap, words_end + gap)]
        if min(words_start - box.x, box.right - words_end) < 2 * gap + _SHORTEST_REACH_EM * size:
            return []
        color = mix(ground, ink_on(ground), _REACH_INK_SHARE)
        lines = [Line(end, y - tick, ((0, 2 * tick), (0, tick), (start - end, tick)), color) for end, start in reaches]
        return grouped(Role.DECORATION, lines)

    def _paint_formula(self, row: MeasuredRow, cell: MeasuredCell, box: Box, ground: str) -> list[Mark]:
        assert cell.formula
        widths, scale, size = self._heights.widths, self._heights.scale(row), self._size
        measure = widths.measure_of(cell.columns) + 2 * FORMULA_OVERHANG_EM
        side = cell_alignment(cell, self._alignments).side
        shift, slot = side * (measure - cell.formula.width(scale)), 0.0
        lineup = self._heights.needs[cell.columns.start].lineup
        if lineup and len(cell.columns) == 1 and not row.is_header:
            shift, slot = lineup.place(cell.formula, measure, side)
        left = box.x + (widths.padding - FORMULA_OVERHANG_EM + shift) * size
        return cell.formula.paint(left, box.y + box.height / 2, size, scale, self._inks(row, ground), ground, slot)

    def _paint_picture(self, row: MeasuredRow, cell: MeasuredCell, x: float, top: float, ground: str) -> list[Mark]:
        if not cell.image:
            return []
        extent, size = self._heights.picture(cell), self._size
        y = top + (self._heights.picture_room(cell) - extent.height) / 2 * size
        left, color = self._left(row, cell, x, extent.width), legible(self._context.color, ground)
        figure = Figure(left, y, extent.width * size, extent.height * size, cell.image, color, ground)
        if cell.code:  # its words say what it shows
            return grouped(Role.DECORATION, [figure])
        return [Group(Role.FIGURE, (figure,), alt=self._picture_name(row, cell))]

    def _picture_name(self, row: MeasuredRow, cell: MeasuredCell) -> str:
        """That of its row, or else of its column, or else of its rule."""
        of_row = "" if row.number is None else self._table.row_name(row.number).spoken
        return of_row or self._table.full_heading(cell.columns.start).spoken or self._context.rule_name.spoken


def _role(row: MeasuredRow, cell: MeasuredCell) -> Role:
    if cell.is_blank:
        return Role.CELL
    if row.is_header:
        return Role.COLUMN_HEADING
    return Role.ROW_HEADING if cell.heads_row else Role.CELL
