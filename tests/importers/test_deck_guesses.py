"""What `new` makes of sheets that label little: sums, titles, a program's code and zeros."""

import pytest

from tests.format.spreadsheets.support import cards, words
from tests.importers.test_deck_contents import BOATS, filled_stats
from tests.importers.test_decks import FISH, SAIL, started
from tests.support import write

FLEET = ["Name,Fame,Qty,Text", *(f"{name},{fame},3,{SAIL}" for fame, name in enumerate(BOATS[:6], 2))]


def titles(deck):
    return [card.title.plain for card in deck]


@pytest.mark.parametrize("sums", [",27,18,", ",,19,", ",27,,"])
def test_unlabelled_sums_and_the_notes_below_them_are_no_cards(cli, sums):
    assert titles(started(cli, "\n".join([*FLEET, sums, ",,,Aim for twenty boats"]))[2]) == BOATS[:6]


def test_a_last_card_with_no_title_is_no_sum(cli):
    assert len(started(cli, "\n".join([*FLEET, f",27,3,{FISH}"]))[2]) == 7


@pytest.mark.parametrize(("count", "is_doubted"), [(90, True), (18, True), (20, False)])
def test_a_count_far_above_the_others_is_doubted(cli, count, is_doubted):
    output = started(cli, "\n".join([*FLEET, f"Coin,1,{count},{FISH}"]))[0]
    assert ('far above the others in row 8 ("Coin")' in output) == is_doubted


def test_a_stat_times_the_count_is_skipped(cli):
    rows = [f"{name},{at},{at % 2 + 2},{at * (at % 2 + 2)},{at * at}" for at, name in enumerate(BOATS[:6], 2)]
    assert started(cli, "\n".join(["Name,Fame,Qty,Worth,Area", *rows]))[1]["skip"] == ["Worth"]


def test_a_remark_names_a_card_by_its_title(cli):
    output = started(cli, "Type,Name,Qty\nBoat,Skiff,1\nBoat,Raft,\nGear,Net,2")[0]
    assert 'the count is blank in row 3 ("Raft")' in output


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


def test_a_column_that_few_cards_fill_is_no_title(cli):
    rows = [f"{value},{value % 3},{'Swap' if value % 4 == 0 else ''}" for value in range(1, 9)]
    assert titles(started(cli, "\n".join(["Value,Points,Effect", *rows]))[2]) == list("12345678")


def test_one_of_a_cards_choices_is_no_title(cli):
    rows = [
        f"Storm,The {name} leaks and the sea is rising.,Bail,{way}"
        for name, way in zip(BOATS, ["Swim", "Row"] * 2, strict=False)
    ]
    assert started(cli, "\n".join(["Topic,Prompt,Choice 1,Choice 2", *rows]))[1]["title"] == "Topic"


def test_a_kind_is_a_better_title_than_a_programs_command(cli):
    rows = [f"Sail,move_{way}_twice,{SAIL}" for way in ("up", "up", "down", "down")]
    _, keys, _ = started(cli, "\n".join(["Type,EffectFamily,Text", *rows]))
    assert (keys["title"], keys["skip"]) == ("Type", ["EffectFamily"])


FINES = "\n".join(
    f"The harbour master fines you {fine} coins for your {fine + 1} nets,7,{fine} {fine + 1}" for fine in (2, 4, 6, 8)
)


def test_a_programs_figures_beside_bare_sentences_do_not_print(cli):
    card, *_ = started(cli, FINES)[2]
    assert (words(card), card.cost.plain) == (["", "The harbour master fines you 2 coins for your 3 nets"], "")


def test_remarks_quote_no_heading_that_the_sheet_lacks(cli):
    output = started(cli, FINES)[0]
    assert "The column A gives each card its text." in output
    assert "Skipped, as code: column B, column C." in output
    assert '"Title"' not in output


@pytest.mark.parametrize(("text", "expected"), [("", SAIL), (FISH, FISH)])
def test_sentences_under_no_heading_print_on_cards_that_have_no_text(cli, text, expected):
    rows = [*(f"{name},{text},,{SAIL}" for name in BOATS[:3]), *(f"{name},{FISH},," for name in BOATS[3:])]
    assert words(started(cli, "\n".join(["Name,Text,,", *rows]))[2][0]) == ["Skiff", expected]


@pytest.mark.parametrize(
    ("file", "title"),
    [
        ("harbour_event_cards.csv", "Harbour event"),
        ("all cards.csv", ""),
        ("export v2.csv", ""),
        ("sea-of-cards.csv", ""),
    ],
)
def test_cards_with_no_titles_are_headed_by_the_kind_that_their_file_names(cli, file, title):
    cli("new", "regatta", "--from", write(FINES, file))
    assert titles(cards("regatta.yaml")) == [title] * 4


def test_a_card_that_lacks_a_title_is_named(cli):
    output = started(cli, "\n".join([*FLEET, f",2,3,{FISH}"]))[0]
    assert "there is no title in row 8" in output


def test_figures_of_each_cards_own_are_a_better_title_than_a_kind_that_many_lack(cli):
    rows = [f"{value},{value % 3},{'Trump' if value > 3 else ''}" for value in range(1, 9)]
    assert titles(started(cli, "\n".join(["Value,Points,Kind", *rows]))[2]) == list("12345678")


def test_many_rows_with_stats_of_their_own_are_cards_though_they_lack_names(cli):
    rows = [f"{name},1,2,3" for name in BOATS[:7]] + [f",{hull},2,3" for hull in range(5)]
    assert len(started(cli, "\n".join(["Name,Hull,Crew,Sails", *rows]))[2]) == 12


def test_code_that_repeats_the_other_cells_is_skipped(cli):
    rows = [f"Old {name},\"{{name: 'Old {name}'}}\"" for name in BOATS[:3]]
    assert started(cli, "\n".join(["Name,Export", *rows]))[1]["skip"] == ["Export"]


def test_headings_may_run_on_from_the_word_card(cli):
    keys = started(cli, f"cardtype,cardname,cardtext\nBoat,Skiff,{SAIL}")[1]
    assert (keys["title"], keys["text"]) == ("cardname", "cardtext")


def test_the_old_values_of_a_column_are_skipped(cli):
    assert started(cli, "Name,Speed,speed_old,Old age\nSkiff,2,3,4")[1]["skip"] == ["speed_old"]


def test_a_cost_of_several_goods_is_too_long_for_the_corner(cli):
    (skiff,) = started(cli, 'Name,Cost\nSkiff,"{""ore"": 2, ""rope"": 1}"')[2]
    assert filled_stats(skiff) == {"Cost": "2 ore, 1 rope"}
