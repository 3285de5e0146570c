"""A rule's short form follows a change to its words, where house rules would judge that it surely got the same."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from aids.edition.house_rules.bodies import full_body
from aids.edition.house_rules.briefs import takes_edit
from aids.edition.house_rules.phrases import Phrase
from aids.editor.data import Data, kind_of
from aids.editor.wording import as_block, reader_for
from aids.format.markup import read_words
from aids.model.blocks import texts_in
from aids.model.game import Game, Rule
from aids.model.text import Text

_WORD = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}|\w+|[^\s*~]")
"""A sign counts as one, but for those of emphasis."""
_EMPHASIS = re.compile(r"[*~]")
_CONTEXTS = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 2))
"""How many words before and after a change to look for with it, until it is in just one place."""
_PICTURES_AND_STATS = ("image", "stats")
"""They print beside a short form, which so need not follow them."""


class Followed(NamedTuple):
    brief: str
    is_whole: bool
    """Whether it got every change."""


def followed(game: Game, rule: Rule, old: Data, new: Data) -> Followed:
    """What becomes of the short form in `old`, which is the data of `rule`, when that is changed to `new`."""
    brief, before, after = old.get("brief", ""), list(_wording(old)), list(_wording(new))
    if not brief or not before or before == after:  # a short form that was all the wording stands for nothing
        return Followed(brief, is_whole=True)
    if len(before) != len(after):
        return Followed(brief, is_whole=False)
    is_whole = True
    for typed, retyped in zip(before, after, strict=True):
        for swap in _swaps(typed, retyped):
            changed = _with_swap(game, rule, brief, swap)
            brief, is_whole = changed or brief, is_whole and bool(changed)
    return Followed(brief, is_whole)


def _wording(rule: Data) -> Iterator[str]:
    for block in rule["body"]:
        if kind_of(block) not in _PICTURES_AND_STATS:
            yield from _strings(block)


def _strings(data: Data) -> Iterator[str]:
    if isinstance(data, str):
        yield from filter(None, [data])
    else:
        for member in data.values() if isinstance(data, dict) else data:
            yield from _strings(member)


class _Swap(NamedTuple):
    typed: str
    words: list[re.Match[str]]
    start: int
    stop: int
    """Among `words`: those that give way. There is one at least."""
    to: str


def _swaps(typed: str, retyped: str) -> Iterator[_Swap]:
    old, new = list(_WORD.finditer(typed)), list(_WORD.finditer(retyped))
    matcher = SequenceMatcher(None, [word[0] for word in old], [word[0] for word in new], autojunk=False)
    for kind, start, stop, new_start, new_stop in matcher.get_opcodes():
        if kind == "equal":
            continue
        if kind != "replace":  # words that come or go are taken with a neighbour
            left, right = (1, 0) if start else (0, 1)
            start, stop, new_start, new_stop = start - left, stop + right, new_start - left, new_stop + right
        yield _Swap(typed, old, start, stop, _stretch(retyped, new[new_start:new_stop]))


def _stretch(typed: str, words: list[re.Match[str]]) -> str:
    return _EMPHASIS.sub("", typed[words[0].start() : words[-1].end()]) if words else ""


def _with_swap(game: Game, rule: Rule, brief: str, swap: _Swap) -> str | None:
    def read(typed: str) -> Text:
        return read_words(reader_for(game), as_block(typed), "a phrase")

    in_brief = list(_WORD.finditer(brief))
    for left, right in _CONTEXTS if swap.to and swap.words else ():
        sought = swap.words[max(swap.start - left, 0) : swap.stop + right]
        before, after = swap.words[max(swap.start - left, 0) : swap.start], swap.words[swap.stop : swap.stop + right]
        keys = [word[0] for word in sought]
        starts = [at for at in range(len(in_brief)) if [word[0] for word in in_brief[at : at + len(keys)]] == keys]
        phrase = Phrase(read(_stretch(swap.typed, sought)), lambda reference: Text.of(reference.rule_id))
        if len(starts) != 1 or sum(map(phrase.count_in, texts_in(full_body(rule)))) != 1:
            continue
        to = " ".join((_stretch(swap.typed, before), swap.to, _stretch(swap.typed, after)))
        start, end = in_brief[starts[0] + len(before)].start(), in_brief[starts[0] + len(keys) - len(after) - 1].end()
        if takes_edit(rule, phrase, read(to)) and not _EMPHASIS.search(brief, start, end):
            return brief[:start] + swap.to + brief[end:]
    return None
