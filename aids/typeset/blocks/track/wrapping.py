"""How many spaces stand in each row of a track."""

from __future__ import annotations

import math

TEN = 10
_FIVE = 5
_FEWEST_IN_TENS = 30
"""A shorter count has even rows, so that 0 to 20 doesn't end with one space alone."""


def runs_in_tens(count: int, is_counted: bool) -> bool:
    """Whether it is a score track, on which a number is found by its row and its last digit."""
    return is_counted and count > TEN and (count % TEN == 0 or count >= _FEWEST_IN_TENS)


def spaces_across(count: int, most_across: int, is_counted: bool) -> int:
    """Every row but the last has this many."""
    if count <= most_across:
        return count
    if runs_in_tens(count, is_counted) and most_across >= _FIVE:
        for across in range(most_across // TEN * TEN, 0, -TEN):
            empty_places = -count % across
            if empty_places < TEN or count % across == 1:
                return across
        return _FIVE
    row_count = math.ceil(count / most_across)
    return math.ceil(count / row_count)
