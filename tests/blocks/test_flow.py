"""Flowcharts, judged by what is painted."""

import itertools
import math
import random
import re

import pytest
import yaml

from aids.blocks import lay_out_block
from aids.model.face import Line, Rect, Run, leaves
from aids.typeset.layouts import Context, PlacedSlice, Room
from aids.typeset.text.typesetter import Typesetter
from tests.support import ROOT, fault, one_rule, printed, read, rule, set_aids, write
from tests.support.charts import (
    TOUCH,
    are_near,
    bounds,
    cross,
    distance_to,
    drawing,
    enters,
    outline_of_words,
    points,
)
from tests.support.colors import contrast
from tests.support.generated import THEMES
from tests.support.setting import runs

SIZE = 10
FILLER = ["move", "one", "unit", "and", "pay", "every", "bridge", "toll", "immediately"]
WORDS = yaml.safe_load((ROOT / "templates/words.yaml").read_text(encoding="utf-8"))


def laid_out(steps, theme="plain", language="en", ink_saver=False):
    text = yaml.safe_dump({"game": "T", "theme": theme, "rules": [{"title": "Rule", "flow": steps}]})
    game = read(write(text))
    typesetter = Typesetter(game.theme._replace(ink_saver=ink_saver), language)
    context = Context(lay_out_block, typesetter, game.theme.palette[0], typesetter.paper, WORDS[language])
    (layout,) = context.layouts(rule(game, "rule").body)
    return layout


def painted(layout, room, breaks=()):
    """Each column's marks, its top and its bottom, one under another. `breaks` are the slices that start one."""
    columns, y = [], 0
    for position, one in enumerate(layout.slices(room)):
        if position == 0 or position in breaks:
            columns.append([])
            y += 2 * SIZE
        else:
            y += one.space_above
        columns[-1].append(PlacedSlice(position, y, one.height))
        y += one.height
    return [(layout.paint(placed, 0, room), placed[0].y, placed[-1].y + placed[-1].height) for placed in columns]


def drawn(steps, width=300, height=2000, **options):
    ((marks, _, _),) = painted(laid_out(steps, **options), Room(SIZE, width, height))
    return drawing(marks)


def random_steps(chance):
    """Step 3 says "S3", unless it is one of those that are known by their number."""
    count = chance.randint(1, 11)
    favourite = chance.randrange(count)
    steps = []
    for number in range(count):
        name = " ".join([f"S{number}", *chance.choices(FILLER, k=chance.choice([0, 0, 1, 3, 8]))])
        is_question = chance.random() < 0.45
        step = {"id": f"s{number}", "ask" if is_question else chance.choice(["title", "text"]): name}
        for key in ("yes", "no") if is_question else ("next",):
            if chance.random() < (0.6 if is_question else 0.3):
                step[key] = chance.choice([*[f"s{chance.randrange(count)}"] * 4, f"s{favourite}", f"s{number}", "end"])
        steps.append(step)
    return steps


def forking_steps(chance):
    """Questions with two short branches, among which other jumps start and land."""
    kinds = []
    for _ in range(chance.randint(1, 3)):
        left, right = chance.randint(1, 3), chance.randint(1, 3)
        kinds += [("ask", chance.choice(["yes", "no"]), left + 1), *[("title", None, 0)] * (left - 1)]
        kinds += [("title", "next", right + 1), *[("text", None, 0)] * (right + chance.randint(0, 1))]
    steps = []
    for number, (kind, key, distance) in enumerate(kinds):
        name = " ".join([f"S{number}", *chance.choices(FILLER, k=chance.choice([0, 1, 3, 8]))])
        step = {"id": f"s{number}", kind: name}
        if key:
            step[key] = f"s{number + distance}" if number + distance < len(kinds) else "end"
        if kind != "ask" and chance.random() < 0.2:
            step["next"] = chance.choice(["end", f"s{chance.randrange(len(kinds))}"])
        steps.append(step)
    return steps


def wanted_ways(steps, words):
    ways = set()
    for number, step in enumerate(steps):
        following = f"s{number + 1}" if number + 1 < len(steps) else "end"
        if "ask" in step:
            ways |= {(step["id"], words[key], step.get(key, following)) for key in ("yes", "no")}
        elif "next" in step or following != "end":
            ways.add((step["id"], "", step.get("next", following)))
    return ways


def meaning(shape, words):
    """The id of the step that a box is, or that a tag names."""
    if shape.words == words["end"]:
        return "end"
    if named := re.search(r"S(\d+)", shape.words):
        return f"s{named[1]}"
    return f"s{int(shape.words.split()[-1]) - 1}"


def ways_followed(chart, words):
    """As a player would: each label belongs to the arrow that starts nearest to it."""
    labels = {}
    for run in chart.runs:
        if not any(shape.holds((run.x, run.y)) for shape in chart.shapes):
            ends = ((run.x, run.y), (run.x + run.width, run.y))
            nearest = min(chart.arrows, key=lambda arrow: min(distance_to(end, *arrow.shaft[:2]) for end in ends))
            labels.setdefault(chart.arrows.index(nearest), []).extend(run.text.replace("/", " ").split())
    ways = set()
    for number, arrow in enumerate(chart.arrows):
        (source,) = (shape for shape in chart.shapes if shape.distance(arrow.shaft[0]) < TOUCH * SIZE)
        (target,) = (shape for shape in chart.shapes if shape.distance(arrow.head[0]) < TOUCH * SIZE)
        if target.words.endswith("→"):  # to the top of the next column
            below = (shape for shape in chart.shapes if bounds(shape.outline)[1] > bounds(target.outline)[3])
            target = min(below, key=lambda shape: bounds(shape.outline)[1])
        ways |= {(meaning(source, words), label, meaning(target, words)) for label in labels.get(number, [""])}
    return ways


def crossings(chart):
    """How many there are. Each must be a bridge, and nowhere else may two arrows come close, unless they join."""
    count = 0
    for one, other in itertools.combinations(chart.arrows, 2):
        if not are_near(one.shaft, other.shaft, SIZE) or math.dist(one.head[0], other.head[0]) < 0.01:
            continue
        pairs = [pair for pair in itertools.product(one.strokes, other.strokes) if are_near(*pair, 0.5 * SIZE)]
        bridges = []
        for pair in pairs:
            short, long = sorted(pair, key=lambda stroke: math.dist(*stroke))
            if cross(short, long) or cross(long, short):
                assert math.dist(*short) < 0.2 * SIZE
                if not any(math.dist(short[0], bridge) < 0.3 * SIZE for bridge in bridges):
                    bridges.append(short[0])
        for pair in pairs:
            for stroke, neighbour in itertools.permutations(pair):
                for end in stroke:
                    is_at_bridge = any(math.dist(end, bridge) < 0.8 * SIZE for bridge in bridges)
                    assert is_at_bridge or distance_to(end, *neighbour) > 0.45 * SIZE
        assert len(bridges) <= 1
        count += len(bridges)
    return count


@pytest.mark.parametrize("seed", range(70))
@pytest.mark.parametrize("make_steps", [random_steps, forking_steps])
def test_in_a_random_flow_every_arrow_keeps_clear_and_leads_where_the_file_says(make_steps, seed):
    chance = random.Random(seed)
    steps, language = make_steps(chance), chance.choice(list(WORDS))
    layout = laid_out(steps, chance.choice(THEMES), language, ink_saver=chance.random() < 0.2)
    width = max(layout.widths.least_em * SIZE, chance.choice([0, 170, 240, 500]))
    room = Room(SIZE, width, chance.choice([220, 400, 2000]))
    slices = layout.slices(room)
    assert all(one.height <= room.height for one in slices)
    room = room._replace(growth=chance.choice([1, 1, 1.4, 2]))
    assert len(layout.slices(room)) == len(slices)
    parts = painted(layout, room, breaks=[at for at in range(len(slices)) if chance.random() < 0.5])
    for marks, top, bottom in parts:  # so a break between slices cuts nothing
        for mark in leaves(marks):
            left, high, right, low = bounds(points(mark) if isinstance(mark, Rect | Line) else outline_of_words(mark))
            assert left >= 0 and right <= width and top - 0.01 <= high and low <= bottom + 0.01

    chart = drawing([mark for marks, _, _ in parts for mark in marks])
    words = [outline_of_words(run) for run in chart.runs]
    assert ways_followed(chart, WORDS[language]) == wanted_ways(steps, WORDS[language])
    crossings(chart)
    for stroke in (stroke for arrow in chart.arrows for stroke in arrow.strokes):
        assert not any(enters(stroke, shape.outline, TOUCH * SIZE) for shape in chart.shapes)
        assert not any(enters(stroke, outline, -0.1 * SIZE) for outline in words if are_near(stroke, outline, SIZE))
    for one, other in itertools.combinations(chart.shapes, 2):
        assert not are_near(one.outline, other.outline, 0.3 * SIZE)
    for one, other in itertools.combinations(words, 2):
        assert not are_near(one, other, -0.01)
    for outline, shape in itertools.product(words, chart.shapes):
        assert not are_near(outline, shape.outline, 0) or all(map(shape.holds, outline))


RETREAT = [
    {"ask": "Is there a path?", "no": "surrender"},
    {"title": "Retreat", "text": "Two hexes toward supply.", "next": "advance"},
    {"title": "Surrender"},
    {"title": "Advance"},
]


def test_short_branches_stand_side_by_side_where_there_is_room_and_join_again():
    chart = drawn(RETREAT)
    _, left, right, after = (bounds(shape.outline) for shape in chart.shapes)
    assert left[2] < right[0] and left[1::2] == right[1::2]
    assert [arrow.head[0] for arrow in chart.arrows[2:]] == [pytest.approx((150, after[1]))] * 2
    _, first, second, _ = (bounds(shape.outline) for shape in drawn(RETREAT, width=130).shapes)
    assert first[3] < second[1]


@pytest.mark.parametrize(("width", "is_beside"), [(300, True), (130, False)])
def test_an_answer_that_only_ends_stands_beside_its_question_where_there_is_room(width, is_beside):
    layout = laid_out([{"ask": "Retreat?", "no": "end"}, {"title": "Move"}])
    ((marks, _, _),) = painted(layout, Room(SIZE, width, 2000))
    by_text = {run.text: run for run in leaves(marks) if isinstance(run, Run)}
    assert (abs(by_text["End"].y - by_text["Retreat?"].y) < SIZE / 2) == is_beside


def test_a_flow_grows_into_spare_room():
    layout = laid_out(RETREAT)
    bottoms = [painted(layout, Room(SIZE, 300, 2000, growth))[0][2] for growth in (1, 1.5, 2)]
    assert bottoms[0] < bottoms[1] < bottoms[2]


def jumping(count, jumps):
    return [{"title": f"S{at}", **({"next": f"s{jumps[at]}"} if at in jumps else {})} for at in range(count)]


def fewest_crossings(jumps):
    spans = [sorted(jump) for jump in jumps.items()]
    clashes = [(a, b) for (a, x), (b, y) in itertools.permutations(enumerate(spans), 2) if x[0] < y[0] < x[1] < y[1]]
    choices = itertools.product((0, 1), repeat=len(spans))
    return min(sum(sides[a] == sides[b] for a, b in clashes) for sides in choices)


def test_arrows_cross_only_where_some_must():
    chance, seen = random.Random(1), set()
    for _ in range(40):
        jumps = {at: chance.choice([to for to in range(10) if to != at + 1]) for at in chance.sample(range(10), 6)}
        fewest, found = fewest_crossings(jumps), crossings(drawn(jumping(10, jumps)))
        assert found == 0 if fewest == 0 else fewest <= found <= fewest + 1
        seen.add(fewest)
    assert {0, 1} <= seen


def test_a_jump_gives_way_to_words_only_if_no_column_holds_it():
    steps = jumping(14, {3: 1, 13: 4})
    assert not any("Go to" in shape.words for shape in drawn(steps, height=400).shapes)
    assert [shape.words for shape in drawn(steps, height=220).shapes if "Go to" in shape.words] == ["Go to S4"]


def test_steps_are_numbered_if_a_tag_could_not_name_its_step():
    steps = [{"title": "Move"}, {"title": "Move"}, *["Rest."] * 9, {"title": "Last", "next": "move-2"}]
    assert [shape.words for shape in drawn(steps).shapes][:2] == ["Move", "Move"]
    said = [shape.words for shape in drawn(steps, height=200).shapes]
    assert said[:2] == ["1. Move", "2. Move"] and said[-1] == "Go to 2"


def test_boxes_keep_a_readable_width_in_the_middle_of_a_wide_room():
    left, _, right, _ = bounds(drawn([" ".join(FILLER * 4), "Rest."], width=600).shapes[1].outline)
    assert 150 < right - left < 250 and (left + right) / 2 == pytest.approx(300)


def test_boxes_take_the_corners_of_the_theme():
    def box(theme):
        ((marks, _, _),) = painted(laid_out(["Rest."], theme), Room(SIZE, 300, 300))
        return next(leaves(marks))

    assert box("field").radius == 0 and box("meadow").radius > 5 and len(box("sci-fi").steps) == 5


@pytest.mark.parametrize("theme", THEMES)
def test_a_question_reads_on_its_fill_and_the_ink_saver_fills_nothing_but_arrowheads(theme):
    def marks(ink_saver):
        parts = painted(laid_out([{"ask": "Why?"}], theme, ink_saver=ink_saver), Room(SIZE, 300, 300))
        return list(leaves(parts[0][0]))

    hexagon, question, *_ = marks(ink_saver=False)
    assert contrast(question.color, hexagon.fill) >= 4.5
    assert [len(points(mark)) for mark in marks(ink_saver=True) if getattr(mark, "fill", None)] == [3]


@pytest.mark.parametrize("language", WORDS)
def test_every_language_has_its_own_words_for_a_chart(language):
    assert WORDS[language].keys() == WORDS["en"].keys() and "{}" in WORDS[language]["go-to"]


def test_answers_are_in_the_games_language():
    text = printed(one_rule("flow: [Los, {ask: Fertig, no: los}]", "language: de"))
    assert re.findall("Ja|Nein|Ende", text) == ["Nein", "Ja", "Ende"]


def test_a_long_flow_goes_over_the_sides_of_a_card_and_loses_no_step():
    steps = [*(f"Step {number}" for number in range(12)), {"ask": "Done", "no": "step-1"}]
    (card,) = set_aids(one_rule(f"flow: {steps}", "aids: [{size: poker, sides: 4}]"))
    text = " ".join(run.text for run in runs(card))
    assert len(card.faces) > 1 and re.findall(r"Step\s+(\d+)", text) == [*map(str, range(12)), "1"]
    assert text.count("Continues") == len(card.faces) - 1


def test_a_step_that_no_side_holds_runs_on_in_a_paragraph_with_a_warning():
    found = fault(one_rule(f"flow:\n  - {' '.join(FILLER * 40)}", "aids: [{size: poker}]"))
    assert "numbered paragraph" in found.message and found.place.line == 5
