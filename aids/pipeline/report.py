"""What a build gives back."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault


class Product(NamedTuple):
    """One thing made: a PDF, a page, a set of pictures."""

    files: dict[Path, bytes]
    """By their paths from the game's folder."""
    advice: str
    """How to print or use it."""
    numbered: str = ""
    """A pattern for the paths of its numbered files: any other that matches is left from a longer build."""


class Made(NamedTuple):
    """A product, once it is written."""

    files: tuple[Path, ...]
    advice: str


class AidSummary(NamedTuple):
    game: str
    id: str
    size: str
    faces: int
    type_size: float
    fullness: float


class Report(NamedTuple):
    made: tuple[Made, ...]
    aids: tuple[AidSummary, ...]
    notes: tuple[str, ...]
    warnings: tuple[Fault, ...]

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(file for made in self.made for file in made.files)
