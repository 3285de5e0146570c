"""Choose an aid's number of sides and its one type size."""

from __future__ import annotations

import math
from typing import NamedTuple

from aids.model.game import MOST_SIDES
from aids.typeset.columns.breaks import Filler, Tier
from aids.typeset.columns.flow import Flow
from aids.typeset.columns.sides import divide
from aids.typeset.columns.stack import RULE_BREAK

_STEPS = 10
"""Sizes are whole tenths of a point."""
_GOOD_ENOUGH = 16.0
"""A cost per side at which no smaller size is tried for better breaks; higher with each break between columns."""
_COST_OF_A_PERCENT = 4.0
"""Per side, of type size given up."""


class Limits(NamedTuple):
    least: float
    comfortable: float
    most: float
    sides: int | None
    """For each flow; None for as few as hold it at the comfortable size."""
    may_add_sides: bool = False
    multiple: int = 1
    """Sides come in this many, as a booklet's do, so more may be used at no cost."""


class Fit(NamedTuple):
    size: float
    plans: list[tuple[Filler, list[list[Tier]]]]
    fullness: float
    relaxed: bool


class NoFitError(Exception):
    def __init__(self, flows: list[Flow], sides: int) -> None:
        self.flows, self.sides = flows, sides


def fit(flows: list[Flow], limits: Limits) -> Fit:
    """Raises NoFitError with the flows that overflow at the least size."""
    for sides in (limits.sides, None) if limits.may_add_sides and limits.sides else (limits.sides,):
        # Bad breaks are a last resort, and never used to save a side that may be added.
        for relaxed in (False,) if limits.may_add_sides and sides else (False, True):
            allowed = [sides or _sides_needed(flow, limits, relaxed) for flow in flows]
            size = _largest(flows, allowed, limits, relaxed)
            if size is not None:
                return _best_near(size, flows, allowed, limits, relaxed)
    most = sides or MOST_SIDES
    raise NoFitError([flow for flow in flows if not flow.trial(limits.least, True).fits(most)], most)


def _sides_needed(flow: Flow, limits: Limits, relaxed: bool) -> int:
    # A wide table or a tall rule may fit only below the comfortable size.
    steps = range(round(limits.comfortable * _STEPS), round(limits.least * _STEPS), -5)
    sizes = (limits.comfortable, *(step / _STEPS for step in steps[1:]), limits.least)
    needs = next((t.needs for size in sizes if (t := flow.trial(size, relaxed)).fits(MOST_SIDES)), None)
    sides = max(needs.sides, 1) if needs else MOST_SIDES
    if limits.multiple > 1 and (roomy := flow.trial(limits.most, relaxed)).fits(MOST_SIDES):
        sides = max(sides, min(-(-sides // limits.multiple) * limits.multiple, roomy.needs.sides))
    return sides


def _load(flows: list[Flow], allowed: list[int], size: float, relaxed: bool) -> tuple[bool, float]:
    trials = [(flow.trial(size, relaxed), sides) for flow, sides in zip(flows, allowed, strict=True)]
    return all(trial.fits(sides) for trial, sides in trials), max(trial.needs.load / sides for trial, sides in trials)


def _largest(flows: list[Flow], allowed: list[int], limits: Limits, relaxed: bool) -> float | None:
    """The largest size that fits. Text takes room by the square of its size, which makes the next guess a close one."""
    sizes = [
        limits.least,
        *(
            s / _STEPS
            for s in range(math.floor(limits.least * _STEPS + 1e-6) + 1, int(limits.most * _STEPS + 1e-6) + 1)
        ),
    ]
    fitting, failing = -1, len(sizes)
    at = min(range(len(sizes)), key=lambda one: abs(sizes[one] - limits.comfortable))
    while failing - fitting > 1:
        fits, load = _load(flows, allowed, sizes[at], relaxed)
        fitting, failing = (at, failing) if fits else (fitting, at)
        guess = (
            at + round((max(load, 0.01) ** -0.53 - 1) * sizes[at] * _STEPS)
            if load < math.inf
            else (fitting + failing) // 2
        )
        at = max(fitting + 1, min(guess, failing - 1))
    return sizes[fitting] if fitting >= 0 else None


def _best_near(size: float, flows: list[Flow], allowed: list[int], limits: Limits, relaxed: bool) -> Fit:
    """The largest size leaves the breaks no freedom: a slightly smaller one may give a much better page."""
    floor = limits.comfortable if size >= limits.comfortable else limits.least
    sides = max(allowed)
    good_enough = sides * max(_GOOD_ENOUGH, RULE_BREAK * (flows[0].columns(size).across - 1))
    best: tuple[float, Fit] | None = None
    for percent in (0, 2, 4, 6, 9, 12) if sides <= 6 else (0, 2):
        smaller = max(round(size * (1 - percent / 100), 1), floor) if percent else size
        price = _COST_OF_A_PERCENT * sides * 100 * (1 - smaller / size)
        if best and best[0] < good_enough + price:
            break
        fits, load = _load(flows, allowed, smaller, relaxed)
        if fits:
            planned = [_plan(flow, count, smaller, relaxed) for flow, count in zip(flows, allowed, strict=True)]
            cost = max(cost for cost, _ in planned) + price
            if best is None or cost < best[0]:
                best = cost, Fit(smaller, [plan for _, plan in planned], load, relaxed)
        if smaller == floor:
            break
    assert best
    return best[1]


def _plan(flow: Flow, sides: int, size: float, relaxed: bool) -> tuple[float, tuple[Filler, list[list[Tier]]]]:
    trial = flow.trial(size, relaxed)
    across = flow.columns(size).across
    # Little text fills a face better in fewer columns than in shallow ones.
    while across > 1 and not flow.part.columns and trial.needs.load < 0.55 * sides:
        across -= 1
        if not (fewer := flow.trial(size, relaxed, across)).fits(sides):
            break
        trial = fewer
    assert trial.filler
    cost, plan = divide(trial.filler, sides)
    return cost, (trial.filler, plan)
