"""A colour that an SVG names is printed, and shows on any ground."""

import io

import pytest
from PIL import Image
from pypdf import PdfReader

import aids
from aids.model.face import Figure, leaves
from tests.support import one_rule, pictures, set_aids, write

WHITE, BLACK, GREEN = (255, 255, 255), (0, 0, 0), (0, 102, 51)
CARD = "aids: [{id: a, size: poker}]"
DISC = '<circle cx="12" cy="12" r="9" {}/>'
AS_OUTLINES, AS_PIXELS = "<g>", '<clipPath id="c"><rect width="24" height="24"/></clipPath><g clip-path="url(#c)">'
in_both_ways = pytest.mark.parametrize("group", [AS_OUTLINES, AS_PIXELS], ids=["outlines", "pixels"])


def svg(group, shapes):
    write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{group}{shapes}</g></svg>', "a.svg")


def middle_row(picture):
    return [picture.getpixel((x, picture.height // 2)) for x in range(picture.width)]


def printed_row(path, **options):
    """The pixels across the middle of the user's picture."""
    marks = leaves(set_aids(path, ink_saver=options.get("ink_saver", False))[0].faces[0].marks)
    figure = [mark for mark in marks if isinstance(mark, Figure)][-1]
    (file,) = aids.build(path, strict=True, **options).files
    corner = PdfReader(file).pages[0].trimbox
    left, top = float(corner.left) + figure.x, float(corner.bottom) + figure.y
    box = [edge * 600 / 72 for edge in (left, top, left + figure.width, top + figure.height)]
    return middle_row(pictures(file, 600)[0].convert("RGB").crop(box))


def has_an_edge(row):
    """Between the ground at its start and the disc at its middle."""
    ground, disc = sum(row[0]), sum(row[len(row) // 2])
    return any(min(abs(sum(pixel) - ground), abs(sum(pixel) - disc)) > 150 for pixel in row)


@in_both_ways
@pytest.mark.parametrize(
    ("fill", "color"),
    [('fill="#fff"', WHITE), ('style="fill:black"', BLACK), ('fill="currentColor"', GREEN), ("", GREEN)],
)
def test_only_what_names_no_colour_takes_its_rules(group, fill, color):
    svg(group, DISC.format(fill))
    row = printed_row(one_rule("color: '#006633'\nimage: a.svg", CARD), methods="screen")
    assert row[len(row) // 2] == color


@in_both_ways
@pytest.mark.parametrize(("beside", "fill", "color"), [("red", "", BLACK), ("black", 'fill="currentColor"', GREEN)])
def test_beside_a_named_colour_no_fill_is_black_as_in_a_browser(group, beside, fill, color):
    svg(group, f'<rect width="24" height="24" fill="{beside}"/>{DISC.format(fill)}')
    row = printed_row(one_rule("color: '#006633'\nimage: a.svg", CARD), methods="screen")
    assert row[len(row) // 2] == color


@in_both_ways
@pytest.mark.parametrize(
    "lines", ["image: a.svg", "text: '{stone}'", "table: {columns: [A], rows: [[{image: a.svg}]]}"]
)
@pytest.mark.parametrize("options", [{"methods": "press"}, {"methods": "screen", "ink_saver": True}])
def test_a_white_stone_shows_on_white_paper(group, lines, options):
    svg(group, DISC.format('fill="white"'))
    row = printed_row(one_rule(lines, f"{CARD}\nicons: {{stone: a.svg}}"), **options)
    assert row[0] == row[len(row) // 2] == WHITE and has_an_edge(row)


@in_both_ways
def test_a_black_logo_shows_on_a_dark_band(group):
    svg(group, DISC.format('fill="black"'))
    row = printed_row(one_rule("text: Words", f"{CARD}\nlogo: a.svg"), methods="screen")
    assert row[len(row) // 2] == BLACK and has_an_edge(row)


@pytest.mark.parametrize("size", ["poker", "page"])
@pytest.mark.parametrize("area", ["paper", "header"])
def test_a_faint_backdrop_gets_no_edge(area, size):
    svg(AS_OUTLINES, DISC.format('fill="#f4f4f4"'))
    theme = f"theme: {{art: {{{area}: a.svg}}, colors: {{header: white, header-ink: black}}}}"
    (file,) = aids.build(one_rule("text: Words", f"aids: [{{id: a, size: {size}}}]\n{theme}"), methods="screen").files
    forms = [form.get_object().get_data() for form in PdfReader(file).pages[0]["/Resources"]["/XObject"].values()]
    assert any(b"0.9569 rg" in form for form in forms) and not any(b" RG" in form for form in forms)


@in_both_ways
@pytest.mark.parametrize(("fill", "color", "scheme"), [("white", WHITE, "light"), ("black", BLACK, "dark")])
def test_a_stone_shows_on_a_phone_by_day_and_by_night(browser, group, fill, color, scheme):
    svg(group, DISC.format(f'fill="{fill}"'))
    file = aids.build(one_rule("text: '{stone}'\nimage: a.svg", "icons: {stone: a.svg}"), formats="html").files[0]
    page = browser.new_page(color_scheme=scheme, device_scale_factor=3, viewport={"width": 300, "height": 600})
    page.goto(file.absolute().as_uri())
    for selector in ("p .icon", ".picture"):
        row = middle_row(Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("RGB"))
        assert row[len(row) // 2] == pytest.approx(color, abs=3) and has_an_edge(row)
    page.close()
