"""Characters that no font can draw."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator

from aids.diagnostics import Fault
from aids.model.game import Game, walk
from aids.model.text import Text
from aids.typeset.text.chunks import INVISIBLE
from aids.typeset.text.typesetter import Typesetter

_HINT = "Use an {icon} or another character, or add a font that has it:\ntheme: {fonts: {fallback: my-font.ttf}}"


def game_texts(game: Game) -> Iterator[Text]:
    yield from (game.title, game.publisher, game.notice, game.version, *(aid.title for aid in game.aids))
    for rule in walk(game.rules):
        yield from (rule.title, rule.text, rule.brief, *rule.tags, *(label.text for label in rule.labels))
        if table := rule.table:
            yield from table.texts
    for change in game.changes:
        yield from (change.title, change.label.text) if change.label else (change.title,)


def missing_characters(typesetter: Typesetter, texts: Iterable[Text], game: Game) -> list[Fault]:
    """One fault for each paragraph that has any."""
    faults = []
    for text in texts:
        for paragraph in text.paragraphs:
            missing = [
                character
                for span in paragraph.spans
                if not (span.text.isascii() and span.text.isprintable())
                for character in dict.fromkeys(span.text)
                if character not in INVISIBLE
                and not (character >= " " and typesetter.body.style(span.bold, span.italic).font_for(character))
            ]
            if missing:
                first = missing[0]
                place = paragraph.place or game.place
                found = place.find(first)
                # Text that a house rule appended is in that rule's file.
                others = (
                    rule.changed_at.find(first)
                    for rule in walk(game.rules)
                    if rule.changed_at and text in (rule.text, rule.brief)
                )
                if first not in "".join(found.source.lines[found.line - 1 : found.line]):
                    found = next(others, found)
                name = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
                more = f", or {len(set(missing)) - 1} more in this text" if len(set(missing)) > 1 else ""
                faults.append(Fault(f'no font has the character "{first}" ({name}){more}', found, _HINT))
    return faults
