"""What a player drops or pastes: on the start screen, and into a rule."""

from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import write
from tests.support.editor_page import stored, stored_rule

GAME = "game: Tides\nrules:\n  - title: Row\n    text: Pull hard.\n"
PAGE = """<p>Take <b>two</b> *oars*.</p><ul><li>Left</li><li>Right</li></ul>
<table><tr><th>Wind</th><th>Moves</th></tr><tr><td>Calm</td><td>1</td></tr></table>
<h2>Storms</h2><p>Reef <i>now</i>.</p><h3>Gales</h3><table><tr><td>a</td><td>b</td></tr><tr><td>c</td><td>d</td></tr>
</table><p>Then bail.</p><h2>Storms</h2><p>Again.</p>"""


def paste(page, html, plain):
    page.evaluate(
        """([html, plain]) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/html", html);
            clipboardData.setData("text/plain", plain);
            const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
            document.activeElement.dispatchEvent(event);
        }""",
        [html, plain],
    )


@pytest.mark.parametrize("file", ["tides.yaml", "ours.yaml"])
def test_a_paste_brings_blocks_and_rules_in_one_step(serve, file):
    write(GAME, "tides.yaml")
    write("extends: tides.yaml\n", "ours.yaml")
    client, before = serve(file), Path(file).read_text()
    pasted = client.post("/pasted", {"html": PAGE})
    client.edit("paste", rule="row", index=0, text=pasted["text"], blocks=pasted["blocks"], rules=pasted["rules"])
    rules = [client.get("/rule", path=entry["path"])["root"]["value"] for entry in client.get("/outline")["rules"]]
    assert [(rule["title"], rule["body"]) for rule in rules] == [
        (
            "Row",
            [
                {"text": "Take **two** \\*oars\\*.\n\n- Left\n- Right"},
                {"table": {"columns": ["Wind", "Moves"], "rows": [["Calm", "1"]]}},
            ],
        ),
        ("Storms", [{"text": "Reef *now*."}]),
        ("Gales", [{"table": {"rows": [["a", "b"], ["c", "d"]]}}, {"text": "Then bail."}]),
        ("Storms", [{"text": "Again."}]),
    ]
    assert [entry["path"].count("/") for entry in client.get("/outline")["rules"]] == [0, 1, 2, 1]
    assert client.get("/state")["faults"] == []
    client.edit("undo")
    assert Path(file).read_text() == before


@pytest.mark.parametrize("words", ["Move: go two spaces", "TAKE TWO", "Costs:"])
def test_a_few_words_are_given_no_outline(serve, words):
    assert serve().post("/pasted", {"html": f"<span>{words}</span>"})["text"] == words


def test_a_paste_reads_no_picture_and_says_so(serve):
    Image.new("RGB", (400, 300)).save("private.png")
    pasted = serve().post("/pasted", {"html": f'<p>Look.</p><img src="{Path("private.png").absolute()}">'})
    assert (pasted["text"], pasted["blocks"]) == ("Look.", []) and "picture" in pasted["leftOut"][0]


def test_words_go_in_at_the_caret_and_a_table_divides_the_text(edit, tab):
    write(GAME, "tides.yaml")
    editor = tab(edit("tides.yaml"))
    editor.choose("Row")
    editor.field("Text").press("Home")
    for _ in "Pull ":
        editor.page.keyboard.press("ArrowRight")
    paste(editor.page, "<h2>2 * {3} </h2>", "2 * {3} ")
    expect(editor.field("Text")).to_have_value("Pull 2 \\* \\{3} hard.")
    paste(editor.page, PAGE, "Take")
    expect(editor.entry("Gales")).to_be_visible()
    first, table, last = stored_rule("Row", "tides.yaml")["body"]
    assert first["text"].startswith("Pull 2 \\* \\{3}\n\nTake **two**")
    assert "table" in table and last == {"text": "hard."}


def test_a_folder_with_two_documents_and_more_pictures_than_a_request_holds(edit, tab, tmp_path_factory):
    folder = tmp_path_factory.mktemp("Tides")
    write("# Tides\n\n## Row\n\n![](art/oar.png)\n", folder / "rules.md")
    write("## Shopping\n\nMilk.\n", folder / "list.md")
    (folder / "art").mkdir()
    Image.new("RGB", (2500, 2500), "navy").save(folder / "art/oar.png", compress_level=0)
    (folder / "art/unused.png").write_bytes(b"x")
    editor = tab(edit())
    expect(editor.button("Create")).to_be_visible()
    editor.page.locator("#start-folder").set_input_files(folder)
    editor.page.get_by_label("Start from").select_option("rules.md")
    editor.page.locator("#start").get_by_label("Language").select_option(label="German")
    editor.button("Create").click()
    expect(editor.page.locator("#start-form")).to_be_hidden()
    assert (stored("rules.yaml")["game"], stored("rules.yaml")["language"]) == ("Tides", "de")
    (kept,) = Path().rglob("*.png")
    assert kept.read_bytes() == (folder / "art/oar.png").read_bytes()


def test_a_game_from_a_paste_and_then_house_rules_for_it(edit, tab):
    write(GAME, "aardvarks.yaml")
    editor = tab(edit("aardvarks.yaml"))
    editor.choose("Row")
    editor.button("New…").click()
    paste(editor.page, f"<meta charset=latin1><h1>Marées</h1>{PAGE}", "Marées\nTake two")
    editor.page.keyboard.press("Enter")
    expect(editor.page.locator("#start-form")).to_be_hidden()
    editor.page.keyboard.press("Escape")
    assert stored("marées.yaml")["game"] == "Marées" and stored_rule("Gales", "marées.yaml")
    editor.button("New…").click()
    editor.page.get_by_role("radio", name="House rules").check()
    expect(editor.page.get_by_label("For the game")).to_have_value("marées")
