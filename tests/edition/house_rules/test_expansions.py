import json
import random
import re
from pathlib import Path

import pytest

from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from aids.geometry import SIZES
from aids.model.blocks import texts_in
from aids.model.game import walk
from aids.outputs.changes import changes_by_expansion, changes_by_kind
from aids.outputs.phone import phone_page
from aids.typeset.templates import compose
from tests.edition.house_rules.support import resolved
from tests.support import write

GAME = """\
game: Salt Road
players: 2-4
values: {hand: 5}
rules:
  - title: Turn
    rules:
      - {title: Travel, text: Move 3 spaces.}
      - {title: Trade, text: "Sell 4 goods. Keep {hand} cards."}
      - {title: Rest, text: Heal.}
  - title: Scoring
    table: {columns: [Source, Points], rows: [[Depot, 3]]}
aids:
  - {id: sheet}
  - {id: card, size: poker, front: [turn], back: [scoring]}
  - {id: deck, size: poker, each: turn, back: [scoring]}
"""
HIRE = "add: turn, title: Hire, text: Pay 2 coins."


@pytest.fixture(autouse=True)
def game():
    write(GAME)


def file(name, *changes, more="", extends="game.yaml"):
    """Its changes start on line 3."""
    lines = "".join(f"  - {{{change}}}\n" for change in changes)
    return write(f"extends: {json.dumps(extends)}\nchanges:\n{lines}{more}", f"{name}.yaml")


def expansion(label, *changes, more="", **keys):
    return file(label.lower(), *changes, more=f"expansion: true\nlabel: {label}\n{more}", **keys)


def faults(*files):
    reading = read_edition(GameFiles(Path("game.yaml"), tuple(map(Path, files))), Styling())
    return "\n".join(map(str, reading.faults))


def shown(text):
    """With an expansion's icon as its <label>, and a house rule's words in [brackets]."""
    return "".join(
        f"<{span.icon.label}>" if span.icon else f"[{span.text}]" if span.style.mark else span.text
        for span in text.spans
    ).replace("\xa0", " ")


def lines(game):
    return [" | ".join(map(shown, (rule.title, *texts_in(rule.body)))) for rule in walk(game.rules)]


def rule(game, name):
    (found,) = (rule for rule in walk(game.rules) if rule.id == name)
    return found


def test_its_words_are_in_its_colour_and_led_by_its_icon_with_no_label():
    game = resolved(expansion("Coast", "append: travel, text: Or sail.", HIRE, more="icon: anchor\ncolor: '#123456'"))
    travel, hire = rule(game, "travel"), rule(game, "hire")
    assert {"Travel | Move 3 spaces. <Coast>Or sail.", "Hire <Coast> | Pay 2 coins."} <= set(lines(game))
    assert [span.text for span in travel.body[0].text.spans if span.style.color == "#123456"] == ["", "Or sail."]
    assert {span.style.color for span in hire.body[0].text.spans} == {"#123456"}
    assert not (travel.labels or hire.labels or hire.is_all_new)
    assert travel.body[0].text.spoken == "Move 3 spaces. Coast Or sail."


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ("replace: rest, count: 2", "Rest <Coast> | Heal."),
        ("replace: rest, text: Draw a card.", "Rest | <Coast>Draw a card."),
        ("add: turn, text: Then pass.", " | <Coast>Then pass."),
        ("add: top, title: Ships, rules: [{title: Dock, text: Stop.}]", "Dock <Coast> | Stop."),
        ("append: scoring, table: {rows: [[Port, 2]]}", "Scoring | Source | Points | Depot | 3 | <Coast>Port | 2"),
        ("edit: scoring, row: Depot, to: 4", "Scoring | Source | Points | Depot | <Coast>4"),
    ],
)
def test_every_change_shows_the_icon(change, line):
    assert line in lines(resolved(expansion("Coast", change)))


def test_the_first_letter_stands_in_for_an_icon():
    (label,) = resolved(expansion("Éire")).expansions
    assert label.icon.figure == "É"


def test_a_saved_choice_applies_each_file_and_each_shared_change_once():
    shared = (HIRE, "append: travel, text: Or ride.", "edit: trade, find: 4 goods, to: 5 goods", "remove: rest")
    files = [expansion(label, *shared, more="values: {hand: 6}").name for label in ("Coast", "Peaks")]
    game = resolved(file("ours", "edit: hire, find: 2 coins, to: 3 coins", extends=["game.yaml", *files]))
    assert lines(game)[1:4] == [
        "Travel | Move 3 spaces. <Coast><Peaks>Or ride.",
        "Trade | Sell <Coast><Peaks>5 goods. Keep <Coast><Peaks>6 cards.",
        "Hire <Coast><Peaks> | Pay [3] coins.",
    ]
    assert not rule(game, "hire").is_all_new
    assert [one.change.was.plain for one in changes_by_kind(game)["changed"]] == ["Pay 2 coins."]
    for _, kinds in changes_by_expansion(game):
        titles = {kind: [one.change.title.plain for one in listed] for kind, listed in kinds.items()}
        assert titles == {"changed": ["Travel", "Trade", "Hand"], "added": ["Hire"], "removed": ["Rest"]}


def test_house_rules_share_a_change_with_an_expansion():
    ride = "append: travel, text: Or ride."
    game = resolved("game.yaml", file("ours", ride, HIRE), expansion("Coast", ride, HIRE))
    assert "Travel | Move 3 spaces. <Coast>[Or ride.]" in lines(game)
    assert [label.text.plain for label in rule(game, "hire").labels] == ["House rule"]


def test_a_shared_change_is_made_again_once_the_first_is_wiped_out():
    ride = "append: travel, text: Or ride."
    first = file("first", ride, HIRE)
    game = resolved(file("second", "replace: travel, text: Fly.", ride, "remove: hire", HIRE, extends=first.name))
    assert rule(game, "travel").body[0].text.plain == "Fly. Or ride."
    assert rule(game, "hire")


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (f"  - {{{HIRE}}}", "  - {add: turn, title: Hire, text: Free.}", r"peaks.yaml:5.*also added at coast.yaml:5"),
        ("icons: {ore: {shape: hex, color: red}}", "icons: {ore: {shape: hex}}", r'peaks.yaml:5.*"ore".*coast.yaml:5'),
        ("values: {hand: 6}", "values: {hand: 7}", r'peaks.yaml:5:\d+: error.*"hand".*coast.yaml:5'),
        ("values: {ore: 6}", "icons: {ore: anchor}", r'peaks.yaml:5.*"ore".*coast.yaml:5'),
        ("icon: anchor", "icon: anchor", r'warning.*"Peaks" has the same mark as "Coast"'),
        ("notice: Ours.", "notice: Theirs.", r"warning.*the notice at coast.yaml"),
        ("aids: [{id: map, show: turn}]", "aids: [{id: map, show: rest}]", r'warning.*the aid "map" at coast.yaml'),
        ("icons: {ore: anchor}\nvalues: {hand: 1}", "icons: {ore: {icon: anchor}}\nvalues: {hand: 1}", r"\A\Z"),
    ],
)
def test_two_expansions_that_disagree_are_both_named(first, second, expected):
    start = "extends: game.yaml\nexpansion: true\nlabel: {}\nchanges:\n"
    coast, peaks = (
        write(start.format("Coast") + first, "coast.yaml"),
        write(start.format("Peaks") + second, "peaks.yaml"),
    )
    assert re.search(expected, faults(coast, peaks))


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("extends: game.yaml\nexpansion: true", 'needs a "label"'),
        ("extends: game.yaml\nicon: anchor", 'only an expansion has an "icon"'),
        (
            "extends: game.yaml\nchanges: [{remove: rest, only-with: lost.yaml}]",
            "ours.yaml:2:37: error: there is no file",
        ),
        ("extends: game.yaml\nchanges: [{remove: rest, only-with: }]", "needs the name of a file"),
        ("extends: [game.yaml, eldritch-horror]", "are for Eldritch Horror, not Salt Road"),
        ("extends: [game.yaml, ours.yaml]", "in a cycle"),
    ],
)
def test_slips(keys, expected):
    assert expected in faults(write(keys, "ours.yaml"))


def test_only_with_waits_for_its_file_in_either_order():
    peaks = expansion("Peaks", HIRE, more="values: {wage: 1}\nicons: {ore: anchor}")
    coast = expansion(
        "Coast",
        "append: hire, text: 'Or {wage}.', only-with: [peaks.yaml]",
        "append: rest, text: 'See {see:hire}.', only-with: peaks",
        "move: hire, before: travel, only-with: peaks",
    )
    assert lines(resolved(coast)) == lines(resolved("game.yaml"))
    for order in ((coast, peaks), (peaks, coast)):
        assert lines(resolved("game.yaml", *order))[1] == "Hire <Peaks> | Pay 2 coins. <Coast>Or 1."


def test_a_rule_that_another_expansion_adds_makes_no_name_ambiguous():
    peaks = expansion("Peaks", "add: scoring, title: Rest, text: Score 1.")
    coast = expansion("Coast", "append: rest, text: Or swim.", more="aids: [{id: naps, show: rest}]")
    game = resolved("game.yaml", peaks, coast)
    assert "Rest | Heal. <Coast>Or swim." in lines(game)
    assert game.aids[-1].show == ("turn/rest",)


CHANGES = (
    HIRE,
    "after: travel, title: Sail, text: Go by sea.",
    "add: scoring, title: Rest, text: Score 1.",
    "add: top, title: Ships, rules: [{title: Dock, text: Stop.}]",
    "append: travel, text: Or ride.",
    "append: travel, text: Or walk.",
    "append: scoring, table: {rows: [[Port, 2]]}",
    "edit: trade, find: 4 goods, to: 5 goods",
    "edit: scoring, row: Depot, to: 4",
    "replace: rest, text: Sleep.",
)


@pytest.mark.parametrize("seed", range(12))
def test_any_choice_builds_and_its_order_changes_only_the_order_of_what_is_added(seed):
    chance = random.Random(seed)
    files = []
    for label in chance.sample(["Coast", "Peaks", "Winter", "Dunes"], chance.randint(2, 4)):
        changes = sorted(chance.sample(CHANGES, 5), key=lambda change: "Score 1" in change)
        files.append(expansion(label, *changes, more=f"players: {chance.choice(['1-4', '2-6'])}"))

    def printed(order):
        edition = read_edition(GameFiles(Path("game.yaml"), tuple(order)), Styling()).edition
        assert not edition.faults, list(map(str, edition.faults))
        said = {}
        for each in walk(edition.resolved.rules):
            spans = [span for text in each.texts() for span in text.spans]
            words = sorted((word, span.style.color or "") for span in spans for word in span.text.split())
            said[each.path] = words, {span.icon.label for span in spans if span.icon}
        assert not any(path.endswith("-2") for path in said)
        return said, edition.game.players

    assert printed(files) == printed(files[::-1]) == printed(chance.sample(files, len(files)))


def test_a_sheet_has_a_key_of_all_and_a_card_of_those_that_it_bears():
    coast = expansion("Coast", "append: travel, text: Or sail.", more="icon: anchor")
    game = resolved("game.yaml", coast, expansion("Peaks", "edit: scoring, row: Depot, to: 4"), expansion("Winter"))

    def keys(aid):
        parts = compose(game, aid, aid.size or SIZES["a5"]).parts
        return ["".join(words.icon.label[0] for words in part.footer if words.icon) for part in parts]

    assert list(map(keys, game.aids)) == [["CPW"], ["C", "P"], ["C", "", "", "", "", ""]]


def test_the_phone_page_says_the_label_and_lists_expansions_apart():
    coast = expansion("Coast", "append: travel, text: Or sail.", more="icon: anchor")
    rules, _, listed = phone_page(resolved("game.yaml", coast, file("ours", HIRE))).partition('<section id="changes"')
    assert re.search(r'aria-label="Coast".*class="colored c\d+">Or sail\.', rules)
    assert re.search(r">House rules</h2>.*Hire.*>Expansions</h2>.*Coast</h3>.*Travel", listed, re.DOTALL)
