"""Content that an aid should show, and that its templates leave out."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from aids.diagnostics import Fault, warning
from aids.model.blocks import Block
from aids.model.game import Aid
from aids.model.resolved import ResolvedRule

_HINT = "In the theme's templates, place {{ rule.body }} for every rule: it holds all of a rule's blocks."


def unplaced_content(rules: Iterable[ResolvedRule], aid: Aid, placed: Collection[Block]) -> list[Fault]:
    """One warning for each kind of block, at the first that is missing."""
    missing: dict[str, dict[Block, ResolvedRule]] = {}
    for rule in rules:
        for block in rule.blocks(aid.brief):
            if block not in placed:
                missing.setdefault(block.kind, {})[block] = rule
    warnings = []
    for kind, rules_by_block in missing.items():
        (block, rule), *others = rules_by_block.items()
        message = f'no template prints the {kind} of the rule "{rule.name.plain}" on the aid "{aid.id}"'
        if others:
            message += f", nor {len(others)} more of that kind"
        warnings.append(warning(message, block.place, _HINT))
    return warnings
