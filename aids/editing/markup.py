"""Write a text's markup again, for a text that no one place in a file holds."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby

from aids.editing.typed import BULLET, LIST_INDENT
from aids.model.text import LINE_BREAK, Paragraph, Span, Text

_EMPHASES = (("struck", "~~"), ("bold", "**"), ("italic", "*"))
"""Each field of a style with its sign, the outermost first."""
_SIGN = re.compile(r"[*{]|~(?=~)|\\(?=[\\*~{}\"'\[\]#]|$)")
_LIKE_A_LIST_ITEM = re.compile(r"^(?P<number>\d{1,3}(?=\. )|(?=- ))")


def markup_of(text: Text, *, escapes: bool = True) -> str:
    """Without the marks of house rules. Without `escapes`, a star or a brace that is only text stands bare."""
    written = ""
    above: Paragraph | None = None
    for paragraph in text.paragraphs:
        if above:
            written += "\n" if paragraph.marker else "\n\n"
        line = _emphasised(paragraph.spans, _EMPHASES, escapes)
        if paragraph.marker:
            marker = BULLET if paragraph.number is None else paragraph.marker + " "
            line = LIST_INDENT * paragraph.depth + marker + line
        elif escapes:
            line = _LIKE_A_LIST_ITEM.sub(r"\g<number>\\", line)
        written += line
        above = paragraph
    return written


def _emphasised(spans: Iterable[Span], emphases: tuple[tuple[str, str], ...], escapes: bool) -> str:
    if not emphases:
        return "".join(_leaf(span, escapes) for span in spans)
    field, sign = emphases[0]
    written = ""
    for is_emphasised, run in groupby(spans, lambda span: getattr(span.style, field)):
        inside = _emphasised(run, emphases[1:], escapes)
        words = inside.strip(" ")
        # A sign counts only where it touches a word.
        written += inside.replace(words, sign + words + sign, 1) if is_emphasised and words else inside
    return written


def _leaf(span: Span, escapes: bool) -> str:
    if span.icon or span.placeholder:
        return span.plain
    words = _SIGN.sub(r"\\\g<0>", span.text) if escapes else span.text
    return words.replace(LINE_BREAK, "{br}")
