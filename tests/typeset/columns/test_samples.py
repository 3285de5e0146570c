"""The sample games arrange themselves, with no hand placing."""

import pytest

from aids.model.face import Rect, leaves
from tests.support import ROOT, set_aids
from tests.support.setting import runs

SAMPLES = ROOT / "docs" / "samples"


def arrangement(typeset):
    """The sections that start across, on the left and on the right. The face must be well filled."""
    (face,) = typeset.faces
    found = {"across": [], "left": [], "right": []}
    for region in (one for one in face.regions if "/" not in one.path):
        where = "left" if region.box.x < face.size.width / 3 else "right"
        found["across" if region.box.width > 0.8 * face.size.width else where].append(region.path)
    assert not any("(continued)" in run.text for run in runs(typeset))
    assert face.regions[-1].box.bottom > 0.88 * face.size.height
    return found


def test_a_chart_card_has_its_flow_beside_the_small_sections_and_wide_blocks_above_and_below():
    (charts,) = set_aids(SAMPLES / "river-crossing.yaml")
    assert arrangement(charts) == {
        "across": ["combat-results", "terrain", "turn-track"],
        "left": ["sequence-of-play"],
        "right": ["a-counter", "die-modifiers"],
    }


def test_a_summary_has_level_panels_above_its_score_pad():
    summary = set_aids(SAMPLES / "market-day.yaml", [SAMPLES / "market-house-rules.yaml"], players=4)[0]
    assert arrangement(summary) == {
        "across": ["scoring"],
        "left": ["setup", "goods", "end-of-a-round"],
        "right": ["your-turn"],
    }
    rects = [mark for mark in leaves(summary.faces[0].marks) if isinstance(mark, Rect) and mark.radius]
    *_, left, right, _ = (rect for rect in rects if rect.height > 50 and rect.width > 0.42 * summary.size.width)
    assert left.x < right.x and left.y + left.height == pytest.approx(right.y + right.height)


def test_the_chart_card_keeps_to_two_columns_in_a_theme_that_needs_smaller_type():
    (charts,) = set_aids(SAMPLES / "river-crossing.yaml", theme="meadow")
    assert arrangement(charts)["right"] == ["a-counter", "die-modifiers"]
    assert charts.type_size > 8
