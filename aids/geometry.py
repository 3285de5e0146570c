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

Point = tuple[float, float]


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

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def within(self, other: Box) -> Box:
        """The part that lies in the other. If there is none, its width or height is 0 or less."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        return Box(left, top, min(self.right, other.right) - left, min(self.bottom, other.bottom) - top)


def clipped(path: list[Point], box: Box) -> list[list[Point]]:
    """The stretches of a line through these points that lie in the box."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    inside = [left <= x <= right and top <= y <= bottom for x, y in path]
    if all(inside):
        return [path]
    stretches: list[list[Point]] = []
    for starts_inside, ((x, y), (next_x, next_y)) in zip(inside, pairwise(path), strict=False):
        across, down = next_x - x, next_y - y
        enters_across, exits_across = _shares_between(x, across, left, right)
        enters_down, exits_down = _shares_between(y, down, top, bottom)
        enters, exits = max(0.0, enters_across, enters_down), min(1.0, exits_across, exits_down)
        if enters >= exits:
            continue
        if not (starts_inside and stretches):
            stretches.append([(x + across * enters, y + down * enters)])
        stretches[-1].append((x + across * exits, y + down * exits))
    return stretches


def _shares_between(start: float, step: float, low: float, high: float) -> tuple[float, float]:
    """On one axis: the shares of a step from `start` at which it enters and leaves the range from `low` to `high`."""
    if step == 0:
        return (0, 1) if low <= start <= high else (0, 0)
    at_low, at_high = (low - start) / step, (high - start) / step
    return (at_low, at_high) if step > 0 else (at_high, at_low)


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
_ROUNDING_ALLOWANCE_PT = 0.01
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
    size = Size(_length(width, width_unit or unit), _length(height, unit))
    if min(size) < SHORTEST - _ROUNDING_ALLOWANCE_PT or max(size) > LONGEST + _ROUNDING_ALLOWANCE_PT:
        raise ValueError(f'the size "{text}" is out of range: each edge is {SHORTEST / MM:g} to {LONGEST / MM:g} mm')
    return size


def _length(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit]
