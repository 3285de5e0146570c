"""Ticking expansions, and editing a game that has them."""

from pathlib import Path

import pytest

from tests.support.editor_page import stored

GAME = """\
game: Tides
rules:
  - title: Turn
    rules:
      - {title: Row, text: Pull hard.}
      - {title: Rest, text: Draw 1 card.}
"""
HIRE = "  - {add: turn, title: Hire, text: Pay 2 coins.}\n"
COAST = f"""\
extends: tides.yaml
expansion: true
label: The Coast
color: "#1f6fb5"
changes:
{HIRE}  - {{append: row, text: Ships go 3 spaces.}}
"""
PEAKS = f"""\
extends: tides.yaml
expansion: true
label: Peaks
changes:
{HIRE}  - {{add: turn, title: Climb, text: Roll 2 dice.}}
"""
OURS = Path("ours.yaml")
TEXT = ["body", 0, "text"]


@pytest.fixture(autouse=True)
def folder():
    for name, text in {"tides": GAME, "coast": COAST, "peaks": PEAKS}.items():
        Path(f"{name}.yaml").write_text(text)


def ticks(client):
    return {tick["label"]: tick["isTicked"] for tick in client.get("/expansions")["expansions"]}


def tick(client, label, is_ticked=True, status=200):
    (found,) = (one for one in client.get("/expansions")["expansions"] if one["label"] == label)
    return client.edit("tick-expansion", status, expansion=found["id"], isTicked=is_ticked)


def text_of(client, path):
    assert client.get("/state")["faults"] == []
    return client.get("/rule", path=path)["root"]["value"]["body"][0]["text"]


def test_the_first_tick_makes_house_rules_and_can_be_undone(serve):
    Path("other.yaml").write_text(GAME.replace("Tides", "Other"))
    Path("its-own.yaml").write_text(COAST.replace("tides", "other").replace("The Coast", "Its own"))
    client = serve("tides.yaml")
    assert ticks(client) == {"The Coast": False, "Peaks": False}
    tick(client, "Peaks")
    tick(client, "The Coast")
    assert "extends: [tides.yaml, coast.yaml, peaks.yaml]\n" in Path("tides-house-rules.yaml").read_text()
    assert text_of(client, "turn/climb") == "Roll 2 dice."
    client.edit("undo")
    assert ticks(client) == {"The Coast": False, "Peaks": True}
    client.edit("undo")
    assert ticks(client) == {"The Coast": False, "Peaks": False}
    assert [Path(f"{name}.yaml").read_text() for name in ("tides", "coast", "peaks")] == [GAME, COAST, PEAKS]


def test_a_tick_goes_into_the_house_rules_that_there_are_and_leaves_no_trace(serve):
    written = "# Ours\nextends: tides  # the game\nchanges:\n  - {edit: rest, find: 1 card, to: 2 cards}\n"
    OURS.write_text(written)
    client = serve("tides.yaml")
    assert tick(client, "Peaks")["game"] == "ours"
    assert OURS.read_text() == written.replace("tides ", "[tides, peaks.yaml] ")
    tick(client, "Peaks", False)
    assert OURS.read_text() == written


def test_an_expansion_is_not_opened_as_if_it_were_the_players_own(serve):
    assert serve().get("/state")["editing"]["file"] == "tides.yaml"
    Path("deep.yaml").write_text("extends: eldritch-horror\nexpansion: true\nlabel: Deep\n")
    client = serve("eldritch-horror")
    assert ticks(client) == {"Deep": False}
    tick(client, "Deep")
    assert stored("eldritch-horror-house-rules.yaml")["extends"] == ["eldritch-horror", "deep.yaml"]


def test_a_house_rule_on_an_expansions_rule_waits_for_it(serve):
    OURS.write_text("extends: [coast.yaml, peaks.yaml]\n")
    client = serve("ours.yaml")
    client.edit("set", rule="turn/hire", address=TEXT, value="Pay 3 coins.")
    client.edit("set", rule="turn/climb", address=TEXT, value="Roll 4 dice.")
    client.edit("set", rule="turn/rest", address=TEXT, value="Draw 2 cards.")
    client.edit("add-rule", anchor="turn/climb", position="inside", title="Rope")
    conditions = [change.get("only-with") for change in stored(OURS)["changes"]]
    assert conditions == [["coast.yaml", "peaks.yaml"], "peaks.yaml", None, "peaks.yaml"]
    written = OURS.read_text()
    tick(client, "Peaks", False)
    assert text_of(client, "turn/hire") == "Pay 3 coins."
    tick(client, "The Coast", False)
    assert stored(OURS)["extends"] == "tides.yaml"
    client.edit("set", rule="turn/rest", address=TEXT, value="Draw 5 cards.")
    assert text_of(client, "turn/rest") == "Draw 5 cards."
    tick(client, "Peaks")
    assert text_of(client, "turn/climb") == "Roll 4 dice."
    assert OURS.read_text().partition("changes")[2] == written.partition("changes")[2].replace("2 cards", "5 cards")


def test_unticking_gives_a_condition_to_each_change_that_needs_one(serve):
    OURS.write_text(
        "extends: [coast.yaml]\nchanges:\n"
        "  - {edit: hire, find: 2 coins, to: 3 coins}\n"
        "  - {edit: rest, find: 1 card, to: 2 cards}\n"
        "  - edit: row\n    find: 3 spaces\n    to: 4 spaces\n"
        '  - {append: rest, text: "Then {see:hire}."}\n'
    )
    client = serve("ours.yaml")
    tick(client, "The Coast", False)
    assert text_of(client, "turn/rest") == "Draw 2 cards."
    both = ["coast.yaml", "peaks.yaml"]
    assert [change.get("only-with") for change in stored(OURS)["changes"]] == [both, None, "coast.yaml", both]


def test_a_change_to_the_games_own_rule_never_joins_one_that_has_a_condition(serve):
    OURS.write_text("extends: [coast.yaml]\nchanges:\n  - {replace: rest, icon: anchor, only-with: coast.yaml}\n")
    client = serve("ours.yaml")
    client.edit("set", rule="turn/rest", address=["color"], value="teal")
    tick(client, "The Coast", False)
    assert client.get("/rule", path="turn/rest")["root"]["value"]["color"] == "teal"


def test_an_expansion_that_another_needs_stays_ticked(serve):
    Path("reefs.yaml").write_text("extends: coast.yaml\nexpansion: true\nlabel: Reefs\n")
    client = serve("tides.yaml")
    tick(client, "Reefs")
    assert ticks(client) == {"The Coast": True, "Peaks": False, "Reefs": True}
    assert "needed by Reefs" in tick(client, "The Coast", False, status=422)["message"]
    tick(client, "Reefs", False)
    assert ticks(client) == {"The Coast": True, "Peaks": False, "Reefs": False}


def test_an_expansion_whose_rule_an_aid_names_is_not_unticked_into_a_fault(serve):
    written = "extends: [peaks.yaml]\naids:\n  - {edit: summary, hide: [climb]}\n"
    OURS.write_text(written)
    message = tick(serve("ours.yaml"), "Peaks", False, status=422)["message"]
    assert message.startswith("Your house rules still need Peaks")
    assert "ours.yaml, line 3" in message
    assert OURS.read_text() == written


def test_a_change_that_needs_two_expansions_builds_with_any_and_returns_with_both(serve):
    OURS.write_text("extends: [coast.yaml, peaks.yaml]\n")
    client = serve("ours.yaml")
    client.edit("move-rule", rule="turn/hire", anchor="turn/climb", position="after")
    assert stored(OURS)["changes"][0]["only-with"] == "peaks.yaml"
    client.edit("set", rule="turn/row", address=TEXT, value="Pull hard. Ships go 4 spaces, or {see:climb}.")
    for label, is_ticked in [("Peaks", False), ("The Coast", False), ("Peaks", True), ("The Coast", True)]:
        tick(client, label, is_ticked)
        assert client.get("/state")["faults"] == []
    assert "4 spaces" in text_of(client, "turn/row")


def test_a_faulty_expansion_can_be_unticked(serve):
    client = serve("tides.yaml")
    tick(client, "Peaks")
    Path("peaks.yaml").write_text(PEAKS.replace("add: turn", "add: tern"))
    assert client.get("/state")["faults"]
    tick(client, "Peaks", False)
    assert text_of(client, "turn/row") == "Pull hard."


@pytest.mark.parametrize("named", [("peaks.yaml",), ("tides.yaml", ("coast.yaml", "peaks.yaml"))])
def test_an_expansions_own_file_is_edited_where_it_stands(serve, named):
    client = serve(*named)
    assert ticks(client) == {}
    client.edit("set", rule="turn/climb", address=TEXT, value="Roll 3 dice.")
    client.edit("set", rule="", address=["icon"], value="mountains")
    assert Path("peaks.yaml").read_text() == PEAKS.replace("2 dice", "3 dice").replace(
        "changes", "icon: mountains\nchanges"
    )
