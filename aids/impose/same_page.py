"""`same-page`: fronts and backs in mirror places, so that one page serves for both sides of the sheet."""

from __future__ import annotations

from aids.impose.backs import offset, slot_behind
from aids.impose.grid import thriftiest
from aids.impose.plan import Job, Plan, Printer, Side, Slot, UnsuitedError
from aids.model.page import Bleed


def same_page(job: Job, printer: Printer) -> Plan:
    if job.is_whole_page:
        raise UnsuitedError("a front and a back that each fill the paper can't share a page")
    pairs = job.pieces * -(-job.copies // 2)
    what = f"a front and a back of {job.size} each, side by side,"
    turned, grid = thriftiest(printer, (job.size, job.size.turned()), 2 * len(pairs), what, mirrored=True)
    if printer.flip == "long":
        half = [cell for at, cell in enumerate(grid.cells) if at % grid.columns < grid.columns // 2]
    else:
        half = list(grid.cells[: len(grid.cells) // 2])
    sides = []
    for first in range(0, len(pairs), len(half)):
        slots = []
        for (front, back), cell in zip(pairs[first : first + len(half)], half, strict=False):
            slot = Slot(front, cell, 90 * turned, Bleed.of(printer.bleed))
            slots += [slot, slot_behind(slot, back, printer)]
        side = Side(tuple(slots), grid.marks(slot.box for slot in slots), grid.strip)
        sides += [side, offset(side, printer)]
    return Plan(printer.paper, tuple(sides), 2 * len(pairs))
