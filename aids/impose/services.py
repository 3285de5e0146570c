"""Card-printing services: the sizes, bleed and order of pages that each asks for."""

from __future__ import annotations

from typing import NamedTuple

from aids.geometry import INCH, MM, SIZES, Box, Size
from aids.impose.plan import Job, Plan, Side, Slot, UnsuitedError
from aids.model.page import Bleed

DPI = 300


class Service(NamedTuple):
    name: str
    sizes: tuple[str, ...]
    bleed: float
    ink_limit: int | None
    """In percent, for one that takes a PDF/X file; None for one that takes PNGs."""


SERVICES = {
    "drivethrucards": Service("DriveThruCards", ("mini", "bridge", "poker", "tarot", "jumbo"), INCH / 8, 240),
    "thegamecrafter": Service("The Game Crafter", ("mini", "bridge", "poker", "tarot", "jumbo"), INCH / 8, None),
    "makeplayingcards": Service("MakePlayingCards", ("mini", "bridge", "poker", "tarot"), 36 * INCH / DPI, None),
}


def card_name(service: Service, size: Size) -> str:
    upright = size.portrait()
    for name in service.sizes:
        if abs(SIZES[name].width - upright.width) < 0.1 * MM and abs(SIZES[name].height - upright.height) < 0.1 * MM:
            return name
    raise UnsuitedError(f"{service.name} has no card of {size}; its sizes are {', '.join(service.sizes)}")


def upload(service: Service, job: Job) -> Plan:
    """Back 1, front 1, back 2, …: upright pages with bleed and no marks."""
    card, bleed = SIZES[card_name(service, job.size)], service.bleed
    is_turned = job.size.width > job.size.height
    sides = (
        Side((Slot(face, Box(bleed, bleed, *card), turn * is_turned, Bleed.of(bleed)),))
        for front, back in job.pieces * job.copies
        for face, turn in ((back, 270), (front, 90))
    )
    return Plan(Size(card.width + 2 * bleed, card.height + 2 * bleed), tuple(sides), len(job.pieces) * job.copies)
