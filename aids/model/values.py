"""Numbers of players, and the named figures and phrases that may depend on them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from aids.diagnostics import Place
from aids.model.text import NO_TEXT, Inline, Reference, Text

MOST_PLAYERS = 99
_RANGE = r"(?P<low>[0-9]{1,2})(?:(?:[-–—−]|to)(?P<high>[0-9]{1,2})|(?P<open>\+))?"

NUMBER_OF_PLAYERS = "number of players"
"""The name of a value that every game has: that of `--players`, or else the most that it takes. No text can type it."""


class PlayerRange(NamedTuple):
    low: int
    high: int | None
    """None for "or more"."""

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class PlayerCounts:
    """Such as `2`, `2-5` or `1-2, 5+`. It equals another with the same ranges, wherever the two are written."""

    def __init__(self, ranges: tuple[PlayerRange, ...], place: Place | None = None) -> None:
        self.ranges, self.place = ranges, place

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlayerCounts) and self.ranges == other.ranges

    def __hash__(self) -> int:
        return hash(self.ranges)

    def __repr__(self) -> str:
        return f"PlayerCounts({self.ranges})"

    @classmethod
    def of(cls, counts: Iterable[int]) -> "PlayerCounts":
        ranges: list[PlayerRange] = []
        for players in sorted(counts):
            low = ranges.pop().low if ranges and ranges[-1].high == players - 1 else players
            ranges.append(PlayerRange(low, None if players == MOST_PLAYERS else players))
        return cls(tuple(ranges))

    @classmethod
    def parse(cls, typed: str, place: Place | None = None) -> "PlayerCounts | None":
        ranges = []
        for part in re.split("[,/]", "".join(typed.split())):
            found = re.fullmatch(_RANGE, part)
            if not found:
                return None
            low = int(found["low"])
            high = None if found["open"] else int(found["high"] or low)
            if low < 1 or (high is not None and high < low):
                return None
            ranges.append(PlayerRange(low, high))
        return cls(tuple(ranges), place)

    @property
    def in_english(self) -> str:
        """For a message."""
        return "1 player" if self.each() == [1] else f"{self} players"

    @property
    def most(self) -> int | None:
        """None if there is no limit."""
        highs = [high for _, high in self.ranges if high is not None]
        return max(highs) if len(highs) == len(self.ranges) else None

    def each(self) -> list[int]:
        return sorted({players for low, high in self.ranges for players in range(low, (high or MOST_PLAYERS) + 1)})

    def includes(self, players: int) -> bool:
        return any(low <= players and (high is None or players <= high) for low, high in self.ranges)

    def __str__(self) -> str:
        return ", ".join(map(str, self.ranges))


# Named figures and phrases, which texts use as `{name}`.


class Case(NamedTuple):
    players: PlayerCounts
    text: Text


class TableColumn(NamedTuple):
    """A column of a rule's table, whose first column holds player counts."""

    rule: Reference
    heading: Text
    position: tuple[int, int] | None = None
    """Which of the rule's tables and which of its columns, once house rules may have changed the heading."""

    def __str__(self) -> str:
        return f'a table in the rule "{self.rule.rule_id}" with a column "{self.heading.plain}"'


class Value(NamedTuple):
    name: str
    place: Place
    cases: tuple[Case, ...] = ()
    column: TableColumn | None = None
    """Where its cases are read from, if it has none of its own."""
    otherwise: Text = NO_TEXT
    """Its `else`; or all that it has, if it doesn't depend on the number of players."""
    mark: str | None = None
    """The colour of the house rule that changed it."""
    earlier_marks: tuple[tuple[int, str | None], ...] = ()
    """For each number of players whose figure that house rule left as it was, the mark that it had."""

    def mark_for(self, players: int | None) -> str | None:
        return next((mark for count, mark in self.earlier_marks if count == players), self.mark)

    def as_written(self) -> Text:
        """For a list of changes: "2: 8; 3–4: 7", or the heading of the column that it is read from."""
        if self.column:
            return Text.line((*self.column.heading.inlines, " (", self.column.rule, ")"))
        inlines: list[Inline] = []
        for case in self.cases:
            if inlines:
                inlines.append("; ")
            inlines += f"{case.players}: ", *case.text.inlines
        if inlines and self.otherwise.plain:
            inlines += "; ", *self.otherwise.inlines
        return Text.line(inlines) or self.otherwise
