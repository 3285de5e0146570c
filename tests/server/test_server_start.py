"""From an empty folder to a first file, and the games that are on offer."""

import base64
import re
import tempfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import aids
from aids.editor import gathering
from aids.editor.operations import SetValue
from aids.editor.starting import starter_pictures
from aids.files import CONTENT
from aids.files.games import SHIPPED_LIST
from aids.format.schema import SCHEMA_FILE
from aids.importers.starters import STARTERS
from tests.server.client import Client
from tests.support import write
from tests.support.editing import Editing

GAME = "game: Tides\nrules: [{title: Row, text: Pull hard.}]\n"


def names_here():
    return sorted(path.name for path in Path().iterdir())


def piece(name, content, is_continuation=False):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "base64": base64.b64encode(data).decode(), "isContinuation": is_continuation}


def start_from(client, files, name="", status=200, **more):
    """The first of the files is the document. Each has a request of its own."""
    batch = ""
    for file in files.items():
        batch = client.post("/gather", {"batch": batch, "pieces": [piece(*file)]})["batch"]
    body = {"kind": "import", "name": name, "batch": batch, "document": next(iter(files))}
    return client.post("/start", body | more, status)


def picture(color):
    file = BytesIO()
    Image.new("RGB", (1200, 300), color).save(file, "PNG")
    return file.getvalue()


def files_here():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file() and path.name != SCHEMA_FILE)


@pytest.fixture
def waiting(tmp_path_factory, monkeypatch):
    """The folder in which gathered files wait."""
    folder = tmp_path_factory.mktemp("waiting")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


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
        ({"kind": "import", "name": "A", "batch": "none", "document": "a.md"}, "didn't all arrive"),
    ],
)
def test_a_start_that_fails_says_why_and_leaves_nothing(serve, body, words):
    write(GAME, "tides.yaml")
    assert words in serve().post("/start", body, 422)["message"]
    assert names_here() == ["tides.yaml"] and Path("tides.yaml").read_text() == GAME


@pytest.mark.parametrize(
    ("files", "more", "words"),
    [
        ({"cards.xlsx": "not a workbook"}, {}, "is damaged"),
        ({"cards.xls": "old"}, {}, '"cards.xls" is not a kind'),
        ({"Old Cards.xls": "old", "art/oar.png": "x"}, {}, '"Old Cards.xls" is not a kind'),
        ({"cards.csv": "Name\nOar\n"}, {"name": "Tides"}, "already has"),
        ({"notes.md": "", "art/oar.png": "x"}, {}, "empty"),
        ({"notes.md": "# A"}, {"document": "../tides.yaml"}, "not among"),
    ],
)
def test_a_document_that_is_refused_leaves_nothing(serve, waiting, files, more, words):
    write(GAME, "tides.yaml")
    assert words in start_from(serve(), files, status=422, **more)["message"]
    assert names_here() == ["tides.yaml"] and not any(waiting.iterdir())


def test_a_spreadsheet_is_kept_beside_its_deck_and_over_no_other_file(serve):
    write("mine", "cards.csv")
    client = serve()
    start_from(client, {"Cards.csv": "Name,Text\nOar,Row.\n"}, "DECK")
    assert Path("cards.csv").read_text() == "mine" and "cards-2.csv" in Path("deck.yaml").read_text()
    assert client.get("/state")["gameTitle"] == "DECK" and not aids.check("deck.yaml")


@pytest.mark.parametrize(("name", "title"), [("", "Tides"), ("notes", "notes"), ("Ebb & FLOW", "Ebb & FLOW")])
def test_notes_become_a_game_and_are_not_kept(serve, name, title):
    write("mine", "notes.md")
    client = serve()
    start_from(client, {"notes.md": "# Tides\n\n## Row\n\nPull.\n"}, name, language="pl")
    assert client.get("/state")["gameTitle"] == title and Path("notes.md").read_text() == "mine"
    (game,) = set(files_here()) - {"notes.md"}
    assert "\nlanguage: pl" in Path(game).read_text()


@pytest.mark.parametrize(
    ("document", "text", "kept"),
    [
        ("rules/notes.md", "## Row\n\n![An oar](../art/My%20oar.png)\n", []),
        ("cards.csv", "Name,Image\nOar,art/My oar.png\n", ["tides-files-2/cards.csv"]),
    ],
)
def test_the_pictures_that_are_used_come_along_and_no_others(serve, waiting, document, text, kept):
    write("mine", "tides-files/art/My oar.png")
    files = {document: text, "art/My oar.png": picture("navy"), "holiday/beach.png": picture("gold")}
    start_from(serve(), files, "Tides")
    assert files_here() == ["tides-files-2/art/My oar.png", *kept, "tides-files/art/My oar.png", "tides.yaml"]
    assert Path("tides-files-2/art/My oar.png").read_bytes() == picture("navy") and not aids.check("tides.yaml")
    assert not Path("tides-files-2/holiday").exists() and not any(waiting.iterdir())


def test_remarks_name_the_players_file_and_no_command(serve):
    files = {"My Notes.md": "## Row\n\nPull. <!-- ask Ann -->\n\n![](lost.png)\n", "oar.png": picture("navy")}
    for sent in (files, dict([*files.items()][:1])):
        remarks = "\n".join(start_from(serve(), sent)["remarks"])
        assert "My Notes.md" in remarks and "comments" in remarks and "lost.png" in remarks
        assert not re.search(r"--|\.yaml|-files|my-notes", remarks)


def test_a_file_may_come_in_pieces(serve):
    client = serve()
    batch = client.post("/gather", {"batch": "", "pieces": [piece("a.md", "## Row\n\nPull")]})["batch"]
    client.post("/gather", {"batch": batch, "pieces": [piece("a.md", " hard.", is_continuation=True)]})
    client.post("/start", {"kind": "import", "name": "A", "batch": batch, "document": "a.md"})
    assert "Pull hard." in Path("a.yaml").read_text()


@pytest.mark.parametrize(
    "names",
    [["../up"], ["a/../../up"], ["/up"], ["C:up"], ["..\\up"], ["a\0"], [""], ["x" * 300], ["a", "a"], ["a", "a/b"]],
    ids=repr,
)
def test_a_name_that_leads_elsewhere_or_is_taken_ends_the_batch(serve, waiting, names):
    pieces = [piece(name, "x") for name in names]
    assert "can't be copied" in serve().post("/gather", {"batch": "", "pieces": pieces}, 422)["message"]
    assert not any(waiting.iterdir())


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES", 4), ("MOST_FILES", 2)])
def test_a_batch_has_limits_over_all_its_requests(serve, waiting, monkeypatch, limit, most):
    monkeypatch.setattr(gathering, limit, most)
    client = serve()
    client.post("/gather", {"batch": "", "pieces": [piece("abandoned", "xx")]})
    batch = client.post("/gather", {"batch": "", "pieces": [piece("a", "xx"), piece("b", "xx")]})["batch"]
    assert "the limit is" in client.post("/gather", {"batch": batch, "pieces": [piece("c", "x")]}, 422)["message"]
    assert not any(waiting.iterdir())


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_keeps_its_name_as_typed_and_builds_without_a_warning(serve, starter):
    client = serve()
    client.post("/start", {"kind": "game", "name": "SETI: {2} #1", "starter": starter, "language": "de"})
    state = client.get("/state")
    assert (state["gameTitle"], state["faults"]) == ("SETI: {2} #1", [])
    assert state["shown"] and "My game" not in Path("seti-2-1.yaml").read_text()
    assert "\nlanguage: de" in Path("seti-2-1.yaml").read_text()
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
