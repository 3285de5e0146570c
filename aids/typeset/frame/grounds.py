"""What all of a face is set on: the measures that its parts share, its colour, and any picture.

Lengths are in points.
"""

from __future__ import annotations

import math

from aids.geometry import INCH, MM, SAFE, Box, Point
from aids.model.art import Icon
from aids.model.color import WHITE, contrast
from aids.model.face import Figure, Mark, Rect
from aids.model.theme import Backdrop, Shades, Theme
from aids.typeset.text.typesetter import Typesetter

_CARD_EXTENT = 63.5 * MM
_SHEET_EXTENT = 184 * MM
_HEIGHT_SHARE = 0.9
"""A face that is wider than this share of its height is as large as that share, not as its width."""
_CARD_MARGIN = SAFE + 0.85 * MM
"""The least on a face that is cut out. A sheet's is the theme's."""

_BUSY_CONTRAST = 1.8
"""Between the shades of a picture. More would disturb small type, even where that has contrast enough."""
_PLATE_INSET = SAFE - 0.6 * MM
_PLATE_RADIUS_PT = 4

_COVERED_BLEED = INCH / 8
"""The picture is enlarged to cover this much. It repeats in any more, so that the bleed never changes its place."""
_LARGEST_BLEED = 20 * MM
_OVERLAP_PT = 0.2
"""Of neighbouring copies, so that no hairline shows between them."""
_PAST_A_FOLD_PT = 0.8
"""A picture that ended just at a fold would show a pale hairline there on a screen."""


class Proportions:
    def __init__(self, edge: Box, extent: float, scale: float, margin: float) -> None:
        self.edge = edge
        """The face, without any unpainted rim."""
        self.extent = extent
        """How large the face is: its width, unless it is squat."""
        self.scale = scale
        """From 0 for a poker card or less, to 1 for a sheet or more. A constant `…_GROWTH` is what a sheet adds."""
        self.margin = margin

    @property
    def left(self) -> float:
        return self.edge.x + self.margin

    @property
    def width(self) -> float:
        """Between the margins."""
        return self.edge.width - 2 * self.margin


def proportions(edge: Box, theme: Theme) -> Proportions:
    extent = min(edge.width, _HEIGHT_SHARE * edge.height)
    scale = (extent - _CARD_EXTENT) / (_SHEET_EXTENT - _CARD_EXTENT)
    scale = max(0.0, min(scale, 1))
    margin_growth = max(0.0, theme.spacing["margin"] * MM - _CARD_MARGIN)
    unprinted_rim = edge.x  # of a face that isn't cut out, it is part of the margin already
    return Proportions(edge, extent, scale, max(SAFE, _CARD_MARGIN + scale * margin_growth - unprinted_rim))


# What lies under all of a face: a colour, and perhaps a picture, the theme's or its own.


class Paper:
    def __init__(self, ground: str, marks: tuple[Mark, ...], needs_plates: bool = False) -> None:
        self.ground = ground
        """Type that reads on this colour reads anywhere on the face."""
        self.marks = marks
        self.needs_plates = needs_plates
        """Whether that holds only once the words have plates of that colour under them."""


def paper(
    typesetter: Typesetter,
    colored_ground: str | None,
    picture: Icon | None,
    focus: Point | None,
    face: Box,
    painted_area: Box,
) -> Paper:
    """A face with a colour or `picture` of its own lacks the theme's. If busy, that shows only round one plate."""
    color = colored_ground or typesetter.paper
    marks: list[Mark] = [] if color == WHITE else [Rect(*painted_area, fill=color)]
    backdrop = None if colored_ground else typesetter.theme.backdrop("paper")
    ink = typesetter.colors["accent"]
    if picture:
        backdrop, ink = Backdrop(picture.art, color), picture.color or ink
    if backdrop is None:
        return Paper(color, tuple(marks))
    covering = covering_face(backdrop, face, ink, focus)
    marks += covering.paint()
    shades = covering.shades(face.grown(-SAFE))
    type_color = shades.ink(typesetter.ink)
    # The ink-saver's colours are all chosen for white.
    if type_color and contrast(*shades) <= _BUSY_CONTRAST and not typesetter.saves_ink:
        return Paper(shades.worst_for(type_color), tuple(marks))
    if picture:
        return Paper(color, tuple(marks), needs_plates=True)
    return Paper(color, (*marks, Rect(*face.grown(-_PLATE_INSET), color, _PLATE_RADIUS_PT)))


# A picture that covers an area, undistorted, and runs on into the bleed.


class Covering:
    def __init__(self, backdrop: Backdrop, ink: str, box: Box, reach: Box) -> None:
        self.backdrop = backdrop
        self.ink = ink
        """For whatever in it has no colour of its own."""
        self.box = box
        """Of the whole picture."""
        self.reach = reach
        """All that may be printed."""

    def paint(self) -> list[Figure]:
        box, reach = self.box, self.reach
        across = _starts(box.x, box.width, reach.x, reach.right)
        down = _starts(box.y, box.height, reach.y, reach.bottom)
        art, ground = self.backdrop.art, self.backdrop.ground
        return [Figure(x, y, box.width, box.height, art, self.ink, ground) for y in down for x in across]

    def shades(self, area: Box) -> Shades:
        from aids.art.pictures import shades_in

        box = self.box
        left, top = (area.x - box.x) / box.width, (area.y - box.y) / box.height
        part = Box(left, top, area.width / box.width, area.height / box.height)
        return shades_in(self.backdrop.art, part, self.backdrop.ground, self.ink)


def covering_face(backdrop: Backdrop, face: Box, ink: str, focus: Point | None, aim: Point | None = None) -> Covering:
    box = _box_to_cover(backdrop, face.grown(_COVERED_BLEED), focus, aim or face.centre)
    return Covering(backdrop, ink, box, face.grown(_LARGEST_BLEED))


def covering_window(backdrop: Backdrop, window: Box, ink: str, focus: Point | None, bleeds: bool) -> Covering:
    """One that `bleeds` does so at both sides."""

    def widened(by: float) -> Box:
        return window._replace(x=window.x - by, width=window.width + 2 * by) if bleeds else window

    box = _box_to_cover(backdrop, widened(_COVERED_BLEED), focus, window.centre)
    return Covering(backdrop, ink, box, widened(_LARGEST_BLEED))


def _box_to_cover(backdrop: Backdrop, area: Box, focus: Point | None, aim: Point) -> Box:
    """The picture's focus lies as near to `aim` as may be. With none, it is centred."""
    width, height = _size_to_cover(backdrop, area)
    (across, down), (x, y) = (focus, aim) if focus else ((0.5, 0.5), area.centre)
    left = min(area.x, max(x - across * width, area.right - width))
    top = min(area.y, max(y - down * height, area.bottom - height))
    return Box(left, top, width, height)


def covering_band(backdrop: Backdrop, band: Box, ink: str, has_folds: bool = False) -> Covering:
    """It stands on the band's foot. Between folds it is kept narrow, so that its ends meet the next face's."""
    area = _with_bleed_above(band, _COVERED_BLEED)
    if has_folds:
        area = area._replace(width=band.width + 2 * _PAST_A_FOLD_PT)
    width, height = _size_to_cover(backdrop, area)
    x, _ = band.centre
    box = Box(x - width / 2, band.bottom - height, width, height)
    return Covering(backdrop, ink, box, _with_bleed_above(band, _LARGEST_BLEED))


def _with_bleed_above(band: Box, bleed: float) -> Box:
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
