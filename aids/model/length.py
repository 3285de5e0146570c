"""A length as a game file gives it."""

from __future__ import annotations

from aids.records import NamedTuple


class Length(NamedTuple):
    """A true length, or a share of the room that there is. The other field is 0."""

    points: float = 0
    share: float = 0

    def within(self, room: float) -> float:
        return self.points + self.share * room
