"""Put a side's columns in their places. All are stretched alike, so one that has less to hold ends short."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import isclose
from typing import NamedTuple

from aids.geometry import MM, Box
from aids.typeset.columns.galley import ColumnGroup, Galley, Portion, column_groups
from aids.typeset.columns.makeup import LEVEL_EM, ColumnSet, MadeUpSide, make_up
from aids.typeset.columns.sides import Division
from aids.typeset.columns.slices import PlacedPanel
from aids.typeset.columns.stack import Panel
from aids.typeset.layouts import SECTION_BREAK_COST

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

# How far a side is stretched at most, times what its slices offer.
_MOST_STRETCH_RATIO = 1.5
_MOST_STRETCH_RATIO_IN_DECK = 2.0
_STRETCH_SEARCH_STEPS = 10

_HOLE_EM = 2 * LEVEL_EM
"""A lesser step between columns may yet be levelled by what grows or stretches."""
_FURTHER_SET_COST = 5.0
_REMINDER_SURCHARGE = 110.0
"""On top of what balancing charges: the breaks of further sets are priced as if they had no band above them."""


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
    for measured in _measure_sets(galley, column_sets):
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
    """Those that hold anything, in reading order. Without a `stretch_ratio` a card takes the most that it can."""
    if not column_sets:
        return []
    if stretch_ratio is None:
        stretch_ratio = _most_stretch(galley, column_sets, _MOST_STRETCH_RATIO_IN_DECK)
    measured_sets = _measure_sets(galley, column_sets)
    has_band = galley.passage_at(column_sets[0].columns[0].start).heading is not None
    y = box.y
    if not starts_at_top:
        y += _space_above_text(box.height - _height_of_side(measured_sets, stretch_ratio), box, in_deck, has_band)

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


def _place_set(
    galley: Galley, measured: "_MeasuredSet", x: float, y: float, stretch_ratio: float
) -> list[PlacedColumn]:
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


# How tall a side's column sets are under their bands, and how far they can all be stretched.


class _MeasuredColumn:
    def __init__(self, height: float, stretch: float) -> None:
        self.height, self.stretch = height, stretch

    def stretched(self, ratio: float) -> float:
        return self.height + ratio * self.stretch


class _MeasuredSet(NamedTuple):
    groups: list[ColumnGroup]
    columns: dict[Portion, _MeasuredColumn]
    space_above: float
    space_stretch: float
    joins_panel_above: bool

    def height(self, stretch_ratio: float) -> float:
        return max(column.stretched(stretch_ratio) for column in self.columns.values())

    def height_of(self, group: ColumnGroup, stretch_ratio: float) -> float:
        return max(self.columns[portion].stretched(stretch_ratio) for portion in group.columns)


def _most_stretch(galley: Galley, column_sets: Sequence[ColumnSet], limit: float) -> float:
    """The ratio at which the side is full, or else `limit`."""
    measured_sets = _measure_sets(galley, column_sets)
    enough, too_much = 0.0, limit
    if _height_of_side(measured_sets, too_much) <= galley.columns.height:
        return too_much
    for _ in range(_STRETCH_SEARCH_STEPS):
        ratio = (enough + too_much) / 2
        if _height_of_side(measured_sets, ratio) <= galley.columns.height:
            enough = ratio
        else:
            too_much = ratio
    return enough


def common_stretch(divisions: Iterable[Division]) -> float:
    """That of the fullest side, so that gaps of one kind are the same on all of them."""
    ratio = _MOST_STRETCH_RATIO
    for division in divisions:
        for column_sets in division.sides:
            ratio = _most_stretch(division.galley, column_sets, ratio)
    return ratio


def has_room(galley: Galley, column_sets: Sequence[ColumnSet], stretch_ratio: float) -> bool:
    return _height_of_side(_measure_sets(galley, column_sets), stretch_ratio) <= galley.columns.height


def deepest_step(galley: Galley, column_sets: Sequence[ColumnSet], stretch_ratio: float) -> float:
    """The greatest distance between the feet of columns that stand side by side."""
    sets = _measure_sets(galley, column_sets)
    heights = ([column.stretched(stretch_ratio) for column in one.columns.values()] for one in sets)
    return max((max(own) - min(own) for own in heights), default=0)


def blank_share(galley: Galley, column_sets: Sequence[ColumnSet], stretch_ratio: float) -> float:
    """Of a side's room: what is left under its columns."""
    taken = 0.0
    for column_set, measured in zip(column_sets, _measure_sets(galley, column_sets), strict=True):
        heights = [column.stretched(stretch_ratio) for column in measured.columns.values()]
        taken += measured.space_above + stretch_ratio * measured.space_stretch + sum(heights) / len(column_set.columns)
    return max(0, 1 - taken / galley.columns.height)


def _measure_sets(galley: Galley, column_sets: Sequence[ColumnSet]) -> list[_MeasuredSet]:
    measured_sets: list[_MeasuredSet] = []
    for column_set in column_sets:
        groups = column_groups(galley, column_set.columns)
        columns = {
            portion: _MeasuredColumn(height, galley.stretch(portion.start, portion.end))
            for group in groups
            for portion, height in zip(group.columns, group.heights(galley), strict=True)
        }
        start = column_set.columns[0].start
        space_above, space_stretch = column_set.space_above, column_set.space_stretch
        joins_panel_above = bool(measured_sets) and _share_a_panel(galley, measured_sets[-1].groups, groups, start)
        if joins_panel_above:
            # Each was measured with its own padding, which the one panel doesn't need.
            first = galley.slices[start]
            space_above = min(space_above, first.space_above - 2 * galley.padding_at(start))
            space_stretch = first.space_stretch
        measured_sets.append(_MeasuredSet(groups, columns, space_above, space_stretch, joins_panel_above))
    return measured_sets


def _share_a_panel(galley: Galley, upper: Sequence[ColumnGroup], lower: Sequence[ColumnGroup], place: int) -> bool:
    """Whether one panel lies right across both of the column sets that meet at `place`."""
    panel = galley.passage_at(place).panel
    if not panel or panel is not galley.passage_at(place - 1).panel:
        return False
    return all(isclose(groups[0].width, galley.columns.full_width) for groups in (upper, lower))


def _height_of_side(measured_sets: Sequence[_MeasuredSet], stretch_ratio: float) -> float:
    return sum(one.space_above + stretch_ratio * one.space_stretch + one.height(stretch_ratio) for one in measured_sets)


# Start a further column set at a section, where that saves a reminder, or a hole beside what can't be divided.


def regrouped(galley: Galley, column_sets: list[ColumnSet]) -> list[ColumnSet]:
    """The same side, in more column sets if it has the room and they cost less."""
    choices = list(_cuts_worth_trying(galley, column_sets))
    if not choices:
        return column_sets
    start, end = column_sets[0].columns[0].start, column_sets[-1].columns[-1].end
    best, least_cost = column_sets, _cost(galley, make_up(galley, start, end))
    for cuts in choices:
        side = make_up(galley, start, end, cuts)
        cost = _cost(galley, side) + _FURTHER_SET_COST * len(cuts)
        if cost < least_cost and _empty_columns(side.column_sets) <= _empty_columns(column_sets):
            best, least_cost = side.column_sets, cost
    return best


def _cost(galley: Galley, side: MadeUpSide) -> float:
    reminders = sum(len(_reminders_beside(galley, column_set)) for column_set in side.column_sets)
    return side.cost + _REMINDER_SURCHARGE * reminders + unfilled_panels_cost(galley, side.column_sets, stretch_ratio=0)


def _empty_columns(column_sets: Sequence[ColumnSet]) -> int:
    return sum(column.start == column.end for column_set in column_sets for column in column_set.columns)


def _reminders_beside(galley: Galley, column_set: ColumnSet) -> list[int]:
    """The places at which they stand, in all but the first column."""
    starts = (group.columns[0].start for group in column_groups(galley, column_set.columns)[1:])
    return [place for place in starts if galley.reminder(place)]


def _cuts_worth_trying(galley: Galley, column_sets: Sequence[ColumnSet]) -> Iterator[list[int]]:
    """For each section that has such a reminder: its start, and both its start and its end.

    Where columns are far from level, also the start of each section in them.
    """
    for column_set in column_sets:
        start, end = column_set.columns[0].start, column_set.columns[-1].end
        if galley.latest_column_end(start) < end:
            continue  # the user has said where these columns break
        for place in _reminders_beside(galley, column_set):
            section = _section_around(galley, place, start, end)
            above = [section.start] if section.start > start else []
            if above:
                yield above
            if section.end < end:
                yield [*above, section.end]
        heights = [galley.height(column) for column in column_set.columns]
        if max(heights) - min(heights) > _HOLE_EM * galley.size:
            places = range(start + 1, end)
            yield from ([place] for place in places if galley.slices[place].column_break_cost == SECTION_BREAK_COST)


def _section_around(galley: Galley, place: int, start: int, end: int) -> Portion:
    """As much of it as lies from `start` to `end`."""
    heading = galley.passage_at(place).heading
    places = [other for other in range(start, end) if galley.passage_at(other).heading is heading]
    return Portion(places[0], places[-1] + 1, after_break=False)
