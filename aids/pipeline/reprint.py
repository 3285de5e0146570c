"""The cards that `--card` names."""

from __future__ import annotations

from collections.abc import Sequence

from aids.diagnostics import Fault
from aids.load.ids import Index
from aids.model.game import Aid, walk
from aids.pipeline.order import Order
from aids.pipeline.pieces import cards_of
from aids.pipeline.reading import Edition


def named_cards(edition: Edition, order: Order) -> frozenset[str]:
    """The paths of those that this game can print. `card_faults` tells of the others."""
    index = _index_of_cards(edition, order)
    matches = [index.matches(name) for name in order.cards]
    return frozenset(found[0].path for found in matches if len(found) == 1 and found[0].copies)


def decks_with(edition: Edition, order: Order, card_paths: frozenset[str]) -> list[Aid]:
    return [
        deck
        for deck in _decks(edition, order)
        if any(card.path in card_paths for card in cards_of(edition.resolved, deck))
    ]


def card_faults(order: Order, editions: Sequence[Edition]) -> list[Fault]:
    indexes = [_index_of_cards(edition, order) for edition in editions if _decks(edition, order)]
    if not indexes:
        hint = 'A deck is an aid with "each". Choose any other aid with --aid alone.'
        return [Fault("--card takes a card of a deck, and there is no deck to build", None, hint)]
    return [fault for name in order.cards for fault in _faults_of_name(name, indexes)]


def _faults_of_name(name: str, indexes: Sequence[Index]) -> list[Fault]:
    """It need be in only one of the games."""
    if not any(index.matches(name) for index in indexes):
        fullest_hint = max((index.explain_miss(name)[1] for index in indexes), key=len)
        return [Fault(f'no deck has a card "{name}"', None, fullest_hint)]
    faults = []
    for index in indexes:
        found = index.matches(name)
        if len(found) > 1:
            _, hint = index.explain_miss(name)
            faults.append(Fault(f'the id "{name}" is ambiguous: {len(found)} cards have it', None, hint))
        elif found and not found[0].copies:
            message = f'the card "{name}" has a count of 0'
            faults.append(Fault(message, found[0].last_written_at, "Give it a count of 1 or more to print it."))
    return faults


def _decks(edition: Edition, order: Order) -> list[Aid]:
    return [aid for aid in edition.resolved.aids if aid.is_deck and (not order.aids or aid.id in order.aids)]


def _index_of_cards(edition: Edition, order: Order) -> Index:
    paths = {card.path for deck in _decks(edition, order) for card in cards_of(edition.resolved, deck)}
    return Index(rule._replace(rules=()) for rule in walk(edition.game.rules) if rule.path in paths)
