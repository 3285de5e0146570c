"""Translating in the editor: by its routes, and once as a player does it."""

from pathlib import Path

import polib
import pytest
from playwright.sync_api import expect

from aids.diagnostics import InputError
from aids.editor.proofs import Proofs
from tests.support import text_of
from tests.support.editor_page import change_on_disk

GAME = Path("ferry.yaml")
CATALOGUE = Path("ferry.de.po")
FERRY = """\
game: Ferry
icons: {coin: {shape: disc, color: gold}}
rules:
  - {title: Sail, text: Move up to 3 spaces.}
  - {title: Toll, text: "Pay {coin:2}."}
aids:
  - {id: sheet, title: Summary, size: a6, sides: 1}
"""
MOVE = "Move up to 3 spaces."
GERMAN = {
    "Ferry": "Fähre",
    "Summary": "Übersicht",
    "Sail": "Segeln",
    MOVE: "Ziehe bis zu 3 Felder.",
    "Toll": "Zoll",
    "coin": "Münze",
    "Pay {coin:2}.": "Zahle {coin:2}.",
}


@pytest.fixture(autouse=True)
def ferry(_in_an_empty_folder):
    GAME.write_text(FERRY, encoding="utf-8")


@pytest.fixture
def client(serve):
    client = serve(str(GAME), language="de")
    client.edit("add-language", language="de")
    return client


def stored(path=CATALOGUE):
    return {entry.msgid: entry.msgstr for entry in polib.pofile(str(path)).translated_entries()}


def translate_in_poedit(texts):
    catalogue = polib.pofile(str(CATALOGUE))
    for source, text in texts.items():
        catalogue.find(source).msgstr = text
    catalogue.metadata["X-Generator"] = "Poedit 3.5"
    catalogue.save()


def entry_of(client, source):
    return next(entry for entry in client.get("/translation")["entries"] if entry["source"] == source)


def translate(client, source, text, **fields):
    return client.edit("translate", address=["de", entry_of(client, source)["context"], source], value=text, **fields)


def test_an_unfinished_translation_is_shown_and_not_downloaded(client, tmp_path):
    translate_in_poedit({source: text for source, text in GERMAN.items() if source != "Toll"})
    shown = client.get("/state")["shown"]
    assert (shown["title"], shown["unfinished"]) == ("Fähre: Übersicht", "1 text still to translate or check")
    for picture in ("faces", "sheets"):
        client.get(f"/{shown['key']}/{picture}/0/100")
    for route in (f"/{shown['key']}/pdf", "/download/kit", "/download/phone"):
        assert b"1 text still to translate" in client.get(route, 422)

    translate(client, "Toll", "Zoll")
    shown = client.get("/state")["shown"]
    assert "--language de" in shown["command"]
    (tmp_path / "sheet.pdf").write_bytes(client.get(f"/{shown['key']}/pdf"))
    assert "zoll" in text_of(tmp_path / "sheet.pdf").lower()
    assert b"Ziehe bis zu" in client.get("/download/phone")
    assert b"Ziehe bis zu" not in client.get("/download/phone", language="")


def test_each_language_has_its_own_reprints_and_no_unfinished_one_is_recorded(client):
    client.post("/printed", {}, 422)
    translate_in_poedit(GERMAN)
    client.post("/printed", {})
    translate(client, "Toll", "Maut")
    assert len(client.get("/reprints")["pieces"]) == 1
    assert client.get("/reprints", language="")["summary"] == ""


def test_the_preview_starts_in_the_language_that_is_asked_for(client):
    translate_in_poedit(GERMAN)
    assert Proofs(str(GAME), (), language="de").state({})["gameTitle"] == "Fähre"
    with pytest.raises(InputError, match=r"player-aids translate ferry\.yaml fr"):
        Proofs(str(GAME), (), language="fr")


def test_a_spell_of_typing_and_a_new_language_are_each_a_step_of_undo(client):
    for text in ("Se", "Segeln"):
        translate(client, "Sail", text, run="one")
    client.edit("undo")
    assert stored() == {}
    client.edit("undo")
    assert not CATALOGUE.exists()
    assert client.get("/state")["chosen"]["language"] == ""
    client.edit("redo")
    client.edit("redo")
    assert stored() == {"Sail": "Segeln"}


def test_the_same_words_elsewhere_are_offered_all_that_was_typed(client):
    change_on_disk(GAME, "title: Toll", "id: toll, title: Sail")
    for text in ("S", "Se", "Segeln"):
        translate(client, "Sail", text, run="one")
    offered = [entry for entry in client.get("/translation")["entries"] if entry["source"] == "Sail"]
    assert [(entry["state"], entry["text"]) for entry in offered] == [("done", "Segeln"), ("changed", "Segeln")]


def test_translations_from_an_extended_file_can_be_taken_in(client, serve):
    Path("ours.yaml").write_text("extends: ferry.yaml\nchanges: []\n", encoding="utf-8")
    ours = serve("ours.yaml", language="de")
    ours.edit("add-language", language="de")
    translate_in_poedit(GERMAN)
    assert ours.get("/translation")["mayBeUnsaved"]
    ours.edit("add-language", language="de")
    assert not ours.get("/state")["shown"]["unfinished"]


def test_what_another_program_has_translated_is_neither_overwritten_nor_undone(client):
    translate(client, "Sail", "Segeln")
    version = client.version()
    translate_in_poedit({"Toll": "Zoll"})
    translate(client, "Toll", "Maut", version=version, status=409)
    client.edit("undo")
    assert stored() == {"Toll": "Zoll"}


def test_a_changed_text_is_to_be_checked_until_it_is_confirmed(client):
    translate(client, MOVE, GERMAN[MOVE])
    client.edit("set", rule="sail", address=["body", 0, "text"], value="Move up to 4 spaces.")
    entry = entry_of(client, "Move up to 4 spaces.")
    assert (entry["state"], entry["previous"], entry["text"]) == ("changed", MOVE, GERMAN[MOVE])
    translate(client, entry["source"], entry["text"])
    entry = entry_of(client, entry["source"])
    assert (entry["state"], [fault["severity"] for fault in entry["faults"]]) == ("done", ["warning"])


def test_typing_for_a_text_that_has_just_changed_is_kept_and_not_confirmed(client):
    version, context = client.version(), entry_of(client, MOVE)["context"]
    change_on_disk(GAME, "3 spaces", "4 spaces")
    client.edit("translate", version=version, address=["de", context, MOVE], value=GERMAN[MOVE])
    entry = entry_of(client, "Move up to 4 spaces.")
    assert (entry["state"], entry["text"]) == ("changed", GERMAN[MOVE])


@pytest.mark.parametrize("text", ["Zahle {coi", "Zahle nichts."])
def test_a_faulty_translation_is_saved_with_its_fault_and_the_picture_stays(client, text):
    translate(client, "Pay {coin:2}.", text)
    entry = entry_of(client, "Pay {coin:2}.")
    assert (entry["state"], entry["text"], entry["faults"][0]["severity"]) == ("faulty", text, "error")
    assert client.get("/state")["shown"]


@pytest.mark.parametrize("language", ["en", "../de", "Klingonese"])
def test_a_language_that_is_none_or_the_games_own_is_refused(serve, language):
    serve(str(GAME)).edit("add-language", 422, language=language)
    assert not list(Path().rglob("*.po"))


def test_a_damaged_catalogue_is_named_and_left_alone(client):
    context = entry_of(client, "Sail")["context"]
    CATALOGUE.write_text('msgid "Sail"\nnonsense\n', encoding="utf-8")
    assert "ferry.de.po" in client.get("/translation", 422)["message"]
    client.edit("translate", 422, address=["de", context, "Sail"], value="Segeln")
    assert CATALOGUE.read_text(encoding="utf-8").endswith("nonsense\n")


def test_house_rules_that_the_editor_makes_keep_the_games_translation(client, serve, monkeypatch):
    translate_in_poedit(GERMAN)
    Path("ours").mkdir()
    monkeypatch.chdir("ours")
    outside = serve("../ferry.yaml", language="de")
    outside.edit("set", rule="toll", address=["title"], value="Fare")
    assert entry_of(outside, "Sail")["text"] == "Segeln"
    assert outside.get("/state")["shown"]["unfinished"] == "1 text still to translate or check"


def test_a_ticked_expansion_leaves_only_its_own_texts_to_translate(client):
    translate_in_poedit(GERMAN)
    expansion = "extends: ferry.yaml\nexpansion: true\nlabel: Fog\nicon: anchor\n"
    expansion += "changes:\n  - {append: sail, text: Stop in fog.}\n"
    Path("fog.yaml").write_text(expansion, encoding="utf-8")
    (tick,) = client.get("/expansions")["expansions"]
    client.edit("tick-expansion", expansion=tick["id"], isTicked=True)
    left = [entry["source"] for entry in client.get("/translation")["entries"] if entry["state"] != "done"]
    assert sorted(left) == ["Fog", f"{MOVE} Stop in fog."]


def test_an_aid_in_two_languages_can_be_translated_while_it_lacks_one(serve):
    change_on_disk(GAME, "sides: 1", "sides: 1, languages: [en, de]")
    client = serve(str(GAME), language="de")
    assert client.get("/state")["shown"]["unfinished"]
    client.edit("add-language", language="de")
    for source, text in GERMAN.items():
        translate(client, source, text)
    assert client.get("/download/kit", language="").startswith(b"%PDF")


def test_a_player_translates_while_poedit_is_open_too(edit, tab):
    editor = tab(edit(GAME))
    page, count = editor.page, editor.page.locator("#translation-count")
    editor.open("Languages")
    page.get_by_label("Another language").fill("Deutsch")
    page.keyboard.press("Enter")
    expect(count).to_have_text("7 texts: 7 missing")

    with editor.held_back():
        editor.field("German for “Sail”").fill("Segeln")
        editor.field("German for “Toll”").fill("Maut")
        translate_in_poedit({source: text for source, text in GERMAN.items() if source != "Sail"})
    editor.press("Keep mine")
    expect(count).to_have_text("All 7 texts are translated")
    assert stored() == GERMAN | {"Toll": "Maut"}

    editor.field(f"German for “{MOVE}”").focus()
    change_on_disk(GAME, "Move up to", "Go up to")
    expect(editor.field("German for “Go up to 3 spaces.”")).to_be_focused()
    expect(count).to_have_text("7 texts: 1 to check")
    page.get_by_label("Show only what is left to do").check()
    expect(page.locator(".entry:visible")).to_have_count(1)
    expect(page.locator(".entry:visible")).to_contain_text(f"It was: {MOVE}")
    editor.press("It’s right")
    expect(count).to_have_text("All 7 texts are translated")
    assert GERMAN[MOVE] in editor.downloaded_text()
