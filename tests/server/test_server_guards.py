"""Only the editor's own page may write, and a request that is wrong in any way changes nothing."""

import json
import socket
from pathlib import Path

import pytest

from aids.server import Server
from tests.support import write

GAME = "game: Tides\nrules: [{title: Row, text: Pull hard.}]\n"


@pytest.fixture
def client(serve, capfd):
    write(GAME, "tides.yaml")
    yield serve()
    assert [path.name for path in Path().iterdir()] == ["tides.yaml"] and Path("tides.yaml").read_text() == GAME
    assert "Traceback" not in capfd.readouterr().err


def sound_body(client):
    edit = {"version": client.version(), "op": "file", "text": ""}
    return json.dumps({**edit, "kind": "game", "name": "new.csv", "base64": "YSxiCg=="})


@pytest.mark.parametrize("route", ["/edit", "/gather", "/pasted", "/start", "/upload", "/printer"])
@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("X-Token", None, 403),
        ("X-Token", "wrông", 403),
        ("Origin", None, 403),
        ("Origin", "null", 403),
        ("Origin", "http://127.0.0.1", 403),
        ("Origin", "http://example.invalid", 403),
        ("Host", "example.invalid", 403),
        ("Sec-Fetch-Site", "same-site", 403),
        ("Content-Type", "text/plain", 415),
        ("Content-Length", "-1", 400),
        ("Content-Length", str(16 * 2**20 + 1), 413),
        ("Transfer-Encoding", "chunked", 411),
    ],
)
def test_a_write_needs_every_header_right(client, route, header, value, status):
    headers = {name: given for name, given in (client.headers | {header: value}).items() if given}
    assert client.request("POST", route, sound_body(client), headers)[0] == status


def test_a_host_and_an_origin_that_agree_must_still_be_ours(client):
    for host in ("example.invalid", "127.0.0.1"):
        headers = client.headers | {"Host": host, "Origin": f"http://{host}"}
        assert client.request("POST", "/edit", sound_body(client), headers)[0] == 403


def test_an_upload_that_is_too_large_hears_the_limit(client):
    status, answer = client.request("POST", "/start", b" " * (17 * 2**20), client.headers)
    assert status == 413 and "16 MB" in answer["message"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe{",
        b"[]",
        pytest.param(b"[" * 100_000, id="deep"),
        b'{"version": 1, "op": "undo"}',
        b'{"version": "", "op": "burn"}',
        b'{"version": "", "op": "file", "text": "\\ud800"}',
        b'{"version": "", "op": "set", "rule": "row", "field": ["id"], "value": ""}',
        b'{"version": "", "op": "set", "rule": "row", "field": "tags", "value": [1]}',
        b'{"version": "", "op": "cell", "rule": "row", "table": 0, "row": -1, "column": 0, "value": ""}',
        b'{"batch": "", "pieces": [{"name": "a.csv", "base64": "%"}]}',
        b'{"batch": "", "pieces": ["a.csv"]}',
        b'{"kind": "game", "name": "a", "language": "?"}',
        b'{"version": "", "op": "paste", "rule": "row", "index": 0, "text": "", "blocks": [], "rules": [{}]}',
    ],
)
def test_a_malformed_body_gets_a_message(client, body):
    for route in ("/edit", "/gather", "/pasted", "/start", "/upload", "/printer"):
        status, answer = client.request("POST", route, body, client.headers)
        assert status == 400 and answer["message"]


def test_a_stalled_request_times_out(client, monkeypatch):
    headers = client.headers | {"Host": f"127.0.0.1:{client.port}", "Content-Length": 9}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    monkeypatch.setattr(Server, "patience_seconds", 0.5)
    with socket.create_connection(("127.0.0.1", client.port), timeout=60) as connection:
        connection.sendall(f"POST /edit HTTP/1.1\r\n{head}\r\n{{".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 408")


def test_the_preview_has_no_token_and_none_of_the_editors_routes(client, serve):
    preview = serve("tides.yaml", is_for_editing=False)
    assert not preview.headers["X-Token"] and "editing" not in preview.get("/state")
    assert preview.request("POST", "/edit", sound_body(client), preview.headers)[0] == 405
    for route in ("/file", "/outline", "/icons", "/completions", "/picture", "/theme"):
        preview.get(route, 404)
