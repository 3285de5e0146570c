"""Aids that held a bundled rule as text, to the millimetre, in release 1.0."""

import pytest

import aids
from tests.support import fault, in_order, one_rule, write


def card_of(game, rule, size):
    path = write(f"extends: {game}\naids:\n  - {{id: x, title: X, size: {size} mm, sides: 1, show: [{rule}]}}\n")
    (pdf,) = aids.build(path, aids="x", strict=True).files
    return in_order(pdf)


@pytest.mark.parametrize(
    ("game", "rule", "size", "words"),
    [
        ("doom-of-the-eldar", "deep-space", "63 x 52", "3. Do the Eldar retreat? No: Go to 1. 4."),
        ("doom-of-the-eldar", "combat", "120 x 66", "No: Go to 1."),
        ("doom-of-the-eldar", "craftworld-table", "88 x 76", "Combat ratio"),
        ("doom-of-the-eldar", "deep-space-table", "88 x 67", "Rows 1 to 4 are reconstructed"),
        ("eldritch-horror", "round", "88 x 30", "may be handed on. Go to 1."),
    ],
)
def test_it_still_fits(game, rule, size, words):
    assert words in " ".join(card_of(game, rule, size).split())


def test_with_room_it_is_a_chart():
    assert "Go to" not in card_of("doom-of-the-eldar", "deep-space", "88 x 130")


def test_a_flow_of_the_users_own_that_does_not_fit_is_an_error():
    path = one_rule("flow: [One, Two, Three, Four, Five, Six]", "aids: [{size: 88 x 30 mm, sides: 1}]")
    assert "does not fit" in fault(path).message
