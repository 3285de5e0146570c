"""Icons and pictures."""

from __future__ import annotations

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


class Bitmap(NamedTuple):
    """Pixels, upright and in sRGB."""

    width: int
    height: int
    data: bytes
    """A JPEG or a PNG file; only a PNG has transparency."""


Art = Drawing | Bitmap


class Icon(NamedTuple):
    name: str
    """As the game file calls it."""
    art: Art
    color: str | None = None
    """None takes the colour of its rule."""
    authors: tuple[str, ...] = ()
    """Whom the licence asks to credit; empty for the user's own."""
