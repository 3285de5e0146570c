"""Tracks and rows on the phone page, as a browser lays them out."""

import pytest

import aids
from tests.support import one_rule, write

BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON())"


@pytest.fixture
def shown(browser):
    """A page with this rule, at that width. It must not scroll sideways."""
    page = browser.new_page()

    def show(lines, width):
        path = aids.build(one_rule(lines), formats="html").files[0]
        page.set_viewport_size({"width": width, "height": 740})
        page.goto(path.resolve().as_uri())
        assert page.evaluate("document.querySelector('main').scrollWidth") <= width
        return page

    yield show
    page.close()


@pytest.mark.parametrize(("width", "across"), [(300, 5), (360, 10)])
def test_a_score_track_runs_in_fives_or_tens(shown, width, across):
    spaces = shown("track: {to: 100}", width).locator(".track li")
    boxes = spaces.evaluate_all(BOXES)
    assert spaces.all_inner_texts() == [str(number) for number in range(1, 101)]
    assert sum(box["top"] == boxes[0]["top"] for box in boxes) == across


@pytest.mark.parametrize("width", [320, 360])
@pytest.mark.parametrize("track", ["to: 10", "to: 12", "from: 0, to: 30", "spaces: [A, B, C, D, E, F, G]"])
def test_the_spaces_of_a_short_track_are_large_enough_for_a_finger(shown, track, width):
    boxes = shown(f"track: {{{track}}}", width).get_by_role("radio").evaluate_all(BOXES)
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


@pytest.mark.parametrize("width", [180, 360])
def test_no_word_of_a_track_is_divided(shown, width):
    page = shown("track: {spaces: [Dawn, Midnight, Dusk, Noon], labels: {Dusk: Reinforcements}}", width)
    heights = [box["height"] for box in page.locator(".track b, .track small").evaluate_all(BOXES)]
    assert len(heights) == 5 and max(heights) < 24


@pytest.mark.parametrize(("width", "is_beside"), [(180, False), (360, True)])
def test_a_row_is_side_by_side_where_there_is_room(shown, width, is_beside):
    page = shown("row: [table: {rows: [[1, Miss], [2, Hit]]}, Roll a die for each unit that attacks.]", width)
    left, right = page.locator(".row > div").evaluate_all(BOXES)
    assert (right["left"] >= left["right"]) == is_beside and (right["top"] >= left["bottom"]) != is_beside


def test_pictures_in_a_row_keep_one_size_when_they_wrap(shown):
    write('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>', "dot.svg")
    boxes = shown(f"row: [{'image: dot.svg, ' * 4}]", 360).locator(".row > div").evaluate_all(BOXES)
    assert len({round(box["width"]) for box in boxes}) == 1 and len({box["top"] for box in boxes}) == 2
