"""An upload is what it says it is, and lands beside the game or nowhere."""

import base64
import io
import os
import sys
from pathlib import Path

import pytest
from PIL import Image

from aids.art.fonts import SANS
from tests.support import write

GAME = "game: Tides\nrules: [{title: Row, text: Pull hard.}]\n"
SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)">'
    b'<script>alert(2)</script><circle r="4"/></svg>'
)
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no plain links")


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (40, 30), color).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def client(serve, monkeypatch):
    Path("inner").mkdir()
    monkeypatch.chdir("inner")
    write(GAME, "tides.yaml")
    return serve()


def upload(client, name, data, status=200):
    answer = client.post("/upload", {"name": name, "base64": base64.b64encode(data).decode()}, status)
    return answer.get("file") or answer["message"]


@pytest.mark.parametrize(
    ("name", "data", "kept_as"),
    [
        ("../../My map: 2.PNG", png("red"), "My-map-2.png"),
        ("C:\\Users\\me\\.svg.svg", SVG, "svg.svg"),
        ("Sans-Regular.ttf", SANS.regular.path.read_bytes(), "Sans-Regular.ttf"),
        ("?.csv", b"Title,Text\nOar,Row.\n", "file.csv"),
    ],
    ids=["bitmap", "drawing", "font", "spreadsheet"],
)
def test_a_file_is_copied_beside_the_game_under_a_safe_name(client, name, data, kept_as):
    assert upload(client, name, data) == kept_as
    assert Path(kept_as).read_bytes() == data and os.listdir("..") == ["inner"]


def test_an_equal_file_is_used_again_and_no_other_is_replaced(client):
    names = [upload(client, name, png(color)) for name, color in [("a.png", "red"), ("a.png", "tan"), ("b.png", "tan")]]
    assert names == ["a.png", "a-2.png", "a-2.png"] and Path("a.png").read_bytes() == png("red")


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("run.py", b"print()", "not a picture, a font or a spreadsheet"),
        ("map.png", b"<html>", "a web page"),
        ("map.png", b"", "damaged"),
        ("map.svg", b"words", "SVG"),
        ("font.ttf", png("red"), "not a font"),
        ("cards.csv", png("red"), "UTF-8"),
        ("cards.xlsx", b"a,b", "not an XLSX"),
        ("map.png", png("red").ljust(10 * 2**20 + 1), "10 MB"),
    ],
    ids=range(8),
)
def test_a_file_that_is_not_what_it_says_is_refused(client, name, data, reason):
    assert reason in upload(client, name, data, 422)
    assert os.listdir() == ["tides.yaml"]


@needs_links
def test_no_link_leads_an_upload_out_of_the_folder(client, serve):
    Path("../private.png").write_bytes(png("red"))
    Path("same.png").symlink_to("../private.png")
    Path("map.png").symlink_to("../new.png")
    assert upload(client, "map.png", png("red")) == "map-2.png"
    Path("../tides.yaml").symlink_to("inner/tides.yaml")
    assert "outside" in upload(serve("../tides.yaml"), "new.png", png("tan"), 422)
    assert sorted(os.listdir("..")) == ["inner", "private.png", "tides.yaml"]


def test_a_picture_is_shown_redrawn_and_only_from_within_the_root(client):
    shown = client.get("/picture", file=upload(client, "map.svg", SVG))
    assert shown and b"alert" not in shown
    assert Image.open(io.BytesIO(client.get("/picture", file=upload(client, "a.png", png("red"))))).format == "PNG"
    Path("../private.png").write_bytes(png("red"))
    for name in ("../private.png", Path("../private.png").resolve(), "tides.yaml", ""):
        client.get("/picture", 404, file=name)
