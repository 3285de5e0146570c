import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

import aids
from aids.editor.proofs import Proofs
from aids.server import Server
from aids.server.routes import PreviewRoutes
from tests.support import write
from tests.support.folded import leaflet


def get(preview, path, **headers):
    with closing(HTTPConnection(urlsplit(preview.address).netloc, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_it_listens_on_loopback_only(harbour):
    with Server(PreviewRoutes(Proofs(str(harbour), ())), 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_it_answers_only_to_its_own_name_and_serves_only_what_it_built(preview):
    assert get(preview, "/")[0] == 200
    assert get(preview, "/state", Host="example.invalid")[0] == 403
    assert get(preview, "/state", **{"Sec-Fetch-Site": "cross-site"})[0] == 403
    key = json.loads(get(preview, "/state")[1])["shown"]["key"]
    for path in ("/harbour-lights.yaml", "/../server.py", "/0/pdf", f"/{key}/faces/9/100", f"/{key}/faces/0/9999"):
        assert get(preview, path)[0] == 404
    write("game: Private\nrules: [a]", "private.yaml")
    assert b"Private" not in get(preview, "/state?game=private.yaml&theme=private.yaml")[1]


def test_the_download_is_what_its_command_builds_and_nothing_is_written(preview, cli):
    before = sorted(Path().rglob("*"))
    shown = json.loads(get(preview, "/state?aid=turn-card&method=fold&paper=letter&theme=occult&ink=on")[1])["shown"]
    pdf = get(preview, f"/{shown['key']}/pdf")[1]
    assert sorted(Path().rglob("*")) == before
    cli(*shown["command"].split()[1:])
    assert Path("output/harbour-house-rules/turn-card-fold.pdf").read_bytes() == pdf


def test_a_port_in_use_and_a_missing_game_get_clear_messages(preview, cli):
    port = preview.port
    assert f"port {port} is already in use" in cli("preview", "--port", port, "--no-open", status=1).stderr
    assert "does not exist" in cli("preview", "gone.yaml", "--no-open", status=1).stderr


def as_from_a_terminal(command):
    """Tests that run in the background ignore Ctrl+C. A child inherits that, but from a handler it gets the default."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    finally:
        signal.signal(signal.SIGINT, before)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal for one process")
@pytest.mark.parametrize("name", ["preview", "edit"])
def test_from_a_terminal_it_gives_its_address_and_ctrl_c_ends_it_cleanly(harbour, name):
    command = [sys.executable, "-m", "aids", name, harbour, "--port", "0", "--no-open"]
    with as_from_a_terminal(command) as process:
        try:
            process.address = re.search(r"http://\S+", process.stdout.readline())[0]
            assert get(process, "/state")[0] == 200
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)
        finally:
            process.kill()


@pytest.mark.parametrize(
    "changed", ["base.yaml", "look/theme.yaml", "look/mine/card.j2", "art/a.png", "look/mine/aid.j2"]
)
def test_every_file_that_the_build_read_is_watched_through_a_save_by_renaming(changed):
    write("game: G\ntheme: look/theme.yaml\nrules: [{title: A, image: art/a.png}]", "base.yaml")
    write("templates: mine", "look/theme.yaml")
    write("<face/>", "look/mine/card.j2")
    Path("art").mkdir()
    Image.new("RGB", (1500, 100)).save("art/a.png")
    assert not aids.check(write("extends: base.yaml", "ours.yaml"))
    proofs = Proofs("ours.yaml", ())
    with proofs.watcher:
        proofs.state({})
        for _ in range(2):
            seen = proofs.watcher.wait(proofs.watcher.changes, 0.1)
            os.replace(write("changed", "saving.tmp"), changed)
            assert proofs.watcher.wait(seen, 60) > seen


def test_the_number_of_players_is_chosen_from_those_that_the_game_takes():
    proofs = Proofs(str(write("game: G\nplayers: 2-4\nrules: [Play.]")), (), players=3)
    state = proofs.state({})
    assert (state["lists"]["players"], state["chosen"]["players"]) == (["2", "3", "4"], "3")
    assert "--players 3" in state["shown"]["command"]
    assert "--players" not in proofs.state({"players": ""})["shown"]["command"]
    assert "not 5" in proofs.state({"players": "5"})["faults"][0]["text"]


def test_a_folded_piece_is_shown_open_with_its_outside_and_its_inside():
    proofs = Proofs(str(leaflet(3)), ())
    shown = proofs.state({})["shown"]
    ((outside, inside),) = shown["pieces"]
    assert [[face + 1 for face, _, _ in shown["spreads"][side]] for side in (outside, inside)] == [[5, 6, 1], [2, 3, 4]]
    picture = Image.open(io.BytesIO(proofs.face_picture(shown["key"], inside, 750)))
    assert picture.size == (750, 350)
    assert len(proofs.details(shown["key"])["regions"]) == 6
