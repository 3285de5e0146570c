"""Which cells say "nothing", with a 0, a dash or a word, and so are not to print."""

from __future__ import annotations

import re
from collections.abc import Sequence

from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.grid import Row
from aids.format.spreadsheets.headings import NUMBER
from aids.importers.decks.columns import ATTACK, HEALTH, Column, is_phrase
from aids.importers.decks.roles import MOST_STATS, Roles
from aids.importers.decks.values import DASHES, NOTHING

ZERO = re.compile(r"0([.,]0+)?")
_FEWEST_IDLE_FIGURES = 4
"""With fewer, a card whose figures are all 0 may be a free creature of 0/0."""
_FEWEST_IDLE_ZEROS = 8
"""In a column, on cards that have room for them."""
_OF_SCALE = r"(.* )?(cost|price|level|tier|rank|value|number|age|era|round|priority|initiative)"
"""A heading under which 0 is a step like any other."""


class Blanks:
    def __init__(self, deck: Deck, roles: Roles) -> None:
        self._roles = roles
        columns = [Column(deck, number) for number in deck.columns]
        stats = {*roles.stats} - {*roles.unlabelled}
        self._crowded = [column for column in columns if column.number in stats and len(stats) > MOST_STATS]
        has_more = len(stats) > 1 or bool(roles.prose or "text" in roles.keys)  # or else a 0 is all that a card says
        self._idle = [column for column in columns if has_more and column.number in stats and _has_idle_zeros(column)]
        self._signs = {column.number: self._signs_in(column) for column in columns}
        self._figures = [column.number for column in self._crowded if column.has_figures()]
        figures = [column for column in columns if column.number in stats and column.has_figures()]
        self._attacks = [column.number for column in figures if column.is_headed(ATTACK)]
        self._healths = [column.number for column in figures if column.is_headed(HEALTH)]

    def says_nothing(self, row: Row, column: int) -> bool:
        """What has health has an attack, even of 0. An event among creatures has no stats at all."""
        typed = _sign_in(row, column)
        if typed == "0" and column in self._attacks and any(_has_value(row, health) for health in self._healths):
            return False
        if typed == "0" and column in self._figures:
            has_zeros = sum(_sign_in(row, figure) == "0" for figure in self._figures) >= _FEWEST_IDLE_FIGURES
            if has_zeros and not any(_has_value(row, figure) for figure in self._figures):
                return True
        return typed in self._signs[column]

    def _signs_in(self, column: Column) -> Sequence[str]:
        """Beside a plus, a dash is a minus. Where other cards have a blank or a dash for none, a 0 is a value."""
        texts = [_sign_in(row, column.number) for row in column.rows]
        is_crowded = column in self._crowded
        if is_crowded and 2 * sum(text in NOTHING for text in texts) > len(texts):
            lacking = _number_lacking(texts)
            are_figures = 2 * sum(1 for text in texts if NUMBER.fullmatch(text)) > len(texts) - lacking
            is_zero_a_value = are_figures and lacking > max(1, len(texts) / 10)
            return DASHES if is_zero_a_value else NOTHING
        if column in self._idle:
            return ("0",)
        keys = self._roles.keys
        if column.number in (keys.get("tags"), keys.get("flavor")):
            return (*DASHES, "none", "0")
        is_prose = column.number in (*self._roles.prose, keys.get("text"))
        is_in_corner = column.number in self._roles.corners
        dashes: Sequence[str] = DASHES if (is_crowded or is_prose or is_in_corner) and "+" not in texts else ()
        # A rare one may be an answer, and so may one among single words.
        is_none_usual = texts.count("none") > max(1, len(texts) / 10) and any(map(is_phrase, texts))
        if is_prose and column.mostly(is_phrase):
            dashes = (*dashes, "0")
        return (*dashes, "none") if is_prose and is_none_usual else dashes


def _has_value(row: Row, column: int) -> bool:
    return _sign_in(row, column) not in ("", *NOTHING)


def _number_lacking(texts: Sequence[str]) -> int:
    return sum(text in ("", *DASHES) for text in texts)


def _sign_in(row: Row, column: int) -> str:
    return "0" if ZERO.fullmatch(row.text(column)) else row.text(column).lower()


def _has_idle_zeros(column: Column) -> bool:
    """Two cards in three have one, and hardly any has a blank or a dash for none. Between -1 and 1, it is a step."""
    texts = [_sign_in(row, column.number) for row in column.rows]
    zeros, lacking = texts.count("0"), _number_lacking(texts)
    are_usual = zeros >= _FEWEST_IDLE_ZEROS and 3 * zeros >= 2 * len(texts) and lacking <= len(texts) / 10
    is_scale = column.is_headed(_OF_SCALE) or any(re.match(r"[-−]\d", text) for text in texts)
    return are_usual and not is_scale
