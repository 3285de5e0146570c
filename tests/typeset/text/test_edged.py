import pytest

import aids
from aids.art.shapes import edged
from aids.art.svg import read_svg
from aids.art.svg.raster import painted
from aids.model.art import PictureFile
from tests.support import one_rule, pictures
from tests.support.colors import contrast


def colors_in(icon_color, **options):
    game = one_rule('text: "{cube}"', f'icons: {{cube: {{icon: plain-square, color: "{icon_color}"}}}}')
    (page,) = pictures(aids.build(game, aids="summary", **options).files[0], 300)
    return {"#{:02x}{:02x}{:02x}".format(*color) for _, color in page.convert("RGB").getcolors(1 << 24)}


@pytest.mark.parametrize("ink_saver", [False, True])
def test_a_pale_icon_keeps_its_colour_and_gets_an_edge(ink_saver):
    found = colors_in("#00ff00", ink_saver=ink_saver)
    assert "#00ff00" in found
    assert any(color[1:3] == color[5:] == "00" != color[3:5] and contrast(color, "#ffffff") > 3 for color in found)


def test_on_the_phone_page_too():
    game = one_rule('text: "{cube}"', 'icons: {cube: {icon: plain-square, color: "#ffd400"}}')
    page = aids.build(game, formats="html").files[0]
    assert '<use color="#ffd400"' in page.read_text(encoding="utf-8")


def test_an_icon_that_becomes_pixels_gets_an_edge_too(tmp_path):
    svg = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
        <clipPath id="round"><circle cx="5" cy="5" r="5"/></clipPath>
        <rect width="10" height="10" fill="red" clip-path="url(#round)"/></svg>"""
    art, _ = read_svg(svg, PictureFile(tmp_path / "disc.svg", 0, "disc.svg", None))
    picture = painted(edged(art.in_ink(), "#0000ff"), 220, "#ffd400")
    assert picture.getpixel((110, 110)) == picture.getpixel((110, 13)) == (255, 212, 0, 255)
    assert picture.getpixel((110, 6)) == picture.getpixel((213, 110)) == (0, 0, 255, 255)
    assert picture.getpixel((20, 20))[3] == 0
