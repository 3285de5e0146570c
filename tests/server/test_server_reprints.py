"""The editor tells what has changed since a print, gives just that, and records the next print."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server.test_server_expansions import PEAKS, TEXT, tick
from tests.support import text_of
from tests.support.editor_page import change_on_disk

FILE = Path("tides.yaml")
RECORD = Path("tides.printed.yaml")
GAME = """\
game: Tides
players: 2-4
rules:
  - title: Turn
    rules:
      - {title: Row, text: Pull hard.}
      - {title: Race, text: Be quick., players: 4}
  - title: Winds
    rules:
      - {title: Calm, text: Nothing stirs.}
      - {title: Gale, text: Lose a sail.}
      - {title: Squall, text: Go back.}
aids:
  - {id: sheet, title: Summary, size: a6, sides: 1, show: [turn]}
  - {id: deck, title: Winds, size: poker, each: winds}
"""


@pytest.fixture(autouse=True)
def folder():
    FILE.write_text(GAME)
    Path("peaks.yaml").write_text(PEAKS)


def print_kit(client, **choices):
    client.get("/download/kit", **choices)
    client.post("/printed", {})


def changed(client):
    return [piece["name"] for piece in client.get("/reprints")["pieces"]]


def words_of(pdf):
    Path("download.pdf").write_bytes(pdf)
    return " ".join(text_of(Path("download.pdf")).split())


def test_one_changed_card_is_one_card_to_reprint(serve):
    client = serve()
    assert client.get("/reprints") == {"summary": "", "pieces": [], "isDownloaded": False}
    print_kit(client)
    RECORD.write_text(re.sub("date: .*", "date: 2020-03-03", RECORD.read_text()))
    client.edit("set", rule="winds/gale", address=TEXT, value="Lose two sails.")
    assert client.get("/reprints")["summary"] == "1 piece has changed since you printed on 3 March 2020"
    assert changed(client) == ["Winds, Gale"]
    words = words_of(client.get("/download/reprint"))
    assert "Lose two sails" in words
    assert not re.search("Nothing stirs|Pull hard", words)
    client.post("/printed", {})
    assert changed(client) == []
    assert b"nothing has changed" in client.get("/download/reprint", status=422)


def test_what_is_typed_or_ticked_after_a_download_is_not_recorded_as_printed(serve):
    client = serve()
    client.get("/download/kit")
    tick(client, "Peaks")
    client.post("/printed", {})
    assert changed(client) == ["Summary"]
    tick(client, "Peaks", False)
    assert changed(client) == []


def test_a_print_from_before_there_were_house_rules_still_counts(serve):
    client = serve()
    print_kit(client)
    tick(client, "Peaks")
    assert changed(client) == ["Summary"]


def test_the_recorded_options_hold_until_others_are_chosen(serve):
    client = serve()
    print_kit(client, players="2")
    assert changed(client) == []
    client.edit("set", rule="turn/row", address=TEXT, value="Pull gently.")
    words = words_of(client.get("/download/reprint"))
    assert "Pull gently" in words
    assert "Be quick" not in words
    assert "Be quick" in words_of(client.get("/download/reprint", players="4"))


def test_a_damaged_record_is_told_of_and_never_written_over(serve):
    client = serve()
    print_kit(client)
    change_on_disk(RECORD, "date: ", "date: x")
    damaged = RECORD.read_text()
    assert "tides.printed.yaml, line 3" in client.get("/reprints", status=422)["message"]
    client.get("/download/kit")
    client.post("/printed", {}, status=422)
    assert RECORD.read_text() == damaged


def test_a_kit_from_before_the_editor_started_can_be_recorded(edit, tab):
    editor = tab(edit())
    button = editor.button("I’ve printed the kit as it is now")
    button.click()
    expect(editor.page.locator("#reprints")).to_contain_text("Nothing has changed since you printed on")
    expect(button).to_be_hidden()
    assert RECORD.exists()


def test_print_tick_an_expansion_and_reprint(edit, tab):
    editor = tab(edit())
    page, panel = editor.page, editor.page.locator("#reprints")
    editor.button("Download").click()
    with page.expect_download():
        page.get_by_role("button", name="The whole kit").click()
    editor.button("I’ve printed these").click()
    expect(panel).to_contain_text("Nothing has changed since you printed on")

    page.get_by_role("checkbox", name="Peaks").check()
    expect(editor.entry("Climb")).to_be_visible()
    page.get_by_text("1 piece has changed since you printed on").click()
    expect(panel.get_by_role("listitem")).to_contain_text("Summary")
    with page.expect_download() as download:
        editor.button("Download just these").click()
    assert "Roll 2 dice" in words_of(download.value.path().read_bytes())
    editor.button("I’ve printed these").click()
    expect(panel).to_contain_text("Nothing has changed")

    editor.press("Undo")
    expect(page.get_by_role("checkbox", name="Peaks")).not_to_be_checked()
    expect(panel).to_contain_text("1 piece has changed")
