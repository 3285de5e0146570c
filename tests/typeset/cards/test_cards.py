"""The faces of a deck: fixed places, type sizes and backs."""

import shutil

import pytest
import yaml
from fontTools.ttLib import TTFont
from PIL import Image

import aids
from aids.geometry import MM, SAFE, Box
from aids.model.face import Figure, Line, Rect, Run, leaves
from tests.support import DATA, fault, in_order, set_aids, write
from tests.support.setting import SENTENCE

RELEASED_TEMPLATES = DATA.parent / "promises" / "format-1" / "themes" / "copied"
EMBER = {"title": "Ember", "cost": "7", "icon": "fog", "tags": ["Hex"], "stats": {"Range": "Far", "Lasts": "Now"}}
COMMON = {"title": "Common", "text": "Draw."}


def released_theme():
    shutil.copytree(RELEASED_TEMPLATES, "released", dirs_exist_ok=True)
    return {"theme": {"templates": "released"}}


def deck(cards, game=None, **aid):
    rules = [{"title": "Cards", "rules": cards}]
    if "back" in aid:
        rules.append(COMMON)
    made = {
        "game": "Test",
        **(game or {}),
        "rules": rules,
        "aids": [{"id": "a", "size": "poker", "each": "cards", **aid}],
    }
    return write(yaml.safe_dump(made, sort_keys=False))


def faces(path, **options):
    return set_aids(path, **options)[0].faces


def marks(face, kind):
    return [mark for mark in leaves(face.marks) if isinstance(mark, kind)]


def run(face, start):
    return next(one for one in marks(face, Run) if one.text.startswith(start))


def said(face):
    return " ".join(" ".join(one.text for one in marks(face, Run)).split())


@pytest.mark.parametrize("theme", ["plain", "parchment"])
def test_neither_a_long_title_nor_long_text_moves_the_fixed_places(theme):
    cards = [
        {**EMBER, "text": "Burn."},
        {**EMBER, "title": "Wall of Briars and of Very Sharp Thorns", "text": "Burn."},
        {**EMBER, "title": "Long", "text": SENTENCE * 3},
    ]
    short, long_title, long_text = faces(deck(cards, sides=1, fit="each"), theme=theme)
    for word in ("7", "Range", "Far", "Lasts", "Hex"):
        assert run(short, word) == run(long_title, word) == run(long_text, word)
    assert run(short, "Ember").x == run(long_title, "Wall").x < short.size.width / 10
    assert run(short, "7").x > 0.8 * short.size.width and run(short, "7").y < short.size.height / 8
    assert marks(short, Figure)[-1] == marks(long_title, Figure)[-1]
    assert marks(long_text, Figure)[-1].height < 0.7 * marks(short, Figure)[-1].height
    assert run(short, "Burn").y > short.size.height / 2


@pytest.mark.parametrize("size", ["mini", "poker", "jumbo", "a5"])
@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize("ink_saver", [False, True])
def test_every_word_prints_in_the_safe_area_and_on_no_other(size, landscape, ink_saver):
    card = {**EMBER, "house": True, "text": "Burn.", "rules": [{"title": "Child", "text": "Smoke."}]}
    (face,) = faces(deck([card], sides=1, size=size, landscape=landscape), ink_saver=ink_saver)
    for word in ("Ember", "7", "Hex", "Range", "Far", "Lasts", "House rule", "Burn.", "Child", "Smoke.", "Test"):
        assert said(face).count(word) == 1
    words = [one for one in marks(face, Run) if one.text.strip()]
    for position, one in enumerate(words):
        assert SAFE <= one.x <= face.size.width - SAFE - one.width
        assert SAFE + 0.7 * one.size <= one.y <= face.size.height - SAFE
        for other in words[:position]:
            is_beside = min(one.x + one.width, other.x + other.width) - max(one.x, other.x) < 0.01
            assert is_beside or abs(one.y - other.y) > 0.7 * min(one.size, other.size)


def test_a_card_that_the_places_cannot_hold_flows_and_loses_nothing():
    title = " ".join(["Honourable Band of Wandering Lamplighters"] * 4)
    (face,) = faces(deck([{**EMBER, "title": title, "text": "Burn."}], sides=1))
    words, _stamp = said(face).rsplit(" ", 1)
    assert words == f"{title} (7) Hex Range Far Lasts Now Burn. Test"


@pytest.mark.parametrize("extras", [{}, {"icon": "fog", "tags": ["Hex"]}])
def test_the_fullest_card_that_the_released_templates_hold_still_fits(extras):
    def fits(word_count, game):
        words = (SENTENCE * 30).split()[:word_count]
        return not aids.check(deck([{"title": "Full", "text": " ".join(words), **extras}], game, sides=1))

    released = released_theme()
    most, too_many = 50, 400
    while too_many - most > 1:
        middle = (most + too_many) // 2
        most, too_many = (middle, too_many) if fits(middle, released) else (most, middle)
    assert most > 100 and fits(most, None)


def test_fit_each_sizes_every_card_and_reports_the_smallest():
    cards = [{"title": "Short", "text": "Burn."}, {"title": "Long", "text": SENTENCE * 8}]
    (each,), (alike,) = set_aids(deck(cards, sides=1, fit="each")), set_aids(deck(cards, sides=1))
    assert run(each.faces[0], "Burn").size == 12 > run(each.faces[1], "Move").size == each.type_size
    assert run(alike.faces[0], "Burn").size == run(alike.faces[1], "Move").size == each.type_size


COLORED = [
    {"title": name, "color": color} for name, color in zip("ABC", ("#aa0000", "#0000aa", "#aa0000"), strict=True)
]


def test_plain_backs_are_one_face_unless_a_card_has_its_own():
    first, second, third, own = faces(
        deck([*COLORED, {"title": "D", "back": "Mine."}], {"logo": "fog"}, backs="plain")
    )[1::2]
    assert first is second is third and said(first) == "Test" and marks(first, Figure)
    assert said(own) == "D Mine."


def test_common_rules_take_each_cards_colour_unless_backs_are_plain():
    red, blue, red_again = faces(deck(COLORED, back=["common"]))[1::2]
    assert red is red_again and said(red) == said(blue) and "Draw." in said(red)
    assert {"#aa0000", "#0000aa"} & {one.fill for one in marks(blue, Rect)} == {"#0000aa"}
    first, second, _ = faces(deck(COLORED, back=["common"], backs="plain"))[1::2]
    assert first is second and not {"#aa0000", "#0000aa"} & {one.fill for one in marks(first, Rect)}


def test_a_picture_fills_the_back_and_any_bleed_undistorted():
    Image.new("RGB", (1200, 1200), "green").save("back.png")
    back = faces(deck(COLORED, backs="back.png"))[1]
    pictures = marks(back, Figure)
    assert all(one.width == pytest.approx(one.height) for one in pictures)

    def is_covered_by_one(area):
        return any(
            one.x <= area.x
            and one.y <= area.y
            and area.right <= one.x + one.width
            and area.bottom <= one.y + one.height
            for one in pictures
        )

    trim = Box(0, 0, back.size.width, back.size.height)
    assert is_covered_by_one(trim.grown(3 * MM))
    bleed = trim.grown(15 * MM)
    assert all(is_covered_by_one(Box(x, y, 0, 0)) for x in (bleed.x, bleed.right) for y in (bleed.y, bleed.bottom))


@pytest.mark.parametrize("theme", ["occult", "sci-fi"])
def test_no_ornament_runs_through_a_title_or_a_cost(theme):
    (face,) = faces(deck([{"title": "Wall of Briars", "cost": "12"}], sides=1), theme=theme)
    points = [(line.x + across, line.y + down) for line in marks(face, Line) for across, down in ((0, 0), *line.steps)]
    assert len(points) > 20
    for words in (run(face, "Wall"), run(face, "12")):
        for x, y in points:
            assert not (words.x < x < words.x + words.width and words.y - 0.7 * words.size < y < words.y)


@pytest.mark.parametrize(
    ("edge", "line_count", "wave_count"), [("line", 1, 0), ("double", 2, 0), ("wave", 0, 1), ("none", 0, 0)]
)
def test_a_cards_band_has_the_themes_edge(edge, line_count, wave_count):
    theme = {"colors": {"accent": "#123456"}, "style": {"header-edge": edge}}
    (face,) = faces(deck([{"title": "A"}], {"theme": theme}, sides=1))
    assert [one.fill for one in marks(face, Rect)].count("#123456") == line_count
    assert [one.fill for one in marks(face, Line)].count("#ffffff") == wave_count


def test_parchments_figures_stand_as_high_as_its_capitals():
    (face,) = faces(deck([{"title": "A", "cost": "0", "text": "Draw 0."}], sides=1), theme="parchment")
    for words in (run(face, "0"), run(face, "Draw")):
        font = TTFont(words.font.path)
        zero, capital = (font["glyf"][font.getBestCmap()[ord(character)]] for character in "0H")
        assert zero.yMax > 0.9 * capital.yMax


@pytest.mark.parametrize("theme", ["plain", "parchment"])
@pytest.mark.parametrize("ink_saver", [False, True])
def test_a_changed_cost_is_underlined_and_ringed(theme, ink_saver):
    path = deck([{"title": "Ember", "cost": "7"}, {"title": "Mist", "cost": "7"}], sides=1)
    ours = write("changes:\n  - {replace: ember, cost: 8}\n", "ours.yaml")
    changed, unchanged = faces(path, house_rules=[ours], theme=theme, ink_saver=ink_saver)

    def underlines(face, cost):
        return [one for one in marks(face, Rect) if abs(one.x - cost.x) < 1 and 0 < one.y - cost.y < 0.3 * cost.size]

    (underline,) = underlines(changed, run(changed, "8"))
    assert not underlines(unchanged, run(unchanged, "7"))
    rings = [one for one in marks(changed, Rect) if one.stroke and one.y < underline.y < one.y + one.height]
    assert [ring.stroke_width > 1 for ring in rings] == [True]


@pytest.mark.parametrize(("theme", "backs", "ink"), [("meadow", "title", "#ffffff"), ("meadow", "plain", "#1d4d36")])
def test_a_back_takes_an_ink_that_needs_no_shading(theme, backs, ink):
    back = faces(deck([{"title": "A", "icon": "fog"}], {"logo": "fog"}, backs=backs), theme=theme)[1]
    assert {one.color for one in marks(back, Run | Figure)} == {ink}


def test_a_reference_says_back_only_on_a_card_whose_back_has_the_rule():
    cards = [{"title": "A", "text": "See {see:common}."}, {"title": "B", "text": "See {see:common}.", "back": "Mine."}]
    shared, own = faces(deck(cards, back=["common"]))[::2]
    assert "(back)" in said(shared) and "(back)" not in said(own)


@pytest.mark.parametrize("key", ["cost", "back"])
def test_stored_templates_warn_of_what_they_do_not_place(key):
    found = fault(deck([{"title": "A", key: "Two"}], released_theme()))
    assert found.severity == "warning" and f"no template prints the {key}" in found.message


def test_a_sheet_and_the_phone_page_show_cost_and_back():
    path = write(
        "game: T\nrules:\n  - {title: All, rules: [{title: Ember, cost: 77, text: Burn., back: Ash., count: 3}]}\n"
    )
    pdf, page, *_ = aids.build(path, aids="summary", formats=["pdf", "html"], strict=True).files
    assert "Ember 77 Burn. Ash." in in_order(pdf)
    html = page.read_text(encoding="utf-8")
    assert html.count("Burn.") == 1 and ">Cost 77<" in html and "Ash." in html and "×&nbsp;3" in html


def test_templates_name_colours_and_icons_and_the_icons_are_credited():
    write(
        '<face><emblem icon="Anchor" color="teal"/><emblem icon="coin"/><footer>{{ credits }}</footer></face>',
        "t/card.j2",
    )
    game = {"theme": {"templates": "t"}, "icons": {"coin": {"icon": "two-coins", "color": "#112233"}}}
    (face,) = faces(deck([{"title": "A"}], game, sides=1))
    assert [figure.color for figure in marks(face, Figure)] == ["#008080", "#112233"]
    assert "Lorc" in said(face)
    ours = write('icons: {coin: {icon: fog, color: "#445566"}}\nchanges:\n  - {append: a, text: More.}\n', "ours.yaml")
    (face,) = faces("game.yaml", house_rules=[ours])
    assert marks(face, Figure)[-1].color == "#445566"
    write('<face><emblem icon="ankor"/></face>', "t/card.j2")
    assert 'unknown icon "ankor"' in fault("game.yaml").message
