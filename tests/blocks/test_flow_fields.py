"""What a flow's keys mean, what house rules do to it, and its faults."""

import re

import pytest

import aids
from tests.support import fault, one_rule, printed, read, rule, write

ROUND = """
flow:
  - title: Draw a chit
  - Move.
  - ask: Is the cup empty?
    no: draw-a-chit
"""


def ways(*files):
    (flow,) = rule(read(*files), "rule").body
    return [[arrow.target for arrow in flow.arrows_from(at)] for at in range(len(flow.steps))]


def changed(change):
    one_rule(ROUND)
    return write(f"extends: game.yaml\nchanges:\n  - {change}", "ours.yaml")


@pytest.mark.parametrize(
    ("steps", "targets"),
    [
        ("[A, B, C]", [[1], [2], []]),
        ("[{title: Draw a chit}, {ask: Q, NO: Draw a Chit}]", [[1], [None, 0]]),
        ("[Roll a die., {text: B, next: roll-a-die}]", [[1], [0]]),
        ("[{ask: Q, yes: end}, B]", [[None, 1], []]),
        ("[{ask: Q, yes: end}, B, {title: End}]", [[2, 1], [2], []]),
        ("[{ask: Q}, B]", [[1], []]),
        ("[{title: Move}, {title: Move}, {ask: Q, yes: move, no: move-2}]", [[1], [2], [0, 1]]),
        ("[{title: Move}, {text: B, id: move}, {text: C, next: move}]", [[1], [2], [1]]),
        ("[{title: Check, ask: Q, no: check}, {anchor}]", [[1, 0], []]),
    ],
)
def test_where_each_step_leads(steps, targets):
    assert ways(one_rule(f"flow: {steps}")) == targets


@pytest.mark.parametrize(
    ("step", "message", "hint"),
    [
        ("{text: B, next: draw-a-chti}", 'unknown step id "draw-a-chti"', 'Did you mean "draw-a-chit"?'),
        ("{text: B, next: draw}", 'unknown step id "draw"', 'Did you mean "draw-a-chit"?'),
        ("{text: B, next: Supply}", 'unknown step id "supply"', 'Did you mean "first"?'),
        ("{text: B, next: zzz}", 'unknown step id "zzz"', "first, draw-a-chit, b."),
        ("{text: B, id: first}", 'duplicate id "first": the step on line 5', ""),
        ("{text: B, yes: first}", '"yes" needs a question', '"ask:"'),
        ("{ask: B, next: first}", 'a question has no "next"', '"yes" and "no"'),
        ("{text: B, next: [first, b]}", "should be one value", ""),
        ("next: first", "this step is empty", "no dash"),
        ("", "this step is empty", ""),
        ("Roll: one die", 'unknown key "Roll" in a step', "- title: Roll"),
    ],
)
def test_a_slip_is_one_error_with_its_line(step, message, hint):
    found = fault(one_rule(f"flow:\n  - {{title: Supply, id: first}}\n  - title: Draw a chit\n  - {step}"))
    assert (found.severity, found.place.line) == ("error", 7) and message in found.message and hint in found.hint


def test_a_step_that_no_path_reaches_gets_a_warning_even_if_it_jumps_to_itself():
    found = fault(one_rule("flow:\n  - {text: A, next: c}\n  - {text: B, next: b}\n  - C"))
    assert (found.severity, found.place.line, found.message) == ("warning", 6, 'the step "b" can\'t be reached')


def test_there_is_a_limit_to_the_steps():
    assert "the limit is 100" in fault(one_rule(f"flow: {['A'] * 101}")).message
    assert "the limit is 100" in fault(changed(f"{{append: rule, flow: {['A'] * 98}}}")).message


def test_an_edit_of_a_title_keeps_the_jumps_to_it():
    ours = changed("{edit: rule, find: Draw a chit, to: Take a token}")
    assert ways(ours) == [[1], [2], [None, 0]] and not aids.check(ours)


def test_appended_steps_join_the_chart_where_it_ran_out():
    ours = changed("{append: rule, flow: [Tidy., {ask: Neat, no: tidy}]}")
    assert ways(ours) == [[1], [2], [3, 0], [4], [None, 3]]


def test_an_appended_step_may_jump_to_an_old_one_and_a_brief_card_shows_both():
    ours = changed("{append: rule, flow: [{text: Tidy., next: move}]}")
    assert ways(ours) == [[1], [2], [3, 0], [1]]
    one_rule(f"brief: Short.{ROUND}", "aids: [{size: poker, brief: true}]")
    assert re.findall("Move|Tidy|End", printed(ours)) == ["Move", "Tidy"]


def test_a_jump_to_no_step_in_house_rules_is_an_error_in_their_file():
    found = fault(changed("{append: rule, flow: [{text: Tidy., next: mvoe}]}"))
    assert (found.severity, found.place.line, found.hint) == ("error", 3, 'Did you mean "move"?')


def test_a_replacement_marks_only_what_is_new():
    ours = changed("{replace: rule, flow: [Shake., {title: Draw a chit}, Move., {ask: 'Is the cup empty?', no: move}]}")
    (flow,) = rule(read(ours), "rule").body
    assert [span.text for text in flow.texts() for span in text.spans if span.style.mark] == ["Shake."]


def test_a_change_of_a_jump_alone_counts_as_a_house_rule():
    ours = changed("{replace: rule, flow: [{title: Draw a chit}, Move., {ask: 'Is the cup empty?', no: move}]}")
    assert "House rule" in printed(ours)
    page = aids.build(ours, formats="html").files[0]
    assert "(no: draw-a-chit)" in page.read_text(encoding="utf-8")
