"""`press`: one face to a page, with bleed and marks. The shop does the imposing."""

from __future__ import annotations

from aids.geometry import MM, Box, Size
from aids.impose.grid import Grid
from aids.impose.plan import Job, Plan, Printer, Side, Slot
from aids.model.page import Bleed

_SLUG = 8 * MM


def press(job: Job, printer: Printer) -> Plan:
    rim = printer.bleed + _SLUG
    page, trim = Size(job.size.width + 2 * rim, job.size.height + 2 * rim), Box(rim, rim, *job.size)
    marks = Grid((trim,), 1, printer.bleed, Box(0, 0, *page), None).marks((trim,))
    is_two_sided = any(back is not None for _, back in job.pieces)
    faces = [face for piece in job.pieces for face in piece[: 1 + is_two_sided]]
    sides = tuple(Side((Slot(face, trim, 0, Bleed.of(printer.bleed)),), marks) for face in faces)
    return Plan(page, sides, len(job.pieces) * job.copies)
