"""`same-page`: fronts and backs in mirror places, so that one page serves for both sides of the sheet."""

from __future__ import annotations

import math

from aids.geometry import Box
from aids.impose.backs import as_back, slot_behind
from aids.impose.feeds import TWO_SIDED
from aids.impose.grid import SheetGrid, grid_for_fewest_sheets, upright_or_turned
from aids.impose.method import Method
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot, UnsuitedError, by_sheet
from aids.model.page import Bleed


def _impose(job: Job, printer: Printer) -> Plan:
    if job.is_whole_page:
        raise UnsuitedError("a front and a back that each fill the paper can't share a page")
    # A front and a back, printed on both sides, make two finished pieces.
    pairs = job.one_copy * (job.copies // 2)
    if job.copies % 2:
        pairs += [piece for piece in job.pieces for _ in range(math.ceil(piece.quantity / 2))]
    what = f"a front and a back of {job.size} each, side by side,"
    turn, grid = grid_for_fewest_sheets(printer, upright_or_turned(job.size), 2 * len(pairs), what, mirrored=True)
    front_cells = _first_half(grid, printer)
    sides = []
    for on_sheet in by_sheet(pairs, len(front_cells)):
        slots = []
        for piece, cell in zip(on_sheet, front_cells, strict=False):
            front = Slot(piece.front, cell, turn, Bleed.of(printer.bleed))
            slots += [front, slot_behind(front, piece.back, printer)]
        side = SheetSide(tuple(slots), grid.marks([slot.box for slot in slots]), grid.strip)
        sides += [side, as_back(side, printer)]
    return Plan(printer.paper, tuple(sides), 2 * len(pairs))


def _first_half(grid: SheetGrid, printer: Printer) -> list[Box]:
    """The cells to the left of the flip's axis, or above it."""
    if printer.flip == "long":
        return [cell for number, cell in enumerate(grid.cells) if number % grid.columns < grid.columns // 2]
    return list(grid.cells[: len(grid.cells) // 2])


SAME_PAGE = Method(
    "same-page",
    _impose,
    TWO_SIDED,
    makes_pairs=True,
    takes_panels=True,
    cutting_step="Where a page shows a front beside its back, cut out both: each is a finished card.",
)
