"""The search that both rivals use: six halvings of the range from 7 to 12 pt, which end within a tenth of a point."""

from collections.abc import Callable


def largest(fits: Callable[[float], bool]) -> float:
    low, high = 7.0, 12.0
    for _ in range(6):
        middle = (low + high) / 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low
