"""The QR code of a game's `url`, read from rendered pages by ZXing."""

import random
import string
import subprocess
import sys

import pdfplumber
import polib
import pytest
import zxingcpp
from PIL import Image, ImageFilter
from pypdf import PdfReader

import aids
from tests.support import ROOT, fault, one_rule, page_texts, pictures, set_aids, write
from tests.support.generated import THEMES

URL = "https://example.org/games/tides/?a=1&b=2#setup"
OTHER = "https://example.org/ours/"
DPI = 300
DOTS_IN_MODULE = 5


def game(url=URL, made="{id: sheet, size: a5}", more=""):
    return one_rule("text: Pull hard.", f"url: {url}\nnotice: {'Fan-made. ' * 30}\naids: [{made}]\n{more}")


def read_from(picture):
    return zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)


def scanned(pdf):
    """For each page."""
    return [[code.text for code in read_from(page)] for page in pictures(pdf, 200)]


def screen(path, **options):
    return aids.build(path, methods="screen", **options).files[0]


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("theme", THEMES)
def test_it_is_large_black_on_white_and_clear_of_words_and_the_cut(theme, ink_saver):
    pdf = screen(game(), theme=theme, ink_saver=ink_saver)
    page = pictures(pdf, DPI)[0]
    (code,) = read_from(page)
    assert code.text == URL
    start, end = code.position.top_left, code.position.bottom_right
    assert end.x - start.x == pytest.approx(33 * DOTS_IN_MODULE, abs=2)
    quiet = 4 * DOTS_IN_MODULE - 1
    left, top, right, bottom = start.x - quiet, start.y - quiet, end.x + quiet, end.y + quiet
    assert min(left, page.height - bottom) > DPI / 8

    tile = page.crop((left, top, right, bottom))
    assert tile.getextrema() == ((0, 255),) * 3
    tile.paste("white", (quiet - 2, quiet - 2, tile.width - quiet + 2, tile.height - quiet + 2))
    assert tile.getextrema() == ((255, 255),) * 3
    with pdfplumber.open(pdf) as document:
        assert not document.pages[0].crop([dots * 72 / DPI for dots in (left, top, right, bottom)]).chars


def test_it_outlasts_spread_ink_and_a_blurred_slanted_photograph():
    page = pictures(screen(game(), theme="parchment"), 600)[0].convert("L")
    corner = page.crop((0, page.height - 900, 900, page.height))
    inked = corner.filter(ImageFilter.MinFilter(3)).filter(ImageFilter.GaussianBlur(2))
    photograph = inked.rotate(17, Image.Resampling.BICUBIC, expand=True, fillcolor=128).reduce(3)
    assert [code.text for code in read_from(photograph)] == [URL]


@pytest.mark.parametrize("length", [14, 26, 42, 62, 84, 106, 122, 152, 180, 200])
def test_every_size_of_code_scans_when_full(length):
    url = "http://a.test/" + "".join(random.Random(length).choices(string.ascii_letters, k=length - 14))
    assert scanned(screen(game(url, "{id: sheet, size: a6}"))) == [[url]]


def test_the_cover_and_the_sheet_have_it_and_cards_do_not():
    made = "{id: sheet}, {id: card, size: poker}, {id: deck, size: a5, each: fish}"
    path = write(f"game: T\nurl: {URL}\nrules: [{{title: Fish, rules: [{{title: Cod, text: Big.}}]}}]\naids: [{made}]")
    *files, kit = aids.build(path).files
    found = {(file.name.partition("-")[0], url) for file in files for page in scanned(file) for url in page}
    assert found == {("sheet", URL)}
    assert scanned(kit)[0] == [URL]


def test_a_press_prints_it_in_black_ink_alone(need):
    program = need("Ghostscript", "gs")
    pdf = aids.build(game(), methods="press", theme="parchment").files[0]
    subprocess.run([program, "-q", "-sDEVICE=tiff32nc", "-r300", "-dLastPage=1", "-o", "inks.tif", pdf], check=True)
    with Image.open("inks.tif") as inks:
        (code,) = read_from(inks.getchannel("K").point(lambda ink: 255 - ink))
        start, end = code.position.top_left, code.position.bottom_right
        assert inks.crop((start.x, start.y, end.x, end.y)).getextrema() == ((0, 0), (0, 0), (0, 0), (0, 255))
    assert code.text == URL


def test_on_a_screen_it_is_a_link_that_says_what_it_is_in_the_games_language():
    pdf = screen(game(more="language: de"))
    (link,) = (annotation.get_object() for annotation in PdfReader(pdf).pages[0]["/Annots"])
    assert link["/A"]["/URI"] == URL
    assert link["/Contents"] == "QR-Code Die Regeln auf dem Handy " + URL.removeprefix("https://")
    page = pictures(pdf, DPI)[0]
    left, bottom, right, top = (float(points) * DPI / 72 for points in link["/Rect"])
    assert read_from(page.crop((left, page.height - top, right, page.height - bottom)))


@pytest.mark.parametrize(("own", "url"), [("", URL), (f"url: {OTHER}", OTHER), ('url: ""', ""), ("url: none", "")])
def test_house_rules_keep_replace_or_remove_it(own, url):
    game()
    ours = write(f"extends: game.yaml\nchanges: [{{append: rule, text: Sing.}}]\n{own}", "ours.yaml")
    report = aids.build(ours, methods="screen")
    assert scanned(report.files[0]) == [[url] if url else []]
    assert any("may lack the changes" in note for note in report.notes) == (url == URL)


def test_a_translation_keeps_it_even_from_a_catalogue_older_than_its_words():
    def catalogue(path):
        subprocess.run([sys.executable, "-m", "aids", "translate", path, "fi"], check=True, cwd=ROOT)
        return polib.pofile("game.fi.po")

    entries = catalogue(game().resolve())
    for entry in entries:
        entry.msgstr = entry.msgid.replace("The rules on your phone", "Säännöt puhelimessa")
    entries.save()
    pdf = screen("game.yaml", language="fi")
    assert scanned(pdf) == [[URL]] and "Säännöt puhelimessa" in page_texts(pdf)[0]

    entries.remove(entries.find("The rules on your phone"))
    entries.save()
    (fault,) = aids.check("game.yaml", language="fi")
    assert fault.severity == "warning" and 'own words, such as "The rules on your phone"' in fault.message
    assert "The rules on your phone" in page_texts(screen("game.yaml", language="fi"))[0]


def test_a_stamp_follows_the_url_whether_or_not_there_is_room_for_its_code():
    def stamp(url, size):
        (sheet,) = set_aids(one_rule("text: Pull.", f"url: {url}\naids: [{{id: sheet, size: {size}}}]"))
        assert sheet.omits_qr_code == (size != "a5")
        return sheet.pieces[0].stamp

    assert stamp(URL, "a5") == stamp(URL, "55x280mm") != stamp(OTHER, "a5")


def test_it_gives_way_on_a_full_sheet_before_the_stamp_does():
    def notes(words, url):
        path = one_rule(f"text: {'Word ' * words}", f"url: {url}\naids: [{{id: full, size: a6, sides: 1}}]")
        try:
            return aids.build(path, aids="full", out=None).notes
        except aids.InputError:
            return None

    most = next(words for words in range(1000, 0, -25) if notes(words, "none") == ())
    assert notes(most, URL) == ('The aid "full" has no room for the QR code, so it leaves it out.',)


@pytest.mark.parametrize(("attribute", "found"), [("", []), ('qr="yes"', [URL])])
def test_a_users_template_has_it_if_it_asks(attribute, found):
    body = "{% for rule in rules %}<p>{{ rule.body }}</p>{% endfor %}"
    write(f"<face>{body}<footer {attribute}/></face>", "own/aid.j2")
    assert scanned(screen(game(more="theme: {templates: own}"))) == [found]


def test_other_scripts_are_escaped_once():
    assert scanned(screen(game("HTTPS://example.org/würfel%20(1)"))) == [["https://example.org/w%C3%BCrfel%20(1)"]]


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("example.org/tides", "should start with https://"),
        ("ftp://example.org/", "should start with https://"),
        ("file:///index.html", "should start with https://"),
        ("https://", "name of a site"),
        ("https://[example.org/", "name of a site"),
        ("https://example.org:port/", "name of a site"),
        ("https://example.org/my game", "a space"),
        ('"https://example.org/\\u200b"', "invisible"),
        ("https://me:word@example.org/", "password"),
        ("https://würfel.example/", "xn--"),
        ("https://example.org/" + "a" * 181, "takes 201 characters"),
        ("https://example.org/" + "ü" * 31, "takes 206 characters"),
        ("[https://example.org/]", "one value"),
    ],
)
def test_a_bad_url_is_an_error_at_its_line(url, said):
    found = fault(game(url))
    assert said in found.message and found.place.line == 5 and found.severity == "error"


def test_a_game_without_one_loads_no_maker_of_codes():
    script = "import aids, sys; aids.build(sys.argv[1], out=None); print('reportlab.graphics.barcode' in sys.modules)"
    for url, loaded in ((URL, "True"), ("none", "False")):
        command = [sys.executable, "-c", script, game(url).resolve()]
        assert subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.strip() == loaded
