"""Where a link to a rule leads."""

from __future__ import annotations

from collections.abc import Iterable

from aids.model.game import walk
from aids.model.resolved import ResolvedRule


def anchor(path: str) -> str:
    return "rule-" + path.replace("/", "--")


def anchors_on_page(rules: Iterable[ResolvedRule], shown_paths: set[str]) -> dict[str, str]:
    """By path, for the rules that are shown and for those that stay as headings above them."""
    return {
        rule.path: anchor(rule.path)
        for rule in walk(rules)
        if any(within.path in shown_paths for within in walk((rule,)))
    }
