"""`screen`: each face once, upright, on a page of its own size. Nothing is printed."""

from __future__ import annotations

from collections import Counter

from aids.geometry import Box
from aids.impose.feeds import ONE_SIDED
from aids.impose.method import Method
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot
from aids.model.page import Bleed


def _impose(job: Job, printer: Printer) -> Plan:
    page = Box(0, 0, *job.size)
    sides = tuple(SheetSide((Slot(face, page, 0, Bleed.of(0)),)) for face in _in_reading_order(job))
    return Plan(job.size, sides, len(job.pieces))


def _in_reading_order(job: Job) -> list[int]:
    """A colour at a time. A back that several cards have comes after them all."""
    uses = Counter(job.originals)
    by_color: dict[int, list[int]] = {}
    for piece in job.pieces:
        by_color.setdefault(piece.color_number, []).extend(job.originals[face] for face in job.faces_of(piece))
    faces = []
    for in_color in by_color.values():
        faces += [face for face in in_color if uses[face] == 1]
        faces += [face for face in in_color if uses[face] > 1]
    return list(dict.fromkeys(faces))


SCREEN = Method("screen", _impose, ONE_SIDED, is_for_screen=True, takes_panels=True)
