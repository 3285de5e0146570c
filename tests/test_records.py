from __future__ import annotations

import copy

import pytest

from aids.records import NamedTuple


class Card(NamedTuple):
    """One of a deck."""

    suit: str
    rank: int = 1

    @property
    def name(self):
        return f"{self.rank} of {self.suit}"


def test_a_record_is_a_tuple_with_names_defaults_and_methods():
    assert Card("cups") == ("cups", 1)
    assert Card("cups")._replace(rank=3).name == "3 of cups"
    assert (Card.__module__, Card.__doc__, Card._fields) == (__name__, "One of a deck.", ("suit", "rank"))


def test_a_record_does_all_that_a_named_tuple_does():
    card = Card(rank=2, suit="cups")
    assert (repr(card), card._asdict()) == ("Card(suit='cups', rank=2)", {"suit": "cups", "rank": 2})
    assert type(copy.deepcopy(card)) is Card
    assert copy.deepcopy(card) == Card._make(["cups", 2]) == card
    assert (Card._field_defaults, Card.__match_args__) == ({"rank": 1}, ("suit", "rank"))
    with pytest.raises(ValueError, match="colour"):
        card._replace(colour="red")
    with pytest.raises(TypeError, match="suit"):
        Card()
    with pytest.raises(AttributeError):
        card.rank = 3


def test_a_default_cannot_slip_to_a_later_field():
    with pytest.raises(TypeError, match="without a default"):

        class Wrong(NamedTuple):
            rank: int = 1
            suit: str
