"""Pictures on the phone page."""

from itertools import combinations

import pytest

import aids
from tests.support import one_rule, write

CALLOUTS = ", ".join(f"{{text: Label {number}, at: [{20 + number}, 50]}}" for number in range(1, 13))


@pytest.fixture
def opened(browser):
    context = browser.new_context()

    def open_page(lines, width, scheme="light"):
        write('<svg viewBox="0 0 9 6"><circle cx="4" cy="3" r="3"/></svg>', "dot.svg")
        file = aids.build(one_rule(lines), formats="html").files[0]
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 740})
        page.emulate_media(color_scheme=scheme)
        page.goto(file.resolve().as_uri())
        return page

    yield open_page
    context.close()


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (180, "dark")])
def test_callouts_read_as_a_list_and_their_numbers_keep_apart(opened, width, scheme):
    image = f"{{file: dot.svg, alt: A dot, caption: The sun, callouts: [{CALLOUTS}]}}"
    page = opened(f"rules: [{{title: Sun, icon: anchor, image: {image}}}]", width, scheme)
    figure = page.get_by_role("figure")
    assert figure.get_by_role("img", name="A dot").is_visible() and figure.get_by_text("The sun").is_visible()
    assert figure.get_by_role("listitem").all_text_contents() == [f"{n} Label {n}" for n in range(1, 13)]
    pins = [pin.bounding_box() for pin in page.locator(".diagram .pin").all()]
    assert len(pins) == 12 and all(0 <= pin["x"] <= width - pin["width"] and pin["height"] > 18 for pin in pins)
    assert all(max(abs(one[at] - other[at]) for at in "xy") > 19 for one, other in combinations(pins, 2))
    assert page.locator("main").evaluate("main => main.scrollWidth") == width


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(opened, serious_violations, scheme):
    page = opened(f"image: {{file: dot.svg, caption: The sun, callouts: [{CALLOUTS}]}}", 360, scheme)
    assert not serious_violations(page)


@pytest.mark.parametrize(("side", "width"), [("left", 360), ("right", 360), ("right", 180)])
def test_a_picture_stands_beside_the_text_unless_the_screen_is_narrow(opened, side, width):
    page = opened(f"text: Some words.\nimage: {{file: dot.svg, side: {side}, width: 30%}}", width)
    picture, text = page.locator(".picture").bounding_box(), page.get_by_text("Some words.").bounding_box()
    assert picture["width"] == pytest.approx(0.3 * page.locator(".own").bounding_box()["width"], abs=1)
    if width == 180:
        assert picture["y"] > text["y"] + text["height"]
    else:
        assert abs(picture["y"] - text["y"]) < 12 and (picture["x"] < text["x"]) == (side == "left")


def test_the_tall_picture_of_a_card_is_small_unless_it_is_all_that_the_card_has(visit):
    write('<svg viewBox="0 0 6 11"><circle cx="3" cy="3" r="3"/></svg>', "tall.svg")
    game = """
game: Duel
players: 2-3
rules:
  - {title: Map, players: 2, text: Sail., image: tall.svg}
  - title: Cards
    rules:
      - {title: Ember, text: Burn., image: tall.svg, flavor: Hot.}
      - {title: Scan, image: tall.svg}
aids: [{id: summary, hide: [cards]}, {id: cards, size: poker, each: cards}]
"""
    page = visit(aids.build(write(game), formats="html").files[0])
    screen = page.viewport_size["height"]
    assert page.locator("#rule-cards--ember").bounding_box()["height"] < screen / 2
    for name in ("Map", "Scan"):
        assert page.get_by_role("img", name=name).bounding_box()["height"] > screen / 2


def test_numbers_of_a_crowded_edge_stay_at_that_edge(opened):
    cards = "".join(f'<rect x="{x}" y="2" width="8" height="11"/>' for x in (48, 60, 72, 84))
    write(f'<svg viewBox="0 0 160 90"><rect width="160" height="90" fill="tan"/>{cards}</svg>', "table.svg")
    callouts = ", ".join(f"{{text: Card, at: [{x}, 8]}}" for x in (32, 40, 47, 55))
    page = opened(f"image: {{file: table.svg, callouts: [{callouts}]}}", 360)
    assert max(pin.bounding_box()["y"] for pin in page.locator(".diagram .pin").all()) < (
        page.locator(".diagram use").bounding_box()["y"] + 30
    )
