"""New keys end in one order, whichever is typed first."""

from itertools import permutations
from pathlib import Path

import pytest

from tests.support.editing import Editing

HEAD = "format: 1\ngame: Ferry\n"
RULES = "rules:\n- title: A\n"
OF_RULE = [("icon", "anchor"), ("body", 0, "text", "Pay."), ("brief", "P.")]
RULE_LINES = "  icon: anchor\n  text: Pay.\n  brief: P.\n"


@pytest.mark.parametrize("changes", list(permutations([("theme", "field"), ("logo", "anchor"), ("players", "2-5")])))
def test_of_a_game(changes):
    editing = Editing(HEAD + RULES)
    for change in changes:
        editing.set("", *change)
    assert editing.text == f"{HEAD}theme: field\nlogo: anchor\nplayers: 2-5\n{RULES}"


@pytest.mark.parametrize("changes", list(permutations(OF_RULE)))
def test_of_a_rule(changes):
    editing = Editing(HEAD + RULES)
    for change in changes:
        editing.set("a", *change)
    assert editing.text == HEAD + RULES + RULE_LINES


def test_of_a_house_rule():
    Path("game.yaml").write_text(HEAD + RULES, encoding="utf-8")
    ours = Editing("extends: game.yaml\nchanges:\n- replace: a\n  text: Pay.\n", "ours.yaml")
    ours.set("a", "brief", "P.")
    ours.set("a", "icon", "anchor")
    assert ours.text.endswith("- replace: a\n" + RULE_LINES)


def test_keys_in_an_order_of_their_own_send_no_new_one_to_the_top():
    editing = Editing(f"players: 2\n{HEAD}{RULES}")
    editing.set("", "logo", "anchor")
    assert editing.text == f"players: 2\n{HEAD}logo: anchor\n{RULES}"
