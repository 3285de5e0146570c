"""Jumps to no step, and steps that no path reaches. They are looked for once house rules have added their steps."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from aids.diagnostics import Fault, did_you_mean, warning
from aids.load.ids import slug
from aids.model.blocks.flow import END, Flow, Step

_MOST_IDS_LISTED = 12


def dead_ends(flow: Flow) -> list[Fault]:
    """Which steps can be reached is not known until every jump is."""
    return list(_unknown_ids(flow)) or list(_unreachable_steps(flow))


def _unknown_ids(flow: Flow) -> Iterator[Fault]:
    for step in flow.steps:
        for one in step.exits:
            if one.distance is None and one.id != END:
                yield Fault(f'unknown step id "{one.id}"', one.place, _hint_for_id(one.id, flow.steps))


def _hint_for_id(typed: str, steps: Sequence[Step]) -> str:
    ids = [step.id for step in steps]
    meant = [step.id for step in steps if slug(step.name.plain) == typed]
    meant += [one for one in ids if one.startswith(f"{typed}-")]
    if near := (f'Did you mean "{meant[0]}"?' if meant else did_you_mean(typed, [*ids, END])):
        return near
    listed = ", ".join(ids[:_MOST_IDS_LISTED]) + (", …" if len(ids) > _MOST_IDS_LISTED else "")
    hint = f'A jump names a step of its own flow, or "{END}". The ids here are: {listed}.'
    return f"{hint}\nTo say what happens next, add a step with those words."


def _unreachable_steps(flow: Flow) -> Iterator[Fault]:
    reached, waiting = {0}, [0]
    while waiting:
        for arrow in flow.arrows_from(waiting.pop()):
            if arrow.target is not None and arrow.target not in reached:
                reached.add(arrow.target)
                waiting.append(arrow.target)
    for position, step in enumerate(flow.steps):
        if position not in reached:
            hint = 'No path from the first step leads here. Name it after a "next", "yes" or "no", or remove it.'
            yield warning(f'the step "{step.id}" can\'t be reached', step.place, hint)
