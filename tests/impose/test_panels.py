"""Folded pieces: their bleed and marks, and how they meet every other key and option."""

import re

import pdfplumber
import pytest
from pypdf import PdfReader

import aids
from tests.support import fault, in_order, page_texts, pictures, set_aids, write
from tests.support.folded import leaflet
from tests.support.paper import MM, read_sides

MARKER = r"F\d\dq"
LONG = "Some words to fill the face. "


def refusal(path, **options):
    with pytest.raises(aids.InputError) as raised:
        aids.build(path, **options)
    return str(raised.value)


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize(("method", "bleed"), [("duplex", 3), ("duplex", 0), ("press", 3)])
def test_bleed_goes_round_the_whole_piece_and_no_fold_shows_a_seam(method, bleed, landscape):
    path = leaflet(3, f"size: poker, landscape: {landscape}", '{colors: {paper: "#ffe080"}}')
    (file,) = aids.build(path, methods=method, bleed=bleed).files
    for side, picture in zip(read_sides(file, MARKER), pictures(file, 254), strict=True):
        low, high = (corner / MM * 10 for corner in side.piece_at(side.words[0].at))

        def white_within(outside_mm, low=low, high=high, picture=picture):
            by = 10 * outside_mm
            area = picture.crop((low.real - by, low.imag - by, high.real + by, high.imag + by))
            return sum(count for count, (red, _, blue) in area.getcolors(1 << 20) if red > 240 and blue > 170)

        words_on_bands = white_within(-1)
        assert white_within(bleed - 0.3) == words_on_bands
        assert white_within(bleed + 0.6) - words_on_bands > 10_000
        down, across = side.cuts(dashed=True)
        assert len(down + across) == 2
        for x in (round(fold / MM * 10) for fold in down):
            assert picture.crop((x - 3, low.imag + 2, x + 3, high.imag - 2)).getextrema()[2][1] < 200
        for y in (round(fold / MM * 10) for fold in across):
            assert picture.crop((low.real + 2, y - 3, high.real - 2, y + 3)).getextrema()[2][1] < 200


def test_a_band_stops_at_a_level_fold():
    (file,) = aids.build(leaflet(3, "size: poker, landscape: true"), methods="duplex").files
    outside, picture = read_sides(file, MARKER)[0], pictures(file, 254)[0]
    x = round(outside.words[0].at.real / MM * 10)
    for fold in outside.cuts(dashed=True)[1]:
        y = round(fold / MM * 10)
        assert sum(picture.getpixel((x, y - 3))) > 700 > 300 > sum(picture.getpixel((x, y + 3)))


def test_a_press_file_has_a_spread_on_each_page_and_passes_preflight():
    report = aids.build(leaflet(3, theme="meadow"), methods="press", copies=50)
    (made,) = report.made
    assert "50 pieces: trim size 190.5 × 88.9 mm" in made.advice and "concertina fold of 3" in made.advice
    pages = PdfReader(made.files[0]).pages
    assert len(pages) == 2 and not aids.check(made.files[0])
    for page in pages:
        trim, bleed = page.trimbox, page.bleedbox
        assert (trim.width / MM, trim.height / MM) == pytest.approx((190.5, 88.9), abs=0.01)
        assert [abs(a - b) / MM for a, b in zip(trim, bleed, strict=True)] == pytest.approx([3] * 4, abs=0.01)


def test_the_title_is_on_the_cover_and_starts_each_spread():
    (file,) = aids.build(leaflet(4, "size: mini, title: Quince"), methods="duplex").files
    assert [text.count("Quince") for text in page_texts(file)] == [2, 1]
    (file,) = aids.build(leaflet(4, "size: mini, title: Quince"), methods="duplex", ink_saver=True).files
    assert [text.count("Quince") for text in page_texts(file)] == [4, 4]


def test_each_colour_and_copy_is_a_piece_of_its_own():
    report = aids.build(leaflet(2, "size: poker, copies: 2, colors: [red, blue, green]"), methods="duplex")
    assert "6 pieces" in report.made[0].advice and report.aids[0].faces == 12
    assert [in_order(report.files[0]).count(f"F0{n}q") for n in range(1, 5)] == [6] * 4


def test_the_kits_cover_says_how_to_fold_and_draws_it():
    def cover_of(path):
        kit = aids.build(path).files[-1]
        with pdfplumber.open(kit) as pdf:
            return page_texts(kit)[0], len(pdf.pages[0].curves + pdf.pages[0].lines)

    flat, flat_strokes = cover_of(leaflet(1, "size: poker, title: Quince"))
    words, strokes = cover_of(leaflet(3, "size: poker, title: Quince"))
    assert "Fold: Quince" in words and "sides 2 to 4" in words and "zigzag" in words and "First score" in words
    assert "score" not in flat and strokes > flat_strokes + 10
    assert "zigzag" not in cover_of(leaflet(2))[0]


def test_pictures_are_of_each_face_and_references_name_its_side():
    rules = "".join(f"  - {{title: R{n}, text: 'See {{see:r3}}.'}}\n" for n in range(1, 5))
    path = write(f"game: G\nrules:\n{rules}aids: [{{id: a, size: poker, panels: 2}}]")
    assert in_order(aids.build(path, methods="duplex").files[0]).count("(side 3)") == 3
    names = [f"a-{name}.png" for name in (1, 2, 3, 4, "outside", "inside")]
    assert [file.name for file in aids.build(path, formats="png").files] == names


@pytest.mark.parametrize("method", ["single", "fold", "booklet"])
def test_a_method_that_cannot_make_panels_names_one_that_can(method):
    message = refusal(leaflet(2, "size: a6"), methods=method, aids="a")
    assert "printed on both sides" in message and "--method manual" in message


def test_a_card_service_skips_a_folded_piece_unless_it_is_named():
    path = write("game: G\nrules: [A, B, C, D]\naids: [{id: a, size: poker, panels: 2}, {id: b, size: poker}]")
    report = aids.build(path, service="thegamecrafter")
    assert {file.name[0] for file in report.files} == {"b"} and "it has panels" in report.notes[0]
    assert "--method press" in refusal(path, service="thegamecrafter", aids="a")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("sides: 2", "3 panels have 6 sides"),
        ("front: f01q", 'both "panels" and "front"'),
        ("back: f01q", 'both "panels" and "back"'),
        ("size: page", 'its size can\'t be "page"'),
        ("size: a6", '"panels: 2", or "size: jumbo"'),
    ],
)
def test_a_clash_is_an_error_on_the_aids_line(keys, words):
    (error,) = (found for found in aids.check(leaflet(3, keys), paper="a4") if found.severity == "error")
    assert words in str(error) and error.place.line == 10


def test_a_deck_has_no_panels():
    path = write("game: G\nrules: [{title: Deck, rules: [A, B]}]\naids: [{size: poker, each: deck, panels: 2}]")
    assert 'both "panels" and "each"' in fault(path).message


@pytest.mark.parametrize("typed", ["0", "6", "three", "2.5"])
def test_there_are_five_panels_at_most(typed):
    assert f'from 2 to 5, not "{typed}"' in fault(leaflet(typed, sections=2)).message


def test_the_right_number_of_sides_is_no_clash():
    assert not aids.check(leaflet(3, "size: poker, sides: 6"))


def test_another_size_keeps_the_panels():
    (summary,) = aids.build(leaflet(3), size="tarot", methods="duplex").aids
    assert (summary.faces, summary.size) == (6, "69.8 × 120.6 mm")
    assert "folds only once" in refusal(leaflet(3), size="page")


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize(("paper", "size"), [("a4", (148.5, 210)), ("letter", (139.7, 215.9))])
def test_the_paper_itself_is_folded_once_with_nothing_to_cut(paper, size, landscape):
    report = aids.build(leaflet(2, f"size: page, landscape: {landscape}"), paper=paper)
    own, kit = report.made
    assert report.aids[0].size == "{} × {} mm".format(*(size[::-1] if landscape else size))
    assert "Then fold: 1 piece" in own.advice and "marks" not in own.advice
    assert [set(re.findall(r"F0(\d)q", text)) for text in page_texts(own.files[0])] == [{"1", "4"}, {"2", "3"}]
    cover = page_texts(kit.files[0])[0]
    assert "Fold 2 onto 3" in cover and "steel ruler" not in cover and "score" not in cover


def test_each_half_of_the_paper_has_a_band_of_its_own_with_the_title():
    (file,) = aids.build(leaflet(2, "size: page, title: Quince"), methods="duplex").files
    assert [text.count("Quince") for text in page_texts(file)] == [2, 2]


@pytest.mark.parametrize(("sides", "is_stapled"), [(4, False), (8, True)])
def test_one_sheet_is_never_stapled(sides, is_stapled):
    rules = ", ".join(["{title: Rule, text: Words., break: side}"] * sides)
    own, kit = aids.build(write(f"game: G\nrules: [{rules}]\naids: [{{sides: {sides}, methods: booklet}}]")).made
    cover = page_texts(kit.files[0])[0]
    assert ("staple" in own.advice) == ("staple" in cover.lower()) == is_stapled
    assert ("Fold 2 onto 3" in cover) != is_stapled


def long_game(panels):
    rules = "".join(f"  - {{title: R{n}, text: {LONG * 24}}}\n" for n in range(7))
    return write(f"game: G\nrules:\n{rules}aids: [{{id: a, size: poker, panels: {panels}}}, {{id: b}}]")


def test_too_much_text_is_an_error_whose_advice_works():
    error = fault(long_game(2))
    assert "too much for 4 sides" in error.message and 3 <= error.place.line <= 9
    advised = re.search(r'allow "panels: (\d)"', error.hint)
    assert advised and not aids.check(long_game(advised[1]))


def test_large_print_adds_no_face_and_does_not_stop_other_aids():
    report = aids.build(long_game(3), min_type=14)
    assert [aid.id for aid in report.aids] == ["b"] and 'the panels of "a"' in report.notes[0]
    assert '"sides" in place of "panels"' in refusal(long_game(3), min_type=14, aids="a")


def test_text_is_spread_over_every_face_or_else_there_is_a_warning():
    (aid,) = set_aids(leaflet(5, sections=10))
    assert [len(face.regions) > 0 for face in aid.faces] == [True] * 10
    assert "leaves 2 faces empty" in fault(leaflet(3, sections=4)).message


@pytest.mark.parametrize(
    ("keys", "edit", "faces"),
    [
        ("panels: 2", "panels: 3", 6),
        ("panels: 3", "title: New", 6),
        ("sides: 2", "panels: 2", 4),
        ("panels: 3", "panels: 1, sides: 2", 2),
        ("front: all", "panels: 2, show: all", 4),
    ],
)
def test_house_rules_can_edit_the_panels(keys, edit, faces):
    rules = "[{title: All, rules: [A., B., C., D., E., F., G.]}]"
    path = write(f"game: G\nrules: {rules}\naids: [{{id: a, size: poker, {keys}}}]")
    ours = write(f"extends: game.yaml\naids: [{{edit: a, {edit}}}]", "ours.yaml")
    (aid,) = set_aids(path, [ours])
    assert len(aid.faces) == faces


def test_a_clash_that_house_rules_make_is_in_their_file():
    leaflet(3)
    error = fault(write("extends: game.yaml\naids: [{edit: a, sides: 2}]", "ours.yaml"))
    assert (error.place.source.name, error.place.line) == ("ours.yaml", 2) and '"panels: 1"' in error.hint
