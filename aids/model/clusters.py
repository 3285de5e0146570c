"""Clusters: the characters that a reader sees as one, such as a letter with its accents, or a flag."""

from __future__ import annotations

import unicodedata
from itertools import pairwise

_FIRST_COMBINING_MARK = "\u0300"
_VIRAMA_CLASS = 9
"""The combining class of the signs that stack or join two consonants."""
_VOWELS_WRITTEN_FIRST = "เแโใไເແໂໃໄ"
"""In Thai and Lao. They belong to the consonant that follows."""


def clusters(word: str) -> list[str]:
    """Unicode's grapheme clusters, and also whole where those would part a syllable of South-East Asia."""
    if max(word, default="") < _FIRST_COMBINING_MARK:
        return list(word)
    from uniseg.graphemecluster import grapheme_cluster_boundaries

    edges = [at for at in grapheme_cluster_boundaries(word) if 0 < at < len(word) and not _is_in_syllable(word, at)]
    return [word[start:end] for start, end in pairwise([0, *edges, len(word)])]


def _is_in_syllable(word: str, at: int) -> bool:
    before, after = word[at - 1], word[at]
    if before in _VOWELS_WRITTEN_FIRST or unicodedata.combining(before) == _VIRAMA_CLASS:
        return after.isalpha()
    return unicodedata.category(after).startswith("M")


def needs_dictionary(character: str) -> bool:
    """Whether it is Thai, Lao, Myanmar or Khmer, where nothing but a dictionary tells where a word ends."""
    return "\u0e00" <= character <= "\u0eff" or "\u1000" <= character <= "\u109f" or "\u1780" <= character <= "\u17ff"
