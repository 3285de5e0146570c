"""The methods that give each piece one place on a sheet: `single`, `duplex` and `manual`."""

from __future__ import annotations

from aids.geometry import Box
from aids.impose.backs import back_side
from aids.impose.feeds import ONE_SIDED, TWO_PASSES, TWO_SIDED
from aids.impose.grid import grid_for_fewest_sheets, upright_or_turned
from aids.impose.method import Method
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot, by_sheet
from aids.model.page import Bleed


def _single(job: Job, printer: Printer) -> Plan:
    faces = job.faces * job.copies
    return Plan(printer.paper, tuple(_front_sides(job, faces, printer)), len(faces))


def _duplex(job: Job, printer: Printer) -> Plan:
    pieces = job.one_copy * job.copies
    fronts = _front_sides(job, [piece.front for piece in pieces], printer)
    sides = []
    for front, on_sheet in zip(fronts, by_sheet(pieces, len(fronts[0].slots)), strict=True):
        sides += [front, back_side(front, [piece.back for piece in on_sheet], printer)]
    return Plan(printer.paper, tuple(sides), len(pieces))


def _manual(job: Job, printer: Printer) -> Plan:
    plan = _duplex(job, printer)
    fronts = [side for side in plan.sides if not side.is_back]
    backs = [side for side in plan.sides if side.is_back]
    if printer.reverse:
        backs.reverse()
    return plan._replace(sides=(*fronts, *backs))


def _front_sides(job: Job, faces: list[int], printer: Printer) -> list[SheetSide]:
    if job.is_whole_page:
        turn = 90 if job.is_landscape else 0
        return [SheetSide((Slot(face, Box(0, 0, *printer.paper), turn, Bleed.of(0)),)) for face in faces]
    turn, grid = grid_for_fewest_sheets(printer, upright_or_turned(job.size), len(faces), f"a piece of {job.size}")
    bleed = Bleed.of(printer.bleed)
    sides = []
    for on_sheet in by_sheet(faces, len(grid.cells)):
        slots = tuple(Slot(face, cell, turn, bleed) for face, cell in zip(on_sheet, grid.cells, strict=False))
        sides.append(SheetSide(slots, grid.marks([slot.box for slot in slots]), grid.strip))
    return sides


SINGLE = Method("single", _single, ONE_SIDED)
DUPLEX = Method("duplex", _duplex, TWO_SIDED, takes_panels=True)
MANUAL = Method("manual", _manual, TWO_PASSES, takes_panels=True)
