"""Decks on shared sheets, without backs, and as uploads."""

import re
from collections import Counter

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

import aids
from tests.support import fault, page_texts, pictures, write
from tests.support.folded import leaflet
from tests.support.paper import MM, holds, read_sides

MARKER = r"[A-C]\d\dq"


def decks(*keys, cards=5, card=""):
    """The decks a, b…, whose cards are A00q, A01q…"""
    rules, made = [], []
    for letter, more in zip("ABC", keys, strict=False):
        children = ", ".join(f"{{title: {letter}{number:02}q, {card}}}" for number in range(cards))
        rules.append(f"{{title: {letter}, rules: [{children}]}}")
        made.append(f"{{id: {letter}, title: Deck{letter}, each: {letter.lower()}, size: poker, {more}}}")
    return write(f"game: G\nrules: [{', '.join(rules)}]\naids: [{', '.join(made)}]")


def cards_on(path):
    """Those of each page after the cover."""
    return [Counter(re.findall(MARKER, text)) for text in page_texts(path)[2:]]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("method", ["duplex", "manual", "same-page", "fold", "single", "press"])
def test_decks_of_one_size_share_sheets_and_lose_no_card(method, flip):
    path = decks(f"methods: {method}", f"methods: {method}, copies: 2", f"methods: {method}", cards=1)
    kit = aids.build(path, flip=flip).files[-1]
    pages = cards_on(kit)
    assert len(pages) < 6
    each = 4 if method == "same-page" else 2
    assert sum(pages, Counter()) == {"A00q": each, "B00q": 4, "C00q": each}
    assert "share sheets" in " ".join(page_texts(kit)[0].split())


def test_on_shared_sheets_each_card_has_its_own_back_or_none():
    kit = aids.build(decks("", "backs: none", "", cards=3), bleed=0, offset=(0, 0)).files[-1]
    front, back = read_sides(kit, MARKER)[2:]
    back = back.seen_through("long", 0)
    assert len(front.words) == 9
    for word in front.words:
        behind = [other.text for other in back.words if holds(front.piece_at(word.at), other.at)]
        assert behind == ([] if word.text.startswith("B") else [word.text])


def test_the_cover_and_the_bookmarks_give_each_decks_pages():
    kit = aids.build(decks("", "", "", cards=6), bleed=0).files[-1]
    assert re.findall(r"(\d–\d)\s+Deck(\w)", page_texts(kit)[0]) == [("3–4", "A"), ("3–6", "B"), ("5–6", "C")]
    reader = PdfReader(kit)
    marks = {mark.title: reader.get_destination_page_number(mark) for mark in reader.outline if "/Title" in mark}
    assert (marks["DeckA, DeckB"], marks["DeckC"]) == (2, 4)


def test_decks_keep_apart_where_sharing_saves_nothing():
    kit = aids.build(decks("", "", cards=7), bleed=0).files[-1]
    assert [{card[0] for card in page} for page in cards_on(kit)] == [{"A"}, {"A"}, {"B"}, {"B"}]
    assert "share" not in page_texts(kit)[0]


def test_sharing_never_pushes_a_back_into_the_margin():
    for offset, pages in (((0, 0), 2), ((0, 1), 6)):
        report = aids.build(decks("", "", "", cards=3), bleed=0, paper="letter", offset=offset)
        assert len(cards_on(report.files[-1])) == pages and not report.warnings


def test_a_reprint_puts_the_changed_cards_of_all_decks_on_one_sheet(cli):
    path = decks("", "copies: 2")
    cli("printed", path)
    write(path.read_text().replace("A01q, ", "A01q, text: New").replace("B03q, ", "B03q, text: New"))
    cli("build", path, "--changed")
    assert cards_on("output/game/reprint.pdf") == [{"A01q": 1, "B03q": 2}] * 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_fit_without_bleed_and_every_cut_has_marks_that_print(paper):
    (file,) = aids.build(decks("", cards=9), aids="a", paper=paper, bleed=0, offset=(0, 0)).files
    front, back = read_sides(file, MARKER)
    assert len(front.words) == len(back.words) == 9 and [len(cuts) for cuts in front.cuts()] == [4, 4]
    low, high = 6.34 * MM, front.height - 6.34 * MM
    assert low < min(front.cuts()[1]) and max(front.cuts()[1]) < high
    for start, end, _ in front.strokes:
        top, bottom = sorted((start.imag, end.imag))
        assert top == bottom or min(bottom, high) - max(top, low) >= 2 * MM
    for start, end, _ in back.strokes:
        head, foot = back.cuts()[1][0] + 0.01, back.cuts()[1][-1] - 0.01
        assert start.imag == end.imag or not (head < start.imag < foot or head < end.imag < foot)
    assert "100 %" in page_texts(file)[0]


def test_backs_none_gives_fronts_alone_and_house_rules_can_say_it():
    own, _ = aids.build(decks("backs: none")).files
    assert own.name == "a-single.pdf" and Counter(re.findall(MARKER, " ".join(page_texts(own)))).total() == 5
    decks("back: b, sides: 2", "")
    ours = write("extends: game.yaml\naids: [{edit: a, backs: none}]", "ours.yaml")
    files = aids.build(ours, aids="a", service="thegamecrafter").files
    assert [file.name for file in files] == [f"a-face-0{number + 1}-a0{number}q.png" for number in range(5)]
    assert 'both "backs: none" and "back"' in fault(decks("backs: none, back: b", "")).message


def test_a_service_gets_a_shared_back_once_and_a_renamed_card_leaves_no_file():
    path = decks("backs: plain", cards=3)
    (made,) = aids.build(path, service="thegamecrafter").made
    assert "a-back-shared.png as the back of them all" in made.advice and len(made.files) == 4
    write(path.read_text().replace("A02q, ", "'Élan / vital?', back: Own"))
    (made,) = aids.build(path, service="thegamecrafter").made
    assert "a-back-shared.png is for 01 to 02." in made.advice
    assert sorted(file.name for file in made.files[0].parent.iterdir()) == [
        *("a-back-03-élan-vital.png", "a-back-shared.png"),
        *("a-face-01-a00q.png", "a-face-02-a01q.png", "a-face-03-élan-vital.png"),
    ]


def places_of(file, columns, rows):
    with Image.open(file) as sheet:
        assert max(sheet.size) <= 4096 and sheet.width % columns == sheet.height % rows == 0 and sheet.mode == "RGB"
        width, height = sheet.width // columns, sheet.height // rows
        corners = ((column * width, row * height) for row in range(rows) for column in range(columns))
        return [sheet.crop((x, y, x + width, y + height)) for x, y in corners]


def settings_in(advice):
    found = re.findall(r"Width (\d+), Height (\d+), Number (\d+), Unique Backs (\w+)", advice)
    return [(int(columns), int(rows), int(cards), backs) for columns, rows, cards, backs in found]


def test_tabletop_simulator_gets_cards_in_rows_with_their_backs_and_a_last_place_that_tells_nothing():
    path = decks("", cards=2, card="count: 2")
    (made,) = aids.build(path, service="tabletopsimulator").made
    ((columns, rows, cards, backs),) = settings_in(made.advice)
    assert (cards, backs) == (4, "on")
    faces = [Image.open(file).copy() for file in aids.build(path, formats="png").files]
    for file, (first, second) in zip(made.files, (faces[::2], faces[1::2]), strict=True):
        places = places_of(file, columns, rows)
        assert [place.tobytes() for place in places[:4]] == [face.tobytes() for face in (first, first, second, second)]
        assert len(places[-1].getcolors()) == 1


def test_a_long_deck_takes_several_sheets_of_cards_of_one_size():
    (made,) = aids.build(decks("backs: plain", cards=1, card="count: 70"), service="tabletopsimulator").made
    assert settings_in(made.advice) == [(10, 7, 69, "off"), (2, 2, 1, "off")]
    (back,) = places_of(made.files[1], 1, 1)
    full, rest = places_of(made.files[0], 10, 7), places_of(made.files[2], 2, 2)
    assert full[-1].tobytes() == rest[-1].tobytes() == back.tobytes() != full[68].tobytes() == rest[0].tobytes()


@pytest.mark.parametrize(("panels", "inside", "outside"), [(2, (2, 3), (4, 1)), (3, (2, 3, 4), (5, 6, 1))])
def test_a_folded_piece_has_a_picture_of_each_spread(panels, inside, outside):
    files = {file.stem: file for file in aids.build(leaflet(panels), formats="png").files}
    for name, numbers in (("a-inside", inside), ("a-outside", outside)):
        for place, number in zip(places_of(files[name], panels, 1), numbers, strict=True):
            with Image.open(files[f"a-{number}"]) as face:
                unlike = ImageChops.difference(place, face).convert("L").histogram()[32:]
            assert sum(unlike) < 100


def test_a_png_has_just_the_pixels_of_the_pdf():
    path = decks("backs: none", cards=1, card="icon: sun, text: Words")
    (file,), (pdf,) = aids.build(path, formats="png").files, aids.build(path, methods="screen").files
    with Image.open(file) as face:
        assert "game-icons.net" in face.info["Copyright"]
        drawn = pictures(pdf, 299.999)[0].convert("RGB")
        assert sum(ImageChops.difference(face, drawn).convert("L").histogram()[32:]) < 100
