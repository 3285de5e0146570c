"""Tell a document's language by its commonest words, since a file often states that of its author's computer."""

from __future__ import annotations

import re
from functools import cache

from aids.format.game import languages, own_words

_FEWEST_WORDS = 30
_USUAL_SHARE, _LEAST_SHARE = 0.12, 0.05
"""Of a text's words that are small words of its language: in prose, and in the tersest notes."""
_HANGUL, _KANA, _HAN = r"[\uac00-\ud7a3]", r"[\u3040-\u30ff]", r"[\u4e00-\u9fff]"


@cache
def small_words(language: str) -> frozenset[str]:
    """Such as "the", "of" and "when". None for a language that the program has no words in."""
    return frozenset(own_words(language, "search-words.yaml").get("stop-words", "").split())


def _language_of_script(text: str) -> str | None:
    """It chooses among the forms of the characters. Terse Japanese has few kana, but Chinese has none."""
    hangul, kana, han = (len(re.findall(script, text)) for script in (_HANGUL, _KANA, _HAN))
    if 4 * (hangul + kana + han) <= len(text):
        return None
    if hangul > kana + han:
        return "ko"
    return "ja" if 20 * kana > han else "zh"


def believed_language(stated: str | None, text: str) -> str | None:
    if code := _language_of_script(text):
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
