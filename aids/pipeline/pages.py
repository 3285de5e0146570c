"""A plan of sheets with the faces put in it: the pages that `pdf` paints, and what a PDF says of itself."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from aids.compose import is_card
from aids.cover.margin import Stretch, margin_strip
from aids.geometry import MM, Box, Size
from aids.impose.feeds import Feed
from aids.impose.plan import Plan, Printer, SheetSide, Stroke
from aids.load.reader import Reader
from aids.load.themes import plain_theme
from aids.model.color import BLACK
from aids.model.face import Face, Line, SetAid
from aids.model.game import Game
from aids.model.page import Bleed, Page, Placement
from aids.pdf import About
from aids.pipeline.printing import Printing
from aids.resources.icons import full_icon_credit

_HAIRLINE = 0.25
_FOLD_DASH = (1.6, 1.2)
"""Points of ink, then of gap."""
_MARK_CLEARANCE = 1.5 * MM
"""The ruler and its words keep this far from a mark, so that neither seems to be part of the other."""


def about(game: Game, title: str, icon_authors: tuple[str, ...], flip: str | None = None) -> About:
    """`flip` is for a file that the printer is to turn over by itself."""
    return About(f"{game.title.plain}: {title}", game.language, full_icon_credit(icon_authors), flip)


def about_aid(game: Game, set_aid: SetAid, flip: str | None = None) -> About:
    return about(game, set_aid.aid.name.plain, set_aid.authors, flip)


def has_small_print(set_aid: SetAid) -> bool:
    """If not, its faces don't credit their icons."""
    return not (set_aid.aid.is_deck or is_card(set_aid.size))


def pages_of(set_aid: SetAid, plan: Plan, margin_note: str = "") -> list[Page]:
    first, *others = (_page(set_aid, side, plan.paper, margin_note) for side in plan.sides)
    return [first._replace(bookmark=set_aid.aid.name.plain), *others]


def home_pages(printing: Printing, printer: Printer, feed: Feed) -> list[Page]:
    """Their margins say how to print them through `feed`, which in the kit is not the method's own."""
    settings = feed.settings(printer)
    if printing.method.moves_backs(printer):
        settings += f", offset {printer.offset_name} mm"
    return pages_of(printing.set_aid, printing.plan, f"{settings}; {printing.method.margin_note}")


def press_pages(set_aid: SetAid, plan: Plan) -> list[Page]:
    """For a plan with one face or spread to a page. Each page says where its trim and bleed are."""
    pages = []
    for page, side in zip(pages_of(set_aid, plan), plan.sides, strict=True):
        first, last = min(slot.box for slot in side.slots), max(slot.box for slot in side.slots)
        trim = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
        pages.append(page._replace(trim_box=trim, bleed_box=trim.grown(max(side.slots[0].bleed))))
    return pages


def _page(set_aid: SetAid, side: SheetSide, paper: Size, margin_note: str) -> Page:
    placements = [
        Placement(set_aid.faces[slot.face], slot.box, slot.turn, slot.bleed)
        for slot in side.slots
        if slot.face is not None
    ]
    if side.strip:
        authors = () if has_small_print(set_aid) else set_aid.authors
        placements.append(_placed_strip(side.strip, side.strokes, margin_note, authors, paper))
    return Page(paper, tuple(placements), tuple(_line(stroke) for stroke in side.strokes))


def _line(stroke: Stroke) -> Line:
    box = stroke.box
    return Line(box.x, box.y, ((box.width, box.height),), BLACK, _HAIRLINE, _FOLD_DASH if stroke.is_fold else ())


def _placed_strip(
    box: Box, strokes: Sequence[Stroke], note: str, icon_authors: tuple[str, ...], paper: Size
) -> Placement:
    surroundings = (stroke.box.grown(_MARK_CLEARANCE) for stroke in strokes)
    near = [around for around in surroundings if _overlap(around, box)]
    if box.height > box.width:  # it reads upward
        size, turn = Size(box.height, box.width), 270
        marks = {Stretch(box.bottom - around.bottom, box.bottom - around.y) for around in near}
    else:
        size, turn = Size(box.width, box.height), 0
        marks = {Stretch(around.x - box.x, around.right - box.x) for around in near}
    return Placement(_strip(size, note, icon_authors, paper, tuple(sorted(marks))), box, turn, Bleed.of(0))


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


@lru_cache(maxsize=32)
def _strip(size: Size, note: str, icon_authors: tuple[str, ...], paper: Size, marks: tuple[Stretch, ...]) -> Face:
    """One object for all the pages that have it, so that a PDF stores it once.

    That also saves setting it for each page, at 0.3 ms of CPU time each.
    """
    return margin_strip(plain_theme(Reader()), size, note, paper, icon_authors, marks)
