"""Whatever is done in any control of a form reads back as set, leaves the rest alone, and can be taken back."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from PIL import Image

from aids.diagnostics import InputError
from aids.edition.aid_lists import NAMING, paths_under
from aids.editor.consequences import with_operation
from aids.editor.controls import Controls
from aids.editor.data import HOUSE_RULES, RULE, tidy
from aids.editor.house_rules import changed_rules
from aids.editor.house_rules.items import spelt_keys
from aids.editor.operations import (
    AddRule,
    InsertValue,
    MoveRule,
    MoveValue,
    RemoveRule,
    RemoveValue,
    RevertRule,
    SetValue,
)
from aids.format.markup_writer import markup_of
from aids.format.rules import RuleKeys
from aids.model.blocks import texts_in, walk_blocks
from tests.edition.house_rules.model import Story
from tests.editor.house_rules.support import Ours

WORDS = [
    "2",
    "the",
    "no",
    "**bold**",
    "*it*",
    "{hea",
    "{heal}",
    "**",
    "it's",
    "a:",
    "#1",
    "naïve",
    "[x]",
    "1,5",
    "yes.",
]
VALUES = {
    "color": ["teal", "#123456", "te"],
    "icon": ["sun", "anchor", "su"],
    "switch": ["true"],
    "number": ["2", "3"],
    "picture": ["base/b.png", "base/art/a.png"],
    "point": [["10", "20"], ["70", "5"]],
}
EVERY_KIND = """
game: Every kind
players: 2-4
values: {wage: 2, hand: {2: 5, else: 4}}
icons: {coin: {shape: disc, color: gold}, bed: art/a.png}
theme: {extends: meadow, colors: {accent: teal}}
rules:
  - title: Day
    text: Take two turns, and then pass the die to the left.
    brief: Two turns
    tags: [Sea, Land]
    rules:
      - title: Ship
        stats: {Speed: 3, Hold: 2 crates}
        cost: 4
        back: A fine ship
        image: {file: art/a.png, alt: A hull, callouts: [{text: Mast, at: [20, 30]}]}
      - title: Fight
        text: Roll one die, and read the column of the odds.
        table:
          columns: [Roll, Even, Good]
          rows: [[1, R, H], [2, H, {image: art/a.png}], [3, {text: Both sink, span: 2}]]
          legend: {R: Retreat, H: Hit}
          colors: {R: khaki}
          align: {Roll: right}
  - title: Night
    flow: [{title: Watch, text: Look out for sails.}, {ask: Any seen?, yes: watch}, Sleep till dawn.]
    track: {to: 5, labels: {1: Start}}
    rules:
      - title: Camp
        body: [Light a fire., {row: [{note: Not in rain.}, {example: Ann lights one.}]}, Then eat a meal.]
      - {title: Score, table: {blank: 2, total: true, rows: [[Fish], [Gold], [Total]]}}
aids:
  - {id: summary}
  - {id: card, size: poker, show: [day], brief: true}
"""
BY_HAND = """# Our table's rules
extends:   {game}   # the base game
changes:
  # Ann's
  - {{add: top, title: 'Snacks',   text: "Bring some."}}  # keep
"""
OPERATIONS = 25
SEEDS_OF_STORIES = 12


def every_kind():
    Path("base/art").mkdir(parents=True)
    Path("base/game.yaml").write_text(EVERY_KIND)
    for name in VALUES["picture"]:
        Image.new("RGB", (90, 90)).save(name)
    return "base/game.yaml"


def retyped(chance, typed):
    words = typed.split(" ") if typed and chance.random() < 0.85 else []
    for _ in range(chance.randint(1, 2)):
        start = chance.choice([len(words), chance.randint(0, len(words))])
        words[start : start + chance.randint(0, 2)] = chance.choices(WORDS, k=chance.randint(1, 2))
    return " ".join(words)


def controls_in(control):
    """An id or a spreadsheet would change which rules there are."""
    if control["key"] not in ("id", "from", "edit", "extends", "templates", "format"):
        yield control
        for part in control.get("parts", ()):
            yield from controls_in(part)


def operations_on(chance, path, control):
    address, value, sort = tuple(control["address"]), control["value"], control["control"]
    if sort == "grid" and value and control["key"] == "rows":
        row = chance.randrange(len(value))
        column = chance.randrange(len(value[row]))
        yield from 3 * [SetValue(path, (*address, row, column), retyped(chance, ""))]
        yield InsertValue(path, (*address, chance.randint(0, len(value))), value[row])
    elif sort == "rules":
        yield SetValue(path, address, [chance.choice(control["choices"])["value"]])
    elif sort in VALUES or control.get("choices"):
        choices = VALUES.get(sort) or [choice["value"] for choice in control["choices"]]
        yield SetValue(path, address, chance.choice([*choices, ""]))
    elif sort in ("words", "paragraphs", "word"):
        yield SetValue(path, address, retyped(chance, value))
    for offer in control.get("adds", ()):
        if sort == "either":
            yield SetValue(path, address, offer["value"])
        else:
            yield InsertValue(path, (*address, chance.choice([len(value), 0])), offer["value"])
    if sort in ("list", "flow", "grid") and len(value) > 1 and control["key"] != "columns":
        yield RemoveValue(path, (*address, chance.randrange(len(value))))
        yield MoveValue(path, (*address, chance.randrange(len(value))), chance.randrange(len(value)))


def operation_on(chance, file, path):
    root = Controls(file.reading.edition.game, lambda _: None).of(RULE if path else HOUSE_RULES, file.data(path))
    offers = [(each, list(operations_on(chance, path, each))) for each in controls_in(root)]
    weights = [bool(operations) * (8 if each["value"] else 1) for each, operations in offers]
    return chance.choice(chance.choices(offers, weights)[0][1])


def loosely(data):
    """A brief is checked apart. Spaces and the curl of quotes don't count."""
    if isinstance(data, str):
        return data.replace("’", "'").replace("“", '"').replace("”", '"').split()
    if isinstance(data, list):
        return list(map(loosely, data))
    return {key: loosely(value) for key, value in data.items() if key != "brief"}


def with_brief_as_text(data):
    if any(block.get("text") for block in data["body"]):
        return data
    return data | {"body": [{"text": data.get("brief", "")} if "text" in block else block for block in data["body"]]}


def printed(rule):
    texts = (rule.title, rule.cost, *rule.tags, *texts_in(rule.body + rule.back))
    return [block.kind for block in walk_blocks(rule.body)], list(map(markup_of, texts))


def changes_a_value(chance, file, path):
    operation, rules = operation_on(chance, file, path), file.rules
    try:
        wanted = with_operation(file.reading.edition.game, RULE, file.data(path), operation)
    except InputError:  # such as a name that is taken
        return
    file.do(operation)
    data = file.data(path)
    assert loosely(with_brief_as_text(data)) == loosely(with_brief_as_text(wanted)), operation
    if operation.address == ("brief",):
        assert loosely(data.get("brief", "")) == loosely(wanted.get("brief", ""))
    assert file.rules.keys() == rules.keys()
    assert all(printed(file.rules[other]) == printed(rule) for other, rule in rules.items() if other != path)


def operates(chance, file, path):
    """Returns the path of a rule to go on with."""
    outside = [other for other in file.rules if not f"{other}/".startswith(f"{path}/") and other != "snacks"]
    position = chance.choice(["before", "after", "inside"])
    kind = chance.choices(["value", "move", "add", "remove"], [20, 2 * bool(outside), 1, 1])[0]
    if kind == "value":
        changes_a_value(chance, file, path)
    elif kind == "remove":
        before = file.text
        file.do(RemoveRule(path))
        assert path not in file.rules
        if file.text.startswith(before) and chance.random() < 0.7:
            file.do(RevertRule(path))
            assert file.text == before
    elif kind == "add":
        path = file.do(AddRule(path, position, "New"))
        assert file.data(path)["title"] == "New"
    else:
        count, anchor = len(file.rules), chance.choice(outside)
        path = file.do(MoveRule(path, anchor, position))
        assert len(file.rules) == count
        assert path.rpartition("/")[0] == (anchor if position == "inside" else anchor.rpartition("/")[0])
    return path


@pytest.mark.parametrize(
    ("game", "seed"), [("eldritch-horror", 0), ("doom-of-the-eldar", 0), *(("", seed) for seed in range(3))]
)
def test_random_operations(game, seed):
    chance = random.Random(seed)
    start = BY_HAND.format(game=game or every_kind())
    file = Ours(start)
    path = None
    for _ in range(OPERATIONS):
        if path not in file.rules or chance.random() < 0.2:
            path = chance.choice([path for path in file.rules if path != "snacks"] or [None])
        if path:
            path = operates(chance, file, path)
        assert file.text.startswith(start)
        check_none_pile_up(file.text)

    while paths := changed_paths(file):
        file.do(RevertRule(chance.choice(paths)))
    assert file.text.rstrip() == start.rstrip()


@pytest.mark.parametrize("seed", (0, 5))
def test_random_operations_on_the_game(seed):
    chance = random.Random(seed)
    start = BY_HAND.format(game=every_kind())
    file = Ours(start)
    done = 0
    for _ in range(OPERATIONS):
        operation, old = operation_on(chance, file, ""), file.data("")
        try:
            wanted = with_operation(file.reading.edition.game, HOUSE_RULES, old, operation)
            file.do(operation)
        except InputError as error:
            assert re.search("can't remove, rename or reorder|already", error.faults[0].message)
            continue
        done += 1
        is_cleared = isinstance(operation, SetValue) and not operation.value
        assert tidy(HOUSE_RULES, file.data("")) == wanted or is_cleared or is_reordered(file.data(""), wanted), (
            operation
        )
        check_aids(file)
        assert all(line in file.text for line in start.splitlines())
    assert done > OPERATIONS / 2


def check_aids(file):
    """They name the rules that their data does."""
    for aid, data in zip(file.reading.edition.game.aids, file.data("")["aids"], strict=True):
        for key in NAMING:
            assert [path.rpartition("/")[2] for path in paths_under(aid, key)] == data.get(key, [])


@pytest.mark.parametrize("arrangement", ["one file", "chain"])
def test_a_rule_that_is_written_out_from_its_data_prints_as_before(arrangement):
    """Whatever was done to it by hand."""
    for seed in range(SEEDS_OF_STORIES):
        story = Story(f"data {seed}", arrangement)
        file = Ours(f"extends: {story.files[-1]}\nchanges:\n")
        rules = {path: rule for path, rule in file.rules.items() if rule.changed_at and not rule.is_struck}
        data = {path: file.data(path) for path in rules}
        for path in rules:
            keys = {key: data[path].get(key, "") for key in ("title", "tags", "cost", "brief", "back", "body")}
            file.text += f"  - {json.dumps({'replace': path, **spelt_keys(RuleKeys, keys)})}\n"
        copy = Ours(file.text)
        assert {path: printed(copy.rules[path]) for path in rules} == {path: printed(rules[path]) for path in rules}


def is_reordered(data, wanted):
    """What house rules add comes after what the game has."""
    return all(
        data.get(key) == value or (len(data[key]) == len(value) and all(item in data[key] for item in value))
        for key, value in wanted.items()
    )


def changed_paths(file):
    changed = changed_rules(file.files, file.file, file.text.encode())
    return [*sorted(changed.lines.keys() - {"snacks"}), *(rule.path for rule in changed.removed)]


def check_none_pile_up(text):
    """A rule has one change of each kind, and one for each cell or phrase. A brief must come after those."""
    counts = Counter()
    for change in yaml.load(text, yaml.BaseLoader)["changes"]:
        action, rule = next(iter(change.items()))
        if action == "edit":
            counts[rule, change.get("find"), change.get("row"), change.get("column")] += 1
        elif action not in ("add", "before", "after"):
            counts[action, rule, "brief" in change] += 1
    assert max(counts.values(), default=1) == 1, text
