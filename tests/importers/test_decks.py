from pathlib import Path

import openpyxl
import pytest
import yaml
from PIL import Image

from aids.files import FONTS
from aids.importers.decks import fonts
from aids.importers.decks.other_markup import Markup
from aids.importers.decks.pictures import PictureFiles
from tests.format.spreadsheets.support import cards, ods, stats, words, xlsx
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
    ember = cards("games/spells.yaml", root=".")[0]
    assert words(ember) == ["Ember", "Range", "3", "Deal two damage to one creature."]
    (aid,) = yaml.safe_load(Path("games/spells.yaml").read_text())["aids"]
    assert (aid["size"], aid["backs"], aid["fit"]) == ("poker", "plain", "each")
    assert "Mist" in printed("games/spells.yaml", root=".", strict=True)


def test_long_text_gets_a_larger_card(cli):
    cli("new", "long", "--from", write(f"Name,Text\nA,{'Draw a card and pass. ' * 60}The end.", "cards.csv"))
    assert yaml.safe_load(Path("long.yaml").read_text())["aids"][0]["size"] != "poker"
    assert "The end." in printed("long.yaml", strict=True)


def test_a_heading_that_only_looks_like_a_key_becomes_a_stat(cli):
    cli("new", "suits", "--from", write("Name,Color\nAce,Hearts\nKing,Spades", "cards.csv"))
    assert stats(cards("suits.yaml")[1]) == [("Color", "Spades")]


def test_a_spreadsheet_that_cannot_be_read_writes_nothing(cli):
    result = cli("new", "bad", "--from", write('Name,Text\nA,"Open', "cards.csv"), status=1)
    assert "cards.csv, row 2: error" in result.stderr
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
            {"columns": ["Title", "Column B", "Text"], "rows": "2-"},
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


@pytest.mark.parametrize("notes", ["Setup\n1.\tShuffle.\n2.\tDeal.", "Setup\nShuffle.\nDeal.\n2\t7 cards\n3\t5 cards"])
def test_notes_with_tabs_are_no_deck(cli, notes):
    cli("new", "rules", "--from", write(notes, "notes.txt"))
    assert "Shuffle" in Path("rules.yaml").read_text()


def started(cli, sheet):
    """What `new` says, the keys of `from` beside the file, and the cards. The user's file stays as it was."""
    output = cli("new", "deck", "--from", write(sheet, "cards.csv")).output
    assert Path("cards.csv").read_text(encoding="utf-8") == sheet
    keys = yaml.safe_load(Path("deck.yaml").read_text(encoding="utf-8"))["rules"][0]["from"]
    return output, keys, cards("deck.yaml")


def picture(name):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (600, 400), "teal").save(name)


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
        ("Name,buyCost\nSkiff,2", {"columns": ["Name", "Buy cost"], "rows": "2-"}),
        (
            "Name,Text,,\nSkiff,Move 2.,,Boats: 1",
            {"columns": ["Name", "Text", "", "Column D"], "rows": "2-", "skip": ["Column D"]},
        ),
        (
            "Which of us would last the longest alone on a raft?\nWho would be the first to be seasick on a ferry?",
            {"columns": ["Title"], "rows": "1-", "text": "Title", "title": ""},
        ),
    ],
)
def test_each_guess_is_written_into_from(cli, sheet, guess):
    _, keys, deck = started(cli, sheet)
    assert keys == {"file": "cards.csv", **guess}
    assert deck


@pytest.mark.parametrize(
    ("sheet", "is_copied"),
    [
        ("Name,Sprite\nSkiff,art/skiff.png", False),
        ("Name,Sprite\nSkiff,Skiff.PNG", True),
        ("Name,Portrait\nBoat,skiff", True),
        ("Name,Text\nSkiff,Move 2.\nOld Net,Fish.", True),
    ],
)
def test_pictures_are_found_without_folder_or_ending(cli, sheet, is_copied):
    picture("art/skiff.png")
    picture("art/old_net.png")
    _, keys, deck = started(cli, sheet)
    assert (keys["file"] != "cards.csv") == is_copied
    assert all(card.body[-1].kind == "image" for card in deck)


def test_a_picture_that_is_missing_among_others_is_named(cli):
    picture("a.png")
    output, _, (first, second) = started(cli, "Name,Image\nA,a.png\nB,b.png")
    assert 'no image in row 3 ("B")' in output
    assert first.body and not second.body


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        (r"Push\nthen <b>draw </b><br>a _storm_", "Push\nthen **draw** \na *storm*"),
        (r"One\13\two|three", "One\ntwo\nthree"),
        ("[i]Tom[/i] &amp; <span class='x'>Jo</span><c> __too__", "*Tom* & Jo, **too**"),
        (r"``Win'' 10\% \textbf{more}", '"Win" 10% **more**'),
        (
            "Gain :anchor: [coin] @[Coin] {{wood}} <img src='x/ore.png'> {2}",
            "Gain {anchor} {coin} {coin} {wood} {ore} {on-disc:2}",
        ),
        *((same, same) for same in ("[Trade] 3:2 Ore:Oil", "a < b > c", "snake_case_name", "Fill ___ in", "x | y")),
    ],
)
def test_other_markup_becomes_ours(typed, ours):
    assert Markup(PictureFiles(Path())).rewrite(typed, is_prose=True) == ours


def test_a_copy_has_our_markup_and_the_codes_are_named(cli):
    output, keys, _ = started(cli, "Name,Text\nGale,Push<br>a <b>boat</b>. Gain [Loot] :fish:")
    assert keys["file"] == "deck-cards.csv"
    assert all(said in output for said in ("a copy, deck-cards.csv", ":fish:", "[Loot]"))
    assert "<b" not in printed("deck.yaml", strict=True)


@pytest.mark.parametrize(
    "sheet",
    ["Name,Text\nGale,Pay {G} or {2}{W}.", "Name,Text\nGale,No nets \u20e0 here", "Name,Icon\nA,frog\nGale,frogg"],
)
def test_stand_ins_let_the_deck_build(cli, sheet):
    assert "Left to do: discs stand in" in started(cli, sheet)[0]
    assert "Gale" in printed("deck.yaml", strict=True)


def test_a_stand_in_shows_its_letters(cli):
    _, _, (card,) = started(cli, "Name,Text\nGale,Pay {G}.")
    assert [span.icon.figure for span in card.body[0].text.spans if span.icon] == ["G"]


def test_letters_that_no_font_has_leave_a_game_and_what_to_do(cli, monkeypatch):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", ())
    output = cli("new", "deck", "--from", write("Name,Text\nGale,\u5d50", "cards.csv")).output
    assert "Left to do: add a font that has \u5d50" in output
    assert "fallback" in Path("deck.yaml").read_text(encoding="utf-8")


def test_an_installed_font_is_found_by_its_letters(monkeypatch):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", (str(FONTS),))
    assert fonts.installed_font_with("\u10d0").parent.name == "dejavu"
    assert fonts.installed_font_with("\u5d50") is None


def test_sparse_stats_and_columns_of_prose_stay_readable(cli):
    headings = "Name,By day,By night,A,B,C,D,E,F,G"
    rows = [
        f"{name},Sail two spaces to the north.,Drift one space to the south.,{n},0,0,-,0,0,0"
        for n, name in enumerate("XY", 1)
    ]
    card = started(cli, "\n".join([headings, *rows]))[2][0]
    assert [(label, value) for label, value in stats(card) if value] == [("A", "1")]
    assert "By night: Drift one" in card.body[-1].text.plain


def test_each_sheet_of_cards_is_a_deck(cli):
    book = openpyxl.Workbook()
    book.active.title = "Sums"
    for row in (["Kind", "Ore"], ["Small", 22], ["Big", 39]):
        book.active.append(row)
    for name in ("Boats", "Storms", "Old"):
        sheet = book.create_sheet(name)
        sheet.append(["Name", "Text"])
        sheet.append([f"One of the {name}", "Move 2."])
    book["Old"].sheet_state = "hidden"
    book.save("cards.xlsx")
    output = cli("new", "sea", "--from", "cards.xlsx").output
    assert 'Left out the sheet "Sums"' in output and '"Old": it is hidden' in output
    game = yaml.safe_load(Path("sea.yaml").read_text())
    assert [rule["from"]["sheet"] for rule in game["rules"]] == ["Boats", "Storms"]
    assert [aid["each"] for aid in game["aids"]] == ["boats", "storms"]


def test_a_game_in_a_new_folder_reads_its_copy(cli):
    picture("skiff.png")
    cli("new", "games/deck", "--from", write("Name,Image,Text\nSkiff,skiff,A<br>B", "cards.csv"))
    assert "Skiff" in printed("games/deck.yaml", root=".", strict=True)


def test_a_column_of_flavour_prints_after_the_text_in_a_stored_game():
    write("Name,Flavour,Text,Brief\nSkiff,Always wet.,Move 2.,Go.", "cards.csv")
    game = write("game: G\nrules: [{title: Cards, from: cards.csv}]\naids: [{size: poker, each: cards, brief: true}]")
    assert "Go. Always wet." in " ".join(printed(game).split())
