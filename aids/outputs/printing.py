"""From an aid's faces to a plan of its sheets, within the limit on the pages of one PDF."""

import os
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, counted, warning
from aids.edition import Edition
from aids.files.games import record_path
from aids.fitting.compositor import Compositor
from aids.fitting.pieces import pieces_of, to_print
from aids.impose import METHODS, puts_words_off_paper, reaches_margin, remedies, sheets_without_bleed, usual_method
from aids.impose.flat import DUPLEX, MANUAL
from aids.impose.method import NO_PANELS, Method
from aids.impose.plan import Job, Plan, Printer, UnsuitedError
from aids.model.face import Piece, SetAid
from aids.model.game import Aid
from aids.model.resolved import shares

MOST_PAGES = 50_000
"""Fifty reams, printed on both sides."""
_SAMPLE_PIECES = 500
_SAMPLE_COPIES = 2
"""Even, since a method may make its copies in pairs."""
_PAGES_OF_A_SHEET = 2
_MOST_FACES_TRIED = 10_000_000
"""By a method that doesn't suit them. It lists them all before it says so."""


class Printing:
    """One aid by one method."""

    def __init__(self, set_aid: SetAid, method: Method, job: Job, plan: Plan) -> None:
        self.set_aid, self.method, self.job, self.plan = set_aid, method, job, plan

    @property
    def file_name(self) -> str:
        return self.method.file_name(self.set_aid.aid.id, self.set_aid.is_reprint)


class Imposition(NamedTuple):
    """How an attempt at a printing came out."""

    printing: Printing | None
    faults: tuple[Fault, ...] = ()
    refusal: Fault | None = None
    """Why the method doesn't suit the aid. Whether that stops the build depends on who chose the method."""
    notes: tuple[str, ...] = ()
    reason: str = ""
    """The gist of the refusal, which names neither the aid nor a flag."""


def find_record(edition: Edition) -> Path | None:
    """That of the game's last printing; or else of the nearest file that it builds on, whose pieces are in the box."""
    places = (*(file.place for file in edition.revisions), edition.game.place)
    for game in dict.fromkeys((edition.files.path, *(Path(place.source.name) for place in places))):
        path = record_path(game, edition.files._replace(path=game).folder_name)
        if os.path.lexists(path):
            return path
    return None


def own_methods(aid: Aid) -> list[Method]:
    return [METHODS[name] for name in aid.methods]


def job_of(set_aid: SetAid, copies: int | None = None) -> Job:
    aid, is_whole_page = set_aid.aid, bool(set_aid.faces[0].inset)
    first_positions: dict[int, int] = {}
    originals = tuple(first_positions.setdefault(id(face), position) for position, face in enumerate(set_aid.faces))
    return Job(set_aid.size, set_aid.pieces, copies or aid.copies, is_whole_page, aid.panels, originals)


def least_job_of(compositor: Compositor, aid: Aid, asked: Method | None, copies: int | None) -> Job:
    """As far as the file tells, before anything is set in type."""
    game = compositor.edition.resolved
    face_count = len(shares(game.rules, aid)) if aid.is_placed_by_hand else (aid.fixed_faces or 1)
    pieces = to_print(pieces_of(game, aid, [face_count] * (len(aid.colors) or 1)), compositor.card_paths)
    leaf = compositor.leaf(aid, asked.binding if asked else None)
    return Job(leaf.size, pieces, copies or aid.copies, is_whole_page=not leaf.is_trimmed, panels=aid.panels)


def impose(compositor: Compositor, aid: Aid, asked: Method | None, printer: Printer, copies: int | None) -> Imposition:
    """By the usual method, if none is asked for."""
    if asked and (refused := refused_outright(compositor, aid, asked)):
        return refused
    least_job = least_job_of(compositor, aid, asked, copies)
    if _is_surely_too_long(least_job, asked or usual_method(least_job), printer):
        return Imposition(None, (too_many_pages(aid),))
    set_aid, faults = compositor.set(aid, asked.binding if asked else None)
    if set_aid is None:
        return Imposition(None, faults)
    job = job_of(set_aid, copies)
    method = asked or usual_method(job)
    if _is_surely_too_long(job, method, printer):
        return Imposition(None, (*faults, too_many_pages(aid)))
    try:
        printing = Printing(set_aid, method, job, method.plan(job, printer))
    except UnsuitedError as error:
        return _refused(aid, asked, str(error), remedies(asked or DUPLEX, job, printer))._replace(faults=faults)
    if len(printing.plan.sides) > MOST_PAGES:
        return Imposition(None, (*faults, too_many_pages(aid)))
    return Imposition(printing, faults + _offset_faults(printing, printer), notes=_savings(printing, printer))


def refused_outright(compositor: Compositor, aid: Aid, asked: Method) -> Imposition | None:
    """As far as the kind of aid tells, before anything is set in type."""
    if aid.is_folded and not asked.takes_panels:
        hint = f"Use --method {DUPLEX.name}, or --method {MANUAL.name} if your printer prints only one side."
        return _refused(aid, asked, NO_PANELS, hint)
    if asked.binding and compositor.makes_cards(aid):
        reason = f"cards can't be bound as a {asked.makes}"
        return _refused(aid, asked, reason, f"Use --method {DUPLEX.name}.")
    return None


def _refused(aid: Aid, asked: Method | None, reason: str, hint: str) -> Imposition:
    way = f"by the method {asked.name}" if asked else "on this paper"
    refusal = Fault(f'the aid "{aid.id}" can\'t be made {way}: {reason}', aid.place, hint)
    return Imposition(None, refusal=refusal, reason=reason)


def _offset_faults(printing: Printing, printer: Printer) -> tuple[Fault, ...]:
    if not reaches_margin(printing.job, printing.plan):
        return ()
    aid = printing.set_aid.aid
    if puts_words_off_paper(printing.set_aid.faces, printing.plan):
        message = f'{printer.offset_phrase} pushes words of "{aid.id}" off the paper'
        hint = "Use a smaller --offset, larger paper, or --method fold."
        if aid.is_folded:
            hint = "Use a smaller --offset, or larger paper."
        return (Fault(message, aid.place, hint),)
    message = f'the offset {printer.offset_name} pushes "{aid.id}" into the margin, where a printer may not print'
    other_ways = "larger paper" if aid.is_folded else "larger paper or --method fold"
    return (warning(message, aid.place, f"Try one sheet first, or use {other_ways}."),)


def _savings(printing: Printing, printer: Printer) -> tuple[str, ...]:
    method = printing.method
    fewer = sheets_without_bleed(method, printing.job, printer, printing.plan)
    if fewer is None:
        return ()
    what = f"{printing.set_aid.aid.id} ({method.name})"
    return (f"--bleed 0 would print {what} on {counted(fewer, 'sheet')}, not {method.sheets(printing.plan)}.",)


def _is_surely_too_long(job: Job, method: Method, printer: Printer) -> bool:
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
