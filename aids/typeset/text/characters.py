"""Characters that no font can draw."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from aids.diagnostics import Fault, Place
from aids.model.game import walk
from aids.model.resolved import ResolvedGame
from aids.model.text import Paragraph, Text
from aids.typeset.text.chunks import INVISIBLE
from aids.typeset.text.typesetter import Typesetter

_HINT = "Use an {icon} or another character, or add a font that has it:\ntheme: {fonts: {fallback: my-font.ttf}}"


def missing_characters(game: ResolvedGame, texts: Iterable[Text]) -> list[Fault]:
    """One fault for each paragraph of `texts` that has a character which none of the game's fonts has."""
    typesetter = Typesetter(game.theme)
    faults = []
    for text in texts:
        for paragraph in text.paragraphs:
            if missing := _missing_in(paragraph, typesetter):
                first, *others = missing
                name = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
                more = f", or {len(others)} more in this text" if others else ""
                place = _place_of(first, paragraph, text, game)
                faults.append(Fault(f'no font has the character "{first}" ({name}){more}', place, _HINT))
    return faults


def _missing_in(paragraph: Paragraph, typesetter: Typesetter) -> list[str]:
    missing = []
    for span in paragraph.spans:
        if span.text.isascii() and span.text.isprintable():  # the last of the fallback fonts has all of these
            continue
        style = typesetter.body.style(span.style.bold, span.style.italic)
        for character in dict.fromkeys(span.text):
            is_control = character < " "
            if character not in INVISIBLE and (is_control or not style.font_for(character)):
                missing.append(character)
    return list(dict.fromkeys(missing))


def _place_of(character: str, paragraph: Paragraph, text: Text, game: ResolvedGame) -> Place:
    place = (paragraph.place or game.place).find(character)
    if character in "".join(place.source.lines[place.line - 1 : place.line]):
        return place
    # Words that a house rule appended are in that rule's file.
    for rule in walk(game.rules):
        if rule.changed_at and text in rule.texts():
            return rule.changed_at.find(character)
    return place
