"""The methods that give each piece one place on a sheet: `single`, `duplex` and `manual`."""

from __future__ import annotations

from aids.geometry import Box
from aids.impose.backs import back_side
from aids.impose.grid import thriftiest
from aids.impose.plan import Job, Plan, Printer, Side, Slot
from aids.model.page import Bleed


def single(job: Job, printer: Printer) -> Plan:
    faces = job.faces * job.copies
    return Plan(printer.paper, tuple(_fronts(job, faces, printer)), len(faces))


def duplex(job: Job, printer: Printer) -> Plan:
    pieces = job.pieces * job.copies
    backs = (back for _, back in pieces)
    sides = []
    for front in _fronts(job, [front for front, _ in pieces], printer):
        sides += [front, back_side(front, [next(backs) for _ in front.slots], printer)]
    return Plan(printer.paper, tuple(sides), len(pieces))


def manual(job: Job, printer: Printer) -> Plan:
    plan = duplex(job, printer)
    backs = plan.sides[1::2]
    return plan._replace(sides=plan.sides[::2] + (backs[::-1] if printer.reverse else backs))


def _fronts(job: Job, faces: list[int], printer: Printer) -> list[Side]:
    if job.is_whole_page:
        turn = 90 if job.size.width > job.size.height else 0
        return [Side((Slot(face, Box(0, 0, *printer.paper), turn, Bleed.of(0)),)) for face in faces]
    turned, grid = thriftiest(printer, (job.size, job.size.turned()), len(faces), f"a piece of {job.size}")
    sides = []
    for first in range(0, len(faces), len(grid.cells)):
        places = zip(faces[first : first + len(grid.cells)], grid.cells, strict=False)
        slots = tuple(Slot(face, cell, 90 * turned, Bleed.of(printer.bleed)) for face, cell in places)
        sides.append(Side(slots, grid.marks(slot.box for slot in slots), grid.strip))
    return sides
