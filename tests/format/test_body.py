"""`body`: a rule's blocks in order, on paper and on the phone page."""

import re

import pdfplumber
import pytest

import aids
from tests.support import fault, one_rule, printed, write

BODY = """
    brief: Short.
    body:
      - text: Opening.
      - table: {rows: [[Alpha, 1]]}
      - image: dot.svg
      - Closing.
      - table: {rows: [[Beta, 2]]}
"""


@pytest.fixture(autouse=True)
def _picture():
    write('<svg viewBox="0 0 9 3"><circle cx="4" cy="1" r="1"/></svg>', "dot.svg")


def test_two_tables_and_text_after_a_picture_print_in_order():
    assert "Rule Opening. Alpha 1 Closing. Beta 2" in printed(one_rule(BODY), strict=True)


def test_the_phone_page_has_them_in_the_same_order():
    page = aids.build(one_rule(BODY), formats="html").files[0]
    body, _ = page.read_text(encoding="utf-8").split("<script>")
    found = re.findall(r'Opening|Alpha|class="picture"|Closing|Beta', body)
    assert found == ["Opening", "Alpha", 'class="picture"', "Closing", "Beta"]


def test_a_brief_stands_in_for_all_but_the_picture():
    (pdf,) = aids.build(one_rule(BODY, "aids: [{id: a, size: page, brief: true}]"), aids="a").files
    with pdfplumber.open(pdf) as document:
        (page,) = document.pages
        assert re.findall("Short|Opening|Alpha|Closing|Beta", page.extract_text()) == ["Short"]
        assert [curve for curve in page.curves if curve["width"] == pytest.approx(curve["height"], abs=1)]


def test_keys_straight_on_the_rule_keep_their_side_of_the_body():
    path = one_rule("table: {rows: [[Alpha, 1]]}\nbody: [Middle.]\ntext: Last.")
    assert "Alpha 1 Middle. Last." in printed(path)


def test_without_a_body_the_text_comes_before_the_table_however_they_are_typed():
    assert "Words. Alpha 1" in printed(one_rule("table: {rows: [[Alpha, 1]]}\ntext: Words."))


@pytest.mark.parametrize(
    ("item", "hint"),
    [
        ("tabel: {rows: [[1]]}", 'Did you mean "table"'),
        ("Beware: it bites", "needs quotes"),
        ("icon: x", "same column"),
    ],
)
def test_an_unknown_kind_is_an_error_on_its_line(item, hint):
    found = fault(one_rule(f"body:\n  - Fine.\n  - {item}"))
    assert found.place.line == 6 and "unknown kind of block" in found.message and hint in found.hint


def test_lints_and_the_character_check_reach_every_block():
    path = one_rule("body:\n  - table: {rows: [[a]]}\n  - table: {columns: [d6], rows: [[1-5]]}\n  - Not 龍 fine.")
    assert [(one.place.line, one.severity) for one in aids.check(path)] == [(6, "warning"), (7, "error")]


def changed(change):
    one_rule(BODY)
    return write(f"extends: game.yaml\nchanges:\n  - {{{change}}}\n", "ours.yaml")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("replace: rule, body: [Only this.]", "Rule House rule Only this. PJ2P 50 mm"),
        ("append: rule, text: More.", "Opening. Alpha 1 Closing. More. Beta 2"),
        ("append: rule, table: {rows: [[Gamma, 3]]}", "Alpha 1 Closing. Beta 2 Gamma 3"),
        ("append: rule, body: [{table: {rows: [[x, y, z]]}}, End.]", "Beta 2 x y z End."),
        ("replace: rule, table: ''", "Opening. Closing."),
    ],
)
def test_house_rules_change_a_body(change, words):
    assert words in printed(changed(change))


def test_replacing_one_of_two_tables_without_saying_which_is_an_error():
    found = fault(changed("replace: rule, table: {rows: [[Gamma, 3]]}"))
    assert str(found).startswith("ours.yaml:3:") and '"body"' in found.hint
