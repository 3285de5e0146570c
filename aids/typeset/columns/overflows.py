"""Say what doesn't fit, by how much, and what would help."""

from __future__ import annotations

import math
from bisect import bisect_left
from typing import NamedTuple

from aids.diagnostics import counted
from aids.geometry import MM
from aids.model.game import MOST_PANELS, MOST_SIDES, Aid
from aids.model.resolved import ResolvedRule
from aids.typeset.columns.galley import Galley, Portion
from aids.typeset.columns.makeup import reach
from aids.typeset.columns.slices import TooWideError
from aids.typeset.columns.story import Story


class Overflow(NamedTuple):
    """Where one story stops fitting."""

    rule: ResolvedRule | None
    """None for text that belongs to no rule."""
    what: str
    """Such as "is 3 mm too wide"."""
    hint: str


def overflow(story: Story, aid: Aid, size: float, sides: int, leading: float) -> Overflow:
    """For a story that doesn't fit on that many sides at `size`, the least allowed. `leading` is in ems."""
    trial = story.trial(size, relaxed=True)
    if trial.too_wide:
        return _too_wide(trial.too_wide, aid)
    assert trial.galley
    if story.passages_with_breaks:
        unbroken = story.with_first_breaks(0)
        if unbroken.trial(size, relaxed=True).fits(sides):
            return _break_too_many(story, aid, size, sides)
        return overflow(unbroken, aid, size, sides, leading)
    if trial.needs.stuck_at is not None:
        return _too_tall(trial.galley, trial.needs.stuck_at)
    well_set = story.trial(size, relaxed=False).needs
    sides_needed = well_set.sides if aid.is_folded and well_set.stuck_at is None else trial.needs.sides
    return _too_long(trial.galley, sides, leading * size, _hint_for_length(aid, sides_needed))


def _break_too_many(story: Story, aid: Aid, size: float, sides: int) -> Overflow:
    """For a story that would fit without its breaks. It names the first that it can't afford."""

    def overflows_with(break_count: int) -> bool:
        return not story.with_first_breaks(break_count).trial(size, relaxed=True).fits(sides)

    passages = story.passages_with_breaks
    passage = passages[bisect_left(range(1, len(passages)), True, key=overflows_with)]
    what = f'has "break: {passage.break_before}", which leaves too little room on {counted(sides, "side")}'
    needed = story.trial(size, relaxed=True).needs.sides
    remedy = "give the aid a larger size"
    if not aid.is_placed_by_hand and sides < needed <= MOST_SIDES:
        remedy = _more_sides(aid, needed)
    return Overflow(passage.rule, what, f"It would fit without breaks. Use fewer of them, or {remedy}.")


def _too_wide(error: TooWideError, aid: Aid) -> Overflow:
    hint = "Shorten its longest words, make its table, picture or track's box narrower, use fewer columns, "
    if error.is_formula:
        hint = "A formula stays on one line. Shorten it, divide it with {br}, "
    hint += "or give the aid a larger size"
    if not aid.landscape:
        hint += ', or "landscape: true"'
    return Overflow(error.passage.rule, f"is {math.ceil(error.excess / MM)} mm too wide", f"{hint}.")


def _too_tall(galley: Galley, start: int) -> Overflow:
    # The slice at the start may be only the heading of the one at fault.
    tallest = start
    if start + 1 < galley.end and galley.slices[start + 1].height > galley.slices[start].height:
        tallest = start + 1
    excess = galley.height(Portion(start, tallest + 1, after_break=True)) - galley.columns.height
    what = f"has a part that is {max(1, math.ceil(excess / MM))} mm too tall for a side"
    hint = "Shorten it, or the titles and small print around it, or give the aid a larger size."
    return Overflow(galley.slices[tallest].owner.passage.rule, what, hint)


def _too_long(galley: Galley, sides: int, line_height: float, hint: str) -> Overflow:
    end = 0
    for _ in range(sides):
        end = reach(galley, end).end
    held = galley.height(Portion(0, end, after_break=True))
    excess = galley.height(Portion(end, galley.end, after_break=False))
    lines = max(1, round(excess / line_height))
    percent = max(1, round(100 * excess / max(held, 1)))
    what = f"runs over: {counted(lines, 'line')} ({percent} %) too much for {counted(sides, 'side')}"
    return Overflow(galley.slices[end].owner.passage.rule, what, hint)


def _hint_for_length(aid: Aid, sides_needed: int) -> str:
    remedies = ["Shorten the text"]
    if aid.brief:
        remedies.append('give long rules a "brief"')
    remedies.append('leave rules out with "hide"')
    if aid.each is None:
        if aid.front is None and aid.back is None and sides_needed <= MOST_SIDES:
            remedies.append(_more_sides(aid, sides_needed))
        else:
            remedies.append("move a rule to the other side")
    return f"{', '.join(remedies)}, or give the aid a larger size."


def _more_sides(aid: Aid, sides_needed: int) -> str:
    if not aid.is_folded:
        return f'allow "sides: {sides_needed}"'
    panels = math.ceil(sides_needed / 2)
    return f'allow "panels: {panels}"' if panels <= MOST_PANELS else 'use "sides" in place of "panels"'
