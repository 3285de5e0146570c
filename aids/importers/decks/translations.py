"""Which columns of a card spreadsheet say again, in another language, what others say."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from statistics import correlation

from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.headings import HEADINGS, LANGUAGE, LANGUAGE_NAMES, means, words_of, words_with_language

_FEWEST_ROWS, _ROWS_SAMPLED = 10, 100
_LEAST_CORRELATION = 0.6
_FEWEST_PAIRS = 3
"""Fewer may be the two sides of a card for learning words."""
_OF_FACE = "|".join((HEADINGS["title"][0], *HEADINGS["flavor"], *HEADINGS["text"]))
_ENDS_IN_LANGUAGE_NAME = re.compile(rf" ({'|'.join(LANGUAGE_NAMES.values())})$")
"""Unless the titles or texts are translated too, "Example German" is a lesson, and "Bonus French" a nation's."""


def translated_columns(deck: Deck, columns: Sequence[int], language: str) -> dict[int, int]:
    """Each with the one that prints instead. `columns` have words."""
    named = _translated_by_heading(deck, columns, language)

    # Where the headings are translated too, a run of columns comes again further to the right.
    texts = {column: [row.text(column) for row in deck.grid.rows[:_ROWS_SAMPLED]] for column in columns}
    translated = dict(named)
    for distance in range(1, max(columns, default=0)):
        pairs = {at: at + distance for at in columns if _say_the_same(texts[at], texts.get(at + distance, []))}
        if len(pairs) < _FEWEST_PAIRS or pairs.keys() & pairs.values():
            continue
        for column in texts.keys() & range(max(pairs) - distance + 1, min(pairs) + distance):
            own, others = len(set(texts[column])), len(set(texts.get(column + distance, [])))
            if 10 * abs(own - others) < own:  # within such a run, it is enough that they vary alike
                pairs[column] = column + distance
        keeps_second = len(named.keys() & pairs) > len(named.keys() & pairs.values())
        translated = (pairs if keeps_second else {second: first for first, second in pairs.items()}) | translated
    return translated


def _translated_by_heading(deck: Deck, columns: Sequence[int], language: str) -> dict[int, int]:
    """That in the game's language prints, or else the first; but not one that is mostly still to be translated."""
    versions: dict[str, dict[str, int]] = {}
    has_translated_face = any(means(text, _OF_FACE) and _language_named_in(text) for text in deck.headings.texts)
    for column in columns:
        heading = deck.headings.text(column)
        if has_translated_face or not _ENDS_IN_LANGUAGE_NAME.search(words_with_language(heading)):
            versions.setdefault(words_of(heading), {}).setdefault(_language_named_in(heading), column)
    groups = [by_language for by_language in versions.values() if len(by_language) > 1]
    filled = Counter(column for row in deck.grid.rows for column in row.cells if row.text(column))
    fullest = [max(filled[column] for column in group.values()) for group in groups]
    own = [(filled[group[language]], most) for group, most in zip(groups, fullest, strict=True) if language in group]
    is_translated = 3 * sum(cells for cells, _ in own) >= 2 * sum(most for _, most in own)
    named: dict[int, int] = {}
    for group, most in zip(groups, fullest, strict=True):
        full = [column for column in group.values() if 2 * filled[column] >= most]
        kept = group[language] if is_translated and group.get(language) in full else min(full)
        named |= {column: kept for column in group.values() if column != kept}
    return named


def _language_named_in(heading: str) -> str:
    found = LANGUAGE.search(words_with_language(heading))
    name = found[1] if found else ""
    return next((code for code, names in LANGUAGE_NAMES.items() if name in names.split("|")), name)


def _say_the_same(texts: Sequence[str], others: Sequence[str]) -> bool:
    """They are long and short in the same rows, but in other words. A card's stronger side has the same words."""
    pairs = [(text, other) for text, other in zip(texts, others, strict=False) if text and other]
    shared = sum(word in other.split() for text, other in pairs for word in text.split())
    if len(pairs) < _FEWEST_ROWS or 3 * shared > sum(len(text.split()) for text, _ in pairs):
        return False
    lengths = [list(map(len, column)) for column in zip(*pairs, strict=True)]
    return all(min(column) < max(column) for column in lengths) and correlation(*lengths) > _LEAST_CORRELATION
