from pathlib import Path

import pytest
import yaml

from tests.load.spreadsheets.support import cards, ods, stats, words, xlsx
from tests.support import printed, write

ROWS = [["Spell", "Range", "Effect: all"], ["Ember", "3", "Deal two damage to one creature."], ["Mist", "1", "Hide."]]


def delimited(name, delimiter):
    return write("\n".join(delimiter.join(row) for row in ROWS), name)


@pytest.mark.parametrize(
    "save",
    [lambda: delimited("my cards.csv", ";"), lambda: delimited("c.TSV", "\t"), lambda: xlsx(ROWS), lambda: ods(*ROWS)],
)
def test_a_deck_from_a_spreadsheet_builds_at_once(cli, save):
    Path("games").mkdir()
    assert '"Spell" gives each card its title' in cli("new", "games/spells", "--from", save()).output
    assert words(cards("games/spells.yaml")[0]) == ["Ember", "Range", "3", "Deal two damage to one creature."]
    (aid,) = yaml.safe_load(Path("games/spells.yaml").read_text())["aids"]
    assert (aid["size"], aid["backs"], aid["fit"]) == ("poker", "plain", "each")
    assert "Mist" in printed("games/spells.yaml", strict=True)


def test_long_text_gets_a_larger_card(cli):
    cli("new", "long", "--from", write(f"Name,Text\nA,{'Draw a card and pass. ' * 60}The end.", "cards.csv"))
    assert yaml.safe_load(Path("long.yaml").read_text())["aids"][0]["size"] != "poker"
    assert "The end." in printed("long.yaml", strict=True)


def test_a_heading_that_only_looks_like_a_key_becomes_a_stat(cli):
    cli("new", "suits", "--from", write("Name,Color\nAce,Hearts\nKing,Spades", "cards.csv"))
    assert stats(cards("suits.yaml")[1]) == [("Color", "Spades")]


def test_a_faulty_spreadsheet_writes_nothing(cli):
    result = cli("new", "bad", "--from", write("Name,Icon\nA,frog\nB,frogg", "cards.csv"), status=1)
    assert "cards.csv, row 3, column B: error: unknown icon" in result.stderr
    assert not Path("bad.yaml").exists()


def test_other_usual_headings_fill_their_keys(cli):
    sheet = "Type,Card Name,Copies,Description,Flavor\nShip,Sloop,3,Sail.,The sea is cruel and she always collects."
    cli("new", "ships", "--from", write(sheet, "cards.csv"))
    (card,) = cards("ships.yaml")
    assert (card.title.plain, card.copies) == ("Sloop", 3)
    assert [label for label, _ in stats(card)] == ["Type", "Flavor"]


def test_pictures_that_are_missing_are_errors_and_no_stat(cli):
    result = cli("new", "bad", "--from", write("Name,Picture\nA,a.jpg\nB,art/b.png", "cards.csv"), status=1)
    assert "row 2, column B: error" in result.stderr and "row 3, column B: error" in result.stderr
