"""An aid's faces, imposed and ready to paint."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from aids.cover.margin import margin_strip
from aids.geometry import Size
from aids.impose import METHODS, settings
from aids.impose.plan import Job, Plan, Printer, UnsuitedError
from aids.load.reader import Reader
from aids.load.themes import plain_theme
from aids.model.color import BLACK
from aids.model.face import Face, Line, SetAid
from aids.model.game import Aid
from aids.model.page import Bleed, Page, Placement
from aids.pipeline.project import Project

_HAIRLINE, _FOLD_DASH = 0.25, (1.6, 1.2)


class Printing(NamedTuple):
    """One aid by one method."""

    typeset: SetAid
    method: str
    job: Job
    plan: Plan


def job_of(typeset: SetAid, copies: int | None) -> Job:
    count, aid = len(typeset.faces), typeset.aid
    is_one_sided = aid.each is not None and aid.sides == 1
    firsts = range(0, count, 1 if is_one_sided else 2)
    pieces = tuple((first, None if is_one_sided or first + 1 == count else first + 1) for first in firsts)
    return Job(typeset.size, pieces, copies or aid.copies, bool(typeset.faces[0].inset))


def usual_method(job: Job) -> str:
    return "single" if all(back is None for _, back in job.pieces) else "duplex"


def printing(project: Project, aid: Aid, method: str | None, printer: Printer, copies: int | None) -> Printing | None:
    """By the usual method, if none is given. None after a fault; raises UnsuitedError."""
    if method == "booklet" and not project.suits_booklet(aid):
        raise UnsuitedError("cards can't be bound as a booklet")
    typeset = project.set_aid(aid, printer.paper, method == "booklet")
    if typeset is None:
        return None
    job = job_of(typeset, copies)
    method = method or usual_method(job)
    return Printing(typeset, method, job, METHODS[method].impose(job, printer))


@lru_cache(maxsize=32)
def _strip(size: Size, note: str, paper: Size) -> Face:
    """One object for all the pages that have it, so that the PDF stores it once."""
    return margin_strip(plain_theme(Reader()), size, note, paper)


def pages_of(typeset: SetAid, plan: Plan, note: str = "", with_boxes: bool = False) -> list[Page]:
    """`note` goes in the margin, beside the ruler."""
    pages = []
    for side in plan.sides:
        placements = [Placement(typeset.faces[s.face], *s[1:]) for s in side.slots if s.face is not None]
        if box := side.strip:
            size = Size(max(box.width, box.height), min(box.width, box.height))
            strip = _strip(size, note, plan.paper)
            placements.append(Placement(strip, box, 270 * (box.height > box.width), Bleed.of(0)))
        marks = tuple(
            Line(line.x, line.y, ((line.width, line.height),), BLACK, _HAIRLINE, _FOLD_DASH * is_fold)
            for line, is_fold in side.strokes
        )
        page = Page(plan.paper, tuple(placements), marks)
        if with_boxes:
            (slot,) = side.slots
            page = page._replace(trim_box=slot.box, bleed_box=slot.box.grown(slot.bleed.top))
        pages.append(page)
    return [pages[0]._replace(bookmark=typeset.aid.name.plain), *pages[1:]]


def home_pages(one: Printing, printer: Printer, in_kit: bool = False) -> list[Page]:
    note = settings("duplex" if in_kit else one.method, printer)
    if any(printer.offset) and METHODS[one.method].pages_per_sheet == 2:
        note += f", offset {printer.offset_name} mm"
    finish = "; cut from mark to mark" + ", fold at the dashes" * (one.method == "fold")
    return pages_of(one.typeset, one.plan, note + finish)
