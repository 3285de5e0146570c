"""Which rows `new` takes for headings, for cards, or for neither."""

import openpyxl
import pytest

from tests.format.spreadsheets.support import cards, words, xlsx
from tests.importers.deck_support import BOATS, FISH, FLEET, SAIL, decks, started, titles, with_formulas
from tests.support import printed, read, write


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Dragon\nGoblin\nCave Troll", ["Dragon"]),
        ("Dragon,Breathes fire\nGoblin,Steals a coin", ["Dragon", "Breathes fire"]),
        ("Who snores?\nWho cooks?", ["Who snores?"]),
    ],
)
def test_a_bare_list_keeps_its_first_card(cli, text, first):
    assert f'If row 1 ("{first[0]}") has them' in cli("new", "pack", "--from", write(text, "list.csv")).output
    assert words(cards("pack.yaml")[0]) == first


@pytest.mark.parametrize(
    "text",
    ["BEAST\nDragon\nGoblin", "beast\nDragon", "Beast,What it does\nDragon,Breathes fire.", "Beast,Home\nDragon,Cave"],
)
def test_a_row_unlike_the_cards_is_named_as_the_headings(cli, text):
    said = cli("new", "pack", "--from", write(text, "list.csv")).output
    assert 'guessed to be in row 1 ("beast")' in said.lower()
    assert words(cards("pack.yaml")[0])[0] == "Dragon"


def test_usual_headings_are_not_doubted_for_a_row_of_sums(cli):
    said = cli("new", "pack", "--from", write("Name,Qty\nA,2\nB,3\nTotal,4", "list.csv")).output
    assert "guessed: 1-3." in said and "If that is a card" not in said


def test_subheadings_that_part_the_cards_become_tags(cli):
    started(cli, "Name,Cost,Text\nBoats,,\nSkiff,1,Go.\nRaft,0,Drift.\nStorms,,\nGale,2,Blow.")
    assert [printed("deck.yaml").count(kind) for kind in ("Boats", "Storms")] == [2, 1]


@pytest.mark.parametrize(("text", "is_card"), [(None, False), (FISH, True)])
def test_a_subtotal_among_the_cards_is_no_card(cli, text, is_card):
    boats = [[name, 1, 2, SAIL] for name in ("Skiff", "Raft", "Sloop", "Yawl")]
    rows = [["Name", "Hull", "Crew", "Text"], *boats, ["Red fleet", 70, 71, text], ["Punt", 1, 1, FISH]]
    cli("new", "boats", "--from", with_formulas(openpyxl.load_workbook(xlsx(rows)), "7[01]"))
    titles = [card.title.plain for card in cards("boats.yaml")]
    assert titles == ["Skiff", "Raft", "Sloop", "Yawl", *["Red fleet"] * is_card, "Punt"]


def test_a_total_in_a_cards_text_makes_no_sum_of_it(cli):
    rows = ["Card,Qty", "Buy ten nets at $2 each. Total $20,5", "Buy two oars at $4 each. Total $8,5", "Grand total,10"]
    assert [card.copies for card in started(cli, "\n".join(rows))[2]] == [5, 5]


def test_usual_headings_are_found_below_notes_as_wide_as_they(cli):
    sheet = f"Players,2-4,Draft of May\nDecks,3,Shuffle each\nCard name,Copies,Effect\nSkiff,2,{SAIL}"
    (card,) = started(cli, sheet)[2]
    assert (words(card), card.copies) == (["Skiff", SAIL], 2)


def test_a_tally_below_the_cards_is_no_card(cli):
    boats = [f"Skiff {number},Boat,2,3,{SAIL}" for number in range(5)]
    (deck,) = decks(cli, "\n".join(["Name,Kind,Hull,Crew,Text", *boats, "Log,Boat,1,,", "Share of boats,0.4,,,"]))
    assert deck[-1][0] == "Log"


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
    ("rows", "count"),
    [("Joker,,,", 1), ("Ace,,,\nKing,,,\nJack,,,", 3), ("Storms,,,\nGale,1,1,Blow.", 1), (",1,2,", 0)],
)
def test_a_name_that_heads_nothing_is_a_card(cli, rows, count):
    boats = "".join(f"{name},1,2,{SAIL}\n" for name in BOATS)
    assert len(started(cli, f"Name,Hull,Crew,Text\n{boats}{rows}")[2]) == len(BOATS) + count


def test_a_lone_formula_among_the_texts_is_no_card(cli):
    rows = [["Name", "Hull", "Text"], ["Skiff", 1, SAIL], [None, None, 70], *([name, 2, FISH] for name in BOATS[1:5])]
    cli("new", "deck", "--from", with_formulas(openpyxl.load_workbook(xlsx(rows)), "70"))
    assert [words(card)[0] for card in read("deck.yaml").rules[0].rules] == BOATS[:5]


@pytest.mark.parametrize(("row", "is_card"), [("Back,back", False), ("Card Back,", False), ("Back,Move", True)])
def test_a_row_for_the_cards_back_is_no_front(cli, row, is_card):
    output, _, deck = started(cli, f"Name,Type,Text\nSkiff,Boat,{SAIL}\n{row},Ahoy.\nNet,Gear,{FISH}")
    assert len(deck) == 2 + is_card
    assert ("the back of the cards" in output) != is_card


@pytest.mark.parametrize(("heading", "count"), [("Status", 2), ("After use", 3)])
def test_a_row_marked_as_removed_is_no_card(cli, heading, count):
    output, _, deck = started(cli, f"Name,{heading},Text\nSkiff,Kept,{SAIL}\nRaft,Removed,{FISH}\nPunt,Kept,{SAIL}")
    assert (len(deck), 'Left out row 3 ("Raft")' in output) == (count, count == 2)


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


@pytest.mark.parametrize("sums", [",27,18,", ",,19,", ",27,,"])
def test_unlabelled_sums_and_the_notes_below_them_are_no_cards(cli, sums):
    assert titles(started(cli, "\n".join([*FLEET, sums, ",,,Aim for twenty boats"]))[2]) == BOATS[:6]


def test_many_rows_with_stats_of_their_own_are_cards_though_they_lack_names(cli):
    rows = [f"{name},1,2,3" for name in BOATS[:7]] + [f",{hull},2,3" for hull in range(5)]
    assert len(started(cli, "\n".join(["Name,Hull,Crew,Sails", *rows]))[2]) == 12


def test_sums_in_a_table_beside_the_cards_cost_no_card(cli):
    rows = [["Name", "Hull", "Crew"], *([name, 1, 2] for name in BOATS)]
    rows[5] += [None, None, "Totals", 70, 71, 72]
    cli("new", "deck", "--from", with_formulas(openpyxl.load_workbook(xlsx(rows)), "7[012]"))
    assert titles(cards("deck.yaml")) == BOATS


@pytest.mark.parametrize(
    "rows",
    [
        [",27,4,", ",50,1,"],
        ["", "", "Get Out of Port Free,,,"],
        ["", "", ",,,Lose a turn in the fog."],
        ["Card Back,1,1,Take a card back from the pile."],
    ],
)
def test_odd_cards_below_the_others_print(cli, rows):
    assert len(started(cli, "\n".join([*FLEET, *rows]))[2]) == 6 + sum(map(bool, rows))


@pytest.mark.parametrize(
    ("heading", "word"), [("After use", "Removed"), ("Type", "Obsolete"), ("Hull status", "Scrapped")]
)
def test_a_word_of_the_game_withdraws_no_card(cli, heading, word):
    assert len(started(cli, f"{heading},Name,Text\nNew,Skiff,{SAIL}\n{word},Raft,{FISH}\nNew,Punt,{SAIL}")[2]) == 3


@pytest.mark.parametrize(("last", "more"), [("4,total,Yawl,4", ["Yawl"]), (",total,,40", [])])
def test_total_in_the_last_row_may_be_a_value_that_other_cards_have(cli, last, more):
    sheet = f"Year,War,Name,Fame\n1,limited,Skiff,2\n2,total,Raft,3\n3,total,Punt,2\n{last}"
    assert titles(started(cli, sheet)[2]) == ["Skiff", "Raft", "Punt", *more]


def test_a_card_that_ticks_its_columns_with_their_headings_is_a_card(cli):
    sheet = "Name,Text,Bay,Sea,Lake,Pond\nNet,,Bay,Sea,,\nRod,Cast.,Bay,,Lake,\nPot,Wait.,,,,Pond"
    assert titles(started(cli, sheet)[2]) == ["Net", "Rod", "Pot"]
