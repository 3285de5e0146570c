"""A table's legend: its codes on their colours, in as many columns as keep each meaning on one line."""

from __future__ import annotations

from aids.model.blocks.table import Table
from aids.model.face import Mark, Rect
from aids.typeset.blocks.items import NEVER, Item, Room, Strip
from aids.typeset.blocks.swatches import swatch
from aids.typeset.blocks.tables import ROW_BREAK
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.typesetter import Typesetter

_PADDING, _GAP, _BETWEEN, _AIR = 0.35, 0.45, 0.9, 0.2


class Legend(Item):
    swell = 0.1

    def __init__(self, typesetter: Typesetter, table: Table) -> None:
        super().__init__(typesetter)
        self._table = table
        self._codes = [typesetter.set_text(code, bold=True) for code, _ in table.legend]
        self._meanings = [typesetter.set_text(meaning) for _, meaning in table.legend]

    def _grid(self, room: Room) -> tuple[int, float, float, float]:
        """The number of rows; the widths of a code and a meaning, and the step from column to column, in ems."""
        width = room.width / room.size
        code = min(max(1.0, *(one.width for one in self._codes)), 0.35 * width)
        lead = code + 2 * _PADDING + _GAP
        fitting = int((width + _BETWEEN) / (lead + max(one.width for one in self._meanings) + _BETWEEN))
        rows = -(-len(self._codes) // max(1, fitting))
        step = (width + _BETWEEN) / -(-len(self._codes) // rows)
        return rows, code, step - _BETWEEN - lead, step

    def heights(self, room: Room) -> list[float]:
        rows, code, meaning, _ = self._grid(room)
        counts = [max(a.count(code), b.count(meaning)) for a, b in zip(self._codes, self._meanings, strict=True)]
        return [(max(counts[row::rows]) * self.typesetter.leading + _AIR) * room.size for row in range(rows)]

    def joints(self, heights: list[float], room: Room) -> list[float]:
        is_long = sum(heights) > 0.3 * room.height
        return [ROW_BREAK if is_long and 2 <= row < len(heights) - 1 else NEVER for row in range(1, len(heights))]

    def paint(self, strips: list[Strip], x: float, room: Room) -> list[Mark]:
        typesetter, size = self.typesetter, room.size
        rows, code, meaning, step = self._grid(room)
        marks: list[Mark] = []

        def write(setting: MeasuredText, measure: float, left: float, top: float, ground: str, align: float) -> None:
            for row, line in enumerate(setting.lines(measure)):
                start, y = left + align * (measure - line_width(line)) * size, top + row * typesetter.leading * size
                marks.extend(
                    typesetter.line(
                        line, start, y + typesetter.baseline(size), size, typesetter.ink, ground, self.color
                    )
                )

        for row, y, _ in strips:
            for column, at in enumerate(range(row, len(self._codes), rows)):
                left, top = x + column * step * size, y + _AIR * size / 2
                height = self._codes[at].count(code) * typesetter.leading * size
                chip = Rect(left, top, (code + 2 * _PADDING) * size, height, None)
                if color := self._table.colors.get(self._table.legend[at][0].plain):
                    marks.append(chip := swatch(typesetter, self._table, color, chip))
                write(self._codes[at], code, left + _PADDING * size, top, chip.fill or self.ground, 0.5)
                write(self._meanings[at], meaning, left + (code + 2 * _PADDING + _GAP) * size, top, self.ground, 0)
        return marks
