"""An aid as a whole."""

from tests.support import fault, one_rule, set_aids
from tests.support.setting import many_rules, runs


def test_a_character_that_no_font_has_is_an_error_on_its_line():
    found = fault(one_rule("text: |\n  Fine.\n\n  Not 龍 fine."))
    assert "U+9F8D" in found.message and found.place[1:] == (7, 11)


def test_cards_are_numbered_only_if_they_make_several_pieces():
    for count, is_numbered in ((2, False), (20, True)):
        (typeset,) = set_aids(many_rules(count, "size: poker"))
        assert any(run.text == f"1 / {len(typeset.faces)}" for run in runs(typeset)) == is_numbered
