"""Choose an aid's number of sides and its one type size. Sizes are in points."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from aids.model.game import MOST_SIDES
from aids.typeset.columns.makeup import REMINDER_COST
from aids.typeset.columns.placement import common_stretch, regrouped, unfilled_panels_cost
from aids.typeset.columns.sides import Division, blank_cost
from aids.typeset.columns.story import Story, division_of
from aids.typeset.layouts import RULE_BREAK_COST

_STEPS_PER_PT = 10
"""Sizes are whole tenths of a point."""
_STEP_TOLERANCE = 1e-6
_COARSE_STEPS = 5
"""Between the sizes tried when it only matters whether any fits."""
_SIZE_FROM_LOAD_EXPONENT = -0.53
"""Text takes room by about the square of its size."""
_LEAST_LOAD = 0.01

# How much smaller than the largest size that fits the type may be made, for the sake of better breaks.
_REDUCTIONS_PERCENT: tuple[int, ...] = (2, 4, 6, 9, 12)
_LONG_AID_REDUCTIONS_PERCENT = (2,)
_MOST_SIDES_OF_A_SHORT_AID = 6
_ROOMY_AID_REDUCTIONS_PERCENT = (6,)
_ROOMY_SHARE = 0.7
"""Of its sides. An aid that takes less has all the freedom that it needs, so smaller type seldom helps."""
_COST_PER_PERCENT_PER_SIDE = 4.0
_GOOD_ENOUGH_COST_PER_SIDE = 16.0
_GOOD_ENOUGH_COST_PER_COLUMN_BREAK = RULE_BREAK_COST
_GOOD_ENOUGH_COST_PER_COLUMN_BREAK_IN_SMALL_TYPE = RULE_BREAK_COST + 1.5 * REMINDER_COST
"""Type that is below the comfortable size already is not given up to save a reminder, or a line of unevenness."""


class Limits(NamedTuple):
    least: float
    comfortable: float
    most: float
    sides: int | None
    """For each story; None for as few as hold it at the comfortable size."""
    may_add_sides: bool = False
    multiple: int = 1
    """Sides come in this many, as a booklet's do, so more may be used at no cost."""
    fewest_sides: int = 1
    """Where `sides` is None."""


class Fit(NamedTuple):
    size: float
    divisions: dict[Story, Division]
    fullness: float
    """The share of its sides that the fullest story takes."""
    relaxed: bool
    """Whether it needed breaks that good setting forbids."""


class NoFit:
    """These stories don't fit on that many sides, even at the least size."""

    def __init__(self, stories: list[Story], sides: int) -> None:
        self.stories, self.sides = stories, sides


class _Attempt:
    """The terms on which a size is sought."""

    def __init__(self, sides: dict[Story, int], relaxed: bool) -> None:
        self.sides, self.relaxed = sides, relaxed

    def fits(self, size: float) -> bool:
        return all(story.trial(size, self.relaxed).fits(sides) for story, sides in self.sides.items())

    def fullness(self, size: float) -> float:
        return max(story.trial(size, self.relaxed).needs.load / sides for story, sides in self.sides.items())


def fit(stories: Sequence[Story], limits: Limits) -> Fit | NoFit:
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
    return NoFit([story for story in stories if not story.trial(limits.least, relaxed=True).fits(most)], most)


def _fit_on(stories: Sequence[Story], sides: int | None, limits: Limits, relaxed: bool) -> Fit | None:
    attempt = _Attempt({story: sides or _sides_needed(story, limits, relaxed) for story in stories}, relaxed)
    largest = _largest_size(attempt, limits)
    if largest is None:
        return None
    best = _best_near(largest, attempt, limits)
    # Below the comfortable size the sides are full, and have no room for more column sets.
    if best is None or best.size < limits.comfortable:
        return best
    return best._replace(divisions={story: _regrouped(division) for story, division in best.divisions.items()})


def _regrouped(division: Division) -> Division:
    """Only for the size that is chosen, since it makes up a side several times."""
    if division.galley.columns.across == 1:
        return division
    return division._replace(sides=[regrouped(division.galley, column_sets) for column_sets in division.sides])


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
    return max(sides, limits.fewest_sides)


def _largest_size(attempt: _Attempt, limits: Limits) -> float | None:
    """A search by halves, except that how full one size is gives a close guess at the next."""
    largest = None
    untried = _candidate_sizes(limits)
    guess = limits.comfortable
    while untried:
        size = _nearest(untried, guess)
        if attempt.fits(size):
            largest = size
            untried = [other for other in untried if other > size]
        else:
            untried = [other for other in untried if other < size]
        fullness = attempt.fullness(size)
        if fullness < math.inf:
            guess = _size_that_would_fill(size, fullness)
        elif untried:
            guess = untried[(len(untried) - 1) // 2]
    return largest


def _candidate_sizes(limits: Limits) -> list[float]:
    """The least size, then every whole step up to the most."""
    first_step = _whole_steps(limits.least) + 1
    return [limits.least, *(step / _STEPS_PER_PT for step in range(first_step, _whole_steps(limits.most) + 1))]


def _whole_steps(size: float) -> int:
    return math.floor(size * _STEPS_PER_PT + _STEP_TOLERANCE)


def _nearest(sizes: Sequence[float], wanted: float) -> float:
    return min(sizes, key=lambda size: abs(size - wanted))


def _size_that_would_fill(size: float, fullness: float) -> float:
    """A guess, from the share of the sides that the text takes at `size`. It is a whole step."""
    growth: float = max(fullness, _LEAST_LOAD) ** _SIZE_FROM_LOAD_EXPONENT - 1
    return (_whole_steps(size) + round(growth * size * _STEPS_PER_PT)) / _STEPS_PER_PT


def _best_near(largest: float, attempt: _Attempt, limits: Limits) -> Fit | None:
    """The largest size leaves the breaks no freedom: a slightly smaller one may give a much better page."""
    sides = max(attempt.sides.values())
    first_story = next(iter(attempt.sides))
    column_breaks = first_story.columns(largest).across - 1
    cost_per_break = _GOOD_ENOUGH_COST_PER_COLUMN_BREAK
    if largest < limits.comfortable:
        cost_per_break = _GOOD_ENOUGH_COST_PER_COLUMN_BREAK_IN_SMALL_TYPE
    good_enough = sides * max(_GOOD_ENOUGH_COST_PER_SIDE, cost_per_break * column_breaks)
    best: Fit | None = None
    least_cost = math.inf
    at_largest: list[Division] = []
    is_roomy = attempt.fullness(largest) < _ROOMY_SHARE
    for size in _sizes_near(largest, sides, limits, is_roomy):
        reduction_cost = _COST_PER_PERCENT_PER_SIDE * sides * 100 * (1 - size / largest)
        if at_largest and sides > 1:
            reduction_cost += max(blank_cost(division, size) for division in at_largest)
        if least_cost < good_enough + reduction_cost:
            break
        if not attempt.fits(size):
            continue
        divisions = {story: division_of(story, count, size, attempt.relaxed) for story, count in attempt.sides.items()}
        at_largest = at_largest or list(divisions.values())
        cost = max(division.cost for division in divisions.values()) + _unfilled_panels_cost(list(divisions.values()))
        if largest < limits.comfortable:
            # A hole shrinks with the type, but the page is no better for that.
            cost *= (largest / size) ** 2
        cost += reduction_cost
        if best is None or cost < least_cost:
            best, least_cost = Fit(size, divisions, attempt.fullness(size), attempt.relaxed), cost
    return best


def _unfilled_panels_cost(divisions: Sequence[Division]) -> float:
    """Smaller type leaves room to stretch, which may bring a column of many short rules level with its neighbour."""
    if not any(division.galley.columns.panel_padding for division in divisions):
        return 0
    ratio = common_stretch(divisions)
    return sum(unfilled_panels_cost(one.galley, side, ratio) for one in divisions for side in one.sides)


def _sizes_near(largest: float, sides: int, limits: Limits, is_roomy: bool) -> list[float]:
    """From `largest` down. Comfortable type is not given up for better breaks."""
    smallest = limits.comfortable if largest >= limits.comfortable else limits.least
    reductions = _ROOMY_AID_REDUCTIONS_PERCENT if is_roomy else _REDUCTIONS_PERCENT
    if sides > _MOST_SIDES_OF_A_SHORT_AID:
        reductions = _LONG_AID_REDUCTIONS_PERCENT
    sizes = [largest]
    for percent in reductions:
        if sizes[-1] == smallest:
            break
        sizes.append(max(round(largest * (1 - percent / 100), 1), smallest))
    return sizes
