"""The rules of good setting, on the geometry of generated games."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, groupby, pairwise
from statistics import median

import pytest
import yaml

from aids.geometry import MM
from aids.model.color import WHITE
from aids.model.face import Line, Rect, Run, leaves
from aids.model.game import walk
from tests.support import read, set_aids, tables, text_block, write
from tests.support.colors import contrast
from tests.support.generated import SHAPES, generated
from tests.support.ink import ink, inked, overlap

SEEDS = range(66)


def seeds_of(*shapes):
    return [seed for seed in SEEDS if SHAPES[seed % len(SHAPES)] in shapes]


def only(*shapes):
    return pytest.mark.parametrize("case", seeds_of(*shapes), indirect=True)


except_decks = only("short", "long", "tables", "nested")


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    @cache
    def of_seed(seed):
        path = write(generated(seed), tmp_path_factory.mktemp("generated") / "game.yaml")
        (typeset,) = set_aids(path)
        return read(path), typeset

    return of_seed


@pytest.fixture(params=SEEDS)
def case(request, cases):
    return cases(request.param)


def lines_in(face, box, size):
    runs = (m for m in leaves(face.marks) if isinstance(m, Run) and m.size == size)
    inside = [run for run in runs if box.x - 1 <= run.x <= box.right and box.y <= run.y <= box.bottom]
    return ["".join(run.text for run in line) for _, line in groupby(inside, lambda run: round(run.y, 1))]


def test_nothing_overlaps_or_leaves_the_safe_area(case):
    game, typeset = case
    for face in typeset.faces:
        boxes = [ink(mark) for mark in inked(face, game.theme)]
        rim = 3 * MM + face.inset
        for left, top, right, bottom in boxes:
            assert min(left, top, face.size.width - right, face.size.height - bottom) >= rim - 0.01
        for a, b in combinations(boxes, 2):
            assert not overlap(a, b), (a, b)


def test_no_word_is_lost(case):
    game, typeset = case
    text = " ".join(mark.text for face in typeset.faces for mark in leaves(face.marks) if isinstance(mark, Run))
    spelt = str.upper if game.theme.style["headings"] == "capitals" else str
    found = Counter(re.findall(r"\w+", re.sub(r"(?<=\w)- ", "", spelt(text))))
    rules = list(walk(game.rules))[bool(typeset.aid.each) :]
    blocks = [block for rule in rules for block in rule.body]
    cells = [
        cell
        for r in rules
        for table in tables(r)
        for row in (table.columns, *table.rows, *table.legend)
        for cell in row
    ]
    texts = [*cells, *(block.text for block in blocks if block.kind == "text")]
    texts += (text for rule in rules for text in (rule.title, *rule.tags))
    words = (word for text in texts for span in text.spans for word in re.findall(r"\w+", spelt(span.text)))
    assert not Counter(words) - found


def test_all_text_has_contrast(case):
    for face in case[1].faces:
        grounds = []
        for mark in leaves(face.marks):
            if isinstance(mark, Rect) and mark.fill:
                grounds.append((ink(mark), mark.fill))
            elif isinstance(mark, Line) and mark.fill:
                right, down = map(max, zip(*mark.steps, strict=True))
                grounds.append(((mark.x, mark.y, mark.x + right, mark.y + down), mark.fill))
            elif isinstance(mark, Run) and mark.text.strip():
                x, y = mark.x + mark.width / 2, mark.y - 0.3 * mark.size
                under = [fill for (a, b, c, d), fill in grounds if a <= x <= c and b <= y <= d]
                assert contrast(mark.color, under[-1] if under else WHITE) >= 4.5, mark.text


@except_decks
def test_no_rule_is_torn_that_a_side_could_hold_and_no_line_stands_alone(case):
    game, typeset = case
    parts = {}
    for number, face in enumerate(typeset.faces):
        for region in face.regions:
            parts.setdefault(region.path, []).append((number, face, region.box))
    assert set(parts) == {rule.path for rule in walk(game.rules)}
    for own in (own for own in parts.values() if len(own) > 1):
        is_split = len({(number, box.x) for number, _, box in own}) > 1
        assert not is_split or all(box.height > 1.6 * typeset.type_size for _, _, box in own)
        if own[0][0] != own[-1][0]:
            assert sum(box.height for _, _, box in own) > 0.4 * typeset.size.height


@except_decks
def test_no_heading_ends_a_column_and_a_section_that_goes_on_says_so(case):
    _, typeset = case
    seen = set()
    for face in typeset.faces:
        reminders = sum("(continued)" in mark.text for mark in leaves(face.marks) if isinstance(mark, Run))
        first = face.regions[0]
        assert reminders or first.path.partition("/")[0] not in seen
        for region, following in zip(face.regions, [*face.regions[1:], None], strict=True):
            seen.add(region.path.partition("/")[0])
            if "/" not in region.path:  # these sections have no words of their own
                assert following.path.startswith(region.path) and following.box.y > region.box.y


@only("deck")
def test_each_card_has_one_rule_whole_on_its_front(case):
    game, typeset = case
    fronts = typeset.faces[::2]
    for card, front in zip(game.rules[0].rules, fronts, strict=True):
        assert {region.path for region in front.regions} == {card.path}
        text = " ".join(mark.text for mark in leaves(front.marks) if isinstance(mark, Run))
        own = " ".join(span.text for span in text_block(card).spans)
        assert "".join(re.findall(r"\w", own)) in "".join(re.findall(r"\w", text))


def spread(lengths):
    return max(lengths, default=0) - min(lengths, default=0)


@only("short", "long", "tables")
def test_gaps_of_one_kind_are_the_same_in_every_column_of_every_side(case):
    game, typeset = case
    plain = {rule.path for rule in walk(game.rules) if not rule.rules and not tables(rule)}
    prose = {rule.path for rule in walk(game.rules) if rule.path in plain and len(text_block(rule).paragraphs) == 1}
    between_rules, above_sections, between_lines = [], [], []
    for face in typeset.faces:
        for upper, lower in pairwise(face.regions):
            is_in_one_column = (upper.box.x, upper.box.width) == (lower.box.x, lower.box.width)
            if upper.path not in plain or not is_in_one_column:
                continue
            if lower.path in plain:
                between_rules.append(lower.box.y - upper.box.bottom)
            elif "/" not in lower.path and game.theme.style["sections"] != "panels":
                above_sections.append(lower.box.y - upper.box.bottom)
        between_lines += [closest_lines(face, one.box, typeset.type_size) for one in face.regions if one.path in prose]
    assert any(between_lines)
    assert spread(between_rules) < 0.01 and spread(above_sections) < 0.01
    assert spread([distance for distance in between_lines if distance]) < 0.02


def closest_lines(face, box, size):
    """The least distance between two baselines in the box; None for a single line."""
    runs = (mark for mark in leaves(face.marks) if isinstance(mark, Run) and mark.size == size)
    baselines = {round(run.y, 3) for run in runs if box.x <= run.x <= box.right and box.y <= run.y <= box.bottom}
    return min((lower - upper for upper, lower in pairwise(sorted(baselines))), default=None)


@cache
def in_columns(seed):
    """A generated game on a sheet of two or three columns."""
    game = yaml.safe_load(generated(seed))
    # So that `heads` finds a bar at the top of each column, and no rule under the title.
    game["theme"] = {"extends": game["theme"], "style": {"band": "solid", "sections": "open", "header": "band"}}
    across = 2 + seed % 2
    game["aids"][0] |= {"size": "sheet", "columns": across, "landscape": across == 3}
    (typeset,) = set_aids(write(yaml.safe_dump(game, sort_keys=False)))
    for face in typeset.faces:
        assert len(feet(face)) == across
    return typeset


def feet(face):
    """Where each column ends, by its left edge."""
    return {round(region.box.x): region.box.bottom for region in face.regions}


def heads(face):
    """The top of the first band over each column, whether its own or one that it shares."""
    top = min(region.box.y for region in face.regions)
    bands = [mark for mark in leaves(face.marks) if isinstance(mark, Rect) and mark.fill and mark.x > 0]
    bands = [band for band in bands if band.y + band.height > top - 4 * MM]
    return {round(min(one.y for one in bands if one.x - 1 < x < one.x + one.width), 1) for x in feet(face)}


@pytest.mark.parametrize("seed", seeds_of("long", "nested"))
def test_columns_of_prose_start_level_and_end_nearly_level(seed):
    """Within three lines, unless a piece that can't be parted is in the way: `test_spare_room` tries every break."""
    typeset = in_columns(seed)
    for face in typeset.faces:
        assert len(heads(face)) == 1
        assert lines_off_level(typeset, face) <= 6


def lines_off_level(typeset, face):
    return spread(feet(face).values()) / (1.22 * typeset.type_size)


def test_sides_of_prose_are_evenly_filled_and_most_end_within_three_lines_of_level():
    typesets = [in_columns(seed) for seed in seeds_of("long", "nested")]
    steps = [lines_off_level(typeset, face) for typeset in typesets for face in typeset.faces]
    assert sum(step <= 3 for step in steps) >= 0.8 * len(steps)
    for typeset in typesets:
        assert spread([max(feet(face).values()) / face.size.height for face in typeset.faces]) < 0.17


@pytest.mark.parametrize("seed", seeds_of("long", "nested", "tables"))
def test_a_band_across_columns_stands_over_no_other_section(seed):
    for face in in_columns(seed).faces:
        top = min(region.box.y for region in face.regions)
        width = max(region.box.width for region in face.regions if region.box.width < face.size.width / 2)
        for band in leaves(face.marks):
            if not (isinstance(band, Rect) and band.x > 0 and band.width > 1.5 * width and band.y <= top + 1):
                continue
            below = [one for one in face.regions if band.x - 1 <= one.box.x < band.x + band.width]
            if below[0].box.width > width:
                continue  # it heads something that spans the columns
            section = below[0].path.split("/")[0]
            foot = max(one.box.bottom for one in below if one.path.split("/")[0] == section)
            assert all(one.box.y >= foot for one in below if one.path.split("/")[0] != section)


@pytest.mark.parametrize("seed", seeds_of("tables"))
def test_columns_with_tables_start_level_and_end_within_one_rule_of_level(seed):
    """A table is kept whole, even at the cost of a short column. Keeping a section whole is worth two lines more."""
    typeset = in_columns(seed)
    two_lines = 2 * 1.22 * typeset.type_size
    for face in typeset.faces:
        assert len(heads(face)) == 1
        assert spread(feet(face).values()) <= max(one.box.height for one in face.regions) + two_lines


@only("long", "nested")
def test_lines_are_of_a_readable_length(case):
    game, typeset = case
    prose = {rule.path for rule in walk(game.rules) if len(rule.body) == 1 and len(text_block(rule).paragraphs) == 1}
    lengths = [
        len(line)
        for face in typeset.faces
        for region in face.regions
        if region.path in prose
        for line in lines_in(face, region.box, typeset.type_size)[1:-1]
    ]
    has_columns = len({round(region.box.x) for face in typeset.faces for region in face.regions}) > 1
    assert len(lengths) > 8
    assert (35 if has_columns else 0) <= median(lengths) <= 60
