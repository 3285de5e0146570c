"""What a page or a form paints with."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from aids.geometry import INCH
from aids.preflight.objects import RGB_COMPONENTS, components, get
from aids.records import NamedTuple


class Matrix(NamedTuple):
    """A PDF matrix without its shift: where a picture stands doesn't change its resolution."""

    a: float
    b: float
    c: float
    d: float

    @classmethod
    def of(cls, numbers: Iterable[Any]) -> Matrix:
        a, b, c, d, *_ = map(float, numbers)
        return cls(a, b, c, d)

    def then(self, outer: Matrix) -> Matrix:
        return Matrix(
            self.a * outer.a + self.b * outer.c,
            self.a * outer.b + self.b * outer.d,
            self.c * outer.a + self.d * outer.c,
            self.c * outer.b + self.d * outer.d,
        )


IDENTITY = Matrix(1, 0, 0, 1)


class _Picture(NamedTuple):
    pixels_across: int
    pixels_down: int
    matrix: Matrix
    """From a square of one point to its shape on the page."""

    def dots_per_inch(self) -> int | None:
        """None if it has no area, or is a single stretched pixel, which is a fill."""
        width, height = math.hypot(self.matrix.a, self.matrix.b), math.hypot(self.matrix.c, self.matrix.d)
        if not width or not height or self.pixels_across * self.pixels_down <= 1:
            return None
        return round(INCH * min(self.pixels_across / width, self.pixels_down / height))


class Usage:
    def __init__(self) -> None:
        self.unembedded_fonts: set[str] = set()
        self.rgb: set[str] = set()
        """What is in RGB, in words for the user: "colours", "gradients", "pictures"."""
        self.transparent = False
        self.ink = 0.0
        """The most in any one place, in percent."""
        self._pictures: set[_Picture] = set()

    def include(self, other: Usage, matrix: Matrix) -> None:
        self.unembedded_fonts |= other.unembedded_fonts
        self.rgb |= other.rgb
        self.transparent |= other.transparent
        self.ink = max(self.ink, other.ink)
        self._pictures |= {picture._replace(matrix=picture.matrix.then(matrix)) for picture in other._pictures}

    def add_color_space(self, space: Any, used_for: str) -> None:
        if components(space) == RGB_COMPONENTS:
            self.rgb.add(used_for)

    def add_cmyk(self, inks: Iterable[Any]) -> None:
        self.ink = max(self.ink, 100 * sum(map(float, inks)))

    def add_picture(self, image: Any, space: Any, matrix: Matrix) -> None:
        width, height = get(image, "/Width") or get(image, "/W"), get(image, "/Height") or get(image, "/H")
        self._pictures.add(_Picture(int(width), int(height), matrix))
        if get(image, "/SMask") is not None or get(image, "/SMaskInData"):
            self.transparent = True
        self.add_color_space(space, "pictures")

    def resolutions(self) -> list[int]:
        """Of its pictures, in dots per inch, from the coarsest."""
        resolutions = {picture.dots_per_inch() for picture in self._pictures}
        return sorted(dpi for dpi in resolutions if dpi is not None)
