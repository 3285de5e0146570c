"""A face says where each cell of a rule's tables lies."""

import pytest

from aids.model.face import Run, leaves
from tests.support import set_aids, write

TABLES = """
game: Test
rules:
  - title: Deck
    rules:
      - title: Chart
        body:
          - table: {columns: [Die, Result], rows: [[ant, bee], [{text: cow, span: 2}]]}
          - row:
              - table: {rows: [[doe]], blank: 1}
              - table: {rows: [[elk], [fox]]}
aids:
  - {id: a, %s}
"""


def words_in_cells(typeset):
    """By where the cell says that it is."""
    found = {}
    for face in typeset.faces:
        runs = [mark for mark in leaves(face.marks) if isinstance(mark, Run)]
        for box, *where in face.cells:
            inside = (run for run in runs if box.x <= run.x < box.right and box.y < run.y < box.bottom)
            found[tuple(where)] = "".join(run.text for run in inside)
    return found


@pytest.mark.parametrize(
    "aid", ["size: sheet", "size: tarot, front: [chart]", "size: tarot, each: deck", "size: a6, panels: 2"]
)
def test_each_cell_lies_round_its_words(aid):
    (typeset,) = set_aids(write(TABLES % aid))
    assert words_in_cells(typeset) == {
        ("deck/chart", 0, 0, 0): "ant",
        ("deck/chart", 0, 0, 1): "bee",
        ("deck/chart", 0, 1, 0): "cow",
        ("deck/chart", 1, 0, 0): "doe",
        ("deck/chart", 2, 0, 0): "elk",
        ("deck/chart", 2, 1, 0): "fox",
    }


def test_a_table_that_runs_over_columns_and_sides_keeps_its_numbers():
    rows = ", ".join(f"[r{number}]" for number in range(90))
    game = f"game: T\nrules:\n- {{title: Long, table: {{columns: [N], rows: [{rows}]}}}}\naids: [{{id: a, size: a6}}]"
    (typeset,) = set_aids(write(game))
    assert words_in_cells(typeset) == {("long", 0, number, 0): f"r{number}" for number in range(90)}
