"""How `new` rewrites the cells that print: markup, code, ticks and zeros."""

from pathlib import Path

import openpyxl
import pytest
import yaml

from aids.importers.decks.other_markup import Markup
from aids.importers.decks.pictures import PictureFiles
from tests.format.spreadsheets.support import cards, stats, words, xlsx
from tests.importers.deck_support import BOATS, FISH, SAIL, decks, filled_stats, picture, started, with_formulas
from tests.support import printed, write


def test_a_heading_that_only_looks_like_a_key_becomes_a_stat(cli):
    cli("new", "suits", "--from", write("Name,Color\nAce,Hearts\nKing,Spades", "cards.csv"))
    assert stats(cards("suits.yaml")[1]) == [("Color", "Spades")]


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        (r"Push\nthen <b>draw </b><br>a _storm_", "Push\nthen **draw** \na *storm*"),
        ("<b>Setup:<b></br>\nDraw.<br>\n<br>\nPass.", "**Setup:**\nDraw.\n\nPass."),
        ("<sup>They may</sup>Draw", "They may Draw"),
        (r"One\13\two|three", "One\ntwo\nthree"),
        ("[i]Tom[/i] &amp; <span class='x'>Jo</span><c> __too__", "*Tom* & Jo, **too**"),
        (r"``Win'' 10\% \textbf{more}", '"Win" 10% **more**'),
        (
            "Gain :anchor: [frog] @[Coin] {{wood}} <img src='x/ore.png'> {2}",
            "Gain {anchor} {frog} {coin} {wood} {ore} {on-disc:2}",
        ),
        *((same, same) for same in ("[Trade] 3:2 Ore:Oil", "a < b > c", "snake_case_name", "Fill ___ in", "x | y")),
        ("[a] gives $bw", "[a] gives $bw"),
        ("{{armor,2}} {{ season, Spring }} {art/anchor.png}", "Armor 2 Season Spring {anchor}"),
    ],
)
def test_other_markup_becomes_ours(typed, ours):
    assert Markup(PictureFiles(Path())).rewrite(typed, is_prose=True) == ours


def test_a_copy_has_our_markup_and_the_codes_are_named(cli):
    output, keys, _ = started(cli, "Name,Text\nGale,Push<br>a <b>boat</b>. Gain [Loot] :fish:")
    assert keys["file"] == "deck-cards.csv"
    assert all(said in output for said in ("a copy, deck-cards.csv", ":fish:", "[Loot]"))
    assert "<b" not in printed("deck.yaml", strict=True)


def test_a_shared_heading_leads_its_stats_and_lists_its_ticks(cli):
    sheet = ",,Gives,,Needs,\nName,Qty,Ore,Oil,Ore,Oil\nMine,1,2,,,x\nWell,1,,3,X,X"
    mine, _ = started(cli, sheet)[2]
    assert [stat for stat in stats(mine) if stat[1]] == [("Gives: Ore", "2")]
    assert mine.body[-1].text.plain == "Needs: Oil"


def test_one_heading_above_ticks_lists_them_beside_prose(cli):
    long = "Sail two spaces to the north if you can."
    sheet = f",,Needs,,\nName,Text,Ore,Oil,By night\nMine,Dig.,TRUE,FALSE,{long}"
    assert words(started(cli, sheet)[2][0])[-1].endswith("Needs: Ore")


def test_a_templates_fields_are_filled_in(cli):
    _, _, (skiff, _) = started(cli, "Name,Text\nSkiff,A {{ name }} tows a {{ name #3 }}.\nRaft,Drift.")
    assert words(skiff) == ["Skiff", "A Skiff tows a Raft."]


def test_a_programs_values_are_put_into_words(cli):
    rows = ["Name,Kind,Needs,Rare,Speed,Used", "string,enum,list,bool,int,bool"]
    rows += ["old_skiff,smallBoat,\"['Ore', 'Oil']\",TRUE,null,true", "net,GEAR_ITEM,[],FALSE,2,true"]
    skiff, net, _ = started(cli, "\n".join([*rows, "punt,smallBoat,[],FALSE,1,true"]))[2]
    assert words(skiff)[0] == "Old skiff"
    assert [stat for stat in stats(skiff) if stat[1]] == [("Kind", "Small boat"), ("Needs", "Ore, Oil"), ("Rare", "✓")]
    assert [stat for stat in stats(net) if stat[1]] == [("Kind", "Gear item"), ("Speed", "2")]


def test_a_list_that_a_program_joined_with_semicolons_gets_commas(cli):
    found = started(cli, "Name,Text\nSkiff,swift;light draught\nRaft,Drift; then stop.")[2]
    assert [words(card)[1] for card in found] == ["swift, light draught", "Drift; then stop."]


@pytest.mark.parametrize(
    ("heading", "value", "prints"),
    [("Total", 70, False), ("Total", 9, True), ("Worth", 70.5, False), ("Attack", 70, True), ("Balance", 9, False)],
)
def test_a_designers_sum_is_known_by_its_formula_or_heading(cli, heading, value, prints):
    rows = [["Name", "Hull", heading, "Text"], ["Skiff", 1, value, SAIL], ["Raft", 2, value + 1, FISH]]
    cli("new", "boats", "--from", with_formulas(openpyxl.load_workbook(xlsx(rows)), "7[01]|7[01].5"))
    assert stats(cards("boats.yaml")[0]) == [("Hull", "1"), *[(heading, str(value))] * prints]


def test_ticks_are_no_text_and_a_texture_in_words_is_a_stat(cli):
    card = started(cli, f"Name,Abilities,Texture,Rules\nSkiff,x,rough oak,{SAIL}\nRaft,x,wet,{FISH}")[2][0]
    assert stats(card) == [("Abilities", "x"), ("Texture", "rough oak")]


@pytest.mark.parametrize(
    ("title", "code_page"),
    [
        ("Épée d’été", "1252"),
        ("Ação do dragão", "1252"),
        ("Don’t pay £2", "1252"),
        ("Żółta łódź z wiosłem", "1250"),
        ("Přístav a věž", "1250"),
        ("Старая лодка", "1251"),
    ],
)
def test_an_older_excels_letters_are_read_into_a_copy(cli, title, code_page):
    Path("cards.csv").write_bytes(f"Name;Text\r\n{title};Go.\r\n".encode(f"cp{code_page}"))
    assert f"Windows-{code_page}" in cli("new", "deck", "--from", "cards.csv").output
    assert words(cards("deck.yaml")[0]) == [title, "Go."]


def test_an_older_excels_japanese_is_read_into_a_copy(cli):
    Path("cards.csv").write_bytes("Name,Text\n古い舟,カードを二枚引く。".encode("shift-jis"))
    cli("new", "deck", "--from", "cards.csv")
    assert "カードを二枚引く。" in Path("deck-cards.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        (
            "Name,Text,Hull\nSkiff,Sail, then fish, or rest,2\nRaft,Drift,1",
            ["Skiff", "Hull", "2", "Sail, then fish, or rest"],
        ),
        ("Name, Text, Hull\nSkiff, Sail, 2, \nRaft, Drift, 1", ["Skiff", "Hull", "2", "Sail"]),
        ("Name,Text\nSkiff, Sail\nRaft, Drift, slowly", ["Skiff", "Sail"]),
        ("Name|Text\nSkiff|Sail, then fish\nRaft|Drift", ["Skiff", "Sail, then fish"]),
        ('Name,Text\nSkiff,"Sail, then fish" \nRaft,Drift', ["Skiff", "Sail, then fish"]),
        ('Name,Text\nSkiff,"Say \\"ahoy\\", then fish"\nRaft,Drift', ["Skiff", "Say “ahoy”, then fish"]),
        ("Sing, or pay\nDance\nRow", ["Sing, or pay"]),
    ],
)
def test_cells_that_were_typed_by_hand_stay_whole(cli, sheet, first):
    assert decks(cli, sheet)[0][0] == first


def test_a_figure_that_the_text_names_is_filled_in(cli):
    card = started(cli, "Name,Damage,Text\nRam,6,Deal {damage} damage. Gain 1 {damage}.")[2][0]
    assert words(card)[-1].startswith("Deal 6 damage. Gain 1 {damage")


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        ('<color=#f00>Gain</color> <sprite name="frog"> [img]res://icons/anchor.png[/img]', "Gain {frog} {anchor}"),
        ("Gain {victory_points}", "Gain Victory points"),
    ],
)
def test_a_game_engines_markup_becomes_ours(typed, ours):
    assert Markup(PictureFiles(Path())).rewrite(typed) == ours


def test_a_code_prints_if_no_words_tell_the_same(cli):
    sheet = "Name,Effect,Says\nNet,GET_FISH 2,It is full of holes.\nRod,GET 1,It has seen better days."
    assert "GET_FISH 2" in " ".join(decks(cli, sheet)[0][0])


def test_a_bar_after_a_sentence_breaks_the_line():
    markup = Markup(PictureFiles(Path()))
    assert markup.rewrite("Roll. | Hit: 1 | 2", is_prose=True) == "Roll.\nHit: 1 | 2"


def test_the_highest_of_a_cards_stats_is_a_designers_sum(cli):
    rows = [["Name", "Hull", "Highest", "Text"], ["Skiff", 1, 70, SAIL], ["Raft", 2, 71, FISH]]
    assert (
        '"Highest"' in cli("new", "deck", "--from", with_formulas(openpyxl.load_workbook(xlsx(rows)), "7[01]")).output
    )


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


def test_a_slash_on_a_crowded_card_prints(cli):
    card = started(cli, "Name,A,B,C,D,E,F,Either\nNet,1,2,3,4,5,6,/\nRod,6,5,4,3,2,1,")[2][0]
    assert stats(card)[-1] == ("Either", "/")


def test_each_run_of_ticks_is_a_list_in_spite_of_a_slip(cli):
    rows = [f"{name},x,{1 if name == 'Skiff' else 'x'},2,x,x" for name in BOATS]
    skiff = started(cli, "\n".join(["Name,Bay,Sea,Hull,Day,Night", *rows]))[2][0]
    assert stats(skiff) == [("Hull", "2")]
    assert words(skiff)[-1] == "Bay, Sea Day, Night"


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


@pytest.mark.parametrize(("heading", "is_skipped"), [("Disegnato", True), ("Icon drawn?", True), ("Unique", False)])
def test_ticks_of_progress_are_skipped(cli, heading, is_skipped):
    keys = started(cli, f"Name,Text,{heading}\nSkiff,{SAIL},true\nRaft,{FISH},false")[1]
    assert ("skip" in keys) == is_skipped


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


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ('{""ore"": 2, ""old_rope"" : 1}', "2 ore, 1 old rope"),
        ('{""coins : 1""}', "1 coins"),
        ('{""discount"": ""raw_goods"", ""once"": true, ""who"": null}', "discount: raw goods, once"),
        ("drawCards(2); move(1)", "draw cards 2, move 1"),
        ("speed=2;hold=1", "speed: 2, hold: 1"),
        ("{Oar,Old sail}", "Oar, Old sail"),
    ],
)
def test_code_that_is_all_a_card_has_prints_in_words(cli, code, expected):
    skiff, *_ = started(cli, f'Name,Effect\nSkiff,"{code}"\nRaft,"{code}"\nPunt,{{}}')[2]
    assert words(skiff) == ["Skiff", expected]


def test_beside_sentences_only_the_code_of_a_price_prints(cli):
    _, keys, (skiff,) = started(cli, f'Name,Text,Price,Does\nSkiff,{SAIL},"{{""ore"": 2}}","{{""move"": 2}}"')
    assert (keys["skip"], filled_stats(skiff)) == (["Does"], {"Price": "2 ore"})


@pytest.mark.parametrize("zero", ["0", "0.00"])
def test_zeros_that_most_cards_have_do_not_print_unless_on_a_scale(cli, zero):
    rows = [f"{name},{zero},0,{at % 2}" for at, name in enumerate(BOATS[:10])]
    output, _, deck = started(cli, "\n".join(["Name,War,Level,Crew", *rows, "Ram,2,1,1"]))
    assert filled_stats(deck[0]) == {"Level": "0", "Crew": "0"}
    assert filled_stats(deck[-1])["War"] == "2"
    assert 'under "War" (10)' in output


def test_code_that_repeats_the_other_cells_is_skipped(cli):
    rows = [f"Old {name},\"{{name: 'Old {name}'}}\"" for name in BOATS[:3]]
    assert started(cli, "\n".join(["Name,Export", *rows]))[1]["skip"] == ["Export"]


def test_a_cost_of_several_goods_is_too_long_for_the_corner(cli):
    (skiff,) = started(cli, 'Name,Cost\nSkiff,"{""ore"": 2, ""rope"": 1}"')[2]
    assert filled_stats(skiff) == {"Cost": "2 ore, 1 rope"}


@pytest.mark.parametrize(("text", "last"), [("", "2"), (SAIL, "-1")])
def test_zeros_print_that_are_a_cards_only_value_or_lie_between_others(cli, text, last):
    rows = [f"{name},0{text and ','}{text}" for name in BOATS]
    deck = started(cli, "\n".join([f"Name,Wind{text and ',Text'}", *rows, f"Gale,{last}"]))[2]
    assert filled_stats(deck[0]) == {"Wind": "0"}


def test_none_prints_among_other_short_answers(cli):
    assert decks(cli, "Name,Text\nEel,None\nWorm,None\nGull,Two")[0][0] == ["Eel", "None"]


def test_a_pictures_path_in_braces_is_an_icon_and_styles_do_not_print(cli):
    picture("signs/BigOar.png")
    sheet = "Name,Text,Look\nSkiff,Pay {signs/BigOar.png} to row.,{boxShadow:none} {font-size: 9pt}\nRaft,Drift.,"
    output, keys, _ = started(cli, sheet)
    assert "now icons: {signs/BigOar.png}" in output
    assert "bigoar: signs/BigOar.png" in Path("deck.yaml").read_text()
    assert keys["skip"] == ["Look"]
    assert "png" not in printed("deck.yaml", strict=True)


def test_a_templates_icon_loses_its_prefix_and_size():
    assert Markup(PictureFiles(Path())).rewrite("2{{icon_anchor:large}}") == "2{anchor}"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("北へ二マスすすみ、カードを一まいひく。", "ja"),
        ("向北航行两格并且抽一张牌然后结束。", "zh"),
        ("북쪽으로 두 칸 항해 한다.", "ko"),
    ],
)
def test_a_script_tells_the_language_and_needs_no_spaces_to_be_a_text(cli, text, language):
    cli("new", "deck", "--from", write(f'Name,Deed,Data\nNet,{text * 2},"{{""go"": 2}}"', "cards.csv"))
    game = yaml.safe_load(Path("deck.yaml").read_text(encoding="utf-8"))
    assert game["language"] == language
    assert game["rules"][0]["from"] == {"file": "cards.csv", "text": "Deed", "skip": ["Data"]}


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        ("Name,Text\nNet\b,\bFish.", ["Net", "Fish."]),
        ("Name,Qty,Text\nNet,3.00E+00,\x1b[32mFish.\x1b[0m", ["Net", "Fish."]),
        ("Name,OK,Text\nNet,Gain gold,Fish\vtwice.\nRod,Gain fame,Cast.", ["Net", "OK", "Gain gold", "Fish twice."]),
        ("Name;Ranks;Sea\nNet;[1;5];Calm\nRod;[2;4];Wild", ["Net", "Ranks", "[1; 5]", "Sea", "Calm"]),
        ("Name,Text\nNet,&#34Fish&#34 &copy R&D", ["Net", "“Fish” © R&D"]),
        (f"Name,Hull,Art effect\nNet,1,{SAIL}\nRod,2,", ["Net", "Hull", "1", SAIL]),
        ("Name,Amount,Text\nNet,2,Fish.\nRod,-1,Cast.\nPot,3,Wait.", ["Net", "Amount", "2", "Fish."]),
    ],
)
def test_a_slip_of_another_program_costs_nothing(cli, sheet, first):
    assert decks(cli, sheet)[0][0] == first
