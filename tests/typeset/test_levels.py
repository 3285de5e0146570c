"""A rule outweighs its titled children, and nested numbers differ from their parents'."""

from itertools import pairwise

import pytest

from aids.model.face import Rect, Run, leaves
from tests.support import set_aids, write

NESTED = """
    game: Test
    rules:
      - title: Round
        numbered: true
        rules:
          - title: Phase
            numbered: true
            rules:
              - title: Step
                numbered: true
                rules:
                  - title: Deed
                    numbered: true
                    rules: [{text: Detail}]
          - {title: Finish, text: Stop.}
    aids: [{id: aid, columns: 1}]
"""


def marks_of(**options):
    (typeset,) = set_aids(write(NESTED), **options)
    return list(leaves(typeset.faces[0].marks))


def run_of(marks, words):
    return next(mark for mark in marks if isinstance(mark, Run) and words in mark.text)


def shapes_at(marks, run):
    """Those that lie under the start of it, the topmost last."""
    rects = [mark for mark in marks if isinstance(mark, Rect)]
    return [one for one in rects if one.x <= run.x <= one.x + one.width and one.y <= run.y <= one.y + one.height]


def darkness(color):
    return -sum(bytes.fromhex(color[1:]))


@pytest.mark.parametrize("theme", ["plain", "field", "meadow", "parchment", "occult", "sci-fi"])
def test_a_phase_lies_on_a_darker_ground_than_its_steps(theme):
    marks = marks_of(theme=theme)

    def ground(title):
        fills = [shape.fill for shape in shapes_at(marks, run_of(marks, title)) if shape.fill]
        return darkness(fills[-1] if fills else "#ffffff")

    assert ground("Phase") > ground("Step") > ground("Deed") == ground("Finish")


def test_the_ink_saver_underlines_a_phase_instead():
    marks = marks_of(ink_saver=True)
    phase, step = run_of(marks, "Phase"), run_of(marks, "Step")
    (line,) = (mark for mark in marks if isinstance(mark, Rect) and mark.fill and phase.y < mark.y < step.y)
    assert line.height < 1 and line.width > phase.width


@pytest.mark.parametrize("ink_saver", [False, True])
def test_a_nested_number_keeps_its_figure_and_has_another_form(ink_saver):
    marks = marks_of(ink_saver=ink_saver)
    numbers = [mark for mark in marks if isinstance(mark, Run) and mark.text in ("1", "2")][:5]
    assert [number.text for number in numbers] == ["1", "1", "1", "1", "2"]
    forms = [
        [(bool(one.fill), one.radius == one.width / 2) for one in shapes_at(marks, number) if one.width == one.height]
        for number in numbers
    ]
    assert all(outer != inner for outer, inner in pairwise(forms[:4]))
    assert forms[4] == forms[0]
