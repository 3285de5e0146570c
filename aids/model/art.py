"""Icons and pictures."""

from __future__ import annotations

from pathlib import Path

from aids.diagnostics import Fault, Place
from aids.records import NamedTuple


class Outline(NamedTuple):
    """One path of a drawing, y downward, in postfix form: `x y m`, `x y l`, `x1 y1 x2 y2 x y c`, `h`."""

    path: str
    fill: str | None = "ink"
    """`#rrggbb`, "ink" for the colour the drawing is used in, or None."""
    even_odd: bool = False
    stroke: str | None = None
    stroke_width: float = 0


class Drawing(NamedTuple):
    width: float
    height: float
    outlines: tuple[Outline, ...]


class PictureFile:
    """A user's file. It equals another with the same path and contents, wherever the two are named."""

    __slots__ = ("checksum", "name", "path", "place")

    def __init__(self, path: Path, checksum: int, name: str, place: Place) -> None:
        self.path, self.checksum, self.name, self.place = path, checksum, name, place

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PictureFile) and (self.path, self.checksum) == (other.path, other.checksum)

    def __hash__(self) -> int:
        return self.checksum

    def __repr__(self) -> str:
        return f"PictureFile({self.path!r}, {self.checksum})"

    def unusable(self, reason: str) -> Fault:
        hint = "Save it again as a PNG of ordinary size."
        return Fault(f'the picture "{self.name}" can\'t be used: {reason}', self.place, hint)


class Bitmap(NamedTuple):
    """A picture in pixels, which stay in their file until it is painted."""

    width: int
    height: int
    """Both in pixels, when it is upright."""
    file: PictureFile
    is_jpeg: bool


Art = Drawing | Bitmap


class Icon(NamedTuple):
    name: str
    """As the game file calls it."""
    art: Art
    color: str | None = None
    """None takes the colour of its rule."""
    authors: tuple[str, ...] = ()
    """Whom the licence asks to credit; empty for the user's own."""
