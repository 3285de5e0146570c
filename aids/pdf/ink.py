"""Colours as the operators of a PDF. `press` has the other kind of ink, with which pictures are put off."""

from typing import NamedTuple

from aids.model.art import Bitmap, Illustration
from aids.model.color import channels


class Rendition(NamedTuple):
    """All that decides the pixels of a figure."""

    art: Bitmap | Illustration
    longest_edge: int
    """In pixels."""
    color: str
    ground: str


class Ink:
    """RGB, for screens and home printers."""

    fill_operator, stroke_operator = "rg", "RG"
    is_for_press = False

    def __init__(self) -> None:
        # Without this cache, a cold build of one sheet takes 1.1 % more instructions.
        self._operators: dict[tuple[str, bool, bool], str] = {}
        self.put_off: list[Rendition] = []
        """For a press, reportlab gets only a stand-in for each picture, which has its index here."""

    def operator(self, color: str, *, stroke: bool = False, text: bool = False) -> str:
        """What sets the colour for fills, or for strokes."""
        key = color, stroke, text
        if key not in self._operators:
            values = " ".join(f"{value:.4f}" for value in self.components(color, text))
            self._operators[key] = f"{values} {self.stroke_operator if stroke else self.fill_operator}"
        return self._operators[key]

    def components(self, color: str, text: bool) -> tuple[float, ...]:
        """Each from 0 to 1."""
        return tuple(channel / 255 for channel in channels(color))


def paint_operator(fill: str | None, stroke: str | None, even_odd: bool = False) -> str:
    """What ends a path that has these colours."""
    if not fill:
        return "S" if stroke else "n"
    operator = "B" if stroke else "f"
    return f"{operator}*" if even_odd else operator
