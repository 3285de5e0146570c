"""Which words `new` takes for each card's title."""

import openpyxl
import pytest

from tests.format.spreadsheets.support import cards, stats, words
from tests.importers.deck_support import BOATS, FINES, FISH, FLEET, SAIL, decks, filled_stats, started, titles
from tests.support import write


@pytest.mark.parametrize(("merged", "label"), [("B1:C1", "Gives: Ore"), ("A1:C1", "Ore")])
def test_a_merged_cell_over_all_the_headings_is_only_a_title(cli, merged, label):
    book = openpyxl.Workbook()
    book.active[merged[:2]] = "Gives"
    book.active.merge_cells(merged)
    book.active.append(["Name", "Ore", "Oil"])
    book.active.append(["Mine", 2, 1])
    book.save("cards.xlsx")
    cli("new", "deck", "--from", "cards.xlsx")
    assert stats(cards("deck.yaml")[0])[0] == (label, "2")


def test_an_answer_goes_on_the_back_and_is_no_title(cli):
    rows = ["Question,Answer,Topic", "Which sea is the saltiest of all?,Dead Sea,Seas"]
    _, keys, _ = started(cli, "\n".join([*rows, "Which ocean is the deepest of all?,Pacific,Seas"]))
    assert (keys["title"], keys["text"], keys["back"]) == ("Topic", "Question", "Answer")


def test_of_a_name_and_a_title_the_more_telling_heads_the_card(cli):
    deck = started(cli, "Title,Name\nCaptain,Ada\nCaptain,Bo")[2]
    assert [card.title.plain for card in deck] == ["Ada", "Bo"]


def test_a_few_words_of_text_name_a_card_better_than_its_kind(cli):
    card = started(cli, "text,kind\nOak mast,Rig\nTorn sail,Rig\nNew rope,Rig\nDeep keel,Hull")[2][0]
    assert words(card) == ["Oak mast", "kind", "Rig"]


def test_a_title_that_many_cards_lack_gives_way_to_their_names(cli):
    found = started(cli, "Card,Title,Suit\nThe Moon,,\nSix of Oars,Haste,Oars\nThe Tide,,\nTwo of Nets,Luck,Nets")[2]
    assert [card.title.plain for card in found] == ["The Moon", "Six of Oars", "The Tide", "Two of Nets"]
    assert ("Title", "Haste") in stats(found[1])


def test_a_later_line_of_the_text_is_no_title(cli):
    deck = started(cli, f"Qty,Line 1,Line 2\n1,{SAIL},then rest\n2,{FISH},or pass")[2]
    assert " ".join(words(deck[0])).split() == f"{SAIL} then rest".split()


@pytest.mark.parametrize(
    ("sheet", "last"),
    [
        (f"Kind,Name,Text\nBoat,Skiff,{SAIL}\nBoat,Raft,{SAIL}\nStorm,,{FISH}", "Storm"),
        (f"1,Boat,Skiff,{SAIL}\n2,Boat,Raft,{SAIL}\n3,Boat,Punt,{FISH}", "Punt"),
        (f"Sailor,Ability name,Ability\nAda,Swift,{SAIL}\nBo,Lucky,{FISH}", "Bo"),
        (f"Pack,Nom de la carte,Effet\nMer,Yole,{SAIL}\nLac,Radeau,{FISH}", "Radeau"),
        (f"Pack,Topic,Text\nbase,old_boats,{SAIL}\nbase,nets,{SAIL}\nbase,nets,{FISH}", "Nets"),
    ],
)
def test_the_most_telling_words_head_a_card(cli, sheet, last):
    assert decks(cli, sheet)[0][-1][0] == last


def test_a_list_of_pairs_under_a_title_keeps_its_first_card(cli):
    assert decks(cli, "Opposites,\nHot,Cold\nWet,Dry") == [[["Hot", "Cold"], ["Wet", "Dry"]]]


def test_a_phrase_above_longer_words_is_the_title(cli):
    flavor = "Nobody has ever seen it finished and nobody alive expects to see the day."
    sheet = f"Kind,Text,Flavor\nPlace,The bridge over the old harbour,{flavor}\nPlace,The long road north,{flavor}"
    assert decks(cli, sheet)[0][0][0] == "The bridge over the old harbour"


def test_a_list_of_short_sentences_has_no_titles(cli):
    keys = started(cli, f"{SAIL}\n{FISH}\nRow.")[1]
    assert (keys["text"], keys["title"]) == ("Title", "")


def test_a_back_text_is_no_title(cli):
    keys = started(cli, f"Back text,Hull,Effect\nBoat,1,{SAIL}\nGear,1,{FISH}")[1]
    assert keys["back"] == "Back text"
    assert "title" not in keys


def test_a_blank_card_is_headed_by_its_tag(cli):
    rows = [f"{name},{kind},1,{SAIL}" for name, kind in zip(BOATS, ["gear", "deed"] * 2, strict=False)]
    blank = started(cli, "\n".join(["Name,Template,Qty,Text", *rows, ",gear,6,"]))[2][-1]
    assert (words(blank), blank.copies) == (["gear"], 6)


def test_a_removed_row_is_no_card_where_kinds_are_the_titles(cli):
    rows = [f"Easy,I row a {name}." for name in BOATS]
    assert len(decks(cli, "\n".join(["level,phrase", *rows, "Removed,I sink."]))[0]) == len(BOATS)


def test_phrases_that_cards_share_are_no_titles(cli):
    rows = [
        f"Your {name} wins the race to the far shore.,The bank at once pays the player {at % 2 + 1}0"
        for at, name in enumerate(BOATS)
    ]
    deck = started(cli, "\n".join(["Description,Action", *rows]))[2]
    assert not deck[0].title
    assert words(deck[0])[-1].endswith("The bank at once pays the player 10")


def test_a_last_card_with_no_title_is_no_sum(cli):
    assert len(started(cli, "\n".join([*FLEET, f",27,3,{FISH}"]))[2]) == 7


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


def test_true_and_false_are_no_titles(cli):
    flags = ["false,false", "true,false", "false,true", "false,false", "false,false"]
    rows = [f"Sail {far} spaces to the north and drop your anchor.,{own}" for far, own in enumerate(flags, 2)]
    output, keys, found = started(cli, "\n".join([",Storm,Night", *rows]))
    assert "skip" not in keys
    assert "its title" not in output
    assert list(map(filled_stats, found)) == [{}, {"Storm": "✓"}, {"Night": "✓"}, {}, {}]


def test_a_title_that_few_cards_have_is_not_handed_down(cli):
    rows = (f"{name if number % 4 == 0 else ''},{number},{SAIL} {number}" for number, name in enumerate(BOATS))
    (deck,) = decks(cli, "\n".join(["Titel,Kosten,Effekt", *rows]))
    assert [card[0] for card in deck[:5]] == ["Skiff", "", "", "", "Ketch"]


def test_a_word_that_most_cards_share_is_a_poor_title(cli):
    looks = ["Simple"] * 8 + ["Rich", "Druid", "Proud", "Old"]
    rows = (
        f"{look},{suit},{rank % 6}" for rank, (look, suit) in enumerate(zip(looks, ["Cups", "Coins"] * 6, strict=True))
    )
    (deck,) = decks(cli, "\n".join(["estilo,palo,valor", *rows]))
    assert deck[0][0] == "Cups"
