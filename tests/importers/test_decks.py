"""`new --from` a spreadsheet: the game that it writes, and what it says."""

from pathlib import Path

import openpyxl
import pytest
import yaml

from tests.format.spreadsheets.support import cards, ods, stats, words, xlsx
from tests.importers.deck_support import BOATS, FINES, FISH, ROWS, SAIL, delimited, picture, started
from tests.support import printed, write


@pytest.mark.parametrize(
    "save",
    [lambda: delimited("my cards.csv", ";"), lambda: delimited("c.TSV", "\t"), lambda: xlsx(ROWS), lambda: ods(*ROWS)],
)
def test_a_deck_from_a_spreadsheet_builds_at_once(cli, save):
    Path("games").mkdir()
    assert '"Spell" gives each card its title' in cli("new", "games/spells", "--from", save()).output
    ember = cards("games/spells.yaml", root=".")[0]
    assert words(ember) == ["Ember", "Range", "3", "Deal two damage to one creature."]
    (aid,) = yaml.safe_load(Path("games/spells.yaml").read_text())["aids"]
    assert (aid["size"], aid["backs"], aid["fit"]) == ("poker", "plain", "each")
    assert "Mist" in printed("games/spells.yaml", root=".", strict=True)


def test_long_text_gets_a_larger_card(cli):
    cli("new", "long", "--from", write(f"Name,Text\nA,{'Draw a card and pass. ' * 60}The end.", "cards.csv"))
    assert yaml.safe_load(Path("long.yaml").read_text())["aids"][0]["size"] != "poker"
    assert "The end." in printed("long.yaml", strict=True)


@pytest.mark.parametrize(
    "damaged",
    [
        "Name,Text\nÉpée,Coupe à côté.\n".encode() + b"Caf\xe9,Bois.",
        "Name,Text\nЛодка,Плыви.".encode().replace(b"\xb4", b"?"),
        "Name,Text\n古い舟,カードを引く。".encode()[:-1],
    ],
)
def test_a_spreadsheet_that_cannot_be_read_writes_nothing(cli, damaged):
    Path("cards.csv").write_bytes(damaged)
    assert "UTF-8" in cli("new", "bad", "--from", "cards.csv", status=1).stderr
    assert not Path("bad.yaml").exists()


def test_other_usual_headings_fill_their_keys(cli):
    sheet = "Type,Card Name,Copies,Description,Flavor\nShip,Sloop,3,Sail.,The sea is cruel and she always collects."
    cli("new", "ships", "--from", write(sheet, "cards.csv"))
    (card,) = cards("ships.yaml")
    assert (card.title.plain, card.copies) == ("Sloop", 3)
    assert [label for label, _ in stats(card)] == ["Type"]
    assert card.body[-1].kind == "flavor"


@pytest.mark.parametrize(
    ("sheet", "guess", "titles"),
    [
        ("3,Skiff,Move 2.\n2,Net,Draw a fish.", {"columns": ["Count", "Title", "Text"]}, ["Skiff", "Net"]),
        (
            "Boats\nSkiff,4,Move 2.\nNet,1,Fish.",
            {"columns": ["Title", "Column B", "Text"], "rows": "2-", "cost": "Column B"},
            ["Skiff", "Net"],
        ),
        ("Word\nApple\nName\nTiger", {"rows": "1-", "title": "Word"}, ["Apple", "Name", "Tiger"]),
        ("Name,Qty\nA,2\nB,3\nTotal,4", {"rows": "1-3"}, ["A", "B"]),
    ],
)
def test_what_a_build_would_ask_is_guessed_and_written_down(cli, sheet, guess, titles):
    assert "guessed" in cli("new", "boats", "--from", write(sheet, "cards.csv")).output
    assert yaml.safe_load(Path("boats.yaml").read_text())["rules"][0]["from"] == {"file": "cards.csv", **guess}
    assert [card.title.plain for card in cards("boats.yaml")] == titles


def test_excels_unicode_text_is_a_deck(cli):
    Path("cards.txt").write_bytes("Name\tText\r\nÉpée\tCut.\r\nMist\tHide.\r\n".encode("utf-16"))
    cli("new", "arms", "--from", "cards.txt")
    assert list(map(words, cards("arms.yaml"))) == [["Épée", "Cut."], ["Mist", "Hide."]]


@pytest.mark.parametrize(
    ("sheet", "guess"),
    [
        ("@count,Name,Text\n4,Skiff,Move 2.", {"count": "@count"}),
        (
            "Titel,Anzahl,Beschreibung\nBoot,4,Zieh.",
            {"rows": "1-", "title": "Titel", "count": "Anzahl", "text": "Beschreibung"},
        ),
        ("Name,Effect,Flavor Text\nSkiff,Move 2.,Wet.", {"text": "Effect", "flavor": "Flavor Text"}),
        ("Name,Text,Designer notes\nSkiff,Move 2.,too strong?", {"skip": ["Designer notes"]}),
        ("ID,Name,Template,Link\n7,Skiff,boat,https://example.org/a", {"skip": ["ID", "Template", "Link"]}),
        ('Name,Text,Script\nSkiff,Move 2.,"[[""move"", 2]]"', {"skip": ["Script"]}),
        ("Name,Picture\nA,a.jpg\nB,art/b.png", {"skip": ["Picture"]}),
        ("Number,Name\n1,Guard\n2,Priest", {}),
        ("Card Name,1,2\nSkiff,4,5", {"rows": "1-", "title": "Card Name"}),
        ("Name,Text\nSkiff,Move 2.\n#Raft,Move 1.\nNet,Fish.", {"rows": ["1-2", "4-"]}),
        ("Name,Cost,Text\nBoats,,\nSkiff,1,Move 2.\nRaft,0,Drift.", {"rows": [1, "3-"]}),
        ("Name,Rarity,Cost,Text\nSkiff,C,1,Move 2.\n,C,,\n,R,,", {"rows": "1-2"}),
        ("Name,Text,id_in_deck\nSkiff,Move 2.,4", {"skip": ["id_in_deck"]}),
        ("Name,Text,item-count,Key\nSkiff,Go.,4,type-0f8fad5b-d9cb-469f", {"count": "item-count", "skip": ["Key"]}),
        ("Name,Text,Status,Background,Frame\nSkiff,Go.,Leaky,Built in a day,Oak", {}),
        ("Name,Text,Status,Frame\nSkiff,Go.,Done,oak_2", {"skip": ["Status", "Frame"]}),
        ("Name,Text,Number\n" + "\n".join(f"{suit},Go.,{rank}" for suit in "AB" for rank in range(1, 9)), {}),
        ("Card,Qty\nThe gas bill is due. Pay $100,2\nA storm tears your nets. Pay $50,1", {"text": "Card"}),
        ("Name,n,s\nSkiff,9,1\nRaft,9,2\nPunt,9,3", {}),
        ("Code,Names,Text\nAB-1,Skiff,Go.", {"title": "Names"}),
        ("Name,Text,Iterations\nSkiff,Move 2.,4", {"count": "Iterations"}),
        ("---,Name,Text,Unused0\nskiff1,Skiff,Move 2.,0", {"skip": ["---", "Unused0"]}),
        ("Name,Cost,Prompt\nSkiff,1,Name a sea.", {"text": "Prompt"}),
        ("Name,Text,Prompt\nSkiff,Move 2.,a boat in oils", {"skip": ["Prompt"]}),
        ("Description,Power,Cost\nSkiff,3,1\nOld Net,3,2", {"title": "Description"}),
        ("Name,buyCost\nSkiff,2", {"columns": ["Name", "Buy cost"], "rows": "2-"}),
        (
            "Name,Text,,\nSkiff,Move 2.,,Boats: 1",
            {"columns": ["Name", "Text", "", "Column D"], "rows": "2-", "skip": ["Column D"]},
        ),
        (
            "Which of us would last the longest alone on a raft?\nWho would be the first to be seasick on a ferry?",
            {"columns": ["Title"], "text": "Title", "title": ""},
        ),
    ],
)
def test_each_guess_is_written_into_from(cli, sheet, guess):
    _, keys, deck = started(cli, sheet)
    assert keys == {"file": "cards.csv", **guess}
    assert deck


def test_a_game_in_a_new_folder_reads_its_copy(cli):
    picture("skiff.png")
    cli("new", "games/deck", "--from", write("Name,Image,Text\nSkiff,skiff,A<br>B", "cards.csv"))
    assert "Skiff" in printed("games/deck.yaml", root=".", strict=True)


def test_a_column_of_flavour_prints_after_the_text_in_a_stored_game():
    write("Name,Flavour,Text,Brief\nSkiff,Always wet.,Move 2.,Go.", "cards.csv")
    game = write("game: G\nrules: [{title: Cards, from: cards.csv}]\naids: [{size: poker, each: cards, brief: true}]")
    assert "Go. Always wet." in " ".join(printed(game).split())


def test_an_error_that_joined_the_text_is_named_by_every_build(cli):
    long = "Sail two spaces to the north if the wind allows it."
    started(cli, f"Name,Text,By night\nSkiff,Go.,{long}\nRaft,Go.,#N/A\nPunt,Go.,{long}")
    assert "row 3, column B: warning: this cell holds a formula's error" in cli("build", "deck.yaml").stderr


def test_a_build_says_nothing_of_the_headings_that_new_renamed(cli):
    started(cli, "Name,buyCost\nSkiff,2\nRaft,1")
    assert "passed over" not in cli("build", "deck.yaml").output
    write(Path("deck.yaml").read_text().replace("rows: 2-", "rows: 3-"), "later.yaml")
    assert 'row 2 ("Skiff")' in cli("build", "later.yaml").output


@pytest.mark.parametrize(("options", "language"), [((), "es"), (("--language", "en"), "en")])
def test_the_cards_words_tell_their_language_unless_another_is_given(cli, options, language):
    rows = [
        f"{name},Roba una carta de la bolsa y ponla en el mar.,Ask the others if it is too strong" for name in BOATS
    ]
    output = cli("new", "deck", "--from", write("\n".join(["Nombre,Texto,Notes", *rows]), "cards.csv"), *options).output
    assert f"\nlanguage: {language}\n" in Path("deck.yaml").read_text()
    assert ('the language is "es"' in output) != bool(options)


@pytest.mark.parametrize(("count", "advice"), [("2", "hidden: true"), ("x2", "show it and start again")])
def test_hidden_rows_are_named_with_advice_that_suits_a_copy(cli, count, advice):
    book = openpyxl.load_workbook(xlsx([["Name", "Qty", "Text"], ["Oar", count, SAIL], ["Net", count, FISH]]))
    book.active.row_dimensions[3].hidden = True
    book.save("cards.xlsx")
    assert advice in cli("new", "deck", "--from", "cards.xlsx").output


def test_a_remark_names_a_card_by_its_title(cli):
    output = started(cli, "Type,Name,Qty\nBoat,Skiff,1\nBoat,Raft,\nGear,Net,2")[0]
    assert 'the count is blank in row 3 ("Raft")' in output


def test_remarks_quote_no_heading_that_the_sheet_lacks(cli):
    output = started(cli, FINES)[0]
    assert "The column A gives each card its text." in output
    assert "Skipped, as code: column B, column C." in output
    assert '"Title"' not in output
