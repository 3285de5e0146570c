import pytest

import aids
from aids.model.composed import Words
from tests.support import one_rule, read, rule, set_aids, text_block, write
from tests.support.setting import runs
from tests.support.typesetting import typesetter_in


def test_a_broken_text_is_as_wide_as_its_widest_line_and_counts_them_all():
    typesetter = typesetter_in()
    broken = typesetter.measure([Words("\nOne\n\nand two more\n")])
    assert broken.width == typesetter.measure([Words("and two more")]).width
    assert broken.count(100) == len(broken.lines(100)) == 3
    assert broken.count(broken.width - 0.1) == len(broken.lines(broken.width - 0.1)) == 4


@pytest.mark.parametrize(
    "typed",
    [
        "text: Aaa{br}Bbb",
        "rules: [{title: 'Aaa{br}Bbb', text: c}]",
        'table: {rows: [["Aaa\\nBbb", c]]}',
        "table: {rows: [[X, c]], legend: {X: 'Aaa{br}Bbb'}}",
    ],
)
def test_words_after_a_break_stand_on_the_next_line(typed):
    found = runs(set_aids(one_rule(typed))[0])
    first, second = (next(run for run in found if word in run.text) for word in ("Aaa", "Bbb"))
    assert first.size <= second.y - first.y < 2 * first.size


def test_the_phone_page_breaks_and_escapes():
    page = aids.build(one_rule("text: a<b{br}c"), formats="html").files[0]
    assert "a&lt;b <br>c" in page.read_text(encoding="utf-8")


def test_a_house_rule_finds_a_phrase_across_a_break_and_keeps_it():
    game = one_rule("text: Roll two{br}dice.{br}Move.")
    house = write("extends: game.yaml\nchanges: [{edit: rule, find: two dice, to: three dice}]", "house.yaml")
    spans = text_block(rule(read(game, house), "rule")).spans
    assert "".join(span.text for span in spans) == "Roll three\ndice.\nMove."
