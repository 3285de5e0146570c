"""The words on the program's own pages."""

from __future__ import annotations

from aids.model.text import BOLD, Inline, Styled, Text


def starred(words: str) -> Text:
    """One paragraph, bold between stars."""
    inlines: list[Inline] = []
    for stars_before, part in enumerate(words.split("*")):
        is_bold = stars_before % 2 == 1
        if part:
            inlines.append(Styled((part,), BOLD) if is_bold else part)
    return Text.line(inlines)
