"""Where text stands on its side."""

from tests.support import set_aids
from tests.support.setting import many_rules


def test_a_card_with_little_text_does_not_leave_its_lower_half_empty():
    (typeset,) = set_aids(many_rules(1, "size: tarot"))
    assert max(region.box.bottom for region in typeset.faces[0].regions) > 0.6 * typeset.size.height
