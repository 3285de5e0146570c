"""Which column says how many of each card to print, where no heading is sure to."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.headings import HEADINGS
from aids.importers.decks.columns import Column
from aids.importers.decks.values import count_in

_MOST_USUAL_COPIES = 60
"""An "Amount" that is mostly more is money."""
_SHORTEST_RUN = 7
"""Of numbers that follow each other. Counts may well be 1 to 6."""
_FEWEST_IN_SET = 3
_SURE_COUNT = r"count|qty|quantity|copies"
_MAYBE_COUNT = r"#|num|number|no|nb|nr|cards|total"
_COUNT_OR_STAT = r"supply"
_OF_CONTENTS = r"(.* )?(box|deck|set|mix|print)"
"""A heading under which "x2" is a count. Under most, it is a rule of the game."""
_TIMES = re.compile(r"[x×] ?\d+|\d+ ?[x×]")
_LIKE_COUNT = (
    rf"(?!total |.*\bcost)(({_MAYBE_COUNT}|{_COUNT_OR_STAT}|stock|amt|{HEADINGS['count'][0]})( .*)?"
    r"|.* (count|qty|copies)|(shop|market|supply) (number|amount))"
)


def may_be_counts(column: Column) -> bool:
    """To judge by its cells. A few that are no count would be slips."""
    is_amount = any(re.fullmatch(r"-\d+", text) for text in column.texts) and not column.is_headed(_SURE_COUNT)
    if column.is_stock() or is_amount:
        return False
    usual = [count for count in map(count_in, column.texts) if count and int(count) <= _MOST_USUAL_COPIES]
    return 2 * len(usual) >= len(column.texts)


def has_counts(column: Column, spare: Sequence[Column], unskipped: Sequence[Column], deck: Deck) -> bool:
    """Whether it is to be the count. `spare` are the columns that have no use yet."""
    values, is_first = set(column.texts), column.number == deck.columns[0]
    if not all(map(count_in, values)):
        return False
    if [other for other in spare if other.mostly(_TIMES.fullmatch)] == [column]:  # several are stats
        is_headed_so = not column.has_heading or column.is_headed(f"{_OF_CONTENTS}|{_LIKE_COUNT}")
        return is_headed_so and may_be_counts(column)
    if is_first and column.is_headed("units?") and "0" not in values:  # before the name, as in a list of parts
        return True
    if 3 * len(values) > 2 * len(column.texts) or _starts_of_runs(column):
        return False
    if not column.has_heading:
        return values == {"1"} or (is_first and "0" not in values)
    figures = [heading for heading in deck.headings.texts if count_in(heading)]
    if figures == [column.heading]:  # their sum, which may lack the latest cards
        return len(column.texts) < int(count_in(column.heading)) <= sum(int(count_in(text)) for text in column.texts)
    if column.is_headed(_COUNT_OR_STAT):  # next to other figures, it is one of them
        beside = (other for other in unskipped if abs(other.number - column.number) == 1)
        return "0" not in values and not any(map(Column.has_figures, beside))
    return column.is_headed(_MAYBE_COUNT)


def possible_counts(stats: Sequence[Column]) -> list[int]:
    """Those to ask the user about. Not so a set such as "Num actions" and "Num buys"."""
    leads = Counter(column.stem.partition(" ")[0] for column in stats)
    alike = (column for column in stats if column.is_headed(_LIKE_COUNT) and may_be_counts(column))
    alike = (column for column in alike if 1 not in _starts_of_runs(column))  # from 1, surely no counts
    return [column.number for column in alike if leads[column.stem.partition(" ")[0]] < _FEWEST_IN_SET]


def _starts_of_runs(column: Column) -> set[int]:
    """Numbers in a run are ranks, or those of the cards in several sets, rather than counts."""
    numbers = {int(count) for count in map(count_in, column.texts) if count} - {0}
    return {first for first in numbers if numbers.issuperset(range(first, first + _SHORTEST_RUN))}
