"""Users' pictures in pixels."""

import base64
import io
import re
import struct
import zlib
from pathlib import Path
from unittest.mock import Mock

import pillow_heif
import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageOps
from pypdf import PdfReader

import aids
from aids.art.bitmaps import decoded
from aids.model.art import Bitmap, PictureFile
from aids.model.face import Figure, leaves
from tests.support import fault, one_rule, pictures, set_aids, write


def figures(path):
    return [mark for face in set_aids(path)[0].faces for mark in leaves(face.marks) if isinstance(mark, Figure)]


def summary(path):
    return aids.build(path, aids="summary").files[0]


def colours(path):
    (picture,) = pictures(summary(path), 100)
    return {colour for _, colour in picture.getcolors(1 << 24)}


def stored(name):
    (image,) = PdfReader(summary(one_rule(f"image: {name}"))).pages[0].images
    return image.image.convert("RGB")


def grey_profile(gamma):
    """The least that ICC asks of one: a white point and a curve."""
    white = struct.pack(">3i", 63190, 65536, 54061)
    tags = struct.pack(">I4sII4sII", 2, b"wtpt", 156, 20, b"kTRC", 176, 14)
    body = tags + b"XYZ \0\0\0\0" + white + b"curv\0\0\0\0" + struct.pack(">IHH", 1, round(gamma * 256), 0)
    header = struct.pack(">I4xI4s4s4s12x4s28x", 128 + len(body), 0x02100000, b"mntr", b"GRAY", b"XYZ ", b"acsp")
    return (header + white).ljust(128, b"\0") + body


def test_a_photo_is_turned_upright_and_a_png_keeps_its_transparency():
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (1200, 600), "red").save("photo.jpg", exif=exif)
    (figure,) = figures(one_rule("image: photo.jpg"))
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


def test_a_photo_stays_a_jpeg_of_at_most_600_dpi_at_each_of_its_sizes():
    Image.linear_gradient("L").resize((4000, 3000)).convert("RGB").save("photo.jpg")
    path = one_rule("image: photo.jpg\nicon: photo.jpg", "aids: [{id: summary, size: poker}]")
    document = pypdfium2.PdfDocument(summary(path))
    images = [one for one in document[0].get_objects() if isinstance(one, pypdfium2.PdfImage)]
    assert {tuple(image.get_filters()) for image in images} == {("DCTDecode",)}
    pixels = sorted({image.get_px_size()[0] for image in images})
    document.close()
    inches = sorted({figure.width / 72 for figure in figures(path)})
    assert len(pixels) == 2
    assert all(375 <= count / length <= 600 for count, length in zip(pixels, inches, strict=True))


def test_a_picture_that_is_named_twice_is_stored_once():
    Image.new("RGB", (600, 300), "red").save("a.png")
    path = write("game: G\nrules: [{title: A, image: a.png}, {title: B, image: ./a.png}]")
    assert summary(path).read_bytes().count(b"/Subtype /Image") == 1


@pytest.mark.parametrize("kind", ["jpg", "png", "webp", "tiff"])
@pytest.mark.parametrize("orientation", [2, 6, 7])
def test_a_picture_is_turned_as_its_tag_says(kind, orientation):
    picture, exif = Image.new("RGB", (80, 40), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 32, 16))
    exif[0x0112] = orientation
    picture.save(f"a.{kind}", exif=exif)
    with Image.open(f"a.{kind}") as saved:
        expected = ImageOps.exif_transpose(saved)
    found = stored(f"a.{kind}")
    (figure,) = figures("game.yaml")
    assert figure.width / figure.height == pytest.approx(expected.width / expected.height)
    for corner in ((4, 4), (-4, 4), (4, -4), (-4, -4)):
        assert found.getpixel(corner) == pytest.approx(expected.getpixel(corner), abs=20)


@pytest.mark.parametrize(("mode", "name"), [("L", "a.jpg"), ("L", "a.png"), ("LA", "a.png")])
def test_a_grey_profile_is_obeyed(mode, name):
    Image.new("L", (64, 64), 128).convert(mode).save(name, icc_profile=grey_profile(1))
    # Half the light is 188 in sRGB.
    assert stored(name).getpixel((9, 9)) == pytest.approx((188, 188, 188), abs=2)


@pytest.mark.parametrize("profile", [None, ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()])
def test_cmyk_without_a_profile_for_it_has_the_colours_of_printing_inks(profile):
    Image.new("CMYK", (64, 64), (255, 0, 0, 0)).save("cyan.jpg", icc_profile=profile)
    assert stored("cyan.jpg").getpixel((9, 9)) == pytest.approx((0, 159, 227), abs=10)


@pytest.mark.parametrize("kind", ["jpg", "png", "gif", "bmp", "heic", "avif"])
def test_a_picture_that_is_cut_short_is_an_error_at_its_line(kind):
    save(Image.effect_mandelbrot((900, 600), (-2, -1, 1, 1), 50), f"a.{kind}")
    data = Path(f"a.{kind}").read_bytes()
    Path(f"a.{kind}").write_bytes(data[: len(data) // 2])
    found = fault(one_rule(f"image: a.{kind}"))
    assert (found.severity, found.place.line) == ("error", 4) and "damaged" in found.message
    with pytest.raises(aids.InputError, match="damaged"):
        aids.build("game.yaml", formats="html")
    assert not Path("output").exists()


def test_a_jpeg_with_a_cameras_data_after_it_is_whole():
    file = io.BytesIO()
    Image.new("RGB", (64, 64), "red").save(file, "JPEG")
    Path("a.jpg").write_bytes(file.getvalue() + b"a short film")
    assert stored("a.jpg").getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=3)


def test_an_edited_picture_shows_in_the_same_process():
    for colour in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (64, 64), colour).save("a.bmp")
        assert stored("a.bmp").getpixel((9, 9)) == colour


def save(picture, name, **options):
    """Without making the library Pillow's reader of HEIC, which the program has to see to."""
    if name.lower().endswith(".heic"):
        pillow_heif.from_pillow(picture).save(name, quality=95, **options)
    else:
        picture.save(name, **options)


@pytest.mark.parametrize("kind", ["HEIC", "avif", "tif", "bmp", "jp2", "tga", "ico", "ppm"])
def test_each_format_prints_at_home_on_a_press_and_on_a_phone(kind):
    save(Image.new("RGB", (256, 256), (200, 40, 40)), f"a.{kind}")
    assert stored(f"a.{kind}").getpixel((9, 9)) == pytest.approx((200, 40, 40), abs=4)
    press, page, *_ = aids.build("game.yaml", methods="press", formats=["pdf", "html"]).files
    assert PdfReader(press).pages[0].images[0].image.mode == "CMYK"
    address = re.search(r"data:image/(\w+);base64,([^\"]+)", page.read_text(encoding="utf-8"))
    with Image.open(io.BytesIO(base64.b64decode(address[2]))) as shown:
        assert shown.format.lower() == address[1] == ("jpeg" if kind in ("HEIC", "avif") else "webp")
        assert shown.getpixel((9, 9)) == pytest.approx((200, 40, 40), abs=4)


@pytest.mark.parametrize("kind", ["heic", "avif"])
def test_a_phones_photo_is_turned_once_and_its_profile_is_obeyed(kind):
    picture, exif = Image.new("RGB", (128, 64), (128, 128, 128)), Image.Exif()
    picture.paste("red", (0, 0, 32, 32))
    exif[0x0112] = 6
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    save(picture, f"a.{kind}", exif=exif.tobytes(), icc_profile=red_for_blue)
    found = stored(f"a.{kind}")
    (figure,) = figures("game.yaml")
    assert found.size == (64, 128) and figure.height == pytest.approx(2 * figure.width)
    assert found.getpixel((56, 8)) == pytest.approx((0, 0, 255), abs=12)


def test_a_heic_of_the_general_brand_is_not_taken_for_an_avif():
    save(Image.new("RGB", (64, 64), "blue"), "a.heic")
    data = Path("a.heic").read_bytes()
    Path("a.heic").write_bytes(data[:8] + b"mif1" + data[12:])
    assert stored("a.heic").getpixel((9, 9)) == pytest.approx((0, 0, 255), abs=4)


@pytest.mark.parametrize("kind", ["heic", "avif"])
def test_a_photos_format_may_have_transparency(kind):
    save(Image.new("RGBA", (1500, 600), (255, 0, 255, 0)), f"clear.{kind}")
    assert b"/SMask" in summary(one_rule(f"image: clear.{kind}")).read_bytes()


@pytest.mark.parametrize(
    ("name", "start", "called"),
    [
        ("a.psd", b"8BPS\0\1", "a PSD file"),
        ("a.png", b"%PDF-1.7", "a PDF file"),
        ("a.eps", b"%!PS-Adobe-3.0 EPSF-3.0", "an EPS file"),
        ("a.svg", b"\n<!DOCTYPE html><p>", "a web page"),
        ("a.xcf", b"gimp xcf v011", "a .xcf file"),
        ("a.jxl", b"\0\0\0\x0cJXL \r\n\x87\n", "a .jxl file"),
        ("a.mov", b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "a .mov file"),
    ],
)
def test_a_format_that_is_not_read_is_named(name, start, called):
    Path(name).write_bytes(start + bytes(99))
    found = fault(one_rule(f"image: {name}"))
    assert f'"{name}" is {called}' in found.message and "PNG or JPEG" in found.hint and found.place.line == 4


def test_the_thumbnail_of_a_raw_file_is_not_taken_for_the_photo():
    Image.new("RGB", (160, 120)).save("a.NEF", "TIFF")
    assert "RAW file" in fault(one_rule("image: a.NEF")).message


@pytest.mark.parametrize(("error", "spare"), [(MemoryError(), 0), (RuntimeError("Decoding failed"), 2**60)])
def test_a_want_of_memory_is_not_blamed_on_the_picture(monkeypatch, error, spare):
    monkeypatch.setattr("aids.memory._LEAST_SPARE_BYTES", spare)
    Image.new("RGB", (64, 64)).save("a.png")
    monkeypatch.setattr(Image.Image, "thumbnail", Mock(side_effect=error))
    with pytest.raises(MemoryError):
        decoded(Bitmap(64, 64, PictureFile(Path("a.png"), 0, "a.png", None), False), 64)
