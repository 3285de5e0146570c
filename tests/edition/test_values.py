"""Values, as they print."""

import re

import pytest

import aids
from tests.support import fault, printed, write

MARKET = """
game: Market
players: 2-5
values:
  hand: 5
  rounds: {2: 8, 3-4: 7, 5: 6}
  purse: {2: 30, else: twenty}
  stalls: {table: market, column: stalls, else: the table's number of}
rules:
  - title: Setup
    text: Deal {hand} cards. Play {rounds} rounds. Take {purse} coins. Open {stalls} stalls.
  - title: Market
    table:
      by: players
      columns: [Players, Stalls]
      rows: [[2, 11], [3-4, 12], [5, 13]]
"""


def house_rules(lines):
    write(MARKET)
    return write(f"extends: game.yaml\n{lines}\n", "ours.yaml")


@pytest.mark.parametrize(
    ("players", "rounds", "purse", "stalls"),
    [
        (2, "8", "30", "11"),
        (4, "7", "twenty", "12"),
        (None, "8 (2 players), 7 (3–4), 6 (5)", "twenty", "the table’s number of"),
    ],
)
def test_print_and_phone_have_the_figures_for_the_table(players, rounds, purse, stalls):
    wanted = f"Deal 5 cards. Play {rounds} rounds. Take {purse} coins. Open {stalls} stalls."
    assert wanted in printed(write(MARKET), players=players, strict=True)
    page = aids.build("game.yaml", players=players, formats="html").files[0]
    assert wanted in " ".join(re.sub("<[^>]*>", "", page.read_text(encoding="utf-8")).split())


@pytest.mark.parametrize(
    ("change", "players", "stalls"),
    [
        ("changes: [{edit: market, row: 3-4, column: Stalls, to: 44}]", 3, "44"),
        ("changes: [{replace: market, table: {rows: [[2-5, 45]]}}]", 3, "45"),
        ("changes: [{replace: market, title: Bazaar, id: bazaar}]", 3, "12"),
        ("players: 2-6\nvalues: {rounds: 4}\nchanges: [{append: market, table: {rows: [[6, 46]]}}]", 6, "46"),
        ("changes: [{replace: market, table: {rows: [[2, 47]]}}]", 3, "the table’s number of"),
        ("changes: [{edit: market, find: Stalls, to: Booths}]", 3, "12"),
        ("changes: [{edit: market, find: Stalls, to: ''}]", 3, "12"),
        ("changes: [{edit: market, find: Stalls, to: Players}]", 3, "12"),
        ("changes: [{edit: market, find: 2, to: Duel}]", 2, "11"),
        ("changes: [{edit: market, row: 3-4, column: Players, to: A few}]", 3, "12"),
        ("changes: [{append: market, table: {columns: [Heads, Booths], rows: [[6, 14]]}}]", 3, "12"),
        (
            "changes: [{replace: market, table: {columns: [Heads, Carts, Booths], rows: [[2, 1, 11], [3-5, 2, 12]]}}]"
            "\nvalues: {stalls: {table: market, column: Carts}}",
            3,
            "2",
        ),
        (
            "changes: [{replace: market, table: {columns: [Heads, Carts, Booths], rows: [[2, 1, 11], [3, 2, 12]]}}]",
            3,
            "12",
        ),
        ("changes: [{remove: market}]", 3, "the table’s number of"),
        ("changes: [{remove: market, struck: true}]", 3, "the table’s number of"),
        ("values: {stalls: nine}", 3, "nine"),
    ],
)
def test_a_value_follows_house_rules(change, players, stalls):
    assert f"Open {stalls} stalls" in printed(house_rules(change), players=players, strict=True)


@pytest.mark.parametrize(
    "table",
    [
        "{columns: [Players, Carts], rows: [[3, 1]]}",
        "{columns: [Players, Carts, Booths], rows: [[2, 11, 11], [3-4, 12, 12], [5, 13, 13]]}",
        "{rows: [[Duel, 11], [3-4, 12], [5, 13]]}",
    ],
)
def test_a_figure_that_may_only_have_a_new_name_gets_a_warning_at_that_change(table):
    found = fault(house_rules(f"changes:\n  - {{replace: market, table: {table}}}"))
    assert (found.severity, found.place.source.name, found.place.line) == ("warning", "ours.yaml", 3)
    assert 'the value "stalls" now prints its "else"' in found.message and '"edit"' in found.hint


@pytest.mark.parametrize(
    ("change", "counts"),
    [
        ("remove: market", "2–5"),
        ("replace: market, table: {rows: [[2, 11], [5, 13]]}", "3–4"),
        ("edit: market, row: 5, to: ''", "5"),
    ],
)
def test_a_figure_that_is_plainly_taken_away_gets_a_note(change, counts):
    report = aids.build(house_rules(f"changes:\n  - {{{change}}}"), out=None, strict=True)
    assert any(f'"stalls" now prints its "else" for {counts} players' in note for note in report.notes)


def test_taking_away_the_table_of_a_value_with_no_else_is_an_error_at_that_change():
    path = house_rules("changes:\n  - remove: market")
    write(MARKET.replace(", else: the table's number of", ""))
    found = fault(path)
    assert (found.severity, found.place.source.name, found.place.line) == ("error", "ours.yaml", 3)
    assert '"stalls" needs a table' in found.message


def test_a_value_wins_over_a_bundled_icon_but_clashes_with_an_own_one():
    game = "game: G\nvalues:\n  anchor: 3\nrules:\n  - text: Drop {anchor} here.\n"
    assert "Drop 3 here." in printed(write(game), strict=True)
    found = fault(write(game + "icons:\n  anchor: two-coins\n"))
    assert (found.severity, found.place.line) == ("error", 3) and "icon on line 7" in found.message


@pytest.mark.parametrize("text", ["Take {first}.", "Neither is used."])
def test_a_circle_is_one_error(text):
    path = write(f"game: G\nvalues:\n  first: a {{second}}\n  second: b {{first}}\nrules:\n  - text: {text}\n")
    found = fault(path)
    assert (found.severity, found.place.line) == ("error", 4) and "first → second → first" in found.message


@pytest.mark.parametrize("value", ["", "{}", "{else: }", "{many: 3}", "{table: rule}", "{table: lost, column: A}"])
def test_a_malformed_value_is_an_error_on_its_line(value):
    path = write(f"game: G\nvalues:\n  hand: {value}\nrules:\n  - title: Rule\n    text: Deal {{hand}}.\n")
    assert [found.place.line for found in aids.check(path) if found.severity == "error"] == [3]


def test_a_missing_figure_is_an_error_for_that_count_alone():
    path = write("game: G\nvalues:\n  hand: {2: 5}\nrules:\n  - text: Deal {hand}.\n")
    assert not aids.check(path, players=2)
    found = fault(path, players=3)
    assert (found.severity, found.place.line) == ("error", 3) and "no figure for 3 players" in found.message


def test_the_language_of_house_rules_words_the_counts():
    assert "8 (2 Spieler), 7 (3–4)" in printed(house_rules("language: de"))
