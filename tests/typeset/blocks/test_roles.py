"""What layouts paint is grouped by what it is to a reader."""

import pytest

from aids.model.face import Figure, Group, Role, Run, leaves
from tests.support import one_rule, set_aids, write
from tests.support.setting import groups, words

GAME = """
    game: Test
    rules:
      - title: Combat
        icon: crossed-swords
        numbered: true
        rules:
          - {title: Aim, text: Pick a target., house: true}
          - title: Roll
            table: {columns: [Die, Result], rows: [[1, K], [2, ""]], legend: {K: Killed}, colors: {K: red}}
            image: dot.svg
"""


@pytest.fixture(params=[False, True], ids=["in colour", "saving ink"])
def marks(request):
    write('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>', "dot.svg")
    (typeset,) = set_aids(write(GAME), ink_saver=request.param)
    return typeset.faces[0].marks


def test_every_mark_is_in_a_group(marks):
    assert {type(mark) for mark in marks} == {Group}


def test_headings_paragraphs_and_figures(marks):
    assert [words(group) for group in groups(marks, Role.HEADING)][-1] == "Combat"
    # The frame's subtitle comes before them.
    first, second, third, fourth = [words(group) for group in groups(marks, Role.PARAGRAPH)][1:5]
    assert (first, third, fourth) == ("1", "2", "Roll")
    assert second.startswith("Aim") and second.endswith("Pick a target.")
    (figure,) = groups(marks, Role.FIGURE)
    assert [type(mark) for mark in figure.marks] == [Figure]


def test_a_table_is_rows_of_cells_and_its_grounds_are_decoration(marks):
    table, legend = groups(marks, Role.TABLE)

    def cells(group):
        return [[words(cell) for cell in groups(row.marks, Role.CELL)] for row in groups(group.marks, Role.ROW)]

    assert cells(table) == [["Die", "Result"], ["1", "K"], ["2", ""]]
    assert cells(legend) == [["K", "Killed"]]
    shapes = [mark for mark in leaves([table, legend]) if not isinstance(mark, Run)]
    assert shapes == list(leaves(groups([table, legend], Role.DECORATION))) != []


def test_what_is_said_again_after_a_break_is_decoration():
    rows = [[number, "result"] for number in range(40)]
    (typeset,) = set_aids(one_rule(f"table: {{columns: [Roll, Outcome], rows: {rows}}}", "aids: [{size: tarot}]"))
    front, back = typeset.faces[:2]

    def said(face, role):
        return {words(group) for group in groups(face.marks, role)}

    assert "Rule" in said(front, Role.HEADING) and "Roll Outcome" in said(front, Role.ROW)
    assert {"Rule (continued)", "Roll Outcome"} <= said(back, Role.DECORATION)
    assert not {"Rule (continued)", "Roll Outcome"} & (said(back, Role.HEADING) | said(back, Role.ROW))
