"""`press`: one face to a page, with bleed and marks. The shop does the imposing."""

from __future__ import annotations

from aids.geometry import MM, Box, Size
from aids.impose.feeds import ONE_SIDED
from aids.impose.marks import trim_marks
from aids.impose.method import Method
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot
from aids.model.page import Bleed

_SLUG = 8 * MM
"""The paper beyond the bleed, where the marks go."""


def _impose(job: Job, printer: Printer) -> Plan:
    rim = printer.bleed + _SLUG
    page = Size(job.size.width + 2 * rim, job.size.height + 2 * rim)
    trim = Box(rim, rim, *job.size)
    marks = trim_marks([trim], printer.bleed, Box(0, 0, *page))
    faces: list[int | None]
    if job.has_backs:
        faces = [face for piece in job.pieces for face in (piece.front, piece.back)]
    else:
        faces = [piece.front for piece in job.pieces]
    sides = tuple(SheetSide((Slot(face, trim, 0, Bleed.of(printer.bleed)),), marks) for face in faces)
    return Plan(page, sides, job.piece_count)


PRESS = Method("press", _impose, ONE_SIDED, is_for_press=True, takes_panels=True)
