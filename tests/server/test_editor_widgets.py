"""The editor's grid, flow, picture and text tools, as a player uses them."""

import io
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.editor_page import stored, stored_rule

FILE = Path("voyage.yaml")
GAME = """\
game: Voyage
values: {wage: 2}
rules:
  - title: Weather
    text: Pay {wage} a day.
    table:
      columns: [d6, Wind]
      widths: {Wind: 30mm}
      rows:
        - [1-3, Fair]  # most days
        - [4-5, Gale]
  - title: Turn
    flow:
      - title: Draw
      - title: Sail
  - title: Ship
    image: old.png
  - {title: Launch, numbered: true, rules: [{title: Rig, text: Hoist.}]}
"""
PASTE = """(input, copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", copied);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
DROP = """(zone, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "ship.png"));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (800, 400), color).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def editor(edit, tab):
    FILE.write_text(GAME, encoding="utf-8")
    Path("old.png").write_bytes(png("tan"))
    return tab(edit(FILE))


def saved(editor, title, key):
    editor.wait_until_saved()
    return stored_rule(title, FILE)[key]


def test_a_table_is_typed_in_rearranged_and_pasted_over(editor, serious_violations):
    editor.choose("Weather")
    keyboard = editor.page.keyboard
    editor.field("Row 2, Wind").press("Enter")
    keyboard.type("6")
    keyboard.press("Tab")
    keyboard.type("Storm")
    editor.type("Heading 2", "s")
    editor.button("Move the column left").click()
    expect(editor.field("Heading 1")).to_have_value("Winds")
    rows = [["Fair", "1-3"], ["Gale", "4-5"], ["Storm", "6"]]
    table = {"columns": ["Winds", "d6"], "widths": {"Winds": "30mm"}, "rows": rows}
    assert saved(editor, "Weather", "table") == table
    assert "# most days" in FILE.read_text(encoding="utf-8")

    editor.field("Row 3, d6").focus()
    editor.field("Row 3, d6").evaluate(PASTE, '6\t"Lose\na mast"\r\n7\tSink\r\n')
    expect(editor.field("Row 4, column 3")).to_have_value("Sink")
    pasted = [[cell.strip() for cell in row] for row in saved(editor, "Weather", "table")["rows"][2:]]
    assert pasted == [["Storm", "6", "Lose\na mast"], ["", "7", "Sink"]]
    assert not serious_violations(editor.page)
    editor.press("Undo")
    expect(editor.field("Heading 3")).to_have_count(0)
    assert saved(editor, "Weather", "table") == table


def test_quick_typing_goes_on_into_rows_that_are_not_saved_yet(editor):
    editor.choose("Weather")
    editor.field("Row 2, d6").focus()
    with editor.held_back():
        editor.page.keyboard.type("\n6\n7")
    expect(editor.field("Row 4, d6")).to_be_focused()
    assert saved(editor, "Weather", "table")["rows"][2:] == [["6", ""], ["7", ""]]


def test_a_question_is_added_and_its_jump_chosen_by_name(editor, serious_violations):
    editor.choose("Turn")
    editor.button("Add a question").click()
    editor.page.keyboard.type("Ashore?")
    question = editor.page.get_by_role("group", name="Step 3")
    question.get_by_role("combobox").last.select_option(label="1. Draw")
    editor.button("Move step 3 up").click()
    expect(editor.button("Move step 2 up")).to_be_focused()
    assert saved(editor, "Turn", "flow") == [{"title": "Draw"}, {"ask": "Ashore?", "no": "draw"}, {"title": "Sail"}]
    assert not serious_violations(editor.page)


def test_a_picture_is_dropped_in_and_its_callout_placed(editor, serious_violations):
    editor.choose("Ship")
    editor.page.locator(".picture-stage").evaluate(DROP, list(png("navy")))
    picture = editor.page.locator(".pinboard img[src*='ship.png']")
    expect(picture).to_be_visible()
    assert Path("ship.png").read_bytes() == png("navy")
    box = picture.bounding_box()
    picture.click(position={"x": box["width"] / 4, "y": box["height"] / 2})
    editor.page.keyboard.type("Mast")
    expect(editor.field("Callout 1")).to_have_value("Mast")
    assert saved(editor, "Ship", "image") == {"file": "ship.png", "callouts": [{"text": "Mast", "at": ["25", "50"]}]}

    dot = editor.page.get_by_role("button", name="Dot of callout 1")
    dot.drag_to(picture, target_position={"x": box["width"] * 0.8, "y": box["height"] / 2})
    dot.press("Shift+ArrowUp")
    assert saved(editor, "Ship", "image")["callouts"][0]["at"] == ["80", "45"]
    assert not serious_violations(editor.page)


def test_a_steps_number_and_a_focus_are_placed_on_the_picture(editor, serious_violations):
    editor.choose("Ship")
    editor.page.locator(".pinboard img").click()
    editor.page.get_by_label("What callout 1 shows").select_option(label="Launch: 1. Rig")
    expect(editor.field("Callout 1")).to_be_hidden()
    assert saved(editor, "Ship", "image")["callouts"][0]["rule"] == "rig"

    editor.button("Set a focus").click()
    editor.page.get_by_role("button", name="Focus: 50").press("Shift+ArrowLeft")
    assert saved(editor, "Ship", "image")["focus"] == ["45", "50"]
    assert not serious_violations(editor.page)
    editor.button("Remove the focus").click()
    expect(editor.button("Set a focus")).to_be_visible()
    assert "focus" not in saved(editor, "Ship", "image")


def test_words_are_emphasised_and_names_completed(editor, serious_violations):
    editor.choose("Weather")
    keyboard, offers = editor.page.keyboard, editor.page.get_by_role("listbox")
    editor.type("Text", " Then")
    keyboard.press("ControlOrMeta+b")
    editor.button("Italic").click()
    keyboard.press("ControlOrMeta+b")
    editor.type("Text", " {anchor")
    expect(offers.get_by_role("option").first).to_have_text("anchor")
    assert not serious_violations(editor.page)
    keyboard.press("Enter")
    expect(offers).to_be_hidden()
    keyboard.type(" {")
    offers.get_by_role("option", name="see:").click()
    offers.get_by_role("option", name="see:turn").click()
    assert saved(editor, "Weather", "text") == "Pay {wage} a day. *Then* {anchor} {see:turn}"


def test_headings_go_once_all_are_left_empty(editor):
    editor.choose("Weather")
    editor.field("Heading 1").fill("")
    editor.field("Heading 2").fill("")
    assert saved(editor, "Weather", "table")["columns"] == ["", ""]
    editor.field("Text").click()
    expect(editor.field("Heading 1")).to_be_hidden()
    assert "columns" not in saved(editor, "Weather", "table")


def test_a_named_item_is_removed_by_its_name(editor):
    editor.open("Game")
    expect(editor.page.get_by_role("button", name="Remove wage", exact=True)).to_be_attached()


def test_keys_wait_for_the_cells_that_a_button_is_making(editor):
    editor.choose("Weather")
    keyboard = editor.page.keyboard
    editor.field("Row 1, d6").focus()
    with editor.held_back():
        editor.button("Add a row").click()
        keyboard.type("6")
        keyboard.press("Tab")
        keyboard.type("Dead calm")
    expect(editor.field("Row 2, Wind")).to_have_value("Dead calm")
    assert saved(editor, "Weather", "table")["rows"] == [["1-3", "Fair"], ["6", "Dead calm"], ["4-5", "Gale"]]
    with editor.held_back():
        editor.button("Add a column").click()
        keyboard.type("Sea")
    expect(editor.field("Heading 3")).to_have_value("Sea")
    assert saved(editor, "Weather", "table")["columns"] == ["d6", "Wind", "Sea"]


def test_an_aid_goes_by_its_title_in_the_menu_and_the_fits(editor):
    editor.open("Aids")
    editor.field("Title").fill("Log: days 1 to 9")
    expect(editor.page.get_by_role("combobox", name="Aid").locator("option")).to_have_text(["Log: days 1 to 9"])
    expect(editor.page.locator("#fits b")).to_have_text(["Log: days 1 to 9"])


def test_keys_wait_for_the_item_that_a_list_is_adding(editor):
    editor.open("Game")
    with editor.held_back():
        editor.button("Add an icon").click()
        editor.page.keyboard.type("gold")
    expect(editor.field("Name").last).to_have_value("gold")
    with editor.held_back():
        editor.button("Add an icon").click()
        editor.page.keyboard.type("wood")
    expect(editor.field("Name").last).to_have_value("wood")
    editor.wait_until_saved()
    assert list(stored(FILE)["icons"]) == ["gold", "wood"]


def test_cards_take_other_rules_and_then_a_front_and_a_back(editor):
    editor.open("Aids")
    editor.button("Add: Cards").click()
    expect(editor.field("Title")).to_have_value("Cards")
    ticks = editor.page.get_by_role("group", name="Rules it shows")
    ticks.get_by_role("checkbox", checked=True).click()
    expect(editor.page.get_by_text("Tick a rule.")).to_be_visible()
    expect(ticks.get_by_role("checkbox", checked=True)).to_have_count(0)
    ticks.get_by_label("Weather").click()
    expect(editor.page.locator("[data-key=show] summary")).to_have_text("Weather")
    editor.wait_until_saved()
    assert stored(FILE)["aids"][-1]["show"] == ["weather"]

    editor.unfold()
    for side, title in (("front", "Turn"), ("back", "Ship")):
        rules = editor.page.locator(f"[data-key={side}] details")
        if rules.get_attribute("open") is None:
            rules.locator("summary").click()
        rules.get_by_label(title).click()
        expect(rules.locator("summary")).to_have_text(title)
    cards = stored(FILE)["aids"][-1]
    assert (cards["front"], cards["back"], cards.get("show")) == (["turn"], ["ship"], None)


def test_an_item_is_offered_only_names_that_it_can_have(editor):
    editor.choose("Weather")
    widths = editor.page.get_by_role("group", name="Widths of columns")
    options = widths.locator("select").first.locator("option")
    expect(options).to_have_text(["d6", "Wind", "Something else…"])
    editor.press("Add a width")
    expect(options).to_have_text(["Wind", "Something else…"])
