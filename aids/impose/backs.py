"""What lies behind what, once the sheet is flipped."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from aids.geometry import Box
from aids.impose.plan import Printer, Side, Slot


def behind(box: Box, printer: Printer) -> Box:
    """The same piece of paper, as seen on the other side."""
    if printer.flip == "long":
        return box._replace(x=printer.paper.width - box.right)
    return box._replace(y=printer.paper.height - box.bottom)


def slot_behind(slot: Slot, face: int | None, printer: Printer) -> Slot:
    """The back's head must point the same way in space as the front's; the flip mirrors that direction."""
    turn = -slot.turn if printer.flip == "long" else 180 - slot.turn
    return Slot(face, behind(slot.box, printer), turn % 360, slot.bleed)


def back_side(front: Side, faces: Iterable[int | None], printer: Printer) -> Side:
    """The other side of a sheet, with `faces` behind the slots of `front`, in order."""
    slots = (slot_behind(slot, face, printer) for slot, face in zip(front.slots, faces, strict=True))
    return offset(_moved(front, lambda box: behind(box, printer))._replace(slots=tuple(slots)), printer)


def offset(side: Side, printer: Printer) -> Side:
    """The side as a back page, moved to make up for the printer's shift."""
    right, down = printer.offset
    return _moved(side, lambda box: box._replace(x=box.x + right, y=box.y + down))._replace(is_back=True)


def _moved(side: Side, move: Callable[[Box], Box]) -> Side:
    return Side(
        tuple(slot._replace(box=move(slot.box)) for slot in side.slots),
        tuple(stroke._replace(box=move(stroke.box)) for stroke in side.strokes),
        side.strip and move(side.strip),
    )
