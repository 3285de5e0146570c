"""The methods whose pieces stay flat: `single`, `duplex`, `manual`, `same-page`, `press` and `screen`."""

from __future__ import annotations

import math
from collections import Counter

from aids.geometry import MM, Box, Size
from aids.impose.grid import (
    SheetGrid,
    as_back,
    back_side,
    grid_for_fewest_sheets,
    slot_behind,
    trim_marks,
    upright_or_turned,
)
from aids.impose.method import ONE_SIDED, TWO_PASSES, TWO_SIDED, Method
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot, UnsuitedError, by_sheet
from aids.model.face import Bleed

_SLUG = 8 * MM
"""The paper beyond the bleed, where the marks go."""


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
    cells, what = upright_or_turned(job.size), f"a piece of {job.size}"
    may_fill_height = not (printer.bleed or job.is_spread)
    turn, grid = grid_for_fewest_sheets(printer, cells, len(faces), what, may_fill_height=may_fill_height)
    bleed = Bleed.of(printer.bleed)
    sides = []
    for on_sheet in by_sheet(faces, len(grid.cells)):
        slots = tuple(Slot(face, cell, turn, bleed) for face, cell in zip(on_sheet, grid.cells, strict=False))
        sides.append(SheetSide(slots, grid.marks([slot.box for slot in slots]), grid.strip))
    return sides


SINGLE = Method("single", _single, ONE_SIDED)
DUPLEX = Method("duplex", _duplex, TWO_SIDED, takes_panels=True)
MANUAL = Method("manual", _manual, TWO_PASSES, takes_panels=True)


# `same-page`: fronts and backs in mirror places, so that one page serves for both sides of the sheet.


def _impose_on_same_page(job: Job, printer: Printer) -> Plan:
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
    _impose_on_same_page,
    TWO_SIDED,
    makes_pairs=True,
    takes_panels=True,
    cutting_step="Where a page shows a front beside its back, cut out both: each is a finished card.",
)


# `press`: one face to a page, with bleed and marks. The shop does the imposing.


def _impose_for_press(job: Job, printer: Printer) -> Plan:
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


PRESS = Method("press", _impose_for_press, ONE_SIDED, is_for_press=True, takes_panels=True)


# `screen`: each face once, upright, on a page of its own size. Nothing is printed.


def _impose_for_screen(job: Job, printer: Printer) -> Plan:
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


SCREEN = Method("screen", _impose_for_screen, ONE_SIDED, is_for_screen=True, takes_panels=True)
