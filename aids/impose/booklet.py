"""`booklet`: two pages on each side of a sheet, in the order of a saddle stitch."""

from __future__ import annotations

from aids.geometry import Box, Size
from aids.impose.backs import back_side
from aids.impose.plan import Job, Plan, Printer, Side, Slot
from aids.model.page import Bleed


def booklet_page(paper: Size) -> Size:
    return Size(paper.height / 2, paper.width)


def booklet(job: Job, printer: Printer) -> Plan:
    """For faces set at `booklet_page`."""
    pages: list[int | None] = [*job.faces, *[None] * (-len(job.faces) % 4)]
    # The spread is turned clockwise, so its left page is at the top of the paper.
    left = Box(0, 0, printer.paper.width, printer.paper.height / 2)
    right = left._replace(y=left.bottom)
    sides = []
    for at in range(0, len(pages) // 2, 2):
        outside = Side((Slot(pages[-1 - at], left, 90, Bleed.of(0)), Slot(pages[at], right, 90, Bleed.of(0))))
        sides += [outside, back_side(outside, (pages[-2 - at], pages[at + 1]), printer)]
    return Plan(printer.paper, tuple(sides) * job.copies, job.copies)
