"""`booklet`: two pages on each side of a sheet, in the order of a saddle stitch."""

from __future__ import annotations

from aids.geometry import Box, Size
from aids.impose.backs import back_side
from aids.impose.feeds import TWO_SIDED
from aids.impose.method import Assembly, Binding, Method
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot
from aids.model.page import Bleed

_PAGES_PER_SHEET = 4


def _half_of(paper: Size) -> Size:
    return Size(paper.height / 2, paper.width)


def _impose(job: Job, printer: Printer) -> Plan:
    faces_by_color: dict[int, list[int]] = {}
    for piece in job.pieces:
        faces_by_color.setdefault(piece.color_number, []).extend(piece.faces)
    sides = tuple(side for faces in faces_by_color.values() for side in _sides_of_booklet(faces, printer))
    return Plan(printer.paper, sides * job.copies, len(faces_by_color) * job.copies)


def _sides_of_booklet(faces: list[int], printer: Printer) -> list[SheetSide]:
    pages: list[int | None] = list(faces)
    while len(pages) % _PAGES_PER_SHEET:
        pages.append(None)
    # The spread is turned clockwise, so its left page is at the top of the paper.
    left = Box(0, 0, printer.paper.width, printer.paper.height / 2)
    right = left._replace(y=left.bottom)
    sides = []
    for sheet in range(len(pages) // _PAGES_PER_SHEET):
        # Each sheet takes the first two and the last two of the pages that the sheets round it have left.
        first = 2 * sheet
        last = len(pages) - 1 - first
        outside = SheetSide((Slot(pages[last], left, 90, Bleed.of(0)), Slot(pages[first], right, 90, Bleed.of(0))))
        inside = back_side(outside, (pages[last - 1], pages[first + 1]), printer)
        sides += [outside, inside]
    return sides


BOOKLET = Method(
    "booklet",
    _impose,
    TWO_SIDED,
    binding=Binding(_half_of, _PAGES_PER_SHEET),
    finish="fold, staple",
    makes="booklet",
    assembly=Assembly(
        title="Fold and staple",
        diagram="staple",
        steps=("Keep the sheets in order, and fold the stack with page 1 outside.", "Staple twice through the fold."),
    ),
    can_be_laminated=False,
)
