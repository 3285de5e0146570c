"""The phone page's bar and its menu: with large text, with a keyboard up, and without JavaScript."""

from functools import cache

import pytest
from playwright.sync_api import expect

import aids
from tests.outputs.phone.large_text import (
    DOUBLED_TEXT,
    SMALL_PHONE,
    TABLET,
    USUAL_PHONE,
    ZOOMED,
    Screen,
    box_of,
    show_on,
)
from tests.support import write

SCREENS = (ZOOMED, DOUBLED_TEXT, Screen(260, 500), SMALL_PHONE, USUAL_PHONE, Screen(430, 900), TABLET)
LEAST_CONTROL_PX = 43
CONTROLS = ".menu-button:visible, #search:visible, nav label, #house-button a:visible"

TEXT_WIDTH = """(box, text) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(box).font;
  return pen.measureText(text ?? box.placeholder).width;
}"""
ROOM_FOR_TEXT = "box => box.clientWidth - 2 * parseFloat(getComputedStyle(box).paddingLeft)"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Gives a page with such a bar. Each is built once."""

    @cache
    def build(language="en", has_briefs=True, has_changes=True):
        folder = tmp_path_factory.mktemp("bar")
        brief = ", brief: Rest." if has_briefs else ""
        words = "Some words. " * 60
        sections = "".join(f"  - {{title: Part {number}, text: {words}{brief}}}\n" for number in range(1, 16))
        rules = f"{sections}  - {{title: Delayed, text: Stand up.}}"
        path = write(f"game: Bar\nlanguage: {language}\nrules:\n{rules}", folder / "game.yaml")
        if has_changes:
            path = write("extends: game.yaml\nchanges: [{edit: delayed, find: up, to: still}]", folder / "ours.yaml")
        return aids.build(path, formats="html", out=folder).files[0]

    return build


@pytest.mark.parametrize(
    ("language", "has_briefs", "has_changes"),
    [
        ("en", True, True),
        ("de", True, True),
        ("el", True, True),
        ("el", True, False),
        ("el", False, True),
        ("el", False, False),
    ],
)
def test_each_control_is_large_enough_and_the_bar_stays_one_row(visit, game, language, has_briefs, has_changes):
    page = visit(game(language, has_briefs, has_changes))
    search = page.get_by_role("searchbox")
    for screen in SCREENS:
        boxes = [box_of(control) for control in show_on(page, screen).locator(CONTROLS).all()]
        assert len(boxes) == 2 + has_briefs + has_changes
        assert min(min(box["width"], box["height"]) for box in boxes) >= LEAST_CONTROL_PX * screen.text_scale, screen
        edges = [0, *(box[edge] for box in boxes for edge in ("left", "right")), screen.width]
        assert edges == sorted(edges), screen
        assert box_of(page.get_by_role("navigation"))["height"] < 0.15 * screen.height, screen
        if not page.locator(".search-box > svg").is_visible():
            assert search.evaluate(TEXT_WIDTH) <= search.evaluate(ROOM_FOR_TEXT), screen


def test_the_search_box_has_over_half_of_a_usual_phone_beside_every_other_control(visit, game):
    assert box_of(visit(game()).get_by_role("searchbox"))["width"] >= 200


def test_what_is_typed_can_be_read_also_after_the_keyboard_has_gone(visit, game):
    page = visit(game("el"))
    search = page.get_by_role("searchbox")
    for screen in SCREENS:
        show_on(page, screen)
        search.fill("delayed")
        search.blur()
        assert search.evaluate(TEXT_WIDTH, "delayed  ×") <= search.evaluate(ROOM_FOR_TEXT), screen
        assert box_of(search)["right"] <= screen.width
        search.fill("")
        search.blur()


def test_the_tab_key_reaches_the_controls_that_gave_way_to_the_search_box(visit, game):
    page = show_on(visit(game()), ZOOMED)
    page.get_by_role("searchbox").click()
    assert box_of(page.get_by_role("searchbox"))["width"] > 120
    page.keyboard.press("Tab")
    expect(page.get_by_role("switch")).to_be_focused()
    page.get_by_role("switch").check()


def test_the_bar_covers_neither_the_end_of_the_page_nor_a_link_in_focus(visit, game):
    page = visit(game())
    for screen in (ZOOMED, DOUBLED_TEXT, USUAL_PHONE):
        bar_top = box_of(show_on(page, screen).get_by_role("navigation"))["top"]
        page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
        assert box_of(page.get_by_role("contentinfo"))["bottom"] <= bar_top
        heading = page.get_by_role("heading", name="Part 3")
        heading.evaluate("one => one.scrollIntoView({block: 'end'})")
        assert box_of(heading)["bottom"] <= bar_top


def open_menu(page):
    page.locator(".menu-button:visible").click()
    return page.get_by_role("navigation").get_by_role("list")


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.parametrize("width", [180, 360])
def test_the_menu_closes_after_a_jump_and_the_same_jump_works_twice(visit, game, script, width):
    page = visit(game(), viewport={"width": width, "height": 2 * width}, java_script_enabled=script)
    for name in ("Part 12", "Part 12", "Part 1"):
        page.evaluate("scrollTo(0, 900)")
        menu = open_menu(page)
        assert page.evaluate("scrollY") == 900 and box_of(menu)["top"] >= 0
        menu.get_by_role("link", name=name, exact=True).click()
        expect(menu).to_be_hidden()
        assert 0 <= box_of(page.locator("h2", has_text=name).first)["top"] < 40


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.parametrize("spot", [(180, 10), (30, 715)], ids=["on the page", "on its button"])
def test_a_tap_elsewhere_closes_the_menu_and_keeps_the_place(visit, game, script, spot):
    page = visit(game(), java_script_enabled=script)
    page.evaluate("scrollTo(0, 900)")
    menu = open_menu(page)
    expect(menu).to_be_visible()
    page.mouse.click(*spot)
    expect(menu).to_be_hidden()
    assert page.evaluate("scrollY") == 900


def test_escape_closes_the_menu(visit, game):
    page = visit(game())
    menu = open_menu(page)
    menu.get_by_role("link").first.focus()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(page.locator("summary")).to_be_focused()


def first_result(page):
    page.get_by_role("searchbox").fill("stand")
    return page.get_by_text("still").locator("visible=true").first


def test_in_landscape_with_the_keyboard_up_a_result_shows_above_the_bar(visit, game):
    page = show_on(visit(game()), Screen(740, 170))
    result, bar = box_of(first_result(page)), box_of(page.get_by_role("navigation"))
    assert 0 <= result["top"] < result["bottom"] <= bar["top"] and bar["height"] <= 50


def report_visual_viewport(page, **values):
    """As iOS does, which leaves the window as it is. Chromium has no such keyboard to raise."""
    page.evaluate(
        """values => {
          for (const [name, value] of Object.entries(values)) {
            Object.defineProperty(visualViewport, name, {value, configurable: true});
          }
          visualViewport.dispatchEvent(new Event("resize"));
        }""",
        values,
    )


@pytest.mark.parametrize("panned_by", [0, 150])
def test_the_bar_and_a_result_stay_above_a_keyboard_that_covers_the_window(visit, game, panned_by):
    page = visit(game())
    bar = page.get_by_role("navigation")
    report_visual_viewport(page, height=400, offsetTop=panned_by)
    result = box_of(first_result(page))
    assert box_of(bar)["bottom"] == pytest.approx(panned_by + 400)
    assert panned_by <= result["top"] < result["bottom"] <= box_of(bar)["top"]
    report_visual_viewport(page, height=740, offsetTop=0)
    assert box_of(bar)["bottom"] == 740


def test_the_bar_does_not_follow_a_pinch(visit, game):
    page = visit(game())
    report_visual_viewport(page, height=370, offsetTop=100, scale=2)
    assert box_of(page.get_by_role("navigation"))["bottom"] == 740
