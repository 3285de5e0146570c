"""Where the paths and the text of a stream lie."""

from __future__ import annotations

from typing import Any

from aids.geometry import Point
from aids.preflight.space import IDENTITY, Area, Matrix

BUILDS_PATH = (b"m", b"l", b"c", b"v", b"y", b"re")
MOVES_TEXT = (b"BT", b"Tm", b"Td", b"TD")


def points_of(operator: bytes, operands: Any) -> list[Point]:
    """Those that bound one step of a path."""
    numbers = [float(operand) for operand in operands]
    if operator == b"re":
        x, y, width, height = numbers
        return Area(x, y, x + width, y + height).corners()
    return list(zip(numbers[::2], numbers[1::2], strict=False))


def next_text_line(line: Matrix, operator: bytes, operands: Any) -> Matrix:
    """The matrix of a line of text, after one of `MOVES_TEXT`."""
    if operator == b"BT":
        return IDENTITY
    if operator == b"Tm":
        return Matrix.of(operands)
    return Matrix.of((1, 0, 0, 1, *operands)).then(line)
