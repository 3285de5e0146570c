"""What adorns a ground: faint line work on a title band or a card's back, a glow, and plates under words.

An ornament's lengths are in units: shares of the shorter side of its box. A tint is a share of the accent colour.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from aids.geometry import Box, Point, clipped
from aids.model.color import WHITE, mix
from aids.model.face import (
    OVERSHOOT,
    WIDEST_STAMP_EM,
    Face,
    Figure,
    Group,
    Line,
    Mark,
    Rect,
    Role,
    Run,
    has_role,
    leaves,
)
from aids.model.theme import Theme

_WEIGHT_PT = 0.5
_CLEARANCE = 0.07
_BAND_CENTRE_FROM_RIGHT = 1.1
_RING_TINT = 0.26
_BACK_RING_RADII = (0.4, 0.42, 0.6, 0.62)
_BAND_RING_RADII = (0.46, 0.53, 0.78, 0.82, 1.15, 1.19, 1.6)
_TICKS = 48
_SEAL_TINT = 0.5
_SEAL_RADII = (0.27, 0.31)
_SEAL_POINTS, _SEAL_STRIDE = 7, 3
"""Its star joins every third of seven points."""
_CIRCLE_CORNERS = 72
_STAR_CORNERS = 28
_HEXAGON_CORNERS = 6
_BACK_HEXAGON_TINT = 0.25
_BACK_HEXAGON_RADII = (0.45, 0.475, 0.68, 0.9)
# A honeycomb's rows and columns count from its centre.
_CELL_RADIUS = 0.15
_ROWS, _COLUMNS = range(-4, 3), range(-9, 10)
_ROW_PITCH_IN_RADII = 1.5
_DRAWN_SHARE_OF_CELL = 0.86
_SLANT_IN_COLUMNS_PER_ROW = 0.5
_CELL_TINT, _TINT_LOST_PER_COLUMN, _FAINTEST_TINT = 0.42, 0.042, 0.14

# Of the words. The reach above and below the baseline leaves no sliver between two lines of a caption.
_CLEAR_ABOVE_EM = 1.1
_CLEAR_BELOW_EM = 0.55
_CLEAR_BESIDE_EM = 0.4
_FAR_PT = 1e6
_SHORTEST_REMNANT_PT = 3
_PLATE_PADDING_PT = 4
"""Round an icon."""
_PLATE_RADIUS_PT = 4

_STEPS = 14
_INNERMOST_SHARE = 0.3
"""Of the outermost step's width and height."""


class _Stroke:
    def __init__(self, points: list[Point], tint: float) -> None:
        self.points, self.tint = points, tint


_Pattern = Callable[[Point, float], Iterator[_Stroke]]
"""Takes its centre, and the length of a unit."""


def band_ornament(theme: Theme, band: Box, ground: str, words: Sequence[Box] = ()) -> tuple[Mark, ...]:
    """It stops at the band's foot, and runs off the other edges so that no cut can look crooked.

    It keeps clear of `words`, and centres on the widest gap between them.
    """
    pattern = _BAND_PATTERNS.get(theme.style["ornament"])
    if pattern is None:
        return ()
    around = band.grown(OVERSHOOT)
    visible = around._replace(height=band.bottom - around.y)
    unit = min(band.width, band.height)
    clearings = tuple(box.grown(_CLEARANCE * unit) for box in words)
    centre = _middle_of_widest_gap(band, words, unit), band.y + unit / 2
    return _drawn(pattern, centre, unit, visible, clearings, ground, theme.colors["accent"])


def back_ornament(theme: Theme, face: Box, ground: str) -> tuple[Mark, ...]:
    """It is centred, and runs off every edge."""
    pattern = _BACK_PATTERNS.get(theme.style["ornament"])
    if pattern is None:
        return ()
    unit = min(face.width, face.height)
    return _drawn(pattern, face.centre, unit, face.grown(OVERSHOOT), (), ground, theme.colors["accent"])


def _middle_of_widest_gap(band: Box, words: Sequence[Box], unit: float) -> float:
    """The room after the last words counts as a gap that ends a little past the band."""
    at_right = band.right - _BAND_CENTRE_FROM_RIGHT * unit
    if not words:
        return at_right
    gaps = []
    reached = min(box.x for box in words)
    for box in sorted(words):
        gaps.append((reached, box.x))
        reached = max(reached, box.right)
    start, end = max(gaps, key=lambda gap: gap[1] - gap[0])
    if band.right - reached >= end - start:
        return max(at_right, (reached + band.right) / 2)
    return (start + end) / 2


# Without this cache, a live rebuild of a game with rings takes 4 % more instructions.
@lru_cache(maxsize=32)
def _drawn(
    pattern: _Pattern, centre: Point, unit: float, visible: Box, clearings: tuple[Box, ...], ground: str, accent: str
) -> tuple[Mark, ...]:
    lines = []
    for stroke in pattern(centre, unit):
        if any(clipped(stroke.points, clearing) for clearing in clearings):
            continue
        color = mix(ground, accent, stroke.tint)
        for (start_x, start_y), *rest in clipped(stroke.points, visible):
            steps = tuple((x - start_x, y - start_y) for x, y in rest)
            lines.append(Line(start_x, start_y, steps, color, _WEIGHT_PT))
    return tuple(lines)


def _band_rings(centre: Point, unit: float) -> Iterator[_Stroke]:
    """A seal, in the rings of an astrolabe."""
    inner, outer = (radius * unit for radius in _SEAL_RADII)
    yield _Stroke(_polygon(centre, inner, _CIRCLE_CORNERS), _SEAL_TINT)
    yield _Stroke(_polygon(centre, outer, _CIRCLE_CORNERS), _SEAL_TINT)
    points = _polygon(centre, inner, _SEAL_POINTS)
    yield _Stroke([points[step * _SEAL_STRIDE % _SEAL_POINTS] for step in range(_SEAL_POINTS + 1)], _SEAL_TINT)
    yield from _rings(centre, [radius * unit for radius in _BAND_RING_RADII])


def _back_rings(centre: Point, unit: float) -> Iterator[_Stroke]:
    return _rings(centre, [radius * unit for radius in _BACK_RING_RADII])


def _rings(centre: Point, radii: Sequence[float]) -> Iterator[_Stroke]:
    """Circles, with a scale between the first two, and a star that zigzags between the second and the third."""
    for radius in radii:
        yield _Stroke(_polygon(centre, radius, _CIRCLE_CORNERS), _RING_TINT)
    scale_radius, inner_radius, outer_radius, *_ = radii
    ticks = zip(_polygon(centre, scale_radius, _TICKS), _polygon(centre, inner_radius, _TICKS), strict=True)
    for start, end in list(ticks)[1:]:
        yield _Stroke([start, end], _RING_TINT)
    star = _polygon(centre, inner_radius, _STAR_CORNERS)
    star[1::2] = _polygon(centre, outer_radius, _STAR_CORNERS)[1::2]
    yield _Stroke(star, _RING_TINT)


def _back_hexagons(centre: Point, unit: float) -> Iterator[_Stroke]:
    for radius in _BACK_HEXAGON_RADII:
        yield _Stroke(_polygon(centre, radius * unit, _HEXAGON_CORNERS), _BACK_HEXAGON_TINT)


def _honeycomb(centre: Point, unit: float) -> Iterator[_Stroke]:
    """It fades out to either side."""
    centre_x, centre_y = centre
    radius = _CELL_RADIUS * unit
    for row in _ROWS:
        y = centre_y + _ROW_PITCH_IN_RADII * row * radius
        for column in _COLUMNS:
            across = column + 1 / 2 if row % 2 else column
            tint = _CELL_TINT - _TINT_LOST_PER_COLUMN * abs(across + row * _SLANT_IN_COLUMNS_PER_ROW)
            if tint < _FAINTEST_TINT or _is_left_out(row, column):
                continue
            x = centre_x + across * math.sqrt(3) * radius
            yield _Stroke(_polygon((x, y), _DRAWN_SHARE_OF_CELL * radius, _HEXAGON_CORNERS), tint)


def _is_left_out(row: int, column: int) -> bool:
    """One cell in five is, along diagonals."""
    return (column - row) % 5 == 0


def _polygon(centre: Point, radius: float, corners: int) -> list[Point]:
    """Clockwise from the top, and back to it."""
    x, y = centre
    angles = (2 * math.pi * corner / corners for corner in range(corners + 1))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


_BAND_PATTERNS: dict[str, _Pattern] = {"rings": _band_rings, "grid": _honeycomb}
_BACK_PATTERNS: dict[str, _Pattern] = {"rings": _back_rings, "grid": _back_hexagons}


# Keep a face's ground clear of its words, which are placed only after the frame is made.
#
# An ornament parts round them, and a picture gets plates under them.


def with_clear_words(face: Face) -> Face:
    """For a face whose first group is its ground, in which every line is ornament."""
    ground, *others = face.marks
    assert isinstance(ground, Group)
    clearings = [_clearing(run.x, run.y, run.width, run.size) for run in leaves(others) if isinstance(run, Run)]
    marks: list[Mark] = []
    for mark in ground.marks:
        marks += _parted(mark, clearings) if isinstance(mark, Line) else [mark]
    return face._replace(marks=(ground._replace(marks=tuple(marks)), *others))


def with_plates(face: Face, color: str) -> Face:
    """For a face whose first group is its ground. Words and icons that are level, or nearly touch, share a plate."""
    ground, *others = face.marks
    assert isinstance(ground, Group)
    boxes = []
    for leaf in leaves(mark for mark in others if not has_role(mark, Role.DECORATION)):
        if isinstance(leaf, Run):
            boxes.append(_clearing(leaf.x, leaf.y, leaf.width, leaf.size))
        elif isinstance(leaf, Figure | Rect):
            boxes.append(Box(leaf.x, leaf.y, leaf.width, leaf.height).grown(_PLATE_PADDING_PT))
    if spot := face.stamp_spot:
        width = WIDEST_STAMP_EM * spot.size
        boxes.append(_clearing(spot.x - spot.align * width, spot.y, width, spot.size))
    plates: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.y):
        if plates and box.y <= plates[-1].bottom + _PLATE_RADIUS_PT:
            above = plates.pop()
            left, right = min(above.x, box.x), max(above.right, box.right)
            box = Box(left, above.y, right - left, max(above.bottom, box.bottom) - above.y)
        plates.append(box)
    marks = (*ground.marks, *(Rect(*plate, color, _PLATE_RADIUS_PT) for plate in plates))
    return face._replace(marks=(ground._replace(marks=marks), *others))


def _clearing(x: float, baseline: float, width: float, size: float) -> Box:
    beside, above = _CLEAR_BESIDE_EM * size, _CLEAR_ABOVE_EM * size
    return Box(x - beside, baseline - above, width + 2 * beside, above + _CLEAR_BELOW_EM * size)


def _parted(line: Line, clearings: list[Box]) -> list[Mark]:
    whole = [(line.x + right, line.y + down) for right, down in ((0, 0), *line.steps)]
    paths = [whole]
    for clearing in clearings:
        paths = [remnant for path in paths for remnant in _outside(path, clearing)]
    if paths == [whole]:
        return [line]
    lines: list[Mark] = []
    for (start_x, start_y), *rest in paths:
        steps = tuple((x - start_x, y - start_y) for x, y in rest)
        if max(max(abs(right), abs(down)) for right, down in steps) >= _SHORTEST_REMNANT_PT:
            lines.append(line._replace(x=start_x, y=start_y, steps=steps))
    return lines


def _outside(path: list[Point], box: Box) -> list[list[Point]]:
    if not clipped(path, box):
        return [path]
    above = Box(-_FAR_PT, box.y - _FAR_PT, 2 * _FAR_PT, _FAR_PT)
    below = above._replace(y=box.bottom)
    left = box._replace(x=box.x - _FAR_PT, width=_FAR_PT)
    right = left._replace(x=box.right)
    return [remnant for region in (above, below, left, right) for remnant in clipped(path, region)]


# A coloured ground that grows lighter toward its middle, in steps too fine to see.


def glow(box: Box, ground: str, white_share: float) -> list[Mark]:
    """Ever smaller and lighter rounded shapes inside `box`. The innermost has `white_share` of white."""
    centre_x, centre_y = box.centre
    marks: list[Mark] = []
    for step in range(1, _STEPS + 1):
        progress = step / _STEPS
        scale = 1 - (1 - _INNERMOST_SHARE) * progress
        width, height = box.width * scale, box.height * scale
        color = mix(ground, WHITE, white_share * progress)
        marks.append(Rect(centre_x - width / 2, centre_y - height / 2, width, height, color, min(width, height) / 2))
    return marks
