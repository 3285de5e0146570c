"""Icons on shapes, and figures in them."""

from itertools import combinations

import pytest
from PIL import Image, ImageDraw

import aids
from aids.format.markup_writer import markup_of
from aids.model.face import Figure, Role, Run, leaves
from aids.typeset.text.lines import line_width
from tests.support import fault, in_order, one_rule, pictures, printed, read, set_aids, text_block, text_of, write
from tests.support.colors import contrast
from tests.support.setting import groups
from tests.support.typesetting import typesetter_in

ICONS = """
players: 2-4
icons:
  coin: {shape: disc, color: "#ffd400"}
  vp: {shape: shield, color: "#7b3f98"}
  woods: {shape: hex, color: "#9dbb7d", icon: forest}
  die: {shape: square}
  gold: two-coins
"""
VALUES = "values: {wage: 2, fee: {2: 8, 3-4: 7}, lots: a great many}"
SEGMENT_ENDS = str.maketrans("mlc", ";;;")
KINDS = ("disc", "square", "hex", "shield")


def game_with(text, values=""):
    return one_rule(f"text: '{text}'", ICONS + values)


def shapes_in(path, **options):
    """The marks of each: the shape, then what is on it."""
    (typeset,) = set_aids(path, **options)
    return [list(leaves(group.marks)) for group in groups(typeset.faces[0].marks, Role.FIGURE)]


def fill_of(shape):
    return shape.art.outlines[0].fill


@pytest.mark.parametrize("figure", ["3", "12", "X", "+1", "½", " 3", "1000", "1.5"])
def test_a_figure_is_text_in_the_pdf(figure):
    pdf = aids.build(game_with(f"Take {{coin:{figure}}} now"), strict=True).files[0]
    assert f"Take {figure.strip()} now" in text_of(pdf)
    assert f"Take {figure.strip()} now" in in_order(pdf)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("figure", ["3", "12", "WWWW", "10000000"])
@pytest.mark.parametrize("picture", ["", ", icon: anchor"])
def test_nothing_on_a_shape_crosses_its_edge(kind, figure, picture):
    """The ends of the outline's segments make a polygon that lies within it."""
    icons = f"icons:\n  it: {{shape: {kind}, color: navy{picture}}}\naids: [{{id: a, size: poker}}]"
    ((shape, run, *others),) = shapes_in(one_rule(f"text: Take {{it:{figure}}}", icons))
    assert run.text == figure and run.size > 0.6 * shape.height
    assert all(run.x + run.width < other.x for other in others)
    inside = Image.new("1", (round(shape.art.width) + 1, 101))
    points = [
        segment.split()[-2:] for segment in shape.art.outlines[0].path[:-2].translate(SEGMENT_ENDS).split(";")[:-1]
    ]
    ImageDraw.Draw(inside).polygon([(float(x), float(y)) for x, y in points], fill=1)
    scale = shape.art.width / shape.width
    for x in (run.x, run.x + run.width):
        assert inside.getpixel((round((x - shape.x) * scale), round((run.y - run.size / 3 - shape.y) * scale)))


@pytest.mark.parametrize("color", ["#ffffff", "#ffd400", "#b7791f", "#777777", "#7b3f98", "#000000"])
@pytest.mark.parametrize("ground", ["#ffffff", "#808080", "#101830"])
@pytest.mark.parametrize("ink_saver", [False, True])
def test_figure_and_edge_show_in_any_colour(color, ground, ink_saver):
    icon = read(one_rule("text: Go.", f"icons:\n  it: {{shape: disc, color: '{color}'}}")).icons["it"]
    group = typesetter_in(ink_saver=ink_saver).paint_icon(icon._replace(figure="3"), 0, 0, 10, "#000000", ground)
    shape, run = group.marks
    assert contrast(run.color, fill_of(shape)) >= 4.5
    assert contrast(shape.art.outlines[0].stroke, ground) >= 3
    assert contrast(fill_of(shape), "#ffffff") < 2 if ink_saver else fill_of(shape) == color


def test_a_shape_is_painted_in_its_colour_or_that_of_its_rule():
    path = one_rule("color: '#008080'\ntext: '{die} {coin}'", ICONS)
    assert [fill_of(shape) for shape, *_ in shapes_in(path)] == ["#008080", "#ffd400"]
    page, *_ = pictures(aids.build(path).files[0], 100)
    assert (255, 212, 0) in {color for _, color in page.getcolors(1 << 20)}


@pytest.mark.parametrize("leading", [1.1, 1.22])
def test_shapes_touch_neither_their_neighbours_nor_the_next_line(leading):
    path = one_rule(f"text: '{'{coin:1}{vp:12}{woods} ' * 30}'", f"{ICONS}theme: {{type: {{leading: {leading}}}}}")
    shapes = [shape for shape, *_ in shapes_in(path)]
    assert len(shapes) == 90 and len({round(shape.y) for shape in shapes}) > 1
    for one, other in combinations(shapes, 2):
        assert one.x + one.width < other.x or one.y + one.height < other.y


def test_punctuation_stays_with_a_shape_and_the_next_word_need_not():
    text = text_block(read(game_with("{coin:3}, {vp:1} each")).rules[0])
    measured = typesetter_in().measure_text(text)
    lines = measured.lines(measured.widest)
    words = ["".join(atom.text or atom.icon.figure for chunk in line for atom in chunk.atoms) for line in lines]
    assert words == ["3,", "1", "each"] and max(map(line_width, lines)) <= measured.widest


def test_a_picture_of_the_users_own_keeps_its_proportions_on_a_shape():
    Image.new("RGB", (300, 100), "red").save("flag.png")
    path = one_rule("text: '{flag}'", "icons:\n  flag: {shape: disc, color: ivory, icon: flag.png}")
    ((shape, picture),) = shapes_in(path)
    assert picture.width == pytest.approx(3 * picture.height) and picture.width < shape.width
    assert picture.ground == "#fffff0"


@pytest.mark.parametrize("fill", ["white", "darkred"])
def test_an_svg_keeps_its_colour(fill):
    write(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M4 0L9 9H0z" fill="#c00"/></svg>', "a.svg"
    )
    ((_, picture),) = shapes_in(one_rule("text: '{it}'", f"icons:\n  it: {{shape: hex, color: {fill}, icon: a.svg}}"))
    assert fill_of(picture) == "#cc0000"


def test_the_author_of_an_icon_on_a_shape_is_credited():
    assert "game-icons.net" in printed(game_with("{woods}"))
    assert "game-icons.net" not in printed(game_with("{coin:3}"))


@pytest.mark.parametrize(
    ("typed", "players", "figures", "words"),
    [
        ("{coin:{wage}}", None, ["2"], "Pay 2 now"),
        ("{wage}{coin}", None, ["2"], "Pay 2 now"),
        ("{wage}{woods}", None, [""], "Pay 2 now"),
        ("{wage} {coin}", None, [""], "Pay 2 now"),
        ("{coin:{fee}}", 3, ["7"], "Pay 7 now"),
        ("{coin:{fee}}", None, ["8", "7"], "Pay 8 (2 players), 7 (3–4) now"),
        ("{coin:{lots}}", None, [""], "Pay a great many now"),
        ("{coin:{wage}}{vp:{wage}}", None, ["2", "2"], "Pay 2 2 now"),
    ],
)
def test_a_value_as_the_figure(typed, players, figures, words):
    path = game_with(f"Pay {typed} now", VALUES)
    shapes = shapes_in(path, players=players)
    assert ["".join(mark.text for mark in marks if isinstance(mark, Run)) for marks in shapes] == figures
    assert words in printed(path, players=players)


@pytest.mark.parametrize("typed", ["{gold:2}", "{gold: 2}", "{gold:{wage}}"])
def test_the_figure_stands_before_an_icon_that_has_no_shape(typed):
    (typeset,) = set_aids(game_with(f"Pay {typed}", VALUES))
    marks = list(leaves(typeset.faces[0].marks))
    (words,) = (mark for mark in marks if isinstance(mark, Run) and mark.text == "Pay 2")
    (icon,) = (mark for mark in marks if isinstance(mark, Figure))
    assert 0 < icon.x - (words.x + words.width) < 2


@pytest.mark.parametrize("typed", ["{anchor:3}", "{gold: see below}", "{{gold:3}}", "{gold:}", "{1:3}", "{gold:{x}}"])
def test_other_braces_print_as_typed(typed):
    path = one_rule(f"text: 'Pay {typed} now'", "icons: {gold: two-coins}")
    assert f"Pay {typed} now" in printed(path, strict=True)


def test_markup_within_other_braces_is_still_read():
    assert "{note: bold}" in printed(one_rule("text: 'A {note: **bold**}'"))


@pytest.mark.parametrize(
    ("typed", "message", "hint"),
    [
        ("{coin:123456789}", "too long", "123456789 {coin}"),
        ("{coin:{wagr}}", 'unknown value or icon "wagr"', "wage"),
        ("{coin:wage}", "is a value", "{coin:{wage}}"),
        ("{con:3}", "the braces are printed", "coin"),
        ("{coin:\U00013000}", "no font has", "font"),
    ],
)
def test_faults(typed, message, hint):
    found = fault(game_with(f"Pay {typed} and {{wage}}", "values: {wage: 2}"))
    assert message in found.message and hint in found.hint and found.place.line == 4


def test_an_unknown_shape_is_an_error():
    found = fault(one_rule("text: '{it:3}'", "icons:\n  it: {shape: disk}"))
    assert "disc" in found.hint and found.place.line == 6


@pytest.mark.parametrize(
    "lines", ["text: {coin:3}", "text: {coin: 3}", "icon: coin:3", "table: {rows: [[a, {coin:3}]]}"]
)
def test_a_figure_alone_needs_no_quotes(lines):
    ((_, run),) = shapes_in(one_rule(lines, ICONS))
    assert run.text == "3"


def test_words_after_an_unquoted_figure_get_the_mended_line():
    assert 'text: "{coin:3} each"' in fault(one_rule("text: {coin:3} each", ICONS)).hint


def test_a_house_rule_changes_a_figure():
    game_with("Pay {coin:3} and {coin:30}.")
    ours = write('extends: game.yaml\nchanges: [{edit: rule, find: "{coin:3}", to: "{coin:4}"}]', "ours.yaml")
    text = text_block(read(ours).rules[0])
    spans = text.spans
    assert [(span.plain, bool(span.style.mark)) for span in spans if span.icon] == [
        ("{coin:4}", True),
        ("{coin:30}", False),
    ]
    (kit,) = (file for file in aids.build(ours).files if file.name == "kit.pdf")
    assert "Pay 3 and 30" in text_of(kit) and "Pay 4 and 30" in text_of(kit)


def test_a_house_rule_recolours_a_shape_and_keeps_the_rest():
    game_with("{woods}")
    ((shape, picture),) = shapes_in(write("extends: game.yaml\nicons: {woods: {color: navy}}", "ours.yaml"))
    assert fill_of(shape) == "#000080" and picture.color == "#ffffff"


def test_on_the_phone_a_figure_is_announced_and_found(browser):
    path = one_rule("text: Pay {coin:3}, {vp:WWWW} and {woods:10}.\n", ICONS)
    file = aids.build(path, formats=["html"]).files[0]
    page = browser.new_page(viewport={"width": 180, "height": 600})
    page.goto(file.resolve().as_uri())
    for name in ("3 coin", "WWWW vp", "10 woods"):
        icon = page.get_by_role("img", name=name)
        outer, inner = icon.bounding_box(), icon.locator("text").bounding_box()
        assert outer["x"] < inner["x"] and inner["x"] + inner["width"] < outer["x"] + outer["width"]
    for words, is_found in (("3 coin", True), ("4", False)):
        page.fill("#search", words)
        assert page.locator("#results li").is_visible() == is_found
    page.close()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("inner", ["woods", "gold", "anchor", "coin:3"])
def test_an_icon_lies_inside_a_shape_and_is_written_as_typed(kind, inner):
    typed = f"Take {{it:{{{inner}}}}} now"
    path = game_with(typed, f"  it: {{shape: {kind}, color: navy}}")
    ((shape, within, *_),) = shapes_in(path)
    assert shape.x < within.x < within.x + within.width < shape.x + shape.width
    assert 0.5 * shape.height < within.height < 0.8 * shape.height
    assert markup_of(text_block(read(path).rules[0])) == typed


@pytest.mark.parametrize(
    ("typed", "message"),
    [("{woods:{coin}}", "has something on it already"), ("{die:{gold:2}}", "has no shape to hold a figure")],
)
def test_what_a_shape_cannot_hold_is_an_error(typed, message):
    assert message in fault(game_with(f"Take {typed}")).message
