"""A game and one of its aids to blocks, laid out by the templates."""

from __future__ import annotations

from typing import NamedTuple

from aids.compose.sandbox import sandbox
from aids.compose.views import Handles
from aids.compose.vocabulary import Translator
from aids.diagnostics import Fault, InputError, Place
from aids.geometry import MM, Size
from aids.model.composed import Part
from aids.model.game import Aid, Game
from aids.model.shown import shares
from aids.model.text import Span, Text
from aids.resources.icons import icon_credit

_TEMPLATES = {"card": "card.j2", "card-back": "card-back.j2"}
_LARGEST_CARD = 100 * MM * 150 * MM


class Composed(NamedTuple):
    parts: tuple[Part, ...]
    """A part that recurs, as a deck's shared back does, is one object."""
    authors: tuple[str, ...]
    literals: tuple[Text, ...]


def is_card(size: Size) -> bool:
    return size.width * size.height < _LARGEST_CARD


def compose(game: Game, aid: Aid, size: Size) -> Composed:
    """Raises InputError for a broken template, or an aid with nothing on it."""
    divided = shares(game, aid)
    if not any(share.rules for share in divided):
        hint = "A deck needs a rule with child rules." if aid.each else "Check its show, front and hide."
        raise InputError(Fault(f'the aid "{aid.id}" shows no rule', aid.place, hint))
    templates = sandbox(game.theme.templates)
    handles = Handles(game, aid.brief)
    views = {id(share): handles.rules(share.rules) for share in divided}
    cards = [rule for share in divided if share.kind == "card" for rule in views[id(share)]]
    values = {
        "game": {
            "title": handles.element(game.title),
            "publisher": handles.element(game.publisher),
            "notice": handles.element(game.notice),
            "version": handles.element(version_line(game)),
        },
        "aid": {
            "id": aid.id,
            "title": handles.element(aid.title),
            "columns": aid.columns or "",
            "is_card": is_card(size),
            "is_short": all(rule.is_short and not rule.rules for rule in cards if rule.text),
            "width": round(size.width / MM, 1),
            "height": round(size.height / MM, 1),
        },
        "colors": dict(game.theme.colors),
        "credits": handles.element(Text.of(icon_credit(handles.authors))),
    }
    parts: dict[int, Part] = {}
    literals: list[Text] = []
    for share in divided:
        if id(share) not in parts:
            name = _TEMPLATES.get(share.kind, "aid.j2")
            emitted = templates.render(name, values | {"rules": views[id(share)], "side": share.kind})
            translator = Translator(handles.held, templates.place, Place(templates.templates[name], 1))
            try:
                parts[id(share)] = translator.part(emitted)
            except RecursionError:
                raise InputError(Fault("this template nests its tags too deeply", translator.fallback)) from None
            literals += translator.literals
    return Composed(tuple(parts[id(share)] for share in divided), tuple(sorted(handles.authors)), tuple(literals))


def version_line(game: Game) -> Text:
    """A bare number gets a word before it; "2nd edition" or "v2" is left alone."""
    if not game.version.plain.replace(".", "").isdigit():
        return game.version
    (paragraph,) = game.version.paragraphs
    spans = (Span(game.words["version"] + " "), *paragraph.spans)
    return game.version._replace(paragraphs=(paragraph._replace(spans=spans),))
