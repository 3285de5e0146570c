"""A theme's styles of heading, section and table."""

from functools import cache
from itertools import combinations, groupby, pairwise

import pytest
import yaml

import aids
from aids.model.face import Figure, Line, Rect, Run, leaves
from tests.support import read, set_aids, write
from tests.support.generated import generated
from tests.typeset import test_generated as good_setting

STYLES = (
    {"band": "none", "sections": "panels", "tables": "open"},
    {"band": "ruled", "tables": "ruled"},
    {"band": "cut", "sections": "panels", "tables": "ruled"},
    {"band": "ruled", "sections": "panels", "tables": "striped"},
)
PANELS = STYLES[0]
CHART = {
    "columns": ["Die", "Low", "High"],
    "rows": [["1", "AE", "EX"], ["2", "EX", "DE"]],
    "colors": {"AE": "#e08070", "EX": "#f0e090", "DE": "#90b070"},
    "legend": {"AE": "Attacker eliminated, wholly", "EX": "Swap", "DE": "Win"},
}


def styled(game, style, path="game.yaml"):
    game["theme"] = {"extends": game.get("theme", "plain"), "style": style}
    return write(yaml.safe_dump(game, sort_keys=False), path)


def marks_of(section, style, more=(), **options):
    """Those of a sheet of one column with this one section."""
    game = {"game": "Test", "rules": [{"title": "Heading", **section}], "aids": [{"id": "aid", "columns": 1}]}
    (typeset,) = set_aids(styled(game | dict(more), style), **options)
    return list(leaves(typeset.faces[0].marks))


def run_of(marks, words):
    return next(mark for mark in marks if isinstance(mark, Run) and words in mark.text)


def rect_under(marks, words):
    run = run_of(marks, words)
    return [mark for mark in marks if isinstance(mark, Rect) and mark.fill and holds(mark, run.x, run.y)][-1]


def holds(rect, x, y):
    return rect.x <= x <= rect.x + rect.width and rect.y <= y <= rect.y + rect.height


def panels_of(face):
    """The outermost rounded shapes that rules lie on."""
    rounded = [mark for mark in leaves(face.marks) if isinstance(mark, Rect) and mark.radius]
    return list({next(one for one in rounded if holds(one, *middle(region.box))) for region in face.regions})


def middle(box):
    return box.x + box.width / 2, box.y + box.height / 2


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    @cache
    def of_seed(seed):
        folder = tmp_path_factory.mktemp("styled")
        path = styled(yaml.safe_load(generated(seed)), STYLES[seed % len(STYLES)], folder / "game.yaml")
        (typeset,) = set_aids(path, ink_saver=seed % 7 == 2)
        return read(path), typeset

    return of_seed


@pytest.mark.parametrize("seed", good_setting.seeds_of("short", "long", "tables", "nested"))
def test_nothing_overlaps_leaves_the_safe_area_is_lost_or_lacks_contrast(cases, seed):
    good_setting.test_nothing_overlaps_or_leaves_the_safe_area(cases(seed))
    good_setting.test_no_word_is_lost(cases(seed))
    good_setting.test_all_text_has_contrast(cases(seed))
    good_setting.test_no_heading_ends_a_column_and_a_section_that_goes_on_says_so(cases(seed))


@pytest.mark.parametrize(
    "seed", [seed for seed in good_setting.seeds_of("long", "tables", "nested") if "sections" in STYLES[seed % 4]]
)
def test_panels_hold_their_words_with_padding_and_are_evenly_spaced(cases, seed):
    game, typeset = cases(seed)
    padding = 0.25 * typeset.type_size
    gaps = []
    for face in typeset.faces:
        panels = panels_of(face)
        for mark in good_setting.inked(face, game.theme):
            left, top, right, bottom = good_setting.ink(mark)
            for panel in (one for one in panels if holds(one, (left + right) / 2, (top + bottom) / 2)):
                assert holds(panel, left - padding, top - padding) and holds(panel, right + padding, bottom + padding)
        for upper, lower in combinations(sorted(panels, key=lambda panel: panel.y), 2):
            if min(upper.x + upper.width, lower.x + lower.width) > max(upper.x, lower.x):
                assert lower.y > upper.y + upper.height
        for panel in (one for one in panels if one.y > min(other.y for other in panels) + 1):
            gaps.append(
                panel.y
                - max(
                    one.y + one.height
                    for one in panels
                    if one.y + one.height < panel.y
                    and (min(one.x + one.width, panel.x + panel.width) > max(one.x, panel.x))
                )
            )
    assert max(gaps, default=0) - min(gaps, default=0) < 0.01


@pytest.mark.parametrize("seed", good_setting.seeds_of("long")[:6])
def test_panels_in_neighbouring_columns_start_and_end_level_and_are_filled(seed):
    game = yaml.safe_load(generated(seed))
    game["aids"][0] |= {"size": "sheet", "columns": 2, "landscape": False}
    (typeset,) = set_aids(styled(game, PANELS))
    for face in typeset.faces:
        panels = sorted(panels_of(face), key=lambda panel: panel.y)
        for is_across, neighbours in groupby(panels, lambda panel: panel.width > typeset.size.width / 2):
            if not is_across:
                beside = sorted(neighbours, key=lambda panel: (panel.x, panel.y))
                ((left_foot, right_head),) = [pair for pair in pairwise(beside) if pair[0].x < pair[1].x]
                assert right_head.y == pytest.approx(beside[0].y)
                assert left_foot.y + left_foot.height == pytest.approx(beside[-1].y + beside[-1].height)
        for panel in panels:
            text_foot = max(region.box.bottom for region in face.regions if holds(panel, *middle(region.box)))
            assert panel.y + panel.height - text_foot < 3.8 * typeset.type_size  # three lines, with its padding


@pytest.mark.parametrize(
    "block", [{"note": "Quince"}, {"example": "Quince"}, {"table": CHART | {"columns": ["Quince", "a", "b"]}}]
)
def test_boxes_and_results_on_a_panel_lie_on_white(block):
    marks = marks_of({"color": "#205080", **block}, PANELS)
    assert rect_under(marks, "Heading").fill != "#ffffff"
    assert rect_under(marks, "Quince").fill == "#ffffff"


@pytest.mark.parametrize("style", STYLES)
def test_the_ink_saver_fills_nothing_large(style):
    marks = marks_of({"table": CHART}, style, ink_saver=True)
    assert not [mark for mark in marks if isinstance(mark, Rect) and mark.fill and min(mark.width, mark.height) > 4]


def test_a_ruled_heading_has_a_square_in_its_named_colour_and_a_line_below():
    marks = marks_of({"color": "#ffdd00", "text": "Words"}, {"band": "ruled"})
    heading = run_of(marks, "Heading")
    (square,) = [mark for mark in marks if isinstance(mark, Rect) and mark.fill == "#ffdd00"]
    assert square.width == square.height and square.x + square.width < heading.x
    assert any(isinstance(mark, Line) and heading.y < mark.y < run_of(marks, "Words").y for mark in marks)


@pytest.mark.parametrize(("band", "icon_color"), [("#102040", "#ffcc00"), ("#ffdd00", None)])
def test_a_band_is_as_named_and_so_is_an_icon_that_shows_on_it(band, icon_color):
    icons = {"icons": {"gold": {"icon": "anchor", "color": "#ffcc00"}}}
    marks = marks_of({"color": band, "icon": "gold", "text": "Words"}, {"band": "solid"}, icons)
    (icon,) = [mark for mark in marks if isinstance(mark, Figure)]
    assert rect_under(marks, "Heading").fill == band
    assert icon.color == (icon_color or run_of(marks, "Heading").color)


def test_the_highlighted_row_of_a_ruled_table_differs_from_its_heading_and_from_other_rows():
    table = {"by": "players", "columns": ["Players", "Goods"], "rows": [["2", "Wool"], ["3", "Fish"]]}
    marks = marks_of({"table": table}, {"tables": "ruled"}, {"players": "2-3", "theme": "field"}, players=3)
    assert len({rect_under(marks, words).fill for words in ("Goods", "Wool", "Fish")}) == 3


def test_a_ruled_chart_has_no_gaps_and_its_legend_is_one_line_of_framed_swatches():
    marks = marks_of({"table": CHART}, {"tables": "ruled"})
    heading, first, second = (rect_under(marks, words) for words in ("Low", "AE", "EX"))
    assert (first.fill, second.fill) == ("#e08070", "#f0e090")
    assert (first.y, second.x) == pytest.approx((heading.y + heading.height, first.x + first.width))
    assert len({run_of(marks, words).y for words in ("Attacker", "Swap", "Win")}) == 1
    _, swatch = [mark for mark in marks if isinstance(mark, Rect) and mark.fill == "#90b070"]
    assert swatch.stroke


@pytest.mark.parametrize("style", STYLES[:2])
def test_a_press_file_passes_its_preflight(style):
    game = {"game": "Test", "rules": [{"title": "Heading", "table": CHART, "note": "Quince"}]}
    assert aids.build(styled(game, style), methods="press", strict=True).files


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("style", STYLES[:3])
def test_axe_finds_nothing_serious_on_the_phone_page(browser, serious_violations, style, scheme):
    sections = [
        {"title": "Heading", "color": color, "table": CHART, "note": "Quince"} for color in ("#ffdd00", "#102040")
    ]
    file = aids.build(styled({"game": "Test", "rules": sections}, style), formats="html").files[0]
    with browser.new_context(color_scheme=scheme) as context:
        page = context.new_page()
        page.goto(file.resolve().as_uri())
        assert not serious_violations(page)
