"""What a screen reader meets in each kind of rule and block."""

import pytest

from aids.model.face import Run, leaves
from tests.support import one_rule, set_aids, write
from tests.support.roles import outline
from tests.support.setting import SENTENCE

SMALL_CARD = "aids: [{size: tarot}]"
TWO_COLUMNS = "aids: [{size: a6, landscape: true, columns: 2, sides: 1}]"


@pytest.fixture(autouse=True)
def _picture():
    write('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>', "dot.svg")


def body(lines, more=SMALL_CARD):
    """The outline of a rule's one face, between its heading and its stamp."""
    (aid,) = set_aids(one_rule(lines, more))
    (face,) = aid.faces
    _, heading, *rest, stamp = outline(face)
    assert (heading, stamp) == ("H2 Rule", f"P {aid.pieces[0].stamp}")
    return rest


def lines_of(text):
    return [line.removeprefix(" " * 8) for line in text.strip("\n").rstrip().split("\n")]


def test_titles_are_headings_as_deep_as_their_rules_and_marked_rules_are_lists():
    game = """
        text: In order.
        numbered: true
        rules:
          - title: Aim {sun}
            text: Pick a target.
            rules:
              - {title: Near, icon: crossed-swords, text: Always hits., tags: [Melee]}
              - text: Else roll.
          - title: Fire
    """
    assert body(game) == lines_of("""
        P In order.
        LIST
          ITEM
            LABEL 1
            H3 Aim [sun]
            P Pick a target.
            LIST
              ITEM
                LABEL [crossed swords]
                H4 Near
                P Melee Always hits.
              ITEM
                LABEL [•]
                P Else roll.
          ITEM
            LABEL 2
            H3 Fire
    """)


def test_lists_in_a_text_nest_and_another_kind_starts_another_list():
    assert body("text: |\n  - Wood\n    1. Oak\n    2. Ash\n  - Stone\n  1. Pay\n\n  Done.") == lines_of("""
        LIST
          ITEM
            LABEL •
            P Wood
            LIST
              ITEM
                LABEL 1.
                P Oak
              ITEM
                LABEL 2.
                P Ash
          ITEM
            LABEL •
            P Stone
        LIST
          ITEM
            LABEL 1.
            P Pay
        P Done.
    """)


def test_an_item_that_crosses_columns_is_one_item_with_one_paragraph():
    long = (SENTENCE * 14).strip()
    found = body(f"numbered: true\nrules: [{{title: Travel, text: {long}}}]", TWO_COLUMNS)
    assert found == ["LIST", "  ITEM", "    LABEL 1", "    H3 Travel", f"    P {long}"]


def test_text_that_runs_round_a_picture_is_one_paragraph():
    long = (SENTENCE * 5).strip()
    found = body(f"text: {long}\nimage: {{file: dot.svg, side: left, width: 15mm}}")
    assert found == [f"P {long}", "FIGURE [Rule]"]


def test_a_table_has_headings_spans_and_empty_cells_and_then_its_legend_and_notes():
    table = """
        table:
          columns: [Die, {Odds: ["1:1", "2:1"]}]
          rows: [[1, K*, ""], [2, R, K]]
          legend: {K: Killed, R: Routed}
          notes: {"*": Unless dug in.}
    """
    assert body(table) == lines_of("""
        TABLE
          ROW ^Die (1x2) | ^Odds (2x1)
          ROW ^1:1 | ^2:1
          ROW <1 | K* |
          ROW <2 | R | K
        TABLE
          ROW <K | Killed
          ROW <R | Routed
        LIST
          ITEM
            LABEL *
            P Unless dug in.
    """)


def test_a_legend_is_read_down_its_columns():
    legend = ", ".join(f"{code}: Lose {code} units" for code in "ABCDEFG")
    found = body(f"table: {{rows: [[A, B]], legend: {{{legend}}}}}")
    assert found[-7:] == [f"  ROW <{code} | Lose {code} units" for code in "ABCDEFG"]


def test_after_a_break_a_table_has_its_headings_again_but_the_titles_are_no_headings():
    rows = [[number, "result"] for number in range(40)]
    (aid,) = set_aids(one_rule(f"table: {{columns: [Roll, Outcome], rows: {rows}}}", SMALL_CARD))
    front, back = map(outline, aid.faces[:2])
    assert front[:4] == ["H1 Test", "H2 Rule", "TABLE", "  ROW ^Roll | ^Outcome"]
    assert back[:3] == ["P Test", "TABLE", "  ROW ^Roll | ^Outcome"]
    assert front.count("TABLE") == back.count("TABLE") == 1


def test_a_flows_arrows_say_where_they_lead():
    assert body('flow: [Draw, {ask: Again?, "yes": draw}, Score]') == lines_of("""
        LIST
          ITEM
            P Draw
          ITEM
            P Again?
            P Yes [Go to Draw]
            P No [next step]
          ITEM
            P Score
    """)


def test_stats_a_track_and_an_example():
    assert body("stats: {Move: 2}\ntrack: {to: 2, labels: {2: Mud}}\nexample: Ann wins.") == lines_of("""
        TABLE
          ROW <Move | 2
        LIST
          ITEM
            P 1
          ITEM
            LABEL 2
            P Mud
        P Example Ann wins.
    """)


@pytest.mark.parametrize(
    ("keys", "name"), [("alt: A dot, caption: Spot", "A dot"), ("caption: 'Spot {sun}'", "Spot sun"), ("", "Rule")]
)
def test_a_picture_is_named_by_its_alt_or_its_caption_or_its_rule(keys, name):
    assert body(f"image: {{file: dot.svg, {keys}}}")[0] == f"FIGURE [{name}]"


def test_an_icon_is_read_in_its_place_with_its_number():
    found = body("text: Pay {coin:3} or {two-coins} now", SMALL_CARD + "\nicons: {coin: {shape: disc}}")
    assert found == ["P Pay [3 coin] or [two coins] now"]


def test_struck_words_are_said_to_be_removed_once_however_many_lines_they_take():
    found = body(f"rules: [{{title: '~~Old~~', text: '~~{SENTENCE}Or {{sun}}~~ Fly.'}}]")
    assert found == ["H3 [(Removed: Old)]", f"P [(Removed: {SENTENCE}Or sun)] Fly."]


def test_a_divided_word_can_be_read_whole():
    word = "Schadensersatzforderungsberechtigte"
    (aid,) = set_aids(one_rule(f"text: Alle {word} ziehen.", "language: de\naids: [{size: mini, columns: 2}]"))
    (face,) = aid.faces
    assert any(isinstance(mark, Run) and mark.text.endswith("-") for mark in leaves(face.marks))
    assert outline(face)[-2] == f"P Alle {word} ziehen."


def test_a_card_is_read_from_its_title_to_its_small_print():
    card = "{title: Ember, icon: sun, cost: 2, text: Burn., stats: {Range: 3}, tags: [Hex]}"
    (deck,) = set_aids(one_rule(f"rules: [{card}]", "aids: [{size: poker, each: rule}]"))
    front, back = map(outline, deck.faces)
    assert front.pop() == f"P {deck.pieces[0].stamp}"
    assert front == ["H1 Ember", "P 2", "FIGURE [sun]", "P Burn.", "TABLE", "  ROW <Range | 3", "P Hex", "P Test"]
    assert back == ["H1 Ember", "FIGURE [sun]"]


def test_a_paragraph_that_runs_on_to_another_side_is_not_read_as_part_of_its_title():
    (aid,) = set_aids(one_rule(f"text: {SENTENCE * 30}", "aids: [{size: poker, title: Card}]"))
    title, rest, *_ = outline(aid.faces[1])
    assert title.endswith("Card") and rest.startswith("P ")
