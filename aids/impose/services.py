"""Card-printing services: the sizes, bleed and order of pages that each asks for."""

from __future__ import annotations

from aids.geometry import INCH, MM, SIZES, Box, Size
from aids.impose.plan import Job, Plan, SheetSide, Slot, UnsuitedError
from aids.model.face import Bleed

DPI = 300
_SIZE_TOLERANCE = 0.125 * MM
"""Enough for 63 × 88 mm to be the card that a service gives as 2.48 × 3.46 in."""


class CardSize:
    def __init__(self, name: str, size: Size, measures: str = "", caution: str = "") -> None:
        self.name, self.size = name, size
        self.measures = measures
        """What `--size` takes for it, if its name won't do."""
        self.caution = caution
        """To read before ordering it."""


class Service:
    def __init__(
        self, name: str, title: str, cards: tuple[CardSize, ...], bleed: float, ink_limit: int | None = None
    ) -> None:
        self.name = name
        """As `--service` gives it, and the folder for its files."""
        self.title, self.bleed = title, bleed
        self.cards = cards
        """Empty for a virtual table, which takes sheets of cards of any size."""
        self.ink_limit = ink_limit
        """In percent, for one that takes a PDF/X file; None for one that takes PNGs."""


def _cards(*names: str) -> tuple[CardSize, ...]:
    return tuple(CardSize(name, SIZES[name]) for name in names)


_USUAL_CARDS = _cards("mini", "bridge", "poker", "tarot")
_DRIVETHRU_CARDS = (
    CardSize(
        "mini", SIZES["mini"], caution="Its own mini card is said to be narrower: for that, use --size 1.625x2.5in."
    ),
    *_cards("bridge", "poker", "tarot", "jumbo"),
    CardSize("narrow mini", Size(1.625 * INCH, 2.5 * INCH), "1.625x2.5in"),
    CardSize("Euro poker", Size(2.48 * INCH, 3.46 * INCH), "63x88mm"),
)
SERVICES = {
    service.name: service
    for service in (
        Service("drivethrucards", "DriveThruCards", _DRIVETHRU_CARDS, bleed=INCH / 8, ink_limit=240),
        Service("thegamecrafter", "The Game Crafter", (*_USUAL_CARDS, *_cards("jumbo")), bleed=INCH / 8),
        Service("makeplayingcards", "MakePlayingCards", _USUAL_CARDS, bleed=36 * INCH / DPI),
        Service("tabletopsimulator", "Tabletop Simulator", (), bleed=0),
    )
}


def card_of(service: Service, size: Size) -> CardSize:
    """Raises UnsuitedError for a size that the service lacks."""
    upright = size.portrait()
    for card in service.cards:
        if max(abs(card.size.width - upright.width), abs(card.size.height - upright.height)) < _SIZE_TOLERANCE:
            return card
    sizes = ", ".join(f"{card.measures} ({card.name})" if card.measures else card.name for card in service.cards)
    raise UnsuitedError(f"{service.title} has no card of {size}; its sizes are {sizes}")


def upload_plan(service: Service, job: Job) -> Plan:
    """Back 1, front 1, back 2, …: upright pages with bleed and no marks."""
    card = card_of(service, job.size).size
    trim = Box(service.bleed, service.bleed, *card)
    bleed = Bleed.of(service.bleed)
    front_turn, back_turn = (90, 270) if job.is_landscape else (0, 0)
    pieces = job.one_copy * job.copies
    sides = []
    for piece in pieces:
        sides.append(SheetSide((Slot(piece.back, trim, back_turn, bleed),)))
        sides.append(SheetSide((Slot(piece.front, trim, front_turn, bleed),)))
    page = Size(card.width + 2 * service.bleed, card.height + 2 * service.bleed)
    return Plan(page, tuple(sides), len(pieces))
