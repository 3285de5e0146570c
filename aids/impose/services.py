"""Card-printing services: the sizes, bleed and order of pages that each asks for."""

from __future__ import annotations

from aids.geometry import INCH, MM, SIZES, Box, Size
from aids.impose.plan import Job, Plan, SheetSide, Slot, UnsuitedError
from aids.model.page import Bleed
from aids.records import NamedTuple

DPI = 300
_SIZE_TOLERANCE = 0.1 * MM


class Service(NamedTuple):
    name: str
    """As `--service` gives it, and the folder for its files."""
    title: str
    sizes: tuple[str, ...]
    bleed: float
    ink_limit: int | None = None
    """In percent, for one that takes a PDF/X file; None for one that takes PNGs."""


_USUAL_CARDS = ("mini", "bridge", "poker", "tarot")
SERVICES = {
    service.name: service
    for service in (
        Service("drivethrucards", "DriveThruCards", (*_USUAL_CARDS, "jumbo"), bleed=INCH / 8, ink_limit=240),
        Service("thegamecrafter", "The Game Crafter", (*_USUAL_CARDS, "jumbo"), bleed=INCH / 8),
        Service("makeplayingcards", "MakePlayingCards", _USUAL_CARDS, bleed=36 * INCH / DPI),
    )
}


def card_name(service: Service, size: Size) -> str:
    """Raises UnsuitedError for a size that the service lacks."""
    upright = size.portrait()
    for name in service.sizes:
        card = SIZES[name]
        if abs(card.width - upright.width) < _SIZE_TOLERANCE and abs(card.height - upright.height) < _SIZE_TOLERANCE:
            return name
    raise UnsuitedError(f"{service.title} has no card of {size}; its sizes are {', '.join(service.sizes)}")


def upload_plan(service: Service, job: Job) -> Plan:
    """Back 1, front 1, back 2, …: upright pages with bleed and no marks."""
    card = SIZES[card_name(service, job.size)]
    trim = Box(service.bleed, service.bleed, *card)
    bleed = Bleed.of(service.bleed)
    front_turn, back_turn = (90, 270) if job.is_landscape else (0, 0)
    pieces = job.pieces * job.copies
    sides = []
    for piece in pieces:
        sides.append(SheetSide((Slot(piece.back, trim, back_turn, bleed),)))
        sides.append(SheetSide((Slot(piece.front, trim, front_turn, bleed),)))
    page = Size(card.width + 2 * service.bleed, card.height + 2 * service.bleed)
    return Plan(page, tuple(sides), len(pieces))
