"""Formulas in cells and paragraphs; results of two colours; narrow tables; last lines."""

import random

import pytest

import aids
from aids.model.face import Figure, Rect, Role, Run, leaves
from aids.model.text import Text
from tests.support import one_rule, read, set_aids, text_block, text_of
from tests.support.setting import groups
from tests.support.typesetting import typesetter_in

THEMES = ("plain", "field", "meadow", "occult", "parchment", "sci-fi")
ICONS = "icons:\n  coin: {shape: square, color: gold}\n  ore: {shape: square, color: brown}\n"
TERMS = ("{coin}", "{coin:3}", "2{ore}", "{ore:{coin}}", "{coin} / {ore}")
PIVOTS = ("→", "->", ":", "=")


def marks_of(lines, size="a5", **options):
    (typeset,) = set_aids(one_rule(lines, f"{ICONS}aids: [{{id: a, size: {size}}}]"), **options)
    return typeset.faces[0].marks


def shapes_in(marks):
    return [next(one for one in leaves(icon.marks) if isinstance(one, Figure)) for icon in groups(marks, Role.FIGURE)]


def runs_in(marks):
    return [mark for mark in leaves(marks) if isinstance(mark, Run)]


@pytest.mark.parametrize("seed", range(12))
def test_generated_formulas_have_one_large_size_and_line_up_on_one_line_each(seed):
    chance = random.Random(seed)
    formulas = [
        f"{chance.choice(TERMS)} {chance.choice(PIVOTS)} {' '.join(chance.sample(TERMS, chance.randint(1, 2)))}"
        for _ in range(4)
    ] + ["{ore}"]
    rows = [[formula, "Spend what is on the left to gain the rest."] for formula in formulas]
    is_table = seed < len(THEMES)
    marks = marks_of(f"table: {{rows: {rows}}}" if is_table else f"text: {formulas}", theme=THEMES[seed % len(THEMES)])
    shapes, runs = shapes_in(marks), runs_in(marks)
    text_size = next(run.size for run in runs if run.text.startswith("Spend" if is_table else "•"))
    assert [shape.height for shape in shapes] == pytest.approx([shapes[0].height] * len(shapes))
    assert shapes[0].height > 1.6 * text_size
    assert len({round(shape.y, 1) for shape in shapes}) == len(formulas)
    centres = [run.x + run.width / 2 for run in runs if run.text in PIVOTS]
    assert centres == pytest.approx([centres[0]] * 4)


@pytest.mark.parametrize("lines", ["text: '{}'", "table: {{rows: [['{}', Trade]]}}"])
@pytest.mark.parametrize("count", [3, 5])
def test_a_long_formula_shrinks_on_a_card_rather_than_wrap(lines, count):
    shapes = shapes_in(marks_of(lines.format("{coin} " * count + "→" + " {ore}" * count), size="poker"))
    assert len(shapes) == 2 * count
    assert len({round(shape.y, 1) for shape in shapes}) == 1
    assert shapes[-1].x + shapes[-1].width < 63 / 25.4 * 72


@pytest.mark.parametrize("arrow", ["→", "->", "=>"])
def test_a_formula_is_text_in_the_pdf_and_is_cut_at_its_arrow_on_the_phone(arrow):
    path = one_rule("text: '4{ore} " + arrow + " {ore:{coin:3}}'", ICONS)
    assert "4→3" in "".join(text_of(aids.build(path, strict=True).files[0]).split())
    page = aids.build(path, formats="html").files[0].read_text(encoding="utf-8")
    assert '<span class="pivot">→</span>' in page
    assert 'aria-label="3 coin ore"' in page


def test_a_house_rule_finds_an_icon_in_a_shape_as_one_symbol():
    path = one_rule("text: '{coin} → {ore:{coin}}'", ICONS)
    ours = path.with_name("ours.yaml")
    change = "{edit: rule, find: '{ore:{coin}}', to: '{ore:{coin:2}}'}"
    ours.write_text(f"extends: {path.name}\nchanges: [{change}]", encoding="utf-8")
    assert text_block(read(ours).rules[0]).plain == "{coin} → {ore:{coin:2}}"


@pytest.mark.parametrize("theme", THEMES)
def test_a_result_of_two_codes_has_both_colours(theme):
    table = "table: {rows: [[1, A1/D1]], colors: {A1: '#ffaaaa', D1: '#aaffaa'}}"
    marks = marks_of(table, theme=theme)
    first, second = (
        next(mark for mark in leaves(marks) if isinstance(mark, Rect) and mark.fill == fill)
        for fill in ("#ffaaaa", "#aaffaa")
    )
    assert (second.x, second.width) == pytest.approx((first.x + first.width / 2, first.width / 2))


def test_a_narrow_table_is_not_stretched_across_the_page():
    marks = marks_of("span: all\ntable: {rows: [[Each base, Three], [Each card, Two]]}", size="page")
    starts = {run.text: run for run in runs_in(marks)}
    assert starts["Three"].x - starts["Each base"].x < 18 * starts["Three"].size


@pytest.mark.parametrize("filled", [False, True])
@pytest.mark.parametrize("words", ["Pay 8 credits or 1 ice to place a base.", "Then hand it to the quartermaster."])
def test_no_last_line_is_one_word_where_another_can_join_it(words, filled):
    text = typesetter_in("plain").measure_text(Text.of(words))
    for share in (0.75, 0.85, 0.95):
        _, last = text.lines(share * text.width, filled=filled)
        assert len(last) > 1
