"""Say what doesn't fit, by how much, and what would help."""

from __future__ import annotations

import math

from aids.diagnostics import Fault, Overflow, counted
from aids.geometry import MM
from aids.model.game import MOST_SIDES, Aid
from aids.typeset.columns.flow import Flow
from aids.typeset.columns.stack import Group


def overflow(flow: Flow, aid: Aid, size: float, sides: int) -> Fault:
    trial = flow.trial(size, True)
    at_size = f"at the smallest type, {size:g} pt"
    larger = "a larger size" + (', or "landscape: true"' if trial.too_wide and not aid.landscape else "")
    if wide := trial.too_wide:
        over = math.ceil((wide.needed - wide.available) / MM)
        hint = f"Shorten its longest words, split its table, use fewer columns, or give the aid {larger}."
        return _fault(aid, wide.group, f"is {over} mm too wide, {at_size}", hint)
    assert trial.filler
    galley, needs = trial.filler.galley, trial.needs
    if needs.stuck is not None:
        tallest = max(range(needs.stuck, min(needs.stuck + 2, galley.count)), key=galley.heights.__getitem__)
        over = max(1, math.ceil((galley.height(needs.stuck, tallest + 1) - galley.columns.height) / MM))
        hint = f"Shorten it, or the titles and small print around it, or give the aid {larger}."
        return _fault(
            aid, galley.owners[tallest].group, f"has a part that is {over} mm too tall for a side, {at_size}", hint
        )
    end = 0
    for _ in range(sides):
        end = trial.filler.reach(end)[0]
    over_by = galley.height(end, galley.count, False)
    lines = max(1, round(over_by / (flow.typesetter.leading * size)))
    percent = max(1, round(100 * over_by / max(galley.height(0, end), 1)))
    helps = ["Shorten the text"]
    if aid.brief:
        helps.append('give long rules a "brief"')
    helps.append('leave rules out with "hide"')
    if aid.front is None and aid.back is None and aid.each is None and needs.sides <= MOST_SIDES:
        helps.append(f'allow "sides: {needs.sides}"')
    elif aid.each is None:
        helps.append("move a rule to the other side")
    what = f"runs over: {counted(lines, 'line')} ({percent} %) too much for {counted(sides, 'side')}"
    return _fault(aid, galley.owners[end].group, f"{what}, {at_size}", f"{', '.join(helps)}, or give the aid {larger}.")


def _fault(aid: Aid, group: Group, what: str, hint: str) -> Fault:
    rule = group.rule
    name = f'the rule "{rule.name.plain[:60]}"' if rule else "its text"
    return Overflow(f'the aid "{aid.id}" does not fit: {name} {what}', rule.place if rule else aid.place, hint)
