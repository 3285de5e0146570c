"""Random operations on real games read back as typed, and leave the rest of the file alone."""

import random
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from aids.editor.consequences import with_operation
from aids.editor.data import GAME, RULE, data_at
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
from tests.support.editing import Editing, controls_in

ROOT = Path(__file__).parents[3]
GAMES = [
    "content/eldritch-horror.yaml",
    "content/doom-of-the-eldar.yaml",
    "docs/samples/hedge-magic.yaml",
    "docs/samples/market-day.yaml",
    "docs/samples/river-crossing.yaml",
]
PIECES = [
    *("Pay", "2", "no", "1:3", "010", "é", "日本", "null", " ", " ", "  "),
    *(": ", " #", "#1", ", ", "- ", "'", '"', "\\", "|", ">", "[", "]", "}", "&a", "!", "%", "@", "?", "---"),
    *("**", "*", "~~", "{hea", "{nonesuch}", "{anchor}", "{br}"),
]
STEPS = 12
SEEDS = 2
NOT_BY_HAND = re.compile(
    r"^ *(title|brief|tags|color|theme|legend|callouts|show): (\"\"|\[\]|\{\})$"  # an empty key
    r"|^ *(name|value):|\{(file|extends): [\w.]+\}",  # the data's own spelling
    re.MULTILINE,
)


@pytest.fixture(params=GAMES)
def source(request, tmp_path):
    shutil.copytree(ROOT / "docs/samples", tmp_path, dirs_exist_ok=True)
    return (ROOT / request.param).read_bytes().replace(b"\r\n", b"\n")


@pytest.fixture(params=[b"\n", b"\r\n"], ids=["lf", "crlf"])
def editing(request, source):
    return Editing(source.replace(b"\n", request.param))


def words(chance, *, has_lines=False):
    pieces = PIECES + ["\n", "\n\n", "\n- "] * 3 if has_lines else PIECES
    typed = "".join(chance.choices(pieces, k=chance.randint(1, 6)))
    return typed if typed.strip() else "Pay"


def editable(editing):
    return [path for path, rule in editing.rules.items() if rule.place.source.name.endswith(".yaml")]


def own_lines(editing, path):
    """From the rule's first line to the line before whatever comes next at its indent or less."""
    lines, place = editing.text.splitlines(), editing.rules[path].place
    below = (n for n in range(place.line, len(lines)) if lines[n][: place.column - 1].strip())
    return place.line - 1, next(below, len(lines))


def assert_same_outside(before, after, start, stop):
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    assert new[:start] == old[:start]
    assert new[len(new) - (len(old) - stop) :] == old[stop:]
    assert after.count(b"\r\n") == (after.count(b"\n") if b"\r\n" in before else 0)


def random_operation(chance, path, control):
    """One that the page could send from that control."""
    address, value, name = tuple(control["address"]), control["value"], control["control"]
    if name == "grid":
        if not value:
            return SetValue(path, address, [[words(chance)]] if control["key"] == "rows" else [words(chance)])
        row = (chance.randrange(len(value)),) if control["key"] == "rows" else ()
        if row and chance.random() < 0.5:
            return list_operation(chance, path, address, len(value), [words(chance) for _ in value[0]])
        cells = data_at(value, row)
        cell = chance.choice([words(chance), "", {"text": words(chance), "span": "2"}])
        return SetValue(path, (*address, *row, chance.randrange(len(cells))), cell)
    if name == "either":
        return SetValue(path, address, chance.choice(control["adds"])["value"])
    if "adds" in control:
        return list_operation(chance, path, address, len(value), chance.choice(control["adds"])["value"])
    if name == "point":
        return SetValue(path, address, [str(chance.randrange(100)), "7.5"])
    if "parts" in control or (chance.random() < 0.15 and control["key"] not in ("game", "name")):
        return SetValue(path, address, type(value)())
    if name == "rules":
        return SetValue(path, address, [chance.choice(control["choices"])["value"]])
    if name == "switch":
        return SetValue(path, address, chance.choice(["true", "false"]))
    if name == "choice":
        return SetValue(path, address, chance.choice(control["choices"])["value"])
    typed = words(chance, has_lines=name == "paragraphs")
    return SetValue(path, address, f"{typed}{chance.random():.3}" if control["key"] == "name" else typed)


def list_operation(chance, path, address, length, new):
    if not length or chance.random() < 0.5:
        return InsertValue(path, (*address, chance.randint(0, length)), new)
    item = (*address, chance.randrange(length))
    return MoveValue(path, item, chance.randrange(length)) if chance.random() < 0.6 else RemoveValue(path, item)


def comments_in(editing):
    return Counter(re.findall(r"# c-[\w-]+", editing.text))


def check_random_operation(chance, editing, path):
    """Returns the rule's path after it, and the name of the control."""
    root = editing.form(path)["root"]
    by_name = {}
    for control in list(controls_in(root))[1:]:
        # Other rules follow an id, and another spreadsheet's rows would be other rules.
        is_spared = control["address"][0] in ("id", "from") or control["address"] == ["aids"]
        if not (is_spared or control["readOnly"] or control["control"] == "group"):
            by_name.setdefault(control["control"], []).append(control)
    name = chance.choice([*by_name, "list", "list"])
    operation = random_operation(chance, path, chance.choice(by_name[name]))
    expected = with_operation(editing.game, RULE if path else GAME, root["value"], operation)
    before, comments, lines = editing.data, comments_in(editing), own_lines(editing, path) if path else None
    paths = list(editing.rules)
    new_path = editing.do(operation)
    values = editing.values(new_path)
    for follower in {"id", "brief"} - set(operation.address[:1]):
        values.pop(follower, None), expected.pop(follower, None)
    if operation.address[0] == "aids" and operation.address[2:] == ("title",):
        values["aids"][operation.address[1]].pop("id", None), expected["aids"][operation.address[1]].pop("id", None)
    if not path:
        expected.setdefault("aids", values["aids"])
        assert list(editing.rules) == paths
    assert values == expected, operation
    if isinstance(operation, SetValue) and operation.value and "flow" not in operation.address:
        assert data_at(values, operation.address) == operation.value
    if path and new_path == path:
        assert_same_outside(before, editing.data, *lines)
    removes_items = isinstance(operation, RemoveValue) or (isinstance(operation, SetValue) and not operation.value)
    assert comments_in(editing) == comments or (removes_items and not comments_in(editing) - comments), operation
    return new_path, name


def test_values_of_real_games_read_back_as_set_and_revert_byte_for_byte(editing):
    chance = random.Random(len(editing.data))
    for _ in range(STEPS):
        path = chance.choice(editable(editing))
        Path("ours.yaml").write_text(f"extends: game.yaml\nchanges: [remove: {path}]\n", encoding="utf-8")
        check_random_operation(chance, editing, path)
    for entry in editing.outline():
        if entry["isChanged"]:
            editing.do(RevertRule(entry["path"]))
    assert editing.data == editing.original


EVERY_KIND = """\
# c-top
game: Ferry  # c-game
players: [2, 3]
theme: meadow  # c-theme
values:
  # c-values
  fare: 3  # c-fare
  hand: {2: 7, else: 5}
icons:
  coin: {shape: disc}
  ship: anchor  # c-ship
rules:
  # c-rule
  - title: Turn  # c-title
    color: #ff0000
    stats: {Range: 3, Lasts: Long}
    text: |  # c-text
      Move two.
    # c-between
    tags:  # c-tags
      - Action  # c-tag
      - Free
    table:  # c-table
      columns: [d6, {Odds: ["1:1", "2:1"]}]  # c-columns
      rows:
        - [1, R, H]  # c-row
        # c-rows
        - [2, {text: Miss, span: 2}]
      legend:
        R: Retreat  # c-legend
        H: Hit
    image:
      file: counter.svg  # c-file
      callouts:
        - {text: Bow, at: [25, 80]}  # c-callout
    flow:
      - Draw.  # c-step
      - ask: Red?  # c-ask
        no: draw
  - title: Rest
    body:
      - note: Mind.  # c-note
      # c-body
      - Sleep.
      - track: {from: 1, to: 5, labels: {1: Start}}
      - row:
          - Left.  # c-left
          - body:
              - example: So.  # c-example
              - image: counter.svg
  - Bare words.  # c-bare
aids:
  - id: sheet  # c-aid
    show: turn, rest
    methods: duplex
"""


@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_kind_of_value_reads_back_as_set_and_keeps_its_comments(seed):
    shutil.copy(ROOT / "docs/samples/counter.svg", ".")
    chance, editing, tried = random.Random(seed), Editing(EVERY_KIND), set()
    for _ in range(3 * STEPS):
        tried.add(check_random_operation(chance, editing, chance.choice(["", *editing.rules]))[1])
        assert not NOT_BY_HAND.search(editing.text)
    assert len(tried) >= 10


def test_a_removed_rule_comes_back_byte_for_byte(editing):
    chance = random.Random(len(editing.data))
    paths = editable(editing)
    editing.do(AddRule("", "inside", "So that it is never the only one"))
    before = editing.data
    for path in chance.choices(paths, k=STEPS // 3):
        editing.do(RemoveRule(path))
        (gone,) = (entry for entry in editing.outline() if entry["isRemoved"])
        assert editing.do(RevertRule(gone["path"])) == path
        assert editing.data == before


def test_adding_and_moving_loses_nothing_and_breaks_nothing(editing):
    chance = random.Random(len(editing.data))

    def comments():
        return Counter(line.strip() for line in editing.text.splitlines() if line.lstrip().startswith("#"))

    old_comments = comments()
    for _ in range(STEPS):
        path = chance.choice(editable(editing))
        titles = Counter(rule.title.plain for rule in editing.rules.values())
        moves = [move for move in editing.form(path)["moves"].values() if move]
        if moves and chance.random() < 0.6:
            title = editing.rules[path].title.plain
            path = editing.do(MoveRule(path, **chance.choice(moves)))
        else:
            title = chance.choice(["New rule", "Setup", editing.rules[path].title.plain or "Rule"]).replace("{", "")
            path = editing.do(AddRule(path, chance.choice(["before", "after", "inside"]), title))
            titles[title] += 1
        assert editing.rules[path].title.plain == title
        assert Counter(rule.title.plain for rule in editing.rules.values()) == titles
        assert editing.errors == []
    assert comments() == old_comments
