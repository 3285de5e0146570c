"""The breaks that rules ask for with `break`, as places in a galley."""

from __future__ import annotations

from collections.abc import Sequence

from aids.model.game import Break
from aids.typeset.columns.slicing import AskedBreaks, Columns, GalleySlice


def asked_breaks(passages: Sequence[Sequence[GalleySlice]], columns: Columns) -> AskedBreaks:
    """Only those that move something. `passages` has the slices of each."""
    breaks = AskedBreaks(columns=[], sides=[])
    asked = _by_place(passages)
    slices = [one for own in passages for one in own]
    columns_left = columns.across - 1
    for place in range(1, len(slices)):
        if slices[place - 1].owner.is_spanning or slices[place].owner.is_spanning:
            # A column set starts here anyway.
            columns_left = columns.across - 1
        elif asked.get(place) == "column" and (columns.may_run_on or columns_left > 0):
            breaks.columns.append(place)
            columns_left -= 1
        if asked.get(place) == "side" and columns.may_run_on:
            breaks.sides.append(place)
    return breaks


def _by_place(passages: Sequence[Sequence[GalleySlice]]) -> dict[int, Break]:
    """A break just under a heading takes the heading along."""
    asked: dict[int, Break] = {}
    place = place_above_headings = 0
    heading = None
    for slices in passages:
        passage = slices[0].owner.passage
        if passage.heading is not heading:
            heading, place_above_headings = passage.heading, place
        if passage.break_before and asked.get(place_above_headings) != "side":
            asked[place_above_headings] = passage.break_before
        place += len(slices)
        if not passage.members[-1].layout.keeps_with_next:
            place_above_headings = place
    return asked
