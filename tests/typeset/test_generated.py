"""The rules of good setting, on the geometry of generated games."""

import re
from collections import Counter
from itertools import combinations, groupby
from statistics import median

import pytest

from aids.geometry import MM
from aids.model.color import WHITE, contrast
from aids.model.face import Figure, Line, Rect, Run, leaves
from aids.model.game import walk
from tests.support import read, set_aids, tables, text_block, write
from tests.support.generated import generated

SEEDS = range(66)


@pytest.fixture(scope="module", params=SEEDS)
def case(request, tmp_path_factory):
    path = write(generated(request.param), tmp_path_factory.mktemp("generated") / "game.yaml")
    (typeset,) = set_aids(path)
    return read(path), typeset


def ink(mark):
    """Left, top, right, bottom. Letters reach from their ascenders to their descenders."""
    if isinstance(mark, Run):
        return mark.x, mark.y - 0.72 * mark.size, mark.x + mark.width, mark.y + 0.2 * mark.size
    return mark.x, mark.y, mark.x + mark.width, mark.y + mark.height


def inked(face):
    return [
        mark for mark in leaves(face.marks) if isinstance(mark, Figure) or (isinstance(mark, Run) and mark.text.strip())
    ]


def lines_in(face, box, size):
    runs = (m for m in leaves(face.marks) if isinstance(m, Run) and m.size == size)
    inside = [run for run in runs if box.x - 1 <= run.x <= box.right and box.y <= run.y <= box.bottom]
    return ["".join(run.text for run in line) for _, line in groupby(inside, lambda run: round(run.y, 1))]


def test_nothing_overlaps_or_leaves_the_safe_area(case):
    _, typeset = case
    for face in typeset.faces:
        boxes = [ink(mark) for mark in inked(face)]
        rim = 3 * MM + face.inset
        for left, top, right, bottom in boxes:
            assert min(left, top, face.size.width - right, face.size.height - bottom) >= rim - 0.01
        for a, b in combinations(boxes, 2):
            assert min(a[2], b[2]) - max(a[0], b[0]) < 0.3 or min(a[3], b[3]) - max(a[1], b[1]) < 0.3, (a, b)


def test_no_word_is_lost(case):
    game, typeset = case
    text = " ".join(mark.text for face in typeset.faces for mark in leaves(face.marks) if isinstance(mark, Run))
    found = Counter(re.findall(r"\w+", re.sub(r"(?<=\w)- ", "", text)))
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
    assert not Counter(word for text in texts for span in text.spans for word in re.findall(r"\w+", span.text)) - found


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


def test_no_rule_is_torn_that_a_side_could_hold_and_no_line_stands_alone(case):
    game, typeset = case
    parts = {}
    for number, face in enumerate(() if typeset.aid.each else typeset.faces):
        for region in face.regions:
            parts.setdefault(region.path, []).append((number, face, region.box))
    assert typeset.aid.each or set(parts) == {rule.path for rule in walk(game.rules)}
    for own in (own for own in parts.values() if len(own) > 1):
        is_split = len({(number, box.x) for number, _, box in own}) > 1
        assert not is_split or all(box.height > 1.6 * typeset.type_size for _, _, box in own)
        if own[0][0] != own[-1][0]:
            assert sum(box.height for _, _, box in own) > 0.4 * typeset.size.height


def test_no_heading_ends_a_column_and_a_section_that_goes_on_says_so(case):
    _, typeset = case
    seen = set()
    for face in () if typeset.aid.each else typeset.faces:
        reminders = sum("(continued)" in mark.text for mark in leaves(face.marks) if isinstance(mark, Run))
        first = face.regions[0]
        assert reminders or first.path.partition("/")[0] not in seen
        for region, following in zip(face.regions, [*face.regions[1:], None], strict=True):
            seen.add(region.path.partition("/")[0])
            if "/" not in region.path:  # these sections have no words of their own
                assert following.path.startswith(region.path) and following.box.y > region.box.y


def test_columns_start_level_and_end_level(case):
    game, typeset = case
    if any(tables(rule) for rule in walk(game.rules)):
        return  # a table is kept whole, even at the cost of a short column
    for face in typeset.faces:
        feet = {}
        for region in face.regions:
            feet[round(region.box.x)] = max(feet.get(round(region.box.x), 0), region.box.bottom)
        if not typeset.aid.each:
            assert max(feet.values()) - min(feet.values()) <= 2 * 1.22 * typeset.type_size
            bands = [m for m in leaves(face.marks) if isinstance(m, Rect | Line) and m.fill and round(m.x) in feet]
            assert len({round(min(band.y for band in bands if round(band.x) == x), 1) for x in feet}) == 1


def test_lines_are_of_a_readable_length(case):
    game, typeset = case
    prose = {rule.path for rule in walk(game.rules) if len(rule.body) == 1 and len(text_block(rule).paragraphs) == 1}
    lengths = [
        len(line)
        for face in typeset.faces
        for region in face.regions
        if region.path in prose and not typeset.aid.each
        for line in lines_in(face, region.box, typeset.type_size)[1:-1]
    ]
    if len(lengths) > 8:
        has_columns = len({round(region.box.x) for face in typeset.faces for region in face.regions}) > 1
        assert 35 * has_columns <= median(lengths) <= 60
