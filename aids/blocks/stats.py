"""`stats`: labels with their values, set as a strip, or on a card that has nothing else as a list."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from typing import NamedTuple

from aids.blocks.html import BlockViews
from aids.blocks.kind import Kind
from aids.diagnostics import Fault, did_you_mean, warning
from aids.files.reader import Reader
from aids.format.fields import ByName
from aids.format.markup import CellWords, read_words
from aids.model.blocks import Block, Stat, stat_name
from aids.model.color import mix
from aids.model.face import Group, Line, Mark, Role, grouped
from aids.model.text import NO_TEXT, Text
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
from aids.typeset.text.chunks import Chunk
from aids.typeset.text.lines import MeasuredText, line_width
from aids.yamltext.nodes import Node

_LABEL_SHARE = 0.8
"""Of the type size."""
_CELL_PADDING_EM = 0.35
"""On each side of its words."""
_WIDEST_UNWRAPPED_EM = 6
"""A longer label or value takes more lines rather than make every cell wider."""
_ROW_PADDING_EM = 0.16
"""Above the labels and below the values."""
_LIST_PADDING_EM = 0.32
_RULE_PT = 0.5
_DIVIDER_COLOR_SHARE = 0.4
_STATS = (
    ByName(
        "stats",
        CellWords().labelled("Value", new="1"),
        help="a strip of labels over their values, such as `stats: {Range: 3 spaces, Lasts: Instant}`. "
        "One with no value is left out",
    )
    .by("Label")
    .labelled("Stats", "A strip of labels over their values.", common=True, new=[{"name": "Label", "value": "1"}])
)


@dataclass(frozen=True, eq=False)
class Stats(Block):
    kind = "stats"
    stays_in_brief = True

    stats: tuple[Stat, ...]
    value_scale: float = 1
    is_list: bool = False

    @property
    def filled(self) -> list[Stat]:
        """Those that print. A blank one is kept only for its place among them, should a house rule fill it."""
        return [stat for stat in self.stats if stat.value]

    def is_blank(self) -> bool:
        return not self.filled

    def texts(self) -> Iterable[Text]:
        return (text for stat in self.stats for text in (stat.label, stat.value))

    def with_texts(self, change: Callable[[Text], Text]) -> Stats:
        return Stats(self.place, tuple(Stat(change(label), change(value), name) for label, value, name in self.stats))

    def named_stats(self) -> Mapping[str, Stat]:
        """A label that a house rule reworded answers to both."""
        return {name: stat for stat in self.stats for name in (stat_name(stat.label.plain), stat.name)}

    def at_foot(self, in_corners: Collection[Stat], value_scale: float) -> Stats:
        return Stats(self.place, tuple(stat for stat in self.stats if stat not in in_corners), value_scale)

    def as_list(self) -> Stats:
        return Stats(self.place, self.stats, is_list=True)

    def passages(self) -> Iterator[Text]:
        return (Text.line((*stat.label.inlines, ": ", *stat.value.inlines)) for stat in self.filled)

    def predecessors(self, old: Stats) -> Iterator[Text]:
        by_label = {stat.label.plain: (stat.label, stat.value) for stat in old.stats}
        for stat in self.stats:
            yield from by_label.get(stat.label.plain, (NO_TEXT, NO_TEXT))

    def losses_to(self, new: Stats) -> Iterator[Fault]:
        """A misspelt label would leave the old value in force."""
        old_labels = {stat.label.plain.casefold(): stat.label.plain for stat in self.stats}
        new_labels = {stat.label.plain.casefold(): stat.label.plain for stat in new.stats}
        untouched = [label for folded, label in old_labels.items() if folded not in new_labels]
        for folded, label in new_labels.items():
            if folded not in old_labels and (hint := did_you_mean(label, untouched)):
                yield warning(f'"{label}" is added as a new stat', new.place, f'{hint} If not, add it with "append".')

    def replaced_by(self, new: Stats) -> Stats:
        """Each given label takes its new value, or joins the end; the others stay."""
        by_label = {stat.label.plain.casefold(): stat for stat in self.stats}
        for stat in new.stats:
            old = by_label.get(stat.label.plain.casefold(), stat)
            by_label[stat.label.plain.casefold()] = old._replace(value=stat.value)
        return Stats(new.place, tuple(by_label.values()))

    def followed_by(self, more: Stats) -> tuple[Block, ...]:
        return (self.replaced_by(more),)


def _read_stats(reader: Reader, node: Node) -> Stats | None:
    stats = tuple(
        Stat(read_words(reader, label, "a label"), value, stat_name(label.value))
        for label, value in _STATS.read(reader, node)
    )
    return Stats(node.place, stats) if stats else None


# In print: labels over their values. Each row of cells is a slice.


class _Cell(NamedTuple):
    label: MeasuredText
    value: MeasuredText


class _Row(NamedTuple):
    cells: Sequence[_Cell]
    widths: Sequence[float]
    label_height: float
    height: float


def _lay_out_stats(stats: Stats, context: Context) -> list[Layout]:
    measure = context.typesetter.measure_text
    cells = [_Cell(measure(stat.label, bold=True), measure(stat.value, bold=True)) for stat in stats.filled]
    if not cells:
        return []
    return [_ListLayout(cells, context) if stats.is_list else _StripLayout(cells, stats.value_scale, context)]


class _StripLayout(Layout):
    gap_above = Gap(height_em=0.3, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST
    keeps_to_measure = True

    def __init__(self, cells: Sequence[_Cell], value_scale: float, context: Context) -> None:
        self._cells, self._value_scale, self._context = cells, value_scale, context

    def slices(self, room: Room) -> list[Slice]:
        return [Slice(row.height, break_cost=ROW_BREAK_COST) for row in self._rows(room)]

    def _label_size(self, room: Room) -> float:
        return self._context.typesetter.scaled(room.size, _LABEL_SHARE)

    def _rows(self, room: Room) -> list[_Row]:
        """As few as hold the cells, as evenly filled as may be. Cells have one width, unless that costs a row."""
        most_across = max(1, math.floor(room.width / max(self._least_width(cell, room) for cell in self._cells)))
        across = math.ceil(len(self._cells) / math.ceil(len(self._cells) / most_across))
        even = [self._cells[start : start + across] for start in range(0, len(self._cells), across)]
        packed: list[list[_Cell]] = [[]]
        for cell in self._cells:
            if packed[-1] and sum(self._least_width(each, room) for each in (*packed[-1], cell)) > room.width:
                packed.append([])
            packed[-1].append(cell)
        return [self._row(cells, room) for cells in (packed if len(packed) < len(even) else even)]

    def _least_width(self, cell: _Cell, room: Room) -> float:
        label = _least_width_em(cell.label) * self._label_size(room)
        value = _least_width_em(cell.value) * self._value_scale * room.size
        return max(label, value) + 2 * _CELL_PADDING_EM * room.size

    def _row(self, cells: Sequence[_Cell], room: Room) -> _Row:
        least = [self._least_width(cell, room) for cell in cells]
        if max(least) * len(cells) <= room.width:
            widths = [room.width / len(cells)] * len(cells)
        else:
            widths = [width + (room.width - sum(least)) / len(cells) for width in least]
        leading, label_size = self._context.typesetter.leading, self._label_size(room)
        value_size = self._value_scale * room.size
        measured = [(cell, _measure(width, room)) for cell, width in zip(cells, widths, strict=True)]
        label_height = max(cell.label.count(measure / label_size) for cell, measure in measured) * leading * label_size
        value_height = max(cell.value.count(measure / value_size) for cell, measure in measured) * leading * value_size
        return _Row(cells, widths, label_height, label_height + value_height + 2 * _ROW_PADDING_EM * room.size)

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        rows = self._rows(room)
        marks: list[Mark] = []
        for place in placed:
            row = rows[place.position]
            marks += grouped(Role.DECORATION, self._paint_rules(row, x, place.y, room))
            marks += self._paint_words(row, x, place.y + _ROW_PADDING_EM * room.size, room)
        return grouped(Role.TABLE, marks, continues=placed[0].position > 0)

    def _paint_rules(self, row: _Row, x: float, y: float, room: Room) -> list[Mark]:
        """One under the row, and a fainter one between its cells."""
        color = self._context.color
        faint = mix(self._context.ground, color, _DIVIDER_COLOR_SHARE)
        padding = 2 * _ROW_PADDING_EM * room.size
        marks: list[Mark] = [Line(x, y + row.height - _RULE_PT / 2, ((room.width, 0),), color, _RULE_PT)]
        for edge in accumulate(row.widths[:-1]):
            marks.append(Line(x + edge, y + padding, ((0, row.height - 2 * padding),), faint, _RULE_PT))
        return marks

    def _paint_words(self, row: _Row, x: float, y: float, room: Room) -> list[Mark]:
        color, ink = self._context.color, self._context.typesetter.ink
        value_size = self._value_scale * room.size
        marks: list[Mark] = []
        for cell, width, right in zip(row.cells, row.widths, accumulate(row.widths), strict=True):
            centre, measure = x + right - width / 2, _measure(width, room)
            label = self._paint_centred(cell.label, centre, y, measure, self._label_size(room), color)
            value = self._paint_centred(cell.value, centre, y + row.label_height, measure, value_size, ink)
            marks.append(_tagged_row(label, value))
        return marks

    def _paint_centred(
        self, text: MeasuredText, centre: float, top: float, measure: float, size: float, color: str
    ) -> list[Mark]:
        typesetter, context = self._context.typesetter, self._context
        marks: list[Mark] = []
        for number, line in enumerate(text.lines(measure / size, balanced=True)):
            left = centre - line_width(line) * size / 2
            baseline = top + typesetter.baseline(size) + number * typesetter.leading * size
            marks += typesetter.paint_line(line, left, baseline, size, color, context.ground, context.color)
        return marks


def _least_width_em(text: MeasuredText) -> float:
    return max(text.widest, min(text.width, _WIDEST_UNWRAPPED_EM))


def _measure(cell_width: float, room: Room) -> float:
    return max(cell_width - 2 * _CELL_PADDING_EM * room.size, room.size)


class _ListLayout(Layout):
    """Labels at the left and values at the right."""

    def __init__(self, cells: Sequence[_Cell], context: Context) -> None:
        self._cells, self._context = cells, context
        least = max(cell.label.widest + cell.value.widest for cell in cells) + 2 * _CELL_PADDING_EM
        self.widths = WidthRange(least, least, least)

    def slices(self, room: Room) -> list[Slice]:
        line_height = self._context.typesetter.leading * room.size
        depths = (max(map(len, self._lines(cell, room))) for cell in self._cells)
        return [Slice(depth * line_height + 2 * _LIST_PADDING_EM * room.size) for depth in depths]

    def _lines(self, cell: _Cell, room: Room) -> tuple[list[list[Chunk]], list[list[Chunk]]]:
        """Of its label and its value. Each has half of the width, and what the other spares or a word needs."""
        label_size = self._context.typesetter.scaled(room.size, _LABEL_SHARE)
        width = room.width - 2 * _CELL_PADDING_EM * room.size
        share = max(width / 2, width - cell.value.width * room.size, cell.label.widest * label_size)
        label_width = min(share, cell.label.width * label_size, width - cell.value.widest * room.size)
        return cell.label.lines(label_width / label_size), cell.value.lines((width - label_width) / room.size)

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        context, typesetter = self._context, self._context.typesetter
        label_size = typesetter.scaled(room.size, _LABEL_SHARE)
        faint = mix(context.ground, context.color, _DIVIDER_COLOR_SHARE)
        marks: list[Mark] = []
        for place in placed:
            if place.position:
                marks += grouped(Role.DECORATION, [Line(x, place.y, ((room.width, 0),), faint, _RULE_PT)])
            first = place.y + _LIST_PADDING_EM * room.size + typesetter.baseline(room.size)
            label_lines, value_lines = self._lines(self._cells[place.position], room)
            label: list[Mark] = []
            value: list[Mark] = []
            for line, baseline in zip(label_lines, count(first, typesetter.leading * room.size)):
                label += typesetter.paint_line(line, x, baseline, label_size, context.color, context.ground)
            for line, baseline in zip(value_lines, count(first, typesetter.leading * room.size)):
                left = x + room.width - line_width(line) * room.size
                value += typesetter.paint_line(
                    line, left, baseline, room.size, typesetter.ink, context.ground, context.color
                )
            marks.append(_tagged_row(label, value))
        return grouped(Role.TABLE, marks, continues=placed[0].position > 0)


def _tagged_row(label: Sequence[Mark], value: Sequence[Mark]) -> Group:
    """To a reader each stat is a row, which its label heads."""
    return Group(Role.ROW, (Group(Role.ROW_HEADING, tuple(label)), Group(Role.CELL, tuple(value))))


def _html_values(stats: Stats, views: BlockViews) -> dict[str, object]:
    return {"stats": stats.filled}


KIND = Kind(fields=_STATS, read=_read_stats, lay_out=_lay_out_stats, html_values=_html_values)
