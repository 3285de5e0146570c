"""The widths of a table's columns and the heights of its rows, by what they hold. Lengths are in ems."""

from __future__ import annotations

from itertools import permutations
from typing import NamedTuple

from aids.blocks.table.cells import PICTURE_HEIGHT_EM, MeasuredCell, MeasuredRow, Needs, Tier
from aids.blocks.table.value import Table
from aids.geometry import MM
from aids.typeset.layouts import Room, WidthRange
from aids.typeset.text.typesetter import FORMULA_HEIGHT_EM, Typesetter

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
_MOST_ROWS_FOR_EACH_FORMULA = 4
"""Rarer formulas than this don't make all the rows taller, and lone icons then fill the height that a row has."""
_WIDEST_STRETCH_RATIO, _STRETCH_PER_COLUMN_EM = 1.4, 5.5
"""A table is stretched to that many times its natural width, or by that much for each column, whichever is more..."""
_ORDINARY_COLUMN_EM = 26.0
"""...though by its columns only to this, unless they are a grid of codes or figures..."""
_NEARLY_FULL_SHARE = 0.72
"""...and to the whole width if it would take this much of it."""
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
        width = _table_width(columns, sum(given.values()) + _natural_width(others), room.width_em, alike)
        shared = _with_fewer_lines(_share(others, width - sum(given.values()), alike), others)
    padding = min([shared.padding, *((width - columns[at].least) / 2 for at, width in given.items())])
    remaining = iter(shared.outer)
    return ColumnWidths([given[at] if at in given else next(remaining) for at in range(len(columns))], padding)


def _table_width(columns: list[Needs], natural: float, available: float, is_grid: bool) -> float:
    """The eye loses its row in a narrow table that is stretched across a page. Room to write in is never wasted."""
    if any(column.is_write_in or (column.given and column.given.share) for column in columns):
        return available
    by_columns = natural + _STRETCH_PER_COLUMN_EM * len(columns)
    stretched = max(_WIDEST_STRETCH_RATIO * natural, by_columns if is_grid else min(by_columns, _ORDINARY_COLUMN_EM))
    return stretched if stretched < _NEARLY_FULL_SHARE * available else available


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


def width_range(columns: list[Needs], size: float, ease: float, at_ease: list[Needs]) -> WidthRange:
    """`columns` have their formulas at the least scale, and `at_ease` at the one that they would like."""
    natural = _natural_width(at_ease)
    is_list = len(columns) < _FEWEST_COLUMNS_TO_CRAMP
    comfortable = 0 if is_list else _natural_width(columns) / _CRAMPED_RATIO
    if any(column.prose or column.is_write_in or column.lineup for column in columns):
        easy_measure = _EASY_MEASURE_OF_MEANINGS_EM if is_list else _EASY_MEASURE_EM
        easy = [_easy_measure(column, easy_measure) + 2 * _PADDING_EM for column in at_ease]
        comfortable += ease * max(_with_given(columns, easy, size) - comfortable, 0)
    least = _with_given(columns, [column.least + 2 * _LEAST_PADDING_EM for column in columns], size)
    widest = max(columns, key=lambda column: column.least)
    return WidthRange(least, comfortable, max(natural, least), is_held_by_formula=widest.lineup is not None)


def has_room_for_formulas(columns: list[Needs], room: Room) -> bool:
    """Whether they keep to any width that the file gives, and leave the other columns enough to be read."""
    for column in columns:
        if (
            column.lineup
            and column.given
            and column.given.within(room.width) / room.size < column.least + 2 * _LEAST_PADDING_EM
        ):
            return False
    easy = [_easy_measure(column, _EASY_MEASURE_OF_MEANINGS_EM) + 2 * _LEAST_PADDING_EM for column in columns]
    return _with_given(columns, easy, room.size) <= room.width_em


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
        scale: float,
    ) -> None:
        self.widths, self.needs, self._scale = widths, needs, scale
        self._padding, self._leading = padding, typesetter.leading
        self._pen_row = pen_row_em(table, rows, room)
        body = [row for row in rows if not row.is_header]
        self._least = max(typesetter.leading + padding, self._pen_row)
        if has_many_formulas(rows):
            self._least = max(self._least, FORMULA_HEIGHT_EM * scale)
        pictures = [self.picture(cell).height for row in body for cell in row.cells if cell.image]
        if len(pictures) >= len(body):
            self._least = max(self._least, max(pictures) + 2 * _PICTURE_MARGIN_EM + padding)

    def of(self, row: MeasuredRow) -> float:
        whole = self._tallest(row, Tier.BOTH)
        if not row.is_header:
            of_formulas = FORMULA_HEIGHT_EM * self._scale if any(cell.formula for cell in row.cells) else 0
            return max(whole, self._least, of_formulas)
        tiers = self._tallest(row, Tier.UPPER) + self._tallest(row, Tier.LOWER)
        for_names = self._pen_row if any(cell.is_write_in for cell in row.cells) else 0
        return max(whole, tiers, for_names)

    def upper_tier(self, header: MeasuredRow) -> float:
        return self._tallest(header, Tier.UPPER)

    def _tallest(self, row: MeasuredRow, tier: Tier) -> float:
        return max((self.content(cell) + self._padding for cell in row.cells if cell.tier is tier), default=0)

    def content(self, cell: MeasuredCell) -> float:
        """The height of its picture and its words."""
        if cell.formula:
            return self._leading
        words = cell.text.count(self.widths.measure_of(cell.columns)) * self._leading
        if not cell.image:
            return words
        return self.picture_room(cell) + (words if cell.code else 0)

    def picture_room(self, cell: MeasuredCell) -> float:
        return self.picture(cell).height + 2 * _PICTURE_MARGIN_EM if cell.image else 0

    def picture(self, cell: MeasuredCell) -> Extent:
        if not cell.image:
            return Extent(0, 0)
        is_sized = all(self.needs[column].given for column in cell.columns)
        tallest = _TALLEST_PICTURE_EM if is_sized else PICTURE_HEIGHT_EM
        scale = min(self.widths.measure_of(cell.columns) / cell.image.width, tallest / cell.image.height)
        return Extent(scale * cell.image.width, scale * cell.image.height)

    def scale(self, row: MeasuredRow) -> float:
        """Of its formulas. Those among the headings are the size of their words."""
        return 1 if row.is_header else self._scale


def has_many_formulas(rows: list[MeasuredRow]) -> bool:
    body = [row for row in rows if not row.is_header]
    with_formulas = [row for row in body if any(cell.formula for cell in row.cells)]
    return len(with_formulas) * _MOST_ROWS_FOR_EACH_FORMULA >= len(body)


def pen_row_em(table: Table, rows: list[MeasuredRow], room: Room) -> float:
    """The height of a pad's rows. A pad that no column holds even with low rows runs on, and keeps the tall ones."""
    if not table.blank_count:
        return 0
    to_fit = _PAD_SHARE * room.height / len(rows)
    return (to_fit if _LEAST_PEN_ROW_PT <= to_fit < _PEN_ROW_PT else _PEN_ROW_PT) / room.size
