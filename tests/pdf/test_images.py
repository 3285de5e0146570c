import io
import random
import re
from base64 import b64decode
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

import aids
from aids.art import bitmaps
from aids.art.bitmaps import read_bitmap
from aids.diagnostics import InputError
from aids.geometry import Box, Size
from aids.model.art import PictureFile
from aids.model.face import Bleed, Face, Figure, Page, Placement
from aids.pdf import About, packing, write_pdf
from tests.support import one_rule, write


def page_with_noise(path):
    Image.frombytes("RGB", (400, 400), random.Random(1).randbytes(400 * 400 * 3)).save(path)
    return page_with(path, 100)


def page_with(path, points):
    art = read_bitmap(path.read_bytes(), PictureFile(path, 0, path.name, None))
    size = Size(points, points)
    face = Face(size, (Figure(0, 0, points, points * art.height / art.width, art, "#000000", "#ffffff"),))
    return Page(size, (Placement(face, Box(0, 0, *size), 0, Bleed.of(0)),))


def stored_width(page, **options):
    (stored,) = PdfReader(io.BytesIO(write_pdf([page], About("Test"), **options))).pages[0].images
    return stored.image.width


@pytest.mark.parametrize("name", ["noise.jpg", "noise.png"])
def test_a_trial_stores_few_pixels_and_leaves_a_later_file_whole(tmp_path, name):
    page = page_with_noise(tmp_path / name)
    assert stored_width(page, is_trial=True) <= 16
    assert stored_width(page) == 400


@pytest.mark.parametrize("name", ["noise.jpg", "noise.png", "noise.gif"])
def test_a_trial_meets_damage_late_in_a_picture(tmp_path, name):
    path = tmp_path / name
    page = page_with_noise(path)
    path.write_bytes(path.read_bytes()[:-2000])
    with pytest.raises(InputError, match="damaged"):
        write_pdf([page], About("Test"), is_trial=True)


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_FOR_BLUE = SRGB.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")


def scene(mode="RGB"):
    grey = Image.effect_mandelbrot((600, 400), (-2, -1, 1, 1), 50)
    return Image.merge("RGB", (grey, grey.rotate(180), grey.rotate(30))).convert(mode)


def stored_jpeg(path):
    pdf = write_pdf([page_with(path, 200)], About("Test"))
    (stored,) = PdfReader(io.BytesIO(pdf)).pages[0].images
    return Image.open(io.BytesIO(stored.indirect_reference.get_object().get_data()))


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGB", {}),
        ("L", {}),
        ("RGB", {"progressive": True}),
        ("RGB", {"restart_marker_rows": 1}),
        ("RGB", {"icc_profile": SRGB}),
    ],
)
def test_a_jpeg_that_is_wanted_whole_keeps_its_very_pixels(tmp_path, mode, options):
    scene(mode).save(tmp_path / "a.jpg", **options)
    with Image.open(tmp_path / "a.jpg") as original:
        assert stored_jpeg(tmp_path / "a.jpg").tobytes() == original.tobytes()


@pytest.mark.parametrize(
    ("options", "expected"),
    [({"icc_profile": RED_FOR_BLUE}, (40, 40, 200)), ({"keep_rgb": True}, (200, 40, 40))],
)
def test_a_jpeg_whose_colours_need_its_metadata_has_them_without(tmp_path, options, expected):
    Image.new("RGB", (600, 400), (200, 40, 40)).save(tmp_path / "a.jpg", **options)
    stored = stored_jpeg(tmp_path / "a.jpg")
    assert [number for number, *_ in stored.layer] == [1, 2, 3]
    assert stored.getpixel((9, 9)) == pytest.approx(expected, abs=4)


def test_a_jpeg_of_needless_bytes_is_made_smaller(tmp_path):
    grain = Image.frombytes("RGB", (600, 400), random.Random(1).randbytes(600 * 400 * 3))
    Image.blend(scene(), grain, 0.1).save(tmp_path / "a.jpg", quality=100, subsampling="4:4:4")
    assert len(stored_jpeg(tmp_path / "a.jpg").fp.getvalue()) < (tmp_path / "a.jpg").stat().st_size / 2


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("progressive", [False, True])
def test_no_output_has_a_photos_metadata(orientation, progressive):
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = orientation
    exif.get_ifd(0x8825)[0x001B] = b"quince of GPS"
    scene().save(file, "JPEG", exif=exif, xmp=b"quince of XMP", comment="quince said", progressive=progressive)
    before, scan, after = file.getvalue().rpartition(b"\xff\xda")
    late_comment = b"\xff\xfe\x00\x08quince"
    Path("a.jpg").write_bytes(before + late_comment + scan + after + b"quince filmed\xff\xd9")
    assert Path("a.jpg").read_bytes().count(b"quince") == 5
    files = aids.build(one_rule("image: a.jpg"), methods=["single", "screen", "press"], formats=["pdf", "html"]).files
    contents = [file.read_bytes() for file in files]
    photos = [b64decode(code) for code in re.findall(rb"data:image/jpeg;base64,([^\"]+)", b"".join(contents))]
    assert photos and not any(b"quince" in data for data in (*contents, *photos))


def test_a_jpeg_with_a_broken_table_is_not_passed_on(tmp_path):
    scene().save(tmp_path / "a.jpg")
    data = (tmp_path / "a.jpg").read_bytes()
    counts = data.index(b"\xff\xc4") + 5
    (tmp_path / "a.jpg").write_bytes(data[:counts] + b"\x7f" * 16 + data[counts + 16 :])
    with pytest.raises(InputError, match="damaged"):
        stored_jpeg(tmp_path / "a.jpg")


@pytest.mark.parametrize(("inches", "pixels"), [(4, 2000), (6.5, 2000), (7.5, 4000), (11, 4000)])
def test_a_large_photo_is_halved_only_if_it_stays_sharp(tmp_path, inches, pixels):
    Image.new("RGB", (4000, 200), "red").save(tmp_path / "a.jpg")
    assert stored_width(page_with(tmp_path / "a.jpg", 72 * inches)) == pixels


def deck_of_greys(count):
    """Every other one is a PNG that is a little see-through."""
    names = [f"{number}.png" if number % 2 else f"{number}.jpg" for number in range(count)]
    for number, name in enumerate(names):
        picture = Image.new("RGB", (700, 100), (6 * number,) * 3)
        if number % 2:
            picture.putalpha(255 - number)
        picture.save(name)
    cards = ", ".join(f"{{title: Card {name}, image: {name}}}" for name in names)
    return write(f"game: G\naids: [{{id: a, size: poker, each: cards}}]\nrules: [{{title: Cards, rules: [{cards}]}}]")


@pytest.mark.parametrize("method", ["screen", "press"])
def test_each_card_has_its_own_picture_and_the_bytes_are_always_the_same(monkeypatch, method):
    monkeypatch.setattr(packing, "_MOST_KEPT_BYTES", 0)
    path = deck_of_greys(12)
    (file,) = aids.build(path, methods=method).files
    first = file.read_bytes()
    stored = [image.image for page in PdfReader(file).pages for image in page.images]
    greys = [image.convert("L").getpixel((9, 9)) for image in stored]
    assert len(greys) == 12 and greys == sorted(greys) and len(set(greys)) > 9
    if method == "screen":
        assert [image.getpixel((9, 9))[3] for image in stored[1::2]] == [255 - number for number in range(1, 12, 2)]
    assert aids.build(path, methods=method).files[0].read_bytes() == first


def test_the_kit_decodes_no_picture_again(monkeypatch):
    opening = Mock(wraps=bitmaps._reopened)
    monkeypatch.setattr(bitmaps, "_reopened", opening)
    assert len(aids.build(deck_of_greys(40)).files) > 1
    assert opening.call_count == 40


def test_no_more_pixels_are_kept_than_the_limit(monkeypatch):
    monkeypatch.setattr(packing, "_MOST_KEPT_BYTES", 5000)
    aids.build(deck_of_greys(12), methods="screen")
    assert 0 < sum(packed.byte_count for packed in packing._kept.values()) <= 5000
