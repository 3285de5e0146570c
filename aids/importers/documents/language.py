"""Tell a document's language by its commonest words, since a file often states that of its author's computer."""

from __future__ import annotations

import re
from functools import cache

from aids.format.game import languages, own_words

_FEWEST_WORDS = 30
_USUAL_SHARE, _LEAST_SHARE = 0.12, 0.05
"""Of a text's words that are small words of its language: in prose, and in the tersest notes."""
_SCRIPTS = {
    "ko": re.compile("[\uac00-\ud7a3]"),
    "ja": re.compile("[\u3040-\u30ff]"),
    "zh": re.compile("[\u4e00-\u9fff]"),
}
"""These tell the language, which chooses among the forms of their characters."""


@cache
def small_words(language: str) -> frozenset[str]:
    """Such as "the", "of" and "when". None for a language that the program has no words in."""
    return frozenset(own_words(language, "search-words.yaml").get("stop-words", "").split())


def believed_language(stated: str | None, text: str) -> str | None:
    for code, script in _SCRIPTS.items():
        if 4 * len(script.findall(text)) > len(text):
            return stated if stated and stated.partition("-")[0] == code else code
    words = re.findall(r"[^\W\d_]{2,}", text.lower())
    if len(words) < _FEWEST_WORDS:
        return stated
    shares = {code: sum(word in small_words(code) for word in words) / len(words) for code in languages()}
    likeliest = max(shares, key=shares.__getitem__)
    second = max(share for code, share in shares.items() if code != likeliest)
    is_far_ahead = shares[likeliest] >= 2 * max(second, _LEAST_SHARE)
    found = likeliest if shares[likeliest] >= _USUAL_SHARE or is_far_ahead else None
    if stated is None:
        return found
    code = stated.partition("-")[0]
    if code not in shares:  # Danish would pass for Swedish
        return "en" if found == "en" else stated
    if found and found != code:
        return found
    return stated if shares[code] >= _LEAST_SHARE else None
