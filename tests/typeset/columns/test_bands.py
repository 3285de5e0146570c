"""One band, and one panel, across the columns that a section fills."""

import pytest

from aids.model.face import Rect, leaves
from tests.support import ROOT, set_aids, write
from tests.support.setting import SENTENCE, many_rules, runs


def reminders(typeset):
    return [run for run in runs(typeset) if "(continued)" in run.text]


def grounds_across(face):
    """The shapes that lie under some of every column, below the title."""
    left, right = min(one.box.x for one in face.regions), max(one.box.right for one in face.regions)
    rects = [mark for mark in leaves(face.marks) if isinstance(mark, Rect)]
    return [rect for rect in rects if (rect.x, rect.x + rect.width) == pytest.approx((left, right))]


def game_of(*lengths, theme="plain"):
    """On one side of two columns, with that many rules in each section."""
    rule = f"{{title: Rule, text: {SENTENCE * 2}}}"
    lines = [f"  - {{title: Part {n}, rules: [{', '.join([rule] * count)}]}}" for n, count in enumerate(lengths)]
    return write("\n".join(["game: Test", f"theme: {theme}", "rules:", *lines, "aids: [{columns: 2, sides: 1}]"]))


@pytest.mark.parametrize("columns", [2, 3])
def test_a_section_that_fills_the_columns_has_one_band_and_its_text_starts_level(columns):
    (typeset,) = set_aids(many_rules(12, f"columns: {columns}, sides: 1"))
    (face,) = typeset.faces
    (band,) = grounds_across(face)
    tops = {region.box.x: region.box.y for region in reversed(face.regions[1:])}
    assert len(tops) == columns and not reminders(typeset)
    assert max(tops.values()) == pytest.approx(min(tops.values())) and min(tops.values()) > band.y + band.height
    assert [bookmark.y for bookmark in face.bookmarks] == [band.y]


def test_on_a_later_side_it_has_one_reminder_across():
    (typeset,) = set_aids(many_rules(30, "columns: 2, sides: 2"))
    assert len(reminders(typeset)) == 1 and len(grounds_across(typeset.faces[1])) == 1


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("table", ["", ", span: all, table: {rows: [[a, b], [c, d]]}"])
def test_on_panels_it_has_one_panel_even_around_a_part_that_spans(table, ink_saver):
    rule = f"{{title: Rule, text: {SENTENCE * 2}}}"
    rules = ", ".join([rule] * 4 + [f"{{title: Chart, text: Words.{table}}}"] + [rule] * 4)
    path = write(f"game: Test\ntheme: meadow\nrules: [{{title: Part, rules: [{rules}]}}]\naids: [{{columns: 2}}]")
    (typeset,) = set_aids(path, ink_saver=ink_saver)
    (face,) = typeset.faces
    (panel,) = (mark for mark in leaves(face.marks) if isinstance(mark, Rect) and mark.radius and mark.height > 40)
    assert not reminders(typeset) and panel.width > 0.8 * face.size.width
    assert all(panel.y < one.box.y and one.box.bottom < panel.y + panel.height for one in face.regions)


@pytest.mark.parametrize("theme", ["plain", "meadow"])
@pytest.mark.parametrize("lengths", [(8, 2), (2, 8), (2, 4, 2)])
def test_a_long_section_among_short_ones_does_not_go_on_beside_itself_where_there_is_room(lengths, theme):
    assert not reminders(set_aids(game_of(*lengths, theme=theme))[0])


def test_the_bundled_reference_has_no_reminder():
    _, reference, _ = set_aids(ROOT / "content" / "doom-of-the-eldar.yaml")
    assert not reminders(reference)
