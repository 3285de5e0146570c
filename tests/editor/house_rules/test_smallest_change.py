"""Each operation is written as a careful person would write it."""

import re
from pathlib import Path
from textwrap import indent

import pytest
import yaml
from PIL import Image

from aids.diagnostics import InputError
from aids.edition.selection import GameFiles
from aids.editor.forms import form_of
from aids.editor.house_rules import applied, changed_rules
from aids.editor.operations import (
    AddRule,
    InsertValue,
    MoveRule,
    MoveValue,
    RemoveRule,
    RemoveValue,
    RevertRule,
    SetValue,
    ShowRule,
)
from tests.editor.house_rules.support import Ours

SAIL = "Move **two spaces** with the wind. Lose one crew in a storm, and one sail in a gale."
GAME = f"""
game: Voyage
rules:
  - title: Day
    rules:
      - {{title: Sail, text: "{SAIL}", brief: Move two spaces.}}
      - title: Fish
        text: Draw Fish until you stop.
        table:
          columns: [Roll, {{Sea: [Day, Night]}}, {{Lake: [Day, Night]}}]
          rows: [[1, a, b, c, d], [2, e, f, g, h]]
      - title: Rest
        text: Heal one wound.
        image: {{file: art/bed.png, alt: A bed}}  # by Ann
  - title: Night
    rules:
      - title: Rest
        text: Sleep till dawn.
        table: {{columns: [Who, Hours], rows: [[Crew, 6], [Crew, 8], ["", 9]]}}
      - title: Watch
        body: [Roll one die for the weather., {{note: Not in port.}}, Then pass the die to the left.]
  - {{title: Dawn, text: Get up., flow: [{{title: Cast}}, {{title: Pull}}]}}
  - {{title: Tides, text: Roll., table: {{from: tides.csv}}}}
  - {{title: Cards, from: cards.csv}}
"""


def ours(changes="", extends="base/game.yaml"):
    Path("base/art").mkdir(parents=True, exist_ok=True)
    Path("base/game.yaml").write_text(GAME)
    Path("base/cards.csv").write_text("title,text\nGull,Steal one fish from a rival.\n")
    Path("base/tides.csv").write_text("Roll,Water\n1,High\n2,Slack\n")
    Image.new("RGB", (900, 900)).save("base/art/bed.png")
    return Ours(f"extends: {extends}\nchanges:\n" + (indent(changes + "\n", "  ") if changes else ""))


def field(path, key, value):
    return SetValue(path, ("body", 0, "text") if key == "text" else (key,), value)


def cell(path, row, column, value):
    return SetValue(path, ("body", 1, "table", "rows", row, column), value)


def sail(old, new):
    return field("day/sail", "text", SAIL.replace(old, new))


SWIM = AddRule("day/sail", "after", "Swim")
ADDED_SWIM = "- after: sail\n  id: swim\n  title: Swim"


@pytest.mark.parametrize(
    ("operations", "expected"),
    [
        ([sail("wind", "tide")], "- edit: sail\n  find: wind\n  to: tide"),
        ([sail("wind", "tide"), sail("wind", "current")], "- edit: sail\n  find: wind\n  to: current"),
        ([sail("two", "three")], "- edit: sail\n  find: Move two\n  to: Move three"),
        ([sail("one sail", "no sail")], "- edit: sail\n  find: and one\n  to: and no"),
        ([sail(" in a storm", "")], "- edit: sail\n  find: crew in a storm\n  to: crew"),
        ([sail(" in a storm", ""), sail("", "")], ""),
        ([cell("day/fish", 1, 3, ""), cell("day/fish", 1, 3, "g")], ""),
        ([sail("gale.", "gale. Then rest.")], "- append: sail\n  text: Then rest."),
        ([sail(SAIL, "Stay put.")], "- replace: sail\n  text: Stay put."),
        ([sail("wind", "tide"), sail(SAIL, "Stay put.")], "- replace: sail\n  text: Stay put."),
        ([sail("wind", "tide"), sail("", "")], ""),
        ([sail(SAIL, "Stay put."), sail("", "")], ""),
        (
            [field("day/sail", "text", SAIL.replace("wind", "tide").replace("gale", "calm"))],
            "- edit: sail\n  find: wind\n  to: tide\n- edit: sail\n  find: gale\n  to: calm",
        ),
        (
            [field("day/fish", "text", "Draw Crabs until you stop.")],
            "- edit: fish\n  find: Draw Fish\n  to: Draw Crabs",
        ),
        ([field("night/rest", "title", "Nap")], "- replace: night/rest\n  title: Nap"),
        ([field("night/rest", "title", "Nap"), field("night/rest", "title", "Rest")], ""),
        (
            [field("day", "color", "teal"), field("day", "icon", "sun"), field("day", "color", "red")],
            "- replace: day\n  icon: sun\n  color: red",
        ),
        (
            [sail("wind", "tide"), field("day/sail", "brief", "Drift.")],
            "- edit: sail\n  find: wind\n  to: tide\n  brief: Drift.",
        ),
        (
            [field("day/sail", "brief", "Drift."), sail("wind", "tide")],
            "- edit: sail\n  brief: Drift.\n  find: wind\n  to: tide",
        ),
        (
            [field("cards/gull", "text", "Steal one fish from a friend.")],
            "- edit: gull\n  find: rival\n  to: friend",
        ),
        (
            [SetValue("night/watch", ("body", 2, "text"), "Then pass the die to the right.")],
            "- edit: watch\n  find: left\n  to: right",
        ),
        (
            [cell("day/fish", 1, 3, "x"), cell("day/fish", 1, 3, "z")],
            "- edit: fish\n  row: 2\n  column: Lake / Day\n  to: z",
        ),
        ([cell("day/fish", 1, 3, "x"), cell("day/fish", 1, 3, "g")], ""),
        (
            [cell("day/fish", 0, 0, "One"), cell("day/fish", 0, 1, "x"), cell("day/fish", 0, 0, "1")],
            "- edit: fish\n  row: 1\n  column: Sea / Day\n  to: x",
        ),
        ([cell("night/rest", 1, 1, "7"), cell("night/rest", 1, 1, "8")], ""),
        ([SWIM, field("day/swim", "title", "Dive")], "- after: sail\n  id: swim\n  title: Dive"),
        ([SWIM, field("day/swim", "text", "Get wet.")], ADDED_SWIM + "\n  text: Get wet."),
        ([SWIM, field("day/swim", "title", ""), field("day/swim", "title", "Swim")], ADDED_SWIM),
        ([SWIM, MoveRule("day/swim", "night", "inside")], "- add: night\n  id: swim\n  title: Swim"),
        ([AddRule("", "inside", "Sail")], "- add: top\n  id: sail-2\n  title: Sail"),
        ([SWIM, AddRule("day/swim", "inside", "Dive"), RemoveRule("day/swim")], ""),
        (
            [SWIM, AddRule("day/swim", "after", "Dive"), RemoveRule("day/swim")],
            "- after: sail\n  id: dive\n  title: Dive",
        ),
        ([RemoveRule("day/sail", struck=True)], "- remove: sail\n  struck: true"),
        ([RemoveRule("day/sail", struck=True), RemoveRule("day/sail")], "- remove: sail"),
        ([InsertValue("day/sail", ("body", 1), {"note": "Not at night."})], "- append: sail\n  note: Not at night."),
        ([InsertValue("day/sail", ("body", 1), {"note": "No."}), RemoveValue("day/sail", ("body", 1))], ""),
        ([RemoveValue("day/fish", ("body", 1))], '- replace: fish\n  table: ""'),
        ([MoveValue("night/watch", ("body", 1), 0), MoveValue("night/watch", ("body", 0), 1)], ""),
        (
            [SetValue("night/watch", ("body", 1, "note"), "Not in fog.")],
            "- edit: watch\n  find: port\n  to: fog",
        ),
        (
            [SetValue("day/rest", ("body", 1, "image", "caption"), "Sleep")],
            "- replace: day/rest\n  image:\n    caption: Sleep",
        ),
        (
            [InsertValue("night/rest", ("body", 1, "table", "rows", 3), ["", ""]), cell("night/rest", 3, 0, "Cat")],
            '- append: night/rest\n  table:\n    rows:\n      - [Cat, ""]',
        ),
        (
            [SetValue("night/rest", ("body", 1, "table", "columns", 1), "Turns")],
            "- edit: night/rest\n  find: Hours\n  to: Turns",
        ),
        ([SetValue("dawn", ("body", 1, "flow", 1, "title"), "Haul")], "- edit: dawn\n  find: Pull\n  to: Haul"),
        ([InsertValue("dawn", ("body", 1, "flow", 2), {"text": "Sell."})], "- append: dawn\n  flow: [Sell.]"),
        (
            [
                SetValue("dawn", ("body", 1, "flow", 1, "title"), "Haul"),
                SetValue("dawn", ("body", 1, "flow", 0, "next"), "end"),
            ],
            "- replace: dawn\n  flow:\n    - title: Cast\n      next: end\n    - title: Haul",
        ),
        ([cell("tides", 1, 1, "Low")], "- edit: tides\n  row: 2\n  column: Water\n  to: Low"),
        ([field("cards/gull", "cost", "2")], "- replace: gull\n  cost: 2"),
        ([field("day/sail", "count", "2"), field("day/sail", "count", "")], ""),
        (
            [MoveRule("day/sail", "day/fish", "after"), MoveRule("day/sail", "night", "inside")],
            "- move: sail\n  into: night",
        ),
        ([MoveRule("day/sail", "night", "inside"), MoveRule("night/sail", "day/fish", "before")], ""),
        ([MoveRule("day/sail", "day/fish", "after"), MoveRule("day/fish", "day/sail", "after")], ""),
        ([sail("wind", "tide"), MoveRule("day/sail", "", "inside"), RevertRule("sail")], ""),
    ],
)
def test_what_is_written(operations, expected):
    file = ours()
    file.do(*operations)
    assert file.changes == expected
    assert not [fault for fault in file.reading.faults if fault.severity == "error"]


@pytest.mark.parametrize(
    ("by_hand", "operation", "expected"),
    [
        (
            "# Ann's idea\n- edit: day/sail  # slow\n  find: wind\n  to: tide\n  brief: Drift.",
            sail("wind", "moon"),
            "# Ann's idea\n- edit: day/sail  # slow\n  find: wind\n  to: moon\n  brief: Drift.",
        ),
        (
            "# Ann's idea\n- edit: sail  # slow\n  find: wind\n  to: tide\n  brief: Drift.",
            sail(SAIL, "Stay put."),
            "# Ann's idea\n- replace: sail  # slow\n  text: Stay put.\n  brief: Drift.",
        ),
        (
            "- {Replace: day, Colour: red}",
            field("day", "color", "teal"),
            "- {Replace: day, Colour: teal}",
        ),
        (
            "- add: day\n  title: Swim\n- after: swim\n  title: Dry",
            field("day/swim", "title", "Dive"),
            "- add: day\n  title: Dive\n  id: swim\n- after: swim\n  title: Dry",
        ),
        (
            "- move: sail\n  after: watch\n- after: sail\n  title: Dream",
            RevertRule("night/sail"),
            "- after: watch\n  title: Dream",
        ),
        ("- remove: [sail, fish]", RevertRule("day/sail"), "- remove: [fish]"),
        ("- remove: sail, fish", RevertRule("day/fish"), "- remove: sail"),
        ("- {remove: sail, struck: true}", RevertRule("day/sail"), ""),
        (
            "- remove: day/rest\n- replace: rest\n  title: Nap",
            RevertRule("day/rest"),
            "- replace: night/rest\n  title: Nap",
        ),
    ],
)
def test_a_change_that_was_written_by_hand_is_updated(by_hand, operation, expected):
    file = ours(by_hand)
    file.do(operation)
    assert file.changes == expected


@pytest.mark.parametrize("typed", ["{hea", "{heal}", "**tide", "{see:nowhere}", "a: #b"])
def test_a_fault_is_stored_beside_another(typed):
    file = ours("- replace: fish\n  text: '{oops} **'\n- edit: nowhere\n  find: a\n  to: b")
    file.do(sail("wind", typed))
    assert file.data("day/sail")["body"][0]["text"] == SAIL.replace("wind", typed)
    assert file.data("day/fish")["body"][0]["text"] == "{oops} **"


def test_a_phrase_that_the_brief_has_changes_there_too():
    file = ours()
    file.do(sail("two", "three"))
    assert file.data("day/sail")["brief"] == "Move three spaces."


def test_rows_without_a_name_of_their_own_are_written_once():
    file = ours()
    file.do(cell("night/rest", 1, 1, "7"), cell("night/rest", 2, 1, "10"))
    assert file.data("night/rest")["body"][1]["table"]["rows"] == [["Crew", "6"], ["Crew", "7"], ["", "10"]]
    assert file.changes.count("- replace") == 1 and "edit" not in file.changes


@pytest.mark.parametrize("is_given_with", [False, True])
def test_the_original_is_what_earlier_house_rules_made(is_given_with):
    Path("club.yaml").write_text("extends: base/game.yaml\nchanges: [{edit: sail, find: wind, to: tide}]")
    file = ours(extends="base/game.yaml" if is_given_with else "club.yaml")
    if is_given_with:
        file.files = GameFiles(Path("club.yaml"), (file.file,))
    file.do(sail("wind", "moon"))
    assert file.changes == "- edit: sail\n  find: tide\n  to: moon"
    file.do(sail("wind", "tide"))
    assert file.changes == ""
    file.do(InsertValue("day/sail", ("body", 0), {"note": "First."}))
    assert "with the tide" in file.changes


def test_copied_blocks_keep_their_pictures_and_this_files_edits():
    file = ours("- edit: day/rest\n  find: one wound\n  to: all wounds")
    file.do(MoveValue("day/rest", ("body", 1), 0))
    assert yaml.safe_load(file.changes) == [
        {
            "replace": "day/rest",
            "body": [{"image": {"file": "base/art/bed.png", "alt": "A bed"}}, {"text": "Heal all wounds."}],
        }
    ]
    assert not file.reading.faults


def test_a_rule_cannot_move_into_itself():
    with pytest.raises(InputError, match="into itself"):
        ours().do(MoveRule("day", "day/sail", "inside"))


def test_changed_and_removed_rules_are_known():
    file = ours("- remove: fish\n- move: sail\n  into: top\n- add: night\n  title: Dream")
    changed = changed_rules(file.files, file.file, file.text.encode())
    assert changed.lines == {"sail": 4, "night/dream": 6}
    assert changed.removed == (("day/fish", "Fish", "day", None),)


def test_a_text_that_the_form_spells_otherwise_is_still_one_change():
    file = ours()
    for ending in ("Tack.", "Turn.", "Stop."):
        file.do(field("day/sail", "text", f"Go.\\\n{ending}"))
    assert file.rules["day/sail"].body[0].text.inlines == ("Go.\nStop.",)
    assert file.changes.count("- ") == 1


def test_one_of_several_texts_is_written_anew_alone():
    file = ours()
    _, *others = file.data("night/watch")["body"]
    file.do(field("night/watch", "text", "Sleep."))
    assert file.data("night/watch")["body"] == [{"text": "Sleep."}, *others]


def test_a_game_that_changes_between_two_keys_is_read_again():
    game, ours = Path("game.yaml"), Path("ours.yaml")
    start = b"extends: game.yaml\n"
    typing = field("rest", "text", "Gain 2 coins and draw a card at once.")
    game.write_text("game: G\nrules: [{title: Rest, text: Gain 1 coins and draw a card at once.}]")
    assert b"find" in applied(GameFiles(ours), ours, start, typing).data
    game.write_text("game: G\nrules: [{title: Rest, text: Gain 2 coins and draw a card at once. }]")
    assert b"find" not in applied(GameFiles(ours), ours, start, typing).data


def test_a_new_rule_takes_its_id_from_its_first_title_and_keeps_it():
    file = ours()
    path = file.do(AddRule("day/sail", "after", "New rule"))
    assert file.do(field(path, "title", "Swim")) == "day/swim"
    assert file.changes == ADDED_SWIM
    assert file.do(field("day/swim", "title", "Dive")) == "day/swim"


def test_a_new_rule_neither_takes_an_id_in_use_nor_loses_a_reference():
    file = ours()
    assert file.do(AddRule("", "inside", "New section"), field("new-section", "title", "Fish")) == "fish-2"
    file.do(AddRule("day/sail", "after", "New rule"), field("night/rest", "text", "See {see:new-rule}."))
    assert file.do(field("day/new-rule", "title", "Swim")) == "day/swim"
    assert "{see:swim}" in file.text and not file.errors


def test_a_removed_rule_is_listed_below_the_nearest_that_it_followed():
    file = ours("- remove: [fish, day/rest, night/rest]")
    removed = changed_rules(file.files, file.file, file.text.encode()).removed
    assert {rule.path: rule.above for rule in removed} == {
        "day/fish": "day/sail",
        "day/rest": "day/sail",
        "night/rest": None,
    }


@pytest.mark.parametrize(
    ("brief", "expected"),
    [(None, "- replace: sail\n  tags: [Day]"), ("Drift.", "- replace: sail\n  tags: [Day]\n  brief: Drift.")],
)
def test_a_tag_is_deleted_though_the_games_brief_goes_with_it(brief, expected):
    ours()
    Path("base/game.yaml").write_text(GAME.replace("title: Sail,", "title: Sail, tags: [Sea, Day],"))
    file = Ours("extends: base/game.yaml\nchanges:\n")
    if brief:
        file.do(field("day/sail", "brief", brief))
    file.do(field("day/sail", "tags", ["Day"]))
    assert file.changes == expected


BY_HAND = """# Agreed in May
- edit: sail  # slow
  find: wind  # was
  to: tide  # is
# And in June
- append: sail
  text: Twice.  # or more
- after: fish
  title: Swim"""


@pytest.mark.parametrize("struck", [False, True])
@pytest.mark.parametrize("path", ["day/sail", "day"])
def test_a_removed_rule_comes_back_with_its_changes(path, struck):
    file = ours(BY_HAND)
    file.text += "aids:\n  - {id: card, show: [sail, night]}\n  - {id: deck, each: day}\n"
    start = file.text
    file.do(RemoveRule(path, struck))
    assert not file.reading.faults
    assert file.rules[path].is_struck if struck else path not in file.rules
    restarted = Ours(file.text)
    restarted.do(RevertRule(path))
    assert restarted.text == start


def test_comments_outlive_the_changes_that_they_stood_in():
    file = ours(BY_HAND)
    file.do(field("day/sail", "text", "Stay put."))
    assert yaml.safe_load(file.changes)[:-1] == [{"replace": "sail", "text": "Stay put."}]
    assert sorted(re.findall("#.*", file.text)) == sorted(re.findall("#.*", BY_HAND))


@pytest.mark.parametrize(
    ("by_hand", "old", "new", "on_card"),
    [
        ("", "wind", "tide", "Move two spaces."),
        ("", SAIL, "Move nine spaces.", "Move nine spaces."),
        ("- {replace: sail, text: Move 3 spaces at once., brief: Move 3 spaces.}", "3", "4", "Move 4 spaces."),
    ],
)
def test_a_card_never_keeps_the_old_number(by_hand, old, new, on_card):
    file = ours(by_hand)
    file.do(field("day/sail", "text", file.data("day/sail")["body"][0]["text"].replace(old, new)))
    rule = file.rules["day/sail"]
    assert (rule.brief or rule.body)[0].text.plain.startswith(on_card[:-1])


@pytest.mark.parametrize("was_there", [False, True])
def test_a_short_form_that_cannot_follow_is_asked_about(was_there):
    file = ours("- {replace: sail, text: Move 3 spaces at once., brief: Go 3.}")
    original = file.text if was_there else ours().text

    def is_stale():
        return form_of(
            file.reading.edition, file.file, file.text.encode(), original.encode(), "day/sail"
        ).is_brief_stale

    assert not is_stale()
    file.do(field("day/sail", "text", "Roll a die, and drift that far."))
    assert file.data("day/sail")["brief"] == "Go 3." and is_stale()
    file.do(field("day/sail", "brief", "Drift."))
    assert not is_stale()


MARKET = Path(__file__).parents[3] / "docs/samples/market-day.yaml"


def market():
    Path(MARKET.name).write_bytes(MARKET.read_bytes())
    return Ours(f"extends: {MARKET.name}\nchanges:\n")


def test_the_manuals_house_rules_are_remade_by_operations():
    file = market()
    rows = ("body", 1, "table", "rows")
    file.do(
        field("setup/purse", "text", "Each player takes {coin:5} and 2{wheat}."),
        cell("setup/market", 2, 2, "7"),
        RemoveRule("your-turn/steal", struck=True),
        InsertValue("scoring", (*rows, 5), [""]),
        SetValue("scoring", (*rows, 5, 0), "Most orders: {vp:5}"),
    )
    assert file.text == MARKET.with_name("market-house-rules.yaml").read_text(encoding="utf-8")


def game(*address_and_value):
    *address, value = address_and_value
    return SetValue("", tuple(address), value)


NEW_AID = InsertValue("", ("aids", 3), {"id": "mini", "show": ["goods"]})


@pytest.mark.parametrize(
    ("operations", "expected"),
    [
        ([game("label", "Ours"), game("color", "teal")], {"label": "Ours", "color": "teal"}),
        ([game("players", "2-6"), game("players", "2-5")], {}),
        ([game("values", 2, "value", "3")], {"values": {"helper-wage": 3}}),
        ([game("values", 2, "value", "3"), game("values", 2, "value", "2")], {}),
        ([game("icons", 0, "value", "shape", "hex")], {"icons": {"coin": {"shape": "hex", "color": "#ffd400"}}}),
        ([game("theme", "colors", "accent", "teal")], {"theme": {"colors": {"accent": "teal"}}}),
        ([game("theme", "extends", "plain")], {"theme": "plain"}),
        ([game("aids", 0, "copies", "4")], {"aids": [{"edit": "summary", "copies": 4}]}),
        ([game("aids", 0, "copies", "4"), game("aids", 0, "copies", "")], {}),
        ([game("aids", 1, "color", "red")], {"aids": [{"edit": "turn-card", "color": "red"}]}),
        ([ShowRule("scoring", "leaflet", True)], {"aids": [{"edit": "leaflet", "hide": ""}]}),
        ([ShowRule("goods", "summary", False)], {"aids": [{"edit": "summary", "hide": ["goods"]}]}),
        ([ShowRule("goods", "summary", False), ShowRule("goods", "summary", True)], {}),
        ([NEW_AID, game("aids", 3, "size", "poker")], {"aids": [{"id": "mini", "show": ["goods"], "size": "poker"}]}),
        (
            [NEW_AID, MoveRule("goods/wool", "setup", "inside")],
            {"aids": [{"id": "mini", "show": ["wool", "goods"]}]},
        ),
        ([NEW_AID, RemoveValue("", ("aids", 3))], {}),
        (
            [NEW_AID, AddRule("goods", "after", "New rule"), field("new-rule", "title", "Tax")],
            {"aids": [{"id": "mini", "show": ["goods", "tax"]}]},
        ),
        (
            [NEW_AID, AddRule("goods", "after", "Tax"), RemoveRule("tax")],
            {"aids": [{"id": "mini", "show": ["goods"]}]},
        ),
    ],
)
def test_what_is_written_for_the_game(operations, expected):
    file = market()
    file.do(*operations)
    written = yaml.safe_load(file.text)
    assert {key: written[key] for key in written.keys() - {"extends", "changes"}} == expected
    assert not file.errors


@pytest.mark.parametrize("operation", [game("logo", ""), RemoveValue("", ("aids", 0)), RemoveValue("", ("values", 0))])
def test_what_house_rules_cannot_do_is_refused(operation):
    with pytest.raises(InputError, match="house rules"):
        market().do(operation)


def test_a_spreadsheets_card_has_its_flavour_and_focus_in_its_form():
    file = ours()
    Path("base/cards.csv").write_text(
        'title,text,image,focus,flavor\nGull,Steal.,art/bed.png,"10, 20",It is all mine.\n'
    )
    file.do(SetValue("cards/gull", ("body", 1, "image", "focus", 0), "80"))
    file.do(SetValue("cards/gull", ("body", 2, "flavor"), "It is all ours."))
    _, picture, flavor = file.rules["cards/gull"].body
    assert (picture.focus, flavor.text.plain) == ((0.8, 0.2), "It is all ours.")
