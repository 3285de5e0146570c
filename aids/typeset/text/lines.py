"""Break a paragraph into lines. All lengths are in ems; the measure is the width that a line may take.

Fitting needs only the number of lines, which filling each in turn gives at once. The breaks themselves are chosen once,
at the end, over the whole paragraph and for that same number, so they never change a height.
"""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from aids.typeset.text.chunks import Chunk, Finish, parts_a_number
from aids.typeset.text.finishes import finished
from aids.typeset.text.hyphens import narrowed, split

_HYPHEN_COST = 45.0
_NUMBER_COST = 500.0
"""For parting a number from its noun. It is done only where the paragraph would otherwise need another line."""
_RUNT_COST = 400.0
"""For a last line of one word."""
_FEWEST_CHUNKS_TO_SHARE = 4
"""With fewer, a word that joins the last would leave another alone."""
_SHORT_WORD_EM = 5.5
_FREE_LAST_SLACK_SHARE = 0.8
"""Of the measure: a last line may fall short by this much at no cost."""
_LAST_SLACK_WEIGHT = 4
"""How many times the square of any more it costs."""
_HOLE_SHARE = 0.2
"""Of the measure: a line that falls short by more may borrow part of a long word."""
_BREAKS_TRIED = 4
"""For each line: its latest break, and those just before."""
_MOST_CHUNKS_IN_HEADING = 59
"""Up to this length, a balanced paragraph tries every break."""

_TOLERANCE_EM = 1e-6
"""By this much a line may pass its measure, so that rounding never breaks one."""


class MeasuredText:
    """A paragraph, measured."""

    width: float
    """On one line."""
    widest: float
    """The width of its widest chunk."""

    def __init__(
        self, chunks: list[Chunk], language: str, is_prose: bool = False, finishes: Sequence[Finish] = ()
    ) -> None:
        """Only prose is hyphenated for the sake of its rag. `finishes` show in its `lines`, not in its `chunks`."""
        self._finishes = finishes
        self.chunks, self.language, self.is_prose = chunks, language, is_prose
        self._uncut = LongLine(chunks)
        self.width, self.widest = self._uncut.width, self._uncut.widest
        # Without this cache, a cold build of one sheet takes 1.7 % more instructions.
        self._fits: dict[float, Fit] = {}
        # Without this cache, a live rebuild of one sheet takes 6 % more instructions.
        self._lines: dict[tuple[float, bool, bool], list[list[Chunk]]] = {}

    def count(self, measure: float) -> int:
        """Its number of lines."""
        if self.width <= measure + _TOLERANCE_EM:
            return 1
        return len(self._fit(measure).latest_breaks)

    def lines(self, measure: float, *, balanced: bool = False, filled: bool = False) -> list[list[Chunk]]:
        """`count(measure)` lines with an even rag.

        `balanced` evens out the last line too, as headings need; `filled` takes all that fits on each, as a narrow
        cell needs.
        """
        key = measure, balanced, filled
        if key not in self._lines:
            lines = self._bare_lines(measure, balanced, filled)
            self._lines[key] = finished(lines, self._finishes) if self._finishes else lines
        return self._lines[key]

    def _bare_lines(self, measure: float, balanced: bool, filled: bool) -> list[list[Chunk]]:
        if self.width <= measure + _TOLERANCE_EM:
            return [self.chunks]
        fit = self._fit(measure)
        if filled:
            breaks = _without_runt(fit.text, _filled_breaks(fit.text, fit.latest_breaks, measure), measure)
        else:
            breaks = _even_breaks(fit.text, fit.latest_breaks, measure, balanced)
        return [fit.text.chunks[start:end] for start, end in pairwise([0, *breaks])]

    def hyphenated_rows(self, measure: float) -> list[int]:
        """The numbers of the lines that end in a hyphen."""
        if self._fit(measure).text is self._uncut:
            return []
        return [row for row, line in enumerate(self.lines(measure)) if line[-1].hyphen]

    def _fit(self, measure: float) -> Fit:
        if measure not in self._fits:
            self._fits[measure] = self._with_words_cut(measure)
        return self._fits[measure]

    def _with_words_cut(self, measure: float) -> Fit:
        if self.widest > measure + _TOLERANCE_EM:
            pieces = []
            for chunk in self.chunks:
                pieces += narrowed(chunk, measure, self.language) if chunk.width > measure else [chunk]
            return LongLine(pieces).fit(measure)
        if self.is_prose:
            return hyphenated(self._uncut, measure, self.language)
        return self._uncut.fit(measure)


class _BrokenText(MeasuredText):
    """A paragraph with line breaks in it. Each stretch between them is set by itself.

    Its `width` is that of the widest stretch; its `chunks` are all of them on one line.
    """

    def __init__(self, stretches: list[MeasuredText]) -> None:
        chunks = [chunk for stretch in stretches for chunk in stretch.chunks]
        super().__init__(chunks, stretches[0].language, stretches[0].is_prose)
        self._stretches = stretches
        self.width = max(stretch.width for stretch in stretches)

    def count(self, measure: float) -> int:
        return sum(stretch.count(measure) for stretch in self._stretches)

    def lines(self, measure: float, *, balanced: bool = False, filled: bool = False) -> list[list[Chunk]]:
        return [line for part in self._stretches for line in part.lines(measure, balanced=balanced, filled=filled)]

    def hyphenated_rows(self, measure: float) -> list[int]:
        rows = []
        lines_above = 0
        for stretch in self._stretches:
            rows += [lines_above + row for row in stretch.hyphenated_rows(measure)]
            lines_above += stretch.count(measure)
        return rows


def joined_by_line_breaks(stretches: list[MeasuredText]) -> MeasuredText:
    """Two breaks in a row leave a blank line; one at either end does nothing."""
    inked = [at for at, stretch in enumerate(stretches) if stretch.chunks]
    if not inked:
        return stretches[0]
    if len(inked) == 1:
        return stretches[inked[0]]
    return _BrokenText(stretches[inked[0] : inked[-1] + 1])


def line_width(line: list[Chunk]) -> float:
    spaces = sum(chunk.space.width for chunk in line[1:] if chunk.space)
    hyphen = line[-1].hyphen.width if line and line[-1].hyphen else 0
    return spaces + hyphen + sum(chunk.width for chunk in line)


# Give a paragraph an even right edge, or rag.
#
# A line's slack is the room left at its end, and costs its square. The other costs are on that scale: a hyphen is as
# bad as a line that falls short by nearly 7 ems.


_Setting = tuple[float, int, "_Setting | None"]
"""The cheapest lines up to a break: their cost, that break, and the setting of all but the last of them.

With a class for it, a cold build of ten sheets takes 0.4 % more instructions.
"""


def _even_breaks(text: LongLine, latest_breaks: list[int], measure: float, balanced: bool) -> list[int]:
    """The cheapest breaks that give the fewest lines. If `balanced`, the last line's slack counts like any other."""
    chunk_count = len(text.chunks)
    earliest_breaks = text.earliest_breaks(measure, len(latest_breaks))
    tried = chunk_count if balanced and chunk_count <= _MOST_CHUNKS_IN_HEADING else _BREAKS_TRIED

    settings: list[_Setting] = [(0.0, 0, None)]
    for earliest, latest in zip(earliest_breaks, latest_breaks, strict=True):
        first = min(max(earliest, latest - tried + 1, 1), latest)
        settings = _with_another_line(text, settings, range(first, latest + 1), measure, balanced)

    ((_, end, before),) = settings  # the last line can end in only one place
    breaks = []
    while before:
        breaks.append(end)
        _, end, before = before
    return breaks[::-1]


def _with_another_line(
    text: LongLine, settings: list[_Setting], ends: range, measure: float, balanced: bool
) -> list[_Setting]:
    """For each of `ends` that one more line can reach, the cheapest setting up to there."""
    is_last = ends[-1] == len(text.chunks)
    may_fall_short = is_last and not balanced
    longer: list[_Setting] = []
    for end in ends:
        room = measure - text.rights[end - 1]
        least_cost, best = math.inf, None
        for setting in settings:
            cost, start, _ = setting
            slack = room + text.lefts[start]
            if start >= end or (slack < -_TOLERANCE_EM and end - start > 1):
                continue
            if may_fall_short:
                cost += _last_line_cost(end - start, slack, measure, end >= _FEWEST_CHUNKS_TO_SHARE)
            else:
                cost += slack * slack
            if cost < least_cost:
                least_cost, best = cost, setting
        if best:
            longer.append((least_cost if is_last else least_cost + _cost_of_break(text, end), end, best))
    return longer


def _last_line_cost(chunk_count: int, slack: float, measure: float, has_words_to_share: bool) -> float:
    if chunk_count == 1 and (has_words_to_share or measure - slack < _SHORT_WORD_EM):
        return _RUNT_COST
    excess_slack = max(0.0, slack - _FREE_LAST_SLACK_SHARE * measure)
    return _LAST_SLACK_WEIGHT * excess_slack**2


def _without_runt(text: LongLine, breaks: list[int], measure: float) -> list[int]:
    """A lone last word is joined by another, or by a number and its noun, if that leaves two on the line above."""
    if len(text.chunks) - 1 not in breaks[:-1]:
        return breaks
    *_, start, last_break, end = [0, *breaks]
    for at in (last_break - 1, last_break - 2):
        if at - start > 1 and text.latest_break(at, text.lefts[at], measure) == end and not _cost_of_break(text, at):
            return [*breaks[:-2], at, end]
    return breaks


def _cost_of_break(text: LongLine, at: int) -> float:
    before, after = text.chunks[at - 1], text.chunks[at]
    if before.hyphen:
        return _HYPHEN_COST
    if before.is_letters and after.is_letters:
        return 0
    return _NUMBER_COST if _parts_a_number(text, at) else 0


def _parts_a_number(text: LongLine, at: int) -> bool:
    chunks = text.chunks
    return at < len(chunks) and parts_a_number(chunks[at - 1], chunks[at], ends_paragraph=at + 1 == len(chunks))


def _filled_breaks(text: LongLine, latest_breaks: list[int], measure: float) -> list[int]:
    """Each line takes all that fits, but leaves a number with its noun if that needs no further line."""
    if not any(_parts_a_number(text, at) for at in latest_breaks):
        return latest_breaks
    breaks = []
    start = 0
    for earliest in text.earliest_breaks(measure, len(latest_breaks)):
        end = text.latest_break(start, text.lefts[start], measure)
        if end > max(earliest, start + 1) and _parts_a_number(text, end):
            end -= 1
        breaks.append(end)
        start = end
    return breaks


def hyphenated(text: LongLine, measure: float, language: str) -> Fit:
    """With a long word cut wherever it would leave a hole in the line above, but not twice running.

    The last word stays whole. If nothing is cut, the result has `text` itself.
    """
    hole = _HOLE_SHARE * measure
    halves_by_place: dict[int, tuple[Chunk, Chunk]] = {}
    start, left = 0, 0.0
    last_word = len(text.chunks) - 1
    breaks = []
    while (end := text.latest_break(start, left, measure)) < last_word:
        breaks.append(end)
        next_left = text.lefts[end]
        room = left + measure - next_left
        if room > hole and start not in halves_by_place and (halves := split(text.chunks[end], room, language)):
            halves_by_place[end] = halves
            head, _ = halves
            next_left += head.width
        start, left = end, next_left
    if not halves_by_place:
        return Fit(text, [*breaks, end, end + 1] if end == last_word else [*breaks, end])
    chunks = list(text.chunks)
    for at, halves in reversed(halves_by_place.items()):
        chunks[at : at + 1] = halves
    return LongLine(chunks).fit(measure)


# A paragraph on one endless line, where the width of any stretch of it is a subtraction.
#
# A break is the number of chunks that come before it.


class Fit:
    """A paragraph at one measure."""

    def __init__(self, text: LongLine, latest_breaks: list[int]) -> None:
        self.text = text
        """With any words cut that this measure needs cut."""
        self.latest_breaks = latest_breaks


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
        end = bisect_right(self.rights, left + measure + _TOLERANCE_EM, start)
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
            end = bisect_left(self.lefts, right - measure - _TOLERANCE_EM)
            breaks.append(end)
        return breaks[::-1]
