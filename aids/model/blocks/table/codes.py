"""Find a legend's codes and the signs of notes in a cell's words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from aids.model.text import Text


def whole_code(code: str) -> str:
    """A pattern that matches the code, but not as part of a longer word or number."""
    if code[:1].isalpha():
        same_kind = r"[^\W\d_]"
    elif code.isdigit():
        same_kind = r"\d"
    else:
        return re.escape(code)
    return f"(?<!{same_kind}){re.escape(code)}(?!{same_kind})"


def without_signs(text: Text, signs: Sequence[str]) -> Text:
    """Without those at its end, unless they are all that it has. The longest of `signs` come first."""
    if not text:
        return text
    *spans, last = text.spans
    words = last.text
    while sign := next((sign for sign in signs if _ends_with_sign(words, sign)), None):
        words = words.removesuffix(sign).rstrip()
    if words == last.text:
        return text
    return text.with_spans(lambda _: (*spans, last._replace(text=words))) or text


def _ends_with_sign(words: str, sign: str) -> bool:
    """The "a" of "DRa" and of "3a" is a sign, but not that of "Sea"; nor is the "1" of "11"."""
    if not words.endswith(sign):
        return False
    before, first = words.removesuffix(sign)[-1:], sign[0]
    if first.isdecimal():
        return not before.isdecimal()
    return not (first.isalpha() and before.isalpha() and before.islower() == first.islower())
