"""House rules and a number of players, on the page."""

import pytest

import aids
from aids.model.face import Rect, leaves
from tests.support import page_texts, pictures, set_aids, write
from tests.support.colors import contrast
from tests.support.setting import runs

GAME = """
    game: Test
    players: 2-5
    rules:
      - title: Setup
        rules:
          - {title: Purse, text: Take 3 coins.}
          - title: Market
            table: {by: players, columns: [Players, Stalls], rows: [[2, a], [3-4, b], [5, c]]COLORS}
      - {title: Scoring, text: Count.}
    aids: [AID]
"""


def game(changes="", aid="{size: a6, sides: 1}", colors=""):
    path = write(GAME.replace("AID", aid).replace("COLORS", colors))
    return write(f"extends: game.yaml\nchanges: [{changes}]", "ours.yaml") if changes else path


def run_of(aid, words):
    return next(run for run in runs(aid) if run.text.strip() == words)


def shapes_behind(aid, words):
    run = run_of(aid, words)
    x, y = run.x + run.width / 2, run.y - 0.28 * run.size
    shapes = [mark for mark in leaves(aid.faces[0].marks) if isinstance(mark, Rect)]
    return [one for one in shapes if one.x < x < one.x + one.width and one.y < y < one.y + one.height]


def test_only_a_rule_that_is_all_new_is_boxed_and_its_box_has_an_outline():
    (aid,) = set_aids(game("{edit: purse, find: '3', to: '4'}, {after: purse, title: Loan, text: Borrow.}"))
    assert not shapes_behind(aid, "Purse")
    (box,) = shapes_behind(aid, "Loan")
    assert contrast(box.stroke, box.fill) >= 4.5


@pytest.mark.parametrize("ink_saver", [False, True])
def test_a_changed_figure_is_underlined_in_black_and_white(ink_saver):
    path = game("{edit: purse, find: '3', to: '4'}", aid="{size: page, sides: 1}")
    (aid,) = set_aids(path, ink_saver=ink_saver)
    figure = run_of(aid, "4")
    (page,) = pictures(aids.build(path, ink_saver=ink_saver, paper="a4").files[0], dpi=288)

    def darkest_below(x):
        grey = page.convert("L")
        return min(grey.getpixel((round(4 * x), round(4 * figure.y) + down)) for down in range(4, 16))

    assert darkest_below(figure.x + figure.width / 2) < 128 < darkest_below(figure.x - figure.size)


def test_a_changed_cell_is_framed_and_keeps_its_colour():
    (aid,) = set_aids(game("{edit: market, row: 2, column: Stalls, to: d}", colors=", colors: {d: '#90c080'}"))
    tile, frame, _ = shapes_behind(aid, "d")
    assert tile.fill == "#90c080" and frame.stroke and not frame.fill


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("colors", ["", ", colors: {b: '#90c080'}"])
def test_the_players_row_stands_out(colors, ink_saver):
    (aid,) = set_aids(game(colors=colors), players=4, ink_saver=ink_saver)
    (shape,) = set(shapes_behind(aid, "3-4")) & set(shapes_behind(aid, "b"))
    assert contrast(shape.fill or shape.stroke, "#ffffff") >= 4.5
    assert not (ink_saver and shape.fill)
    assert shape not in shapes_behind(aid, "2") + shapes_behind(aid, "5")


@pytest.mark.parametrize("title", ["Purse", "Scoring"])
def test_a_struck_entry_or_section_has_a_stroke_and_a_label(title):
    (aid,) = set_aids(game(f"{{remove: {title.lower()}, struck: true}}"))
    assert shapes_behind(aid, title)[-1].height < 2
    assert run_of(aid, "House rule: not used").y >= run_of(aid, title).y - 1


def test_a_struck_card_says_so_on_both_faces():
    (aid,) = set_aids(game("{remove: purse, struck: true}", aid="{each: setup, size: poker}"))
    assert [run.text for run in runs(aid)].count("House rule: not used") == 2


@pytest.mark.parametrize(
    ("aid", "words"),
    [
        ("{title: Summary, size: a6}", "Summary · 4 players"),
        ("{size: poker}", "Test 4 players"),
        ("{each: setup, size: poker}", "Test · 4 players"),
    ],
)
def test_every_piece_says_how_many_players_it_is_for(aid, words):
    assert words in page_texts(aids.build(game(aid=aid), players=4).files[0])[0]
