"""Put a side's columns in their places. All are stretched alike, so one that has less to hold ends short."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from aids.geometry import MM, Box
from aids.records import NamedTuple
from aids.typeset.columns.bands import ColumnGroup
from aids.typeset.columns.galley import Galley, Portion
from aids.typeset.columns.makeup import ColumnSet
from aids.typeset.columns.panels import PlacedPanel
from aids.typeset.columns.stack import Panel
from aids.typeset.columns.stretching import MeasuredSet, height_of_side, measure_sets, most_stretch

_DEEPEST_EMPTY_FOOT_EM = 3.0
"""Rather than have more than this empty in each of its panels, a column ends short."""
_UNNOTICED_EMPTY_FOOT_EM = 2.0
_COST_PER_EMPTY_EM = 40.0
_SHORT_COLUMN_COST = 120.0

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
    group: ColumnGroup
    """Those that share its band. The first of them paints it."""
    panels: tuple[PlacedPanel, ...] = ()
    """Those that start in it. They may lie under later columns too."""
    panel_foot: float = 0
    """What each of its panels has empty at the foot, besides the padding, so that it ends level with its neighbours."""


def unfilled_panels_cost(galley: Galley, column_sets: Sequence[ColumnSet], stretch_ratio: float) -> float:
    """For what panels would have empty at the foot, if each column ended level with its neighbours."""
    cost = 0.0
    for measured in measure_sets(galley, column_sets):
        for group in measured.groups:
            if runs := _panel_runs(galley, group.columns[0]):
                lacking = measured.height(stretch_ratio) - measured.height_of(group, stretch_ratio)
                empty_em = lacking / len(runs) / galley.size
                cost += _COST_PER_EMPTY_EM * max(0, empty_em - _UNNOTICED_EMPTY_FOOT_EM)
                if empty_em > _DEEPEST_EMPTY_FOOT_EM:
                    cost += _SHORT_COLUMN_COST
    return cost


def place_columns(
    galley: Galley,
    column_sets: Sequence[ColumnSet],
    box: Box,
    in_deck: bool,
    stretch_ratio: float | None = None,
    starts_at_top: bool = False,
) -> list[PlacedColumn]:
    """Those that hold anything, in reading order. Without a `stretch_ratio` the side takes the most that it can."""
    if not column_sets:
        return []
    if stretch_ratio is None:
        stretch_ratio = most_stretch(galley, column_sets, in_deck)
    measured_sets = measure_sets(galley, column_sets)
    has_band = galley.passage_at(column_sets[0].columns[0].start).heading is not None
    y = box.y
    if not starts_at_top:
        y += _space_above_text(box.height - height_of_side(measured_sets, stretch_ratio), box, in_deck, has_band)

    placed: list[PlacedColumn] = []
    for measured in measured_sets:
        y += measured.space_above + stretch_ratio * measured.space_stretch
        own = _place_set(galley, measured, box.x, y, stretch_ratio)
        if measured.joins_panel_above:
            placed = _on_one_panel(placed, own)
        else:
            placed += own
        y += measured.height(stretch_ratio)
    return placed


def _panel_runs(galley: Galley, column: Portion) -> list[tuple[Panel, Portion]]:
    """Each panel of a column, and what lies on it."""
    if not galley.columns.panel_padding:
        return []
    runs = []
    for panel, neighbours in groupby(range(column.start, column.end), lambda place: galley.passage_at(place).panel):
        places = list(neighbours)
        if panel:
            after_break = column.after_break and places[0] == column.start
            runs.append((panel, Portion(places[0], places[-1] + 1, after_break)))
    return runs


def _place_set(galley: Galley, measured: MeasuredSet, x: float, y: float, stretch_ratio: float) -> list[PlacedColumn]:
    level = measured.height(stretch_ratio)
    placed = []
    for group in measured.groups:
        height = measured.height_of(group, stretch_ratio)
        runs = _panel_runs(galley, group.columns[0])
        foot = 0.0
        if runs and level - height <= len(runs) * _DEEPEST_EMPTY_FOOT_EM * galley.size:
            foot = (level - height) / len(runs)
        panels = []
        for number, (panel, run) in enumerate(runs):
            top, bottom = (0, height) if group.is_shared else _extent(galley, group.columns[0], run, stretch_ratio)
            panels.append(PlacedPanel(panel, Box(x, y + top + number * foot, group.width, bottom - top + foot)))
        for portion in group.columns:
            own_panels = tuple(panels) if portion is group.columns[0] else ()
            placed.append(PlacedColumn(portion, x, y, stretch_ratio, group, own_panels, foot))
            x += galley.columns.width + galley.columns.gap
    return placed


def _extent(galley: Galley, column: Portion, run: Portion, stretch_ratio: float) -> tuple[float, float]:
    """The top and bottom of a panel, below the top of its column."""
    bottom = galley.height(column._replace(end=run.end)) + stretch_ratio * galley.stretch(column.start, run.end)
    return bottom - galley.height(run) - stretch_ratio * galley.stretch(run.start, run.end), bottom


def _on_one_panel(upper: Sequence[PlacedColumn], lower: Sequence[PlacedColumn]) -> list[PlacedColumn]:
    """Them all, with the last panel of `upper` grown to take the place of the first of `lower`."""
    taken, *kept = lower[0].panels
    columns = [*upper, lower[0]._replace(panels=tuple(kept)), *lower[1:]]
    index = max(index for index, column in enumerate(upper) if column.panels)
    *others, last = upper[index].panels
    grown = last._replace(box=last.box._replace(height=taken.box.bottom - last.box.y))
    columns[index] = upper[index]._replace(panels=(*others, grown))
    return columns


def _space_above_text(spare: float, box: Box, in_deck: bool, has_band: bool) -> float:
    """On a card, what little text there is sits at the optical centre. A page is read from its top."""
    is_card = in_deck or box.height < _TALLEST_CARD_TEXT_PT
    least_share = _SPARE_SHARE_TO_CENTRE_A_BAND if has_band else _SPARE_SHARE_TO_CENTRE
    if is_card and spare > least_share * box.height:
        return _OPTICAL_CENTRE_SHARE * spare
    return 0
