"""How colours and pictures go into a PDF. `press` has the other kind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from aids.model.color import channels

if TYPE_CHECKING:
    from PIL.Image import Image


class Ink:
    """RGB, for screens and home printers."""

    fill_operator, stroke_operator = "rg", "RG"

    def __init__(self) -> None:
        # Without this cache, a cold build of one sheet takes 1.1 % more instructions.
        self._operators: dict[tuple[str, bool, bool], str] = {}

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

    def picture(self, picture: Image, ground: str) -> Image:
        """A picture in RGB or RGBA that lies on the colour `ground`, as the file is to hold it."""
        return picture
