"""The index of titles and keywords, which stands in for the search where no script runs."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from aids.model.resolved import ResolvedRule
from aids.outputs.phone.rules import short_name

_OWN_LETTERS = {
    "cs": "c č, h ch, r ř, s š, z ž",
    "da nb nn no": "z æ ø å",
    "es": "n ñ",
    "fi sv": "z å ä ö",
    "pl": "a ą, c ć, e ę, l ł, n ń, o ó, s ś, z ź ż",
    "tr": "c ç, g ğ, o ö, s ş, u ü",
}
"""By languages: a letter, then those that follow it in their alphabet. Any other accent is passed over."""
_CYRILLIC_LETTERS = "г ґ, д ђ, е є, и і ї й ј, л љ, н њ, т ћ, у ў, ч џ"
"""Unicode has these out of order, or as another letter with an accent."""
_PLAIN_FORMS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"}
    | {chr(katakana): chr(katakana - ord("ア") + ord("あ")) for katakana in range(ord("ァ"), ord("ヶ") + 1)}
)
_STEP_NUMBER = re.compile(r"^\s*\d+(\.\d+)*\s*[.):·–—-]\s")
_NUMBER_DIGITS = 12
"""Numbers are padded to this, so that 10 comes after 9."""


class IndexEntry(NamedTuple):
    term: str
    anchor: str
    context: str
    """Of a title, the rule that it is in. Of a keyword, the rule that it leads to."""
    is_keyword: bool


class _Letter(NamedTuple):
    """These compare in the order of the alphabet."""

    base: str
    steps_after_base: int
    written: str


def index_of(rules: Iterable[ResolvedRule], anchors: Mapping[str, str], language: str) -> dict[str, list[IndexEntry]]:
    """Of the rules that have anchors, under each initial."""
    own_letters = _own_letters(language.partition("-")[0])
    spelt = sorted((_letters(entry.term, own_letters), entry) for entry in _entries(rules, anchors, ""))
    index: dict[str, list[IndexEntry]] = {}
    for initial, its_entries in groupby(spelt, lambda pair: _initial(pair[0])):
        index.setdefault(initial, []).extend(entry for _, entry in its_entries)
    return index


def _entries(rules: Iterable[ResolvedRule], anchors: Mapping[str, str], parent: str) -> Iterator[IndexEntry]:
    for rule in rules:
        if rule.path not in anchors:
            continue
        name = short_name(rule)
        if rule.title:
            # A reader looks under neither an icon nor the number of a step.
            words = "".join(span.text for span in rule.title.spans if span.plain and not span.icon)
            words = _STEP_NUMBER.sub("", words)
            name = " ".join(words.split()) if any(map(str.isalpha, words)) else name
            yield IndexEntry(name, anchors[rule.path], parent, is_keyword=False)
        for keyword in rule.keywords:
            if keyword.casefold() != name.casefold():
                yield IndexEntry(keyword, anchors[rule.path], name, is_keyword=True)
        yield from _entries(rule.rules, anchors, name if rule.title else parent)


def _own_letters(language: str) -> dict[str, _Letter]:
    runs = [_CYRILLIC_LETTERS, *(runs for codes, runs in _OWN_LETTERS.items() if language in codes.split())]
    letters: dict[str, _Letter] = {}
    for run in ", ".join(runs).split(", "):
        base, *followers = run.split()
        letters |= {letter: _Letter(base, steps, letter) for steps, letter in enumerate(followers, start=1)}
    return letters


def _letters(term: str, own_letters: Mapping[str, _Letter]) -> list[_Letter]:
    """With spaces, so that it is sorted word by word, and without punctuation."""
    folded = unicodedata.normalize("NFKC", term.casefold())
    folded = re.sub(r"\d+", lambda number: number[0].zfill(_NUMBER_DIGITS), folded)
    words = " ".join(re.sub("[-‐–/]", " ", folded).split())
    letters: list[_Letter] = []
    for written in re.findall("|".join([*own_letters, "."]), words):
        if written in own_letters:
            letters.append(own_letters[written])
            continue
        for part in unicodedata.normalize("NFD", written).translate(_PLAIN_FORMS):
            is_vowel_sign = unicodedata.category(part).startswith("M") and not unicodedata.combining(part)
            if part.isalnum() or (letters and (is_vowel_sign or part == " ")):
                letters.append(_Letter(part, 0, part))
    return letters


def _initial(letters: list[_Letter]) -> str:
    if not letters or not letters[0].base.isalpha():
        return "#"
    # Chinese characters have no alphabet: they are in the order of their radicals, under one heading.
    if unicodedata.name(letters[0].base, "").startswith("CJK"):
        return "…"
    return letters[0].written.capitalize()
