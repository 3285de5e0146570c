"""A rule's keywords reach the resolved game from each kind of file, and change nothing that prints."""

import polib
import pytest

import aids
from aids.commands.translating import translate_game
from aids.diagnostics import no_progress
from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from tests.edition.house_rules.support import on_rule, resolved
from tests.support import fault, one_rule, printed, rule, write


@pytest.mark.parametrize("typed", ["[nap, lie down]", "nap, lie down, nap"])
def test_they_are_a_list_or_have_commas_and_do_not_print(typed):
    game = one_rule(f"text: Heal.\nkeywords: {typed}")
    assert rule(resolved(game), "rule").keywords == ("nap", "lie down")
    assert "nap" not in printed(game)


def test_keys_in_their_place_are_an_error():
    found = fault(one_rule("text: Heal.\nkeywords: {nap: 1}"))
    assert "a keyword should be one value" in found.message and found.place.line == 5


@pytest.mark.parametrize(("action", "wanted"), [("replace", ("doze", "nap")), ("append", ("nap", "sleep", "doze"))])
def test_a_change_to_them_alone_is_no_house_rule(action, wanted):
    keys = {"text": "Heal one wound.", "brief": "Heal.", "keywords": ["nap", "sleep"]}
    game = resolved(on_rule(keys, f"{action}: it, keywords: [doze, nap]"))
    changed = rule(game, "it")
    assert changed.keywords == wanted
    assert changed.brief and not changed.labels and not game.changes


def test_a_rule_keeps_them_when_its_text_is_replaced():
    game = resolved(on_rule({"text": "Heal.", "keywords": "nap"}, "replace: it, text: Wait."))
    assert rule(game, "it").keywords == ("nap",)


def test_a_column_of_that_name_prints_unless_it_is_named():
    write("Title,Text,Keywords\nBat,Bites.,Flying; Undead\n", "cards.csv")
    assert "Flying" in printed(one_rule("from: cards.csv"))
    named = one_rule("from: {file: cards.csv, keywords: Keywords}")
    assert rule(resolved(named), "bat").keywords == ("Flying", "Undead")
    assert "Flying" not in printed(named)


@pytest.mark.parametrize(("typed", "wanted"), [("", ()), ("dösen, Schlaf, Pause", ("dösen", "Schlaf", "Pause"))])
def test_translating_them_is_optional(typed, wanted):
    game = one_rule("text: Heal.\nkeywords: [nap, sleep]")
    translate_game(str(game), "de", (), None, no_progress)
    catalogue = polib.pofile("game.de.po")
    for entry in catalogue:
        entry.msgstr = typed if entry.msgid == "nap, sleep" else entry.msgid
    catalogue.save()
    _, lines = translate_game(str(game), "de", (), None, no_progress)
    assert "all translated" in lines[0]
    assert aids.build(game, language="de").files
    edition = read_edition(GameFiles(game, language="de"), Styling()).edition
    assert rule(edition.resolved, "rule").keywords == wanted
