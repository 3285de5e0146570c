"""The words on the program's own pages."""

from __future__ import annotations

from aids.model.text import Paragraph, Span, Text


def starred(words: str) -> Text:
    """One paragraph, bold between stars."""
    return Text((Paragraph(tuple(Span(part, bool(at % 2)) for at, part in enumerate(words.split("*")) if part)),))
