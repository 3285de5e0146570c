"""Divide a story among its sides at one type size, in fewer columns than usual if it fills those better."""

from __future__ import annotations

from aids.typeset.columns.sides import Division, divide
from aids.typeset.columns.story import FEWEST_COLUMNS_BETWEEN_SPANS, Story

_SPARSE_SHARE = 0.55
"""Of its sides. Less text than this fills them better in fewer columns than in shallow ones."""
_RAGGED_COST_PER_SIDE = 300.0
"""More than a few reminders cost: some column is far from level."""


def division_of(story: Story, sides: int, size: float, relaxed: bool) -> Division:
    """For a story that fits at this size."""
    trial = story.trial(size, relaxed)
    assert trial.galley
    across = trial.galley.columns.across
    while across > 1 and trial.needs.load < _SPARSE_SHARE * sides and not story.counts_on_columns:
        in_fewer_columns = story.trial(size, relaxed, across - 1)
        if not in_fewer_columns.fits(sides):
            break
        trial, across = in_fewer_columns, across - 1
    assert trial.galley
    division = divide(trial.galley, sides)

    # A few diagrams between blocks that span can't be levelled in many columns, as prose can.
    is_ragged = len(trial.galley.segments) > 1 and division.cost > _RAGGED_COST_PER_SIDE * sides
    is_free = not story.fixed_across and not trial.galley.asked_breaks.columns
    if is_ragged and is_free and across > FEWEST_COLUMNS_BETWEEN_SPANS:
        in_fewer_columns = story.trial(size, relaxed, across - 1)
        if in_fewer_columns.galley and in_fewer_columns.fits(sides):
            return min(division, divide(in_fewer_columns.galley, sides), key=lambda one: one.cost)
    return division
