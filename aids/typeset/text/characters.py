"""What the fonts of a game can't draw: a character, or bold."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from aids.diagnostics import Fault, Place, Spreadsheet, warning
from aids.model.game import walk
from aids.model.resolved import ResolvedGame
from aids.model.text import Paragraph, Span, Text, spans_of
from aids.model.theme import Font
from aids.typeset.text.chunks import INVISIBLE
from aids.typeset.text.typesetter import Typesetter

_HINT = "Use an {icon} or another character, or add a font that has it:\ntheme: {fonts: {fallback: my-font.ttf}}"
_BOLD_HINT = "Name its bold file, or the same file again to do without:\n{regular: my-font.ttf, bold: my-bold.ttf}"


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


def characters_missing(game: ResolvedGame) -> list[str]:
    """Each one that none of the game's fonts has."""
    typesetter = Typesetter(game.theme)
    paragraphs = (paragraph for text in game.texts() for paragraph in text.paragraphs)
    return list(dict.fromkeys(missing for paragraph in paragraphs for missing in _missing_in(paragraph, typesetter)))


def missing_bold(game: ResolvedGame) -> list[Fault]:
    """A warning for each font with no bold, at the first words that the author made bold and that are set in it."""
    faults = []
    for family in dict.fromkeys((game.theme.body, *game.theme.fallback)):
        if family.lacks_bold and (place := _first_bold_in(family.bold, game)):
            message = f'the font "{family.bold.path.name}" has no bold, so bold words look like the rest'
            faults.append(warning(message, place, _BOLD_HINT))
    return faults


def _first_bold_in(font: Font, game: ResolvedGame) -> Place | None:
    style = Typesetter(game.theme).body.style(bold=True)

    def is_bold_in_font(span: Span) -> bool:
        return span.style.bold and any(letter.isalnum() and style.font_for(letter) == font for letter in span.text)

    for text in game.texts():
        for paragraph in text.paragraphs:
            if any(map(is_bold_in_font, paragraph.spans)):
                return paragraph.place or game.place
    return None


def _missing_in(paragraph: Paragraph, typesetter: Typesetter) -> list[str]:
    missing = []
    for span in spans_of(paragraph.inlines):
        words = span.icon.lettering if span.icon else span.text
        if words.isascii() and words.isprintable():  # the last of the fallback fonts has all of these
            continue
        style = typesetter.body.style(span.style.bold, span.style.italic)
        for character in dict.fromkeys(words):
            is_control = character < " "
            if character not in INVISIBLE and (is_control or not style.font_for(character)):
                missing.append(character)
    return list(dict.fromkeys(missing))


def _place_of(character: str, paragraph: Paragraph, text: Text, game: ResolvedGame) -> Place:
    place = (paragraph.place or game.place).find(character)
    if isinstance(place.source, Spreadsheet):
        if character in place.source.cells.get((place.line, place.column), ""):
            return place
    elif character in "".join(place.source.lines[place.line - 1 : place.line]):
        return place
    # Words that a house rule appended are in that rule's file.
    for rule in walk(game.rules):
        if rule.changed_at and text in rule.texts():
            return rule.changed_at.find(character)
    return place
