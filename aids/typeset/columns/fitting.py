"""Choose an aid's number of sides and its one type size. Sizes are in points."""

from __future__ import annotations

import math
from collections.abc import Sequence

from aids.model.game import MOST_SIDES
from aids.records import NamedTuple
from aids.typeset.blocks.layout import RULE_BREAK_COST
from aids.typeset.columns.sides import Division, divide
from aids.typeset.columns.story import Story

_STEPS_PER_PT = 10
"""Sizes are whole tenths of a point."""
_STEP_TOLERANCE = 1e-6
_COARSE_STEPS = 5
"""Between the sizes tried when it only matters whether any fits."""
_SIZE_FROM_LOAD_EXPONENT = -0.53
"""Text takes room by about the square of its size."""
_LEAST_LOAD = 0.01

# How much smaller than the largest size that fits the type may be made, for the sake of better breaks.
_REDUCTIONS_PERCENT = (2, 4, 6, 9, 12)
_LONG_AID_REDUCTIONS_PERCENT = (2,)
_MOST_SIDES_OF_A_SHORT_AID = 6
_COST_PER_PERCENT_PER_SIDE = 4.0
_GOOD_ENOUGH_COST_PER_SIDE = 16.0

_SPARSE_SHARE = 0.55
"""Of its sides. Less text than this fills them better in fewer columns than in shallow ones."""


class Limits(NamedTuple):
    least: float
    comfortable: float
    most: float
    sides: int | None
    """For each story; None for as few as hold it at the comfortable size."""
    may_add_sides: bool = False
    multiple: int = 1
    """Sides come in this many, as a booklet's do, so more may be used at no cost."""


class Fit(NamedTuple):
    size: float
    plans: dict[Story, Division]
    fullness: float
    """The share of its sides that the fullest story takes."""
    relaxed: bool
    """Whether it needed breaks that good setting forbids."""


class NoFitError(Exception):
    """These stories don't fit on that many sides, even at the least size."""

    def __init__(self, stories: list[Story], sides: int) -> None:
        self.stories, self.sides = stories, sides


class _Attempt(NamedTuple):
    """The terms on which a size is sought."""

    sides: dict[Story, int]
    relaxed: bool

    def fits(self, size: float) -> bool:
        return all(story.trial(size, self.relaxed).fits(sides) for story, sides in self.sides.items())

    def fullness(self, size: float) -> float:
        return max(story.trial(size, self.relaxed).needs.load / sides for story, sides in self.sides.items())


def fit(stories: Sequence[Story], limits: Limits) -> Fit:
    """Raises NoFitError."""
    sides = limits.sides
    if sides and limits.may_add_sides:
        # Bad breaks are never used to save a side that may be added.
        if found := _fit_on(stories, sides, limits, relaxed=False):
            return found
        sides = None
    for relaxed in (False, True):
        if found := _fit_on(stories, sides, limits, relaxed):
            return found
    most = sides or MOST_SIDES
    raise NoFitError([story for story in stories if not story.trial(limits.least, relaxed=True).fits(most)], most)


def _fit_on(stories: Sequence[Story], sides: int | None, limits: Limits, relaxed: bool) -> Fit | None:
    attempt = _Attempt({story: sides or _sides_needed(story, limits, relaxed) for story in stories}, relaxed)
    largest = _largest_size(attempt, limits)
    if largest is None:
        return None
    return _best_near(largest, attempt, limits)


def _sides_needed(story: Story, limits: Limits, relaxed: bool) -> int:
    # Something wide or tall may fit only below the comfortable size.
    first_step = round(limits.comfortable * _STEPS_PER_PT) - _COARSE_STEPS
    steps = range(first_step, round(limits.least * _STEPS_PER_PT), -_COARSE_STEPS)
    sides = MOST_SIDES
    for size in (limits.comfortable, *(step / _STEPS_PER_PT for step in steps), limits.least):
        trial = story.trial(size, relaxed)
        if trial.fits(MOST_SIDES):
            sides = max(trial.needs.sides, 1)
            break
    if limits.multiple > 1:
        at_largest = story.trial(limits.most, relaxed)
        if at_largest.fits(MOST_SIDES):
            rounded_up = math.ceil(sides / limits.multiple) * limits.multiple
            sides = max(sides, min(rounded_up, at_largest.needs.sides))
    return sides


def _largest_size(attempt: _Attempt, limits: Limits) -> float | None:
    """A search by halves, except that how full one size is gives a close guess at the next."""
    first_step = math.floor(limits.least * _STEPS_PER_PT + _STEP_TOLERANCE) + 1
    last_step = math.floor(limits.most * _STEPS_PER_PT + _STEP_TOLERANCE)
    sizes = [limits.least, *(step / _STEPS_PER_PT for step in range(first_step, last_step + 1))]
    # Indexes of sizes: the largest known to fit, the smallest known not to, and the one to try.
    fitting, failing = -1, len(sizes)
    index = min(range(len(sizes)), key=lambda one: abs(sizes[one] - limits.comfortable))
    while failing - fitting > 1:
        size = sizes[index]
        fullness = attempt.fullness(size)
        if attempt.fits(size):
            fitting = index
        else:
            failing = index
        if fullness < math.inf:
            growth = max(fullness, _LEAST_LOAD) ** _SIZE_FROM_LOAD_EXPONENT - 1
            guess = index + round(growth * size * _STEPS_PER_PT)
        else:
            guess = (fitting + failing) // 2
        index = max(fitting + 1, min(guess, failing - 1))
    return sizes[fitting] if fitting >= 0 else None


def _best_near(largest: float, attempt: _Attempt, limits: Limits) -> Fit | None:
    """The largest size leaves the breaks no freedom: a slightly smaller one may give a much better page."""
    sides = max(attempt.sides.values())
    first_story = next(iter(attempt.sides))
    column_breaks = first_story.columns(largest).across - 1
    good_enough = sides * max(_GOOD_ENOUGH_COST_PER_SIDE, RULE_BREAK_COST * column_breaks)
    best: Fit | None = None
    least_cost = math.inf
    for size in _sizes_near(largest, sides, limits):
        reduction_cost = _COST_PER_PERCENT_PER_SIDE * sides * 100 * (1 - size / largest)
        if least_cost < good_enough + reduction_cost:
            break
        if not attempt.fits(size):
            continue
        plans = {story: _plan(story, count, size, attempt.relaxed) for story, count in attempt.sides.items()}
        cost = max(plan.cost for plan in plans.values()) + reduction_cost
        if best is None or cost < least_cost:
            best, least_cost = Fit(size, plans, attempt.fullness(size), attempt.relaxed), cost
    return best


def _sizes_near(largest: float, sides: int, limits: Limits) -> list[float]:
    """From `largest` down. Comfortable type is not given up for better breaks."""
    smallest = limits.comfortable if largest >= limits.comfortable else limits.least
    reductions = _REDUCTIONS_PERCENT if sides <= _MOST_SIDES_OF_A_SHORT_AID else _LONG_AID_REDUCTIONS_PERCENT
    sizes = [largest]
    for percent in reductions:
        if sizes[-1] == smallest:
            break
        sizes.append(max(round(largest * (1 - percent / 100), 1), smallest))
    return sizes


def _plan(story: Story, sides: int, size: float, relaxed: bool) -> Division:
    trial = story.trial(size, relaxed)
    across = story.columns(size).across
    while across > 1 and not story.fixed_across and trial.needs.load < _SPARSE_SHARE * sides:
        across -= 1
        in_fewer_columns = story.trial(size, relaxed, across)
        if not in_fewer_columns.fits(sides):
            break
        trial = in_fewer_columns
    assert trial.galley
    return divide(trial.galley, sides)
