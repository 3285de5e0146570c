"""What a page or a form paints with."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import Any

from aids.geometry import INCH
from aids.preflight.objects import RGB_COMPONENTS, base_space, components, get
from aids.preflight.space import Area, Matrix
from aids.records import NamedTuple

_MOST_AREAS = 1000
"""More places than this in one heavy ink are no printer's marks, and are not told apart."""


class Picture(NamedTuple):
    identity: Hashable
    """The same wherever one picture is used."""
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

    def moved(self, matrix: Matrix) -> Picture:
        """Where it stands doesn't change its resolution, so the shift is left out and its repeats are equal."""
        return self._replace(matrix=self.matrix.then(matrix)._replace(e=0, f=0))


class Usage:
    def __init__(self) -> None:
        self.unembedded_fonts: set[str] = set()
        self.rgb: set[str] = set()
        """What is in RGB, in words for the user: "colours", "gradients", "pictures"."""
        self.untagged_rgb: set[str] = set()
        """Those of them with no profile to say which RGB it is."""
        self.transparent = False
        self.pictures: set[Picture] = set()
        self._heavy_inks: dict[float, list[Area | None]] = {}

    def include(self, other: Usage, matrix: Matrix | None) -> None:
        """Without a matrix `other` is a pattern, whose ink may lie anywhere."""
        self.unembedded_fonts |= other.unembedded_fonts
        self.rgb |= other.rgb
        self.untagged_rgb |= other.untagged_rgb
        self.transparent |= other.transparent
        self.pictures |= {picture.moved(matrix) if matrix else picture for picture in other.pictures}
        for ink, areas in other._heavy_inks.items():
            for area in areas:
                self.add_heavy_ink(ink, matrix.moved_area(area) if matrix and area else None)

    def add_color_space(self, space: Any, used_for: str, resources: Any) -> None:
        if components(space) != RGB_COMPONENTS:
            return
        self.rgb.add(used_for)
        if base_space(space) == "/DeviceRGB" and get(get(resources, "/ColorSpace"), "/DefaultRGB") is None:
            self.untagged_rgb.add(used_for)

    def add_heavy_ink(self, percent: float, area: Area | None) -> None:
        """For ink over the limit. Without an area, it may lie anywhere."""
        areas = self._heavy_inks.setdefault(percent, [])
        if None in areas[:1]:
            return
        if area is None or len(areas) >= _MOST_AREAS:
            areas[:] = [None]
        else:
            areas.append(area)

    def heaviest_ink(self, within: Area) -> float | None:
        """In percent, if it is over the limit."""
        inks = (
            ink
            for ink, areas in self._heavy_inks.items()
            if any(area is None or area.overlaps(within) for area in areas)
        )
        return max(inks, default=None)

    def add_picture(self, image: Any, identity: Hashable, matrix: Matrix) -> None:
        width, height = get(image, "/Width") or get(image, "/W"), get(image, "/Height") or get(image, "/H")
        self.pictures.add(Picture(identity, int(width), int(height), matrix))
        if get(image, "/SMask") is not None or get(image, "/SMaskInData"):
            self.transparent = True
