"""The measures of a face that its title band, text and small print share. Lengths are in points."""

from __future__ import annotations

from aids.geometry import MM, SAFE, Box
from aids.model.theme import Theme
from aids.records import NamedTuple

_CARD_EXTENT = 63.5 * MM
_SHEET_EXTENT = 184 * MM
_HEIGHT_SHARE = 0.9
"""A face that is wider than this share of its height is as large as that share, not as its width."""
_CARD_MARGIN = SAFE + 0.85 * MM
"""The least that any face has. A sheet's is the theme's."""


class Proportions(NamedTuple):
    edge: Box
    """The face, without any unpainted rim."""
    extent: float
    """How large the face is: its width, unless it is squat."""
    scale: float
    """From 0 for a poker card or less, to 1 for a sheet or more. A constant `…_GROWTH` is what a sheet adds."""
    margin: float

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
    return Proportions(edge, extent, scale, _CARD_MARGIN + scale * margin_growth)
