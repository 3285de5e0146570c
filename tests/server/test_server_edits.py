"""Saving: whole or not at all, never over another's change, and only in the game's own file."""

import errno
import os
import shutil
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import aids.editor.proofs
import aids.files.games
from aids.files import CONTENT
from tests.server.client import Client

FILE = Path("tides.yaml")
GAME = b"# Ours\r\ngame: Tides\r\nrules:\r\n  - title: Row  # first\r\n    text: Pull hard.\r\n"
OUTSIDE_CHANGE = b"# Added in a text editor\r\n"
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither modes nor plain links")


@pytest.fixture
def client(serve):
    FILE.write_bytes(GAME)
    return serve()


def retype(client, words, **more):
    return client.edit("set", rule="row", address=["body", 0, "text"], value=words, **more)


def append_comment(client, **more):
    return client.edit("file", text=client.get("/file")["text"] + "# More\n", **more)


def test_a_change_is_saved_where_the_rule_stands_and_answered_with_the_new_version(client):
    answer = retype(client, "Pull gently.")
    assert FILE.read_bytes() == GAME.replace(b"hard", b"gently")
    assert answer["version"] == answer["editing"]["version"] == client.get("/file")["version"]
    assert client.get("/rule", path=answer["rule"])["root"]["value"]["body"] == [{"text": "Pull gently."}]
    assert [rule["title"] for rule in client.get("/outline")["rules"]] == ["Row"]
    assert os.listdir() == [FILE.name]
    client.get("/rule", 404, path="gone")


def test_a_spell_of_typing_is_one_step_of_undo(client):
    for title in ("S", "Sa", "Sail"):
        client.edit("set", rule="row", address=["title"], value=title, run="first")
    after_spell = FILE.read_bytes()
    append_comment(client)
    client.edit("undo")
    assert FILE.read_bytes() == after_spell and b"title: Sail" in after_spell
    editing = client.edit("undo")["editing"]
    assert (FILE.read_bytes(), editing["canUndo"], editing["canRedo"]) == (GAME, False, True)
    client.edit("redo")
    assert FILE.read_bytes() == after_spell
    assert not client.edit("file", text="game: Waves\n")["editing"]["canRedo"]


@pytest.mark.parametrize(("op", "words"), [("file", b"now"), ("undo", b"hard"), ("redo", b"twice")])
def test_nothing_overwrites_a_change_made_elsewhere(client, op, words):
    for earlier in ("once", "twice"):
        client.edit("file", text=GAME.decode().replace("\r", "").replace("hard", earlier))
    known = client.edit("undo")["version"]
    mine, text = FILE.read_bytes(), client.get("/file")["text"].replace("once", "now")
    FILE.write_bytes(mine.replace(b"once", b"less"))
    assert client.edit(op, 409 if op == "file" else 422, known, text=text)["message"]
    assert FILE.read_bytes() == mine.replace(b"once", b"less")
    FILE.write_bytes(OUTSIDE_CHANGE + mine)
    client.edit(op, 200, known, text=text)
    assert FILE.read_bytes() == OUTSIDE_CHANGE + GAME.replace(b"hard", words)


def test_a_spell_of_typing_keeps_a_change_made_during_it(client):
    retype(client, "A", run="spell")
    FILE.write_bytes(OUTSIDE_CHANGE + FILE.read_bytes())
    retype(client, "Aye", run="spell")
    assert FILE.read_bytes() == OUTSIDE_CHANGE + GAME.replace(b"Pull hard.", b"Aye")


def test_a_change_made_while_the_disk_is_busy_is_kept(client, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: FILE.write_bytes(GAME + OUTSIDE_CHANGE))
    append_comment(client, status=409)
    assert FILE.read_bytes() == GAME + OUTSIDE_CHANGE and os.listdir() == [FILE.name]


def test_of_tabs_that_save_at_once_only_one_succeeds(client):
    version = client.version()

    def save(number):
        body = f'{{"version": "{version}", "op": "file", "text": "game: Tab {number}"}}'
        return client.request("POST", "/edit", body, client.headers)[0]

    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(save, range(4)))
    assert sorted(statuses) == [200, 409, 409, 409]
    assert FILE.read_text() == f"game: Tab {statuses.index(200)}"


def test_a_full_disk_leaves_the_file_as_it_was(client, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space")

    monkeypatch.setattr(os, "fsync", fail)
    assert append_comment(client, status=500) == {"message": "tides.yaml can't be saved: the disk is full."}
    assert FILE.read_bytes() == GAME and os.listdir() == [FILE.name]
    assert not client.get("/state")["editing"]["canUndo"]


@needs_posix
def test_the_mode_is_kept_and_a_read_only_file_is_left_alone(client):
    FILE.chmod(0o640)
    append_comment(client)
    assert stat.S_IMODE(FILE.stat().st_mode) == 0o640
    FILE.chmod(0o440)
    assert "read-only" in append_comment(client, status=500)["message"]
    assert FILE.read_bytes() == GAME + b"# More\r\n"


def test_text_that_is_not_yaml_is_saved_and_its_fault_has_a_line(client):
    client.edit("file", text="game: Tides\nrules: [\n  {title: Row\n")
    state = client.get("/state")
    fault = state["faults"][0]
    assert (state["shown"], fault["file"], fault["isInEditedFile"]) == (None, "tides.yaml", True) and fault["line"] > 1
    assert client.get("/file")["text"].endswith("{title: Row\n")
    client.edit("file", text="")
    assert client.get("/state")["chosen"]["game"] == "tides"
    client.edit("file", text=GAME.decode().replace("\r", ""))
    assert client.get("/state")["shown"]


def test_the_first_change_to_a_bundled_game_makes_house_rules(serve):
    shipped = (CONTENT / "eldritch-horror.yaml").read_bytes()
    Path("eldritch-horror-house-rules.yaml").write_text("mine")
    client = serve("eldritch-horror", aid="turn-card")
    assert not client.get("/state")["editing"]["exists"]
    path = client.get("/outline")["rules"][0]["path"]
    assert client.get("/rule", path=path)["version"] == client.version() and len(os.listdir()) == 1
    for title in ("Our", "Our own"):
        answer = client.edit("set", rule=path, address=["title"], value=title, run="spell")
    assert answer["game"] == "eldritch-horror-house-rules-2" and answer["editing"]["exists"]
    assert Path("eldritch-horror-house-rules-2.yaml").read_text().count("Our") == 1
    assert Path("eldritch-horror-house-rules.yaml").read_text() == "mine"
    assert (CONTENT / "eldritch-horror.yaml").read_bytes() == shipped
    client.edit("undo")
    assert client.get("/state")["faults"] == []


@needs_posix
@pytest.mark.parametrize("named", ["../tides.yaml", "link.yaml"])
def test_a_game_outside_the_folder_gets_house_rules(serve, monkeypatch, named):
    FILE.write_bytes(GAME)
    Path("inner").mkdir()
    monkeypatch.chdir("inner")
    Path("link.yaml").symlink_to("../tides.yaml")
    client = serve(named)
    append_comment(client)
    state = client.get("/state")
    assert Path("../tides.yaml").read_bytes() == GAME
    assert state["editing"]["extends"] == "Tides" and "# More" in Path(state["editing"]["file"]).read_text()


@needs_posix
def test_a_link_within_the_folder_stays_a_link(serve):
    FILE.write_bytes(GAME)
    Path("link.yaml").symlink_to(FILE)
    append_comment(serve("link.yaml"))
    assert Path("link.yaml").is_symlink() and FILE.read_bytes() == GAME + b"# More\r\n"


def test_in_a_clone_only_the_users_own_games_in_content_are_written(serve, monkeypatch):
    shutil.copytree(CONTENT, "content")
    monkeypatch.setattr(aids.files.games, "CONTENT", Path("content").resolve())
    Path("content", FILE).write_bytes(GAME)
    append_comment(serve())
    assert Path("content", FILE).read_bytes() == GAME + b"# More\r\n"
    append_comment(serve("content/eldritch-horror.yaml", aid="turn-card"))
    assert Path("content/eldritch-horror.yaml").read_bytes() == (CONTENT / "eldritch-horror.yaml").read_bytes()


def test_with_house_rules_the_last_file_takes_the_change(edit):
    FILE.write_bytes(GAME)
    Path("ours.yaml").write_text("extends: tides.yaml\n")
    retype(Client(edit("tides.yaml", "--with", "ours.yaml").port), "Drift.")
    assert FILE.read_bytes() == GAME and "Drift." in Path("ours.yaml").read_text()


def test_the_number_of_players_carries_over_to_new_house_rules(edit):
    client = Client(edit("eldritch-horror", "--players", 3).port, aid="turn-card")
    append_comment(client)
    chosen = client.get("/state")["chosen"]
    assert (chosen["game"], chosen["players"]) == ("eldritch-horror-house-rules", "3")


def test_a_change_for_a_deleted_file_goes_to_no_other(client):
    client.choices["game"] = "tides"
    version = client.version()
    FILE.rename("waves.yaml")
    assert "moved or deleted" in client.edit("file", 422, version, text="game: Lost\n")["message"]
    assert Path("waves.yaml").read_bytes() == GAME


def test_a_save_is_built_once_though_the_watcher_tells_of_it(client, monkeypatch):
    version, builds = client.version(), []
    attempt_proof = aids.editor.proofs.attempt_proof
    monkeypatch.setattr(aids.editor.proofs, "attempt_proof", lambda choices: builds.append(1) or attempt_proof(choices))
    with client.events() as events:
        next(events)
        client.edit("file", version=version, text="game: Waves\nrules: [Row.]\n")
        first = client.get("/state")
        next(events)
    assert client.get("/state")["shown"]["key"] == first["shown"]["key"] and len(builds) == 1


def test_the_address_of_the_phone_page_is_a_field_of_the_game(client):
    client.edit("set", rule="", address=["url"], value="https://example.org/tides/#row")
    assert client.get("/rule", path="")["root"]["value"]["url"] == "https://example.org/tides/#row"
    assert b"https://example.org/tides/#row" in FILE.read_bytes()


def test_house_rules_that_remove_the_address_still_do_after_another_edit(serve):
    FILE.write_bytes(GAME + b"url: https://example.org/\r\n")
    ours = Path("ours.yaml")
    ours.write_text('extends: tides.yaml\nurl: ""\n')
    client = serve(ours.name)
    client.edit("set", rule="", address=["version"], value="Second")
    assert 'url: ""' in ours.read_text() and "Second" in ours.read_text()
    client.edit("set", rule="", address=["url"], value="https://example.org/ours/")
    assert "https://example.org/ours/" in ours.read_text()
