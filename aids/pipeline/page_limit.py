"""The limit on the pages of one PDF, and how to tell early that a job will pass it."""

from __future__ import annotations

from aids.diagnostics import Fault
from aids.impose.method import Method
from aids.impose.plan import Job, Printer, UnsuitedError
from aids.model.face import Piece
from aids.model.game import Aid

MOST_PAGES = 50_000
"""Fifty reams, printed on both sides."""
_SAMPLE_PIECES = 500
_SAMPLE_COPIES = 2
"""Even, since a method may make its copies in pairs."""
_PAGES_OF_A_SHEET = 2
_MOST_FACES_TRIED = 10_000_000
"""By a method that doesn't suit them. It lists them all before it says so."""


def is_surely_too_long(job: Job, method: Method, printer: Printer) -> bool:
    """Judged from a sample, since a million faces take many seconds to impose. A near case is left to its plan."""
    face_count = job.face_count
    if not method.makes_copies or face_count * _PAGES_OF_A_SHEET <= MOST_PAGES:
        return False
    piece = Piece(0, 1 if job.has_backs else None)
    sample = job._replace(pieces=(piece,) * _SAMPLE_PIECES, copies=_SAMPLE_COPIES)
    try:
        plan = method.plan(sample, printer)
    except UnsuitedError:
        return face_count > _MOST_FACES_TRIED
    full_pages = len(plan.sides) - _PAGES_OF_A_SHEET
    return full_pages * face_count / sample.face_count > MOST_PAGES


def too_many_pages(aid: Aid) -> Fault:
    message = f'the aid "{aid.id}" would take too many pages: the limit for one PDF is {MOST_PAGES:,}'
    return Fault(message, aid.place, "Ask for fewer copies or sides, and print the file several times.")


def kit_too_long() -> Fault:
    message = f"the kit would take too many pages: the limit for one PDF is {MOST_PAGES:,}"
    return Fault(message, None, "Ask for fewer copies, or name the aids with --aid, which makes no kit.")
