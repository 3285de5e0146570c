"""Values are changed where they stand, however they are written, and what depends on them follows."""

from pathlib import Path

import pytest

from aids.diagnostics import InputError
from aids.editor.operations import AddRule, InsertValue, MoveValue, RemoveValue, RevertRule, SetValue
from tests.support.editing import Editing

TEXT = ("body", 0, "text")
HEAD = "game: Ferry\nrules:\n"


@pytest.mark.parametrize(
    ("before", "field", "value", "after"),
    [
        ("- Pay 1.", TEXT, "Pay 2.", "- Pay 2."),
        ("- Pay 1.", "brief", "Pay.", "- text: Pay 1.\n  brief: Pay."),
        ("- Pay 1.", "title", "Fare", "- title: Fare\n  id: rule\n  text: Pay 1."),
        ("- text: Pay 1.", "title", "Fare", "- title: Fare\n  id: rule\n  text: Pay 1."),
        ("- {title: A, text: Pay 1.}  # ours", TEXT, "Pay, go", '- {title: A, text: "Pay, go"}  # ours'),
        ("- Title: A\n  Colour: red", "color", "teal", "- Title: A\n  Colour: teal"),
        ("- title: A\n  color: #ff0000\n  text: B", "color", "teal", "- title: A\n  color: teal\n  text: B"),
        ("- title: A\n  Colour: red\n  text: B", "color", "", "- title: A\n  text: B"),
        ("- title: A\n  tags: City", "tags", ["Sea"], "- title: A\n  tags: Sea"),
        ("- title: A\n  tags: City", "tags", ["City", "Sea"], "- title: A\n  tags: [City, Sea]"),
        ("- title: A\n  tags: [City]", "tags", [], "- title: A"),
        ("- title: A\n  text: B", TEXT, "B\n\nC", "- title: A\n  text: |\n    B\n\n    C"),
        ("- text:\n    - B  # b\n    - C", TEXT, "- B\n- D", "- text:\n    - B  # b\n    - D"),
        ("- body:\n    - note: N\n    - text: B", ("body", 1, "text"), "C", "- body:\n    - note: N\n    - text: C"),
        ("- body:\n    - note: N\n    - B", ("body", 1, "text"), "C", "- body:\n    - note: N\n    - C"),
        ("- body:\n    - note: N\n    - text: B", ("body", 1, "text"), "", '- body:\n    - note: N\n    - text: ""'),
        ("- title: A\n  body:\n    - text: B", TEXT, "", "- title: A"),
        ("- title: A\n  text: B", "title", "a!", "- title: a!\n  text: B"),
        ("- title: A\n  text: B", "title", "C", "- title: C\n  id: a\n  text: B"),
        ("- title: A\n  text: B", "title", "", "- id: a\n  text: B"),
        ("- title: A\n  id: x", "title", "C", "- title: C\n  id: x"),
    ],
)
def test_a_field_is_changed_where_it_stands(before, field, value, after):
    editing = Editing(f"{HEAD}{before}\n")
    (path,) = editing.rules
    Path("ours.yaml").write_text(f"extends: game.yaml\nchanges:\n- remove: {path}\n", encoding="utf-8")
    assert editing.do(SetValue(path, field if isinstance(field, tuple) else (field,), value)) == path
    assert editing.text == f"{HEAD}{after}\n"
    assert editing.form(path)["isChanged"]
    editing.do(RevertRule(path))
    assert editing.data == editing.original


def test_a_title_that_is_typed_back_leaves_no_id():
    editing = Editing(HEAD + "- title: Fare\n")
    editing.set(editing.set("fare", "title", "Toll"), "title", "Fare")
    assert editing.data == editing.original


def test_house_rules_still_find_a_renamed_rule():
    editing = Editing(HEAD + "- {title: Fare, text: Pay 1.}\n")
    editing.set("fare", "title", "Toll")
    editing.file.write_bytes(editing.data)
    ours = Editing("extends: game.yaml\nchanges:\n- {replace: fare, text: Pay 2.}\n", "ours.yaml")
    assert ours.errors == []
    assert ours.rules["fare"].title.plain == "Toll"


def test_a_starters_id_goes_with_its_title_unless_house_rules_name_it():
    editing = Editing(HEAD + "- {title: Bank, text: Pay 1.}\n- {title: Gamble, text: Roll.}\n")
    Path("ours.yaml").write_text("extends: game.yaml\nchanges:\n- remove: gamble\n", encoding="utf-8")
    assert (editing.set("bank", "title", "Toll"), editing.set("gamble", "title", "Luck")) == ("toll", "gamble")


def test_a_new_rule_takes_its_id_from_its_title_and_all_that_names_it_follows():
    editing = Editing(HEAD + "- {title: Fare, text: Pay.}\naids:\n- {id: card, show: [fare]}\n")
    first, second = editing.do(AddRule("fare", "after", "")), editing.do(AddRule("", "inside", "New rule"))
    assert (first, second) == ("new-rule", "new-rule-2")
    editing.set("fare", *TEXT, "See {see:new-rule}.")
    assert editing.set(second, "title", "Fare") == "fare-2"
    assert editing.set("fare-2", "title", "Tide") == "tide"
    assert editing.set(first, "title", "Wind") == "wind"
    rules = '- {title: Fare, text: "See {see:wind}."}\n- title: Wind\n- title: Tide\n'
    assert editing.text.replace("- {title: Wind}", "- title: Wind").replace("- {title: Tide}", "- title: Tide") == (
        HEAD + rules + "aids:\n- {id: card, show: [fare, wind, tide]}\n"
    )


def test_cells_are_found_in_rows_of_blocks_and_beside_spans():
    rule = "- title: A\n  row:\n  - table: {rows: [[1, 2]]}\n  - table: {rows: [[{text: a, span: 2}, b]]}\n"
    editing, row = Editing(HEAD + rule), ("body", 1, "row", 1, 0, "table", "rows", 0)
    editing.set("a", *row, 0, "text", "x")
    editing.set("a", *row, 1, "")
    assert editing.text == HEAD + rule.replace("text: a", "text: x").replace(", b]", ', ""]')


@pytest.mark.parametrize(
    ("before", "operation", "after"),
    [
        ("text: T", InsertValue("a", ("body", 1), {"note": "N"}), "text: T\nnote: N"),
        ("note: N", SetValue("a", TEXT, "T"), "text: T\nnote: N"),
        ("text: T  # t\nnote: N", MoveValue("a", ("body", 1), 0), "body:\n- note: N\n- text: T  # t"),
        ("body:\n  - note: N\n  - text: T  # t", MoveValue("a", ("body", 1), 0), "text: T  # t\nnote: N"),
        ("body:\n  - note: N\n  # t\n  - T", MoveValue("a", ("body", 1), 0), "body:\n  # t\n  - T\n  - note: N"),
        ("text: T\nnote: N", RemoveValue("a", ("body", 1)), "text: T"),
        ("note: N", SetValue("a", ("body", 1, "note"), ""), 'note: ""'),
        ("image: a.png", SetValue("a", ("body", 1, "image", "width"), "9"), "image:\n  file: a.png\n  width: 9"),
        ("image: {file: a.png, width: 9}", SetValue("a", ("body", 1, "image", "width"), ""), "image: a.png"),
        (
            "stats:\n  A: 1  # a\n  B: 2",
            SetValue("a", ("body", 0, "stats", 0, "name"), "C"),
            "stats:\n  C: 1  # a\n  B: 2",
        ),
        ("stats:\n  A: 1  # a\n  B: 2", MoveValue("a", ("body", 0, "stats", 0), 1), "stats:\n  B: 2\n  A: 1  # a"),
        ("stats: {A: 1, B: 2}", MoveValue("a", ("body", 0, "stats", 0), 1), "stats: {B: 2, A: 1}"),
        ("track: {to: 3}", SetValue("a", ("body", 1, "track", "spaces"), ["Day"]), "track: {spaces: [Day]}"),
        (
            "table:\n  rows:\n    - [1, 2]  # one\n    - [3, 4]",
            SetValue(
                "a", ("body", 1, "table"), {"columns": ["A", "B", "C"], "rows": [["1", "x", "2"], ["3", "y", "4"]]}
            ),
            "table:\n  columns: [A, B, C]\n  rows:\n    - [1, x, 2]  # one\n    - [3, y, 4]",
        ),
    ],
)
def test_blocks_are_written_as_by_hand(before, operation, after):
    def game(keys):
        return HEAD + f"- title: A\n{keys}".replace("\n", "\n  ") + "\n"

    editing = Editing(game(before))
    editing.do(operation)
    assert editing.text == game(after)


FLOW = ("body", 1, "flow")


@pytest.mark.parametrize(
    ("operation", "last_step"),
    [
        (SetValue("a", (*FLOW, 0, "title"), "Take one"), {"ask": "Red?", "yes": "take-one", "no": "play"}),
        (SetValue("a", (*FLOW, 1, "id"), "go"), {"ask": "Red?", "yes": "draw", "no": "go"}),
        (SetValue("a", (*FLOW, 0, "title"), "Play"), {"ask": "Red?", "yes": "play", "no": "play-2"}),
        (MoveValue("a", (*FLOW, 0), 1), {"ask": "Red?", "yes": "draw", "no": "play"}),
        (RemoveValue("a", (*FLOW, 0)), {"ask": "Red?", "yes": "play", "no": "play"}),
        (SetValue("a", (*FLOW, 2), {"title": "Go", "yes": "draw", "no": "play"}), {"title": "Go", "next": "draw"}),
    ],
)
def test_jumps_stay_with_their_steps(operation, last_step):
    editing = Editing(HEAD + "- title: A\n  flow: [{title: Draw}, {title: Play}, {ask: 'Red?', yes: draw, no: play}]\n")
    editing.do(operation)
    assert editing.values("a")["body"][1]["flow"][-1] == last_step
    assert editing.errors == []


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("show: [a, b]", "back", ["b"], "front: [a], back: [b]"),
        ("front: [a], back: [b]", "show", ["b"], "show: [b]"),
        ("front: [], back: [b]", "show", ["b"], "show: [b]"),
        ("sides: 3, show: [a]", "each", ["b"], "each: b"),
        ("each: b, backs: plain", "show", ["a"], "show: [a]"),
        ("color: red", "colors", ["red", "blue"], "colors: [red, blue]"),
    ],
)
def test_keys_of_an_aid_that_exclude_each_other_give_way(before, key, value, after):
    game = HEAD + "- title: A\n- {title: B, rules: [C.]}\naids:\n- {id: x, %s}\n"
    editing = Editing(game % before)
    editing.set("", "aids", 0, key, value)
    assert (editing.text, editing.errors) == (game % after, [])


def test_a_value_or_an_icon_is_renamed_wherever_it_is_used():
    game = "game: F\nvalues: {fare: 3}\nicons: {coin: {shape: disc}}\nrules:\n"
    game += "- title: A\n  icon: coin:2\n  text: Pay {fare}, {coin:{fare}} or {coin}.\n"
    editing = Editing(game)
    editing.set("", "values", 0, "name", "toll")
    editing.set("", "icons", 0, "name", "gem")
    assert (editing.text, editing.errors) == (game.replace("fare", "toll").replace("coin", "gem"), [])


NAMES = """\
game: F
values: {fare: 3, spare: 1}
icons: {coin: {shape: disc}, new: {shape: hex}}
rules:
- {title: A, icon: anchor, text: 'Pay {fare} {coin} for {vp:4} or {wheat}.'}
"""


@pytest.mark.parametrize(
    ("key", "index", "name"),
    [("icons", 0, "vp"), ("icons", 0, "Wheat"), ("icons", 0, "anchor"), ("values", 0, "vp"), ("values", 1, "coin")],
)
def test_the_uses_of_two_names_are_never_merged(key, index, name):
    with pytest.raises(InputError, match="already"):
        Editing(NAMES).set("", key, index, "name", name)


def test_an_unused_icon_may_take_a_name_that_texts_wait_for():
    editing = Editing(NAMES)
    editing.set("", "icons", 1, "name", "vp")
    assert editing.text == NAMES.replace("new", "vp")


def test_a_rule_that_a_spreadsheet_names_keeps_its_id():
    Path("cards.csv").write_text("title,text\nOak,See {see:fare}.\n", encoding="utf-8")
    editing = Editing(HEAD + "- title: Fare\n- {title: Deck, from: cards.csv}\n")
    assert (editing.set("fare", "title", "Toll"), editing.errors) == ("fare", [])


def test_a_second_aid_keeps_the_one_that_was_implied():
    editing = Editing(HEAD + "- title: A\n")
    editing.set("", "theme", "extends", "meadow")
    assert editing.text == "game: Ferry\ntheme: meadow\nrules:\n- title: A\n"
    editing.do(InsertValue("", ("aids", 1), {"title": "Card"}))
    assert [aid.id for aid in editing.game.aids] == ["summary", "card"]


@pytest.mark.parametrize(
    ("text", "brief", "retyped", "new_brief"),
    [
        ("Pay **2** coins to cross.", "Pay 2: cross.", "Pay **3** coins to cross.", "Pay 3: cross."),
        (
            "Draw 2 cards, then move 2 spaces.",
            "Draw *2*, move.",
            "Draw 3 cards, then move 2 spaces.",
            "Draw *3*, move.",
        ),
        ("Pay 2 coins to cross.", "Pay two.", "Pay 3 coins to cross.", None),
        ("Pay 1 coin to heal one wound.", "Pay a coin: heal 1.", "Pay 2 coin to heal one wound.", None),
        ("Pay 2 coins to cross.", "Pay 2: cross.", "Swim.", None),
    ],
)
def test_a_short_form_follows_where_that_is_sure_and_else_is_stale(text, brief, retyped, new_brief):
    editing = Editing(f"{HEAD}- title: A\n  text: {text}\n  brief: '{brief}'\n")
    assert not editing.form("a")["isBriefStale"]
    editing.set("a", *TEXT, retyped)
    assert editing.values("a")["brief"] == (new_brief or brief)
    assert editing.form("a")["isBriefStale"] == (new_brief is None)
    editing.set("a", "brief", "As I like it.")
    assert not editing.form("a")["isBriefStale"]


@pytest.mark.parametrize(
    ("operation", "words"),
    [
        (SetValue("gone", TEXT, "x"), 'no rule "gone"'),
        (SetValue("a", ("body", 7, "text"), "x"), "no longer there"),
        (MoveValue("a", ("tags", 0), 1), "no longer there"),
        (SetValue("a", ("title",), ["x"]), "can't stand there"),
        (SetValue("a", ("nonesuch",), "x"), "can't stand there"),
        (InsertValue("a", ("body", 0), {"nonesuch": "x"}), "can't stand there"),
        (SetValue("a", ("body", 0, "stats", 0, "name"), "B"), 'one called "B" already'),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(operation, words):
    with pytest.raises(InputError, match=words):
        Editing(HEAD + "- {title: A, stats: {A: 1, B: 2}}\n").do(operation)


def test_a_starters_rules_that_are_typed_over_leave_nothing_behind():
    editing = Editing(HEAD + "- {title: Setup, rules: [{title: Deal, text: Five.}, {title: Bank, text: Three.}]}\n")
    for path, title in [("setup/bank", "Oars"), ("setup/deal", "Boat"), ("setup", "Start"), ("start/boat", "Raft")]:
        editing.set(editing.set(path, "title", title), *TEXT, f"{title} first.")
    assert [entry["path"] for entry in editing.outline()] == ["start", "start/raft", "start/oars"]
    assert "id:" not in editing.text


def test_headings_get_a_line_each_with_their_first_group():
    editing = Editing(HEAD + "- title: A\n  table:\n    columns: [d6, Low, High]  # odds\n    rows: [[1, A, B]]\n")
    editing.set("a", "body", 1, "table", "columns", ["d6", [{"name": "Odds", "value": ["Low", "High"]}]])
    assert "    columns:  # odds\n    - d6\n    - Odds: [Low, High]\n" in editing.text
