"""Callouts, checked by the geometry of the marks."""

import math
import random
import re
from itertools import combinations

import pytest

import aids
from aids.blocks import lay_out_block
from aids.blocks.image.layout import image_layouts
from aids.model.face import Figure, Line, Rect, Role, Run, leaves
from aids.typeset.layouts import Context, PlacedSlice, Room
from tests.support import one_rule, read, rule, set_aids, write
from tests.support.editing import Editing
from tests.support.setting import groups
from tests.support.typesetting import typesetter_in

WORDS = ("Cost", "unit", "strength", "of", "the", "movement", "allowance", "in", "winter", "a", "reinforcements")
SLACK = 0.01


def painted(callouts, room, height=9, width=""):
    """The marks of a picture 9 wide, and the height that its slices claim."""
    write(f'<svg viewBox="0 0 9 {height}"><circle cx="4" cy="1" r="1"/></svg>', "dot.svg")
    listed = ", ".join(f"{{text: {text}, at: [{x}, {y}]}}" for text, x, y in callouts)
    (image,) = rule(read(one_rule(f"image: {{file: dot.svg, width: '{width}', callouts: [{listed}]}}")), "rule").body
    (layout,) = image_layouts(image, Context(lay_out_block, typesetter_in(), "#225588", "#ffffff", {}))
    room = room._replace(width=max(room.width, layout.widths_at(room.size).least_em * room.size))
    placed, y = [], 0
    for position, one in enumerate(layout.slices(room)):
        placed.append(PlacedSlice(position, y + one.space_above, one.height))
        y += one.space_above + one.height
    return layout.paint(placed, 0, room), room.width, y


def of_type(marks, kind):
    return [mark for mark in leaves(marks) if isinstance(mark, kind)]


def leaders(marks):
    lines = (line for line in of_type(marks, Line) if line.stroke != "#ffffff")
    return [((line.x, line.y), (line.x + line.steps[0][0], line.y + line.steps[0][1])) for line in lines]


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def cross(one, other):
    return turn(*one, other[0]) * turn(*one, other[1]) < -1e-6 and turn(*other, one[0]) * turn(*other, one[1]) < -1e-6


def distance(point, leader):
    (x1, y1), (x2, y2) = leader
    return min(math.dist(point, (x1 + (x2 - x1) * step / 400, y1 + (y2 - y1) * step / 400)) for step in range(401))


def discs_in(marks):
    return [rect for rect in of_type(marks, Rect) if rect.fill != "#ffffff" and rect.radius == rect.width / 2]


def extent(mark):
    if isinstance(mark, Run):
        return mark.x, mark.y - 0.75 * mark.size, mark.x + mark.width, mark.y + 0.22 * mark.size
    return mark.x, mark.y, mark.x + mark.width, mark.y + mark.height


def overlap(one, other):
    return all(min(one[at + 2], other[at + 2]) - max(one[at], other[at]) > SLACK for at in (0, 1))


def enters(leader, box):
    (x1, y1), (x2, y2) = leader
    points = ((x1 + (x2 - x1) * step / 200, y1 + (y2 - y1) * step / 200) for step in range(201))
    return any(box[0] + SLACK < x < box[2] - SLACK and box[1] + SLACK < y < box[3] - SLACK for x, y in points)


@pytest.mark.parametrize("seed", range(60))
def test_no_line_passes_over_a_place_a_line_or_a_label_and_nothing_overlaps_or_is_lost(seed):
    chance = random.Random(seed)
    step = chance.choice([1, 1, 25])  # a coarse grid puts points in line, on the edges and on each other
    reach = chance.choice([100, 100, 30])
    callouts = []
    for _ in range(chance.choice([1, 2, 3, 4, 5, 6, 8, 12, 25])):
        text = " ".join(chance.choices(WORDS, k=chance.choice([1, 1, 2, 3, 6])))
        callouts.append((text, *chance.choices(range(0, reach + 1, step), k=2)))
    room = Room(chance.uniform(7, 12), chance.choice([130, 250, 380, 520]), 700)
    given_width = chance.choice(["", "26mm", "45mm", "100%"])
    marks, width, height = painted(callouts, room, chance.choice([2, 9, 14]), given_width)

    (picture,) = of_type(marks, Figure)
    lines = leaders(marks)
    assert len(lines) == len(callouts)
    places = [(picture.x + picture.width * x / 100, picture.y + picture.height * y / 100) for _, x, y in callouts]
    for line, own in zip(lines, places, strict=True):
        assert abs(turn(*line, own)) < SLACK and math.dist(line[1], own) < math.dist(line[0], own)
        assert distance(own, line) > 0.3 * room.size - SLACK
        for place in places:
            assert distance(place, line) > min(0.3 * room.size, 0.7 * math.dist(place, own)) - SLACK
    is_dense = len(callouts) > 8 and (step > 1 or reach < 100 or len(callouts) > 12)
    assert is_dense or not any(cross(one, other) for one, other in combinations(lines, 2))

    discs = [extent(rect) for rect in discs_in(marks)]
    words = [run for run in of_type(marks, Run) if not run.text.isdigit()]
    labels = [*discs, *map(extent, words)]
    assert not any(overlap(one, other) for one, other in combinations(labels, 2))
    assert not any(overlap(extent(word), extent(picture)) for word in words)
    assert not any(overlap(label, (x - 1, y - 1, x + 1, y + 1)) for label in labels for x, y in places)
    for number, line in enumerate(lines):
        own = discs[number] if discs else None
        assert not any(enters(line, label) for label in labels if label != own)
    for left, top, right, bottom in (*labels, extent(picture)):
        assert left > -SLACK and right < width + SLACK and top > -SLACK and bottom < height + SLACK
    said = "".join(run.text for run in words).replace(" ", "").replace("-", "")
    assert said == "".join(text for text, *_ in callouts).replace(" ", "")

    # Each line starts at its own label, or at its own number.
    owners = [[run] for run in of_type(marks, Run)] if discs else [[one] for one in groups(marks, Role.PARAGRAPH)]
    for number, ((start, _), owner) in enumerate(zip(lines, owners, strict=False), 1):
        first = of_type(owner, Run)[0]
        assert not discs or first.text == str(number)
        reach = 0.9 * room.size
        near = (start[0] - reach, start[1] - reach, start[0] + reach, start[1] + reach)
        lefts, tops, rights, bottoms = zip(*map(extent, of_type(owner, Run)), strict=True)
        assert overlap(near, (min(lefts), min(tops), max(rights), max(bottoms)))


COUNTER = [("Size", 50, 10), ("Type", 85, 42), ("Strength", 15, 60), ("Movement", 50, 90)]


def test_with_room_the_words_stand_at_the_nearest_side_on_straight_lines():
    marks, width, _ = painted(COUNTER, Room(10, 240, 700), width="26mm")
    (picture,) = of_type(marks, Figure)
    assert picture.x + picture.width / 2 == pytest.approx(width / 2)
    above, right, left, below = map(extent, of_type(marks, Run))
    assert above[3] < picture.y and below[1] > picture.y + picture.height
    assert left[2] < picture.x and right[0] > picture.x + picture.width
    assert all(min(abs(start[0] - end[0]), abs(start[1] - end[1])) < SLACK for start, end in leaders(marks))


def test_without_room_they_are_a_numbered_key_under_the_picture():
    callouts = [(f"{text} of all the reinforcements", x, y) for text, x, y in COUNTER * 2]
    marks, _, _ = painted(callouts, Room(10, 115, 700), width="26mm")
    key = [" ".join(run.text for run in of_type([item], Run)) for item in groups(marks, Role.ITEM)]
    assert key == [f"{number} {text}" for number, (text, _, _) in enumerate(callouts, 1)]


def test_a_tall_picture_grows_into_spare_room_unless_it_has_a_width():
    def height(growth, width=""):
        return painted([], Room(9, 240, 700, growth), height=18, width=width)[2]

    assert height(1.5) == pytest.approx(1.5 * height(1))
    assert height(1.5, "20mm") == height(1, "20mm")


# On a table of 160 by 90: a card, a token, and a card at the edge.
PIECES = {"deal": (20, 20, 10, 14), "pay": (100, 40, 5, 5), "turn": (70, 2, 8, 11)}


def table_game(callout="{{rule: {name}, at: {at}}}", numbered="true"):
    boxes = "".join(f'<rect x="{x}" y="{y}" width="{w}" height="{h}" fill="#fff"/>' for x, y, w, h in PIECES.values())
    write(f'<svg viewBox="0 0 160 90"><rect width="160" height="90" fill="#963"/>{boxes}</svg>', "table.svg")
    places = {name: [(x + w / 2) / 1.6, (y + h / 2) / 0.9] for name, (x, y, w, h) in PIECES.items()}
    callouts = ", ".join(callout.format(name=name, at=at) for name, at in places.items())
    steps = "[{title: Deal, text: Cards.}, {title: Pay, text: Coins.}, {title: Turn, text: Over.}]"
    return one_rule(f"numbered: {numbered}\nimage: {{file: table.svg, callouts: [{callouts}]}}\nrules: {steps}")


def on_table(game, *house_rules):
    """The marks, the box of each piece, and the number that is nearest to each piece that has one."""
    marks = set_aids(game, house_rules)[0].faces[0].marks
    (picture,) = of_type(marks, Figure)
    scale = picture.width / 160
    boxes = {
        name: (picture.x + x * scale, picture.y + y * scale, picture.x + (x + w) * scale, picture.y + (y + h) * scale)
        for name, (x, y, w, h) in PIECES.items()
    }
    numbers = [run for run in of_type(marks, Run) if run.text.isdigit() and run.y < picture.y + picture.height]
    return marks, boxes, {min(boxes, key=lambda name: math.dist(boxes[name][:2], (n.x, n.y))): n.text for n in numbers}


@pytest.mark.parametrize("callout", ["{{rule: {name}, at: {at}}}", "{{text: {name}, at: {at}}}"])
def test_neither_a_disc_nor_a_line_covers_a_component(callout):
    marks, boxes, _ = on_table(table_game(callout))
    (picture,) = of_type(marks, Figure)
    lines = [line for line in leaders(marks) if line[0][1] < picture.y + 2 * picture.height]  # not the footer's rule
    for box, (_, end) in zip(boxes.values(), lines, strict=True):
        assert not any(overlap(box, extent(disc)) for disc in discs_in(marks))
        assert not any(enters(line, box) for line in lines)
        assert overlap(box, (end[0] - 5, end[1] - 5, end[0] + 5, end[1] + 5))


BOARD = """<svg viewBox="0 0 160 90"><rect width="160" height="90" fill="#963"/>
    <rect x="45" y="15" width="70" height="45" fill="#7bd"/><path d="M55 25l20-4 10 14-12 16-18-6z" fill="#9b7"/>
    <rect x="92" y="30" width="16" height="20" fill="#9b7"/><rect x="16" y="24" width="22" height="24" fill="#222"/>
    </svg>"""


@pytest.mark.parametrize("width", ["60mm", "100mm", "120mm"])
def test_a_line_reaches_a_board_without_crossing_its_islands_and_the_bag_is_no_part_of_them(width):
    write(BOARD, "board.svg")
    callouts = "[{rule: lay, at: [50, 45]}, {text: Bag, at: [22, 40]}]"
    steps = "numbered: true\nrules: [{title: Lay, text: Flat.}]"
    game = one_rule(f"{steps}\nimage: {{file: board.svg, width: {width}, callouts: {callouts}}}")
    marks = set_aids(game)[0].faces[0].marks
    (picture,) = of_type(marks, Figure)

    def on_picture(x, y):
        return (x - picture.x) * 160 / picture.width, (y - picture.y) * 90 / picture.height

    centres = [on_picture(disc.x + disc.radius, disc.y + disc.radius) for disc in discs_in(marks)]
    lines = [(on_picture(*start), on_picture(*end)) for start, end in leaders(marks)]
    ends = [end for _, end in lines]
    assert any(45 < x < 115 and 15 < y < 60 for x, y in centres + ends)
    from_outside = [line for line in lines if not (55 < line[0][0] < 108 and 21 < line[0][1] < 51)]
    assert not any(enters(line, (55, 21, 108, 51)) for line in from_outside)
    assert any(12 < x < 42 and 20 < y < 52 and not (16 < x < 38 and 24 < y < 48) for x, y in ends)


@pytest.mark.parametrize(
    ("change", "numbers"),
    [
        ("{remove: deal}", {"pay": "1", "turn": "2"}),
        ("{before: pay, title: Rest, text: Wait.}", {"deal": "1", "pay": "3", "turn": "4"}),
        ("{move: turn, before: deal}", {"deal": "2", "pay": "3", "turn": "1"}),
    ],
)
def test_numbers_follow_house_rules(change, numbers):
    game = table_game()
    assert on_table(game, write(f"extends: game.yaml\nchanges: [{change}]", "ours.yaml"))[2] == numbers


def test_a_rule_with_no_number_is_labelled_with_its_title():
    marks, _, numbers = on_table(table_game(numbered="false"))
    assert not numbers and [run.text.strip() for run in of_type(marks, Run)].count("Pay") == 2


def test_the_phone_page_shows_the_steps_and_letters_its_key():
    game = table_game()
    game.write_text(game.read_text().replace("rule: deal", "text: Deck"))
    file = aids.build(game, formats="html").files[0]
    assert re.findall(r'data-number="(\w+)"', file.read_text()) == ["A", "2", "3"]


@pytest.mark.parametrize(
    ("callout", "message"),
    [("{{rule: {name}s, at: {at}}}", 'unknown rule id "deals"'), ("{{rule: {name}, text: A, at: {at}}}", "not both")],
)
def test_a_bad_step_is_an_error_at_its_line(callout, message):
    fault = Editing(table_game(callout).read_text()).reading.faults[0]
    assert message in fault.message and fault.place.line == 5


def test_the_editor_keeps_a_callout_on_a_step_whose_id_changes():
    editing = Editing(table_game().read_text())
    editing.set("rule/pay", "id", "wages")
    assert "rule: wages" in editing.text and not editing.errors


def test_pictures_in_a_row_are_level_and_so_are_their_captions():
    table_game()
    plain = "file: table.svg, width: 24mm, caption: Side"
    labelled = f"{plain}, callouts: [{{text: Top, at: [50, 3]}}, {{text: Foot, at: [50, 97]}}]"
    marks = set_aids(one_rule(f"row: [{{image: {{{labelled}}}}}, {{image: {{{plain}}}}}]"))[0].faces[0].marks
    first, second = of_type(marks, Figure)
    assert first.y == pytest.approx(second.y) and first.x < second.x
    runs = of_type(marks, Run)
    assert next(run.y for run in runs if run.text == "Top") < first.y
    assert len({round(run.y, 2) for run in runs if run.text == "Side"}) == 1
