"""What `new` keeps of a spreadsheet, and what it leaves out."""

from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from aids.importers.decks import fonts
from tests.format.spreadsheets.support import cards, stats, words, xlsx
from tests.importers.test_decks import FISH, SAIL, decks, started, with_formulas
from tests.support import printed, read, write

BOATS = [
    "Skiff",
    "Raft",
    "Punt",
    "Yawl",
    "Ketch",
    "Sloop",
    "Dory",
    "Barge",
    "Canoe",
    "Kayak",
    "Junk",
    "Brig",
    "Cog",
    "Ark",
]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ('Sing\n"Dance, or pay\nRow\nSwim', [["Sing"], ["“Dance, or pay"], ["Row"], ["Swim"]]),
        ("Sing\nHop; skip\nRow\nSwim", [["Sing"], ["Hop; skip"], ["Row"], ["Swim"]]),
        ("Sing\nPay $1,000\nRow\n#blessed", [["Sing"], ["Pay $1,000"], ["Row"], ["#blessed"]]),
        ('Name,Text\nA,"Open\nB,Shut\nC,"Go, now"', [["A", "“Open"], ["B", "Shut"], ["C", "Go, now"]]),
        ('Name;Text\nA;"Open\nB;Say "hi"\nC;"Shut', [["A", "“Open"], ["B", "Say “hi”"], ["C", "“Shut"]]),
        ('Name,Text\nA,"Go,\nnow"\nB,"Stop, then go', [["A", "Go, now"], ["B", "“Stop, then go"]]),
    ],
)
def test_a_stray_quote_or_comma_costs_no_card(cli, sheet, expected):
    assert decks(cli, sheet) == [expected]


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


@pytest.mark.parametrize(
    ("rows", "count"),
    [("Joker,,,", 1), ("Ace,,,\nKing,,,\nJack,,,", 3), ("Storms,,,\nGale,1,1,Blow.", 1), (",1,2,", 0)],
)
def test_a_name_that_heads_nothing_is_a_card(cli, rows, count):
    boats = "".join(f"{name},1,2,{SAIL}\n" for name in BOATS)
    assert len(started(cli, f"Name,Hull,Crew,Text\n{boats}{rows}")[2]) == len(BOATS) + count


@pytest.mark.parametrize("second", ["Blue", "Colourless (Blue)"])
def test_a_colour_prints_its_name_too(cli, second):
    output, _, (_, raft) = started(cli, f"Name,Color,Text\nSkiff,Red,Go.\nRaft,{second},Drift.")
    assert stats(raft) == [("Color", second)]
    assert raft.color == "#0000ff"
    assert "No column" not in output


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        (f"Skiff,{SAIL},move_to,[10]\nNet,{FISH},draw,[-1]", ["Skiff", SAIL]),
        (f"Skiff,{SAIL},move_to,10\nNet,{FISH},draw,-1", ["Skiff", SAIL]),
        (f"Name,Text,Action\nNet,{FISH},take_fish\nRod,{SAIL},move\nPot,{SAIL},move", ["Net", FISH]),
        (f"Name,Text,Action\nNet,{FISH},Free\nRod,{SAIL},Main", ["Net", "Action", "Free", FISH]),
        (f"Name,Text,Needs\nNet,{FISH},[2]\nRod,{SAIL},[3]", ["Net", "Needs", "[2]", FISH]),
        ("Name,Text,Licence,Print run\nNet,Fish.,CC0,1\nRod,Cast.,CC0,\nPot,Wait.,CC0,1", ["Net", "Fish."]),
        ("Name,Text (DE),Text (EN)\nNet,Fische.,\nRod,Wirf.,Cast.", ["Net", "Fische."]),
        ("Name,Author\nEmma,Austen\nKim,Kipling\nShe,Haggard", ["Emma", "Author", "Austen"]),
        ("Word,Taboo 1,Taboo 2,Taboo 3\nOar,Row,,Wood\nNet,Fish,Knot,Sea", ["Oar", "Row Wood"]),
        ("Name,Row 1,Row 2,Row 3\nOar,4,5,6", ["Oar", "Row 1", "4", "Row 2", "5", "Row 3", "6"]),
        (f"Name,,,Text\nGale,Wind,Rare,{SAIL}\nFog,Mist,Common,{FISH}", ["Gale", f"{SAIL} Wind · Rare"]),
    ],
)
def test_only_what_players_read_prints(cli, sheet, first):
    assert decks(cli, sheet)[0][0] == first


def test_an_outlines_numbers_and_a_word_on_every_crowded_card_are_skipped(cli):
    rows = [f"1.2.{at},12{at},{name},{SAIL},Acme,Boat,1,2,3,4" for at, name in enumerate(BOATS)]
    keys = started(cli, "\n".join(["Place,Spot,Name,Text,Maker,Type,A,B,C,D", *rows]))[1]
    assert keys["skip"] == ["Place", "Spot", "Maker"]


@pytest.mark.parametrize(("word", "skipped"), [("ho", ["Nimi", "Teko", "Kosto"]), ("ha", None)])
def test_a_run_of_columns_in_other_words_is_a_translation(cli, word, skipped):
    rows = ["Name,Deed,Revenge,Nimi,Teko,Kosto"]
    for at in range(12):
        lengths = (at + 1, at * 5 % 12 + 1, at * 7 % 11 + 1)
        rows.append(",".join(f"{each} " * length for each in ("ha", word) for length in lengths))
    skip = started(cli, "\n".join(rows))[1].get("skip", [])
    assert skip == skipped if skipped else "Teko" not in skip


def test_the_highest_of_a_cards_stats_is_a_designers_sum(cli):
    rows = [["Name", "Hull", "Highest", "Text"], ["Skiff", 1, 70, SAIL], ["Raft", 2, 71, FISH]]
    assert (
        '"Highest"' in cli("new", "deck", "--from", with_formulas(openpyxl.load_workbook(xlsx(rows)), "7[01]")).output
    )


def test_a_list_of_short_sentences_has_no_titles(cli):
    keys = started(cli, f"{SAIL}\n{FISH}\nRow.")[1]
    assert (keys["text"], keys["title"]) == ("Title", "")


def test_a_tall_photograph_is_not_cropped(cli):
    Image.new("RGB", (600, 950), "teal").save("frog.jpg")
    assert words(started(cli, "Name,Image\nFrog,frog.jpg")[2][0])[0] == "Frog"
    assert read("deck.yaml").aids[0].art != "window"


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        ("Name,Text\nNet,Fish.\\dWhen wet:\\d+1 fish", ["Net", "Fish. When wet: +1 fish"]),
        ("Name,Text\nNet,Fish and\\or row.", ["Net", "Fish and\\or row."]),
        ("Name,is_afloat,Oars\nNet,1,1\nRod,0,0", ["Net", "Is afloat", "✓", "Oars", "1"]),
        ("Name,Text,Card Status\nNet,Fish.,x\nRod,Cast.,x\nPot,Wait.,", ["Net", "Fish."]),
        ("Name,Text,Fan art caption,Martial art\nNet,Fish.,In oils,Judo", ["Net", "Martial art", "Judo", "Fish."]),
        ("Name,Text\nHalf-Deck_4,Go.\nRaft,Drift.", ["Half-Deck 4", "Go."]),
        ("Name,Text\nOld Net_2,Go.\nRaft,Drift.", ["Old Net 2", "Go."]),
        ("Name,Text\nThe ___ Net,Go.\nRaft,Drift.", ["The ___ Net", "Go."]),
    ],
)
def test_a_programs_signs_become_words(cli, sheet, first):
    assert decks(cli, sheet)[0][0] == first


def test_a_macro_of_two_letters_finds_its_picture(cli):
    Image.new("RGB", (60, 60), "teal").save("vp.png")
    (card,) = started(cli, "Name,Text\nNet,Gain 1 \\vp.")[2]
    assert [bool(span.icon) for span in card.body[0].text.spans] == [False, True, False]


def test_a_supply_is_a_count(cli):
    assert [card.copies for card in started(cli, "Name,Supply\nNet,2\nRod,2\nPot,8")[2]] == [2, 2, 8]


def test_a_slash_on_a_crowded_card_prints(cli):
    card = started(cli, "Name,A,B,C,D,E,F,Either\nNet,1,2,3,4,5,6,/\nRod,6,5,4,3,2,1,")[2][0]
    assert stats(card)[-1] == ("Either", "/")


def test_each_run_of_ticks_is_a_list_in_spite_of_a_slip(cli):
    rows = [f"{name},x,{1 if name == 'Skiff' else 'x'},2,x,x" for name in BOATS]
    skiff = started(cli, "\n".join(["Name,Bay,Sea,Hull,Day,Night", *rows]))[2][0]
    assert stats(skiff) == [("Hull", "2")]
    assert words(skiff)[-1] == "Bay, Sea Day, Night"


def test_a_back_text_is_no_title(cli):
    keys = started(cli, f"Back text,Hull,Effect\nBoat,1,{SAIL}\nGear,1,{FISH}")[1]
    assert keys["back"] == "Back text"
    assert "title" not in keys


def test_a_lone_formula_among_the_texts_is_no_card(cli):
    rows = [["Name", "Hull", "Text"], ["Skiff", 1, SAIL], [None, None, 70], *([name, 2, FISH] for name in BOATS[1:5])]
    cli("new", "deck", "--from", with_formulas(openpyxl.load_workbook(xlsx(rows)), "70"))
    assert [words(card)[0] for card in read("deck.yaml").rules[0].rules] == BOATS[:5]


def test_a_transparent_picture_is_no_stat(cli):
    for name, opacity in (("art", 255), ("coin", 255), ("clear", 0)):
        Image.new("RGBA", (600, 400), (0, 0, 0, opacity)).save(f"{name}.png")
    net, rod = started(cli, "Name,Image,Gives\nNet,art.png,clear.png\nRod,art.png,coin.png")[2]
    assert [stat for stat in stats(net) if stat[1]] == []
    assert "Gives" in words(rod)
    assert printed("deck.yaml").lower().count("gives") == 1


def filled_stats(card):
    return {label: value for label, value in stats(card) if value}


def test_an_attack_of_0_prints_beside_health_and_other_zeros_are_named(cli):
    rows = [f"{name},0,2,0,1,1,1,1" for name in BOATS[:3]]
    output, _, deck = started(cli, "\n".join(["Name,Power,Health,Ore,A,B,C,D", *rows, "Ram,3,1,2,1,1,1,1"]))
    assert filled_stats(deck[0])["Power"] == "0"
    assert "Ore" not in filled_stats(deck[0])
    assert """0 is taken for none, and doesn't print, under "Ore" (3).""" in output


@pytest.mark.parametrize("none", ["", "-"])
def test_a_0_prints_where_other_cards_have_no_value(cli, none):
    rows = [f"{name},{speed},1,2,3,4,5,6" for name, speed in zip(BOATS, [0, 0, 0, 0, 3, none, none], strict=False)]
    deck = started(cli, "\n".join(["Name,Speed,A,B,C,D,E,F", *rows]))[2]
    assert [filled_stats(card).get("Speed") for card in deck] == ["0", "0", "0", "0", "3", None, None]


def test_a_card_whose_many_figures_are_all_0_has_none(cli):
    rows = ["Skiff,Boat,0,1,2,3,4,5", "Raft,Boat,1,1,2,3,4,5", "Punt,Boat,2,1,2,3,4,5", "Gale,Event,0,0,0,0,0,0"]
    skiff, *_, gale = started(cli, "\n".join(["Name,Kind,A,B,C,D,E,F", *rows]))[2]
    assert (filled_stats(skiff)["A"], filled_stats(gale)) == ("0", {"Kind": "Event"})


@pytest.mark.parametrize(
    ("sheet", "heading"),
    [
        ("Name,Num plain,Text\nNet,2,Fish.\nRod,2,Cast.\nPot,8,Wait.", "Num plain"),
        ("Name,Attack,Supply\nNet,1,2\nRod,3,2\nPot,2,8", "Supply"),
    ],
)
def test_a_count_that_may_be_a_stat_prints_and_is_named_with_its_key(cli, sheet, heading):
    output, _, deck = started(cli, sheet)
    assert [(card.copies, filled_stats(card)[heading]) for card in deck] == [(1, "2"), (1, "2"), (1, "8")]
    assert f'add "count: {heading}" below "file"' in output
    game = Path("deck.yaml").read_text().replace("file: cards.csv", f"file: cards.csv\n      count: {heading}")
    assert [card.copies for card in cards(write(game, "counted.yaml"))] == [2, 2, 8]


@pytest.mark.parametrize("headings", ["Qty,Num oars,Hull", "Num sails,Num oars,Num nets"])
def test_no_count_is_suggested_beside_a_sure_one_or_among_its_like(cli, headings):
    assert "prints once" not in started(cli, f"Name,{headings}\nSkiff,1,2,3\nRaft,1,2,3")[0]


@pytest.mark.parametrize(
    ("other", "kinds", "prints"),
    [("Hull", ["gear", "deed"], True), ("Type", ["gear", "deed"], False), ("Hull", ["wide", "tall"], False)],
)
def test_a_template_that_alone_tells_a_cards_kind_is_its_tag(cli, other, kinds, prints):
    rows = [f"{name},{kind},Oak,{SAIL}" for name, kind in zip(BOATS, kinds * 2, strict=False)]
    deck = started(cli, "\n".join([f"Name,Template,{other},Text", *rows]))[2]
    assert [tag.plain for card in deck for tag in card.tags] == kinds * 2 * prints


@pytest.mark.parametrize(("row", "is_card"), [("Back,back", False), ("Card Back,", False), ("Back,Move", True)])
def test_a_row_for_the_cards_back_is_no_front(cli, row, is_card):
    output, _, deck = started(cli, f"Name,Type,Text\nSkiff,Boat,{SAIL}\n{row},Ahoy.\nNet,Gear,{FISH}")
    assert len(deck) == 2 + is_card
    assert ("the back of the cards" in output) != is_card


@pytest.mark.parametrize(
    ("heading", "is_label"), [("Desc_Principal", False), ("Footer", False), ("Texto 2", False), ("Night text", True)]
)
def test_a_heading_that_only_places_its_words_is_no_label(cli, heading, is_label):
    (card,) = started(cli, f"Name,Text,{heading}\nSkiff,{SAIL},{FISH}")[2]
    assert " ".join(words(card)[1].split()) == f"{SAIL} {f'{heading}: ' * is_label}{FISH}"


@pytest.mark.parametrize(
    ("heading", "second", "prints"),
    [
        ("Revised text", "Sail three spaces to the north.", False),
        ("Upgraded text", "Sail three spaces to the north.", True),
        ("New moon", FISH, True),
    ],
)
def test_another_version_of_the_text_is_skipped(cli, heading, second, prints):
    output, _, (card,) = started(cli, f"Name,Text,{heading}\nSkiff,{SAIL},{second}")
    assert (second in words(card)[1]) == prints
    assert (f'another version of the text: "{heading}"' in output) != prints


@pytest.mark.parametrize(
    ("headings", "cells", "tags"),
    [
        ("Sub1,Sub2", "Vessel,Wooden", ["Vessel", "Wooden"]),
        ("Line,Maker", "Fish,Acme", ["Fish"]),
        ("Line,Tags", "Fish,Wet", ["Fish", "Wet"]),
    ],
)
def test_a_term_on_every_crowded_card_is_its_tag(cli, headings, cells, tags):
    rows = [f"{name},{FISH},{cells},1,2,3,4,5,6" for name in BOATS]
    card = started(cli, "\n".join([f"Name,Text,{headings},A,B,C,D,E,F", *rows]))[2][0]
    assert [tag.plain for tag in card.tags] == tags
    assert list(filled_stats(card)) == list("ABCDEF")


@pytest.mark.parametrize(("options", "language"), [((), "es"), (("--language", "en"), "en")])
def test_the_cards_words_tell_their_language_unless_another_is_given(cli, options, language):
    rows = [
        f"{name},Roba una carta de la bolsa y ponla en el mar.,Ask the others if it is too strong" for name in BOATS
    ]
    output = cli("new", "deck", "--from", write("\n".join(["Nombre,Texto,Notes", *rows]), "cards.csv"), *options).output
    assert f"\nlanguage: {language}\n" in Path("deck.yaml").read_text()
    assert ('the language is "es"' in output) != bool(options)


@pytest.mark.parametrize(("others", "builds"), [(5, True), (1, False)])
def test_a_few_letters_that_no_font_has_keep_no_other_cards_from_printing(cli, monkeypatch, others, builds):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", ())
    rows = ["Name,Text", "Gale,Say \u5927\u5d50.", *(f"{name},{SAIL}" for name in BOATS[:others])]
    output = cli("new", "deck", "--from", write("\n".join(rows), "cards.csv")).output
    assert ("No font has \u5927, \u5d50, so discs stand in" if builds else "the deck doesn't build") in output
    cli("build", "deck.yaml", status=0 if builds else 1)


def test_a_blank_card_is_headed_by_its_tag(cli):
    rows = [f"{name},{kind},1,{SAIL}" for name, kind in zip(BOATS, ["gear", "deed"] * 2, strict=False)]
    blank = started(cli, "\n".join(["Name,Template,Qty,Text", *rows, ",gear,6,"]))[2][-1]
    assert (words(blank), blank.copies) == (["gear"], 6)


def test_a_supply_apart_from_the_stats_is_a_count(cli):
    deck = started(cli, "Name,Hull,Text,Supply\nNet,1,Fish.,2\nRod,3,Cast.,2\nPot,2,Wait.,8")[2]
    assert [card.copies for card in deck] == [2, 2, 8]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("<sup>They may</sup><small><small>Draw</small></small>", "They may Draw"),
        ("Allié<sub>Écarter</sub>", "Allié Écarter"),
        ("<h3>Storm</h3>Draw", "Storm Draw"),
        ("H<sub>2</sub>O on the 1<sup>st</sup> day", "H2O on the 1st day"),
    ],
)
def test_tags_between_words_leave_them_apart(cli, typed, text):
    (card,) = decks(cli, f"Name,Text\nGale,{typed}")[0]
    assert " ".join(card[1:]) == text


def test_none_is_no_text_where_many_cards_have_it(cli):
    assert decks(cli, f"Name,Text\nSkiff,None\nRaft,None\nPunt,{SAIL}") == [[["Skiff"], ["Raft"], ["Punt", SAIL]]]


@pytest.mark.parametrize(("heading", "count"), [("Status", 2), ("After use", 3)])
def test_a_row_marked_as_removed_is_no_card(cli, heading, count):
    output, _, deck = started(cli, f"Name,{heading},Text\nSkiff,Kept,{SAIL}\nRaft,Removed,{FISH}\nPunt,Kept,{SAIL}")
    assert (len(deck), 'Left out row 3 ("Raft")' in output) == (count, count == 2)


def test_drafts_with_no_count_are_left_out(cli):
    rows = [f"{name},1,Boat,{SAIL}" for name in BOATS[:6]]
    drafts = [f",,Boat,{FISH}", f"Hulk,,Boat,{FISH}", f",,Boat,{SAIL}"]
    sheet = ["Name,Qty,Type,Text", f"Trial,,Boat,{FISH}", "BASE", *rows[:3], "EXTRA", *rows[3:], *drafts]
    output, _, deck = started(cli, "\n".join(sheet))
    assert [words(card)[0] for card in deck] == BOATS[:6]
    assert "drafts, it seems" in output
    assert "EXTRA" in printed("deck.yaml", strict=True)


@pytest.mark.parametrize(("count", "is_doubted"), [(1, True), (2, False)])
def test_a_blank_count_prints_once_and_is_doubted_where_others_are_1(cli, count, is_doubted):
    output, _, deck = started(cli, f"Name,Qty,Text\nSkiff,{count},{SAIL}\nRaft,,{FISH}\nPunt,3,{SAIL}")
    assert (len(deck), 'the count is blank in row 3 ("Raft")' in output) == (3, is_doubted)


@pytest.mark.parametrize("headings", ["Name_Chi,Name_Eng", "Name (Chinese),Name (English)"])
def test_a_language_may_have_a_longer_name(cli, headings):
    assert decks(cli, f"{headings},Text\n小船,Skiff,{SAIL}") == [[["Skiff", SAIL]]]


def test_two_languages_alone_are_the_sides_of_a_word(cli):
    assert {"Boat", "Bateau"} <= set(decks(cli, "English,French\nBoat,Bateau\nNet,Filet")[0][0])


def test_an_unfinished_translation_gives_way_to_the_original(cli):
    rows = [f"{name},Boot,Zieh zwei Felder nach Norden.,Boat," for name in BOATS[:5]]
    keys = started(cli, "\n".join(["name,type,effect,typeEn,effectEn", *rows]) + SAIL)[1]
    assert keys["skip"] == ["typeEn", "effectEn"]


def test_a_missing_font_is_one_error(cli, monkeypatch):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", ())
    result = cli("new", "deck", "--from", write("Name,Text\n嵐,風\n舟,川\n魚,海", "cards.csv"))
    assert result.stderr.count("no font has") == 1
    assert "Left to do: add a font" in result.output


@pytest.mark.parametrize(("other", "count"), [("Hull", "maxCount"), ("Copies", "Copies")])
def test_the_most_of_a_card_is_its_count_if_it_has_no_other(cli, other, count):
    assert started(cli, f"Name,maxCount,{other},Text\nSkiff,3,2,{SAIL}")[1]["count"] == count


def test_numbers_within_sets_are_not_suggested_as_counts(cli):
    rows = [f"{name},{at % 7 + 1},{SAIL}" for at, name in enumerate(BOATS)]
    assert "how many to print" not in started(cli, "\n".join(["Name,num,Text", *rows]))[0]


def test_a_cards_only_sentence_is_its_text(cli):
    rows = [f"{'Easy' if at < 7 else 'Hard'},I row a {name}." for at, name in enumerate(BOATS)]
    assert decks(cli, "\n".join(["level,phrase", *rows]))[0][0] == ["Easy", "I row a Skiff."]


@pytest.mark.parametrize(("heading", "is_skipped"), [("Disegnato", True), ("Icon drawn?", True), ("Unique", False)])
def test_ticks_of_progress_are_skipped(cli, heading, is_skipped):
    keys = started(cli, f"Name,Text,{heading}\nSkiff,{SAIL},true\nRaft,{FISH},false")[1]
    assert ("skip" in keys) == is_skipped


def test_nameless_cards_have_the_numbers_of_their_pictures(cli):
    for name in ("skiff", "1", "2"):
        Image.new("RGB", (600, 400), "teal").save(f"{name}.png")
    sheet = "Name,Type,Image\nSkiff,Boat,skiff.png\n,Chart,1.png\n,Chart,2.png"
    assert [words(card)[0] for card in started(cli, sheet)[2]] == ["Skiff", "Chart 1", "Chart 2"]


def test_a_removed_row_is_no_card_where_kinds_are_the_titles(cli):
    rows = [f"Easy,I row a {name}." for name in BOATS]
    assert len(decks(cli, "\n".join(["level,phrase", *rows, "Removed,I sink."]))[0]) == len(BOATS)


@pytest.mark.parametrize(
    ("heading", "cells", "copies"),
    [
        ("Amounts", ("2", "", "4"), [2, 1, 4]),
        ("Quantities", ("2", "1", "4"), [2, 1, 4]),
        ("In the box", ("x2", "", "×4"), [2, 1, 4]),
        ("Mix", ("2x", "1x", "4x"), [2, 1, 4]),
        ("Score multiplier", ("x2", "x1", "x4"), [1, 1, 1]),
        ("Haul", ("x2", "+1", "x4"), [1, 1, 1]),
    ],
)
def test_a_count_is_known_by_its_headings_stem_or_by_its_cells(cli, heading, cells, copies):
    rows = [f"{name},{SAIL},{cell}" for name, cell in zip(BOATS, cells, strict=False)]
    assert [card.copies for card in started(cli, "\n".join([f"Name,Text,{heading}", *rows]))[2]] == copies


def test_prose_in_the_last_column_keeps_all_its_commas(cli):
    texts = ["Row, then rest.", 'Shout, "Land!"', "Pay $1,000 or sink.", SAIL, FISH]
    rows = [f"{name},{text}" for name, text in zip(BOATS, texts, strict=False)]
    deck = started(cli, "\n".join(["Name,Text", *rows]))[2]
    assert [words(card)[1] for card in deck[:3]] == ["Row, then rest.", "Shout, “Land!”", "Pay $1,000 or sink."]


def test_a_tick_on_every_card_prints_its_heading(cli):
    rows = [
        f"{name},Stow it in the hold for a turn.,{at},{at % 3},{at % 4},x,{'x,,x' if at % 2 else ',x,'}"
        for at, name in enumerate(BOATS)
    ]
    skiff = started(cli, "\n".join(["Name,Text,Hull,Crew,Sails,Hold,Deck,Cabin,Mast", *rows]))[2][0]
    assert not skiff.tags
    assert words(skiff)[-1].endswith("Hold, Cabin")


def test_phrases_that_cards_share_are_no_titles(cli):
    rows = [
        f"Your {name} wins the race to the far shore.,The bank at once pays the player {at % 2 + 1}0"
        for at, name in enumerate(BOATS)
    ]
    deck = started(cli, "\n".join(["Description,Action", *rows]))[2]
    assert not deck[0].title
    assert words(deck[0])[-1].endswith("The bank at once pays the player 10")


@pytest.mark.parametrize(
    ("below", "count"),
    [
        ("\n\n\n,,Add a kraken\n,,Too few storms", 0),
        ("\n\nAsk the printer about linen.,,", 0),
        ("\n\nJoker,,", 1),
        (",,Row on.", 1),
    ],
)
def test_notes_far_below_the_table_are_no_cards(cli, below, count):
    boats = "".join(f"{name},1,{SAIL}\n" for name in BOATS)
    output, _, deck = started(cli, f"Name,Hull,Text\n{boats}{below}")
    assert len(deck) == len(BOATS) + count
    assert ("Left out" in output) != count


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


@pytest.mark.parametrize(
    ("heading", "cells", "tags"),
    [
        ("Art", ["Angriff", "Schutz"], ["Angriff", "Schutz"]),
        ("Notes", ["Day", "Night"], ["Day", "Night"]),
        ("Background", ["front-white.png", "front-black-pick2.png"], ["white", "black pick2"]),
        ("Background", ["front-1.png", "front-2.png"], []),
        ("Illustrator", ["Ann Lee", "Bob Roy"], []),
        ("Tested", ["yes", "no"], []),
        ("Notes", ["todo", "done"], []),
    ],
)
def test_kinds_print_as_tags_under_a_heading_that_says_to_skip_them(cli, heading, cells, tags):
    for name in (cell for cell in cells if cell.endswith(".png")):
        Image.new("RGB", (600, 400), "teal").save(name)
    rows = [f"{name},{cell},{SAIL}" for name, cell in zip(BOATS, cells * 3, strict=False)]
    deck = started(cli, "\n".join([f"Name,{heading},Text", *rows]))[2]
    assert [tag.plain for card in deck for tag in card.tags] == tags * 3


@pytest.mark.parametrize(
    ("others", "tags"), [(["Oak", "Elm"] * 2, ["Oak"]), (["Oak", "Oak", "Elm", "Elm"], ["Day", "Oak"])]
)
def test_such_kinds_join_the_tags_unless_those_tell_them(cli, others, tags):
    rows = [",".join([*row, SAIL]) for row in zip(BOATS, ["Day", "Night"] * 2, others, strict=False)]
    skiff = started(cli, "\n".join(["Name,Art,Tags,Text", *rows]))[2][0]
    assert [tag.plain for tag in skiff.tags] == tags


@pytest.mark.parametrize(("pixels", "prints"), [(120, False), (600, True)])
def test_a_sets_small_emblem_is_no_cards_picture(cli, pixels, prints):
    Image.new("RGB", (pixels, pixels), "teal").save("set.png")
    skiff = started(cli, "\n".join(["Name,Set,Text", *(f"{name},set.png,{SAIL}" for name in BOATS)]))[2][0]
    assert ("image" in [block.kind for block in skiff.body]) == prints


@pytest.mark.parametrize(("count", "advice"), [("2", "hidden: true"), ("x2", "show it and start again")])
def test_hidden_rows_are_named_with_advice_that_suits_a_copy(cli, count, advice):
    book = openpyxl.load_workbook(xlsx([["Name", "Qty", "Text"], ["Oar", count, SAIL], ["Net", count, FISH]]))
    book.active.row_dimensions[3].hidden = True
    book.save("cards.xlsx")
    assert advice in cli("new", "deck", "--from", "cards.xlsx").output
