"""Users' SVGs."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import aids
from aids.model.face import Figure, leaves
from tests.support import fault, one_rule, pictures, set_aids, write

SAMPLES = Path(__file__).parents[1] / "data" / "svg"
WHITE, RED, INK = (255, 255, 255), (255, 0, 0), (0, 102, 51)
DISC = '<circle cx="12" cy="12" r="9"/>'
CLIP = '<clipPath id="c"><rect width="24" height="20"/></clipPath>'
# Colours at places, which are in percent of the width and the height.
SHOWN = {
    "alpha": {(50, 50): (0, 0, 102), (4, 4): (0, 0, 128)},
    "bitmap-only": {(50, 50): (0, 128, 128)},
    "caps": {(50, 50): (204, 0, 0), (50, 15): WHITE},
    "csscomment": {(50, 50): RED},
    "csscompound": {(50, 25): RED, (50, 75): (0, 0, 255)},
    "marker": {(72, 44): (0, 0, 0)},
    "media": {(50, 50): (34, 34, 34)},
    "nested": {(75, 75): (204, 0, 0), (25, 25): WHITE},
    "noop-clip": {(50, 50): INK},
    "rgba": {(50, 50): (227, 127, 127)},
    "symbol": {(80, 80): RED, (4, 4): WHITE},
    "text": {(10, 50): (255, 211, 0), (90, 50): (255, 169, 0), (49, 69): (0, 0, 0)},
    "unknown-colour": {(50, 50): INK},
    "white": {(50, 50): WHITE},
}


def svg(body):
    return write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{body}</svg>', "a.svg")


def figures(path):
    return [mark for mark in leaves(set_aids(path)[0].faces[0].marks) if isinstance(mark, Figure)]


def printed_figure(path):
    """The first, cut from a picture of its face."""
    figure = figures(path)[0]
    edges = figure.x, figure.y, figure.x + figure.width, figure.y + figure.height
    with Image.open(aids.build(path, formats="png", strict=True).files[0]) as face:
        return face.convert("RGB").crop([edge * 300 / 72 for edge in edges]).resize((100, 100))


def card(lines, more=""):
    return one_rule(f"color: '#006633'\n{lines}", f"aids: [{{id: a, size: poker}}]\n{more}")


@pytest.mark.parametrize("name", SHOWN)
def test_a_sample_prints_as_a_browser_shows_it(name):
    shutil.copy(SAMPLES / f"{name}.svg", "a.svg")
    picture = printed_figure(card("image: a.svg"))
    for place, colour in SHOWN[name].items():
        assert picture.getpixel(place) == pytest.approx(colour, abs=6)


def test_every_sample_is_an_icon_and_an_image_at_home_on_a_press_and_on_a_phone():
    shutil.copytree(SAMPLES, "art")
    rules = ", ".join(f"{{title: R{name}, icon: art/{name}.svg, image: art/{name}.svg}}" for name in SHOWN)
    path = write(f"game: G\naids: [{{id: a, each: all, size: poker}}]\nrules: [{{title: All, rules: [{rules}]}}]")
    assert not aids.check(path)
    (press,) = aids.build(path, methods="press", strict=True).files
    assert not aids.check(press) and b"/SMask" not in press.read_bytes()
    page = aids.build(path, formats="html", strict=True).files[0]
    assert len(re.findall("<symbol ", page.read_text(encoding="utf-8"))) >= len(SHOWN)


@pytest.mark.parametrize("fill", ["black", "white", "#c00", "currentColor"])
@pytest.mark.parametrize("group", ["<g", f'{CLIP}<g clip-path="url(#c)"'])
def test_an_icon_of_one_colour_takes_the_colour_that_is_named(fill, group):
    svg(f'{group} fill="{fill}">{DISC}</g>')
    path = card("text: a {dot}", "icons: {dot: {icon: a.svg, color: '#0000cc'}}")
    assert printed_figure(path).getpixel((50, 50)) == (0, 0, 204)


def test_plain_shapes_stay_outlines():
    svg(f"<style>circle {{fill: red}}</style>{DISC}")
    assert not PdfReader(aids.build(card("image: a.svg")).files[0]).pages[0].images


def test_no_file_is_drawn_that_an_svg_links_to():
    Image.new("RGB", (8, 8), "red").save("other.png")
    svg(f'{DISC}<image width="24" height="24" href="{Path("other.png").absolute()}"/>')
    found = fault(card("image: a.svg"))
    assert found.severity == "warning" and "links to other files" in found.message
    (page,) = pictures(aids.build("game.yaml").files[0], 50)
    assert RED not in page.get_flattened_data()


def test_no_script_or_link_reaches_the_phone_page():
    svg(f'{CLIP}<script>quince()</script><a href="quince.html" clip-path="url(#c)" onclick="quince()">{DISC}</a>')
    page = aids.build(card("image: a.svg"), formats="html").files[0].read_text(encoding="utf-8")
    assert "quince" not in page and "data:image/webp" in page


@pytest.mark.parametrize(
    ("body", "feature"),
    [
        ('<text y="9" font-family="Quince">a</text>', 'font "Quince"'),
        ('<text y="9">山</text>', 'character "山"'),
        ('<g systemLanguage="de"/>', "systemLanguage"),
        ('<rect width="9vi" height="9"/>', 'unit of "width"'),
        ("<foreignObject/>", "HTML"),
        ("<style>@media (min-width: 9px) {circle {fill: red}}</style>", "CSS @media"),
    ],
)
def test_what_may_differ_from_a_browser_is_named(body, feature):
    svg(DISC + body)
    assert any(feature in found.message and found.severity == "warning" for found in aids.check(card("icon: a.svg")))


def test_shapes_are_counted_each_time_that_they_are_used():
    levels = "".join(f'<g id="g{level + 1}">' + 10 * f'<use href="#g{level}"/>' + "</g>" for level in range(9))
    svg(f'<defs><g id="g0">{DISC}</g>{levels}</defs><use href="#g9"/>')
    assert "the limit is 20,000" in fault(card("icon: a.svg")).message


def test_an_svg_is_drawn_with_its_transforms_and_styles():
    write(
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><g transform="translate(20 0)" fill="#0000ff">'
        '<rect width="20" height="20"/></g><path d="M0 0h20v20H0z" style="fill:#ff0000"/></svg>',
        "flag.svg",
    )
    (picture,) = pictures(aids.build(one_rule("image: flag.svg"), strict=True).files[0], 50)
    red, blue = (
        [at % picture.width for at, pixel in enumerate(picture.get_flattened_data()) if pixel == colour]
        for colour in ((255, 0, 0), (0, 0, 255))
    )
    assert max(red) < min(blue) and len(red) == pytest.approx(len(blue), rel=0.05)


def test_an_svg_cannot_read_other_files():
    write("secret words", "secret.txt")
    write('<!DOCTYPE svg [<!ENTITY x SYSTEM "secret.txt">]><svg viewBox="0 0 1 1"><text>&x;</text></svg>', "a.svg")
    found = fault(one_rule("icon: a.svg"))
    assert found.severity == "error" and "secret words" not in str(found)
