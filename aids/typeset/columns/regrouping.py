"""Give a section a column set of its own, under one band, where it would otherwise go on under a reminder."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from aids.typeset.columns.bands import column_groups
from aids.typeset.columns.galley import Galley, Portion
from aids.typeset.columns.makeup import ColumnSet, MadeUpSide, make_up
from aids.typeset.columns.placing import unfilled_panels_cost

_FURTHER_SET_COST = 5.0
_REMINDER_SURCHARGE = 110.0
"""On top of what balancing charges: the breaks of further sets are priced as if they had no band above them."""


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
        if cost < least_cost:
            best, least_cost = side.column_sets, cost
    return best


def _cost(galley: Galley, side: MadeUpSide) -> float:
    reminders = sum(len(_reminders_beside(galley, column_set)) for column_set in side.column_sets)
    return side.cost + _REMINDER_SURCHARGE * reminders + unfilled_panels_cost(galley, side.column_sets, stretch_ratio=0)


def _reminders_beside(galley: Galley, column_set: ColumnSet) -> list[int]:
    """The places at which they stand, in all but the first column."""
    starts = (group.columns[0].start for group in column_groups(galley, column_set.columns)[1:])
    return [place for place in starts if galley.reminder(place)]


def _cuts_worth_trying(galley: Galley, column_sets: Sequence[ColumnSet]) -> Iterator[list[int]]:
    """For each section that has such a reminder: its start, and both its start and its end."""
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


def _section_around(galley: Galley, place: int, start: int, end: int) -> Portion:
    """As much of it as lies from `start` to `end`."""
    heading = galley.passage_at(place).heading
    places = [other for other in range(start, end) if galley.passage_at(other).heading is heading]
    return Portion(places[0], places[-1] + 1, after_break=False)
