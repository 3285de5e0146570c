"""Which sheets and tables of a spreadsheet `new` takes for decks."""

import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml
from openpyxl.chart import BarChart
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image as SheetImage

from tests.format.spreadsheets.support import ods, xlsx
from tests.importers.deck_support import BOATS, FISH, ROWS, SAIL, decks, picture, with_formulas
from tests.support import read, write


@pytest.mark.parametrize("notes", ["Setup\n1.\tShuffle.\n2.\tDeal.", "Setup\nShuffle.\nDeal.\n2\t7 cards\n3\t5 cards"])
def test_notes_with_tabs_are_no_deck(cli, notes):
    cli("new", "rules", "--from", write(notes, "notes.txt"))
    assert "Shuffle" in Path("rules.yaml").read_text()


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


def test_a_sheet_that_is_named_as_notes_is_no_deck(cli):
    book = openpyxl.Workbook()
    for name in ("Ideas", "Bad Ideas"):
        sheet = book.create_sheet(name)
        sheet.append(["Name", "Text"])
        sheet.append(["Skiff", "Move 2."])
    book.save("cards.xlsx")
    assert 'Left out the sheet "Ideas"' in cli("new", "sea", "--from", "cards.xlsx").output
    assert [aid["each"] for aid in yaml.safe_load(Path("sea.yaml").read_text())["aids"]] == ["bad-ideas"]


def test_a_tally_is_no_deck_but_sheets_that_share_cards_are(cli):
    names = ("Skiff", "Raft", "Punt")
    deck = [["Name", "Kind", "Text"], *([name, f"{name}s", SAIL] for name in names)]
    sheets = {
        "Red": deck,
        "Blue": deck,
        "Night": [["Name", "Effect"], *([name, FISH] for name in names)],
        "Kinds": [["Kind", "Count"], *([f"{name}s", 1] for name in names)],
    }
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("cards.xlsx")
    output = cli("new", "sea", "--from", "cards.xlsx").output
    assert 'Left out the sheet "Kinds"' in output
    assert [aid["each"] for aid in yaml.safe_load(Path("sea.yaml").read_text())["aids"]] == ["red", "blue", "night"]


def test_what_lies_over_a_workbooks_cells_is_named(cli):
    assert "Passed over" not in cli("new", "plain", "--from", xlsx(ROWS)).output
    book = openpyxl.load_workbook("cards.xlsx")
    picture("ember.png")
    book.active.add_image(SheetImage("ember.png"), "D2")
    book.active.add_chart(BarChart(), "F2")
    book.active["A2"].comment = Comment("Too strong?", "Ann")
    book.save("cards.xlsx")
    output = cli("new", "rich", "--from", "cards.xlsx").output
    for kind in ("pictures", "charts", "comments"):
        assert f"Passed over the workbook's {kind} (1)." in output


def test_a_sheet_that_the_cards_look_their_words_up_in_is_no_deck(cli):
    book = openpyxl.load_workbook(xlsx([["Name", "Move", "Text"], ["Skiff", "Sail", SAIL], ["Raft", "Drift", "Wait."]]))
    moves = book.create_sheet("Moves")
    for row in (["Name", "Text"], ["Sail", SAIL], ["Drift", "Wait."]):
        moves.append(row)
    book.save("cards.xlsx")
    assert 'Left out the sheet "Moves"' in cli("new", "boats", "--from", "cards.xlsx").output


@pytest.mark.parametrize(
    ("name", "rows", "is_deck"),
    [
        ("Stats", ["Name,Text", "Grit,Roll again.", "Luck,Draw two."], True),
        ("Balance", ["Name,Hull,Speed", "Shark,3,4", "Whale,9,1"], True),
        ("Keywords", ["Name,Text,Count", "Sail,Move with the wind.,4", "Fish,Worth 1.,9"], True),
        ("Sheet2", ["Name,Text", "Sail,Move with the wind.", "Fish,Worth 1."], False),
        ("Sheet2", ["Name,Sum,Most,Least,Share,Rank", "Ore,3,2,1,30,2", "Wood,7,4,3,70,1"], False),
        ("Sheet2", ["Name,Wins,Losses,Draws,Rank", "Skiff,3,2,1,2", "Raft,7,4,3,1"], False),
        ("Sheet2", ["Name,Skiff,Raft", "Ann,3,2", "Bo,7,4"], False),
        ("Sharks", ["Shark,Bite,Speed", "Mako,3,4", "Tiger,9,1"], True),
        ("Winds", ["Kind,Turns", *["Daily,LLR", "Nightly,RRL"] * 5], True),
        ("Odds", ["Roll,Low,High", *["Daily,1,2", "Nightly,3,4"] * 5], False),
    ],
)
def test_a_working_sheet_is_known_by_its_cells(cli, name, rows, is_deck):
    boats = [["Name", "Ore", "Wood", "Text"], ["Skiff", 1, 3, SAIL], ["Raft", 2, 4, FISH]]
    book = openpyxl.load_workbook(xlsx(boats))
    sheet = book.create_sheet(name)
    for row in rows:
        sheet.append(row.split(","))
    book.save("cards.xlsx")
    output = cli("new", "boats", "--from", "cards.xlsx").output
    assert (f'The sheet "{name}" is the deck' if is_deck else f'Left out the sheet "{name}"') in output


@pytest.mark.parametrize(("name", "figure", "is_deck"), [("Fish", 9, True), ("Fish", 70, False), ("Calcs", 9, False)])
def test_a_sheet_of_calculations_is_no_deck(cli, name, figure, is_deck):
    book = openpyxl.load_workbook(xlsx([["Name", "Text"], ["Skiff", SAIL], ["Raft", FISH]]))
    sheet = book.create_sheet(name)
    for row in (["Name", "Size"], ["Cod", figure], ["Eel", figure]):
        sheet.append(row)
    output = cli("new", "boats", "--from", with_formulas(book, "70")).output
    assert (f'The sheet "{name}" is the deck' if is_deck else f'Left out the sheet "{name}"') in output


def test_an_ods_files_pictures_and_comments_are_named(cli):
    comment = "<office:annotation><text:p>Too strong?</text:p></office:annotation><text:p>Gale</text:p>"
    row = f"<table:table-row><table:table-cell>{comment}</table:table-cell></table:table-row>"
    with zipfile.ZipFile(ods(*ROWS, row), "a") as archive:
        archive.writestr("Pictures/ember.png", b"")
    output = cli("new", "spells", "--from", "cards.ods").output
    assert "workbook's comments (1)" in output
    assert "workbook's pictures (1)" in output


@pytest.mark.parametrize(
    "sheet",
    [
        f"Name,Text\nSkiff,{SAIL}\nRaft,Drift.\nName,Effect\nGale,{FISH}\nFog,Wait.",
        f"Name,Text\nSkiff,{SAIL}\nRaft,Drift.\n,\nStorm,Effect\nGale,{FISH}\nFog,Wait.",
        f"Name,Text,,Name,Effect\nSkiff,{SAIL},,Gale,{FISH}\nRaft,Drift.,,Fog,Wait.",
    ],
)
def test_each_table_of_a_sheet_is_a_deck(cli, sheet):
    assert decks(cli, sheet) == [[["Skiff", SAIL], ["Raft", "Drift."]], [["Gale", FISH], ["Fog", "Wait."]]]


@pytest.mark.parametrize(
    ("sheet", "sizes"),
    [
        (
            f"Truth,Dare\n{FISH},{SAIL}\n{SAIL},{FISH}\n,Row.",
            [2, 3],
        ),
        (f"Boat,Power\nSkiff,{SAIL}\nRaft,{FISH}\nPunt,", [3]),
        ("Word,Taboo 1,Taboo 2\nOar,Row,Wood\nPrice,Cost,Amount\nNet,Fish,Knot", [3]),
        ("Name,Kind,Timing\nSkiff,Boat,Day\n,,\nGale,Effect,Night\nFog,Effect,Day", [3]),
    ],
)
def test_lists_side_by_side_are_decks_but_one_table_stays_whole(cli, sheet, sizes):
    assert list(map(len, decks(cli, sheet))) == sizes


@pytest.mark.parametrize(
    ("names", "kept"),
    [
        (["Version 0.9", "0.10 Beta"], ["0.10 Beta"]),
        (["Boats v2", "Boats"], ["Boats v2"]),
        (["Boats", "Boats (2)", "Copy of Boats", "Boats (old)"], ["Boats"]),
        (["Red v1", "Blue v2", "Player 1", "Player 2"], ["Red v1", "Blue v2", "Player 1", "Player 2"]),
    ],
)
def test_copies_and_earlier_versions_of_a_sheet_are_left_out(cli, names, kept):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name in names:
        sheet = workbook.create_sheet(name)
        for row in (["Name", "Text"], ["Skiff", "Sail."], ["Raft", "Drift."]):
            sheet.append(row)
    workbook.save("cards.xlsx")
    cli("new", "deck", "--from", "cards.xlsx")
    assert [rule["title"] for rule in yaml.safe_load(Path("deck.yaml").read_text())["rules"]] == kept


@pytest.mark.parametrize(
    ("name", "rows", "count"),
    [
        ("Winds", [["WINDS"], *([name, "Wind", "Rare", FISH] for name in ("Gale", "Fog", "Calm"))], 3),
        ("Dares", [[f"Row like a {name}."] for name in BOATS], 14),
        ("Fleet", [["Vessel", "Hull", "Crew"], *([name, 1, 2] for name in BOATS)], 14),
        ("Bank notes", [["Name", "Text"], ["Fiver", FISH]], 1),
        ("Rates", [[name, 1, 2] for name in BOATS], 0),
    ],
)
def test_a_sheet_needs_no_usual_headings_to_be_a_deck(cli, name, rows, count):
    book = openpyxl.load_workbook(xlsx([["Name", "Text"], ["Oar", SAIL]]))
    sheet = book.create_sheet(name)
    for row in rows:
        sheet.append(row)
    book.save("cards.xlsx")
    cli("new", "deck", "--from", "cards.xlsx")
    assert sum(len(rule.rules) for rule in read("deck.yaml").rules[1:]) == count


@pytest.mark.parametrize(("ending", "count"), [("", 1), (".png", 2)])
def test_a_list_of_web_pages_is_no_deck(cli, ending, count):
    book = openpyxl.load_workbook(xlsx([["Name", "Text"], ["Oar", SAIL]]))
    sheet = book.create_sheet("More")
    for name in BOATS[:3]:
        sheet.append(
            [f"{name} sizes", f"https://example.org/{name}{ending}", "The Office of Harbours and Inland Waters"]
        )
    book.save("cards.xlsx")
    cli("new", "deck", "--from", "cards.xlsx")
    assert len(read("deck.yaml").rules) == count


@pytest.mark.parametrize("gap", ["", ",\n"])
@pytest.mark.parametrize("headings", ["Name,Text", "Title,Effect"])
def test_tables_under_titles_are_decks_of_those_names(cli, gap, headings):
    boats = f"Boats,\n{gap}Name,Text\nSkiff,{SAIL}\nRaft,Drift.\n"
    gear = f"Gear,\n{gap}{headings}\nNet,{FISH}\nRod,Cast.\n"
    found = decks(cli, boats + gap + gear)
    assert [[card[0] for card in deck] for deck in found] == [["Skiff", "Raft"], ["Net", "Rod"]]
    assert [rule.title.plain for rule in read("deck.yaml").rules] == ["Boats", "Gear"]


def test_columns_headed_as_lists_of_cards_are_decks_of_those_names(cli):
    headings = "Red cards (one noun or a short phrase on each card),Green cards (a question)"
    found = decks(cli, f"{headings}\nA leaky boat,Who sank it?\nWet socks,What is that smell?\nA gull,")
    assert [[card[-1] for card in deck] for deck in found] == [
        ["A leaky boat", "Wet socks", "A gull"],
        ["Who sank it?", "What is that smell?"],
    ]
    assert [rule.title.plain for rule in read("deck.yaml").rules] == ["Red cards", "Green cards"]


def test_tables_side_by_side_are_known_by_their_like_headings_and_lose_no_card(cli):
    rows = [
        f"R,{number % 3},{number},{'' if number in (3, 4) else name},,S,1,0,{name}" for number, name in enumerate(BOATS)
    ]
    sheet = "\n".join(["lot,night,stone,prize,,lot,night,stone,prize", *rows, "", ",night,stone,all"])
    assert list(map(len, decks(cli, sheet))) == [len(BOATS)] * 2


def test_a_narrow_table_above_a_wide_one_keeps_its_cards(cli):
    narrow = [f"{name},{SAIL},1" for name in BOATS[:3]]
    wide = [f"{name},{SAIL},1,2,3,4,5,6" for name in BOATS[3:]]
    sheet = "\n".join(["Boat,Deed,Oars", *narrow, "", "Boat,Deed,Hull,Guns,Crew,Speed,Hold,Fame", *wide])
    assert list(map(len, decks(cli, sheet))) == [3, len(wide)]
