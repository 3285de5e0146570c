"""An aid that doesn't fit: words in place of its charts, and failing that, its errors."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from aids.diagnostics import Fault, Place, warning
from aids.edition import Edition
from aids.fitting import AidTrial, SetOnce
from aids.model.blocks import Block, TextBlock, texts_in, walk_blocks
from aids.model.game import Aid, Game, walk
from aids.model.resolved import ResolvedGame, ResolvedRule, shares, shown_rules
from aids.typeset.sheets import Misfit

_LONGEST_NAME = 60
"""In characters, of a rule's name in a message."""


# A chart prints as a paragraph, with a warning, where an aid has no room for it.


def with_charts_in_words(misfit: Misfit, game: ResolvedGame, aid: Aid, set_game: SetOnce) -> AidTrial | Misfit:
    """Each card, side or sheet that overflows gives up one chart at a time, until it fits or has none left."""
    worded: list[Block] = []
    outcome: AidTrial | Misfit = misfit
    while isinstance(outcome, Misfit):
        in_the_way = list(_charts_in_the_way(outcome, game, aid, worded))
        if not in_the_way:
            return outcome
        worded += in_the_way
        outcome = set_game(_with_paragraphs_for(game, worded))
    return outcome._replace(warnings=(*outcome.warnings, *(_no_room_warning(chart, aid) for chart in worded)))


def _charts_in_the_way(misfit: Misfit, game: ResolvedGame, aid: Aid, worded: Collection[Block]) -> Iterator[Block]:
    """One from each share that overflows: that of the rule at fault, or else the one with the most texts."""

    def charts_of(rules: Iterable[ResolvedRule]) -> list[Block]:
        blocks = walk_blocks(block for rule in rules for block in rule.blocks(aid.brief))
        return [block for block in blocks if block not in worded and block.as_paragraph(game.words)]

    paths_at_fault = {overflow.rule.path for overflow in misfit.overflows if overflow.rule}
    for share in shares(game.rules, aid):
        rules = list(walk(share.rules))
        at_fault = [rule for rule in rules if rule.path in paths_at_fault]
        # A template need not say whose words it places, and then any share may be the one.
        if (at_fault or not paths_at_fault) and (charts := charts_of(at_fault) or charts_of(rules)):
            yield max(charts, key=lambda chart: len(list(chart.texts())))


def _no_room_warning(chart: Block, aid: Aid) -> Fault:
    message = f'the aid "{aid.id}" has no room for this flow\'s chart, so its steps print as a numbered paragraph'
    return warning(message, chart.place, "For a chart, shorten the text, or give the aid a larger size or more sides.")


def _with_paragraphs_for(game: ResolvedGame, charts: Collection[Block]) -> ResolvedGame:
    def reworded(block: Block) -> Block:
        if block in charts and (paragraph := block.as_paragraph(game.words)):
            return TextBlock(block.place, paragraph)
        return block.with_children(reworded)

    def with_words(rule: ResolvedRule) -> ResolvedRule:
        return rule._replace(
            body=tuple(map(reworded, rule.body)),
            brief=tuple(map(reworded, rule.brief)),
            rules=tuple(map(with_words, rule.rules)),
        )

    return game._replace(rules=tuple(map(with_words, game.rules)))


# The errors for an aid that doesn't fit.
#
# If house rules caused it, they are reported in their file, not in the game's, which the user may not own.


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
