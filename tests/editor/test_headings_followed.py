"""Widths and alignments stay with a column while its heading is retyped."""

import pytest

from aids.editor.consequences import with_operation
from aids.editor.data import RULE
from aids.editor.operations import SetValue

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
