import re
from pathlib import Path

import aids
from tests.support import page_texts, text_of, write

SALT_ROAD = Path(__file__).parents[2] / "docs/samples/salt-road-tuesday.yaml"
GAME = """
game: Test
players: 2-4
rules:
  - title: Day
    rules:
      - {id: walk, title: Move, text: Stand up. Walk 3 spaces.}
      - {title: Eat, text: Take a loaf.}
      - {title: Sing, text: Hum a tune.}
  - title: Night
    rules:
      - {id: creep, title: Move, text: Creep 1 space.}
"""


def kit(*changes, game=GAME, more="", **options):
    """The text of each page."""
    write(game)
    ours = write(
        f"extends: game.yaml\n{more}\nchanges:\n" + "".join(f"  - {{{one}}}\n" for one in changes), "ours.yaml"
    )
    aids.build(ours, **options)
    return page_texts("output/ours/kit.pdf")


def test_each_change_has_its_label_and_its_old_and_new_wording():
    pages = kit(
        "edit: eat, find: a loaf, to: two loaves",
        "add: day, title: Nap, text: 'Doze, then {see:eat}.'",
        "remove: sing",
        more="label: Feast",
    )
    assert "Changed Eat Feast Was: Take a loaf. Now: Take two loaves." in pages[0]
    assert "Added Nap Feast Doze, then Eat. Removed Sing Feast Hum a tune." in pages[0]
    assert "Print from page 3" in pages[0]


def test_rules_of_one_title_are_told_apart():
    assert "Move (Night)" in kit("edit: creep, find: '1', to: '2'")[0]
    cover = kit("remove: walk", "remove: creep")[0]
    assert "Move (ours.yaml:4)" in cover and "Move (ours.yaml:5)" in cover


def test_it_says_the_number_of_players_only_if_one_was_given():
    assert "3 players" in kit("remove: sing", players=3)[0]
    assert "players" not in kit("remove: sing")[0]


def test_a_long_wording_is_abridged_and_says_so():
    cover = kit("remove: sing", game=GAME.replace("Hum a tune.", "Hum a tune. " * 5000))[0]
    assert "[…]" in cover and "Print from page 3" in cover


def test_an_old_word_wider_than_the_page_does_not_stop_the_kit():
    cover = kit("remove: sing", game=GAME.replace("Hum a tune.", "Hu" + "m" * 400))[0]
    assert "Removed Sing" in cover


def test_a_long_list_is_whole_and_the_page_numbers_stay_right():
    pages = kit(*(f"add: day, title: New{number}x, text: Do a thing." for number in range(300)))
    first = int(re.search(r"Print from page (\d+)", pages[0])[1])
    cover = " ".join(pages[: first - 1])
    assert first > 3 and first % 2 == 1
    assert len(set(re.findall(r"New\d+x", cover))) == 300 and "Credits" in cover
    assert "Walk 3 spaces." in pages[first - 1]


def test_a_change_may_remove_a_character_that_no_font_has():
    write("game: G\nrules: [{title: Sing, text: Hum 龍 now.}, {title: Rest, text: Sleep.}]")
    report = aids.build(write("extends: game.yaml\nchanges: [{remove: sing}]", "ours.yaml"), strict=True)
    assert "Hum ? now." in text_of(report.files[-1])


def test_each_expansion_is_listed_apart_from_the_house_rules():
    aids.build(SALT_ROAD)
    cover = page_texts("output/salt-road-tuesday/kit.pdf")[0]
    _, coast, passes, house_rules = re.split("Expansion: |House rules", cover)
    assert coast.startswith("The Coast") and "A ship takes you" in coast and "Snow" not in coast
    assert passes.startswith("High Passes") and "Snow" in passes and "Hire" in passes and "Hire" in coast
    assert "5 goods" in house_rules and "5 goods" not in coast + passes and "Snow" not in house_rules


def deck(cards):
    listed = ", ".join(f"{{title: {title}, text: {text}}}" for title, text in cards.items())
    aid = "{id: spells, title: Spells, size: poker, each: deck, sides: 1}"
    return write(f"game: G\nrules: [{{id: deck, title: Deck, rules: [{listed}]}}]\naids: [{aid}]")


def stamps_on(text):
    """By the number of the card."""
    return dict(re.findall(r"Spell\s(\d+)\s(?:Cast\. G )?([A-Z0-9]{4})\b", text))


def test_the_stamps_of_200_cards_are_on_the_covers_one_sheet_and_are_the_cards_own():
    aids.build(deck({f"Spell {number}": "Cast." for number in range(200)}), paper="a4")
    pages = page_texts("output/game/kit.pdf")
    listed = stamps_on(" ".join(pages[:2]))
    assert "Print from page 3" in pages[0] and len(listed) == 200
    assert listed == stamps_on(" ".join(pages[2:]))


def test_a_reprints_cover_says_what_to_throw_away_and_lists_the_whole_box(cli):
    cards = {f"Spell {number}": "Cast." for number in range(3)}
    aids.build(deck(cards))
    old = stamps_on(page_texts("output/game/kit.pdf")[0])
    cli("printed", "game.yaml")

    cli("build", deck(cards | {"Spell 3": "Cast."}), "--changed")
    assert "Nothing is to be thrown away." in page_texts("output/game/reprint.pdf")[0]

    cli("build", deck({"Spell 0": "Cast.", "Spell 1": "Cast twice."}), "--changed")
    advice, box = " ".join(page_texts("output/game/reprint.pdf")[0].split()).split("Check your box")
    new = stamps_on(box)
    assert new.keys() == {"0", "1"} and new["0"] == old["0"] and old["0"] not in advice
    assert f"Spells, Spell 1 {old['1']} {new['1']} Spells, Spell 2 {old['2']} nothing" in advice


def test_a_booklet_has_one_stamp_and_each_loose_sheet_its_own():
    rules = ", ".join(f"{{title: Rule {number}, text: {'Walk on. ' * 30}}}" for number in range(30))
    both = "[{id: book, title: Book, methods: booklet}, {id: loose, title: Loose, size: a6}]"
    aids.build(write(f"game: G\nrules: [{rules}]\naids: {both}"))
    cover = " ".join(" ".join(page_texts("output/game/kit.pdf")[:2]).split())
    assert re.search(r"Book [A-Z0-9]{4} Loose sheet 1 [A-Z0-9]{4} · sheet 2 [A-Z0-9]{4}", cover)


def test_the_german_sample_builds_with_a_german_cover():
    aids.build(SALT_ROAD, language="de", strict=True)
    assert "Erweiterung: Die Küste" in page_texts("output/salt-road-tuesday-de/kit.pdf")[0]
