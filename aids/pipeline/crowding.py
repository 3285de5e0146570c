"""Give the flows of a bundled game in words, where an aid has no room for their charts.

Release 1.0 had those rules as text, and a user's aid that held them then must still fit. A user's own flow that
doesn't fit is an error.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from aids.model.blocks import Block
from aids.model.blocks.flow import Flow
from aids.model.blocks.text import TextBlock
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame, ResolvedRule
from aids.model.shown import shown_rules
from aids.model.text import Inline, Style, Text
from aids.pipeline.locating import Trial
from aids.typeset import Misfit


def in_words_if_better(
    charted: Trial | Misfit, game: ResolvedGame, aid: Aid, set_game: Callable[[ResolvedGame], Trial | Misfit]
) -> Trial | Misfit:
    """`charted` is the aid with its charts: it doesn't fit, or has warnings."""
    worded = _with_bundled_flows_in_words(game, aid)
    if worded is None:
        return charted
    trial = set_game(worded)
    if isinstance(charted, Misfit) or (isinstance(trial, Trial) and len(trial.warnings) < len(charted.warnings)):
        return trial
    return charted


def _with_bundled_flows_in_words(game: ResolvedGame, aid: Aid) -> ResolvedGame | None:
    """None if the aid shows none."""
    blocks = (block for rule in shown_rules(game.rules, aid) for block in rule.blocks(aid.brief))
    if not any(isinstance(block, Flow) and block.is_bundled for block in blocks):
        return None

    def reworded(block: Block) -> Block:
        if isinstance(block, Flow) and block.is_bundled:
            return TextBlock(block.place, Text.line(_in_words(block, game.words), block.place))
        return block

    def with_words(rule: ResolvedRule) -> ResolvedRule:
        return rule._replace(
            body=tuple(map(reworded, rule.body)),
            brief=tuple(map(reworded, rule.brief)),
            rules=tuple(map(with_words, rule.rules)),
        )

    return game._replace(rules=tuple(map(with_words, game.rules)))


def _in_words(flow: Flow, words: Mapping[str, str]) -> Iterator[Inline]:
    """One paragraph, such as "1. Draw. 2. Is it red? No: Go to 1."."""
    for position, step in enumerate(flow.steps):
        yield from Text.of(f"{position + 1}.").styled(Style(bold=True)).inlines
        for text, is_bold in step.wording:
            yield " "
            yield from text.styled(Style(bold=is_bold)).inlines
        for arrow in flow.arrows_from(position):
            if not arrow.goes_on:
                answers = "".join(f"{words[answer]}: " for answer in arrow.answers)
                way_on = words["end"] if arrow.target is None else words["go-to"].format(arrow.target + 1)
                yield f" {answers}{way_on}."
        yield " "
