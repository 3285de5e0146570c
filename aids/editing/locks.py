"""The fields that a form can't hold."""

from __future__ import annotations

from aids.editing.wording import text_blocks
from aids.model.game import Rule


def locked_fields(rule: Rule) -> dict[str, str]:
    """Each with the reason."""
    locked = {}
    if len(text_blocks(rule.body)) > 1:
        locked["text"] = "This rule has several texts among its blocks. Change them in the YAML pane."
    if len(rule.brief) > 1 or len(text_blocks(rule.brief)) < len(rule.brief):
        locked["brief"] = "This short form has more in it than a text. Change it in the YAML pane."
    return locked
