"""Numbers of players, as games and their tables write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from aids.diagnostics import Place
from aids.records import NamedTuple

MOST_PLAYERS = 99
_RANGE = r"(?P<low>[0-9]{1,2})(?:(?:[-–—−]|to)(?P<high>[0-9]{1,2})|(?P<open>\+))?"


class PlayerRange(NamedTuple):
    low: int
    high: int | None
    """None for "or more"."""

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class PlayerCounts:
    """Such as `2`, `2-5` or `1-2, 5+`."""

    ranges: tuple[PlayerRange, ...]
    place: Place | None = field(default=None, compare=False)

    @classmethod
    def of(cls, counts: Iterable[int]) -> PlayerCounts:
        ranges: list[PlayerRange] = []
        for players in sorted(counts):
            low = ranges.pop().low if ranges and ranges[-1].high == players - 1 else players
            ranges.append(PlayerRange(low, None if players == MOST_PLAYERS else players))
        return cls(tuple(ranges))

    @classmethod
    def parse(cls, typed: str, place: Place | None = None) -> PlayerCounts | None:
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
