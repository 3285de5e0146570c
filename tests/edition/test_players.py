"""Aids for one number of players."""

import pytest

import aids
from tests.support import fault, printed, text_of, write

GAME = """
game: Raid
players: 1-4
rules:
  - title: Turn
    numbered: true
    rules:
      - {title: Draw, text: One card.}
      - {title: Automaton, text: It moves., players: 1}
      - {title: Haggle, text: Swap loot., players: 3+}
      - {title: Pass, text: To the left.}
  - title: Solitaire
    rules:
      - {title: Rival, text: Beat its score., players: 1}
aids:
  - {id: sheet, size: a6}
  - {id: deck, size: mini, each: turn, sides: 1}
  - {id: solo, size: poker, show: [solitaire]}
  - {id: seat, size: poker, show: [draw], copies: players}
"""


def test_without_a_count_every_rule_shows_with_its_tag():
    text = printed(write(GAME), aids="sheet", strict=True).lower()
    assert "1 player" in text and "3+ players" in text and "4 pass" in text


def test_with_a_count_the_other_rules_go_and_the_rest_count_on():
    text = printed(write(GAME), aids="sheet", players=3, strict=True)
    assert "2 Haggle" in text and "3 Pass" in text
    assert not any(words in text.lower() for words in ("automaton", "3+", "solitaire"))


def test_a_deck_has_only_the_cards_for_that_count():
    assert [aids.build(write(GAME), aids="deck", players=count).aids[0].faces for count in (None, 1, 2)] == [4, 3, 2]


def test_an_aid_left_empty_is_skipped_unless_it_was_asked_for():
    report = aids.build(write(GAME), players=2, strict=True)
    assert [aid.id for aid in report.aids] == ["sheet", "deck", "seat"]
    assert 'Skipped: the aid "solo" has no rule for 2 players.' in report.notes
    with pytest.raises(aids.InputError, match='"solo" has no rule for 2 players'):
        aids.build("game.yaml", players=2, aids="solo")


@pytest.mark.parametrize(("options", "copies"), [({}, 4), ({"players": 3}, 3), ({"players": 3, "copies": 2}, 2)])
def test_a_copy_for_each_player(options, copies):
    assert printed(write(GAME), aids="seat", **options).count("One card.") == copies


def test_a_copy_for_each_player_in_colours_is_one_in_each_colour():
    path = write(GAME.replace("copies: players", "copies: players, colors: [red, blue, green, gold]"))
    assert printed(path, aids="seat", players=3).count("One card.") == 3


def test_copies_for_an_unknown_number_are_an_error():
    path = write(GAME.replace("1-4", "1+"))
    assert "their number is not known" in fault(path).message
    assert not aids.check(path, players=6)


def test_a_count_that_the_game_does_not_take_is_an_error_where_the_counts_were_last_set():
    found = fault(write(GAME), players=5)
    assert (found.message, found.place.line) == ("Raid takes 1–4 players, not 5", 2)
    ours = write("extends: game.yaml\n\nplayers: 2-5\n", "ours.yaml")
    assert not aids.check(ours, players=5)
    found = fault(ours, players=1)
    assert (found.place.source.name, found.place.line) == ("ours.yaml", 3)


@pytest.mark.parametrize("players", [0, -1, 100, 2.5, "3", True])
@pytest.mark.parametrize("command", [aids.build, aids.check])
def test_a_wrong_argument(command, players):
    with pytest.raises(ValueError, match="whole number from 1 to 99"):
        command(write(GAME), players=players)


def test_the_command_line(cli):
    write(GAME)
    cli("build", "game.yaml", "--players", 1, "--aid", "solo")
    assert "Beat its score." in text_of("output/game/solo-single.pdf")
    assert "not 5" in cli("check", "game.yaml", "--players", 5, status=1).output
    for command in ("build", "check", "preview"):
        assert "1 to 99" in cli(command, "game.yaml", "--players", 0, status=2).output
    assert "Players\n  1–4" in cli("list", "game.yaml").output


def test_an_overflow_is_blamed_for_the_same_count():
    long = "Far too many words. " * 200
    rules = f"[{{title: A, text: B}}, {{text: {long}, players: 1}}]"
    write(f"game: G\nrules: {rules}\naids: [{{id: card, size: mini, sides: 1}}]")
    ours = write(f"extends: game.yaml\nchanges:\n  - append: a\n    text: {long}\n", "ours.yaml")
    assert fault(ours, players=2).place.source.name == "ours.yaml"
    assert fault(ours, players=1).place.source.name == "game.yaml"


@pytest.mark.parametrize(("players", "said"), [(None, "Draw. Rest."), (2, "Draw. Rest."), (3, "Draw. Twice. Rest.")])
def test_a_blank_else_prints_nothing(players, said):
    game = 'game: G\nplayers: 2-4\nvalues: {more: {3+: Twice., else: ""}}\nrules: [{text: "Draw. {more} Rest."}]'
    assert said in " ".join(printed(write(game), players=players, strict=True).split())


@pytest.mark.parametrize(("players", "figures"), [(None, []), (7, ["2", "3", "4"])])
def test_eldritch_horrors_sheet_gives_the_figures_for_a_number_of_players(players, figures):
    text = " ".join(printed("eldritch-horror", players=players).split())
    after_each = text.replace("Surge ", "").split("Your card: ")[1:]
    assert [words[0] for words in after_each] == figures
