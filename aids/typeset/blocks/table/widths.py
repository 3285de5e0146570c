"""Share a table's width among its columns, by what they hold. Lengths are in ems."""

from __future__ import annotations

from itertools import permutations

from aids.records import NamedTuple
from aids.typeset.blocks.layout import Room
from aids.typeset.blocks.table.needs import Needs

# On each side of a cell.
PADDING_EM = 0.45
LEAST_PADDING_EM = 0.22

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


def natural_width(columns: list[Needs]) -> float:
    return sum(column.most + 2 * PADDING_EM for column in columns)


def column_widths(columns: list[Needs], room: Room, alike: bool) -> ColumnWidths:
    """A column has the width that its file gives it, or that of its longest word if that is more."""
    given = {
        at: max(column.given.within(room.width) / room.size, column.least + 2 * LEAST_PADDING_EM)
        for at, column in enumerate(columns)
        if column.given
    }
    others = [column for column in columns if not column.given]
    given = _within(given, columns, room.width_em - sum(column.least + 2 * LEAST_PADDING_EM for column in others))
    shared = ColumnWidths([], PADDING_EM)
    if others:
        shared = _with_fewer_lines(_share(others, room.width_em - sum(given.values()), alike), others)
    padding = min([shared.padding, *((width - columns[at].least) / 2 for at, width in given.items())])
    remaining = iter(shared.outer)
    return ColumnWidths([given[at] if at in given else next(remaining) for at in range(len(columns))], padding)


def _within(given: dict[int, float], columns: list[Needs], width: float) -> dict[int, float]:
    """Where a column has grown for its longest word, those in % give up what the table then lacks."""
    excess = sum(given.values()) - width
    spare = {
        at: given[at] - column.least - 2 * LEAST_PADDING_EM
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
    spare = width - natural_width(columns)
    if spare >= 0:
        naturals = [column.most + 2 * PADDING_EM for column in columns]
        if any(column.is_write_in for column in columns):
            naturals = _with_room_to_write(naturals, columns, spare)
        elif alike:
            return ColumnWidths(_apportion([_Claim(1.0, natural, width) for natural in naturals], width), PADDING_EM)
        return ColumnWidths(_widened(naturals, columns, width), PADDING_EM)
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
    if without_wrapping >= LEAST_PADDING_EM:
        return without_wrapping
    without_cutting_words = (width - sum(column.least for column in columns)) / edges
    return max(LEAST_PADDING_EM, min(without_cutting_words, PADDING_EM))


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
