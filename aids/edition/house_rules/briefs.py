"""A brief outlives a change only where it surely got the same change. Otherwise cards show the whole rule.

Any word of a rule but its title may be in its brief, in other words: a stat of 3 as "up to three".
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from aids.edition.house_rules.bodies import full_body, in_full_only
from aids.edition.house_rules.phrases import Phrase
from aids.edition.house_rules.words import passages_of, sentences, words_of
from aids.edition.tables import cases_of
from aids.model.blocks import TextBlock, texts_in
from aids.model.game import Game, Rule, walk
from aids.model.text import NO_TEXT, Text, ValueName, is_wide
from aids.model.values import Value

_SHORTEST_TELLING_WORD = 3
"""In letters. "A" and "to" stand beside anything."""


def without_brief(rule: Rule) -> Rule:
    """A brief that is all the wording of its rule stays: the sheet prints it too."""
    return rule._replace(body=full_body(rule), brief=()) if in_full_only(rule.body) else rule


def only_adds(old: Rule, new: Rule) -> bool:
    """Whether all that stood around the rule's text is still there: its stats, cost, tags, rows and the like."""

    def statements(rule: Rule) -> set[str]:
        blocks = (block for block in rule.body if not isinstance(block, TextBlock))
        return {text.plain for text in (rule.cost, *rule.tags, *passages_of(blocks)) if text}

    old_back, new_back = (" ".join(text.plain for text in texts_in(rule.back)) for rule in (old, new))
    return statements(old) <= statements(new) and new_back.startswith(old_back)


def takes_edit(rule: Rule, phrase: Phrase, to: Text) -> bool:
    """Whether the brief has the phrase just as often as the rule, and each time plainly for the same thing.

    It must have no word that the edit takes away anywhere else, and no figure of its own.
    """
    if not any(map(phrase.count_in, texts_in(rule.brief))):
        return not any(map(phrase.count_in, _texts_on_sheet(rule)))
    on_sheet, in_brief = _uses(phrase, _texts_on_sheet(rule)), _uses(phrase, texts_in(rule.brief))
    staying = {word.key.casefold() for word in words_of(to)}
    if len(on_sheet) != len(in_brief) or has_own_figure(rule):
        return False
    left = _words_in(phrase.replaced_in(text, NO_TEXT, None) for text in texts_in(rule.brief))
    if left.intersection(in_brief[0].phrase) - staying:
        return False
    return all(_is_same_use(one, other, staying) for one, other in zip(on_sheet, in_brief, strict=True))


def takes_values(rule: Rule, changed: Mapping[str, set[str]], values: Mapping[str, Value]) -> bool:
    """Whether the brief uses each changed value that the rule does, and none whose old figure the rule writes out."""
    on_sheet, in_brief = _values_in(_texts_on_sheet(rule), values), _values_in(texts_in(rule.brief), values)
    old_figures = {figure for name in in_brief - on_sheet for figure in changed.get(name, ())}
    if on_sheet.intersection(changed) and has_own_figure(rule):
        return False
    return on_sheet.intersection(changed) <= in_brief and old_figures.isdisjoint(_words_in(_texts_on_sheet(rule)))


def only_adds_under(old: Rule, new: Rule) -> bool:
    """Whether the rules under it, which its brief may sum up, still say all that they did, in the same order."""

    def wording(rule: Rule) -> Iterator[str]:
        for child in walk(rule.rules):
            texts = (child.title, child.cost, *child.tags, *passages_of(full_body(child) + child.back))
            yield from (text.plain for text in texts if text)

    unread = wording(new)
    return old.rules == new.rules or all(passage in unread for passage in wording(old))


def changed_values(before: Game, after: Game) -> dict[str, set[str]]:
    """Whether by `values` or by a change to their tables; each with the numbers that it no longer gives."""

    def cases(name: str, game: Game) -> set[tuple[str, str]]:
        value = game.values[name]
        return {("else", value.otherwise.plain), *((str(one.players), one.text.plain) for one in cases_of(value, game))}

    changed = {}
    for name in before.values:
        old, new = cases(name, before), cases(name, after)
        if old != new:
            changed[name] = {figure for _, figure in old - new if figure.isdigit()}
    return changed


def _texts_on_sheet(rule: Rule) -> tuple[Text, ...]:
    return (rule.cost, *rule.tags, *texts_in(full_body(rule) + rule.back))


def _words_in(texts: Iterable[Text]) -> set[str]:
    return {word.key.casefold() for text in texts for word in words_of(text) if word.is_word}


def has_own_figure(rule: Rule) -> bool:
    """One that only the brief has may have been worked out from any of the rule's."""
    return any(word[0].isdigit() for word in _words_in(texts_in(rule.brief)) - _words_in(_texts_on_sheet(rule)))


def _values_in(texts: Iterable[Text], values: Mapping[str, Value]) -> set[str]:
    """With those that they use in turn."""
    names: set[str] = set()
    unread = list(texts)
    while unread:
        for span in unread.pop().spans:
            value = values.get(span.placeholder.name) if isinstance(span.placeholder, ValueName) else None
            if value and value.name not in names:
                names.add(value.name)
                unread += value.otherwise, *(case.text for case in value.cases)
    return names


class _Use(NamedTuple):
    """One place of a phrase in a rule or a brief, among all the words of that."""

    before: list[str]
    phrase: list[str]
    after: list[str]
    sentence: list[str]
    """The one that it starts in."""


def _uses(phrase: Phrase, texts: Iterable[Text]) -> list[_Use]:
    words: list[str] = []
    sentence_of: list[list[str]] = []
    places = []
    for text in texts:
        for paragraph in text.paragraphs:
            line = Text.line(paragraph.inlines)
            places += [(len(words) + start, len(words) + end) for start, end in phrase.places_in(words_of(line))]
            for sentence in sentences(line):
                keys = [word.key.casefold() for word in words_of(sentence)]
                words += keys
                sentence_of += [keys] * len(keys)
    return [_Use(words[:start], words[start:end], words[end:], sentence_of[start]) for start, end in places]


def _is_same_use(one: _Use, other: _Use, staying: set[str]) -> bool:
    """It is, in the same sentence; or beside the same telling word, if no other has gone to the phrase's far side.

    So the 1 of "Pay 1 coin to heal one wound" is that of "Pay 1: heal", but not that of "Pay a coin: heal 1".
    """
    if one.sentence == other.sentence and len(one.sentence) > len(one.phrase):
        return True
    telling = set(_telling_words(one)) & set(_telling_words(other))
    companions = staying.intersection(one.phrase)
    companions |= set(one.before[-1:]) & set(other.before[-1:])
    companions |= set(one.after[:1]) & set(other.after[:1])
    is_in_order = telling.intersection(one.before) == telling.intersection(other.before)
    return is_in_order and not telling.isdisjoint(companions)


def _telling_words(use: _Use) -> Iterator[str]:
    """Words and icons that occur just once."""
    for word, count in Counter((*use.before, *use.phrase, *use.after)).items():
        is_long = len(word) >= _SHORTEST_TELLING_WORD and not word[0].isdigit()
        if count == 1 and (is_long or (word.isalpha() and is_wide(word[0]))):
            yield word
