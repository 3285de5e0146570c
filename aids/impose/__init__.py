"""Faces to sheets, by arithmetic alone: the print methods, and advice where one can't do a job or wastes paper.

A new method is a `Method`, and its place in `METHODS`.
"""

from __future__ import annotations

from collections.abc import Sequence

from aids.geometry import MM, PAPERS, SIZES, UNPRINTABLE, Box
from aids.impose.flat import DUPLEX, MANUAL, PRESS, SAME_PAGE, SCREEN, SINGLE
from aids.impose.folded import BOOKLET, FOLD
from aids.impose.method import Method
from aids.impose.plan import Job, Plan, Printer, UnsuitedError, on_sheet
from aids.model.face import Face, Run, leaves
from aids.model.game import FOLDER_PANELS

METHODS = {method.name: method for method in (SINGLE, DUPLEX, SAME_PAGE, FOLD, MANUAL, BOOKLET, PRESS, SCREEN)}
"""In the order in which help, hints and the kit's cover give them."""

_MOST_PAPERS_NAMED = 2
_ROUNDING = 0.001 * MM
_WHOLE_PAGE_MARGIN = UNPRINTABLE + 4 * MM
"""On a whole page, only the background lies further out than this."""
_ASCENT_EM = 0.7
_DESCENT_EM = 0.2
"""About how far letters reach above and below their baseline."""


def usual_method(job: Job) -> Method:
    """For an aid that names none."""
    return DUPLEX if job.has_backs else SINGLE


def _plan_if_suited(method: Method, job: Job, printer: Printer) -> Plan | None:
    try:
        return method.plan(job, printer)
    except UnsuitedError:
        return None


def remedies(method: Method, job: Job, printer: Printer) -> str:
    """What would do instead of a method that doesn't suit."""
    job = job._replace(pieces=(job.pieces[0]._replace(quantity=1),), copies=1)
    methods = [other.name for other in (DUPLEX, SINGLE) if _plan_if_suited(other, job, printer)]
    papers = [name for name, paper in PAPERS.items() if _plan_if_suited(method, job, printer._replace(paper=paper))]
    ways = []
    if methods:
        ways.append(f"--method {methods[0]}")
    ways += [f"--paper {name}" for name in papers[:_MOST_PAPERS_NAMED]]
    if _plan_if_suited(method, job, printer._replace(bleed=0)):
        ways.append("--bleed 0")
    if not ways:
        ways.append(f"--method {PRESS.name} for a print shop")
    if job.is_folded and not job.is_whole_page:
        ways += _smaller_folds(method, job, printer)
    return f"It is never scaled down. Use {', or '.join(ways)}."


def _smaller_folds(method: Method, job: Job, printer: Printer) -> list[str]:
    """The most panels of its size that would fit, and the largest size for all its panels."""
    fewer = [
        f'"panels: {panels}"'
        for panels in range(job.panels - 1, 1, -1)
        if _plan_if_suited(method, job._replace(panels=panels), printer)
    ]
    smaller = [
        f'"size: {name}"'
        for name, size in SIZES.items()
        if _plan_if_suited(method, job._replace(size=size.turned() if job.is_landscape else size), printer)
    ]
    return fewer[:1] + smaller[:1]


def how_to_fold(job: Job) -> str:
    way = "in half" if job.panels == FOLDER_PANELS else "in a zigzag"
    where = "edge to edge" if job.is_whole_page else "at the dashed marks"
    return f"Fold {way} {where}, with side 1 outside and sides 2 and 3 face to face."


def sheets_without_bleed(method: Method, job: Job, printer: Printer, plan: Plan) -> int | None:
    """How many sheets the job would take with no bleed, if that is fewer than `plan` takes."""
    if method.sheets(plan) == 1:
        return None
    without_bleed = _plan_if_suited(method, job, printer._replace(bleed=0))
    if without_bleed and method.sheets(without_bleed) < method.sheets(plan):
        return method.sheets(without_bleed)
    return None


def reaches_margin(job: Job, plan: Plan) -> bool:
    """Whether the offset has pushed a back to where a home printer may not print."""
    printable = Box(0, 0, *plan.paper).grown(_ROUNDING - UNPRINTABLE)
    inset = _WHOLE_PAGE_MARGIN if job.is_whole_page else 0
    backs = [slot for side in plan.sides if side.is_back for slot in side.slots if slot.face is not None]
    return not all(_holds(printable, back.box.grown(-inset)) for back in backs)


def puts_words_off_paper(faces: Sequence[Face], plan: Plan) -> bool:
    """Whether the offset has pushed any word on a back past the edge of the sheet."""
    paper = Box(0, 0, *plan.paper)
    for slot in {slot for side in plan.sides if side.is_back for slot in side.slots}:
        if slot.face is None or _holds(paper, slot.box):
            continue
        for mark in leaves(faces[slot.face].marks):
            if isinstance(mark, Run) and not _holds(paper, on_sheet(_box_of(mark), slot)):
                return True
    return False


def _box_of(run: Run) -> Box:
    return Box(run.x, run.y - _ASCENT_EM * run.size, run.width, (_ASCENT_EM + _DESCENT_EM) * run.size)


def _holds(outer: Box, inner: Box) -> bool:
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom
