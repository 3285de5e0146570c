"""A page of a PDF: faces placed on paper, and the marks around them."""

from __future__ import annotations

from aids.geometry import Box, Size
from aids.model.face import Face, Mark
from aids.records import NamedTuple


class Bleed(NamedTuple):
    """By the edges of the face itself, however it is turned."""

    top: float
    right: float
    bottom: float
    left: float

    @classmethod
    def of(cls, all_round: float) -> Bleed:
        return cls(all_round, all_round, all_round, all_round)


class Placement(NamedTuple):
    face: Face
    box: Box
    """Its trim on the page."""
    turn: int
    """Degrees clockwise."""
    bleed: Bleed


class Page(NamedTuple):
    size: Size
    placements: tuple[Placement, ...] = ()
    marks: tuple[Mark, ...] = ()
    bookmark: str = ""
    trim_box: Box | None = None
    bleed_box: Box | None = None
