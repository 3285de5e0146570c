"""Spend the room that an aid has left once it fits: first on layouts that grow, then on gaps, last on rows.

What each side holds is settled by now. Only the breaks between its columns may still move.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence

from aids.typeset.columns.galley import Galley
from aids.typeset.columns.makeup import LEVEL_EM, ColumnSet, MadeUpSide, make_up
from aids.typeset.columns.placement import common_stretch, deepest_step, has_room
from aids.typeset.columns.sides import Division
from aids.typeset.columns.story import Story
from aids.typeset.layouts import NEVER, Layout

_GROWTHS = (1.1, 1.2, 1.35, 1.5, 1.75, 2.0)
_GROWTH_WORTH = 40.0
"""How much more the columns of a side may cost for its sake: a break between rules, but no reminder."""
_STEP_COST = 250.0
"""For columns that are not level: more than any allowed break, with its reminder."""
_STRETCH_SHARES = (1, 0.7, 0.4)
"""Gaps stretch less than they might, if that lets columns end level."""
_LEAST_STRETCH_TO_GIVE_UP = 0.2
_SHARE_KEPT_FOR_GAPS = 0.5
"""Of the stretch that several sides have room for. Gaps are alike on all, and some may have nothing that grows."""


def spend_spare_room(divisions: Mapping[Story, Division]) -> tuple[dict[Story, Division], float]:
    """The divisions as they are to be painted, and the ratio by which all of their gaps stretch."""
    layouts = [layout for story in divisions for layout in story.layouts]
    spent = dict(divisions)
    ratio = common_stretch(spent.values())
    if growing := {layout for layout in layouts if layout.grows}:
        has_one_side = sum(len(division.sides) for division in spent.values()) == 1
        kept = 0 if has_one_side else _SHARE_KEPT_FOR_GAPS * ratio
        spent = {story: _with_growth(division, growing, kept) for story, division in spent.items()}
        ratio = common_stretch(spent.values())
    spent, ratio = _levelled(spent, ratio)
    if growing := {layout for layout in layouts if layout.grows_last}:
        spent = {story: _with_growth(division, growing, ratio) for story, division in spent.items()}
    return spent, ratio


def _levelled(divisions: dict[Story, Division], ratio: float) -> tuple[dict[Story, Division], float]:
    """With the most stretch, up to `ratio`, that leaves the fewest sides with columns that are not level."""
    best, best_ratio, fewest_steps = divisions, ratio, math.inf
    for share in _STRETCH_SHARES if ratio > _LEAST_STRETCH_TO_GIVE_UP else (1,):
        levelled = {story: _with_level_columns(division, share * ratio) for story, division in divisions.items()}
        steps = sum(count for _, count in levelled.values())
        if steps < fewest_steps:
            best = {story: division for story, (division, _) in levelled.items()}
            best_ratio, fewest_steps = share * ratio, steps
        if not steps:
            break
    return best, best_ratio


def _with_growth(division: Division, growing: Collection[Layout], ratio: float) -> Division:
    galley, sides = division.galley, []
    for column_sets in division.sides:
        galley, grown_sets = _grow_side(galley, column_sets, growing, ratio)
        sides.append(grown_sets)
    return division._replace(galley=galley, sides=sides)


def _grow_side(
    galley: Galley, column_sets: list[ColumnSet], growing: Collection[Layout], ratio: float
) -> tuple[Galley, list[ColumnSet]]:
    """Each family takes a step in turn, so that the first doesn't have all the room."""
    families = _growing_families(galley, column_sets, growing)
    if not families:
        return galley, column_sets
    least_cost = _made_up_again(galley, column_sets, ratio).cost
    if least_cost == NEVER:
        return galley, column_sets
    for growth in _GROWTHS:
        for starts in list(families):
            grown = galley.grown(starts, growth)
            if grown is None:
                continue
            side = _made_up_again(grown, column_sets, ratio)
            if side.cost == NEVER:
                families.remove(starts)
            elif side.cost <= least_cost + _GROWTH_WORTH:
                galley, column_sets, least_cost = grown, side.column_sets, min(least_cost, side.cost)
    return galley, column_sets


def _growing_families(galley: Galley, column_sets: Sequence[ColumnSet], growing: Collection[Layout]) -> list[list[int]]:
    """Where the layouts start that grow and lie wholly on this side. Those of one family and width grow alike."""
    if not column_sets:
        return []
    start, end = column_sets[0].columns[0].start, column_sets[-1].columns[-1].end
    families: dict[tuple[type, bool], list[int]] = {}
    for place, one in enumerate(galley.slices[start:end], start):
        layout = one.owner.stacked.layout
        if layout in growing and one.position == 0 and place + len(one.owner.slices) <= end:
            families.setdefault((layout.family, one.owner.is_spanning), []).append(place)
    return list(families.values())


def _with_level_columns(division: Division, ratio: float) -> tuple[Division, int]:
    """It, with other breaks between columns where that levels them; and how many of its sides are still not level."""
    galley, sides = division.galley, list(division.sides)
    allowed = LEVEL_EM * galley.size
    count = 0
    for number, column_sets in enumerate(sides):
        step = deepest_step(galley, column_sets, ratio)
        if step <= allowed:
            continue
        side = _made_up_again(galley, column_sets, ratio)
        new_step = deepest_step(galley, side.column_sets, ratio) if side.cost < NEVER else step
        # The break was chosen as the best, so it isn't given up for a step that is nearly as deep.
        if new_step <= max(allowed, step - allowed):
            sides[number], step = side.column_sets, new_step
        count += step > allowed
    return division._replace(sides=sides), count


def _made_up_again(galley: Galley, column_sets: Sequence[ColumnSet], ratio: float) -> MadeUpSide:
    """The same sets, with the breaks that suit them when stretched. The cost is NEVER if there is no room."""
    start, *cuts = (column_set.columns[0].start for column_set in column_sets)
    side = make_up(galley.stretched(ratio), start, column_sets[-1].columns[-1].end, cuts, _STEP_COST)
    return side if side.cost < NEVER and has_room(galley, side.column_sets, ratio) else MadeUpSide(NEVER, [])
