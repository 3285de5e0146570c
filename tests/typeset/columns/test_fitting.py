"""The type size and the number of sides."""

import pytest

import aids
from aids.geometry import MM
from tests.support import ROOT, fault, set_aids, write
from tests.support.setting import many_rules


@pytest.mark.parametrize("game", ["eldritch-horror", "doom-of-the-eldar"])
def test_bundled_aids_have_readable_type_and_break_sides_between_sections(game):
    for typeset in set_aids(ROOT / "content" / f"{game}.yaml"):
        assert 8.5 <= typeset.type_size <= 12
        if typeset.aid.id == "summary":
            assert "/" not in typeset.faces[1].regions[0].path


def test_more_text_gets_smaller_type_then_more_sides():
    sizes = [set_aids(many_rules(count, "size: a6, sides: 1"))[0].type_size for count in (2, 8, 12)]
    assert sizes[0] == 12 > sizes[1] > sizes[2] >= 7
    (auto,) = set_aids(many_rules(30, "size: a6"))
    assert len(auto.faces) > 1 and auto.type_size >= 8.5


def test_large_print_adds_sides_and_another_size_is_honoured():
    path = ROOT / "content" / "eldritch-horror.yaml"
    summary, _ = set_aids(path, min_type=14)
    assert summary.type_size >= 14 and len(summary.faces) > 2
    assert all(one.size.width == pytest.approx(148 * MM) for one in set_aids(path, size="a5"))


def test_large_print_skips_a_deck_that_cannot_take_it_unless_it_is_named():
    report = aids.build("doom-of-the-eldar", min_type=14)
    assert [(one.id, one.type_size) for one in report.aids] == [("summary", 14), ("reference", 14)]
    assert any(note.startswith("Skipped") and "special-units" in note for note in report.notes)
    with pytest.raises(aids.InputError, match="does not fit"):
        aids.build("doom-of-the-eldar", aids="special-units", min_type=14)


def test_a_rule_is_torn_over_sides_only_as_a_last_resort_and_with_a_warning():
    """Each of the three rules takes more than half a side, and all of them less than two."""
    path = many_rules(3, "size: poker, sides: 2", sentences=8)
    found = fault(path)
    assert found.message == 'the aid "a" fits only with a rule broken in an awkward place'
    assert (found.severity, found.place.line) == ("warning", 9)
    (typeset,) = set_aids(path)
    front, back = typeset.faces
    assert front.regions[-1].path == back.regions[0].path == "part-0/rule-1"
    assert not aids.check(many_rules(3, "size: poker, sides: 3", sentences=8))


@pytest.mark.parametrize("sides", ["1", "auto"])
def test_a_chart_card_is_not_set_small_because_its_tables_would_span_narrow_columns(sides):
    """At 8.5 pt the sheet would have three columns, too narrow for the tables. Larger type has two."""
    write('<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>', "counter.svg")
    card = (ROOT / "tests" / "data" / "chart-card.yaml").read_text(encoding="utf-8")
    (typeset,) = set_aids(write(card.replace("sides: 1", f"sides: {sides}")))
    assert len(typeset.faces) == 1
    assert typeset.type_size > 8.5
