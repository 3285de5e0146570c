"""Work outlasts another program's saves, a restart and a slip, and is saved however busy the typesetter is."""

import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import aids.editor.proofs
from aids.editor.history import merged
from tests.support import write

FILE = Path("tides.yaml")
GAME = "game: Tides\nrules:\n  - title: Row\n    text: Pull hard.\n  - title: Rest\n    text: Sit still.\n"


@pytest.fixture
def client(serve):
    write(GAME, FILE)
    return serve()


def retype(client, old, new, **more):
    return client.edit("file", text=client.get("/file")["text"].replace(old, new), **more)


def test_changes_to_different_lines_merge_and_those_to_one_line_clash():
    chance = random.Random(20)
    for _ in range(300):
        base = [b"line %d\n" % number for number in range(8)]
        own, other = chance.randrange(8), chance.randrange(8)
        their_lines = chance.choice([[], [b"theirs\n"], [b"theirs\n", b"too\n"]])
        mine = [*base[:own], b"mine\n", *base[own + 1 :]]
        theirs, both = ([*lines[:other], *their_lines, *lines[other + 1 :]] for lines in (base, mine))
        expected = None if own == other else b"".join(both)
        assert merged(*map(b"".join, (base, mine, theirs))) == expected
        assert merged(*map(b"".join, (base, theirs, mine))) == expected


def test_a_line_added_to_a_rule_that_was_removed_joins_no_other():
    base = GAME.encode()
    assert merged(base, base + b"    brief: Sit.\n", base[: base.index(b"  - title: Rest")]) is None


def test_a_key_that_both_give_to_one_rule_is_a_clash(client):
    version = client.version()
    theirs = GAME.replace("Row\n", "Row\n    brief: Theirs\n")
    write(theirs, FILE)
    client.edit("file", 409, version, text=GAME.replace("hard.\n", "hard.\n    brief: Mine\n"))
    assert FILE.read_text() == theirs


@pytest.mark.parametrize("run", ["", "spell"])
def test_every_key_lands_in_its_row_though_another_program_adds_one(client, run):
    table = f"{GAME}    table:\n      rows:\n        - [a, 1]\n        - [b, 2]\n"
    write(table, FILE)
    version = client.version()
    theirs = table.replace("        - [b", "        - [new, 0]\n        - [b")
    write(theirs, FILE)
    cell = {"rule": "rest", "address": ["body", 1, "table", "rows", 1, 1]}
    for figures in ("23", "234"):
        version = client.edit("set", version=version, run=run, value=figures, **cell)["version"]
    assert FILE.read_text() == theirs.replace("b, 2", "b, 234")


@pytest.mark.parametrize("their_words", ["Sit still", "Sit down"], ids=["as it was", "with a change of its own"])
def test_an_older_copy_is_told_of_and_undone(client, their_words):
    retype(client, "hard", "gently")
    retype(client, "Tides", "Waves")
    older = GAME.replace("Sit still", their_words)
    write(older, FILE)
    assert client.get("/state")["editing"]["overwritten"] == FILE.name
    assert client.edit("undo")["editing"]["overwritten"] is None
    assert FILE.read_text() == older.replace("hard", "gently").replace("Tides", "Waves")
    client.edit("undo")
    assert FILE.read_text() == older.replace("hard", "gently")


@pytest.mark.parametrize("changed", ["gently", "still"])
def test_a_change_to_the_newest_copy_is_no_cause_for_alarm(client, changed):
    retype(client, "hard", "gently")
    write(FILE.read_text().replace(changed, "slowly"), FILE)
    assert client.get("/state")["editing"]["overwritten"] is None


@pytest.mark.parametrize("named", [("eldritch-horror",), ()], ids=["named", "from the menu"])
@pytest.mark.parametrize("slip", ["", "changes: [{edit: 'open"])
def test_house_rules_for_a_bundled_game_open_again(serve, named, slip):
    first = serve("eldritch-horror", aid="turn-card")
    first.edit("file", version=first.get("/file")["version"], text=f"extends: eldritch-horror\n# Ours\n{slip}")
    again = serve(*named, game="" if named else "eldritch-horror", aid="turn-card")
    file = again.get("/file")
    assert "# Ours" in file["text"]
    again.edit("file", version=file["version"], text=file["text"].replace("Ours", "Still ours"))
    assert os.listdir() == ["eldritch-horror-house-rules.yaml"] and "Still ours" in Path(file["name"]).read_text()
    assert again.get("/file", game="doom-of-the-eldar")["name"] == "doom-of-the-eldar-house-rules.yaml"


def test_house_rules_on_top_of_others_open_again(serve, monkeypatch):
    write(GAME, FILE)
    write("extends: tides.yaml\n", "club.yaml")
    Path("inner").mkdir()
    monkeypatch.chdir("inner")
    for words in ("# First\n", "# Second\n"):
        client = serve("../tides.yaml", ("../club.yaml",))
        client.edit("file", text=client.get("/file")["text"] + words)
    assert os.listdir() == ["tides-house-rules.yaml"]
    assert Path("tides-house-rules.yaml").read_text().endswith("# First\n# Second\n")


@pytest.mark.parametrize(
    "text",
    [
        *(GAME.replace("game: Tides", slip) for slip in ("gmae: Tides", "game Tides", "game:Tides", "")),
        "extnds: eldritch-horror\nchanges:\n  - remove: rest\n",
    ],
)
def test_a_game_whose_first_line_is_mistyped_opens_with_its_fault(serve, text):
    write(text, FILE)
    write("rules:\n  line-length: disable\n", "linter.yaml")
    state = serve().get("/state")
    assert state["editing"]["file"] == FILE.name and state["faults"][0]["isInEditedFile"]
    assert "linter" not in state["lists"]["game"]


def test_the_printers_choices_outlast_the_server(client, serve):
    choices = {"paper": "letter", "flip": "short", "method": "fold", "ink": "on"}
    for name, value in choices.items():
        client.post("/printer", {"name": name, "value": value})
    write(f"{GAME}aids: [{{id: card, size: poker, sides: 2}}]\n", FILE)
    later = serve()
    assert later.port != client.port and choices.items() <= later.get("/state")["chosen"].items()
    assert later.get("/state", paper="a4", ink="")["chosen"].items() >= {("paper", "a4"), ("ink", "")}


def test_a_save_and_the_forms_wait_for_no_build(client, monkeypatch):
    has_begun, may_end = threading.Event(), threading.Event()
    attempt_proof = aids.editor.proofs.attempt_proof

    def endless(choices):
        has_begun.set()
        may_end.wait()
        return attempt_proof(choices)

    monkeypatch.setattr(aids.editor.proofs, "attempt_proof", endless)
    with ThreadPoolExecutor(1) as pool:
        building = pool.submit(client.get, "/state")
        try:
            assert has_begun.wait(60)
            retype(client, "Rest", "Sleep", version=client.get("/file")["version"])
            assert client.get("/outline")["rules"][1]["title"] == "Sleep" and client.get("/rule", path="sleep")
            assert client.get("/icons", q="coin")["icons"] and not building.done()
        finally:
            may_end.set()
