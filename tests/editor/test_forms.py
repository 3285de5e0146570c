"""A form has each field as the player would type it."""

import shutil
from pathlib import Path

import pytest

import aids
from aids.blocks import KINDS
from aids.editor.data import GAME, HOUSE_RULES, RULE, control_of, data_at, fields_of, holds_blocks
from aids.editor.operations import InsertValue
from aids.format.fields import BlockList, ByName, Field, Forms, Keys, ListOf, Nested
from tests.support.editing import Editing, controls_in

CONTROLS = {
    *("words", "paragraphs", "word", "number", "switch", "choice", "named", "color", "icon", "picture", "file"),
    *("rules", "theme", "group", "list", "either", "table", "grid", "flow", "step", "image", "point"),
}
HEAD = "game: Ferry\nvalues: {fare: 3}\nrules:\n"


def address_of(field):
    return ("body", 0, "text") if field == "text" else (field,)


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ('Pay **{fare}** for a "ride" {anchor}', 'Pay **{fare}** for a "ride" {anchor}'),
        ("Pay {hea and {nonesuch} **now", "Pay {hea and {nonesuch} **now"),
        ("|\n    One\n    two\n\n    - three", "One\ntwo\n\n- three"),
        (">\n    One\n    two\n\n    three", "One two\n\nthree"),
        ("One\\\n    two", "One{br} two"),
        ("\n    - One\n    - - two\n    - three", "- One\n  - two\n- three"),
        ("{anchor}", "{anchor}"),
    ],
)
def test_a_text_is_given_as_it_was_written(written, typed):
    assert Editing(f"{HEAD}- title: A\n  text: {written}\n").values("a")["body"] == [{"text": typed}]


def test_the_whole_form():
    rules = """\
- title: A
  color: teal
  rules:
  - title: First
  - title: B
    id: bee
    colour: #ff0000
    icon: nonesuch
    tags: [City, "*Sea*"]
    brief: Short
    body:
    - One
    - note: Mind
    - table: {columns: [d6, Result], rows: [[1, "**Miss**"]]}
    - Two
"""
    form = Editing(HEAD + rules).form("a/bee")
    assert form | {"root": form["root"]["value"]} == {
        "path": "a/bee",
        "id": "bee",
        "isChanged": False,
        "line": 8,
        "readOnly": None,
        "root": {
            "title": "B",
            "id": "bee",
            "brief": "Short",
            "tags": ["City", "*Sea*"],
            "color": "#ff0000",
            "icon": "nonesuch",
            "body": [
                {"text": "One"},
                {"note": "Mind"},
                {"table": {"columns": ["d6", "Result"], "rows": [["1", "**Miss**"]]}},
                {"text": "Two"},
            ],
        },
        "inheritedColor": "#008080",
        "aids": [{"id": "summary", "title": "Rules summary", "isShown": True}],
        "isBriefStale": False,
        "droppedBrief": "",
        "offers": [],
        "moves": {
            "up": {"anchor": "a/first", "position": "before"},
            "down": None,
            "in": {"anchor": "a/first", "position": "inside"},
            "out": {"anchor": "a", "position": "after"},
        },
    }


def test_a_section_inherits_the_colour_that_it_prints_in():
    editing = Editing(HEAD + "- title: A\n- {title: B, color: red}\n- title: C\n")
    for printed in editing.reading.edition.resolved.rules[::2]:
        assert editing.form(printed.path)["inheritedColor"] == printed.color


def faults_of_forms(field, name, seen):
    """Of the field, and of all that it holds."""
    shape = field.shape
    if control_of(field) not in CONTROLS or (control_of(field) == "either" and not isinstance(shape, Forms)):
        yield f"{name} has no control"
    if not field.label and "/" in name:
        yield f"{name} has no label"
    if "`" in field.tip or "](" in field.tip:
        yield f"{name} has the manual's markup in its help"
    if control_of(field) in ("grid", "point", "rules") or isinstance(shape, BlockList):
        return
    inner = {}
    if isinstance(shape, Nested) and shape.keys not in seen:
        seen.add(shape.keys)
        inner = fields_of(shape) | ({kind: KINDS[kind].fields for kind in KINDS} if holds_blocks(shape) else {})
        left_out = shape.keys.fields(KINDS).keys() - inner.keys() - {"rules", "changes", "extends", "edit", "format"}
        yield from (f"{name}/{key} is in no form" for key in left_out)
    elif isinstance(shape, ListOf | ByName | Forms):
        inner = dict(enumerate(shape.parts))
    for key, part in inner.items():
        yield from faults_of_forms(part, f"{name}/{key}", seen)


def test_every_key_of_the_format_has_a_control_and_a_label():
    subjects = {"rule": RULE, "game": GAME, "house rules": HOUSE_RULES}
    assert [fault for name, field in subjects.items() for fault in faults_of_forms(field, name, set())] == []


def test_a_new_key_without_a_control_or_a_label_is_found():
    class Odd(Field):
        def read(self, reader, node):
            return None

    class OddKeys(Keys):
        odd = Odd()

    assert list(faults_of_forms(Nested(OddKeys), "x", set())) == ["x/odd has no control", "x/odd has no label"]


@pytest.mark.parametrize("path", ["", "a"])
def test_all_that_can_be_added_builds(path):
    """Each offer is tried on the game as it starts, and then those within what it added."""
    shutil.copy(Path(__file__).parents[2] / "docs/samples/counter.svg", ".")
    game = HEAD + "- title: A\n  text: Pay.\n  rules: [{title: B, text: Go.}]\n"

    def offers(editing, within):
        for control in controls_in(editing.form(path)["root"]):
            address = tuple(control["address"])
            if address[: len(within)] == within and "from" not in address and control["control"] != "either":
                yield from (((*address, len(control["value"])), offer["value"]) for offer in control.get("adds", ()))

    def tried(text, address, value):
        editing = Editing(text)
        editing.do(InsertValue(path, address, {"image": "counter.svg"} if value == {"image": {}} else value))
        assert editing.errors == [], (address, value)
        return editing

    for address, value in offers(Editing(game), ()):
        editing = tried(game, address, value)
        if address[0] == "aids":
            editing.file.write_bytes(editing.data)
            assert not [fault for fault in aids.check(editing.file) if fault.severity == "error"]
        elif address[0] == "body":
            for inner in offers(editing, address):
                tried(editing.text, *inner)


def test_an_unknown_rule_has_no_form():
    with pytest.raises(LookupError):
        Editing(HEAD + "- title: A\n").form("b")


@pytest.mark.parametrize(
    ("changes", "field", "typed"),
    [
        ("{edit: a, find: coins, to: '*gems*'}", "text", 'Pay **{fare} *gems*** for a "ride", 2\\*3 or \\*one\\*.'),
        ("{edit: a, find: Pay, to: Give}", "text", 'Give **{fare} coins** for a "ride", 2\\*3 or \\*one\\*.'),
        ("{append: a, brief: '{see:a} {anchor}'}", "brief", "- It's short\n\n{see:a} {anchor}"),
        ("{replace: a, text: 'So {hea **x'}", "text", "So {hea **x"),
        ("{replace: a, color: te}, {replace: a, title: B}", "color", "te"),
        ("{replace: a, title: B}", "color", "teal"),
        ("{append: a, tags: [Sea]}", "tags", ["City", "Sea"]),
    ],
)
def test_after_house_rules_a_field_has_its_current_wording(changes, field, typed):
    rule = """\
- title: A
  color: teal
  tags: City
  text: Pay **{fare} coins** for a "ride", 2*3 or \\*one\\*.
  brief: ["It's short"]
"""
    Path("game.yaml").write_text(HEAD + rule, encoding="utf-8")
    ours = Editing(f"extends: game.yaml\nchanges: [{changes}]\n", "ours.yaml")
    assert data_at(ours.values("a"), address_of(field)) == typed


def test_a_cell_that_house_rules_changed_is_given_as_they_typed_it():
    Path("game.yaml").write_text(HEAD + "- {title: A, table: {rows: [[1, Miss]]}}\n", encoding="utf-8")
    ours = Editing("extends: game.yaml\nchanges: [{edit: a, row: 1, to: '**Hit** {x'}]\n", "ours.yaml")
    assert ours.values("a")["body"][1]["table"]["rows"][0][1] == "**Hit** {x"


@pytest.mark.parametrize("field", ["title", "text", "brief", "color", "icon"])
def test_what_is_typed_into_house_rules_reads_back_at_every_keystroke(field):
    rule = "- {title: Fare, text: Pay **two** coins., brief: Pay two., color: red, icon: anchor}\n"
    Path("game.yaml").write_text(HEAD + rule, encoding="utf-8")
    ours = Editing("extends: game.yaml\n", "ours.yaml")
    typed = data_at(ours.values("fare"), address_of(field))
    for key in ' **"Or** {hea} *x':
        typed += key
        ours.set("fare", *address_of(field), typed)
        # A space at the end changes nothing in print, so it is worth no house rule.
        assert data_at(ours.values("fare"), address_of(field)).rstrip() == typed.rstrip()


def test_house_rules_show_what_they_changed_and_removed():
    Path("game.yaml").write_text(HEAD + "- {title: A, note: N, rules: [{title: B}]}\n- title: C\n", encoding="utf-8")
    ours = Editing("extends: game.yaml\nchanges:\n- remove: b\n- {replace: c, note: Mind}\n", "ours.yaml")
    assert [tuple(entry.values()) for entry in ours.outline()] == [
        ("a", "A", 0, False, False),
        ("a/b", "B", 1, True, True),
        ("c", "C", 0, True, False),
    ]
    assert [ours.form(path)["line"] for path in "ac"] == [None, 4]


def test_a_backslash_before_a_line_break_stays_a_backslash_in_a_changed_text():
    Path("game.yaml").write_text(HEAD + "- title: A\n  text: 'Pay \\\\{br}two'\n", encoding="utf-8")
    ours = Editing("extends: game.yaml\nchanges: [{edit: a, find: Pay, to: Give}]\n", "ours.yaml")
    assert ours.values("a")["body"][0]["text"] == r"Give \\{br}two"


@pytest.mark.parametrize(("text", "dropped"), [("Pay 3 coins to cross.", ""), ("Swim.", "Pay 2: cross.")])
def test_a_short_form_that_house_rules_leave_behind_is_offered_back(text, dropped):
    rule = "- {title: A, text: Pay 2 coins to cross., brief: 'Pay 2: cross.'}\n"
    Path("game.yaml").write_text(HEAD + rule, encoding="utf-8")
    ours = Editing("extends: game.yaml\n", "ours.yaml")
    ours.set("a", *address_of("text"), text)
    assert (ours.form("a")["droppedBrief"], bool(ours.rules["a"].brief)) == (dropped, not dropped)
    for answer in ("Pay 2: cross.", "Go."):
        ours.set("a", "brief", answer)
        assert (ours.form("a")["droppedBrief"], ours.values("a")["brief"]) == ("", answer)


@pytest.mark.parametrize(("by", "is_offered"), [("", False), ("by: players, ", True)])
def test_every_form_that_a_value_is_offered_builds(by, is_offered):
    game = "game: F\nvalues: {n: 1}\nrules:\n- title: A\n  text: Take {n}.\n"
    game += f"  table: {{{by}columns: [Players, Cards], rows: [[2, 5]]}}\n"
    controls = controls_in(Editing(game).form("")["root"])
    offers = next(control for control in controls if control["address"] == ["values", 0, "value"])["adds"]
    assert ("From a table" in [offer["label"] for offer in offers]) == is_offered
    for offer in offers:
        editing = Editing(game)
        editing.set("", "values", 0, "value", offer["value"])
        assert editing.errors == []


def test_a_legend_is_offered_codes_without_the_signs_of_their_notes():
    editing = Editing(HEAD + "- {title: A, table: {rows: [[1, DR, DR*, DE†]], legend: {DR: Retreat}}}\n")
    legend = next(control for control in controls_in(editing.form("a")["root"]) if control["key"] == "legend")
    assert [choice["value"] for choice in legend["parts"][0]["parts"][0]["choices"]] == ["DR", "DE"]
    assert legend["adds"][0]["value"]["name"] == "DE"


def test_a_tracks_colours_are_offered_its_labels_and_spaces():
    editing = Editing(HEAD + "- {title: A, track: {to: 2, labels: {2: Mud}, colors: {1: tan}}}\n")
    colors = next(control for control in controls_in(editing.form("a")["root"]) if control["key"] == "colors")
    assert [choice["value"] for choice in colors["parts"][0]["parts"][0]["choices"]] == ["Mud", "1", "2"]
