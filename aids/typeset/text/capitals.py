"""Words in capitals, as a language writes them."""

from __future__ import annotations

import re
import unicodedata

_DOTTED_CAPITAL_I = ("tr", "az")
_GREEK_ACCENTED_DIPHTHONG = "([αεο])\u0301([ιυ])(?!\u0308)"
"""The accent shows that the vowels are spoken apart. In capitals a diaeresis has to."""
_GREEK_ACCENTS = "(?<=[Α-Ω])(\u0308?)[\u0300\u0301\u0313\u0314\u0342]+"
_MICRO_SIGN = "\u00b5"
"""Its capital looks like an M, which is another unit."""


def capitals(text: str, language: str) -> str:
    primary = language.lower().replace("_", "-").partition("-")[0]
    if primary in _DOTTED_CAPITAL_I:
        text = text.replace("i", "İ")
    if text.isascii():
        return text.upper()
    text = re.sub(_GREEK_ACCENTED_DIPHTHONG, "\\1\\2\u0308", unicodedata.normalize("NFD", text))
    text = _MICRO_SIGN.join(stretch.upper() for stretch in text.split(_MICRO_SIGN))
    return unicodedata.normalize("NFC", re.sub(_GREEK_ACCENTS, r"\1", text))
