"""The fixed places on a sheet, and the marks for cutting them out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from aids.geometry import MM, UNPRINTABLE, Box, Size
from aids.impose.plan import Printer, Stroke, UnsuitedError

STRIP = 2.6 * MM
_LEAST_MARK, _LONGEST_MARK, _LEAST_GAP, _WIDEST_GAP = 2.02 * MM, 5 * MM, 0.1 * MM, 1 * MM
_RIM = UNPRINTABLE + _LEAST_MARK + _LEAST_GAP
_STRIP_ROOM = STRIP + 0.3 * MM


class Grid(NamedTuple):
    cells: tuple[Box, ...]
    """Trim boxes, row by row."""
    columns: int
    bleed: float
    room: Box
    """Where marks may go."""
    strip: Box | None

    def marks(self, used: Iterable[Box], folds: Iterable[Box] = ()) -> tuple[Stroke, ...]:
        """At both ends of every cut and fold, beyond the bleed of the outermost pieces. A fold is a line."""
        boxes = list(used)
        left, right = min(box.x for box in boxes) - self.bleed, max(box.right for box in boxes) + self.bleed
        top, bottom = min(box.y for box in boxes) - self.bleed, max(box.bottom for box in boxes) + self.bleed
        down = {(round(x, 4), False) for box in boxes for x in (box.x, box.right)}
        across = {(round(y, 4), False) for box in boxes for y in (box.y, box.bottom)}
        for fold in folds:
            (across if fold.width else down).add((round(fold.y if fold.width else fold.x, 4), True))
        strokes = [
            Stroke(Box(x, y, 0, length), is_fold)
            for x, is_fold in sorted(down)
            for y, length in _ends(top, bottom, self.room.y, self.room.bottom)
        ]
        strokes += (
            Stroke(Box(x, y, length, 0), is_fold)
            for y, is_fold in sorted(across)
            for x, length in _ends(left, right, self.room.x, self.room.right)
        )
        return tuple(strokes)


def _ends(low: float, high: float, least: float, most: float) -> list[tuple[float, float]]:
    """Where the two marks of one cut start, and their lengths."""
    ends = []
    for edge, room, direction in ((low, low - least, -1), (high, most - high, 1)):
        gap = min(room - _LEAST_MARK, _WIDEST_GAP)
        length = min(room - gap, _LONGEST_MARK)
        ends.append((edge + gap if direction > 0 else edge - gap - length, length))
    return ends


def grid(printer: Printer, cell: Size, mirrored: bool = False) -> Grid | None:
    """As many cells as fit, or None. A `mirrored` grid pairs its cells about the axis of the flip."""
    paper, bleed = printer.paper, printer.bleed
    steps = (2 if mirrored and printer.flip == "long" else 1, 2 if mirrored and printer.flip == "short" else 1)

    def counts(spare_width: float, spare_height: float) -> tuple[int, int]:
        across = int((paper.width - 2 * _RIM - spare_width + 1e-6) / (cell.width + 2 * bleed))
        down = int((paper.height - 2 * _RIM - spare_height + 1e-6) / (cell.height + 2 * bleed))
        return max(0, across - across % steps[0]), max(0, down - down % steps[1])

    # The strip goes below or beside the grid, whichever costs no piece. A mirrored grid can't move aside for it.
    choices = [(counts(0, _STRIP_ROOM * steps[1]), "below"), (counts(_STRIP_ROOM * steps[0], 0), "beside")]
    (columns, rows), where = max(choices, key=lambda choice: choice[0][0] * choice[0][1])
    if not columns * rows:
        (columns, rows), where = counts(0, 0), "nowhere"
    if not columns * rows:
        return None
    room = Box(0, 0, *paper).grown(-UNPRINTABLE)
    width, height = columns * (cell.width + 2 * bleed), rows * (cell.height + 2 * bleed)
    left, top = (paper.width - width) / 2, (paper.height - height) / 2
    strip = None
    if where == "below":
        strip = Box(room.x, room.bottom - STRIP, room.width, STRIP)
        top = min(top, paper.height - _RIM - _STRIP_ROOM - height)
        room = _shrunk(room, 0, _STRIP_ROOM, top - _RIM >= _STRIP_ROOM - 1e-6)
    elif where == "beside":
        strip = Box(room.right - STRIP, room.y, STRIP, room.height)
        left = min(left, paper.width - _RIM - _STRIP_ROOM - width)
        room = _shrunk(room, _STRIP_ROOM, 0, left - _RIM >= _STRIP_ROOM - 1e-6)
    cells = tuple(
        Box(left + bleed + column * (cell.width + 2 * bleed), top + bleed + row * (cell.height + 2 * bleed), *cell)
        for row in range(rows)
        for column in range(columns)
    )
    return Grid(cells, columns, bleed, room, strip)


def _shrunk(room: Box, right: float, below: float, evenly: bool) -> Box:
    x, y = right * evenly, below * evenly
    return Box(room.x + x, room.y + y, room.width - right - x, room.height - below - y)


def thriftiest(
    printer: Printer, cells: Iterable[Size], wanted: int, what: str, mirrored: bool = False
) -> tuple[int, Grid]:
    """Which of `cells` takes the fewest sheets for `wanted` places (the earliest, if equal), and its grid."""
    grids = [(at, found) for at, cell in enumerate(cells) if (found := grid(printer, cell, mirrored))]
    if not grids:
        raise UnsuitedError(f"{what} can't fit {printer.paper_name} paper with bleed and trim marks")
    return min(grids, key=lambda choice: -(-wanted // len(choice[1].cells)))
