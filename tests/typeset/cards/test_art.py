"""A card's art and corners, as they print."""

from pathlib import Path

import pytest
from PIL import Image

import aids
from aids.geometry import Box
from aids.model.color import channels, contrast, legible
from aids.model.face import Figure, Rect, Run
from tests.edition.test_translation import translate
from tests.support import fault, set_aids, write
from tests.support.setting import SENTENCE
from tests.typeset.cards.test_cards import deck, faces, marks, run, said

RED, BLUE = (200, 0, 0), (0, 0, 200)
POKER = (0, 0, 180, 252)
WOLF = {"title": "Wolf", "image": "wide.jpg", "text": "Bite.", "stats": {"Attack": 3, "Health": 5}}


@pytest.fixture(autouse=True)
def _pictures():
    """Red in their first half, and blue in the second."""
    for name, size, half in (("wide", (2400, 600), (1200, 600)), ("tall", (700, 2100), (700, 1050))):
        picture = Image.new("RGB", size, BLUE)
        picture.paste(RED, (0, 0, *half))
        picture.save(f"{name}.jpg")


def window(face):
    """As much of it as is left after cutting."""
    return tuple(round(length, 3) for length in Box(*marks(face, Figure)[-1][:4]).within(Box(0, 0, *face.size)))


def pixels(path, **options):
    files = aids.build(path, **({"formats": "png"} | options)).files
    return Image.open(next(file for file in files if file.suffix == ".png")).convert("RGB")


def is_color(picture, across, down, color):
    found = picture.getpixel((int(across * (picture.width - 1)), int(down * (picture.height - 1))))
    return max(abs(one - other) for one, other in zip(found, color, strict=True)) < 12


@pytest.mark.parametrize("options", [{}, {"fit": "each"}, {"landscape": True}, {"theme": "parchment"}])
def test_the_window_is_in_one_place_whatever_the_picture_text_and_stats(options):
    cards = [
        WOLF,
        {"title": "Tower", "image": {"file": "tall.jpg", "caption": "Keep"}, "text": SENTENCE * 2},
        {"title": "Bare", "image": "tall.jpg"},
    ]
    fronts = faces(deck(cards, sides=1, art="window", **options))
    assert len(set(map(window, fronts))) == 1
    assert "Keep" in said(fronts[1])


@pytest.mark.parametrize(("focus", "color"), [([5, 50], RED), ([95, 50], BLUE)])
@pytest.mark.parametrize("art", ["window", "full"])
def test_cropping_fills_the_width_and_keeps_the_focus(art, focus, color):
    picture = pixels(deck([{**WOLF, "image": {"file": "wide.jpg", "focus": focus}}], sides=1, art=art))
    assert all(is_color(picture, across, 0.3, color) for across in (0, 0.5, 1))
    assert is_color(picture, 0, 1, color) == (art == "full")


def test_full_art_reaches_the_corners_of_a_services_bleed():
    picture = pixels(
        deck([{**WOLF, "image": "tall.jpg", "art": "full"}], sides=1), formats=(), service="thegamecrafter"
    )
    assert picture.size == (825, 1125)
    assert all(is_color(picture, across, 0, RED) and is_color(picture, across, 1, BLUE) for across in (0, 1))


def test_a_plate_fits_its_words():
    def spare(face):
        first = run(face, "Bite")
        words = [one for one in marks(face, Run) if one.size == first.size]
        plate = [one for one in marks(face, Rect) if one.y < first.y < one.y + one.height][-1]
        return (first.y - plate.y) / first.size, (plate.y + plate.height - words[-1].y) / first.size

    short, long = faces(deck([WOLF, {**WOLF, "text": f"Bite. {SENTENCE}"}], sides=1, art="full"))
    assert spare(short) == pytest.approx(spare(long))
    assert 1 < spare(short)[0] < 2 and 0.5 < spare(short)[1] < 1.2


def test_the_ink_saver_puts_full_art_in_a_window():
    (face,) = faces(deck([WOLF], sides=1, art="full"), ink_saver=True)
    _, _, width, height = window(face)
    assert width * height < face.size.width * face.size.height / 2


def test_corners_are_large_and_what_is_too_long_for_one_stays_in_the_strip():
    cards = [WOLF | {"stats": {"Health": 5, "Speed": 8, "attack": 3}}, WOLF | {"stats": {"Attack": "Twice your hand"}}]
    face, wordy = faces(deck(cards, sides=1, corners=["Attack", "Health"]))
    attack, health, speed = (run(face, value) for value in "358")
    assert attack.x < 0.25 * face.size.width and health.x > 0.75 * face.size.width
    assert attack.y == health.y > 0.85 * face.size.height > speed.y
    assert attack.size > speed.size > run(face, "Bite").size
    assert run(wordy, "Twice").size == speed.size


@pytest.mark.parametrize(
    ("corners", "message"),
    [(["Atack"], 'has the stat "Atack"'), (["A", "B", "C"], "one or two"), (["Attack", "attack"], "one or two")],
)
def test_wrong_corners_are_an_error_at_their_line(corners, message):
    path = deck([WOLF], corners=corners)
    found = next(one for one in aids.check(path) if one.severity == "error")
    assert message in found.message
    assert found.place.line > path.read_text().splitlines().index("  corners:")


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("change", ["{replace: wolf, stats: {Attack: 4}}", "{edit: wolf, find: '3', to: '4'}"])
def test_a_house_rule_is_underlined_in_a_corner(change, ink_saver):
    def is_underlined(face, value):
        one = run(face, value)
        thin = [rect for rect in marks(face, Rect) if rect.height < 3 and 0 < rect.y - one.y < one.size / 3]
        return any(rect.x <= one.x < rect.x + rect.width for rect in thin)

    path = deck([WOLF], sides=1, corners=["Attack", "Health"])
    (face,) = faces(write(f"extends: {path.name}\nchanges: [{change}]", "ours.yaml"), ink_saver=ink_saver)
    assert is_underlined(face, "4") and not is_underlined(face, "5")
    assert contrast(run(face, "Attack").color, "#ffffff") >= 4.5, "it stands on paper, where any mark shows"


def test_both_corners_are_as_wide_as_the_wider():
    (face,) = faces(
        deck([WOLF | {"stats": {"Initiative roll": 3, "HP": 5}}], corners=["Initiative roll", "HP"], sides=1)
    )
    left, right = (one for one in marks(face, Rect) if one.y > 0.7 * face.size.height)
    assert left.width == right.width > run(face, "Initiative").width
    assert left.x == pytest.approx(face.size.width - right.x - right.width)


@pytest.mark.parametrize("fit", ["all", "each"])
def test_one_wordy_card_gives_up_large_type_before_the_deck_gives_up_its_window(fit):
    wordy = WOLF | {"text": "When the tide goes out, eat one creature in any pool next to this one. " * 3}
    short, long = faces(deck([WOLF, wordy], sides=1, art="window", corners=["Attack", "Health"], fit=fit))
    assert window(short)[3] > 0.35 * short.size.height
    assert run(long, "When").size >= 8


def test_a_few_words_with_no_art_over_them_are_centred():
    _, bare = faces(deck([WOLF, {"title": "Bare", "text": "Draw."}], sides=1, art="window"))
    words = run(bare, "Draw")
    assert words.x + words.width / 2 == pytest.approx(bare.size.width / 2)


@pytest.mark.parametrize("theme", ["plain", "parchment"])
def test_flavour_is_fainter_than_the_rules_and_its_colour_is_no_part_of_the_stamp(theme):
    path = deck([WOLF | {"flavor": "Howl."}], sides=1, art="full")
    (face,) = faces(path, theme=theme)
    assert 4.5 <= contrast(run(face, "Howl").color, "#ffffff") < contrast(run(face, "Bite").color, "#ffffff")
    assert set_aids(path, theme=theme)[0].pieces[0].stamp == set_aids(path, theme="occult")[0].pieces[0].stamp


def test_a_house_rules_words_have_its_colour_in_flavour_too():
    path = deck([WOLF | {"text": "Bite once.", "flavor": "Howl at noon."}], sides=1)
    changes = "[{edit: wolf, find: once, to: twice}, {edit: wolf, find: noon, to: dusk}]"
    (face,) = faces(write(f"extends: {path.name}\nchanges: {changes}", "ours.yaml"))
    assert run(face, "dusk").color == run(face, "twice").color != run(face, "Howl").color


def test_corners_follow_a_translation_and_a_reworded_label():
    path = deck([WOLF], sides=1, corners=["Attack"])
    size = run(faces(path)[0], "3").size
    ours = write(f"extends: {path.name}\nchanges: [{{edit: wolf, find: Attack, to: Might}}]", "ours.yaml")
    assert run(faces(ours)[0], "3").size == size
    translate(path, wording=lambda source: source.replace("Attack", "Angriff"))
    english, german = faces(deck([WOLF], sides=1, corners=["Attack"], languages=["en", "de"]))
    assert "Angriff" in said(german) and run(german, "3").size == run(english, "3").size == size


def test_art_and_corners_change_the_stamps_of_only_those_cards_that_show_them():
    def stamps(path):
        return [piece.stamp for piece in set_aids(path)[0].pieces]

    cards = [WOLF, {"title": "Plain", "text": "Go."}]
    made = [stamps(deck(cards, **keys)) for keys in ({}, {"art": "window"}, {"art": "full"}, {"corners": ["Health"]})]
    assert [len(set(of_card)) for of_card in zip(*made, strict=True)] == [4, 1]
    ours = write(f"extends: {deck(cards).name}\nchanges: [{{replace: wolf, art: full}}]", "ours.yaml")
    assert window(faces(ours)[0]) == POKER


@pytest.mark.parametrize(("other", "is_stat"), [("", False), ("Window", False), ("Jane", True)])
def test_a_column_headed_art_is_a_stat_if_it_holds_other_words(other, is_stat):
    write(f"Title,Image,Art\nA,wide.jpg,full\nB,wide.jpg,{other}\n", "cards.csv")
    first, _ = faces(write("game: G\nrules: [{title: C, from: cards.csv}]\naids: [{each: c, size: poker, sides: 1}]"))
    assert ("Art full" in said(first)) == is_stat
    assert (window(first) == POKER) != is_stat


def with_focus_column(*cells):
    write("Title,Image,Focus\n" + "".join(f'Card {n},wide.jpg,"{cell}"\n' for n, cell in enumerate(cells)), "cards.csv")
    return write("game: G\nrules: [{title: C, from: cards.csv}]\naids: [{each: c, size: poker, sides: 1, art: full}]")


@pytest.mark.parametrize(("cell", "color"), [("5, 50", RED), ("95%,50%", BLUE)])
def test_a_column_gives_the_focus(cell, color):
    picture = pixels(with_focus_column(cell, ""))
    assert is_color(picture, 0, 0.5, color) and is_color(picture, 1, 0.5, color)


def test_a_column_headed_focus_is_a_stat_if_it_has_no_place():
    assert "Focus 2" in said(faces(with_focus_column("2", "High"))[0])


def test_a_wrong_focus_is_an_error_at_its_cell():
    found = fault(with_focus_column("5, 50", "top"))
    assert "two numbers" in found.message and (found.place.line, found.place.column) == (3, 3)


def with_template(text):
    Path("own").mkdir()
    write(text, "own/card.j2")
    return deck([{**WOLF, "image": {"file": "wide.jpg", "focus": [95, 50]}}], {"theme": {"templates": "own"}}, sides=1)


@pytest.mark.parametrize("places", ["", '<stats corners="Attack">{{ rule.stats }}</stats>'])
def test_a_template_may_lay_the_rules_picture_under_its_face(places):
    path = with_template(
        '{% set rule = rules[0] %}<face picture="{{ rule.picture }}"><p>{{ rule.body }}</p>' + places + "</face>"
    )
    assert not aids.check(path)
    picture = pixels(path)
    assert is_color(picture, 0, 0, BLUE) and is_color(picture, 1, 1, BLUE)
    assert is_color(picture, 0.5, 0.45, BLUE), "the words leave the middle of the picture bare"


@pytest.mark.parametrize(("template", "aid"), [("card.j2", "each: cards"), ("aid.j2", "show: [wolf]")])
def test_the_stamp_has_a_plate_on_a_templates_picture(template, aid):
    Path("own").mkdir()
    face = '<face picture="{{ rules[0].picture }}"><p>{{ rules[0].body }}</p><footer stamp="yes">G</footer></face>'
    write(face, f"own/{template}")
    rules = "[{title: Cards, rules: [{title: Wolf, image: tall.jpg, text: Bite.}]}]"
    path = write(f"game: G\ntheme: {{templates: own}}\nrules: {rules}\naids: [{{{aid}, size: poker, sides: 1}}]")
    (front,) = faces(path)
    stamp = marks(front, Run)[-1]
    assert len(stamp.text) == 4
    across, down = (stamp.x + stamp.width / 2) / front.size.width, (stamp.y + 0.8) / front.size.height
    assert is_color(pixels(path), across, down, (255, 255, 255))


@pytest.mark.parametrize(
    "tag",
    ['<entry color="{{ rules[0].title }}"/>', "<p align=center/>", '<picture art="wide"/>', '<stats corners="a,b,c"/>'],
)
def test_a_broken_tag_is_reported_at_its_own_line(tag):
    found = fault(with_template(f"{{# Ours. #}}\n<face>\n<p>Été</p>\n{tag}\n<p>Go.</p>\n</face>"))
    assert (Path(found.place.source.name).name, found.place.line) == ("card.j2", 4)


@pytest.mark.parametrize("yellow", ["#ffff00", "#ffd700", "#f2d21b", "#f0e68c"])
def test_yellow_type_is_shaded_to_amber_and_not_olive(yellow):
    shade = legible(yellow, "#ffffff")
    red, green, blue = channels(shade)
    assert 30 < 60 * (green - blue) / (red - blue) < 43
    assert contrast(shade, "#ffffff") >= 4.5
    assert legible(yellow, "#000000") == yellow


def test_olive_stays_olive():
    red, green, _ = channels(legible("#808000", "#ffffff"))
    assert red == green
