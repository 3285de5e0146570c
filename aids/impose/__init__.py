"""Faces to sheets, by arithmetic alone. A new method is a function and a line in `METHODS`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from aids.geometry import MM, PAPERS, UNPRINTABLE, Box
from aids.impose.booklet import booklet
from aids.impose.flat import duplex, manual, single
from aids.impose.fold import fold
from aids.impose.plan import Job, Plan, Printer, UnsuitedError
from aids.impose.press import press
from aids.impose.same_page import same_page


class Method(NamedTuple):
    impose: Callable[[Job, Printer], Plan]
    pages_per_sheet: int
    setting: str
    """For the print dialogue."""
    finish: str
    """What to do with the printed sheets."""

    @property
    def is_duplex(self) -> bool:
        return self.setting.startswith("two-sided")


_BOTH = "two-sided, flip on {flip} edge"
METHODS = {
    "single": Method(single, 1, "one-sided", "cut"),
    "duplex": Method(duplex, 2, _BOTH, "cut"),
    "same-page": Method(same_page, 2, _BOTH, "cut"),
    "fold": Method(fold, 1, "one-sided", "cut round, fold, glue"),
    "manual": Method(manual, 2, "one-sided, in two passes, turned on the {flip} edge", "cut"),
    "booklet": Method(booklet, 2, _BOTH, "fold, staple"),
    "press": Method(press, 1, "", ""),
}


def settings(method: str, printer: Printer) -> str:
    """Such as "A4, 100 %, two-sided, flip on long edge"."""
    return f"{printer.paper_name}, 100 %, {METHODS[method].setting.format(flip=printer.flip)}"


def _try(method: str, job: Job, printer: Printer) -> Plan | None:
    try:
        return METHODS[method].impose(job, printer)
    except UnsuitedError:
        return None


def remedies(method: str, job: Job, printer: Printer) -> str:
    """What would do instead of a method that doesn't suit."""
    job = job._replace(copies=1)
    ways = [f"--method {other}" for other in ("duplex", "single") if _try(other, job, printer)][:1]
    ways += [f"--paper {name}" for name, paper in PAPERS.items() if _try(method, job, printer._replace(paper=paper))][
        :2
    ]
    if _try(method, job, printer._replace(bleed=0)):
        ways.append("--bleed 0")
    return f"It is never scaled down. Use {', or '.join(ways or ['--method press for a print shop'])}."


def sheets_without_bleed(method: str, job: Job, printer: Printer, plan: Plan) -> int | None:
    """How many sheets the job would take with no bleed, if that is fewer."""
    bare = _try(method, job, printer._replace(bleed=0)) if len(plan.sides) > METHODS[method].pages_per_sheet else None
    return len(bare.sides) // METHODS[method].pages_per_sheet if bare and len(bare.sides) < len(plan.sides) else None


def reaches_margin(plan: Plan, inset: float) -> bool:
    """Whether the offset has pushed a piece, `inset` inside its slot, where a home printer may not print."""
    room = Box(0, 0, *plan.paper).grown(1e-3 * MM - UNPRINTABLE)
    boxes = (s.box.grown(-inset) for side in plan.sides if side.is_back for s in side.slots if s.face is not None)
    return any(box.x < room.x or box.y < room.y or box.right > room.right or box.bottom > room.bottom for box in boxes)
