"""A picture that covers an area, undistorted, and runs on into the bleed."""

from __future__ import annotations

import math

from aids.geometry import INCH, MM, Box
from aids.model.face import Figure, Mark
from aids.model.theme import Backdrop, Shades
from aids.records import NamedTuple

_COVERED_BLEED = INCH / 8
"""The picture is enlarged to cover this much. It repeats in any more, so that the bleed never changes its place."""
_LARGEST_BLEED = 20 * MM
_OVERLAP_PT = 0.2
"""Of neighbouring copies, so that no hairline shows between them."""
_PAST_A_FOLD_PT = 0.8
"""A picture that ended just at a fold would show a pale hairline there on a screen."""


class Covering(NamedTuple):
    backdrop: Backdrop
    ink: str
    """For whatever in it has no colour of its own."""
    box: Box
    """Of the whole picture."""
    reach: Box
    """All that may be printed."""

    def paint(self) -> list[Mark]:
        box, reach = self.box, self.reach
        across = _starts(box.x, box.width, reach.x, reach.right)
        down = _starts(box.y, box.height, reach.y, reach.bottom)
        art, ground = self.backdrop.art, self.backdrop.ground
        return [Figure(x, y, box.width, box.height, art, self.ink, ground) for y in down for x in across]

    def shades(self, area: Box) -> Shades:
        from aids.load.pictures.shades import shades_in

        box = self.box
        left, top = (area.x - box.x) / box.width, (area.y - box.y) / box.height
        part = Box(left, top, area.width / box.width, area.height / box.height)
        return shades_in(self.backdrop.art, part, self.backdrop.ground, self.ink)


def covering_face(backdrop: Backdrop, face: Box, ink: str) -> Covering:
    """It is centred."""
    width, height = _size_to_cover(backdrop, face.grown(_COVERED_BLEED))
    x, y = face.centre
    return Covering(backdrop, ink, Box(x - width / 2, y - height / 2, width, height), face.grown(_LARGEST_BLEED))


def covering_band(backdrop: Backdrop, band: Box, ink: str, has_folds: bool = False) -> Covering:
    """It stands on the band's foot. Between folds it is kept narrow, so that its ends meet the next face's."""
    area = with_bleed_above(band, _COVERED_BLEED)
    if has_folds:
        area = area._replace(width=band.width + 2 * _PAST_A_FOLD_PT)
    width, height = _size_to_cover(backdrop, area)
    x, _ = band.centre
    box = Box(x - width / 2, band.bottom - height, width, height)
    return Covering(backdrop, ink, box, with_bleed_above(band, _LARGEST_BLEED))


def with_bleed_above(band: Box, bleed: float) -> Box:
    """And at its sides."""
    return band.grown(bleed)._replace(height=band.height + bleed)


def _size_to_cover(backdrop: Backdrop, area: Box) -> tuple[float, float]:
    art = backdrop.art
    scale = max(area.width / art.width, area.height / art.height)
    return scale * art.width, scale * art.height


def _starts(start: float, length: float, low: float, high: float) -> list[float]:
    """On one axis: where copies start that reach from `low` to `high`."""
    pitch = length - _OVERLAP_PT
    before = math.ceil((start - low - _OVERLAP_PT) / pitch)
    after = math.ceil((high - start - length - _OVERLAP_PT) / pitch)
    return [start + step * pitch for step in range(-max(before, 0), max(after, 0) + 1)]
