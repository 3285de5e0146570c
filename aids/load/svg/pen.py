"""From fontTools' paths to those of an `Outline`."""

from __future__ import annotations

from fontTools.pens.basePen import BasePen

FURTHEST = 30_000
"""In units of the grid. Old PDF readers take no larger number."""


class PostfixPen(BasePen):  # type: ignore[misc]
    """Writes the path of an `Outline`. Raises ValueError for a point that is too far out."""

    def __init__(self, decimals: int = 0) -> None:
        super().__init__()
        self.words: list[str] = []
        self._decimals = decimals

    def _add(self, operator: str, *points: tuple[float, float]) -> None:
        values = [value for point in points for value in point]
        if not all(abs(value) <= FURTHEST for value in values):
            raise ValueError("a point is too far out")
        self.words += [f"{round(value, self._decimals) or 0:g}" for value in values]
        self.words.append(operator)

    def _moveTo(self, point: tuple[float, float]) -> None:
        self._add("m", point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")
