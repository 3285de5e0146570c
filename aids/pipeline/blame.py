"""The errors for an aid that doesn't fit.

If house rules caused it, they are reported in their file, not in the game's, which the user may not own.
"""

from __future__ import annotations

from collections.abc import Callable

from aids.diagnostics import Fault, Place
from aids.model.blocks import texts_in
from aids.model.game import Aid, Game
from aids.model.resolved import ResolvedRule
from aids.model.shown import shown_rules
from aids.pipeline.reading import Edition
from aids.records import NamedTuple
from aids.typeset import Misfit

_LONGEST_NAME = 60
"""In characters, of a rule's name in a message."""


class Culprit(NamedTuple):
    place: Place | None
    explanation: str = ""
    """The end of the message."""


def misfit_faults(aid: Aid, misfit: Misfit, culprit: Culprit | None = None) -> tuple[Fault, ...]:
    faults = []
    for overflow in misfit.overflows:
        rule = overflow.rule
        name = f'the rule "{rule.name.plain[:_LONGEST_NAME]}"' if rule else "its text"
        message = (
            f'the aid "{aid.id}" does not fit: {name} {overflow.what}, at the smallest type, {misfit.type_size:g} pt'
        )
        if culprit:
            faults.append(Fault(message + culprit.explanation, culprit.place, overflow.hint))
        else:
            faults.append(Fault(message, rule.place if rule else aid.place, overflow.hint))
    return tuple(faults)


def find_culprit(edition: Edition, aid: Aid, fitted_in: Callable[[Game], bool]) -> Culprit | None:
    """The longest change in the last file before which the aid fitted. None if it never did."""
    for revision in edition.revisions:
        if fitted_in(revision.before):
            return _culprit_in(revision.place, edition, aid)
    return None


def _culprit_in(file: Place, edition: Edition, aid: Aid) -> Culprit:
    def length(rule: ResolvedRule) -> int:
        return sum(len(text.plain) for text in texts_in(rule.blocks(aid.brief)))

    shown = shown_rules(edition.resolved.rules, aid)
    changed = [rule for rule in shown if rule.changed_at and rule.changed_at.source is file.source]
    file_has_the_aid = aid.place.source is file.source
    if not changed:
        return Culprit(aid.place if file_has_the_aid else file)
    longest = max(changed, key=length)
    if file_has_the_aid:
        return Culprit(longest.changed_at)
    name = longest.name.plain[:_LONGEST_NAME]
    return Culprit(longest.changed_at, f'; it fitted before this file\'s changes, of which "{name}" is the longest')
