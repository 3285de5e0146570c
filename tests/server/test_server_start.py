"""From an empty folder to a first file, and the games that are on offer."""

import base64
import re
from pathlib import Path

import pytest

import aids
from aids.editor.operations import SetValue
from aids.editor.starting import starter_pictures
from aids.files import CONTENT
from aids.files.games import SHIPPED_LIST
from aids.importers.starters import STARTERS
from tests.server.client import Client
from tests.support import write
from tests.support.editing import Editing

GAME = "game: Tides\nrules: [{title: Row, text: Pull hard.}]\n"


def names_here():
    return sorted(path.name for path in Path().iterdir())


def upload(name, text):
    return {"name": name, "base64": base64.b64encode(text.encode()).decode()}


def test_the_command_starts_in_an_empty_folder_and_again_on_the_same_port(edit):
    editor = edit()
    client = Client(editor.port)
    state = client.get("/state")
    assert (state["start"]["needed"], state["shown"], state["faults"], state["editing"]) == (True, None, [], None)
    assert {"id": "eldritch-horror", "title": "Eldritch Horror"} in state["start"]["games"]
    assert names_here() == []
    client.post("/start", {"kind": "game", "name": "Tides: the *sequel*"})
    editor.stop()
    editor.start()
    state = Client(client.port).get("/state")
    assert (state["start"]["needed"], state["gameTitle"]) == (False, "Tides: the *sequel*")
    assert (state["editing"]["file"], state["editing"]["extends"]) == ("tides-the-sequel.yaml", None)


def test_new_house_rules_change_nothing_yet(serve):
    client = serve()
    client.post("/start", {"kind": "house-rules", "name": "Our rules!", "extends": "eldritch-horror"})
    assert client.get("/state")["editing"]["extends"] == "Eldritch Horror"
    assert Path("our-rules.yaml").read_text().endswith("\nextends: eldritch-horror\n")
    assert client.get("/state")["faults"] == []


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("../../Up", "up.yaml"),
        ("Jo's Café.YAML", "jos-café.yaml"),
        (".a\0b", "a-b.yaml"),
        ("x" * 300, "x" * 50 + ".yaml"),
    ],
)
def test_any_name_becomes_a_file_in_the_folder(serve, name, file):
    serve().post("/start", {"kind": "game", "name": name})
    assert Path(file).is_file()


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"kind": "game", "name": "Tides"}, 'already has a file called "tides.yaml"'),
        ({"kind": "game", "name": "?!"}, "needs a letter"),
        ({"kind": "game", "name": "A", "starter": "../game"}, "no game called"),
        ({"kind": "house-rules", "name": "A", "extends": "./tides.yaml"}, "no game called"),
        ({"kind": "import", "name": "A", "file": upload("cards.xlsx", "not a workbook")}, "is damaged"),
        ({"kind": "import", "name": "A", "file": upload("cards.xls", "old")}, '"cards.xls" is not a kind'),
        ({"kind": "import", "name": "Tides", "file": upload("cards.csv", "Name\nOar\n")}, "already has"),
    ],
)
def test_a_start_that_fails_says_why_and_leaves_nothing(serve, body, words):
    write(GAME, "tides.yaml")
    assert words in serve().post("/start", body, 422)["message"]
    assert names_here() == ["tides.yaml"] and Path("tides.yaml").read_text() == GAME


def test_a_spreadsheet_is_kept_beside_its_deck_and_over_no_other_file(serve):
    write("mine", "cards.csv")
    client = serve()
    client.post("/start", {"kind": "import", "name": "DECK", "file": upload("../Cards.csv", "Name,Text\nOar,Row.\n")})
    assert Path("cards.csv").read_text() == "mine" and "cards-2.csv" in Path("deck.yaml").read_text()
    assert client.get("/state")["gameTitle"] == "DECK" and not aids.check("deck.yaml")


@pytest.mark.parametrize(("name", "title"), [("notes", "Tides"), ("Ebb & FLOW", "Ebb & FLOW")])
def test_notes_become_a_game_and_are_not_kept(serve, name, title):
    client = serve()
    client.post("/start", {"kind": "import", "name": name, "file": upload("notes.md", "# Tides\n\n## Row\n\nPull.\n")})
    assert client.get("/state")["gameTitle"] == title and not Path("notes.md").exists()


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_keeps_its_name_as_typed_and_builds_without_a_warning(serve, starter):
    client = serve()
    client.post("/start", {"kind": "game", "name": "SETI: {2} #1", "starter": starter})
    state = client.get("/state")
    assert (state["gameTitle"], state["faults"]) == ("SETI: {2} #1", [])
    assert state["shown"] and "My game" not in Path("seti-2-1.yaml").read_text()
    assert starter_pictures(starter)[0].startswith(b"\x89PNG")


def test_the_folders_games_come_first_and_other_yaml_is_left_out(serve):
    write(GAME, "tides.yaml")
    write("game: [unclosed\n\t}", "broken.yaml")
    write(GAME, "content/waves.yaml")
    write("extends: tides.yaml", "eldritch-horror.yaml")
    write("extends: plain\n", "content/theme.yaml")
    write("extends: default\nrules: {}\n", "linter.yaml")
    games = serve().get("/state")["lists"]["game"]
    assert games == ["waves", "broken", "eldritch-horror.yaml", "tides", "doom-of-the-eldar", "eldritch-horror"]


@pytest.mark.parametrize("is_for_editing", [True, False])
@pytest.mark.parametrize("file", ["content/waves.yaml", "waves.yaml"])
def test_a_game_that_is_added_is_announced_and_listed(serve, is_for_editing, file):
    write(GAME, "tides.yaml")
    client = serve("tides.yaml", is_for_editing=is_for_editing)
    with client.events() as events:
        next(events)
        write(GAME, file)
        assert any("waves" in client.get("/state")["lists"]["game"] for _ in events)


def test_the_list_of_shipped_games_is_true():
    listed = SHIPPED_LIST.read_text(encoding="utf-8").splitlines()
    assert sorted(listed) == sorted(path.relative_to(CONTENT).as_posix() for path in CONTENT.rglob("*.y*ml"))


@pytest.mark.parametrize("starter", STARTERS)
def test_new_titles_leave_none_of_a_starters_ids(starter):
    editing = Editing(STARTERS[starter].read_text(encoding="utf-8"))
    old_ids = [named.id for named in (*editing.rules.values(), *editing.game.aids)]
    for number, path in enumerate(reversed(editing.rules)):
        editing.do(SetValue(path, ("title",), f"Mine {number}"))
    editing.do(SetValue("", ("aids", 0, "title"), "Ours"))
    assert (editing.errors, editing.game.aids[0].id) == ([], "ours")
    assert all(rule.id.startswith("mine-") for rule in editing.rules.values())
    assert not re.search(rf"(?m)(?:: |\[)(?:{'|'.join(old_ids)})\]?$(?<!icon: trade)", editing.text)
