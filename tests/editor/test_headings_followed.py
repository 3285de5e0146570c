"""Widths, alignments and values stay with a column while its heading is retyped."""

from pathlib import Path

import pytest

from aids.edition.tables import cases_of
from aids.editor.consequences import with_operation
from aids.editor.data import RULE
from aids.editor.operations import SetValue
from tests.support.editing import Editing

COLUMNS = ["Cost", [{"name": "Melee", "value": ["Hit", "Harm"]}], [{"name": "Ranged", "value": ["Hit"]}]]


@pytest.mark.parametrize(
    ("name", "heading", "typed", "names"),
    [
        ("cost", (0,), "Price", ["Price"]),
        ("Cost", (0,), "", ["1"]),
        ("Cost", (0,), "Harm", ["1"]),
        ("Melee / Hit", (1, 0, "value", 0), "Roll", ["Roll"]),
        ("Melee / Hit", (1, 0, "name"), "Close", ["Close / Hit"]),
        ("Melee", (1, 0, "name"), "Close", ["Close"]),
        ("2", (0,), "Price", ["2"]),
    ],
)
def test_a_width_follows_its_heading(name, heading, typed, names):
    table = {"columns": COLUMNS, "rows": [["1", "2", "3", "4"]], "widths": [{"name": name, "value": "9mm"}]}
    retyping = SetValue("rule", ("body", 1, "table", "columns", *heading), typed)
    rule = with_operation(None, RULE, {"body": [{"text": ""}, {"table": table}]}, retyping)
    assert rule["body"][1]["table"]["widths"] == [{"name": each, "value": "9mm"} for each in names]


MARKET = """\
game: Market
values:
  stalls: {table: a, column: Stalls, else: some}  # mine
  others: {table: b, column: Stalls, else: some}
rules:
- {title: A, text: '{stalls}', table: {by: players, columns: [Players, Stalls], rows: [[2, 5]]}}
- {title: B, text: '{others}', table: {by: players, columns: [Players, Stalls], rows: [[2, 6]]}}
"""


@pytest.mark.parametrize("steps", [["Booths"], ["", "Booths"]])
def test_a_value_follows_its_heading(steps):
    editing = Editing(MARKET)
    for typed in steps:
        editing.set("a", "body", 1, "table", "columns", 1, typed)
    expected = MARKET.replace("a, column: Stalls", "a, column: Booths").replace("Stalls]", "Booths]", 1)
    assert (editing.text, editing.errors) == (expected, [])


def test_a_value_keeps_its_column_when_house_rules_retype_the_heading():
    Path("game.yaml").write_text(MARKET, encoding="utf-8")
    ours = Editing("extends: game.yaml\n", "ours.yaml")
    ours.set("a", "body", 1, "table", "columns", 1, "Booths")
    assert [case.text.plain for case in cases_of(ours.game.values["stalls"], ours.game)] == ["5"]
    assert ours.errors == []
