"""What a plan can't do or wastes, and which option would help."""

from __future__ import annotations

from aids.geometry import MM, PAPERS, UNPRINTABLE, Box
from aids.impose.flat import DUPLEX, SINGLE
from aids.impose.method import Method
from aids.impose.plan import Job, Plan, Printer, UnsuitedError
from aids.impose.press import PRESS

_MOST_PAPERS_NAMED = 2
_ROUNDING = 0.001 * MM
_WHOLE_PAGE_MARGIN = UNPRINTABLE + 4 * MM
"""On a whole page, only the background lies further out than this."""


def _plan_if_suited(method: Method, job: Job, printer: Printer) -> Plan | None:
    try:
        return method.impose(job, printer)
    except UnsuitedError:
        return None


def remedies(method: Method, job: Job, printer: Printer) -> str:
    """What would do instead of a method that doesn't suit."""
    job = job._replace(copies=1)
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
    return f"It is never scaled down. Use {', or '.join(ways)}."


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


def _holds(outer: Box, inner: Box) -> bool:
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom
