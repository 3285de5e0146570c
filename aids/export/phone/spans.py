"""A line's spans, as the template `line` takes them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest
from typing import Literal

from aids.model.text import Span

_WORD_JOINER = "\u2060"
_NO_BREAK_SPACE = "\xa0"
_CLOSING_SIGNS = tuple("….,:;!?)]”’")
_MOST_UNBROKEN_ICONS = 3
"""More in a row might not fit a line of large text."""
_SHORT_NAME = re.compile(r" [^\W\d]\S{0,12}(?!\S)")
"""A word after an icon, if the two fit such a line."""


def runs(spans: Iterable[Span], quality: Literal["mark", "link"]) -> list[tuple[str | None, list[Span]]]:
    """Neighbours that have the same mark or link, after that mark or link."""
    return [(value, list(run)) for value, run in groupby(spans, lambda span: getattr(span.style, quality))]


def icons_joined(spans: Iterable[Span]) -> Iterator[Span]:
    """No line may break between an icon and what it touches, the number that counts it, or its name."""
    previous = None
    for span in _names_joined(_numbers_joined(list(spans))):
        if previous and (span.icon or previous.icon) and _touch(previous, span):
            yield Span(_WORD_JOINER, span.style if span.icon else previous.style)
        yield span
        previous = span


def unbroken_runs(spans: Iterable[Span]) -> Iterator[tuple[bool, list[Span]]]:
    """Icons with their joiners, after True, and the words between. Chromium heeds no joiner beside a drawing."""
    for _, neighbours in groupby(spans, lambda span: bool(span.icon) or span.text in (_WORD_JOINER, _NO_BREAK_SPACE)):
        run = list(neighbours)
        icons = sum(1 for span in run if span.icon)
        yield 0 < icons < len(run) and icons <= _MOST_UNBROKEN_ICONS, run


def _touch(first: Span, second: Span) -> bool:
    if first.icon and not second.icon:
        return second.text.startswith(_CLOSING_SIGNS)
    return not first.text.endswith(" ")


def _names_joined(spans: Iterable[Span]) -> Iterator[Span]:
    """An icon that is neither counted nor shaped stands before its name."""
    words, stands_before_name = "", False
    for span in spans:
        if stands_before_name and not span.icon and _SHORT_NAME.match(span.text):
            yield span._replace(text=_NO_BREAK_SPACE)
            yield span._replace(text=span.text[1:])
        else:
            yield span
        stands_before_name = bool(span.icon and not span.icon.shape and not words.rstrip()[-1:].isdigit())
        words = "" if span.icon else words + span.text


def _numbers_joined(spans: list[Span]) -> Iterator[Span]:
    """The space after a bold number is a span of its own."""
    words = ""
    for span, following in zip_longest(spans, spans[1:]):
        words = "" if span.icon else words[-1:] + span.text
        is_before_icon = following and following.icon and not following.icon.figure
        if is_before_icon and words.endswith(" ") and words[-2:-1].isdigit():
            yield span._replace(text=span.text[:-1] + _NO_BREAK_SPACE)
        else:
            yield span
