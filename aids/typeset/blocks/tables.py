"""Tables: tiles for coloured results, ruled stripes for the rest."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import NamedTuple

from aids.model.blocks.table import Table
from aids.model.color import legible, mix
from aids.model.face import Line, Mark, Rect
from aids.typeset.blocks.items import NEVER, Item, Room, Strip
from aids.typeset.blocks.swatches import swatch
from aids.typeset.blocks.widths import Needs, least_width, natural_width, share, with_fewer_lines
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.typesetter import Typesetter

ROW_BREAK = 90.0
_LONGEST_WHOLE_WORD = 12.0
_NARROW = 14.0
_SHORT = 3.4
"""A column of nothing wider than this many ems is centred."""
_NUMBER = re.compile(r"[-+−×x$€£]?[0-9][0-9,]*?((?:[.,][0-9]{1,2}|\.[0-9]+)?(?: ?%|\*+|\+)?)")


class _Column(NamedTuple):
    centered: bool
    tails: list[float] | None
    """For a column of numbers: how much of each cell lies right of the units' place."""
    left: float = 0
    right: float = 0


class TableItem(Item):
    swell = 0.34

    def __init__(self, typesetter: Typesetter, table: Table) -> None:
        super().__init__(typesetter)
        self.table = table
        self.has_header = any(table.columns)
        self._tiled = bool(table.colors)
        self._colors_first = self._tiled and table.colors_first_column
        self._texts = [table.columns, *table.rows] if self.has_header else list(table.rows)
        self._first = 1 if len(table.rows[0]) > 1 else 0
        self._cells = [
            [typesetter.set_text(cell, bold=self._is_bold(row, at, cell.plain)) for at, cell in enumerate(cells)]
            for row, cells in enumerate(self._texts)
        ]
        self._needs = [
            Needs(
                max(1.0, min(max(cell.widest for cell in column), _LONGEST_WHOLE_WORD)),
                max(1.0, *(cell.width for cell in column)),
                sum(cell.width for cell in column) / len(column),
            )
            for column in zip(*self._cells, strict=True)
        ]
        self._columns = [self._column(at) for at in range(len(self._needs))]
        self.least_width, self.natural_width = least_width(self._needs), natural_width(self._needs)
        self._shared: tuple[float, list[float], float] = 0, [], 0

    def _is_bold(self, row: int, column: int, text: str) -> bool:
        return (row == 0 and self.has_header) or (self._tiled and (column < self._first or text in self.table.colors))

    def _column(self, at: int) -> _Column:
        cells = [row[at] for row in self._cells[self.has_header :]]
        texts = [row[at].plain for row in self.table.rows]
        numbers = [_NUMBER.fullmatch(text) for text in texts]
        if any(numbers) and all(number or text in "-–—" for number, text in zip(numbers, texts, strict=True)):
            style = self.typesetter.body.style()
            tails = [style[number[1]].width if number and number[1] else 0 for number in numbers]
            heads = (cell.width - tail for cell, tail in zip(cells, tails, strict=True))
            left, right = max(heads), max(tails)
            if left + right <= self._needs[at].least + 0.3 and not (self._tiled and at >= self._first):
                return _Column(True, tails, left, right)
        is_coded = self._tiled and all(text in self.table.colors or len(text) < 4 for text in texts)
        return _Column(is_coded or (max(cell.width for cell in cells) <= _SHORT and self._is_terse(texts)), None)

    def _is_terse(self, texts: list[str]) -> bool:
        return self._tiled or not any(re.search(r"[^\W\d_]{4}", re.sub(r"\{.*?\}", "", text)) for text in texts)

    def _widths(self, room: Room) -> tuple[list[float], float]:
        width = room.width / room.size
        if self._shared[0] != width:
            widths, padding = share(self._needs, width, all(column.centered for column in self._columns))
            self._shared = width, with_fewer_lines(widths, padding, self._needs, self._cells), padding
        return self._shared[1:]

    def heights(self, room: Room) -> list[float]:
        widths, padding = self._widths(room)
        measures = [width - 2 * padding for width in widths]
        lines = (max(map(MeasuredText.count, row, measures)) for row in self._cells)
        return [(count * self.typesetter.leading + (0.42 if self._tiled else 0.26)) * room.size for count in lines]

    def joints(self, heights: list[float], room: Room) -> list[float]:
        """Only a long table is divided, and it leaves two rows or more on each side."""
        is_long = sum(heights) > 0.45 * room.height
        fewest = 1 if max(heights) > 0.2 * room.height else 2
        allowed = range(self.has_header + fewest, len(heights) - fewest + 1) if is_long else ()
        return [ROW_BREAK if row in allowed else NEVER for row in range(1, len(heights))]

    def paint(self, strips: list[Strip], x: float, room: Room) -> list[Mark]:
        typesetter, size = self.typesetter, room.size
        widths, padding = self._widths(room)
        lefts = [x + left * size for left in accumulate(widths, initial=0.0)]
        shapes: list[Mark] = []
        words: list[Mark] = []
        for strip in strips:
            is_header = strip.row == 0 and self.has_header
            ground = self._stripe(strip, x, room, shapes)
            for at, cell in enumerate(self._cells[strip.row]):
                under = self._tile(strip, at, lefts[at], widths[at] * size, size, shapes) if self._tiled else ground
                measure = widths[at] - 2 * padding
                lines = cell.lines(measure, balanced=is_header, filled=not is_header and measure < _NARROW)
                spare = strip.height - len(lines) * typesetter.leading * size
                # Wrapped cells hang from the row's top; headings stand on its foot.
                tallest = max(one.count(w - 2 * padding) for one, w in zip(self._cells[strip.row], widths, strict=True))
                rim = (strip.height - tallest * typesetter.leading * size) / 2
                y = (
                    strip.y
                    + (spare / 2 if self._tiled else spare - rim if is_header else rim)
                    + typesetter.baseline(size)
                )
                ink = self.color if is_header and not self._tiled else typesetter.ink
                for line in lines:
                    left = lefts[at] + (padding + self._shift(strip.row, at, measure, line_width(line))) * size
                    words += typesetter.line(line, left, y, size, ink, under, self.color)
                    y += typesetter.leading * size
        return shapes + words

    def _shift(self, row: int, at: int, measure: float, width: float) -> float:
        column = self._columns[at]
        if column.tails is not None and row >= self.has_header:
            units = (measure + column.left - column.right) / 2
            return units - width + column.tails[row - self.has_header]
        return (measure - width) / 2 if column.centered else 0

    def _stripe(self, strip: Strip, x: float, room: Room, shapes: list[Mark]) -> str:
        """Draws what runs across a row, and returns the colour under its words."""
        typesetter, (row, y, height) = self.typesetter, strip
        is_header, is_last = row == 0 and self.has_header, row == len(self._cells) - 1
        is_striped = not (self._tiled or typesetter.saves_ink or is_header) and (row - self.has_header) % 2 == 1
        fill = typesetter.colors["panel"] if self.ground == typesetter.paper else typesetter.paper
        if is_striped:
            shapes.append(Rect(x, y, room.width, height, fill))
        if (
            (typesetter.saves_ink and not self._tiled)
            or (is_header and typesetter.saves_ink)
            or (not self._tiled and (is_header or is_last))
        ):
            weight = 0.7 if is_header else 0.35 if is_last else 0.15
            shapes.append(
                Line(x, y + height - weight / 2, ((room.width, 0),), legible(self.color, self.ground), weight)
            )
        return fill if is_striped else self.ground

    def _tile(self, strip: Strip, at: int, x: float, width: float, size: float, shapes: list[Mark]) -> str:
        typesetter, seam = self.typesetter, 0.07 * size
        left, right = seam * (at > 0), seam * (at < len(self._needs) - 1)
        tile = Rect(x + left, strip.y + seam, width - left - right, strip.height - 2 * seam, None)
        color = self.table.colors.get(self._texts[strip.row][at].plain)
        is_header = strip.row == 0 and self.has_header
        is_label = at < self._first and not (color and self._colors_first)
        if color and not is_header and not is_label:
            tile = swatch(typesetter, self.table, color, tile)
        elif not typesetter.saves_ink:
            # Neutral, since any tint of the section's colour could be taken for a result.
            panel = typesetter.colors["panel"]
            tile = tile._replace(
                fill=mix(panel, typesetter.ink, 0.12)
                if is_header
                else panel
                if is_label
                else typesetter.tint(panel, 0.4)
            )
        if tile.fill or tile.stroke:
            shapes.append(tile)
        return tile.fill or self.ground
