"""What is downloaded stands alone: its reader has no other file, and no command line."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.support import page_texts, text_of, write

GAME = """\
game: Tides
rules:
  - title: Boats
    rules:
      - {title: Skiff, text: Pull hard.}
      - {title: Barge, text: Drift along., count: 12}
aids:
  - {id: boats, size: poker, each: boats, methods: [duplex, fold]}
"""
FILE_OR_COMMAND = r"\.pdf|calibrate|(?<!-)--[a-z]"


def drawn(pdf):
    return [page.get_contents().get_data() for page in PdfReader(pdf).pages]


def test_the_kit_names_no_other_file_and_no_command_but_is_otherwise_that_of_build(serve, cli):
    write(GAME, "tides.yaml")
    kit = serve("tides.yaml", paper="letter", flip="short", theme="occult", ink="on").get("/download/kit")
    cli("build", "tides.yaml", "--paper", "letter", "--flip", "short", "--theme", "occult", "--ink-saver")
    downloaded = page_texts(io.BytesIO(kit))
    built = page_texts("output/tides/kit.pdf")
    assert {*re.findall(FILE_OR_COMMAND, built[0])} == {".pdf", "calibrate"}
    assert not re.search(FILE_OR_COMMAND, downloaded[0])
    assert drawn(io.BytesIO(kit))[2:] == drawn("output/tides/kit.pdf")[2:]


def test_advice_names_no_option(serve):
    write(GAME, "tides.yaml")
    client = serve("tides.yaml", method="manual")
    advice = client.get(f"/{client.get('/state')['shown']['key']}/details")["advice"]
    assert "reverse its order." in advice and not re.search(FILE_OR_COMMAND, advice)


@pytest.mark.parametrize("aid", ["size: 280 x 400 mm", "size: a5, panels: 3", "size: a6, panels: 5"])
def test_a_refusal_names_no_option(serve, aid):
    write(f"game: Tides\nrules: [{{title: Row, text: Pull.}}]\naids: [{{id: big, {aid}}}]\n", "tides.yaml")
    message = serve("tides.yaml").get("/download/kit", 422).decode()
    assert "hint:" in message and not re.search(FILE_OR_COMMAND, message)


def test_one_card_is_downloaded_alone(serve):
    write(GAME, "tides.yaml")
    client = serve("tides.yaml")
    assert client.get("/state")["shown"]["cards"] == ["boats/skiff", "boats/barge"]
    words = text_of(io.BytesIO(client.get("/download/card", card="boats/skiff")))
    assert "Pull hard" in words and "Drift" not in words
    assert b"no such card" in client.get("/download/card", 422, card="boats")
