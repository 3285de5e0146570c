"""A paragraph on one endless line, where the width of any stretch of it is a subtraction. Lengths are in ems.

A break is the number of chunks that come before it.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from aids.records import NamedTuple
from aids.typeset.text.chunks import Chunk

TOLERANCE_EM = 1e-6
"""By this much a line may pass its measure, so that rounding never breaks one."""


class Fit(NamedTuple):
    """A paragraph at one measure."""

    text: LongLine
    """With any words cut that this measure needs cut."""
    latest_breaks: list[int]


class LongLine:
    def __init__(self, chunks: list[Chunk]) -> None:
        self.chunks = chunks
        # Two lists of numbers: with one of records, a cold build of one sheet takes 1 % more instructions.
        self.lefts: list[float] = []
        """Where each chunk starts."""
        self.rights: list[float] = []
        """Where each chunk ends, with the hyphen that it has at the end of a line."""
        x = widest = 0.0
        for chunk in chunks:
            if chunk.space and x:
                x += chunk.space.width
            self.lefts.append(x)
            x += chunk.width
            self.rights.append(x + chunk.hyphen.width if chunk.hyphen else x)
            if chunk.width > widest:
                widest = chunk.width
        self.width, self.widest = x, widest

    def latest_break(self, start: int, left: float, measure: float) -> int:
        """Of a line that begins at `left`, within the chunk `start`. It takes that chunk even if it is too wide."""
        end = bisect_right(self.rights, left + measure + TOLERANCE_EM, start)
        return end if end > start else start + 1

    def latest_breaks(self, measure: float) -> list[int]:
        """Where each line ends if it takes all that it can. No setting has fewer lines."""
        breaks = []
        start, count = 0, len(self.chunks)
        while start < count:
            start = self.latest_break(start, self.lefts[start], measure)
            breaks.append(start)
        return breaks

    def fit(self, measure: float) -> Fit:
        return Fit(self, self.latest_breaks(measure))

    def earliest_breaks(self, measure: float, line_count: int) -> list[int]:
        """Where each line ends if those after it take all that they can."""
        end = len(self.chunks)
        breaks = [end]
        for _ in range(line_count - 1):
            right = self.rights[max(end - 1, 0)]
            end = bisect_left(self.lefts, right - measure - TOLERANCE_EM)
            breaks.append(end)
        return breaks[::-1]
