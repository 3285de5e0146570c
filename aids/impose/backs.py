"""What lies behind what, once the sheet is flipped."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from aids.geometry import Box
from aids.impose.plan import Printer, SheetSide, Slot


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
    mirrored = _moved(front, lambda box: behind(box, printer))
    return as_back(mirrored._replace(slots=slots), printer)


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
