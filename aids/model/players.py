"""Numbers of players, as games and their tables write them."""

from __future__ import annotations

import re
from typing import NamedTuple

MOST_PLAYERS = 99
_RANGE = re.compile(r"(?P<low>[0-9]{1,2})(?:(?:[-–—−]|to)(?P<high>[0-9]{1,2})|(?P<open>\+))?")


class PlayerRange(NamedTuple):
    low: int
    high: int | None
    """None for "or more"."""

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class PlayerCounts(NamedTuple):
    """Such as `2`, `2-5` or `1-2, 5+`."""

    ranges: tuple[PlayerRange, ...]

    @classmethod
    def parse(cls, typed: str) -> PlayerCounts | None:
        ranges = []
        for part in re.split("[,/]", "".join(typed.split())):
            found = _RANGE.fullmatch(part)
            if not found:
                return None
            low = int(found["low"])
            high = None if found["open"] else int(found["high"] or low)
            if low < 1 or (high is not None and high < low):
                return None
            ranges.append(PlayerRange(low, high))
        return cls(tuple(ranges))

    @property
    def most(self) -> int | None:
        """None if there is no limit."""
        highs = [high for _, high in self.ranges if high is not None]
        return max(highs) if len(highs) == len(self.ranges) else None

    def each(self) -> list[int]:
        return [players for players in range(1, MOST_PLAYERS + 1) if self.includes(players)]

    def includes(self, players: int) -> bool:
        return any(low <= players and (high is None or players <= high) for low, high in self.ranges)

    def __str__(self) -> str:
        return ", ".join(map(str, self.ranges))
