"""Line breaking, on made-up words of known widths, against a search of every way to break them."""

import random
from itertools import combinations, pairwise

import pytest

from aids.typeset.text.chunks import Atom, Chunk
from aids.typeset.text.lines import MeasuredText

SPACE = 0.25


def paragraph(widths, texts=None):
    texts = texts or ["word"] * len(widths)
    chunks = [Chunk(width, (Atom(width, text),), Atom(SPACE, " ")) for width, text in zip(widths, texts, strict=True)]
    return MeasuredText(chunks, "en")


def set_lines(widths, measure, texts=None, **how):
    return [[chunk.width for chunk in line] for line in paragraph(widths, texts).lines(measure, **how)]


def length(line):
    return sum(line) + SPACE * (len(line) - 1)


def raggedness(lines, measure):
    return sum((measure - length(line)) ** 2 for line in lines)


def shortest_settings(widths, measure):
    """Every setting that fits and has the fewest lines."""
    for break_count in range(len(widths)):
        choices = combinations(range(1, len(widths)), break_count)
        settings = ([widths[start:end] for start, end in pairwise([0, *breaks, len(widths)])] for breaks in choices)
        if fitting := [lines for lines in settings if all(length(line) <= measure for line in lines)]:
            return fitting
    raise AssertionError("a word is wider than the measure")


def random_case(seed):
    """Quarters add up exactly, so some lines fill the measure to the last bit."""
    chance = random.Random(seed)
    return [chance.randint(4, 24) / 4 for _ in range(chance.randint(7, 12))], chance.randint(32, 60) / 4


CASES = [random_case(seed) for seed in range(150)]


@pytest.mark.parametrize("how", [{}, {"balanced": True}, {"filled": True}], ids=["even", "balanced", "filled"])
def test_all_the_words_are_set_in_order_on_the_fewest_lines_that_fit(how):
    for widths, measure in CASES:
        lines = set_lines(widths, measure, **how)
        assert lines in shortest_settings(widths, measure)
        assert paragraph(widths).count(measure) == len(lines)


def test_filled_lines_have_no_room_for_the_next_word():
    """The last word is so long that none can come down to join it."""
    settings = [(set_lines([*widths, measure], measure, filled=True), measure) for widths, measure in CASES]
    pairs = [(pair, measure) for lines, measure in settings for pair in pairwise(lines)]
    assert len(pairs) > 300
    assert all(length([*line, following[0]]) > measure for (line, following), measure in pairs)


def test_balanced_lines_are_the_most_even_that_there_are():
    for widths, measure in CASES:
        best = min(raggedness(lines, measure) for lines in shortest_settings(widths, measure))
        assert raggedness(set_lines(widths, measure, balanced=True), measure) == best


def test_the_rag_is_never_worse_than_filling_each_line_and_is_often_better():
    gains = []
    for widths, measure in CASES:
        widths = [*widths, measure]  # a last word so long that the last line is never at fault
        *even, _ = set_lines(widths, measure)
        *filled, _ = set_lines(widths, measure, filled=True)
        gains.append(raggedness(filled, measure) - raggedness(even, measure))
    assert min(gains) == 0
    assert sum(gain > 0 for gain in gains) > len(CASES) / 5


def test_a_word_moves_down_to_fill_a_hole():
    assert set_lines([6, 2, 1.5, 3, 9, 8], 10, filled=True) == [[6, 2, 1.5], [3], [9], [8]]
    assert set_lines([6, 2, 1.5, 3, 9, 8], 10) == [[6], [2, 1.5, 3], [9], [8]]


def test_a_word_is_not_left_alone_on_the_last_line_unless_it_is_long_and_another_would_leave_a_hole():
    assert set_lines([3, 3, 3, 4], 10) == [[3, 3], [3, 4]]
    assert set_lines([3, 3, 3, 6], 10) == [[3, 3], [3, 6]]
    assert set_lines([10, 9, 6], 20) == [[10, 9], [6]]


def test_a_last_line_of_tiny_words_takes_another():
    assert set_lines([18, 19.5, 2, 1, 1], 40) == [[18, 19.5], [2, 1, 1]]


def test_a_number_goes_down_to_its_noun():
    widths = [4, 4, 1, 4, 4]
    assert set_lines(widths, 10, ["then", "take", "a", "gold", "coin"]) == [[4, 4, 1], [4, 4]]
    assert set_lines(widths, 10, ["then", "take", "3", "gold", "coins"]) == [[4, 4], [1, 4, 4]]


def test_rounding_does_not_break_a_line_that_just_fits():
    assert length([0.1, 0.2]) > 0.55 - 1e-9
    assert paragraph([0.1, 0.2]).count(0.55 - 1e-9) == 1
    assert paragraph([0.1, 0.2] * 3).count(0.55 - 1e-9) == 3
