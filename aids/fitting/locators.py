"""Locators: the words after a reference that say where its rule is, as in "Scoring (side 2)"."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise, takewhile
from typing import NamedTuple

from aids.geometry import Size
from aids.model.blocks import texts_in
from aids.model.face import Face
from aids.model.game import Aid, walk
from aids.model.resolved import ResolvedGame, ResolvedRule, shares, shown_rules
from aids.model.text import Span, Style, Text, is_wide
from aids.typeset.templates import is_card

_ROOM_ROUND_TEXT_CHARACTERS = 30
"""A paragraph, a cell or a step takes about this much more room than its letters."""
_AREA_OF_CHARACTER_EM = 0.85
"""With its share of the headings and margins."""


class Link(NamedTuple):
    """The paths of a rule, and of one that it refers to."""

    source: str
    target: str


Locators = Mapping[Link, Text]


class Whereabouts(NamedTuple):
    """Where the rules that an aid refers to came to lie, in one setting of it."""

    true: Locators
    """All that may be said."""
    needed: Locators
    """Those that lead away from the face that their reference is on."""


def links_on(game: ResolvedGame, aid: Aid) -> set[Link]:
    return {
        Link(rule.path, span.style.link)
        for rule in shown_rules(game.rules, aid)
        for text in texts_in(rule.blocks(aid.brief) + rule.back)
        for span in text.spans
        if span.style.link
    }


def on_other_aids(game: ResolvedGame, aid: Aid, links: set[Link]) -> Locators:
    """For each rule that this aid lacks, the title of one that has it: in full, if any does."""
    here = _paths_on(game, aid)
    homes: dict[str, Aid] = {}
    for other in sorted(game.aids, key=lambda other: (other.brief, other.is_deck)):
        for path in _paths_on(game, other) - here:
            homes.setdefault(path, other)
    return {link: homes[link.target].name for link in links if link.target in homes}


def on_faces(game: ResolvedGame, aid: Aid, links: set[Link], faces: Sequence[Face], has_folios: bool) -> Whereabouts:
    """For the rules that this aid has. One that runs over several faces is found where it starts."""
    if aid.is_deck:
        on_back = _on_shared_back(game, aid, links)
        return Whereabouts(on_back, on_back)
    return _whereabouts(game, aid, links, _faces_by_path(faces), len(faces), has_folios)


def likely_locators(game: ResolvedGame, aid: Aid, links: set[Link], size: Size) -> Locators:
    """A guess, before anything is set, at those that an aid needs."""
    if aid.is_deck:
        return {}
    faces = [share.rules for share in shares(game.rules, aid)]
    if not aid.is_placed_by_hand and aid.sides != 1:
        lengths = [sum(_length(rule, aid.brief) for rule in walk([section])) for section in faces[0]]
        area = sum(lengths) * _AREA_OF_CHARACTER_EM * game.theme.type["comfortable"] ** 2
        faces = _spread(faces[0], lengths, aid.sides or math.ceil(area / (size.width * size.height)))
    faces_of = {rule.path: {number} for number, rules in enumerate(faces, 1) for rule in walk(rules)}
    return _whereabouts(game, aid, links, faces_of, len(faces), has_folios=not is_card(size)).needed


def _spread(sections: tuple[ResolvedRule, ...], lengths: list[int], face_count: int) -> list[tuple[ResolvedRule, ...]]:
    """Each section goes to the face that its middle would lie on, if the text were spread evenly."""
    middles = [end - length / 2 for end, length in zip(accumulate(lengths), lengths, strict=True)]
    starts = [bisect_left(middles, sum(lengths) * face / face_count) for face in range(face_count)]
    return [sections[start:end] for start, end in pairwise([*starts, len(sections)])]


def _length(rule: ResolvedRule, is_brief: bool) -> int:
    return sum(len(text.plain) + _ROOM_ROUND_TEXT_CHARACTERS for text in texts_in(rule.blocks(is_brief)))


def _whereabouts(
    game: ResolvedGame, aid: Aid, links: set[Link], faces_of: Mapping[str, set[int]], face_count: int, has_folios: bool
) -> Whereabouts:
    shown = list(shown_rules(game.rules, aid))
    showings = Counter(rule.path for rule in shown)
    by_path = {rule.path: rule for rule in shown}
    true, needed = {}, {}
    for link in links:
        if link.target not in by_path:
            continue
        # A rule with no words of its own starts where its first child does.
        target_faces = next((faces_of[rule.path] for rule in walk([by_path[link.target]]) if rule.path in faces_of), ())
        if not target_faces:
            continue
        start = min(target_faces)
        true[link] = _name_of_face(start, face_count, has_folios, game.words)
        starts = set(target_faces) if showings[link.target] > 1 else {start}
        if not faces_of.get(link.source, set()) <= starts:
            needed[link] = true[link]
    return Whereabouts(true, needed)


def with_locators(game: ResolvedGame, locators: Locators) -> ResolvedGame:
    """The game as one aid prints it."""
    sources = {link.source for link in locators}

    def located(rule: ResolvedRule) -> ResolvedRule:
        def located_text(text: Text) -> Text:
            return text.with_spans(lambda spans: _located_spans(spans, rule.path, locators))

        if rule.path in sources:
            rule = rule._replace(
                body=tuple(block.with_texts(located_text) for block in rule.body),
                brief=tuple(block.with_texts(located_text) for block in rule.brief),
                back=tuple(block.with_texts(located_text) for block in rule.back),
            )
        return rule._replace(rules=tuple(map(located, rule.rules)))

    return game._replace(rules=tuple(map(located, game.rules)))


def _paths_on(game: ResolvedGame, aid: Aid) -> set[str]:
    """A deck stands for the rule whose children are its cards."""
    paths = {rule.path for rule in shown_rules(game.rules, aid)}
    return paths | {aid.each} if aid.each else paths


def _on_shared_back(game: ResolvedGame, deck: Aid, links: set[Link]) -> Locators:
    backs = (rule for rule in walk(game.rules) if rule.path in (deck.back or ()))
    on_back = {rule.path for rule in walk(backs)} & _paths_on(game, deck)
    cards = (share.rules[0] for share in shares(game.rules, deck) if share.kind == "card")
    with_own_back = {rule.path for rule in walk(card for card in cards if card.back)}
    back = Text.of(game.words["back"])
    elsewhere = on_back | with_own_back
    return {link: back for link in links if link.target in on_back and link.source not in elsewhere}


def _faces_by_path(faces: Sequence[Face]) -> dict[str, set[int]]:
    """Counted from 1, as folios are."""
    found: dict[str, set[int]] = {}
    for number, face in enumerate(faces, 1):
        for region in face.regions:
            found.setdefault(region.path, set()).add(number)
    return found


def _name_of_face(number: int, face_count: int, has_folios: bool, words: Mapping[str, str]) -> Text:
    if face_count == 2 and not has_folios:
        return Text.of(words["front" if number == 1 else "back"])
    return Text.of(words["side"].replace("{}", str(number)).replace(" ", "\xa0"))


def _located_spans(spans: tuple[Span, ...], source: str, locators: Locators) -> Iterator[Span]:
    """A locator follows any ending of the title ("Scoring's"), and shares brackets that close there."""
    runs = [list(run) for _, run in groupby(spans, lambda span: span.style.link)]
    for run, following in zip(runs, [*runs[1:], [Span("")]], strict=True):
        yield from run
        style = run[-1].style
        locator = locators.get(Link(source, style.link)) if style.link else None
        if locator is None:
            continue
        after = following[0]
        if not after.style.link:
            ending = "".join(takewhile(_continues_a_word, after.text))
            yield Span(ending, after.style)
            after = following[0] = after._replace(text=after.text.removeprefix(ending))
        opening, closing = (", ", "") if after.text.startswith(")") else (" (", ")")
        plain = Style(italic=style.italic, struck=style.struck, mark=style.mark)
        for span in (Span(opening), *locator.spans, Span(closing)):
            yield span._replace(style=plain)


def _continues_a_word(character: str) -> bool:
    return character in "'’" or (character.isalpha() and not is_wide(character))
