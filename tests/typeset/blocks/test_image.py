"""Pictures."""

import pytest

from aids.model.face import Figure, leaves
from tests.support import one_rule, set_aids, write
from tests.support.setting import SENTENCE


@pytest.mark.parametrize("before", range(1, 14, 2))
def test_a_picture_stays_under_its_rule(before):
    write('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>', "dot.svg")
    rules = [f"{{text: '{SENTENCE}'}}"] * 14
    rules[before] = f"{{id: it, text: '{SENTENCE} {SENTENCE}', image: dot.svg}}"
    (typeset,) = set_aids(one_rule(f"rules: [{', '.join(rules)}]", "aids: [{size: a5, columns: 2}]"))
    *_, (face, box) = ((face, one.box) for face in typeset.faces for one in face.regions if one.path == "rule/it")
    (picture,) = (mark for mark in leaves(face.marks) if isinstance(mark, Figure))
    assert box.x <= picture.x < box.right and box.y + typeset.type_size < picture.y < box.bottom
