"""Sections on panels: the room that they take, and their shapes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from aids.geometry import Box
from aids.model.color import legible
from aids.model.face import Rect
from aids.records import NamedTuple
from aids.typeset.columns.slicing import Columns, GalleySlice
from aids.typeset.columns.stack import Panel
from aids.typeset.text.typesetter import Typesetter

_PADDING_EM = 0.75
_LEAST_PADDING_EM = 0.36
"""A highlight overhangs its text, and must stay on the panel."""
_PADDING_SHARE = 0.021
"""Of the shorter side of the room for text, so that a card loses little."""
_RADIUS_EM = 0.3
"""The theme's `corners` is added to it."""
_MOST_RADIUS_TO_PADDING = 1.4
_OUTLINE_PT = 0.5
_OUTLINE_CONTRAST = 2.2


class PanelSpacing(NamedTuple):
    gap: float
    padding: float


class PlacedPanel(NamedTuple):
    panel: Panel
    box: Box


def panel_spacing(panel: Panel, size: float, box: Box, column_gap: float) -> PanelSpacing:
    """`box` is the room for text on a face. Gap and padding shrink together."""
    full_padding = _PADDING_EM * size
    padding = max(_LEAST_PADDING_EM * size, min(_PADDING_SHARE * min(box.width, box.height), full_padding))
    return PanelSpacing(min(panel.gap_em * size * padding / full_padding, column_gap), padding)


def part_panels(slices: Sequence[GalleySlice], columns: Columns) -> None:
    """Where a panel ends or starts, make the space between the slices its padding and a gap that never stretches."""
    for above, below in pairwise(slices):
        upper, lower = above.owner.passage, below.owner.passage
        if upper.panel is not lower.panel:
            below.space_above = columns.padding_of(upper) + columns.gap + columns.padding_of(lower)
            below.space_stretch = 0


def panel_shape(panel: Panel, box: Box, padding: float, size: float, typesetter: Typesetter) -> Rect:
    radius = min((_RADIUS_EM + typesetter.theme.spacing["corners"]) * size, _MOST_RADIUS_TO_PADDING * padding)
    if panel.fill:
        return Rect(*box, panel.fill, radius)
    outline = legible(panel.color, typesetter.paper, _OUTLINE_CONTRAST)
    return Rect(*box.grown(-_OUTLINE_PT / 2), None, radius, outline, _OUTLINE_PT)
