"""What players do without being told: type at once, click the words that they see, and rename their game."""

import pytest
from playwright.sync_api import expect

from tests.support import write
from tests.support.editor_page import GAME, OURS, change_on_disk, stored, stored_rule

CARD = """\
game: Ferry  # for now
rules:
  - title: Turn
    rules:
      - {title: Row, text: Row across the river., brief: Row.}
      - {title: Pay, text: Pay the toll.}
aids:
  - {id: card, size: poker, brief: true}
"""


@pytest.fixture
def card(edit, tab):
    write(CARD, GAME)
    return tab(edit(GAME))


def click_rule(editor, path):
    editor.click_on_page(lambda details: dict(details["regions"][0])[path])


def test_keys_typed_before_a_new_rule_has_its_form_become_its_title(card):
    card.choose("Row")
    with card.held_back():
        card.button("Add a rule after this one").click()
        card.page.keyboard.type("Bail it oot")
        for _ in "ot":
            card.page.keyboard.press("Backspace")
    expect(card.field("Title")).to_have_value("Bail it o")
    card.page.keyboard.type("ut\nUse a bucket.")
    card.wait_until_saved()
    assert [rule["title"] for rule in stored_rule("Turn")["rules"]] == ["Row", "Bail it out", "Pay"]
    assert stored_rule("Bail it out")["text"] == "Use a bucket."


def test_keys_typed_straight_after_a_click_go_to_the_clicked_rule(card):
    card.choose("Row")
    with card.held_back():
        card.type("Text", " Hard.")
        click_rule(card, "turn/pay")
        card.page.keyboard.type(" Or 10.")
    expect(card.field("Text")).to_have_value("Pay the toll. Or 10.")
    card.wait_until_saved()
    assert stored_rule("Row")["text"] == "Row across the river. Hard."
    assert stored_rule("Pay")["text"] == "Pay the toll. Or 10."


def test_a_click_on_a_card_opens_the_words_that_it_prints(card):
    click_rule(card, "turn/row")
    expect(card.field("Short form")).to_be_focused()
    expect(card.page.get_by_text("This aid prints the short form")).to_be_visible()
    click_rule(card, "turn/pay")
    expect(card.field("Text")).to_be_focused()
    expect(card.page.get_by_text("This aid prints the short form")).to_be_hidden()


def test_a_changed_text_asks_about_its_short_form(card):
    question = card.page.get_by_text("Is its short form still right?")
    card.choose("Row")
    expect(question).to_be_hidden()
    card.type("Text", " Twice.")
    card.button("It’s right").click()
    expect(question).to_be_hidden()
    card.type("Text", " Thrice.")
    card.press("Print the full text")
    assert "Thrice." in card.downloaded_text()
    expect(question).to_be_hidden()


def test_house_rules_ask_about_a_short_form_that_they_leave_behind(edit, tab):
    write(CARD, GAME)
    write(f"extends: {GAME}\n", OURS)
    editor = tab(edit(OURS))
    question = editor.page.get_by_text("Is its short form, “Row.”, still right?")
    editor.choose("Row")
    editor.field("Text").fill("Swim over.")
    editor.press("Print the full text")
    expect(question).to_be_hidden()
    assert "brief" not in OURS.read_text()
    editor.field("Text").fill("Wade over.")
    expect(question).to_be_visible()
    editor.press("It’s right")
    expect(editor.field("Short form")).to_have_value("Row.")
    expect(editor.page.get_by_text("still right?")).to_be_hidden()


def test_renaming_the_game(card):
    card.open("Game")
    title = card.field("Title")
    expect(title).to_have_value("Ferry")
    title.fill("")
    card.wait_until_saved()
    assert stored(GAME)["game"] == "Ferry"
    card.page.keyboard.type("Styx: #2")
    assert "styx: #2" in card.downloaded_text().lower()
    assert GAME.read_text(encoding="utf-8") == CARD.replace("Ferry", '"Styx: #2"')
    card.press("Undo")
    expect(title).to_have_value("Ferry")


def test_a_title_changed_elsewhere_is_not_overwritten(card):
    card.open("Game")
    expect(card.field("Title")).to_have_value("Ferry")
    with card.held_back():
        card.field("Title").fill("Styx")
        change_on_disk(GAME, "Ferry", "Lethe")
    expect(card.notices).to_contain_text("Lethe")
    assert stored(GAME)["game"] == "Lethe"
    card.press("Keep mine")
    assert stored(GAME)["game"] == "Styx"


def test_house_rules_offer_no_title_for_the_game(harbour, edit, tab):
    editor = tab(edit(OURS))
    editor.open("Game")
    expect(editor.field("Theme")).to_be_visible()
    expect(editor.field("Title")).to_be_hidden()


def test_zooming_with_no_server_keeps_the_picture(edit, tab):
    write(CARD, GAME)
    server = edit(GAME)
    page = tab(server).page
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
    server.stop()
    expect(page.locator("#faults")).to_contain_text("stopped")
    picture = page.locator("#stage img").first
    source = picture.get_attribute("src")
    page.get_by_role("button", name="Zoom in").click()
    page.locator("#stage").dispatch_event("scroll")
    assert picture.get_attribute("src") == source
