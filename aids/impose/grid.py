"""The fixed places for pieces on a sheet, the marks to cut and fold them by, and what lies behind each."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from aids.geometry import MM, UNPRINTABLE, Box, Size
from aids.impose.plan import Printer, SheetSide, Slot, Stroke, UnsuitedError

_STRIP = 2.6 * MM
"""The height of the strip that has the ruler and the instructions."""
_STRIP_ROOM = _STRIP + 0.3 * MM
_ROUNDING = 1e-6
"""In points."""
_Way = TypeVar("_Way")

_SHORTEST_MARK = 2.02 * MM
_LONGEST_MARK = 5 * MM
_NARROWEST_GAP = 0.1 * MM
"""Between the bleed and a mark."""
_WIDEST_GAP = 1 * MM
_DECIMALS = 4
"""Cuts whose places agree to this many decimals of a point are one cut."""

_RIM = UNPRINTABLE + _SHORTEST_MARK + _NARROWEST_GAP
"""From the paper's edge to the nearest bleed."""


class SheetGrid:
    def __init__(self, cells: tuple[Box, ...], columns: int, bleed: float, room: Box, strip: Box | None) -> None:
        self.cells = cells
        """Trim boxes, row by row."""
        self.columns, self.bleed = columns, bleed
        self.room = room
        """Where marks may go."""
        self.strip = strip

    def marks(self, used: Sequence[Box], folds: Iterable[Box] = ()) -> tuple[Stroke, ...]:
        return trim_marks(used, self.bleed, self.room, folds)


class _Count:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows

    @property
    def cells(self) -> int:
        return self.columns * self.rows


def upright_or_turned(size: Size) -> dict[int, Size]:
    """The cell that a face takes, by its turn in degrees."""
    return {0: size, 90: size.turned()}


def grid_for_fewest_sheets(
    printer: Printer,
    cells: Mapping[_Way, Size],
    wanted: int,
    what: str,
    mirrored: bool = False,
    may_fill_height: bool = False,
) -> tuple[_Way, SheetGrid]:
    """Of several ways to lay a piece, the first that gives `wanted` cells on the fewest sheets, and its grid.

    A `mirrored` grid pairs its cells about the axis of the flip. Raises UnsuitedError, about `what`, if none fits.
    With `may_fill_height`, the rows take the room of the marks above and below them if that saves a sheet, as three
    rows of poker cards do on Letter. Those marks then reach in along their cuts.
    """
    grids = [(way, grid) for way, cell in cells.items() if (grid := _grid(printer, cell, mirrored, _RIM))]
    if not grids:
        raise UnsuitedError(f"{what} can't fit {printer.paper_name} paper with bleed and trim marks")
    if may_fill_height:
        grids += [(way, grid) for way, cell in cells.items() if (grid := _grid(printer, cell, mirrored, UNPRINTABLE))]
    return min(grids, key=lambda option: math.ceil(wanted / len(option[1].cells)))


def _grid(printer: Printer, cell: Size, mirrored: bool, end_rim: float) -> SheetGrid | None:
    """As many cells as fit, or None. They keep `end_rim` from the head and the foot of the paper."""
    paper, bleed = printer.paper, printer.bleed
    pitch = Size(cell.width + 2 * bleed, cell.height + 2 * bleed)
    columns_at_a_time = 2 if mirrored and printer.flip == "long" else 1
    rows_at_a_time = 2 if mirrored and printer.flip == "short" else 1

    def count_with(spare_width: float, spare_height: float) -> _Count:
        return _Count(
            _how_many(paper.width - 2 * _RIM - spare_width, pitch.width, columns_at_a_time),
            _how_many(paper.height - 2 * end_rim - spare_height, pitch.height, rows_at_a_time),
        )

    # The strip goes below or beside the grid, whichever leaves more cells. A mirrored grid can't move aside for it,
    # so it spares that much on both edges.
    strip_below = count_with(0, _STRIP_ROOM * rows_at_a_time)
    strip_beside = count_with(_STRIP_ROOM * columns_at_a_time, 0)
    if strip_beside.cells > strip_below.cells or (strip_beside.cells and end_rim < _RIM):
        count, strip_is = strip_beside, "beside"
    elif end_rim < _RIM:
        return None
    elif strip_below.cells:
        count, strip_is = strip_below, "below"
    else:
        count, strip_is = count_with(0, 0), "nowhere"
    if not count.cells:
        return None

    width, height = count.columns * pitch.width, count.rows * pitch.height
    left, top = (paper.width - width) / 2, (paper.height - height) / 2
    room = Box(0, 0, *paper).grown(-UNPRINTABLE)
    strip = None
    if strip_is == "below":
        strip = Box(room.x, room.bottom - _STRIP, room.width, _STRIP)
        top = min(top, paper.height - _RIM - _STRIP_ROOM - height)
        opposite = _spared_opposite_strip(top)
        room = room._replace(y=room.y + opposite, height=room.height - _STRIP_ROOM - opposite)
    elif strip_is == "beside":
        strip = Box(room.right - _STRIP, room.y, _STRIP, room.height)
        left = min(left, paper.width - _RIM - _STRIP_ROOM - width)
        opposite = _spared_opposite_strip(left)
        room = room._replace(x=room.x + opposite, width=room.width - _STRIP_ROOM - opposite)
    cells = tuple(
        Box(left + bleed + column * pitch.width, top + bleed + row * pitch.height, *cell)
        for row in range(count.rows)
        for column in range(count.columns)
    )
    return SheetGrid(cells, count.columns, bleed, room, strip)


def _how_many(length: float, pitch: float, at_a_time: int) -> int:
    count = int((length + _ROUNDING) / pitch)
    return max(0, count - count % at_a_time)


def _spared_opposite_strip(margin: float) -> float:
    """Where the far margin allows it, marks keep as clear of that edge as of the strip's, so that they match."""
    return _STRIP_ROOM if margin - _RIM >= _STRIP_ROOM - _ROUNDING else 0


def trim_marks(trims: Sequence[Box], bleed: float, room: Box, folds: Iterable[Box] = ()) -> tuple[Stroke, ...]:
    """At both ends of every cut and fold, beyond the bleed of the outermost pieces and inside `room`.

    A fold is a box with no width or no height.
    """
    # Where each line lies, and whether it is a fold.
    down = {(round(x, _DECIMALS), False) for box in trims for x in (box.x, box.right)}
    across = {(round(y, _DECIMALS), False) for box in trims for y in (box.y, box.bottom)}
    for fold in folds:
        if fold.width:
            across.add((round(fold.y, _DECIMALS), True))
        else:
            down.add((round(fold.x, _DECIMALS), True))

    above = _mark_before(min(box.y for box in trims) - bleed, room.y)
    below = _mark_after(max(box.bottom for box in trims) + bleed, room.bottom)
    left = _mark_before(min(box.x for box in trims) - bleed, room.x)
    right = _mark_after(max(box.right for box in trims) + bleed, room.right)
    strokes = []
    for x, is_fold in sorted(down):
        strokes += [Stroke(Box(x, start, 0, length), is_fold) for start, length in (above, below)]
    for y, is_fold in sorted(across):
        strokes += [Stroke(Box(start, y, length, 0), is_fold) for start, length in (left, right)]
    return tuple(strokes)


def _mark_before(edge: float, limit: float) -> tuple[float, float]:
    """Its start and its length."""
    gap, length = _gap_and_length(edge - limit)
    return edge - gap - length, length


def _mark_after(edge: float, limit: float) -> tuple[float, float]:
    gap, length = _gap_and_length(limit - edge)
    return edge + gap, length


def _gap_and_length(space: float) -> tuple[float, float]:
    gap = min(space - _SHORTEST_MARK, _WIDEST_GAP)
    return gap, _LONGEST_MARK if gap < 0 else min(space - gap, _LONGEST_MARK)


def behind(box: Box, printer: Printer) -> Box:
    """The same piece of paper, as seen on the other side."""
    if printer.flip == "long":
        return box._replace(x=printer.paper.width - box.right)
    return box._replace(y=printer.paper.height - box.bottom)


def slot_behind(slot: Slot, face: int | None, printer: Printer) -> Slot:
    """The back's head must point the same way in space as the front's; the flip mirrors that direction."""
    turn = -slot.turn if printer.flip == "long" else 180 - slot.turn
    return Slot(face, behind(slot.box, printer), turn % 360, slot.bleed)


def back_side(front: SheetSide, faces: Iterable[int | None], printer: Printer) -> SheetSide:
    """The other side of a sheet, with `faces` behind the slots of `front`, in order."""
    slots = tuple(slot_behind(slot, face, printer) for slot, face in zip(front.slots, faces, strict=True))
    top, bottom = front.slots[0].box.y, front.slots[-1].box.bottom
    strokes = tuple(mark._replace(box=_beyond_rows(mark.box, top, bottom)) for mark in front.strokes)
    mirrored = _moved(front._replace(strokes=strokes), lambda box: behind(box, printer))
    return as_back(mirrored._replace(slots=slots), printer)


def _beyond_rows(mark: Box, top: float, bottom: float) -> Box:
    """A mark that reached in along a cut would show on the back, which never lies exactly behind the front."""
    if mark.y < top < mark.bottom:
        return mark._replace(height=top - mark.y)
    if mark.y < bottom < mark.bottom:
        return mark._replace(y=bottom, height=mark.bottom - bottom)
    return mark


def as_back(side: SheetSide, printer: Printer) -> SheetSide:
    """The side as a back page, moved to make up for the printer's shift."""
    offset = printer.offset
    moved = _moved(side, lambda box: box._replace(x=box.x + offset.right, y=box.y + offset.down))
    return moved._replace(is_back=True)


def _moved(side: SheetSide, move: Callable[[Box], Box]) -> SheetSide:
    return SheetSide(
        slots=tuple(slot._replace(box=move(slot.box)) for slot in side.slots),
        strokes=tuple(stroke._replace(box=move(stroke.box)) for stroke in side.strokes),
        strip=move(side.strip) if side.strip else None,
    )
