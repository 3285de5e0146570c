"""What imposing takes and gives: sizes and numbers of faces, with nothing drawn."""

from __future__ import annotations

from typing import NamedTuple

from aids.geometry import MM, PAPERS, Box, Size
from aids.model.page import Bleed

Piece = tuple[int, int | None]
"""The numbers of its front and back faces."""


class Printer(NamedTuple):
    paper: Size = PAPERS["a4"]
    flip: str = "long"
    bleed: float = 3 * MM
    offset: tuple[float, float] = (0, 0)
    """Moves backs right and down, as seen on the back page."""
    reverse: bool = False

    @property
    def paper_name(self) -> str:
        return next((name.title() for name, size in PAPERS.items() if size == self.paper), str(self.paper))

    @property
    def offset_name(self) -> str:
        return ",".join(f"{round(part / MM, 2) + 0:g}" for part in self.offset)


class Job(NamedTuple):
    size: Size
    pieces: tuple[Piece, ...]
    copies: int = 1
    is_whole_page: bool = False

    @property
    def faces(self) -> list[int]:
        return [face for piece in self.pieces for face in piece if face is not None]


class Slot(NamedTuple):
    face: int | None
    """None leaves the place blank."""
    box: Box
    turn: int
    bleed: Bleed


class Stroke(NamedTuple):
    """A trim mark or a fold mark: a box with no width or no height."""

    box: Box
    is_fold: bool = False


class Side(NamedTuple):
    slots: tuple[Slot, ...]
    strokes: tuple[Stroke, ...] = ()
    strip: Box | None = None
    """Free margin for the ruler and the instructions; upright if it is wide, turned if it is tall."""
    is_back: bool = False


class Plan(NamedTuple):
    paper: Size
    sides: tuple[Side, ...]
    pieces: int
    """How many finished pieces it makes."""


class UnsuitedError(Exception):
    """The method can't make this aid. The message says why."""
