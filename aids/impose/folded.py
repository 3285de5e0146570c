"""The methods that fold the paper. `fold` joins front and back along one edge, on one side of it."""

from typing import NamedTuple

from aids.geometry import Box, Size
from aids.impose.grid import back_side, grid_for_fewest_sheets
from aids.impose.method import ONE_SIDED, TWO_SIDED, Assembly, Binding, Method
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot, UnsuitedError, by_sheet
from aids.model.face import Bleed, Piece

_PAGES_PER_SHEET = 4


class _Join(NamedTuple):
    """One way to lay a front and its back together."""

    is_foot_to_foot: bool
    """Or else side by side."""
    is_turned: bool


def _impose_fold(job: Job, printer: Printer) -> Plan:
    if job.is_whole_page:
        raise UnsuitedError("a front and a back that each fill the paper can't share a page")
    pieces = job.one_copy * job.copies
    side_by_side = Size(2 * job.size.width, job.size.height)
    foot_to_foot = Size(job.size.width, 2 * job.size.height)
    cells = {
        _Join(is_foot_to_foot=False, is_turned=False): side_by_side,
        _Join(is_foot_to_foot=False, is_turned=True): side_by_side.turned(),
        _Join(is_foot_to_foot=True, is_turned=False): foot_to_foot,
        _Join(is_foot_to_foot=True, is_turned=True): foot_to_foot.turned(),
    }
    join, grid = grid_for_fewest_sheets(printer, cells, len(pieces), f"a front and a back of {job.size} each, joined,")
    sides = []
    for on_sheet in by_sheet(pieces, len(grid.cells)):
        used = grid.cells[: len(on_sheet)]
        pairs = [_unfolded(piece, cell, join, printer.bleed) for piece, cell in zip(on_sheet, used, strict=True)]
        slots = tuple(slot for front, back, _ in pairs for slot in (front, back))
        sides.append(SheetSide(slots, grid.marks(used, [fold for _, _, fold in pairs]), grid.strip))
    return Plan(printer.paper, tuple(sides), len(pieces))


def _unfolded(piece: Piece, cell: Box, join: _Join, bleed: float) -> tuple[Slot, Slot, Box]:
    """The front and the back, each in its half of the cell, and the fold, along which they have no bleed."""
    fold_runs_down = join.is_foot_to_foot == join.is_turned
    if fold_runs_down:
        first = cell._replace(width=cell.width / 2)
        second = first._replace(x=first.right)
        fold = Box(first.right, cell.y, 0, cell.height)
    else:
        first = cell._replace(height=cell.height / 2)
        second = first._replace(y=first.bottom)
        fold = Box(cell.x, first.bottom, cell.width, 0)
    all_round = Bleed.of(bleed)
    turn = 90 if join.is_turned else 0
    if join.is_foot_to_foot:
        # The back stands on its head. Turned clockwise, a front has its foot on the left.
        if join.is_turned:
            first, second = second, first
        front = Slot(piece.front, first, turn, all_round._replace(bottom=0))
        back = Slot(piece.back, second, turn + 180, all_round._replace(bottom=0))
    else:
        front = Slot(piece.front, first, turn, all_round._replace(right=0))
        back = Slot(piece.back, second, turn, all_round._replace(left=0))
    return front, back, fold


FOLD = Method(
    "fold",
    _impose_fold,
    ONE_SIDED,
    finish="cut round, fold, glue",
    margin_note="cut from mark to mark, fold at the dashes",
    assembly=Assembly(
        title="Fold and glue",
        diagram="fold",
        steps=(
            "Score between the *dashed* marks with a blunt point. Don’t cut there.",
            "Cut round front and back together, and fold with the print outside.",
            "Glue the inside, and let it dry under a book.",
        ),
        offer="If you can print only one side, use {files}.",
    ),
)


# `booklet`: two pages on each side of a sheet, in the order of a saddle stitch.


def _half_of(paper: Size) -> Size:
    return Size(paper.height / 2, paper.width)


def _impose_booklet(job: Job, printer: Printer) -> Plan:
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
    _impose_booklet,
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
