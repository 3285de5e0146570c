"""Which columns `new` prints, and as what."""

from pathlib import Path

import pytest
from PIL import Image

from aids.importers.decks.values import use_to_programs
from tests.format.spreadsheets.support import stats, words
from tests.importers.deck_support import BOATS, FINES, FISH, SAIL, decks, filled_stats, started
from tests.support import printed, read, write


def test_sparse_stats_and_columns_of_prose_stay_readable(cli):
    headings = "Name,By day,By night,A,B,C,D,E,F,G"
    rows = [
        f"{name},Sail two spaces to the north.,Drift one space to the south.,{n},0,0,-,0,0,0"
        for n, name in enumerate("XY", 1)
    ]
    card = started(cli, "\n".join([headings, *rows]))[2][0]
    assert [(label, value) for label, value in stats(card) if value] == [("A", "1")]
    assert "By night: Drift one" in card.body[-1].text.plain


def test_columns_with_no_heading_print_without_our_names_for_them(cli):
    rows = ["Skiff,3,25,Sail two spaces to the north if you can.,Then drift one space to the south.", "Net,,5,Fish."]
    skiff, net = started(cli, "\n".join(rows))[2]
    assert " ".join(words(skiff)[1].split()).endswith("can. Then drift one space to the south. 3 · 25")
    assert "Column" not in printed("deck.yaml")
    assert " ".join(words(net)).split() == ["Net", "Fish.", "–", "·", "5"]


def test_a_sheet_of_many_columns_with_no_heading_is_doubted(cli):
    assert "check that each row is a card" in started(cli, "Ore,1,2,3,4,5,6,7\nOil,7,6,5,4,3,2,1")[0]


def test_a_kind_in_the_margin_tags_the_cards_below_it(cli):
    started(cli, ",Name,Cost\nBoats,Skiff,1\n,Raft,0\n,Punt,1\nStorms,Gale,2\n,Squall,1")
    assert [printed("deck.yaml").count(kind) for kind in ("Boats", "Storms")] == [3, 2]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("res://boats/skiff.tscn", "res://nets/net.tscn"),
        ("sounds/splash.wav", "drip.ogg"),
        ("move(2); draw(1)", "draw(1)"),
        ("speed=2;hold=1", "hold=3"),
        ("{kind: 'boat'},", "{'kind': 'net'}"),
        ("1.333333", "0.714286"),
        ("2020-05-01T10:00:00Z", "2020-05-02 11:30:00"),
        ("0f8fad5b-d9cb-469f-a165", "7c9e6679-7425-40de-944b"),
        ("move_two", "drawFish"),
        ("skiff", "old-net"),
    ],
)
def test_a_column_for_programs_is_skipped_whatever_its_heading(cli, first, second):
    _, keys, _ = started(cli, f'Name,Text,Extra\nSkiff,{SAIL},"{first}"\nOld Net,{FISH},"{second}"')
    assert keys == {"file": "cards.csv", "skip": ["Extra"]}


@pytest.mark.parametrize(
    "typed",
    ["Fire/Ice", "1.25", "2d6+1", "St.Ives", "Card(s)", "Armor(2)", "X=3", "[[Draw]] 2 [[Ore]]", "{2}{G}", "e.g."],
)
def test_words_and_figures_for_players_are_not_taken_for_a_programs(typed):
    assert not use_to_programs([typed])


def test_one_language_of_several_prints(cli):
    (card,) = started(cli, "name_de,name_en,Text (DE),Text (EN)\nBoot,Skiff,Zieh.,Move.")[2]
    assert words(card) == ["Skiff", "Move."]


def test_a_table_that_a_script_saved_prints_without_its_index_or_decimals(cli):
    rows = [",Suit,Boat name,Speed,Count in deck", "0,Hearts,Skiff,1.0,2", "1,Hearts,Skiff,2.0,1", "2,Clubs,Raft,,1"]
    skiff = started(cli, "\n".join(rows))[2][0]
    assert (words(skiff), skiff.copies) == (["Skiff", "Suit", "Hearts", "Speed", "1"], 2)


def test_a_short_second_effect_follows_the_first(cli):
    (card,) = started(cli, f"Name,Effect 1,Effect 2\nSkiff,{SAIL},Drift.")[2]
    assert not stats(card)
    assert words(card)[-1].endswith("Drift.")


def test_a_jotting_among_the_columns_does_not_hide_those_after_it(cli):
    skiff = started(cli, "Name,,Cost,Speed\nSkiff,old,1,4\nRaft,,2,\nPunt,,3,")[2][0]
    assert stats(skiff) == [("Speed", "4")]


def test_a_description_beside_rules_and_flavour_is_a_note(cli):
    assert started(cli, f"Name,Text,Flavor,Description\nSkiff,{SAIL},Wet.,A boat in oils")[1]["skip"] == ["Description"]


def test_a_programs_names_on_a_few_cards_are_no_ids(cli):
    sheet = "Name,Text,Bonus\nSkiff,Go.,draw_two\nRaft,Drift.,\nPunt,Push.,\nYawl,Tack.,take_one\nKetch,Run.,"
    assert stats(started(cli, sheet)[2][0]) == [("Bonus", "Draw two")]


@pytest.mark.parametrize(("second", "prints"), [(FISH, True), ("", False)])
def test_notes_that_are_the_only_sentences_of_most_cards_are_their_text(cli, second, prints):
    card = started(cli, f"Name,Hull,Notes\nSkiff,1,{SAIL}\nRaft,2,{second}\nPunt,3,")[2][0]
    assert (SAIL in words(card)) == prints


def test_a_column_of_ones_with_no_heading_is_no_cost(cli):
    card = started(cli, f"Skiff,{SAIL},1\nRaft,{FISH},1\nPunt,{SAIL},1")[2][0]
    assert not card.cost
    assert words(card) == ["Skiff", SAIL]


def test_numbered_texts_print_without_their_headings(cli):
    (card,) = started(cli, f"Name,Text1,Text2\nSkiff,{SAIL},{SAIL}")[2]
    assert "Text" not in " ".join(words(card))
    assert " ".join(words(card)).count(SAIL) == 2


@pytest.mark.parametrize(("first", "second", "prints"), [("10", "09", True), ("A1", "A2", True), ("1", "2", False)])
def test_ids_print_where_other_cards_name_them(cli, first, second, prints):
    found = started(cli, f"ID,Name,Needs,Text\n{first},Skiff,,{SAIL}\n{second},Raft,{first},{FISH}")[2]
    assert stats(found[1]) == [*[("ID", second)] * prints, ("Needs", first)]


@pytest.mark.parametrize(("first", "second", "prints"), [("SAIL", "FISH", False), ("Oars", "Sails", True)])
def test_the_names_of_a_programs_routines_do_not_print(cli, first, second, prints):
    found = started(cli, f"Name,Method,Art status,Text\nSkiff,{first},done,{SAIL}\nRaft,{second},late,{FISH}")[2]
    assert stats(found[0]) == [("Method", first)] * prints


def test_a_description_in_parts_has_no_labels(cli):
    (card,) = started(cli, f"Name,Desc,Desc2\nSkiff,{SAIL},{FISH}")[2]
    assert " ".join(words(card)).split() == f"Skiff {SAIL} {FISH}".split()


def test_a_figure_that_cards_share_keeps_its_heading(cli):
    assert stats(started(cli, "Age,Gold,Text\n1,2,\n1,2,\n1,3,\n2,3,")[2][0]) == [("Age", "1"), ("Gold", "2")]


def test_a_prompt_for_players_prints_beside_other_text(cli):
    card = started(cli, "Name,Prompt,Effect\nGale,A storm is coming up from the west.,Lose a sail.")[2][0]
    assert " ".join(words(card)[1].split()) == "A storm is coming up from the west. Lose a sail."


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [("Amount", "500", "200"), ("Color", "Red/Blue", "Red"), ("Needs", "Countersigned certificate", "Oar")],
)
def test_a_value_that_no_key_would_show_keeps_its_heading(cli, heading, first, second):
    card = started(cli, f"Name,{heading}\nSkiff,{first}\nRaft,{second}")[2][0]
    assert (stats(card), card.copies) == ([(heading, first)], 1)


def test_a_headed_kind_that_is_typed_once_tags_the_cards_below_it(cli):
    deck = started(cli, "Kind,Name,Cost\nBoats,Skiff,1\n,Raft,0\n,Punt,1\nStorms,Gale,2\n,Squall,1")[2]
    assert [card.tags[0].plain for card in deck] == ["Boats"] * 3 + ["Storms"] * 2


def test_words_with_no_headings_keep_their_order(cli):
    (deck,) = decks(cli, "Boat,oar,harbour,sail,keel\nNet,fish,knot,sail")
    assert deck == [["Boat", "oar · harbour · sail · keel"], ["Net", "fish · knot · sail"]]


def test_a_language_alone_heads_a_translation(cli):
    assert decks(cli, f"Name,de,en\nSkiff,Zieh zwei Felder nach Norden.,{SAIL}") == [[["Skiff", SAIL]]]


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        ("id,type,text\nGarden,Land,Grow.\nMill,Land,Grind.", ["Garden", "type", "Land", "Grow."]),
        ("id,text\nrose_garden,Grow.\nmill,Grind.", ["Rose garden", "Grow."]),
        ("id,name,text\ngarden,Rose Garden,Grow.\nmill,Old Mill,Grind.", ["Rose Garden", "Grow."]),
        ("Name,Text,Hull\nSkiff,-,2\nRaft,Drift.,1", ["Skiff", "Hull", "2"]),
        ("Name,Text\nLess,-\nMore,+", ["Less", "-"]),
        ("Name,Text,Tags\nSkiff,Sail.,none\nRaft,Drift.,Slow", ["Skiff", "Sail."]),
        ('Name,Text\nSkiff,"""+2 fish"""\nRaft,Drift.', ["Skiff", "+2 fish"]),
        ("Name,Text,,,,,Oslo\nSkiff,Sail.,,,,,Bergen\nRaft,Drift.,,,,,Bodø", ["Skiff", "Sail."]),
        ("Name,Effect,Description\nNet,GET_FISH 2,Take 2 fish.\nRod,GET 1,Take 1 fish.", ["Net", "Take 2 fish."]),
        ("Name,Cost,Text\nNet,spend rope,Fish.\nRod,lose turn,Cast.", ["Net", "Cost", "spend rope", "Fish."]),
        ("Name,Hull,Hull raw,Hull kind\nNet,1,1,numeric\nRod,3,3,numeric", ["Net", "Hull", "1"]),
        ("Name,Hit,Hit kind\nNet,1,Blunt\nRod,3,Sharp", ["Net", "Hit", "1", "Hit kind", "Blunt"]),
        ("Name,Hit,Hit type\nNet,1,STR\nRod,3,INT", ["Net", "Hit", "1", "Hit type", "STR"]),
        ("Name,Text\n/* Old,Sink. */\nNet,Fish.\nRod,Cast.", ["Net", "Fish."]),
        (f"Name,Text,Quip\nNet,Fish.,{SAIL}", ["Net", "Fish.", SAIL]),
        ("Name,Cost,Text,Cost\nNet,1,Fish.,2\nRod,3,Cast.,4", ["Net", "Cost", "1", "Cost 2", "2", "Fish."]),
        ("Name,port_en,port_de\nNet,Cologne,Köln\nRod,Munich,München", ["Net", "Port", "Cologne"]),
        (
            "Name,Text,Bay,Sea,Lake,Pond\nNet,Fish.,Bay,x,,\nRod,Cast.,Bay,,x,\nPot,Wait.,,,,Pond",
            ["Net", "Fish. Bay, Sea"],
        ),
    ],
)
def test_a_card_has_what_a_player_needs_and_no_more(cli, sheet, first):
    assert decks(cli, sheet)[0][0] == first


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


@pytest.mark.parametrize(
    ("other", "kinds", "prints"),
    [("Hull", ["gear", "deed"], True), ("Type", ["gear", "deed"], False), ("Hull", ["wide", "tall"], False)],
)
def test_a_template_that_alone_tells_a_cards_kind_is_its_tag(cli, other, kinds, prints):
    rows = [f"{name},{kind},Oak,{SAIL}" for name, kind in zip(BOATS, kinds * 2, strict=False)]
    deck = started(cli, "\n".join([f"Name,Template,{other},Text", *rows]))[2]
    assert [tag.plain for card in deck for tag in card.tags] == kinds * 2 * prints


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


@pytest.mark.parametrize("headings", ["Name_Chi,Name_Eng", "Name (Chinese),Name (English)"])
def test_a_language_may_have_a_longer_name(cli, headings):
    assert decks(cli, f"{headings},Text\n小船,Skiff,{SAIL}") == [[["Skiff", SAIL]]]


def test_two_languages_alone_are_the_sides_of_a_word(cli):
    assert {"Boat", "Bateau"} <= set(decks(cli, "English,French\nBoat,Bateau\nNet,Filet")[0][0])


def test_an_unfinished_translation_gives_way_to_the_original(cli):
    rows = [f"{name},Boot,Zieh zwei Felder nach Norden.,Boat," for name in BOATS[:5]]
    keys = started(cli, "\n".join(["name,type,effect,typeEn,effectEn", *rows]) + SAIL)[1]
    assert keys["skip"] == ["typeEn", "effectEn"]


def test_a_cards_only_sentence_is_its_text(cli):
    rows = [f"{'Easy' if at < 7 else 'Hard'},I row a {name}." for at, name in enumerate(BOATS)]
    assert decks(cli, "\n".join(["level,phrase", *rows]))[0][0] == ["Easy", "I row a Skiff."]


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


def test_a_programs_figures_beside_bare_sentences_do_not_print(cli):
    card, *_ = started(cli, FINES)[2]
    assert (words(card), card.cost.plain) == (["", "The harbour master fines you 2 coins for your 3 nets"], "")


@pytest.mark.parametrize(("text", "expected"), [("", SAIL), (FISH, FISH)])
def test_sentences_under_no_heading_print_on_cards_that_have_no_text(cli, text, expected):
    rows = [*(f"{name},{text},,{SAIL}" for name in BOATS[:3]), *(f"{name},{FISH},," for name in BOATS[3:])]
    assert words(started(cli, "\n".join(["Name,Text,,", *rows]))[2][0]) == ["Skiff", expected]


def test_headings_may_run_on_from_the_word_card(cli):
    keys = started(cli, f"cardtype,cardname,cardtext\nBoat,Skiff,{SAIL}")[1]
    assert (keys["title"], keys["text"]) == ("cardname", "cardtext")


def test_the_old_values_of_a_column_are_skipped(cli):
    assert started(cli, "Name,Speed,speed_old,Old age\nSkiff,2,3,4")[1]["skip"] == ["speed_old"]


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Text,Play when drawn", f"{SAIL},yes"),
        ("Text,Final", f"{SAIL},x"),
        ("Power,Backup power", "3,1"),
        ("Effect,Legacy effect", f"{SAIL},{FISH}"),
        ("Text,New moon text", f"{SAIL},Sail three spaces to the north."),
        ("Example English,Example German", f"{SAIL},Zieh zwei Felder nach Norden."),
        ("Qty,Sell,Buy", "2,3,6"),
    ],
)
def test_a_column_of_the_game_prints_though_it_looks_like_a_designers(cli, headings, cells):
    assert "skip" not in started(cli, "\n".join([f"Name,{headings}", *(f"{name},{cells}" for name in BOATS[:5])]))[1]


def test_neither_figures_nor_placeholders_keep_the_notes_from_being_the_text(cli):
    filler = "Lorem ipsum dolor sit amet."
    output, _, deck = started(cli, f"Name,Body,Desc,Notes\nSkiff,+X,{filler},{SAIL}\nRaft,2,{filler},{FISH}")
    assert words(deck[0]) == ["Skiff", "Body", "+X", SAIL]
    assert 'Skipped, as placeholders: "Desc"' in output


def test_a_dash_on_every_crowded_card_is_no_tag(cli):
    rows = [f"{name},{FISH},-,{at},1,2,3,4,5,6" for at, name in enumerate(BOATS)]
    assert not started(cli, "\n".join(["Name,Text,Range1,Range2,A,B,C,D,E,F", *rows]))[2][0].tags


def test_ids_that_do_not_print_are_named(cli):
    output = started(cli, f"id,Name,Text\n1-01,Skiff,{SAIL}\n1-02,Raft,{FISH}")[0]
    assert """"id" gives each card its id, which doesn't print. To print it, add id: "" below""" in output
    write(Path("deck.yaml").read_text().replace("file: cards.csv", 'file: cards.csv\n      id: ""'), "deck.yaml")
    assert "1-01" in printed("deck.yaml")


@pytest.mark.parametrize(("heading", "note"), [("", "*only by night"), ("Notes", "* only by night")])
def test_a_footnote_prints_on_the_card_that_points_to_it(cli, heading, note):
    rows = [f"Skiff,5*,{SAIL},{note}", f"Raft,2,{FISH},*too weak", *(f"{name},1,{FISH}," for name in BOATS[2:])]
    output, _, (skiff, raft, *_) = started(cli, "\n".join([f"Name,Speed,Text,{heading}", *rows]))
    assert " ".join(words(skiff)[-1].split()) == f"{SAIL} {note}"
    assert words(raft)[-1] == FISH
    assert "Skipped" in output


def test_short_notes_print_where_cards_have_no_other_words(cli):
    sheet = f"Name,Hull,Notes\nSkiff,1,Free oar\nRaft,2,{SAIL}\nPunt,3,+1 crew"
    assert words(started(cli, sheet)[2][0]) == ["Skiff", "Hull", "1", "Free oar"]


def test_plain_figures_beside_bare_sentences_print(cli):
    rows = [f"The harbour master fines you {fine} coins for your nets,{fine},{fine % 3 + 70}" for fine in range(2, 9)]
    assert "skip" not in started(cli, "\n".join(rows))[1]


@pytest.mark.parametrize(
    ("heading", "last", "prints"), [("Remove", "", True), ("Remove", "TRUE", False), ("Enabled", "", False)]
)
def test_true_on_most_cards_tells_them_from_those_with_a_blank(cli, heading, last, prints):
    rows = [f"Name,Text,{heading}", *(f"{name},{SAIL},TRUE" for name in BOATS[:4]), f"Ark,{FISH},{last}"]
    found = started(cli, "\n".join(rows))[2]
    assert list(map(filled_stats, found)) == [{heading: "✓"} if prints else {}] * 4 + [{}]


@pytest.mark.parametrize(("heading", "other", "prints"), [("Deck", "Starting", True), ("Stage", "Final", False)])
def test_draft_may_be_the_name_of_a_deck(cli, heading, other, prints):
    rows = [f"Name,Text,{heading}", f"Ark,{FISH},{other}", *(f"{name},{SAIL},Draft" for name in BOATS[:3])]
    found = started(cli, "\n".join(rows))[2]
    assert [filled_stats(card).get(heading) for card in found[:2]] == ([other, "Draft"] if prints else [None, None])


@pytest.mark.parametrize(
    ("headings", "corners"), [("ATK,Speed,HP", ["ATK", "HP"]), ("Attack,Defence,HP", []), ("Speed,Size,HP", [])]
)
def test_one_attack_and_one_health_go_in_the_corners(cli, headings, corners):
    started(cli, f"Name,{headings},Text\nSkiff,1,2,3,{SAIL}\nRaft,4,5,6,{FISH}")
    assert [label.plain for label in read("deck.yaml").aids[0].corners] == corners


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        (
            f"Name,Effect 1,,,,,Effect 2\nNet,{FISH},,,,,{SAIL}\nRod,{SAIL}",
            ["Net", f"Effect 1: {FISH} Effect 2: {SAIL}"],
        ),
        (f"Name,Text,,Term,Meaning\nNet,Fish.,,Gale,{SAIL}\nRod,Cast.,,Haul,{FISH}\nPot,Wait.", ["Net", "Fish."]),
        (
            "Name,VP,Text,Notes\nNet,*,Fish.,2 for each boat\nRod,1,Cast.,Too good?\nPot,*,Wait.,1 each",
            ["Net", "VP", "*", "Fish. 2 for each boat"],
        ),
        (f"Name,Hull,Text template\nNet,1,{FISH}\nRod,2,{SAIL}", ["Net", "Hull", "1", FISH]),
        ('Name,Text\nNet,"Mime: calm,envy,humility,loyalty"', ["Net", "Mime: calm, envy, humility, loyalty"]),
        ("Name,Hue,idCarte,Text\nNet,194,1,Fish.\nRod,112,2,Cast.", ["Net", "Fish."]),
        ("Name,Color,Text\nNet,white,Fish.\nRod,{{ color_accent }},Cast.", ["Net", "Fish."]),
        (f"Name,Text,Flavor\nNet,0,0\nRod,{SAIL},It''s wet.\nPot,{FISH},0", ["Net"]),
        ("Name,Cost,Text\nNet,Free,Fish.\nRod,2 of your 3 oars,Cast.\nPot,1,Wait.", ["Net", "Cost", "Free", "Fish."]),
        (
            "Theme,Q1,Q1_Ans,Q2,Q2_Ans\nSea,Which is the deepest ocean?,Pacific,Which sea is the saltiest one?,Dead\n"
            "Sea,Which fish is the largest of all?,Shark,How many arms has an octopus?,Eight",
            ["Sea", "Q1: Which is the deepest ocean? Q1 Ans: Pacific Q2: Which sea is the saltiest one? Q2 Ans: Dead"],
        ),
    ],
)
def test_what_stands_beside_the_text_prints_only_if_play_needs_it(cli, sheet, first):
    assert decks(cli, sheet)[0][0] == first


def test_a_programs_figures_beside_sentences_that_have_commas_do_not_print(cli):
    sheet = "\n".join(f"Pay {fine} coins to the harbour master.,0,1,{fine}" for fine in (20, 30, 40, 50))
    (deck,) = decks(
        cli, sheet + "\nAll players, except you, pay 60 coins.,0,2,60\nPay the master 70 coins now.,0,1,70,0"
    )
    assert deck[4] == ["", "All players, except you, pay 60 coins."]


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        (
            f"Name,Hull,,Trigger,Effect\nNet,1,,Dawn,{FISH}\nRod,2,,Dusk,{SAIL}\nPot,3",
            ["Net", "Hull", "1", "Trigger", "Dawn", FISH],
        ),
        ("Name,Hull,Text,Notes\nNet,*,Fish.,Too strong\nRod,1,Cast.,Too weak", ["Net", "Hull", "*", "Fish."]),
        ("Name,Text,Layout\nNet,Fish.,art on top of the text\nRod,Cast.,art to the left of it", ["Net", "Fish."]),
        ("Name,Hue,ID check\nNet,Red,4+\nRod,Blue,2+", ["Net", "Hue", "Red", "ID check", "4+"]),
        ("Secret answer,Taboo 1,Taboo 2,Taboo 3\nOar,Row,,Wood\nNet,Fish,Knot,Sea", ["Oar", "Row Wood"]),
        (f"Cost,Count\n1,4\n2,3\n3,2\n\nName,Cost,Count,Hull,Text\nNet,1,1,2,{FISH}", ["Net", "Hull", "2", FISH]),
    ],
)
def test_an_ordinary_sheet_is_not_taken_for_an_odd_one(cli, sheet, first):
    assert decks(cli, sheet)[0][0] == first


def test_figures_with_no_headings_are_stats_under_their_letters_and_keep_a_familys_code(cli):
    rows = (f"{'ABCD'[at // 4]}{at % 4 + 1},{name},{at * 70},{at % 5 + 20}" for at, name in enumerate(BOATS))
    output, _, (skiff, *_) = started(cli, "\n".join(rows))
    assert filled_stats(skiff) == {"C": "0", "D": "20"} and "A1" in words(skiff)
    assert "name the stats C, D" in output


def test_nameless_cards_among_the_others_print_and_a_corner_has_no_dash(cli):
    rows = (f"{'' if at in (3, 5) else name},{at},{at or '-'},2,Gear" for at, name in enumerate(BOATS))
    _, _, deck = started(cli, "\n".join(["Name,Speed,Attack,Health,Deed", *rows]).replace("Gear", SAIL))
    assert len(deck) == len(BOATS) and "Attack" not in filled_stats(deck[0])


def test_a_bar_between_single_words_is_a_choice(cli):
    assert decks(cli, "Name,Text\nGuild,Oar|Net|Rod")[0][0] == ["Guild", "Oar / Net / Rod"]
