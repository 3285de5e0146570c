"""Break a paragraph into lines. All lengths are in ems.

Fitting needs only the number of lines, which filling each in turn gives at once. The breaks themselves are chosen once,
at the end, over the whole paragraph and for that same number, so they never change a height.
"""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from itertools import pairwise

from aids.typeset.text.chunks import Chunk
from aids.typeset.text.cuts import narrowed, split

_SLIVER = 1e-6
_CHOICES = 4
"""How many chunks before its fullest a line may end."""
_HYPHEN_COST, _RUNT_COST = 45.0, 400.0
_NUMBER_COST = 30.0
"""For parting a number from what it counts."""
_SHORT_WORD = 5.5
_HOLE = 0.2
"""A line that falls short by this share of the measure may borrow part of a long word."""


class MeasuredText:
    """A paragraph, measured."""

    __slots__ = ("_broken", "_ends", "_fitted", "_starts", "chunks", "is_prose", "language", "widest", "width")

    def __init__(self, chunks: list[Chunk], language: str, is_prose: bool = False) -> None:
        """Only prose is hyphenated for the sake of its rag."""
        self.chunks, self.language, self.is_prose = chunks, language, is_prose
        self._starts: list[float] = []
        self._ends: list[float] = []
        self._fitted: dict[float, tuple[MeasuredText | None, int]] = {}
        self._broken: dict[tuple[float, bool, bool], list[list[Chunk]]] = {}
        x = widest = 0.0
        for width, _, space, hyphen in chunks:
            if space and x:
                x += space[0]
            self._starts.append(x)
            x += width
            self._ends.append(x + hyphen[0] if hyphen else x)
            if width > widest:
                widest = width
        self.width, self.widest = x, widest

    def _within(self, measure: float) -> MeasuredText:
        if self.widest <= measure + _SLIVER:
            return self._hyphenated(measure) if self.is_prose and self.widest > _HOLE * measure else self
        pieces = (
            narrowed(chunk, measure, self.language) if chunk.width > measure else [chunk] for chunk in self.chunks
        )
        return MeasuredText([chunk for some in pieces for chunk in some], self.language)

    def _fullest(self, measure: float) -> list[int]:
        """Where each line ends if it takes all that it can."""
        ends, starts, breaks, at = self._ends, self._starts, [], 0
        while at < len(ends):
            at = max(bisect_right(ends, starts[at] + measure + _SLIVER, at), at + 1)
            breaks.append(at)
        return breaks

    def _fit(self, measure: float) -> tuple[MeasuredText | None, int]:
        """The paragraph with its words cut, if any are at this measure, and its number of lines."""
        if measure not in self._fitted:
            setting = self._within(measure)
            self._fitted[measure] = None if setting is self else setting, len(setting._fullest(measure))
        return self._fitted[measure]

    def count(self, measure: float) -> int:
        return 1 if self.width <= measure + _SLIVER else self._fit(measure)[1]

    def split_words(self, measure: float) -> list[int]:
        """The numbers of the lines that end in a hyphen."""
        if self._fit(measure)[0] is None:
            return []
        return [row for row, line in enumerate(self.lines(measure)) if line[-1].hyphen]

    def lines(self, measure: float, *, balanced: bool = False, filled: bool = False) -> list[list[Chunk]]:
        """`count(measure)` lines with an even rag. `balanced` evens out the last line too, as headings need;
        `filled` takes all that fits on each, as a narrow cell needs.
        """
        if self.width <= measure + _SLIVER:
            return [self.chunks]
        if (key := (measure, balanced, filled)) not in self._broken:
            setting = self._fit(measure)[0] or self
            fullest = setting._fullest(measure)
            breaks = fullest if filled else setting._best(fullest, measure, balanced)
            self._broken[key] = [setting.chunks[start:end] for start, end in pairwise([0, *breaks])]
        return self._broken[key]

    def _best(self, fullest: list[int], measure: float, balanced: bool) -> list[int]:
        starts, ends, chunks = self._starts, self._ends, self.chunks
        earliest = [len(chunks)]
        for _ in fullest[1:]:
            earliest.append(bisect_left(starts, ends[max(earliest[-1], 1) - 1] - measure - _SLIVER))
        choices = len(chunks) if balanced and len(chunks) < 60 else _CHOICES
        # Each way of setting the lines so far: its cost, where it has got to, and the way that it grew from.
        ways: list[tuple[float, int, int]] = [(0.0, 0, 0)]
        history = []
        for latest, first in zip(fullest, reversed(earliest), strict=True):
            is_last = latest == len(chunks)
            grown = []
            for end in range(min(max(first, latest - choices + 1, 1), latest), latest + 1):
                least, parent, right = math.inf, -1, ends[end - 1]
                for at, (cost, start, _) in enumerate(ways):
                    slack = measure - right + starts[start]
                    if start >= end or (slack < -_SLIVER and end > start + 1):
                        continue
                    if not is_last or balanced:
                        cost += slack * slack
                    elif end == start + 1 and measure - slack < _SHORT_WORD:
                        cost += _RUNT_COST
                    elif slack > 0.8 * measure:
                        cost += 4 * (slack - 0.8 * measure) ** 2
                    if cost < least:
                        least, parent = cost, at
                if parent >= 0:
                    _, atoms, _, hyphen = chunks[end - 1]
                    if not is_last and (hyphen or atoms[-1].text.isdigit()):
                        least += _HYPHEN_COST if hyphen else _NUMBER_COST
                    grown.append((least, end, parent))
            history.append(ways := grown)
        breaks, at = [], 0
        for step in reversed(history):
            _, end, at = step[at]
            breaks.append(end)
        return breaks[::-1]

    def _hyphenated(self, measure: float) -> MeasuredText:
        """With a long word cut wherever it would leave a hole in the line above, but not twice running."""
        chunks, starts, ends = self.chunks, self._starts, self._ends
        out: list[Chunk] = []
        at, cuts, left, may_cut = 0, 0, 0.0, True
        # The last word stays whole.
        while (end := max(bisect_right(ends, left + measure + _SLIVER, at), at + 1)) < len(chunks) - 1:
            room = left + measure - starts[end]
            halves = split(chunks[end], room, self.language) if may_cut and room > _HOLE * measure else None
            if halves:
                out += *chunks[len(out) - cuts : end], *halves
                cuts += 1
            at, left, may_cut = end, starts[end] + (halves[0].width if halves else 0), not halves
        return MeasuredText([*out, *chunks[len(out) - cuts :]], self.language) if cuts else self


def line_width(line: list[Chunk]) -> float:
    spaces = sum(chunk.space.width for chunk in line[1:] if chunk.space)
    hyphen = line[-1].hyphen.width if line and line[-1].hyphen else 0
    return spaces + hyphen + sum(chunk.width for chunk in line)
