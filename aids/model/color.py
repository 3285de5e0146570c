"""Colours, always as `#rrggbb` in sRGB, and how well one reads on another."""

from __future__ import annotations

from functools import lru_cache

WHITE, BLACK = "#ffffff", "#000000"
READABLE = 4.5
"""The contrast that WCAG asks of body text."""


def channels(color: str) -> tuple[int, int, int]:
    return int(color[1:3], 16), int(color[3:5], 16), int(color[5:7], 16)


@lru_cache(maxsize=1024)
def mix(color: str, other: str, share: float) -> str:
    """`color` with `share` (0 to 1) of `other` stirred in."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def luminance(color: str) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=1024)
def legible(color: str, ground: str, least: float = READABLE) -> str:
    """`color`, darkened or lightened just enough to read on `ground`."""
    extreme = max(BLACK, WHITE, key=lambda end: contrast(end, ground))
    for step in range(20):
        if contrast(shade := mix(color, extreme, step / 20), ground) >= least:
            return shade
    return extreme


@lru_cache(maxsize=1024)
def ink_on(ground: str, *preferred: str) -> str:
    """The first of `preferred` that reads on `ground`, else black or white."""
    readable = (color for color in preferred if contrast(color, ground) >= READABLE)
    return next(readable, max(BLACK, WHITE, key=lambda end: contrast(end, ground)))
