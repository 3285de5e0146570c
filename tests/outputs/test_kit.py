import re
from pathlib import Path

import aids
from tests.support import page_texts, text_of, write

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
    aids.build(Path(__file__).parents[2] / "docs/samples/salt-road-tuesday.yaml")
    cover = page_texts("output/salt-road-tuesday/kit.pdf")[0]
    _, coast, passes, house_rules = re.split("Expansion: |House rules", cover)
    assert coast.startswith("The Coast") and "A ship takes you" in coast and "Snow" not in coast
    assert passes.startswith("High Passes") and "Snow" in passes and "Hire" in passes and "Hire" in coast
    assert "5 goods" in house_rules and "5 goods" not in coast + passes and "Snow" not in house_rules
