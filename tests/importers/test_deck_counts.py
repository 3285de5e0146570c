"""Which column `new` takes for the count, and which counts it doubts."""

from pathlib import Path

import openpyxl
import pytest

from tests.format.spreadsheets.support import cards, stats, words, xlsx
from tests.importers.deck_support import BOATS, FISH, FLEET, SAIL, decks, filled_stats, started, with_formulas
from tests.support import printed, write


@pytest.mark.parametrize(("heading", "copies"), [("Number", 5), ("13", 5), ("10", 5), ("2", 1), ("100", 1)])
def test_counts_may_be_headed_by_their_sum(cli, heading, copies):
    sheet = f"Name,Text,{heading}\nSkiff,Go.,5\nRaft,Drift.,4\nPunt,Push.,4"
    assert started(cli, sheet)[2][0].copies == copies


def test_figures_that_lead_without_a_heading_are_counts(cli):
    assert [
        card.copies for card in started(cli, ",Name,Text\n3,Skiff,Go.\n3,Raft,Drift.\n1,Net,Fish.\n1,Oar,Row.")[2]
    ] == [3, 3, 1, 1]


def test_leading_figures_with_a_zero_are_no_counts(cli):
    assert [card.copies for card in started(cli, f"0,Skiff,{SAIL}\n0,Raft,{FISH}\n4,Net,{FISH}")[2]] == [1, 1, 1]


def test_a_numbered_subheading_has_no_count_and_is_no_card(cli):
    sheet = f"Name,Hull,Qty,Text,Row number\nBoats,,,,1\nSkiff,1,2,{SAIL},2\nRaft,1,2,{SAIL},3\nJoker,,2,,4"
    assert [card[0] for card in decks(cli, sheet)[0]] == ["Skiff", "Raft", "Joker"]


def test_a_bare_row_whose_count_is_a_formula_is_a_sum(cli):
    boats = [[name, 1, 2, SAIL] for name in ("Skiff", "Raft", "Sloop", "Yawl")]
    rows = [["Name", "Hull", "Qty", "Text"], *boats, ["Whole fleet", None, 70, None]]
    cli("new", "boats", "--from", with_formulas(openpyxl.load_workbook(xlsx(rows)), "70"))
    assert [card.copies for card in cards("boats.yaml")] == [2, 2, 2, 2]


@pytest.mark.parametrize("heading", ["Repeticiones", "Ilość w talii", "Cantidad en el mazo", "Número de cartas"])
def test_counts_have_headings_in_many_languages(cli, heading):
    cli("new", "deck", "--from", write(f"Name,{heading},Text\nNet,3,Fish.\nRod,1,Cast.", "cards.csv"))
    assert [card.copies for card in cards("deck.yaml")] == [3, 1]


def test_counts_that_are_nearly_all_0_are_not_the_decks(cli):
    cli("new", "deck", "--from", write("Name,Qty\nNet,0\nRod,0\nPot,0\nOar,0\nMap,2", "cards.csv"))
    assert [(card.copies, stats(card)) for card in cards("deck.yaml")] == [(1, [])] * 5


def test_a_supply_is_a_count(cli):
    assert [card.copies for card in started(cli, "Name,Supply\nNet,2\nRod,2\nPot,8")[2]] == [2, 2, 8]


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


def test_a_supply_apart_from_the_stats_is_a_count(cli):
    deck = started(cli, "Name,Hull,Text,Supply\nNet,1,Fish.,2\nRod,3,Cast.,2\nPot,2,Wait.,8")[2]
    assert [card.copies for card in deck] == [2, 2, 8]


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


@pytest.mark.parametrize(("other", "count"), [("Hull", "maxCount"), ("Copies", "Copies")])
def test_the_most_of_a_card_is_its_count_if_it_has_no_other(cli, other, count):
    assert started(cli, f"Name,maxCount,{other},Text\nSkiff,3,2,{SAIL}")[1]["count"] == count


def test_numbers_within_sets_are_not_suggested_as_counts(cli):
    rows = [f"{name},{at % 7 + 1},{SAIL}" for at, name in enumerate(BOATS)]
    assert "how many to print" not in started(cli, "\n".join(["Name,num,Text", *rows]))[0]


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


@pytest.mark.parametrize(("count", "is_doubted"), [(90, True), (18, True), (20, False)])
def test_a_count_far_above_the_others_is_doubted(cli, count, is_doubted):
    output = started(cli, "\n".join([*FLEET, f"Coin,1,{count},{FISH}"]))[0]
    assert ('far above the others in row 8 ("Coin")' in output) == is_doubted


def test_a_stat_times_the_count_is_skipped(cli):
    rows = [f"{name},{at},{at % 2 + 2},{at * (at % 2 + 2)},{at * at}" for at, name in enumerate(BOATS[:6], 2)]
    assert started(cli, "\n".join(["Name,Fame,Qty,Worth,Area", *rows]))[1]["skip"] == ["Worth"]


def test_a_blank_count_among_the_finished_cards_is_1_in_spite_of_drafts(cli):
    rows = [f"{name},{'' if name in ('Skiff', 'Yawl') else 1},{SAIL}" for name in BOATS]
    deck = started(cli, "\n".join(["Name,Qty,Text", *rows, ",,a storm?", ",,more nets"]))[2]
    assert [words(card)[0] for card in deck] == BOATS


@pytest.mark.parametrize(
    ("heading", "form"), [("Gold", "x{}"), ("Strength", "{}x"), ("Max quantity", "{}"), ("Amt", "{}")]
)
def test_a_factor_or_a_limit_is_a_stat_and_no_count(cli, heading, form):
    rows = [f"{name},{form.format(at)},{SAIL}" for at, name in enumerate(BOATS[:3], 2)]
    card = started(cli, "\n".join([f"Name,{heading},Text", *rows]))[2][0]
    assert (card.copies, stats(card)) == (1, [(heading, form.format(2))])


def test_serial_numbers_within_each_box_are_no_counts_wherever_they_start(cli):
    rows = [f"{name},{SAIL},{['North', 'South'][at // 7]},{23 + at % 7}" for at, name in enumerate(BOATS)]
    output, _, found = started(cli, "\n".join(["Name,Text,Box,Number", *rows]))
    assert 'If "Number" says how many to print' in output
    assert [card.copies for card in found] == [1] * len(BOATS)
    assert filled_stats(found[0]) == {"Box": "North", "Number": "23"}


@pytest.mark.parametrize(("heading", "copies"), [("unit", [9, 2, 2, 1]), ("Points", [1, 1, 1, 1])])
def test_a_first_column_of_units_is_the_count_but_not_one_of_points(cli, heading, copies):
    rows = [f"{count},{name},{SAIL}" for count, name in zip((9, 2, 2, 1), BOATS, strict=False)]
    _, _, deck = started(cli, "\n".join([f"{heading},name,text", *rows, "14"]))
    assert [card.copies for card in deck] == copies


def test_a_deck_with_stats_and_no_count_says_that_each_row_is_one_card(cli):
    assert "Each row is one card" in started(cli, f"Name,Wind,Text\nNet,2,{SAIL}\nRod,3,{SAIL}")[0]


def test_one_slip_under_a_sure_heading_leaves_the_other_counts(cli):
    output, _, deck = started(cli, "Name,Qty,Text\nNet,2,Fish.\nRod,-1,Cast.\nPot,3,Wait.")
    assert [card.copies for card in deck] == [2, 1, 3] and "row 3" in output
