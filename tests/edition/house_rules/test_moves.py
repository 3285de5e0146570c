"""`move`: a rule goes elsewhere with all its words, and the aids, references and lists follow."""

import pytest
from jsonschema import Draft7Validator

from aids.blocks import KINDS
from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from aids.format.schema import schema
from aids.model.game import walk
from aids.model.resolved import shares
from aids.outputs.changes import changes_by_kind
from tests.edition.house_rules.support import house, on_sheet, resolved
from tests.support import write

GAME = """
game: Voyage
rules:
  - title: Day
    rules:
      - {title: Sail, text: "Then {see:night/sleep}."}
      - {title: Fish, text: Draw a card., rules: [{title: Net, text: Draw two.}]}
  - title: Night
    rules:
      - {title: Sleep, text: Heal.}
      - {title: Watch, text: Roll.}
  - title: Crew
    rules:
      - {title: Cook, text: Feeds all.}
      - {title: Mate, text: Steers.}
aids:
  - {id: sheet, hide: [crew]}
  - {id: day, size: tarot, show: [day]}
  - {id: both, size: tarot, front: [sail, fish], back: [night]}
  - {id: crew, size: poker, each: crew}
"""


def ours(*changes, more="", game=GAME):
    write(game)
    return house(*changes, more=more, extends="game.yaml")


def faces(game, aid_id):
    (aid,) = (aid for aid in game.aids if aid.id == aid_id)
    return " | ".join(" ".join(rule.name.plain for rule in walk(share.rules)) for share in shares(game.rules, aid))


@pytest.mark.parametrize(
    ("change", "aid", "expected"),
    [
        ("move: fish, before: sail", "sheet", "Day Fish Net Sail Night Sleep Watch"),
        ("move: fish, before: sail", "both", "Fish Net Sail | Night Sleep Watch"),
        ("move: sail, after: fish", "day", "Day Fish Net Sail"),
        ("move: fish, after: sleep", "sheet", "Day Sail Night Sleep Fish Net Watch"),
        ("move: fish, after: sleep", "both", "Sail | Night Sleep Fish Net Watch"),
        ("move: fish, into: night", "day", "Day Sail Fish Net"),
        ("move: sleep, before: fish", "both", "Sail Sleep Fish Net | Night Watch"),
        ("move: net, into: top", "sheet", "Day Sail Fish Night Sleep Watch Net"),
        ("move: night, before: day", "sheet", "Night Sleep Watch Day Sail Fish Net"),
        ("move: night, before: day", "day", "Day Sail Fish Net"),
        ("move: mate, into: day", "crew", "Cook | Cook"),
    ],
)
def test_a_moved_rule_shows_once_on_the_aids_that_had_it(change, aid, expected):
    assert faces(resolved(ours(change)), aid) == expected


def test_its_old_name_still_finds_it():
    changes = ("move: sleep, into: day", "append: night/sleep, text: 'See {see:night/sleep}.'")
    game = resolved(ours(*changes, more="aids: [{id: bed, size: tarot, show: [night/sleep]}]"))
    rules = {rule.path: rule for rule in walk(game.rules)}
    assert on_sheet(rules["day/sail"]) == "Then Sleep."
    assert on_sheet(rules["day/sleep"]) == "Heal. [See Sleep.]"
    assert faces(game, "bed") == "Sleep"


@pytest.mark.parametrize(
    ("change", "more", "heading", "words"),
    [
        ("move: fish, before: sail", "", "Moved", "Before Sail"),
        ("move: fish, into: top", "", "Moved", "In Voyage"),
        ("move: fish, after: sleep", "language: de", "Verschoben", "Nach: Sleep"),
    ],
)
def test_it_is_listed_in_the_games_language(change, more, heading, words):
    game = resolved(ours(change, more=more))
    ((kind, (listed,)),) = changes_by_kind(game).items()
    assert (game.words[kind], listed.change.title.plain, listed.change.now.plain) == (heading, "Fish", words)


def test_only_a_numbered_step_gets_a_label():
    game = GAME.replace("- title: Day", "- title: Day\n    numbered: true")
    path = ours("move: fish, before: sail", "move: watch, before: sleep", game=game)
    rules = read_edition(GameFiles(path), Styling()).edition.game.rules
    assert [rule.id for rule in walk(rules) if rule.labels] == ["fish"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("move: fish, into: fish", "can't be moved into itself"),
        ("move: fish, after: fish", "can't be moved after itself"),
        ("move: day, before: net", '"Net" is a part of it'),
        ("move: fish", "doesn't say where to"),
        ("move: fish, into: day, after: sail", "moves to one place"),
        ("move: fish, into: day, text: Hi.", 'can\'t be given "text"'),
        ("move: fish, into: dya", 'unknown rule id "dya"'),
        ("move: fish, into: ''", '"into" needs the id'),
        ("replace: fish, into: day", '"into" goes with "move"'),
    ],
)
def test_a_bad_move_is_one_fault_at_its_line(change, message):
    faults = read_edition(GameFiles(ours(change)), Styling()).faults
    assert [(fault.place.line, message in fault.message) for fault in faults] == [(3, True)]


@pytest.mark.parametrize(
    ("change", "is_valid"),
    [
        ({"move": "fish", "after": "sail"}, True),
        ({"move": "fish", "into": "top"}, True),
        ({"after": "sail", "title": "Swim"}, True),
        ({"move": "fish"}, False),
        ({"move": "fish", "after": "sail", "title": "Swim"}, False),
        ({"replace": "fish", "into": "day"}, False),
    ],
)
def test_the_schema_knows_a_move(change, is_valid):
    assert Draft7Validator(schema(KINDS)).is_valid({"extends": "game.yaml", "changes": [change]}) == is_valid
