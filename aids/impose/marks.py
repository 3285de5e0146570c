"""The marks that show where to cut and fold."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from aids.geometry import MM, Box
from aids.impose.plan import Stroke
from aids.records import NamedTuple

SHORTEST_MARK = 2.02 * MM
_LONGEST_MARK = 5 * MM
NARROWEST_GAP = 0.1 * MM
"""Between the bleed and a mark."""
_WIDEST_GAP = 1 * MM
_DECIMALS = 4
"""Cuts whose places agree to this many decimals of a point are one cut."""


class _Line(NamedTuple):
    """A cut or a fold, right across the sheet or right down it."""

    at: float
    is_fold: bool


class _Extent(NamedTuple):
    start: float
    length: float


def trim_marks(trims: Sequence[Box], bleed: float, room: Box, folds: Iterable[Box] = ()) -> tuple[Stroke, ...]:
    """At both ends of every cut and fold, beyond the bleed of the outermost pieces and inside `room`.

    A fold is a box with no width or no height.
    """
    down = {_Line(round(x, _DECIMALS), False) for box in trims for x in (box.x, box.right)}
    across = {_Line(round(y, _DECIMALS), False) for box in trims for y in (box.y, box.bottom)}
    for fold in folds:
        if fold.width:
            across.add(_Line(round(fold.y, _DECIMALS), True))
        else:
            down.add(_Line(round(fold.x, _DECIMALS), True))

    above = _mark_before(min(box.y for box in trims) - bleed, room.y)
    below = _mark_after(max(box.bottom for box in trims) + bleed, room.bottom)
    left = _mark_before(min(box.x for box in trims) - bleed, room.x)
    right = _mark_after(max(box.right for box in trims) + bleed, room.right)
    strokes = []
    for line in sorted(down):
        strokes += [Stroke(Box(line.at, mark.start, 0, mark.length), line.is_fold) for mark in (above, below)]
    for line in sorted(across):
        strokes += [Stroke(Box(mark.start, line.at, mark.length, 0), line.is_fold) for mark in (left, right)]
    return tuple(strokes)


def _mark_before(edge: float, limit: float) -> _Extent:
    gap, length = _gap_and_length(edge - limit)
    return _Extent(edge - gap - length, length)


def _mark_after(edge: float, limit: float) -> _Extent:
    gap, length = _gap_and_length(limit - edge)
    return _Extent(edge + gap, length)


def _gap_and_length(space: float) -> tuple[float, float]:
    gap = min(space - SHORTEST_MARK, _WIDEST_GAP)
    return gap, min(space - gap, _LONGEST_MARK)
