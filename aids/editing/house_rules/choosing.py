"""Of several ways to write something, take the first that does just what was asked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from aids.diagnostics import Fault, InputError, Place
from aids.editing.house_rules.parts import differs_only_in, parts_of
from aids.editing.house_rules.rewriting import Rewriter, gives_brief
from aids.editing.house_rules.trial import Step, Trial
from aids.editing.yaml_text import Value, YamlText
from aids.model.game import Rule
from aids.overlay.drafts import Draft
from aids.records import NamedTuple


class Goal(NamedTuple):
    part: str
    followers: tuple[str, ...]
    """The parts that may change with it."""
    is_met: Callable[[Rule], bool]


def first_sound(trial: Trial, draft: Draft, candidates: Iterable[YamlText], goal: Goal) -> YamlText:
    """The last candidate must have the words just as they were typed.

    None reads back letter for letter if the form spells them otherwise, as it does a backslash at the end of a line.
    Then the first is taken that prints as that last one does.
    """
    printed: list[tuple[YamlText, object]] = []
    is_harmless = False
    for text in candidates:
        new = trial.bench.tried(text)
        is_harmless = differs_only_in((goal.part, *goal.followers), draft, trial, new)
        if is_harmless:
            rule = new.at(draft.rule.path).rule
            if goal.is_met(rule):
                return text
            printed.append((text, parts_of(rule).get(goal.part)))
    if not is_harmless:
        raise InputError(cannot_be_written(draft))
    _, wanted = printed[-1]
    return next(text for text, part in printed if part == wanted)


def keeps_own_brief(trial: Trial, draft: Draft, new: Rule) -> bool:
    """The game's brief goes when its rule changes. One that the player wrote in this file must stay."""
    return bool(new.brief) or not draft.rule.brief or not any(map(gives_brief, trial.steps_on(draft)))


def cannot_be_written(draft: Draft) -> Fault:
    message = f'a house rule can\'t do this to "{draft.rule.name.plain}" without changing something else'
    return Fault(message, None, "Make the change in the file's YAML.")


def fewer_slots(slots: Sequence[Step]) -> Iterator[Sequence[Step]]:
    """All of them; then the last alone, since later changes may rest on the words of earlier ones."""
    yield slots
    if len(slots) > 1:
        yield slots[-1:]


def set_at(trial: Trial, place: Place | None, value: Value) -> Iterator[YamlText]:
    """The text with this value at that place, if the place is in it."""
    if place and trial.has_place(place):
        yield trial.text.with_value(trial.text.address_at(place.line, place.column), value)


def without_copied_blocks(trial: Trial, draft: Draft, kind: str) -> Iterator[YamlText]:
    """Blocks that were copied whole for the sake of one text can go, once that is typed back."""
    for step in trial.steps_on(draft):
        copied = step.patch.keys & {"body", kind} - {"text"}
        if step.patch.action == "replace" and copied:
            yield Rewriter(trial, draft, [step], copied).cleared()
