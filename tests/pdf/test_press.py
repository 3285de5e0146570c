import io
import subprocess
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat
from pypdf import PdfReader

import aids
from tests.support import ROOT, one_rule, page_texts, pictures, write
from tests.support.paper import MM, read_sides

PROFILE = ROOT / "aids/pdf/profile/FOGRA39L_coated.icc"


def press_card(**options):
    return aids.build("eldritch-horror", aids="turn-card", methods="press", strict=True, **options)


def test_a_press_file_declares_itself_and_has_its_boxes_and_marks():
    report = press_card()
    reader = PdfReader(report.files[0])
    assert reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003" and reader.metadata["/Trapped"] == "/False"
    assert len(reader.trailer["/ID"]) == 2
    assert reader.root_object["/OutputIntents"][0]["/DestOutputProfile"].get_data() == PROFILE.read_bytes()
    for page, side in zip(reader.pages, read_sides(report.files[0]), strict=True):
        assert (page.trimbox.width, page.trimbox.height) == pytest.approx((252, 396), abs=0.01)
        assert page.trimbox.left - page.bleedbox.left == pytest.approx(3 * MM, abs=0.01)
        assert side.cuts()[0] == pytest.approx([page.trimbox.left, page.trimbox.right], abs=0.01)
        left, low, right, high = page.bleedbox
        assert not any(left < p.real < right and low < p.imag < high for stroke in side.strokes for p in stroke[:2])
    assert all(words in report.made[0].advice for words in ("88.9 × 139.7 mm", "two-sided", "card stock"))


def test_all_is_cmyk_text_is_black_alone_and_colours_stay_close():
    with pdfplumber.open(press_card().files[0]) as pdf:
        page = pdf.pages[0]
        assert {len(one["non_stroking_color"]) for one in page.chars + page.rects} == {4}
        colours = [char["non_stroking_color"] for char in page.chars]
        header = next(rect for rect in page.rects if rect["height"] < 100)["non_stroking_color"]
    assert colours.count((0, 0, 0, 1)) > len(colours) / 2
    inks = Image.new("CMYK", (1, 1), tuple(round(255 * ink) for ink in header))
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    seen = ImageCms.profileToProfile(inks, str(PROFILE), ImageCms.createProfile("sRGB"), 1, "RGB", flags=flags)
    assert seen.getpixel((0, 0)) == pytest.approx((0x10, 0x2E, 0x30), abs=14)


def with_dark_transparent_picture():
    picture = Image.new("RGBA", (900, 600), (10, 0, 20, 255))
    picture.paste((255, 0, 0, 90), (0, 0, 300, 600))
    picture.save("dark.png")
    write('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red" opacity=".5"/></svg>', "half.svg")
    return one_rule("image: dark.png\nicon: half.svg", "theme: sci-fi\naids: [{id: a, size: poker}]")


@pytest.mark.parametrize(("options", "limit"), [({"methods": "press"}, 300), ({"service": "drivethrucards"}, 240)])
def test_ghostscript_finds_the_ink_within_the_limit(need, options, limit):
    (file,) = aids.build(with_dark_transparent_picture(), **options).files
    assert b"/SMask" not in file.read_bytes() and b"DeviceRGB" not in file.read_bytes()
    command = [
        need("Ghostscript", "gs"),
        "-q",
        "-sDEVICE=tiff32nc",
        "-r60",
        "-dUseFastColor",
        "-dUseTrimBox",
        "-o",
        "%d.tif",
        file,
    ]
    subprocess.run(command, check=True)
    pages = [Image.open(io.BytesIO(path.read_bytes())) for path in Path().glob("*.tif")]
    most = max(sum(pixel) for page in pages for pixel in page.get_flattened_data()) / 2.55
    assert limit - 40 < most <= limit + 0.5


def test_drivethrucards_gets_back_then_front_on_its_page_size():
    (file,) = aids.build("doom-of-the-eldar", aids="special-units", service="drivethrucards").files
    assert file.parent.name == "drivethrucards"
    assert {tuple(map(float, page.mediabox)) for page in PdfReader(file).pages} == {(0, 0, 2.75 * 72, 3.75 * 72)}
    texts = page_texts(file)
    assert len(texts) == 16 and texts[0] == "Hive Mind" and "Revealed as it is placed" in texts[1]
    assert not read_sides(file)[0].strokes


@pytest.mark.parametrize(
    ("service", "size", "pixels"),
    [
        ("thegamecrafter", "mini", (600, 825)),
        ("thegamecrafter", "bridge", (750, 1125)),
        ("thegamecrafter", "poker", (825, 1125)),
        ("thegamecrafter", "tarot", (900, 1500)),
        ("thegamecrafter", "jumbo", (1125, 1725)),
        ("makeplayingcards", "mini", (597, 822)),
        ("makeplayingcards", "bridge", (747, 1122)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "tarot", (897, 1497)),
    ],
)
def test_picture_services_get_their_exact_pixels_with_bleed_to_the_edge(service, size, pixels):
    back, face = aids.build(one_rule("text: Words", "aids: [{id: a}]"), service=service, size=size).files
    assert (back.name, face.name) == ("a-back-01.png", "a-face-01.png")
    with Image.open(face) as picture:
        assert (picture.size, picture.mode, round(picture.info["dpi"][0])) == (pixels, "RGB", 300)
        assert picture.getpixel((0, 0)) == picture.getpixel((pixels[0] - 1, 0)) == (0x22, 0x30, 0x3C)


def test_a_size_that_a_service_lacks_is_skipped_or_an_error():
    assert any("Skipped" in note for note in aids.build("eldritch-horror", service="thegamecrafter").notes)
    with pytest.raises(aids.InputError, match="its sizes are mini, bridge, poker, tarot"):
        aids.build("eldritch-horror", aids="turn-card", service="makeplayingcards")


def test_png_gives_each_face_at_300_dpi(harbour):
    files = aids.build(harbour, aids="turn-card", formats="png").files
    assert [file.name for file in files] == ["turn-card-1.png", "turn-card-2.png"]
    with Image.open(files[0]) as picture:
        assert (picture.size, round(picture.info["dpi"][0])) == ((750, 1050), 300)


@pytest.mark.parametrize(
    ("game", "aid"),
    [("eldritch-horror", "summary"), ("doom-of-the-eldar", "summary"), ("doom-of-the-eldar", "reference")],
)
def test_the_ink_saver_takes_a_third_of_the_ink_at_most(game, aid):
    def ink(saver):
        """As the grey of a black-and-white printer, and as cyan, magenta and yellow."""
        pages = pictures(aids.build(game, aids=aid, ink_saver=saver).files[0], 150)
        return [
            sum(sum(ImageStat.Stat(ImageChops.invert(page.convert(mode))).sum) for page in pages)
            for mode in ("L", "RGB")
        ]

    assert all(saved <= themed / 3 for saved, themed in zip(ink(True), ink(False), strict=True))


def test_in_the_ink_saver_results_differ_by_more_than_colour():
    with pdfplumber.open(aids.build("doom-of-the-eldar", aids="reference", ink_saver=True).files[0]) as pdf:
        page = pdf.pages[0]
        top = page.crop((0, 0, page.width, page.search("Deep Space combat")[0]["top"]))
        frames = [one for one in top.rects + top.curves if one["stroke"] and one["height"] > 8]
        assert len({(one["linewidth"], str(one["dash"]), one["object_type"]) for one in frames}) == 5


def test_qpdf_and_ghostscript_read_every_kind_of_output_without_a_warning(need, cli, harbour):
    qpdf, gs = need("qpdf", "qpdf"), need("Ghostscript", "gs")
    methods = ["single", "duplex", "same-page", "fold", "manual", "booklet", "press", "screen"]
    aids.build("harbour-house-rules.yaml", methods=methods, service="drivethrucards")
    aids.build("doom-of-the-eldar", ink_saver=True)
    aids.build([with_dark_transparent_picture(), "eldritch-horror"])
    aids.build("game.yaml", methods="press")
    cli("calibrate")
    files = list(Path("output").rglob("*.pdf"))
    assert all(any(file.stem.endswith(method) for file in files) for method in methods)
    for file in files:
        assert subprocess.run([qpdf, "--check", file], capture_output=True, check=True).stderr == b""
        done = subprocess.run(
            [gs, "-q", "-dPDFSTOPONWARNING", "-sDEVICE=nullpage", "-o", "-", file], capture_output=True
        )
        assert (done.returncode, done.stdout, done.stderr) == (0, b"", b""), file


@pytest.mark.parametrize(
    ("size", "inches", "said"),
    [("63x88mm", (2.73, 3.71), "Euro poker"), ("1.625x2.5in", (1.875, 2.75), "mini"), ("mini", (2, 2.75), "narrower")],
)
def test_drivethrucards_own_sizes(size, inches, said):
    report = aids.build(one_rule("text: Words", "aids: [{id: a}]"), service="drivethrucards", size=size, strict=True)
    page = PdfReader(report.files[0]).pages[0].mediabox
    assert (page.width / 72, page.height / 72) == pytest.approx(inches) and said in report.made[0].advice


def test_cards_carry_the_icons_credit_with_the_address_of_the_licence():
    game = one_rule("text: Words\nicon: crossed-swords", "aids: [{id: a, size: poker}]")
    with Image.open(aids.build(game, formats="png").files[0]) as picture:
        in_picture = picture.info["Copyright"]
    in_pdf = PdfReader(aids.build(game, service="drivethrucards").files[0]).metadata.subject
    for credit in (in_picture, in_pdf):
        assert "Lorc" in credit and "https://creativecommons.org/licenses/by/3.0/" in credit


def test_a_png_has_a_limit_that_a3_is_within():
    with pytest.raises(aids.InputError, match=r"game.yaml:5:.* 558 megapixels, and the limit is 300"):
        aids.build(one_rule("text: Words", "aids: [{id: a, size: 2000x2000mm}]"), formats="png")
    (file,) = aids.build("game.yaml", formats="png", size="297x420mm").files
    with Image.open(file) as picture:
        assert picture.size == (3508, 4961)


def test_a_file_for_home_has_the_version_that_its_print_settings_need_and_the_licences_address():
    reader = PdfReader(aids.build(one_rule("text: Words\nicon: crossed-swords")).files[0])
    assert reader.pdf_header == "%PDF-1.7" and "creativecommons.org/licenses/by/3.0/" in reader.metadata.subject
