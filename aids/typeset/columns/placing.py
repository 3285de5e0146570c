"""Put a side's columns in their places, stretched to end level and to take up spare room."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from aids.geometry import MM, Box
from aids.records import NamedTuple
from aids.typeset.columns.galley import Galley, Portion
from aids.typeset.columns.makeup import ColumnSet

_MOST_STRETCH_RATIO = 1.7
"""How far a column is stretched at most, times what its slices offer."""
_LONE_COLUMN_FACTOR = 1.2
"""How much further, if it has no neighbour to be compared with."""
_MOST_PANEL_STRETCH_RATIO = 2.6
"""A short column shows more on panels, so it is stretched further."""
_DEEPEST_EMPTY_FOOT_EM = 3.0
"""Rather than have more than this empty in each of its panels, a column ends short."""

_TALLEST_CARD_TEXT_PT = 135 * MM
_OPTICAL_CENTRE_SHARE = 0.44
"""Of the spare height: what goes above the text."""
# How much of a card must be spare before its text is centred. A band only a little below the title looks like a slip.
_SPARE_SHARE_TO_CENTRE = 0.12
_SPARE_SHARE_TO_CENTRE_A_BAND = 0.33


class PlacedColumn(NamedTuple):
    portion: Portion
    x: float
    y: float
    stretch_ratio: float
    """The share of its stretch that each slice and space takes."""
    panel_foot: float = 0
    """What each of its panels has empty at the foot, besides the padding, so that it ends level with its neighbours."""


class _MeasuredSet(NamedTuple):
    column_set: ColumnSet
    height: float
    """Of its tallest column."""
    stretch: float
    """It may grow as far as its stiffest column can follow."""


def place_columns(galley: Galley, column_sets: Sequence[ColumnSet], box: Box, in_deck: bool) -> list[PlacedColumn]:
    """Those that hold anything, in reading order."""
    if not column_sets:
        return []
    columns = galley.columns
    measured_sets = [_measured(galley, column_set) for column_set in column_sets]
    spare = box.height - sum(one.space_above for one in column_sets) - sum(one.height for one in measured_sets)
    stretch = sum(one.stretch for one in measured_sets) + sum(one.space_stretch for one in column_sets)
    most_share = _LONE_COLUMN_FACTOR if columns.across == 1 else 1
    share = max(0.0, min(spare / stretch, most_share)) if stretch else 0
    first_slice = galley.slices[column_sets[0].columns[0].start]
    has_band = first_slice.owner.passage.heading is not None
    y = box.y + _space_above_text(spare - share * stretch, box, in_deck, has_band)

    most_ratio = _MOST_STRETCH_RATIO * max(1, share)
    if columns.panel_padding:
        most_ratio = _MOST_PANEL_STRETCH_RATIO
    placed = []
    for measured in measured_sets:
        column_set = measured.column_set
        y += column_set.space_above + share * column_set.space_stretch
        height = measured.height + share * measured.stretch
        for number, portion in enumerate(column_set.columns):
            if portion.start < portion.end:
                x = box.x + number * (columns.width + columns.gap)
                ratio = min(_ratio_to_reach(height, galley, portion), most_ratio)
                placed.append(PlacedColumn(portion, x, y, ratio, _panel_foot(height, galley, portion, ratio)))
        y += height
    return placed


def _measured(galley: Galley, column_set: ColumnSet) -> _MeasuredSet:
    height = max(map(galley.height, column_set.columns))
    greatest_heights = [
        galley.height(column) + _MOST_STRETCH_RATIO * galley.stretch(column.start, column.end)
        for column in column_set.columns
        if galley.height(column)
    ]
    return _MeasuredSet(column_set, height, stretch=max(0.0, min(greatest_heights, default=0) - height))


def _ratio_to_reach(height: float, galley: Galley, column: Portion) -> float:
    stretch = galley.stretch(column.start, column.end)
    return (height - galley.height(column)) / stretch if stretch else 0


def _panel_foot(height: float, galley: Galley, column: Portion, stretch_ratio: float) -> float:
    """Each panel's share of what the stretched column lacks of `height`."""
    if not galley.columns.panel_padding:
        return 0
    panels = (one.owner.passage.panel for one in galley.slices[column.start : column.end])
    count = len([panel for panel, _ in groupby(panels) if panel])
    lacking = height - galley.height(column) - stretch_ratio * galley.stretch(column.start, column.end)
    if not count or lacking > count * _DEEPEST_EMPTY_FOOT_EM * galley.size:
        return 0
    return lacking / count


def _space_above_text(spare: float, box: Box, in_deck: bool, has_band: bool) -> float:
    """On a card, what little text there is sits at the optical centre. A page is read from its top."""
    is_card = in_deck or box.height < _TALLEST_CARD_TEXT_PT
    least_share = _SPARE_SHARE_TO_CENTRE_A_BAND if has_band else _SPARE_SHARE_TO_CENTRE
    if is_card and spare > least_share * box.height:
        return _OPTICAL_CENTRE_SHARE * spare
    return 0
