"""A rule's `span`."""

import pytest

from tests.support import set_aids, write
from tests.support.setting import SENTENCE, body_lines, sections


def widths(typeset):
    """Of each rule, as a share of the face's, by its id."""
    return {one.path.rpartition("/")[2]: one.box.width / typeset.size.width for one in typeset.faces[0].regions}


@pytest.mark.parametrize("theme", ["plain", "meadow"])
def test_a_spanning_section_takes_its_children_across_but_not_its_neighbours(theme):
    (typeset,) = set_aids(sections(["", "", "span: all", "", ""], "sides: 1"), theme=theme)
    found = widths(typeset)
    assert {name for name, width in found.items() if width > 0.8} == {"s2", "s2-0", "s2-1"}


def test_spanning_prose_keeps_to_a_readable_measure():
    (typeset,) = set_aids(sections(["span: all"], "sides: 1", text=SENTENCE * 5))
    assert min(widths(typeset).values()) > 0.8
    assert max(map(len, body_lines(typeset))) <= 70


def test_a_heading_spans_with_the_first_rule_under_it():
    long = SENTENCE * 6
    path = write(f"""
        game: Test
        rules:
          - title: Top
            rules:
              - {{title: Wide, span: all, text: {long}}}
              - {{title: Left, text: {long}}}
              - {{title: Right, text: {long}}}
        """)
    assert {name for name, width in widths(set_aids(path)[0]).items() if width > 0.8} == {"top", "wide"}
