"""A track on paper."""

import random
import re
from collections import Counter
from itertools import groupby

import pypdfium2
import pytest

import aids
from aids.blocks import lay_out_block
from aids.model.face import Figure, Line, Rect, Role, Run, leaves
from aids.typeset.layouts import Context, Room
from aids.typeset.text.typesetter import Typesetter
from tests.support import fault, one_rule, printed, read, rule, set_aids, write
from tests.support.colors import contrast
from tests.support.generated import THEMES
from tests.support.setting import SENTENCE, groups, words

MM = 72 / 25.4
PROSE = "".join(f"  - {{title: Part {number}, text: {SENTENCE * 4}}}\n" for number in range(8))


def with_prose(track, aid="{sides: 1, columns: 2}"):
    return write(f"game: Test\nrules:\n  - title: Rule\n    track: {track}\n{PROSE}aids: [{aid}]")


def boxes(face):
    drawn = leaves(groups(groups(face.marks, Role.LIST), Role.DECORATION))
    return [mark for mark in drawn if isinstance(mark, Rect) and mark.stroke and mark.fill]


def rows(face):
    spaces = zip(boxes(face), groups(face.marks, Role.ITEM), strict=True)
    by_row = groupby(spaces, lambda space: space[0].y)
    return [[word for _, item in row for word in words(item).split()] for _, row in by_row]


def squares_in_pdf(path):
    """The edges, in mm, of the square outlines that PDFium finds, after every transformation."""
    edges = []
    document = pypdfium2.PdfDocument(path)
    for page in document:
        for shape in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
            points = []
            for index in range(pypdfium2.raw.FPDFPath_CountSegments(shape)):
                x, y = pypdfium2.raw.c_float(), pypdfium2.raw.c_float()
                pypdfium2.raw.FPDFPathSegment_GetPoint(pypdfium2.raw.FPDFPath_GetPathSegment(shape, index), x, y)
                points.append((x.value, y.value))
            holder = shape
            while holder is not None:
                points = [holder.get_matrix().on_point(*point) for point in points]
                holder = holder.container
            width, height = (round((max(axis) - min(axis)) / MM, 2) for axis in zip(*points, strict=True))
            if width == height:
                edges.append(width)
    document.close()
    return edges


@pytest.mark.parametrize(
    ("aid", "theme"),
    [
        ("{methods: single}", "{type: {max: 7, comfortable: 7}}"),
        ("{methods: single}", "meadow"),
        ("{methods: single, size: page}", "field"),
        ("{methods: duplex, size: poker, sides: 2}", "occult"),
        ("{methods: fold, size: poker, sides: 2}", "plain"),
        ("{methods: booklet, size: a6}", "plain"),
        ("{methods: press, size: tarot}", "parchment"),
    ],
)
def test_a_box_is_true_to_size_in_the_pdf(aid, theme):
    game = one_rule("track: {to: 6, box: 13.7mm}", f"theme: {theme}\naids: [{aid}]")
    assert squares_in_pdf(aids.build(game).files[0]).count(13.7) == 6


def test_one_that_fits_in_a_row_only_across_the_columns_spans_them_from_margin_to_margin():
    (aid,) = set_aids(with_prose("{to: 10, box: 16mm}"))
    (face,) = aid.faces
    first, *_, last = boxes(face)
    assert rows(face) == [[str(number) for number in range(1, 11)]]
    assert first.x == pytest.approx(face.size.width - last.x - last.width) and first.x < 10 * MM


def test_a_short_one_stays_in_its_column():
    (aid,) = set_aids(with_prose("{to: 4, box: 10mm}"))
    (face,) = aid.faces
    top = boxes(face)[0].y
    beside = [run for run in leaves(face.marks) if isinstance(run, Run) and run.x > face.size.width / 2]
    assert any(top < run.y < top + 10 * MM for run in beside)


@pytest.mark.parametrize(
    ("track", "size", "lengths"),
    [
        ("{to: 100, box: 12mm}", "sheet", [10] * 10),
        ("{to: 60, box: 7mm}", "sheet", [20] * 3),
        ("{to: 30, box: 7mm}", "sheet", [10] * 3),
        ("{from: 0, to: 50, box: 12mm}", "sheet", [10] * 5 + [1]),
        ("{to: 20, box: 8mm}", "poker", [5] * 4),
        ("{to: 12, box: 16mm}", "sheet", [6, 6]),
        ("{from: 0, to: 20, box: 20mm}", "sheet", [7, 7, 7]),
    ],
)
def test_a_long_one_wraps_in_tens_or_else_evenly(track, size, lengths):
    (aid,) = set_aids(one_rule(f"track: {track}", f"aids: [{{size: {size}}}]"))
    assert list(map(len, rows(aid.faces[0]))) == lengths
    first, *_, last = boxes(aid.faces[0])[: lengths[0]]
    assert first.x == pytest.approx(aid.faces[0].size.width - last.x - last.width)


def test_it_goes_on_over_sides_in_whole_rows_and_loses_no_space():
    (aid,) = set_aids(one_rule("track: {from: 99, to: 0, box: 10mm}", "aids: [{size: poker}]"))
    found = [row for face in aid.faces for row in rows(face)]
    assert len(aid.faces) > 2 and found == [[str(start - step) for step in range(5)] for start in range(99, 0, -5)]


def test_an_arrow_leads_from_each_row_of_names_to_the_next():
    (aid,) = set_aids(one_rule("track: {spaces: [A, B, C, D, E, F], box: 15mm}", "aids: [{size: poker}]"))
    (face,) = aid.faces
    _, _, third, fourth, *_ = boxes(face)
    shaft, head = (mark for mark in leaves(groups(face.marks, Role.LIST)) if isinstance(mark, Line))
    assert (shaft.x, shaft.y) == pytest.approx((third.x + 7.5 * MM, third.y + 15 * MM))
    assert (head.x, head.y) == pytest.approx((fourth.x + 7.5 * MM, fourth.y))


@pytest.mark.parametrize("seed", range(24))
def test_every_word_is_whole_readable_and_inside_its_own_box(seed):
    chance = random.Random(seed)
    labels = ["Mud", "Reserves", "Draw two cards", "{sun} +1", "Up{br}down", "**Go** on"]
    names = chance.sample(["Dawn", "High noon", '"{moon}"', '""', "Midnight", "12"], 5)
    spaces, keys = chance.choice([("from: -12, to: 12", [-12, 0, 7]), (f"spaces: [{', '.join(names)}]", names[:3])])
    given = {key: chance.choice(labels) for key in keys if key != '""'}
    track = spaces + chance.choice(["", ", box: 14mm", ", box: 22mm"])
    track += ", labels: {" + ", ".join(f'{key}: "{label}"' for key, label in given.items()) + "}"
    track += f", colors: {{{next(iter(given))}: {chance.choice(['navy', 'gold', 'gray'])}}}"
    game = one_rule(f"track: {{{track}}}", f"aids: [{{size: {chance.choice(['sheet', 'poker', 'mini'])}}}]")
    (aid,) = set_aids(game, theme=chance.choice(THEMES))
    found = Counter()
    for face in aid.faces:
        for box, cell in zip(boxes(face), groups(face.marks, Role.ITEM), strict=True):
            assert box.x > 3 * MM and box.x + box.width < face.size.width - 3 * MM
            for mark in leaves(cell.marks):
                assert box.x + 1 < mark.x and mark.x + mark.width < box.x + box.width - 1
                if isinstance(mark, Figure):
                    assert box.y < mark.y and mark.y + mark.height < box.y + box.height
                else:
                    assert box.y < mark.y - 0.8 * mark.size and mark.y + 0.2 * mark.size < box.y + box.height
                    assert mark.size >= 6 and contrast(mark.color, box.fill) >= 4.5
                    found.update(mark.text.split())
    assert Counter(re.findall(r"(?<![{\w])[A-Za-z]+", " ".join(given.values()))) <= found


def test_labels_that_their_boxes_cant_hold_go_in_a_key_under_the_track():
    path = one_rule("track: {to: 5, box: 10mm, labels: {1: Go, 3-4: Reinforcements}}")
    assert "1 2 3 4 5 1 Go · 3–4 Reinforcements" in printed(path, strict=True)


def test_a_name_that_its_box_cant_hold_is_an_error_whose_hint_names_a_box_that_can():
    lines = "track:\n  box: {}mm\n  spaces:\n    - Go\n    - Reinforcements"
    found = fault(one_rule(lines.format(10)))
    assert found.place.line == 8 and '"Reinforcements" doesn\'t fit in a box of 10 mm' in found.message
    enough = int(re.search(r"box: (\d+)mm", found.hint)[1])
    assert "Reinforcements" in printed(one_rule(lines.format(enough)))
    assert aids.check(one_rule(lines.format(enough - 1)))


@pytest.mark.parametrize("least", [7, 5])
def test_a_box_that_is_wider_than_its_card_is_an_error(least):
    found = fault(one_rule("track: {to: 2, box: 58mm}", f"theme: {{type: {{min: {least}}}}}\naids: [{{size: poker}}]"))
    assert found.severity == "error" and re.search(r"\d+ mm too", found.message)


def test_the_ink_saver_fills_no_space_but_keeps_its_colour_as_a_rim():
    (aid,) = set_aids(one_rule("track: {to: 3, colors: {2: '#aa0000'}}"), ink_saver=True)
    drawn = [mark for mark in leaves(groups(aid.faces[0].marks, Role.LIST)) if isinstance(mark, Rect)]
    assert [mark.fill for mark in drawn] == [None] * 4 and [mark.stroke for mark in drawn].count("#aa0000") == 1


def changed(change):
    one_rule("text: Draw 2 cards.\ntrack: {to: 3, labels: {1: Start, 2-3: Deep mud}, colors: {Deep mud: red}}")
    return read(write(f"extends: game.yaml\nchanges: [{change}]", "ours.yaml"))


def marked(track):
    return [span.text for space in track.spaces for span in space.label.spans if span.style.mark]


def test_an_edit_of_a_label_is_marked_and_keeps_its_colour():
    _, track = changed("{edit: rule, find: mud, to: snow}").rules[0].body
    assert marked(track) == ["snow", "snow"] and track.spaces[2].color == "#ff0000"


def test_an_edit_of_a_number_leaves_the_count_alone():
    text, track = changed("{edit: rule, find: 2, to: 5}").rules[0].body
    assert text.text.plain == "Draw 5 cards." and [space.name.plain for space in track.spaces] == ["1", "2", "3"]


def test_a_new_track_is_marked_and_listed_only_where_it_differs():
    game = changed("{replace: rule, track: {from: 0, to: 4, labels: {1: Start, 2-3: Deep mud, 4: End}}}")
    (change,) = game.changes
    assert marked(game.rules[0].body[1]) == ["End"]
    assert (change.was.plain, change.now.plain) == ("1–3", "0–4 4: End")


@pytest.mark.parametrize(("track", "grows"), [("{to: 4}", True), ("{to: 4, box: 12mm}", False)])
def test_only_a_track_without_a_box_grows_into_spare_room(track, grows):
    game = read(one_rule(f"track: {track}"))
    typesetter = Typesetter(game.theme, "en", least_size=7)
    context = Context(lay_out_block, typesetter, typesetter.ink, typesetter.paper, {})
    (layout,) = context.layouts(rule(game, "rule").body)
    (usual,), (grown,) = (layout.slices(Room(10, 400, 700, growth)) for growth in (1, 1.5))
    assert layout.grows == grows and grown.height == pytest.approx(usual.height * (1.5 if grows else 1))
