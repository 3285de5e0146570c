"""Lengths, sizes and boxes. Every length inside the program is in points; y grows downward."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4
UNPRINTABLE = 6.35 * MM
"""The rim of the paper that a home printer may not reach."""
SAFE = INCH / 8
"""Text keeps this far inside the trim: enough for a home printer's shift, and what card services ask."""


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> Size:
        return Size(self.height, self.width)

    def portrait(self) -> Size:
        return self.turned() if self.width > self.height else self

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g} × {round(self.height / MM, 1):g} mm"


class Box(NamedTuple):
    """A rectangle, by its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


Point = tuple[float, float]


def clipped(path: list[Point], box: Box) -> list[list[Point]]:
    """The stretches of a line through these points that lie in the box."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    inside = [left <= x <= right and top <= y <= bottom for x, y in path]
    if all(inside):
        return [path]
    stretches: list[list[Point]] = []
    for at, ((x0, y0), (x1, y1)) in enumerate(pairwise(path)):
        first, last = 0.0, 1.0
        for start, step, low, high in ((x0, x1 - x0, left, right), (y0, y1 - y0, top, bottom)):
            if step:
                enters, leaves = sorted(((low - start) / step, (high - start) / step))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= start <= high:
                last = -1
        if first < last:
            ends = [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in (first, last)]
            if inside[at] and stretches:
                stretches[-1].append(ends[1])
            else:
                stretches.append(ends)
    return stretches


PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "tabloid": Size(11 * INCH, 17 * INCH),
}

SIZES = {
    "sheet": Size(184 * MM, 248 * MM),
    "half-sheet": Size(120 * MM, 184 * MM),
    "a5": Size(148 * MM, 210 * MM),
    "a6": Size(105 * MM, 148 * MM),
    "jumbo": Size(3.5 * INCH, 5.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
}
PAGE = "page"
"""The size of an aid that is the paper itself."""

SHORTEST, LONGEST = 20 * MM, 2000 * MM
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH}
_MEASURES = r'(\d+(?:[.,]\d+)?)\s*(mm|cm|in|")?\s*[x×*]\s*(\d+(?:[.,]\d+)?)\s*(mm|cm|inches|inch|in|")'


def size_name(text: str) -> str:
    """A size's name as the tables have it: `Half Sheet` is `half-sheet`."""
    return "-".join(text.lower().replace("_", " ").split())


def parse_size(text: str, named: Mapping[str, Size]) -> Size:
    """A size by name, or by measures such as `63 x 88 mm`. Raises ValueError with a message for the user."""
    if size := named.get(size_name(text)):
        return size
    match = re.fullmatch(_MEASURES, text.strip().lower())
    if not match:
        raise ValueError(f'unknown size "{text}"')
    width, width_unit, height, unit = match.groups()
    size = Size(
        float(width.replace(",", ".")) * _UNITS[width_unit or unit], float(height.replace(",", ".")) * _UNITS[unit]
    )
    if min(size) < SHORTEST - 0.01 or max(size) > LONGEST + 0.01:
        raise ValueError(f'the size "{text}" is out of range: each edge is {SHORTEST / MM:g} to {LONGEST / MM:g} mm')
    return size
