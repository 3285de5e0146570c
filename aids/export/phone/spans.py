"""A line's spans, as the template `line` takes them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal

from aids.model.text import Span

_WORD_JOINER = "\u2060"


def runs(spans: Iterable[Span], quality: Literal["mark", "link"]) -> list[tuple[str | None, list[Span]]]:
    """Neighbours that have the same mark or link, after that mark or link."""
    return [(value, list(run)) for value, run in groupby(spans, lambda span: getattr(span.style, quality))]


def icons_joined(spans: Iterable[Span]) -> Iterator[Span]:
    """No line may break between an icon and the figure or word that it touches."""
    touches_previous = False
    for span in spans:
        if span.icon and touches_previous:
            yield Span(_WORD_JOINER, span.style)
        yield span
        touches_previous = not span.text.endswith(" ")
