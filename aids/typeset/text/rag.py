"""Give a paragraph an even right edge, or rag. Lengths are in ems.

A line's slack is the room left at its end, and costs its square. The other costs are on that scale: a hyphen is as bad
as a line that falls short by nearly 7 ems.
"""

from __future__ import annotations

import math

from aids.records import NamedTuple
from aids.typeset.text.chunks import Chunk
from aids.typeset.text.cuts import split
from aids.typeset.text.long_line import TOLERANCE_EM, Fit, LongLine

_HYPHEN_COST = 45.0
_NUMBER_COST = 30.0
"""For parting a number from what it counts."""
_RUNT_COST = 400.0
"""For a last line of one short word."""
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


class _Break(NamedTuple):
    """The end of a line, with the cheapest setting of the lines up to it."""

    at: int
    cost: float
    previous: _Break | None


def even_breaks(text: LongLine, latest_breaks: list[int], measure: float, balanced: bool) -> list[int]:
    """The cheapest breaks that give the fewest lines. If `balanced`, the last line's slack counts like any other."""
    chunk_count = len(text.chunks)
    earliest_breaks = text.earliest_breaks(measure, len(latest_breaks))
    tried = chunk_count if balanced and chunk_count <= _MOST_CHUNKS_IN_HEADING else _BREAKS_TRIED

    breaks = [_Break(at=0, cost=0.0, previous=None)]
    for earliest, latest in zip(earliest_breaks, latest_breaks, strict=True):
        first = min(max(earliest, latest - tried + 1, 1), latest)
        starts, breaks = breaks, []
        for end in range(first, latest + 1):
            if cheapest := _cheapest_break(text, starts, end, measure, balanced):
                breaks.append(cheapest)

    (line_end,) = breaks  # the last line can end in only one place
    ends = []
    while line_end.previous:
        ends.append(line_end.at)
        line_end = line_end.previous
    return ends[::-1]


def _cheapest_break(text: LongLine, starts: list[_Break], end: int, measure: float, balanced: bool) -> _Break | None:
    """The break at `end`, after the best of `starts`. None if no line from any of them fits."""
    is_last = end == len(text.chunks)
    least_cost, best_start = math.inf, None
    for start in starts:
        chunk_count = end - start.at
        if chunk_count < 1:
            continue
        slack = measure - text.rights[end - 1] + text.lefts[start.at]
        if slack < -TOLERANCE_EM and chunk_count > 1:
            continue
        if is_last and not balanced:
            cost = start.cost + _last_line_cost(chunk_count, slack, measure)
        else:
            cost = start.cost + slack * slack
        if cost < least_cost:
            least_cost, best_start = cost, start
    if best_start is None:
        return None
    if not is_last:
        least_cost += _cost_of_break_after(text.chunks[end - 1])
    return _Break(end, least_cost, best_start)


def _last_line_cost(chunk_count: int, slack: float, measure: float) -> float:
    if chunk_count == 1 and measure - slack < _SHORT_WORD_EM:
        return _RUNT_COST
    excess_slack = max(0.0, slack - _FREE_LAST_SLACK_SHARE * measure)
    return _LAST_SLACK_WEIGHT * excess_slack**2


def _cost_of_break_after(chunk: Chunk) -> float:
    if chunk.hyphen:
        return _HYPHEN_COST
    if chunk.atoms and chunk.atoms[-1].text.isdigit():
        return _NUMBER_COST
    return 0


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
        room = left + measure - text.lefts[end]
        follows_a_cut = start in halves_by_place
        start, left = end, text.lefts[end]
        if room > hole and not follows_a_cut and (halves := split(text.chunks[end], room, language)):
            halves_by_place[end] = halves
            head, _ = halves
            left += head.width
    if not halves_by_place:
        return Fit(text, [*breaks, end, end + 1] if end == last_word else [*breaks, end])
    chunks = list(text.chunks)
    for at, halves in reversed(halves_by_place.items()):
        chunks[at : at + 1] = halves
    return LongLine(chunks).fit(measure)
