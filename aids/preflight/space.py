"""Places on a page, with y upward as in a PDF."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from aids.geometry import Point
from aids.records import NamedTuple


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Area:
        across, up = zip(*points, strict=True)
        return cls(min(across), min(up), max(across), max(up))

    @classmethod
    def of(cls, rectangle: Iterable[Any]) -> Area:
        """From a PDF's array of two opposite corners."""
        x0, y0, x1, y1 = (float(number.get_object()) for number in rectangle)
        return cls.around([(x0, y0), (x1, y1)])

    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.bottom, self.top)]

    def rim_around(self, inner: Area) -> float:
        """At its narrowest. Negative if `inner` sticks out."""
        return min(inner.left - self.left, inner.bottom - self.bottom, self.right - inner.right, self.top - inner.top)

    def overlaps(self, other: Area) -> bool:
        return (
            self.left < other.right and other.left < self.right and self.bottom < other.top and other.bottom < self.top
        )


class Matrix(NamedTuple):
    """`a` to `d` scale and turn; `e` and `f` shift."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    @classmethod
    def of(cls, numbers: Iterable[Any]) -> Matrix:
        return cls(*map(float, numbers))

    def then(self, outer: Matrix) -> Matrix:
        return Matrix(
            self.a * outer.a + self.b * outer.c,
            self.a * outer.b + self.b * outer.d,
            self.c * outer.a + self.d * outer.c,
            self.c * outer.b + self.d * outer.d,
            *outer.moved(self.e, self.f),
        )

    def moved(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def moved_area(self, area: Area) -> Area:
        return Area.around(self.moved(x, y) for x, y in area.corners())


IDENTITY = Matrix(1, 0, 0, 1, 0, 0)
UNIT_SQUARE = Area(0, 0, 1, 1)
"""Where a picture lies before its matrix moves it."""
