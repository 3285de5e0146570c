"""A table's legend: its codes on their colours, in as many columns as keep each meaning on one line."""

from __future__ import annotations

import math
from collections.abc import Sequence

from aids.model.blocks.table import Table
from aids.model.face import Group, Mark, Rect, Role, grouped
from aids.records import NamedTuple
from aids.typeset.blocks import Context
from aids.typeset.blocks.layout import (
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    ROW_BREAK_COST,
    Gap,
    Layout,
    PlacedSlice,
    Room,
    Slice,
)
from aids.typeset.blocks.table.swatches import swatch
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.typesetter import ALIGN_CENTRE, ALIGN_LEFT

_CODE_PADDING_EM = 0.35
_CODE_TO_MEANING_EM = 0.45
_BETWEEN_COLUMNS_EM = 0.9
_BETWEEN_ROWS_EM = 0.2
_ROW_STRETCH_EM = 0.1
_NARROWEST_CODE_EM = 1.0
_WIDEST_CODE_SHARE = 0.35
_LONG_LEGEND_SHARE = 0.3
"""Of a column's height. Only a longer one is divided."""
_FEWEST_ROWS_BESIDE_BREAK = 2


class _Entry(NamedTuple):
    code: MeasuredText
    meaning: MeasuredText
    color: str | None


class _Arrangement(NamedTuple):
    """The entries run down each column in turn."""

    rows: list[list[_Entry]]
    code_measure_em: float
    meaning_left_em: float
    meaning_measure_em: float
    column_step_em: float


class LegendLayout(Layout):
    gap_above = Gap(height_em=0.4, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    is_attached = True

    def __init__(self, table: Table, context: Context) -> None:
        self._table, self._context = table, context
        self._entries = [
            _Entry(
                code=context.typesetter.measure_text(entry.code, bold=True),
                meaning=context.typesetter.measure_text(entry.meaning),
                color=table.colors.get(entry.code.plain),
            )
            for entry in table.legend
        ]

    def _arrange(self, room: Room) -> _Arrangement:
        entries = self._entries
        widest_code = max(_NARROWEST_CODE_EM, *(entry.code.width for entry in entries))
        widest_meaning = max(entry.meaning.width for entry in entries)
        code_measure = min(widest_code, _WIDEST_CODE_SHARE * room.width_em)
        meaning_left = code_measure + 2 * _CODE_PADDING_EM + _CODE_TO_MEANING_EM
        width = room.width_em + _BETWEEN_COLUMNS_EM
        most_columns = max(1, int(width / (meaning_left + widest_meaning + _BETWEEN_COLUMNS_EM)))
        row_count = math.ceil(len(entries) / most_columns)
        column_step = width / math.ceil(len(entries) / row_count)
        meaning_measure = column_step - _BETWEEN_COLUMNS_EM - meaning_left
        rows = [entries[row::row_count] for row in range(row_count)]
        return _Arrangement(rows, code_measure, meaning_left, meaning_measure, column_step)

    def slices(self, room: Room) -> list[Slice]:
        arrangement = self._arrange(room)
        heights = []
        for row in arrangement.rows:
            code_lines = max(entry.code.count(arrangement.code_measure_em) for entry in row)
            meaning_lines = max(entry.meaning.count(arrangement.meaning_measure_em) for entry in row)
            height_em = max(code_lines, meaning_lines) * self._context.typesetter.leading + _BETWEEN_ROWS_EM
            heights.append(height_em * room.size)
        may_start_column = range(0)
        if sum(heights) > _LONG_LEGEND_SHARE * room.height:
            may_start_column = range(_FEWEST_ROWS_BESIDE_BREAK, len(heights) - _FEWEST_ROWS_BESIDE_BREAK + 1)
        return [
            Slice(height, _ROW_STRETCH_EM * room.size, ROW_BREAK_COST if index in may_start_column else NEVER)
            for index, height in enumerate(heights)
        ]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        arrangement, size = self._arrange(room), room.size
        entries: list[Mark] = []
        for place in placed:
            top = place.y + _BETWEEN_ROWS_EM * size / 2
            for column, entry in enumerate(arrangement.rows[place.position]):
                left = x + column * arrangement.column_step_em * size
                entries.append(self._paint_entry(entry, left, top, arrangement, size))
        return grouped(Role.TABLE, entries)

    def _paint_entry(self, entry: _Entry, x: float, y: float, arrangement: _Arrangement, size: float) -> Group:
        """To a reader each entry is a row of two cells, wherever it stands."""
        typesetter, ground = self._context.typesetter, self._context.ground
        code_measure = arrangement.code_measure_em
        code: list[Mark] = []
        under_code = ground
        if entry.color:
            height = entry.code.count(code_measure) * typesetter.leading * size
            box = Rect(x, y, (code_measure + 2 * _CODE_PADDING_EM) * size, height, fill=None)
            shape = swatch(typesetter, self._table, entry.color, box)
            code += grouped(Role.DECORATION, [shape])
            under_code = shape.fill or ground
        left = x + _CODE_PADDING_EM * size
        code += self._paint_text(entry.code, code_measure, left, y, size, under_code, ALIGN_CENTRE)
        left = x + arrangement.meaning_left_em * size
        meaning = self._paint_text(entry.meaning, arrangement.meaning_measure_em, left, y, size, ground, ALIGN_LEFT)
        return Group(Role.ROW, (Group(Role.CELL, tuple(code)), Group(Role.CELL, tuple(meaning))))

    def _paint_text(
        self, text: MeasuredText, measure: float, x: float, y: float, size: float, ground: str, align: float
    ) -> list[Mark]:
        typesetter = self._context.typesetter
        marks: list[Mark] = []
        for number, line in enumerate(text.lines(measure)):
            left = x + align * (measure - line_width(line)) * size
            baseline = y + number * typesetter.leading * size + typesetter.baseline(size)
            marks += typesetter.paint_line(line, left, baseline, size, typesetter.ink, ground, self._context.color)
        return marks
