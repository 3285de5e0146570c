"""Users' own themes, fonts, icons and pictures."""

import io
import struct
import zlib
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image
from pypdf import PdfReader

import aids
from aids.model.face import Figure, Run, leaves
from tests.support import fault, one_rule, pictures, printed, set_aids, write

JAPANESE = "山札からカードを一枚引き、手札に加える。その後「行動」を選ぶ。"


def make_font(path, kind="ttf", letters="abcdefghijklmnopqrstuvwxyz "):
    """Every letter is a bar. In the variable one, bold is half as wide again."""
    names = {ord(letter): f"g{ord(letter)}" for letter in letters}
    order = [".notdef", *names.values()]
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)

    def bar():
        pen = T2CharStringPen(800, None) if kind == "otf" else TTGlyphPen(None)
        pen.moveTo((100, 0))
        for point in ((100, 600), (700, 600), (700, 0)):
            pen.lineTo(point)
        pen.closePath()
        return pen.getCharString() if kind == "otf" else pen.glyph()

    if kind == "otf":
        builder.setupCFF("Bars", {}, {name: bar() for name in order}, {})
    else:
        builder.setupGlyf({name: bar() for name in order})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (800, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        deltas = [(0, 0)] * 5 + [(400, 0), (0, 0), (0, 0)]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, deltas)] for name in order})
    builder.font.flavor = kind if kind.startswith("woff") else None
    builder.save(path)


def marks(path, kind):
    return [mark for face in set_aids(path)[0].faces for mark in leaves(face.marks) if isinstance(mark, kind)]


def colours(path):
    (picture,) = pictures(aids.build(path, aids="summary").files[0], 100)
    return {colour for _, colour in picture.getcolors(1 << 24)}


@pytest.mark.parametrize("kind", ["ttf", "otf", "woff", "woff2", "variable"])
def test_a_font_of_each_kind_is_used_and_embedded(kind):
    make_font("bars.font", kind)
    path = one_rule("text: plain **heavy**", "theme: {fonts: {body: bars.font}}")
    widths = {run.text.strip(): run.width / run.size / len(run.text) for run in marks(path, Run)}
    assert widths["plain"] == pytest.approx(0.8)
    assert widths["heavy"] == pytest.approx(1.2 if kind == "variable" else 0.8)
    assert "plain heavy" in printed(path)
    (file,) = aids.build(path, aids="summary").files
    assert not aids.check(file) and b"Bars" in file.read_bytes()


def test_an_edited_font_shows_in_the_same_process():
    path = one_rule("text: abc", "theme: {fonts: {body: bars.ttf}}")
    make_font("bars.ttf", letters="abc ")
    first = aids.build(path).files[0].read_bytes()
    font = TTFont(io.BytesIO(Path("bars.ttf").read_bytes()))
    font["hmtx"]["g97"] = 1500, 100
    font.save("bars.ttf")
    assert aids.build(path).files[0].read_bytes() != first


def test_japanese_breaks_between_characters_but_not_before_a_stop():
    make_font("kana.ttf", letters=set(JAPANESE))
    for size in ("mini", "poker", "jumbo"):
        path = one_rule(f"text: {JAPANESE * 3}", f"theme: {{fonts: {{fallback: kana.ttf}}}}\naids: [{{size: {size}}}]")
        lines = [run.text for run in marks(path, Run) if not run.text.isascii()]
        assert "".join(lines) == JAPANESE * 3 and len(lines) > 2
        assert not any(line[0] in "、。」ー" or line[-1] == "「" for line in lines)
        assert min(map(len, lines[:-1])) >= max(map(len, lines)) - 3


def test_paths_count_from_the_file_that_names_them():
    write("extends: occult\ncolors: {paper: '#eeffee'}\nfonts: {title: fonts/bars.ttf}", "game/look/mine.yaml")
    Path("game/look/fonts").mkdir()
    make_font("game/look/fonts/bars.ttf")
    write('<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="#00aa00"/></svg>', "game/dot.svg")
    Image.new("RGB", (64, 64), "#ff00ff").save("game/tile.png")
    text = "game: G\ntheme: look/mine.yaml\nicons: {dot: dot.svg, tile: tile.png}\nrules: ['a {dot} {tile}']"
    assert {(238, 255, 238), (0, 170, 0), (255, 0, 255)} <= colours(write(text, "game/g.yaml"))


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


def test_a_photo_is_turned_upright_and_a_png_keeps_its_transparency():
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (1200, 600), "red").save("photo.jpg", exif=exif)
    (figure,) = marks(one_rule("image: photo.jpg"), Figure)
    assert figure.height == pytest.approx(2 * figure.width)
    Image.new("RGBA", (1500, 600), (255, 0, 255, 0)).save("clear.png")
    assert (255, 0, 255) not in colours(one_rule("image: clear.png"))
    assert PdfReader("output/game/summary-single.pdf").pages[0].images


def test_a_coarse_picture_gets_a_warning():
    Image.new("RGB", (100, 50)).save("small.png")
    found = fault(one_rule("image: small.png"))
    assert (found.severity, found.place.line) == ("warning", 4) and " dpi" in found.message


def test_a_picture_over_the_limit_is_refused_from_its_header():
    Image.new("1", (1, 1)).save("huge.png")
    data = Path("huge.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 10_001, 10_000) + data[24:29]
    Path("huge.png").write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert "100 megapixels" in fault(one_rule("image: huge.png")).message


@pytest.mark.parametrize(
    ("name", "lines", "more"),
    [("a.png", "image: a.png", ""), ("a.svg", "icon: a.svg", ""), ("a.ttf", "", "theme: {fonts: {body: a.ttf}}")],
)
def test_a_broken_file_is_named(name, lines, more):
    write("not what it says", name)
    found = fault(one_rule(lines, more))
    assert name in found.message and found.place.line >= 4


def test_an_svg_cannot_read_other_files():
    write("secret words", "secret.txt")
    write('<!DOCTYPE svg [<!ENTITY x SYSTEM "secret.txt">]><svg viewBox="0 0 1 1"><text>&x;</text></svg>', "a.svg")
    found = fault(one_rule("icon: a.svg"))
    assert found.severity == "error" and "secret words" not in str(found)


def test_a_bold_file_beside_the_regular_one_is_found():
    make_font("Bars-Regular.ttf")
    make_font("Bars-Bold.ttf", "variable")
    path = one_rule("text: plain **heavy**", "theme: {fonts: {body: Bars-Regular.ttf}}")
    files = {run.text.strip(): run.font.path.name for run in marks(path, Run)}
    assert (files["plain"], files["heavy"]) == ("Bars-Regular.ttf", "Bars-Bold.ttf")
