"""The widths of a table's columns and the heights of its rows, by what they hold. Lengths are in ems."""

from __future__ import annotations

from itertools import permutations
from typing import NamedTuple

from aids.blocks.table.cells import PICTURE_HEIGHT_EM, MeasuredCell, MeasuredRow, Needs, Tier
from aids.blocks.table.value import Table
from aids.geometry import MM
from aids.model.theme import Theme
from aids.typeset.layouts import Room, WidthRange
from aids.typeset.text.typesetter import Typesetter

# On each side of a cell.
_PADDING_EM = 0.45
_LEAST_PADDING_EM = 0.22
_WIDEST_WRITE_IN_EM = 16.0
_WRITE_IN_SHARE_OF_SPARE = 0.7
_CLAIM_EXPONENT = 0.3
"""A column's claim grows more slowly than its text, so that short columns stay on one line and long ones wrap."""
_LEAST_CLAIM_SQUARE_EM = 0.1
_HALVINGS = 20
_TOLERANCE_EM = 1e-6
_MOST_CELLS_TIMES_COLUMNS = 600
"""Trying each pair of columns is this much work, so a larger table keeps the widths that it was first given."""
_MOVES_TRIED_PER_PAIR = 6

_CRAMPED_RATIO = 2.4
"""A table is cramped in a column that its natural width would fill this many times..."""
_FEWEST_COLUMNS_TO_CRAMP = 3
"""...unless it is a list of terms and meanings, which wraps well."""
# A column of sentences wraps at a few words if it is narrower than these.
_EASY_MEASURE_EM = 14.0
_EASY_MEASURE_OF_MEANINGS_EM = 9.0
_EASY_WRITE_IN_EM = 3.2

_PEN_ROW_PT = 8 * MM
_LEAST_PEN_ROW_PT = 5.5 * MM
_PAD_SHARE = 0.86
"""Of a column's height. A score pad's rows are made lower to stay within it, which leaves room for a heading."""
_LARGE_ICON_EM = 2.1
_ICON_MARGIN_EM = 0.12
_MOST_ROWS_FOR_EACH_ICON = 4
"""Rarer icons than this don't make all the rows taller: they fill the height that a row has."""
_PICTURE_MARGIN_EM = 0.12
_TALLEST_PICTURE_EM = 12.0
"""In a column whose width the file gives."""


class ColumnWidths(NamedTuple):
    outer: list[float]
    """Of each column, with its padding."""
    padding: float

    def measures(self) -> list[float]:
        return [width - 2 * self.padding for width in self.outer]

    def measure_of(self, columns: range) -> float:
        """Of a cell that takes these columns."""
        return sum(self.outer[columns.start : columns.stop]) - 2 * self.padding


class _Claim(NamedTuple):
    weight: float
    least: float
    most: float


class _Depth(NamedTuple):
    """The lesser is the better: a shorter table, or failing that fewer wrapped cells."""

    lines_down: int
    lines_in_all_cells: int


def _natural_width(columns: list[Needs]) -> float:
    return sum(column.most + 2 * _PADDING_EM for column in columns)


def column_widths(columns: list[Needs], room: Room, alike: bool) -> ColumnWidths:
    """A column has the width that its file gives it, or that of its longest word if that is more."""
    given = {
        at: max(column.given.within(room.width) / room.size, column.least + 2 * _LEAST_PADDING_EM)
        for at, column in enumerate(columns)
        if column.given
    }
    others = [column for column in columns if not column.given]
    given = _within(given, columns, room.width_em - sum(column.least + 2 * _LEAST_PADDING_EM for column in others))
    shared = ColumnWidths([], _PADDING_EM)
    if others:
        shared = _with_fewer_lines(_share(others, room.width_em - sum(given.values()), alike), others)
    padding = min([shared.padding, *((width - columns[at].least) / 2 for at, width in given.items())])
    remaining = iter(shared.outer)
    return ColumnWidths([given[at] if at in given else next(remaining) for at in range(len(columns))], padding)


def _within(given: dict[int, float], columns: list[Needs], width: float) -> dict[int, float]:
    """Where a column has grown for its longest word, those in % give up what the table then lacks."""
    excess = sum(given.values()) - width
    spare = {
        at: given[at] - column.least - 2 * _LEAST_PADDING_EM
        for at, column in enumerate(columns)
        if column.given and column.given.share
    }
    if excess <= _TOLERANCE_EM or sum(spare.values()) <= _TOLERANCE_EM:
        return given
    share_given_up = min(1, excess / sum(spare.values()))
    return {at: own - share_given_up * spare.get(at, 0) for at, own in given.items()}


def _share(columns: list[Needs], width: float, alike: bool) -> ColumnWidths:
    """`alike` gives the columns one width, as far as there is room."""
    count = len(columns)
    spare = width - _natural_width(columns)
    if spare >= 0:
        naturals = [column.most + 2 * _PADDING_EM for column in columns]
        if any(column.is_write_in for column in columns):
            naturals = _with_room_to_write(naturals, columns, spare)
        elif alike:
            return ColumnWidths(_apportion([_Claim(1.0, natural, width) for natural in naturals], width), _PADDING_EM)
        return ColumnWidths(_widened(naturals, columns, width), _PADDING_EM)
    padding = _tight_padding(columns, width)
    claims = [
        _Claim(max(column.mean * column.most, _LEAST_CLAIM_SQUARE_EM) ** _CLAIM_EXPONENT, column.least, column.most)
        for column in columns
    ]
    measures = _apportion(claims, width - 2 * count * padding)
    return ColumnWidths([measure + 2 * padding for measure in measures], padding)


def _with_room_to_write(naturals: list[float], columns: list[Needs], spare: float) -> list[float]:
    """The columns to write in take most of what is spare, and become alike."""
    own = [natural for natural, column in zip(naturals, columns, strict=True) if column.is_write_in]
    claims = [_Claim(1.0, natural, max(natural, _WIDEST_WRITE_IN_EM)) for natural in own]
    widened = iter(_apportion(claims, sum(own) + _WRITE_IN_SHARE_OF_SPARE * spare))
    return [next(widened) if column.is_write_in else natural for natural, column in zip(naturals, columns, strict=True)]


def _widened(naturals: list[float], columns: list[Needs], width: float) -> list[float]:
    """Half of what is spare is shared equally, and half in proportion. Symbols stay close to the words beside them."""
    takers = {at for at, column in enumerate(columns) if not column.is_symbols} or set(range(len(columns)))
    spare, taken = width - sum(naturals), sum(naturals[at] for at in takers)
    return [
        natural + spare * (1 / len(takers) + natural / taken) / 2 if at in takers else natural
        for at, natural in enumerate(naturals)
    ]


def _tight_padding(columns: list[Needs], width: float) -> float:
    """Tighter cells are better than wrapped ones. If they must wrap anyway, they keep what padding they can."""
    edges = 2 * len(columns)
    without_wrapping = (width - sum(column.most for column in columns)) / edges
    if without_wrapping >= _LEAST_PADDING_EM:
        return without_wrapping
    without_cutting_words = (width - sum(column.least for column in columns)) / edges
    return max(_LEAST_PADDING_EM, min(without_cutting_words, _PADDING_EM))


def _apportion(claims: list[_Claim], total: float) -> list[float]:
    """Widths in proportion to the claims' weights, each within its bounds, that add up to `total`."""

    def widths_at(scale: float) -> list[float]:
        return [max(claim.least, min(scale * claim.weight, claim.most)) for claim in claims]

    widest = [claim.most for claim in claims]
    if sum(widest) <= total + _TOLERANCE_EM:
        return widest
    low, high = 0.0, max(total, 0) / min(claim.weight for claim in claims)
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        if sum(widths_at(middle)) <= total:
            low = middle
        else:
            high = middle
    return widths_at(low)


def _with_fewer_lines(widths: ColumnWidths, columns: list[Needs]) -> ColumnWidths:
    """The widths, with room moved from column to column wherever that lets a cell unwrap and the table get shorter."""
    cell_count = sum(len(column.cells) for column in columns)
    if cell_count * len(columns) > _MOST_CELLS_TIMES_COLUMNS:
        return widths
    best, least_depth = widths, _depth(widths, columns)
    for taker, giver in permutations(range(len(columns)), 2):
        for moved in _moves(best, columns, taker, giver):
            depth = _depth(moved, columns)
            if depth < least_depth:
                best, least_depth = moved, depth
    return best


def _moves(widths: ColumnWidths, columns: list[Needs], taker: int, giver: int) -> list[ColumnWidths]:
    """The widths after each of the smallest moves that put one of the taker's cells on one line."""
    to_spare = widths.outer[giver] - 2 * widths.padding - columns[giver].least
    shortfalls = {cell.width + 2 * widths.padding - widths.outer[taker] for cell in columns[taker].cells}
    affordable = sorted(shortfall for shortfall in shortfalls if _TOLERANCE_EM < shortfall <= to_spare)
    moves = []
    for amount in affordable[:_MOVES_TRIED_PER_PAIR]:
        outer = list(widths.outer)
        outer[taker] += amount
        outer[giver] -= amount
        moves.append(ColumnWidths(outer, widths.padding))
    return moves


def _depth(widths: ColumnWidths, columns: list[Needs]) -> _Depth:
    by_column = [
        [cell.count(measure) for cell in column.cells]
        for column, measure in zip(columns, widths.measures(), strict=True)
    ]
    by_row = list(zip(*by_column, strict=True))
    return _Depth(lines_down=sum(map(max, by_row)), lines_in_all_cells=sum(map(sum, by_row)))


# The widths that a table can do with, by which it stays in a column or spans them.


def _ease(size: float, theme: Theme) -> float:
    """The share that a table gets of the room which it would only like: for its sentences, and for large icons.

    It falls from 1 in comfortable type to 0 in the least, so that ease is never why an aid doesn't fit.
    """
    least, comfortable = theme.type["min"], theme.type["comfortable"]
    if size <= least:
        return 0
    return (size - least) / (comfortable - least) if size < comfortable else 1


def width_range(columns: list[Needs], size: float, theme: Theme) -> WidthRange:
    natural = _natural_width(columns)
    is_list = len(columns) < _FEWEST_COLUMNS_TO_CRAMP
    comfortable = 0 if is_list else natural / _CRAMPED_RATIO
    if any(column.prose or column.is_write_in for column in columns):
        easy_measure = _EASY_MEASURE_OF_MEANINGS_EM if is_list else _EASY_MEASURE_EM
        easy = [_easy_measure(column, easy_measure) + 2 * _PADDING_EM for column in columns]
        comfortable += _ease(size, theme) * max(_with_given(columns, easy, size) - comfortable, 0)
    least = _with_given(columns, [column.least + 2 * _LEAST_PADDING_EM for column in columns], size)
    return WidthRange(least, comfortable, max(natural, least))


def _easy_measure(column: Needs, for_prose: float) -> float:
    if column.is_write_in:
        return max(column.least, min(column.most, _EASY_WRITE_IN_EM))
    return max(column.least, min(column.prose, for_prose))


def _with_given(columns: list[Needs], widths: list[float], size: float) -> float:
    """The width of a table whose columns have `widths`, but for those that its file gives one."""
    fixed = share = words_in_shares = 0.0
    for column, width in zip(columns, widths, strict=True):
        if not column.given:
            fixed += width
        elif column.given.share:
            share += column.given.share
            words_in_shares += column.least + 2 * _LEAST_PADDING_EM
        else:
            fixed += max(column.given.points / size, column.least + 2 * _LEAST_PADDING_EM)
    of_words = sum(column.least + 2 * _LEAST_PADDING_EM for column in columns)
    return max(fixed + words_in_shares, fixed / (1 - share)) if fixed else of_words


# How tall a table's rows are, and how large the icons and pictures in them.


class Extent(NamedTuple):
    width: float
    height: float


class RowHeights:
    """At one type size and with one set of column widths."""

    def __init__(
        self,
        table: Table,
        rows: list[MeasuredRow],
        needs: list[Needs],
        widths: ColumnWidths,
        room: Room,
        padding: float,
        typesetter: Typesetter,
    ) -> None:
        self.widths, self._typesetter = widths, typesetter
        size = room.size
        self._needs, self._padding, self._leading = needs, padding, typesetter.leading
        self._one_line = typesetter.leading + padding
        self._pen_row = _pen_row(len(rows), room.height) / size if table.blank_count else 0
        body = [row for row in rows if not row.is_header]
        self._least = max(self._one_line, self._pen_row)
        with_icons = [row for row in body if any(cell.is_icon for cell in row.cells)]
        if len(with_icons) * _MOST_ROWS_FOR_EACH_ICON >= len(body):
            growth = _LARGE_ICON_EM + 2 * _ICON_MARGIN_EM - self._one_line
            self._least = max(self._least, self._one_line + _ease(size, typesetter.theme) * growth)
        pictures = [self.picture(cell).height for row in body for cell in row.cells if cell.image]
        if len(pictures) >= len(body):
            self._least = max(self._least, max(pictures) + 2 * _PICTURE_MARGIN_EM + padding)

    def of(self, row: MeasuredRow) -> float:
        whole = self._tallest(row, Tier.BOTH)
        if not row.is_header:
            return max(whole, self._least)
        tiers = self._tallest(row, Tier.UPPER) + self._tallest(row, Tier.LOWER)
        for_names = self._pen_row if any(cell.is_write_in for cell in row.cells) else 0
        return max(whole, tiers, for_names)

    def upper_tier(self, header: MeasuredRow) -> float:
        return self._tallest(header, Tier.UPPER)

    def _tallest(self, row: MeasuredRow, tier: Tier) -> float:
        return max((self.content(cell) + self._padding for cell in row.cells if cell.tier is tier), default=0)

    def content(self, cell: MeasuredCell) -> float:
        """The height of its picture and its words."""
        words = cell.text.count(self.widths.measure_of(cell.columns)) * self._leading
        if not cell.image:
            return words
        return self.picture_room(cell) + (words if cell.code else 0)

    def picture_room(self, cell: MeasuredCell) -> float:
        return self.picture(cell).height + 2 * _PICTURE_MARGIN_EM if cell.image else 0

    def picture(self, cell: MeasuredCell) -> Extent:
        if not cell.image:
            return Extent(0, 0)
        is_sized = all(self._needs[column].given for column in cell.columns)
        tallest = _TALLEST_PICTURE_EM if is_sized else PICTURE_HEIGHT_EM
        scale = min(self.widths.measure_of(cell.columns) / cell.image.width, tallest / cell.image.height)
        return Extent(scale * cell.image.width, scale * cell.image.height)

    def icon_width(self, row: MeasuredRow, cell: MeasuredCell) -> float:
        """All the icons of a column are alike, however tall their rows. None is smaller than in a line of text."""
        height = self._one_line if row.is_header else self._least
        width = self.widths.measure_of(cell.columns) + 2 * self.widths.padding
        as_tall_as_others = min(height - 2 * _ICON_MARGIN_EM, _LARGE_ICON_EM) * self._widening(cell)
        return max(cell.text.width, min(as_tall_as_others, width - 2 * _ICON_MARGIN_EM))

    def _widening(self, cell: MeasuredCell) -> float:
        """How many times wider a long figure, such as 100, makes its shape."""
        icon = next((atom.icon for chunk in cell.text.chunks for atom in chunk.atoms if atom.icon), None)
        if not (icon and icon.shape and icon.figure):
            return 1
        return self._typesetter.body.icon_width(icon) / self._typesetter.body.icon_width(icon.bare)


def _pen_row(row_count: int, column_height: float) -> float:
    """In points. A pad that no column holds even with low rows runs on, and keeps the tall ones."""
    to_fit = _PAD_SHARE * column_height / row_count
    return to_fit if _LEAST_PEN_ROW_PT <= to_fit < _PEN_ROW_PT else _PEN_ROW_PT
