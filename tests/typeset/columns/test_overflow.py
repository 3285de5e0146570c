"""What is said of an aid that doesn't fit."""

import re

import aids
from tests.support import fault, one_rule
from tests.support.setting import SENTENCE, many_rules


def test_overflow_names_the_aid_the_rule_its_line_the_amount_and_a_remedy():
    found = fault(many_rules(20, "size: poker, sides: 1"))
    number = int(re.search(r'the aid "a" does not fit: the rule "Rule (\d+)" runs over: \d+ lines', found.message)[1])
    assert found.place.line == 5 + number
    needed = re.search(r"sides: (\d+)", found.hint)[1]
    assert not aids.check(many_rules(20, f"size: poker, sides: {needed}"))


def test_a_table_too_wide_for_the_card_is_an_error():
    cells = ", ".join(["Unbreakable"] * 9)
    found = fault(one_rule(f"table: {{rows: [[{cells}]]}}", "aids: [{size: mini}]"))
    assert re.search(r"is \d+ mm too wide", found.message) and found.place.line == 3


def test_a_row_too_tall_for_a_side_is_an_error_that_says_by_how_much():
    def check(height_mm):
        table = f"table: {{rows: [[{SENTENCE * 12}]]}}"
        return aids.check(one_rule(f"rules:\n  - title: Saga\n    {table}", f"aids: [{{size: 44x{height_mm}mm}}]"))

    def excess(height_mm):
        (found,) = check(height_mm)
        assert (found.severity, found.place.line) == ("error", 5)
        return int(re.search(r'the rule "Saga" has a part that is (\d+) mm too tall for a side', found.message)[1])

    assert excess(60) - excess(80) == 20
    least_height = 80 + excess(80)
    assert excess(least_height - 1) == 1
    assert all(found.severity == "warning" for found in check(least_height))


def test_a_row_too_tall_under_a_heading_is_blamed_not_the_heading():
    found = fault(one_rule(f"rules:\n  - table: {{rows: [[{SENTENCE * 40}]]}}", "aids: [{size: mini}]"))
    assert "too tall for a side" in found.message and found.place.line == 5
