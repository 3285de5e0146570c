"""Put a page's lines and tables in the order of reading, column by column."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from aids.geometry import Box
from aids.importers.documents.pdf.page import MARKER, Run, around, clusters, is_next_line, share_a_line
from aids.importers.documents.pdf.tables import Grid

_NARROWEST_GUTTER = 4
"""In points."""


class Passage(NamedTuple):
    """Lines that are painted in turn, each close under the last; or a table."""

    parts: list[Run] | list[Grid]
    box: Box

    @property
    def order(self) -> int:
        return self.parts[0].order


Band = list[Passage]
"""Those that stand side by side, with a clear strip above and below."""


class Column(NamedTuple):
    parts: list[Run | Grid]
    box: Box


def read_in_order(lines: list[Run], grids: list[Grid]) -> list[Column]:
    stacks: list[list[Run]] = []
    for line in lines:
        last = stacks[-1][-1] if stacks else None
        if last and abs(last.size - line.size) < 0.5 and is_next_line(last, line, 0.6):
            stacks[-1].append(line)
        else:
            stacks.append([line])
    passages = [Passage(stack, around(line.box for line in stack)) for stack in stacks]
    passages += [Passage([grid], grid.box) for grid in grids]
    return list(_columns([_as_table(band) or band for band in _bands(passages)], None))


def _as_table(band: Band) -> Band:
    """A table that was made of a text box for each column: short lines, as many in each, and level. Else empty."""
    columns = [[line for line in one.parts if isinstance(line, Run)] for one in sorted(band, key=lambda one: one.box.x)]
    if len(band) < 2 or len(_gaps(band)) + 1 < len(band) or {len(lines) for lines in columns} != {len(columns[0])}:
        return []
    rows = list(zip(*columns, strict=True))
    has_figures = any(all(len(line.text) < 8 for line in lines[1:]) for lines in columns)
    if len(rows) < 3 or not has_figures or not all(share_a_line(row[0], cell) for row in rows for cell in row):
        return []
    return [Passage([Grid([[[cell] for cell in row] for row in rows], _box_of(band), band[0].order)], _box_of(band))]


def _bands(passages: Iterable[Passage]) -> list[Band]:
    bands = clusters(passages, lambda passage: passage.box._replace(x=0, width=2), -1)
    return sorted(bands, key=lambda band: _box_of(band).y)


def _box_of(passages: Iterable[Passage]) -> Box:
    return around(passage.box for passage in passages)


def _columns(bands: list[Band], edges: Box | None) -> Iterator[Column]:
    """Cut along the longest gutter, and read what is above it, left of it, right of it and below it."""
    if not bands:
        return
    edges = edges or _box_of(passage for band in bands for passage in band)
    gutters = [
        _follow_gutter(bands, index, *gap)
        for index, band in enumerate(bands)
        if not _is_one_line(band)
        for gap in _gaps(band)
    ]
    if not gutters:
        yield Column([part for band in bands for part in _read_band(band)], edges)
        return
    gutter = max(gutters, key=lambda gutter: _box_of(bands[gutter.end - 1]).bottom - _box_of(bands[gutter.start]).y)
    beside = [passage for band in bands[gutter.start : gutter.end] for passage in band]
    yield from _columns(bands[: gutter.start], edges)
    yield from _columns(_bands(passage for passage in beside if passage.box.x < gutter.x), None)
    yield from _columns(_bands(passage for passage in beside if passage.box.x >= gutter.x), None)
    yield from _columns(bands[gutter.end :], edges)


def _is_one_line(band: Band) -> bool:
    """Items of lists, or lines of running text, that stand side by side are not."""
    parts = [part for passage in band for part in passage.parts]
    lines = [part for part in parts if isinstance(part, Run) and not (part.is_led or MARKER.match(part.text))]
    if sum(line.text.count(" ") > 3 for line in lines) > 1:
        return False
    return len(lines) == len(parts) and all(share_a_line(lines[0], line) for line in lines)


def _read_band(band: Band) -> list[Run | Grid]:
    """One that no gutter divides is read as it was painted, unless it is all one line."""
    parts: list[Run | Grid] = [part for passage in sorted(band, key=lambda one: one.order) for part in passage.parts]
    if not _is_one_line(band):
        return parts
    line, *others = sorted((part for part in parts if isinstance(part, Run)), key=lambda part: part.box.x)
    for other in others:
        line = line.followed_by(other, "\t" if other.box.x - line.box.right > line.size else " ")
    return [line]


def _gaps(band: Band) -> list[tuple[float, float]]:
    sides = clusters(band, lambda passage: passage.box._replace(y=0), _NARROWEST_GUTTER)
    return [(left.right, right.x) for left, right in pairwise(sorted(map(_box_of, sides)))]


class _Gutter(NamedTuple):
    x: float
    start: int
    end: int
    """It runs through the bands from `start` to before this."""


def _follow_gutter(bands: list[Band], index: int, left: float, right: float) -> _Gutter:
    """Follow a gap in one band down and up, for as long as some of it stays clear."""
    reached = [index]
    for onward in (range(index + 1, len(bands)), range(index - 1, -1, -1)):
        for other in onward:
            clear = [(left, right)]
            for _, box in bands[other]:
                halves = [half for x, to in clear for half in ((x, min(to, box.x)), (max(x, box.right), to))]
                clear = [(x, to) for x, to in halves if to - x >= _NARROWEST_GUTTER]
            if not clear:
                break
            left, right = max(clear, key=lambda gap: gap[1] - gap[0])
            reached.append(other)
    start, end, x = min(reached), max(reached) + 1, (left + right) / 2

    # A short line may leave the gutter clear and yet belong to neither column, as a heading above or below them does.
    passages = [passage for band in bands[start:end] for passage in band]
    first_on_left = min(passage.order for passage in passages if passage.box.x < x)
    last_on_right = max(passage.order for passage in passages if passage.box.x >= x)
    is_painted_in_order = first_on_left < last_on_right
    while start < index and is_painted_in_order and all(one.order < first_on_left for one in bands[start]):
        start += 1
    while end - 1 > index and is_painted_in_order and all(one.order > last_on_right for one in bands[end - 1]):
        end -= 1
    return _Gutter(x, start, end)
