"""Rules come, go and move, and the aids and references keep working."""

import pytest

from aids.diagnostics import InputError
from aids.editor.operations import AddRule, MoveRule, RemoveRule, RevertRule, ShowRule
from aids.files import TEMPLATES
from tests.support.editing import Editing

GAME = """\
game: Ferry
rules:
  # How it starts.
  - title: Setup
    text: Then {see:turn/move}.
  - title: Turn
    rules:
      - title: Move
        text: Go.
  - title: End
    text: Count.
aids:
  - id: sheet
    show: [setup, turn, end]
  - id: card
    front: turn/move
    back: [end]
  - id: last
    show: [end]
"""


def shown(editing):
    return {aid.id: (aid.show or aid.front, aid.back) for aid in editing.game.aids}


def test_a_new_rule_goes_wherever_its_neighbour_is_named():
    editing = Editing(GAME)
    assert editing.do(AddRule("turn/move", "before", "Rest")) == "turn/rest"
    assert shown(editing)["sheet"] == (("setup", "turn", "end"), None)
    assert shown(editing)["card"] == (("turn/rest", "turn/move"), ("end",))


def test_a_new_section_goes_on_the_first_aid():
    editing = Editing(GAME)
    editing.do(AddRule("", "inside", "Tips"))
    assert editing.text == GAME.replace("aids:", "  - title: Tips\naids:").replace("turn, end]", "turn, end, tips]")


def test_a_namesake_gets_an_id_of_its_own():
    editing = Editing(GAME)
    assert editing.do(AddRule("setup", "inside", "Move")) == "setup/move-2"
    assert editing.errors == []


def test_a_rule_of_bare_words_can_get_a_child():
    editing = Editing("game: Ferry\nrules:\n  - Pay 1.\n  - Go.\n")
    assert editing.do(MoveRule("rule-2", "rule", "inside")) == "rule/rule"
    assert editing.text == "game: Ferry\nrules:\n  - text: Pay 1.\n    rules:\n      - Go.\n"


def test_moving_a_section_moves_it_on_the_page_and_takes_its_comment_along():
    editing = Editing(GAME)
    editing.do(MoveRule("setup", **editing.form("setup")["moves"]["down"]))
    assert shown(editing)["sheet"][0] == ("turn", "setup", "end")
    assert "        text: Go.\n  # How it starts.\n  - title: Setup\n" in editing.text


def test_paths_follow_a_rule_out_and_in_again():
    editing = Editing(GAME)
    assert editing.do(MoveRule("turn/move", **editing.form("turn/move")["moves"]["out"])) == "move"
    assert editing.errors == []
    assert shown(editing)["sheet"][0] == ("setup", "turn", "move", "end")
    assert "  - title: Turn\n  - title: Move\n" in editing.text
    assert editing.do(MoveRule("move", **editing.form("move")["moves"]["in"])) == "turn/move"
    assert editing.text == GAME.replace("turn/move", "move")


def test_a_value_follows_its_table():
    game = "game: F\nplayers: 2\nvalues:\n  n: {table: a/chart, column: N, else: some}\nrules:\n- title: A\n  rules:\n"
    editing = Editing(game + "  - {title: Chart, text: '{n}', table: {columns: [P, N], rows: [[2, 4]]}}\n")
    editing.do(MoveRule("a/chart", "a", "after"))
    assert "{table: chart," in editing.text


def test_a_removed_rule_leaves_the_aids_and_comes_back_to_them():
    editing = Editing(GAME)
    assert editing.do(RemoveRule("end")) == ""
    assert shown(editing) == {
        "sheet": (("setup", "turn"), None),
        "card": (("turn/move",), None),
        "last": (("turn",), None),
    }
    assert editing.outline()[-1] == {"path": "end", "title": "End", "depth": 0, "isChanged": True, "isRemoved": True}
    editing.do(RevertRule("end"))
    assert editing.text == GAME


def test_a_reference_to_a_removed_rule_is_a_fault_at_its_line():
    editing = Editing(GAME[: GAME.index("aids:")])
    editing.do(RemoveRule("turn"))
    (fault,) = editing.reading.faults
    assert (fault.message, fault.place.line) == ('unknown rule id "turn/move"', 5)


def test_a_card_whose_front_is_removed_still_builds():
    editing = Editing(GAME.replace("Then {see:turn/move}.", "Deal."))
    editing.do(RemoveRule("turn"))
    assert editing.errors == []
    assert shown(editing)["card"] == ((), ("end",))
    editing.do(RevertRule("turn"))
    assert shown(editing)["card"] == (("turn/move",), ("end",))


def test_a_blank_front_takes_the_next_new_section():
    editing = Editing(GAME.replace("Then {see:turn/move}.", "Deal."))
    editing.do(RemoveRule("turn"))
    editing.do(AddRule("", "inside", "Round"))
    assert shown(editing)["card"] == (("round",), ("end",))
    assert shown(editing)["sheet"][0] == ("setup", "end", "round")


def test_a_card_stays_when_its_front_and_then_its_back_are_removed():
    editing = Editing(GAME.replace("Then {see:turn/move}.", "Deal."))
    editing.do(RemoveRule("turn"))
    editing.do(RemoveRule("end"))
    assert shown(editing)["card"] == shown(editing)["last"] == (("setup",), None)
    assert editing.errors == []


def test_a_deck_outlives_its_cards_and_takes_the_next():
    game = "game: F\nrules:\n- {title: Cards, rules: [One.]}\n- title: Ours\n"
    game += "aids:\n- id: deck\n  each: cards\n  backs: plain\n"
    editing = Editing(game)
    editing.do(RemoveRule("cards"))
    assert editing.errors == []
    editing.do(RevertRule("cards"))
    assert editing.text == game
    editing.do(RemoveRule("cards"))
    editing.do(AddRule("ours", "inside", "Ace"))
    assert editing.text.endswith("- id: deck\n  each: ours\n  backs: plain\n")


@pytest.mark.parametrize("starter", sorted((TEMPLATES / "new/starters").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_starter_keeps_its_aids_when_its_sections_go(starter):
    editing = Editing(starter.read_bytes())
    aids, sections = [aid.id for aid in editing.game.aids], [section.path for section in editing.game.rules]
    editing.do(AddRule("", "inside", "Ours"))
    for section in sections:
        editing.do(RemoveRule(section))
    assert [aid["id"] for aid in editing.form("ours")["aids"] if aid["isShown"]] == aids
    assert editing.errors == []


@pytest.mark.parametrize("starter", sorted((TEMPLATES / "new/starters").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_starter_that_is_overwritten_leaves_none_of_its_names(starter):
    editing = Editing(starter.read_bytes())
    for number in range(len(editing.rules)):
        editing.set(list(editing.rules)[number], "title", f"Ours {number}")
    for number in range(len(editing.game.aids)):
        editing.set("", "aids", number, "title", f"Our aid {number}")
    assert [rule.id for rule in editing.rules.values()] == [f"ours-{number}" for number in range(len(editing.rules))]
    assert all(aid.id.startswith("our-aid") for aid in editing.game.aids)
    assert "id:" not in editing.text and editing.errors == []


@pytest.mark.parametrize(
    "lists", ["", "show: [turn]", "show: [move, end]", "hide: [turn]", "front: [move], back: [end]", "each: turn"]
)
def test_an_aid_shows_a_rule_or_leaves_it_out_as_it_is_ticked(lists):
    game = GAME[: GAME.index("aids:")].replace("Then {see:turn/move}.", "Deal.") + f"aids:\n- {{id: one, {lists}}}\n"

    def ticked(editing):
        return {path for path in editing.rules if editing.form(path)["aids"][0]["isShown"]}

    for path in ("setup", "turn/move", "end"):
        editing = Editing(game)
        before = ticked(editing)
        editing.do(ShowRule(path, "one", path not in before))
        assert ticked(editing) - {"turn"} == (before ^ {path}) - {"turn"}
        editing.do(ShowRule(path, "one", path in before))
        assert ticked(editing) - {"turn"} == before - {"turn"} and editing.errors == []


def test_a_child_that_was_moved_out_does_not_come_back_twice():
    editing = Editing(GAME)
    editing.do(MoveRule("turn/move", "end", "inside"))
    editing.do(RemoveRule("turn"))
    editing.do(RevertRule("turn"))
    assert list(editing.rules) == ["setup", "turn", "end", "end/move"]


def test_reverting_a_rule_leaves_its_children_as_they_are():
    editing = Editing(GAME)
    editing.set("turn", "title", "Round")
    editing.set("turn/move", "body", 0, "text", "Run.")
    editing.do(RevertRule("turn"))
    assert editing.text == GAME.replace("Go.", "Run.")
    assert [entry["path"] for entry in editing.outline() if entry["isChanged"]] == ["turn/move"]


def test_rules_without_titles_are_told_apart_when_one_goes():
    editing = Editing("game: Ferry\nrules:\n  - One.\n  - Two.\n")
    editing.do(RemoveRule("rule"))
    gone, kept = editing.outline()
    assert (gone["title"], gone["isRemoved"], kept["title"], kept["isChanged"]) == ("One.", True, "Two.", False)
    editing.do(RevertRule(gone["path"]))
    assert editing.data == editing.original


@pytest.mark.parametrize(
    ("operation", "words"),
    [(RemoveRule("a"), "one rule at least"), (MoveRule("a", "a/b", "inside"), "inside itself")],
)
def test_what_would_break_the_game_is_refused(operation, words):
    with pytest.raises(InputError, match=words):
        Editing("game: Ferry\nrules:\n- {title: A, rules: [{title: B}]}\n").do(operation)


def test_a_moved_rule_keeps_its_side_of_a_card():
    editing = Editing(GAME)
    editing.do(MoveRule("turn/move", "end", "after"))
    assert shown(editing)["card"] == (("move",), ("end",))


def test_a_name_that_means_no_rule_is_left_where_it_stands():
    editing = Editing(GAME.replace("[setup, turn, end]", "[setup, nonesuch, turn, end]"))
    editing.do(MoveRule("end", "turn", "before"))
    assert "show: [setup, nonesuch, end, turn]" in editing.text
    editing.do(ShowRule("end", "sheet", is_shown=False))
    assert "show: [setup, turn, nonesuch]" in editing.text


def test_a_new_rule_stays_off_an_aid_that_leaves_its_neighbour_to_another():
    editing = Editing(GAME.replace("show: [setup, turn, end]", "hide: [move]"))
    editing.do(AddRule("turn/move", "after", "Rest"))
    assert editing.game.aids[0].hide == ("turn/move", "turn/rest")
