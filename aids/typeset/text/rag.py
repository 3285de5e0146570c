"""Give a paragraph an even right edge, or rag. Lengths are in ems.

A line's slack is the room left at its end, and costs its square. The other costs are on that scale: a hyphen is as bad
as a line that falls short by nearly 7 ems.
"""

from __future__ import annotations

import math

from aids.records import NamedTuple
from aids.typeset.text.chunks import Chunk
from aids.typeset.text.cuts import split
from aids.typeset.text.joins import parts_a_number
from aids.typeset.text.long_line import TOLERANCE_EM, Fit, LongLine

_HYPHEN_COST = 45.0
_NUMBER_COST = 500.0
"""For parting a number from its noun. It is done only where the paragraph would otherwise need another line."""
_RUNT_COST = 400.0
"""For a last line of one short word."""
_LONE_WORD_COST = 60.0
"""For a last line of one longer word."""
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
        least_cost += _cost_of_break(text, end)
    return _Break(end, least_cost, best_start)


def _last_line_cost(chunk_count: int, slack: float, measure: float) -> float:
    if chunk_count == 1 and measure - slack < _SHORT_WORD_EM:
        return _RUNT_COST
    excess_slack = max(0.0, slack - _FREE_LAST_SLACK_SHARE * measure)
    cost = _LAST_SLACK_WEIGHT * excess_slack**2
    if chunk_count == 1:
        cost += _LONE_WORD_COST
    return cost


def _cost_of_break(text: LongLine, at: int) -> float:
    if text.chunks[at - 1].hyphen:
        return _HYPHEN_COST
    return _NUMBER_COST if _parts_a_number(text, at) else 0


def _parts_a_number(text: LongLine, at: int) -> bool:
    chunks = text.chunks
    return at < len(chunks) and parts_a_number(chunks[at - 1], chunks[at], ends_paragraph=at + 1 == len(chunks))


def filled_breaks(text: LongLine, latest_breaks: list[int], measure: float) -> list[int]:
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
