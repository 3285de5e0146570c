"""The widths that a table can do with, by which it stays in a column or spans them. Lengths are in ems."""

from __future__ import annotations

from aids.typeset.blocks.layout import WidthRange
from aids.typeset.blocks.table.needs import Needs
from aids.typeset.blocks.table.widths import LEAST_PADDING_EM, PADDING_EM, natural_width

_CRAMPED_RATIO = 2.4
"""A table is cramped in a column that its natural width would fill this many times..."""
_FEWEST_COLUMNS_TO_CRAMP = 3
"""...unless it is a list of terms and meanings, which wraps well."""
# A column of sentences wraps at a few words if it is narrower than these.
_EASY_MEASURE_EM = 14.0
_EASY_MEASURE_OF_MEANINGS_EM = 9.0
_EASY_WRITE_IN_EM = 3.2


def width_range(columns: list[Needs], size: float, is_least_size: bool) -> WidthRange:
    """Spanning costs room, so in the least type a table spans only if it is badly cramped, and the aid still fits."""
    natural = natural_width(columns)
    is_list = len(columns) < _FEWEST_COLUMNS_TO_CRAMP
    comfortable = 0 if is_list else natural / _CRAMPED_RATIO
    if not is_least_size and any(column.prose or column.is_write_in for column in columns):
        easy_measure = _EASY_MEASURE_OF_MEANINGS_EM if is_list else _EASY_MEASURE_EM
        easy = [_easy_measure(column, easy_measure) + 2 * PADDING_EM for column in columns]
        comfortable = max(comfortable, _with_given(columns, easy, size))
    least = _with_given(columns, [column.least + 2 * LEAST_PADDING_EM for column in columns], size)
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
            words_in_shares += column.least + 2 * LEAST_PADDING_EM
        else:
            fixed += max(column.given.points / size, column.least + 2 * LEAST_PADDING_EM)
    of_words = sum(column.least + 2 * LEAST_PADDING_EM for column in columns)
    return max(fixed + words_in_shares, fixed / (1 - share)) if fixed else of_words
