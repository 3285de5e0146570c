"""Making and changing a game in the browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from aids.blocks import KINDS
from aids.editor.data import GAME as GAME_FIELD
from aids.editor.data import HOUSE_RULES, RULE, control_of, fields_of
from aids.format.fields import Nested
from tests.support import write
from tests.support.editor_page import GAME, OURS, change_on_disk, stored, stored_rule


@pytest.fixture
def own(harbour, edit, tab):
    return tab(edit(GAME))


def only_file():
    (path,) = Path().rglob("*.yaml")
    return path


def titles_in(section):
    return [rule["title"] for rule in stored_rule(section).get("rules", [])]


def test_a_house_rule_from_an_empty_folder_to_a_pdf(edit, tab):
    editor = tab(edit())
    editor.page.keyboard.press("Escape")
    editor.page.get_by_role("radio", name="House rules").check()
    editor.page.get_by_label("For the game").select_option("eldritch-horror")
    editor.button("Create").click()
    editor.choose("Rest")
    editor.type("Text", " Quince: yes.")
    assert "Quince: yes." in editor.downloaded_text()
    expect(editor.entry("Rest")).to_contain_text("changed")
    assert stored(only_file())["extends"] == "eldritch-horror"
    assert len(stored(only_file())["changes"]) == 1


def test_a_new_game_from_an_empty_folder_to_a_pdf(edit, tab):
    editor = tab(edit())
    editor.page.get_by_role("radio", name="A summary").check()
    editor.page.get_by_label("Name", exact=True).fill("Orchard")
    editor.button("Create").click()
    editor.button("Add a section").click()
    expect(editor.field("Title")).to_be_focused()
    editor.page.keyboard.type("Picking")
    editor.type("Text", "Take **two** quinces <b>#1</b>.")
    text = editor.downloaded_text()
    assert "picking" in text.lower() and "Take two quinces <b>#1</b>." in text
    assert stored_rule("Picking", only_file())["text"] == "Take **two** quinces <b>#1</b>."


def test_the_first_change_to_a_bundled_game_makes_house_rules(edit, tab):
    editor = tab(edit("eldritch-horror"))
    editor.choose("Rest")
    assert not list(Path().rglob("*.yaml"))
    editor.type("Text", " Quince too.")
    assert "Quince too." in editor.downloaded_text()
    expect(editor.status).to_contain_text(only_file().name)


def start_from(editor, name, content):
    editor.page.get_by_role("radio", name="From a document").check()
    upload = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
    editor.page.locator("#start-files").set_input_files(upload)
    editor.button("Create").click()


def test_starting_from_notes_shows_what_was_left_out(edit, tab):
    editor = tab(edit())
    start_from(editor, "hearts.md", "# Hearts\n\n## Deal\n\nThirteen each.\n\n<!-- ask Ann -->\n")
    expect(editor.page.get_by_role("list", name="Remarks")).to_contain_text("comment")
    editor.button("Start editing").click()
    editor.choose("Deal")
    expect(editor.field("Text")).to_have_value("Thirteen each.")


def test_starting_from_a_spreadsheet_after_a_refusal(edit, tab):
    editor = tab(edit())
    start_from(editor, "spells.csv", "")
    expect(editor.page.locator("#start-fault")).to_contain_text("no rows")
    start_from(editor, "spells.csv", "title,text\nSpark,Deal one.\nFrost,Skip a turn.\n")
    expect(editor.page.locator("#start-form")).to_be_hidden()
    editor.page.keyboard.press("Escape")
    assert "Skip a turn." in editor.downloaded_text()


def test_a_decks_form_offers_its_headings_even_while_one_is_half_typed(edit, tab):
    write("Name,Wind,Text\nSpark,3,Deal one.", "spells.csv")
    deck = "game: G\nrules: [{title: Spells, from: spells.csv}]\naids: [{id: d, size: poker, each: spells}]"
    editor = tab(edit(write(deck, GAME)))
    editor.choose("Spells")
    expect(editor.field("Column of titles")).to_have_attribute("placeholder", "Name")
    editor.type("Column of copies", "Wi")
    editor.wait_until_saved()
    expect(editor.field("Column of titles")).not_to_have_attribute("placeholder", "Name")  # the form is redrawn
    offered = editor.field("Column of copies").evaluate("input => [...input.list.options].map(each => each.value)")
    assert offered == ["Name", "Wind", "Text"]
    editor.type("Column of copies", "nd")
    editor.wait_until_saved()
    assert stored_rule("Spells")["from"] == {"file": "spells.csv", "count": "Wind"}


def test_click_a_rule_or_a_cell_on_the_page_and_type(own):
    own.click_on_page(lambda details: dict(details["regions"][0])["setup/cargo"])
    expect(own.field("Text")).to_be_focused()
    own.page.keyboard.type(" Or five.")
    own.click_on_page(lambda details: next(cell[4] for cell in details["cells"][0] if cell[2:4] == [1, 3]))
    expect(own.field("Row 2, 4+")).to_be_focused()
    own.page.keyboard.type("S")
    own.wait_until_saved()
    assert stored_rule("Cargo")["text"].endswith("**four**. Or five.")
    assert stored_rule("Storms")["table"]["rows"][1] == ["3-4", "C", "L", "S"]


def test_typing_replaces_the_cell_that_tab_reaches(own):
    own.choose("Storms")
    own.field("Row 1, d6").click()
    own.page.keyboard.press("Tab")
    own.page.keyboard.type("S")
    own.wait_until_saved()
    assert stored_rule("Storms")["table"]["rows"][0][1] == "S"


def test_icon_colour_tags_and_short_form(own):
    own.choose("Boats")
    own.button("Icon: Choose…").click()
    own.page.keyboard.type("lighthouse")
    own.page.keyboard.press("Enter")
    expect(own.button("Icon: lighthouse").locator("img")).not_to_have_js_property("naturalWidth", 0)
    own.field("Text").press("ControlOrMeta+Home")
    own.button("Insert an icon").click()
    own.page.get_by_label("Search the icons").fill("storm")
    own.button("storm").click()
    expect(own.field("Text")).to_be_focused()
    own.field("teal").check()
    for count, tag in enumerate(("Once", "Free"), 1):
        own.field("Tags").get_by_role("button", name="Add").click()
        own.page.keyboard.type(tag)
        expect(own.field("Tags").get_by_role("textbox")).to_have_count(count)
    own.type("Short form", "A boat each.")
    own.wait_until_saved()
    rule = stored_rule("Boats")
    assert rule.pop("text").startswith("{storm}Each")
    assert rule == {
        "title": "Boats",
        "icon": "lighthouse",
        "color": "teal",
        "tags": ["Once", "Free"],
        "brief": "A boat each.",
    }
    own.field("Any colour").fill("#123456")
    own.wait_until_saved()
    assert stored_rule("Boats")["color"] == "#123456"
    own.field("Inherited").check()
    own.wait_until_saved()
    assert "color" not in stored_rule("Boats")


def test_add_move_remove_undo_and_redo(own):
    original = GAME.read_bytes()
    own.choose("Boats")
    own.press("Add a rule after this one")
    expect(own.field("Title")).to_have_value("New rule")
    own.page.keyboard.type("Crew")
    own.press("Move up")
    assert titles_in("Setup") == ["Crew", "Boats", "Cargo"]
    expect(own.button("Move up")).to_be_disabled()
    own.press("Move down")
    own.press("Move in")
    assert titles_in("Boats") == ["Crew"]
    own.press("Move out")
    own.press("Remove")
    assert titles_in("Setup") == ["Boats", "Cargo"]
    for _ in range(7):
        own.press("Undo")
    assert GAME.read_bytes() == original
    expect(own.button("Undo")).to_be_disabled()
    own.press("Redo")
    own.press("Redo")
    assert titles_in("Setup") == ["Boats", "Crew", "Cargo"]


def test_back_to_the_original_and_a_removed_rule_brought_back(harbour, edit, tab):
    editor = tab(edit(OURS))
    editor.choose("Sail")
    editor.press("Back to the original")
    expect(editor.field("Text")).to_have_value(stored_rule("Sail")["text"])
    expect(editor.entry("Light a beacon")).to_contain_text("removed")
    editor.entry("Light a beacon").click()
    editor.press("Bring it back")
    expect(editor.field("Title")).to_have_value("Light a beacon")
    assert "sail" not in OURS.read_text() and "beacon" not in OURS.read_text()


def test_a_struck_rule_offers_to_be_brought_back(harbour, edit, tab):
    editor = tab(edit(OURS))
    editor.choose("Storms")
    editor.press("Remove")
    expect(editor.field("Title")).not_to_be_editable()
    editor.press("Bring it back")
    expect(editor.field("Title")).to_be_editable()
    assert "struck" not in OURS.read_text()


def fields_within(fields):
    """All that a form can hold. The widgets of tables and pictures draw their own grids and points."""
    found = list(fields)
    for field in found:
        shape = field.shape
        inner = fields_of(shape).values() if isinstance(shape, Nested) else shape.parts
        found += [one for one in inner if one not in found and control_of(one) not in ("grid", "point")]
    return found


def test_the_page_has_a_widget_for_every_control(own):
    fields = fields_within([GAME_FIELD, HOUSE_RULES, RULE, *(kind.fields for kind in KINDS.values())])
    # A jump to a step is sent as a choice.
    controls = {control_of(field) for field in fields} - {"step"}
    widgets = own.page.evaluate("import('/editor/render.js').then(({WIDGETS}) => Object.keys(WIDGETS))")
    assert controls == set(widgets)


def test_house_rules_remove_a_rule_with_or_without_its_title(harbour, edit, tab):
    editor = tab(edit(OURS))
    editor.choose("Cargo")
    editor.press("Remove")
    assert "Cargo" in editor.downloaded_text()
    editor.press("Undo")
    editor.choose("Cargo")
    editor.field("Leave the title struck through").uncheck()
    editor.press("Remove")
    assert "Cargo" not in editor.downloaded_text()


def test_house_rules_change_a_note(edit, tab):
    write(
        "game: G\nrules:\n  - title: Deal\n    text: Five.\n    note: Rhubarb.\naids: [{id: a, size: a5}]", "base.yaml"
    )
    editor = tab(edit(write("extends: base.yaml", "ours.yaml")))
    editor.choose("Deal")
    editor.field("Note").fill("Quince.")
    assert "Quince." in editor.downloaded_text()


def test_blocks_are_added_moved_and_removed(own):
    own.choose("Winning")
    text = stored_rule("Winning")["text"]
    own.button("Add a table, a picture, a note…").click()
    own.button("Note").click()
    own.page.keyboard.type("Ties share.")
    expect(own.field("Note")).to_have_value("Ties share.")
    own.press("Move note up")
    expect(own.button("Move note up")).to_be_disabled()
    expect(own.button("Move note up")).to_be_focused()
    assert stored_rule("Winning")["body"] in (
        [{"note": "Ties share."}, text],
        [{"note": "Ties share."}, {"text": text}],
    )
    own.press("Remove note")
    assert stored_rule("Winning") == {"title": "Winning", "text": text}


def test_a_rare_key_is_folded_away_until_it_has_a_value(own):
    own.choose("Cargo")
    expect(own.field("Cost")).to_have_count(0)
    own.unfold()
    own.type("Cost", "12")
    own.wait_until_saved()
    own.unfold()
    expect(own.field("Cost")).to_have_value("12")
    assert stored_rule("Cargo")["cost"] == "12"
    own.choose("Boats")
    expect(own.field("Cost")).to_have_count(0)


def test_an_aid_is_added_named_and_given_its_rules(own):
    own.open("Aids")
    own.field("Add an aid").get_by_role("button").first.click()
    own.page.keyboard.type("Primer")
    expect(own.page.locator("#title")).to_contain_text("Primer")
    own.field("Size").select_option("a6")
    own.field("Storms").uncheck()
    own.field("Cargo").uncheck()
    own.field("Storms").check()
    own.field("Winning").uncheck()
    own.wait_until_saved()
    expect(own.page.locator("[data-key=hide] summary")).to_have_text("Cargo, Winning")
    assert stored(GAME)["aids"][-1] == {"title": "Primer", "size": "a6", "hide": ["cargo", "winning"]}
    own.open("Rules")
    own.choose("Winning")
    own.field("Primer").check()
    assert "20" in own.downloaded_text()
    own.open("Aids")
    own.page.locator("#aid-list").get_by_text("Your turn").click()
    expect(own.page.locator("#title")).to_contain_text("Your turn")
    own.press("Remove this aid")
    assert [aid["title"] for aid in stored(GAME)["aids"]] == ["Rules summary", "Primer"]


def test_the_theme_is_chosen_from_pictures(own):
    own.open("Game")
    choice = own.page.locator("#game-form .themes label").last
    choice.click()
    expect(choice.locator("img")).not_to_have_js_property("naturalWidth", 0)
    own.wait_until_saved()
    assert stored(GAME)["theme"] == choice.locator("input").get_attribute("value")


def test_no_text_is_clipped_in_a_browser_without_field_sizing(own):
    own.page.add_init_script("CSS.supports = () => false")
    own.page.reload()
    own.page.evaluate("() => new Promise(requestAnimationFrame)")
    own.choose("Light a beacon")
    own.page.evaluate(
        """() => {
            const sheet = new CSSStyleSheet();
            sheet.replaceSync("textarea { field-sizing: fixed !important }");
            document.adoptedStyleSheets = [sheet];
        }"""
    )
    own.field("Short form").fill("Many words. " * 20)
    own.page.set_viewport_size({"width": 700, "height": 800})
    own.page.wait_for_function(
        "() => [...document.querySelectorAll('.form textarea')].every(one => one.scrollHeight <= one.clientHeight + 1)"
    )


def line_at_caret(editor):
    return editor.yaml.evaluate("text => text.value.slice(0, text.selectionStart).split('\\n').length")


def test_the_pane_opens_at_the_rule_and_shows_faults_at_their_lines(own):
    good = GAME.read_text()
    line = good.splitlines().index("      - title: Cargo") + 1
    own.choose("Cargo")
    own.page.get_by_role("tab", name="YAML").click()
    expect(own.yaml).to_be_focused()
    assert line_at_caret(own) == line
    own.page.keyboard.press("End")
    own.page.keyboard.type("\ncolr: red")
    fault = own.page.locator("#yaml-faults").get_by_role("button", name='"colr"')
    expect(fault).to_contain_text(f"Line {line + 1}")
    expect(own.page.locator("#yaml-lines [data-severity=error]")).to_have_text(str(line + 1))
    own.page.keyboard.press("ControlOrMeta+Home")
    own.page.keyboard.press("Tab")
    expect(fault).to_be_focused()
    fault.click()
    assert line_at_caret(own) == line + 1
    own.wait_until_saved()
    assert GAME.read_text() == good.replace("title: Cargo\n", "title: Cargo\n        colr: red\n")


def test_a_file_that_cannot_be_read_is_mended_in_the_pane(harbour, edit, tab):
    good = GAME.read_text()
    change_on_disk(GAME, "rules:\n  - title: Setup", "rules: [\n  - title: Setup")
    editor = tab(edit(GAME))
    editor.button("Mend it in the YAML").click()
    expect(editor.yaml).to_be_focused()
    editor.yaml.fill(good)
    editor.page.get_by_role("tab", name="Rules").click()
    editor.choose("Cargo")
    assert GAME.read_text() == good


def tab_to(editor, target):
    for _ in range(60):
        if target.evaluate("target => target === document.activeElement"):
            return
        editor.page.keyboard.press("Tab")
    pytest.fail("Tab never gets there")


def test_by_keyboard_alone(own):
    keyboard = own.page.keyboard
    expect(own.entry("Boats")).to_be_visible()
    tab_to(own, own.outline)
    for key in ("ArrowDown", "ArrowDown", "Alt+ArrowDown", "Enter"):
        keyboard.press(key)
    expect(own.field("Text")).to_be_focused()
    keyboard.type(" Ahoy.")
    keyboard.press("ControlOrMeta+z")
    expect(own.field("Text")).to_have_value("Each player puts a boat in the harbour and takes 3{coin}.")
    keyboard.press("ControlOrMeta+Shift+z")
    tab_to(own, own.button("Icon: Choose…"))
    keyboard.press("Enter")
    keyboard.type("anchor")
    keyboard.press("ArrowDown")
    expect(own.button("anchor")).to_be_focused()
    keyboard.press("Enter")
    expect(own.button("Icon: anchor")).to_be_focused()
    tab_to(own, own.field("Inherited"))
    keyboard.press("ArrowRight")
    own.wait_until_saved()
    boats = stored_rule("Boats")
    assert titles_in("Setup") == ["Cargo", "Boats"]
    assert boats["text"].endswith(" Ahoy.") and boats["icon"] == "anchor" and boats["color"]


@pytest.mark.parametrize(("width", "height", "scheme"), [(1400, 900, "light"), (700, 800, "dark")])
def test_axe_finds_nothing_serious_in_any_state(harbour, edit, tab, serious_violations, width, height, scheme):
    editor = tab(edit(OURS))
    page = editor.page
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)

    def check(shown):
        expect(shown).to_be_visible()
        assert not serious_violations(page)
        assert page.evaluate("document.documentElement.scrollWidth") == width

    editor.entry("Light a beacon").click()
    check(editor.button("Bring it back"))
    editor.choose("Storms")
    check(editor.field("Row 1, d6"))
    editor.open("Aids")
    editor.unfold()
    check(editor.field("Columns"))
    editor.open("Game")
    check(editor.field("Language"))
    editor.open("Rules")
    editor.button("Icon: Choose…").click()
    check(editor.button("coin"))
    page.keyboard.press("Escape")
    editor.button("New…").click()
    check(editor.button("Create"))
    page.keyboard.press("Escape")
    editor.choose("Sail")
    with editor.held_back():
        editor.type("Text", "!")
        change_on_disk(OURS, "up to 3", "up to 4")
    check(editor.button("Keep mine"))
    editor.press("Use theirs")
    change_on_disk(OURS, "changes:", "changes: [")
    check(editor.button("Mend it in the YAML"))
    editor.button("Mend it in the YAML").click()
    check(page.locator("#yaml-faults button").first)
    expect(page.locator("#stage img").first).to_be_in_viewport()
