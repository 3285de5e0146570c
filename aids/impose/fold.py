"""`fold`: front and back joined along one edge, on one side of the paper."""

from __future__ import annotations

from aids.geometry import Box, Size
from aids.impose.grid import thriftiest
from aids.impose.plan import Job, Piece, Plan, Printer, Side, Slot, UnsuitedError
from aids.model.page import Bleed


def fold(job: Job, printer: Printer) -> Plan:
    if job.is_whole_page:
        raise UnsuitedError("a front and a back that each fill the paper can't share a page")
    pieces = job.pieces * job.copies
    beside, below = Size(2 * job.size.width, job.size.height), Size(job.size.width, 2 * job.size.height)
    cells = (beside, beside.turned(), below, below.turned())
    choice, grid = thriftiest(printer, cells, len(pieces), f"a front and a back of {job.size} each, joined,")
    sides = []
    for first in range(0, len(pieces), len(grid.cells)):
        some = pieces[first : first + len(grid.cells)]
        joined = [_joined(piece, cell, choice, printer.bleed) for piece, cell in zip(some, grid.cells, strict=False)]
        marks = grid.marks(grid.cells[: len(some)], (line for _, line in joined))
        sides.append(Side(tuple(slot for slots, _ in joined for slot in slots), marks, grid.strip))
    return Plan(printer.paper, tuple(sides), len(pieces))


def _joined(piece: Piece, cell: Box, choice: int, bleed: float) -> tuple[tuple[Slot, Slot], Box]:
    """The two halves of a cell, and the fold between them."""
    at_foot, turned = divmod(choice, 2)
    if at_foot == turned:
        first = cell._replace(width=cell.width / 2)
        second, line = first._replace(x=first.right), Box(first.right, cell.y, 0, cell.height)
    else:
        first = cell._replace(height=cell.height / 2)
        second, line = first._replace(y=first.bottom), Box(cell.x, first.bottom, cell.width, 0)
    full, turn = Bleed.of(bleed), 90 * turned
    if not at_foot:
        return (
            Slot(piece[0], first, turn, full._replace(right=0)),
            Slot(piece[1], second, turn, full._replace(left=0)),
        ), line
    # Joined foot to foot, the back stands on its head. Turned clockwise, a front has its foot on the left.
    first, second = (second, first) if turned else (first, second)
    footless = full._replace(bottom=0)
    return (Slot(piece[0], first, turn, footless), Slot(piece[1], second, turn + 180, footless)), line
