"""What becomes of the room that an aid has left, and how evenly it is left."""

import random

import pytest

from aids.geometry import Box
from aids.model.face import Role
from aids.typeset.columns.placement import regrouped
from aids.typeset.columns.spare_room import spend_spare_room
from aids.typeset.columns.stack import Passage, Stacked
from aids.typeset.columns.story import Story, division_of
from aids.typeset.layouts import NEVER, Gap, Slice
from tests.support import ROOT, set_aids, write
from tests.support.setting import SENTENCE, Bar, groups, sections

THREE_LINES = 3 * 1.22 * 10


class Picture(Bar):
    grows = True

    def slices(self, room):
        return [Slice(self.height * room.growth)]


def spent(layouts, height, across=1, sides=1, costs=None):
    """In 10 pt type. Each gap has no height, and may stretch by 10 pt."""
    costs = costs or [0] * len(layouts)
    stack = [Stacked(layout, Gap(0, 1, cost), "#ffffff") for layout, cost in zip(layouts, costs, strict=True)]
    story = Story([Passage([one]) for one in stack], Box(0, 0, 200 * across, height), 0, fixed_across=across)
    divisions, ratio = spend_spare_room({story: division_of(story, sides, 10, relaxed=False)})
    return divisions[story], ratio


def heights(division):
    return [one.height for one in division.galley.slices]


def test_spare_room_goes_first_to_what_grows_and_then_to_gaps():
    division, ratio = spent([Picture(100), Bar(100)], height=255)
    assert heights(division) == [150, 100] and ratio == pytest.approx(0.5, abs=0.01)


def test_nothing_grows_without_room_nor_to_more_than_twice_its_size():
    assert heights(spent([Picture(100), Bar(100)], height=205)[0]) == [100, 100]
    assert heights(spent([Picture(100), Bar(100)], height=900)[0]) == [200, 100]


def test_pictures_on_one_side_grow_alike_and_a_full_side_holds_no_other_back():
    division, _ = spent([Picture(50), Picture(50), Picture(240)], height=240, sides=2)
    assert heights(division) == [100, 100, 240]


def test_a_picture_grows_to_level_its_column_and_no_further():
    division, _ = spent([Picture(200), Bar(300)], height=900, across=2)
    assert heights(division) == [300, 300]


class Rows(Picture):
    grows, grows_last = False, True


def test_rows_take_only_what_the_gaps_leave():
    division, ratio = spent([Rows(100), Bar(100)], height=212)
    assert heights(division) == [100, 100] and ratio == pytest.approx(1.2, abs=0.01)
    division, ratio = spent([Rows(100), Bar(100)], height=266)
    assert heights(division) == [150, 100] and ratio == 1.5


class Overlapping(Picture):
    def slices(self, room):
        return [Slice(self.height * room.growth), Slice(self.height * room.growth, space_above=-20 * room.growth)]


def test_a_slice_that_takes_back_room_from_the_one_above_does_so_when_grown_too():
    division, _ = spent([Overlapping(60)], height=150)
    assert heights(division) == [90, 90] and division.galley.bottoms[-1] == 150


def test_a_wide_table_fills_its_side_though_a_narrow_one_beside_a_short_rule_may_not_grow():
    table = "table: {columns: [Roll, Result], rows: [" + ", ".join(f"[{roll}, Hit]" for roll in range(10)) + "]}"
    rules = f"[{{title: Wide, span: all, {table}}}, {{title: Narrow, {table}}}, {{title: Aim, text: Win.}}]"
    (typeset,) = set_aids(write(f"game: Test\nrules: {rules}\naids: [{{id: a, sides: 1, columns: 2}}]"))
    wide, narrow = (cell.box.height for cell in (typeset.faces[0].cells[0], typeset.faces[0].cells[-1]))
    assert wide > 1.2 * narrow


@pytest.mark.parametrize("seed", range(40))
def test_stretched_columns_end_within_three_lines_of_level_wherever_a_break_allows(seed):
    chance = random.Random(seed)
    bars = [Bar(chance.choice((12, 24, 36, 60))) for _ in range(24)]
    costs = [chance.choice((0, 22, 80, 80, NEVER)) for _ in bars]
    division, ratio = spent(bars, height=800, across=2, costs=costs)

    def step(place):
        left, right = (sum(bar.height + 10 * ratio for bar in own) for own in (bars[:place], bars[place:]))
        return abs(left - right)

    least = min(step(place) for place in range(1, len(bars)) if costs[place] < NEVER)
    ((column_set,),) = division.sides
    assert step(column_set.columns[0].end) <= THREE_LINES or least > 0.9 * THREE_LINES


def blank_share(face, room):
    """Of the `room` for text, by where each column's last rule ends."""
    feet = {round(region.box.x): region.box.bottom for region in face.regions}
    return (room.bottom - sum(feet.values()) / len(feet)) / room.height


@pytest.mark.parametrize("game", ["doom-of-the-eldar", "eldritch-horror"])
def test_a_bundled_summary_fills_its_sides_evenly_and_reports_the_emptier(game):
    summary, *_ = set_aids(ROOT / "content" / f"{game}.yaml")
    boxes = [region.box for face in summary.faces for region in face.regions]
    top, bottom = min(box.y for box in boxes), max(box.bottom for box in boxes)
    most_blank = max(blank_share(face, Box(0, top, 0, bottom - top)) for face in summary.faces)
    assert summary.type_size >= 8.5 and most_blank < 0.1
    assert summary.most_blank == pytest.approx(most_blank, abs=0.03)


def test_a_side_never_ends_between_an_introduction_and_its_rules():
    (typeset,) = set_aids(sections([f"text: {SENTENCE * 4}"] * 3, "sides: 2", rules=3, text=SENTENCE * 4))
    assert all("/" in face.regions[-1].path for face in typeset.faces)


def test_a_sheet_keeps_its_columns_rather_than_stay_half_blank_in_small_type():
    (typeset,) = set_aids(sections([""] * 4, "size: a5, sides: 1", rules=3, text=SENTENCE * 2))
    assert typeset.most_blank < 0.15 and typeset.type_size <= 12


def test_an_untitled_numbered_group_has_no_bullet_of_its_own():
    steps = "{numbered: true, rules: [{text: Deal.}, {text: Play.}]}"
    (typeset,) = set_aids(write(f"game: Test\nrules: [{{title: Turn, rules: [{{title: Aim, text: Win.}}, {steps}]}}]"))
    labels = groups(typeset.faces[0].marks, Role.LABEL)
    assert len(labels) == 2 and not any(label.alt == "•" for label in labels)


def test_sections_that_cannot_be_divided_stand_in_pairs_rather_than_leave_a_hole():
    bars = [Bar(200), Bar(200), Bar(60), Bar(60)]
    division, _ = spent(bars, height=500, across=2)
    (column_sets,) = [regrouped(division.galley, side) for side in division.sides]
    assert [[(one.start, one.end) for one in own.columns] for own in column_sets] == [
        [(0, 1), (1, 2)],
        [(2, 3), (3, 4)],
    ]


def test_a_folded_paper_counts_its_unprinted_rim_as_margin_and_so_has_comfortable_type():
    (typeset,) = set_aids(ROOT / "docs" / "samples" / "winter-line.yaml")
    assert typeset.type_size >= 8.5 and typeset.most_blank < 0.12
