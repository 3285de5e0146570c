"""Formulas in cells and paragraphs; results of two colours; narrow tables; last lines."""

import random

import pytest

import aids
from aids.model.face import Figure, Rect, Role, Run, leaves
from aids.model.text import Text
from tests.support import fault, one_rule, read, set_aids, text_block, text_of, write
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


WHEREVER_TEXT_GOES = [
    "text: '%s'",
    "text: ['%s']",
    "note: '%s'",
    "row: [{text: '%s'}, {text: Rest.}]",
    "table: {rows: [['%s', Trade]]}",
    "text: '%s'\nimage: {file: dot.svg, side: right}",
]


@pytest.fixture
def dot():
    write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>', "dot.svg")


@pytest.mark.usefixtures("dot")
@pytest.mark.parametrize("lines", [*WHEREVER_TEXT_GOES, "flow: ['%s', Rest.]"])
def test_a_formula_that_nearly_fills_a_card_is_one_line_within_it(lines):
    marks = marks_of(lines % ("{coin} " * 5 + "→" + " {ore}" * 5), size="poker")
    shapes = [shape for shape in leaves(marks) if isinstance(shape, Figure) and shape.height < 20]
    assert len(shapes) == 10 and len({round(shape.y, 1) for shape in shapes}) == 1
    assert shapes[0].x > 9 and shapes[-1].x + shapes[-1].width < 180 - 9


@pytest.mark.usefixtures("dot")
@pytest.mark.parametrize("lines", WHEREVER_TEXT_GOES)
def test_a_formula_too_wide_for_a_card_is_an_error_whose_remedy_works(lines):
    def game(between):
        formula = "{coin} " * 9 + between + "→" + " {ore}" * 9
        return one_rule(lines % formula, ICONS + "aids: [{size: poker}]")

    found = fault(game(""))
    assert "mm too wide" in found.message and found.place.line == 3
    assert "formula" in found.hint and "{br}" in found.hint and "words" not in found.hint
    assert not aids.check(game("{br}"))


def test_a_long_row_of_icons_with_no_arrow_wraps():
    shapes = shapes_in(marks_of(f"text: '{'{coin} ' * 30}'", size="poker"))
    assert len(shapes) == 30 and len({round(shape.y, 1) for shape in shapes}) > 1


def test_a_long_word_beside_a_short_formula_is_what_is_blamed():
    cells = ", ".join(["Unbreakable"] * 9)
    found = fault(one_rule(f"table: {{rows: [['{{coin}}', {cells}]]}}", ICONS + "aids: [{size: mini}]"))
    assert "longest words" in found.hint


@pytest.mark.parametrize("size", ["poker", "tarot", "a6"])
def test_the_formulas_of_sibling_rules_have_one_size_and_line_up(size):
    rules = [
        {"title": "Sell", "text": "{ore} → {coin:3}"},
        {"title": "Smelt", "text": "{coin} + {coin} + 2{ore} → {ore} {ore}"},
        {"title": "Buy", "text": ["Once a turn:"], "body": [{"text": "2{coin} → {ore}"}]},
    ]
    marks = marks_of(f"rules: {rules}", size=size)
    heights = [shape.height for shape in shapes_in(marks)]
    arrows = [run.x for run in runs_in(marks) if run.text == "→"]
    assert heights == pytest.approx([heights[0]] * 9) and arrows == pytest.approx([arrows[0]] * 3)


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


def test_two_columns_of_figures_stay_narrow_in_large_type_but_a_grid_of_results_fills_the_page():
    def width(table):
        (typeset,) = set_aids(one_rule(f"table: {table}", "aids: [{size: a5, columns: 1}]"))
        cells = typeset.faces[0].cells
        return (cells[-1].box.right - cells[0].box.x) / typeset.faces[0].size.width

    assert width("{rows: [[2, 7], [3, 6]]}") < 0.5
    assert width("{rows: [[1, A, A, B, B, A], [2, A, B, B, A, A]], colors: {A: red, B: tan}}") > 0.85


@pytest.mark.parametrize("filled", [False, True])
@pytest.mark.parametrize("words", ["Pay 8 credits or 1 ice to place a base.", "Then hand it to the quartermaster."])
def test_no_last_line_is_one_word_where_another_can_join_it(words, filled):
    text = typesetter_in("plain").measure_text(Text.of(words))
    for share in (0.75, 0.85, 0.95):
        _, last = text.lines(share * text.width, filled=filled)
        assert len(last) > 1
