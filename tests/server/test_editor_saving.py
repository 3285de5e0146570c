"""Nothing that is typed in the editor is lost, and nothing that was written elsewhere."""

import pytest
from playwright.sync_api import expect

from tests.support import text_of, write
from tests.support.editor_page import GAME, OURS, change_on_disk, stored, stored_rule

CARGO = "Shuffle the cargo cards and turn up **four**."


@pytest.fixture
def server(harbour, edit):
    return edit(GAME)


@pytest.fixture
def editor(server, tab):
    editor = tab(server)
    editor.choose("Cargo")
    return editor


def test_typing_in_several_fields_waits_its_turn_and_finds_its_rule(editor):
    with editor.held_back() as waiting:
        editor.type("Title", " hold")
        editor.type("Text", " Twice.")
        editor.entry("Winning").click()
        expect(editor.status).to_have_text("Saving…")
        assert len(waiting) == 1
    expect(editor.field("Title")).to_have_value("Winning")
    assert stored_rule("Cargo hold")["text"] == f"{CARGO} Twice."
    assert "Twice" not in stored_rule("Winning")["text"]


def test_typing_goes_to_its_own_game_when_another_is_chosen(editor):
    with editor.held_back():
        editor.type("Text", " Twice.")
        editor.page.locator("[name=game]").select_option("eldritch-horror")
    editor.choose("Rest")
    assert stored_rule("Cargo")["text"] == f"{CARGO} Twice."


def test_the_caret_and_a_last_space_stay_while_the_page_catches_up(editor):
    editor.field("Title").press("Home")
    editor.page.keyboard.type("Wet ")
    editor.type("Title", " ")
    editor.page.keyboard.press("Home")
    expect(editor.entry("Wet Cargo")).to_be_visible()
    change_on_disk(GAME, "**four**", "**five**")
    expect(editor.field("Text")).to_have_value(CARGO.replace("four", "five"))
    editor.page.keyboard.type("No ")
    expect(editor.field("Title")).to_have_value("No Wet Cargo ")


def test_a_word_is_saved_only_once_it_is_composed(editor):
    editor.field("Short form").focus()
    browser = editor.page.context.new_cdp_session(editor.page)
    browser.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    change_on_disk(GAME, "**four**", "**five**")
    expect(editor.field("Text")).to_have_value(CARGO.replace("four", "five"))
    assert "brief" not in stored_rule("Cargo")
    browser.send("Input.insertText", {"text": "é"})
    editor.wait_until_saved()
    assert stored_rule("Cargo")["brief"] == "é"


def test_a_change_elsewhere_in_the_file_is_kept_without_a_question(editor):
    with editor.held_back():
        editor.type("Text", " Twice.")
        change_on_disk(GAME, "hold 20", "hold 30")
    editor.wait_until_saved()
    assert stored_rule("Cargo")["text"] == f"{CARGO} Twice." and "hold 30" in GAME.read_text()


@pytest.mark.parametrize(
    ("answer", "kept"), [("Keep mine", f"{CARGO} Twice. Or not."), ("Use theirs", CARGO.replace("four", "five"))]
)
def test_a_change_to_the_same_field_in_a_text_editor(editor, answer, kept):
    with editor.held_back():
        editor.type("Text", " Twice.")
        change_on_disk(GAME, "**four**", "**five**")
    expect(editor.notices).to_contain_text("**five**")
    editor.page.keyboard.type(" Or not.")
    expect(editor.notices).to_contain_text("Twice. Or not.")
    expect(editor.status).to_have_text("Not saved")
    assert "Twice" not in GAME.read_text()
    editor.press(answer)
    expect(editor.field("Text")).to_have_value(kept)
    assert stored_rule("Cargo")["text"] == kept


def test_a_rule_that_another_tab_removes_comes_back_with_the_typing(editor, server, tab):
    other = tab(server)
    other.choose("Cargo")
    with editor.held_back():
        editor.type("Text", " Twice.")
        other.press("Remove")
    expect(editor.notices).to_contain_text("no longer in the file")
    editor.press("Keep mine")
    assert stored_rule("Cargo")["text"] == f"{CARGO} Twice."


def test_the_pane_does_not_overwrite_another_tab(editor, server, tab):
    other = tab(server)
    other.choose("Cargo")
    editor.page.get_by_role("tab", name="YAML").click()
    expect(editor.yaml).to_be_focused()
    with editor.held_back():
        editor.page.keyboard.press("End")
        editor.page.keyboard.type(" hold")
        other.type("Title", " Cheer.")
        other.wait_until_saved()
    expect(editor.notices).to_contain_text("Cheer.")
    assert "Cargo hold" not in GAME.read_text()
    editor.press("Use theirs")
    expect(editor.yaml).to_have_value(GAME.read_text())
    assert "Cheer." in GAME.read_text()


def test_the_pane_keeps_another_programs_line_and_its_own_caret(editor):
    original = GAME.read_text()
    editor.page.get_by_role("tab", name="YAML").click()
    expect(editor.yaml).to_be_focused()
    with editor.held_back():
        editor.page.keyboard.press("End")
        editor.page.keyboard.type(" ho")
        change_on_disk(GAME, "format: 1", "# Theirs\nformat: 1")
        change_on_disk(GAME, "**four**", "**five**")
    both = original.replace("format: 1", "# Theirs\nformat: 1").replace("**four**", "**five**")
    expect(editor.yaml).to_have_value(both.replace("title: Cargo", "title: Cargo ho"))
    editor.page.keyboard.type("ld")
    editor.wait_until_saved()
    assert GAME.read_text() == both.replace("title: Cargo", "title: Cargo hold")


@pytest.mark.parametrize("meanwhile", ["a save is on its way", "the keys pause", "the server is stopped"])
def test_typing_stays_in_its_row_when_another_program_adds_one(editor, server, meanwhile):
    def add_row():
        change_on_disk(GAME, "L, S]\n", "L, S]\n        - [0, S, S, S]\n")

    def cell_with(words):
        find = "words => [...document.querySelectorAll('#editor td textarea')].find(cell => cell.value === words)"
        return editor.page.wait_for_function(find, arg=words).as_element()

    editor.choose("Storms")
    cell_with("3-4").press("Home")
    if meanwhile == "a save is on its way":
        with editor.held_back():
            editor.page.keyboard.type("ab")
            add_row()
    elif meanwhile == "the keys pause":
        editor.page.keyboard.type("ab")
        editor.wait_until_saved()
        add_row()
    else:
        server.stop()
        editor.page.keyboard.type("ab")
        add_row()
        server.start()
    editor.page.keyboard.type("c")
    cell_with("0")
    editor.page.keyboard.type("d ")
    editor.wait_until_saved()
    assert [row[0] for row in stored_rule("Storms")["table"]["rows"]] == ["1-2", "0", "abcd 3-4", "5-6"]


def test_an_older_copy_from_another_program_is_told_of_and_undone(editor):
    older = GAME.read_text().replace("hold 20", "hold 30")
    editor.type("Text", " Twice.")
    editor.wait_until_saved()
    GAME.write_text(older)
    expect(editor.notices).to_contain_text("saved an older copy of harbour-lights.yaml")
    editor.press("Bring my changes back")
    expect(editor.field("Text")).to_have_value(f"{CARGO} Twice.")
    expect(editor.notices).not_to_contain_text("older copy", use_inner_text=True)
    assert "hold 30" in GAME.read_text()


def test_a_rule_chosen_while_the_server_is_stopped_refuses_typing_visibly(editor, server):
    original = GAME.read_text()
    server.stop()
    editor.entry("Winning").click()
    expect(editor.notices).to_contain_text("you can’t type in it yet", use_inner_text=True)
    expect(editor.field("Text")).to_be_hidden()
    server.start()
    expect(editor.field("Title")).to_have_value("Winning")
    expect(editor.notices).to_have_text("", use_inner_text=True)
    assert GAME.read_text() == original


def test_a_download_waits_for_a_pending_save(editor):
    expect(editor.button("Download")).to_be_enabled()
    with editor.page.expect_download() as download, editor.held_back():
        editor.type("Text", " Twice.")
        editor.button("Download").click()
        editor.page.get_by_role("button", name="This aid").click()
    assert "Twice." in text_of(download.value.path())


def test_a_theme_and_a_paper_outlast_the_server(editor, server, edit, tab):
    with editor.page.expect_response("**/printer"):
        editor.page.locator("#controls [name=paper]").select_option("letter")
    editor.page.locator("#controls [name=theme]").select_option("parchment")
    editor.wait_until_saved()
    assert stored(GAME)["theme"] == "parchment"
    later = tab(edit(GAME))
    expect(later.page.locator("#controls [name=theme]")).to_have_value("parchment")
    expect(later.page.locator("#controls [name=paper]")).to_have_value("letter")


def test_a_removal_is_not_repeated_on_a_file_that_has_changed(editor):
    with editor.held_back():
        editor.button("Remove").click()
        change_on_disk(GAME, "**four**", "**five**")
    expect(editor.notices).to_contain_text("wasn’t done")
    assert "**five**" in stored_rule("Cargo")["text"]


def test_typing_waits_for_a_stopped_server(editor, server):
    editor.type("Title", " hold")
    editor.wait_until_saved()
    server.stop()
    editor.page.keyboard.type("s")
    editor.type("Text", " Twice.")
    expect(editor.status).to_have_text("Not saved")
    server.start()
    editor.wait_until_saved()
    assert stored_rule("Cargo holds")["text"] == f"{CARGO} Twice."
    assert editor.page.evaluate("Object.keys(localStorage).filter(key => key.includes('draft'))") == []


def test_unsaved_typing_warns_before_closing_and_outlives_the_tab(editor, server, tab):
    server.stop()
    editor.type("Text", " Twice.")
    expect(editor.status).to_have_text("Not saved")
    with editor.page.expect_event("dialog") as warning:
        editor.page.close(run_before_unload=True)
    assert warning.value.type == "beforeunload"
    with editor.page.expect_event("close"):
        warning.value.accept()
    server.start()
    later = tab(server)
    later.choose("Cargo")
    later.wait_until_saved()
    assert stored_rule("Cargo")["text"] == f"{CARGO} Twice."


def test_kept_typing_never_goes_to_another_folder(editor, server, tmp_path, monkeypatch):
    original = GAME.read_text()
    server.stop()
    editor.type("Text", " Twice.")
    (tmp_path / "other").mkdir()
    monkeypatch.chdir(tmp_path / "other")
    write(original, GAME)
    server.start()
    expect(editor.notices).to_contain_text("without this game")
    assert "Twice" not in GAME.read_text()


def test_typing_that_does_not_fit_stays(editor):
    flood = "Far too many words. " * 900 + "End."
    editor.field("Text").fill(flood)
    expect(editor.page.locator("#faults")).to_contain_text("does not fit")
    editor.wait_until_saved()
    editor.page.keyboard.type(" {coi")
    editor.wait_until_saved()
    expect(editor.field("Text")).to_have_value(f"{flood} {{coi")
    assert stored_rule("Cargo")["text"] == f"{flood} {{coi"


def test_typing_goes_on_through_a_fault_in_it(editor):
    editor.type("Text", " {con}")
    expect(editor.page.locator("#faults")).to_contain_text("coin")
    for key in ("ArrowLeft", "ArrowLeft", "i"):
        editor.page.keyboard.press(key)
    expect(editor.page.locator("#faults")).not_to_contain_text("error")
    editor.wait_until_saved()
    assert stored_rule("Cargo")["text"] == f"{CARGO} {{coin}}"


def test_typing_waits_while_the_file_cannot_be_saved(editor):
    editor.page.route("**/edit?*", lambda route: route.fulfill(status=500, json={"message": "The disk is full."}))
    editor.type("Text", " Twice.")
    expect(editor.notices).to_contain_text("The disk is full.")
    expect(editor.status).to_have_text("Not saved")
    editor.page.unroute("**/edit?*")
    editor.wait_until_saved()
    assert stored_rule("Cargo")["text"] == f"{CARGO} Twice."


@pytest.mark.parametrize("file", [GAME, OURS], ids=["own game", "house rules"])
def test_a_title_is_retyped_by_way_of_nothing_and_of_another_rules(harbour, edit, tab, file):
    original = file.read_bytes()
    editor = tab(edit(file))
    editor.choose("Cargo")
    for title in ("", "Boats", "Boats and cargo"):
        editor.field("Title").fill(title)
        expect(editor.status).not_to_have_text("Saving…")
    expect(editor.entry("Boats and cargo")).to_have_attribute("aria-selected", "true")
    expect(editor.field("Text")).to_have_value(CARGO)
    editor.press("Undo")
    expect(editor.field("Title")).to_have_value("Cargo")
    assert file.read_bytes() == original
