"""The preview's routes answer as they did. An answer may gain keys."""

import json
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO

import pytest
from PIL import Image

from tests.promises import FOLDER, expected
from tests.support import in_order

ROUTES = expected("routes")


@pytest.fixture(scope="module")
def port():
    """The preview writes nothing, so it can run on the stored files themselves."""
    command = [sys.executable, "-m", "aids", "preview", "--port", "0", "--no-open"]
    command += [FOLDER / "format-1/notepad.yaml", "--with", FOLDER / "format-1/notepad-doubt.yaml"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def state(port):
    return json.loads(get(port, "/state", "application/json"))


def get(port, path, kind, status=200):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path)
        with connection.getresponse() as response:
            assert (response.status, response.headers.get_content_type()) == (status, kind)
            if kind == "text/event-stream":
                return next(line for line in response if line.startswith(b"data:"))
            return response.read()


def shape(value, path=""):
    """A line for each value in a JSON answer, such as ".faults[].text: str"."""
    if isinstance(value, dict):
        return {line for key, item in value.items() for line in shape(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {line for item in value for line in shape(item, f"{path}[]")}
    if isinstance(value, int | float):
        return {f"{path}: number"}
    return {f"{path}: {type(value).__name__}"}


@pytest.mark.parametrize("path", ROUTES["files"])
def test_the_page_and_its_files(port, path):
    assert get(port, path, ROUTES["files"][path])


def test_state_has_its_keys_and_lists(state):
    assert shape(state) >= set(ROUTES["state"])
    for name, choices in ROUTES["lists"].items():
        assert set(state["lists"][name]) >= set(choices)


def test_details_has_its_keys(port, state):
    details = json.loads(get(port, f"/{state['shown']['key']}/details", "application/json"))
    assert shape(details) >= set(ROUTES["details"])
    assert dict(details["rules"])["flicking"]["title"] == "Flicking"


def test_state_takes_its_choices(port):
    chosen = {"game": "eldritch-horror", "aid": "turn-card", "paper": "letter", "method": "duplex", "theme": "plain"}
    query = "&".join(f"{name}={value}" for name, value in chosen.items())
    state = json.loads(get(port, f"/state?{query}&ink=1", "application/json"))
    assert state["chosen"].items() >= chosen.items()
    assert state["shown"]["paperSize"] == pytest.approx([612, 792])
    assert state["shown"]["pairs"] == [[0, 1]]
    assert "--ink-saver" in state["shown"]["command"]


def test_the_pdf_is_the_game_with_its_house_rules(port, state):
    text = in_order(BytesIO(get(port, f"/{state['shown']['key']}/pdf", "application/pdf")))
    assert "nearest" in text and "Thumbs" in text


@pytest.mark.parametrize("kind", ["faces", "sheets"])
def test_a_picture_is_as_wide_as_asked(port, state, kind):
    with Image.open(BytesIO(get(port, f"/{state['shown']['key']}/{kind}/0/200", "image/bmp"))) as picture:
        assert picture.width == pytest.approx(200, abs=1)


def test_events_start_with_a_message(port):
    assert get(port, "/events", "text/event-stream") == b"data: changed\n"


def test_what_was_not_built_is_not_found(port):
    assert get(port, "/0123/pdf", "text/plain", status=404)
