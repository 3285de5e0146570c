"""Where sides end."""

import random

import pytest

from aids.typeset.columns.sides import count_sides, divide
from tests.support import set_aids
from tests.support.setting import galley_of_bars, many_rules


def test_sides_are_evenly_filled():
    (typeset,) = set_aids(many_rules(23, "size: a6, sides: 3"))
    counts = [len(face.regions) for face in typeset.faces]
    assert max(counts) - min(counts) <= 2


@pytest.mark.parametrize("seed", range(20))
def test_sides_hold_everything_in_order_and_are_as_few_as_can_be(seed):
    chance = random.Random(seed)
    heights = [chance.randint(5, 60) for _ in range(chance.randint(8, 40))]
    fewest, used = 1, 0
    for height in heights:
        if used + height > 100:
            fewest, used = fewest + 1, 0
        used += height
    galley = galley_of_bars([(height, 22) for height in heights], across=1, height=100)
    assert count_sides(galley).sides == fewest
    columns = [column for side in divide(galley, fewest).sides for one in side for column in one.columns]
    assert [place for column in columns for place in range(column.start, column.end)] == list(range(len(heights)))
    assert max(sum(heights[column.start : column.end]) for column in columns) <= 100


def test_a_side_ends_between_sections_though_that_is_less_even():
    bars = [(20, 0 if number in (0, 12) else 22) for number in range(20)]
    (front,), _ = divide(galley_of_bars(bars, across=1, height=300), 2).sides
    assert front.columns[0].end == 12
