"""Share a table's width among its columns, by what they hold. Lengths are in ems."""

from __future__ import annotations

from itertools import permutations
from typing import NamedTuple

from aids.typeset.text.lines import MeasuredText

PADDING, LEAST_PADDING = 0.45, 0.22
"""On each side of a cell."""
_MOST_WORK = 600


class Needs(NamedTuple):
    least: float
    """Its longest word."""
    most: float
    """Its longest cell, on one line."""
    mean: float


def least_width(columns: list[Needs]) -> float:
    return sum(column.least + 2 * LEAST_PADDING for column in columns)


def natural_width(columns: list[Needs]) -> float:
    return sum(column.most + 2 * PADDING for column in columns)


def share(columns: list[Needs], width: float, even: bool) -> tuple[list[float], float]:
    """Each column's width with its padding, and the padding. `even` makes columns alike where there is room."""
    count = len(columns)
    if (spare := width - natural_width(columns)) >= 0:
        naturals = [column.most + 2 * PADDING for column in columns]
        if even:
            return _levelled(naturals, [width] * count, [1.0] * count, width), PADDING
        return [natural + spare * (1 / count + natural / (width - spare)) / 2 for natural in naturals], PADDING
    # Tighter cells are better than wrapped ones.
    padding = (width - sum(column.most for column in columns)) / (2 * count)
    if padding < LEAST_PADDING:
        padding = max(LEAST_PADDING, min((width - sum(column.least for column in columns)) / (2 * count), PADDING))
    # A column's claim grows more slowly than its text, so short columns stay on one line and long ones wrap.
    claims = [max(column.mean * column.most, 0.1) ** 0.3 for column in columns]
    leasts, mosts = [column.least for column in columns], [column.most for column in columns]
    return [inner + 2 * padding for inner in _levelled(leasts, mosts, claims, width - 2 * count * padding)], padding


def with_fewer_lines(
    widths: list[float], padding: float, needs: list[Needs], rows: list[list[MeasuredText]]
) -> list[float]:
    """The widths, with room moved from column to column wherever that lets a cell unwrap and the table get shorter."""
    if len(widths) * len(widths) * len(rows) > _MOST_WORK:
        return widths
    columns = list(zip(*rows, strict=True))

    def counts(at: int, width: float) -> list[int]:
        return [cell.count(width - 2 * padding) for cell in columns[at]]

    def height(lines: list[list[int]]) -> tuple[int, int]:
        return sum(map(max, zip(*lines, strict=True))), sum(map(sum, lines))

    lines = [counts(at, width) for at, width in enumerate(widths)]
    for taker, giver in permutations(range(len(widths)), 2):
        lacks = {cell.width + 2 * padding - widths[taker] for cell in columns[taker]}
        start = widths
        for step in sorted(lack for lack in lacks if 1e-6 < lack <= start[giver] - 2 * padding - needs[giver].least)[
            :6
        ]:
            other, moved = list(lines), list(start)
            moved[taker], moved[giver] = start[taker] + step, start[giver] - step
            other[taker], other[giver] = counts(taker, moved[taker]), counts(giver, moved[giver])
            if height(other) < height(lines):
                widths, lines = moved, other
    return widths


def _levelled(leasts: list[float], mosts: list[float], claims: list[float], total: float) -> list[float]:
    """Widths in proportion to `claims`, each within its bounds, that add up to `total`."""

    def at(level: float) -> list[float]:
        return [max(least, min(level * claim, most)) for least, most, claim in zip(leasts, mosts, claims, strict=True)]

    if sum(mosts) <= total + 1e-6:
        return mosts
    low, high = 0.0, max(total, 0) / min(claims)
    for _ in range(20):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(at(middle)) <= total else (low, middle)
    return at(low)
