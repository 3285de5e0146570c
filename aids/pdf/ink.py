"""How colours and pictures go into a PDF. `press` has the other kind."""

from __future__ import annotations

import io
from typing import Any

from aids.model.art import Bitmap
from aids.model.color import channels


class Ink:
    """RGB, for screens and home printers."""

    def __init__(self) -> None:
        self._operators: dict[tuple[str, bool, bool], str] = {}

    def operator(self, color: str, *, stroke: bool = False, text: bool = False) -> str:
        key = color, stroke, text
        if key not in self._operators:
            values = self.components(color, text)
            name = "rg" if len(values) == 3 else "k"
            self._operators[key] = " ".join([*(f"{value:.4f}" for value in values), name.upper() if stroke else name])
        return self._operators[key]

    def components(self, color: str, text: bool) -> tuple[float, ...]:
        return tuple(channel / 255 for channel in channels(color))

    def picture(self, bitmap: Bitmap, ground: str) -> Any:
        """Something that reportlab's ImageReader takes."""
        return io.BytesIO(bitmap.data)
